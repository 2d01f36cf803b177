#include "Fixtures.h"
#include "Mishaps.h"
#include "formats/StateJson.h"
#include "history/Amend.h"
#include "library/BackupCheck.h"
#include "library/LibraryRecords.h"
#include "library/SessionFiles.h"
#include "session/Session.h"
#include "store/Backups.h"

#include <QSignalSpy>
#include <QTemporaryDir>

#include <set>

using namespace battlesheet;
using namespace battlesheet::fixtures;
using namespace std::chrono_literals;

class LibraryTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("club/library.sqlite"); }
    static Request hit() { return request("{'do': 'hit', 'unit': 'G3', 'total': 30}"); }
    void close()
    {
        m_session.reset();
        m_library.reset();
    }
    int actionsStored(const QString& file) const
    {
        const auto library = Library::open(file).value();
        return Session::open(*library, SessionId{1}).value()->history().size();
    }
    /// As `cp` does it: the file stays the same file, and only its contents change.
    void copyOverLibrary(const QString& source) const
    {
        QFile::resize(path(), 0);
        overwrite(path(), 0, bytesOf(source));
    }
    /// The write fails for that reason, and neither memory nor the signals show anything of it.
    bool failsWholly(Fault fault)
    {
        int signalled = 0;
        const auto counting = connect(m_session.get(), &Session::changed, this, [&] { ++signalled; });
        const Battle before = m_session->battle();
        const auto played = m_session->play(hit());
        disconnect(counting);
        return !played && played.error().fault == fault && signalled == 0 && m_session->battle() == before;
    }

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;
    std::unique_ptr<Session> m_session;

