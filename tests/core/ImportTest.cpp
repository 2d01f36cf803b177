#include "Fixtures.h"
#include "Imports.h"
#include "Workbooks.h"
#include "formats/CsvWriter.h"
#include "formats/Encodings.h"
#include "formats/Files.h"
#include "import/ArmyImport.h"
#include "import/Table.h"
#include "import/Vocabulary.h"
#include "import/tables/ArmyCsv.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QDir>
#include <QStringEncoder>

#include <random>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

QByteArray armyFile(const QString& name)
{
    return readFile(TEST_DATA "/armies/" + name).value();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom)); }

    void readsTheCleanFile()
    {
        const ImportedArmies result = imported(armyFile("clean.csv"));
        QCOMPARE(digest(result),
                 "France{1re Brigade[13e Léger light-infantry 3s|17e Ligne, 1er bataillon medium-infantry 4s]"
                 "Réserve[Cuirassiers \"Gros Frères\" heavy-cavalry 2s|Batterie à pied medium-battery 2s]}"
                 "Preußen{Réserve[Grenadiere Müller heavy-infantry 4s|Husaren light-cavalry 3s]}");
        QCOMPARE(remarksOf(result), "");
    }

    void readsEveryWayOfSavingIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const QString& name : QDir(TEST_DATA "/armies").entryList(QDir::Files))
            QTest::newRow(qPrintable(name))
                << (needsEncoding(armyFile(name)) ? decodeTextAs(armyFile(name), usualCodePage()).value().toUtf8()
                                                  : armyFile(name));
        const QString clean = armyFile("clean.csv");
        const auto with = [&](const char* name, const QString& from, const QString& to) {
            QTest::newRow(name) << QString(clean).replace(from, to).toUtf8();
        };
        const QString header = "Side,Troop,Unit,Type,Stands";
        with("old Mac line ends", "\n", "\r");
        with("empty last column", "\n", ",\n");
        with("spaces before quotes", ",\"", " , \"");
        with("no-break spaces", " ", "\u00a0");
        with("decimal commas", ",4\n", ",\"4,0\"\n");
        with("exponents", ",3\n", ",3.00E+00\n");
        with("a word after the number", ",2\n", ",2 bases\n");
        with("one side in capitals", "France,1re Brigade,13e", "FRANCE.,1re Brigade,13e");
        with("separator line", header, "sep=,\n" + header);
        with("group names", header, "Formation,,Unit details,,\n" + header);
        with("German", header, "Seite,Brigade,Einheit,Waffengattung,Basen");
        with("French", header, "Armée,Brigade,Unité,Arme,Socles");
        with("Italian", header, "Esercito,Brigata,Unità,Tipo,Basette");
        with("longer headers", header, "Army name,Brigade name,Name of battalion,Troop type,No. of bases");
        with("joined headers", header, "side_name,TroopName,unit_name,UnitType,stand_count");
        with("header again", "Preußen,Réserve,Gren", header + "\nPreußen,Réserve,Gren");
        with("subtotal", "Preußen,Réserve,Gren", "France,,Brigade total,,11\nPreußen,Réserve,Gren");
        QTest::newRow("code fence") << ("```csv\n" + clean + "```\n").toUtf8();
        QTest::newRow("separate accents") << clean.normalized(QString::NormalizationForm_D).toUtf8();
        QTest::newRow("outline with tabs and dashes")
            << armyFile("outline.txt").replace("  ", "\t").replace(" - ", " – ");
        QTest::newRow("outline with title and bullets")
            << "Order of battle\n\n" + armyFile("outline.txt").replace("\n    ", "\n    * ");
    }

    void readsEveryWayOfSavingIt()
    {
        QFETCH(QByteArray, bytes);
        const ImportedArmies clean = imported(armyFile("clean.csv"));
        QCOMPARE(digest(imported(bytes)), digest(clean));
        QVERIFY(imported(bytes).armies == clean.armies);
    }

    void readsLists_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("armies");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& armies) {
            QTest::newRow(name) << bytes << armies;
        };
        row("plain arms, shared names", "Name,Arm,Bases\nA,Infantry,1\nA,Cavalry,2\nA,Artillery,3",
            "{[A medium-infantry 1s|A medium-cavalry 2s|A medium-battery 3s]}");
        row("troops keyed by path", "Brigade,Division,Unit,Type,Stands\n1st,I,A,LI,1\n1st,II,B,LI,1\n1st,I,C,LI,1",
            "{1st[A light-infantry 1s|C light-infantry 1s]1st[B light-infantry 1s]}");
        row("the division's own battery", "Division,Brigade,Unit,Type,Stands\nI,X,A,LI,1\nI,X,B,LI,1\nI,,C,guns,1",
            "{X[A light-infantry 1s|B light-infantry 1s]I[C medium-battery 1s]}");
        row("headings on rows of their own", "Side,Troop,Unit,Type,Stands\nF\n,X\n,,A,HC,1\nP\n,,B,HC,1",
            "F{X[A heavy-cavalry 1s]}P{[B heavy-cavalry 1s]}");
        row("troops named among the units", "Name,Type,Stands\nLeft\nA,LI,1\nRight,,\nB,LI,1\nLeft\nC,LI,1",
            "{Left[A light-infantry 1s]Right[B light-infantry 1s]Left[C light-infantry 1s]}");
        row("extra columns", "Unit ID,Brigade commander,Unit,Base size,Points,Type,Stands\n7,N,A,40,12,LC,2",
            "{[A light-cavalry 2s]}");
        row("regiment and battalion", "Regiment,Battalion,Type,Stands\n17e,1er,MI,1\n,2e,MI,1\n,Guns,guns,1",
            "{[17e, 1er medium-infantry 1s|17e, 2e medium-infantry 1s|Guns medium-battery 1s]}");
        row("commands and companies", "Command,Company,Men,Arm\nLeft,A,40,LI\nRight,B,60,LI",
            "{Left[A light-infantry 2f]Right[B light-infantry 3f]}");
        row("a command rating and a maker", "Brigade,Command,Unit,Company,Type,Stands\nX,8,A,Acme,LI,1",
            "{X[A light-infantry 1s]}");
        row("arm and weight apart", "Unit,Arm,Type,Stands\nA,Cavalry,Heavy,2", "{[A heavy-cavalry 2s]}");
        row("men", "Unit;Type;Men\nA;LI;1.200\nB;LI;610\nC;LI;4",
            "{[A light-infantry 60f|B light-infantry 31f|C light-infantry 1f]}");
        row("a unit called Total", "Unit,Type,Stands\nTotal Terror,LI,1", "{[Total Terror light-infantry 1s]}");
        row("Markdown table", "| Unit | Type | Stands |\n|---|---|---|\n| A | LI | 2 |", "{[A light-infantry 2s]}");
        row("outline forms",
            "Left:\n A: light infantry, 4 bases\n B (2 stands, 16 figures, heavy cavalry)\n 3 bases of infantry\n"
            " 1st Foot - medium infantry - 600 men",
            "{Left[A light-infantry 4s|B heavy-cavalry 2s 16f| medium-infantry 3s|1st Foot medium-infantry 30f]}");
        row("outline of divisions",
            "1st Division (2 bases)\n  X\n    A - 1 base LI\n2nd Division\n  X\n    B - 1 base LI",
            "{X[A light-infantry 1s]X[B light-infantry 1s]}");
        row("figures a stand",
            "A - 4 bases of 6 figures, LI\nB - 4 socles de 6 figurines, LI\nC - 4 Basen à 6 Figuren LI\n"
            "D - 4 x 6 miniature LI\nE - LI, 4 bases, 6 figures each\nF - 4 bases of 6 figs per base LI\n"
            "G - 4 bases of 120 men LI\nH - 4 bases, 6 figures, LI",
            "{[A light-infantry 4s 24f|B light-infantry 4s 24f|C light-infantry 4s 24f|D light-infantry 4s 24f|"
            "E light-infantry 4s 24f|F light-infantry 4s 24f|G light-infantry 4s 24f|H light-infantry 4s 6f]}");
        row("several of a kind",
            "2 x Hastati, 4 bases, HI\n2x Light cavalry, 3 bases\n3 x bases of infantry\nTotal: 8 bases infantry",
            "{[Hastati heavy-infantry 4s|Hastati heavy-infantry 4s|Light cavalry light-cavalry 3s|"
            "Light cavalry light-cavalry 3s| medium-infantry 3s]}");
        row("totals by arm",
            "Brigade,Unit,Type,Bases\nX,A,LI,4\n,Total infantry,Infantry,4\nY,,LC,1\nTotals,,Infantry,4\n,,Cavalry,1",
            "{X[A light-infantry 4s]Y[ light-cavalry 1s]}");
        row("armies on rows of their own",
            "Brigade,Unit,Type,Bases\nFrench Army\nX,A,LI,1\nArmy reserve\n,C,LI,1\nPrussian Army\nX,B,LI,1",
            "French Army{X[A light-infantry 1s]Army reserve[C light-infantry 1s]}Prussian Army{X[B light-infantry "
            "1s]}");
        row("two tables",
            "Army lists\nArmée du Nord\nUnit,Type,Bases\nA,LI,1\n\nPrussian Army\nUnit,Type,Bases\nB,LI,1",
            "Armée du Nord{[A light-infantry 1s]}Prussian Army{[B light-infantry 1s]}");
        row("headings with no column", "Brigade,Unit,Type,Bases\nFrench\nX,A,LI,1\nPrussians\nX,B,LI,1",
            "{X[A light-infantry 1s]X[B light-infantry 1s]}");
        row("dittos and dashes", "Side,Brigade,Unit,Type,Bases\nF,X,A,LI,2\n\"\"\"\",ditto,B,〃,''\nF,-,C,guns,1",
            "F{X[A light-infantry 2s|B light-infantry 2s][C medium-battery 1s]}");
        row("merged cells",
            workbookOf(
                {sheetOf("Unit,Type,Strength\n,,Figures,Bases\nA,LI,8,2\nB,,4,1\nC,HC,4,1\n,,,,a second line") +
                 "<mergeCell ref='A1:A2'/><mergeCell ref='B1:B2'/><mergeCell ref='C1:D1'/><mergeCell ref='B3:B4'/>"
                 "<mergeCell ref='A5:A6'/><mergeCell ref='B5:B6'/><mergeCell ref='C5:C6'/>"}),
            "{[A light-infantry 2s 8f|B light-infantry 1s 4f|C heavy-cavalry 1s 4f]}");
        row("flat outline", "X\nA - 1 base LI\nY\nB - 1 base LI", "{X[A light-infantry 1s]Y[B light-infantry 1s]}");
        row("workbook with runs, a formula and gaps",
            workbookOf(
                {sheetOf("Type,Points\nLI,3"), sheetOf(",Unit,Type,Stands") +
                                                   "<row r='5'><c r='B5' t='s'><v>0</v></c><c t='str'><f>X1</f><v>LI"
                                                   "</v></c><c r='D5'><f>1+2</f><v>3.0000000000000004</v></c></row>"},
                "<si><r><t>Old </t></r><r><t>Guard</t></r><rPh><t>x</t></rPh></si>"),
            "{[Old Guard light-infantry 3s]}");
    }

    void readsLists()
    {
        QFETCH(QByteArray, bytes);
        QTEST(digest(imported(bytes, {.menPerFigure = 20})), "armies");
    }

    void reportsEverySkippedRow()
    {
        QCOMPARE(remarksOf(imported(armyFile("title-and-total.csv"))),
                 "Row 1: Skipped, as it is not a unit: “Order of battle”.\n"
                 "Row 11: Skipped, as it is not a unit: “Total, 18”.");
        QCOMPARE(remarksOf(imported("A - 1 base LI\nTotal: 1 base")),
                 "Row 2: Skipped, as it is not a unit: “Total: 1 base”.");
        QVERIFY(
            remarksOf(imported("Ligny\n France\n  X\n   A - 1 base LI")).startsWith("The list is read as one army."));
        QCOMPARE(remarksOf(imported("X\n  A - 1 base LI\n  B - light infantry")),
                 "Row 3: “B - light infantry” gives no stands, figures or men, so it is left out.");
    }

    void saysWhatItHadToDecide()
    {
        QCOMPARE(remarksOf(imported("2 x A - 1 base LI")), "Row 1: It is read as 2 units, each of this strength.");
        QVERIFY(remarksOf(imported("Brigade,Unit,Type,Bases\nX,A,LI,1\nPrussians\nX,B,LI,1"))
                    .startsWith("The table is read as one army."));
        QCOMPARE(imported("Unit,Type,Men\nA,LI,600\nB,LI,500").remarks.size(), 1U);
    }

    void refusesByName_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const QByteArray good = "Unit,Type,Stands\nA,LI,1\n";
        row("empty", " \n", "it is empty");
        row("header only", "Unit,Type,Stands", "No units were found");
        row("no header", "A,LI,1", "No column of unit names");
        row("no strength", "Unit,Type\nA,LI", "No column of stands");
        row("unknown type", good + "B,Hussars,2", "Row 3: These rules have no unit type “Hussars”");
        row("blank type", good + "B,,2", "Row 3: This unit has no type");
        row("blank stands", good + "B,LI,", "Row 3: “B” needs a number of stands");
        row("half a stand", good + "B,LI,2.5", "Row 3: Stands: “2.5” is not a whole number");
        row("thousands or not", good + "B,LI,4.000", "could be thousands");
        row("negative", good + "B,LI,-1", "from 1 to");
        row("men with no ratio", "Unit,Type,Men\nA,LI,600", "how many men a figure stands for");
        row("two strengths", "Unit,Type,Stands,Bases\nA,LI,1,2", "“Stands” and “Bases”");
        row("open quote", good + "\"B,LI,1\nC,LI,1\n\"D, E\",LI,1", "Row 3: A quotation mark");
        row("units", good + QByteArray("A,LI,1\n").repeated(limits::units), "limit of 5,000 units");
        row("rows", good + QByteArray("A\n").repeated(100'000), "limit of 5,000 units");
        row("figures", "Unit,Type,Figures\nA,LI,10001", "limit of 10,000 figures");
        row("name", good + QByteArray(201, 'x') + ",LI,1", "limit of 200 characters");
        row("columns", good + QByteArray(300, ',') + "x", "limit of 256 columns");
        row("old workbook", "\xD0\xCF\x11\xE0", "Save it as XLSX or CSV");
        row("other zip", zipOf({{"content.xml", "<a/>"}}), "Save it as XLSX or CSV");
        row("cut workbook", armyFile("second-sheet.xlsx").left(900), "damaged");
        row("merges without end",
            workbookOf(
                {sheetOf(QByteArray("A\n").repeated(2'000)) + QByteArray("<mergeCell ref='A1:A9999'/>").repeated(600)}),
            "limit of 1,000,000 cells");
        row("lost string", workbookOf({"<row><c t='s'><v>9</v></c></row>"}), "damaged");
        row("deep XML", workbookOf({QByteArray("<a>").repeated(200) + QByteArray("</a>").repeated(200)}), "damaged");
    }

    void refusesByName()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const ImportedArmies result = imported(bytes);
        QVERIFY(result.armies.empty());
        QVERIFY2(remarksOf(result).contains(cause), qPrintable(remarksOf(result)));
    }

    void takesThePlayersChoices()
    {
        const QByteArray list = "Unit,Type,Stands\nA,Hussars,1\nB,HUSSARS,1\nC,,1\nD,Militia,1";
        QCOMPARE(imported(list).unknownTypes, QStringList({"Hussars", "", "Militia"}));
        const ImportedArmies result =
            imported(list, {"Mine", "light-infantry", {{nameKey("hussars"), "light-cavalry"}}});
        QCOMPARE(digest(result),
                 "Mine{[A light-cavalry 1s|B light-cavalry 1s|C light-infantry 1s|D light-infantry 1s]}");
        QCOMPARE(remarksOf(result), "Row 5: The unknown type “Militia” is read as “Light infantry”.");
        QCOMPARE(digest(imported("Name\nAnn\nBob", {}, "skirmish")), "{[Ann man 1s|Bob man 1s]}");
        QCOMPARE(digest(imported("Unit,Type,Men\nA,Foot,96", {}, "one-to-one")), "{[A infantry 96f]}");
    }

    void knowsTypesInFourLanguages()
    {
        const RuleSet napoleonic = rules("napoleonic");
        for (const auto& [text, id] : {std::pair("Hvy. Cav.", "heavy-cavalry"),
                                       {"Leichte Infanterie", "light-infantry"},
                                       {"Cavalerie lourde", "heavy-cavalry"},
                                       {"Fanteria di linea", "medium-infantry"},
                                       {"Horse artillery", "light-battery"},
                                       {"Artillerie à pied", "medium-battery"},
                                       {"Light heavy infantry", ""},
                                       {"Guard infantry", ""}}) {
            const UnitType* type = typeMeant(napoleonic, text);
            QCOMPARE(type ? display(type->id) : "", id);
        }
    }

    void exportsAnyArmyAndReadsItBack()
    {
        const std::vector<std::string> names{"",      "Guard",      "guard",   "=SUM(A1)", "'=x",          "-5",
                                             "@home", "a;b|c",      "\"q\" r", "Total",    "Stands",       "1st, 2nd",
                                             "---",   "Preußen 兵", "-",       "ditto",    "Total cavalry"};
        const RuleSet napoleonic = rules("napoleonic");
        std::mt19937 random(5);
        const auto below = [&](std::size_t bound) { return static_cast<int>(random() % bound); };
        const auto maybe = [&](int value) { return below(3) == 0 ? std::optional(value) : std::nullopt; };
        const auto name = [&] { return names[below(names.size())]; };
        for (int round = 0; round < 200; ++round) {
            Army army{.name = name(), .colour = below(2) ? "#102030" : "", .reserve = below(2)};
            for (int troops = 1 + below(3); troops > 0; --troops) {
                army.troops.push_back({.name = name(), .officers = maybe(below(4))});
                for (int units = below(3) + int{troops == 1}; units > 0; --units) {
                    army.troops.back().units.push_back({"", name(), napoleonic.types[below(9)].id, 2 + below(3),
                                                        maybe(20), maybe(10), 1 + below(3), maybe(5), name(),
                                                        below(2) ? "one\n\"two\"" : name()});
                }
            }
            const QByteArray csv = writeArmyCsv(army, napoleonic);
            const ImportedArmies back = imported(csv);
            QVERIFY2(back.armies == std::vector{army}, qPrintable(csv + digest(back)));
        }
    }

    void keepsFormulasAsText()
    {
        QCOMPARE(writeCsv({{"=1+1", "+x", "-x", "@x", " =x", "-5", "a,\"b\""}}),
                 "\xEF\xBB\xBF'=1+1,'+x,'-x,'@x,' =x,-5,\"a,\"\"b\"\"\"\r\n");
    }

    void countsRowsAsASpreadsheetDoes()
    {
        const auto table = readCsv(u"a,\"b\r\nc\"\r\n\r\n\"x\" y,5\" gun,,", u',');
        VERIFY_OK(table);
        QCOMPARE(table->rows.at(0).cells, QStringList({"a", "b\nc"}));
        QCOMPARE(table->rows.at(1).number, 3);
        QCOMPARE(table->rows.at(1).cells, QStringList({"\"x\" y", "5\" gun"}));
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "ImportTest.moc"
