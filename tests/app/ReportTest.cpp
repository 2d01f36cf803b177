#include "report/Report.h"

#include "Controls.h"
#include "Desk.h"
#include "Pdf.h"
#include "Photos.h"
#include "analysis/Highlights.h"
#include "formats/Files.h"
#include "forms/print/PrintWindow.h"
#include "forms/review/ReplayPage.h"
#include "import/Csv.h"
#include "report/Markup.h"
#include "report/ReportFile.h"
#include "session/SessionAlbum.h"
#include "text/Tr.h"
#include "widgets/common/ChartView.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTableView>
#include <QTextDocument>
#include <QTimer>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const QByteArray endTurn = "{'do':'end-half-bound'}";

Session& sessionOf(const Desk& desk)
{
    return *desk.window().workspace().session();
}

ReportSubject subjectOf(const Desk& desk)
{
    return ReportSubject::of(sessionOf(desk)).value();
}

void playLines(const Desk& desk, const QByteArrayList& lines)
{
    for (const QByteArray& line : lines)
        VERIFY_OK(sessionOf(desk).play(request(line)));
}

const TextTable& firstTable(const Article& report)
{
    return std::get<TextTable>(*std::ranges::find_if(
        report.passages, [](const Passage& it) { return std::holds_alternative<TextTable>(it); }));
}

/// A line for each heading, paragraph, picture and row.
QStringList linesOf(const Desk& desk, const Sections& sections)
{
    QStringList lines;
    const Article report = reportOf(subjectOf(desk), sections);
    for (const Passage& passage : report.passages) {
        std::visit(Overloaded{[&](const TextTable& it) {
                                  for (const TextTable::Row& row : it.rows)
                                      lines << row.cells.join(" | ");
                              },
                              [&](const Figure& it) { lines << "chart: " + it.chart.title; },
                              [&](const Illustration& it) { lines << "picture: " + it.description; },
                              [&](const auto& it) { lines << it.text; }},
                   passage);
    }
    return lines;
}

/// Answers the next file dialog.
void willSaveAs(const QString& path)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QTimer::singleShot(0, [path] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
}

