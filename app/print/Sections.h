#pragma once

#include "battle/Battle.h"
#include "print/Article.h"
#include "print/Flow.h"

// The kinds of page. Each starts a page of its own.

namespace battlesheet {

struct ChosenTroop {
    TroopIndex troop;
    /// Never none.
    std::vector<UnitIndex> units;
};

/// What the pages of one job share. Blocks copy what they paint, so a printout outlives this.
struct PrintContext {
    const Battle& battle;
    /// The battle and its rules, for the right of a heading.
    QString aside;
    std::vector<ChosenTroop> troops;
};

void addDataSheets(Flow& flow, const PrintContext& context);
void addCards(Flow& flow, const PrintContext& context);
void addLabels(Flow& flow, const PrintContext& context, bool everyStand);
void addSummary(Flow& flow, const PrintContext& context);
/// In the largest type that keeps it to one page.
void addQuickReference(Printout& printout, const RuleSet& rules);

/// The rules that a rule set plays, in its own numbers.
Passages quickReference(const RuleSet& rules);

} // namespace battlesheet
