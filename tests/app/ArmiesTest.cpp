#include "Controls.h"
#include "Desk.h"
#include "Workbooks.h"
#include "formats/Files.h"
#include "formats/ScenarioJson.h"
#include "forms/armies/ArmiesPage.h"
#include "forms/armies/NewBattleDialog.h"
#include "import/tables/ArmyCsv.h"
#include "library/Identity.h"
#include "widgets/armies/ArmyTree.h"
#include "widgets/common/FormParts.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QTemporaryDir>

#include <random>

using namespace battlesheet;
using namespace battlesheet::controls;

namespace {

/// "Left[a b] Right[c]"
QString shapeOf(const Army& army)
{
    QStringList troops;
    for (const TroopPlan& troop : army.troops) {
        QStringList units;
        for (const UnitPlan& unit : troop.units)
            units.append(QString::fromStdString(unit.name));
        troops.append(QString::fromStdString(troop.name) + '[' + units.join(' ') + ']');
    }
    return troops.join(' ');
}

ArmyList smallArmy(const std::string& name = "Mine")
{
    const auto unit = [](const char* called) { return UnitPlan{.name = called, .type = "elephants", .stands = 2}; };
    return {"ancients",
            {.name = name,
             .troops = {{.name = "L", .units = {unit("a"), unit("b")}}, {.name = "R", .units = {unit("c")}}}}};
}

/// The army of that shape. Its troops and units have only names, and a unit's player after a colon.
ArmyList armyShaped(const QString& shape)
{
    ArmyList list{"ancients", {.name = "Mine"}};
    for (const QString& troop : shape.split(']', Qt::SkipEmptyParts)) {
        list.army.troops.push_back({.name = troop.section('[', 0, 0).trimmed().toStdString()});
        for (const QString& unit : troop.section('[', 1).split(' ', Qt::SkipEmptyParts)) {
            list.army.troops.back().units.push_back({.name = unit.section(':', 0, 0).toStdString(),
                                                     .type = "elephants",
                                                     .stands = 2,
                                                     .player = unit.section(':', 1).toStdString()});
        }
    }
    return list;
}

void clickCell(const QWidget& page, ArmyLine line, ArmyModel::Field field)
{
    const auto* tree = page.findChild<ArmyTree*>();
    const QModelIndex cell = page.findChild<ArmyModel*>()->indexOf(line, field);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(cell).center());
}

} // namespace

class ArmiesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;
    std::optional<Collection> m_collection;

    /// As another window would find it.
    ArmyList stored(std::size_t index = 0)
    {
        Collection fresh;
        fresh.setLibrary(m_library.get());
        return fresh.armies().at(index).value;
    }