private slots:
    void init()
    {
        m_folder.emplace();
        m_library = Library::open(path(), {.patience = 20ms}).value();
        m_session = Session::start(*m_library, sample("club-night")).value();
        VERIFY_OK(m_session->play(hit()));
    }

    void cleanup() { close(); }

    void aBadFileIsRefusedUntouched_data()
    {
        using Spoil = std::function<void(const QString&)>;
        QTest::addColumn<Spoil>("spoil");
        QTest::addColumn<Fault>("fault");
        QTest::newRow("text") << Spoil([](const QString& file) { overwrite(file, 0, "Dear diary"); }) << Fault::Foreign;
        QTest::newRow("another program's")
            << Spoil([](const QString& file) { runSql(file, "PRAGMA application_id = 0"); }) << Fault::Foreign;
        QTest::newRow("newer") << Spoil([](const QString& file) { runSql(file, "PRAGMA user_version = 99"); })
                               << Fault::Newer;
        QTest::newRow("cut short") << Spoil([](const QString& file) { QFile::resize(file, 20'000); }) << Fault::Damaged;
        QTest::newRow("a page overwritten")
            << Spoil([](const QString& file) { overwrite(file, 4096, QByteArray(4096, 'x')); }) << Fault::Damaged;
    }

    void aBadFileIsRefusedUntouched()
    {
        QFETCH(const std::function<void(const QString&)>, spoil);
        close();
        spoil(path());
        const QByteArray before = bytesOf(path());
        const auto opened = Library::open(path());
        QVERIFY(!opened);
        QTEST(opened.error().fault, "fault");
        QVERIFY(opened.error().message().contains("library.sqlite"));
        QCOMPARE(bytesOf(path()), before);
        QCOMPARE(QFileInfo(path()).dir().entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 1);
    }

    void aFullDatabaseChangesNothing()
    {
        VERIFY_OK(m_library->database().run("PRAGMA max_page_count = 1"));
        const auto played = m_session->play({Note{std::string(20'000, 'n')}});
        QVERIFY(!played);
        QCOMPARE(played.error().cause, "The disk is full.");
        QCOMPARE(m_session->history().size(), 1);
        QCOMPARE(actionsStored(path()), 1);
    }

#ifdef Q_OS_UNIX
    void aFullDiskOrAReadOnlyFolderChangesNothing()
    {
        QVERIFY([this] {
            const FullDisk full;
            return failsWholly(Fault::Unwritable);
        }());
        QVERIFY([this] {
            const ReadOnlyFolder folder(QFileInfo(path()).path());
            return failsWholly(Fault::Unwritable);
        }());
        VERIFY_OK(m_session->play(hit()));
        QCOMPARE(actionsStored(path()), 2);
    }

    void aRemovedLibraryCanStillBeCopied()
    {
        QVERIFY(QFile::remove(path()));
        QVERIFY(failsWholly(Fault::Unwritable));
        VERIFY_OK(copyDatabase(m_library->database(), m_folder->filePath("copy.sqlite")));
        QCOMPARE(actionsStored(m_folder->filePath("copy.sqlite")), 1);
    }
#endif

    void aLockedLibraryIsBusy()
    {
        const auto other = Library::open(path()).value();
        VERIFY_OK(other->database().run("BEGIN EXCLUSIVE"));
        QVERIFY(failsWholly(Fault::Busy));
        VERIFY_OK(other->database().run("COMMIT"));
        VERIFY_OK(m_session->play(hit()));
    }

    void nothingIsAppliedToAStaleBattle()
    {
        const auto other = Library::open(path()).value();
        const auto theirs = Session::open(*other, m_session->id()).value();
        const Resolution stale = resolve(m_session->battle(), hit().action, usualChoice);
        VERIFY_OK(theirs->play(hit()));
        QCOMPARE(m_session->commit(hit().action, stale).error().fault, Fault::Stale);
        VERIFY_OK(m_session->play(hit()));
        VERIFY_OK(theirs->refresh());
        QVERIFY(theirs->battle() == m_session->battle());
        QCOMPARE(setText(theirs->battle().state(*theirs->battle().find(UnitId{"G3"})).sheet, 1), "o/oo/xxx");
    }

    void aResolutionFromAnOlderBattleIsRefused()
    {
        const Resolution older = resolve(m_session->battle(), hit().action, usualChoice);
        VERIFY_OK(m_session->play(hit()));
        QCOMPARE(m_session->commit(hit().action, older).error().fault, Fault::Stale);
        QCOMPARE(actionsStored(path()), 2);
        VERIFY_OK(m_session->commit(hit().action, resolve(m_session->battle(), hit().action, usualChoice)));
    }

    void whatIsWrittenAlongsideAnActionSharesItsFate()
    {
        Database& database = m_session->library().database();
        const Resolution resolution = resolve(m_session->battle(), hit().action, usualChoice);
        const auto addFight = [&] {
            return done(database.run("INSERT INTO exchanges (session, body) VALUES (1, '{}')"));
        };
        const auto fights = [&] { return database.value("SELECT count(*) FROM exchanges")->toInt(); };

        const auto addAndFail = [&] { return addFight().and_then([]() -> Result<> { return failure("No."); }); };
        QCOMPARE(m_session->commit(hit().action, resolution, addAndFail).error().cause, "No.");
        QCOMPARE(fights(), 0);
        QCOMPARE(m_session->history().size(), 1);
        QCOMPARE(actionsStored(path()), 1);

        VERIFY_OK(m_session->commit(hit().action, resolution, addFight));
        QCOMPARE(fights(), 1);
        QCOMPARE(actionsStored(path()), 2);
    }

    void oneDamagedSessionLeavesTheOthers_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("not JSON") << "UPDATE log SET body = 'oops'";
        QTest::newRow("a row gone") << "DELETE FROM log";
        QTest::newRow("a unit that is not there")
            << R"(UPDATE log SET body = replace(body, '"unit":38', '"unit":9999'))";
        QTest::newRow("an undo of nothing") << "UPDATE log SET kind = 'undo'";
        QTest::newRow("the scenario") << "UPDATE scenarios SET body = '{}' WHERE session = 1";
    }

    void oneDamagedSessionLeavesTheOthers()
    {
        QFETCH(const QString, sql);
        const SessionId sound = Session::start(*m_library, sample("skirmish")).value()->id();
        runSql(path(), sql);
        const auto damaged = Session::open(*m_library, m_session->id());
        QVERIFY(!damaged);
        QVERIFY(damaged.error().message().startsWith("Session 1 is damaged"));
        VERIFY_OK(Session::open(*m_library, sound));
        QCOMPARE(m_library->sessions().list()->size(), 2U);
    }

    void aLibraryCopiedOverTheOpenOneIsJudgedByItsContents_data()
    {
        QTest::addColumn<int>("here");
        QTest::addColumn<int>("onTheStick");
        for (int here = 0; here <= 2; ++here) {
            for (int onTheStick = 0; onTheStick <= 2; ++onTheStick)
                QTest::addRow("%d played here, %d on the stick", here, onTheStick) << here << onTheStick;
        }
    }

    void aLibraryCopiedOverTheOpenOneIsJudgedByItsContents()
    {
        QFETCH(const int, here);
        QFETCH(const int, onTheStick);
        const QString stick = m_folder->filePath("stick.sqlite");
        QVERIFY(QFile::copy(path(), stick));
        for (int each = 0; each < onTheStick; ++each)
            VERIFY_OK(Session::open(*Library::open(stick).value(), SessionId{1}).value()->play(hit()));
        for (int each = 0; each < here; ++each)
            VERIFY_OK(m_session->play({Note{"here"}}));
        // With as many writes to each file, SQLite cannot tell them apart.
        for (int each = here; each < onTheStick; ++each)
            VERIFY_OK(m_library->setPreference("habit", {{"count", each}}));
        copyOverLibrary(stick);

        if (here == 0) {
            VERIFY_OK(m_session->play({Note{"later"}}));
            QCOMPARE(actionsStored(path()), 1 + onTheStick + 1);
            return;
        }
        const Resolution resolution = resolve(m_session->battle(), hit().action, usualChoice);
        QCOMPARE(m_session->commit(hit().action, resolution).error().fault, Fault::Replaced);
        QCOMPARE(m_session->undo().error().fault, Fault::Replaced);
        QCOMPARE(m_session->rename("Ours").error().fault, Fault::Replaced);
        QVERIFY(failsWholly(Fault::Replaced));
        QCOMPARE(bytesOf(path()), bytesOf(stick));
    }

    void aChangedDigitIsCaught_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("place");
        QTest::newRow("an action") << R"(UPDATE log SET body = replace(body, '"total":30', '"total":31'))"
                                   << "log row 1";
        QTest::newRow("a time") << "UPDATE log SET time = '3' || substr(time, 2)" << "log row 1";
        QTest::newRow("the scenario") << R"(UPDATE scenarios SET body = replace(body, '"stands":4', '"stands":5'))"
                                      << "scenario";
    }

    void aChangedDigitIsCaught()
    {
        QFETCH(const QString, sql);
        QFETCH(const QString, place);
        const QString sound = m_folder->filePath("sound.battlesheet");
        const QString altered = m_folder->filePath("altered.battlesheet");
        VERIFY_OK(exportSession(*m_library, m_session->id(), sound));
        QVERIFY(QFile::copy(sound, altered));
        runSql(altered, sql);
        runSql(path(), sql);

        const QString said =
            "Session 1 is damaged: " + place + ": What is stored has been altered, and no longer fits its checksum.";
        const auto opened = Session::open(*m_library, m_session->id());
        QVERIFY(!opened);
        QCOMPARE(opened.error().cause, said);
        const auto imported = importSession(*Library::open(m_folder->filePath("other.sqlite")).value(), altered);
        QVERIFY(!imported);
        QCOMPARE(imported.error().cause, said);
        const QStringList warnings = backUpIfDue(path());
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].contains("does not open in this backup"));

        // A sound copy comes in beside the damaged one.
        VERIFY_OK(Session::open(*m_library, importSession(*m_library, sound).value().id));
    }

    void theNewestSchemasDigestIsUpToDate()
    {
        QCOMPARE(qToUnderlying(schemaDigestOf(migrations()).value()), qToUnderlying(newestSchemaDigest));
    }

    void aSessionFileHoldsOnlyOurSchema_data()
    {
        QTest::addColumn<QStringList>("statements");
        const QString endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) ";
        QTest::newRow("a view for a table") << QStringList{
            "ALTER TABLE log RENAME TO old", "CREATE VIEW log AS " + endless + "SELECT old.* FROM old, n"};
        QTest::newRow("a trigger") << QStringList{"CREATE TRIGGER more AFTER UPDATE ON log BEGIN SELECT 1; END"};
        QTest::newRow("another table") << QStringList{"CREATE TABLE weather (sky TEXT)"};
        QTest::newRow("another column") << QStringList{"ALTER TABLE log ADD COLUMN sky TEXT"};
    }

    void aSessionFileHoldsOnlyOurSchema()
    {
        QFETCH(const QStringList, statements);
        const QString file = m_folder->filePath("odd.battlesheet");
        VERIFY_OK(exportSession(*m_library, m_session->id(), file));
        for (const QString& statement : statements)
            runSql(file, statement);
        const auto imported = importSession(*m_library, file);
        QVERIFY(!imported);
        QVERIFY(imported.error().cause.startsWith("The tables in this file are not as Battlesheet makes them"));
    }

    void aCorrectionStoresOnlyWhatDiffers()
    {
        constexpr int corrections = 5;
        Entries played(corrections, std::make_shared<const Entry>(Entry{Note{"A slip"}}));
        Scenario scenario = sample("club-night");
        scenario.seed = 1;
        Battle battle = battleOf(scenario);
        for (Generator generator(3); played.size() < 400;) {
            const Action action = randomAction(battle, generator);
            if (Resolution done = resolve(battle, action, givenOrApp({}, 1)); done.isDone()) {
                played.push_back(std::make_shared<const Entry>(Entry{action, done.answers, done.effects}));
                battle = std::move(done.battle);
            }
        }
        m_session = Session::start(*m_library, scenario, played).value();
        const auto logBytes = [this] {
            return m_library->database().value("SELECT total(length(body)) FROM log")->toDouble();
        };
        const double before = logBytes();
        for (int each = 0; each < corrections; ++each) {
            const History& history = m_session->history();
            VERIFY_OK(m_session->correct(0, amend(history.battleAt(0), history.entries(), 0, {}, 1)->entries()));
        }
        QCOMPARE_LE(logBytes(), 1.2 * before);

        const auto reopened = Session::open(*m_library, m_session->id()).value();
        QCOMPARE(reopened->history().size(), std::ssize(played) - corrections);
        QVERIFY(reopened->battle() == battle);
        std::set<const Entry*> inMemory;
        for (const Step& step : reopened->history().done()) {
            for (const auto& entry : step.added)
                inMemory.insert(entry.get());
        }
        QCOMPARE_LE(inMemory.size(), played.size() * 12 / 10);
        for (int each = 0; each < corrections; ++each)
            VERIFY_OK(reopened->undo());
        QCOMPARE(reopened->history().size(), std::ssize(played));
    }

    void aCorrectionComesBackInAnyOrder()
    {
        const auto note = [](const char* text) { return std::make_shared<const Entry>(Entry{Note{text}}); };
        const auto notesOf = [](const Session& session) {
            std::string all;
            for (const auto& entry : session.history().entries())
                all += std::get<Note>(entry->action).text;
            return all;
        };
        VERIFY_OK(m_session->correct(0, {note("a"), note("b"), note("b"), note("c"), note("d")}));
        VERIFY_OK(m_session->correct(1, {note("d"), note("x"), note("b"), note("b"), note("b"), note("a"), note("c")}));
        QCOMPARE(notesOf(*m_session), "adxbbbac");
        QCOMPARE(notesOf(*Session::open(*m_library, m_session->id()).value()), "adxbbbac");
        QVERIFY(!m_session->correct(9, {}));
    }

    void manyNewRowsSettleOnce()
    {
        const auto theirs = Session::open(*m_library, m_session->id()).value();
        for (int each = 0; each < 5; ++each)
            VERIFY_OK(theirs->play({Note{"more"}}));
        const QSignalSpy settled(m_session.get(), &Session::settled);
        VERIFY_OK(m_session->refresh());
        VERIFY_OK(m_session->refresh());
        QCOMPARE(m_session->history().size(), 6);
        QCOMPARE(settled.size(), 1);
    }

    void theRecordsReadOnlyWhatHasChanged()
    {
        const auto catchUp = [this](LibraryRecords& records) {
            const int read = records.survey(*m_library) ? records.sessionsToRead() : -1;
            while (records.sessionsToRead() > 0)
                records.readNext(*m_library);
            return read;
        };
        const auto battlesOf = [](const LibraryRecords& records) {
            const std::vector<Record> armies = records.of(Records::Of::Armies);
            std::vector<std::pair<SessionId, int>> battles;
            for (const Record& army : armies) {
                for (const Engagement& battle : army.engagements)
                    battles.emplace_back(battle.session, battle.taken.sets);
            }
            return battles;
        };
        for (int each = 0; each < 3; ++each)
            VERIFY_OK(Session::start(*m_library, sample("club-night")).value()->play(hit()));
        LibraryRecords kept;
        QCOMPARE(catchUp(kept), 4);
        QCOMPARE(catchUp(kept), 0);
        const auto before = battlesOf(kept);

        VERIFY_OK(m_session->play(request("{'do': 'hit', 'unit': 'G3', 'total': 101}")));
        VERIFY_OK(m_library->sessions().setDeleted(SessionId{3}, true));
        QCOMPARE(catchUp(kept), 1);
        LibraryRecords afresh;
        QCOMPARE(catchUp(afresh), 3);
        QVERIFY(battlesOf(kept) != before);
        QVERIFY(battlesOf(kept) == battlesOf(afresh));
    }

    void whatCouldNotBeReadBackIsNotStored()
    {
        const auto played = m_session->play({EditUnit{{"A1"}, std::string(201, 'n')}});
        QVERIFY(!played);
        QVERIFY(played.error().cause.contains("200 characters"));
        QCOMPARE(actionsStored(path()), 1);
    }

    void aMigrationIsBackedUpFirstAndIsAllOrNothing()
    {
        close();
        Migrations next = migrations();
        next.push_back({"ALTER TABLE sessions ADD COLUMN weather TEXT", "this fails"});
        const QByteArray before = bytesOf(path());
        QVERIFY(!Library::open(path(), {.schema = &next}));
        QCOMPARE(bytesOf(path()), before);

        next.back().removeLast();
        const auto upgraded = Library::open(path(), {.schema = &next});
        VERIFY_OK(upgraded);
        VERIFY_OK((*upgraded)->database().value("SELECT weather FROM sessions"));
        QCOMPARE(Session::open(**upgraded, SessionId{1}).value()->history().size(), 1);
        QVERIFY(Backups(path()).all().first().fileName().endsWith("-before-upgrade.sqlite"));
        QCOMPARE(actionsStored(Backups(path()).all().first().filePath()), 1);
    }

    void backupsRotateAndTheNewestSoundOneIsRestored()
    {
        const Backups backups(path());
        QVERIFY(backups.isDue());
        const QString lastWeek = backups.folder() + "/2001-01-01T20-00-00.000Z.sqlite";
        QVERIFY(QFile::rename(backups.make(m_library->database()).value(), lastWeek));
        for (int each = 0; each < Backups::kept + 3; ++each) {
            VERIFY_OK(m_session->play({Note{"more"}}));
            VERIFY_OK(backups.make(m_library->database()));
        }
        QVERIFY(!backups.isDue());
        QCOMPARE(backups.all().size(), Backups::kept + 1);
        QVERIFY(QFile::exists(lastWeek));

        const int played = m_session->history().size();
        close();
        overwrite(backups.all().first().filePath(), 4096, QByteArray(4096, 'x'));
        overwrite(path(), 4096, QByteArray(4096, 'y'));
        const QByteArray damaged = bytesOf(path());
        QVERIFY(!backups.restore(backups.all().first().filePath()));
        const auto aside = backups.restore(backups.newestSound().value().filePath());
        VERIFY_OK(aside);
        QCOMPARE(bytesOf(*aside), damaged);
        QCOMPARE(actionsStored(path()), played - 1);
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "LibraryTest.moc"
