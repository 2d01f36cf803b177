#pragma once

#include "battle/OrderOfBattle.h"
#include "battle/Throw.h"
#include "rules/Factors.h"
#include "rules/Levels.h"
#include "rules/Roster.h"
#include "rules/Sheet.h"

#include <optional>
#include <variant>
#include <vector>

namespace battlesheet {

enum class Status { Steady, FallingBack, Destroyed };

// ---- Effects that change the battle

struct BoxCrossed {
    UnitIndex unit;
    Box box;
    /// Newly crossed, with the triangle beneath.
    int boxes = 0;
    bool setLost = false;

    bool operator==(const BoxCrossed&) const = default;
};

struct BoxRestored {
    UnitIndex unit;
    Box box;
    int boxes = 0;

    bool operator==(const BoxRestored&) const = default;
};

/// Negative figures and stands come back.
struct FiguresLost {
    UnitIndex unit;
    int figures = 0;
    int standsOff = 0;
    /// Afterwards.
    int malus = 0;

    bool operator==(const FiguresLost&) const = default;
};

struct StatusSet {
    UnitIndex unit;
    Status status = Status::Steady;

    bool operator==(const StatusSet&) const = default;
};

enum class OfficerCause { Assigned, AssignedOutOfTurn, Lost, Deserted, Umpire };

/// With no `from` they are new, and with no `to` they are gone.
struct OfficersMoved {
    std::optional<Post> from;
    std::optional<Post> to;
    int count = 1;
    OfficerCause cause = OfficerCause::Assigned;

    bool operator==(const OfficersMoved&) const = default;
};

enum class Deed { Fired, Fought };

struct Acted {
    UnitIndex unit;
    Deed deed = Deed::Fired;

    bool operator==(const Acted&) const = default;
};

struct TroopMoved {
    TroopIndex troop;
    bool passed = false;

    bool operator==(const TroopMoved&) const = default;
};

/// It sets the tenths that the target keeps. The figures themselves go in a `FiguresLost`.
struct Volleyed {
    UnitIndex unit;
    UnitIndex target;
    int firers = 0;
    Decimal percent;
    /// This volley's losses.
    int tenths = 0;
    int tenthsCarried = 0;
    int tenthsKept = 0;
    int casualties = 0;
    /// The figures that the target had lost already.
    int lostBefore = 0;

    bool operator==(const Volleyed&) const = default;
};

struct UnitJoined {
    Unit unit;
    Roster roster;

    bool operator==(const UnitJoined&) const = default;
};

/// Holds only what changes. No muskets means that all the living fire.
struct UnitEdited {
    UnitIndex unit;
    std::optional<std::string> name;
    std::optional<TroopIndex> troop;
    std::optional<int> muskets;
    std::optional<int> tenths;

    bool operator==(const UnitEdited&) const = default;
};

/// Holds the half-bound that begins.
struct HalfBoundEnded {
    int bound = 1;
    SideIndex activeSide;

    bool operator==(const HalfBoundEnded&) const = default;
};

/// A draw has no winner.
struct Decided {
    std::optional<SideIndex> winner;

    bool operator==(const Decided&) const = default;
};

/// Closes every action in which dice were thrown.
struct DiceThrown {
    bool operator==(const DiceThrown&) const = default;
};

// ---- The working: these change nothing, and keep each sum for the log, the charts and the odds

enum class TestKind { Move, Fire, Close, Morale, Rally, Support };

struct Tested {
    TestKind kind = TestKind::Morale;
    TroopIndex troop;
    /// Nothing when a whole troop tests to move.
    std::optional<UnitIndex> unit;
    int level = 0;
    Throw roll;

    bool passed() const { return passes(roll.total, level); }
    bool operator==(const Tested&) const = default;
};

enum class SumKind { Fire, Melee, Score };

/// A factor or a melee score, before its dice.
struct Summed {
    SumKind kind = SumKind::Fire;
    UnitIndex unit;
    UnitIndex target;
    Sum terms;
    int bites = 0;

    bool operator==(const Summed&) const = default;
};

/// Percentage dice added to what is left of a sum after any bites.
struct Rolled {
    SumKind kind = SumKind::Fire;
    UnitIndex unit;
    int base = 0;
    Throw roll;

    int total() const { return base + roll.total; }
    bool operator==(const Rolled&) const = default;
};

enum class HitKind { Total, Bite, Evading };
enum class HitFate { Lands, Harmless, Dropped };

/// One that lands is followed by its `BoxCrossed`.
struct Hit {
    /// Nothing for a hit entered by hand.
    std::optional<UnitIndex> unit;
    UnitIndex target;
    int total = 0;
    HitKind kind = HitKind::Total;
    HitFate fate = HitFate::Lands;
    /// Dropped bites are told once, since a huge unit deals a thousand.
    int count = 1;

    bool operator==(const Hit&) const = default;
};

struct Evaded {
    UnitIndex unit;
    Throw roll;
    int hits = 1;

    bool operator==(const Evaded&) const = default;
};

struct MeleeWon {
    UnitIndex winner;
    UnitIndex loser;

    bool operator==(const MeleeWon&) const = default;
};

struct Bombarded {
    UnitIndex unit;
    UnitIndex target;
    int dice = 0;
    Throw roll;
    Decimal range;
    int maximum = 0;
    int casualties = 0;

    bool operator==(const Bombarded&) const = default;
};

struct UnitDestroyed {
    UnitIndex unit;

    bool operator==(const UnitDestroyed&) const = default;
};

/// What an action did. Effects are stored, and reopening a battle applies them again without the rules.
using Effect = std::variant<BoxCrossed, BoxRestored, FiguresLost, StatusSet, OfficersMoved, Acted, TroopMoved, Volleyed,
                            UnitJoined, UnitEdited, HalfBoundEnded, Decided, DiceThrown, Tested, Summed, Rolled, Hit,
                            Evaded, MeleeWon, Bombarded, UnitDestroyed>;
using Effects = std::vector<Effect>;

/// The effects of one kind, in order.
template <class Kind>
std::vector<Kind> effectsOf(const Effects& effects)
{
    std::vector<Kind> found;
    for (const Effect& effect : effects) {
        if (const auto* each = std::get_if<Kind>(&effect))
            found.push_back(*each);
    }
    return found;
}

/// Who an effect names directly.
struct Mentions {
    std::vector<UnitIndex> units;
    std::vector<TroopIndex> troops;
    std::vector<SideIndex> sides;
};

Mentions mentionsOf(const Effect& effect);

} // namespace battlesheet
