// The real window program, with arguments that make it stop before it opens a library.

#include <QProcess>
#include <QTest>

class StartTest : public QObject {
    Q_OBJECT

    /// Its exit status, and then all that it wrote.
    static QString outcomeOf(const QString& line)
    {
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(WINDOW_PROGRAM, line.split(u' '));
        program.waitForFinished(-1);
        return QString::number(program.exitCode()) + u' ' + QString::fromUtf8(program.readAll()).trimmed();
    }

private slots:
    void helpAndVersionAreOnlyText()
    {
        QCOMPARE(outcomeOf("-v"), "0 battlesheet " VERSION);
        QCOMPARE(outcomeOf("--version"), outcomeOf("-v"));
        QVERIFY(outcomeOf("-h").contains("--library"));
    }

    void qtsOwnOptionsAreNotTakenForLetters()
    {
        // Only the last option is unknown, if the others reach Qt.
        for (const QString options : {"-platformtheme x", "-reverse"}) {
            const QString outcome = outcomeOf(options + " --nonsense");
            QVERIFY2(outcome.startsWith("2 ") && outcome.contains("nonsense"), qPrintable(outcome));
            QCOMPARE(outcome.section(u'\n', -1), outcomeOf("--nonsense").section(u'\n', -1));
        }
    }
};

QTEST_GUILESS_MAIN(StartTest)
#include "StartTest.moc"
