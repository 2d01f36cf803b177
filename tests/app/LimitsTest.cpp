#include "Fixtures.h"
#include "Workbooks.h"
#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "rules/SizeLimits.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

/// Made only when its row runs, for some are large.
using Input = std::function<QByteArray()>;

QByteArray scenarioWith(const QByteArray& units, const QByteArray& rules = "'napoleonic'")
{
    return QByteArray("{'rules': " + rules + ", 'sides': [{'troops': [{'units': [" + units +
                      "]}]}, {'troops': [{'units': [{'id': 'b', 'type': 'light-infantry', 'stands': 1}]}]}]}")
        .replace('\'', '"');
}

QByteArray rulesWith(const std::function<void(RuleSet&)>& change)
{
    RuleSet changed = rules("napoleonic");
    change(changed);
    return compactJson(writeRuleSet(changed));
}

void capMemoryAndTime([[maybe_unused]] QProcess& process)
{
#ifdef Q_OS_LINUX
    process.setChildProcessModifier([] {
        // Seconds of the processor, which a busy machine does not use up.
        const rlimit time{10, 10};
        setrlimit(RLIMIT_CPU, &time);
#ifndef __SANITIZE_ADDRESS__ // which reserves terabytes
        const rlimit memory{512 << 20, 512 << 20};
        setrlimit(RLIMIT_DATA, &memory);
#endif
    });
#endif
}

} // namespace

Q_DECLARE_METATYPE(Input)

/// Each limit on the real command line: what is just within it is taken, and what is beyond is refused by name.
class LimitsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// The exit status, or -1 for a crash, and all that was printed.
    std::pair<int, QString> run(const QString& command, const QByteArray& input)
    {
        const QString path = m_folder.filePath("input");
        if (!writeFile(path, input))
            return {-1, "The input was not written."};
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        capMemoryAndTime(process);
        process.start(CLI_PROGRAM, {command, path, "--library", m_folder.filePath("library.db")});
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        // Whether thousands are grouped is up to the locale.
        return {ended ? process.exitCode() : -1, QString(process.readAll().right(2000)).replace(",000", "000")};
    }

