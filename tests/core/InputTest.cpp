// Scenarios, rule sets, action lines and typed commands: what they mean, and what a mistake is told.

#include "Fixtures.h"
#include "formats/ActionJson.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "text/CommandWords.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/StoredWords.h"
#include "text/TypedCommand.h"
#include "text/TypedNumbers.h"

using namespace battlesheet;
using namespace battlesheet::fixtures;

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void whatShipsReadsBack()
    {
        QCOMPARE(shippedRuleSets().size(), 12U);
        for (const RuleSet& rules : shippedRuleSets())
            QVERIFY(readRuleSet(writeRuleSet(rules)).value() == rules);
        for (const QString& name : sampleNames())
            QVERIFY(readScenario(writeScenario(sample(name))).value() == sample(name));
        QCOMPARE(battleOf(sample("club-night")).unitCount(), 72);
        QCOMPARE(battleOf(sample("river-crossing")).tally(bothSides[0]).total, 130);
        QCOMPARE(battleOf(sample("river-crossing")).troopCount(), 12);
    }

    void aBadScenarioNamesItsKey_data()
    {
        QTest::addColumn<QByteArray>("unit");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* unit, const char* message) {
            QTest::newRow(unit) << QByteArray(unit) << "sides[1].troops[0].units[0]" + QString(message);
        };
        row("'type': 'elephants'", ".stands: “x” needs a number of stands or figures.");
        row("'type': 'tanks', 'stands': 1", ".type: These rules have no unit type “tanks”.");
        row("'type': 'elephants', 'stand': 1", ": The key “stand” is unknown.");
        row("'type': 'elephants', 'stands': 2.5", ".stands: It must be a whole number.");
        row("'type': 'elephants', 'stands': 0", ".stands: It must be from 1 to 10,000.");
        row("'type': 'elephants', 'stands': 2501", ".stands: “x” is over the limit of 10,000 figures a unit.");
        row("'type': 'elephants', 'stands': 5, 'figures': 4",
            ".stands: The stands and figures of “x” do not fit together (stands: 5, figures: 4).");
        row("'type': 'elephants', 'stands': 1, 'id': 'a'", ".id: The id “a” is used twice.");
        row("'type': 'elephants', 'stands': 1, 'id': 7", ".id: It must be text in quotes.");
    }

    void aBadScenarioNamesItsKey()
    {
        QFETCH(const QByteArray, unit);
        const auto scenario = readScenario(json(
            "{'rules': 'ancients', 'sides': [{'troops': [{'units': [{'id': 'a', 'type': 'elephants', 'stands': 1}]}]},"
            "{'troops': [{'units': [{'name': 'x', " +
            unit + "}]}]}]}"));
        QVERIFY(!scenario);
        QTEST(scenario.error().message(), "message");
    }

    void aBadActionNamesItsKey_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("{'unit': 'A1'}") << "do: It is missing.";
        QTest::newRow("{'do': 'dance'}") << "do: “dance” is unknown.";
        QTest::newRow("{'do': 'hit', 'unti': 'A1', 'total': 3}") << "The key “unti” is unknown.";
        QTest::newRow("{'do': 'hit', 'unit': 'A1'}") << "total: It is missing.";
        QTest::newRow("{'do': 'cross', 'unit': 'A1', 'box': [1, 1]}") << "box: It must be a list of 3 items.";
        QTest::newRow("{'do': 'close', 'unit': 'A1', 'dice': {'contrl': 3}}") << "dice: The key “contrl” is unknown.";
        QTest::newRow("{'do': 'close', 'unit': 'A1', 'dice': {'control': [3, 101]}}")
            << "dice.control[1]: It must be from 1 to 100.";
        QTest::newRow("{'do': 'fire', 'unit': 'a', 'target': 'b', 'modifiers': [1001]}")
            << "modifiers[0]: It must be from -1,000 to 1,000.";
        QTest::newRow("{'do': 'note', 'text': ' '}") << "text: It must not be blank.";
    }

    void aBadActionNamesItsKey()
    {
        QFETCH(const QString, message);
        const auto read = readRequest(json(QTest::currentDataTag()));
        QVERIFY(!read);
        QCOMPARE(read.error().message().left(message.size()), message);
    }

    void typedCommandsMeanActions_data()
    {
        QTest::addColumn<QString>("battle");
        QTest::addColumn<QByteArray>("line");
        const auto row = [](const char* battle, const char* typed, const char* line) {
            QTest::newRow(typed) << battle << QByteArray(line);
        };
        row("club-night", "A1 fire G3 64", "'fire', 'unit': 'A1', 'target': 'G3', 'dice': {'fire': 64}");
        row("club-night", " a1  F g3 ", "'fire', 'unit': 'A1', 'target': 'G3'");
        row("club-night", "A1 f G3 +10 -5 00 7 61",
            "'fire', 'unit': 'A1', 'target': 'G3', 'modifiers': [10, -5], 'dice': {'fire': 100, 'control': 7, "
            "'morale': 61}");
        row("club-night", "f g3 morale=9", "'fire', 'unit': 'A2', 'target': 'G3', 'dice': {'morale': 9}");
        row("club-night", "G3 90", "'hit', 'unit': 'G3', 'total': 90");
        row("club-night", "90", "'hit', 'unit': 'A2', 'total': 90");
        row("club-night", "G3 charge A2 22 with a1 with g1 +5 vs -10 fire +3",
            "'charge', 'unit': 'G3', 'target': 'A2', 'attackerSupport': 'G1', 'defenderSupport': 'A1', "
            "'attackerModifiers': [5],"
            "'defenderModifiers': [-10], 'defensiveFire': true, 'fireModifiers': [3], 'dice': {'control': 22}");
        row("club-night", "g3 m a2 1 2 3 4",
            "'melee', 'unit': 'G3', 'target': 'A2', 'dice': {'attackerHit': 1, 'defenderHit': 2, 'attackerWin': 3, "
            "'defenderWin': 4}");
        row("club-night", "f move 12", "'move', 'troop': 'F', 'dice': {'control': 12}");
        row("club-night", "b officer a", "'assign', 'side': 'red', 'from': 'A', 'to': 'B'");
        row("club-night", "move", "'move-all', 'side': 'red'");
        row("club-night", "note Tea  is up", "'note', 'text': 'Tea  is up'");
        row("skirmish", "a2 f c1 mark long 76",
            "'fire', 'unit': 'A2', 'target': 'C1', 'modifiers': ['marksman', 'long-range'], 'dice': {'fire': 76}");
        row("napoleonic", "b4 f f1 16,5 28",
            "'bombard', 'unit': 'B4', 'target': 'F1', 'ammo': 'ball', 'posture': 'column', 'range': 16.5, 'dice': "
            "{'artillery': 28}");
        row("napoleonic", "a4 b f1 can sk 4 2 3 4 5",
            "'bombard', 'unit': 'A4', 'target': 'F1', 'ammo': 'canister', 'posture': 'skirmishers', 'range': 4, "
            "'dice': {'artillery': [2, 3, 4, 5]}");
        row("scanian-war", "a1 v d1 7,7% 85", "'volley', 'unit': 'A1', 'target': 'D1', 'percent': 7.7, 'firers': 85");
        row("scanian-war", "a1 e d1 4.5",
            "'volley', 'unit': 'A1', 'target': 'D1', 'percent': 4.5, 'replyPercent': 4.5");
        row("scanian-war", "d1 5", "'casualties', 'unit': 'D1', 'figures': 5");
    }

    void typedCommandsMeanActions()
    {
        QFETCH(const QString, battle);
        QFETCH(const QByteArray, line);
        const Reading reading = readCommand(local, battleOf(sample(battle)), QTest::currentDataTag(), {UnitIndex{1}});
        const Request wanted = request("{'do': " + line + "}");
        QVERIFY2(reading.kind == Reading::Kind::Play, qPrintable(reading.text));
        QCOMPARE(writeAction(reading.request.action), writeAction(wanted.action));
        QVERIFY(std::ranges::is_permutation(reading.request.given, wanted.given));
    }

    void typedMistakesAreExplained_data()
    {
        QTest::addColumn<Reading::Kind>("kind");
        QTest::addColumn<QString>("text");
        using enum Reading::Kind;
        QTest::newRow("a1 f") << Unfinished << "Which unit is the target?";
        QTest::newRow("a1 f f") << Unfinished << "Which unit is the target?";
        QTest::newRow("b4 b f1") << Unfinished << "What is the range?";
        QTest::newRow("a1 f z9") << Mistake << "There is no unit “z9”.";
        QTest::newRow("a1 f a2") << Mistake << "A2 is on the same side.";
        QTest::newRow("a1 dance") << Mistake << "“dance” means nothing here.";
        QTest::newRow("a1 f f1 101") << Mistake
                                     << "Percentage dice cannot make 101: they show 1 to 100, and 00 is 100.";
        QTest::newRow("b4 b f1 ball skirm 4")
            << Mistake << "Ball has no effect on this target (Skirmishers). Use canister.";
        QTest::newRow("b4 b f1 4 41") << Mistake << "These dice cannot make 41: they show 16 to 40.";
        QTest::newRow("b4 b f1 cavalry 4") << Mistake << "“Cavalry” is no posture for F1 1er Ligne.";
        QTest::newRow("JÄGER") << Find << "A1 Jäger";
        QTest::newRow("dragoons") << Find << "C3 Dragoons, and 1 more";
    }

    void typedMistakesAreExplained()
    {
        const Reading reading = readCommand(local, battleOf(sample("napoleonic")), QTest::currentDataTag());
        QTEST(reading.text, "text");
        QTEST(reading.kind, "kind");
    }

    void wordsAreCompleted()
    {
        const Battle battle = battleOf(sample("napoleonic"));
        QCOMPARE(completions(local, battle, "a1 c"), (QStringList{"charge", "close", "captured"}));
        QCOMPARE(completions(local, battle, "a1 f h"), (QStringList{"H1", "H2", "H3", "H4"}));
        QCOMPARE(completions(local, battle, "b4 b e3 c"), (QStringList{"canister", "cavalry"}));
    }

    void aDistanceMayNameItsUnit()
    {
        const RuleSet inches = rules("napoleonic");
        RuleSet metric = inches;
        metric.options.tableUnit = TableUnit::Centimetres;
        const Language shownInCm = local.withLengths(Lengths::Centimetres);
        QCOMPARE(typedDistance(local, inches, QString("30cm"))->toDouble(), 11.8);
        QCOMPARE(typedDistance(shownInCm, inches, QString("12in"))->toDouble(), 12);
        QCOMPARE(typedDistance(shownInCm, inches, QString("12\""))->toDouble(), 12);
        QCOMPARE(typedDistance(shownInCm, inches, QString("30.5"))->toDouble(), 12);
        QCOMPARE(typedDistance(local, metric, QString("10 IN"))->toDouble(), 25.4);
        QCOMPARE(typedDistance(local, metric, QString("30cm"))->toDouble(), 30);
        QVERIFY(!typedDistance(local, inches, QString("30%")));

        const Reading reading = readCommand(local, battleOf(sample("napoleonic")), "b4 b f1 30 cm 25");
        QCOMPARE(std::get<Bombard>(reading.request.action).range.toDouble(), 11.8);
        QCOMPARE(std::get<Throw>(reading.request.given.at(0)).total, 25);
    }

    void commandsAreReadInThePlayersLanguageAndInEnglish()
    {
        Scenario scenario = sample("napoleonic");
        scenario.sides[1].troops[0].units[0].name = "9e Léger";
        const Battle battle = battleOf(scenario);
        const auto read = [&](const char* language, const QString& line) {
            const Reading reading = readCommand(Language(language), battle, line);
            return reading.kind == Reading::Kind::Play ? compactJson(writeAction(reading.request.action))
                                                       : reading.text.toUtf8();
        };
        QCOMPARE(read("de", "a1 angriff e1 mit a2"), read("en", "a1 charge e1 with a2"));
        QCOMPARE(read("de", "a1 charge e1 with a2"), read("en", "a1 charge e1 with a2"));
        QCOMPARE(read("de", "b4 feuer f1 12 kartatsche karree"), read("en", "b4 fire f1 12 canister square"));
        QCOMPARE(read("fr", "a1 tir e1"), read("en", "a1 fire e1"));
        QCOMPARE(read("it", "fine"), read("en", "end"));
        QVERIFY(read("en", "end").contains("end-half-bound"));
        QCOMPARE(read("en", "9e leger"), "E1 9e Léger");
        QCOMPARE(completions(Language("de"), battle, "a1 ang"), QStringList("angriff"));
        QCOMPARE(completions(Language("de"), battle, "a1 cha"), QStringList("charge"));
        // No translated word may hide another verb.
        for (const QString& code : languages()) {
            for (int verb = 0; verb < verbWords().size(); ++verb)
                QCOMPARE(verbOf(Language(code), commandWord(Language(code), Verb(verb))), Verb(verb));
        }
    }

    void eachBatteryKeepsItsShotAndEachTargetItsPosture()
    {
        const Battle battle = battleOf(sample("napoleonic"));
        CommandContext context;
        context.guns.remember(battle, {{"B4"}, {"F1"}, Ammo::Canister, "square", Decimal::whole(5)});
        const auto shot = [&](const char* line) {
            const auto it = std::get<Bombard>(readCommand(local, battle, line, context).request.action);
            return wordFor(it.ammo) + u' ' + display(it.posture);
        };
        QCOMPARE(shot("b4 b f1 9"), "canister square");
        QCOMPARE(shot("b4 b f2 9"), "canister column");
        QCOMPARE(shot("c4 b f1 9"), "ball square");
        QCOMPARE(shot("f4 b b1 9"), "ball column");
    }

    void officersMovedOutOfTurnAreMarked()
    {
        Battle battle = battleOf(sample("club-night"));
        const auto assign = [&](const QByteArray& where) {
            return outcomeText(local, battle, play(battle, "{'do': 'assign', 'to': 'reserve', " + where + "}").effects);
        };
        QCOMPARE(assign("'side': 'red', 'from': 'A'"), "");
        QCOMPARE(assign("'side': 'blue', 'from': 'G'"), "out of turn");
        play(battle, "{'do': 'move', 'troop': 'B'}");
        QCOMPARE(assign("'side': 'red', 'from': 'A'"), "out of turn");
    }

    void centimetresShowAndReadBack()
    {
        const RuleSet inches = rules("napoleonic");
        const Language metric = local.withLengths(Lengths::Centimetres);
        QCOMPARE(distanceText(metric, inches, 12), "30.5 cm");
        QVERIFY(typedDistance(metric, inches, Decimal::whole(28)) > Decimal::whole(11));
        for (int tenths = 0; tenths < 1'200; ++tenths)
            QCOMPARE(distanceText(metric, inches, typedDistance(metric, inches, Decimal::tenths(tenths))),
                     local.display(Decimal::tenths(tenths)) + " cm");
        for (int tenths = 0; tenths < 500; ++tenths)
            QVERIFY(typedDistance(metric, inches,
                                  typedDecimal(distanceText(metric, inches, Decimal::tenths(tenths))).value()) ==
                    Decimal::tenths(tenths));
    }

    void equalSumsRoundAlike()
    {
        QCOMPARE(local.display(4.75 - 1e-15, 1), "4.8");
        QCOMPARE(local.display(4.75 + 1e-15, 1), "4.8");
        QCOMPARE(local.display(4.7499, 1), "4.7");
    }

    void aRuleSetIsNoScenario()
    {
        QVERIFY(readScenario(writeRuleSet(rules("skirmish"))).error().cause.startsWith("This is a rule set"));
    }

    void aNameIsNeverAPattern() { QCOMPARE(local.fill("%1 and %2", std::string("50%2"), 1200), "50%2 and 1,200"); }
};

QTEST_GUILESS_MAIN(InputTest)
#include "InputTest.moc"
