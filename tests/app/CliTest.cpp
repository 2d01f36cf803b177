#include "Desk.h"
#include "formats/Files.h"
#include "formats/Json.h"

#include <QJsonDocument>

using namespace battlesheet;
using namespace battlesheet::fixtures;

class CliTest : public QObject {
    Q_OBJECT

    CliRun run(const QStringList& arguments, const QByteArray& input = {}) const
    {
        return runCli(m_folder->filePath("library.sqlite"), arguments, QByteArray(input).replace('\'', '"'));
    }
    QString write(const QString& name, const QByteArray& bytes) const
    {
        return writeFile(m_folder->filePath(name), bytes) ? m_folder->filePath(name) : QString();
    }
    QString scenario(const QByteArray& rules) const
    {
        return write(
            "scenario.json",
            compactJson(json("{'title': 'Ford', 'rules': '" + rules +
                             "', 'sides': ["
                             "{'troops': [{'units': [{'name': 'Léger', 'type': 'light-infantry', 'stands': 3}]}]},"
                             "{'troops': [{'units': [{'type': 'heavy-cavalry', 'stands': 3}]}]}]}")));
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void aSampleStartsByItsName()
    {
        QCOMPARE(run({"new", "river-crossing"}).out, "1\n");
        QVERIFY(run({"new", "waterloo"}).errors.contains("quatre-bras"));
    }

    void aSessionIsStartedPlayedAndShown()
    {
        const CliRun started = run({"new", scenario("ancients")});
        QCOMPARE(started.out, "1\n");
        QVERIFY(started.errors.contains("The Loss Number of blue is 6, above its 4 Sets"));
        const CliRun played =
            run({"play"}, "{'do': 'hit', 'unit': 'A1', 'total': 80}\r\n\n{'do': 'hit', 'unit': 'Z'}\nnot json\n"
                          "{'do': 'undo', 'twice': true}\n{'do': 'end-half-bound'}");
        QCOMPARE(played.status, 1);
        QCOMPARE(played.out.count('\n'), 5);
        QCOMPARE(played.out.count("\"ok\":true"), 2);
        QVERIFY(played.errors.contains("line 3, total: It is missing."));
        QVERIFY(played.errors.contains("“twice” is unknown"));

        QVERIFY(run({"show"}).out.contains("A1 Léger                    o/xo/xxo"));
        QCOMPARE(parseJson(run({"show", "--json"}).out)->value("activeSide"), "blue");
        QCOMPARE(parseJson(run({"--at", "1", "show", "--json"}).out)->value("activeSide"), "red");
        QCOMPARE(run({"new", scenario("napoleonic")}).out, "2\n");
        QCOMPARE(parseJson(run({"show", "--json"}).out)->value("actions"), 0);
        QCOMPARE(parseJson(run({"show", "--json", "--session", "1"}).out)->value("actions"), 2);
        const QJsonArray listed = QJsonDocument::fromJson(run({"list", "--json"}).out).array();
        QCOMPARE(listed.size(), 2);
        QCOMPARE(listed[0]["title"], "Ford");
    }

    void aPrintedRuleSetIsEditedAndKeptWithItsSession()
    {
        QCOMPARE(run({"rules"}).out.count('\n'), 12);
        const QString rules = write("house.json", run({"rules", "ancients"}).out.replace("\"sets\": 4", "\"sets\": 5"));
        QCOMPARE(run({"new", scenario("house.json")}).status, 0);
        QVERIFY(QFile::remove(rules));
        QCOMPARE(QJsonDocument::fromJson(run({"show", "--json"}).out)["units"]["A1"]["setsLeft"], 5);
    }

    void exitStatuses_data()
    {
        QTest::addColumn<int>("status");
        for (const char* line : {"", "dance", "new", "list extra", "show --colour", "show --at soon", "play --json"})
            QTest::newRow(*line ? line : " ") << 2;
        for (const char* line : {"new missing.json", "show", "play", "rules modern", "restore", "backup"})
            QTest::newRow(line) << 1;
        for (const char* line : {"--help", "--version", "play --help", "list", "rules skirmish"})
            QTest::newRow(line) << 0;
    }

    void exitStatuses()
    {
        const CliRun done = run(QString(QTest::currentDataTag()).split(u' ', Qt::SkipEmptyParts));
        QTEST(done.status, "status");
        QCOMPARE(done.errors.isEmpty(), done.status == 0);
        QVERIFY2(QDir(m_folder->path()).isEmpty(), "only a new session makes a library");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "CliTest.moc"
