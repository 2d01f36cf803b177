// Army builders' own files, and the texts that they export.

#include "Fixtures.h"
#include "Imports.h"
#include "Workbooks.h"
#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "import/builders/BuilderFile.h"
#include "import/tables/ArmyCsv.h"
#include "text/EquipmentText.h"
#include "text/Language.h"

#include <QTest>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

QByteArray rosterFile(const QString& name)
{
    return readFile(TEST_DATA "/rosters/" + name).value();
}

/// "Troop[Unit 10f 120p|...]"
QString pricedDigest(const ImportedArmies& result)
{
    QString text;
    for (const TroopPlan& troop : result.armies.size() == 1 ? result.armies[0].troops : std::vector<TroopPlan>()) {
        QStringList units;
        for (const UnitPlan& unit : troop.units) {
            units << display(unit.name) + (unit.figures ? QString(" %1f").arg(*unit.figures) : "") +
                         QString(" %1p").arg(unit.profile.cost.value_or(-1));
        }
        text += display(troop.name) + u'[' + units.join(u'|') + u']';
    }
    return text.isEmpty() ? digest(result) : text;
}

} // namespace

class BuildersTest : public QObject {
    Q_OBJECT

private slots:
    void aRosterBringsItsUnitsAndItsGame()
    {
        for (const QByteArray& file : {rosterFile("reef.ros"), zipOf({{"Low Tide.ros", rosterFile("reef.ros")}})}) {
            const ArmySheet sheet = readSheets(file).value().at(0);
            const RuleSet game = rulesForGameOf(*sheet.built);
            QCOMPARE(game.name, "Sea Battles");
            VERIFY_OK(readRuleSet(writeRuleSet(game)));
            const ImportedArmies result = importArmies(sheet, game, {});
            QCOMPARE(pricedDigest(result), "Leaders[Reef Captain 1f 95p]Crews[Net Casters 4f 120p]");

            const Profile casters = result.armies[0].troops[1].units[0].profile;
            QCOMPARE(casters.stats.at("save"), "5+");
            QCOMPARE(casters.tracks.at("wounds").groups, (std::vector{2, 2, 2, 3}));
            QCOMPARE(weaponLines(casters.weapons.value(), game), "3 × Net; Range: 6\"; Shots: 2");
            QCOMPARE(abilityLines(casters.abilities),
                     "Sea Legs: It ignores the swell.\nNet Master: M 5\" · W 3 · Save 4+");
        }
    }

    void theOpponentsFileJoinsTheRuleSet()
    {
        const ArmySheet first = readSheets(rosterFile("reef.ros")).value().at(0);
        const ArmySheet second = readSheets(rosterFile("deep.json")).value().at(0);
        const RuleSet alone = rulesForGameOf(*first.built);
        QCOMPARE(idOfGame(*second.built), alone.id);
        const RuleSet joined = rulesForGameOf(*second.built, &alone);
        QCOMPARE(joined.stats.size(), alone.stats.size() + 1);
        QVERIFY(importArmies(first, joined, {}).armies == importArmies(first, alone, {}).armies);
        const ImportedArmies result = importArmies(second, joined, {});
        QCOMPARE(pricedDigest(result), "Beasts[Eels 5f 60p]");
        QCOMPARE(result.armies[0].troops[0].units[0].profile.stats.at("depth"), "40");
    }

    void aRostersArmyComesBackFromItsExportInAnyLocale()
    {
        const ArmySheet sheet = readSheets(rosterFile("reef.ros")).value().at(0);
        RuleSet game = rulesForGameOf(*sheet.built);
        game.counters = {{.id = "luck", .name = "Luck"}};
        Army army = importArmies(sheet, game, {}).armies.at(0);
        army.troops[0].units[0].profile.counters["luck"] = 3;
        const auto restore = qScopeGuard([locale = QLocale()] { QLocale::setDefault(locale); });
        for (const auto& [locale, header] : {std::pair("en_GB", "Army,Troop,"), std::pair("de_DE", "Army;Troop;")}) {
            QLocale::setDefault(QLocale(locale));
            const QByteArray csv = writeArmyCsv(army, game);
            QVERIFY(csv.contains(header));
            QVERIFY(importArmies(readSheets(csv).value().at(0), game, {}).armies == std::vector{army});
        }
    }

    void optionsAreAddedUpWhereTheFileGivesNoTotals()
    {
        const ArmySheet sheet = readSheets(rosterFile("hill.owb.json")).value().at(0);
        const ImportedArmies result = importArmies(sheet, rulesForGameOf(*sheet.built), {});
        QCOMPARE(pricedDigest(result), "Characters[Chief 1f 87p]Core[Clansmen 10f 75p]");
        QCOMPARE(abilityLines(result.armies[0].troops[1].units[0].profile.abilities), "Hardy\nLoud (1, 2)");
    }

