#include "phones/Feed.h"

#include "formats/Json.h"

#include <algorithm>

namespace battlesheet {

void Feed::put(const QString& group, const QString& key, const QJsonValue& value)
{
    if (Part& part = m_parts[{group, key}]; part.revision == 0 || part.value != value) {
        part = {value, m_revision + 1};
        m_changing.emplace_back(group, key);
    }
}

void Feed::drop(const QString& group, const QString& key)
{
    m_parts.erase({group, key});
}

void Feed::refresh()
{
    const Battle& now = battle();
    const bool hasSameUnits = m_written && (&m_written->order() == &now.order() || m_written->order() == now.order());
    const auto isKnownAsBefore = [&](UnitIndex unit) {
        return m_viewer.knowsOf(*m_written, unit) == m_viewer.knowsOf(now, unit);
    };
    const bool isSame = hasSameUnits && m_written->rules().options == now.rules().options &&
                        (!m_viewer.confinedTo || std::ranges::all_of(now.units(), isKnownAsBefore));
    // Only a unit that has gone, or is a secret again, cannot be told as a change.
    const auto hasGone = [&](UnitIndex unit) {
        const auto found = now.find(m_written->unit(unit).id);
        return m_viewer.knowsOf(*m_written, unit) && !(found && m_viewer.knowsOf(now, *found));
    };
    if (!m_written || (!isSame && std::ranges::any_of(m_written->units(), hasGone))) {
        std::erase_if(m_parts,
                      [](const auto& part) { return part.first.first == "units" || part.first.first == "troops"; });
        m_wholeSince = m_revision + 1;
    }
    if (!isSame)
        writeSetUp();
    for (TroopIndex troop; troop.value < now.troopCount(); ++troop.value) {
        const bool troopChanged = !isSame || m_written->state(troop) != now.state(troop);
        // A unit's morale follows its troop's Officers, and whether a troop is broken follows its units.
        bool anyChanged = troopChanged;
        for (const UnitIndex unit : now.troop(troop).units) {
            if ((troopChanged || m_written->state(unit) != now.state(unit)) && m_viewer.knowsOf(now, unit)) {
                writeUnit(unit);
                anyChanged = true;
            }
        }
        if (anyChanged && m_viewer.knowsOf(now, troop))
            writeTroop(troop);
    }
    writeRest();
    m_written = now;
    if (!m_changing.empty()) {
        m_latest = std::exchange(m_changing, {});
        ++m_revision;
        m_lastSent = {};
    }
}

const QByteArray& Feed::since(qint64 after)
{
    if (m_lastSent.first == after)
        return m_lastSent.second;

    const bool isWhole = after < m_wholeSince || after > m_revision;
    std::map<QString, QJsonObject> groups;
    const auto send = [&](const auto& part) { groups[part.first.first].insert(part.first.second, part.second.value); };
    const auto hasNoGroup = [](const auto& part) { return part.first.first.isEmpty(); };
    if (!isWhole && after == m_revision - 1) {
        // A phone is nearly always one revision behind, and need not wait while a large battle's parts are gone
        // through.
        std::for_each(m_parts.begin(), std::ranges::find_if_not(m_parts, hasNoGroup), send);
        for (const Place& place : m_latest) {
            if (const auto found = m_parts.find(place); found != m_parts.end())
                send(*found);
        }
    } else {
        for (const auto& part : m_parts) {
            if (isWhole || part.second.revision > after || hasNoGroup(part))
                send(part);
        }
    }
    QJsonObject parts = std::move(groups[{}]);
    for (const auto& [name, members] : groups) {
        if (!name.isEmpty())
            parts[name] = members;
    }
    QJsonObject whole = shaped(std::move(parts));
    whole["revision"] = m_revision;
    whole["partial"] = !isWhole;
    return (m_lastSent = {after, compactJson(whole)}).second;
}

} // namespace battlesheet
