#pragma once

#include "formats/Json.h"
#include "rules/RuleSet.h"

namespace battlesheet {

void fields(Fields& object, TrackSize& size);
void fields(Fields& object, Profile& profile);
/// The key "counters", with a number for each id.
void counterFields(Fields& object, CounterValues& values);
/// The keys of a profile, which stand among those of a type or a unit.
void profileFields(Fields& object, Profile& profile);
/// A rule set's tracks, markers, traits, stats, counters and breaks. Its types must have been read, to be checked
/// against them.
void clubRecordFields(Fields& object, RuleSet& rules);

} // namespace battlesheet