private slots:
    void init()
    {
        m_library = Library::open(m_folder.emplace().filePath("library.db")).value();
        m_collection.emplace().setLibrary(m_library.get());
    }

    void cleanup()
    {
        m_collection.reset();
        m_library.reset();
    }

    void anArmyIsTypedIn()
    {
        ArmiesPage page(*m_collection);
        bringUp(page);
        QVERIFY(part<QLabel>(page, "armiesHint")->isVisible());
        QVERIFY(part<QLabel>(page, "armiesHint")->width() > page.width() / 2);
        press(page, "newArmy");
        type("Carthage");
        QTest::keyClick(&page, Qt::Key_T, Qt::ControlModifier);
        type("Centre");
        QTest::keyClick(&page, Qt::Key_U, Qt::ControlModifier);
        type("Sacred Band", Qt::Key_Tab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
        type({}, Qt::Key_Tab);
        QTest::keyClicks(QApplication::focusWidget(), "5");
        QVERIFY2(labelText(page, "summary").contains("T 25 · Loss Number 10"), qPrintable(labelText(page, "summary")));
        QCOMPARE(*stored().army.troops.at(0).units.at(0).stands, 3);
        type({});

        QCOMPARE(stored().army.name, "Carthage");
        QCOMPARE(shapeOf(stored().army), "Centre[Sacred Band]");
        QVERIFY(withoutIdentities(stored().army).troops[0].units[0] ==
                UnitPlan({.name = "Sacred Band", .type = "heavy-infantry", .stands = 5}));
        QVERIFY(labelText(page, "advice").contains("cannot be reached"));

        type("1", Qt::Key_End);
        type("0001");
        QVERIFY(labelText(page, "armiesStatus").contains("not saved. It must be from 1 to 10"));
        QCOMPARE(*stored().army.troops.at(0).units.at(0).stands, 5);
    }

    void manyUnitsAreAddedAndEditedInOneStep()
    {
        VERIFY_OK(m_collection->add(smallArmy()));
        ArmiesPage page(*m_collection);
        bringUp(page);
        const auto inDialog = [&](const char* command, const QString& field, const QString& text) {
            part<QAction>(page, command)->trigger();
            const QPointer dialog = part<QDialog>(page, "unitsDialog");
            QTest::keyClicks(part<QLineEdit>(*dialog, field), text + '\r');
            QTRY_VERIFY(!dialog);
        };
        inDialog("addSeveral", "name", "x");
        QCOMPARE(shapeOf(stored().army), "L[a b] R[c x 1 x 2 x 3 x 4]");
        inDialog("editLines", "player", "Ann");
        QCOMPARE(std::ranges::count(stored().army.troops[1].units, "Ann", &UnitPlan::player), 4);
        press(page, "undoEdit");
        press(page, "undoEdit");
        QVERIFY(stored() == smallArmy());
    }

    void typingInATroopsRowTouchesNoOtherTroop()
    {
        ArmyList list = armyShaped("L[a b:Bob] R[c:Ann]");
        list.army.troops[1].units[0].notes = "Veterans";
        VERIFY_OK(m_collection->add(list));
        ArmiesPage page(*m_collection);
        const QAbstractItemModelTester tester(page.findChild<ArmyModel*>());
        page.resize(1400, 700);
        bringUp(page);
        for (const auto& [field, text] :
             {std::pair(ArmyModel::Notes, "Very tired"), {ArmyModel::Stands, "27"}, {ArmyModel::Type, "Elm"}}) {
            clickCell(page, {0}, field);
            type(text);
            QVERIFY(stored() == list);
        }
        clickCell(page, {0}, ArmyModel::Player);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F2);
        type({});
        QVERIFY(stored() == list);

        type("Alf");
        for (UnitPlan& unit : list.army.troops[0].units)
            unit.player = "Alf";
        QVERIFY(stored() == list);
    }

    void twoWindowsEditOneArmy()
    {
        const DocumentId id = m_collection->add(smallArmy()).value();
        ArmiesPage page(*m_collection);
        const QAbstractItemModelTester tester(page.findChild<ArmyModel*>());
        page.resize(1400, 700);
        bringUp(page);
        const auto library = Library::open(m_library->path()).value();
        Collection other;
        other.setLibrary(library.get());

        VERIFY_OK(other.save(id, armyShaped("L[a b] R[c d]")));
        clickCell(page, {0, 0}, ArmyModel::Player);
        type("Ann");
        QVERIFY(stored() == armyShaped("L[a:Ann b] R[c d]"));
        QVERIFY(page.findChild<ArmyModel*>()->list() == stored());
        QVERIFY(!part<QWidget>(page, "undoEdit")->isEnabled());

        VERIFY_OK(other.save(id, armyShaped("L[a b:Bob] R[c d]")));
        clickCell(page, {0, 1}, ArmyModel::Player);
        type("Cy");
        QVERIFY(labelText(page, "armiesStatus").endsWith("Your version is kept as “Mine 2”."));
        QVERIFY(stored() == armyShaped("L[a:Ann b:Bob] R[c d]"));
        QVERIFY(page.findChild<ArmyModel*>()->list() == stored());
        QVERIFY(stored(1).army.troops == armyShaped("L[a:Ann b:Cy] R[c d]").army.troops);
    }

    void editsOfTwoWindowsAreMerged_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("merged");
        QTest::newRow("two units") << "L[a:X b] R[c]" << "L[a b:Y] R[c]" << "L[a:X b:Y] R[c]";
        QTest::newRow("the same change") << "L[a:X b] R[c]" << "L[a:X b] R[c]" << "L[a:X b] R[c]";
        QTest::newRow("both add") << "L[a b x] R[c]" << "L[a b y] R[c]" << "L[a b x y] R[c]";
        QTest::newRow("a unit above goes") << "L[b] R[c]" << "L[a b:Y] R[c]" << "L[b:Y] R[c]";
        QTest::newRow("a troop comes first") << "N[] L[a b] R[c]" << "L[a:Y b] R[c]" << "N[] L[a:Y b] R[c]";
        QTest::newRow("one cell") << "L[a:X b] R[c]" << "L[a:Y b] R[c]" << "";
        QTest::newRow("the unit has gone") << "L[b] R[c]" << "L[a:Y b] R[c]" << "";
        QTest::newRow("the unit has moved") << "L[b a] R[c]" << "L[a:Y b] R[c]" << "";
        QTest::newRow("its troop has moved") << "R[c] L[a b]" << "L[a:Y b] R[c]" << "";
    }

    void editsOfTwoWindowsAreMerged()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const QString, merged);
        const DocumentId id = m_collection->add(armyShaped("L[a b] R[c]")).value();
        Collection other;
        other.setLibrary(m_library.get());
        VERIFY_OK(other.save(id, armyShaped(first)));
        const Result<> saved = m_collection->save(id, armyShaped(second));
        QCOMPARE(saved.has_value(), !merged.isEmpty());
        QVERIFY(stored() == armyShaped(saved ? merged : first));
        QCOMPARE(m_collection->armies().size(), saved ? 1U : 2U);
        if (!saved)
            QVERIFY(stored(1).army.troops == armyShaped(second).army.troops);
    }

    void linesAreDragged_data()
    {
        QTest::addColumn<int>("troop");
        QTest::addColumn<int>("unit");
        QTest::addColumn<int>("onTroop");
        QTest::addColumn<int>("row");
        QTest::addColumn<QString>("shape");
        QTest::newRow("within its troop") << 0 << 0 << 0 << 2 << "L[b a] R[c]";
        QTest::newRow("onto another troop") << 0 << 0 << 1 << -1 << "L[b] R[c a]";
        QTest::newRow("above everything") << 1 << 0 << -1 << 0 << "L[c a b] R[]";
        QTest::newRow("a troop to the end") << 0 << -1 << -1 << -1 << "R[c] L[a b]";
        QTest::newRow("a troop onto another") << 1 << -1 << 0 << -1 << "R[c] L[a b]";
    }

    void linesAreDragged()
    {
        QFETCH(int, troop);
        QFETCH(int, unit);
        QFETCH(int, onTroop);
        QFETCH(int, row);
        ArmyDraft draft(*m_collection);
        ArmyModel model(draft);
        draft.open(m_collection->add(smallArmy()).value());
        const std::unique_ptr<QMimeData> dragged(
            model.mimeData({model.indexOf({troop, unit < 0 ? std::nullopt : std::optional(unit)})}));
        QVERIFY(model.dropMimeData(dragged.get(), Qt::MoveAction, row, 0, model.index(onTroop, 0)));
        QTEST(shapeOf(stored().army), "shape");
    }

    void anyEditsCanBeUndone()
    {
        VERIFY_OK(m_collection->add(smallArmy()));
        ArmiesPage page(*m_collection);
        auto* model = page.findChild<ArmyModel*>();
        auto* tree = page.findChild<ArmyTree*>();
        const QAbstractItemModelTester tester(model);
        const std::array commands{"addTroop", "addUnit",  "duplicateLines", "removeLines",
                                  "moveUp",   "moveDown", "moveDown"};
        std::mt19937 random(3);
        for (int step = 0; step < 90; ++step) {
            tree->clearSelection();
            for (QModelIndex line = model->index(0, 0); line.isValid(); line = tree->indexBelow(line)) {
                if (random() % 5 == 0)
                    tree->selectionModel()->select(line, QItemSelectionModel::Select | QItemSelectionModel::Rows);
            }
            part<QAction>(page, commands.at(random() % commands.size()))->trigger();
            QVERIFY(stored() == model->list());
        }
        const ArmyList last = stored();
        while (model->draft().canUndo())
            model->draft().undo();
        QVERIFY(stored() == smallArmy());
        while (model->draft().canRedo())
            model->draft().redo();
        QVERIFY(stored() == last);
    }

    void editsThatCannotBeSavedAreHeld()
    {
        VERIFY_OK(m_collection->add(smallArmy()));
        ArmiesPage page(*m_collection);
        VERIFY_OK(m_library->database().run("PRAGMA query_only = ON"));
        auto* model = page.findChild<ArmyModel*>();
        QVERIFY(model->setData(model->index(0, 0), "Changed") && model->setData(model->index(1, 0), "Undone"));
        press(page, "undoEdit");
        m_collection->reload();
        QCOMPARE(shapeOf(model->list().army), "Changed[a b] R[c]");
        QVERIFY(labelText(page, "armiesStatus").contains("not saved yet"));
        QVERIFY(!m_collection->storeHeldEdits() && stored() == smallArmy());

        VERIFY_OK(m_library->database().run("PRAGMA query_only = OFF"));
        VERIFY_OK(m_collection->storeHeldEdits());
        QCOMPARE(shapeOf(stored().army), "Changed[a b] R[c]");
        QVERIFY(labelText(page, "armiesStatus").startsWith("Changes are saved"));
    }

    void aHeldEditNeverLandsOnAnotherLibrarysArmy()
    {
        const DocumentId id = m_collection->add(smallArmy()).value();
        VERIFY_OK(m_library->database().run("PRAGMA query_only = ON"));
        VERIFY_OK(m_collection->save(id, armyShaped("New[x]")));
        m_collection->setLibrary(nullptr);
        m_library = Library::open(m_folder->filePath("other.db")).value();
        VERIFY_OK(m_library->armies().add("Theirs", toJson(smallArmy("Theirs"))));
        m_collection->setLibrary(m_library.get());
        QCOMPARE(m_collection->storeHeldEdits().error().fault, Fault::Stale);
        QVERIFY(stored(0) == smallArmy("Theirs") && stored(1) == armyShaped("New[x]"));
    }

    void anArmyComesBackFromTheBin()
    {
        VERIFY_OK(m_collection->add(smallArmy()));
        ArmiesPage page(*m_collection);
        press(page, "duplicate");
        QCOMPARE(stored(1).army.name, "Mine 2");
        press(page, "delete");
        QVERIFY(m_collection->armies()[1].deleted);
        QCOMPARE(part<QAbstractButton>(page, "delete")->text(), "Restore");
        press(page, "delete");
        QVERIFY(!m_collection->armies()[1].deleted);
    }

    void thePreviewMapsColumnsAndTypes()
    {
        ArmiesPage page(*m_collection);
        QGuiApplication::clipboard()->setText(
            "My army\nUnit\tType\tHow many\nA\tHussars\t2\nB\tInfantry\t4\nTotal\t\t6");
        press(page, "pasteArmy");
        const QPointer dialog = part<QDialog>(page, "importDialog");
        const QAbstractItemModelTester tester(part<QTableView>(*dialog, "preview")->model());
        const auto* remarks = part<QListWidget>(*dialog, "remarks");
        QVERIFY(remarks->item(0)->text().contains("No column of stands"));
        part<QComboBox>(*dialog, "columnC")->setCurrentText("Stands");
        QCOMPARE(remarks->item(0)->text(), "⚠ Row 3: These rules have no unit type “Hussars”.");
        press(*dialog, "import");
        QVERIFY(m_collection->armies().empty());

        part<QComboBox>(*dialog, "type:Hussars")->setCurrentText("Light cavalry");
        QCOMPARE(remarks->count(), 2);
        press(*dialog, "import");
        QCOMPARE(shapeOf(stored().army), "[A B]");
        QCOMPARE(stored().army.troops[0].units[0].type, "light-cavalry");
    }

    void aFileIsDroppedAndExported()
    {
        ArmiesPage page(*m_collection);
        bringUp(page);
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(TEST_DATA "/armies/second-sheet.xlsx")});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&page, &enter);
        QCoreApplication::sendEvent(&page, &drop);
        press(*part<QDialog>(page, "importDialog"), "import");
        QCOMPARE(stored(1).army.name, "Preußen");
        QCOMPARE(stored(1).rules, "napoleonic");

        page.exportFile(m_folder->filePath("out.csv"));
        QCOMPARE(*readFile(m_folder->filePath("out.csv")), writeArmyCsv(stored().army, fixtures::rules("napoleonic")));
        page.importFile(m_folder->filePath("missing.csv"));
        QVERIFY(labelText(page, "armiesStatus").contains("cannot be read"));
    }

    void theCommandLineImports()
    {
        const auto import = [this](const QByteArray& list, const QStringList& options) {
            const QString path = m_folder->filePath("Mine.txt");
            return writeFile(path, list)
                       ? fixtures::runCli(m_library->path(), QStringList{"import-army", path} + options)
                       : fixtures::CliRun{-1};
        };
        const fixtures::CliRun clean = import(*readFile(TEST_DATA "/armies/title-and-total.csv"), {});
        QJsonObject scenario = parseJson(clean.out).value();
        scenario["rules"] = "napoleonic";
        VERIFY_OK(readScenario(scenario));
        QVERIFY(clean.status == 0 && clean.errors.contains("Row 11: Skipped"));

        const QByteArray vague = "Who;What;Size\nA;Hussars;600\nB;;80";
        QCOMPARE(import(vague, {}).status, 1);
        QCOMPARE(import(vague, {"--men-per-figure", "0"}).status, 2);
        const fixtures::CliRun mapped =
            import(vague, {"--column", "Who=unit", "--column", "B=type", "--column", "size=men", "--men-per-figure",
                           "20", "--type", "hussars=light cavalry", "--default-type", "artillery"});
        const Army expected{.name = "Mine",
                            .troops = {{.units = {{.name = "A", .type = "light-cavalry", .figures = 30},
                                                  {.name = "B", .type = "medium-battery", .figures = 4}}}}};
        QVERIFY2(parseJson(mapped.out) == QJsonObject({{"sides", QJsonArray{toJson(expected)}}}),
                 qPrintable(mapped.errors));

        const QByteArray twoSheets = fixtures::workbookOf(
            {fixtures::sheetOf("Unit,Type,Stands\nOld,LI,1"), fixtures::sheetOf("Unit,Type,Stands\nNew,LI,1")});
        QVERIFY(import(twoSheets, {}).errors.contains("Sheet1, Sheet2"));
        QVERIFY(import(twoSheets, {"--sheet", "sheet2"}).out.contains("New"));
    }

    void aBattleIsSetUpAndSavedAsAScenario()
    {
        VERIFY_OK(m_collection->addAll(std::vector{smallArmy("Rome"), smallArmy("Epirus")}));
        Scenario started;
        const auto start = [&](const Scenario& scenario) -> Result<> {
            started = scenario;
            return {};
        };
        QWidget window;
        auto* dialog = new NewBattleDialog(*m_collection, std::nullopt, start, &window);
        const QWidget& first = *part<QWidget>(*dialog, "side0");
        part<QSpinBox>(first, "officers0")->setValue(0);
        QCOMPARE(part<QSpinBox>(first, "reserve")->value(), 2);
        part<QSpinBox>(first, "officers1")->setValue(3);
        QCOMPARE(part<QSpinBox>(first, "reserve")->value(), 1);
        chooseId(*part<QComboBox>(*dialog, "rules"), "napoleonic");
        QVERIFY(labelText(*dialog, "status").contains("no unit type “elephants”"));
        QVERIFY(!part<QAbstractButton>(*dialog, "start")->isEnabled());
        chooseId(*part<QComboBox>(*dialog, "rules"), "ancients-revised");
        chooseId(*part<QComboBox>(*dialog, "placement"), "in-order");
        press(*dialog, "swap");
        dialog->saveFile(m_folder->filePath("battle.json"));
        press(*dialog, "start");

        QCOMPARE(started.title, "Epirus against Rome");
        QCOMPARE(started.sides[1].reserve, 1);
        QVERIFY(started.rules.options.placement == Placement::InOrder);
        const auto read = readScenarioFile(m_folder->filePath("battle.json"));
        QVERIFY(read == started);
        started = {};
        press(*new NewBattleDialog(*m_collection, *read, start, &window), "start");
        QVERIFY(read == started);
    }
};

QTEST_MAIN(ArmiesTest)
#include "ArmiesTest.moc"
