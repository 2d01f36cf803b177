#include "models/rules/ProcedureEdits.h"

#include "library/Collection.h"
#include "rules/FormulaNames.h"
#include "rules/Harm.h"
#include "text/Language.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace battlesheet {
namespace {

bool holdsId(const QJsonValue& part, const QString& id)
{
    const QJsonArray items = part.toArray();
    return std::any_of(items.begin(), items.end(), [&](const QJsonValue& item) {
        return item["id"] == id || holdsId(item["table"], id) || holdsId(item["then"], id);
    });
}

QJsonValue renamedIn(const QJsonValue& part, bool isFormula, const QRegularExpression& name, const QString& after)
{
    static const QStringList formulaKeys{"needs", "if",  "throw", "plus", "need", "reroll",
                                         "is",    "add", "lose",  "hit",  "with"};
    if (part.isArray()) {
        QJsonArray items;
        for (const QJsonValue item : part.toArray())
            items.append(renamedIn(item, false, name, after));
        return items;
    }
    if (!part.isObject())
        return isFormula ? part.toString().replace(name, after) : part;
    QJsonObject object = part.toObject();
    for (const QString& key : object.keys())
        object[key] = renamedIn(object.value(key), isFormula || formulaKeys.contains(key), name, after);
    return object;
}

template <class Item>
void addMissing(std::vector<Item>& items, const std::vector<Item>& needed)
{
    for (const Item& item : needed) {
        if (!findById(items, item.id))
            items.push_back(item);
    }
}

void redirectMarks(ProcedureSteps& steps, Change change, const std::string& id)
{
    for (ProcedureStep& step : steps) {
        if (auto* it = std::get_if<ChangeStep>(&step.does); it && it->change == Change::Mark) {
            it->change = change;
            it->subject = id;
        } else if (auto* table = std::get_if<TableStep>(&step.does)) {
            for (TableStep::Row& row : table->rows)
                redirectMarks(row.then, change, id);
        }
    }
}

} // namespace

StepKind kindOfStep(const QJsonObject& step)
{
    constexpr std::array keys{"need", "throw", "is",   "table", "mark",   "count",
                              "set",  "clear", "lose", "hit",   "remove", "say"};
    return static_cast<StepKind>(
        std::ranges::find_if(keys, [&](const char* key) { return step.contains(QLatin1String(key)); }) - keys.begin());
}

QJsonObject newStep(const RuleSet& rules, const QJsonObject& procedure, StepKind kind)
{
    const auto named = [&](const char* id, const QString& name, QJsonObject step) {
        const std::string free = freeName(id, u'_', [&](const std::string& it) {
            return holdsId(procedure["steps"], display(it)) || holdsId(procedure["asks"], display(it));
        });
        step["id"] = display(free);
        step["name"] = free == id ? name : local.tr("Throw") + u' ' + display(free).section(u'_', -1);
        return step;
    };
    const auto onFirst = [](const char* key, const auto& items, QJsonObject step = {}) {
        if (!items.empty())
            step[QLatin1String(key)] = display(items.front().id);
        return items.empty() ? QJsonObject() : step;
    };
    switch (kind) {
    case StepKind::Count: return named("hits", local.shippedName("To hit"), {{"throw", "1"}, {"need", "4"}});
    case StepKind::Total: return named("score", local.tr("Throw"), {{"throw", "2"}});
    case StepKind::Value: return named("value", local.tr("Value"), {{"is", "0"}});
    case StepKind::Table: return {{"table", QJsonArray{QJsonObject{{"say", local.shippedName("Holds")}}}}};
    case StepKind::Mark: return onFirst("mark", rules.tracks, {{"add", "1"}});
    case StepKind::Counter: return onFirst("count", rules.counters, {{"add", "1"}});
    case StepKind::Set: return onFirst("set", rules.markers);
    case StepKind::Clear: return onFirst("clear", rules.markers);
    case StepKind::Lose: return {{"lose", "1"}};
    case StepKind::Hit: return rules.plays.sheet ? QJsonObject{{"hit", "50"}} : QJsonObject();
    case StepKind::Remove: return {{"remove", "routed"}};
    case StepKind::Say: return {{"say", local.shippedName("Retires one move")}};
    case StepKind::Run: break;
    }
    const int own = placeById(rules.procedures, procedure["id"].toString().toStdString()).value_or(limits::procedures);
    for (const Procedure& later : rules.procedures | std::views::drop(own + 1)) {
        if (!later.weapon && (!later.target || procedure.contains("target")))
            return {{"run", display(later.id)}};
    }
    return {};
}

QJsonObject withNameChanged(const QJsonObject& procedure, const QString& before, const QString& after)
{
    const QRegularExpression name(
        R"((?<![\w.]))" + QRegularExpression::escape(display(spelling(before.toStdString()))) + R"((?![\w(]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return renamedIn(procedure, false, name, display(spelling(after.toStdString()))).toObject();
}

RuleSet withPattern(RuleSet rules, const RuleSet& pattern)
{
    Procedure procedure = pattern.procedures.at(0);
    procedure.id =
        freeName(procedure.id, u'-', [&](const std::string& id) { return findById(rules.procedures, id) != nullptr; });
    // Harm goes where the club keeps it already.
    const auto track = std::ranges::find_if(rules.tracks, [&](const Track& it) { return isHarm(rules, it); });
    const auto counter = std::ranges::find(rules.counters, true, &Counter::harm);
    if (track != rules.tracks.end())
        redirectMarks(procedure.steps, Change::Mark, track->id);
    else if (counter != rules.counters.end())
        redirectMarks(procedure.steps, Change::Count, counter->id);
    else
        addMissing(rules.tracks, pattern.tracks);
    addMissing(rules.stats, pattern.stats);
    addMissing(rules.markers, pattern.markers);
    addMissing(rules.counters, pattern.counters);
    for (const auto& [stat, usual] : pattern.types.at(0).profile.stats) {
        if (std::ranges::any_of(rules.types,
                                [&id = stat](const UnitType& it) { return it.profile.stats.contains(id); }))
            continue;
        for (UnitType& type : rules.types)
            type.profile.stats[stat] = usual;
    }
    rules.procedures.push_back(std::move(procedure));
    return rules;
}

} // namespace battlesheet
