#include "print/PrintJob.h"

#include "battle/Muster.h"
#include "print/Sections.h"
#include "text/Names.h"
#include "text/Tr.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

/// Every unit that the battle now has, under its present name, but unharmed, and the Officers where they began.
Battle blankOf(const PrintSubject& subject)
{
    Battle blank = subject.battle;
    for (const UnitIndex unit : subject.battle.units()) {
        const UnitState& state = subject.battle.state(unit);
        for (const Box box : state.sheet.boxes()) {
            if (box.row == 1 && state.sheet.isCrossed(box))
                blank.apply(BoxRestored{unit, box});
        }
        blank.apply(FiguresLost{unit, -state.roster.lost});
        blank.apply(StatusSet{unit, Status::Steady});
        blank.apply(UnitEdited{.unit = unit, .tenths = 0});
    }
    const auto reset = [&](Post post) {
        blank.apply(OfficersMoved{post, std::nullopt, blank.officersAt(post)});
        blank.apply(OfficersMoved{std::nullopt, post, subject.start.officersAt(post)});
    };
    for (const SideIndex side : bothSides) {
        reset({side});
        for (const TroopIndex troop : blank.side(side).troops)
            reset({side, troop});
    }
    return blank;
}

std::vector<ChosenTroop> chosenTroops(const Battle& battle, const PrintChoices& choices)
{
    const auto selected =
        choices.units ? std::set(choices.units->begin(), choices.units->end()) : std::set<UnitIndex>();
    const auto isLeftOut = [&](UnitIndex unit) {
        return (choices.side && battle.sideOf(unit) != choices.side) ||
               (choices.player && battle.unit(unit).player != choices.player) ||
               (choices.units && !selected.contains(unit));
    };
    std::vector<ChosenTroop> troops;
    for (const SideIndex side : bothSides) {
        for (const TroopIndex troop : battle.side(side).troops) {
            ChosenTroop chosen{troop, battle.troop(troop).units};
            std::erase_if(chosen.units, isLeftOut);
            if (!chosen.units.empty())
                troops.push_back(std::move(chosen));
        }
    }
    return troops;
}

QString momentText(const PrintSubject& subject, bool blank)
{
    if (!subject.actions)
        return Tr::tr("at full strength");
    if (blank)
        return Tr::tr("blank sheets");
    if (subject.actions == 0)
        return Tr::tr("before the first action");
    const Battle& battle = subject.battle;
    return fill(Tr::tr("as of bound %1 (%2 to act), action %3"), battle.bound(), battle.side(battle.activeSide()).name,
                *subject.actions);
}

} // namespace

PrintSubject PrintSubject::of(const QString& title, const History& history)
{
    return of(title, history, history.size());
}

PrintSubject PrintSubject::of(const QString& title, const History& history, int actions)
{
    return {title, history.battleAt(actions), history.battleAt(0), actions};
}

Result<PrintSubject> PrintSubject::of(const Army& army, const RuleSet& rules)
{
    return muster({.rules = rules, .sides = {army, Army{}}})
        .map_error([](const Refusal& it) { return explain(it); })
        .map(
            [](const Battle& battle) { return PrintSubject{display(battle.side(bothSides[0]).name), battle, battle}; });
}

Printout layOut(const PrintSubject& subject, const PrintChoices& choices)
{
    const Battle battle = choices.blank ? blankOf(subject) : subject.battle;
    const QString rules = localName(battle.rules().name);
    const PrintContext context{battle, subject.actions ? subject.title + " · " + rules : rules,
                               chosenTroops(battle, choices)};

    Printout printout(choices.layout, subject.title, subject.title + " · " + momentText(subject, choices.blank));
    if (Flow flow(printout); !context.troops.empty()) {
        if (choices.sheets)
            addDataSheets(flow, context);
        if (choices.cards)
            addCards(flow, context);
        if (choices.labels)
            addLabels(flow, context, choices.labelEveryStand);
        if (choices.summary)
            addSummary(flow, context);
    }
    if (choices.reference)
        addQuickReference(printout, battle.rules());
    return printout;
}

std::vector<std::string> playersOf(const Battle& battle)
{
    std::vector<std::string> players;
    for (const Unit& unit : battle.order().units) {
        if (!unit.player.empty() && std::ranges::count(players, unit.player) == 0)
            players.push_back(unit.player);
    }
    return players;
}

} // namespace battlesheet
