#pragma once

#include "print/Article.h"
#include "print/Equipment.h"
#include "print/Flow.h"
#include "print/PrintJob.h"
#include "text/Language.h"

// The kinds of page. Each starts a page of its own.

namespace battlesheet {

struct ChosenTroop {
    TroopIndex troop;
    /// Never none.
    std::vector<UnitIndex> units;
};

/// What the pages of one job share. Blocks copy what they paint, so a printout outlives this.
struct PrintContext {
    const Language& language;
    const Battle& battle;
    QString title;
    /// The battle and its rules, for the right of a heading.
    QString aside;
    std::vector<ChosenTroop> troops;
};

/// One player's units on one side. The units that have no player are a command too.
struct PlayersCommand {
    SideIndex side;
    std::string player;
    std::vector<ChosenTroop> troops;
};

/// In the order of battle.
std::vector<PlayersCommand> commandsOf(const PrintContext& context);
std::vector<SideIndex> sidesOf(const PrintContext& context);

std::vector<UnitIndex> unitsIn(const std::vector<ChosenTroop>& troops);

/// Beneath what is there already, and only if there are any.
void addSharedAbilities(const Language& language, Flow& flow, Equipment& equipment);
void addDataSheets(Flow& flow, const PrintContext& context);
/// `beneath` follows the last unit.
void addRoster(Printout& printout, const PrintContext& context, const PlayersCommand& command,
               const std::function<void(Flow&)>& beneath = {});
void addCards(Flow& flow, const PrintContext& context, QSizeF millimetres, const CardPictures& pictures);
void addLabels(Flow& flow, const PrintContext& context, QSizeF millimetres, bool everyStand);
void addSummary(Flow& flow, const PrintContext& context);
/// In the largest type that keeps it to one page.
void addQuickReference(const Language& language, Printout& printout, const RuleSet& rules);
/// The same in small type, beneath what is there already.
void pourQuickReference(const Language& language, Flow& flow, const RuleSet& rules);

/// All that one side may know. `invitation` may be null.
void addBriefing(Printout& printout, const PrintContext& context, const PlayersCommand& command,
                 const Invitation* invitation);
/// The same with no page of its own. It leaves out the order of battle, and is meant to follow a roster.
void pourShortBriefing(const Language& language, Flow& flow, const Battle& battle, SideIndex side,
                       const Invitation* invitation);
/// What both sides know, and then each side's own part on a page of its own.
void addScenario(Printout& printout, const PrintContext& context);

/// The rules that a rule set plays, in its own numbers.
Passages quickReference(const Language& language, const RuleSet& rules);

} // namespace battlesheet
