// A staged battle through the whole window: from the editor to a result, and on to the next.

#include "Controls.h"
#include "Desk.h"
#include "Mishaps.h"
#include "formats/Files.h"
#include "formats/ScenarioJson.h"
#include "forms/armies/BattleSetup.h"
#include "forms/review/RecordsPanel.h"
#include "forms/scenarios/BriefingForm.h"
#include "forms/scenarios/ScenariosPage.h"
#include "models/armies/ArmyModel.h"
#include "models/armies/CarryModel.h"
#include "render/Theme.h"
#include "widgets/battle/ArmyLayout.h"
#include "widgets/battle/ArmyView.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>
#include <QTreeWidget>

using namespace battlesheet;
using namespace battlesheet::controls;

class ScenariosTest : public QObject {
    Q_OBJECT

    std::optional<fixtures::Desk> m_desk;

    MainWindow& window() { return m_desk->window(); }
    Collection& collection() { return window().setup().collection(); }
    const Scenario& edited() { return collection().scenarios().back().value; }

    void typeInto(const QString& name, const QString& text, Qt::Key then = Qt::Key_Tab)
    {
        QWidget* field = m_desk->find(name);
        QVERIFY2(field, qPrintable(name));
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        type(text, then);
    }

    void typeIntoCell(ArmyLine line, ArmyModel::Field field, const QString& text)
    {
        auto* tree = m_desk->find<QTreeView>("armyTree");
        tree->setFocus();
        tree->setCurrentIndex(static_cast<ArmyModel*>(tree->model())->indexOf(line, field));
        type(text);
    }

    void showTab(int tab) { part<QTabWidget>(window(), "scenarioTabs")->setCurrentIndex(tab); }

    void trigger(const QString& name)
    {
        m_desk->find("armyTree")->parentWidget()->findChild<QAction*>(name)->trigger();
    }

    /// With Enter, which presses its default button.
    void finish(const QString& dialog)
    {
        const QPointer form = m_desk->find<QDialog>(dialog);
        QVERIFY2(form, qPrintable(dialog));
        QTest::keyClick(form, Qt::Key_Return);
        QTRY_VERIFY(!form);
        bringUp(window());
    }

    void endHalfBound()
    {
        m_desk->choose("endHalfBound");
        m_desk->press(Qt::Key_Return);
    }

    void addTroop(const QString& name, const QString& unit)
    {
        trigger("addTroop");
        type(name);
        trigger("addUnit");
        type(unit);
    }

    void writeScenarioInTheEditor()
    {
        chooseTab(window(), "scenarios");
        m_desk->click("newScenario");
        type("The ford");
        typeInto("briefing", "Cross by nightfall.");
        showTab(1);
        for (QTreeView* tree : window().findChildren<QTreeView*>("armyTree"))
            new QAbstractItemModelTester(tree->model(), tree);
        typeInto("armyName", "Scots");
        typeInto("sideBriefing", "Help is coming.");
        addTroop("Pack", "Black Watch");
        addTroop("Maitland", "Guards");
        typeIntoCell({1}, ArmyModel::Arrives, "2");
        showTab(2);
        typeInto("armyName", "French");
        addTroop("Foy", "Voltigeurs");
        showTab(3);
        typeInto("lastBound", "2");
        m_desk->click("addObjective");
        type("Ford", Qt::Key_Tab);
        typeInto("objectivePoints", "3");
        m_desk->find<QComboBox>("objectiveHolder")->setCurrentIndex(2);
    }

    void start()
    {
        m_desk->click("startScenario");
        QVERIFY(!m_desk->find("newBattleDialog"));
    }

    static QString cells(const QTableWidget& table, int row)
    {
        QStringList texts;
        for (int column = 0; column < table.columnCount(); ++column)
            texts << table.item(row, column)->text();
        return texts.join(u'|');
    }

private slots:
    void init() { m_desk.emplace(); }
    void cleanup() { m_desk.reset(); }

