#include "text/Error.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

QString causeOf(const Language& language, const Refusal& refusal)
{
    const QString it = display(refusal.subject);
    const QString record = language.shippedName(refusal.record);
    switch (refusal.reason) {
    case Reason::UnknownUnit: return language.say("There is no unit “%1”.", it);
    case Reason::UnknownTroop: return language.say("There is no troop “%1”.", it);
    case Reason::UnknownSide: return language.say("There is no side “%1”.", it);
    case Reason::UnknownType: return language.say("These rules have no unit type “%1”.", it);
    case Reason::UnknownModifier: return language.say("These rules have no modifier “%1”.", it);
    case Reason::UnknownPosture: return language.say("These rules have no posture “%1”.", it);
    case Reason::SheetNotPlayed: return language.tr("These rules have no pyramid sheets.");
    case Reason::OfficersNotPlayed: return language.tr("These rules have no Officers or control tests.");
    case Reason::MoraleNotPlayed: return language.tr("These rules have no morale.");
    case Reason::FireNotPlayed: return language.tr("These rules have no pyramid fire.");
    case Reason::MeleeNotPlayed: return language.tr("These rules have no melee.");
    case Reason::SupportNotPlayed: return language.tr("These rules have no support in melee.");
    case Reason::ArtilleryNotPlayed: return language.tr("These rules have no artillery.");
    case Reason::VolleysNotPlayed: return language.tr("These rules have no volleys.");
    case Reason::NoSuchBox: return language.say("The sheet of %1 has no such box.", it);
    case Reason::BoxNotOffered:
        return language.say("That box cannot take this hit on %1. Choose an open one on row %2, in a Set that the "
                            "placement allows.",
                            it, refusal.low);
    case Reason::Destroyed: return language.say("%1 is destroyed.", it);
    case Reason::FallingBack: return language.say("%1 is falling back, and must rally first.", it);
    case Reason::NotFallingBack: return language.say("%1 is steady, and has no need to rally.", it);
    case Reason::FriendlyTarget: return language.say("%1 is on the same side.", it);
    case Reason::HostileSupporter: return language.say("%1 is on the other side, and cannot support.", it);
    case Reason::SupportsItself: return language.say("%1 cannot support itself.", it);
    case Reason::TooLightToAttack: return language.say("%1 is too light to attack a unit of higher Combat Value.", it);
    case Reason::BatteryCannotFire: return language.say("%1 is a battery: it bombards, and has no pyramid fire.", it);
    case Reason::NotABattery: return language.say("%1 is not a battery.", it);
    case Reason::TroopOfOtherSide: return language.say("Troop %1 belongs to the other side.", it);
    case Reason::TooFewOfficers: {
        const QString post =
            refusal.subject == reserveId.text ? language.tr("The reserve") : language.say("Troop %1", it);
        return language.fill(refusal.high == 0 ? language.tr("%1 has no Officer.")
                                               : language.tr("%1 has only %n Officer(s).", nullptr, refusal.high),
                             post);
    }
    case Reason::TooManyFirers:
        return language.fill(language.tr("%1 has only %n figure(s) left.", nullptr, refusal.high), it);
    case Reason::NothingToRally: return language.tr("No unit is left to rally in this half-bound.");
    case Reason::NothingToMove: return language.tr("Every troop of this side has tested to move in this half-bound.");
    case Reason::SamePost: return language.tr("The Officer is there already.");
    case Reason::CanisterOnly:
        return language.say("Ball has no effect on this target (%1). Use canister.",
                            language.shippedName(refusal.subject));
    case Reason::ImpossibleThrow:
        return language.say("These dice cannot make %1: they show %2 to %3.", it, refusal.low, refusal.high);
    case Reason::ImpossibleFaces:
        return language.tr("This throw takes %n (die|dice). Give one face that it can show for each, or the total.",
                           nullptr, refusal.low);
    case Reason::OutOfRange: return language.say("It must be from %1 to %2.", refusal.low, refusal.high);
    case Reason::WrongAnswer: return language.tr("That does not answer what was asked.");
    case Reason::NotByHand: return language.tr("That cannot be entered by hand.");
    case Reason::NotATest: return language.tr("This throw is no test, so it needs a number.");
    case Reason::ImpossibleVerdict: return language.say("A test at %1% cannot end that way.", refusal.low);
    case Reason::HostileFirer: return language.say("%1 is on the charger’s side, and cannot give defensive fire.", it);
    case Reason::FiresTwiceInOneCharge: return language.say("%1 is named twice for defensive fire.", it);
    case Reason::UnknownTrack: return language.say("These rules have no track “%1”.", it);
    case Reason::UnknownMarker: return language.say("These rules have no marker “%1”.", it);
    case Reason::UnknownTrait: return language.say("These rules have no trait “%1”.", it);
    case Reason::UnknownStat: return language.say("These rules have no stat “%1”.", it);
    case Reason::UnknownWeaponStat: return language.say("These rules have no stat “%1” for weapons.", it);
    case Reason::UnknownCounter: return language.say("These rules have no counter “%1”.", it);
    case Reason::CounterIsForUnits: return language.say("The counter “%1” belongs to a unit.", record);
    case Reason::CounterIsForTroops: return language.say("The counter “%1” belongs to a troop.", record);
    case Reason::CounterIsForSides: return language.say("The counter “%1” belongs to a side.", record);
    case Reason::CounterUnchanged: return language.say("That would leave “%1” at %2.", record, refusal.low);
    case Reason::NotRemoved: return language.say("%1 has not been removed.", it);
    case Reason::OneBearer: return language.tr("Name one unit, troop or side.");
    case Reason::AddOrTo: return language.tr("Give either a number to add or a number to set it to.");
    case Reason::OneSideOnly: return language.tr("One line can mark the units of one side only.");
    case Reason::UnknownState: return language.say("The track “%2” has no state “%1”.", it, record);
    case Reason::LacksTrack: return language.say("%1 has no track “%2”.", it, record);
    case Reason::TrackFull: return language.say("The track “%2” of %1 is full.", it, record);
    case Reason::TrackEmpty: return language.say("The track “%2” of %1 has no mark to clear.", it, record);
    case Reason::MarkerIsSet: return language.say("%1 has the marker “%2” already.", it, record);
    case Reason::MarkerIsNotSet: return language.say("%1 does not have the marker “%2”.", it, record);
    case Reason::MarkerIsForUnits:
        return language.say("The marker “%1” goes on a unit. Name a unit, and no troop.", record);
    case Reason::MarkerIsForTroops:
        return language.say("The marker “%1” goes on a troop. Name a troop, and no unit.", record);
    case Reason::CannotFire: return language.say("%1 cannot shoot: %2.", it, record);
    case Reason::CannotAttack: return language.say("%1 cannot attack: %2.", it, record);
    case Reason::NoFigures: return language.say("%1 has no figures to count.", it);
    case Reason::TooManySets:
        return language.say("These traits take the sheet over the limit of %1 Sets.", limits::sets);
    case Reason::Waiting: return language.say("%1 is not on the table yet.", it);
    case Reason::NotWaiting: return language.say("%1 has arrived already.", it);
    case Reason::UnitOrTroop: return language.tr("Name either a unit or a troop.");
    case Reason::UnknownFormation: return language.say("This side has no formation “%1”.", it);
    case Reason::FormationInItself: return language.say("The formation “%1” would be part of itself.", it);
    case Reason::UnknownObjective: return language.say("There is no objective “%1”.", it);
    case Reason::HeldAlready: return language.say("That would not change who holds “%1”.", it);
    case Reason::StartsDestroyed: return language.say("“%1” cannot begin the battle with every Set lost.", it);
    case Reason::DecidedAlready: return language.tr("The battle has a result already.");
    case Reason::NobodyConcedes: return language.tr("A concession needs a side as its winner.");
    case Reason::MarkedAlready:
        return language.say("The track “%2” of %1 is marked up to %3 already.", it, record, refusal.low);
    case Reason::NotThatHalfBound:
        return language.tr("That half-bound is not the one in play. Someone may have ended it already.");
    case Reason::SideTroopOrUnit: return language.tr("Name one side, troop or unit.");
    case Reason::UnknownProcedure: return language.say("These rules have no procedure “%1”.", it);
    case Reason::UnknownAsk: return language.say("“%2” does not ask for “%1”.", it, record);
    case Reason::UnknownThrow: return language.say("This procedure has no throw “%1”.", it);
    case Reason::UnknownChoice: return language.say("“%1” is not one of the choices for “%2”.", it, record);
    case Reason::UnknownWeapon: return language.say("%1 has no weapon “%2”.", it, record);
    case Reason::NoWeapon: return language.say("%1 has no weapon.", it);
    case Reason::NamesNoWeapon: return language.say("“%1” takes no weapon.", record);
    case Reason::OnlyRunByOthers: return language.say("“%1” is only taken as part of another procedure.", record);
    case Reason::NeedsTarget: return language.say("“%1” needs a target.", record);
    case Reason::TakesNoTarget: return language.say("“%1” takes no target.", record);
    case Reason::NotAFriend: return language.say("%1 is not another unit of the same side.", it);
    case Reason::NeedsUnmet:
        return it.isEmpty() ? language.say("The rules do not allow “%1” here.", record)
                            : language.shippedName(refusal.subject);
    case Reason::NotANumber: return language.say("“%2” is “%1”, which is not a single number.", it, record);
    case Reason::DivisionByZero: return language.say("“%1” divides by 0.", record);
    case Reason::NumberTooLarge:
        return language.say("“%1” comes to a number beyond the limit of %2.", record, limits::formulaValue);
    case Reason::TooManyDice:
        return language.say("“%1” comes to %2 dice, which is over the limit of %3.", record, refusal.low,
                            limits::handful);
    case Reason::NeedsBest:
        return language.say("“%1” also needs the number of successes that show the best face, from %2 to %3.", record,
                            refusal.low, refusal.high);
    case Reason::TooManyOutcomes: return language.tr("This can end in too many ways for its odds to be worked out.");
    case Reason::BadProcedure: return language.tr("This procedure does not fit the rest of the rules.");
    case Reason::DuplicateId: return language.say("The id “%1” is used twice.", it);
    case Reason::ReservedId: return language.say("“%1” has a meaning of its own, and cannot be an id.", it);
    case Reason::NoStrength: return language.say("“%1” needs a number of stands or figures.", it);
    case Reason::StandsDoNotFit:
        return language.say("The stands and figures of “%1” do not fit together (stands: %2, figures: %3).", it,
                            refusal.low, refusal.high);
    case Reason::TooManyFigures:
        return language.say("“%1” is over the limit of %2 figures a unit.", it, limits::figures);
    case Reason::TooManyUnits: return language.say("This is over the limit of %1 units a battle.", limits::units);
    case Reason::TooManyTroops: return language.say("This is over the limit of %1 troops a battle.", limits::troops);
    }
    return {};
}

} // namespace

Error explain(const Language& language, const Refusal& refusal)
{
    return {causeOf(language, refusal), display(refusal.key)};
}

} // namespace battlesheet
