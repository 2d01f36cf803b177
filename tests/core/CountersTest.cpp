// Removal, counters, costs, weapons, breaks and bounds in which both sides act, beyond what the worked examples show.

#include "Fixtures.h"
#include "analysis/Measures.h"
#include "analysis/Story.h"
#include "armies/Campaign.h"
#include "battle/Conditions.h"
#include "formats/EntryJson.h"
#include "formats/ScenarioJson.h"
#include "formats/StateJson.h"
#include "history/CatchUpDraft.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ProfileFields.h"
#include "text/ScenarioText.h"
#include "text/TypedCommand.h"
#include "text/UnitText.h"

#include <QTest>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr UnitIndex a1{0};
constexpr UnitIndex c1{3};
constexpr UnitIndex c2{4};

const QByteArray damageGame =
    R"('counters': [{'id': 'damage', 'harm': true}, {'id': 'orders', 'on': 'troop', 'start': 2,
    'resets': true}, {'id': 'glory', 'on': 'side', 'scores': true}], 'markers': [{'id': 'disordered'},
    {'id': 'line', 'group': 'formation'}, {'id': 'square', 'group': 'formation'}, {'id': 'acted', 'clears': 'bound'}])";

/// A1, A2 and the guns B1, against C1 and C2.
Scenario scenarioWith(const QByteArray& ruleKeys, const QByteArray& scenarioKeys = {}, const QByteArray& lastUnit = {})
{
    const auto read = readScenario(json(
        "{'rules': {'id': 'club', 'plays': {}, 'types': [{'id': 'foot', 'cost': 30}, {'id': 'guns', 'cost': 10}], " +
        ruleKeys + "}, " + scenarioKeys +
        "'sides': [{'troops': [{'units': [{'type': 'foot'}, {'type': 'foot'}]}, {'units': [{'type': 'guns'}]}]},"
        "{'troops': [{'counters': {}, 'units': [{'type': 'foot'}, {" +
        lastUnit + "'type': 'foot'}]}]}]}"));
    if (!read)
        qFatal("%s", qPrintable(read.error().message()));
    return *read;
}

struct Game {
    explicit Game(const Scenario& scenario) : start(battleOf(scenario)), battle(start) {}

    /// What the log says of a typed line, or what is wrong with it.
    QString type(const QString& line)
    {
        const Reading reading = readCommand(local, battle, line);
        return reading.kind == Reading::Kind::Play ? play(reading.request.action) : reading.text;
    }
    QString play(const Action& action)
    {
        const Resolution played = resolve(battle, action, givenOrApp({}, 1));
        if (played.refusal)
            return explain(local, *played.refusal).cause;
        battle = played.battle;
        entries.push_back(std::make_shared<const Entry>(Entry{action, played.answers, played.effects}));
        return headline(local, battle, *entries.back());
    }
    QString differsFrom(const QByteArray& state) const { return difference(json(state), writeState(battle, 0)); }

    Battle start;
    Battle battle;
    Entries entries;
};

} // namespace

