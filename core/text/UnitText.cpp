#include "text/UnitText.h"

#include "analysis/Measures.h"
#include "battle/Conditions.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

namespace battlesheet {

namespace {

QStringList deedWords(const Language& language, const UnitView& unit)
{
    QStringList words;
    if (unit.fired)
        words << language.tr("fired");
    if (unit.fought)
        words << language.tr("fought");
    return words;
}

QStringList markerWords(const Language& language, const std::vector<MarkerRecord>& markers)
{
    QStringList words;
    for (const MarkerRecord& marker : markers) {
        if (marker.isSet)
            words << language.shippedName(marker.name);
    }
    return words;
}

QStringList moraleWords(const Language& language, const UnitView& unit)
{
    if (!unit.morale || unit.isDestroyed())
        return {};
    return {language.say("morale %1", percentText(language, *unit.morale))};
}

} // namespace

QString unitName(const UnitView& unit)
{
    return isolated(display(unit.id)) + u' ' + isolated(display(unit.name));
}

QStringList stateWords(const Language& language, const UnitView& unit)
{
    if (unit.dueIn)
        return {dueText(language, *unit.dueIn)};
    return unit.status == Status::Steady ? deedWords(language, unit) : QStringList(statusName(language, unit.status));
}

QStringList conditionWords(const Language& language, const UnitView& unit)
{
    QStringList words;
    for (const TrackRecord& track : unit.tracks) {
        if (track.state)
            words << language.shippedName(track.state->name);
    }
    return unit.isDestroyed() ? QStringList() : words + markerWords(language, unit.markers);
}

QStringList conditionWords(const Language& language, const TroopView& troop)
{
    if (troop.dueIn)
        return {dueText(language, *troop.dueIn)};
    return (troop.broken == true ? QStringList(language.tr("broken")) : QStringList()) +
           markerWords(language, troop.markers);
}

QStringList profileWords(const Language& language, const UnitView& unit)
{
    QStringList words;
    for (const NamedRecord& trait : unit.traits)
        words << language.shippedName(trait.name);
    for (const StatRecord& stat : unit.stats)
        words << language.shippedName(stat.name) + u' ' + display(stat.text);
    return words;
}

QString trackText(const Language& language, const TrackRecord& track)
{
    const QString count =
        language.shippedName(track.name) + u' ' + language.say("%1 of %2", track.marked, track.size());
    return track.value().empty() ? count : count + " (" + display(track.value()) + u')';
}

QStringList brokenNames(const Battle& battle, SideIndex side)
{
    QStringList names;
    if (isBroken(battle, side))
        names << display(battle.side(side).name);
    for (const TroopIndex troop : battle.side(side).troops) {
        if (isBroken(battle, troop))
            names << labelWithinSide(battle, troop);
    }
    return names;
}

QStringList factWords(const Language& language, const UnitView& unit)
{
    QStringList words = QStringList(language.shippedName(unit.typeName)) + profileWords(language, unit);
    if (unit.factors.combatValue > 0)
        words << language.say("CV %1", *unit.factors.combatValue);
    words << moraleWords(language, unit);
    if (unit.volleys && unit.volleys->isShortOfMuskets)
        words << language.tr("%n musket(s)", nullptr, unit.volleys->firers);
    if (unit.volleys && unit.volleys->tenths > 0)
        words << language.say("%1 carried", Decimal::tenths(unit.volleys->tenths));
    return words;
}

QStringList factorWords(const Language& language, const UnitView& unit)
{
    const Factors& factors = unit.factors;
    QStringList words;
    if (factors.combatValue.value_or(0) != 0)
        words << language.say("CV %1", *factors.combatValue);
    if (const auto& dice = factors.ballDice)
        words << language.say("ball %1/%2/%3 dice", dice->at(0), dice->at(1), dice->at(2));
    else if (factors.fire && factors.fireOutOfControl)
        words << language.say("fire %1 (%2)", signedText(language, *factors.fire),
                              signedText(language, *factors.fireOutOfControl));
    else if (factors.fire.value_or(0) != 0)
        words << language.say("fire %1", signedText(language, *factors.fire));
    if (factors.melee.value_or(0) != 0)
        words << language.say("melee %1", *factors.melee);
    if (factors.score)
        words << language.say("score %1", *factors.score);
    if (unit.volleys)
        words << language.tr("%n firer(s)", nullptr, unit.volleys->firers);
    return words;
}

QString strengthText(const Language& language, const UnitView& unit)
{
    if (unit.roster)
        return strengthText(language, *unit.roster);
    return unit.stands ? language.tr("%n stand(s)", nullptr, *unit.stands) : QString();
}

QStringList commandWords(const Language& language, const TroopView& troop)
{
    if (!troop.command)
        return {};
    return {language.tr("%n Officer(s)", nullptr, troop.command->officers),
            language.say("control %1", percentText(language, troop.command->control))};
}

QString describe(const Language& language, const UnitView& unit)
{
    QStringList parts{language.shippedName(unit.typeName),
                      unit.dueIn ? dueText(language, *unit.dueIn) : statusName(language, unit.status),
                      strengthText(language, unit)};
    if (unit.sheet)
        parts << language.tr("%n Set(s) standing", nullptr, unit.sheet->setsLeft);
    for (const TrackRecord& track : unit.tracks)
        parts << trackText(language, track);
    parts << conditionWords(language, unit) << moraleWords(language, unit) << deedWords(language, unit)
          << profileWords(language, unit);
    parts.removeAll(QString());

    QStringList lines{unitName(unit), parts.join(", "), display(unit.note), display(unit.player), display(unit.notes)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString describe(const Language& language, const Battle& battle, const TroopView& troop)
{
    QStringList parts{display(troop.id) + u' ' + isolated(display(troop.name)), isolated(display(troop.commander)),
                      chainText(troop)};
    parts.removeAll(QString());
    parts << conditionWords(language, troop) << commandWords(language, troop);
    if (troop.moved) {
        const RuleSet& rules = battle.rules();
        parts << (*troop.moved
                      ? language.tr("moves in full")
                      : language.say("moves only %1", distanceText(language, rules, rules.officers.failedMove)));
    }
    return parts.join(", ");
}

QString sideStrengthText(const Language& language, const Battle& battle, SideIndex side, const Tally& tally)
{
    if (battle.rules().plays.officers)
        return language.tr("%n Officer(s)", nullptr, tally.officers) + " · " +
               language.fill(language.tr("%1 in reserve"), battle.officersAt({side}));
    if (lossUnitOf(battle.rules()) != LossUnit::Figures || tally.fullFigures == 0)
        return language.tr("%n unit(s)", nullptr, tally.unitsLeft);
    return language.tr("%n figure(s)", nullptr, tally.figures) + " · " +
           language.tr("%n stand(s)", nullptr, tally.stands) + " · " +
           language.fill(language.tr("malus %1"), tally.malus);
}

} // namespace battlesheet
