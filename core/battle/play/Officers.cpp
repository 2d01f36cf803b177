// Officers, and the control tests that depend on them.

#include "battle/Phase.h"
#include "battle/play/Procedures.h"
#include "rules/SizeLimits.h"

namespace battlesheet {
namespace {

void requireOfficers(Resolver& resolver)
{
    resolver.require(resolver.rules().plays.officers, Reason::OfficersNotPlayed);
}

void requireEnough(Resolver& resolver, Post post, int count, const char* key)
{
    const Battle& battle = resolver.battle();
    if (const int there = battle.officersAt(post); there < count)
        resolver.refuse({Reason::TooFewOfficers, battle.idOf(post).text, 0, there, key});
}

/// The unit's troop, else the reserve, else the first of the troops with most.
Post usualSource(const Battle& battle, UnitIndex unit, const std::vector<Post>& manned)
{
    for (const Post post : {battle.postOf(battle.unit(unit).troop), Post{battle.sideOf(unit)}}) {
        if (battle.officersAt(post) > 0)
            return post;
    }
    return *std::ranges::max_element(manned, {}, [&](Post post) { return battle.officersAt(post); });
}

void moveTroop(Resolver& resolver, TroopIndex troop)
{
    resolver.record(TroopMoved{troop, resolver.testToMove(troop)});
}

} // namespace

void play(Resolver& resolver, const Assign& action)
{
    requireOfficers(resolver);
    const SideIndex side = resolver.side(action.side);
    const Post from = resolver.post(side, action.from, "from");
    const Post to = resolver.post(side, action.to, "to");
    resolver.requireArrived(from.troop, "from");
    resolver.requireArrived(to.troop, "to");
    resolver.require(from != to, Reason::SamePost, {}, "to");
    resolver.requireWithin(action.count, 1, limits::officers - resolver.battle().officersAt(to), "count");
    requireEnough(resolver, from, action.count, "from");
    const bool inTurn = mayAssignOfficers(resolver.battle(), side);
    resolver.record(
        OfficersMoved{from, to, action.count, inTurn ? OfficerCause::Assigned : OfficerCause::AssignedOutOfTurn});
}

void play(Resolver& resolver, const AdjustOfficers& action)
{
    requireOfficers(resolver);
    const Post post = resolver.post(resolver.side(action.side), action.at, "at");
    const int there = resolver.battle().officersAt(post);
    resolver.requireWithin(action.count, -limits::officers, std::max(0, limits::officers - there), "count");
    if (resolver.halted())
        return;
    requireEnough(resolver, post, -action.count, "at");
    if (action.count > 0)
        resolver.record(OfficersMoved{std::nullopt, post, action.count, OfficerCause::Umpire});
    else if (action.count < 0)
        resolver.record(OfficersMoved{post, std::nullopt, -action.count, OfficerCause::Umpire});
}

void loseOfficer(Resolver& resolver, UnitIndex unit, OfficerCause cause)
{
    const Battle& battle = resolver.battle();
    const SideIndex side = battle.sideOf(unit);
    std::vector<Post> manned;
    for (const TroopIndex troop : battle.side(side).troops) {
        if (battle.state(troop).officers > 0 && !battle.isWaiting(troop))
            manned.push_back({side, troop});
    }
    if (battle.officersAt({side}) > 0)
        manned.push_back({side});
    if (manned.empty())
        return;

    const Post from = resolver.chooseOfficer({side, cause, manned, usualSource(battle, unit, manned)});
    const auto to = cause == OfficerCause::Deserted ? std::optional(Post{enemyOf(side)}) : std::nullopt;
    resolver.record(OfficersMoved{from, to, 1, cause});
}

bool testControl(Resolver& resolver, const ThrowId& name, TestKind kind, UnitIndex unit)
{
    const Battle& battle = resolver.battle();
    return !resolver.rules().plays.officers || resolver.test(name, kind, unit, battle.control(battle.unit(unit).troop));
}

void play(Resolver& resolver, const Move& action)
{
    requireOfficers(resolver);
    const TroopIndex troop = resolver.troop(action.troop);
    resolver.requireArrived(troop, "troop");
    moveTroop(resolver, troop);
}

void play(Resolver& resolver, const MoveAll& action)
{
    requireOfficers(resolver);
    const auto troops = troopsToMove(resolver.battle(), resolver.side(action.side), action.player);
    resolver.require(!troops.empty(), Reason::NothingToMove);
    for (const TroopIndex troop : troops)
        moveTroop(resolver, troop);
}

void play(Resolver& resolver, const Close& action)
{
    requireOfficers(resolver);
    resolver.require(resolver.rules().plays.melee, Reason::MeleeNotPlayed);
    const UnitIndex unit = resolver.steadyUnit(action.unit);
    requireFreeTo(resolver, unit, Ban::Attack);
    testControl(resolver, throws::control, TestKind::Close, unit);
}

} // namespace battlesheet
