#include "battle/Verbs.h"
#include "battle/play/Procedures.h"

#include <algorithm>

namespace battlesheet {
namespace {

struct Fighter {
    UnitIndex unit;
    std::optional<UnitIndex> supporter;
    Sum modifiers;
    ThrowId supportThrow;
    ThrowId hitThrow;
    ThrowId winThrow;
    bool supported = false;
};

struct Fight {
    Fighter attacker;
    Fighter defender;
};

std::optional<UnitIndex> supporterOf(Resolver& resolver, UnitIndex unit, const std::optional<UnitId>& id,
                                     const char* key)
{
    if (!id)
        return std::nullopt;
    const Battle& battle = resolver.battle();
    resolver.require(resolver.rules().plays.morale, Reason::SupportNotPlayed, {}, key);
    const UnitIndex supporter = resolver.steadyUnit(*id, key);
    resolver.require(battle.sideOf(supporter) == battle.sideOf(unit), Reason::HostileSupporter, id->text, key);
    resolver.require(supporter != unit, Reason::SupportsItself, id->text, key);
    return supporter;
}

Fight lineUp(Resolver& resolver, const Melee& action)
{
    const Battle& battle = resolver.battle();
    resolver.require(resolver.rules().plays.melee, Reason::MeleeNotPlayed);
    const UnitIndex unit = resolver.steadyUnit(action.unit);
    requireFreeTo(resolver, unit, Ban::Attack);
    const UnitIndex target = resolver.enemyOf(unit, action.target);
    resolver.require(!shuns(battle.typeOf(unit), battle.typeOf(target)), Reason::TooLightToAttack, action.unit.text,
                     "target");
    return {{unit, supporterOf(resolver, unit, action.attackerSupport, "attackerSupport"),
             resolver.modifiers(action.attackerModifiers, "attackerModifiers"), throws::attackerSupport,
             throws::attackerHit, throws::attackerWin},
            {target, supporterOf(resolver, target, action.defenderSupport, "defenderSupport"),
             resolver.modifiers(action.defenderModifiers, "defenderModifiers"), throws::defenderSupport,
             throws::defenderHit, throws::defenderWin}};
}

void evade(Resolver& resolver, UnitIndex attacker, UnitIndex light)
{
    const auto bands = [most = resolver.rules().melee.evadeOneHitUpTo] {
        return bandsOfTotals({}, [most](int roll) { return roll <= most ? 1 : 0; });
    };
    const Throw roll =
        resolver.roll(light, {.name = throws::evade, .purpose = ThrowPrompt::Purpose::Evade, .bands = bands});
    const int hits = evadeHits(resolver.rules(), roll.total);
    resolver.record(Evaded{light, roll, hits});
    for (int hit = 0; hit < hits; ++hit)
        landHit(resolver, {attacker, light, resolver.rules().sheet.bands.front(), HitKind::Evading});
}

Summed factorOf(Resolver& resolver, const Fighter& own, const Fighter& enemy)
{
    const Battle& battle = resolver.battle();
    Sum terms = meleeFactor(resolver.rules(), battle.typeOf(own.unit), battle.state(own.unit).roster.stands(),
                            battle.officersWith(own.unit), own.supported);
    return addUpFactor(resolver, SumKind::Melee, own.unit, enemy.unit, std::move(terms), own.modifiers);
}

int scoreOf(Resolver& resolver, const Fighter& own, const Fighter& enemy)
{
    const Battle& battle = resolver.battle();
    const Sum terms = meleeScore(resolver.rules(), battle.typeOf(own.unit), battle.state(own.unit).roster.stands(),
                                 battle.setsLost(enemy.unit));
    resolver.record(Summed{SumKind::Score, own.unit, enemy.unit, terms});
    return totalOf(terms);
}

Rolled throwToWin(Resolver& resolver, const Fighter& own, int score, std::function<Bands()> bands)
{
    ThrowPrompt prompt{
        .name = own.winThrow, .purpose = ThrowPrompt::Purpose::Win, .number = score, .bands = std::move(bands)};
    const Rolled rolled{SumKind::Score, own.unit, score, resolver.roll(own.unit, std::move(prompt))};
    resolver.record(rolled);
    return rolled;
}

bool attackerWins(Resolver& resolver, const Fight& fight)
{
    const int attack = scoreOf(resolver, fight.attacker, fight.defender);
    const int defence = scoreOf(resolver, fight.defender, fight.attacker);
    while (!resolver.halted()) {
        const Rolled opening =
            throwToWin(resolver, fight.attacker, attack, [=] { return openingBands(attack, defence); });
        const Rolled reply = throwToWin(resolver, fight.defender, defence,
                                        [=, roll = opening.roll.total] { return replyBands(defence, roll, attack); });
        if (opening.total() != reply.total())
            return opening.total() > reply.total();
    }
    return false;
}

void findWinner(Resolver& resolver, const Fight& fight)
{
    const bool attackerDown = resolver.battle().isDestroyed(fight.attacker.unit);
    const bool defenderDown = resolver.battle().isDestroyed(fight.defender.unit);
    if (attackerDown && defenderDown)
        return;
    const bool won = defenderDown || (!attackerDown && attackerWins(resolver, fight));
    const UnitIndex loser = won ? fight.defender.unit : fight.attacker.unit;
    resolver.record(MeleeWon{won ? fight.attacker.unit : fight.defender.unit, loser});
    if (resolver.rules().plays.morale && !resolver.battle().isDestroyed(loser))
        resolver.record(StatusSet{loser, Status::FallingBack});
    loseOfficer(resolver, loser, OfficerCause::Deserted);
}

void fightOut(Resolver& resolver, Fight fight)
{
    const Battle& battle = resolver.battle();
    auto& [attacker, defender] = fight;
    resolver.record(Acted{attacker.unit, Deed::Fought});
    if (shuns(battle.typeOf(defender.unit), battle.typeOf(attacker.unit))) {
        evade(resolver, attacker.unit, defender.unit);
        return;
    }
    resolver.record(Acted{defender.unit, Deed::Fought});

    for (Fighter* each : {&attacker, &defender}) {
        each->supported = each->supporter && resolver.test(each->supportThrow, TestKind::Support, *each->supporter,
                                                           battle.morale(*each->supporter));
    }
    // Both factors are added up before an Officer or a box is lost: the blows fall at once.
    const Summed attack = factorOf(resolver, attacker, defender);
    const Summed defence = factorOf(resolver, defender, attacker);
    for (const Fighter* each : {&attacker, &defender}) {
        if (each->supporter && !each->supported &&
            resolver.rules().options.supportFailure == SupportFailure::CostsOfficer)
            loseOfficer(resolver, *each->supporter, OfficerCause::Lost);
    }
    strike(resolver, attacker.hitThrow, attack);
    strike(resolver, defender.hitThrow, defence);
    if (resolver.rules().plays.meleeWinner)
        findWinner(resolver, fight);
}

/// Each is a `Fire`, or a battery's `Bombard`.
std::vector<Action> defensiveShots(Resolver& resolver, const Charge& charge, const Fight& fight)
{
    const Battle& battle = resolver.battle();
    std::vector<Action> shots;
    std::vector<UnitIndex> shooters;
    const auto add = [&](const DefensiveShot& given, const char* key) {
        const UnitIndex unit = resolver.unit(given.unit, key);
        resolver.require(battle.sideOf(unit) == battle.sideOf(fight.defender.unit), Reason::HostileFirer,
                         given.unit.text, key);
        resolver.require(std::ranges::count(shooters, unit) == 0, Reason::FiresTwiceInOneCharge, given.unit.text, key);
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
            resolver.refuse({refusal->reason, refusal->subject, refusal->low, refusal->high, key, refusal->record});
    };

    resolver.requireWithin(std::ssize(charge.fireFrom), 0, limits::defensiveShots, "fireFrom");
    if (resolver.halted())
        return {};
    if (charge.defensiveFire)
        add({charge.melee.target}, "defensiveFire");
    for (const DefensiveShot& shot : charge.fireFrom)
        add(shot, "fireFrom");
    return shots;
}

} // namespace

void play(Resolver& resolver, const Melee& action)
{
    fightOut(resolver, lineUp(resolver, action));
}

void play(Resolver& resolver, const Charge& action)
{
    const Fight fight = lineUp(resolver, action.melee);
    // Fire that cannot be given is refused before the closing test is thrown, not after.
    const std::vector<Action> shots = defensiveShots(resolver, action, fight);
    if (!action.inContact && !testControl(resolver, throws::control, TestKind::Close, fight.attacker.unit))
        return;
    for (int fired = 0; const Action& shot : shots) {
        const auto* guns = std::get_if<Bombard>(&shot);
        const bool comesOn =
            guns ? bombard(resolver, *guns) : fire(resolver, std::get<Fire>(shot), throws::defenderControl);
        if (!comesOn || resolver.battle().isDestroyed(fight.attacker.unit))
            return;
        resolver.passMilestone(++fired);
    }
    fightOut(resolver, fight);
}

} // namespace battlesheet
