#include "formats/ScenarioJson.h"

#include "battle/Muster.h"
#include "formats/ClubRecordsJson.h"
#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "formats/StagingJson.h"
#include "text/CommandWords.h"
#include "text/Language.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr Within strength{1, limits::figures};
constexpr Within officers{0, limits::officers};

} // namespace

void fields(Fields& object, UnitPlan& unit)
{
    object.may("id", unit.id);
    object.may("name", unit.name);
    object.need("type", unit.type);
    object.may("stands", unit.stands, strength);
    object.may("figures", unit.figures, strength);
    object.may("figuresPerStand", unit.figuresPerStand, strength);
    object.may("ranks", unit.ranks, strength);
    object.may("muskets", unit.muskets, strength);
    object.may("player", unit.player);
    object.may("notes", unit.notes, Length{limits::noteLength});
    profileFields(object, unit.profile);
    object.may("arrives", unit.arrives, someBound);
    object.may("damage", unit.damage);
    object.may("identity", unit.identity);
}

void fields(Fields& object, TroopPlan& troop)
{
    object.may("id", troop.id);
    object.may("name", troop.name);
    object.may("officers", troop.officers, officers);
    object.may("in", troop.in);
    object.may("commander", troop.commander);
    object.may("arrives", troop.arrives, someBound);
    counterFields(object, troop.counters);
    object.need("units", troop.units, Items{0, limits::units});

    // A troop's player is that of each unit which names none.
    std::string player;
    object.may("player", player);
    for (UnitPlan& unit : troop.units) {
        if (unit.player.empty())
            unit.player = player;
    }
}

void fields(Fields& object, Army& army)
{
    object.may("id", army.id);
    object.may("name", army.name);
    object.may("colour", army.colour);
    object.may("reserve", army.reserve, officers);
    object.may("commander", army.commander);
    object.may("briefing", army.briefing, longText);
    object.may("identity", army.identity);
    counterFields(object, army.counters);
    object.may("formations", army.formations, Items{0, limits::troops});
    object.need("troops", army.troops, Items{0, limits::troops});
    static const QRegularExpression colour("\\A(#[0-9a-fA-F]{6})?\\z");
    if (!colour.match(display(army.colour)).hasMatch())
        object.fail("colour", local.tr("It must be a colour such as #a8352a."));
}

void fields(Fields& object, Scenario& scenario)
{
    object.version(fileVersion);
    object.may("title", scenario.title);
    // A rule set that was named has been looked up already.
    if (object.reading() && !scenario.rules.id.empty())
        object.pass("rules");
    else
        object.need("rules", scenario.rules);
    if (object.reading())
        object.may("options", scenario.rules.options);
    object.may("seed", scenario.seed);
    stagingFields(object, scenario.staging);
    object.may("campaign", scenario.campaign);
    object.may("playedOnFrom", scenario.playedOnFrom);
    object.need("sides", scenario.sides);
}

Result<RuleSet> findRuleSet(const QString& nameOrPath, const std::vector<RuleSet>& houseRules, const QDir& folder)
{
    QStringList names;
    for (const std::vector<RuleSet>* sets : {&shippedRuleSets(), &houseRules}) {
        for (const RuleSet& rules : *sets) {
            if (display(rules.id) == nameOrPath)
                return rules;
            names.append(display(rules.id));
        }
    }
    // A player's own comes before a shipped one of the same name.
    for (const std::vector<RuleSet>* sets : {&houseRules, &shippedRuleSets()}) {
        for (const RuleSet& rules : *sets) {
            if (folded(local.shippedName(rules.name)) == folded(nameOrPath) ||
                folded(display(rules.name)) == folded(nameOrPath))
                return rules;
        }
    }
    for (const QString& path : {folder.filePath(nameOrPath), nameOrPath}) {
        if (QFileInfo(path).isFile())
            return readRuleSetFile(path);
    }
    return failure(local.say("“%1” is neither a rules file nor one of the rule sets: %2.",
                             nameOrPath.left(limits::nameLength), names.join(", ")));
}

Result<Scenario> checkScenario(const Scenario& scenario)
{
    const auto battle = muster(scenario);
    if (!battle)
        return failure(explain(local, battle.error()));
    for (const SideIndex side : bothSides) {
        if (battle->unitsOf(side).empty())
            return failure(local.tr("A side needs at least one unit."), QString("sides[%1]").arg(side.value));
    }
    return scenario;
}

Result<Scenario> readScenario(const QJsonObject& object, const std::vector<RuleSet>& houseRules, const QDir& folder)
{
    if (object.contains("types") && !object.contains("sides"))
        return failure(local.tr("This is a rule set, not a scenario. Import it on the Rules page."));
    Scenario scenario;
    if (const QJsonValue name = object["rules"]; name.isString()) {
        const auto rules = findRuleSet(name.toString(), houseRules, folder);
        if (!rules)
            return failure(rules.error().within("rules"));
        scenario.rules = *rules;
    }
    if (const QJsonValue file = object["map"]; file.isString()) {
        // Only from beside the scenario: a file from a stranger must not fetch a picture from anywhere on the disk.
        const QString name = QFileInfo(file.toString()).fileName();
        const auto bytes = readFile(folder.filePath(name));
        if (!bytes)
            return failure(bytes.error().within("map"));
        scenario.staging.map = {name.toStdString(), bytes->toStdString()};
    }
    return fromJson(object, std::move(scenario)).and_then(checkScenario);
}

Result<Scenario> readScenarioFile(const QString& path, const std::vector<RuleSet>& houseRules)
{
    const auto read = [&](const QJsonObject& object) {
        return readScenario(object, houseRules, QFileInfo(path).dir());
    };
    return readFile(path).and_then([&](const QByteArray& bytes) {
        return parseJson(bytes).and_then(read).map_error(
            [&](const Error& error) { return error.within(QDir::toNativeSeparators(path)); });
    });
}

Result<Scenario> readSessionScenario(const QJsonObject& object)
{
    // A battle that does not name this option was begun before there was one.
    Scenario scenario;
    scenario.rules.options.lateUnits = LateUnits::Ignored;
    return fromJson(object, std::move(scenario)).and_then(checkScenario);
}

QJsonObject writeScenario(const Scenario& scenario)
{
    return toJson(scenario);
}

} // namespace battlesheet
