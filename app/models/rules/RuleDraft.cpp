#include "models/rules/RuleDraft.h"

#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "library/MergeEdits.h"
#include "models/common/ReplaceCommand.h"
#include "text/Tr.h"

#include <QScopedValueRollback>
#include <QUrl>

#include <algorithm>

namespace battlesheet {
namespace {

using RuleEdit = ReplaceCommand<QJsonObject>;

/// "types[2].move" as "types", "[2", "move".
QStringList stepsOf(QString path)
{
    return path.remove(u']').replace(u'[', ".[").split(u'.');
}

QJsonValue stepInto(const QJsonValue& whole, const QString& step)
{
    return step.startsWith(u'[') ? whole[step.mid(1).toInt()] : whole[QUrl::fromPercentEncoding(step.toUtf8())];
}

QJsonValue withValue(const QJsonValue& whole, const QStringList& steps, const QJsonValue& value)
{
    if (steps.isEmpty())
        return value;
    const QString& step = steps.first();
    const QJsonValue part = withValue(stepInto(whole, step), steps.mid(1), value);
    if (!step.startsWith(u'[')) {
        QJsonObject object = whole.toObject();
        object.insert(QUrl::fromPercentEncoding(step.toUtf8()), part);
        // An object that has lost its last key goes too.
        return object.isEmpty() ? QJsonValue(QJsonValue::Undefined) : object;
    }
    QJsonArray list = whole.toArray();
    const int index = step.mid(1).toInt();
    while (list.size() <= index)
        list.append(QJsonValue());
    list[index] = part;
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

/// States, markers and traits share their ids.
QJsonArray conditionsIn(const QJsonObject& draft)
{
    QJsonArray all;
    const auto add = [&all](const QJsonValue& list) {
        for (const QJsonValue item : list.toArray())
            all.append(item);
    };
    add(draft["markers"]);
    add(draft["traits"]);
    for (const QJsonValue track : draft["tracks"].toArray())
        add(track["states"]);
    return all;
}

/// What a new item of a list needs besides its id and name.
QJsonObject startingValues(const QString& list)
{
    if (list == "volleys.percentages")
        return {{"percent", 0}};
    if (list == "modifiers")
        return {{"value", 0}};
    if (list == "artillery.postures")
        return {{"class", "A"}};
    if (list == "tracks")
        return {{"boxes", 6}};
    if (list == "breaks")
        return {{"of", "troop"}, {"percent", 50}};
    return list.endsWith(".states") ? QJsonObject{{"at", 1}} : QJsonObject();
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
    m_undoStack.clear();
    emit changed();
}

bool RuleDraft::isEditable() const
{
    const LibraryItem<RuleSet>* kept = m_collection.houseRuleSet(m_rules.id);
    return kept && !kept->deleted;
}

QString RuleDraft::keyFor(const std::string& id)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(display(id), {}, "."));
}

QJsonValue RuleDraft::value(const QString& path) const
{
    QJsonValue value = m_draft;
    for (const QString& step : stepsOf(path))
        value = stepInto(value, step);
    return value;
}

void RuleDraft::set(const QString& path, const QJsonValue& value)
{
    take(with(m_draft, path, value), path);
}

void RuleDraft::addItem(const QString& list, const QString& name, int like)
{
    QJsonArray items = value(list).toArray();
    // A copy of a track would repeat the ids of its states.
    QJsonObject item =
        like >= 0 && like < items.size() && list != "tracks" ? items.at(like).toObject() : startingValues(list);
    if (list != "breaks")
        item["name"] = name;
    if (list != "breaks" && list != "volleys.percentages") {
        const bool isCondition = list == "markers" || list == "traits" || list.endsWith(".states");
        const QJsonArray rivals = isCondition ? conditionsIn(m_draft) : items;
        // The id stays as it is when the item is renamed, for armies and scripts go by it.
        item["id"] = display(
            freeName(idFor(name), u'-', [&](const std::string& id) { return holds(rivals, "id", display(id)); }));
    }
    items.append(item);
    take(with(m_draft, list, items));
}

void RuleDraft::removeItem(const QString& list, int index)
{
    QJsonArray items = value(list).toArray();
    const QString key = keyFor(items.takeAt(index).toObject()["id"].toString().toStdString());
    QJsonObject draft = with(m_draft, list, items);

    // What the types say of a stat, a track or a state goes with it, since there would be no column left to clear.
    QString said = list == "stats" || list == "tracks" ? list + u'.' + key : QString();
    if (list.endsWith(".states"))
        said = "tracks." + keyFor(value(list.section(u'.', 0, 0) + ".id").toString().toStdString()) + ".at." + key;
    for (qsizetype type = 0; !said.isEmpty() && type < value("types").toArray().size(); ++type)
        draft = with(draft, QString("types[%1].").arg(type) + said, QJsonValue::Undefined);
    take(draft);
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

void RuleDraft::goToStep(int index)
{
    if (!isEditable())
        return;
    m_undoStack.setIndex(index);
    // The stack merges nothing into its clean step, so the next edit is a step of its own.
    m_undoStack.setClean();
    store();
}

void RuleDraft::take(const QJsonObject& draft, const QString& path)
{
    if (!isEditable() || draft == m_draft)
        return;
    m_undoStack.push(new RuleEdit(m_draft, draft, path));
    store();
}

/// Goes back to the last consistent draft, and makes each later edit again unless it breaks the rules. Typing a wrong
/// 80 is one edit, so the 8 that was stored on the way is taken back too.
RuleSet RuleDraft::consistentPart() const
{
    const auto editAt = [this](int index) { return static_cast<const RuleEdit*>(m_undoStack.command(index)); };
    int index = m_undoStack.index();
    QJsonObject consistent = m_draft;
    while (index > 0 && !readRuleSet(consistent))
        consistent = editAt(--index)->before();
    for (; index < m_undoStack.index(); ++index) {
        const auto next = mergeEdits(editAt(index)->before(), editAt(index)->after(), consistent, OnConflict::TakeMine);
        if (next && readRuleSet(*next))
            consistent = *next;
    }
    return readRuleSet(consistent).value_or(m_rules);
}

void RuleDraft::store()
{
    const QScopedValueRollback storing(m_storing, true);
    const RuleSet wanted = consistentPart();
    const Result<> stored = wanted == m_rules ? Result<>() : m_collection.saveRules(wanted);
    if (stored)
        m_rules = wanted;
    // Undo must not bring back rules from before another window's change, which may have come in with this one.
    if (m_collection.rulesWithId(m_rules.id) != m_rules)
        open(m_rules.id);

    const Result<RuleSet> whole = stored.and_then([this] { return readRuleSet(m_draft); });
    m_error = whole ? std::nullopt : std::optional(whole.error());
    // Written out again, it has the defaults of whatever was added.
    if (whole)
        m_draft = writeRuleSet(*whole);
    emit changed();
}

} // namespace battlesheet
