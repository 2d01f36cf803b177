#pragma once

#include "models/rules/RuleListModel.h"

class QWidget;

namespace battlesheet {

class RuleGroup;
class RuleListEditor;

// The parts of the rule editor for a club's own records.

/// The tracks, and the states of the selected one.
QList<RuleGroup*> trackGroups(RuleDraft& draft);
RuleGroup* markerGroup(RuleDraft& draft);
RuleGroup* breakGroup(RuleDraft& draft);
RuleGroup* traitGroup(RuleDraft& draft);
RuleGroup* statGroup(RuleDraft& draft);
RuleGroup* counterGroup(RuleDraft& draft);
/// The club's own rules text.
RuleGroup* referenceGroup(RuleDraft& draft);
/// The weapons and the abilities of the type that is selected in `types`.
QList<RuleGroup*> equipmentGroups(RuleDraft& draft, RuleListEditor* types);
/// A button that takes types from the clipboard, and what it has to say.
QWidget* typePaster(RuleDraft& draft);
/// For the table of unit types: their points, traits, stats, counters and the sizes of their tracks.
QList<RuleColumn> profileColumns(const RuleDraft& draft);

} // namespace battlesheet
