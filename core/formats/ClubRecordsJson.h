#pragma once

#include "formats/Json.h"
#include "rules/RuleSet.h"

namespace battlesheet {

/// The keys "traits", "stats" and "tracks", which stand among those of a type or a unit.
void profileFields(Fields& object, Profile& profile);
/// A rule set's tracks, markers, traits, stats and breaks. Its types must have been read, to be checked against them.
void clubRecordFields(Fields& object, RuleSet& rules);

} // namespace battlesheet