    void fromTheEditorThroughAnArrivalToPointsAndOnToTheNextBattle()
    {
        writeScenarioInTheEditor();
        showTab(4);
        QCOMPARE(cells(*m_desk->find<QTableWidget>("forces"), 0), "Units|1 : 1|2 : 1");
        start();
        QCOMPARE(m_desk->battle().staging().briefing, "Cross by nightfall.");
        QCOMPARE(m_desk->battle().side(bothSides[0]).briefing, "Help is coming.");
        QVERIFY(m_desk->battle().isWaiting(m_desk->unit("B1")));
        QCOMPARE(m_desk->battle().points(bothSides[1]), 3);

        m_desk->clickBox("A1", {1, 3, 1});
        endHalfBound();
        endHalfBound();
        QVERIFY(m_desk->battle().isOnTable(m_desk->unit("B1")));
        QCOMPARE(m_desk->text("outcome"), "Reinforcements");
        m_desk->click("hold 0 0");
        endHalfBound();
        endHalfBound();
        const Decided result = m_desk->battle().result().value();
        QVERIFY(result.winner == bothSides[0] && result.ending == ResultCause::LastBound);

        m_desk->choose("carryForward");
        auto* preview = m_desk->find<QTableView>("carried");
        bringUp(*preview->window());
        new QAbstractItemModelTester(preview->model(), preview);
        const QModelIndex boxes = preview->model()->index(2, CarryModel::Boxes);
        typeInto("damageStays", "50");
        QCOMPARE(boxes.data(), 3);
        preview->setFocus();
        preview->setCurrentIndex(boxes);
        type("4");
        typeInto("damageStays", "100");
        QCOMPARE(boxes.data(), 4);
        finish("carryDialog");

        QCOMPARE(edited().title, "The ford (2)");
        showTab(1);
        typeIntoCell({0, 0}, ArmyModel::Name, "42nd");
        start();
        QCOMPARE(m_desk->battle().state(m_desk->unit("A1")).sheet.crossedBoxes(), 4);
        m_desk->choose("endBattle");
        m_desk->find<QComboBox>("ending")->setCurrentIndex(1);
        m_desk->find<QLineEdit>("reason")->setText("The last bus");
        finish("umpireForm");

        chooseTab(window(), "sessions");
        chooseTab(window(), "unitRecords");
        const auto* records = m_desk->find<QTreeWidget>("records");
        QTRY_COMPARE(records->topLevelItemCount(), 3);
        QStringList histories;
        for (int row = 0; row < 3; ++row)
            histories << records->topLevelItem(row)->text(0) + u' ' + records->topLevelItem(row)->text(2);
        QCOMPARE(histories, QStringList({"42nd 2", "Guards 2", "Voltigeurs 2"}));
        window().findChild<RecordsPanel*>()->exportFile(m_desk->file("units.csv"));
        QVERIFY(
            fixtures::bytesOf(m_desk->file("units.csv")).contains("Victory for Scots, on points after the last bound"));
        chooseTab(window(), "campaigns");
        const QString last = cells(*m_desk->find<QTableWidget>("campaignBattles"), 1);
        QVERIFY2(last.endsWith("Victory for French, by concession: The last bus|French 1 · Scots 1"), qPrintable(last));
    }

    void aListIsPastedIntoASideAndCanBeUndone()
    {
        chooseTab(window(), "scenarios");
        m_desk->click("newScenario");
        showTab(1);
        auto* rules = m_desk->find<QComboBox>("scenarioRules");
        rules->setCurrentIndex(rules->findData("napoleonic-tall"));
        QApplication::clipboard()->setText("Centre\n  Hoplites - 4 bases heavy infantry\n");
        m_desk->click("pasteSide");
        const QPointer preview = m_desk->find("importDialog");
        press(*preview, "import");
        QTRY_VERIFY(!preview);
        QCOMPARE(edited().sides[0].troops.at(0).units.at(0).name, "Hoplites");
        QCOMPARE(edited().rules.id, "napoleonic-tall");
        QVERIFY(m_desk->text("scenariosStatus").endsWith("Second side: A side needs at least one unit."));
        m_desk->click("undoEdit");
        QVERIFY(edited().sides[0].troops.empty());
    }

    void aResultLeadsToTheReport()
    {
        m_desk.emplace(fixtures::withStaging(fixtures::sample("river-crossing")));
        QVERIFY(!m_desk->find("reportBattle"));
        m_desk->choose("endBattle");
        finish("umpireForm");
        QCOMPARE(m_desk->text("turn"), "Victory for River league · on points at closing time");
        m_desk->click("reportBattle");
        QVERIFY(m_desk->find("reportWindow"));
    }

