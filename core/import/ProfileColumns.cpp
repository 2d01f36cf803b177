#include "import/ProfileColumns.h"

#include "import/Vocabulary.h"
#include "text/Tr.h"

#include <algorithm>
#include <array>

namespace battlesheet {

namespace {

bool isTraitsHeader(const QString& header)
{
    static const QStringList words{"traits", "trait", "eigenschaften", "tratti"};
    return words.contains(header.trimmed(), Qt::CaseInsensitive);
}

} // namespace

QString headerOf(const ProfileField& field)
{
    switch (field.kind) {
    case ProfileField::Kind::Stat: return "Stat: " + display(field.id);
    case ProfileField::Kind::Boxes: return "Track: " + display(field.id);
    case ProfileField::Kind::Threshold: return "State: " + display(field.state);
    case ProfileField::Kind::Traits: break;
    }
    return "Traits";
}

bool isProfileHeader(const QString& header)
{
    return isTraitsHeader(header) ||
           std::ranges::any_of(std::array{u"Stat:", u"Track:", u"State:"},
                               [&](QStringView start) { return header.startsWith(start, Qt::CaseInsensitive); });
}

std::optional<ProfileField> profileFieldFor(const QString& header, const RuleSet& rules)
{
    const std::vector<ProfileField> fields = profileFieldsOf(rules);
    if (isTraitsHeader(header))
        return fields.front();
    if (const auto exact = std::ranges::find(fields, header, headerOf); exact != fields.end())
        return *exact;

    const QString key = fields.size() > 1 ? nameKey(header) : QString();
    const auto found = std::ranges::find_if(fields, [&](const ProfileField& it) {
        const QStringList spellings{headerOf(it), it.title(), display(it.name), localName(it.name),
                                    display(it.state.empty() ? it.id : it.state)};
        return !key.isEmpty() &&
               std::ranges::any_of(spellings, [&](const QString& each) { return nameKey(each) == key; });
    });
    return found == fields.end() ? std::nullopt : std::optional(*found);
}

} // namespace battlesheet
