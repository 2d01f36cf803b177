// The frame round the pages: its tabs, the step before a battle starts, and closing.

#include "Controls.h"
#include "Desk.h"
#include "formats/Files.h"
#include "forms/armies/BattleSetup.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/PageTabs.h"

#include <QApplication>
#include <QComboBox>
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

bool isWholeSetChosen(const Desk& desk)
{
    return desk.find<QComboBox>("moraleTrigger")->currentData() == "whole-set";
}

MoraleTrigger triggerInPlay(const Desk& desk)
{
    return desk.window().workspace().session()->battle().rules().options.moraleTrigger;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleStartsAtAClick()
    {
        Desk desk;
        desk.click("river-crossing");
        QVERIFY(!QApplication::activeModalWidget());
        desk.reopen();
        QCOMPARE(triggerInPlay(desk), MoraleTrigger::WholeSet);
    }

    void aRematchIsPlayedAsTheBattleWas()
    {
        Scenario scenario = sample("club-night");
        scenario.rules.options.moraleTrigger = MoraleTrigger::AnyBox;
        Desk desk(scenario);
        desk.choose("rematch");
        QVERIFY(!isWholeSetChosen(desk));
    }

    void figuresShowOnlyWhereTheyFall()
    {
        Desk ancients(sample("river-crossing"));
        ancients.clickUnit("A1");
        QVERIFY(!ancients.find("roster"));
        ancients.choose("figureOff");
        QVERIFY(ancients.find("roster"));

        Desk horseAndMusket(sample("napoleonic"));
        horseAndMusket.clickUnit("A1");
        QVERIFY(horseAndMusket.find("roster"));
    }

    void aNewBattleTakesItsOptionsFromTheRuleSet()
    {
        Desk desk;
        Collection& collection = desk.window().setup().collection();
        RuleSet anyBox = rules("ancients");
        anyBox.options.moraleTrigger = MoraleTrigger::AnyBox;
        const std::string house = collection.find<RuleSet>(collection.add(anyBox).value())->value.id;
        desk.click("newBattle");
        dialogOf(desk, "newBattleDialog");
        QVERIFY(isWholeSetChosen(desk));
        chooseId(*desk.find<QComboBox>("rules"), house);
        QVERIFY(!isWholeSetChosen(desk));
        chooseId(*desk.find<QComboBox>("rules"), "ancients-revised");
        desk.press(Qt::Key_Return);
        QCOMPARE(triggerInPlay(desk), MoraleTrigger::WholeSet);
    }

    void aScenarioFileKeepsItsChoice_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<bool>("wholeSet");
        QTest::newRow("not named") << QByteArray("{}") << true;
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
        QVERIFY(!desk.window().findChild<QDialog*>("newBattleDialog"));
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
