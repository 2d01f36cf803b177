// What a player is handed: rosters, packs, briefings, cards and labels.

#include "Controls.h"
#include "Desk.h"
#include "Pdf.h"
#include "Photos.h"
#include "formats/Files.h"
#include "forms/print/CardPictureChooser.h"
#include "forms/print/PrintWindow.h"
#include "forms/print/Printing.h"
#include "phones/PhoneServer.h"
#include "render/FigurePainter.h"
#include "render/Picture.h"
#include "text/Language.h"
#include "text/Names.h"

#include <QComboBox>
#include <QPainter>
#include <QTextLayout>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr double pointsAMillimetre = 72 / 25.4;
const QStringList players{"Anna", "Boris", "Clara", "Dmitri"};

/// Two players a side, each with twelve battalions in three troops. The last troop of each side comes late.
Scenario staged(const std::string& ruleSet = "napoleonic")
{
    Scenario scenario{.title = "The crossroads", .rules = rules(ruleSet)};
    scenario.staging = {.date = "16 June 1815",
                        .briefing = "Both armies race for the crossroads.",
                        .specialRules = "The rye hides infantry.",
                        .map = readPicture(tablePhoto(1), "map.jpg").value(),
                        .lastBound = 12,
                        .objectives = {{"farm", "The farm", 3}}};
    const std::string type = findById(scenario.rules.types, "infantry") ? "infantry" : "medium-infantry";
    for (const SideIndex side : bothSides) {
        const std::string name = side.value == 0 ? "North" : "South";
        Army& army = scenario.sides.at(side.value);
        army = {.id = name, .name = name, .formations = {{"d", name + "ern Division", name + "gate"}}};
        army.briefing = "Orders of the " + name + ": hold the wood.";
        for (int troop = 0; troop < 6; ++troop) {
            TroopPlan& plan = army.troops.emplace_back(TroopPlan{
                .name = name + " Brigade " + std::to_string(troop + 1), .in = "d", .commander = name + "cote"});
            if (troop == 5)
                plan.arrives = 7 + side.value;
            for (int unit = 0; unit < 4; ++unit) {
                plan.units.push_back({.name = name + " Foot " + std::to_string(10 + troop * 4 + unit),
                                      .type = type,
                                      .stands = 3 + unit,
                                      .player = players[side.value * 2 + troop / 3].toStdString()});
            }
        }
    }
    return scenario;
}

/// The lengths, in millimetres, between the long straight lines that cross a page from top to bottom or side to side.
std::vector<double> gapsBetweenLines(const Pdf& pdf, Qt::Orientation along, double leastMillimetres)
{
    constexpr int dots = 4;
    QImage picture = pdf.picture(0, dots).convertToFormat(QImage::Format_Grayscale8);
    if (along == Qt::Vertical)
        picture = picture.transformed(QTransform().rotate(90)).convertToFormat(QImage::Format_Grayscale8);
    const double dotsAMillimetre = dots * pointsAMillimetre;
    std::vector<double> gaps;
    std::optional<int> lastStart;
    bool wasLine = false;
    for (int y = 0; y < picture.height(); ++y) {
        const uchar* line = picture.constScanLine(y);
        int longest = 0;
        for (int x = 0, run = 0; x < picture.width(); ++x) {
            run = line[x] < 235 ? run + 1 : 0;
            longest = std::max(longest, run);
        }
        const bool isLine = longest > leastMillimetres * dotsAMillimetre;
        if (isLine && !wasLine) {
            if (lastStart)
                gaps.push_back((y - *lastStart) / dotsAMillimetre);
            lastStart = y;
        }
        wasLine = isLine;
    }
    return gaps;
}

QRectF placeOf(const Pdf::Page& page, const QString& word)
{
    const auto found = std::ranges::find(page.words, word, &Pdf::Word::text);
    return found == page.words.end() ? QRectF() : found->rect;
}

} // namespace

class PacksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void aPlayersCommandIsOnePage_data()
    {
        QTest::addColumn<QString>("ruleSet");
        QTest::addColumn<bool>("letter");
        for (const char* id : {"ancients", "napoleonic", "one-to-one", "hit-tracks"}) {
            QTest::addRow("%s on A4", id) << QString(id) << false;
            QTest::addRow("%s on Letter", id) << QString(id) << true;
        }
    }

    void aPlayersCommandIsOnePage()
    {
        QFETCH(QString, ruleSet);
        QFETCH(bool, letter);
        const PrintSubject subject = PrintSubject::of(staged(ruleSet.toStdString())).value();
        const Pdf pdf = printed(
            subject, {.sheets = false, .roster = true, .layout = pageLayout(letter ? Paper::Letter : Paper::A4)});
        QCOMPARE(pdf.pageCount(), players.size());
        for (int page = 0; page < pdf.pageCount(); ++page) {
            QVERIFY(pdf.pages()[page].has("Player: " + players[page]));
            for (const UnitIndex unit : subject.battle.units()) {
                QCOMPARE(pdf.pages()[page].has(unitName(subject.battle, unit)),
                         display(subject.battle.unit(unit).player) == players[page]);
            }
        }
        for (const QString words :
             {"Northcote", "Northern Division (Northgate)", "arrives in bound 7", "after bound 12"})
            QVERIFY2(pdf.pages()[1].has(words), qPrintable(words));
    }

    void eliteUnitsWithAFifthSetStillFitThePage()
    {
        const PrintSubject subject = PrintSubject::of(sample("quatre-bras")).value();
        for (const Paper paper : {Paper::A4, Paper::Letter})
            QCOMPARE(layOut(subject, {.sheets = false, .roster = true, .layout = pageLayout(paper)}).pageCount(), 6);
    }

    void aRostersBoxesAreFiveMillimetresAndItsNumbersInColumns()
    {
        const Pdf pdf =
            printed(staged(), {.sheets = false, .roster = true, .player = "Anna", .layout = pageLayout(Paper::Letter)});
        // A pyramid's foot and the top of its bottom row are three boxes long, and nothing but a rule is longer.
        const std::vector<double> gaps = gapsBetweenLines(pdf, Qt::Horizontal, 14.8);
        QVERIFY(std::ranges::count_if(gaps, [](double gap) { return gap >= 4.95 && gap < 5.2; }) >= 12);

        const Pdf::Page& page = pdf.pages()[0];
        for (const auto& [heading, value] :
             {std::pair("fire", "+45"), {"fire", "+90"}, {"melee", "80"}, {"move", "12″"}})
            QVERIFY2(std::abs(placeOf(page, heading).center().x() - placeOf(page, value).center().x()) < 1, value);
    }

    void withoutPlayersARosterIsASides()
    {
        const Pdf pdf = printed(sample("turnpike"), {.sheets = false, .roster = true});
        QCOMPARE(pdf.pageCount(), 2);
        QCOMPARE(pdf.pagesWith("Player: ____"), 2);
    }

    void aPackStartsANewSheetAndKeepsTheEnemysSecrets()
    {
        PrintSubject subject = PrintSubject::of(staged()).value();
        subject.invitations = {{"http://127.0.0.1:1/#join/NNNNNN", "127.0.0.1:1", "NNNNNN"},
                               {"http://127.0.0.1:1/#join/SSSSSS", "127.0.0.1:1", "SSSSSS"}};
        const Pdf pdf = printed(subject, {.sheets = false, .pack = true});
        QStringList packs;
        for (int page = 0; page < pdf.pageCount(); ++page) {
            if (pdf.pages()[page].has("Both armies race")) {
                QCOMPARE(page % 2, 0);
                packs << QString();
            }
            packs.last() += pdf.pages()[page].letters();
        }
        QCOMPARE(packs.size(), players.size());
        for (int place = 0; place < packs.size(); ++place) {
            const bool isNorth = place < 2;
            const QString own = isNorth ? "North" : "South";
            for (QString words : QStringList{"Player: " + players[place], "Orders of the " + own, "The rye hides",
                                             "The farm", "Quick reference", QString(6, own[0])})
                QVERIFY2(packs[place].contains(words.remove(u' ')), qPrintable(words));
            // Every name of the enemy's begins with his side's, which is all that a pack may know of him.
            for (const QString& secret : isNorth ? QStringList{"South", "SSSSSS", "bound8", "Clara"}
                                                 : QStringList{"North", "NNNNNN", "bound7", "Anna"})
                QVERIFY2(!packs[place].contains(secret), qPrintable(secret));
        }
        QVERIFY(pdf.hasImages());

        subject.invitations.clear();
        subject.battle = battleOf(sample("turnpike"));
        QCOMPARE(layOut(subject, {.sheets = false, .pack = true}).pageCount(), 4);
    }

    void aLongBriefingKeepsTheSidesOwnPartTogether()
    {
        const Pdf pdf = printed(sample("quatre-bras"), {.sheets = false, .pack = true, .player = "Player 1"});
        QCOMPARE(pdf.pageCount(), 4);
        QVERIFY(pdf.pages()[0].has("How it is won") && pdf.pages()[1].has("For French only"));
    }

    void aOneSidedPackHasNoBlankPage()
    {
        Scenario scenario = staged();
        scenario.staging.map = {};
        QCOMPARE(printed(scenario, {.sheets = false, .pack = true}).pageCount(), 16);
        QCOMPARE(printed(scenario, {.sheets = false, .pack = true, .twoSided = false}).pageCount(), 12);
    }

    void aPacksCodeJoinsItsOwnSide()
    {
#ifdef Q_OS_WIN
        QSKIP("It needs zbarimg, which the tests have only on Unix.");
#endif
        Desk desk(staged());
        PhoneServer& server = desk.window().battlePage()->phones();
        const QStringList print{"print", "--pages", "pack", "--player", "Clara", "--out", desk.file("pack.pdf")};
        QCOMPARE(runCli(desk.libraryPath(), print).status, 0);
        QCOMPARE(Pdf(desk.file("pack.pdf")).pagesWith("Play from your phone"), 0);

        VERIFY_OK(server.start("127.0.0.1", 0));
        QCOMPARE(runCli(desk.libraryPath(), print).status, 0);
        const Pdf pdf(desk.file("pack.pdf"));
        const auto page =
            std::ranges::find_if(pdf.pages(), [](const auto& it) { return it.has("Play from your phone"); });
        QVERIFY(pdf.picture(static_cast<int>(page - pdf.pages().begin()), 2).save(desk.file("page.png")));
        QProcess scanner;
        scanner.start("zbarimg", {"--quiet", "--raw", "--nodbus", desk.file("page.png")});
        QVERIFY(scanner.waitForFinished());
        QCOMPARE(scanner.readAllStandardOutput().trimmed(), server.url(server.seats().codes[1]).toEncoded());

        // The window has gone without stopping its phones.
        desk.close();
        QCOMPARE(runCli(desk.libraryPath(), print).status, 0);
        QCOMPARE(Pdf(desk.file("pack.pdf")).pagesWith("Play from your phone"), 0);
    }

    void aScenarioPrintsWithEachSidesPartOnItsOwnPage()
    {
        const Pdf pdf = printed(staged(), {.sheets = false, .briefing = true});
        QCOMPARE(pdf.pageCount(), 3);
        for (const QString words : {"16 June 1815", "Both armies race", "The rye hides", "end of bound 12", "The farm"})
            QVERIFY2(pdf.pages()[0].has(words), qPrintable(words));
        for (const QString words :
             {"Orders of the South", "Southern Division (Southgate)", "Southcote", "Dmitri", "bound 8"})
            QVERIFY2(pdf.pagesWith(words) == 1 && pdf.pages()[2].has(words), qPrintable(words));
        QCOMPARE(printed(staged(), {.sheets = false, .briefing = true, .side = bothSides[0]}).pagesWith("South"), 0);

        Desk desk;
        VERIFY_OK(printScenario(&desk.window(), staged()));
        QCOMPARE(desk.text("printStatus"), "16 pages");
    }

    void theUmpiresSummaryTellsOfAnArrivalOnce()
    {
        const Pdf pdf = printed(staged(), {.sheets = false, .summary = true});
        QCOMPARE(pdf.pages()[0].letters().count("arrives"), 2);
    }

    void blankSheetsKeepOnlyTheDamageThatAUnitCameWith()
    {
        Scenario scenario = staged("hit-tracks");
        scenario.sides[0].troops[0].units[0].damage.tracks = {{"hits", 2}};
        const PrintSubject fresh = PrintSubject::of(scenario).value();
        PrintSubject played = fresh;
        QVERIFY(play(played.battle, "{'do':'mark','unit':'A1','track':'hits','boxes':3}").isDone());
        QVERIFY(play(played.battle, "{'do':'set-marker','unit':'A2','marker':'square'}").isDone());
        const auto look = [&](const PrintSubject& subject, bool blank) {
            const QImage page = printed(subject, {.blank = blank, .player = "Anna"}).picture(0, 1);
            return page.copy(0, 0, page.width(), page.height() * 9 / 10);
        };
        QCOMPARE(look(played, true), look(fresh, false));
        QVERIFY(look(played, false) != look(fresh, false));
        QVERIFY(look(PrintSubject::of(staged("hit-tracks")).value(), false) != look(fresh, false));
    }

    void cardsAreAllOfOneSize_data()
    {
        QTest::addColumn<QSizeF>("size");
        for (const CardSize& card : cardSizes(local))
            QTest::newRow(qPrintable(card.id)) << card.size;
    }

    void cardsAreAllOfOneSize()
    {
        QFETCH(QSizeF, size);
        Scenario scenario = staged();
        std::vector<UnitPlan>& units = scenario.sides[0].troops[0].units;
        units[0].name = std::string(200, 'W');
        units[1].stands = 200;
        units[2] = {.name = "Guns", .type = "heavy-battery", .stands = 1};
        const Pdf pdf = printed(
            scenario,
            {.sheets = false, .cards = true, .cardSize = size, .side = bothSides[0], .layout = pageLayout(Paper::A4)});
        for (const auto& [along, length, across] : {std::tuple(Qt::Horizontal, size.height(), size.width()),
                                                    std::tuple(Qt::Vertical, size.width(), size.height())}) {
            const std::vector<double> gaps = gapsBetweenLines(pdf, along, across - 1);
            QVERIFY(!gaps.empty());
            for (const double gap : gaps)
                QVERIFY2(std::abs(gap - length) < 0.3, qPrintable(QString::number(gap)));
        }
        // The figures that a player reads across a table are at least 10 points.
        QVERIFY(placeOf(pdf.pages()[0], "+45").height() > 10);
    }

    void ninePokerCardsGoOnASheetOfA4()
    {
        const PrintChoices choices{.sheets = false, .cards = true, .layout = pageLayout(Paper::A4)};
        QCOMPARE(layOut(PrintSubject::of(sample("club-night")).value(), choices).pageCount(), 72 / 9);
    }

    void labelsComeInAChoiceOfSizes()
    {
        for (const QSizeF size : labelSizes) {
            const Pdf pdf = printed(staged(), {.sheets = false, .labels = true, .labelSize = size});
            const QRectF first = placeOf(pdf.pages()[0], "A1");
            QVERIFY(std::abs((placeOf(pdf.pages()[0], "A2").left() - first.left()) / pointsAMillimetre - size.width()) <
                    0.2);
            QVERIFY(pdf.pagesWith("A1 North Foot 10") == 1);
        }
    }

    void aFlagIsChosenOnceAndRemembered()
    {
        Desk desk(sample("turnpike"));
        VERIFY_OK(writeFile(desk.file("flag.jpg"), tablePhoto(3)));
        const auto cardsHaveImages = [&] {
            auto* window = desk.find<PrintWindow>("printWindow");
            window->savePdf(desk.file("cards.pdf"));
            window->close();
            return Pdf(desk.file("cards.pdf")).hasImages();
        };
        desk.click("print");
        desk.click(desk.find("cards"), {8, 8});
        desk.click("cardPictures");
        auto* chooser = desk.find<CardPictureChooser>("cardPictureChooser");
        chooser->choose(desk.libraryPath());
        QVERIFY(desk.text("pictureNote").contains("“library.sqlite” is not a picture"));
        chooser->choose(desk.file("flag.jpg"));
        desk.click("closePictures");
        QVERIFY(cardsHaveImages());
        desk.click("print");
        desk.click(desk.find("cards"), {8, 8});
        QVERIFY(cardsHaveImages());

        const auto status = [&](const QStringList& options) {
            return runCli(desk.libraryPath(),
                          QStringList{"print", "--pages", "cards,labels", "--out", desk.file("c.pdf")} + options)
                .status;
        };
        QCOMPARE(status({"--picture", "A1=" + desk.file("flag.jpg"), "--card-size", "3x5", "--label-size", "25x6"}), 0);
        QVERIFY(Pdf(desk.file("c.pdf")).hasImages());
        QCOMPARE(status({"--picture", "Z9=" + desk.file("flag.jpg")}), 1);
        QCOMPARE(status({"--card-size", "poster"}), 2);
        QCOMPARE(status({"--label-size", "500x2"}), 2);
    }

    void eachArmHasItsOwnFigure()
    {
        const RuleSet ancients = rules("ancients");
        QCOMPARE(silhouetteOf(*findById(ancients.types, "elephants")), Silhouette::Elephant);
        QCOMPARE(silhouetteOf(*findById(ancients.types, "light-cavalry")), Silhouette::Horse);
        QCOMPARE(silhouetteOf(*findById(rules("napoleonic").types, "light-battery")), Silhouette::Gun);
        QCOMPARE(silhouetteOf({.id = "type-9", .name = "Kriegselefanten"}), Silhouette::Elephant);

        QList<QImage> drawn;
        for (const Silhouette each : {Silhouette::Foot, Silhouette::Horse, Silhouette::Gun, Silhouette::Elephant}) {
            QImage picture(40, 30, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            paintFigure(painter, picture.rect(), each, FigureLook::Living, Theme::paper());
            painter.end();
            QVERIFY(!drawn.contains(picture));
            drawn << picture;
        }
    }

    void figuresTooSmallToTickGiveWayToABoxForEachStand()
    {
        Scenario scenario = staged("one-to-one");
        scenario.sides[0].troops[0].units = {
            {.name = "Host", .type = "infantry", .figures = 1000, .figuresPerStand = 40}};
        const Pdf pdf = printed(scenario, {.units = {{{0}}}, .layout = pageLayout(Paper::A4)});
        QVERIFY(pdf.pages()[0].has("25 stands, 1,000 figures · 40 figures a stand"));
        const std::vector<double> gaps = gapsBetweenLines(pdf, Qt::Vertical, 4.9);
        QVERIFY(std::ranges::count_if(gaps, [](double gap) { return gap > 4.8 && gap < 5.3; }) >= 23);
    }

    void theInstructionAndTheFileNumbersAgree()
    {
        Scenario scenario = staged("one-to-one");
        scenario.sides[0].troops[0].units = {{.name = "Line", .type = "infantry", .figures = 69}};
        const Pdf pdf = printed(scenario, {.units = {{{0}}}, .layout = pageLayout(Paper::A4)});
        const Pdf::Page& page = pdf.pages()[0];
        QVERIFY(page.has("file 1 is at the right. Cross losses off the last rank, from its highest file number down."));
        QVERIFY(placeOf(page, "23").left() > 0 && placeOf(page, "23").left() < placeOf(page, "5").left());
        // Which is where the engine takes the first loss from, once the ranks are closed.
        QCOMPARE(battleOf(scenario).state(UnitIndex{0}).roster.placeOf(68), (Place{3, 23}));
    }

    void arabicIsJoinedAndKeepsItsBrackets()
    {
        // Lam and alef join into one letter, and six seens in a row are far narrower joined than apart.
        const QString name = "سسسسسس (لا)";
        Scenario scenario = staged();
        scenario.sides[0].troops[0].units[0].name = name.toStdString();
        const Pdf pdf = printed(scenario, {.units = {{{0}}}});
        double width = 0;
        for (const Pdf::Word& word : pdf.pages()[0].words) {
            if (std::ranges::any_of(word.text, [](QChar letter) { return letter.script() == QChar::Script_Arabic; }))
                width += word.rect.width();
        }
        const QFont font = printFont(14, true);
        QFont shaped = font;
        shaped.setStyleStrategy(QFont::PreferDefault);
        const double joined = QFontMetricsF(shaped).horizontalAdvance(name) * 0.75;
        const double apart = QFontMetricsF(font).horizontalAdvance(name) * 0.75;
        QVERIFY(joined < apart * 0.9);
        QVERIFY2(width > joined * 0.7 && width < joined * 1.02, qPrintable(QString::number(width / joined)));

        // A bracket that is mirrored is the other bracket's glyph.
        const auto glyphsOf = [&](const QString& words) {
            QTextLayout layout(words, shapedFor(font, words));
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            return layout.glyphRuns().first().glyphIndexes();
        };
        QVERIFY(glyphsOf("س(س").contains(glyphsOf(")").first()));
    }

    void aRightToLeftNameLeavesTheNumbersBesideItAlone()
    {
        const QString name = "גדוד";
        for (const QString& line : {local.fill("%1: %2", name, 47), dotted({name, "47"})}) {
            QTextLayout layout(line, printFont(12));
            layout.beginLayout();
            const QTextLine laid = layout.createLine();
            layout.endLayout();
            QVERIFY(laid.cursorToX(static_cast<int>(line.indexOf(u'7'))) >
                    laid.cursorToX(static_cast<int>(line.indexOf(name) + 1)));
        }
        QCOMPARE(local.fill("%1: %2", QString("Guards"), 47), "Guards: 47");
    }

    void aShortBriefingStandsBeneathTheRoster()
    {
        Scenario scenario = sample("skirmish");
        scenario.staging.briefing = "Hold the well.";
        const QTemporaryDir folder;
        VERIFY_OK(writePdf(layOut(PrintSubject::of(scenario).value(), {.sheets = false, .pack = true}),
                           folder.filePath("packs.pdf")));
        const Pdf pdf(folder.filePath("packs.pdf"));
        QVERIFY(pdf.pages()[0].has("Hold the well.") && pdf.pages()[0].has("Player:"));
    }

    void aTinyCommandsPackOpensOnAFullPage()
    {
        for (const QString name : {"skirmish", "river-crossing", "quatre-bras"}) {
            Scenario scenario = sample(name);
            scenario.staging = {};
            scenario.sides[0].briefing.clear();
            scenario.sides[0].troops[0].units[0].player = "Ann";
            const Pdf pdf = printed(scenario, {.sheets = false, .pack = true, .twoSided = false, .player = "Ann"});
            QVERIFY(pdf.pages()[0].has("Quick reference"));
            QCOMPARE(pdf.pagesWith("Ann"), 1);
            QCOMPARE(pdf.pagesWith("Quick reference"), 1);
        }
    }

    void aBrigadeStillToComeBreaksByWhatItWillHave()
    {
        Scenario scenario = sample("turnpike");
        scenario.sides[0].troops[0].arrives = 3;
        const Pdf pdf = printed(scenario, {});
        QVERIFY(pdf.pages()[0].has("Guard brigade") && pdf.pages()[0].has("Broken, with 2 units out of action"));
        QCOMPARE(pdf.pagesWith("with 0 units"), 0);
    }

    void aShortTroopIsNotSplit()
    {
        Scenario scenario = sample("river-crossing");
        scenario.sides[0].troops.assign(
            12, {.units = std::vector<UnitPlan>(3, {.type = scenario.rules.types[0].id, .stands = 3})});
        const QTemporaryDir folder;
        VERIFY_OK(writePdf(
            layOut(PrintSubject::of(scenario.sides[0], scenario.rules).value(), {.sheets = false, .roster = true}),
            folder.filePath("roster.pdf")));
        const Pdf pdf(folder.filePath("roster.pdf"));
        QVERIFY(pdf.pageCount() > 1);
        // Only the page's own heading is continued.
        for (const Pdf::Page& page : pdf.pages())
            QVERIFY(page.letters().count("(continued)") <= 1);
    }
};

QTEST_MAIN(PacksTest)
#include "PacksTest.moc"
