#include "Fixtures.h"
#include "Imports.h"
#include "analysis/Odds.h"
#include "analysis/Statistics.h"
#include "armies/Campaign.h"
#include "battle/Conditions.h"
#include "battle/Muster.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/StateJson.h"
#include "history/Amend.h"
#include "history/CatchUpDraft.h"
#include "import/ArmyImport.h"
#include "import/tables/ArmyCsv.h"
#include "text/ResultView.h"
#include "text/TypedCommand.h"

#include <QJsonArray>
#include <QTest>

// Tracks, markers, traits, stats and breaks, beyond what the shared cases show.

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr UnitIndex a1{0};
constexpr UnitIndex a2{1};
constexpr UnitIndex b1{2};

/// A1 and A2 against B1 and B2.
Scenario twoAgainstTwo(const RuleSet& rules, const Profile& first = {}, std::optional<int> stands = 3)
{
    const UnitPlan plain{.type = rules.types.back().id, .stands = stands};
    Scenario scenario{"Two", rules, 1};
    for (Army& army : scenario.sides)
        army.troops = {{.name = "Wing", .units = {plain, plain}}};
    scenario.sides[0].troops[0].units[0].profile = first;
    return scenario;
}

RuleSet sheetsOnly()
{
    return withClubRecords({.id = "club", .name = "Club", .types = {{.id = "foot", .name = "Foot"}}});
}

Battle clubBattle(const Profile& first = {})
{
    return battleOf(twoAgainstTwo(sheetsOnly(), first, std::nullopt));
}

Battle beside(const char* id, const Profile& first = {})
{
    return battleOf(twoAgainstTwo(withClubRecords(rules(id)), first));
}

/// Plays a typed line, and returns what the log says of it, or what is wrong.
QString typed(Battle& battle, const QString& line)
{
    const Reading reading = readCommand(local, battle, line);
    if (reading.kind != Reading::Kind::Play)
        return reading.text;
    const Resolution played = resolve(battle, reading.request.action, givenOrApp(reading.request.given, 1));
    battle = played.battle;
    return logLineOf(local, battle, {reading.request.action, played.answers, played.effects}).title;
}

std::vector<int> marksOf(const Battle& battle, UnitIndex unit)
{
    std::vector<int> marks;
    for (const TrackRecord& track : viewOf(battle, unit).tracks)
        marks.push_back(track.marked);
    return marks;
}

} // namespace

class ClubRecordsTest : public QObject {
    Q_OBJECT

private slots:
    void typedLinesMarkAndClear()
    {
        Battle battle = clubBattle();
        QCOMPARE(typed(battle, "A1 5"), "A1, armour +5: armour 2 of 2. wounds 3 of 6, shaken. Wing (red) is broken");
        typed(battle, "a1 ammo 2");
        typed(battle, "A1 am");
        typed(battle, "A1 clear wounds 2");
        typed(battle, "A1 -1");
        QCOMPARE(marksOf(battle, a1), (std::vector{2, 0, 3}));

        QCOMPARE(typed(battle, "B1 disordered"), "B1 is marked “disordered”: Wing (blue) is broken");
        QCOMPARE(typed(battle, "B1 dis"), "B1 has the marker “disordered” already.");
        QCOMPARE(typed(battle, "B1 clear disordered"), "B1 is no longer “disordered”");
        typed(battle, "A halted");
        QVERIFY(viewOf(battle, TroopIndex{0}).markers.at(0).isSet);
        typed(battle, "A2 clear halted");
        QVERIFY(!viewOf(battle, TroopIndex{0}).markers.at(0).isSet);
        typed(battle, "A1 note holds the  bridge");
        QCOMPARE(viewOf(battle, a1).note, "holds the bridge");
        QCOMPARE(typed(battle, "A1 lose 1"), "A1 has no figures to count.");
        QCOMPARE(completions(local, battle, "A1 clear d"), QStringList{"disordered"});
    }

    void severalHitsAreOneAction()
    {
        Battle together = beside("ancients");
        Battle apart = together;
        QVERIFY(typed(together, "B1 90 64").startsWith("Hits of 90, 64 on B1"));
        typed(apart, "B1 90");
        typed(apart, "B1 64");
        QCOMPARE(together.state(b1).sheet.crossedBoxes(), 4);
        QVERIFY(together == apart);
    }

