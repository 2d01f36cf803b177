// Backups, and what may be written over an earlier file.

#include "store/Backups.h"

#include "Fixtures.h"
#include "Mishaps.h"
#include "formats/Files.h"
#include "library/BackupCheck.h"
#include "library/SessionFiles.h"
#include "session/Session.h"
#include "session/SessionAlbum.h"
#include "store/PicturePool.h"
#include "store/ServingLock.h"

#include <QDir>
#include <QTemporaryDir>

#include <cerrno>

using namespace battlesheet;
using namespace battlesheet::fixtures;
using namespace std::chrono_literals;

class BackupsTest : public QObject {
    Q_OBJECT

    QString file(const QString& name) const { return m_folder->filePath(name); }
    QString path() const { return file("library.sqlite"); }
    Backups backups() const { return Backups(path()); }
    void close()
    {
        m_session.reset();
        m_library.reset();
    }
    static int actionsStored(const QString& library)
    {
        return Session::open(*Library::open(library).value(), SessionId{1}).value()->history().size();
    }
    static bool setModified(const QString& name, const QDateTime& time)
    {
        QFile opened(name);
        return opened.open(QIODevice::Append) && opened.setFileTime(time, QFile::FileModificationTime);
    }
    /// Plays on, and makes a backup as a clock that shows `time` would have named and dated it.
    QString backUpAt(const QDateTime& time)
    {
        const QString name = backups().folder() + time.toUTC().toString("/yyyy-MM-dd'T'HH-mm-ss.zzz'Z.sqlite'");
        if (!m_session->play({Note{"more"}}) || !QFile::rename(backups().make(m_library->database()).value(), name) ||
            !setModified(name, time))
            qFatal("The backup cannot be made.");
        return name;
    }

    const QByteArray picture = "\xff\xd8 stands for a photograph";
    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;
    std::unique_ptr<Session> m_session;

private slots:
    void init()
    {
        m_folder.emplace();
        // With no patience, any lock that a write meets is a failure.
        m_library = Library::open(path(), {.patience = 0ms}).value();
        m_session = Session::start(*m_library, sample("skirmish")).value();
    }

    void cleanup() { close(); }

#ifdef Q_OS_UNIX
    void aFullDiskLeavesTheEarlierFile_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::newRow("within Qt's buffer") << 2'000;
        QTest::newRow("beyond it") << 200'000;
    }

    void aFullDiskLeavesTheEarlierFile()
    {
        QFETCH(const int, bytes);
        overwrite(file("army.csv"), 0, "earlier");
        const auto written = [&] {
            const FullDisk full;
            return writeExport(file("army.csv"), QByteArray(bytes, 'x'));
        }();
        QVERIFY(!written);
        QCOMPARE(written.error().cause, "The file cannot be written: " + qt_error_string(EFBIG) + '.');
        QCOMPARE(bytesOf(file("army.csv")), "earlier");
    }

    void aFullDiskLeavesTheEarlierBackup()
    {
        VERIFY_OK(copyDatabase(m_library->database(), file("copy.sqlite")));
        const QByteArray earlier = bytesOf(file("copy.sqlite"));
        const auto copied = [&] {
            const FullDisk full;
            return copyDatabase(m_library->database(), file("copy.sqlite"));
        }();
        QVERIFY(!copied);
        QVERIFY(copied.error().message().contains("copy.sqlite: The disk is full"));
        QCOMPARE(bytesOf(file("copy.sqlite")), earlier);
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), (QStringList{"copy.sqlite", "library.sqlite"}));
    }

    void aRestoreFollowsALink()
    {
        const QString backup = backups().make(m_library->database()).value();
        VERIFY_OK(m_session->play({Note{"more"}}));
        close();
        QVERIFY(QFile::link(path(), file("link.sqlite")));
        const auto aside = Backups(file("link.sqlite")).restore(backup);
        VERIFY_OK(aside);
        QVERIFY(QFileInfo(file("link.sqlite")).isSymbolicLink());
        QCOMPARE(actionsStored(path()), 0);
        QCOMPARE(actionsStored(*aside), 1);
    }
