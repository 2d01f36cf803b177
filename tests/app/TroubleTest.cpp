// What the window says and does when the library is in trouble, or is shared.

#include "Controls.h"
#include "Desk.h"
#include "Mishaps.h"
#include "Photos.h"
#include "formats/Json.h"
#include "formats/ScenarioJson.h"
#include "forms/armies/BattleSetup.h"
#include "forms/review/AmendWindow.h"
#include "phones/EveningServing.h"
#include "session/SessionAlbum.h"
#include "store/Backups.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableWidget>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

void answerFileDialog(Desk& desk, const QString& path)
{
    auto* dialog = desk.window().findChild<QFileDialog*>();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(dialog)->accept();
    Desk::settle();
}

} // namespace

class TroubleTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

#ifdef Q_OS_UNIX
    void aFullDiskIsSaidAndKeptSaying()
    {
        Desk desk(sample("club-night"));
        {
            const FullDisk full;
            desk.clickBox("G3", {1, 1, 1});
            desk.window().workspace().poll();
        }
        QCOMPARE(desk.text("saved"), "Not saving");
        QVERIFY(desk.text("troubleText").contains("The disk is full"));
        QVERIFY(desk.text("problem").startsWith("This action is not saved"));
        QCOMPARE(desk.model().battle().state(desk.unit("G3")).sheet.crossedBoxes(), 0);
        QVERIFY(desk.find("carryOn"));

        desk.click("saveAgain");
        QCOMPARE(desk.text("saved"), "Saved");
        QVERIFY(!desk.find("recovery"));
        desk.reopen();
        QCOMPARE(desk.actions(), 1);
    }

    void everyEditorKeepsWhatItCouldNotStore_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<bool>("triesAgain");
        for (const bool triesAgain : {true, false}) {
            for (const auto& [field, stored] : {std::pair("briefing", "SELECT body FROM staged_scenarios"),
                                                {"description", "SELECT body FROM rule_sets"},
                                                {"armyName", "SELECT body FROM armies"},
                                                {"introductionText", "SELECT introduction FROM write_ups"},
                                                {"caption", "SELECT caption FROM photographs"}})
                QTest::addRow("%s, %s", field, triesAgain ? "Try again" : "by itself") << field << stored << triesAgain;
        }
    }

    void everyEditorKeepsWhatItCouldNotStore()
    {
        QFETCH(const QString, field);
        QFETCH(const QString, stored);
        QFETCH(const bool, triesAgain);
        Desk desk(sample("skirmish"));
        if (field == "introductionText") {
            desk.choose("reportBattle");
        } else if (field == "caption") {
            VERIFY_OK(albumOf(desk.seat().session()).add(0, {}, tablePhoto(1)));
            desk.choose("reviewBattle");
            desk.click("glimpse");
        } else {
            desk.window().showPage(field == "briefing" ? "scenarios" : field == "armyName" ? "armies" : "rules");
            desk.click(field == "briefing" ? "newScenario" : field == "armyName" ? "newArmy" : "newRules");
        }
        controls::bringUp(*desk.find(field)->window());
        {
            const FullDisk full;
            desk.find(field)->setFocus();
            desk.type("hold the ford");
            QVERIFY(!desk.window().close());
            auto* question = desk.find<QMessageBox>("leavingQuestion");
            QVERIFY(question->text().contains("typed is not saved"));
            question->reject();
            if (triesAgain)
                desk.click("openAgain");
            desk.window().workspace().poll();
            QCOMPARE(desk.text("saved"), "Not saving");
        }
        if (triesAgain)
            desk.click("openAgain");
        else
            desk.window().workspace().poll();
        QCOMPARE(desk.text("saved"), "Saved");
        QVERIFY(desk.window().workspace().library().database().value(stored)->toString().contains("hold the ford"));
        QVERIFY(desk.window().close());
    }

    void aReadOnlyFolderIsSaidBeforeAnyAction()
    {
        Desk desk(sample("club-night"));
        {
            const ReadOnlyFolder folder(QFileInfo(desk.libraryPath()).path());
            QTRY_VERIFY(desk.text("troubleText").contains("read-only"));
            desk.clickBox("G3", {1, 1, 1});
            QCOMPARE(desk.actions(), 0);
        }
        desk.click("saveAgain");
        QCOMPARE(desk.actions(), 1);
    }

    void playGoesOnInACopyOfARemovedLibrary()
    {
        Desk desk(sample("club-night"));
        desk.clickBox("G3", {1, 1, 1});
        QVERIFY(QDir(QFileInfo(desk.libraryPath()).path()).removeRecursively());
        QTRY_VERIFY(desk.text("troubleText").contains("moved or removed"));
        desk.clickBox("G3", {1, 1, 2});
        QCOMPARE(desk.actions(), 1);

        desk.click("carryOn");
        answerFileDialog(desk, desk.file("stick.sqlite"));
        QCOMPARE(desk.text("saved"), "Saved");
        QCOMPARE(desk.actions(), 2);
        desk.clickBox("G3", {1, 1, 3});
        QVERIFY(runCli(desk.file("stick.sqlite"), {"show"}).out.contains("o/oo/xxx"));
    }

    void anUnsavedActionOutlivesOpeningTheLibraryAgain_data()
    {
        QTest::addColumn<bool>("anotherHasPlayed");
        QTest::addRow("the battle is as it was") << false;
        QTest::addRow("it has moved on") << true;
    }
    void anUnsavedActionOutlivesOpeningTheLibraryAgain()
    {
        QFETCH(const bool, anotherHasPlayed);
        Desk desk(sample("club-night"));
        {
            const FullDisk full;
            desk.clickBox("G3", {1, 1, 1});
            desk.click("openAgain");
            QVERIFY(desk.text("problem").startsWith("This action is not saved"));
        }
        if (anotherHasPlayed)
            QCOMPARE(runCli(desk.libraryPath(), {"play"}, R"({"do": "end-half-bound"})").status, 0);
        // With no pause in which the window could notice the other first.
        desk.window().workspace().open();
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(desk.battle().state(desk.unit("G3")).sheet.crossedBoxes(), anotherHasPlayed ? 0 : 1);
        QCOMPARE(desk.text("problem").contains("is dropped"), anotherHasPlayed);
    }
