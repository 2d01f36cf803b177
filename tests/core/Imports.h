#pragma once

#include "import/ArmyImport.h"

namespace battlesheet::fixtures {

/// Every sheet of a file that holds units. A file that cannot be read gives a remark that blocks.
ImportedArmies imported(const QByteArray& bytes, const ImportChoices& choices = {},
                        const std::string& ruleSet = "napoleonic");

inline ImportedArmies importArmies(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
{
    return importSheets({&sheet}, rules, choices);
}

/// One to a line.
QString remarksOf(const ImportedArmies& result);

/// "Side{Troop[Unit type 3s 24f|...]}", or why there is nothing.
QString digest(const ImportedArmies& result);

} // namespace battlesheet::fixtures
