// Officers, and the control tests that depend on them.

#include "battle/Phase.h"
#include "battle/play/Procedures.h"
#include "rules/SizeLimits.h"

namespace battlesheet {
namespace {

void requireOfficers(Exchange& exchange)
{
    exchange.require(exchange.rules().plays.officers, Reason::OfficersNotPlayed);
}

void requireEnough(Exchange& exchange, Post post, int count, const char* key)
{
    const Battle& battle = exchange.battle();
    if (const int there = battle.officersAt(post); there < count)
        exchange.refuse({Reason::TooFewOfficers, battle.idOf(post).text, 0, there, key});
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

void moveTroop(Exchange& exchange, TroopIndex troop)
{
    exchange.record(TroopMoved{troop, exchange.testToMove(troop)});
}

} // namespace

void play(Exchange& exchange, const Assign& action)
{
    requireOfficers(exchange);
    const SideIndex side = exchange.side(action.side);
    const Post from = exchange.post(side, action.from, "from");
    const Post to = exchange.post(side, action.to, "to");
    exchange.requireArrived(from.troop, "from");
    exchange.requireArrived(to.troop, "to");
    exchange.require(from != to, Reason::SamePost, {}, "to");
    exchange.requireWithin(action.count, 1, limits::officers - exchange.battle().officersAt(to), "count");
    requireEnough(exchange, from, action.count, "from");
    const bool inTurn = mayAssignOfficers(exchange.battle(), side);
    exchange.record(
        OfficersMoved{from, to, action.count, inTurn ? OfficerCause::Assigned : OfficerCause::AssignedOutOfTurn});
}

void play(Exchange& exchange, const AdjustOfficers& action)
{
    requireOfficers(exchange);
    const Post post = exchange.post(exchange.side(action.side), action.at, "at");
    const int there = exchange.battle().officersAt(post);
    exchange.requireWithin(action.count, -limits::officers, std::max(0, limits::officers - there), "count");
    if (exchange.halted())
        return;
    requireEnough(exchange, post, -action.count, "at");
    if (action.count > 0)
        exchange.record(OfficersMoved{std::nullopt, post, action.count, OfficerCause::Umpire});
    else if (action.count < 0)
        exchange.record(OfficersMoved{post, std::nullopt, -action.count, OfficerCause::Umpire});
}

void loseOfficer(Exchange& exchange, UnitIndex unit, OfficerCause cause)
{
    const Battle& battle = exchange.battle();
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

    const Post from = exchange.chooseOfficer({side, cause, manned, usualSource(battle, unit, manned)});
    const auto to = cause == OfficerCause::Deserted ? std::optional(Post{enemyOf(side)}) : std::nullopt;
    exchange.record(OfficersMoved{from, to, 1, cause});
}

bool testControl(Exchange& exchange, ThrowName name, TestKind kind, UnitIndex unit)
{
    const Battle& battle = exchange.battle();
    return !exchange.rules().plays.officers || exchange.test(name, kind, unit, battle.control(battle.unit(unit).troop));
}

void play(Exchange& exchange, const Move& action)
{
    requireOfficers(exchange);
    const TroopIndex troop = exchange.troop(action.troop);
    exchange.requireArrived(troop, "troop");
    moveTroop(exchange, troop);
}

void play(Exchange& exchange, const MoveAll& action)
{
    requireOfficers(exchange);
    const auto troops = troopsToMove(exchange.battle(), exchange.side(action.side));
    exchange.require(!troops.empty(), Reason::NothingToMove);
    for (const TroopIndex troop : troops)
        moveTroop(exchange, troop);
}

void play(Exchange& exchange, const Close& action)
{
    requireOfficers(exchange);
    exchange.require(exchange.rules().plays.melee, Reason::MeleeNotPlayed);
    const UnitIndex unit = exchange.steadyUnit(action.unit);
    requireFreeTo(exchange, unit, Ban::Attack);
    testControl(exchange, ThrowName::Control, TestKind::Close, unit);
}

} // namespace battlesheet
