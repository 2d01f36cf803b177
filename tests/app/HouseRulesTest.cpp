#include "Controls.h"
#include "Desk.h"
#include "formats/Files.h"
#include "formats/ScenarioJson.h"
#include "forms/armies/BattleSetup.h"
#include "forms/odds/OddsPage.h"
#include "forms/rules/RulesPage.h"
#include "models/odds/OddsArticle.h"
#include "models/rules/RuleDraft.h"
#include "print/Typeset.h"
#include "widgets/common/FormParts.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>

using namespace battlesheet;
using namespace battlesheet::controls;

/// House rules and own armies through the whole window: into a battle, out of it again, and on the Odds page.
class HouseRulesTest : public QObject {
    Q_OBJECT

    std::optional<fixtures::Desk> m_desk;

    MainWindow& window() { return m_desk->window(); }
    Collection& collection() { return window().setup().collection(); }
    const Battle& battle() { return window().workspace().session()->battle(); }

    void finishDialog(const QString& name, const QString& button)
    {
        const QPointer dialog = part<QDialog>(window(), name);
        press(*dialog, button);
        QTRY_VERIFY(!dialog);
        bringUp(window());
    }

    void makeHouseRules()
    {
        chooseTab(window(), "rules");
        const QWidget& page = *part<QWidget>(window(), "rulesPage");
        press(page, "duplicate");
        QTest::keyClick(part<QSpinBox>(page, "sheet.sets"), Qt::Key_Up);
        part<QTabWidget>(page, "ruleTabs")->setCurrentIndex(1);
        part<QLineEdit>(page, "new:types")->setFocus();
        type("War wagons");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        type("45");
    }

    void startFromAPastedTable()
    {
        chooseTab(window(), "armies");
        QGuiApplication::clipboard()->setText("Army\tWing\tUnit\tType\tBases\n"
                                              "Hussites\tCentre\tTabor\tWar wagons\t4\n"
                                              "Crusaders\tVan\tKnights\tHeavy cavalry\t3\n");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        finishDialog("importDialog", "import");
        press(window(), "fight");
        finishDialog("newBattleDialog", "start");
    }

    /// As another window would find it.
    RuleSet storedHouseRules(std::size_t index = 0)
    {
        Collection fresh;
        fresh.setLibrary(&window().workspace().library());
        return fresh.houseRules().at(index).value;
    }

    void typeInto(const QString& field, const QString& text)
    {
        auto* box = part<QSpinBox>(window(), field);
        box->setFocus();
        box->selectAll();
        type(text, Qt::Key_Tab);
    }

    void clickCell(QTableView* table, int row, int column)
    {
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, column)).center());
    }

    QString cellOf(const QString& pane, int row, int column)
    {
        const QAbstractItemModel* model = part<QWidget>(window(), pane)->findChild<QTableView*>()->model();
        return model->index(row, column).data().toString();
    }

