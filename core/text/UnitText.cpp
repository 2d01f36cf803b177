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

QString forceText(const Language& language, const Battle& battle, SideIndex side, const Tally& tally)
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

} // namespace

QString unitName(const UnitView& unit)
{
    return isolated(display(unit.id)) + u' ' + isolated(display(unit.name));
}

QStringList stateWords(const Language& language, const UnitView& unit)
{
    if (unit.dueIn)
        return {dueText(language, *unit.dueIn)};
    return unit.status == Status::Steady ? deedWords(language, unit) : QStringList(statusText(language, unit));
}

QString statusText(const Language& language, const UnitView& unit)
{
    if (unit.removed)
        return unit.removed->empty() ? language.tr("removed") : language.shippedName(*unit.removed);
    return unit.dueIn ? dueText(language, *unit.dueIn) : statusName(language, unit.status);
}

QStringList counterWords(const Language& language, const std::vector<CounterRecord>& counters)
{
    QStringList words;
    for (const CounterRecord& counter : counters)
        words << language.shippedName(counter.name) + u' ' + language.display(counter.value);
    return words;
}

QString weaponName(const Language& language, const WeaponRecord& weapon)
{
    const QString name = language.shippedName(weapon.name);
    return weapon.count == 1 ? name : language.fill("%1 × %2", weapon.count, name);
}

QString weaponText(const Language& language, const WeaponRecord& weapon)
{
    QStringList stats;
    for (const StatRecord& stat : weapon.stats)
        stats << language.shippedName(stat.name) + u' ' + display(stat.text);
    return stats.isEmpty() ? weaponName(language, weapon)
                           : language.say("%1: %2", weaponName(language, weapon), stats.join(", "));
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
    if (unit.cost)
        words << language.tr("%n point(s)", nullptr, *unit.cost);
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
    QStringList parts{language.shippedName(unit.typeName), statusText(language, unit), strengthText(language, unit)};
    if (unit.sheet)
        parts << language.tr("%n Set(s) standing", nullptr, unit.sheet->setsLeft);
    for (const TrackRecord& track : unit.tracks)
        parts << trackText(language, track);
    parts << counterWords(language, unit.counters) << conditionWords(language, unit) << moraleWords(language, unit)
          << deedWords(language, unit) << profileWords(language, unit);
    if (unit.cost)
        parts << language.tr("%n point(s)", nullptr, *unit.cost);
    parts.removeAll(QString());

    QStringList lines{unitName(unit), parts.join(", ")};
    for (const WeaponRecord& weapon : unit.weapons)
        lines << weaponText(language, weapon);
    lines << display(unit.note) << display(unit.player) << display(unit.notes);
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString describe(const Language& language, const Battle& battle, const TroopView& troop)
{
    QStringList parts{display(troop.id) + u' ' + isolated(display(troop.name)), isolated(display(troop.commander)),
                      chainText(troop)};
    parts.removeAll(QString());
    parts << conditionWords(language, troop) << counterWords(language, troop.counters) << commandWords(language, troop);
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
    return dotted(QStringList(forceText(language, battle, side, tally)) +
                  counterWords(language, countersOf(battle, side)));
}

QList<QStringList> weaponTable(const Language& language, const RuleSet& rules, const UnitView& unit)
{
    if (unit.weapons.empty())
        return {};
    QList<QStringList> table{{language.tr("Weapon")}};
    for (const WeaponRecord& weapon : unit.weapons)
        table << QStringList(weaponName(language, weapon));
    for (const Stat& stat : rules.stats) {
        QStringList column{language.shippedName(stat.name)};
        bool isUsed = false;
        for (const WeaponRecord& weapon : unit.weapons) {
            const StatRecord* found = stat.of == StatOwner::Weapon ? findById(weapon.stats, stat.id) : nullptr;
            isUsed = isUsed || found;
            column << (found ? display(found->text) : QString("–"));
        }
        for (qsizetype row = 0; isUsed && row < table.size(); ++row)
            table[row] << column[row];
    }
    return table;
}

} // namespace battlesheet
