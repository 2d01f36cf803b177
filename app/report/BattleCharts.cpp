#include "report/BattleCharts.h"

#include "analysis/Chapters.h"
#include "analysis/Measures.h"
#include "render/Theme.h"
#include "report/Spoilers.h"
#include "report/StoryNames.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace battlesheet {
namespace {

QString boundsText(const Language& language, int halfBounds)
{
    return halfBounds == 1 ? "½" : language.display(halfBounds / 2) + (halfBounds % 2 == 0 ? "" : "½");
}

BattleChart byHalfBound(const Language& language, const Statistics& statistics, const QString& title,
                        const QString& valueTitle, const std::function<int(const Standing&, int side)>& valueOf)
{
    const Battle& battle = statistics.battle;
    BattleChart made{{{.title = title,
                       .xTitle = language.tr("Bounds played"),
                       .valueTitle = valueTitle,
                       .xLabel = [language](int halfBounds) { return boundsText(language, halfBounds); },
                       .wholeValues = true,
                       .language = language}}};
    auto& [chart, table] = made.figure;
    table.header << chart.xTitle;
    for (const SideIndex side : bothSides) {
        chart.series.push_back({display(battle.side(side).name), sideColour(battle, side)});
        table.header << chart.series.back().name;
    }
    for (const Standing& standing : statistics.standings) {
        QStringList cells{boundsText(language, standing.halfBounds)};
        for (const SideIndex side : bothSides) {
            const int value = valueOf(standing, side.value);
            chart.series[side.value].points.emplace_back(standing.halfBounds, value);
            cells << language.display(value);
        }
        table.add(cells);
        made.moments.push_back(standing.moment);
    }
    return made;
}

BattleChart lossChart(const Language& language, const Statistics& statistics)
{
    const Battle& battle = statistics.battle;
    const RuleSet& rules = battle.rules();
    BattleChart made =
        byHalfBound(language, statistics, language.tr("Losses"), lossesName(language, rules),
                    [&](const Standing& standing, int side) { return lossesOf(rules, standing.tallies.at(side)); });
    for (const SideIndex side : bothSides) {
        const int limit = breakingPoint(rules, statistics.now().tallies.at(side.value));
        const QString pattern = hasFeature(rules, Feature::LossNumber) ? language.tr("Loss Number %1: %2")
                                : lossUnitOf(rules) == LossUnit::Units ? language.tr("Beaten at %1: %2")
                                                                       : language.tr("Full strength %1: %2");
        made.figure.chart.guides.push_back({Qt::Horizontal, static_cast<double>(limit),
                                            language.fill(pattern, limit, battle.side(side).name),
                                            sideColour(battle, side)});
    }
    return made;
}

/// The units that dealt or took any, the most harmful first.
BattleChart harmChart(const Language& language, const Statistics& statistics, SideIndex side, int Toll::* measure,
                      const QString& valueTitle)
{
    const Battle& battle = statistics.battle;
    std::vector<UnitIndex> units = battle.unitsOf(side);
    const auto dealt = [&](UnitIndex unit) { return statistics.service(unit).dealt.*measure; };
    const auto taken = [&](UnitIndex unit) { return statistics.service(unit).taken.*measure; };
    std::erase_if(units,
                  [&](UnitIndex unit) { return (dealt(unit) == 0 && taken(unit) == 0) || isSecret(battle, unit); });
    std::ranges::stable_sort(units, std::greater(), dealt);

    BattleChart made{{{.kind = Chart::Kind::OpposedBars,
                       .title = language.say("Harm by unit: %1", battle.side(side).name) + " · " + valueTitle,
                       .valueTitle = valueTitle,
                       .series = {{language.tr("Dealt"), sideColour(battle, side)},
                                  {language.tr("Taken"), sideColour(battle, enemyOf(side))}},
                       .wholeValues = true,
                       .language = language}}};
    auto& [chart, table] = made.figure;
    table.header << language.tr("Unit") << language.tr("Dealt") << language.tr("Taken");
    for (const UnitIndex unit : units) {
        const auto row = static_cast<qreal>(chart.categories.size());
        const Service& service = statistics.service(unit);
        chart.categories << unitName(battle, unit);
        chart.series[0].points.emplace_back(row, dealt(unit));
        chart.series[1].points.emplace_back(row, taken(unit));
        table.add({chart.categories.last(), language.display(dealt(unit)), language.display(taken(unit))});
        made.moments.push_back(dealt(unit) > 0 ? service.bestMoment : service.worstMoment);
    }
    // Where the players only mark what they suffer, no harm is dealt by a unit.
    if (std::ranges::all_of(battle.units(), [&](UnitIndex unit) { return dealt(unit) == 0; })) {
        chart.kind = Chart::Kind::Bars;
        chart.series.erase(chart.series.begin());
        chart.series.front().colour = sideColour(battle, side);
        table.header.removeAt(1);
        for (TextTable::Row& row : table.rows)
            row.cells.removeAt(1);
    }
    return made;
}

} // namespace