Scenario stagedCrossing()
{
    Scenario scenario = sample("river-crossing");
    scenario.staging = {.date = "Spring",
                        .place = "The river",
                        .briefing = "Cross it.",
                        .lastBound = 2,
                        .objectives = {{"ford", "The ford", 3}}};
    Army& army = scenario.sides[0];
    army.briefing = "Feint on the left.";
    army.formations = {{"van", "The van", "Old Hand"}};
    army.troops[0].in = "van";
    army.troops[0].units[0].player = "Left";
    army.troops[1].arrives = 2;
    army.troops[2].arrives = 3;
    return scenario;
}

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void itOpensLikeAnArticleAndTellsTheStory()
    {
        const Desk desk(stagedCrossing());
        const QString red = display(desk.battle().side(bothSides[0]).name);
        const QString blue = display(desk.battle().side(bothSides[1]).name);
        playLines(desk, {"{'do':'fire','unit':'A1','target':'G1','dice':{'control':1,'fire':100,'morale':100}}",
                         "{'do':'hit','unit':'H1','total':30}", endTurn, endTurn,
                         "{'do':'hold','objective':'ford','side':'red'}", "{'do':'note','text':'What a shot','at':1}"});
        QVERIFY(!linesOf(desk, everySection()).contains("Feint on the left."));
        playLines(desk, {endTurn, endTurn});
        VERIFY_OK(albumOf(sessionOf(desk)).add(5, "Wet feet", tablePhoto(1)));
        VERIFY_OK(albumOf(sessionOf(desk)).setWriteUp({"The umpire", "It rained."}));

        const Article report = reportOf(subjectOf(desk), {});
        QCOMPARE(report.subtitle, "After-action report · Spring, The river · Ancients");
        QVERIFY(report.byline[0].contains(QString::number(QDate::currentDate().year()) + " · Report by The umpire"));
        QCOMPARE(report.byline.mid(1), (QStringList{red + ", played by Left", blue}));
        QCOMPARE(linesOf(desk, usualSections()).mid(0, 3),
                 (QStringList{"It rained.", "Victory for " + red,
                              "The last bound has ended. " + red + " leads on points, 3 to 0."}));
        QVERIFY(linesOf(desk, {Section::Result}).contains("The ford | " + red + " | 3"));
        QVERIFY(linesOf(desk, {Section::Scenario}).contains("Feint on the left."));

        const QString late = display(desk.battle().troop(TroopIndex{1}).label);
        const QString hit = display(desk.battle().unit(desk.unit("H1")).name);
        QCOMPARE(
            linesOf(desk, {Section::Story, Section::Photographs}),
            (QStringList{
                "The story", "Bound 1",
                "The bound sees 1 shot. Fire from A1 Archers drives G1 Marsh archers back, with the loss of 1 Set.",
                "What a shot", "H1 " + hit + " loses 1 box. Losses in this bound: 1 Set for " + blue + u'.', "Bound 2",
                "Reinforcements arrive for " + red + ": " + late + ". No blow is struck. “The ford” falls to " + red +
                    u'.',
                "picture: Wet feet", "Victory for " + red + u'.'}));
        QCOMPARE(linesOf(desk, {Section::Photographs}), (QStringList{"Photographs", "picture: Wet feet"}));

        const QStringList orders = linesOf(desk, {Section::Orders});
        QCOMPARE(orders.filter("The van (Old Hand) · Left").size(), 1);
        QCOMPARE(orders.filter("North bridge · due in bound 2").size(), 1);
    }

    void aDestroyedUnitHasLostAllItsFigures()
    {
        const Desk desk(sample("napoleonic"));
        const QByteArray hit = "{'do':'hit','unit':'A1','total':101}";
        playLines(desk, {"{'do':'casualties','unit':'A1','figures':3}", hit, hit, hit, hit});
        QVERIFY(desk.battle().isDestroyed(desk.unit("A1")));
        const QString full = display(desk.battle().state(desk.unit("A1")).roster.fullFigures);
        QVERIFY(linesOf(desk, {Section::Result}).contains("Figures lost | " + full + " | 0"));
        const QString row = linesOf(desk, {Section::Orders}).filter("destroyed").value(0);
        QVERIFY2(row.endsWith("| 0 of " + full + " | 4"), qPrintable(row));
    }

    void theTideTurnsOnceAndForACause()
    {
        const Desk desk(sample("river-crossing"));
        // Each side in turn loses enough to be the one that is behind.
        const QByteArrayList victims{"G1", "A1", "G2", "A2", "G3", "A3"};
        for (int turn = 0; turn < victims.size(); ++turn) {
            const QByteArray hit = "{'do':'hit','unit':'" + victims[turn] + "','total':101}";
            playLines(desk, QByteArrayList(turn == 0 ? 1 : 3, hit) << endTurn);
        }
        const QStringList points = linesOf(desk, {Section::TurningPoints}).mid(1);
        QCOMPARE(points.filter("The tide turns").size(), 1);
        QVERIFY2(points.filter("The tide turns").first().contains(QRegularExpression(R"(\. A3 .* loses 3 Sets\.$)")),
                 qPrintable(points.join(u'\n')));
        QCOMPARE(points.filter(" loses "), points);
    }

    void theLanguageOfThePageIsThatOfItsText()
    {
        const auto restore = qScopeGuard([locale = QLocale()] {
            installLanguage("en");
            QLocale::setDefault(locale);
        });
        const Desk desk(sample("skirmish"));
        QLocale::setDefault(QLocale("ja_JP"));
        installLanguage("en");
        const QString english = htmlOf(reportOf(subjectOf(desk), {}));
        QVERIFY(english.contains("<html lang=\"en\">") && !english.contains("年"));
        installLanguage("de");
        QVERIFY(htmlOf(reportOf(subjectOf(desk), {})).contains("<html lang=\"de\">"));
    }

    void sectionsAreChosenOnTheCommandLine()
    {
        const Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'fire','unit':'A1','target':'G1','dice':{'control':1,'fire':100}}"});
        const auto report = [&](const QStringList& options) {
            const CliRun run =
                runCli(desk.libraryPath(), QStringList{"report", "--out", desk.file("r.html")} + options);
            return run.status == 0 ? QString::fromUtf8(readFile(desk.file("r.html")).value()) : run.errors;
        };
        const QString chosen = report({"--sections", "result,turning-points"});
        const QString whole = report({"--introduction", "Hello"});
        for (const QString words : {"No result yet", "Turning points"})
            QVERIFY(chosen.contains(words) && whole.contains(words));
        for (const QString words :
             {"Hello", "dispatches", "had the luck", "<figure>", "Orders of battle", "the full log"})
            QVERIFY2(!chosen.contains(words) && whole.contains(words), qPrintable(words));
        QVERIFY(report({"--sections", "result,gossip"}).contains("--sections: “gossip” is unknown"));
    }

    void thePreviewFollowsItsSectionsAndKeepsWhatIsTyped()
    {
        Desk desk;
        desk.click("finishedSample");
        const auto open = [&] {
            desk.find<ReplayPage>("replay")->findChild<QAction*>("writeReport")->trigger();
            auto* window = desk.find<PrintWindow>("reportWindow");
            controls::bringUp(*window);
            return window;
        };
        PrintWindow* window = open();
        QVERIFY(!desk.find<QCheckBox>("section log")->isChecked());
        const int pages = window->printout().pageCount();
        desk.find<QCheckBox>("section log")->click();
        QVERIFY(window->printout().pageCount() > pages + 2);
        desk.find("introductionText")->setFocus();
        controls::type("A wet evening");
        window->close();

        window = open();
        willSaveAs(desk.file("post.html"));
        window->findChild<QAction*>("saveAs html")->trigger();
        const QByteArray html = readFile(desk.file("post.html")).value();
        QVERIFY(html.contains("A wet evening") && html.contains("the full log"));
    }

    void markdownHasItsPicturesBesideIt()
    {
        const Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'fire','unit':'A1','target':'G1','dice':{'control':1,'fire':100}}"});
        VERIFY_OK(albumOf(sessionOf(desk)).add(1, "A [view](x)", tablePhoto(1)));
        const QDir folder(desk.file("my (first) post-pictures"));
        const auto write = [&](const Sections& sections) {
            writeReport(subjectOf(desk), sections, desk.file("my (first) post.md")).value();
            QTextDocument post;
            post.setMarkdown(QString::fromUtf8(readFile(desk.file("my (first) post.md")).value()));
            QSet<QString> shown;
            for (const QTextFormat& format : post.allFormats()) {
                const QString path = desk.file(QUrl::fromPercentEncoding(format.toImageFormat().name().toUtf8()));
                if (format.isImageFormat())
                    shown << (QImage(path).isNull() ? "missing" : QFileInfo(path).fileName());
            }
            QStringList names(shown.begin(), shown.end());
            names.sort();
            return names;
        };
        const QStringList shown = write(usualSections());
        QCOMPARE(shown, folder.entryList(QDir::Files));
        QCOMPARE(shown.filter("chart-").size(), 5);
        QCOMPARE(shown.filter("sheet-").size(), 2);
        QCOMPARE(shown.filter("picture-").size(), 1);

        VERIFY_OK(writeFile(folder.filePath("mine.png"), "the player's own"));
        QCOMPARE(write({Section::Story, Section::Photographs}).size(), 1);
        QCOMPARE(folder.entryList(QDir::Files), QStringList{"mine.png"} + shown.filter("picture-"));
    }

    void aChartIsCopiedOrSavedAndATableIsCopiedAsCells()
    {
        Scenario scenario = sample("river-crossing");
        scenario.title = "=1+1";
        Desk desk(scenario);
        desk.choose("reviewBattle");
        controls::chooseTab(desk.window(), "charts");
        auto* chart = desk.find<ChartView>("chart 1");
        chart->setFocus();
        desk.press(Qt::Key_C, Qt::ControlModifier);
        const QImage copied = QGuiApplication::clipboard()->image();
        QVERIFY(copied.width() > 1000 && !copied.allGray());
        willSaveAs(desk.file("losses.png"));
        chart->findChild<QAction*>("saveChart")->trigger();
        QCOMPARE(QImage(desk.file("losses.png")).size(), copied.size());

        controls::bringUp(desk.window());
        desk.click("backToSessions");
        auto* table = desk.find<QTableView>("sessions");
        table->setFocus();
        desk.press(Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QGuiApplication::clipboard()->text().split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].count(u'\t'), table->model()->columnCount() - 1);
        QVERIFY(lines[1].startsWith("'=1+1\t"));
    }

    void reportTotalsEqualTheFinalState()
    {
        for (const QString name : {"river-crossing", "napoleonic", "scanian-war", "skirmish"}) {
            Desk desk(sample(name));
            for (Generator generator(2); desk.actions() < 90;)
                std::ignore = sessionOf(desk).play({randomAction(desk.battle(), generator)});
            const Battle& battle = desk.battle();
            const Article report = reportOf(subjectOf(desk), {Section::Result});
            const auto& totals = firstTable(report);
            const auto rows = readCsv(QString::fromUtf8(reportCsv(sessionOf(desk).history())), u',').value().rows;
            QCOMPARE(rows.size(), 91U);
            for (const SideIndex side : bothSides) {
                const Tally tally = battle.tally(side);
                const auto check = [&](const QString& rowName, const QString& column, int wanted, int withDestroyed) {
                    const auto row =
                        std::ranges::find(totals.rows, rowName, [](const TextTable::Row& it) { return it.cells[0]; });
                    QCOMPARE(row == totals.rows.end() ? "0" : row->cells[side.value + 1], display(withDestroyed));
                    const qsizetype place =
                        rows[0].cells.indexOf((side == bothSides[0] ? "firstSide" : "secondSide") + column);
                    int sum = 0;
                    for (const TableRow& each : rows)
                        sum += each.cell(place).toInt();
                    QCOMPARE(sum, wanted);
                };
                int onTable = 0;
                for (const UnitIndex unit : battle.unitsOf(side))
                    onTable += battle.isOnTable(unit) ? battle.state(unit).roster.figures() : 0;
                if (std::ranges::count(totals.rows, "Figures", [](const auto& it) { return it.cells[0]; }) > 0)
                    check("Figures lost", "FiguresLost", tally.fullFigures - tally.figures,
                          tally.fullFigures - onTable);
                if (battle.rules().plays.sheet)
                    check("Sets lost", "SetsLost", tally.setsLost, tally.setsLost);
            }
        }
    }

    void namesAndNotesStayTextInEveryFormat()
    {
        const QStringList typed{"<script>alert(1)</script>", "=SUM(A1:A9)", "**b** [l](x) `c` | #1 &amp;",
                                "1. www.example.org {{t}}"};
        Scenario scenario = sample("river-crossing");
        scenario.title = typed[0].toStdString();
        scenario.sides[0].name = (typed[0] + "\"").toStdString();
        for (int unit = 0; unit < typed.size(); ++unit)
            scenario.sides[0].troops[0].units[unit].name = typed[unit].toStdString();
        Desk desk(scenario);
        for (int unit = 0; unit < typed.size(); ++unit) {
            VERIFY_OK(sessionOf(desk).play({PlainHit{desk.battle().unit({unit}).id, 101}}));
            VERIFY_OK(sessionOf(desk).play({Note{typed[unit].toStdString()}}));
        }
        VERIFY_OK(albumOf(sessionOf(desk)).setWriteUp({typed[0], typed.join(u'\n')}));
        const auto saved = [&](const QString& name) {
            writeReport(subjectOf(desk), everySection(), desk.file(name)).value();
            return QString::fromUtf8(readFile(desk.file(name)).value());
        };

        const QString html = saved("report.html");
        QVERIFY(!html.contains("<script") && !html.contains("src=") && !html.contains("href=") &&
                html.count("<figure>") == 3);
        QTextDocument markdown;
        markdown.setMarkdown(saved("report.md"));
        QVERIFY(!markdown.toHtml().contains("href"));
        saved("report.pdf");
        const Pdf pdf(desk.file("report.pdf"));
        for (const QString& words : typed) {
            QVERIFY(html.contains("<blockquote>" + words.toHtmlEscaped()));
            QVERIFY2(markdown.toPlainText().contains(u'\n' + words), qPrintable(words));
            QVERIFY(pdf.pagesWith(words) > 0);
        }
        const QString csv = saved("report.csv");
        QVERIFY(csv.contains("'=SUM") && !csv.contains(",=") && !csv.contains(",\"="));
    }
};

QTEST_MAIN(ReportTest)
#include "ReportTest.moc"
