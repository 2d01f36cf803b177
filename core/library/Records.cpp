#include "library/Records.h"

#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

Fared howFared(const Battle& battle, SideIndex side)
{
    if (!battle.result())
        return Fared::Unfinished;
    if (!battle.result()->winner)
        return Fared::Drawn;
    return battle.result()->winner == side ? Fared::Won : Fared::Lost;
}

void addTo(Engagement& sum, const Engagement& part)
{
    sum.dealt += part.dealt;
    sum.taken += part.taken;
    sum.meleesWon += part.meleesWon;
    sum.unitsLost += part.unitsLost;
}

} // namespace

int Record::count(Fared fared) const
{
    return static_cast<int>(std::ranges::count(engagements, fared, &Engagement::fared));
}

Engagement Record::total() const
{
    Engagement sum;
    for (const Engagement& each : engagements)
        addTo(sum, each);
    return sum;
}

void Records::add(const Session& session, const QDateTime& date)
{
    if (session.history().size() == 0)
        return;
    const Statistics statistics = statisticsOf(session.history().battleAt(0), session.history().entries());
    const Battle& battle = statistics.battle;
    for (const SideIndex side : bothSides) {
        const QString army = display(battle.side(side).name);
        const Engagement blank{session.id(), session.title(), date, display(battle.side(enemyOf(side)).name),
                               howFared(battle, side)};
        std::array<std::map<QStringList, Engagement>, 3> parts;
        std::map<QStringList, int> namesakes;
        for (const UnitIndex index : battle.unitsOf(side)) {
            const Unit& unit = battle.unit(index);
            const Service& service = statistics.service(index);
            const auto credit = [&](Of kind, const QStringList& key) {
                addTo(parts.at(qToUnderlying(kind)).try_emplace(key, blank).first->second,
                      {.dealt = service.dealt,
                       .taken = service.taken,
                       .meleesWon = service.meleesWon,
                       .unitsLost = battle.isDestroyed(index) ? 1 : 0});
            };
            credit(Of::Armies, {army});
            if (!unit.player.empty())
                credit(Of::Players, {display(unit.player)});
            // An id changes with the side that an army takes, so namesakes in a troop are told apart by their order.
            QStringList key{display(unit.name), army + " · " + display(battle.troop(unit.troop).name)};
            if (const int number = ++namesakes[key]; number > 1)
                key.first() += " (" + display(number) + u')';
            credit(Of::Units, key);
        }
        for (std::size_t kind = 0; kind < parts.size(); ++kind) {
            for (const auto& [key, part] : parts.at(kind))
                m_engagements.at(kind)[key].push_back(part);
        }
    }
}

void Records::remove(SessionId session)
{
    for (auto& byName : m_engagements) {
        for (auto& [key, engagements] : byName)
            std::erase_if(engagements, [&](const Engagement& each) { return each.session == session; });
        std::erase_if(byName, [](const auto& record) { return record.second.empty(); });
    }
}

std::vector<Record> Records::of(Of kind) const
{
    std::vector<Record> records;
    for (const auto& [key, engagements] : m_engagements.at(qToUnderlying(kind)))
        records.push_back({key.first(), key.value(1), engagements});
    return records;
}

} // namespace battlesheet
