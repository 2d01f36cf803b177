// The frame round the pages: its tabs, the step before a battle starts, and closing.

#include "Controls.h"
#include "Desk.h"
#include "formats/Files.h"
#include "forms/armies/BattleSetup.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/PageTabs.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QWheelEvent>

using namespace battlesheet;
using namespace battlesheet::controls;
using namespace battlesheet::fixtures;

namespace {

/// It has the keyboard.
QDialog& dialogOf(Desk& desk, const QString& name)
{
    auto* dialog = desk.find<QDialog>(name);
    if (!dialog)
        qFatal("No dialog called %s is in view.", qPrintable(name));
    bringUp(*dialog);
    return *dialog;
}

bool isWholeSetTicked(const Desk& desk)
{
    return desk.find<QCheckBox>("moraleTrigger")->isChecked();
}

MoraleTrigger triggerInPlay(const Desk& desk)
{
    return desk.window().workspace().session()->battle().rules().options.moraleTrigger;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleStartsWithEnterAndTheRecommendedOption()
    {
        Desk desk;
        desk.click("river-crossing");
        dialogOf(desk, "sampleDialog");
        QVERIFY(isWholeSetTicked(desk));
        QVERIFY(desk.text("whyWholeSet").contains("run out of Officers"));
        desk.press(Qt::Key_Return);
        desk.reopen();
        QCOMPARE(triggerInPlay(desk), MoraleTrigger::WholeSet);
        QCOMPARE(sample("river-crossing").rules.options.moraleTrigger, MoraleTrigger::AnyBox);
    }

    void aSampleIsCancelledOrStartedWithOtherOptions()
    {
        Desk desk;
        desk.click("club-night");
        dialogOf(desk, "sampleDialog");
        desk.press(Qt::Key_Escape);
        QVERIFY(!desk.window().workspace().session());

        desk.click("club-night");
        dialogOf(desk, "sampleDialog");
        desk.click(desk.find("moraleTrigger"), {8, 8});
        desk.press(Qt::Key_Return);
        QCOMPARE(triggerInPlay(desk), MoraleTrigger::AnyBox);

        // A rematch is played as the battle was.
        desk.choose("rematch");
        QVERIFY(!isWholeSetTicked(desk));
    }

    void rulesWithoutMoraleRecommendNothing()
    {
        Desk desk;
        desk.click("skirmish");
        QVERIFY(!desk.find("moraleTrigger")->isEnabled() && !desk.find("whyWholeSet"));
        desk.click("start");
        QVERIFY(desk.window().workspace().session()->battle().rules() == sample("skirmish").rules);
    }

    void aNewBattleRecommendsTheOptionButForHouseRules()
    {
        Desk desk;
        const std::string house = desk.window().setup().collection().addRules(rules("ancients")).value();
        desk.click("newBattle");
        dialogOf(desk, "newBattleDialog");
        QVERIFY(isWholeSetTicked(desk));
        chooseId(*desk.find<QComboBox>("rules"), house);
        QVERIFY(!isWholeSetTicked(desk));
        chooseId(*desk.find<QComboBox>("rules"), "ancients-revised");
        desk.press(Qt::Key_Return);
        QCOMPARE(triggerInPlay(desk), MoraleTrigger::WholeSet);
    }

    void aScenarioFileKeepsItsChoice_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<bool>("wholeSet");
        QTest::newRow("not named") << QByteArray("{}") << false;
        QTest::newRow("any box") << QByteArray(R"({"moraleTrigger": "any-box"})") << false;
        QTest::newRow("whole Set") << QByteArray(R"({"moraleTrigger": "whole-set"})") << true;
    }

    void aScenarioFileKeepsItsChoice()
    {
        QFETCH(const QByteArray, options);
        QFETCH(const bool, wholeSet);
        Desk desk;
        const QByteArray side = R"({"troops": [{"units": [{"type": "elephants", "stands": 2}]}]})";
        VERIFY_OK(writeFile(desk.file("own.json"), R"({"rules": "ancients", "options": )" + options +
                                                       R"(, "sides": [)" + side + ',' + side + "]}"));
        desk.window().openFile(desk.file("own.json"));
        QCOMPARE(isWholeSetTicked(desk), wholeSet);
        desk.click("start");
        QCOMPARE(triggerInPlay(desk) == MoraleTrigger::WholeSet, wholeSet);
    }

    void anEarlierBattleLeavesNoToolsBehind()
    {
        Desk desk(sample("skirmish"));
        VERIFY_OK(desk.window().workspace().start(sample("turnpike")));
        Desk::settle();
        QCOMPARE(desk.window().findChildren<QWidget*>("turn").size(), 1);
    }

    void tabsGoByClickAndKeyButNotByWheel()
    {
        Desk desk(sample("skirmish"));
        auto* tabs = desk.window().findChild<PageTabs*>();
        chooseTab(desk.window(), "rules");
        QVERIFY(desk.find("rulesPage"));
        QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(tabs, &wheel);
        QVERIFY(desk.find("rulesPage"));

        desk.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(desk.find("armiesPage"));
        tabs->setFocus();
        desk.press(Qt::Key_Right);
        desk.press(Qt::Key_Right);
        QVERIFY(desk.find("sessionsPage"));

        desk.window().showWelcome();
        QCOMPARE(tabs->nameAt(tabs->currentIndex()), "battle");
        chooseTab(desk.window(), "battle");
        QVERIFY(desk.find("battle"));
    }

    void withAllSavedTheWindowClosesUnasked()
    {
        Desk desk(sample("club-night"));
        chooseTab(desk.window(), "armies");
        desk.click("newArmy");
        desk.type("Typed last");
        desk.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!desk.window().isVisible());
        desk.reopen();
        QCOMPARE(desk.window().setup().collection().armies().at(0).value.army.name, "Typed last");
    }

    void closingWithAnUnsavedActionAsks()
    {
        Desk desk(sample("club-night"));
        VERIFY_OK(desk.window().workspace().library().database().run("PRAGMA query_only = ON"));
        desk.clickUnit("G3");
        desk.clickBox("G3", {1, 1, 1});
        QVERIFY(desk.window().battlePage()->hasUnsavedAction());

        desk.press(Qt::Key_Q, Qt::ControlModifier);
        dialogOf(desk, "leavingQuestion");
        desk.press(Qt::Key_Return);
        QVERIFY(desk.window().isVisible() && !desk.find("leavingQuestion"));
        QVERIFY(desk.window().battlePage()->hasUnsavedAction());

        // As the title bar does, twice over, and from another page.
        chooseTab(desk.window(), "odds");
        QVERIFY(!desk.window().close() && !desk.window().close());
        QCOMPARE(desk.window().findChildren<QDialog*>("leavingQuestion").size(), 1);
        desk.click("closeAndLose");
        QVERIFY(!desk.window().isVisible());
    }

    void closingWhileCatchingUpAsks()
    {
        Desk desk(sample("club-night"));
        desk.choose("catchUpFromPaper");
        QTest::keyClick(desk.find("officers"), Qt::Key_Up);
        bool hasLeft = false;
        desk.window().askBeforeLeaving([&] { hasLeft = true; });
        QVERIFY(desk.find("leavingQuestion") && !hasLeft);
        desk.click("closeAndLose");
        QVERIFY(hasLeft);
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
