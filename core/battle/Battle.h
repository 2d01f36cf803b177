#pragma once

#include "battle/Effect.h"
#include "battle/OrderOfBattle.h"
#include "rules/Outfit.h"
#include "rules/Program.h"
#include "rules/Roster.h"
#include "rules/RuleSet.h"
#include "rules/Sheet.h"
#include "rules/SizeLimits.h"

#include <array>
#include <bitset>
#include <cstdint>
#include <map>
#include <memory>
#include <ranges>

namespace battlesheet {

/// One unit's boxes on one track. It is small, since every action copies the battle.
struct TrackMarks {
    std::uint8_t boxes = 0;
    std::uint8_t marked = 0;

    bool isFull() const { return boxes > 0 && marked == boxes; }
    bool operator==(const TrackMarks&) const = default;
};

/// By place in the rule set's markers.
using MarkerFlags = std::bitset<limits::markers>;

/// By place in the rule set's counters. Those that another kind of bearer has stay 0.
using Counts = std::array<int, limits::counters>;

struct UnitState {
    Sheet sheet;
    Roster roster;
    /// Left over from earlier volleys on this unit.
    int tenths = 0;
    bool fallingBack = false;
    /// In this half-bound.
    bool fired = false;
    bool fought = false;
    bool triedToRally = false;
    /// By place in the rule set's tracks.
    std::array<TrackMarks, limits::tracks> tracks{};
    MarkerFlags markers;
    /// The bound that it waits for, or 0 once it is on the table.
    std::int16_t dueIn = 0;
    /// The Sets that it had lost before this battle.
    std::uint8_t setsLostBefore = 0;
    bool isRemoved = false;
    Counts counts{};

    bool operator==(const UnitState&) const = default;
};

struct TroopState {
    int officers = 0;
    /// Whether it passed its test to move in this half-bound, if it took one.
    std::optional<bool> moved;
    MarkerFlags markers;
    Counts counts{};

    bool operator==(const TroopState&) const = default;
};

/// How near a troop or a side is to one break.
struct BreakCount {
    int out = 0;
    /// None where there is nothing to count.
    int needed = 0;
    BreakMeasure by = BreakMeasure::Units;

    bool isBroken() const { return needed > 0 && out >= needed; }
    bool operator==(const BreakCount&) const = default;
};

/// What a side has on the table, and has lost in this battle.
struct Tally {
    /// With the reserve.
    int officers = 0;
    /// T. Like the Loss Number and the breaks, it has the units still to come where the rule set counts them.
    int total = 0;
    int lossNumber = 0;
    int sets = 0;
    int setsLost = 0;
    int units = 0;
    int unitsLeft = 0;
    int fullFigures = 0;
    int figures = 0;
    int stands = 0;
    int malus = 0;
    /// Those that have fallen, and all those of a removed unit.
    int figuresLost = 0;
    /// Of its sheets and of the tracks that count as harm, marked or not.
    int boxes = 0;
    int cost = 0;
    /// That of its destroyed units.
    int costLost = 0;
    /// By the nearest of the breaks that go by the rule set's `lossMeasureOf`, or with no break by all its units.
    BreakCount losses;
    /// By the nearest break of any kind.
    BreakCount nearestBreak;
    /// Still waiting.
    int unitsToCome = 0;
    int costToCome = 0;
    /// What they add to the side's breaking point.
    int setsToCome = 0;
    int figuresToCome = 0;

    bool operator==(const Tally&) const = default;
};

/// One moment of a battle, under its rules. It is a value, and cheap to copy. Only `apply` changes it.
class Battle {
public:
    /// The troops, still without units or Officers. `muster` makes a whole battle.
    Battle(std::shared_ptr<const RuleSet> rules, std::vector<Program> programs, OrderOfBattle order);

    void apply(const Effect& effect);
    /// Whether a stored effect names only units, troops and boxes that this battle has.
    bool canApply(const Effect& effect) const;

    const RuleSet& rules() const { return *m_rules; }
    /// By place in the rule set's procedures.
    const Program& program(int procedure) const { return m_programs->at(procedure); }
    /// For what may outlive this battle.
    std::shared_ptr<const RuleSet> sharedRules() const { return m_rules; }
    const OrderOfBattle& order() const { return *m_order; }
    const Staging& staging() const { return m_order->staging; }
    int unitCount() const { return static_cast<int>(m_units.size()); }
    int troopCount() const { return static_cast<int>(m_troops.size()); }
    auto units() const
    {
        return std::views::iota(0, unitCount()) | std::views::transform([](int value) { return UnitIndex{value}; });
    }

    const Side& side(SideIndex index) const { return m_order->sides.at(index.value); }
    const Troop& troop(TroopIndex index) const { return m_order->troops.at(index.value); }
    const Unit& unit(UnitIndex index) const { return m_order->units.at(index.value); }
    const TroopState& state(TroopIndex index) const { return m_troops.at(index.value); }
    const UnitState& state(UnitIndex index) const { return m_units.at(index.value); }
    const UnitType& typeOf(UnitIndex index) const { return m_rules->types.at(unit(index).type); }
    Outfit outfitOf(UnitIndex index) const { return {rules(), typeOf(index).profile, unit(index).profile}; }
    SideIndex sideOf(UnitIndex index) const { return troop(unit(index).troop).side; }
    Post postOf(TroopIndex index) const { return {troop(index).side, index}; }
    const TroopId& idOf(Post post) const { return post.troop ? troop(*post.troop).id : reserveId; }
    Bearer bearerOf(UnitIndex index) const { return {sideOf(index), unit(index).troop, index}; }
    Bearer bearerOf(TroopIndex index) const { return {troop(index).side, index}; }
    /// By troop, in the order shown and printed.
    std::vector<UnitIndex> unitsOf(SideIndex index) const;

