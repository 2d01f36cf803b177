#include "models/rules/RuleDraft.h"

#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "library/MergeEdits.h"
#include "rules/FormulaNames.h"
#include "text/Language.h"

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
    list[index] = part.isUndefined() ? QJsonObject() : part;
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
    if (list == "modifiers" || list.endsWith(".choices"))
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

RuleDraft::RuleDraft(Collection& collection)
    : DraftOf(collection, collection.rulesWithId({})), m_draft(writeRuleSet(m_value))
{
}

void RuleDraft::load()
{
    DraftOf::load();
    m_draft = writeRuleSet(m_value);
    m_error.reset();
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

void RuleDraft::replace(const QString& path, const QJsonValue& value)
{
    take(with(m_draft, path, value));
}

void RuleDraft::replace(const RuleSet& rules)
{
    take(writeRuleSet(rules));
}

void RuleDraft::addItem(const QString& list, const QString& name, int like)
{
    QJsonArray items = value(list).toArray();
    // A copy of a track would repeat the ids of its states.
    QJsonObject item =
        like >= 0 && like < items.size() && list != "tracks" && !list.endsWith(".asks") && !list.endsWith(".abilities")
            ? items.at(like).toObject()
            : startingValues(list);
    if (list != "breaks")
        item["name"] = name;
    if (list != "breaks" && list != "volleys.percentages" && !list.startsWith("types[")) {
        const bool isCondition = list == "markers" || list == "traits" || list.endsWith(".states");
        const QJsonArray rivals = isCondition ? conditionsIn(m_draft) : items;
        // The id stays as it is when the item is renamed, for armies and scripts go by it.
        // An ask's is on show, as formulas spell it.
        const bool isAsk = list.endsWith(".asks");
        item["id"] = display(freeName(isAsk ? spelling(idFor(name)) : idFor(name), isAsk ? u'_' : u'-',
                                      [&](const std::string& id) { return holds(rivals, "id", display(id)); }));
    }
    items.append(item);
    take(with(m_draft, list, items));
}

void RuleDraft::removeItem(const QString& list, int index)
{
    QJsonArray items = value(list).toArray();
    const QJsonObject gone = items.takeAt(index).toObject();
    const QString key = keyFor(gone["id"].toString().toStdString());
    QJsonObject draft = with(m_draft, list, items);

    // What the types say of a stat, a track, a state or a counter goes with it, since there would be no column left to
    // clear.
    QString said = list == "stats" || list == "tracks" || list == "counters" ? list + u'.' + key : QString();
    if (list.endsWith(".states"))
        said = "tracks." + keyFor(value(list.section(u'.', 0, 0) + ".id").toString().toStdString()) + ".at." + key;
    for (qsizetype type = 0; !said.isEmpty() && type < value("types").toArray().size(); ++type) {
        const QString path = QString("types[%1].").arg(type);
        if (gone["of"] != "weapon")
            draft = with(draft, path + said, QJsonValue::Undefined);
        for (qsizetype weapon = 0; gone["of"] == "weapon" && weapon < value(path + "weapons").toArray().size();
             ++weapon)
            draft = with(draft, path + QString("weapons[%1].").arg(weapon) + said, QJsonValue::Undefined);
    }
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

void RuleDraft::take(const QJsonObject& draft, const QString& path)
{
    if (!isEditable() || draft == m_draft)
        return;
    write([&] {
        m_steps.push(new RuleEdit(m_draft, draft, path));
        return store();
    });
}

/// Goes back to the last consistent draft, and makes each later edit again unless it breaks the rules. Typing a wrong
/// 80 is one edit, so the 8 that was stored on the way is taken back too.
RuleSet RuleDraft::consistentPart() const
{
    const auto editAt = [this](int index) { return static_cast<const RuleEdit*>(m_steps.command(index)); };
    int index = m_steps.index();
    QJsonObject consistent = m_draft;
    while (index > 0 && !readRuleSet(consistent))
        consistent = editAt(--index)->before();
    for (; index < m_steps.index(); ++index) {
        const auto next = mergeEdits(editAt(index)->before(), editAt(index)->after(), consistent, OnConflict::TakeMine);
        if (next && readRuleSet(*next))
            consistent = *next;
    }
    return readRuleSet(consistent).value_or(m_value);
}

Result<> RuleDraft::store()
{
    m_value = consistentPart();
    const Result<RuleSet> whole = readRuleSet(m_draft);
    m_error = whole ? std::nullopt : std::optional(whole.error());
    // Written out again, it has the defaults of whatever was added.
    if (whole)
        m_draft = writeRuleSet(*whole);
    return DraftOf::store();
}

} // namespace battlesheet
