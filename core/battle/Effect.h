#pragma once

#include "battle/OrderOfBattle.h"
#include "battle/Throw.h"
#include "rules/Factors.h"
#include "rules/Levels.h"
#include "rules/Roster.h"
#include "rules/Sheet.h"

#include <concepts>
#include <optional>
#include <variant>
#include <vector>

namespace battlesheet {

enum class Status { Steady, FallingBack, Destroyed, Waiting };

// ---- Effects that change the battle

struct BoxCrossed {
    static constexpr auto storedAs = "box-crossed";
    UnitIndex unit;
    Box box;
    /// Newly crossed, with the triangle beneath.
    int boxes = 0;
    bool setLost = false;

    bool operator==(const BoxCrossed&) const = default;
};

struct BoxRestored {
    static constexpr auto storedAs = "box-restored";
    UnitIndex unit;
    Box box;
    int boxes = 0;

    bool operator==(const BoxRestored&) const = default;
};

/// Negative figures and stands come back.
struct FiguresLost {
    static constexpr auto storedAs = "figures-lost";
    UnitIndex unit;
    int figures = 0;
    int standsOff = 0;
    /// Afterwards.
    int malus = 0;

    bool operator==(const FiguresLost&) const = default;
};

struct StatusSet {
    static constexpr auto storedAs = "status-set";
    UnitIndex unit;
    Status status = Status::Steady;

    bool operator==(const StatusSet&) const = default;
};

enum class OfficerCause { Assigned, AssignedOutOfTurn, Lost, Deserted, Umpire };

/// With no `from` they are new, and with no `to` they are gone.
struct OfficersMoved {
    static constexpr auto storedAs = "officers-moved";
    std::optional<Post> from;
    std::optional<Post> to;
    int count = 1;
    OfficerCause cause = OfficerCause::Assigned;

    bool operator==(const OfficersMoved&) const = default;
};

enum class Deed { Fired, Fought };

struct Acted {
    static constexpr auto storedAs = "acted";
    UnitIndex unit;
    Deed deed = Deed::Fired;

    bool operator==(const Acted&) const = default;
};

struct RallyTried {
    static constexpr auto storedAs = "rally-tried";
    UnitIndex unit;
    /// It had tried already in this half-bound. The rules allow that, and the log points it out.
    bool again = false;

    bool operator==(const RallyTried&) const = default;
};

struct TroopMoved {
    static constexpr auto storedAs = "troop-moved";
    TroopIndex troop;
    bool passed = false;

    bool operator==(const TroopMoved&) const = default;
};

/// It sets the tenths that the target keeps. The figures themselves go in a `FiguresLost`.
struct Volleyed {
    static constexpr auto storedAs = "volleyed";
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
    static constexpr auto storedAs = "unit-joined";
    Unit unit;
    Roster roster;

    bool operator==(const UnitJoined&) const = default;
};

/// Holds only what changes. No muskets means that all the living fire.
struct UnitEdited {
    static constexpr auto storedAs = "unit-edited";
    UnitIndex unit;
    std::optional<std::string> name;
    std::optional<TroopIndex> troop;
    std::optional<int> muskets;
    std::optional<int> tenths;
    std::optional<std::string> note;
    std::optional<std::string> player;
    /// All of its own, afterwards.
    std::optional<Profile> profile;

    bool operator==(const UnitEdited&) const = default;
};

/// Holds the half-bound that begins.
struct HalfBoundEnded {
    static constexpr auto storedAs = "half-bound-ended";
    int bound = 1;
    SideIndex activeSide;

    bool operator==(const HalfBoundEnded&) const = default;
};

/// How a battle came to its result. The last bound and closing time are judged on points.
enum class ResultCause { Beaten, LastBound, ClosingTime, Concession, UmpiresWord };

/// A draw has no winner.
struct Decided {
    static constexpr auto storedAs = "decided";
    std::optional<SideIndex> winner;
    ResultCause ending = ResultCause::Beaten;
    /// Each side's, where it was judged on points.
    std::array<int, 2> points{};
    /// In the umpire's own words. It may be empty.
    std::string reason;

    bool operator==(const Decided&) const = default;
};

struct OptionsSet {
    static constexpr auto storedAs = "options-set";
    Options options;

    bool operator==(const OptionsSet&) const = default;
};

/// Negative boxes are cleared.
struct TrackMarked {
    static constexpr auto storedAs = "track-marked";
    UnitIndex unit;
    /// Its place in the rule set's tracks.
    int track = 0;
    int boxes = 0;
    /// Afterwards.
    int marked = 0;

    bool operator==(const TrackMarked&) const = default;
};

/// Names either a unit or a troop.
struct MarkerSet {
    static constexpr auto storedAs = "marker-set";
    std::optional<UnitIndex> unit;
    std::optional<TroopIndex> troop;
    /// Its place in the rule set's markers.
    int marker = 0;
    bool on = true;

    bool operator==(const MarkerSet&) const = default;
};

struct Counted {
    static constexpr auto storedAs = "counted";

    Bearer bearer;
    /// Its place in the rule set's counters.
    int counter = 0;
    int change = 0;
    /// Afterwards.
    int value = 0;

    bool operator==(const Counted&) const = default;
};

/// The unit is taken off the table, or brought back.
struct Removed {
    static constexpr auto storedAs = "removed";

    UnitIndex unit;
    std::string reason;
    bool on = true;

    bool operator==(const Removed&) const = default;
};

/// A waiting unit is now due in this bound, or with no bound comes on.
struct ArrivalSet {
    static constexpr auto storedAs = "arrival-set";
    UnitIndex unit;
    std::optional<int> bound;

