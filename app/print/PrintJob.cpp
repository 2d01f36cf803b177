#include "print/PrintJob.h"

#include "battle/Muster.h"
#include "print/Sections.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

/// The battle as it began, but with every unit that it now has, under its present name and in its present troop.
Battle blankOf(const PrintSubject& subject)
{
    Battle blank = subject.start;
    blank.apply(OptionsSet{subject.battle.rules().options});
    for (const UnitIndex unit : subject.battle.units()) {
        const Unit& now = subject.battle.unit(unit);
        if (unit.value >= subject.start.unitCount()) {
            Roster full = subject.battle.state(unit).roster;
            full.lost = 0;
            blank.apply(UnitJoined{now, full});
        } else if (now != blank.unit(unit)) {
            blank.apply(
                UnitEdited{.unit = unit,
                           .name = now.name,
                           .troop = now.troop == blank.unit(unit).troop ? std::nullopt : std::optional(now.troop),
                           .muskets = now.muskets.value_or(0)});
        }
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

QString momentText(const Language& language, const PrintSubject& subject, bool blank)
{
    if (!subject.actions)
        return language.tr("at full strength");
    if (blank)
        return language.tr("blank sheets");
    if (subject.actions == 0)
        return language.tr("before the first action");
    const Battle& battle = subject.battle;
    if (battle.actsTogether())
        return language.say("as of bound %1, action %2", battle.bound(), *subject.actions);
    return language.say("as of bound %1 (%2 to act), action %3", battle.bound(), battle.side(battle.activeSide()).name,
                        *subject.actions);
}

/// What would leave most of a page empty shares one: a short briefing goes beneath the roster, and the reference
/// beneath a short roster. Where there is no room for that, the fuller page comes first.
void addPack(Printout& printout, const PrintContext& context, const PlayersCommand& command,
             const Invitation* invitation, const Printout& reference)
{
    constexpr qreal shortShare = 0.4;
    qreal filled = 0;
    const auto pourShort = [&](Flow& flow) {
        pourShortBriefing(context.language, flow, context.battle, command.side, invitation);
        filled = flow.filled();
    };
    const auto rosterAbove = [&](const std::function<void(Flow&)>& beneath) {
        Printout pages = printout.withoutPages();
        addRoster(pages, context, command, beneath);
        return pages;
    };
    Printout trial = printout.withoutPages();
    Flow flow(trial);
    flow.startSection();
    pourShort(flow);
    if (trial.pageCount() > 1 || filled > shortShare) {
        addBriefing(printout, context, command, invitation);
        addRoster(printout, context, command);
        printout.append(reference);
        return;
    }
    const Printout alone = rosterAbove({});
    const Printout joined = rosterAbove(pourShort);
    if (joined.pageCount() == 1 && filled < shortShare) {
        const Printout all = rosterAbove([&](Flow& beneath) {
            pourShort(beneath);
            pourQuickReference(context.language, beneath, context.battle.rules());
        });
        if (all.pageCount() > 1)
            printout.append(reference);
        printout.append(all.pageCount() > 1 ? joined : all);
        return;
    }
    printout.append(joined.pageCount() == alone.pageCount() ? joined : alone);
    if (joined.pageCount() > alone.pageCount())
        addBriefing(printout, context, command, invitation);
    printout.append(reference);
}

void addPacks(Printout& printout, const PrintContext& context, const std::vector<Invitation>& invitations,
              bool twoSided)
{
    Printout reference = printout.withoutPages();
    addQuickReference(context.language, reference, context.battle.rules());
    Flow flow(printout);
    for (const PlayersCommand& command : commandsOf(context)) {
        const Invitation* invitation = invitations.empty() ? nullptr : &invitations.at(command.side.value);
        addPack(printout, context, command, invitation, reference);
        if (twoSided && printout.pageCount() % 2 == 1) {
            flow.startSection();
            flow.add(text(context.language.tr("This side is blank, so that the next pack starts on a new sheet."),
                          printFont(10), flow.width(), Qt::gray));
        }
    }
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
        .map_error([](const Refusal& it) { return explain(local, it); })
        .map(
            [](const Battle& battle) { return PrintSubject{display(battle.side(bothSides[0]).name), battle, battle}; });
}

Result<PrintSubject> PrintSubject::of(const Scenario& scenario)
{
    return muster(scenario)
        .map_error([](const Refusal& it) { return explain(local, it); })
        .map([&](const Battle& battle) { return PrintSubject{display(scenario.title), battle, battle, 0}; });
}

std::vector<SideIndex> sidesOf(const PrintContext& context)
{
    std::vector<SideIndex> sides;
    for (const ChosenTroop& chosen : context.troops) {
        if (const SideIndex side = context.battle.troop(chosen.troop).side; sides.empty() || sides.back() != side)
            sides.push_back(side);
    }
    return sides;
}

std::vector<PlayersCommand> commandsOf(const PrintContext& context)
{
    std::vector<PlayersCommand> commands;
    std::map<std::pair<SideIndex, std::string>, std::size_t> places;
    for (const ChosenTroop& chosen : context.troops) {
        const SideIndex side = context.battle.troop(chosen.troop).side;
        for (const UnitIndex unit : chosen.units) {
            const std::string& player = context.battle.unit(unit).player;
            const auto [place, isNew] = places.try_emplace({side, player}, commands.size());
            if (isNew)
                commands.push_back({side, player});
            std::vector<ChosenTroop>& troops = commands[place->second].troops;
            if (troops.empty() || troops.back().troop != chosen.troop)
                troops.push_back({chosen.troop});
            troops.back().units.push_back(unit);
        }
    }
    return commands;
}

Printout layOut(const PrintSubject& subject, const PrintChoices& choices)
{
    const Battle battle = choices.blank ? blankOf(subject) : subject.battle;
    const QString rules = choices.language.shippedName(battle.rules().name);
    const PrintContext context{choices.language, battle, subject.title,
                               subject.actions ? dotted({subject.title, rules}) : rules, chosenTroops(battle, choices)};

    Printout printout(choices.language, choices.layout, subject.title,
                      dotted({subject.title, momentText(choices.language, subject, choices.blank)}));
    if (Flow flow(printout); !context.troops.empty()) {
        // First, so that the first pack begins on the front of a sheet.
        if (choices.pack)
            addPacks(printout, context, subject.invitations, choices.twoSided);
        if (choices.briefing)
            addScenario(printout, context);
        for (const PlayersCommand& command : choices.roster ? commandsOf(context) : std::vector<PlayersCommand>())
            addRoster(printout, context, command);
        if (choices.sheets)
            addDataSheets(flow, context);
        if (choices.cards)
            addCards(flow, context, choices.cardSize, choices.pictures);
        if (choices.labels)
            addLabels(flow, context, choices.labelSize, choices.labelEveryStand);
        if (choices.summary)
            addSummary(flow, context);
    }
    if (choices.reference)
        addQuickReference(choices.language, printout, battle.rules());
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
