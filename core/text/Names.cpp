#include "text/Names.h"

#include "analysis/Measures.h"
#include "battle/Conditions.h"
#include "text/TypedNumbers.h"

#include <QStringList>

namespace battlesheet {
namespace {

constexpr int millimetreTenthsAnInch = 254;

Decimal inCentimetres(Decimal inches)
{
    return Decimal::tenths((inches.scaled * millimetreTenthsAnInch / 10 + Decimal::scale / 2) / Decimal::scale);
}

bool isJudgedByBreak(const RuleSet& rules)
{
    return std::ranges::count(rules.breaks, BreakScope::Side, &Break::of) > 0;
}

bool converts(const Language& language, const RuleSet& rules)
{
    return language.lengths() == Lengths::Centimetres && rules.options.tableUnit == TableUnit::Inches;
}

bool showsCentimetres(const Language& language, const RuleSet& rules)
{
    return language.lengths() == Lengths::Centimetres || rules.options.tableUnit == TableUnit::Centimetres;
}

} // namespace

QString unitName(const Battle& battle, UnitIndex unit)
{
    return isolated(display(battle.unit(unit).id)) + u' ' + isolated(display(battle.unit(unit).name));
}

QString labelWithinSide(const Battle& battle, TroopIndex index)
{
    const Troop& troop = battle.troop(index);
    return display(troop.label == troop.name + " (" + battle.side(troop.side).name + ')' ? troop.name : troop.label);
}

QString postName(const Language& language, const Battle& battle, Post post)
{
    return post.troop ? labelWithinSide(battle, *post.troop) : language.tr("the reserve");
}

QString statusName(const Language& language, Status status)
{
    switch (status) {
    case Status::FallingBack: return language.tr("falling back");
    case Status::Destroyed: return language.tr("destroyed");
    case Status::Waiting: return language.tr("still to come");
    case Status::Steady: break;
    }
    return language.tr("steady");
}

QString verdictName(const Language& language, Verdict verdict)
{
    return verdict == Verdict::Passed ? language.tr("passed") : language.tr("failed");
}

QString verbName(const Language& language, Verb verb)
{
    switch (verb) {
    case Verb::Fire: return language.tr("Fire");
    case Verb::Charge: return language.tr("Charge");
    case Verb::Melee: return language.tr("Melee");
    case Verb::Bombard: return language.tr("Bombard");
    case Verb::Volley:
    case Verb::Exchange: return language.tr("Volley");
    case Verb::Hit: return language.tr("Hit");
    case Verb::Lose: return language.tr("Take off a figure");
    case Verb::Regain: return language.tr("Put back a figure");
    case Verb::Move: return language.tr("Move");
    case Verb::Morale: return language.tr("Morale");
    case Verb::Close: return language.tr("Test to close");
    case Verb::Rally: break;
    }
    return language.tr("Rally");
}

QString ammoName(const Language& language, Ammo ammo)
{
    return ammo == Ammo::Ball ? language.tr("Ball") : language.tr("Canister");
}

QString phaseName(const Language& language, Phase phase)
{
    switch (phase) {
    case Phase::Officers: return language.tr("Officers");
    case Phase::Rally: return language.tr("Rally");
    case Phase::Move: return language.tr("Move");
    case Phase::Fire: return language.tr("Fire");
    case Phase::Charge: return language.tr("Charge");
    case Phase::Tally: break;
    }
    return language.tr("Tally");
}

QString bandName(const Language& language, const SheetShape& shape, int row)
{
    const int from = shape.bands.at(row - 1);
    if (row == shape.rows())
        return language.say("over %1", from - 1);
    const int to = shape.bands.at(row) - 1;
    return from == to ? language.display(from) : language.display(from) + u'–' + language.display(to);
}

QString boxName(const Language& language, Box box)
{
    return language.say("Set %1, row %2, box %3", box.set, box.row, box.position);
}

QString strengthText(const Language& language, const Roster& roster)
{
    QStringList parts{language.tr("%n stand(s)", nullptr, roster.stands()),
                      language.tr("%n figure(s)", nullptr, roster.figures())};
    if (roster.malus() > 0)
        parts << language.say("malus %1", roster.malus());
    return parts.join(", ");
}

QString percentText(const Language& language, int percent)
{
    return percentText(language, Decimal::whole(percent));
}

QString percentText(const Language& language, Decimal percent)
{
    return language.say("%1%", percent);
}

QString signedText(const Language& language, int value)
{
    return QChar(value < 0 ? u'−' : u'+') + language.display(std::abs(value));
}

QString distanceText(const Language& language, const RuleSet& rules, Decimal distance)
{
    if (converts(language, rules))
        distance = inCentimetres(distance);
    return showsCentimetres(language, rules) ? language.say("%1 cm", distance) : language.display(distance) + u'″';
}

QString distanceText(const Language& language, const RuleSet& rules, int distance)
{
    return distanceText(language, rules, Decimal::whole(distance));
}

Decimal typedDistance(const Language& language, const RuleSet& rules, Decimal shown)
{
    if (!converts(language, rules))
        return shown;
    const auto nearest = [shown](std::int64_t partsAnInch) {
        const std::int64_t part = Decimal::scale * millimetreTenthsAnInch / 100 / partsAnInch;
        return Decimal{(shown.scaled + part / 2) / part * Decimal::scale / partsAnInch};
    };
    // 30.5 cm is how 12″ is shown, so it is 12″ and costs no figure.
    return inCentimetres(nearest(10)) == shown ? nearest(10) : nearest(100);
}

Result<Decimal> typedDistance(const Language& language, const RuleSet& rules, const QString& text)
{
    return typedDecimal(text).and_then([&](Decimal number) -> Result<Decimal> {
        const QString typed = text.trimmed().toLower();
        if (typed.endsWith(u'%'))
            return failure(language.say("“%1” is not a distance.", text));
        if (typed.endsWith("cm"))
            return typedDistance(language.withLengths(Lengths::Centimetres), rules, number);
        if (typed.back().isDigit() || typed.back() == u'.' || typed.back() == u',')
            return typedDistance(language, rules, number);
        return rules.options.tableUnit == TableUnit::Inches ? number : inCentimetres(number);
    });
}

QString distanceUnitName(const Language& language, const RuleSet& rules)
{
    return showsCentimetres(language, rules) ? language.tr("cm") : language.tr("inches");
}

QString turnText(const Language& language, const Battle& battle, int bound, SideIndex side)
{
    if (const auto last = battle.staging().lastBound; battle.actsTogether())
        return last && bound <= *last ? language.say("Bound %1 of %2", bound, *last) : language.say("Bound %1", bound);
    if (const auto last = battle.staging().lastBound; last && bound <= *last)
        return language.say("Bound %1 of %2: %3 to act", bound, *last, battle.side(side).name);
    return language.say("Bound %1: %2 to act", bound, battle.side(side).name);
}

QString resultText(const Language& language, const Battle& battle, const Decided& result)
{
    return result.winner ? language.say("Victory for %1", battle.side(*result.winner).name) : language.tr("A draw");
}

QString tallyText(const Language& language, const RuleSet& rules, const Tally& tally)
{
    if (rules.plays.lossNumber)
        return language.fill(language.tr("%n of %1 Sets lost", nullptr, tally.setsLost), tally.lossNumber);
    if (isJudgedByBreak(rules))
        return breakText(language, tally.nearestBreak);
    if (lossUnitOf(rules) != LossUnit::Figures || tally.fullFigures == 0)
        return language.fill(language.tr("%n of %1 units lost", nullptr, tally.losses.out), tally.losses.needed);
    return breakText(language, {tally.figuresLost, breakingPoint(rules, tally), BreakMeasure::Figures});
}

QString breakText(const Language& language, BreakCount count)
{
    switch (count.by) {
    case BreakMeasure::Cost:
        return language.fill(language.tr("%n of %1 points lost", nullptr, count.out), count.needed);
    case BreakMeasure::Figures:
        return language.fill(language.tr("%n of %1 figures lost", nullptr, count.out), count.needed);
    case BreakMeasure::Troops:
        return language.fill(language.tr("%n of %1 troops broken", nullptr, count.out), count.needed);
    case BreakMeasure::Units: break;
    }
    return language.fill(language.tr("%n of %1 units out of action", nullptr, count.out), count.needed);
}

QString measureText(const Language& language, BreakMeasure by, int amount)
{
    switch (by) {
    case BreakMeasure::Cost: return language.tr("%n point(s)", nullptr, amount);
    case BreakMeasure::Figures: return language.tr("%n figure(s)", nullptr, amount);
    case BreakMeasure::Troops: return language.tr("%n troop(s)", nullptr, amount);
    case BreakMeasure::Units: break;
    }
    return language.tr("%n unit(s)", nullptr, amount);
}

QString endTurnName(const Language& language, const RuleSet& rules)
{
    return rules.turns == Turns::Together ? language.tr("End bound") : language.tr("End half-bound");
}

QString lossesName(const Language& language, const RuleSet& rules)
{
    switch (lossUnitOf(rules)) {
    case LossUnit::Sets: return language.tr("Sets lost");
    case LossUnit::Figures: return language.tr("Figures lost");
    case LossUnit::Units: break;
    }
    switch (lossMeasureOf(rules)) {
    case BreakMeasure::Cost: return language.tr("Points lost");
    case BreakMeasure::Figures: return language.tr("Figures lost");
    case BreakMeasure::Troops: return language.tr("Troops broken");
    case BreakMeasure::Units: break;
    }
    return language.tr("Units out of action");
}

double tallyFraction(const RuleSet& rules, const Tally& tally)
{
    const auto share = [](int part, int whole) {
        return std::min(1.0, static_cast<double>(part) / std::max(1, whole));
    };
    if (rules.plays.lossNumber)
        return share(tally.setsLost, tally.lossNumber);
    if (isJudgedByBreak(rules) || lossUnitOf(rules) != LossUnit::Figures || tally.fullFigures == 0)
        return share(tally.nearestBreak.out, tally.nearestBreak.needed);
    return share(tally.figuresLost, breakingPoint(rules, tally));
}

QStringList setUpAdvice(const Language& language, const Battle& battle)
{
    QStringList advice;
    for (const SideIndex side : bothSides) {
        if (isBroken(battle, side))
            advice << language.say("%1 begins the battle broken, and is beaten unless it recovers at once.",
                                   battle.side(side).name);
        for (const TroopIndex troop : battle.side(side).troops) {
            if (isBroken(battle, troop))
                advice << language.say("%1 begins the battle broken.", battle.troop(troop).label);
        }
        if (const Tally tally = battle.tally(side);
            battle.rules().plays.lossNumber && tally.lossNumber > tally.sets + tally.setsToCome) {
            advice << language.say(
                "The Loss Number of %1 is %2, above its %3 Sets: it is beaten only when no unit is left.",
                battle.side(side).name, tally.lossNumber, tally.sets + tally.setsToCome);
        }
    }
    return advice;
}

} // namespace battlesheet
