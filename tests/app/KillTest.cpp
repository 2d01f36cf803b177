// Real processes, killed at random moments.

#include "Desk.h"
#include "Mishaps.h"
#include "store/Backups.h"

#include <QElapsedTimer>
#include <QThread>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

/// A schema version that does not exist, whose migration rewrites every row of the log.
Migrations futureSchema()
{
    Migrations next = migrations();
    next.push_back(
        {"ALTER TABLE log ADD COLUMN weather TEXT", "UPDATE log SET weather = 'rain ' || hex(randomblob(200))"});
    return next;
}

/// The number of actions in the first session of a file that passes every check, or -1.
int soundActions(const QString& path, const Migrations& schema = migrations())
{
    const auto library = Library::open(path, {.schema = &schema});
    if (!library || !(*library)->database().checkIntegrity())
        return -1;
    if (!(*library)->sessions().newest().value())
        return 0;
    const auto session = Session::open(**library, SessionId{1});
    return session ? (*session)->history().size() : -1;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    static constexpr int longSession = 600;

    QString file(const QString& name) const { return m_folder.filePath(name); }

    /// Runs a program once to its end to learn how long it takes, then kills it at random moments within that.
    void killOften(const QString& program, const QStringList& arguments, const std::function<void()>& prepare,
                   const std::function<bool()>& isSound)
    {
        qint64 microseconds = 0;
        int killed = 0;
        for (int run = 0; run < 200 && killed < 20; ++run) {
            prepare();
            QProcess process;
            process.start(program, arguments);
            QVERIFY(process.waitForStarted());
            QElapsedTimer timer;
            timer.start();
            if (run == 0) {
                QVERIFY(process.waitForFinished(60'000));
                microseconds = timer.nsecsElapsed() / 1000;
            } else {
                // The writing comes last, so most kills aim there.
                const qint64 wait =
                    microseconds - m_generator.below(static_cast<int>(microseconds / (run % 2 == 0 ? 1 : 4)));
                QThread::usleep(wait);
                process.kill();
                QVERIFY(process.waitForFinished(60'000));
                if (process.exitStatus() == QProcess::CrashExit)
                    ++killed;
                else
                    microseconds = wait; // Too late: a cold or busy machine made the first run look slow.
            }
            QVERIFY2(process.exitStatus() == QProcess::CrashExit || process.exitCode() == 0,
                     process.readAllStandardError());
            QVERIFY(isSound());
        }
        QCOMPARE(killed, 20);
    }

    QTemporaryDir m_folder;
    Generator m_generator{9};

private slots:
    void initTestCase()
    {
        const auto library = Library::open(file("long.sqlite")).value();
        const auto note = std::make_shared<const Entry>(Entry{Note{std::string(3000, 'n')}});
        VERIFY_OK(Session::start(*library, sample("skirmish"), Entries(longSession, note)));
    }

    void everyAcknowledgedActionSurvives()
    {
        // Each action takes a figure off both units, so half an action would show.
        Scenario scenario = sample("scanian-war");
        for (Army& army : scenario.sides)
            army.troops = {{.units = {{.type = "infantry", .figures = limits::figures}}}};
        const QByteArray action =
            R"({"do":"volley","unit":"A1","target":"B1","percent":1,"firers":100,"replyPercent":1,"replyFirers":100})"
            "\n";

        QString path;
        int stored = 0;
        for (int kill = 0; kill < 200; ++kill) {
            if (kill % 25 == 0) {
                path = file(QString("play%1.sqlite").arg(kill));
                stored = 0;
                VERIFY_OK(Session::start(*Library::open(path).value(), scenario).map([](const auto&) {}));
            }
            QProcess process;
            process.start(CLI_PROGRAM, {"play", "--library", path});
            process.write(action.repeated(300));
            QVERIFY(process.waitForBytesWritten());
            if (kill % 10 != 0)
                QVERIFY(process.waitForReadyRead());
            QThread::usleep(m_generator.below(12'000));
            process.kill();
            QVERIFY(process.waitForFinished());
            const auto acknowledged = static_cast<int>(process.readAllStandardOutput().count("\"ok\":true"));

            const int now = soundActions(path);
            QVERIFY2(now == stored + acknowledged || now == stored + acknowledged + 1,
                     qPrintable(QString::number(now)));
            stored = now;
            const auto library = Library::open(path).value();
            const Battle battle = Session::open(*library, SessionId{1}).value()->battle();
            QCOMPARE(battle.state(UnitIndex{0}).roster.lost, stored);
            QCOMPARE(battle.state(UnitIndex{1}).roster.lost, stored);
        }
    }

    void anImportIsWholeOrAbsent()
    {
        QCOMPARE(runCli(file("long.sqlite"), {"export", "--out", file("one.battle")}).status, 0);
        const QString path = file("imported.sqlite");
        killOften(
            CLI_PROGRAM, {"import-session", file("one.battle"), "--library", path}, [&] { QFile::remove(path); },
            [&] {
                const int actions = soundActions(path);
                return actions == 0 || actions == longSession;
            });
    }

    void aBackupIsWholeOrAbsent()
    {
        const Backups backups(file("long.sqlite"));
        killOften(
            CLI_PROGRAM, {"backup", "--library", file("long.sqlite")},
            [&] { QDir(backups.folder()).removeRecursively(); },
            [&] {
                const QFileInfoList made = backups.all();
                return soundActions(file("long.sqlite")) == longSession &&
                       (made.isEmpty() || soundActions(made.first().filePath()) == longSession);
            });
    }

    void aMigrationIsWholeOrAbsent()
    {
        const QString path = file("migrated.sqlite");
        const auto startAgain = [&] {
            QFile::remove(path);
            QFile::copy(file("long.sqlite"), path);
        };
        killOften(QCoreApplication::applicationFilePath(), {"migrate", path}, startAgain, [&] {
            const Migrations schema = futureSchema();
            return soundActions(path, schema) == longSession && Library::open(path, {.schema = &schema})
                                                                        .value()
                                                                        ->database()
                                                                        .value("SELECT count(weather) FROM log")
                                                                        ->toInt() == longSession;
        });
    }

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

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == "migrate") {
        const Migrations schema = futureSchema();
        return Library::open(arguments.value(2), {.schema = &schema}) ? 0 : 1;
    }
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "KillTest.moc"
