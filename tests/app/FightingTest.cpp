// The three systems at the table, with the input that they take counted.

#include "Desk.h"
#include "render/OwnLanguage.h"
#include "text/Narration.h"
#include "text/Sums.h"
#include "widgets/battle/RosterView.h"
#include "widgets/odds/OddsView.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QToolButton>
#include <QWheelEvent>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

void setHabits(Desk& desk, Habit habit)
{
    for (const SideIndex side : bothSides)
        desk.table().setHabit(side, habit);
}

template <class Kind>
std::vector<Kind> last(const Desk& desk)
{
    return effectsOf<Kind>(desk.table().session().history().entries().back()->effects);
}

} // namespace

class FightingTest : public QObject {
    Q_OBJECT

private slots:
    void aShotIsThreeClicksOrEightKeys()
    {
        Desk desk(sample("club-night"));
        desk.choose("ownChoices1");
        desk.clickUnit("A2");
        desk.click("fire");
        desk.clickBox("G3", {1, 1, 1});
        QCOMPARE(desk.clicks, 3);
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(last<Summed>(desk).at(0).target, desk.unit("G3"));
        const Effects thrown = desk.table().session().history().entries().back()->effects;

        desk.click("undo");
        desk.type("a2 f g3\n");
        QCOMPARE(desk.keys, 8);
        QCOMPARE(desk.actions(), 1);
        QVERIFY2(desk.table().session().history().entries().back()->effects == thrown, "undo was a re-roll");
    }

    void aMeleeIsFourClicks_data()
    {
        QTest::addColumn<bool>("closes");
        QTest::addColumn<bool>("isFiredOn");
        QTest::newRow("go") << true << false;
        QTest::newRow("underFire") << true << true;
        QTest::newRow("inContact") << false << false;
    }

    void aMeleeIsFourClicks()
    {
        Scenario scenario = sample("club-night");
        scenario.sides[1].troops[0].officers = 8;
        Desk desk(scenario);
        setHabits(desk, {false, false});
        desk.clickUnit("G1");
        desk.click("charge");
        desk.clickUnit("A2");
        QVERIFY(desk.find<OddsView>("odds")->odds().lines.first().contains("with G2 in support"));
        desk.click(QTest::currentDataTag());
        QCOMPARE(desk.clicks, 4);
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(last<MeleeWon>(desk).size(), 1U);
        QTEST(std::ranges::count(last<Tested>(desk), TestKind::Close, &Tested::kind) == 1, "closes");
        QTEST(desk.battle().state(desk.unit("A2")).fired, "isFiredOn");
    }

    void withRealDiceOnlyTheThrowsAreExtra()
    {
        Desk desk(sample("club-night"));
        setHabits(desk, {true, false});
        desk.clickUnit("A1");
        desk.click("fire");
        desk.clickUnit("G3");
        QCOMPARE(desk.text("question"), "Eastern host: A1 Archers, control to fire");
        QCOMPARE(desk.text("detail"), "Needs 80 or under.");
        desk.type("35\n64\n00\n");
        QCOMPARE(desk.clicks, 3);
        QCOMPARE(desk.keys, 9);
        QCOMPARE(desk.text("instructions"),
                 "G3 Heavy horse falls back.\nWestern league takes an Officer off Left wing.");
        QCOMPARE(desk.find("working")->accessibleName(),
                 "A1, control to fire 80%: threw 35, passed\n3 stands × 15: 45\nPercentage dice: threw 64\nHit: 109\n"
                 "G3, Set 1, row 3, box 1: Set lost\nG3, morale 70%: threw 100, failed");
        QCOMPARE(desk.find("odds")->findChildren<QWidget*>().at(1)->accessibleName(),
                 "1 box 33%, 3 boxes 25%, 6 boxes 42%");
    }