    void whatIsBeingTypedIsKeptWhenTheWindowCloses()
    {
        chooseTab(window(), "scenarios");
        m_desk->click("newScenario");
        typeInto("specialRules", "No guns in the woo", Qt::Key_D);
        window().close();
        m_desk->reopen();
        QCOMPARE(edited().staging.specialRules, "No guns in the wood");
    }

    void troopsStillToComeTakeALineEach()
    {
        fixtures::Desk desk(fixtures::sample("quatre-bras"));
        desk.window().resize(1366, 768);
        const auto* army = desk.find<ArmyView>("army1");
        const auto* model = qobject_cast<BattleModel*>(army->model());
        const auto rectOf = [&](UnitIndex unit) { return army->visualRect(model->indexOf(unit)); };
        const std::vector<UnitIndex> units = desk.battle().unitsOf(bothSides[1]);
        const UnitIndex late = units.back();
        QVERIFY(desk.battle().isWaiting(late) && rectOf(late).height() < 2 * army->fontMetrics().height());
        for (const UnitIndex unit : units) {
            if (!desk.battle().isWaiting(unit))
                QVERIFY(army->viewport()->rect().contains(rectOf(unit)) && rectOf(unit).bottom() < rectOf(late).top());
        }
        QTest::mouseClick(army->viewport(), Qt::LeftButton, {}, rectOf(late).center());
        QVERIFY(rectOf(late).height() > 2 * army->fontMetrics().height());
    }

    void swappedSidesKeepTheirColoursAndObjectives()
    {
        writeScenarioInTheEditor();
        m_desk->click("swapScenarioSides");
        QCOMPARE(m_desk->find<QComboBox>("objectiveHolder")->currentText(), "French");
        start();
        m_desk->choose("rematch");
        m_desk->click("swap");
        finish("newBattleDialog");
        QCOMPARE(m_desk->battle().side(bothSides[1]).name, "French");
        QCOMPARE(sideColour(m_desk->battle(), bothSides[1]), usualColour(bothSides[1]));
        QCOMPARE(m_desk->battle().points(bothSides[1]), 3);
    }

    void formationsAreMadeAndALoopIsRefused()
    {
        writeScenarioInTheEditor();
        showTab(1);
        trigger("chainOfCommand");
        bringUp(*m_desk->find("formationsDialog"));
        for (const char* name : {"5th Division", "Reserve Corps"}) {
            m_desk->click("addFormation");
            type(name, Qt::Key_Tab);
        }
        fixtures::Desk::settle();
        const auto above = window().findChildren<QComboBox*>("formationIn");
        above.at(0)->setCurrentIndex(2);
        above.at(1)->setCurrentIndex(1);
        m_desk->find<QDialog>("formationsDialog")->accept();
        QVERIFY(m_desk->text("formationsProblem").contains("part of itself"));
        above.at(1)->setCurrentIndex(0);
        finish("formationsDialog");

        auto* model = static_cast<ArmyModel*>(m_desk->find<QTreeView>("armyTree")->model());
        QVERIFY(model->setData(model->indexOf({0}, ArmyModel::In), display(edited().sides[0].formations.at(0).id)));
        typeIntoCell({0}, ArmyModel::Commander, "Denis");
        start();
        QVERIFY(m_desk->model()
                    .indexOf(TroopIndex{0})
                    .data(Qt::AccessibleTextRole)
                    .toString()
                    .contains("Denis, Reserve Corps › 5th Division"));
    }

    void theUmpireMovesArrivalsAndBringsUnitsFromTheLibrary()
    {
        m_desk.emplace(fixtures::withStaging(fixtures::sample("river-crossing")));
        const UnitIndex late = m_desk->unit("A2");
        for (const int bound : {5, 0}) {
            m_desk->clickUnit("A2");
            m_desk->choose("arrivals");
            m_desk->find<QSpinBox>("bound")->setValue(bound);
            finish("umpireForm");
            QCOMPARE(m_desk->battle().state(late).dueIn, bound);
        }

        VERIFY_OK(collection().add(ArmyList{"ancients", fixtures::sample("club-night").sides[0]}));
        const int units = m_desk->battle().unitCount();
        m_desk->choose("libraryUnits");
        m_desk->find("umpireForm")->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QCOMPARE(m_desk->seat().problem(), "Tick the units to bring on.");
        QTreeWidgetItem* troop = m_desk->find<QTreeWidget>("units")->topLevelItem(1);
        troop->setCheckState(0, Qt::Checked);
        const int ticked = troop->childCount();
        finish("umpireForm");
        QCOMPARE(m_desk->battle().unitCount(), units + ticked);
        QCOMPARE(m_desk->battle().unit(UnitIndex{units}).name,
                 collection().armies()[0].value.army.troops[1].units[0].name);
    }

