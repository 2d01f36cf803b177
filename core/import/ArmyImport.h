#pragma once

#include "battle/Scenario.h"
#include "import/Source.h"

#include <map>

namespace battlesheet {

constexpr int mostMenPerFigure = 1'000;

/// What a table cannot say for itself.
struct ImportChoices {
    /// For a table with no column for the side.
    QString armyName;
    /// A type's id, for units whose type is blank or unknown.
    std::string defaultType;
    /// A type's id for each text that the player has mapped, by its `nameKey`.
    std::map<QString, std::string> types;
    std::optional<int> menPerFigure;
};

struct ImportedArmies {
    /// None if any remark blocks: an import is all or nothing.
    std::vector<Army> armies;
    /// In the order of their rows.
    std::vector<Remark> remarks;
    /// The types that the rule set does not know, mapped or not, as first written. A blank one is among them.
    QStringList unknownTypes;
};

ImportedArmies importArmies(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices);

/// Of some rule sets, the first that knows most of a sheet's types.
const RuleSet& fittingRules(const ArmySheet& sheet, const std::vector<RuleSet>& candidates);

} // namespace battlesheet
