#pragma once

#include "battle/Battle.h"
#include "battle/UnitView.h"
#include "print/Block.h"
#include "text/Language.h"

#include <map>

namespace battlesheet {

/// Sets the stats, weapons and abilities of units on paper. Each part is empty where a unit has none.
class Equipment {
public:
    /// An ability that several of `units` have is only named with each of them, and told once by `sharedAbilities`.
    Equipment(const Language& language, const Battle& battle, const std::vector<UnitIndex>& units);

    /// A few stats and no weapon fit on the line with the unit's type.
    static bool needsStatTable(const UnitView& unit) { return unit.stats.size() > 3 || !unit.weapons.empty(); }

    Block stats(const UnitView& unit, qreal width);
    Block weapons(const UnitView& unit, qreal width);
    Block abilities(const UnitView& unit, qreal width);
    /// One for each, in the order of their names.
    Blocks sharedAbilities(qreal width);

private:
    /// Units have most of their words in common, so each is set once.
    const Block& word(const QString& words, int size, bool isBold, qreal width);
    Block ability(const Ability& ability, qreal width);

    const Language& m_language;
    const RuleSet& m_rules;
    /// How many units have each, by its name and text.
    std::map<std::pair<std::string, std::string>, int> m_bearers;
    std::map<std::tuple<QString, int, bool, qreal>, Block> m_words;
    std::map<std::pair<QList<QStringList>, qreal>, Block> m_tables;
};

} // namespace battlesheet
