#include "report/Report.h"

#include "Controls.h"
#include "Desk.h"
#include "Pdf.h"
#include "Photos.h"
#include "analysis/Highlights.h"
#include "formats/Files.h"
#include "formats/Shipped.h"
#include "forms/print/PrintWindow.h"
#include "forms/review/ReplayPage.h"
#include "import/Table.h"
#include "report/BattleCharts.h"
#include "report/Markup.h"
#include "report/ReportFile.h"
#include "session/SessionAlbum.h"
#include "text/Language.h"
#include "text/ScenarioText.h"
#include "widgets/common/ChartView.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTabWidget>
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
    void aClubsOwnGameChartsWhoDealtTheHarm()
    {
        Desk desk(sample("barrow-downs"));
        const auto harmSeries = [&] {
            const History& history = sessionOf(desk).history();
            return chartsOf(local, statisticsOf(history.battleAt(0), history.entries()))
                .back()
                .figure.chart.series.size();
        };
        desk.type("c1 2\n");
        QCOMPARE(harmSeries(), 1U);
        desk.type("a1 hits c1 2\n");
        QCOMPARE(harmSeries(), 2U);
    }

    void anEndingReadsAsSentences()
    {
        Desk desk(sample("river-crossing"));
        VERIFY_OK(sessionOf(desk).play({EndBattle{.reason = "The hall closed"}}));
        QCOMPARE(whyText(local, desk.battle(), desk.battle().result().value()),
                 "Time was called. The sides are equally far from their breaking points. The hall closed.");
    }

    void unitsStillToComeAreSecretUntilTheResult()
    {
        Desk desk(sample("quatre-bras"));
        const Battle begun = desk.battle();
        const UnitIndex late = begun.unitsOf(bothSides[1]).back();
        QVERIFY(begun.isWaiting(late));
        VERIFY_OK(sessionOf(desk).play({EditUnit{begun.unit(late).id, "Surprise"}}));
        const auto everything = [&] {
            for (const QString name : {"all.md", "all.csv"})
                runCli(desk.libraryPath(), {"report", "--out", desk.file(name)});
            return QString::fromUtf8(readFile(desk.file("all.md")).value() + readFile(desk.file("all.csv")).value());
        };
        const QString early = everything();
        QVERIFY(!early.contains("Surprise") && !early.contains(display(begun.troop(begun.unit(late).troop).name)));
        VERIFY_OK(sessionOf(desk).play(request("{'do': 'end-battle'}")));
        QVERIFY(everything().contains("Surprise"));
    }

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
        QCOMPARE(report.byline[0], "Left (" + red + ") against " + blue);
        QVERIFY(report.byline[1].contains(QString::number(QDate::currentDate().year()) + " · Report by The umpire"));
        const QString flank = display(desk.battle().troop(desk.battle().unit(desk.unit("G1")).troop).label);
        QCOMPARE(linesOf(desk, usualSections()).mid(0, 4),
                 (QStringList{"It rained.", "Victory for " + red + " in bound 2",
                              "The last bound has ended. " + red + " leads on points, 3 to 0. In all, " + blue +
                                  " lost 1 Set and " + red + " 0.",
                              "chart: Where it was lost"}));
        QVERIFY(linesOf(desk, {Section::Result}).contains("The ford | " + red + " | 3"));
        QVERIFY(linesOf(desk, {Section::Scenario}).contains("Feint on the left."));

        const QString late = display(desk.battle().troop(TroopIndex{1}).label);
        QCOMPARE(
            linesOf(desk, {Section::Story, Section::Photographs}),
            (QStringList{"The story", "Bound 1: " + flank + " bore the brunt",
                         flank + " lost 1 Set, and " + red + " nothing. Fire from Archers (" + red +
                             ") drove back Marsh archers.",
                         "What a shot", "Bound 2: the end",
                         red + " brought on " + late + ". “The ford” fell to " + red + u'.', "picture: Wet feet"}));
        QCOMPARE(linesOf(desk, {Section::Photographs}), (QStringList{"Photographs", "picture: Wet feet"}));

        const QStringList orders = linesOf(desk, {Section::Orders});
        QCOMPARE(orders.filter("The van (Old Hand) · Left").size(), 1);
        QCOMPARE(orders.filter("North bridge · due in bound 2").size(), 1);
    }

    void theOpeningSaysWhenMostWasLost()
    {
        Desk desk(sample("river-crossing"));
        const QByteArray hit = "{'do':'hit','unit':'H1','total':101}";
        playLines(desk, {"{'do':'hit','unit':'H2','total':101}", endTurn, endTurn, hit, hit, hit, endTurn, endTurn,
                         "{'do':'end-battle','winner':'red','conceded':true}"});
        const QString why = std::get<Paragraph>(reportOf(subjectOf(desk), {Section::Result}).passages.at(1)).text;
        QVERIFY2(why.contains("losses, most of them in bound 2."), qPrintable(why));
    }

    void theOpeningSaysWhereAndWhenItWasLost()
    {
        Desk desk(sample("river-crossing"));
        const QByteArray hit = "{'do':'hit','unit':'H1','total':101}";
        playLines(desk,
                  {"{'do':'set-player','side':'blue','player':'Ren'}", "{'do':'set-player','troop':'H','player':'Jo'}",
                   "{'do':'hit','unit':'G1','total':101}", endTurn, endTurn, hit, hit, hit, endTurn, endTurn,
                   "{'do':'end-battle','winner':'red','conceded':true}"});
        const Battle& battle = desk.battle();
        const QString troop = display(battle.troop(battle.unit(desk.unit("H1")).troop).label);
        const Article report = reportOf(subjectOf(desk), {Section::Result});
        QVERIFY2(report.byline[0].endsWith("against Ren and Jo (" + display(battle.side(bothSides[1]).name) + ")"),
                 qPrintable(report.byline[0]));
        const QString why = std::get<Paragraph>(report.passages.at(1)).text;
        QVERIFY2(why.contains(troop + ", played by Jo, took over half of its side’s losses, all in bound 2."),
                 qPrintable(why));
        const std::vector<GridRow>& rows = std::get<Figure>(report.passages.at(2)).chart.rows;
        const auto row = std::ranges::find(rows, "Jo", &GridRow::aside);
        QCOMPARE(row->values, (std::vector{0, 3, 0}));

        // What is played after the result is no part of the story.
        const QStringList told = linesOf(desk, {Section::Story});
        playLines(desk, {"{'do':'hit','unit':'G2','total':101}"});
        QCOMPARE(linesOf(desk, {Section::Story}), told);

        desk.choose("reviewBattle");
        controls::chooseTab(desk.window(), "charts");
        QCOMPARE(desk.find<ChartView>("lossGrid")->chart().rows.size(), rows.size());
    }

    void everyGameIsToldInFewChaptersWithNoIdAndNothingTwice()
    {
        static const QRegularExpression idOrNumber(R"(\b[A-Z]{1,2}[0-9]{1,2}\b|[Aa]ction [0-9]|%[0-9n])");
        for (const QString& name : sampleNames()) {
            Desk desk(sample(name));
            Generator generator(3);
            for (int tries = 0; tries < 600 && desk.actions() < 200; ++tries)
                std::ignore = sessionOf(desk).play({randomAction(desk.battle(), generator)});
            const ReportSubject subject = subjectOf(desk);
            const std::vector<ToldChapter> chapters = chaptersOf(subject);
            QVERIFY(!chapters.empty() && chapters.size() <= 5);
            for (int moment = 0; const ToldChapter& each : chapters) {
                QCOMPARE(each.chapter.from, std::exchange(moment, each.chapter.to));
                QVERIFY2(!QString(each.title + each.words).contains(idOrNumber), qPrintable(each.words));
                QCOMPARE(each.words.split(". ").removeDuplicates(), 0);
            }
            const Statistics statistics = statisticsOf(subject.history.battleAt(0), subject.history.entries());
            if (const auto grid = lossGridOf(local, statistics, subject.history.entries());
                grid && desk.battle().rules().plays.sheet) {
                int sets = 0;
                for (const Incident& incident :
                     statistics.incidents | std::views::take(statistics.decidedAt.value_or(desk.actions())))
                    sets += incident.lost[0].sets;
                QCOMPARE(grid->figure.chart.rows.front().total, sets);
            }
        }
    }

    void twoUnitsThatDestroyEachOtherAreToldOnce()
    {
        Scenario scenario = sample("river-crossing");
        scenario.rules.sheet.sets = 1;
        const Desk desk(scenario);
        playLines(desk,
                  {"{'do':'melee','unit':'A1','target':'G1','attackerModifiers':[100],'defenderModifiers':[100]}"});
        QVERIFY(desk.battle().isDestroyed(desk.unit("A1")) && desk.battle().isDestroyed(desk.unit("G1")));
        const QString words = chaptersOf(subjectOf(desk)).at(0).words;
        QVERIFY2(words.contains("destroyed each other") && words.count("destroyed") == 1, qPrintable(words));
    }

    void theAuthorsWordsAreKeptAndHeIsToldWhenTheyAreOutdated()
    {
        Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'hit','unit':'G1','total':101}"});
        const auto open = [&] {
            desk.window().showPage("battle");
            controls::bringUp(desk.window());
            desk.choose("reviewBattle");
            desk.find<ReplayPage>("replay")->findChild<QAction*>("writeReport")->trigger();
            controls::bringUp(*desk.find<PrintWindow>("reportWindow"));
        };
        const auto close = [&] { desk.find<PrintWindow>("reportWindow")->close(); };
        open();
        desk.find<QPlainTextEdit>("chapterWords")->setPlainText("It was the dice.");
        close();
        playLines(desk, {"{'do':'note','text':'Tea'}"});
        QVERIFY(linesOf(desk, {Section::Story}).contains("It was the dice."));
        QVERIFY(outdatedChapters(local, chaptersOf(subjectOf(desk))).isEmpty());

        VERIFY_OK(sessionOf(desk).undo());
        VERIFY_OK(sessionOf(desk).undo());
        playLines(desk, {"{'do':'hit','unit':'A1','total':101}"});
        QVERIFY(runCli(desk.libraryPath(), {"report", "--out", desk.file("r.md")})
                    .errors.contains("have changed since you wrote"));
        QVERIFY(readFile(desk.file("r.md")).value().contains("It was the dice."));
        open();
        QVERIFY(desk.text("chapterWarning").contains("have changed"));
        desk.find<QPushButton>("keepChapter")->click();
        close();
        QVERIFY(outdatedChapters(local, chaptersOf(subjectOf(desk))).isEmpty());

        open();
        desk.find<QPushButton>("restoreChapter")->click();
        close();
        QVERIFY(subjectOf(desk).writeUp.chapters.empty());
    }

    void aDestroyedUnitHasLostAllItsFigures()
    {
        const Desk desk(sample("napoleonic"));
        const QByteArray hit = "{'do':'hit','unit':'A1','total':101}";
        playLines(desk, {"{'do':'casualties','unit':'A1','figures':3}", hit, hit, hit, hit});
        QVERIFY(desk.battle().isDestroyed(desk.unit("A1")));
        const QString full = local.display(desk.battle().state(desk.unit("A1")).roster.fullFigures);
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
        QVERIFY2(points.filter("Hill spears (Hill kingdom, Upper ford) suffered most.").size() == 1,
                 qPrintable(points.join(u'\n')));
        QStringList causes = points.filter(" suffered most.").replaceInStrings(QRegularExpression(".*\\. "), {});
        QVERIFY(causes.size() > 1);
        QCOMPARE(causes.removeDuplicates(), 0);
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
        const auto page = [&] {
            writeReport(subjectOf(desk), {}, desk.file("r.html")).value();
            return QString::fromUtf8(readFile(desk.file("r.html")).value());
        };
        const QString english = page();
        QVERIFY(english.contains("<html lang=\"en\">") && !english.contains("年"));
        installLanguage("de");
        QVERIFY(page().contains("<html lang=\"de\">"));
    }

    void aReportIsInTheLanguageThatItIsGivenWhateverTheProgramSpeaks()
    {
        const auto restore = qScopeGuard([locale = QLocale()] {
            installLanguage("en");
            QLocale::setDefault(locale);
        });
        for (const QString& name : sampleNames()) {
            const Desk desk(sample(name));
            Generator generator(3);
            for (int tries = 0; tries < 80; ++tries)
                std::ignore = sessionOf(desk).play({randomAction(desk.battle(), generator)});
            ReportSubject subject = subjectOf(desk);
            subject.language = Language("de");
            const auto writtenUnder = [&](const QString& code) {
                installLanguage(code);
                QLocale::setDefault(QLocale(code));
                writeReport(subject, everySection(), desk.file("r.html")).value();
                return QString::fromUtf8(readFile(desk.file("r.html")).value()).split(u'<');
            };
            const QStringList german = writtenUnder("de");
            QVERIFY(german.contains("html lang=\"de\">\n"));
            QCOMPARE(writtenUnder("en"), german);
        }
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
             {"Hello", "dispatches", "had the luck", "Harm by unit", "Orders of battle", "the full log"})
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
        desk.find<QTabWidget>("reportTabs")->setCurrentIndex(1);
        QVERIFY(!desk.find<QCheckBox>("section log")->isChecked());
        const int pages = window->printout().pageCount();
        desk.find<QCheckBox>("section log")->click();
        QVERIFY(window->printout().pageCount() > pages + 2);
        desk.find<QTabWidget>("reportTabs")->setCurrentIndex(0);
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
        QCOMPARE(shown.filter("chart-").size(), 6);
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
            const auto rows =
                readCsv(QString::fromUtf8(reportCsv(local, sessionOf(desk).history())), u',').value().rows;
            QCOMPARE(rows.size(), 91U);
            for (const SideIndex side : bothSides) {
                const Tally tally = battle.tally(side);
                const auto check = [&](const QString& rowName, const QString& column, int wanted, int withDestroyed) {
                    const auto row =
                        std::ranges::find(totals.rows, rowName, [](const TextTable::Row& it) { return it.cells[0]; });
                    QCOMPARE(row == totals.rows.end() ? "0" : row->cells[side.value + 1], local.display(withDestroyed));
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
                    check("Figures lost", "FiguresLost",
                          battle.rules().plays.sheet ? tally.fullFigures - tally.figures : tally.figuresLost,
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
                html.count("<figure>") == 4);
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
