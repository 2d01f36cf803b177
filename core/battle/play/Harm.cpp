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

void harm(Resolver& resolver, UnitIndex unit, const Effect& effect)
{
    const bool wasDestroyed = resolver.battle().isDestroyed(unit);
    resolver.record(effect);
    if (!wasDestroyed && resolver.battle().isDestroyed(unit))
        resolver.record(UnitDestroyed{unit});
}

void crossBox(Resolver& resolver, UnitIndex unit, Box box)
{
    if (resolver.halted())
        return;
    const Sheet& sheet = resolver.battle().state(unit).sheet;
    const auto boxes = static_cast<int>(sheet.wouldCross(box).size());
    harm(resolver, unit, BoxCrossed{unit, box, boxes, boxes > 0 && box.row == sheet.rows()});
}

void landHit(Resolver& resolver, Hit hit)
{
    if (resolver.halted())
        return;
    const Battle& battle = resolver.battle();
    const auto row = resolver.rules().sheet.rowFor(hit.total);
    if (battle.isDestroyed(hit.target))
        hit.fate = HitFate::Dropped;
    else if (!row)
        hit.fate = HitFate::Harmless;
    resolver.record(hit);
    if (hit.fate != HitFate::Lands)
        return;
    auto choices = battle.state(hit.target).sheet.choices(*row, resolver.rules().options.placement);
    crossBox(resolver, hit.target, resolver.chooseBox(hit.target, std::move(choices)));
}

int takeCasualties(Resolver& resolver, UnitIndex unit, int figures)
{
    const Roster before = resolver.battle().state(unit).roster;
    Roster after = before;
    after.lost += before.bearable(figures);
    const int standsOff = before.stands() - after.stands();
    harm(resolver, unit, FiguresLost{unit, after.lost - before.lost, standsOff, after.malus()});
    return standsOff;
}

Summed addUpFactor(Resolver& resolver, SumKind kind, UnitIndex unit, UnitIndex target, Sum terms, const Sum& modifiers)
{
    Summed factor{kind, unit, target, std::move(terms)};
    const Sum conditions =
        conditionTerms(resolver.battle(), unit, kind == SumKind::Fire ? &Adjustments::fire : &Adjustments::melee);
    factor.terms.insert(factor.terms.end(), conditions.begin(), conditions.end());
    factor.terms.insert(factor.terms.end(), modifiers.begin(), modifiers.end());
    if (bites(resolver.rules(), kind))
        factor.bites = bitesOf(resolver.rules(), totalOf(factor.terms)).count;
    resolver.record(factor);
    return factor;
}

void strike(Resolver& resolver, const ThrowId& name, const Summed& factor)
{
    const RuleSet& rules = resolver.rules();
    Hit bite{factor.unit, factor.target, rules.sheet.bands.back(), HitKind::Bite};
    for (int left = factor.bites; left > 0 && !resolver.halted(); left -= bite.count) {
        bite.count = resolver.battle().isDestroyed(factor.target) ? left : 1;
        landHit(resolver, bite);
    }

    const int total = totalOf(factor.terms);
    const int base = factor.bites > 0 ? bitesOf(rules, total).factorLeft : total;
    const auto bands = [base, shape = rules.sheet] {
        return bandsOfTotals({}, [&](int roll) { return shape.rowFor(base + roll).value_or(0); });
    };
    const Rolled rolled{
        factor.kind, factor.unit, base,
        resolver.roll(factor.unit,
                      {.name = name, .purpose = ThrowPrompt::Purpose::Hit, .number = base, .bands = bands})};
    resolver.record(rolled);
    landHit(resolver, {factor.unit, factor.target, rolled.total()});
}

} // namespace battlesheet