class CountersTest : public QObject {
    Q_OBJECT

private slots:
    void oneLineIsOneAction_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("state");
        const auto row = [](const char* line, const QByteArray& state) {
            QTest::newRow(line) << QString(line) << state;
        };
        row("A1 hits C1 2", "{'units': {'C1': {'counters': {'damage': 2}}, 'A1': {'counters': {'damage': 0}}}}");
        row("c1 2 disordered", "{'units': {'C1': {'counters': {'damage': 2}, 'markers': ['disordered']}}}");
        row("C1 C2 dis", "{'units': {'C1': {'markers': ['disordered']}, 'C2': {'markers': ['disordered']}}}");
        row("C1 routed", "{'units': {'C1': {'removed': 'routed', 'status': 'destroyed'}}}");
        row("A1 hits C1 C2 3 routed", "{'units': {'C2': {'removed': 'routed', 'counters': {'damage': 3}}}}");
        row("C1 remove left the field", "{'units': {'C1': {'removed': 'left the field'}}}");
        row("C1 damage =7", "{'units': {'C1': {'counters': {'damage': 7}}}}");
        row("A orders -1", "{'troops': {'A': {'counters': {'orders': 1}}}}");
        row("A2 orders 3", "{'troops': {'A': {'counters': {'orders': 5}}}}");
        row("Blue glory 4", "{'sides': {'blue': {'points': 4}}}");
        row("C1 line square", "{'units': {'C1': {'markers': ['square']}}}");
    }
    void oneLineIsOneAction()
    {
        QFETCH(const QString, line);
        QFETCH(const QByteArray, state);
        Game game(scenarioWith(damageGame));
        const QString told = game.type(line);
        QVERIFY2(game.entries.size() == 1, qPrintable(told));
        QCOMPARE(game.differsFrom(state), "");
        QVERIFY(readEntry(writeEntry(*game.entries.front())).value().effects == game.entries.front()->effects);
    }

    void aSlipInALineIsNamed()
    {
        Game game(scenarioWith(damageGame));
        QCOMPARE(game.type("A1 hits A2 2"), "A1 is on the same side.");
        QCOMPARE(game.type("A1 hits C1"), "What does it suffer?");
        QCOMPARE(game.type("A1 C1 2"), "One line can mark the units of one side only.");
        QCOMPARE(game.type("C1 2 rout"), "“rout” means nothing here.");
        QCOMPARE(game.type("C1 2.5"), "“2.5” is not a whole number.");
        QCOMPARE(game.type("C1 -1"), "That would leave “damage” at 0.");
        QCOMPARE(game.type("C1 clear routed"), "C1 has not been removed.");
        QVERIFY(game.entries.empty());
    }

    void theDealerGetsTheCredit()
    {
        Game game(scenarioWith(damageGame));
        QCOMPARE(game.type("A1 hits C1 4"), "C1 foot, damage +4 (by A1 foot): damage 4");
        game.type("C1 1");
        QCOMPARE(game.type("A1 hits C1 routed"), "C1 foot is removed (routed) (by A1 foot)");
        const Statistics statistics = statisticsOf(game.start, game.entries);
        QVERIFY(statistics.service(a1).dealt == (Toll{.boxes = 4, .units = 1}));
        QCOMPARE(statistics.service(a1).enemiesDestroyed, 1);
        QVERIFY(statistics.service(c1).taken == (Toll{.boxes = 5, .units = 1}));
        const Blow blow = blowsBetween(game.battle, game.entries, 0, 3).at(0);
        QVERIFY(blow.striker == a1 && blow.destroyed && blow.removed == "routed");
    }

    void harmIsWhatSaysSoOrDestroysOrComesFirst_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QByteArray>("state");
        QTest::newRow("says so")
            << QByteArray(
                   "'tracks': [{'id': 'gone', 'boxes': 1, 'destroys': true}, {'id': 'x', 'boxes': 9, 'harm': true}]")
            << QByteArray("{'tracks': {'x': {'marked': 2}}}");
        QTest::newRow("destroys")
            << QByteArray("'tracks': [{'id': 'ammo', 'boxes': 3}, {'id': 'x', 'boxes': 9, 'destroys': true}]")
            << QByteArray("{'tracks': {'x': {'marked': 2}}}");
        QTest::newRow("first") << QByteArray("'tracks': [{'id': 'x', 'boxes': 9}, {'id': 'ammo', 'boxes': 3}]")
                               << QByteArray("{'tracks': {'x': {'marked': 2}}}");
        QTest::newRow("a counter") << QByteArray("'counters': [{'id': 'orders', 'on': 'side'}, {'id': 'x'}]")
                                   << QByteArray("{'counters': {'x': 2}}");
    }
    void harmIsWhatSaysSoOrDestroysOrComesFirst()
    {
        QFETCH(const QByteArray, keys);
        QFETCH(const QByteArray, state);
        Game game(scenarioWith(keys));
        game.type("C1 2");
        QCOMPARE(game.differsFrom("{'units': {'C1': " + state + "}}"), "");
        QCOMPARE(statisticsOf(game.start, game.entries).service(c1).taken.boxes, 2);
    }

    void aNegativeNumberTakesBackWhatOverflowed()
    {
        Game game(scenarioWith("'tracks': [{'id': 'armour', 'boxes': 3, 'overflow': 'hull'}, {'id': 'hull', 'boxes': "
                               "4, 'destroys': true}]"));
        game.type("A1 5");
        game.type("A1 -1");
        QCOMPARE(game.differsFrom("{'units': {'A1': {'tracks': {'armour': {'marked': 3}, 'hull': {'marked': 1}}}}}"),
                 "");
        game.type("A1 -2");
        QCOMPARE(game.differsFrom("{'units': {'A1': {'tracks': {'armour': {'marked': 2}, 'hull': {'marked': 0}}}}}"),
                 "");
    }

    void aMarkerForTheBoundGoesOnBothSidesAtItsEnd()
    {
        Game game(scenarioWith(damageGame));
        for (const char* line : {"A1 acted", "C1 acted", "C orders 5", "end"})
            game.type(line);
        QCOMPARE(
            game.differsFrom("{'units': {'A1': {'markers': ['acted']}}, 'troops': {'C': {'counters': {'orders': 7}}}}"),
            "");
        game.type("end");
        QCOMPARE(game.differsFrom("{'units': {'A1': {'markers': []}, 'C1': {'markers': []}}, 'troops': {'C': "
                                  "{'counters': {'orders': 2}}}}"),
                 "");
    }

    void togetherTheLastBoundDecides()
    {
        Game game(scenarioWith(damageGame + ", 'turns': 'together'", "'lastBound': 2, 'scoreLosses': true, "));
        game.type("B1 routed");
        QCOMPARE(game.type("end"), "Bound 2 of 2");
        QCOMPARE(game.type("end"), "Victory for blue");
        QCOMPARE(whyText(local, game.battle, *game.battle.result()),
                 "The last bound has ended. blue leads on points, 10 to 0.");
    }

    void aResultKeepsTheFiguresOfItsMoment()
    {
        Game game(scenarioWith(damageGame, "'objectives': [{'id': 'ford', 'points': 3, 'heldBy': 'red'}], "));
        game.play(EndBattle{});
        game.play(Hold{"ford", SideId{"blue"}});
        game.type("A1 routed");
        for (const ResultLine& line : resultLinesOf(game.battle)) {
            if (line.kind == ResultLine::Kind::Points)
                QVERIFY(line.values == (std::array{3, 0}));
            if (line.kind == ResultLine::Kind::UnitsDestroyed)
                QVERIFY(line.values == (std::array{0, 0}));
        }
        QCOMPARE(game.differsFrom("{'result': 'red', 'resultPoints': {'red': 3, 'blue': 0}}"), "");
    }

    void unitsStillToComeCountInEveryBreak()
    {
        for (const auto& [option, isBroken] : {std::pair("count", false), std::pair("ignored", true)}) {
            Game game(scenarioWith("'breaks': [{'of': 'side', 'by': 'cost', 'percent': 60}]",
                                   "'options': {'lateUnits': '" + QByteArray(option) + "'}, ", "'arrives': 3, "));
            game.type("C1 routed");
            QCOMPARE(battlesheet::isBroken(game.battle, bothSides[1]), isBroken);
            QCOMPARE(tallyText(local, game.battle.rules(), game.battle.tally(bothSides[1])),
                     isBroken ? "30 of 18 points lost" : "30 of 36 points lost");
        }
    }

    void aTroopOfExemptTypesNeverBreaks()
    {
        Game game(scenarioWith("'breaks': [{'of': 'troop', 'count': 1, 'except': ['guns']}]"));
        game.type("B1 routed");
        game.type("A1 routed");
        QCOMPARE(game.differsFrom("{'troops': {'A': {'broken': true}, 'B': {'broken': false}}}"), "");
    }

    void aProfileChangesInPlay()
    {
        Game game(
            scenarioWith("'stats': [{'id': 'save'}, {'id': 'move'}], 'traits': [{'id': 'elite'}], 'tracks': [{'id': "
                         "'hits', 'boxes': 6, 'destroys': true, 'states': [{'id': 'spent', 'at': 'last'}]}]",
                         {}, "'stats': {'move': '6'}, "));
        game.type("C2 3");
        game.play(request("{'do': 'edit-unit', 'unit': 'C2', 'stats': {'save': '3+'}, 'traits': ['elite'], 'tracks': "
                          "{'hits': {'groups': [2, 2]}}}")
                      .action);
        QCOMPARE(game.differsFrom("{'units': {'C2': {'stats': {'save': '3+', 'move': '6'}, 'traits': ['elite'], "
                                  "'tracks': {'hits': {'boxes': 4, 'marked': 3, 'state': null}}}}}"),
                 "");
        QCOMPARE(viewOf(game.battle, c2).tracks.at(0).groups, (std::vector{2, 2}));
        QVERIFY(game.play(EditUnit{.unit = {"C2"}, .tracks = {{"hits", {2}}}}).endsWith("C2 is destroyed"));
        QCOMPARE(game.differsFrom("{'units': {'C2': {'tracks': {'hits': {'marked': 2, 'state': 'spent'}}}}}"), "");
        QCOMPARE(game.play(EditUnit{.unit = {"C1"}, .stats = {{"luck", "1"}}}), "These rules have no stat “luck”.");
    }

    void catchingUpEndsAsThePaperShows()
    {
        for (const QByteArray turns : {"alternate", "together"}) {
            Game game(scenarioWith(damageGame + ", 'turns': '" + turns + '\''));
            game.type("A1 square");
            CatchUpDraft paper(game.battle);
            paper.toggle(SetMarker{.unit = UnitId{"A1"}, .marker = "line"});
            paper.setCount(game.battle.bearerOf(c1), 0, 9);
            paper.setCount(game.battle.bearerOf(c1), 1, 4);
            paper.setRemoved(c2, true);
            paper.setHalfBounds(4);
            game.play(paper.action(game.battle));
            QCOMPARE(game.battle.bound(), paper.bound());
            QCOMPARE(game.battle.bound(), turns == "together" ? 5 : 3);
            QCOMPARE(game.differsFrom("{'units': {'A1': {'markers': ['line']}, 'C1': {'counters': {'damage': 9}}, "
                                      "'C2': {'removed': ''}}, 'troops': {'C': {'counters': {'orders': 4}}}}"),
                     "");
        }
    }

    void damageIsCarriedToTheNextBattle()
    {
        Scenario scenario = scenarioWith(damageGame);
        Game game(scenario);
        game.type("C1 7");
        scenario.sides[1] = carriedArmy(game.battle, bothSides[1], carry(game.start, game.battle, {.damageStays = 50}));
        QCOMPARE(Game(scenario).differsFrom("{'units': {'C1': {'counters': {'damage': 4}}}}"), "");
    }

    void aRuleSetIsFoundByItsName()
    {
        const RuleSet house{.id = "club", .name = "Tuesday rules"};
        QCOMPARE(findRuleSet("tuesday Rules", {house}).value().id, "club");
    }

    void onlyRulesThatResolveFightsOfferTheTestToMove()
    {
        QVERIFY(verbsOf(rules("damage-only")).empty());
        QCOMPARE(verbsOf(rules("ancients")).front(), Verb::Move);
    }

    void weaponsAndAbilitiesComeBackFromACell()
    {
        const Scenario scenario = scenarioWith(
            "'stats': [{'id': 'range', 'of': 'weapon'}, {'id': 'range'}]", {},
            R"('cost': 45, 'weapons': [{'name': '2 x gun; long', 'stats': {'range': '6; 12\\'}}, {'name': 'Rifle', 'count': 9}],
               'abilities': [{'name': 'Ambush: 2', 'text': 'First line.\nSecond: line.'}], )");
        const Profile& profile = scenario.sides[1].troops[0].units[1].profile;
        Profile copy;
        for (const ProfileField& field : equipmentFields())
            VERIFY_OK(field.set(copy, scenario.rules, field.textIn(profile, scenario.rules)));
        QVERIFY(copy == profile);
        QCOMPARE(equipmentFields().at(1).set(copy, scenario.rules, "Bow; Reach: 3").error().cause,
                 "These rules have no stat “Reach” for weapons.");

        const Battle battle = battleOf(scenario);
        QVERIFY(describe(local, viewOf(battle, c2)).contains("45 points\n2 x gun; long: range 6; 12\\\n9 × Rifle"));
        QVERIFY(viewOf(battle, c2, {bothSides[0]}).weapons.empty());
    }
};

QTEST_GUILESS_MAIN(CountersTest)
#include "CountersTest.moc"