#endif

    void aLockedLibraryIsWaitedOutWithTheWindowAlive()
    {
        Desk desk(sample("club-night"));
        const auto other = Library::open(desk.libraryPath()).value();
        VERIFY_OK(other->database().run("BEGIN EXCLUSIVE"));
        desk.clickBox("G3", {1, 1, 1});
        QVERIFY(desk.text("troubleText").contains("locked"));
        desk.clickUnit("B2");
        QCOMPARE(desk.text("unitTitle"), "B2 Lancers");
        QCOMPARE(desk.actions(), 0);
        VERIFY_OK(other->database().run("COMMIT"));
        QTRY_COMPARE(desk.actions(), 1);
        QCOMPARE(desk.text("saved"), "Saved");
    }

    void theWindowPicksUpAnothersActions()
    {
        Desk desk(sample("club-night"));
        const QByteArray hit = R"({"do": "hit", "unit": "G3", "total": 101})";
        QCOMPARE(runCli(desk.libraryPath(), {"play"}, hit).status, 0);
        QTRY_COMPARE(desk.model().battle().setsLeft(desk.unit("G3")), 3);

        // The other program has taken the box that is chosen here, so the hit is worked out again.
        desk.type("g3 101\n");
        QCOMPARE(runCli(desk.libraryPath(), {"play"}, hit).status, 0);
        desk.press(Qt::Key_Return);
        QCOMPARE(desk.text("notice"), "While this was open: Hit of 101 on G3: 1 Set.");
        QVERIFY(desk.text("problem").startsWith("That box cannot take this hit"));
        QCOMPARE(desk.actions(), 2);
        QCOMPARE(desk.battle().setsLeft(desk.unit("G3")), 2);
    }

    void aDamagedLibraryIsKeptAndItsBackupOffered()
    {
        Desk desk(sample("club-night"));
        desk.clickBox("G3", {1, 3, 1});
        const Battle before = desk.battle();
        desk.window().workspace().backUpIfDue();
        desk.close();
        overwrite(desk.libraryPath(), 4096, QByteArray(8192, 'x'));
        const QByteArray damaged = bytesOf(desk.libraryPath());

        desk.reopen();
        QVERIFY(desk.text("troubleText").contains("damaged"));
        QCOMPARE(bytesOf(desk.libraryPath()), damaged);
        desk.click("restoreNewest");
        QVERIFY(desk.battle() == before);
        QCOMPARE(bytesOf(QFileInfo(desk.libraryPath()).dir().entryInfoList({"*set-aside*"}).at(0).filePath()), damaged);
    }

    void backUpAndRestoreAreInTheMenu()
    {
        Desk desk(sample("club-night"));
        desk.clickBox("G3", {1, 1, 1});
        desk.choose("backUp");
        answerFileDialog(desk, desk.file("mine.sqlite"));
        desk.clickBox("G3", {1, 1, 2});
        desk.choose("restore");
        answerFileDialog(desk, desk.file("mine.sqlite"));
        auto* question = desk.window().findChild<QMessageBox*>();
        QVERIFY(question->text().contains("library.sqlite.\nSessions: 1. Actions: 2."));
        QVERIFY(question->text().contains("mine.sqlite takes its place.\nSessions: 1. Actions: 1."));
        question->reject();
        Desk::settle();
        QCOMPARE(desk.actions(), 2);

        desk.choose("restore");
        answerFileDialog(desk, desk.file("mine.sqlite"));
        desk.click("confirmRestore");
        QCOMPARE(desk.actions(), 1);
    }

    void aRestoredBackupServesOnlyIfTheEveningGoesOn()
    {
        for (const bool isStopped : {false, true}) {
            Desk desk(sample("club-night"));
            const auto serving = [&]() -> EveningServing& { return desk.window().battlePage()->serving(); };
            VERIFY_OK(serving().start("127.0.0.1"));
            desk.choose("backUp");
            answerFileDialog(desk, desk.file("mine.sqlite"));
            if (isStopped)
                VERIFY_OK(serving().stop());
            desk.choose("restore");
            answerFileDialog(desk, desk.file("mine.sqlite"));
            desk.click("confirmRestore");
            VERIFY_OK(serving().resume());
            QCOMPARE(serving().server().isRunning(), !isStopped);
        }
    }

    void aMissingLibraryIsSaidAndItsBackupOffered_data()
    {
        QTest::addColumn<QString>("button");
        QTest::newRow("restore") << "restoreNewest";
        QTest::newRow("start afresh") << "startAfresh";
    }

    void aMissingLibraryIsSaidAndItsBackupOffered()
    {
        QFETCH(const QString, button);
        Desk desk(sample("club-night"));
        desk.clickBox("G3", {1, 1, 1});
        desk.window().workspace().backUpIfDue();
        desk.close();
        QVERIFY(QFile::remove(desk.libraryPath()));

        desk.reopen();
        QVERIFY(desk.text("troubleText").contains("missing or empty, but it has a backup"));
        QVERIFY(!QFile::exists(desk.libraryPath()));
        desk.click(button);
        QVERIFY(!desk.window().workspace().trouble());
        if (button == "restoreNewest") {
            QCOMPARE(desk.actions(), 1);
            return;
        }
        const QString kept =
            QFileInfo(desk.libraryPath()).dir().entryInfoList({"*set-aside*.backups"}).at(0).filePath();
        QVERIFY(desk.text("troubleText").contains(QDir::toNativeSeparators(kept)));
        QCOMPARE(QDir(kept).entryList(QDir::Files).size(), 1);
    }

    void theCommandLineSaysThatALibraryIsMissing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("library.sqlite");
        const QString scenario = folder.filePath("skirmish.json");
        overwrite(scenario, 0, compactJson(writeScenario(sample("skirmish"))));
        QCOMPARE(runCli(path, {"new", scenario}).status, 0);
        QCOMPARE(runCli(path, {"play"}, R"({"do": "end-half-bound"})").status, 0);
        QVERIFY(QFile::remove(path));

        for (const QString command : {"list", "show", "play", "backup"}) {
            const CliRun run = runCli(path, {command});
            QCOMPARE(run.status, command == "list" ? 0 : 1);
            QVERIFY2(run.errors.contains("it has a backup. To restore the newest backup, run: battlesheet-cli restore"),
                     qPrintable(run.errors));
            QVERIFY(!QFile::exists(path));
        }

        // A script that starts again under the same name goes on, and the backup is kept apart.
        const CliRun afresh = runCli(path, {"new", scenario});
        QCOMPARE(afresh.out.trimmed(), "1");
        QVERIFY(Backups(path).all().isEmpty());
        QCOMPARE(runCli(path, {"restore", afresh.errors.section(u'"', 1, 1)}).status, 0);
        QVERIFY(runCli(path, {"list", "--json"}).out.contains(R"("actions":1)"));
    }

    void aBackupSaysWhichSessionDoesNotOpen()
    {
        // Damage from before format 2 has a checksum that fits, so only opening the session finds it.
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.sqlite");
        QVERIFY(QFile::copy(TEST_DATA "/libraries/format-1.sqlite", path));
        runSql(path, "UPDATE log SET body = 'oops' WHERE session = 2");
        const CliRun run = runCli(path, {"backup"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.errors.startsWith("Session 2, "));
        QCOMPARE(run.errors.count("does not open in this backup"), 1);
    }

    void nothingIsWrittenOverALibraryOrABackup()
    {
        Desk desk(sample("skirmish"));
        const QString backup = QString::fromUtf8(runCli(desk.libraryPath(), {"backup"}).out).trimmed();
        const QString club = desk.file("club.csv");
        QVERIFY(QFile::copy(TEST_DATA "/libraries/format-1.sqlite", club));
        const QString one = desk.file("one.sqlite");
        VERIFY_OK(Session::start(*Library::open(one).value(), sample("club-night")));
        for (const auto& [command, path] : std::initializer_list<std::pair<QString, QString>>{{"export", backup},
                                                                                              {"export", club},
                                                                                              {"print", backup},
                                                                                              {"print", club},
                                                                                              {"report", club},
                                                                                              {"backup", club},
                                                                                              {"backup", one},
                                                                                              {"export", one},
                                                                                              {"print", one}}) {
            const QByteArray before = bytesOf(path);
            const CliRun run = runCli(desk.libraryPath(), {command, "--out", path});
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.contains("is a library or a backup"), qPrintable(run.errors));
            QCOMPARE(bytesOf(path), before);
        }
    }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheEarlierReport()
    {
        Desk desk(sample("club-night"));
        for (const char* unit : {"G1", "G2", "G3", "A1", "A2", "A3", "B1", "B2"})
            desk.clickBox(unit, {1, 1, 1});
        for (const QString name : {"report.csv", "report.html"}) {
            overwrite(desk.file(name), 0, "earlier");
            const CliRun run = [&] {
                const FullDisk full;
                return runCli(desk.libraryPath(), {"report", "--out", desk.file(name)});
            }();
            QCOMPARE(run.status, 1);
            QVERIFY2(run.errors.contains("File too large"), qPrintable(run.errors));
            QCOMPARE(bytesOf(desk.file(name)), "earlier");
        }
    }