    void eachConditionIsANamedLineAndTheOddsFollow()
    {
        Battle battle = beside("ancients", {.traits = {"elite"}});
        const auto boxesExpected = [&] { return oddsOf(battle, Fire{{"A1"}, {"B1"}})->target->boxesLost.list(); };
        const auto withModifier = oddsOf(battle, Fire{{"A1"}, {"B1"}, {-10}})->target->boxesLost.list();
        QVERIFY(boxesExpected() != withModifier);
        typed(battle, "A1 wounds 3");
        typed(battle, "A halted");
        QCOMPARE(boxesExpected(), withModifier);

        const auto sums = [&](const QByteArray& line) {
            Battle copy = battle;
            return sumsText(local, battle, play(copy, line).effects);
        };
        QVERIFY(sums("{'do': 'fire', 'unit': 'A1', 'target': 'B1'}").contains("shaken −10"));
        QVERIFY(sums("{'do': 'melee', 'unit': 'B1', 'target': 'A1'}").contains("Elite +10 + shaken −15"));
        QVERIFY(sums("{'do': 'morale', 'unit': 'A1'}")
                    .startsWith("A1, Elite: +10 · A1, shaken: −20 · A1, halted: −5 · A1, morale 75%"));
    }

    void aBanCoversEveryWayOfShootingOrAttacking()
    {
        Scenario scenario = twoAgainstTwo(withClubRecords(rules("napoleonic")), {.traits = {"no-shooting"}});
        scenario.rules.plays.volleys = true;
        scenario.sides[0].troops[0].units[1] = {
            .type = "light-infantry", .stands = 3, .profile = {.traits = {"no-shooting"}}};
        scenario.sides[1].troops[0].units[0].type = "heavy-cavalry";
        Battle battle = battleOf(scenario);
        QVERIFY(battle.typeOf(a1).isBattery());
        const auto reason = [&](const Action& action) { return refusalOf(battle, action).value_or(Refusal()).reason; };
        QCOMPARE(reason(Bombard{{"A1"}, {"B1"}}), Reason::CannotFire);
        QCOMPARE(reason(Fire{{"A2"}, {"B1"}}), Reason::CannotFire);
        QCOMPARE(reason(Volley{{"A2"}, {"B1"}}), Reason::CannotFire);
        QCOMPARE(reason(Volley{.unit = {"B1"}, .target = {"A2"}, .replyPercent = Decimal()}), Reason::CannotFire);
        QCOMPARE(reason(Charge{{{"B1"}, {"A2"}}, true}), Reason::CannotFire);
        typed(battle, "B1 disordered");
        QCOMPARE(reason(Charge{{{"B1"}, {"A2"}}}), Reason::CannotAttack);
        QCOMPARE(reason(Close{{"B1"}}), Reason::CannotAttack);
    }

    void aUnitsWordStandsOverItsTypesKeyByKey()
    {
        RuleSet club = sheetsOnly();
        club.types[0].profile = {{"stubborn"}, {{"save", "4+"}}, {{"wounds", {8, {{"shaken", 5}}}}}};
        Battle battle =
            battleOf(twoAgainstTwo(club, {{"stubborn"}, {{"save", "3+"}}, {{"wounds", {10}}, {"armour", {0}}}}));
        typed(battle, "A1 4");
        QCOMPARE(difference(json("{'traits': ['stubborn'], 'stats': {'save': '3+'}, 'tracks': {'wounds': {'boxes': 10, "
                                 "'marked': 4, 'state': null, 'value': null}}}"),
                            writeUnitState(battle, a1, {})),
                 "");
        QCOMPARE(typed(battle, "A1 armour"), "A1 has no track “armour”.");
        QCOMPARE(viewOf(battle, a2).stats.at(0).text, "4+");
        const Army carried = carriedArmy(battle, bothSides[0], carry(battle, battle, {}));
        QVERIFY(carried.troops[0].units[0].profile == battle.unit(a1).profile);
    }

    void aSideIsJudgedBeforeItsMarkersClear()
    {
        RuleSet club = sheetsOnly();
        club.breaks = {{BreakScope::Side, 50, {"disordered"}}};
        Battle battle = battleOf(twoAgainstTwo(club));
        typed(battle, "A1 disordered");
        QCOMPARE(breakingPoint(club, battle.tally(bothSides[0])), 1);
        typed(battle, "end");
        QCOMPARE(battle.result().value().winner, bothSides[1]);
        QVERIFY(!isBroken(battle, bothSides[0]));
    }

