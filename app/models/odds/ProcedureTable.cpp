#include "models/odds/ProcedureTable.h"

#include "analysis/ActOdds.h"
#include "analysis/Trials.h"
#include "rules/Program.h"
#include "text/Error.h"
#include "text/Names.h"
#include "text/OddsSummary.h"

namespace battlesheet {
namespace {

double chanceOfSaying(const ActOdds& odds, const std::string& text)
{
    const auto found = std::ranges::find(odds.said, text, &std::pair<std::string, double>::first);
    return found == odds.said.end() ? 0 : found->second;
}

OddsTable::Cell chanceCell(double chance, const QString& detail = {})
{
    return {chanceText(local, chance), detail, 0, chance};
}

OddsTable::Cell pairCell(const ActOdds& odds, const std::string& said, bool hasHarm)
{
    if (!said.empty())
        return chanceCell(chanceOfSaying(odds, said));
    const Fate& target = odds.target.value();
    const QString own = chanceText(local, odds.unit.destroyed);
    if (!hasHarm)
        return chanceCell(target.destroyed, own);
    return {local.display(meanOf(target.harm), 1), chanceText(local, target.destroyed) + " · " + own, 0,
            meanOf(target.harm)};
}

void addHeadings(OddsTable& table, const RuleSet& rules, const Procedure& procedure,
                 const std::vector<std::string>& sayings, const std::string& said)
{
    const QString destroyed = statusName(local, Status::Destroyed);
    table.caption = dotted({local.shippedName(procedure.name), procedure.target ? local.shippedName(said) : QString()});
    table.legend = procedure.target
                       ? local.tr("Each row acts on each column. The percentage is the chance of that result.")
                       : local.tr("The chance of each result, for each type.");
    table.records = {{local.tr("Unit"), local.tr("Target")}};
    for (const QString& who : {local.tr("Unit"), local.tr("Target")})
        table.records[0] << local.say("%1: %2", who, local.tr("Harm")) << local.say("%1: %2", who, destroyed);
    for (const UnitType& type : rules.types)
        table.rows.append({display(type.id), local.shippedName(type.name)});
    for (const std::string& text : sayings) {
        table.records[0] << local.shippedName(text);
        table.columns.append({display(text), local.shippedName(text)});
    }
    table.columns.append({{}, destroyed});
    if (procedure.target)
        table.columns = table.rows;
}

QStringList recordOf(const UnitType& unit, const UnitType& target, const ActOdds& odds,
                     const std::vector<std::string>& sayings)
{
    QStringList record{local.shippedName(unit.name), odds.target ? local.shippedName(target.name) : QString()};
    for (const Fate& fate : {odds.unit, odds.target.value_or(Fate())})
        record << QString::number(meanOf(fate.harm), 'f', 6) << QString::number(fate.destroyed, 'f', 6);
    for (const std::string& text : sayings)
        record << QString::number(chanceOfSaying(odds, text), 'f', 6);
    return record;
}

void shadeByValue(OddsTable& table)
{
    double most = 1;
    for (const OddsTable::Cell& cell : table.cells)
        most = std::max(most, cell.value);
    for (OddsTable::Cell& cell : table.cells)
        cell.shade = std::max(0.0, cell.value / most);
}

} // namespace

std::vector<std::string> sayingsOf(const RuleSet& rules, const std::string& procedure)
{
    std::vector<std::string> texts;
    const auto place = placeById(rules.procedures, procedure);
    const auto programs = programsOf(rules);
    if (!place || !programs)
        return texts;
    for (const Program::Instruction& step : programs->at(*place).instructions) {
        if (const auto* say = std::get_if<Program::Say>(&step.does); say && std::ranges::count(texts, say->text) == 0)
            texts.push_back(say->text);
    }
    return texts;
}

OddsTable procedureTable(const RuleSet& rules, const ProcedureQuestion& question,
                         const std::function<bool()>& abandoned)
{
    OddsTable table{.rulesName = local.shippedName(rules.name), .corner = local.tr("Unit")};
    const Procedure* procedure = findById(rules.procedures, question.procedure);
    if (!procedure) {
        table.caption = explain(local, {Reason::UnknownProcedure, question.procedure}).cause;
        return table;
    }
    Act act = trialAct(*procedure);
    act.with = question.with;
    std::erase_if(act.with, [&](const auto& it) { return !findById(procedure->asks, it.first); });
    const std::vector<std::string> sayings = sayingsOf(rules, procedure->id);
    addHeadings(table, rules, *procedure, sayings, question.said);
    bool hasHarm = false;
    std::vector<std::optional<ActOdds>> all;
    for (const UnitType& unit : rules.types) {
        for (const UnitType& target : procedure->target ? std::span(rules.types) : std::span(&unit, 1)) {
            if (abandoned())
                return {};
            const auto odds =
                trialBattle(rules, *procedure, unit, target, question.harm).and_then([&](const Battle& battle) {
                    return oddsOfAct(battle, act);
                });
            all.push_back(odds ? std::optional(*odds) : std::nullopt);
            if (!odds)
                continue;
            hasHarm = hasHarm || meanOf(odds->target.value_or(odds->unit).harm) != 0;
            table.records << recordOf(unit, target, *odds, sayings);
        }
    }
    for (const std::optional<ActOdds>& odds : all) {
        if (procedure->target) {
            table.cells.push_back(odds ? pairCell(*odds, question.said, hasHarm) : OddsTable::Cell{"–"});
            continue;
        }
        for (const std::string& text : sayings)
            table.cells.push_back(odds ? chanceCell(chanceOfSaying(*odds, text)) : OddsTable::Cell{"–"});
        table.cells.push_back(odds ? chanceCell(odds->unit.destroyed) : OddsTable::Cell{"–"});
    }
    if (procedure->target && question.said.empty()) {
        table.legend = hasHarm ? local.tr("Each row acts on each column. The number is the harm that the target can "
                                          "expect. Beneath: the chance that it is destroyed, and that the unit is.")
                               : local.tr("Each row acts on each column: the chance that the target is destroyed, and "
                                          "beneath it that the unit is.");
    }
    shadeByValue(table);
    return table;
}

} // namespace battlesheet
