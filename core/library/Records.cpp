#include "library/Records.h"

#include "analysis/Measures.h"
#include "battle/Verbs.h"
#include "library/Identity.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>
#include <set>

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

Toll since(const Toll& now, const Toll& before)
{
    return {now.boxes - before.boxes, now.sets - before.sets, now.figures - before.figures, now.units - before.units};
}

/// What a unit did and bore after the shared play.
Engagement deedsOf(UnitIndex unit, const Statistics& whole, const Statistics& shared)
{
    const bool wasThere = unit.value < shared.battle.unitCount();
    const Service before = wasThere ? shared.service(unit) : Service();
    const Service& now = whole.service(unit);
    return {.dealt = since(now.dealt, before.dealt),
            .taken = since(now.taken, before.taken),
            .meleesWon = now.meleesWon - before.meleesWon,
            .unitsLost = whole.battle.isDestroyed(unit) && !(wasThere && shared.battle.isDestroyed(unit)) ? 1 : 0};
}

/// `start` holds the unit as it joined.
QString strengthThrough(const Battle& start, const Battle& end, UnitIndex unit)
{
    const auto change = [](const QString& measure, int from, int to) {
        return measure + u' ' + (from == to ? local.display(from) : local.display(from) + " → " + local.display(to));
    };
    const auto open = [unit](const Battle& battle) {
        const Sheet& sheet = battle.state(unit).sheet;
        return sheet.sets() > 0 ? static_cast<int>(sheet.boxes().size()) - sheet.crossedBoxes()
                                : strengthLeft(battle, unit);
    };
    const Roster& roster = end.state(unit).roster;
    QStringList parts;
    if (end.rules().plays.sheet || (lossUnitOf(end.rules()) == LossUnit::Units && mainTrackOf(end, unit)))
        parts << change(local.tr("Boxes"), open(start), open(end));
    if (roster.isCounted && (roster.fullFigures > 1 || parts.isEmpty()))
        parts << change(local.tr("Figures"), roster.fullFigures, roster.figures());
    if (end.isDestroyed(unit))
        parts << statusName({}, Status::Destroyed);
    return parts.join(", ");
}

QString resultAndReason(const Battle& battle)
{
    const auto& result = battle.result();
    return result ? resultText({}, battle, *result) + ", " + endingText({}, result->ending, display(result->reason))
                  : local.tr("No result yet");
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

void Records::add(const Session& session, const QDateTime& date, const Kinship& kinship)
{
    const Entries& entries = session.history().entries();
    if (std::ssize(entries) <= kinship.sharedActions)
        return;
    m_sessions[session.id()] = {date, kinship};
    Battle start = session.history().battleAt(0);
    const Statistics whole = statisticsOf(start, entries);
    const Statistics shared = statisticsOf(start, {entries.begin(), entries.begin() + kinship.sharedActions});
    for (const auto& entry : entries) {
        for (const UnitJoined& late : effectsOf<UnitJoined>(entry->effects))
            start.apply(late);
    }

    const Battle& battle = whole.battle;
    const std::vector<std::string> identities = identitiesIn(session.scenario(), battle);
    for (const SideIndex side : bothSides) {
        const QString army = display(battle.side(side).name);
        const std::string armyIdentity = identified(session.scenario().sides.at(side.value)).identity;
        const Engagement blank{.session = session.id(),
                               .title = session.title(),
                               .date = date,
                               .enemy = display(battle.side(enemyOf(side)).name),
                               .fared = shared.battle.result() ? Fared::Unfinished : howFared(battle, side),
                               .result = resultAndReason(battle)};
        std::array<std::map<std::string, Engagement>, 3> parts;
        std::map<QStringList, int> namesakes;
        for (const UnitIndex index : battle.unitsOf(side)) {
            const Unit& unit = battle.unit(index);
            const auto credit = [&](Of kind, const std::string& key, const QString& name) -> Engagement& {
                Engagement& part = parts.at(qToUnderlying(kind)).try_emplace(key, blank).first->second;
                addTo(part, deedsOf(index, whole, shared));
                part.name = name;
                return part;
            };
            credit(Of::Armies, armyIdentity, army);
            if (!unit.player.empty())
                credit(Of::Players, unit.player, display(unit.player));
            Engagement& service = credit(Of::Units, identities.at(index.value), display(unit.name));
            service.belonging = army + " · " + labelWithinSide(battle, unit.troop);
            service.strength = strengthThrough(start, battle, index);
            if (const int number = ++namesakes[{service.name, service.belonging}]; number > 1)
                service.name += " (" + local.display(number) + u')';
        }
        for (std::size_t kind = 0; kind < parts.size(); ++kind) {
            for (const auto& [key, part] : parts.at(kind))
                m_engagements.at(kind)[key].push_back(part);
        }
    }
}

void Records::remove(SessionId session)
{
    m_sessions.erase(session);
    for (auto& byKey : m_engagements) {
        for (auto& [key, engagements] : byKey)
            std::erase_if(engagements, [&](const Engagement& each) { return each.session == session; });
        std::erase_if(byKey, [](const auto& record) { return record.second.empty(); });
    }
}

std::vector<Record> Records::of(Of kind) const
{
    std::vector<Record> records;
    for (auto [key, engagements] : m_engagements.at(qToUnderlying(kind))) {
        std::ranges::stable_sort(engagements, {}, [](const Engagement& it) { return std::tie(it.date, it.session); });
        records.push_back({engagements.back().name, engagements.back().belonging, engagements});
    }
    std::ranges::stable_sort(records, {}, [](const Record& it) { return std::tie(it.name, it.belonging); });
    return records;
}

std::vector<std::vector<SessionId>> Records::campaigns() const
{
    std::set<std::pair<QDateTime, SessionId>> inOrder;
    for (const auto& [id, session] : m_sessions)
        inOrder.emplace(session.first, id);

    std::vector<std::vector<SessionId>> campaigns;
    std::map<QString, std::size_t> campaignPlaces;
    std::map<QString, std::size_t> battlePlaces;
    for (const auto& [date, id] : inOrder) {
        const Kinship& kinship = m_sessions.at(id).second;
        if (kinship.campaign.isEmpty())
            continue;
        const std::size_t place = campaignPlaces.try_emplace(kinship.campaign, campaigns.size()).first->second;
        campaigns.resize(std::max(campaigns.size(), place + 1));
        std::vector<SessionId>& battles = campaigns[place];
        const std::size_t number =
            battlePlaces.try_emplace(kinship.campaign + kinship.origin, battles.size()).first->second;
        battles.resize(std::max(battles.size(), number + 1));
        battles[number] = id;
    }
    std::erase_if(campaigns, [](const std::vector<SessionId>& battles) { return battles.size() < 2; });
    return campaigns;
}

} // namespace battlesheet
