// Lists as players write them, kind by kind.

#include "Fixtures.h"
#include "Imports.h"
#include "Workbooks.h"
#include "formats/Encodings.h"
#include "formats/ScenarioJson.h"
#include "import/Vocabulary.h"

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const ImportChoices lenient{.defaultType = "medium-infantry", .menPerFigure = 20};

/// Without the default type, which would fill every line.
QString shortDigest(const ImportedArmies& result)
{
    return digest(result).remove(" medium-infantry");
}

} // namespace

class FreeListsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void readsALine_data()
    {
        QTest::addColumn<QString>("units");
        for (const auto& [line, units] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"A - 4 bases heavy cavalry @ 6 points", "A heavy-cavalry 4s"},
                 {"A (4 bases, veteran heavy infantry, shieldwall)", "A heavy-infantry 4s"},
                 {"A - 3 veteran bases", "A 3s"},
                 {"A - 24 28mm figures", "A 24f"},
                 {"12th Foot 1 200 men", "12th Foot 60f"},
                 {"Regiment No. 5 600 men", "Regiment No. 5 30f"},
                 {"A, six hundred men", "A 30f"},
                 {"Twelve figures of handgunners", "handgunners 12f"},
                 {"Two units of bowmen (12 figures)", "bowmen 12f|bowmen 12f"},
                 {"A (6 figures) x2", "A 6f|A 6f"},
                 {"A (2 units of 6 figures)", "A 6f|A 6f"},
                 {"A - 3* bases", "A 3s"},
                 {"2 units of 4 Guards", "Guards 4f|Guards 4f"},
                 {"Artillery: 28 guns", "Artillery medium-battery 1s"},
                 {"2 units of 4 bases, 48 figures in all", " 4s 24f| 4s 24f"},
                 {"A: 2 units of 4 bases each, 48 figures in total", "A 4s 24f|A 4s 24f"},
                 {"A: Col. B. Moss, 500 men", "A 25f"},
                 {"A, 24 officers and 500 men", "A 25f"},
                 {"A (3 officers, 580 other ranks)", "A 29f"},
                 {"Foot battery (6 guns)", "Foot battery medium-battery 1s"},
                 {"Two horse batteries", "horse batteries light-battery 1s|horse batteries light-battery 1s"},
                 {"Battery x2", "Battery medium-battery 1s|Battery medium-battery 1s"},
                 {"A: half a dozen figures", "A 6f"},
                 {"1.1 **A** - 2 bases", "A 2s"},
                 {"b. [B](https://example.org/1) - 2 bases", "B 2s"},
                 {"1. Bataillon - vier Basen leichte Infanterie", "1. Bataillon light-infantry 4s"}})
            QTest::newRow(line) << QString(units);
    }

    void readsALine()
    {
        QFETCH(const QString, units);
        QCOMPARE(shortDigest(imported(QByteArray("Left\n  ") + QTest::currentDataTag(), lenient)),
                 "{Left[" + units + "]}");
    }

    void readsAStructure_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("armies");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* name, const QByteArray& list, const QString& armies, const QString& remark) {
            QTest::newRow(name) << list << armies << remark;
        };
        row("subtotal beneath", "Unit,Men\nA,100\nB,80\n1st Brigade,180", "{[A 5f|B 4f]}", "the total of other units");
        row("subtotal above", "1st Brigade, 180 men\nA, 100 men\nB, 80 men", "{1st Brigade[A 5f|B 4f]}",
            "“180 men” is not used");
        row("no strength", "Left\n A - 1 base\n General's escort\n Royal Artillery\n B - 1 base",
            "{Left[A 1s|Royal Artillery medium-battery 1s|B 1s]}", "“General's escort” gives no stands");
        row("a blank strength", "Unit,Models\nA,1\nB,\nC,2", "{[A 1f|C 2f]}", "“B” gives no stands");
        row("a name above marked headings", "Red (9 pts)\n## Core\n8 B (9 pts)", "Red{Core[B 8f]}", "");
        row("not applicable", "Unit,Bases\nA,1\nB,n/a\nC,2", "{[A 1s|C 2s]}", "“B, n/a” gives no stands");
        row("a footnote's text", "Side,Unit,Bases\nRed,A,4†\n† with the guard\n,B,1", "Red{[A 4s|B 1s]}", "Skipped");
        row("copies in a table", "Unit,Figures\nA x2,4\n10 x B,10", "{[A 4f|A 4f|10 x B 10f]}", "read as 2 units");
        row("a second table with no gap", "Unit,Models\nA,4\nWeapon,Range\nSling,12", "{[A 4f]}", "“Sling, 12”");
        row("points that add up", "A [20 pts]\nB [30 pts]\n8 C [16 pts]\n7 D [14 pts]", "{[A 1f|B 1f|C 8f|D 7f]}", "");
        row("a first unit worth the rest", "A [30 pts]\nB [20 pts]\nC [10 pts]", "{[A 1f|B 1f|C 1f]}", "");
        row("a title worth the rest", "My list [30 pts]\nB [20 pts]\nC [10 pts]", "My list{My list[B 1f|C 1f]}", "");
        row("a setting with a price", "Lore - Fog (20 pts)\n\nLeft\nA (90 pts)", "{Left[A 1f]}", "Row 1: Skipped");
        row("a date", "8 February 1807\nLeft\n A - 1 base", "{Left[A 1s]}", "Row 1: Skipped");
        row("a bare total", "Left\n A - 1 base\n 710", "{Left[A 1s]}", "Row 3: Skipped");
        row("a heading marked twice", "# ++ Red ++\n## Left\nA [9 pts]", "Red{Left[A 1f]}", "");
        row("officers that differ in a troop", "Troop,Unit,Bases,Officers\nX,A,1,3\nX,B,1,2", "{X[A 1s|B 1s]}",
            "own officers");
        row("long notes", "A - 1 base, " + QByteArray("well painted ").repeated(200), "{[A 1s]}", "");
        row("heroes of one price", "Heroes\nA [20 pts]\nB [20 pts]\n8 C [16 pts]", "{Heroes[A 1f|B 1f|C 8f]}", "");
        row("Markdown with old line ends", "## Left\r|Unit|Bases|Pts|\r|-|-|-|\r|A|1|9|", "{Left[A 1s]}", "");
        row("struck out", "Left\n- A - 1 base\n- ~~B - 1 base~~", "{Left[A 1s]}", "Row 3: Skipped");
        row("ODS with repeats and a hidden row",
            odsOf(
                "<table name='Red'><table-row><table-cell><p>Unit</p></table-cell><table-cell><p>Bases</p></table-cell>"
                "</table-row><table-row number-rows-repeated='2' visibility='collapse'><table-cell><p>A</p><annotation>"
                "<p>n</p></annotation></table-cell><table-cell value-type='float' value='4'><p>4,00</p></table-cell>"
                "<table-cell number-columns-repeated='16000'/></table-row><table-row "
                "number-rows-repeated='1000000'/></table>"),
            "{[A 4s|A 4s]}", "hidden");
        row("a date for a name",
            workbookOf({sheetOf("Unit,Bases") + "<row><c s='1'><v>46027</v></c><c><v>4</v></c></row>"}, {},
                       "<numFmt numFmtId='164' formatCode='d\\-mmm'/><cellXfs><xf/><xf numFmtId='164'/></cellXfs>"),
            "{[2026-01-05 4s]}", "Row 2: Unit: The spreadsheet has made a date");
    }

    void readsAStructure()
    {
        QFETCH(const QByteArray, list);
        QFETCH(const QString, remark);
        const ImportedArmies result = imported(list, lenient);
        QTEST(shortDigest(result), "armies");
        QVERIFY2(remarksOf(result).contains(remark), qPrintable(remarksOf(result)));
    }

    void keepsEveryWord()
    {
        const Army army = imported("Red\n 5th Division (Picton)\n  8th Brigade, under Kempt, arrives turn 3\n"
                                   "   1/28th - 3 bases veteran heavy infantry with colours @ 6 points")
                              .armies.at(0);
        const TroopPlan& troop = army.troops.at(0);
        QCOMPARE(
            difference(json("{'formations':[{'id':'f1','name':'5th Division','commander':'Picton'}]}"), toJson(army)),
            "");
        QVERIFY(troop.name == "8th Brigade" && troop.in == "f1" && troop.commander == "Kempt" && troop.arrives == 3);
        QVERIFY(troop.units.at(0) == UnitPlan({.name = "1/28th",
                                               .type = "heavy-infantry",
                                               .stands = 3,
                                               .notes = "with colours",
                                               .profile = {.traits = {"veteran"}, .cost = 6}}));

        const Profile profile =
            imported("A - infantry, 8 hits, save 4+", {}, "hit-tracks").armies.at(0).troops.at(0).units.at(0).profile;
        QCOMPARE(profile.stats.at("save"), "4+");
        QCOMPARE(profile.tracks.at("hits").boxes, 8);
    }

    void refusesInWordsThatFit_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& file, const QString& cause) {
            QTest::newRow(name) << file << cause;
        };
        const auto odsCell = [](const QByteArray& cell) {
            return odsOf(odsTableOf("Red", "Unit,Bases")
                             .replace("</table>",
                                      "<table-row><table-cell><p>A</p></table-cell>" + cell + "</table-row></table>"));
        };
        row("a letter", "Dear all, the game is on Friday.\nBring dice, rulers, and a friend.", "on a line of its own");
        row("other XML", "<?xml version='1.0'?><catalogue name='x'/>", "is not from");
        row("an empty roster", zipOf({{"x.ros", "<roster/>"}}), "No units");
        row("a bare number", "A (24)", "figures, men, stands or points?");
        row("a document", zipOf({{"word/document.xml", "<a/>"}}), "copy the list and paste it");
        row("a range", "A - 3-4 bases", "“3-4” is not a whole number");
        row("ODS error", odsCell("<table-cell c:value-type='error'><p>#DIV/0!</p></table-cell>"), "error #DIV/0!");
        row("ODS struck number",
            odsOf("<style name='s'><text-properties text-line-through-style='solid'/></style>" +
                  odsTableOf("Red", "Unit,Bases")
                      .replace("</table>", "<table-row><table-cell><p>A</p></table-cell><table-cell "
                                           "style-name='s'><p>4</p></table-cell></table-row></table>")),
            "“4” is struck out");
        row("ODS formula", odsCell("<table-cell formula='of:=1+2'/>"), "“=1+2” was saved without its value");
        row("ODS date", odsCell("<table-cell value-type='date' date-value='2026-03-04'/>"), "has made a date");
        row("ODS without end",
            odsOf("<table><table-row number-rows-repeated='9999999'><table-cell "
                  "number-columns-repeated='200'><p>A</p></table-cell></table-row></table>"),
            "limit of");
    }

    void refusesInWordsThatFit()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, cause);
        const ImportedArmies result = imported(file, lenient);
        QVERIFY(result.armies.empty());
        QVERIFY2(remarksOf(result).contains(cause) && !remarksOf(result).contains("column"),
                 qPrintable(remarksOf(result)));
    }

    void takesNoArtilleryForCavalry()
    {
        QCOMPARE(imported("Unit,Type,Bases\nA,Horse artillery,1", {}, "ancients").unknownTypes,
                 QStringList("Horse artillery"));
        QVERIFY(imported("A - 1 base foot artillery", {}, "ancients").armies.empty());
    }

    void readsTheEncodingThatIsNamed()
    {
        const QByteArray list = "L\xE9ger - 1 base LI";
        QVERIFY(needsEncoding(list) && imported(list).armies.empty());
        const ArmySheet named = readSheets(list, {"ISO-8859-1"}).value().at(0);
        QVERIFY(named.remarks.empty() && named.table.rows.at(0).cell(0).startsWith(u"Léger"));
        QVERIFY(readSheets(list, {"UTF-8"}).error().cause.contains("not in the encoding"));
        QVERIFY(readSheets(list, {"runes"}).error().cause.contains("“runes” is not known"));
    }

    void takesThePlayersCorrections()
    {
        ArmySheet sheet =
            readSheets("Left\nA - 2 bases LI\nB - 9 bases\nC - 1 base LI\nScouts\nD - 1 base LI\n7th Hussars - 2 bases")
                .value()
                .at(0);
        sheet.corrections = {{2, {.name = "Ann", .type = "heavy-cavalry", .strength = "3"}},
                             {3, {.role = LineRole::Heading}},
                             {5, {.role = LineRole::Unit, .type = "light-cavalry", .strength = "6 figures"}},
                             {6, {.role = LineRole::Nothing}}};
        QCOMPARE(digest(importArmies(sheet, rules("napoleonic"), {.types = {{nameKey("Hussars"), "light-cavalry"}}})),
                 "{Left[Ann heavy-cavalry 3s]B[C light-infantry 1s|Scouts light-cavalry 6f|7th Hussars "
                 "light-cavalry 2s]}");
    }
};

QTEST_GUILESS_MAIN(FreeListsTest)
#include "FreeListsTest.moc"