#endif

    void aBattleOutlivesALibraryCopiedOverItsOwn()
    {
        Desk desk(sample("club-night"));
        const QString stick = desk.file("stick.sqlite");
        QVERIFY(QFile::copy(desk.libraryPath(), stick));
        QCOMPARE(runCli(stick, {"play"}, R"({"do": "end-half-bound"})").status, 0);
        desk.clickBox("G3", {1, 1, 1});
        overwrite(desk.libraryPath(), 0, bytesOf(stick));

        desk.clickBox("G3", {1, 1, 2});
        QCOMPARE(desk.text("saved"), "Not saving");
        QVERIFY(desk.text("troubleText").contains("taken the library’s place"));
        QCOMPARE(bytesOf(desk.libraryPath()), bytesOf(stick));

        desk.click("carryOn");
        answerFileDialog(desk, desk.file("both.sqlite"));
        QCOMPARE(desk.text("saved"), "Saved");
        QCOMPARE(desk.battle().state(desk.unit("G3")).sheet.crossedBoxes(), 2);
        QCOMPARE(desk.window().workspace().library().sessions().list()->size(), 2U);
    }

    void aCorrectionIsWorkedOutAgainOnceForAllOfAScriptsPlay()
    {
        Desk desk(sample("club-night"));
        desk.clickBox("G3", {1, 1, 1});
        Workspace& workspace = desk.window().workspace();
        (new AmendWindow(workspace, *workspace.session(), 0, &desk.window()))->open();
        desk.click(desk.find("strike"), {8, 8});
        const QSignalSpy listings(desk.find<QTableWidget>("changes")->model(), &QAbstractItemModel::rowsRemoved);
        QPushButton* confirm = desk.find<QPushButton>("confirm");

        QCOMPARE(
            runCli(desk.libraryPath(), {"play"}, QByteArray("{\"do\": \"note\", \"text\": \"more\"}\n").repeated(30))
                .status,
            0);
        confirm->click();
        QCOMPARE(desk.actions(), 31);
        QCOMPARE(listings.size(), 1);
        confirm->click();
        QCOMPARE(desk.actions(), 30);
    }