    void aDoubleClickTakesAnObjectiveAndKeepsIt()
    {
        m_desk.emplace(fixtures::withStaging(fixtures::sample("river-crossing")));
        QWidget* arrow = m_desk->find("hold 1 0");
        m_desk->doubleClick(arrow, arrow->rect().center());
        QVERIFY(m_desk->battle().holderOf(1) == bothSides[0]);
        QCOMPARE(m_desk->actions(), 1);
    }

    void everyEditOfAScenarioIsUndoneInTurn()
    {
        chooseTab(window(), "scenarios");
        part<QAction>(window(), "copy quatre-bras")->trigger();
        const Scenario before = edited();
        typeInto("briefing", "Hold the crossroads");
        m_desk->click("removeMap");
        showTab(1);
        typeIntoCell({0, 0}, ArmyModel::Name, "Renamed");
        m_desk->click("swapScenarioSides");
        const Scenario after = edited();
        for (int step = 0; step < 4; ++step)
            m_desk->click("undoEdit");
        QVERIFY(edited() == before && !m_desk->find("undoEdit")->isEnabled());
        QCOMPARE(part<QPlainTextEdit>(window(), "briefing")->toPlainText(), display(before.staging.briefing));
        for (int step = 0; step < 4; ++step)
            m_desk->click("redoEdit");
        QVERIFY(edited() == after);
    }

    void adviceIsGivenOnceAndCanBeDismissed()
    {
        chooseTab(window(), "scenarios");
        part<QAction>(window(), "copy quatre-bras")->trigger();
        showTab(1);
        QCOMPARE(m_desk->text("advice"), "A troop usually has 4 to 6 units. 3 of these troops have more or fewer.");
        m_desk->click("dismissAdvice");
        m_desk->reopen();
        chooseTab(window(), "scenarios");
        showTab(2);
        QCOMPARE(m_desk->text("advice"), "");
    }

    void manySmallTroopsShareColumns()
    {
        const ArmyLayout layout({{6}, {3}, {2}, {4}, {5}, {4}, {4}, {2}}, {900, 0}, {{170, 40}, {400, 100}, 30, 8, 18});
        QCOMPARE(layout.height(), 2 * 30 + 7 * 44);
        for (int troop = 1; troop < 8; ++troop) {
            for (int earlier = 0; earlier < troop; ++earlier)
                QVERIFY(!layout.troopRect(troop).intersects(layout.troopRect(earlier)));
        }
    }

    void aBadPictureIsRefusedByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto pngOf = [](int side) {
            QImage image(side, side, QImage::Format_Mono);
            image.fill(0);
            QBuffer buffer;
            image.save(&buffer, "PNG");
            return buffer.data();
        };
        QTest::newRow("huge") << pngOf(9000) << "too large";
        QTest::newRow("damaged") << pngOf(900).first(90) << "damaged";
        QTest::newRow("no picture") << QByteArray("Unit,Stands\n") << "not a picture";
    }

    void aBadPictureIsRefusedByName()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_OK(writeFile(m_desk->file("field.png"), bytes));
        Scenario scenario = fixtures::sample("river-crossing");
        scenario.staging.map = {"field.png", bytes.toStdString()};
        VERIFY_OK(writeFile(m_desk->file("s.json"), compactJson(writeScenario(scenario))));

        chooseTab(window(), "scenarios");
        m_desk->click("newScenario");
        window().findChild<BriefingForm*>()->takeMap(m_desk->file("field.png"));
        QStringList messages{m_desk->text("scenariosStatus")};
        window().findChild<ScenariosPage*>()->importFile(m_desk->file("s.json"));
        messages << m_desk->text("scenariosStatus")
                 << fixtures::runCli(m_desk->libraryPath(), {"new", m_desk->file("s.json")}).errors;
        for (const QString& message : std::as_const(messages))
            QVERIFY2(message.contains("field.png") && message.contains(cause), qPrintable(message));
        QCOMPARE(collection().scenarios().size(), 1);
        QVERIFY(edited().staging.map.empty());
    }
};

QTEST_MAIN(ScenariosTest)
#include "ScenariosTest.moc"
