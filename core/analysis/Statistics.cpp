#include "analysis/Statistics.h"

#include "analysis/Measures.h"
#include "battle/Conditions.h"
#include "rules/Harm.h"

#include <map>
#include <tuple>

namespace battlesheet {
namespace {

Toll damageOf(const Battle& battle, UnitIndex unit)
{
    return {battle.state(unit).sheet.crossedBoxes() + harmMarkedOn(battle, unit), battle.setsLostInBattle(unit),
            lossUnitOf(battle.rules()) == LossUnit::Figures && battle.state(unit).isRemoved &&
                    battle.state(unit).roster.isCounted
                ? battle.state(unit).roster.fullFigures
                : battle.state(unit).roster.lost,
            lossUnitOf(battle.rules()) == LossUnit::Units && battle.isDestroyed(unit) ? 1 : 0};
}

std::optional<UnitIndex> unitHarmedBy(const Effect& effect)
{
    using Harmed = std::optional<UnitIndex>;
    return std::visit(
        Overloaded{
            [](const OneOf<BoxCrossed, BoxRestored, TrackMarked, FiguresLost, Removed, UnitEdited> auto& it) -> Harmed {
                return it.unit;
            },
            [](const Counted& it) { return it.bearer.unit; },
            [](const auto&) { return Harmed(); },
        },
        effect);
}

/// The heaviest toll of one action that a unit has dealt or borne so far.
struct Peak {
    Toll toll;

    bool isRaisedBy(const Toll& other)
    {
        if (std::tie(other.sets, other.boxes, other.figures, other.units) <=
            std::tie(toll.sets, toll.boxes, toll.figures, toll.units))
            return false;
        toll = other;
        return true;
    }
};

class Reckoner {
public:
    explicit Reckoner(const Battle& start) : m_totals{start}
    {
        m_totals.services.resize(start.unitCount());
        takeStanding(0);
    }

    void add(const Entry& entry)
    {
        m_totals.incidents.push_back({battle().bound(), battle().activeSide()});
        m_striker.reset();
        m_dealt.clear();
        m_taken.clear();
        for (const Effect& effect : entry.effects) {
            apply(effect);
            count(effect);
            countDice(effect);
        }
        for (const auto& [unit, toll] : m_dealt) {
            if (m_best[unit].isRaisedBy(toll))
                service(unit).bestMoment = moment();
        }
        for (const auto& [unit, toll] : m_taken) {
            if (m_worst[unit].isRaisedBy(toll))
                service(unit).worstMoment = moment();
        }
        m_playedSinceStanding |=
            !entry.effects.empty() && !std::holds_alternative<HalfBoundEnded>(entry.effects.back());
    }

    Statistics finish() &&
    {
        if (m_playedSinceStanding)
            takeStanding(battle().halfBoundsEnded() + (battle().actsTogether() ? 2 : 1));
        if (!m_totals.decidedAt)
            m_totals.lostByTroop = std::move(m_lostByTroop);
        return std::move(m_totals);
    }

private:
    const Battle& battle() const { return m_totals.battle; }
    Service& service(UnitIndex unit) { return m_totals.services.at(unit.value); }
    int moment() const { return static_cast<int>(m_totals.incidents.size()); }

    void takeStanding(int halfBounds)
    {
        m_totals.standings.push_back(
            {moment(), halfBounds, {battle().tally(bothSides[0]), battle().tally(bothSides[1])}, m_luck});
        m_playedSinceStanding = false;
    }

    /// A toll is the change in the unit's state, so tolls always add up to the final sheets.
    void apply(const Effect& effect)
    {
        const auto unit = unitHarmedBy(effect);
        const Toll before = unit ? damageOf(battle(), *unit) : Toll{};
        m_totals.battle.apply(effect);
        m_totals.services.resize(battle().unitCount());
        if (!unit)
            return;

        const Toll after = damageOf(battle(), *unit);
        const Toll toll{after.boxes - before.boxes, after.sets - before.sets, after.figures - before.figures,
                        after.units - before.units};
        const int side = battle().sideOf(*unit).value;
        service(*unit).taken += toll;
        m_taken[*unit] += toll;
        m_totals.incidents.back().lost.at(side) += toll;
        m_lostByTroop[m_totals.incidents.back().bound][battle().unit(*unit).troop] += toll;
        if (m_striker) {
            service(*m_striker).dealt += toll;
            m_dealt[*m_striker] += toll;
        } else {
            m_totals.lostByHand.at(side) += toll;
        }
    }

    void count(const Effect& effect)
    {
        std::visit(
            Overloaded{
                [&](const OneOf<Hit, Bombarded, Volleyed, Credited> auto& it) { m_striker = it.unit; },
                [&](const Acted& it) { ++(it.deed == Deed::Fired ? service(it.unit).shots : service(it.unit).melees); },
                [&](const MeleeWon& it) { ++service(it.winner).meleesWon; },
                [&](const UnitDestroyed&) {
                    if (m_striker)
                        ++service(*m_striker).enemiesDestroyed;
                },
                [&](const Tested& it) {
                    if (it.kind == TestKind::Morale && it.unit)
                        ++(it.passed() ? service(*it.unit).moraleHeld : service(*it.unit).moraleFailed);
                },
                [&](const Decided&) {
                    m_totals.decidedAt = moment();
                    m_totals.lostByTroop = m_lostByTroop;
                },
                [&](const HalfBoundEnded&) { takeStanding(battle().halfBoundsEnded()); },
                [](const auto&) {},
            },
            effect);
    }

    void countDice(const Effect& effect)
    {
        const auto fortune = fortuneOf(battle(), effect);
        if (!fortune)
            return;
        Luck& luck = m_luck.at(fortune->side.value);
        ++luck.throws;
        luck.points += fortune->points;
        if (const auto* test = std::get_if<Tested>(&effect)) {
            ++luck.tests;
            luck.testsPassed += test->passed() ? 1 : 0;
            luck.testsExpected += std::clamp(static_cast<double>(test->level) / Dice::percentageMaximum, 0.0, 1.0);
        }
    }

    Statistics m_totals;
    std::map<int, std::map<TroopIndex, Toll>> m_lostByTroop;
    std::array<Luck, 2> m_luck{};
    bool m_playedSinceStanding = false;
    std::map<UnitIndex, Peak> m_best;
    std::map<UnitIndex, Peak> m_worst;
    // Within one action. Harm belongs to the unit whose hit, shot or volley came just before it.
    std::optional<UnitIndex> m_striker;
    std::map<UnitIndex, Toll> m_dealt;
    std::map<UnitIndex, Toll> m_taken;
};

} // namespace

Toll& Toll::operator+=(const Toll& other)
{
    boxes += other.boxes;
    sets += other.sets;
    figures += other.figures;
    units += other.units;
    return *this;
}

Statistics statisticsOf(const Battle& start, const Entries& entries)
{
    Reckoner reckoner(start);
    for (const auto& entry : entries)
        reckoner.add(*entry);
    return std::move(reckoner).finish();
}

int lossesOf(const RuleSet& rules, const Toll& toll)
{
    if (lossUnitOf(rules) == LossUnit::Units)
        return toll.units;
    return rules.plays.sheet ? toll.sets : toll.figures;
}

int harmOf(const RuleSet& rules, const Toll& toll)
{
    return lossUnitOf(rules) != LossUnit::Figures && (rules.plays.sheet || hasHarmRecord(rules)) ? toll.boxes
                                                                                                 : toll.figures;
}

} // namespace battlesheet