#ifdef Q_OS_UNIX
    void aRestoreByAnotherProgramIsNoticed()
    {
        Desk desk(sample("club-night"));
        QCOMPARE(runCli(desk.libraryPath(), {"backup", "--out", desk.file("before.sqlite")}).status, 0);
        desk.clickBox("G3", {1, 1, 1});
        QCOMPARE(runCli(desk.libraryPath(), {"restore", desk.file("before.sqlite")}).status, 0);
        QTRY_VERIFY(desk.text("troubleText").contains("taken the library’s place"));
        desk.click("openAgain");
        QCOMPARE(desk.actions(), 0);
        QCOMPARE(desk.text("saved"), "Saved");
    }
#else
    void anotherProgramCannotRestoreWhileTheWindowIsOpen()
    {
        Desk desk(sample("club-night"));
        QCOMPARE(runCli(desk.libraryPath(), {"backup", "--out", desk.file("before.sqlite")}).status, 0);
        desk.clickBox("G3", {1, 1, 1});
        const CliRun refused = runCli(desk.libraryPath(), {"restore", desk.file("before.sqlite")});
        QVERIFY2(refused.status == 1 && refused.errors.contains("Close any other window"), qPrintable(refused.errors));
        desk.clickBox("G3", {1, 1, 2});
        desk.reopen();
        QCOMPARE(desk.actions(), 2);
    }
