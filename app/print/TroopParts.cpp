#include "print/TroopParts.h"

#include "battle/Conditions.h"
#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace battlesheet {

QString sideAndTroopText(const Battle& battle, TroopIndex troop)
{
    return dotted({display(battle.side(battle.troop(troop).side).name), labelWithinSide(battle, troop)});
}

QString commandText(const TroopView& troop)
{
    return dotted({display(troop.commander), chainText(troop)});
}

QString arrivalText(const TroopView& troop)
{
    return troop.dueIn ? dueText(ownLanguage(), *troop.dueIn) : QString();
}

Block troopRecords(const Battle& battle, TroopIndex troop, qreal width)
{
    Blocks parts;
    const auto add = [&](bool isSet, const QString& words) {
        parts.push_back(
            row({tickBox(isSet ? Tick::Cross : Tick::None), text(words, printFont(11), width - 2 * smallestBox)}, 5));
    };
    for (const MarkerRecord& marker : viewOf(battle, troop).markers)
        add(marker.isSet, localName(marker.name));
    if (const auto count = breakCountOf(battle, troop))
        add(count->isBroken(), Tr::tr("Broken, with %n unit(s) out of action", nullptr, count->needed));
    return stack(wrapped(std::move(parts), width, 14), 4);
}

QString moraleReminder(const Battle& battle, SideIndex side)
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
            sets << display(standing);
            levels << percentText(ownLanguage(), moraleLevel(rules, standing, 0));
        }
        sentences << fill(Tr::tr("Morale with %1 Sets standing: %2."), sets.join(", "), levels.join(", "));
        if (hasFeature(rules, Feature::Officers))
            sentences << fill(Tr::tr("Each Officer adds %1 to morale."), rules.morale.perOfficer);
        std::set<const Trait*> traits;
        for (const UnitIndex unit : battle.unitsOf(side))
            std::ranges::copy(battle.outfitOf(unit).traits(), std::inserter(traits, traits.end()));
        for (const Trait* trait : traits) {
            if (trait->modifiers.morale != 0)
                sentences << fill(Tr::tr("%1: %2"), localName(trait->name),
                                  fill(Tr::tr("morale %1"), signedText(ownLanguage(), trait->modifiers.morale))) +
                                 u'.';
        }
    }
    return sentences.join(u' ');
}

QString factorReminder(const RuleSet& rules)
{
    QStringList sentences;
    if (hasFeature(rules, Feature::Melee) && hasFeature(rules, Feature::Officers))
        sentences << fill(Tr::tr("Each Officer adds %1 to melee."), rules.melee.perOfficer);
    if (hasFeature(rules, Feature::Fire) && hasFeature(rules, Feature::Officers)) {
        sentences << fill(Tr::tr("Each stand lost takes %1 off fire (%2 if the control test fails)."),
                          rules.fire.passed, rules.fire.failed);
    }
    if (hasFeature(rules, Feature::MeleeWinner))
        sentences << fill(Tr::tr("Each stand lost takes %1 off melee and %2 off the score."), rules.melee.perStand,
                          rules.melee.scorePerStand);
    if (!hasFeature(rules, Feature::Officers)) {
        for (const NamedModifier& modifier : rules.modifiers | std::views::take(8))
            sentences << localName(modifier.name) + u' ' + signedText(ownLanguage(), modifier.value) + u'.';
    }
    return sentences.join(u' ');
}

Tally tallyOnceArrived(const Battle& battle, SideIndex side)
{
    Battle whole = battle;
    for (const UnitIndex unit : battle.unitsOf(side)) {
        if (battle.isWaiting(unit))
            whole.apply(ArrivalSet{unit, std::nullopt});
    }
    return whole.tally(side);
}

QString lossNumberText(const Battle& battle, SideIndex side)
{
    if (!hasFeature(battle.rules(), Feature::LossNumber))
        return {};
    const int now = battle.tally(side).lossNumber;
    const int later = tallyOnceArrived(battle, side).lossNumber;
    return now == later ? fill(Tr::tr("Loss Number %1"), now)
                        : fill(Tr::tr("Loss Number %1, rising to %2 as troops arrive"), now, later);
}

Block footOf(QStringList sentences, int size, qreal width)
{
    sentences.removeAll(QString());
    return padded(text(sentences.join(u' '), printFont(size), width), {0, 5, 0, 0});
}

} // namespace battlesheet
