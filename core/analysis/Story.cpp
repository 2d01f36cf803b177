#include "analysis/Story.h"

#include "rules/Harm.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace battlesheet {
namespace {

class BlowCounter {
public:
    explicit BlowCounter(const Battle& battle) : m_battle(battle) {}

    void add(const Entry& entry, int moment)
    {
        m_moment = moment;
        m_means = Blow::Means::Unknown;
        m_striker.reset();
        m_lastOn.clear();
        for (const Effect& effect : entry.effects) {
            noteStriker(effect);
            noteHarm(effect);
        }
    }

    std::vector<Blow> blows() const
    {
        std::vector<Blow> all;
        for (const auto& [key, blow] : m_blows) {
            if (blow.destroyed || blow.fellBack || !blow.state.empty() || blow.toll.boxes > 0 || blow.toll.figures > 0)
                all.push_back(blow);
        }
        std::ranges::stable_sort(all, std::greater(), [](const Blow& it) {
            return std::tuple(it.destroyed, it.toll.sets, it.fellBack, !it.state.empty(), it.toll.boxes,
                              it.toll.figures, -it.moment);
        });
        return all;
    }

private:
    /// Harm belongs to the unit whose hit, shot or volley came just before it.
    void noteStriker(const Effect& effect)
    {
        using enum Blow::Means;
        if (const auto* sum = std::get_if<Summed>(&effect)) {
            m_means = sum->kind == SumKind::Fire ? Fire : Melee;
        } else if (const auto* acted = std::get_if<Acted>(&effect)) {
            m_means = acted->deed == Deed::Fired ? Fire : Melee;
        } else if (const auto* hit = std::get_if<Hit>(&effect)) {
            m_striker = hit->unit;
            m_means = hit->kind == HitKind::Evading ? Melee : m_means;
        } else if (const auto* shot = std::get_if<Bombarded>(&effect)) {
            m_striker = shot->unit;
            m_means = Guns;
        } else if (const auto* volley = std::get_if<Volleyed>(&effect)) {
            m_striker = volley->unit;
            m_means = Volley;
        } else if (const auto* credited = std::get_if<Credited>(&effect)) {
            m_striker = credited->unit;
        } else if (const auto* won = std::get_if<MeleeWon>(&effect)) {
            m_striker = won->winner;
            m_means = Melee;
            blowOn(won->loser);
        }
    }

    void noteHarm(const Effect& effect)
    {
        std::visit(Overloaded{
                       [&](const BoxCrossed& it) { blowOn(it.unit).toll += {it.boxes, it.setLost ? 1 : 0}; },
                       [&](const BoxRestored& it) { blowOn(it.unit).toll.boxes -= it.boxes; },
                       [&](const FiguresLost& it) { blowOn(it.unit).toll.figures += it.figures; },
                       [&](const TrackMarked& it) { noteMark(it); },
                       [&](const MarkerSet& it) { noteMarker(it); },
                       [&](const Counted& it) {
                           if (isHarm(m_battle.rules(), m_battle.rules().counters.at(it.counter)) && it.bearer.unit)
                               blowOn(*it.bearer.unit).toll.boxes += it.change;
                       },
                       [&](const Removed& it) {
                           if (it.on)
                               blowOn(it.unit).removed = it.reason;
                       },
                       [&](const UnitDestroyed& it) { lastBlowOn(it.unit).destroyed = m_battle.isDestroyed(it.unit); },
                       [&](const StatusSet& it) {
                           if (it.status == Status::FallingBack)
                               lastBlowOn(it.unit).fellBack = true;
                       },
                       [](const auto&) {},
                   },
                   effect);
    }

    void noteMark(const TrackMarked& mark)
    {
        const Track& track = m_battle.rules().tracks.at(mark.track);
        if (!isHarm(m_battle.rules(), track))
            return;
        const Outfit outfit = m_battle.outfitOf(mark.unit);
        Blow& blow = blowOn(mark.unit);
        blow.toll.boxes += mark.boxes;
        if (const TrackState* state = outfit.stateAt(track, mark.marked);
            state != outfit.stateAt(track, mark.marked - mark.boxes))
            blow.state = state && mark.boxes > 0 ? state->name : std::string();
    }

    /// Other markers, such as one for having moved, come and go too often to be news.
    void noteMarker(const MarkerSet& set)
    {
        const Marker& marker = m_battle.rules().markers.at(set.marker);
        const auto countsIt = [&](const Break& it) { return std::ranges::count(it.when, marker.id) > 0; };
        if (set.on && set.unit && std::ranges::any_of(m_battle.rules().breaks, countsIt))
            lastBlowOn(*set.unit).state = marker.name;
    }

    Blow& blowOn(UnitIndex victim)
    {
        const Blow::Means means = m_striker ? m_means : Blow::Means::Unknown;
        Blow& blow = m_blows.try_emplace({victim, m_striker, means}, Blow{victim, m_striker, means}).first->second;
        blow.moment = m_moment;
        m_lastOn[victim] = &blow;
        return blow;
    }

    /// In a melee both strike before either tests, so the last striker may be the victim itself.
    Blow& lastBlowOn(UnitIndex victim)
    {
        if (const auto last = m_lastOn.find(victim); last != m_lastOn.end())
            return *last->second;
        if (m_striker == victim)
            m_striker.reset();
        return blowOn(victim);
    }

    const Battle& m_battle;
    std::map<std::tuple<UnitIndex, std::optional<UnitIndex>, Blow::Means>, Blow> m_blows;
    // Within one action.
    int m_moment = 0;
    Blow::Means m_means = Blow::Means::Unknown;
    std::optional<UnitIndex> m_striker;
    std::map<UnitIndex, Blow*> m_lastOn;
};

} // namespace

std::vector<Blow> blowsBetween(const Battle& battle, const Entries& entries, int from, int to)
{
    BlowCounter counter(battle);
    for (int index = from; index < to; ++index)
        counter.add(*entries.at(index), index + 1);
    return counter.blows();
}

} // namespace battlesheet
