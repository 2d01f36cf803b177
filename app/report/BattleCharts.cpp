#include "report/BattleCharts.h"

#include "analysis/Measures.h"
#include "render/OwnLanguage.h"
#include "render/Theme.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "text/Tr.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace battlesheet {
namespace {

QString boundsText(int halfBounds)
{
    return halfBounds == 1 ? "½" : display(halfBounds / 2) + (halfBounds % 2 == 0 ? "" : "½");
}

BattleChart byHalfBound(const Statistics& statistics, const QString& title, const QString& valueTitle,
                        const std::function<int(const Standing&, int side)>& valueOf)
{
    const Battle& battle = statistics.battle;
    BattleChart made{{{.title = title,
                       .xTitle = Tr::tr("Bounds played"),
                       .valueTitle = valueTitle,
                       .xLabel = boundsText,
                       .wholeValues = true}}};
    auto& [chart, table] = made.figure;
    table.header << chart.xTitle;
    for (const SideIndex side : bothSides) {
        chart.series.push_back({display(battle.side(side).name), sideColour(battle, side)});
        table.header << chart.series.back().name;
    }
    for (const Standing& standing : statistics.standings) {
        QStringList cells{boundsText(standing.halfBounds)};
        for (const SideIndex side : bothSides) {
            const int value = valueOf(standing, side.value);
            chart.series[side.value].points.emplace_back(standing.halfBounds, value);
            cells << display(value);
        }
        table.add(cells);
        made.moments.push_back(standing.moment);
    }
    return made;
}

BattleChart lossChart(const Statistics& statistics)
{
    const Battle& battle = statistics.battle;
    const RuleSet& rules = battle.rules();
    BattleChart made =
        byHalfBound(statistics, Tr::tr("Losses"), lossesName(ownLanguage(), rules),
                    [&](const Standing& standing, int side) { return lossesOf(rules, standing.tallies.at(side)); });
    for (const SideIndex side : bothSides) {
        const int limit = breakingPoint(rules, statistics.now().tallies.at(side.value));
        const QString pattern = hasFeature(rules, Feature::LossNumber) ? Tr::tr("Loss Number %1: %2")
                                : lossUnitOf(rules) == LossUnit::Units ? Tr::tr("Beaten at %1: %2")
                                                                       : Tr::tr("Full strength %1: %2");
        made.figure.chart.guides.push_back({Qt::Horizontal, static_cast<double>(limit),
                                            fill(pattern, limit, battle.side(side).name), sideColour(battle, side)});
    }
    return made;
}

/// The units that dealt or took any, the most harmful first.
BattleChart harmChart(const Statistics& statistics, SideIndex side, int Toll::* measure, const QString& valueTitle)
{
    const Battle& battle = statistics.battle;
    std::vector<UnitIndex> units = battle.unitsOf(side);
    const auto dealt = [&](UnitIndex unit) { return statistics.service(unit).dealt.*measure; };
    const auto taken = [&](UnitIndex unit) { return statistics.service(unit).taken.*measure; };
    std::erase_if(units, [&](UnitIndex unit) { return dealt(unit) == 0 && taken(unit) == 0; });
    std::ranges::stable_sort(units, std::greater(), dealt);

    BattleChart made{
        {{.kind = Chart::Kind::OpposedBars,
          .title = fill(Tr::tr("Harm by unit: %1"), battle.side(side).name) + " · " + valueTitle,
          .valueTitle = valueTitle,
          .series = {{Tr::tr("Dealt"), sideColour(battle, side)}, {Tr::tr("Taken"), sideColour(battle, enemyOf(side))}},
          .wholeValues = true}}};
    auto& [chart, table] = made.figure;
    table.header << Tr::tr("Unit") << Tr::tr("Dealt") << Tr::tr("Taken");
    for (const UnitIndex unit : units) {
        const auto row = static_cast<qreal>(chart.categories.size());
        const Service& service = statistics.service(unit);
        chart.categories << unitName(battle, unit);
        chart.series[0].points.emplace_back(row, dealt(unit));
        chart.series[1].points.emplace_back(row, taken(unit));
        table.add({chart.categories.last(), display(dealt(unit)), display(taken(unit))});
        made.moments.push_back(dealt(unit) > 0 ? service.bestMoment : service.worstMoment);
    }
    // Where the players run their own rules, no harm is dealt by a unit.
    if (lossUnitOf(battle.rules()) == LossUnit::Units) {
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

std::vector<BattleChart> chartsOf(const Statistics& statistics)
{
    std::vector<BattleChart> charts{lossChart(statistics)};
    if (hasFeature(statistics.battle.rules(), Feature::Officers)) {
        charts.push_back(
            byHalfBound(statistics, Tr::tr("Officers"), Tr::tr("Officers"),
                        [](const Standing& standing, int side) { return standing.tallies.at(side).officers; }));
    }
    if (const auto& luck = statistics.now().luck; luck[0].throws + luck[1].throws > 0) {
        charts.push_back(
            byHalfBound(statistics, Tr::tr("Dice against expectation"), Tr::tr("Points better than average"),
                        [](const Standing& standing, int side) { return qRound(standing.luck.at(side).points); }));
    }
    for (const auto& [measure, title] :
         {std::pair(&Toll::boxes, Tr::tr("Boxes")), std::pair(&Toll::figures, Tr::tr("Figures"))}) {
        for (const SideIndex side : bothSides) {
            if (BattleChart harm = harmChart(statistics, side, measure, title); !harm.moments.empty())
                charts.push_back(std::move(harm));
        }
    }
    return charts;
}

} // namespace battlesheet
