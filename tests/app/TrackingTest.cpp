// Keeping a battle by hand, in the real window.

#include "Desk.h"
#include "formats/StateJson.h"
#include "models/battle/LogModel.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SheetView.h"

#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

QString setOf(const Desk& desk, const char* unit, int set = 1)
{
    return setText(desk.battle().state(desk.unit(unit)).sheet, set);
}

void drag(QWidget* from, QPoint start, QWidget* to, QPoint end)
{
    const QPoint there = from->mapFromGlobal(to->mapToGlobal(end));
    QTest::mousePress(from, Qt::LeftButton, {}, start);
    QTest::mouseMove(from, there);
    QTest::mouseRelease(from, Qt::LeftButton, {}, there);
}

bool showsEveryCard(const Desk& desk)
{
    return std::ranges::all_of(desk.battle().units(), [&](UnitIndex unit) {
        const ArmyView& army = desk.board().army(desk.battle().sideOf(unit));
        return army.viewport()->rect().contains(army.visualRect(desk.model().indexOf(unit)));
    });
}

} // namespace

class TrackingTest : public QObject {
    Q_OBJECT

private slots:
    void thePanelIsPaintedOnceWhenItsHeightChanges()
    {
        struct Paints : QObject {
            int count = 0;
            bool eventFilter(QObject* /*watched*/, QEvent* event) override
            {
                count += int{event->type() == QEvent::Paint};
                return false;
            }
        } paints;
        Desk desk(sample("river-crossing"));
        QVERIFY(desk.seat().play({EditUnit{.unit = {"A2"}, .note = "Holds the ford"}}));
        desk.clickUnit("A2");
        QWidget* title = desk.find("unitTitle");
        const int height = title->parentWidget()->height();
        title->installEventFilter(&paints);
        desk.clickUnit("A1");
        QVERIFY(title->parentWidget()->height() < height);
        QCOMPARE(paints.count, 1);
    }

    void aBattleIsThereNextWeek()
    {
        Desk desk;
        QVERIFY(desk.find("welcome"));
        desk.click("club-night");
        desk.clickBox("G3", {1, 2, 1});
        QCOMPARE(setOf(desk, "G3"), "o/xo/xxo");
        auto* sheet = desk.find<SheetView>("sheet");
        desk.click(sheet, sheet->boxRect({2, 3, 1}).center());
        desk.click(sheet, sheet->boxRect({2, 1, 1}).center());
        QCOMPARE(setOf(desk, "G3", 2), "o/ox/oxx");

        ArmyView& red = desk.board().army(bothSides[0]);
        SideBar& redBar = desk.board().bar(bothSides[0]);
        const QPoint thirdTroop = red.visualRect(desk.model().indexOf(desk.unit("C4"))).center();
        drag(red.viewport(), red.tokensRect({0}).center(), red.viewport(), thirdTroop);
        drag(red.viewport(), red.tokensRect({0}).center(), &redBar, redBar.rect().center());
        QCOMPARE(desk.battle().control({0}), 40);
        QCOMPARE(desk.battle().control({2}), 100);
        drag(&redBar, redBar.tokensRect().center(), desk.board().army(bothSides[1]).viewport(), {40, 40});
        QCOMPARE(desk.battle().officersAt({bothSides[0]}), 1);

        // These rules draw no figures until one has been taken off by hand.
        desk.choose("standOff");
        auto* roster = desk.find<RosterView>("roster");
        QPoint living;
        roster->rosterLayout().forEachFigure(
            [&](int, const QRectF& cell, bool hasFallen) { living = hasFallen ? living : cell.center().toPoint(); });
        desk.click(roster, living);
        QCOMPARE(desk.text("strength"), "2 stands, 7 figures, malus 1");
        desk.click("undo");
        QCOMPARE(desk.text("strength"), "2 stands, 8 figures");

        const Battle before = desk.battle();
        desk.reopen();
        QVERIFY(desk.battle() == before);
        QCOMPARE(desk.window().findChild<QAction*>("redo")->text(), "Redo: Casualties on G3");
        desk.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(desk.battle().state(desk.unit("G3")).roster.figures(), 7);
    }

    void everythingWorksByKeyboard()
    {
        Desk desk(sample("club-night"));
        desk.type("heavy horse\n");
        QCOMPARE(desk.text("unitTitle"), "G3 Heavy horse");
        desk.type("80\n");
        QCOMPARE(std::get<BoxPrompt>(desk.seat().currentRow()->prompt).choices.size(), 8U);
        desk.press(Qt::Key_Return);
        QCOMPARE(setOf(desk, "G3"), "o/xo/xxo");
        desk.type("30\n");
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Return);
        QCOMPARE(setOf(desk, "G3", 2), "o/oo/xoo");

