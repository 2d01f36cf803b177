#include "report/TurningPoints.h"

#include "analysis/Story.h"
#include "report/StoryNames.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>

namespace battlesheet {
namespace {

/// The heaviest blow that a side took between two moments, if it took any. It gives no number, since the turning
/// point's own is that of all the blows.
QString heaviestBlowText(const Language& language, const Statistics& statistics, const Entries& entries, SideIndex side,
                         int from, int to)
{
    const std::vector<Blow> blows = blowsBetween(statistics.battle, entries, from, to);
    const auto blow =
        std::ranges::find(blows, side, [&](const Blow& it) { return statistics.battle.sideOf(it.victim); });
    if (blow == blows.end())
        return {};
    const StoryNames names(language, statistics);
    const QString victim = names.unit(blow->victim);
    if (!blow->striker)
        return language.say("%1 suffered most.", victim);
    return language.fill(blow->destroyed  ? language.tr("%1 destroyed %2.")
                         : blow->fellBack ? language.tr("%1 drove back %2.")
                                          : language.tr("%1 drew blood from %2."),
                         names.unit(*blow->striker), victim);
}

QString pointText(const Language& language, const Statistics& statistics, const Entries& entries,
                  const TurningPoint& point, QStringList& causesTold)
{
    const Battle& battle = statistics.battle;
    const LossUnit unit = lossUnitOf(battle.rules());
    const std::string& side = battle.side(point.side).name;
    const QString amount = unit == LossUnit::Sets ? language.tr("%n Set(s)", nullptr, point.amount)
                                                  : measureText(language,
                                                                unit == LossUnit::Figures ? BreakMeasure::Figures
                                                                : point.kind == TurningPoint::Kind::HeaviestBlow
                                                                    ? BreakMeasure::Units
                                                                    : lossMeasureOf(battle.rules()),
                                                                point.amount);
    const auto since = [&](int from, const QString& what) {
        const QString cause = heaviestBlowText(language, statistics, entries, point.side, from, point.moment);
        return cause.isEmpty() || causesTold.contains(cause) ? what
                                                             : QString(what + u' ' + causesTold.emplace_back(cause));
    };
    const auto standing = std::ranges::lower_bound(statistics.standings, point.moment, {}, &Standing::moment);
    const int halfBound = standing == statistics.standings.begin() ? 0 : std::prev(standing)->moment;
    switch (point.kind) {
        using enum TurningPoint::Kind;
    case FirstBlood:
        return since(point.moment - 1,
                     unit == LossUnit::Sets ? language.tr("The first Set is lost.") : language.tr("First blood."));
    case HeaviestBlow: return since(point.moment - 1, language.say("The heaviest blow falls on %1: %2.", side, amount));
    case Upset: {
        const MeleeWon won = effectsOf<MeleeWon>(entries.at(point.moment - 1)->effects).at(0);
        const StoryNames names(language, statistics);
        return language.say("%1 beat %2 from %3 points behind.", names.unit(won.winner), names.unit(won.loser),
                            point.amount);
    }
    case WorstHalfBound:
        return since(halfBound, language.say("The most one-sided half-bound goes against %1, by %2.", side, amount));
    case TideTurned: return since(halfBound, language.say("The tide turns against %1.", side));
    case HalfSpent:
        // A unit that is only shaken counts towards a break, and is not lost.
        return since(halfBound, language.fill(unit == LossUnit::Units
                                                  ? language.tr("Half-way to defeat for %1, with %2 out of action.")
                                                  : language.tr("Half-way to defeat for %1, with %2 lost."),
                                              side, amount));
    case Decided: break;
    }
    const battlesheet::Decided result = battle.result().value_or(battlesheet::Decided{});
    return resultText(language, battle, result) + ". " + whyText(language, battle, result);
}

} // namespace

std::vector<ToldTurningPoint> tellTurningPoints(const Language& language, const Statistics& statistics,
                                                const Entries& entries)
{
    std::vector<ToldTurningPoint> told;
    QStringList causes;
    for (const TurningPoint& point : turningPointsOf(statistics, entries)) {
        const QString bound = language.say("Bound %1", statistics.incidents.at(point.moment - 1).bound);
        told.push_back(
            {point.moment, language.say("%1: %2", bound, pointText(language, statistics, entries, point, causes))});
    }
    return told;
}

} // namespace battlesheet
