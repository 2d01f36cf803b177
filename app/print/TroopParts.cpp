#include "print/TroopParts.h"

#include "battle/Conditions.h"
#include "print/UnitParts.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace battlesheet {
namespace {

Battle onceArrived(Battle battle, SideIndex side)
{
    for (const UnitIndex unit : battle.unitsOf(side)) {
        if (battle.isWaiting(unit))
            battle.apply(ArrivalSet{unit, std::nullopt});
    }
    return battle;
}

} // namespace

QString sideAndTroopText(const Battle& battle, TroopIndex troop)
{
    return dotted({display(battle.side(battle.troop(troop).side).name), labelWithinSide(battle, troop)});
}

QString commandText(const TroopView& troop)
{
    return dotted({display(troop.commander), chainText(troop)});
}

QString arrivalText(const Language& language, const TroopView& troop)
{
    return troop.dueIn ? dueText(language, *troop.dueIn) : QString();
}

Block counterBoxes(const Language& language, const std::vector<CounterRecord>& counters, qreal width)
{
    Blocks parts;
    for (const CounterRecord& counter : counters) {
        Block now = placed(text(language.display(counter.value), printFont(10), width),
                           {UnitParts::counterWriteIn - 6, smallestBox}, Qt::AlignVCenter);
        parts.push_back(row({text(language.shippedName(counter.name), printFont(11), width / 2),
                             tickBox(Tick::None, std::move(now), UnitParts::counterWriteIn)},
                            5));
    }
    return stack(wrapped(std::move(parts), width, 14), 4);
}

Block troopRecords(const Language& language, const Battle& battle, TroopIndex troop, qreal width)
{
    Blocks parts;
    if (const auto counters = viewOf(battle, troop).counters; !counters.empty())
        parts.push_back(counterBoxes(language, counters, width));
    const auto add = [&](bool isSet, const QString& words) {
        parts.push_back(
            row({tickBox(isSet ? Tick::Cross : Tick::None), text(words, printFont(11), width - 2 * smallestBox)}, 5));
    };
    for (const MarkerRecord& marker : viewOf(battle, troop).markers)
        add(marker.isSet, language.shippedName(marker.name));
    // A troop that is still to come breaks by what it will have.
    const auto count = battle.isWaiting(troop) ? breakCountOf(onceArrived(battle, battle.troop(troop).side), troop)
                                               : breakCountOf(battle, troop);
    if (count && count->needed > 0)
        add(isBroken(battle, troop),
            count->by == BreakMeasure::Units
                ? language.tr("Broken, with %n unit(s) out of action", nullptr, count->needed)
                : language.say("Broken, with %1 lost", measureText(language, count->by, count->needed)));
    return stack(wrapped(std::move(parts), width, 14), 4);
}

QString moraleReminder(const Language& language, const Battle& battle, SideIndex side)
{
    const RuleSet& rules = battle.rules();
    QStringList sentences;
    if (hasFeature(rules, Feature::Morale)) {
        QStringList sets;
        QStringList levels;
        const bool hasSets = hasFeature(rules, Feature::Sheets);
        int mostSets = 0;
        for (const UnitIndex unit : battle.unitsOf(side))
            mostSets = std::max(mostSets, battle.state(unit).sheet.sets());
        for (int standing = mostSets; standing >= (hasSets ? 1 : 0); --standing) {
            sets << language.display(standing);
            levels << percentText(language, moraleLevel(rules, standing, 0, 0));
        }
        sentences << language.say("Morale with %1 Sets standing: %2.", sets.join(", "), levels.join(", "));
        if (hasFeature(rules, Feature::Officers))
            sentences << language.say("Each Officer adds %1 to morale.", rules.morale.perOfficer);
        std::set<const Trait*> traits;
        for (const UnitIndex unit : battle.unitsOf(side))
            std::ranges::copy(battle.outfitOf(unit).traits(), std::inserter(traits, traits.end()));
        for (const Trait* trait : traits) {
            if (trait->modifiers.morale != 0)
                sentences << language.say("%1: %2", language.shippedName(trait->name),
                                          language.say("morale %1", signedText(language, trait->modifiers.morale))) +
                                 u'.';
        }
    }
    return sentences.join(u' ');
}

QString factorReminder(const Language& language, const RuleSet& rules)
{
    QStringList sentences;
    if (hasFeature(rules, Feature::Melee) && hasFeature(rules, Feature::Officers))
        sentences << language.say("Each Officer adds %1 to melee.", rules.melee.perOfficer);
    if (hasFeature(rules, Feature::Fire) && hasFeature(rules, Feature::Officers)) {
        sentences << language.say("Each stand lost takes %1 off fire (%2 if the control test fails).",
                                  rules.fire.passed, rules.fire.failed);
    }
    if (hasFeature(rules, Feature::MeleeWinner))
        sentences << language.say("Each stand lost takes %1 off melee and %2 off the score.", rules.melee.perStand,
                                  rules.melee.scorePerStand);
    if (!hasFeature(rules, Feature::Officers)) {
        for (const NamedModifier& modifier : rules.modifiers | std::views::take(8))
            sentences << language.shippedName(modifier.name) + u' ' + signedText(language, modifier.value) + u'.';
    }
    return sentences.join(u' ');
}

Tally tallyOnceArrived(const Battle& battle, SideIndex side)
{
    return onceArrived(battle, side).tally(side);
}

QString lossNumberText(const Language& language, const Battle& battle, SideIndex side)
{
    if (!hasFeature(battle.rules(), Feature::LossNumber))
        return {};
    const int now = battle.tally(side).lossNumber;
    const int later = tallyOnceArrived(battle, side).lossNumber;
    return now == later ? language.say("Loss Number %1", now)
                        : language.say("Loss Number %1, rising to %2 as troops arrive", now, later);
}

Block footOf(QStringList sentences, int size, qreal width)
{
    sentences.removeAll(QString());
    return padded(text(sentences.join(u' '), printFont(size), width), {0, 5, 0, 0});
}

} // namespace battlesheet