std::vector<BattleChart> chartsOf(const Language& language, const Statistics& statistics)
{
    std::vector<BattleChart> charts{lossChart(language, statistics)};
    if (hasFeature(statistics.battle.rules(), Feature::Officers)) {
        charts.push_back(
            byHalfBound(language, statistics, language.tr("Officers"), language.tr("Officers"),
                        [](const Standing& standing, int side) { return standing.tallies.at(side).officers; }));
    }
    if (const auto& luck = statistics.now().luck; luck[0].throws + luck[1].throws > 0) {
        charts.push_back(byHalfBound(
            language, statistics, language.tr("Dice against expectation"), language.tr("Points better than average"),
            [](const Standing& standing, int side) { return qRound(standing.luck.at(side).points); }));
    }
    for (const auto& [measure, title] :
         {std::pair(&Toll::boxes, language.tr("Boxes")), std::pair(&Toll::figures, language.tr("Figures"))}) {
        for (const SideIndex side : bothSides) {
            if (BattleChart harm = harmChart(language, statistics, side, measure, title); !harm.moments.empty())
                charts.push_back(std::move(harm));
        }
    }
    return charts;
}

std::optional<BattleChart> lossGridOf(const Language& language, const Statistics& statistics, const Entries& entries)
{
    constexpr int mostColumns = 24;
    const Battle& battle = statistics.battle;
    const int bounds = boundsPlayed(statistics, entries);
    const TroopLosses whole(statistics, {1, bounds});
    if (whole.all() == 0)
        return std::nullopt;
    const StoryNames names(language, statistics);
    BattleChart made{{{.kind = Chart::Kind::Grid,
                       .title = language.tr("Where it was lost"),
                       .valueTitle = language.say("%1, by bound", names.lossesTitle()),
                       .wholeValues = true,
                       .language = language}}};
    auto& [chart, table] = made.figure;
    std::vector<BoundSpan> spans;
    for (int first = 1, step = dividedRoundingUp(bounds, mostColumns); first <= bounds; first += step) {
        const BoundSpan span = spans.emplace_back(BoundSpan{first, std::min(bounds, first + step - 1)});
        chart.categories << language.display(first) +
                                (span.last > first ? u'–' + language.display(span.last) : QString());
        made.moments.push_back(momentAfterBound(statistics, span.last));
    }
    table = {QStringList{language.tr("Troop"), language.tr("Player")} + chart.categories +
                 QStringList(language.tr("Total")),
             2};
    for (const SideIndex side : bothSides) {
        Series& series = chart.series.emplace_back(Series{display(battle.side(side).name), sideColour(battle, side)});
        for (std::size_t column = 0; column < spans.size(); ++column)
            series.points.emplace_back(column, 0);
        const std::size_t heading = chart.rows.size();
        chart.rows.push_back({.name = series.name, .series = chart.series.size() - 1});
        table.addGroup(series.name);
        for (const TroopIndex troop : battle.side(side).troops) {
            if (battle.isWaiting(troop))
                continue;
            GridRow row{labelWithinSide(battle, troop), names.players(battle.troop(troop).units),
                        chart.series.size() - 1};
            QStringList cells{row.name, row.aside};
            for (const BoundSpan span : spans) {
                const int lost = netLossOf(statistics, troop, span);
                series.points[row.values.size()].ry() += lost;
                row.values.push_back(lost);
                row.total += lost;
                cells << language.display(lost);
            }
            table.add(cells << language.display(row.total));
            chart.rows[heading].total += row.total;
            chart.rows.push_back(std::move(row));
        }
    }
    table.dropEmptyColumns();
    return made;
}

} // namespace battlesheet
