#include "models/odds/OddsTable.h"

#include "render/Theme.h"
#include "rules/Features.h"
#include "text/Error.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/OddsSummary.h"
#include "text/StoredWords.h"

#include <algorithm>
#include <cmath>

namespace battlesheet {
namespace {

using Cell = OddsTable::Cell;

constexpr int mostStandsFiring = 8;
constexpr int mostOfficersShown = 4;
/// Four throws in five fall between these.
constexpr double lowShare = 0.1;
constexpr double highShare = 0.9;

QString exact(double value)
{
    return QString::number(value, 'f', 6);
}

OddsTable withoutOdds(const RuleSet& rules, const Refusal& refusal)
{
    return {.rulesName = local.shippedName(rules.name), .caption = explain(local, refusal).cause};
}

QString contenderText(const RuleSet& rules, Contender contender)
{
    QStringList parts{local.tr("%n stand(s)", nullptr, contender.stands)};
    if (hasFeature(rules, Feature::Officers))
        parts.append(local.tr("%n Officer(s)", nullptr, contender.officers));
    if (hasFeature(rules, Feature::Support) && contender.supported)
        parts.append(local.tr("with support"));
    return parts.join(", ");
}

Cell meleeCell(const RuleSet& rules, const Odds& odds)
{
    if (odds.melee->evaded > 0)
        return {.text = local.tr("evades")};
    const double lost = odds.attacker->setsLost.mean();
    const double dealt = odds.target->setsLost.mean();
    const QString sets = local.display(lost, 1) + " : " + local.display(dealt, 1);
    if (hasFeature(rules, Feature::MeleeWinner))
        return {chanceText(local, odds.melee->attackerWins), sets, odds.melee->attackerWins, odds.melee->attackerWins};
    return {sets, {}, lost + dealt > 0 ? dealt / (lost + dealt) : 0, dealt - lost};
}

Chart chartOf(const RuleSet& rules, const ArtilleryTrial& trial)
{
    Chart chart{.xTitle = local.tr("Range"), .valueTitle = local.tr("Casualties")};
    chart.xLabel = [rules](int range) { return distanceText(local, rules, range); };
    for (const Ammo ammo : {Ammo::Ball, Ammo::Canister}) {
        Series series{ammoName(local, ammo), usualColour(SideIndex{ammo == Ammo::Ball ? 1 : 0})};
        for (const RangeTrial& at : trial.ranges) {
            const Chances& casualties = ammo == Ammo::Ball ? at.ball : at.canister;
            series.points.emplace_back(at.range, casualties.mean());
            series.spread.push_back({static_cast<double>(casualties.quantile(lowShare)),
                                     static_cast<double>(casualties.quantile(highShare))});
        }
        chart.series.push_back(std::move(series));
    }
    if (trial.ballTakesOver)
        chart.guides.push_back({Qt::Vertical, static_cast<double>(*trial.ballTakesOver),
                                distanceText(local, rules, *trial.ballTakesOver)});
    return chart;
}

} // namespace

OddsTable matchUpTable(const RuleSet& rules, Contender attacker, Contender defender,
                       const std::function<bool()>& abandoned)
{
    OddsTable table{
        .rulesName = local.shippedName(rules.name),
        .caption =
            local.say("Attacker: %1. Defender: %2.", contenderText(rules, attacker), contenderText(rules, defender)),
        .legend =
            (hasFeature(rules, Feature::MeleeWinner)
                 ? local.tr("Each row attacks each column. The percentage is the attacker's chance to win.") + u' '
                 : QString()) +
            local.tr("The pair of numbers is the Sets that attacker and defender can expect to lose. A dash: it "
                     "will not attack."),
        .corner = local.tr("Attacker"),
        .records = {{local.tr("Attacker"), local.tr("Defender"), local.tr("Attacker wins"), local.tr("Defender wins"),
                     local.tr("Attacker's Sets lost"), local.tr("Defender's Sets lost")}}};
    for (const UnitType& type : rules.types)
        table.rows.append({display(type.id), local.shippedName(type.name)});
    table.columns = table.rows;
    for (const UnitType& row : rules.types) {
        for (const UnitType& column : rules.types) {
            if (abandoned())
                return {};
            const auto odds = meleeTrial(rules, row, attacker, column, defender);
            if (!odds && odds.error().reason == Reason::MeleeNotPlayed)
                return withoutOdds(rules, odds.error());
            table.cells.push_back(odds ? meleeCell(rules, *odds) : Cell{"–"});
            if (odds) {
                table.records.append({local.shippedName(row.name), local.shippedName(column.name),
                                      exact(odds->melee->attackerWins), exact(odds->melee->defenderWins),
                                      exact(odds->attacker->setsLost.mean()), exact(odds->target->setsLost.mean())});
            }
        }
    }
    return table;
}

OddsTable artilleryTable(const RuleSet& rules, const std::string& battery, TargetClass target)
{
    const UnitType* type = findById(rules.types, battery);
    const auto first = std::ranges::find_if(rules.types, &UnitType::isBattery);
    if (first == rules.types.end())
        return withoutOdds(rules, {Reason::ArtilleryNotPlayed});
    if (!type || !type->isBattery())
        type = &*first;
    const auto trial = artilleryTrial(rules, *type, target);
    if (!trial)
        return withoutOdds(rules, trial.error());

    const QString conditions =
        local.say("%1 on a target of class %2.", local.shippedName(type->name), QString(wordFor(target)));
    OddsTable table{
        .rulesName = local.shippedName(rules.name),
        .caption = conditions + u' ' +
                   (trial->ballTakesOver
                        ? local.say("Ball takes over at %1.", distanceText(local, rules, *trial->ballTakesOver))
                        : local.tr("Ball never takes over.")),
        .legend = local.tr(
            "The figures that the target can expect to lose. At least four throws in five fall within the spread."),
        .corner = local.tr("Range"),
        .chart = chartOf(rules, *trial),
        .records = {{local.tr("Range")}}};
    for (const Ammo ammo : {Ammo::Ball, Ammo::Canister}) {
        table.columns << OddsTable::Line{wordFor(ammo), ammoName(local, ammo)}
                      << OddsTable::Line{wordFor(ammo) + " spread", local.tr("Spread")};
        table.records[0] << ammoName(local, ammo) << ammoName(local, ammo) + " 10%" << ammoName(local, ammo) + " 90%";
    }
    const double most = std::max(trial->ranges.front().ball.mean(), trial->ranges.front().canister.mean());
    for (const RangeTrial& at : trial->ranges) {
        table.rows.append({QString::number(at.range), distanceText(local, rules, at.range)});
        QStringList& record = table.records.emplace_back(QString::number(at.range));
        for (const Chances* casualties : {&at.ball, &at.canister}) {
            const double mean = casualties->mean();
            const int low = casualties->quantile(lowShare);
            const int high = casualties->quantile(highShare);
            table.cells.push_back({local.display(mean, 2), {}, most > 0 ? mean / most : 0, mean});
            table.cells.push_back({low == high ? local.display(low) : local.display(low) + u'–' + local.display(high),
                                   {},
                                   0,
                                   low + high + 0.0});
            record << exact(mean) << QString::number(low) << QString::number(high);
        }
    }
    return table;
}

OddsTable fireTable(const RuleSet& rules)
{
    OddsTable table{.rulesName = local.shippedName(rules.name),
                    .caption = local.tr("One shot at a fresh unit whose troop has the usual Officers."),
                    .legend =
                        local.tr("The boxes that the target can expect to lose. Beneath: the chance that it loses "
                                 "a Set, and that it falls back."),
                    .corner = local.tr("Stands"),
                    .records = {{local.tr("Stands"), local.tr("Officers"), local.tr("Boxes lost"),
                                 local.tr("Loses a Set"), local.tr("Falls back")}}};
    const bool hasOfficers = hasFeature(rules, Feature::Officers);
    const int mostOfficers = hasOfficers ? mostOfficersShown : 0;
    for (int officers = 0; officers <= mostOfficers; ++officers)
        table.columns.append({QString::number(officers),
                              hasOfficers ? local.tr("%n Officer(s)", nullptr, officers) : local.tr("Boxes lost")});
    for (int stands = 1; stands <= mostStandsFiring; ++stands) {
        table.rows.append({QString::number(stands), local.tr("%n stand(s)", nullptr, stands)});
        for (int officers = 0; officers <= mostOfficers; ++officers) {
            const auto risk = fireTrial(rules, {stands, officers});
            if (!risk)
                return withoutOdds(rules, {Reason::FireNotPlayed});
            const double boxes = risk->boxesLost.mean();
            const double aSet = risk->setsLost.atLeast(1);
            table.cells.push_back({local.display(boxes, 1),
                                   chanceText(local, aSet) + " · " + chanceText(local, risk->fallsBack), aSet, boxes});
            table.records.append({QString::number(stands), QString::number(officers), exact(boxes), exact(aSet),
                                  exact(risk->fallsBack)});
        }
    }
    return table;
}

void markDifferences(OddsTable& table, const OddsTable& other)
{
    const auto placeIn = [](const QList<OddsTable::Line>& lines, const OddsTable::Line& line) {
        return std::ranges::find(lines, line.key, &OddsTable::Line::key) - lines.begin();
    };
    if (other.cells.empty())
        return;
    auto cell = table.cells.begin();
    for (const OddsTable::Line& row : std::as_const(table.rows)) {
        const auto otherRow = placeIn(other.rows, row);
        for (const OddsTable::Line& column : std::as_const(table.columns)) {
            const auto otherColumn = placeIn(other.columns, column);
            const Cell* twin = otherRow < other.rows.size() && otherColumn < other.columns.size()
                                   ? &other.cell(otherRow, otherColumn)
                                   : nullptr;
            const bool comparable =
                twin && twin->detail.isEmpty() == cell->detail.isEmpty() && twin->value != cell->value;
            if (comparable && twin->text != cell->text)
                cell->mark = cell->value > twin->value ? "▲" : "▼";
            else if (!twin || twin->text != cell->text || twin->detail != cell->detail)
                cell->mark = "•";
            ++cell;
        }
    }
}

QString legendOf(const std::vector<OddsTable>& tables)
{
    QString legend;
    for (const OddsTable& table : tables) {
        if (table.legend.size() > legend.size())
            legend = table.legend;
    }
    if (tables.size() < 2 || tables[0].cells.empty() || tables[1].cells.empty())
        return legend;
    const bool marked = std::ranges::any_of(tables[1].cells, [](const Cell& cell) { return !cell.mark.isEmpty(); });
    return legend + u'\n' +
           (marked ? local.tr("Against the first rule set: ▲ higher, ▼ lower, • otherwise different.")
                   : local.tr("The second rule set gives the same as the first."));
}

QList<QStringList> recordsOf(const std::vector<OddsTable>& tables)
{
    QList<QStringList> records;
    for (const OddsTable& table : tables) {
        if (records.isEmpty() && !table.records.isEmpty())
            records.append(QStringList(local.tr("Rules")) + table.records.first());
        for (const QStringList& record : table.records.mid(1))
            records.append(QStringList(table.rulesName) + record);
    }
    return records;
}

} // namespace battlesheet
