#pragma once

#include "import/Source.h"
#include "text/ProfileFields.h"

namespace battlesheet {

// The columns of an army list that only a rule set can explain: traits, stats and the sizes of tracks.

/// As it is exported: "Traits", "Stat: save", "Track: hits" or "State: shaken".
QString headerOf(const ProfileField& field);
/// Whether it is such a header, whatever the rule set.
bool isProfileHeader(const QString& header);
/// The field that a header names: as it is exported, as the army editor heads it, or by its bare name.
std::optional<ProfileField> profileFieldFor(const QString& header, const RuleSet& rules);
/// All that a column can give a unit under these rules.
std::vector<ProfileField> importableFields(const RuleSet& rules);
/// The field that a column is read into, by the player's choice or else by its header.
std::optional<ProfileField> profileFieldOf(const ArmySheet& sheet, qsizetype column, const RuleSet& rules);

} // namespace battlesheet