    void aChargeAsksForEachThrowAndChoice()
    {
        Desk desk(sample("club-night"));
        setHabits(desk, {true, true});
        desk.type("g3 charge a2 with g1\n101\n");
        QVERIFY(desk.text("problem").startsWith("Percentage dice cannot make 101"));
        desk.type("22\n\n");
        QCOMPARE(desk.text("question"), "Western league: G3 Heavy horse, throw to hit");
        desk.type("50\n");
        desk.clickBox("A2", {3, 3, 1});
        desk.type("1\n\n90\n5\n");
        QCOMPARE(desk.text("question"), "Eastern host: an Officer deserts");
        desk.press(Qt::Key_Down);
        QCOMPARE(desk.actions(), 0);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(desk.text("instructions"), "A2 Slingers falls back.\nAn Officer goes from Left centre (Eastern host) "
                                            "to the reserve of Western league.");
        QVERIFY(!desk.battle().state(desk.unit("A2")).sheet.isStanding(3));
        QCOMPARE(last<Tested>(desk).at(1).roll.source, DiceSource::App);
        desk.click("undo");
        QVERIFY(desk.battle() == battleOf(sample("club-night")));
    }

    void escapeAbandonsWithNothingChanged()
    {
        Desk desk(sample("club-night"));
        setHabits(desk, {true, true});
        desk.type("a1 f g3 64 35\n\n");
        QVERIFY(desk.text("question").contains("morale"));
        desk.clickBox("B1", {1, 1, 1});
        QVERIFY(desk.text("problem").startsWith("Finish this action first"));
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.find("prompt"));
        QVERIFY(desk.battle() == battleOf(sample("club-night")));
    }

    void aWholeSideMovesOrRalliesInOneStep()
    {
        Desk desk(sample("club-night"));
        desk.choose("markFallingBack");
        desk.click("phase1");
        QCOMPARE(last<Tested>(desk).at(0).kind, TestKind::Rally);
        desk.type("move 1 100\n");
        QCOMPARE(last<TroopMoved>(desk).size(), 6U);
        QVERIFY(desk.text("instructions")
                    .startsWith("Left wing moves 20″ for A3, A4, A5; 12″ for A1, A2, A6.\nLeft centre moves 5″."));
        QVERIFY(desk.find<QAbstractButton>("phase3")->isChecked());
    }

    void theCommandLineReadsAndCompletes()
    {
        Desk desk(sample("club-night"));
        desk.type("a1 fi");
        desk.press(Qt::Key_Tab);
        QCOMPARE(desk.find<QLineEdit>("command")->text(), "a1 fire ");
        desk.type("a2\n");
        QCOMPARE(desk.text("reading"), "A2 is on the same side.");
        desk.press(Qt::Key_Escape);
        desk.type("a1 f g3 45");
        QCOMPARE(desk.text("reading"), "A1 Archers fires on G3 Heavy horse, to hit 45 · Enter");
        QCOMPARE(desk.text("oddsHeading"), "A1 Archers fires on G3 Heavy horse");
        QVERIFY(desk.find("odds"));
        desk.choose("showOdds");
        QVERIFY(!desk.find("odds"));
    }

    void aChargeUnderFireIsToldInOrder()
    {
        Desk desk(sample("club-night"));
        setHabits(desk, {false, false});
        desk.type("c4 c j5 fire control=10 defenderControl=10 fire=10 morale=10 attackerHit=10 defenderHit=90 "
                  "attackerWin=1 defenderWin=99\n");
        QCOMPARE(outcomeText(ownLanguage(), desk.battle(), desk.table().outcome()->effects),
                 "C4 closes; 1 box on C4; C4 holds; 1 Set on C4; 3 boxes on J5; J5 wins; C4 falls back; an Officer "
                 "deserts to Western league");
    }

    void supportersAreClickedOnTheBoard()
    {
        Desk desk(sample("club-night"));
        desk.clickUnit("B2");
        desk.click("charge");
        for (const char* unit : {"G1", "B1", "G2", "G3", "B3", "B3", "B2"})
            desk.clickUnit(unit);
        QCOMPARE(desk.find<QComboBox>("attackerSupport")->currentText(), "No support");
        QCOMPARE(desk.find<QComboBox>("defenderSupport")->currentText(), "G3 Heavy horse");
        desk.click("charge");
        desk.clickUnit("B1");
        desk.click("inContact");
        const auto& melee =
            std::get<Melee>(desk.table().draft() ? desk.table().draft()->action() : desk.table().outcome()->action);
        QVERIFY(melee.target == UnitId{"G1"} && melee.attackerSupport == UnitId{"B1"} &&
                melee.defenderSupport == UnitId{"G3"});
    }

    void aLongSumNeverSqueezesTheSheet()
    {
        Scenario scenario = sample("napoleonic");
        scenario.rules = rules("napoleonic-tall");
        Desk desk(scenario, {1366, 730});
        desk.type("a1 charge e1 10 30 20\n\n");
        const auto placeOf = [&](const char* name) {
            const QWidget* widget = desk.find(name);
            return QRect(widget->mapTo(&desk.window(), QPoint()), widget->size());
        };
        QVERIFY(placeOf("sheet").bottom() < placeOf("roster").top());
        QVERIFY(placeOf("roster").bottom() < placeOf("strength").top());
        QVERIFY(placeOf("prompt").height() >= desk.find("prompt")->heightForWidth(placeOf("prompt").width()));
        QCOMPARE(desk.window().height(), 730);
    }

    void skirmishersTickTheirModifiers()
    {
        Desk desk(sample("skirmish"));
        setHabits(desk, {true, false});
        desk.click("fire");
        desk.click(desk.find("modifiers/marksman"), {8, 8});
        desk.clickUnit("C1");
        desk.type("91\n");
        QCOMPARE(desk.text("instructions"), "C1 Ensign is destroyed: take it off the table.");
    }

    void aBombardmentByMouseAndByCommand()
    {
        Desk desk(sample("napoleonic"));
        setHabits(desk, {true, false});
        desk.clickUnit("B4");
        QVERIFY(!desk.find("fire"));
        desk.click("bombard");
        desk.clickUnit("F1");
        desk.type("16,5");
        QCOMPARE(desk.text("before"), "8 average dice · 495 yards\nAt most 12 figures (48 men)");
        QCOMPARE(desk.find<OddsView>("odds")->odds().lines.size(), 2);
        auto* posture = desk.find<QComboBox>("posture");
        QCOMPARE(posture->count(), 7);
        QWheelEvent wheel({5, 5}, {}, {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(posture, &wheel);
        QCOMPARE(posture->currentText(), "Column");
        posture->setCurrentText("Skirmishers");
        QVERIFY(desk.text("before").startsWith("Ball has no effect"));
        posture->setCurrentText("Line");
        desk.click("go");
        desk.type("36\n");
        QCOMPARE(desk.text("problem"), "These dice cannot make 36: they show 14 to 35.");
        desk.type("2 3 3 3 3 4 4\n");
        QCOMPARE(desk.text("instructions"), "F1 1er Ligne: Malus 5.");

        desk.clickUnit("A4");
        desk.press(Qt::Key_F3);
        QCOMPARE(desk.text("heading"), "Bombard: A4 Cavalry battery");
        desk.press(Qt::Key_Escape);

        // The posture is remembered, and the maximum is a line's.
        desk.type("c4 b f2 2 35\n");
        QCOMPARE(last<Bombarded>(desk).at(0).casualties, 6);
        QCOMPARE(desk.text("heading"), "C4 Brigade battery fires ball at F2 2e Ligne (Line)");
    }

    void aVolleyByMouseAndByCommand()
    {
        Desk desk(sample("scanian-war"));
        QVERIFY(!desk.find("sheet") && !desk.find("officerIn"));
        desk.clickUnit("A1");
        desk.click("volley");
        desk.clickUnit("D1");
        desk.type("7,7");
        auto* named = desk.find<QToolButton>("named")->menu();
        emit named->aboutToShow();
        named->actions().last()->trigger();
        desk.type("Close range\n");
        QVERIFY(desk.table().percentages().back() == (NamedPercentage{"Close range", Decimal::tenths(77)}));
        desk.click("go");
        QCOMPARE(desk.text("instructions"), "D1 Right wing: Take off 1 stand. Malus 3.");
        const auto drawn = desk.window().findChildren<FormationView*>();
        QCOMPARE(drawn.size(), 2);
        QVERIFY(drawn[0]->fallen().back() == (Place{1, 28}));
        QCOMPARE(drawn[1]->roster().figures(), 89);

        desk.type("a1 v d1 6.5\n");
        QCOMPARE(desk.text("instructions"), "D1 Right wing: Take off 2 stands. Malus 1.");
        desk.clickUnit("A2");
        desk.click("volley");
        desk.clickUnit("D3");
        desk.click(desk.find("replies"), {8, 8});
        desk.click("go");
        QCOMPARE(last<Volleyed>(desk).at(0).firers, 32);
        QCOMPARE(last<Volleyed>(desk).at(1).firers, 96);
    }
};

QTEST_MAIN(FightingTest)
#include "FightingTest.moc"
