#include "Desk.h"
#include "Pdf.h"
#include "formats/Files.h"
#include "formats/Shipped.h"
#include "forms/print/PrintWindow.h"
#include "forms/print/Printing.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/battle/SheetView.h"

#include <QComboBox>
#include <QDir>
#include <QListWidget>
#include <QPrinter>
#include <QSpinBox>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr double pointsAMillimetre = 72 / 25.4;
const PrintChoices everything{.cards = true, .labels = true, .summary = true, .reference = true};

Scenario scenarioFor(const RuleSet& ruleSet)
{
    for (const QString name : {"turnpike", "sawmill-ridge", "barrow-downs", "salt-road"}) {
        if (sample(name).rules.id == ruleSet.id)
            return sample(name);
    }
    const QString name = ruleSet.plays.volleys     ? "scanian-war"
                         : ruleSet.plays.artillery ? "napoleonic"
                         : ruleSet.plays.officers  ? "club-night"
                                                   : "skirmish";
    Scenario scenario = sample(name);
    scenario.rules = ruleSet;
    return scenario;
}

PrintSubject afterPlay(const Scenario& scenario, int attempts)
{
    const Battle start = battleOf(scenario);
    Battle battle = start;
    Generator generator(4);
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const Action action = randomAction(battle, generator);
        if (const Resolution played = resolve(battle, action, givenOrApp({}, 1));
            played.isDone() && !std::holds_alternative<Reinforce>(action) && !std::holds_alternative<EditUnit>(action))
            battle = played.battle;
    }
    return {display(scenario.title), battle, start, attempts};
}

/// The sheets on a page as a player would read them, found by the printed labels alone and judged by the ink.
std::vector<Sheet> sheetsOn(const Pdf& pdf, int page, const SheetShape& shape, double& boxMillimetres)
{
    constexpr int dots = 2;
    const QImage picture = pdf.picture(page, dots);
    const std::vector<Pdf::Word>& words = pdf.pages().at(page).words;
    std::vector<double> bottomRows;
    std::vector<double> secondRows;
    std::vector<double> setCentres;
    for (std::size_t index = 0; index + 1 < words.size(); ++index) {
        if (words[index].text == bandName(local, shape, 1))
            bottomRows.push_back(words[index].rect.center().y());
        else if (words[index].text == bandName(local, shape, 2))
            secondRows.push_back(words[index].rect.center().y());
        else if (words[index].text == "Set")
            setCentres.push_back((words[index].rect | words[index + 1].rect).center().x());
    }

    std::vector<Sheet> sheets;
    for (std::size_t unit = 0; unit < bottomRows.size(); ++unit) {
        const double side = bottomRows[unit] - secondRows.at(unit);
        boxMillimetres = std::min(boxMillimetres, side / pointsAMillimetre);
        Sheet& sheet = sheets.emplace_back(shape);
        std::vector<Box> open;
        for (const Box box : sheet.boxes()) {
            const QPointF centre(setCentres.at(unit * shape.sets + box.set - 1) +
                                     (box.position - (sheet.boxesInRow(box.row) + 1) / 2.0) * side,
                                 bottomRows[unit] - (box.row - 1) * side);
            int darkest = 255;
            for (int step = -3; step <= 3; ++step)
                darkest = std::min(darkest, qGray(picture.pixel((centre * dots).toPoint() + QPoint(0, step))));
            darkest < 128 ? sheet.cross(box) : open.push_back(box);
        }
        // A cross that is missing under another one must not be made good by the triangle.
        for (const Box box : open)
            sheet.restore(box);
    }
    return sheets;
}

} // namespace

class PrintTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static bool keepsToMargins(const Pdf& pdf, int margin)
    {
        constexpr int dots = 1;
        for (int page = 0; page < pdf.pageCount(); ++page) {
            const QImage picture = pdf.picture(page, dots).convertToFormat(QImage::Format_Grayscale8);
            const int edge = static_cast<int>(margin * pointsAMillimetre * dots) - 1;
            const QRect inside = picture.rect().adjusted(edge, edge, -edge, -edge);
            for (int y = 0; y < picture.height(); ++y) {
                const uchar* line = picture.constScanLine(y);
                const bool beside = y >= inside.top() && y <= inside.bottom();
                const auto isInk = [](uchar grey) { return grey < 250; };
                if (std::any_of(line, line + (beside ? edge : picture.width()), isInk) ||
                    std::any_of(line + inside.right() + 1, line + picture.width(), isInk))
                    return false;
            }
        }
        return true;
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void pagesAreInTheirOwnLanguageWhateverTheProgramSpeaks()
    {
        PrintChoices choices = everything;
        choices.language = Language("de");
        const Pdf pdf = printed(afterPlay(sample("turnpike"), 0), choices);
        QCOMPARE(pdf.pagesWith("Seite"), pdf.pageCount());
        for (const QString word : {"Kurzregeln", "Treffer", "Erschüttert"})
            QVERIFY2(pdf.pagesWith(word) > 0, qPrintable(word));
        for (const QString word : {"Page", "Shaken", "Disordered", "Saving throw"})
            QVERIFY2(pdf.pagesWith(word) == 0, qPrintable(word));
        QCOMPARE(local.tr("Quick reference"), "Quick reference");
    }

    void everyRuleSetOnBothPapers_data()
    {
        QTest::addColumn<QString>("ruleSet");
        QTest::addColumn<bool>("letter");
        for (const RuleSet& each : shippedRuleSets()) {
            QTest::addRow("%s on A4", each.id.c_str()) << display(each.id) << false;
            QTest::addRow("%s on Letter", each.id.c_str()) << display(each.id) << true;
        }
    }

    void everyRuleSetOnBothPapers()
    {
        QFETCH(QString, ruleSet);
        QFETCH(bool, letter);
        const PrintSubject subject = afterPlay(scenarioFor(rules(ruleSet.toStdString())), 60);
        const Battle& battle = subject.battle;
        PrintChoices choices = everything;
        choices.layout = pageLayout(letter ? Paper::Letter : Paper::A4);
        QCOMPARE(layOut(subject, {.layout = choices.layout}).pageCount(),
                 ruleSet == "skirmish" ? 2 : battle.troopCount());
        QCOMPARE(layOut(subject, {.sheets = false, .summary = true, .reference = true, .layout = choices.layout})
                     .pageCount(),
                 2);

        const Pdf pdf = printed(subject, choices);
        QString letters;
        for (int number = 1; const Pdf::Page& page : pdf.pages()) {
            QCOMPARE(page.size.toSize(), letter ? QSize(612, 792) : QSize(595, 842));
            QVERIFY(page.has(QString("Page %1 of %2").arg(number++).arg(pdf.pageCount())));
            QVERIFY(page.has(subject.title) && page.has("action 60"));
            letters += page.letters();
        }
        // On its sheet, its card, its label and the summary.
        for (const UnitIndex unit : battle.units())
            QCOMPARE(letters.count(unitName(battle, unit).remove(u' ')), 4);
        QVERIFY(pdf.embedsItsFonts());
        QVERIFY(!pdf.hasImages());
    }

    void crossesAreWhereTheyShouldBe_data()
    {
        QTest::addColumn<QString>("ruleSet");
        QTest::addColumn<bool>("blank");
        QTest::newRow("battalions") << "ancients" << false;
        QTest::newRow("tall") << "napoleonic-tall" << false;
        QTest::newRow("blank") << "ancients" << true;
    }

    void crossesAreWhereTheyShouldBe()
    {
        QFETCH(QString, ruleSet);
        QFETCH(bool, blank);
        const PrintSubject subject = afterPlay(scenarioFor(rules(ruleSet.toStdString())), 300);
        const Pdf pdf = printed(subject, {.blank = blank, .side = bothSides[1], .layout = pageLayout(Paper::Letter)});
        double smallest = 100;
        int crossed = 0;
        for (int page = 0; const TroopIndex troop : subject.battle.side(bothSides[1]).troops) {
            std::vector<Sheet> wanted;
            for (const UnitIndex unit : subject.battle.troop(troop).units) {
                wanted.push_back((blank ? subject.start : subject.battle).state(unit).sheet);
                crossed += subject.battle.state(unit).sheet.crossedBoxes();
            }
            QCOMPARE(sheetsOn(pdf, page++, subject.battle.rules().sheet, smallest), wanted);
        }
        QVERIFY(crossed > 50);
        QVERIFY(smallest >= 5);
    }

    void aUnitWithNoFigureLeftIsStamped()
    {
        PrintSubject subject = afterPlay(sample("river-crossing"), 0);
        subject.battle = resolve(subject.battle, Casualties{{"A2"}, 100}).battle;
        QCOMPARE(printed(subject, {.layout = pageLayout(Paper::A4)}).pagesWith("DESTROYED"), 1);
        QCOMPARE(printed(subject, {.blank = true, .layout = pageLayout(Paper::A4)}).pagesWith("DESTROYED"), 0);
    }

    void namesPrintAsTyped()
    {
        const QStringList names{"Chasseurs à pied", "Ἱππεῖς",           "Гренадеры",
                                "近衛歩兵",         "<b>Bold</b> & %1", QString("Long ").repeated(39) + "tail",
                                QString(200, u'W')};
        Scenario scenario = sample("river-crossing");
        scenario.title = "<i>" + std::string(190, 'T');
        scenario.sides[0].name = std::string(200, 'S');
        TroopPlan& troop = scenario.sides[0].troops[0];
        troop.name = std::string(200, 'R');
        troop.units.clear();
        for (const QString& name : names)
            troop.units.push_back({.name = name.toStdString(), .type = "elephants", .stands = 2, .player = "Left"});

        PrintChoices choices = everything;
        choices.player = "Left";
        choices.layout = pageLayout(Paper::A4, widestMargin);
        const Pdf pdf = printed(afterPlay(scenario, 0), choices);
        for (const QString& name : names)
            QVERIFY2(pdf.pagesWith(name) == 4, qPrintable(name));
        QCOMPARE(pdf.pagesWith(display(scenario.title)), pdf.pageCount());
        QCOMPARE(pdf.pagesWith("Royal elephants"), 0);
        QVERIFY(keepsToMargins(pdf, widestMargin));
    }

    void theLargestSheetsAndRostersFit()
    {
        Scenario scenario = sample("napoleonic");
        scenario.rules.sheet = {limits::sets, {10, 25, 40, 55, 70, 85}};
        scenario.sides[0].troops[0].units[0] = {
            .name = "Horde", .type = "medium-infantry", .figures = limits::figures, .figuresPerStand = 1};
        scenario.sides[0].troops[0].units[1] = {.name = "Host", .type = "medium-infantry", .figures = 900};
        for (const bool volleys : {false, true}) {
            scenario.rules.plays.volleys = volleys;
            PrintChoices choices = everything;
            choices.units = {{0}, {1}, {2}};
            choices.layout = pageLayout(Paper::Letter, narrowestMargin);
            const Pdf pdf = printed(afterPlay(scenario, 0), choices);
            QVERIFY(keepsToMargins(pdf, narrowestMargin));
            QCOMPARE(pdf.pagesWith("Quick reference"), 1);
            const auto& words = pdf.pages().front().words;
            const auto middleOf = [&](const QString& band) {
                return std::ranges::find(words, band, &Pdf::Word::text)->rect.center().y();
            };
            QVERIFY((middleOf("10–24") - middleOf("25–39")) / pointsAMillimetre >= 4.99);
        }
    }

    void aLongTroopContinuesUnderItsHeading()
    {
        Scenario scenario = sample("river-crossing");
        TroopPlan& troop = scenario.sides[0].troops[0];
        troop.units.resize(20, troop.units[0]);
        scenario.sides[0].troops.resize(1);
        const Pdf pdf = printed(afterPlay(scenario, 0), {.side = bothSides[0], .layout = pageLayout(Paper::A4)});
        QCOMPARE(pdf.pageCount(), 3);
        QCOMPARE(pdf.pagesWith("Upper ford (continued)"), 2);
        QCOMPARE(pdf.pagesWith("Officers and control"), 3);
        for (const Pdf::Page& page : pdf.pages())
            QCOMPARE(page.letters().count("Set4"), page.letters().count("·CV"));
    }

    void theReferenceHasTheHouseRules()
    {
        Scenario scenario = sample("napoleonic");
        scenario.rules.fire.passed = 17;
        scenario.rules.artillery.maximum[0] = 14;
        scenario.rules.options.placement = Placement::InOrder;
        scenario.rules.modifiers.push_back({"uphill", "Uphill", -15});
        const Pdf pdf = printed(afterPlay(scenario, 0), {.sheets = false, .reference = true});
        QCOMPARE(pdf.pageCount(), 1);
        for (const QString words : {"stands × 17", "14 / 28", "in the first Set standing", "Uphill −15"})
            QVERIFY2(pdf.pages()[0].has(words), qPrintable(words));
    }

    void paperFollowsTheLocale()
    {
        QCOMPARE(localPaper(QLocale("en_US")), Paper::Letter);
        QCOMPARE(localPaper(QLocale("fr_CA")), Paper::Letter);
        QCOMPARE(localPaper(QLocale("en_GB")), Paper::A4);

        const QByteArray all = qgetenv("LC_ALL");
        const QByteArray paper = qgetenv("LC_PAPER");
        qputenv("LC_ALL", "");
        qputenv("LC_PAPER", "en_US.UTF-8");
        const Paper american = localPaper();
        qputenv("LC_PAPER", "de_DE.UTF-8@euro");
        const Paper german = localPaper();
        qputenv("LC_ALL", "en_CA.UTF-8");
        const Paper overruled = localPaper();
        qputenv("LC_ALL", all);
        qputenv("LC_PAPER", paper);
        QVERIFY(american == Paper::Letter && german == Paper::A4 && overruled == Paper::Letter);
    }

    void cancellingOrFailingKeepsTheEarlierFile()
    {
        const QString path = m_folder.filePath("earlier.pdf");
        VERIFY_OK(writeFile(path, "earlier"));
        const Printout printout = layOut(afterPlay(sample("river-crossing"), 0), {});
        QCOMPARE(writePdf(printout, path, [](int done, int pages) { return done < pages / 2; }).value(),
                 Printed::Cancelled);
        QCOMPARE(readFile(path).value(), "earlier");
        const auto failed = writePdf(printout, path + "/inside.pdf");
        QVERIFY(!failed && failed.error().message().contains("inside.pdf: The file cannot be written"));
        QCOMPARE(readFile(path).value(), "earlier");
    }

    void theCommandLinePrints()
    {
        const Desk desk(sample("river-crossing"));
        const QString out = desk.file("out.pdf");
        const auto status = [&](const QStringList& options) {
            return runCli(desk.libraryPath(), QStringList{"print"} + options).status;
        };
        QCOMPARE(status({"--out", out, "--paper", "letter", "--side", "blue", "--blank"}), 0);
        QCOMPARE(Pdf(out).pageCount(), 6);
        QCOMPARE(Pdf(out).pages()[0].size, QSizeF(612, 792));
        QCOMPARE(status({"--out", out, "--pages", "labels,reference", "--units", "A1,G2"}), 0);
        QCOMPARE(status({}), 2);
        QCOMPARE(status({"--out", out, "--paper", "a9"}), 2);
        QCOMPARE(status({"--out", out, "--pages", "posters"}), 2);
        QCOMPARE(status({"--out", out, "--side", "green"}), 1);
        QCOMPARE(status({"--out", out, "--side", "red", "--units", "G1"}), 1);
        QCOMPARE(status({"--out", desk.libraryPath()}), 1);
        QCOMPARE(Pdf(out).pageCount(), 2);
    }

    void thePreviewFollowsItsChoices()
    {
        Desk desk(sample("river-crossing"));
        desk.clickUnit("G2");
        desk.click("print");
        auto* window = desk.find<PrintWindow>("printWindow");
        QCOMPARE(desk.text("printStatus"), "4 pages");
        // A pack has its roster, so the separate ones go.
        desk.click(desk.find("pack"), {8, 8});
        desk.click(desk.find("rosters"), {8, 8});
        QCOMPARE(desk.text("printStatus"), "4 pages");
        desk.click(desk.find("pack"), {8, 8});
        desk.click(desk.find("pack"), {8, 8});
        desk.click(desk.find("sheets"), {8, 8});
        QCOMPARE(desk.text("printStatus"), "12 pages");
        desk.click(desk.find("reference"), {8, 8});
        QCOMPARE(desk.text("printStatus"), "13 pages");
        QTest::keyClick(desk.find("scope"), Qt::Key_End);
        QTest::keyClick(desk.find("paper"), Qt::Key_End);
        QCOMPARE(desk.text("printStatus"), "2 pages");

        window->savePdf(desk.file("chosen.pdf"));
        const Pdf pdf(desk.file("chosen.pdf"));
        QCOMPARE(pdf.pages()[0].size, QSizeF(612, 792));
        QVERIFY(pdf.pagesWith("G2 Ferrymen") == 1 && pdf.pagesWith("G1 Marsh") == 0);
        window->savePdf(desk.file("no/such/folder.pdf"));
        QVERIFY(desk.text("printStatus").contains("cannot be written"));

        // A printer has its own paper and range of pages.
        QPrinter printer(QPrinter::HighResolution);
        printer.setOutputFileName(desk.file("printer.pdf"));
        printer.setPageSize(QPageSize(QPageSize::A4));
        printer.setFromTo(2, 2);
        window->printOn(printer);
        const Pdf paper(desk.file("printer.pdf"));
        QVERIFY(paper.pageCount() == 1 && paper.pages()[0].has("Page 2 of 2") && keepsToMargins(paper, usualMargin));
    }

    void anArmyPrintsWithNoBattle()
    {
        Desk desk;
        VERIFY_OK(printArmy(&desk.window(), sample("river-crossing").sides[1], rules("ancients")));
        QCOMPARE(desk.text("printStatus"), "2 pages");
        QVERIFY(!printArmy(&desk.window(), sample("river-crossing").sides[1], rules("skirmish")));
    }

    void aStretchOnPaperIsOneStep()
    {
        Desk desk(sample("river-crossing"));
        const Battle before = desk.battle();
        desk.choose("catchUpFromPaper");
        const auto cross = [&](const QString& unit, Box box) {
            auto* sheet = desk.find<SheetView>("sheet " + unit);
            desk.click(sheet, sheet->boxRect(box).center());
        };
        cross("A2", {1, 3, 1});
        QTest::keyClick(desk.find("officers"), Qt::Key_Down);
        QTest::keyClick(desk.find("troops"), Qt::Key_Down);
        cross("B1", {2, 2, 2});
        QTest::keyClick(desk.find("lost B3"), Qt::Key_Up);
        desk.click(desk.find("falling B3"), {8, 8});
        QTest::keyClick(desk.find("halfBounds"), Qt::Key_Up);
        QVERIFY(desk.text("catchUpStatus").startsWith("Bound 1: River league to act"));
        desk.click("cancel");
        QVERIFY(desk.text("catchUpStatus").contains("not entered yet"));
        QCOMPARE(desk.battle(), before);

        desk.click("store");
        QVERIFY(!desk.find("catchUp"));
        const Battle& after = desk.battle();
        QCOMPARE(desk.actions(), 1);
        QCOMPARE(after.setsLost(desk.unit("A2")), 1);
        QCOMPARE(after.officersWith(desk.unit("A2")), 1);
        QCOMPARE(after.state(desk.unit("B1")).sheet.crossedBoxes(), 3);
        QCOMPARE(after.state(desk.unit("B3")).roster.lost, 1);
        QCOMPARE(after.status(desk.unit("B3")), Status::FallingBack);
        QCOMPARE(after.halfBoundsEnded(), 1);
        desk.choose("undo");
        QCOMPARE(desk.battle(), before);
    }

    void carriedTenthsComeBackFromPaper()
    {
        Desk desk(sample("scanian-war"));
        desk.choose("catchUpFromPaper");
        QTest::keyClick(desk.find("tenths A1"), Qt::Key_Up);
        desk.click("store");
        QCOMPARE(desk.battle().state(desk.unit("A1")).tenths, 1);

        desk.choose("editUnit");
        QTest::keyClick(desk.find("tenths"), Qt::Key_Up);
        QTest::keyClick(desk.find("tenths"), Qt::Key_Return);
        desk.reopen();
        QCOMPARE(desk.battle().state(desk.unit("A1")).tenths, 2);
    }
};

QTEST_MAIN(PrintTest)
#include "PrintTest.moc"