#endif

    void aRestoreLeavesAFolderAlone()
    {
        QVERIFY(QDir().mkpath(file("photos/2020")));
        const auto aside = Backups(file("photos")).restore(backups().make(m_library->database()).value());
        QVERIFY(!aside);
        QCOMPARE(aside.error().cause, "That is a folder or a device, not a file.");
        QVERIFY(QFileInfo(file("photos/2020")).isDir());
    }

    void anExportReplacesAnExportButNoLibraryOrBackup()
    {
        const auto exportTo = [this](const QString& name) { return exportSession(*m_library, m_session->id(), name); };
        VERIFY_OK(exportTo(file("battle.battlesheet")));
        VERIFY_OK(m_session->play({Note{"more"}}));
        VERIFY_OK(exportTo(file("battle.battlesheet")));
        QCOMPARE(actionsStored(file("battle.battlesheet")), 1);

        QVERIFY(QFile::copy(TEST_DATA "/libraries/format-1.sqlite", file("club.sqlite")));
        VERIFY_OK(Library::open(file("armies.sqlite")).value()->armies().add("Raiders", {}));
        QVERIFY(QFile::copy(file("battle.battlesheet"), file("newer.sqlite")));
        runSql(file("newer.sqlite"), "PRAGMA user_version = 99");
        for (const QString& kept : {backups().make(m_library->database()).value(), file("club.sqlite"),
                                    file("armies.sqlite"), file("newer.sqlite")}) {
            const QByteArray before = bytesOf(kept);
            QVERIFY2(!exportTo(kept) && !copyLibrary(*m_library, kept) && !writeExport(kept, "a,b"), qPrintable(kept));
            QCOMPARE(bytesOf(kept), before);
        }
    }

    void onlyAnEarlierCopyIsWrittenOver_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("loss");
        QTest::newRow("play") << "play" << "later play in “";
        QTest::newRow("another battle") << "battle" << "the session “";
        QTest::newRow("an army") << "army" << "the army “Raiders”";
        QTest::newRow("a caption") << "caption" << "photographs of “";
        QTest::newRow("the report") << "report" << "the report of “";
    }

    void onlyAnEarlierCopyIsWrittenOver()
    {
        QFETCH(const QString, change);
        QFETCH(const QString, loss);
        const Album album = albumOf(*m_session);
        const DocumentId army = m_library->armies().add("Raiders", {{"stands", 1}}).value();
        VERIFY_OK(album.add(0, "The ford", picture));
        VERIFY_OK(album.setWriteUp({"Ann", "First words"}));
        VERIFY_OK(copyLibrary(*m_library, file("last week.sqlite")));
        VERIFY_OK(change == "play"      ? done(m_session->play({Note{"more"}}))
                  : change == "battle"  ? done(Session::start(*m_library, sample("skirmish")))
                  : change == "army"    ? m_library->armies().replace(army, "Raiders", {{"stands", 2}})
                  : change == "caption" ? done(album.add(0, "The bridge", picture))
                                        : album.setWriteUp({"Ann", "Other words"}));

        const auto swapped = copyLibrary(*Library::open(file("last week.sqlite")).value(), path());
        QVERIFY(!swapped);
        QVERIFY2(swapped.error().cause.contains("would be lost: " + loss), qPrintable(swapped.error().cause));
        VERIFY_OK(copyLibrary(*m_library, file("last week.sqlite")));
    }

    void aPictureIsMendedFromWhicheverCopyIsSound()
    {
        const Album album = albumOf(*m_session);
        VERIFY_OK(album.add(0, "The ford", picture));
        const QString pooled = backups().folder() + "/photographs/" + digestOf(picture) + ".jpg";
        const auto damageLibrary = [this] { runSql(path(), "UPDATE pictures SET bytes = substr(bytes, 1, 5)"); };
        const auto isSoundIn = [&](const QString& name) {
            return storedPicture(*openToRead(name).value(), digestOf(picture)) == picture;
        };
        VERIFY_OK(backups().make(m_library->database()));
        QVERIFY(QFile::resize(pooled, 5));
        const QString backup = backups().make(m_library->database()).value();
        QCOMPARE(bytesOf(pooled), picture);

        damageLibrary();
        QCOMPARE(album.picture(album.photographs()->front()).value(), picture);
        VERIFY_OK(copyLibrary(*m_library, file("stick.sqlite")));
        QVERIFY(isSoundIn(path()) && isSoundIn(file("stick.sqlite")));

        // Now only the file that is about to be replaced has it.
        damageLibrary();
        QVERIFY(QFile::resize(pooled, 5));
        QVERIFY(!checkMayOverwrite(file("stick.sqlite"), m_library.get()));
        VERIFY_OK(copyLibrary(*m_library, file("stick.sqlite")));
        QVERIFY(isSoundIn(path()) && isSoundIn(file("stick.sqlite")));

        close();
        VERIFY_OK(backups().restore(backup));
        QVERIFY(isSoundIn(path()));
    }

    void aPictureThatIsLostIsNamed()
    {
        VERIFY_OK(albumOf(*m_session).add(0, "The ford", picture));
        VERIFY_OK(exportSession(*m_library, m_session->id(), file("battle.battlesheet")));
        for (const QString& name : {path(), file("battle.battlesheet")})
            runSql(name, "UPDATE pictures SET bytes = bytes || 'x'");
        const QString sentence =
            "A photograph of “" + m_session->title() + "” is damaged or missing: Action 0 · The ford.";
        QCOMPARE(albumOf(*m_session).lostPhotographs(), {sentence});
        QVERIFY(
            warningsAboutBackup(backups().make(m_library->database()).value(), Scrutiny::Checksums).contains(sentence));
        QCOMPARE(importSession(*Library::open(file("other.sqlite")).value(), file("battle.battlesheet"))
                     .value()
                     .lostPhotographs,
                 {sentence});

        VERIFY_OK(albumOf(*m_session).add(0, {}, picture));
        QCOMPARE(albumOf(*m_session).lostPhotographs(), {});
        QCOMPARE(albumOf(*m_session).photographs()->front().caption, "The ford");
    }

    void oneProgramServesABattleAtATime()
    {
        const SessionId id = m_session->id();
        auto lock = ServingLock::take(path(), id).value();
        QVERIFY(ServingLock::isHeld(path(), id) && !ServingLock::isHeld(path(), SessionId{2}));
        QCOMPARE(ServingLock::take(path(), id).error().fault, Fault::Busy);
        // What a program that is killed leaves behind.
        const QByteArray left = bytesOf(path() + ".serving-1");
        lock.reset();
        overwrite(path() + ".serving-1", 0, "2147483640" + left.mid(left.indexOf('\n')));
        QVERIFY(!ServingLock::isHeld(path(), id));
        // The next program may have the same process id.
        overwrite(path() + ".serving-1", 0, left);
        QVERIFY(!ServingLock::isHeld(path(), id));
        overwrite(path() + ".serving-1", 0, left);
        VERIFY_OK(ServingLock::take(path(), id));
    }

    void aClockSetBackDoesNotCostTheNewestBackup()
    {
        for (int each = 0; each < Backups::kept; ++each)
            backUpAt(QDateTime::currentDateTimeUtc().addSecs(2 * 3600 + each));
        VERIFY_OK(m_session->play({Note{"the last"}}));
        const QString newest = backups().make(m_library->database()).value();
        QCOMPARE(backups().newestSound().value().filePath(), newest);
        QCOMPARE(actionsStored(newest), Backups::kept + 1);
    }

    void aBackupDatedNextYearStopsNothing()
    {
        backUpAt(QDateTime::currentDateTimeUtc().addYears(1));
        QVERIFY(!backups().isDue());
        VERIFY_OK(m_session->play({Note{"more"}}));
        // Two writes in one tick of the file system's clock would look like one.
        QVERIFY(setModified(path(), QDateTime::currentDateTimeUtc().addSecs(-60)));
        QVERIFY(backups().isDue());
        const QString newest = backups().make(m_library->database()).value();
        QVERIFY(!backups().isDue());
        QCOMPARE(backups().newestSound().value().filePath(), newest);
    }

    void thePlayersOwnFilesAreLeftAlone()
    {
        const QDir folder(backups().folder());
        QVERIFY(folder.mkpath("."));
        const QStringList own{"before-club-night.sqlite", "0 AZ.sqlite", "Zulus.sqlite.old"};
        for (const QString& name : own) {
            VERIFY_OK(copyDatabase(m_library->database(), folder.filePath(name)));
            QVERIFY(setModified(folder.filePath(name), QDateTime::currentDateTimeUtc().addDays(-1)));
        }
        QVERIFY(backups().isDue());
        QString newest;
        for (int each = 0; each < Backups::kept + 2; ++each)
            newest = backups().make(m_library->database()).value();
        QCOMPARE(backups().newestSound().value().filePath(), newest);
        for (const QString& name : own)
            QVERIFY2(folder.exists(name), qPrintable(name));
    }

    void playGoesOnDuringABackup()
    {
        constexpr int earlier = 1000;
        VERIFY_OK(Session::start(*m_library, sample("skirmish"),
                                 Entries(earlier, std::make_shared<const Entry>(Entry{Note{"old"}}))));
        const auto reader = Database::open(path(), Database::Access::ReadOnly, 0ms).value();
        int pieces = 0;
        const auto playOn = [&] {
            ++pieces;
            VERIFY_OK(m_session->play({Note{"meanwhile"}}));
        };
        VERIFY_OK(copyDatabase(*reader, file("copy.sqlite"), {.afterPiece = playOn}));
        QCOMPARE_GE(pieces, earlier / 200);
        QCOMPARE(actionsStored(file("copy.sqlite")), pieces);
        QCOMPARE(Session::open(*Library::open(file("copy.sqlite")).value(), SessionId{2}).value()->history().size(),
                 earlier);
    }
};

QTEST_GUILESS_MAIN(BackupsTest)
#include "BackupsTest.moc"