    void hiddenSheetsShowMarkersAndNoTracks()
    {
        Battle battle = clubBattle();
        const Viewer enemy{bothSides[1]};
        const auto told = [&](const QByteArray& line) {
            const Effects effects = play(battle, line).effects;
            return logLineOf(local, battle, {request(line).action, {}, effects}, enemy).title;
        };
        QCOMPARE(told("{'do': 'set-marker', 'unit': 'A1', 'marker': 'disordered'}"), "A1 is marked “disordered”");
        QCOMPARE(told("{'do': 'mark', 'unit': 'A1', 'track': 'wounds', 'boxes': 4}"), "");
        QCOMPARE(told("{'do': 'edit-unit', 'unit': 'A1', 'note': 'a feint'}"), "");
        const QJsonObject state = writeState(battle, 3, enemy);
        QCOMPARE(state["units"]["A1"].toObject().keys(),
                 (QStringList{"markers", "name", "player", "removed", "status", "troop", "type"}));
        QCOMPARE(state["units"]["A1"]["markers"], QJsonArray{"disordered"});
        QVERIFY(state["troops"]["A"]["broken"].isUndefined());
    }

    void catchingUpEndsAsThePaperShows()
    {
        Battle battle = clubBattle();
        typed(battle, "A2 ammo 3");
        CatchUpDraft draft(battle);
        draft.toggle(a1, 2, 2);
        draft.toggle(a1, 1, 3);
        draft.toggle(toggleMarker(draft.battle(), b1, 0));
        draft.setHalfBounds(4);
        const Resolution played = resolve(battle, draft.action(battle));
        QVERIFY(played.isDone());
        QCOMPARE(played.battle.bound(), 3);
        for (const UnitIndex unit : battle.units())
            QVERIFY(played.battle.state(unit) == draft.battle().state(unit));
    }

    void amendingAMarkMovesWhatFollows()
    {
        const Battle start = clubBattle();
        Battle battle = start;
        Entries entries;
        for (const QByteArray line : {"{'do': 'mark', 'unit': 'A1', 'track': 'armour', 'boxes': 2}",
                                      "{'do': 'mark', 'unit': 'A1', 'track': 'armour', 'boxes': 6}"})
            entries.push_back(
                std::make_shared<const Entry>(Entry{request(line).action, {}, play(battle, line).effects}));
        QVERIFY(statisticsOf(start, entries).service(a1).taken == (Toll{.boxes = 8, .units = 1}));
        const Battle amended = amend(start, entries, 0, std::nullopt, 1).value().battle;
        QCOMPARE(marksOf(amended, a1), (std::vector{2, 4, 0}));
        QVERIFY(!amended.isDestroyed(a1));
    }