#endif

    void theWindowNamesEachLimit()
    {
        Desk desk(sample("club-night"));
        desk.type("a1 f g3 +1001\n");
        QCOMPARE(desk.text("reading"), "It must be from -1,000 to 1,000.");
        QVERIFY(!desk.seat().play({EditUnit{{"A1"}, std::string(201, 'n')}}));
        QVERIFY(desk.text("problem").contains("limit of 200 characters"));
        QVERIFY(!desk.seat().play({Reinforce{{"A"}, {.type = "elephants", .stands = 2501}}}));
        QVERIFY(desk.text("problem").contains("limit of 10,000 figures"));
        QCOMPARE(desk.actions(), 0);

        const auto refusalOf = [&](const QByteArray& file) {
            overwrite(desk.file("big.json"), 0, file);
            desk.window().openFile(desk.file("big.json"));
            QFile::remove(desk.file("big.json"));
            const std::unique_ptr<QMessageBox> box(desk.window().findChild<QMessageBox*>());
            return box ? box->text() : QString();
        };
        QVERIFY(refusalOf(QByteArray(limits::fileBytes + 1, ' ')).contains("limit of 20 MB"));
        Scenario scenario = sample("club-night");
        scenario.sides[0].troops[0].units.resize(4'990, {.type = "elephants", .stands = 1});
        QVERIFY(refusalOf(compactJson(writeScenario(scenario))).contains("limit of 5,000 units"));
        scenario.rules.sheet.sets = 13;
        QVERIFY(refusalOf(compactJson(writeScenario(scenario))).contains("sheet.sets: It must be from 1 to 12"));
    }

    void aDamagedSessionLeadsToTheWelcomePage()
    {
        Desk desk(sample("club-night"));
        desk.clickBox("G3", {1, 1, 1});
        desk.close();
        runSql(desk.libraryPath(), "UPDATE log SET body = 'oops'");
        desk.reopen();
        QVERIFY(desk.text("troubleText").startsWith("Session 1 is damaged"));
        desk.click("skirmish");
        QCOMPARE(desk.battle().unitCount(), 16);
    }
};

QTEST_MAIN(TroubleTest)
#include "TroubleTest.moc"
