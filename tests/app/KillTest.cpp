// Real processes, killed before each step that changes a file. See faults/FaultPoints.cpp, which needs Linux.

#include "Desk.h"
#include "Mishaps.h"
#include "store/Backups.h"

#include <QDir>

#include <algorithm>

using namespace battlesheet;
using namespace battlesheet::fixtures;

class KillTest : public QObject {
    Q_OBJECT

    QString file(const QString& name) const { return m_folder.filePath(name); }

    QTemporaryDir m_folder;

#ifdef FAULT_POINTS
    static constexpr int notes = 8;

    struct FileStep {
        QString call;
        QString path;
        qint64 bytes = 0;
    };

    /// The number of actions in the first session of a file that passes every check, or -1.
    static int soundActions(const QString& path)
    {
        const auto library = Library::open(path);
        if (!library || !(*library)->database().checkIntegrity())
            return -1;
        if (!(*library)->sessions().newest().value())
            return 0;
        const auto session = Session::open(**library, SessionId{1});
        return session ? (*session)->history().size() : -1;
    }

    /// The one that each run works on, in a folder of its own.
    QString library() const { return file("run/library.sqlite"); }

    /// Empties that folder. With no source, there is no library.
    void startFrom(const QString& source) const
    {
        QDir(file("run")).removeRecursively();
        QDir().mkpath(file("run/tmp"));
        if (!source.isEmpty())
            QFile::copy(source, library());
    }

    CliRun runWith(const char* variable, const QString& value, const QStringList& arguments) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", FAULT_POINTS);
        environment.insert("ASAN_OPTIONS", "verify_asan_link_order=0");
        // A program that is killed leaves its temporary files.
        environment.insert("TMPDIR", file("run/tmp"));
        environment.insert(variable, value);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(CLI_PROGRAM, arguments + QStringList{"--library", library()});
        const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Of a run to its end.
    std::vector<FileStep> stepsOf(const QStringList& arguments) const
    {
        if (const CliRun run = runWith("FAULT_TRACE", file("trace"), arguments); run.status != 0)
            qFatal("%s", qPrintable(run.errors));
        std::vector<FileStep> steps;
        for (const QString& line : QString::fromUtf8(bytesOf(file("trace"))).split(u'\n', Qt::SkipEmptyParts))
            steps.push_back(
                {line.section(u'\t', 0, 0), line.section(u'\t', 1, 1), line.section(u'\t', 2).toLongLong()});
        return steps;
    }

    void killAtEveryStep(const QStringList& arguments, const std::function<void()>& prepare,
                         const std::function<bool(const CliRun&)>& isSound) const
    {
        prepare();
        const std::vector<FileStep> steps = stepsOf(arguments);
        QVERIFY(steps.size() >= 5);
        qInfo("%zu steps", steps.size());
        for (int number = 1; const FileStep& step : steps) {
            prepare();
            const CliRun run = runWith("FAULT_KILL_AT", QString::number(number), arguments);
            QVERIFY2(run.status == -1 && isSound(run),
                     qPrintable(QString("Step %1: %2 %3").arg(number).arg(step.call, step.path)));
            ++number;
        }
    }

    static bool isCommit(const FileStep& step)
    {
        return step.call == "remove" && step.path.endsWith("/library.sqlite-journal");
    }

    /// Leaves a library that holds an action which was never committed, and the journal that takes it back.
    void crashInPlay() const
    {
        const QStringList play{"play", file("volleys.jsonl")};
        startFrom(file("armies.sqlite"));
        const std::vector<FileStep> steps = stepsOf(play);
        startFrom(file("armies.sqlite"));
        runWith("FAULT_KILL_AT", QString::number(std::ranges::find_if(steps, isCommit) - steps.begin() + 1), play);
        QVERIFY(QFile::exists(journalOf(library())));
    }
#endif

private slots:
#ifdef FAULT_POINTS
    void initTestCase()
    {
        const auto note = std::make_shared<const Entry>(Entry{Note{std::string(3000, 'n')}});
        VERIFY_OK(
            Session::start(*Library::open(file("notes.sqlite")).value(), sample("skirmish"), Entries(notes, note)));
        QCOMPARE(runCli(file("notes.sqlite"), {"export", "--out", file("notes.battlesheet")}).status, 0);

        // Each volley takes a figure off both units, so half an action would show.
        Scenario scenario = sample("scanian-war");
        for (Army& army : scenario.sides)
            army.troops = {{.units = {{.type = "infantry", .figures = limits::figures}}}};
        VERIFY_OK(Session::start(*Library::open(file("armies.sqlite")).value(), scenario));
        const QByteArray volley =
            R"({"do":"volley","unit":"A1","target":"B1","percent":1,"firers":100,"replyPercent":1,"replyFirers":100})"
            "\n";
        overwrite(file("volleys.jsonl"), 0, volley.repeated(2));
    }

    void everyAcknowledgedActionSurvives()
    {
        killAtEveryStep(
            {"play", file("volleys.jsonl")}, [&] { startFrom(file("armies.sqlite")); },
            [&](const CliRun& run) {
                const auto acknowledged = static_cast<int>(run.out.count("\"ok\":true"));
                const int stored = soundActions(library());
                if (stored != acknowledged && stored != acknowledged + 1)
                    return false;
                const Battle battle = Session::open(*Library::open(library()).value(), SessionId{1}).value()->battle();
                return battle.state(UnitIndex{0}).roster.lost == stored &&
                       battle.state(UnitIndex{1}).roster.lost == stored;
            });
    }

