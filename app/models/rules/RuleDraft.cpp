#include "models/rules/RuleDraft.h"

#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "text/Tr.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace battlesheet {
namespace {

/// "types[2].move" as "types", "2", "move".
QStringList stepsOf(QString path)
{
    return path.remove(u']').replace(u'[', u'.').split(u'.');
}

QJsonValue withValue(const QJsonValue& whole, const QStringList& steps, const QJsonValue& value)
{
    if (steps.isEmpty())
        return value;
    if (const QString& step = steps.first(); !step.front().isDigit()) {
        QJsonObject object = whole.toObject();
        object[step] = withValue(object.value(step), steps.mid(1), value);
        return object;
    }
    QJsonArray list = whole.toArray();
    const int index = steps.first().toInt();
    while (list.size() <= index)
        list.append(QJsonValue());
    list[index] = withValue(list.at(index), steps.mid(1), value);
    return list;
}

QJsonObject with(const QJsonObject& draft, const QString& path, const QJsonValue& value)
{
    return withValue(draft, stepsOf(path), value).toObject();
}

bool holds(const QJsonArray& items, const char* key, const QJsonValue& value)
{
    return std::any_of(items.begin(), items.end(), [&](const QJsonValue& item) { return item[key] == value; });
}

/// Artillery cannot be played without postures and a battery, so a rule set with none borrows the shipped ones.
QJsonObject withGuns(QJsonObject draft)
{
    const QJsonObject lender = writeRuleSet(*findById(shippedRuleSets(), "napoleonic"));
    if (draft.value("artillery")["postures"].toArray().isEmpty())
        draft = with(draft, "artillery.postures", lender["artillery"]["postures"]);
    QJsonArray types = draft.value("types").toArray();
    if (holds(types, "arm", "artillery"))
        return draft;
    for (const QJsonValue type : lender["types"].toArray()) {
        if (type["arm"] == "artillery" && !holds(types, "id", type["id"]))
            types.append(type);
    }
    return with(draft, "types", types);
}

} // namespace

RuleDraft::RuleDraft(Collection& collection, QObject* parent) : QObject(parent), m_collection(collection)
{
    open({});
    connect(&collection, &Collection::ruleSetsChanged, this, [this] {
        if (m_storing)
            return;
        if (m_collection.rulesWithId(m_rules.id) == m_rules)
            emit changed();
        else
            open(m_rules.id);
    });
}

void RuleDraft::open(const std::string& id)
{
    m_rules = m_collection.rulesWithId(id);
    m_draft = writeRuleSet(m_rules);
    m_error.reset();
    m_done.clear();
    m_lastPath.clear();
    emit changed();
}

bool RuleDraft::isEditable() const
{
    const LibraryItem<RuleSet>* kept = m_collection.houseRuleSet(m_rules.id);
    return kept && !kept->deleted;
}

QJsonValue RuleDraft::value(const QString& path) const
{
    QJsonValue value = m_draft;
    for (const QString& step : stepsOf(path))
        value = step.front().isDigit() ? value[step.toInt()] : value[step];
    return value;
}

void RuleDraft::set(const QString& path, const QJsonValue& value)
{
    take(with(m_draft, path, value), path);
}

void RuleDraft::addItem(const QString& list, const QString& name, int like)
{
    QJsonArray items = value(list).toArray();
    QJsonObject item = items.at(like).toObject();
    item["name"] = name;
    if (list == "volleys.percentages") {
        item["percent"] = item["percent"].toDouble();
    } else {
        // The id stays as it is when the item is renamed, for armies and scripts go by it.
        item["id"] = display(
            freeName(idFor(name), u'-', [&](const std::string& id) { return holds(items, "id", display(id)); }));
    }
    if (list == "modifiers")
        item["value"] = item["value"].toInt();
    if (list == "artillery.postures")
        item["class"] = item["class"].toString("A");
    items.append(item);
    take(with(m_draft, list, items));
}

void RuleDraft::removeItem(const QString& list, int index)
{
    QJsonArray items = value(list).toArray();
    items.removeAt(index);
    take(with(m_draft, list, items));
}

void RuleDraft::setRows(int rows)
{
    constexpr int usualBand = 25;
    QJsonArray bands = value("sheet.bands").toArray();
    while (bands.size() > rows)
        bands.removeLast();
    while (bands.size() < rows)
        bands.append(bands.last().toInt() + usualBand);
    take(with(m_draft, "sheet.bands", bands));
}

void RuleDraft::setPlayed(const QString& system, bool played)
{
    QJsonObject draft = with(m_draft, "plays." + system, played);
    // Each system with what it needs. One pass follows a chain downwards, and two follow it upwards.
    const std::array<std::pair<QString, QString>, 4> needs{
        {{"meleeWinner", "melee"}, {"melee", "sheet"}, {"fire", "sheet"}, {"lossNumber", "sheet"}}};
    for (int pass = 0; pass < 2; ++pass) {
        for (const auto& [needing, needed] : needs) {
            if (const QJsonValue plays = draft.value("plays"); plays[needing].toBool() && !plays[needed].toBool())
                draft = with(draft, "plays." + (played ? needed : needing), played);
        }
    }
    take(system == "artillery" && played ? withGuns(draft) : draft);
}

void RuleDraft::undo()
{
    if (m_done.empty() || !isEditable())
        return;
    m_draft = m_done.back();
    m_done.pop_back();
    m_lastPath.clear();
    check();
}

void RuleDraft::take(const QJsonObject& draft, const QString& path)
{
    if (!isEditable() || draft == m_draft)
        return;
    if (path.isEmpty() || path != m_lastPath)
        m_done.push_back(m_draft);
    m_lastPath = path;
    m_draft = draft;
    check();
}

void RuleDraft::check()
{
    const QScopedValueRollback storing(m_storing, true);
    const auto store = [this](const RuleSet& rules) {
        return m_collection.saveRules(rules).map([&] { m_rules = rules; });
    };
    const Result<> stored = readRuleSet(m_draft).and_then(store);
    m_error = stored ? std::nullopt : std::optional(stored.error());
    if (stored) {
        // Written out again, it has the defaults of whatever was added.
        m_draft = writeRuleSet(m_rules);
    } else if (!m_lastPath.isEmpty()) {
        // Typing a wrong 80 has stored an 8 on the way. The value from before the typing goes back.
        if (const auto before = readRuleSet(m_done.back()); before && *before != m_rules)
            std::ignore = store(*before);
    }
    emit changed();
}

} // namespace battlesheet
