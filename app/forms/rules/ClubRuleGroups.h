#pragma once

#include "models/rules/RuleListModel.h"

namespace battlesheet {

class RuleGroup;

// The parts of the rule editor for a club's own records.

/// The tracks, and the states of the selected one.
QList<RuleGroup*> trackGroups(RuleDraft& draft);
RuleGroup* markerGroup(RuleDraft& draft);
RuleGroup* breakGroup(RuleDraft& draft);
RuleGroup* traitGroup(RuleDraft& draft);
RuleGroup* statGroup(RuleDraft& draft);
/// For the table of unit types: their traits, stats and the sizes of their tracks.
QList<RuleColumn> profileColumns(const RuleDraft& draft);

} // namespace battlesheet