    void aCommitIsSyncedBeforeItIsAcknowledged()
    {
        startFrom(file("armies.sqlite"));
        const std::vector<FileStep> steps = stepsOf({"play", file("volleys.jsonl")});
        const auto commit = std::ranges::find_if(steps, isCommit);
        QVERIFY(steps.end() - commit > 2);
        QCOMPARE(commit[1].call, "sync");
        QCOMPARE(commit[1].path, QFileInfo(library()).canonicalPath());
        QCOMPARE(commit[2].path, "standard output");
    }

    void anImportIsWholeOrAbsent()
    {
        killAtEveryStep(
            {"import-session", file("notes.battlesheet")}, [&] { startFrom({}); },
            [&](const CliRun&) {
                const int actions = soundActions(library());
                return actions == 0 || actions == notes;
            });
    }

    void anExportLeavesTheEarlierFileOrTheNew()
    {
        const QString out = file("run/out.battlesheet");
        const auto prepare = [&] {
            startFrom(file("notes.sqlite"));
            QFile::copy(file("notes.sqlite"), out);
        };
        killAtEveryStep({"export", "--out", out}, prepare, [&](const CliRun&) {
            return bytesOf(out) == bytesOf(file("notes.sqlite")) || soundActions(out) == notes;
        });
    }

    void aBackupIsWholeOrAbsent()
    {
        killAtEveryStep(
            {"backup"}, [&] { startFrom(file("notes.sqlite")); },
            [&](const CliRun&) {
                const QFileInfoList made = Backups(library()).all();
                return soundActions(library()) == notes &&
                       (made.isEmpty() || soundActions(made.first().filePath()) == notes);
            });
    }

    void aBackupWritesTheLibraryOnce()
    {
        startFrom(file("notes.sqlite"));
        qint64 written = 0;
        for (const FileStep& step : stepsOf({"backup"}))
            written += step.bytes;
        QCOMPARE_LE(written, QFileInfo(library()).size() * 11 / 10);
    }

    void anUpgradeIsWholeOrAbsent()
    {
        killAtEveryStep(
            {"list"}, [&] { startFrom(TEST_DATA "/libraries/format-1.sqlite"); },
            [&](const CliRun&) {
                return soundActions(library()) == 22 && soundActions(Backups(library()).all().at(0).filePath()) == 22;
            });
    }

    void aRestoreLosesNeitherLibrary()
    {
        killAtEveryStep(
            {"restore", file("notes.sqlite")}, [&] { startFrom(file("armies.sqlite")); },
            [&](const CliRun&) {
                if (bytesOf(library()) == bytesOf(file("armies.sqlite")))
                    return true;
                // Between its renames there is no library. That is said, and the restore can be finished.
                if (!QFile::exists(library()) && (!runCli(library(), {"show"}).errors.contains("it has a backup") ||
                                                  runCli(library(), {"restore"}).status != 0))
                    return false;
                const QFileInfo aside = QDir(file("run")).entryInfoList({"*.set-aside-*"}).at(0);
                return soundActions(library()) == notes && bytesOf(aside.filePath()) == bytesOf(file("armies.sqlite"));
            });
    }

    void aCrashedLibraryIsNotBackedUpOverAndItsJournalSpoilsNoCopy()
    {
        crashInPlay();
        QCOMPARE(runCli(file("notes.sqlite"), {"backup", "--out", library()}).status, 1);
        VERIFY_OK(copyDatabase(Library::open(file("notes.sqlite")).value()->database(), library()));
        QVERIFY(!QFile::exists(journalOf(library())));
        QCOMPARE(soundActions(library()), notes);
    }

    void aLibrarySetAsideAfterACrashCanBeRestored()
    {
        crashInPlay();
        QCOMPARE(runCli(library(), {"restore", file("notes.sqlite")}).status, 0);
        QCOMPARE(soundActions(library()), notes);
        const QFileInfo aside = QDir(file("run")).entryInfoList({"*.set-aside-*Z"}).at(0);
        QCOMPARE(runCli(library(), {"restore", aside.filePath()}).status, 0);
        QCOMPARE(soundActions(library()), 0);
        QVERIFY(runCli(library(), {"list"}).out.contains(sample("scanian-war").title.c_str()));
    }
#endif

    void twoScriptsAtOnceLoseNothing()
    {
        const QString path = file("shared.sqlite");
        VERIFY_OK(Session::start(*Library::open(path).value(), sample("scanian-war")).map([](const auto&) {}));
        std::array<QProcess, 2> scripts;
        for (QProcess& script : scripts) {
            script.start(CLI_PROGRAM, {"play", "--library", path});
            script.write(QByteArray(R"({"do":"volley","unit":"A1","target":"D1","percent":1,"firers":30})"
                                    "\n")
                             .repeated(100));
            script.closeWriteChannel();
            QVERIFY(script.waitForBytesWritten());
        }
        for (QProcess& script : scripts) {
            QVERIFY(script.waitForFinished(120'000));
            QCOMPARE(script.exitCode(), 0);
        }
        // The carried tenths add up only if every volley saw the one before.
        QVERIFY(runCli(path, {"show"}).out.contains("9 stands, 36 figures"));
    }
};

QTEST_GUILESS_MAIN(KillTest)
#include "KillTest.moc"