    void aBadRuleSetIsExplainedAtItsField_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& keys, const char* message) {
            QTest::newRow(message) << keys << QString(message);
        };
        const auto many = [](const QByteArray& key, int count) {
            return '\'' + key + "': [" + QByteArrayList(count, "{}").join(',') + ']';
        };
        row("'tracks': [{'id': 'a', 'boxes': 1}, {'id': 'b', 'boxes': 1, 'overflow': 'a'}]",
            "tracks[1].overflow: Marks can overflow only into a later track, and “a” is not one.");
        row("'tracks': [{'id': 'a', 'boxes': 1, 'overflow': 'x'}]",
            "tracks[0].overflow: These rules have no track “x”.");
        row("'tracks': [{'id': 'a', 'boxes': 201}]", "tracks[0].boxes: It must be from 0 to 200.");
        row("'traits': [{'id': 'x'}], 'breaks': [{'of': 'side', 'percent': 5, 'when': ['x']}]",
            "breaks[0].when: These rules have no state or marker “x”.");
        row("'markers': [{'id': 'x'}], 'traits': [{'id': 'x'}]", "traits[0].id: The id “x” is used twice.");
        row(many("tracks", 9), "tracks: This list is over the limit of 8 items.");
        row(many("markers", 25), "markers: This list is over the limit of 24 items.");
        row(many("traits", 51), "traits: This list is over the limit of 50 items.");
        row(many("stats", 41), "stats: This list is over the limit of 40 items.");
        row(many("counters", 13), "counters: This list is over the limit of 12 items.");
        row("'counters': [{'id': 'a', 'least': 2, 'most': 5, 'start': 6}]",
            "counters[0].start: It must be from 2 to 5.");
        row("'counters': [{'id': 'a', 'scores': true}]", "counters[0].scores: Only a side’s counter can score points.");
        row("'breaks': [{'of': 'side'}]", "breaks[0].percent: A break needs either a percentage or a count.");
        row("'breaks': [{'of': 'troop', 'count': 1, 'by': 'troops'}]",
            "breaks[0].by: Only a side can break by its troops.");
        row("'breaks': [{'of': 'side', 'count': 1, 'except': ['x']}]",
            "breaks[0].except: These rules have no unit type “x”.");
        row("'markers': [{'id': 'a', 'clears': 'turn'}]",
            "markers[0].clears: “turn” is unknown. It must be one of: bound.");
        row(many("breaks", 9), "breaks: This list is over the limit of 8 items.");
        row("'tracks': [{'id': 'a', 'boxes': 1, " + many("states", 11) + "}]",
            "tracks[0].states: This list is over the limit of 10 items.");
    }

    void aBadRuleSetIsExplainedAtItsField()
    {
        QFETCH(const QByteArray, keys);
        const auto read = readRuleSet(json("{'id': 'club', 'plays': {}, 'types': [{'id': 'foot'}], " + keys + '}'));
        QVERIFY(!read);
        QTEST(read.error().message(), "message");
    }

    void aBadUnitIsExplainedAtItsField()
    {
        const auto refusalFor = [](const Scenario& scenario) { return checkScenario(scenario).error().message(); };
        QCOMPARE(refusalFor(twoAgainstTwo(sheetsOnly(), {.tracks = {{"ammo", {2, {{"shaken", 1}}}}}})),
                 "sides[0].troops[0].units[0].tracks.ammo.at: The track “ammo” has no state “shaken”.");
        RuleSet tall = rules("ancients");
        QVERIFY(refusalFor(twoAgainstTwo(tall, {}, std::nullopt)).contains("needs a number of stands"));
        tall.sheet.sets = limits::sets;
        QVERIFY(refusalFor(twoAgainstTwo(tall, {.traits = {"elite"}})).contains("over the limit of 12 Sets"));
    }

    void filesAreWrittenInTheCurrentVersion()
    {
        QCOMPARE(writeScenario(twoAgainstTwo(rules("ancients")))["version"], 3);
        const Scenario scenario = twoAgainstTwo(sheetsOnly(), {{"stubborn"}, {{"save", "4+"}}, {{"wounds", {8}}}});
        QCOMPARE(writeRuleSet(scenario.rules)["version"], 3);
        QVERIFY(readScenario(writeScenario(scenario)).value() == scenario);
    }

    void anArmyComesBackFromItsCsv()
    {
        const RuleSet club = sheetsOnly();
        Army army =
            twoAgainstTwo(club, {{"stubborn"}, {{"save", "-1"}}, {{"wounds", {8, {{"shaken", 4}}}}, {"ammo", {0}}}},
                          std::nullopt)
                .sides[0];
        army.name = "Red";
        const QByteArray csv = writeArmyCsv(army, club);
        QVERIFY(!csv.contains("Stands"));
        QVERIFY(importArmies(readSheets(csv)->front(), club, {}).armies == std::vector{army});

        const auto imported = [&](const QByteArray& list) { return importArmies(readSheets(list)->front(), club, {}); };
        const ImportedArmies plain = imported("Unit;Type;Traits;Wounds;Save\nGuards;Foot;Stubborn, tall;9;3+\n");
        QVERIFY(plain.armies.at(0).troops.at(0).units.at(0).profile ==
                (Profile{{"stubborn"}, {{"save", "3+"}}, {{"wounds", {9}}}}));
        QCOMPARE(plain.remarks.at(0).text, "These rules have no trait “tall”, so it is left out.");
        QCOMPARE(imported("Unit;Type;Wounds\nGuards;Foot;201\n").remarks.at(0).text,
                 "Wounds: It must be from 0 to 200.");
        QVERIFY(imported("Unit;Type;Wounds\nGuards;Foot;9.0\n").armies.at(0).troops.at(0).units.at(0).profile ==
                (Profile{{}, {}, {{"wounds", {9}}}}));
        QCOMPARE(imported("Unit;Type;Wounds\nGuards;Foot;2.5\n").remarks.at(0).text,
                 "Wounds: “2.5” is not a whole number.");
    }
};

QTEST_GUILESS_MAIN(ClubRecordsTest)
#include "ClubRecordsTest.moc"
