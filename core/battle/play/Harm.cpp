// How hits and casualties reach a unit, whatever dealt them.

#include "battle/Conditions.h"
#include "battle/play/Procedures.h"

namespace battlesheet {
namespace {

bool bites(const RuleSet& rules, SumKind kind)
{
    return rules.options.secondBite == SecondBite::MeleeAndFire ||
           (rules.options.secondBite == SecondBite::Melee && kind == SumKind::Melee);
}

} // namespace

void harm(Exchange& exchange, UnitIndex unit, const Effect& effect)
{
    const bool wasDestroyed = exchange.battle().isDestroyed(unit);
    exchange.record(effect);
    if (!wasDestroyed && exchange.battle().isDestroyed(unit))
        exchange.record(UnitDestroyed{unit});
}

void crossBox(Exchange& exchange, UnitIndex unit, Box box)
{
    if (exchange.halted())
        return;
    const Sheet& sheet = exchange.battle().state(unit).sheet;
    const auto boxes = static_cast<int>(sheet.wouldCross(box).size());
    harm(exchange, unit, BoxCrossed{unit, box, boxes, boxes > 0 && box.row == sheet.rows()});
}

void landHit(Exchange& exchange, Hit hit)
{
    if (exchange.halted())
        return;
    const Battle& battle = exchange.battle();
    const auto row = exchange.rules().sheet.rowFor(hit.total);
    if (battle.isDestroyed(hit.target))
        hit.fate = HitFate::Dropped;
    else if (!row)
        hit.fate = HitFate::Harmless;
    exchange.record(hit);
    if (hit.fate != HitFate::Lands)
        return;
    auto choices = battle.state(hit.target).sheet.choices(*row, exchange.rules().options.placement);
    crossBox(exchange, hit.target, exchange.chooseBox(hit.target, std::move(choices)));
}

int takeCasualties(Exchange& exchange, UnitIndex unit, int figures)
{
    const Roster before = exchange.battle().state(unit).roster;
    Roster after = before;
    after.lost += before.bearable(figures);
    const int standsOff = before.stands() - after.stands();
    harm(exchange, unit, FiguresLost{unit, after.lost - before.lost, standsOff, after.malus()});
    return standsOff;
}

Summed addUpFactor(Exchange& exchange, SumKind kind, UnitIndex unit, UnitIndex target, Sum terms, const Sum& modifiers)
{
    Summed factor{kind, unit, target, std::move(terms)};
    const Sum conditions =
        conditionTerms(exchange.battle(), unit, kind == SumKind::Fire ? &Adjustments::fire : &Adjustments::melee);
    factor.terms.insert(factor.terms.end(), conditions.begin(), conditions.end());
    factor.terms.insert(factor.terms.end(), modifiers.begin(), modifiers.end());
    if (bites(exchange.rules(), kind))
        factor.bites = bitesOf(exchange.rules(), totalOf(factor.terms)).count;
    exchange.record(factor);
    return factor;
}

void strike(Exchange& exchange, ThrowName name, const Summed& factor)
{
    const RuleSet& rules = exchange.rules();
    Hit bite{factor.unit, factor.target, rules.sheet.bands.back(), HitKind::Bite};
    for (int left = factor.bites; left > 0 && !exchange.halted(); left -= bite.count) {
        bite.count = exchange.battle().isDestroyed(factor.target) ? left : 1;
        landHit(exchange, bite);
    }

    const int total = totalOf(factor.terms);
    const int base = factor.bites > 0 ? bitesOf(rules, total).factorLeft : total;
    const Rolled rolled{factor.kind, factor.unit, base, exchange.roll(name, factor.unit, HitStake{base})};
    exchange.record(rolled);
    landHit(exchange, {factor.unit, factor.target, rolled.total()});
}

} // namespace battlesheet
