#include "formats/RuleSetJson.h"

#include "formats/ClubRecordsJson.h"
#include "formats/Files.h"
#include "formats/ProcedureJson.h"
#include "text/Language.h"
#include "text/StoredWords.h"

#include <QDir>

namespace battlesheet {
namespace {

constexpr Within factor{0, limits::modifier};
constexpr Within positive{1, limits::modifier};
constexpr Within percentage{0, 100};
constexpr Items named{0, limits::listLength};

void checkBatteries(Fields& object, const RuleSet& rules)
{
    if (rules.artillery.postures.empty())
        object.fail("artillery.postures", local.tr("Artillery needs at least one posture of the target."));
    for (const UnitType& type : rules.types) {
        if (type.isBattery() && std::ranges::min(type.ballDice) <= rules.artillery.canisterFewerDice) {
            object.fail("artillery.canisterFewerDice",
                        local.say("This leaves “%1” no dice for canister.", local.shippedName(type.name)));
        }
    }
}

} // namespace

void fields(Fields& object, Options& options)
{
    optionFields(object, options);
}

void fields(Fields& object, Systems& plays)
{
    object.may("sheet", plays.sheet);
    object.may("officers", plays.officers);
    object.may("morale", plays.morale);
    object.may("lossNumber", plays.lossNumber);
    object.may("fire", plays.fire);
    object.may("melee", plays.melee);
    object.may("meleeWinner", plays.meleeWinner);
    object.may("artillery", plays.artillery);
    object.may("volleys", plays.volleys);
    for (const auto& [key, played] :
         {std::pair("lossNumber", plays.lossNumber), std::pair("fire", plays.fire), std::pair("melee", plays.melee)}) {
        if (played && !plays.sheet)
            object.fail(key, local.tr("This needs the pyramid sheets to be played."));
    }
    if (plays.meleeWinner && !plays.melee)
        object.fail("meleeWinner", local.tr("This needs melee to be played."));
}

void fields(Fields& object, SheetShape& sheet)
{
    object.need("sets", sheet.sets, Within{1, limits::sets});
    object.need("bands", sheet.bands, Items{1, limits::rows}, positive);
    if (std::ranges::adjacent_find(sheet.bands, std::greater_equal()) != sheet.bands.end())
        object.fail("bands", local.tr("Each row must start at a higher total than the row beneath it."));
}

void fields(Fields& object, UnitType& type)
{
    idAndName(object, type);
    object.may("arm", type.arm);
    object.may("combatValue", type.combatValue, factor);
    object.may("heavy", type.heavy);
    object.may("evades", type.evades);
    object.may("move", type.move, factor);
    object.may("figuresPerStand", type.figuresPerStand, Within{1, limits::figures});
    if (object.reading() || type.isBattery())
        object.may("ballDice", type.ballDice, Within{1, limits::dice});
    profileFields(object, type.profile);
}

void fields(Fields& object, OfficerRules& officers)
{
    object.may("perTroop", officers.perTroop, Within{0, 100});
    object.may("controlBase", officers.controlBase, percentage);
    object.may("controlPerOfficer", officers.controlPerOfficer, percentage);
    object.may("failedMove", officers.failedMove, factor);
}

void fields(Fields& object, FireRules& fire)
{
    object.may("passed", fire.passed, factor);
    object.may("failed", fire.failed, factor);
}

void fields(Fields& object, MoraleRules& morale)
{
    object.may("base", morale.base, percentage);
    object.may("perSet", morale.perSet, percentage);
    object.may("perOfficer", morale.perOfficer, percentage);
}

void fields(Fields& object, MeleeRules& melee)
{
    object.may("perStand", melee.perStand, factor);
    object.may("perOfficer", melee.perOfficer, factor);
    object.may("support", melee.support, factor);
    object.may("supportRange", melee.supportRange, factor);
    object.may("biteAbove", melee.biteAbove, positive);
    object.may("scorePerStand", melee.scorePerStand, factor);
    object.may("scorePerSetLost", melee.scorePerSetLost, factor);
    object.may("evadeOneHitUpTo", melee.evadeOneHitUpTo, percentage);
}

void fields(Fields& object, VictoryRules& victory)
{
    object.may("heavyBonus", victory.heavyBonus, Within{0, 20});
    object.may("lossPercent", victory.lossPercent, Within{1, 100});
}

void fields(Fields& object, Posture& posture)
{
    idAndName(object, posture);
    object.need("class", posture.targetClass);
    object.may("arm", posture.arm);
    object.may("canisterOnly", posture.canisterOnly);
}

void fields(Fields& object, ArtilleryRules& artillery)
{
    object.may("faces", artillery.faces, Within{0, 20});
    object.may("maximum", artillery.maximum, factor);
    object.may("canisterFewerDice", artillery.canisterFewerDice, Within{0, limits::dice - 1});
    object.may("canisterMultiplier", artillery.canisterMultiplier, Within{1, 10});
    object.may("rangeDivisor", artillery.rangeDivisor, Within{1, 100});
    object.may("casualtyDivisor", artillery.casualtyDivisor, Within{1, 100});
    object.may("yardsPerUnit", artillery.yardsPerUnit, positive);
    object.may("menPerFigure", artillery.menPerFigure, positive);
    object.may("postures", artillery.postures, named);
    requireUniqueIds(object, "postures", artillery.postures);
}

void fields(Fields& object, NamedPercentage& each)
{
    object.need("name", each.name, notBlank);
    object.need("percent", each.percent, percentage);
}

void fields(Fields& object, VolleyRules& volleys)
{
    object.may("countedRanks", volleys.countedRanks, Within{1, 100});
    object.may("percentages", volleys.percentages, named);
}

void fields(Fields& object, NamedModifier& modifier)
{
    idAndName(object, modifier);
    object.need("value", modifier.value, Within{-limits::modifier, limits::modifier});
    if (object.reading() || modifier.use != ModifierUse::Both)
        object.may("for", modifier.use);
}

void fields(Fields& object, RuleSet& rules)
{
    object.version(fileVersion);
    idAndName(object, rules);
    object.may("description", rules.description, Length{limits::noteLength});
    object.need("plays", rules.plays);
    object.may("options", rules.options);
    object.may("sheet", rules.sheet);
    object.need("types", rules.types, Items{1, limits::listLength});
    object.may("officers", rules.officers);
    object.may("fire", rules.fire);
    object.may("morale", rules.morale);
    object.may("melee", rules.melee);
    object.may("victory", rules.victory);
    object.may("artillery", rules.artillery);
    object.may("volleys", rules.volleys);
    object.may("modifiers", rules.modifiers, named);
    object.mayDiffer("turns", rules.turns, Turns::Alternate);
    object.may("reference", rules.reference, Length{limits::briefingLength});
    clubRecordFields(object, rules);
    procedureFields(object, rules);
    if (!object.isSound())
        return;
    requireUniqueIds(object, "types", rules.types);
    requireUniqueIds(object, "modifiers", rules.modifiers);
    if (rules.plays.artillery)
        checkBatteries(object, rules);
}

Result<RuleSet> readRuleSet(const QJsonObject& object)
{
    return fromJson<RuleSet>(object);
}

Result<RuleSet> readRuleSetFile(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) {
        return parseJson(bytes).and_then(readRuleSet).map_error([&](const Error& error) {
            return error.within(QDir::toNativeSeparators(path));
        });
    });
}

QJsonObject writeRuleSet(const RuleSet& rules)
{
    return toJson(rules);
}

} // namespace battlesheet
