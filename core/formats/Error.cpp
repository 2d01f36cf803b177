#include "Error.h"

#include "Limits.h"
#include "Tr.h"

namespace battlesheet {
namespace {

QString causeOf(const Refusal& refusal)
{
    const QString it = display(refusal.subject);
    switch (refusal.reason) {
    case Reason::UnknownUnit: return fill(Tr::tr("There is no unit “%1”."), it);
    case Reason::UnknownTroop: return fill(Tr::tr("There is no troop “%1”."), it);
    case Reason::UnknownSide: return fill(Tr::tr("There is no side “%1”."), it);
    case Reason::UnknownType: return fill(Tr::tr("These rules have no unit type “%1”."), it);
    case Reason::UnknownModifier: return fill(Tr::tr("These rules have no modifier “%1”."), it);
    case Reason::UnknownPosture: return fill(Tr::tr("These rules have no posture “%1”."), it);
    case Reason::SheetNotPlayed: return Tr::tr("These rules have no pyramid sheets.");
    case Reason::OfficersNotPlayed: return Tr::tr("These rules have no Officers or control tests.");
    case Reason::MoraleNotPlayed: return Tr::tr("These rules have no morale.");
    case Reason::FireNotPlayed: return Tr::tr("These rules have no pyramid fire.");
    case Reason::MeleeNotPlayed: return Tr::tr("These rules have no melee.");
    case Reason::SupportNotPlayed: return Tr::tr("These rules have no support in melee.");
    case Reason::ArtilleryNotPlayed: return Tr::tr("These rules have no artillery.");
    case Reason::VolleysNotPlayed: return Tr::tr("These rules have no volleys.");
    case Reason::NoSuchBox: return fill(Tr::tr("The sheet of %1 has no such box."), it);
    case Reason::BoxNotOffered:
        return fill(Tr::tr("That box cannot take this hit on %1. Choose an open one on row %2, in a Set that the "
                           "placement allows."),
                    it, refusal.low);
    case Reason::Destroyed: return fill(Tr::tr("%1 is destroyed."), it);
    case Reason::FallingBack: return fill(Tr::tr("%1 is falling back, and must rally first."), it);
    case Reason::NotFallingBack: return fill(Tr::tr("%1 is steady, and has no need to rally."), it);
    case Reason::FriendlyTarget: return fill(Tr::tr("%1 is on the same side."), it);
    case Reason::HostileSupporter: return fill(Tr::tr("%1 is on the other side, and cannot support."), it);
    case Reason::SupportsItself: return fill(Tr::tr("%1 cannot support itself."), it);
    case Reason::TooLightToAttack: return fill(Tr::tr("%1 is too light to attack a unit of higher Combat Value."), it);
    case Reason::BatteryCannotFire: return fill(Tr::tr("%1 is a battery: it bombards, and has no pyramid fire."), it);
    case Reason::NotABattery: return fill(Tr::tr("%1 is not a battery."), it);
    case Reason::TroopOfOtherSide: return fill(Tr::tr("Troop %1 belongs to the other side."), it);
    case Reason::TooFewOfficers: {
        const QString post = refusal.subject == reserveId.text ? Tr::tr("The reserve") : fill(Tr::tr("Troop %1"), it);
        return fill(refusal.high == 0 ? Tr::tr("%1 has no Officer.")
                                      : Tr::tr("%1 has only %n Officer(s).", nullptr, refusal.high),
                    post);
    }
    case Reason::TooManyFirers: return fill(Tr::tr("%1 has only %n figure(s) left.", nullptr, refusal.high), it);
    case Reason::NothingToRally: return Tr::tr("No unit of this side is falling back.");
    case Reason::NothingToMove: return Tr::tr("Every troop of this side has tested to move in this half-bound.");
    case Reason::SamePost: return Tr::tr("The Officer is there already.");
    case Reason::CanisterOnly:
        return fill(Tr::tr("Ball has no effect on this target (%1). Use canister."), localName(refusal.subject));
    case Reason::ImpossibleThrow:
        return fill(Tr::tr("These dice cannot make %1: they show %2 to %3."), it, refusal.low, refusal.high);
    case Reason::ImpossibleFaces:
        return Tr::tr("This throw takes %n (die|dice). Give one face that it can show for each, or the total.", nullptr,
                      refusal.low);
    case Reason::OutOfRange: return fill(Tr::tr("It must be from %1 to %2."), refusal.low, refusal.high);
    case Reason::WrongAnswer: return Tr::tr("That does not answer what was asked.");
    case Reason::NotByHand: return Tr::tr("That cannot be entered by hand.");
    case Reason::DuplicateId: return fill(Tr::tr("The id “%1” is used twice."), it);
    case Reason::ReservedId: return fill(Tr::tr("“%1” has a meaning of its own, and cannot be an id."), it);
    case Reason::NoStrength: return fill(Tr::tr("“%1” needs a number of stands or figures."), it);
    case Reason::StandsDoNotFit:
        return fill(Tr::tr("The stands and figures of “%1” do not fit together (stands: %2, figures: %3)."), it,
                    refusal.low, refusal.high);
    case Reason::TooManyFigures:
        return fill(Tr::tr("“%1” is over the limit of %2 figures a unit."), it, limits::figures);
    case Reason::TooManyUnits: return fill(Tr::tr("This is over the limit of %1 units a battle."), limits::units);
    case Reason::TooManyTroops: return fill(Tr::tr("This is over the limit of %1 troops a battle."), limits::troops);
    }
    return {};
}

} // namespace

Error explain(const Refusal& refusal)
{
    return {causeOf(refusal), display(refusal.key)};
}

} // namespace battlesheet
