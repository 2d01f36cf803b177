// The umpire's summary: tally tracks, Officers and both orders of battle.

#include "analysis/Measures.h"
#include "print/Sections.h"
#include "print/TroopParts.h"
#include "print/Typeset.h"
#include "print/UnitNumbers.h"
#include "render/Theme.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int boxesAGroup = 5;
constexpr int boundsATrack = 30;
constexpr std::size_t mostRowsInLargeType = 22;
/// A Loss Number can be far above the Sets that there are to lose.
constexpr int longestIdleTrack = 300;

void addTrack(Flow& flow, int length, int crossed)
{
    const QFont font = printFont(length < 1000 ? 8 : 6);
    Blocks groups;
    for (int first = 1; first <= length; first += boxesAGroup) {
        Blocks boxes;
        for (int number = first; number < first + boxesAGroup && number <= length; ++number) {
            boxes.push_back(number <= crossed
                                ? tickBox(Tick::Cross)
                                : tickBox(Tick::None, text(QString::number(number), font, 100, Theme::paper().muted)));
        }
        groups.push_back(row(std::move(boxes)));
    }
    for (Block& line : wrapped(std::move(groups), flow.width(), 5))
        flow.add(std::move(line), 4);
}

void addTally(const Language& language, Flow& flow, const Battle& battle, SideIndex side)
{
    const RuleSet& rules = battle.rules();
    const Tally tally = battle.tally(side);
    // The track must still be long enough once the last troop has come on.
    const Tally atLast = tallyOnceArrived(battle, side);
    const bool hasLossNumber = hasFeature(rules, Feature::LossNumber);
    QStringList facts;
    if (hasLossNumber)
        facts << language.say("T %1", tally.total) << lossNumberText(language, battle, side)
              << tallyText(language, rules, tally);
    else if (hasFeature(rules, Feature::Breaks))
        facts << tallyText(language, rules, tally);
    else
        facts << language.say("%1 of %2 units lost", tally.units - tally.unitsLeft, tally.units);
    flow.addLeading(spread(fittedText(display(battle.side(side).name), printFont(14, true), 10, flow.width()),
                           text(facts.join(" · "), printFont(11), flow.width()), flow.width()),
                    10);
    if (hasLossNumber)
        addTrack(flow, std::min(atLast.lossNumber, std::max(atLast.sets, longestIdleTrack)), tally.setsLost);
    else if (tally.losses.by == BreakMeasure::Cost)
        flow.add(counterBoxes(language, {{.name = language.tr("Points lost").toStdString(), .value = tally.losses.out}},
                              flow.width()),
                 4);
    else
        addTrack(flow, atLast.losses.needed, tally.losses.out);
    if (const auto counters = countersOf(battle, side); !counters.empty())
        flow.add(counterBoxes(language, counters, flow.width()), 6);

    if (hasFeature(rules, Feature::Officers)) {
        const QFont font = printFont(11);
        const auto writeIn = [&](const QString& name, int value) {
            return row(
                {text(name, font, flow.width()),
                 tickBox(Tick::None,
                         placed(text(language.display(value), font, 100), {84, smallestBox}, Qt::AlignVCenter), 90)},
                5);
        };
        flow.add(row({writeIn(language.tr("Officers"), tally.officers),
                      writeIn(language.tr("In reserve"), battle.officersAt({side}))},
                     18),
                 6);
    }
}

/// A box for each side beside each objective, to tick for whoever holds it.
void addObjectives(const Language& language, Flow& flow, const Battle& battle)
{
    const QFont font = printFont(11);
    for (int place = 0; const Objective& objective : battle.staging().objectives) {
        Blocks holders;
        for (const SideIndex side : bothSides) {
            holders.push_back(row({tickBox(battle.holderOf(place) == side ? Tick::Cross : Tick::None),
                                   fittedText(display(battle.side(side).name), font, 8, flow.width() / 5)},
                                  5));
        }
        flow.add(spread(text(objectiveText(language, objective), font, flow.width() / 2), row(std::move(holders), 14),
                        flow.width()),
                 place == 0 ? 10 : 3);
        ++place;
    }
}

TextTable orderOfBattle(const PrintContext& context, SideIndex side)
{
    const Battle& battle = context.battle;
    const LossUnit lossUnit = lossUnitOf(battle.rules());
    const bool hasStands = hasFigures(battle);
    const bool hasStrength = lossUnit == LossUnit::Units ? hasFeature(battle.rules(), Feature::Tracks)
                                                         : hasStands || lossUnit == LossUnit::Sets;
    TextTable table{{context.language.tr("Unit"), context.language.tr("Type")}, 2};
    if (hasStands)
        table.header << context.language.tr("Stands");
    if (hasStrength)
        table.header << (lossUnit == LossUnit::Sets    ? context.language.tr("Sets")
                         : lossUnit == LossUnit::Units ? context.language.tr("Boxes")
                                                       : context.language.tr("Figures"));
    const bool hasCosts = battle.hasCosts();
    if (hasCosts)
        table.header << context.language.tr("Points");
    for (const ChosenTroop& chosen : context.troops) {
        if (battle.troop(chosen.troop).side != side)
            continue;
        QString group = isolated(labelWithinSide(battle, chosen.troop));
        if (hasFeature(battle.rules(), Feature::Officers))
            group += " · " + context.language.tr("%n Officer(s)", nullptr, battle.state(chosen.troop).officers);
        const TroopView troop = viewOf(battle, chosen.troop);
        table.addGroup(dotted(QStringList{group, display(troop.commander)} + conditionWords(context.language, troop)));
        for (const UnitIndex unit : chosen.units) {
            const UnitView view = viewOf(battle, unit);
            QStringList state = conditionWords(context.language, view);
            if (view.status != Status::Steady)
                state.prepend(view.dueIn ? ownArrivalText(context.language, battle, unit)
                                         : statusText(context.language, view));
            state.removeAll(QString());
            QStringList cells{unitName(view) + (state.isEmpty() ? "" : " (" + state.join(", ") + u')'),
                              context.language.shippedName(view.typeName)};
            if (hasStands)
                cells << (view.stands ? context.language.display(*view.stands) : QString());
            if (hasStrength)
                cells << context.language.display(strengthLeft(battle, unit));
            if (hasCosts)
                cells << context.language.display(view.cost.value_or(0));
            table.add(cells);
        }
    }
    return table;
}

} // namespace

void addSummary(Flow& flow, const PrintContext& context)
{
    const Battle& battle = context.battle;
    const std::vector<SideIndex> sides = sidesOf(context);

    flow.startSection(
        headedFurniture(context.language, context.language.tr("Umpire’s summary"), context.aside, flow.pageWidth()));
    for (const SideIndex side : sides)
        addTally(context.language, flow, battle, side);
    flow.addLeading(text(context.language.tr("Bounds played"), printFont(11, true), flow.width()), 10);
    const int played = battle.bound() - 1;
    const int bounds = battle.staging().lastBound.value_or(boundsATrack * (1 + played / boundsATrack));
    addTrack(flow, std::max(bounds, played), played);
    addObjectives(context.language, flow, battle);
    flow.add(space(1, 12));

    std::size_t rows = context.troops.size();
    for (const ChosenTroop& chosen : context.troops)
        rows += chosen.units.size();
    const int size = rows <= mostRowsInLargeType * sides.size() ? 11 : 9;
    flow.startColumns(static_cast<int>(sides.size()));
    for (const SideIndex side : sides) {
        if (side != sides.front())
            flow.nextColumn();
        typeset(flow, {Heading{display(battle.side(side).name)}, orderOfBattle(context, side)}, size);
    }
}

} // namespace battlesheet