    std::optional<SideIndex> find(const SideId& id) const;
    std::optional<TroopIndex> find(const TroopId& id) const;
    std::optional<UnitIndex> find(const UnitId& id) const;

    int bound() const { return m_halfBounds / 2 + 1; }
    int halfBoundsEnded() const { return m_halfBounds; }
    /// Where both sides act together, a bound is played in one go and this is always the first.
    SideIndex activeSide() const { return {m_halfBounds % 2}; }
    bool actsTogether() const { return m_rules->turns == Turns::Together; }
    bool isTurnOf(SideIndex side) const { return actsTogether() || side == activeSide(); }
    /// Whether the bound ends with the half-bound that is being played.
    bool isLastHalf() const { return isTurnOf(bothSides[1]); }
    const std::optional<Decided>& result() const { return m_result; }
    /// The battle at the moment of its result, whatever has been played since. With no result, it is this one.
    const Battle& whenDecided() const { return m_whenDecided ? *m_whenDecided : *this; }
    /// How many actions have thrown dice. It keys the app's dice, so that undo is no re-roll.
    int actionsWithDice() const { return m_actionsWithDice; }

    /// Who holds an objective, by its place in the scenario's.
    std::optional<SideIndex> holderOf(int objective) const { return m_holders.at(objective); }
    /// Those of its objectives, of its counters that score, and of the enemy's losses where they are scored.
    int points(SideIndex index) const;
    bool keepsPoints() const;
    /// Whether any unit has a points value.
    bool hasCosts() const;
    /// The bearer's own, or that of its troop or side, as the counter requires.
    int count(Bearer bearer, int counter) const;
    int startOf(Bearer bearer, int counter) const;

    /// Whether it is too late for this side's units to wait for this bound.
    bool hasBegun(int bound, SideIndex side) const
    {
        return bound <= 1 || 2 * (bound - 1) + (actsTogether() ? 0 : side.value) <= m_halfBounds;
    }
    bool isWaiting(UnitIndex index) const { return state(index).dueIn > 0; }
    /// The bound in which its first unit is due, while all of them are waiting.
    std::optional<int> dueIn(TroopIndex index) const;
    bool isWaiting(TroopIndex index) const { return dueIn(index).has_value(); }
    bool isDestroyed(UnitIndex index) const;
    /// The reason, which may be empty, for a unit that has been removed.
    std::optional<std::string> removalOf(UnitIndex index) const;
    /// Neither waiting nor destroyed.
    bool isOnTable(UnitIndex index) const { return !isWaiting(index) && !isDestroyed(index); }
    Status status(UnitIndex index) const;
    /// None for a destroyed unit, whatever its sheet shows.
    int setsLeft(UnitIndex index) const;
    int setsLost(UnitIndex index) const { return state(index).sheet.sets() - setsLeft(index); }
    /// Without those that it came with.
    int setsLostInBattle(UnitIndex index) const { return std::max(0, setsLost(index) - state(index).setsLostBefore); }
    int morale(UnitIndex index) const;
    int control(TroopIndex index) const;
    int officersAt(Post post) const;
    int officersWith(UnitIndex index) const { return state(unit(index).troop).officers; }
    /// How many fire in a volley, unless the player says fewer.
    int firers(UnitIndex index) const;
    /// The places of the figures that a volley felled, in order, before the ranks closed.
    std::vector<Place> fallenIn(const Volleyed& volley) const;
    Tally tally(SideIndex index) const;

    /// What the enemy of `hidden` can see of it. It is for asking what he may try, and never for play.
    Battle withBlankSheets(SideIndex hidden) const;

    bool operator==(const Battle& other) const;

private:
    /// What must hold after every effect, as far as it could have been upset. Debug builds assert it.
    bool isSound(const Mentions& named) const;
    OrderOfBattle& editOrder();
    int& officersOf(Post post);
    void join(const UnitJoined& joined);
    void edit(const UnitEdited& edited);
    void refit(UnitIndex index);
    void remove(const Removed& removed);
    Counts& countsOf(Bearer bearer);
    void setOptions(const Options& options);
    void endHalfBound();

    std::shared_ptr<const RuleSet> m_rules;
    std::shared_ptr<const std::vector<Program>> m_programs;
    std::shared_ptr<OrderOfBattle> m_order;
    std::vector<UnitState> m_units;
    std::vector<TroopState> m_troops;
    std::vector<std::optional<SideIndex>> m_holders;
    std::array<int, 2> m_reserves{};
    std::array<Counts, 2> m_sideCounts{};
    /// The reasons. They are shared between copies, since a long battle has hundreds.
    using Removals = std::map<UnitIndex, std::string>;
    std::shared_ptr<const Removals> m_removals = std::make_shared<Removals>();
    int m_halfBounds = 0;
    int m_actionsWithDice = 0;
    std::optional<Decided> m_result;
    std::shared_ptr<const Battle> m_whenDecided;
};

} // namespace battlesheet