    void readsATextUnderAnyRules_data()
    {
        QTest::addColumn<QString>("units");
        QTest::addColumn<bool>("asks");
        const auto row = [](const char* name, const QString& units, bool asks = false) {
            QTest::newRow(name) << units << asks;
        };
        row("app-attached",
            "Attached Unit 1[Reef Captain 1f 100p|Net Casters 5f 80p]OTHER DATASHEETS[Iron Crab 1f 135p]");
        row("app-nested", "CHARACTERS[Reef Captain 1f 100p]BATTLELINE[Net Casters 10f 200p|Pearl Divers 20f 90p]OTHER "
                          "DATASHEETS[Iron Crab 1f 135p]");
        row("bare-points-old",
            "LEADERS[Reef Captain 1f 430p|Pilot 1f 320p]BATTLELINE[Net Casters 1f 120p|Net Casters 1f "
            "120p]TERRAIN[Rock Pool 1f 0p]",
            true);
        row("bare-points",
            "General's Regiment[Reef Captain 110p|Net Casters 140p|Bubble Cannon 120p]Regiment 1[Pilot 80p|Iron Crabs "
            "170p]",
            true);
        row("bars", "Reef Wardens (v3.6.0, XY)[Reef Captain 1f 45p|Net Casters 10f 135p|Eels 3f 60p|Eels 3f 60p]");
        row("compact", "Low Tide[Reef Captain 1f 155p|Net Casters 24f 244p|Bubble Cannon 1f 165p]", true);
        row("companion",
            "Low Tide / Reef Wardens[Net Casters (Infantry) Regiment 150p|Pearl Divers (Infantry) Troop 100p|Iron "
            "Crabs (Large Cavalry) Horde 220p|Reef Captain (Hero (Infantry)) 1 80p]",
            true);
        row("dotted", "HQ (5 PL)[Reef Captain 1f 145p]Troops[Net Casters 5f 160p|Pearl Divers 5f 240p|Oar Guard 28f "
                      "230p|Eels 2f 65p]");
        row("framed", "Characters[Reef Captain 1f 125p]Core Units[Net Casters 16f 228p|Pearl Divers 20f 200p]Rare "
                      "Units[Great Gull 1f 60p]");
        row("hashes", "Character[Reef Captain 1f 100p]Battleline[Net Casters 10f 160p]Vehicle[Iron Crab 1f 135p]");
        row("plain-hand",
            "HQ[Captain 1f 100p]Troops[Guardsmen 10f 60p|Guardsmen 10f 65p]Heavy[Battle tank 1f 175p|Walker 2f 100p]");
        row("points-first",
            "Reef Wardens[Reef Captain 1f 685p|Net Casters 50f 575p|Pearl Divers 44f 349p|Bubble Cannon 1f 140p]",
            true);
        row("tournament-compact",
            "Sea - Reef Wardens[Reef Captain 1f 65p|Net Casters 10f 170p|Iron Crab 1f 150p|Pearl Divers 5f 100p]");
        row("two-brackets",
            "Characters[Reef Captain 1f 145p|Pilot 1f 40p]Core[Net Casters 20f 120p|Pearl Divers 10f 195p]");
        row("warbands", "Warband 1[Reef Captain 1f 140p|Net Caster with shield 6f 36p|Net Caster with banner 1f "
                        "10p]Warband 2[Pilot 1f 45p|Pearl Diver 4f 20p]");
        row("counts-and-points",
            "Leaders[Reef Captain 1f 110p]Battleline[Net Casters 20f 240p|Pearl Divers 10f 90p]Units[Iron Crabs 3f "
            "170p]",
            true);
    }

    void readsATextUnderAnyRules()
    {
        QFETCH(const QString, units);
        QFETCH(const bool, asks);
        const QByteArray text =
            readFile(QString(TEST_DATA "/builder-texts/%1.txt").arg(QTest::currentDataTag())).value();
        ImportChoices choices{.defaultType = "infantry"};
        const ImportedArmies unanswered = imported(text, choices, "hit-tracks");
        QCOMPARE(unanswered.openNumber.has_value(), asks);
        QCOMPARE(unanswered.armies.empty(), asks);

        choices.numbers = asks ? std::optional(BareMeasure::Cost) : std::nullopt;
        QCOMPARE(pricedDigest(imported(text, choices, "hit-tracks")), units);
        // Rules that count figures give one to each unit that has no number.
        QCOMPARE(pricedDigest(imported(text, choices, "one-to-one")).remove(" 1f"), QString(units).remove(" 1f"));
    }
};

QTEST_GUILESS_MAIN(BuildersTest)
#include "BuildersTest.moc"