        desk.press(Qt::Key_F8);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up})
            desk.press(key);
        QCOMPARE(desk.text("unitTitle"), "B6 Slingers");
        desk.press(Qt::Key_Down, Qt::AltModifier);
        desk.press(Qt::Key_T, Qt::ControlModifier);
        desk.press(Qt::Key_F9);
        desk.press(Qt::Key_Up);
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.battle().control({1}), 60);
        QCOMPARE(desk.text("strength"), "1 stand, 4 figures");
        QCOMPARE(setOf(desk, "B6", 1), "o/xo/xxo");

        desk.type("note <b>Tea</b> & cake\n");
        const QModelIndex newest = desk.find<QListView>("log")->model()->index(0, 0);
        QCOMPARE(newest.data().toString(), "<b>Tea</b> & cake");
        QVERIFY(newest.data(Qt::ToolTipRole).toString().contains("&lt;b&gt;Tea"));
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.actions(), 5);
    }

    void aMarkByHandGoesOnBesideAnOpenChoice()
    {
        Desk desk(sample("club-night"));
        desk.type("g3 80\na1 lose 2\nb1 lose 1\n");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.actions(), 1);
        desk.press(Qt::Key_Return);
        QCOMPARE(setOf(desk, "G3"), "o/xo/xxo");
        QCOMPARE(desk.battle().state(desk.unit("A1")).roster.lost, 2);
    }

    void aCardIsMarkedOnceItHasBeenClicked()
    {
        Desk desk(sample("club-night"));
        ArmyView& army = desk.board().army(bothSides[1]);
        const auto clickOn = [&](Box box) { desk.click(army.viewport(), army.boxRect(desk.unit("G3"), box).center()); };
        for (const Box box : {Box{1, 1, 1}, Box{1, 1, 1}, Box{1, 1, 2}})
            clickOn(box);
        QCOMPARE(setOf(desk, "G3"), "o/oo/xxo");
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(army.viewport(), &leave);
        clickOn({1, 3, 1});
        QCOMPARE(desk.actions(), 2);
    }

    void theScoreboardShowsEverySheetAndWhoFallsBack()
    {
        Desk desk(sample("club-night"));
        desk.choose("markFallingBack");
        desk.choose("showScoreboard");
        QWidget* scoreboard = desk.find("scoreboard");
        QVERIFY(scoreboard->accessibleDescription().contains("Falling back: A1"));
        QTest::keyClick(scoreboard, Qt::Key_S);
        auto* army = scoreboard->findChild<ArmyView*>("army1");
        QVERIFY(army->isVisible());
        desk.click(army->viewport(), army->boxRect(desk.unit("G3"), {1, 1, 1}).center(), Qt::ShiftModifier);
        QCOMPARE(desk.actions(), 1);
    }

    void theKeyboardComingBackSelectsNobody()
    {
        Desk desk(sample("club-night"));
        desk.clickUnit("K3");
        for (const Qt::FocusReason reason :
             {Qt::PopupFocusReason, Qt::MenuBarFocusReason, Qt::ActiveWindowFocusReason}) {
            desk.find("command")->setFocus();
            desk.board().army(bothSides[0]).setFocus(reason);
            QCOMPARE(desk.text("unitTitle"), "K3 Scouts");
        }
        desk.find("command")->setFocus();
        for (int stop = 0; stop < 8; ++stop)
            desk.press(Qt::Key_Backtab);
        QCOMPARE(desk.text("unitTitle"), "K3 Scouts");
    }

    void hoveringShowsTheTriangle()
    {
        Desk desk(sample("club-night"));
        ArmyView& army = desk.board().army(bothSides[0]);
        const auto picture = [&](Box box) {
            return army.viewport()->grab(army.boxRect(desk.unit("B2"), box).adjusted(1, 1, -1, -1)).toImage();
        };
        desk.clickUnit("B2");
        const QImage beneath = picture({1, 1, 2});
        const QImage beside = picture({1, 1, 3});
        QMouseEvent move(QEvent::MouseMove, army.boxRect(desk.unit("B2"), {1, 2, 1}).center(), QPointF(), Qt::NoButton,
                         {}, {});
        QCoreApplication::sendEvent(army.viewport(), &move);
        QVERIFY(picture({1, 1, 2}) != beneath);
        QCOMPARE(picture({1, 1, 3}), beside);
        QCOMPARE(desk.actions(), 0);
    }

    void seventyTwoUnitsFit()
    {
        for (const QSize size : {QSize(1600, 900), QSize(1366, 768)}) {
            Desk desk(sample("club-night"), size);
            QCOMPARE(desk.window().size(), size);
            QVERIFY(showsEveryCard(desk));
            for (int step = 0; step < 3; ++step)
                desk.press(Qt::Key_Equal, Qt::ControlModifier);
            QVERIFY(!showsEveryCard(desk));
        }
    }

    void aFewUnitsGetLargeBoxes()
    {
        Desk desk(sample("skirmish"), {1366, 768});
        QVERIFY(showsEveryCard(desk));
        QVERIFY(desk.board().army(bothSides[0]).boxRect(desk.unit("A1"), {1, 1, 1}).height() >= 18);
    }

    void unevenThousandsScrollAndAreFound()
    {
        Scenario scenario = sample("club-night");
        scenario.sides[0].troops[1].units.resize(1500, {.name = "Horde", .type = "light-infantry", .stands = 1});
        scenario.sides[0].troops[2].units.clear();
        scenario.sides[1].troops.resize(150, scenario.sides[1].troops[0]);
        Desk desk(scenario);
        desk.type("b1400\n");
        ArmyView& army = desk.board().army(bothSides[0]);
        const QModelIndex index = desk.model().indexOf(desk.unit("B1400"));
        QVERIFY(army.viewport()->rect().contains(army.visualRect(index)));
        QCOMPARE(army.indexAt(army.visualRect(index).center()), index);
        desk.clickBox("B1400", {4, 1, 3});
        QCOMPARE(setOf(desk, "B1400", 4), "o/oo/oox");
    }

    void theResultIsAnnounced()
    {
        Desk desk(sample("skirmish"));
        for (const char* id : {"C1", "C2", "C3", "C4", "D1", "D2", "D3", "D4"})
            desk.clickBox(id, {1, 4, 1});
        desk.click("endHalfBound");
        QCOMPARE(desk.text("notice"), "This decides the battle: Victory for Raiders.");
        desk.click("endIt");
        QVERIFY(desk.text("turn").startsWith("Victory for Raiders"));
        QVERIFY(desk.text("outcome").startsWith("Victory for Raiders"));
        desk.choose("showScoreboard");
        QVERIFY(desk.find("scoreboard")->accessibleDescription().contains("8 of 8 units lost"));
    }

    void theUmpireCorrectsAnything()
    {
        Desk desk(sample("club-night"));
        desk.clickUnit("A2");
        desk.choose("markFallingBack");
        desk.choose("addOfficer");
        desk.choose("editUnit");
        desk.find<QLineEdit>("name")->setText("Rhodians");
        desk.find<QComboBox>("troop")->setCurrentIndex(3);
        QTest::keyClick(desk.find("name"), Qt::Key_Return);
        desk.choose("reinforce");
        QTest::keyClick(desk.find("name"), Qt::Key_Return);
        QCOMPARE(desk.battle().unit(desk.unit("A2")).name, "Rhodians");
        QCOMPARE(desk.battle().troop({3}).units.size(), 8U);
        QCOMPARE(desk.battle().status(desk.unit("A2")), Status::FallingBack);
        QCOMPARE(desk.battle().tally(bothSides[0]).officers, 13);
        desk.clickUnit("D7");
        for (int each = 0; each < 4; ++each)
            desk.click("undo");
        QVERIFY(desk.battle() == battleOf(sample("club-night")));
    }

    void theModelsStaySound()
    {
        Desk desk(sample("napoleonic"));
        const QAbstractItemModelTester battleTester(&desk.model());
        QAbstractItemModel* log = desk.find<QListView>("log")->model();
        const QAbstractItemModelTester logTester(log);
        Generator generator(2);
        Session& session = desk.seat().session();
        for (int step = 0; step < 90; ++step)
            std::ignore = step % 9 == 8 ? session.undo() : session.play({randomAction(session.battle(), generator)});
        while (log->canFetchMore({}))
            log->fetchMore({});
        QCOMPARE(log->rowCount(), desk.actions());
        for (int row = 0; row < log->rowCount(); ++row)
            QCOMPARE(log->index(row, 0).data(LogModel::NumberRole).toInt(), desk.actions() - row);
    }

    void boxesUnitsAndOfficersHaveNames()
    {
        Desk desk(sample("club-night"));
        desk.clickBox("A1", {2, 1, 3});
        const auto child = [&](const char* widget, int index) {
            return QAccessible::queryAccessibleInterface(desk.find(widget))->child(index);
        };
        QCOMPARE(child("sheet", 8)->text(QAccessible::Name), "Set 2, row 1, box 3, crossed");
        QVERIFY(child("sheet", 8)->state().checked);
        QCOMPARE(child("army0", 0)->text(QAccessible::Name), "A Left wing, 2 Officers, control 80%");
        QCOMPARE(child("army0", 6)->text(QAccessible::Name),
                 "A1 Archers\nLight infantry, steady, 3 stands, 12 figures, 4 Sets standing, morale 80%");
        QCOMPARE(child("side1", 0)->text(QAccessible::Name), "12 Officers · 0 in reserve");
    }
};

QTEST_MAIN(TrackingTest)
#include "TrackingTest.moc"