private slots:
    void initTestCase()
    {
        QCOMPARE(run("new", scenarioWith("{'id': 'a', 'type': 'light-infantry', 'stands': 1}")).first, 0);
    }

    void holds_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<Input>("input");
        QTest::addColumn<QString>("refusal");
        const auto beyond = [](const char* name, const QString& command, const QString& refusal, const Input& input) {
            QTest::addRow("%s, beyond", name) << command << input << refusal;
        };
        const auto edge = [&](const char* name, const QString& command, qint64 limit, const QString& refusal,
                              const std::function<QByteArray(int)>& input) {
            QTest::addRow("%s, within", name)
                << command << Input([=] { return input(static_cast<int>(limit)); }) << QString();
            beyond(name, command, refusal, [=] { return input(static_cast<int>(limit) + 1); });
        };
        const auto number = [](int value) { return QByteArray::number(value); };
        const QByteArray header = "Unit,Type,Figures\n";
        const QByteArray unit = "{'type': 'light-infantry', 'stands': 1}";
        const qsizetype nearlyAFile = limits::fileBytes - 100;

        // The action lines come first, while the newest session is still the small one.
        edge("modifier", "play", limits::modifier, "from -1000 to 1000", [=](int value) {
            return R"({"do": "fire", "unit": "a", "target": "b", "modifiers": [)" + number(-value) + "]}";
        });
        edge("action line", "play", limits::actionLineBytes, "64 KB",
             [](int size) { return QByteArray(R"({"do": "end-half-bound"})").leftJustified(size) + '\n'; });
        beyond("endless action line", "play", "64 KB", [=] { return QByteArray(nearlyAFile, 'x'); });
        beyond("endless line for odds", "odds", "64 KB", [=] { return QByteArray(nearlyAFile, 'x'); });

        edge("Sets", "rules", limits::sets, "sheet.sets: It must be from 1 to 12",
             [](int sets) { return rulesWith([=](RuleSet& rules) { rules.sheet.sets = sets; }); });
        edge("rows", "rules", limits::rows, "sheet.bands: This list is over the limit of 6", [](int rows) {
            return rulesWith([=](RuleSet& rules) {
                while (rules.sheet.rows() < rows)
                    rules.sheet.bands.push_back(rules.sheet.bands.back() + 1);
            });
        });
        edge("dice", "rules", limits::dice, "ballDice[0]: It must be from 1 to 20",
             [](int dice) { return rulesWith([=](RuleSet& rules) { rules.types.back().ballDice[0] = dice; }); });
        edge("named modifier", "rules", limits::modifier, "from -1000 to 1000",
             [](int value) { return rulesWith([=](RuleSet& rules) { rules.modifiers = {{"m", "M", value}}; }); });

        edge("units in a scenario", "new", limits::units, "limit of 5000 units",
             [=](int units) { return scenarioWith(unit + (',' + unit).repeated(units - 2)); });
        edge("figures in a scenario", "new", limits::figures, "figures: It must be from 1 to 10000", [=](int figures) {
            return scenarioWith("{'type': 'light-infantry', 'figures': " + number(figures) + '}');
        });
        edge("name in a scenario", "new", limits::nameLength, "limit of 200 characters", [](int length) {
            return scenarioWith("{'type': 'light-infantry', 'stands': 1, 'name': '" + QByteArray("é").repeated(length) +
                                "'}");
        });
        edge("scenario file", "new", limits::fileBytes, "limit of 20 MB",
             [=](int size) { return scenarioWith(unit).leftJustified(size); });
        beyond("figures by stands", "new", "limit of 10000 figures",
               [] { return scenarioWith("{'type': 'light-infantry', 'stands': 10000}"); });
        beyond("millions of units", "new", "limit of 5000",
               [=] { return scenarioWith(QByteArray("0,").repeated(nearlyAFile / 2 - 100) + '0'); });
        beyond("deep JSON", "new", "too deeply nested", [=] { return QByteArray(nearlyAFile, '['); });
        beyond("rules file", "rules", "limit of 20 MB", [] { return QByteArray(limits::fileBytes + 1, ' '); });

        edge("units in a list", "import-army", limits::units, "limit of 5000 units",
             [=](int units) { return header + QByteArray("A,LI,1\n").repeated(units); });
        edge("figures in a list", "import-army", limits::figures, "limit of 10000 figures",
             [=](int figures) { return header + "A,LI," + number(figures); });
        edge("name in a list", "import-army", limits::nameLength, "limit of 200 characters",
             [=](int length) { return header + QByteArray("é").repeated(length) + ",LI,1"; });
        beyond("army file", "import-army", "limit of 20 MB", [] { return QByteArray(limits::fileBytes + 1, 'x'); });
        beyond("millions of rows", "import-army", "limit of 5000 units",
               [=] { return header + QByteArray("A\n").repeated(nearlyAFile / 2); });
        beyond("millions of columns", "import-army", "limit of 256 columns",
               [=] { return header + QByteArray("A,").repeated(nearlyAFile / 2); });
        beyond("one huge name", "import-army", "limit of 200 characters",
               [=] { return header + QByteArray(nearlyAFile, 'x') + ",LI,1"; });
        beyond("heaps of accents", "import-army", "limit of 10000 characters", [] {
            const QByteArray heap = QByteArray("\u0301").repeated(39'000) + QByteArray("\u0316").repeated(39'000);
            return "Unit,Type,Stands,Notes\n" + ("A,LI,1,a" + heap + '\n').repeated(50);
        });
        beyond("endless outline", "import-army", "limit of 5000 units",
               [] { return QByteArray("A - 1 base LI\n").repeated(1'000'000); });
        const auto rosterOf = [](const QByteArray& selections) {
            return "<roster name='a'><forces><force><selections>" + selections +
                   "</selections></force></forces></roster>";
        };
        edge("units in a roster", "import-army", limits::units, "limit of 5000 units",
             [=](int units) { return rosterOf(QByteArray("<selection name='a' type='model'/>").repeated(units)); });
        beyond("millions of selections", "import-army", "limit of 500000 items",
               [=] { return rosterOf(QByteArray("<a/>").repeated(nearlyAFile / 5)); });
        beyond("deep roster", "import-army", "damaged",
               [=] { return rosterOf(QByteArray("<selection><selections>").repeated(100'000)); });
        beyond("entities in a roster", "import-army", "This XML or JSON is not from",
               [=] { return "<?xml version='1.0'?><!DOCTYPE roster [<!ENTITY a 'aa'>]>" + rosterOf("&a;"); });
        beyond("deep builder's JSON", "import-army", "too deeply nested",
               [=] { return R"({"roster": )" + QByteArray(nearlyAFile, '['); });
        beyond("units in a builder's JSON", "import-army", "limit of 5000 units",
               [] { return R"({"game": "a", "core": [)" + QByteArray("{},").repeated(100'000) + "{}]}"; });
        beyond("zip bomb", "import-army", "limit of 100 MB", [] { return zipBomb(false); });
        beyond("zip bomb that lies", "import-army", "damaged", [] { return zipBomb(true); });
        beyond("one string in every cell", "import-army", "limit of 20 MB", [] {
            return workbookOf({QByteArray("<row><c t='s'><v>0</v></c></row>").repeated(10'000)},
                              "<si><t>" + QByteArray(1 << 20, 'x') + "</t></si>");
        });
        beyond("XML entities", "import-army", "damaged", [] {
            return zipOf(
                {{"xl/workbook.xml", "<a/>"},
                 {"xl/_rels/workbook.xml.rels", "<!DOCTYPE a [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]><a>&b;</a>"}});
        });
    }

    void holds()
    {
        QFETCH(QString, command);
        QFETCH(Input, input);
        QFETCH(QString, refusal);
        const auto [status, output] = run(command, input());
        QVERIFY2(status == (refusal.isEmpty() ? 0 : 1) && output.contains(refusal),
                 qPrintable(QString::number(status) + ": " + output));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
