#include "import/ListEntry.h"

#include "rules/Features.h"

#include <algorithm>

namespace battlesheet {

QString RowPlace::key() const
{
    QString all = side ? side->key : QString();
    for (const HeadingFields& formation : formations)
        all += u'\n' + formation.key;
    return all;
}

void ListEntry::skip()
{
    role = LineRole::Nothing;
    remarks.push_back(skipped(row, text));
}

bool needsStrength(const RuleSet& rules)
{
    return hasFeature(rules, Feature::Stands) && std::ranges::count(rules.types, 1, &UnitType::figuresPerStand) == 0;
}

} // namespace battlesheet
