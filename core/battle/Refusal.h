#pragma once

#include <string>

namespace battlesheet {

/// Why the engine will not do something. The comments say what `subject`, `low` and `high` then hold.
enum class Reason {
    // subject: the id that was not found
    UnknownUnit,
    UnknownTroop,
    UnknownSide,
    UnknownType,
    UnknownModifier,
    UnknownPosture,

    SheetNotPlayed,
    OfficersNotPlayed,
    MoraleNotPlayed,
    FireNotPlayed,
    MeleeNotPlayed,
    SupportNotPlayed,
    ArtilleryNotPlayed,
    VolleysNotPlayed,

    // subject: the unit or troop at fault
    NoSuchBox,
    BoxNotOffered, // low: the row on offer
    Destroyed,
    FallingBack,
    NotFallingBack,
    FriendlyTarget,
    HostileSupporter,
    SupportsItself,
    TooLightToAttack,
    BatteryCannotFire,
    NotABattery,
    TroopOfOtherSide,
    TooFewOfficers, // high: how many are there
    TooManyFirers,  // high: the living figures
    NothingToRally,
    NothingToMove,

    SamePost,
    CanisterOnly,    // subject: the posture's name
    ImpossibleThrow, // low, high: the least and most that the dice show
    ImpossibleFaces, // low: how many dice
    OutOfRange,      // low, high: the bounds
    WrongAnswer,
    NotByHand,

    // subject: the id or the unit's name
    DuplicateId,
    ReservedId,
    NoStrength,
    StandsDoNotFit, // low: the stands, high: the figures
    TooManyFigures,
    TooManyUnits,
    TooManyTroops,

    NotATest,
    ImpossibleVerdict, // low: the level
    // subject: the unit
    HostileFirer,
    FiresTwiceInOneCharge,

    // subject: the id that was not found
    UnknownTrack,
    UnknownMarker,
    UnknownTrait,
    UnknownStat,
    UnknownWeaponStat,
    UnknownState,
    UnknownCounter,

    // subject: the unit or troop; record: the name of the track, marker, state or trait
    LacksTrack,
    TrackFull,
    TrackEmpty,
    MarkerIsSet,
    MarkerIsNotSet,
    MarkerIsForUnits,
    MarkerIsForTroops,
    CannotFire,
    CannotAttack,
    NoFigures,
    TooManySets,
    CounterIsForUnits,
    CounterIsForTroops,
    CounterIsForSides,
    CounterUnchanged, // low: its value
    NotRemoved,
    OneBearer,
    AddOrTo,
    OneSideOnly,

    // subject: the unit, troop, formation or objective
    Waiting,
    NotWaiting,
    UnitOrTroop,
    UnknownFormation,
    FormationInItself,
    UnknownObjective,
    HeldAlready,
    StartsDestroyed,
    DecidedAlready,
    NobodyConcedes,

    // subject: the id or the name that was not found, or the unit at fault; record: the name of the procedure or its
    // step
    UnknownProcedure,
    UnknownAsk,
    UnknownThrow,
    UnknownChoice,
    UnknownWeapon,
    NoWeapon,
    NamesNoWeapon,
    OnlyRunByOthers,
    NeedsTarget,
    TakesNoTarget,
    NotAFriend,
    NeedsUnmet, // subject: the procedure's own words for it
    NotANumber, // subject: the text; record: the name of the stat or the track
    DivisionByZero,
    NumberTooLarge,
    TooManyDice, // low: how many
    NeedsBest,   // high: the successes
    TooManyOutcomes,
    BadProcedure,
    MarkedAlready, // record: the track; low: its marked boxes
    NotThatHalfBound,
    SideTroopOrUnit,
};

/// A refusal changes nothing, and holds no prose.
struct Refusal {
    Reason reason = Reason::WrongAnswer;
    std::string subject;
    int low = 0;
    int high = 0;
    /// The key of the action, or the path in the scenario, that is at fault.
    std::string key;
    std::string record;

    bool operator==(const Refusal&) const = default;
};

} // namespace battlesheet