    bool operator==(const ArrivalSet&) const = default;
};

/// With no side, nobody holds it.
struct ObjectiveHeld {
    static constexpr auto storedAs = "objective-held";
    /// Its place in the scenario's objectives.
    int objective = 0;
    std::optional<SideIndex> side;

    bool operator==(const ObjectiveHeld&) const = default;
};

/// Closes every action in which dice were thrown.
struct DiceThrown {
    static constexpr auto storedAs = "dice-thrown";
    bool operator==(const DiceThrown&) const = default;
};

// ---- The sums: these change nothing, and keep each sum for the log, the charts and the odds

enum class TestKind { Move, Fire, Close, Morale, Rally, Support };

struct Tested {
    static constexpr auto storedAs = "tested";
    TestKind kind = TestKind::Morale;
    TroopIndex troop;
    /// Nothing when a whole troop tests to move.
    std::optional<UnitIndex> unit;
    int level = 0;
    Throw roll;
    /// What the unit's states, markers and traits have added to the level.
    Sum modifiers;

    bool passed() const { return roll.verdict ? *roll.verdict == Verdict::Passed : passes(roll.total, level); }
    bool operator==(const Tested&) const = default;
};

enum class SumKind { Fire, Melee, Score };

/// A factor or a melee score, before its dice.
struct Summed {
    static constexpr auto storedAs = "summed";
    SumKind kind = SumKind::Fire;
    UnitIndex unit;
    UnitIndex target;
    Sum terms;
    int bites = 0;

    bool operator==(const Summed&) const = default;
};

/// Percentage dice added to what is left of a sum after any bites.
struct Rolled {
    static constexpr auto storedAs = "rolled";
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
    static constexpr auto storedAs = "hit";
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
    static constexpr auto storedAs = "evaded";
    UnitIndex unit;
    Throw roll;
    int hits = 1;

    bool operator==(const Evaded&) const = default;
};

struct MeleeWon {
    static constexpr auto storedAs = "melee-won";
    UnitIndex winner;
    UnitIndex loser;

    bool operator==(const MeleeWon&) const = default;
};

struct Bombarded {
    static constexpr auto storedAs = "bombarded";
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
    static constexpr auto storedAs = "unit-destroyed";
    UnitIndex unit;

    bool operator==(const UnitDestroyed&) const = default;
};

/// It had fired already in this half-bound. The rules allow that, and the log points it out.
struct FiredAgain {
    static constexpr auto storedAs = "fired-again";
    UnitIndex unit;

    bool operator==(const FiredAgain&) const = default;
};

/// The action has broken a troop, or with no troop the side.
struct Broke {
    static constexpr auto storedAs = "broke";
    SideIndex side;
    std::optional<TroopIndex> troop;

    bool operator==(const Broke&) const = default;
};

/// How the number of dice in the next throw came about, and what it needs or adds. Either sum may be empty.
struct HandfulSummed {
    static constexpr auto storedAs = "handful-summed";

    UnitIndex unit;
    Sum dice;
    Sum number;
    /// A term comes from the sheet of the thrower's enemy.
    bool tellsOfEnemy = false;

    bool operator==(const HandfulSummed&) const = default;
};

struct HandfulThrown {
    static constexpr auto storedAs = "handful-thrown";

    UnitIndex unit;
    Handful handful;
    /// Its total is the successes, or the dice before `plus`.
    Throw roll;
    /// How far it fell in the thrower's favour, in hundredths of a standard deviation. Nothing if it was certain.
    std::optional<int> luck;

    bool operator==(const HandfulThrown&) const = default;
};

/// A procedure tells the players something, in the club's own words.
struct Said {
    static constexpr auto storedAs = "said";

    /// Whom it is about, where that is plain.
    std::optional<UnitIndex> unit;
    std::string text;

    bool operator==(const Said&) const = default;
};

/// What a procedure's own steps came to, by their ids.
struct Concluded {
    static constexpr auto storedAs = "concluded";

    std::map<std::string, int> values;

    bool operator==(const Concluded&) const = default;
};

/// The harm that follows in this action is this unit's doing, or with no unit nobody's.
struct Credited {
    static constexpr auto storedAs = "credited";

    std::optional<UnitIndex> unit;

    bool operator==(const Credited&) const = default;
};

/// What an action did. Effects are stored, and reopening a battle applies them again without the rules.
using Effect =
    std::variant<BoxCrossed, BoxRestored, FiguresLost, StatusSet, OfficersMoved, Acted, TroopMoved, Volleyed,
                 UnitJoined, UnitEdited, HalfBoundEnded, Decided, DiceThrown, Tested, Summed, Rolled, Hit, Evaded,
                 MeleeWon, Bombarded, UnitDestroyed, OptionsSet, FiredAgain, TrackMarked, MarkerSet, Broke, ArrivalSet,
                 ObjectiveHeld, RallyTried, Counted, Removed, Credited, HandfulSummed, HandfulThrown, Said, Concluded>;
using Effects = std::vector<Effect>;

/// For a visitor that treats several kinds alike, and must still name each.
template <class Kind, class... Kinds>
concept OneOf = (std::same_as<Kind, Kinds> || ...);

/// The effects that only keep a sum.
template <class Kind>
concept SumEffect = OneOf<Kind, Tested, Summed, Rolled, Hit, Evaded, MeleeWon, Bombarded, UnitDestroyed, FiredAgain,
                          Broke, Credited, HandfulSummed, HandfulThrown, Said, Concluded>;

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
