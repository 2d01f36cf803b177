#include "battle/Verbs.h"
#include "battle/play/Procedures.h"

#include <algorithm>

namespace battlesheet {
namespace {

struct Fighter {
    UnitIndex unit;
    std::optional<UnitIndex> supporter;
    Sum modifiers;
    ThrowName supportThrow;
    ThrowName hitThrow;
    ThrowName winThrow;
    bool supported = false;
};

struct Fight {
    Fighter attacker;
    Fighter defender;
};

std::optional<UnitIndex> supporterOf(Exchange& exchange, UnitIndex unit, const std::optional<UnitId>& id,
                                     const char* key)
{
    if (!id)
        return std::nullopt;
    const Battle& battle = exchange.battle();
    exchange.require(exchange.rules().plays.morale, Reason::SupportNotPlayed, {}, key);
    const UnitIndex supporter = exchange.steadyUnit(*id, key);
    exchange.require(battle.sideOf(supporter) == battle.sideOf(unit), Reason::HostileSupporter, id->text, key);
    exchange.require(supporter != unit, Reason::SupportsItself, id->text, key);
    return supporter;
}

Fight lineUp(Exchange& exchange, const Melee& action)
{
    const Battle& battle = exchange.battle();
    exchange.require(exchange.rules().plays.melee, Reason::MeleeNotPlayed);
    const UnitIndex unit = exchange.steadyUnit(action.unit);
    requireFreeTo(exchange, unit, Ban::Attack);
    const UnitIndex target = exchange.enemyOf(unit, action.target);
    exchange.require(!shuns(battle.typeOf(unit), battle.typeOf(target)), Reason::TooLightToAttack, action.unit.text,
                     "target");
    return {{unit, supporterOf(exchange, unit, action.attackerSupport, "attackerSupport"),
             exchange.modifiers(action.attackerModifiers, "attackerModifiers"), ThrowName::AttackerSupport,
             ThrowName::AttackerHit, ThrowName::AttackerWin},
            {target, supporterOf(exchange, target, action.defenderSupport, "defenderSupport"),
             exchange.modifiers(action.defenderModifiers, "defenderModifiers"), ThrowName::DefenderSupport,
             ThrowName::DefenderHit, ThrowName::DefenderWin}};
}

void evade(Exchange& exchange, UnitIndex attacker, UnitIndex light)
{
    const Throw roll = exchange.roll(ThrowName::Evade, light, EvadeStake{});
    const int hits = evadeHits(exchange.rules(), roll.total);
    exchange.record(Evaded{light, roll, hits});
    for (int hit = 0; hit < hits; ++hit)
        landHit(exchange, {attacker, light, exchange.rules().sheet.bands.front(), HitKind::Evading});
}

Summed factorOf(Exchange& exchange, const Fighter& own, const Fighter& enemy)
{
    const Battle& battle = exchange.battle();
    Sum terms = meleeFactor(exchange.rules(), battle.typeOf(own.unit), battle.state(own.unit).roster.stands(),
                            battle.officersWith(own.unit), own.supported);
    return addUpFactor(exchange, SumKind::Melee, own.unit, enemy.unit, std::move(terms), own.modifiers);
}

int scoreOf(Exchange& exchange, const Fighter& own, const Fighter& enemy)
{
    const Battle& battle = exchange.battle();
    const Sum terms = meleeScore(exchange.rules(), battle.typeOf(own.unit), battle.state(own.unit).roster.stands(),
                                 battle.setsLost(enemy.unit));
    exchange.record(Summed{SumKind::Score, own.unit, enemy.unit, terms});
    return totalOf(terms);
}

int throwToWin(Exchange& exchange, const Fighter& own, ContestStake stake)
{
    const Rolled rolled{SumKind::Score, own.unit, stake.score, exchange.roll(own.winThrow, own.unit, stake)};
    exchange.record(rolled);
    return rolled.total();
}

bool attackerWins(Exchange& exchange, const Fight& fight)
{
    const int attack = scoreOf(exchange, fight.attacker, fight.defender);
    const int defence = scoreOf(exchange, fight.defender, fight.attacker);
    for (int ties = 0; !exchange.halted(); ++ties) {
        const int attacker = throwToWin(exchange, fight.attacker, {attack, defence, ties});
        const int defender = throwToWin(exchange, fight.defender, {defence, attack, ties});
        if (attacker != defender)
            return attacker > defender;
    }
    return false;
}

void findWinner(Exchange& exchange, const Fight& fight)
{
    const bool attackerDown = exchange.battle().isDestroyed(fight.attacker.unit);
    const bool defenderDown = exchange.battle().isDestroyed(fight.defender.unit);
    if (attackerDown && defenderDown)
        return;
    const bool won = defenderDown || (!attackerDown && attackerWins(exchange, fight));
    const UnitIndex loser = won ? fight.defender.unit : fight.attacker.unit;
    exchange.record(MeleeWon{won ? fight.attacker.unit : fight.defender.unit, loser});
    if (exchange.rules().plays.morale && !exchange.battle().isDestroyed(loser))
        exchange.record(StatusSet{loser, Status::FallingBack});
    loseOfficer(exchange, loser, OfficerCause::Deserted);
}

void fightOut(Exchange& exchange, Fight fight)
{
    const Battle& battle = exchange.battle();
    auto& [attacker, defender] = fight;
    exchange.record(Acted{attacker.unit, Deed::Fought});
    if (shuns(battle.typeOf(defender.unit), battle.typeOf(attacker.unit))) {
        evade(exchange, attacker.unit, defender.unit);
        return;
    }
    exchange.record(Acted{defender.unit, Deed::Fought});

    for (Fighter* each : {&attacker, &defender}) {
        each->supported = each->supporter && exchange.test(each->supportThrow, TestKind::Support, *each->supporter,
                                                           battle.morale(*each->supporter));
    }
    // Both factors are added up before an Officer or a box is lost: the blows fall at once.
    const Summed attack = factorOf(exchange, attacker, defender);
    const Summed defence = factorOf(exchange, defender, attacker);
    for (const Fighter* each : {&attacker, &defender}) {
        if (each->supporter && !each->supported &&
            exchange.rules().options.supportFailure == SupportFailure::CostsOfficer)
            loseOfficer(exchange, *each->supporter, OfficerCause::Lost);
    }
    strike(exchange, attacker.hitThrow, attack);
    strike(exchange, defender.hitThrow, defence);
    if (exchange.rules().plays.meleeWinner)
        findWinner(exchange, fight);
}

/// Each is a `Fire`, or a battery's `Bombard`.
std::vector<Action> defensiveShots(Exchange& exchange, const Charge& charge, const Fight& fight)
{
    const Battle& battle = exchange.battle();
    std::vector<Action> shots;
    std::vector<UnitIndex> shooters;
    const auto add = [&](const DefensiveShot& given, const char* key) {
        const UnitIndex unit = exchange.unit(given.unit, key);
        exchange.require(battle.sideOf(unit) == battle.sideOf(fight.defender.unit), Reason::HostileFirer,
                         given.unit.text, key);
        exchange.require(std::ranges::count(shooters, unit) == 0, Reason::FiresTwiceInOneCharge, given.unit.text, key);
        shooters.push_back(unit);
        if (shootingVerb(battle, unit) == Verb::Bombard) {
            const std::string posture =
                given.posture.empty() ? posturesFor(battle, fight.attacker.unit).at(0).id : given.posture;
            shots.emplace_back(Bombard{given.unit, charge.melee.unit, Ammo::Canister, posture, given.range});
        } else {
            shots.emplace_back(
                Fire{given.unit, charge.melee.unit, unit == fight.defender.unit ? charge.fireModifiers : Modifiers()});
        }
        if (const auto refusal = refusalOf(battle, shots.back()))
            exchange.refuse({refusal->reason, refusal->subject, refusal->low, refusal->high, key});
    };

    exchange.requireWithin(std::ssize(charge.fireFrom), 0, limits::defensiveShots, "fireFrom");
    if (exchange.halted())
        return {};
    if (charge.defensiveFire)
        add({charge.melee.target}, "defensiveFire");
    for (const DefensiveShot& shot : charge.fireFrom)
        add(shot, "fireFrom");
    return shots;
}

} // namespace

void play(Exchange& exchange, const Melee& action)
{
    fightOut(exchange, lineUp(exchange, action));
}

void play(Exchange& exchange, const Charge& action)
{
    const Fight fight = lineUp(exchange, action.melee);
    // Fire that cannot be given is refused before the closing test is thrown, not after.
    const std::vector<Action> shots = defensiveShots(exchange, action, fight);
    if (!testControl(exchange, ThrowName::Control, TestKind::Close, fight.attacker.unit))
        return;
    for (const Action& shot : shots) {
        const auto* guns = std::get_if<Bombard>(&shot);
        const bool comesOn =
            guns ? bombard(exchange, *guns) : fire(exchange, std::get<Fire>(shot), ThrowName::DefenderControl);
        if (!comesOn || exchange.battle().isDestroyed(fight.attacker.unit))
            return;
    }
    fightOut(exchange, fight);
}

} // namespace battlesheet
