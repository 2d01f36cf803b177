// The three systems at the table, with the input that they take counted.

#include "Desk.h"
#include "models/battle/OpenFightsModel.h"
#include "session/PlayPreferences.h"
#include "text/ActionText.h"
#include "text/Language.h"
#include "text/Narration.h"
#include "text/Sums.h"
#include "widgets/battle/RosterView.h"
#include "widgets/odds/OddsView.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QToolButton>
#include <QTreeView>
#include <QWheelEvent>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

template <class Kind>
std::vector<Kind> last(const Desk& desk)
{
    return effectsOf<Kind>(desk.seat().session().history().entries().back()->effects);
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
        const Effects thrown = desk.seat().session().history().entries().back()->effects;

        desk.click("undo");
        desk.type("a2 f g3\n");
        QCOMPARE(desk.keys, 8);
        QCOMPARE(desk.actions(), 1);
        QVERIFY2(desk.seat().session().history().entries().back()->effects == thrown, "undo was a re-roll");
    }

    void aMeleeIsFourClicks_data()
    {
        QTest::addColumn<bool>("closes");
        QTest::newRow("go") << true;
        QTest::newRow("inContact") << false;
    }

    void aMeleeIsFourClicks()
    {
        Scenario scenario = sample("club-night");
        scenario.sides[1].troops[0].officers = 8;
        Desk desk(scenario);
        desk.setHabits({false, false});
        desk.clickUnit("G1");
        desk.click("charge");
        desk.clickUnit("A2");
        QVERIFY2(!desk.find<OddsView>("odds")->odds().lines.join(u' ').contains("support"), "nobody chose a supporter");
        desk.click(QTest::currentDataTag());
        QCOMPARE(desk.clicks, 4);
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(last<MeleeWon>(desk).size(), 1U);
        QTEST(std::ranges::count(last<Tested>(desk), TestKind::Close, &Tested::kind) == 1, "closes");
    }

    void aShotWithRealDiceIsThreeClicksAndFiveKeys()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.clickUnit("A1");
        desk.click("fire");
        desk.clickUnit("G3");
        QCOMPARE(desk.formRows(), (QStringList{"A1’s control | 80 or under |", "A1 hits | 45 + dice |", "G3’s box | |",
                                               "G3’s morale | 70 or under |", "An Officer, if it fails | |"}));
        QCOMPARE(desk.find("odds")->findChildren<QWidget*>().at(1)->accessibleName(),
                 "1 box 33%, 3 boxes 25%, 6 boxes 42%");
        desk.type("p64\np");
        QCOMPARE(desk.clicks, 3);
        QCOMPARE(desk.keys, 5);
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(desk.text("outcome"), "G3 loses 1 Set");

        desk.click("reopen");
        desk.type("00\n");
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(desk.text("instructions"),
                 "→ G3 Heavy horse falls back.\n→ Western league takes an Officer off Left wing.");
        desk.click("showSums");
        QCOMPARE(desk.find("working")->accessibleName(),
                 "A1, control to fire 80%: passed\n3 stands × 15: 45\nPercentage dice: threw 64\nHit: 109\n"
                 "G3, Set 1, row 3, box 1: Set lost\nG3, morale 70%: threw 100, failed");
    }

    void aChargeWithRealDiceIsFourClicksAndTwelveKeys()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.clickUnit("A3");
        desk.click("charge");
        desk.clickUnit("G3");
        desk.click("go");
        desk.type("p34\n20\n9005\n");
        QCOMPARE(desk.clicks, 4);
        QCOMPARE(desk.keys, 12);
        QCOMPARE(desk.text("outcome"), "A3 wins. G3 falls back");
        QCOMPARE(desk.find<QListView>("log")->model()->index(0, 0).data().toString(),
                 "A3 charges G3: A3 wins. G3 falls back");
    }

    void aWholeHalfBoundIsUnderNinetyKeys()
    {
        Desk desk(sample("club-night"));
        for (const char* id : {"E5", "F5"})
            desk.seat().play({SetStatus{{id}, Status::FallingBack}});
        desk.setHabits({true, true});
        desk.click("rallyAll");
        desk.type("pf");
        desk.click("moveAll");
        desk.type("ppfppf");
        for (const auto& [unit, target] : {std::pair("A1", "G3"),
                                           {"A2", "G4"},
                                           {"B1", "H1"},
                                           {"B2", "H2"},
                                           {"C1", "J1"},
                                           {"C2", "J2"},
                                           {"D1", "K1"},
                                           {"D2", "K2"}}) {
            desk.clickUnit(unit);
            desk.click("fire");
            desk.clickUnit(target);
            desk.type(unit[0] == 'D' ? "p47\nf\n" : "p47\np");
        }
        for (const auto& [unit, target] : {std::pair("A3", "G5"), {"B3", "H3"}, {"C3", "J3"}}) {
            desk.clickUnit(unit);
            desk.click("charge");
            desk.clickUnit(target);
            desk.click("go");
            // Whatever the form asks for, in the fewest keys that real dice allow.
            while (const FormRow* row = desk.seat().currentRow())
                desk.type(row->key.kind != QuestionKey::Kind::Throw ? "\n"
                          : std::get<ThrowPrompt>(row->prompt).test ? "p"
                          : row->key.name == throws::attackerWin    ? "90"
                                                                    : "21");
            QCOMPARE(last<MeleeWon>(desk).size(), 1U);
        }
        desk.click("endHalfBound");
        desk.type("\n");
        QCOMPARE(desk.actions(), 2 + 2 + 8 + 3 + 1);
        QVERIFY2(desk.keys <= 90, qPrintable(QString::number(desk.keys)));
    }

    void aFormIsFilledInAnyOrderAndSteppedBack()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a3 charge g3\n");
        desk.press(Qt::Key_Down);
        desk.type("34");
        desk.type("p");
        QCOMPARE(desk.text("problem"), "This throw is no test, so it needs a number.");
        desk.type("\n7\n");
        QVERIFY(desk.formRows().at(0).endsWith("| 7") && desk.formRows().at(1).endsWith("| 34"));
        desk.press(Qt::Key_Right);
        desk.type("\n*");
        QVERIFY(std::get<Throw>(desk.seat().fight()->draft.answers.back().answer).source == DiceSource::App);

        for (int step = 0; step < 2; ++step)
            desk.press(Qt::Key_Backspace);
        QCOMPARE(desk.seat().fight()->draft.answers.size(), 2U);
        desk.click(desk.find("dice"), {5, 5});
        desk.type("99");
        QCOMPARE(desk.text("outcome"), "A3 halts");
    }

    void severalFightsAreOpenAtOnceAndOutliveAQuit()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a3 charge g3\np34");
        desk.clickUnit("B1");
        desk.click("fire");
        desk.clickUnit("H1");
        desk.type("p");
        desk.clickBox("C1", {1, 1, 1});
        desk.type("note Tea\n");
        QCOMPARE(runCli(desk.libraryPath(), {"play"}, R"({"do": "casualties", "unit": "B1", "figures": 4})").status, 0);
        desk.window().workspace().poll();
        QVERIFY(desk.text("notice").startsWith("While this was open: Casualties on B1: 4 figures. B1 hits: now "));

        desk.reopen();
        auto* list = desk.find<QTreeView>("openFights");
        const QAbstractItemModelTester tester(list->model());
        QCOMPARE(list->model()->index(0, 0).data().toString(), "A3 charges G3");
        QCOMPARE(list->model()->index(0, 1).data().toString(), "G3’s box");
        desk.press(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(desk.text("heading"), actionText(local, desk.battle(), Fire{{"B1"}, {"H1"}}));
        desk.click(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
        QVERIFY(desk.formRows().at(1).endsWith("| 34"));

        desk.click("abandon");
        QCOMPARE(list->model()->rowCount(), 1);
        auto* abandoned = desk.window().findChild<QMenu*>("closedFights");
        emit abandoned->aboutToShow();
        abandoned->actions().at(0)->trigger();
        desk.type("\n20\n9005\n");
        QCOMPARE(desk.text("outcome"), "A3 wins. G3 falls back");
        QCOMPARE(desk.actions(), 4);
    }

    void escapeNeverLosesADie()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a1 f g3\n");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.seat().fights().open().empty());
        desk.type("a1 f g3\n35");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.find("openFights") && !desk.find("fightForm"));
        QVERIFY(desk.battle() == battleOf(sample("club-night")));
    }

    void noStrayInputChangesTheBattle_data()
    {
        using Slip = std::function<void(Desk&)>;
        QTest::addColumn<Slip>("slip");
        QTest::newRow("dice after a click on a friend") << Slip([](Desk& desk) {
            desk.click("fire");
            desk.clickUnit("A2");
            desk.type("35\n64\n");
            QVERIFY(desk.seat().isAiming());
            desk.press(Qt::Key_Escape);
            desk.press(Qt::Key_Escape);
        });
        QTest::newRow("a die while a box is asked for") << Slip([](Desk& desk) {
            desk.type("g3 80\n90");
            QCOMPARE(desk.text("problem"), "No throw is wanted just now.");
            QCOMPARE(desk.find<QLineEdit>("command")->text(), "");
        });
        QTest::newRow("a die too many, left on the command line") << Slip([](Desk& desk) {
            desk.type("a1 morale\n1290\n");
            desk.clickUnit("G3");
            desk.press(Qt::Key_F, Qt::ControlModifier);
            desk.type("\n");
            QVERIFY(desk.seat().at<Idle>());
            desk.click("undo");
        });
        QTest::newRow("undo in a form, then Enter") << Slip([](Desk& desk) {
            desk.type("a1 f g3\n15");
            desk.press(Qt::Key_Z, Qt::ControlModifier);
            desk.type("\n\n\n");
            QVERIFY(desk.seat().fight()->draft.answers.empty());
        });
        QTest::newRow("a double click on End half-bound") << Slip([](Desk& desk) {
            desk.type("a1 f g3\n15");
            desk.doubleClick(desk.find("endHalfBound"), {9, 9});
            QCOMPARE(desk.text("notice"), "1 fight is still open.");
            desk.doubleClick(desk.find("notYet"), {9, 9});
        });
        QTest::newRow("a click and a double click in the middle of a card") << Slip([](Desk& desk) {
            ArmyView& army = desk.board().army(bothSides[1]);
            desk.click(army.viewport(), army.boxRect(desk.unit("G3"), {2, 2, 1}).center());
            QCOMPARE(desk.text("unitTitle"), "G3 Heavy horse");
            desk.doubleClick(army.viewport(), army.boxRect(desk.unit("G4"), {2, 2, 1}).center());
        });
    }

    void noStrayInputChangesTheBattle()
    {
        QFETCH(const std::function<void(Desk&)>, slip);
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        slip(desk);
        QCOMPARE(desk.actions(), 0);
    }

    void aCommandThatBeginsWithFAnswersNoTest_data()
    {
        QTest::addColumn<QString>("fight");
        QTest::addColumn<QString>("command");
        QTest::newRow("a unit, in the middle of a fight") << "a3 charge g3" << "F2 fire g1";
        QTest::newRow("a unit, on a fight's last test") << "a1 morale" << "f2 fire g1";
        QTest::newRow("a verb") << "f2 morale" << "fire g1";
        QTest::newRow("a unit, among other tests") << "move" << "f2 f g1";
    }

    void aCommandThatBeginsWithFAnswersNoTest()
    {
        QFETCH(const QString, fight);
        QFETCH(const QString, command);
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type(fight + u'\n' + command + u'\n');
        QCOMPARE(desk.text("heading"), "F2 Archers fires on G1 Spearmen");
        QVERIFY(desk.battle() == battleOf(sample("club-night")));
        QCOMPARE(desk.seat().fights().open().size(), 2U);
        QVERIFY(desk.seat().fights().open().begin()->second.draft.answers.empty());
    }

    void aCommandStraightAfterAnAnswerLeavesItStanding()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a1 morale\npf2 fire g1\nf 10");
        QCOMPARE(desk.actions(), 1);
        QVERIFY(last<Tested>(desk).at(0).passed());
        QCOMPARE(desk.seat().fight()->draft.answers.size(), 2U);
    }

    void aSlipOnTheCommandLineDoesNotSpoilTheNextCommand()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a1 morale\n1234");
        desk.type("a2 morale\np");
        QCOMPARE(desk.actions(), 2);
        desk.type("a3 moarle\n");
        desk.type("a3 morale\np");
        QCOMPARE(desk.actions(), 3);
    }

    void theFightsAndTheirRowsStayUnderThePointer()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        const auto place = [&](const char* name) { return desk.find(name)->mapTo(&desk.window(), QPoint()); };
        desk.type("a1 f g3\nb1 f h1\n");
        desk.click("putAside");
        const QPoint list = place("openFights");
        desk.press(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(desk.text("unitTitle"), "G3 Heavy horse");
        QCOMPARE(place("openFights"), list);

        const QPoint button = place("passed");
        desk.type("a1 lose 4\n");
        QVERIFY(desk.find("notice"));
        QCOMPARE(place("passed"), button);
    }

    void aRallySaysWhoFailedAndOneKeyOpensItAgain()
    {
        Desk desk(sample("club-night"));
        for (const char* id : {"A1", "A2"})
            desk.seat().play({SetStatus{{id}, Status::FallingBack}});
        desk.setHabits({true, true});
        desk.type("rally\npf");
        QCOMPARE(desk.text("instructions"), "→ A1 Archers is steady again.\n→ A2 Slingers is still falling back.");
        desk.press(Qt::Key_0, Qt::AltModifier);
        QTRY_VERIFY(desk.seat().fight());
        desk.type("p");
        QCOMPARE(desk.text("outcome"), "2 of 2 passed");
    }

    void canisterOnAChargerIsTypedAsForABombardment()
    {
        Desk desk(sample("napoleonic"));
        desk.setHabits({true, true});
        for (const char* words : {"4 canister", "canister 4", "4in"}) {
            desk.type(QString("h2 charge b1 fire b4 %1\n").arg(words));
            QVERIFY(desk.seat().fight());
            QCOMPARE(std::get<Charge>(desk.seat().fight()->draft.action).fireFrom.at(0).range, Decimal::whole(4));
            desk.click("abandon");
        }
    }

    void aShotKeepsTheModifierThatItShows()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({false, false});
        desk.clickUnit("A1");
        desk.click("fire");
        QTest::keyClicks(desk.find("modifiers"), "+30");
        desk.click("fire");
        desk.clickUnit("G3");
        QCOMPARE(last<Summed>(desk).at(0).terms.back().value(), 30);
    }

    void aLateUnitCanBeUndoneUnderThePointer()
    {
        Desk desk(sample("club-night"));
        desk.seat().play({Reinforce{{"G"}, {.type = "elephants", .stands = 2}}});
        desk.clickUnit("A1");
        ArmyView& army = desk.board().army(bothSides[1]);
        QMouseEvent move(QEvent::MouseMove, army.visualRect(desk.model().indexOf(desk.unit("G7"))).center(), QPointF(),
                         Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(army.viewport(), &move);
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        desk.press(Qt::Key_F3);
        QVERIFY(desk.seat().isAiming() && !desk.find("odds"));
    }

    void aSecondShotIsWarnedOfAndLogged()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({false, false});
        desk.type("a1 f g3\n");
        desk.clickUnit("A1");
        desk.click("fire");
        QCOMPARE(desk.text("notice"), "A1 has fired already in this half-bound.");
        desk.clickUnit("G4");
        QVERIFY(desk.find<QListView>("log")
                    ->model()
                    ->index(0, 0)
                    .data(LogModel::SumsRole)
                    .toString()
                    .contains("A1 had fired already"));
    }

    void aWholeSideMovesOrRalliesOnOneForm()
    {
        Desk desk(sample("club-night"));
        desk.choose("markFallingBack");
        desk.click("rallyAll");
        QCOMPARE(last<Tested>(desk).at(0).kind, TestKind::Rally);
        desk.setHabits({true, true});
        desk.type("move 1 100\n");
        QCOMPARE(desk.formRows().size(), 6);
        desk.type("ppfp");
        QCOMPARE(desk.text("outcome"), "4 of 6 passed");
        QVERIFY(desk.text("instructions").contains("→ Left centre moves 5″."));
        QVERIFY(!desk.find("moveAll")->isEnabled());
    }

    void friendsAndGunsFireOnACharger()
    {
        Desk desk(sample("napoleonic"));
        desk.setHabits({true, false});
        desk.clickUnit("B1");
        desk.click("charge");
        desk.clickUnit("F1");
        desk.click(desk.find("defensiveFire"), {8, 8});
        QMenu* friends = desk.find<QToolButton>("fireFrom")->menu();
        emit friends->aboutToShow();
        friends->actions().at(2)->trigger();
        desk.find<QLineEdit>("range F4")->setText("3");
        desk.click("go");
        desk.type("pp10p30\nf");
        QCOMPARE(last<Bombarded>(desk).at(0).range, Decimal::whole(3));
        QVERIFY(desk.text("outcome").startsWith("B1 is driven off by fire"));
    }

    void theUmpireChangesAnOptionInMidBattle()
    {
        Desk desk(sample("club-night"));
        desk.choose("setOptions");
        desk.find("umpireForm")->findChild<QComboBox*>("moraleTrigger")->setCurrentIndex(0);
        QTest::keyClick(desk.find("umpireForm"), Qt::Key_Return);
        desk.reopen();
        QCOMPARE(desk.battle().rules().options.moraleTrigger, MoraleTrigger::AnyBox);
        desk.click("undo");
        QCOMPARE(desk.battle().rules().options.moraleTrigger, MoraleTrigger::WholeSet);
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
        QCOMPARE(desk.text("reading"), "A1 Archers fires on G3 Heavy horse, A1 hits: 45 · Enter");
        QCOMPARE(desk.text("oddsHeading"), "A1 Archers fires on G3 Heavy horse");
        QVERIFY(desk.find("odds"));
        desk.choose("showOdds");
        QVERIFY(!desk.find("odds"));
    }

    void aChargeUnderFireIsToldInOrder()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({false, false});
        desk.type("c4 c j5 fire control=10 defenderControl=10 fire=10 morale=10 attackerHit=10 defenderHit=90 "
                  "attackerWin=1 defenderWin=99\n");
        QCOMPARE(outcomeText(local, desk.battle(), desk.seat().at<Idle>()->finished->effects),
                 "C4 closes; 1 box on C4; 1 Set on C4; 3 boxes on J5; J5 wins; C4 falls back; an Officer "
                 "deserts to Western league");
    }

    void supportersAreClickedOnTheBoard()
    {
        Desk desk(sample("club-night"));
        desk.clickUnit("B2");
        desk.click("charge");
        desk.clickUnit("G1");
        for (const char* unit : {"B1", "G2", "G3", "B3", "B3", "B2"})
            desk.clickUnit(unit, Qt::ControlModifier);
        QCOMPARE(desk.find<QComboBox>("attackerSupport")->currentText(), "No support");
        QCOMPARE(desk.find<QComboBox>("defenderSupport")->currentText(), "G3 Heavy horse");
        desk.click("charge");
        desk.clickUnit("B1", Qt::ControlModifier);
        desk.click("inContact");
        const auto& melee = std::get<Melee>(desk.seat().fight()->draft.action);
        QVERIFY(melee.target == UnitId{"G1"} && melee.attackerSupport == UnitId{"B1"} &&
                melee.defenderSupport == UnitId{"G3"});
    }

    void aSecondPairsChargePutsTheFirstAsideAndEachCanGrow()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        for (const auto& [unit, target] : {std::pair("A3", "G3"), {"B3", "H3"}}) {
            desk.clickUnit(unit);
            desk.click("charge");
            desk.clickUnit(target);
        }
        desk.click("go");
        QCOMPARE(desk.text("heading"), actionText(local, desk.battle(), Charge{{{"B3"}, {"H3"}}}));

        desk.press(Qt::Key_1, Qt::AltModifier);
        desk.type("p");
        desk.click("add");
        desk.click(desk.find("defensiveFire"), {8, 8});
        desk.clickUnit("A4", Qt::ControlModifier);
        QVERIFY(desk.formRows().at(1).startsWith("G3’s control"));
        const auto& charge = std::get<Charge>(desk.seat().fight()->draft.action);
        QVERIFY(charge.melee.attackerSupport == UnitId{"A4"} && !charge.melee.defenderSupport);
    }

    void aFightKeepsItsKeyWhenAnEarlierOneEnds()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a1 morale\na2 morale\na3 morale\n");
        desk.press(Qt::Key_1, Qt::AltModifier);
        desk.type("p");
        desk.press(Qt::Key_2, Qt::AltModifier);
        desk.type("p");
        QCOMPARE(desk.text("outcome"), "A2 holds");
        QCOMPARE(desk.find<QTreeView>("openFights")->model()->index(0, OpenFightsModel::Number).data().toString(), "3");
    }

    void escapeFromChangingADieLeavesTheResult()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a1 f g3\np64\np");
        const Battle after = desk.battle();
        desk.click("reopen");
        desk.type("00");
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.battle() == after && desk.seat().fights().open().empty());
        QCOMPARE(desk.text("outcome"), "G3 loses 1 Set");
    }

    void aSparePSpoilsNoOrder()
    {
        Desk desk(sample("club-night"));
        desk.setHabits({true, true});
        desk.type("a1 morale\nppa2 morale\npp a3 morale\np");
        QCOMPARE(desk.actions(), 3);
    }

    void theLogKeepsItsRoomOnASmallLaptop()
    {
        Scenario scenario = sample("napoleonic");
        scenario.rules = rules("napoleonic-tall");
        Desk desk(scenario, {1366, 730});
        desk.setHabits({true, true});
        desk.type("b1 f f1\np");
        desk.type("a1 charge e1 with a2 with e2\n");
        const int lines = desk.window().fontMetrics().height() * 7;
        while (const FormRow* row = desk.seat().currentRow()) {
            QVERIFY(desk.find("log")->height() >= lines);
            QVERIFY2(!QApplication::focusWidget()->visibleRegion().isEmpty(), "the row in hand is out of view");
            desk.type(row->key.kind == QuestionKey::Kind::Throw ? "30" : "\n");
            if (desk.keys > 100)
                desk.type("*");
        }
        QVERIFY(desk.find("log")->height() >= lines && !desk.find("outcome")->visibleRegion().isEmpty());
        QCOMPARE(desk.window().height(), 730);
    }

    void skirmishersTickTheirModifiers()
    {
        Desk desk(sample("skirmish"));
        desk.setHabits({true, false});
        desk.click("fire");
        desk.click(desk.find("modifiersNamed/marksman"), {8, 8});
        desk.clickUnit("C1");
        desk.type("91");
        QCOMPARE(desk.text("instructions"), "→ C1 Ensign is destroyed: take it off the table.");
        desk.clickUnit("A2");
        desk.click("melee");
        desk.clickUnit("C2");
        QVERIFY(desk.find("attackerModifiers") && !desk.find("attackerModifiersNamed/long-range"));
        QVERIFY(desk.find<OddsView>("odds")->odds().lines.at(0).startsWith("Boxes likely to be lost"));
    }

    void aBombardmentByMouseAndByCommand()
    {
        Desk desk(sample("napoleonic"));
        desk.setHabits({true, false});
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
        QCOMPARE(desk.text("instructions"), "→ F1 1er Ligne: Malus 5.");

        desk.clickUnit("A4");
        desk.press(Qt::Key_F3);
        QCOMPARE(desk.text("heading"), "Bombard: A4 Cavalry battery");
        desk.press(Qt::Key_Escape);

        // The target's posture is remembered, and the maximum is a line's.
        desk.type("c4 b f1 2 35\n");
        QCOMPARE(last<Bombarded>(desk).at(0).casualties, 6);
        QCOMPARE(desk.text("heading"), "C4 Brigade battery fires ball at F1 1er Ligne (Line)");
    }

    void aVolleyByMouseAndByCommand()
    {
        Desk desk(sample("scanian-war"));
        QVERIFY(!desk.find("sheet") && !desk.find("officerIn"));
        desk.clickUnit("A1");
        desk.click("volley");
        desk.clickUnit("D1");
        desk.type("7,7");
        auto* named = desk.find<QToolButton>("percentNamed")->menu();
        emit named->aboutToShow();
        named->actions().last()->trigger();
        desk.type("Close range\n");
        QVERIFY(PlayPreferences::of(desk.seat().session().library()).percentages.back() ==
                (NamedPercentage{"Close range", Decimal::tenths(77)}));
        desk.click("go");
        QCOMPARE(desk.text("instructions"), "→ D1 Right wing: Take off 1 stand. Malus 3.");
        const auto drawn = desk.window().findChildren<FormationView*>();
        QCOMPARE(drawn.size(), 2);
        QVERIFY(drawn[0]->fallen().back() == (Place{1, 28}));
        QCOMPARE(drawn[1]->roster().figures(), 89);

        desk.type("a1 v d1 6.5\n");
        QCOMPARE(desk.text("instructions"), "→ D1 Right wing: Take off 2 stands. Malus 1.");
        desk.clickUnit("A2");
        desk.click("volley");
        desk.clickUnit("D3");
        desk.click(desk.find("replies"), {8, 8});
        QCOMPARE(QApplication::focusWidget(), desk.find("replyPercent"));
        QCOMPARE(desk.find("replyPercent")->parentWidget()->x(), desk.find("replyFirers")->parentWidget()->x());
        desk.click("go");
        QCOMPARE(last<Volleyed>(desk).at(0).firers, 32);
        QCOMPARE(last<Volleyed>(desk).at(1).firers, 96);
    }
};

QTEST_MAIN(FightingTest)
#include "FightingTest.moc"
