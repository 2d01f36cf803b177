#include "Fixtures.h"
#include "Mishaps.h"
#include "formats/StateJson.h"
#include "session/Session.h"
#include "store/Backups.h"

#include <QTemporaryDir>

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
        const auto addExchange = [&] {
            return done(database.run("INSERT INTO exchanges (session, body) VALUES (1, '{}')"));
        };
        const auto exchanges = [&] { return database.value("SELECT count(*) FROM exchanges")->toInt(); };

        const auto addAndFail = [&] { return addExchange().and_then([]() -> Result<> { return failure("No."); }); };
        QCOMPARE(m_session->commit(hit().action, resolution, addAndFail).error().cause, "No.");
        QCOMPARE(exchanges(), 0);
        QCOMPARE(m_session->history().size(), 1);
        QCOMPARE(actionsStored(path()), 1);

        VERIFY_OK(m_session->commit(hit().action, resolution, addExchange));
        QCOMPARE(exchanges(), 1);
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