private slots:
    void init() { m_desk.emplace(QSize(1366, 768)); }
    void cleanup() { m_desk.reset(); }

    void fromAPastedTableToAFirstShot()
    {
        makeHouseRules();
        startFromAPastedTable();
        QVERIFY(window().workspace().session());
        const UnitIndex wagons{0};
        const UnitIndex knights{1};
        QCOMPARE(battle().typeOf(wagons).id, "war-wagons");
        QCOMPARE(battle().typeOf(wagons).combatValue, 45);
        QCOMPARE(battle().setsLeft(knights), 5);

        part<QLineEdit>(window(), "command")->setFocus();
        type("A1 fire B1 99");
        for (int prompt = 0; prompt < 5 && battle().setsLeft(knights) == 5; ++prompt)
            type({});
        QCOMPARE(battle().setsLeft(knights), 4);

        // Later edits leave the battle as it is.
        chooseTab(window(), "rules");
        part<QSpinBox>(window(), "sheet.sets")->setValue(2);
        m_desk->reopen();
        QCOMPARE(battle().setsLeft(knights), 4);
        QCOMPARE(collection().houseRules().at(0).value.sheet.sets, 2);
    }

    void aFriendOpensTheScenarioAndCarriesOn()
    {
        makeHouseRules();
        startFromAPastedTable();
        const QTemporaryDir stick;
        const Battle begun = battle();
        window().setup().saveScenario(stick.filePath("tabor.json"));

        m_desk.emplace();
        QVERIFY(!part<QAction>(window(), "rematch")->isEnabled());
        window().setup().openScenario(stick.filePath("tabor.json"));
        QVERIFY(battle() == begun);

        VERIFY_OK(window().workspace().session()->play(
            fixtures::request("{'do': 'casualties', 'unit': 'A1', 'figures': 5}")));
        part<QAction>(window(), "carryForward")->trigger();
        finishDialog("carryDialog", "makeNext");
        part<QTabWidget>(window(), "scenarioTabs")->setCurrentIndex(1);
        QCOMPARE(m_desk->find<QLineEdit>("armyName")->text(), "Hussites");
        m_desk->click("keepArmy");
        QVERIFY(m_desk->text("summary").simplified().startsWith("1 unit · 3 stands · 11 figures"));
        QVERIFY(collection().houseRules().at(0).value == begun.rules());

        part<QAction>(window(), "rematch")->trigger();
        finishDialog("newBattleDialog", "start");
        QVERIFY(battle() == begun);
    }

    void anInconsistentRuleIsExplainedAtItsField()
    {
        RulesPage page(collection());
        for (QTableView* table : page.findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table);
        QVERIFY(part<QSpinBox>(page, "sheet.sets")->isReadOnly());
        press(page, "duplicate");
        const auto house = [this] { return collection().houseRules().at(0).value; };

        // What was passed on the way to a wrong value is not kept either.
        part<QSpinBox>(page, "sheet.bands[1]")->setValue(50);
        part<QSpinBox>(page, "sheet.bands[1]")->setValue(500);
        QVERIFY(labelText(page, "error:sheet.bands").contains("higher total"));
        QCOMPARE(part<QTabWidget>(page, "ruleTabs")->tabText(0), "⚠ General");
        QCOMPARE(house().sheet.bands[1], 76);
        press(page, "undoEdit");
        QCOMPARE(labelText(page, "error:sheet.bands"), "");

        part<QSpinBox>(page, "sheet.sets")->setValue(13);
        QVERIFY(labelText(page, "error:sheet.sets").contains("from 1 to 12"));
        part<QSpinBox>(page, "sheet.sets")->setValue(12);
        part<QSpinBox>(page, "rows")->setValue(4);
        QVERIFY(house().sheet == SheetShape({12, {26, 76, 101, 126}}));
        QCOMPARE(part<QWidget>(page, "sheetPicture")->accessibleName(), "12 Sets, 4 rows");

        part<QCheckBox>(page, "plays.artillery")->click();
        QVERIFY(house().plays.artillery && findById(house().types, "heavy-battery"));
        part<QCheckBox>(page, "plays.sheet")->click();
        QVERIFY(!house().plays.melee && !house().plays.meleeWinner && house().plays.artillery);
    }

    void editsAfterAnInconsistentValueAreSaved()
    {
        chooseTab(window(), "rules");
        press(window(), "duplicate");
        typeInto("sheet.sets", "13");
        typeInto("sheet.bands[0]", "900");
        typeInto("sheet.bands[2]", "120");
        part<QCheckBox>(window(), "plays.volleys")->click();
        QVERIFY(labelText(window(), "rulesStatus").contains("not saved until it is put right"));
        RuleSet stored = storedHouseRules();
        QVERIFY(stored.sheet == SheetShape({4, {26, 76, 120}}));
        QVERIFY(stored.plays.volleys);

        // One fault is put right while the other stands.
        typeInto("sheet.sets", "6");
        stored.sheet.sets = 6;
        QVERIFY(storedHouseRules() == stored);

        auto* shelf = part<QListWidget>(window(), "shelf");
        QTest::keyClick(shelf, Qt::Key_Down);
        QTest::keyClick(shelf, Qt::Key_Up);
        QCOMPARE(part<QSpinBox>(window(), "sheet.bands[0]")->value(), 26);
        QCOMPARE(part<QSpinBox>(window(), "sheet.bands[2]")->value(), 120);
        QVERIFY(storedHouseRules() == stored);
    }

    void ruleEditsAreUndoneAndRedone()
    {
        chooseTab(window(), "rules");
        press(window(), "duplicate");
        typeInto("sheet.sets", "12");
        typeInto("sheet.bands[0]", "30");
        press(window(), "undoEdit");
        QVERIFY(storedHouseRules().sheet == SheetShape({12, {26, 76, 101}}));
        press(window(), "undoEdit");
        QVERIFY(storedHouseRules().sheet == SheetShape());
        QVERIFY(!part<QWidget>(window(), "undoEdit")->isEnabled());
        press(window(), "redoEdit");
        press(window(), "redoEdit");
        QVERIFY(storedHouseRules().sheet == SheetShape({12, {30, 76, 101}}));
        QVERIFY(!part<QWidget>(window(), "redoEdit")->isEnabled());

        // An edit after an undo is a step of its own, though it is to the same field as the step before.
        press(window(), "undoEdit");
        typeInto("sheet.sets", "7");
        press(window(), "undoEdit");
        QCOMPARE(storedHouseRules().sheet.sets, 12);
    }

    void twoWindowsEditOneRuleSet()
    {
        chooseTab(window(), "rules");
        press(window(), "duplicate");
        const auto library = Library::open(m_desk->libraryPath()).value();
        Collection other;
        other.setLibrary(library.get());
        RuleDraft theirs(other);
        theirs.open(other.houseRules().at(0).id);
        QString refusal;
        connect(&theirs, &Draft::failed, [&](const Error& error) { refusal = error.cause; });

        theirs.set("fire.passed", 20);
        typeInto("sheet.sets", "5");
        QCOMPARE(storedHouseRules().fire.passed, 20);
        QCOMPARE(storedHouseRules().sheet.sets, 5);
        QCOMPARE(part<QSpinBox>(window(), "fire.passed")->value(), 20);

        theirs.set("sheet.sets", 6);
        QVERIFY(refusal.contains("kept as “Ancients (house rules) 2”"));
        QCOMPARE(storedHouseRules().sheet.sets, 5);
        QCOMPARE(storedHouseRules(1).sheet.sets, 6);
    }

    void removingATypeThatArmiesUseIsWarnedOf()
    {
        makeHouseRules();
        const Army army{.name = "Hussites", .troops = {{.units = {{.type = "war-wagons", .stands = 2}}}}};
        VERIFY_OK(collection().add(ArmyList{storedHouseRules().id, army}));
        auto* types = part<QTableView>(window(), "types");
        clickCell(types, 0, 0);
        press(window(), "remove:types");
        QCOMPARE(m_desk->text("armiesWarning"), "");
        clickCell(types, types->model()->rowCount() - 1, 0);
        press(window(), "remove:types");
        QVERIFY(m_desk->text("armiesWarning").endsWith(": Hussites"));
        press(window(), "undoEdit");
        QCOMPARE(m_desk->text("armiesWarning"), "");
    }

    void typingInALockedCellChangesNoOtherRow()
    {
        VERIFY_OK(collection().add(fixtures::rules("napoleonic")));
        const RuleSet rules = storedHouseRules();
        chooseTab(window(), "rules");
        part<QTabWidget>(window(), "ruleTabs")->setCurrentIndex(1);
        auto* types = part<QTableView>(window(), "types");
        QVERIFY(!rules.types.front().isBattery());
        fixtures::Desk::settle();
        clickCell(types, 0, 7);
        type("83");
        QCOMPARE(types->currentIndex(), types->model()->index(0, 7));
        QVERIFY(storedHouseRules() == rules);

        // Nor is a key dropped right after a second click on a cell.
        clickCell(types, 0, 2);
        clickCell(types, 0, 2);
        type("83");
        QCOMPARE(storedHouseRules().types.front().combatValue, 83);
    }

    void everyNumberOfARuleSetHasAField()
    {
        const RulesPage page(collection());
        const QJsonObject all = writeScenario(fixtures::sample("napoleonic"))["rules"].toObject();
        int fields = 0;
        for (auto section = all.begin(); section != all.end(); ++section) {
            for (const QString& key : section->toObject().keys()) {
                const QString path = section.key() + '.' + key;
                QVERIFY2(page.findChild<QWidget*>(section.key() == "options" ? key : path) ||
                             page.findChild<QWidget*>(path + "[0]"),
                         qPrintable(path));
                ++fields;
            }
        }
        QVERIFY(fields > 40);
    }

    void aRuleSetTravelsAsAFile()
    {
        RulesPage page(collection());
        const QString path = m_desk->file("rules.json");
        page.exportFile(path);
        page.importFile(path);
        RuleSet expected = fixtures::rules("ancients");
        expected.id = "ancients-2";
        expected.name = "Ancients 2";
        QVERIFY(collection().houseRules().at(0).value == expected);
        QCOMPARE(*collection().adoptRules(expected), "ancients-2");

        VERIFY_OK(writeFile(path, readFile(path)->replace("\"version\": 3", "\"version\": 4")));
        page.importFile(path);
        QVERIFY(labelText(page, "rulesStatus").contains("Version 4 needs a newer Battlesheet"));
        QCOMPARE(collection().houseRules().size(), 1U);
    }

    void theOddsFollowTheHouseRules()
    {
        makeHouseRules();
        press(window(), "showOdds");
        auto* page = part<OddsPage>(window(), "oddsPage");
        for (QTableView* table : page->findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table);
        QTRY_COMPARE(page->tables().size(), 2U);
        QCOMPARE(cellOf("firstPane", 5, 5), "50% (0.7 : 0.7)");
        QCOMPARE(cellOf("secondPane", 5, 5), "50% (0.7 : 0.7)");
        QVERIFY(cellOf("secondPane", 7, 7).startsWith("• 50%"));

        RuleSet house = collection().houseRules().at(0).value;
        house.types[5].combatValue = 30;
        VERIFY_OK(collection().save(collection().houseRuleSet(house.id)->id, house));
        QTRY_COMPARE(cellOf("secondPane", 5, 4), "▲ 50% (0.8 : 0.8)");
        QVERIFY(cellOf("secondPane", 4, 5).startsWith("▼ 50%"));

        press(*page, "copyOdds");
        const QStringList lines = QGuiApplication::clipboard()->text().split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 1 + 7 * 7 + 8 * 8);
        QVERIFY(lines.contains("Ancients\tMedium infantry\tMedium infantry\t0.500000\t0.500000\t0.700000\t0.700000"));
        QCOMPARE(printoutOf(local, articleOf("Match-ups", page->tables()), pageLayout(Paper::A4), {}).pageCount(), 1);
    }

    void theOddsOfArtilleryAndFire()
    {
        chooseTab(window(), "odds");
        const QWidget& page = *part<QWidget>(window(), "oddsPage");
        part<QTabWidget>(page, "oddsTabs")->setCurrentIndex(1);
        QTRY_COMPARE(labelText(page, "caption"), "These rules have no artillery.");
        QVERIFY(!part<QWidget>(page, "copyOdds")->isEnabled());
        chooseId(*part<QComboBox>(page, "oddsRules"), "napoleonic");
        chooseId(*part<QComboBox>(page, "battery"), "medium-battery");
        QTRY_COMPARE(labelText(page, "caption"), "Medium battery on a target of class A. Ball takes over at 13″.");
        QCOMPARE(cellOf("firstPane", 0, 0), "12.00");

        part<QTabWidget>(page, "oddsTabs")->setCurrentIndex(2);
        // Three stands in control: 1 box on 1-30, 3 on 31-55, and a Set of 6 above. Morale is then 80, or 70.
        QTRY_COMPARE(cellOf("firstPane", 2, 3), "3.8 (45% · 14%)");
    }
};

QTEST_MAIN(HouseRulesTest)
#include "HouseRulesTest.moc"
