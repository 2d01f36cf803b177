// Scenarios in the library, and what passes from one battle to the next.

#include "armies/Campaign.h"

#include "Fixtures.h"
#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "library/Collection.h"
#include "library/Identity.h"
#include "library/LibraryRecords.h"
#include "library/RecordTables.h"
#include "library/Sequels.h"

#include <QTemporaryDir>

#include <set>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

Scenario ligny()
{
    return readScenario(json("{'title': 'Ligny', 'rules': 'napoleonic', 'seed': 1, 'sides': ["
                             "{'name': 'Scots', 'troops': [{'name': 'Pack', 'units': ["
                             "{'name': 'Gordons', 'type': 'medium-infantry', 'stands': 1},"
                             "{'name': 'Black Watch', 'type': 'medium-infantry', 'stands': 2}]}]},"
                             "{'name': 'French', 'troops': [{'name': 'Foy', 'units': ["
                             "{'name': '92e', 'type': 'medium-infantry', 'stands': 2}]}]}]}"))
        .value();
}

/// The Gordons are wiped out. The Black Watch loses 12 boxes and 20 figures, and their troop an Officer.
void maul(Session& session)
{
    for (const char* line :
         {"{'do': 'casualties', 'unit': 'A1', 'figures': 24}", "{'do': 'casualties', 'unit': 'A2', 'figures': 20}",
          "{'do': 'cross', 'unit': 'A2', 'box': [1, 3, 1]}", "{'do': 'cross', 'unit': 'A2', 'box': [2, 3, 1]}"})
        VERIFY_OK(session.play(request(line)));
    VERIFY_OK(session.play({AdjustOfficers{{"red"}, {"A"}, -1}}));
}

Records recordsOf(Library& library)
{
    LibraryRecords records;
    std::ignore = records.survey(library).has_value();
    while (records.sessionsToRead() > 0)
        records.readNext(library);
    return records.all();
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::unique_ptr<Library> m_library;

    std::unique_ptr<Session> start(const Scenario& scenario) { return Session::start(*m_library, scenario).value(); }
    static Scenario next(const Session& session, const CarryTerms& terms)
    {
        return nextBattle(session, carry(session.history().battleAt(0), session.battle(), terms)).value();
    }

private slots:
    void init()
    {
        m_library.reset();
        m_library = Library::open(m_folder.emplace().filePath("library.sqlite")).value();
    }

    void theTermsDecideWhatIsCarried_data()
    {
        QTest::addColumn<CarryTerms>("terms");
        QTest::addColumn<QList<int>>("boxesFiguresUnitsOfficers");
        QTest::newRow("nothing stays or returns") << CarryTerms{} << QList{0, 28, 1, 1};
        QTest::newRow("all damage stays") << CarryTerms{.damageStays = 100} << QList{12, 28, 1, 1};
        QTest::newRow("shares") << CarryTerms{50, 25} << QList{6, 33, 1, 1};
        QTest::newRow("all is made good") << CarryTerms{0, 100, true, true} << QList{0, 48, 2, 2};
    }

    void theTermsDecideWhatIsCarried()
    {
        QFETCH(const CarryTerms, terms);
        const auto first = start(ligny());
        maul(*first);
        const Battle battle = battleOf(next(*first, terms));
        // Its base label is still right, though the unit before it may be gone.
        const UnitIndex watch = battle.find(UnitId{"A2"}).value();
        QCOMPARE(battle.unit(watch).name, "Black Watch");
        const Tally tally = battle.tally(bothSides[0]);
        QTEST(QList({battle.state(watch).sheet.crossedBoxes(), battle.state(watch).roster.figures(), tally.units,
                     tally.officers}),
              "boxesFiguresUnitsOfficers");
        QCOMPARE(tally.setsLost, 0);
    }

    void tracksAreCarriedButNeverFull()
    {
        const auto first = start(sample("turnpike"));
        VERIFY_OK(first->play({Mark{{"A1"}, first->battle().rules().tracks.front().id, 99}}));
        QVERIFY(first->battle().isDestroyed(UnitIndex{0}));
        const Battle battle = battleOf(next(*first, {.damageStays = 100, .reformsDestroyed = true}));
        const TrackMarks marks = battle.state(UnitIndex{0}).tracks.front();
        QCOMPARE(marks.marked, marks.boxes - 1);
    }

    void recordsAddUpThroughThreeBattlesAndARenaming()
    {
        auto session = start(ligny());
        maul(*session);
        VERIFY_OK(session->play({EditUnit{{"A2"}, "42nd"}}));
        VERIFY_OK(session->play({EndBattle{SideId{"blue"}}}));
        for (const char* name : {"Highlanders", "The old guard"}) {
            Scenario scenario = next(*session, {.damageStays = 100});
            keepingIdentities(scenario.sides[0], [&] { scenario.sides[0].name = name; });
            session = start(withSidesSwapped(withSidesSwapped(scenario, {}), {}));
            VERIFY_OK(session->play({EndBattle{SideId{"red"}, true}}));
        }

        const Records records = recordsOf(*m_library);
        QStringList histories;
        for (const Record& unit : records.of(Records::Of::Units))
            histories
                << QString("%1: %2, %3").arg(unit.name).arg(unit.engagements.size()).arg(unit.total().taken.boxes);
        QCOMPARE(histories, QStringList({"42nd: 3, 12", "92e: 3, 0", "Gordons: 1, 0"}));
        QCOMPARE(records.of(Records::Of::Armies).size(), 2);
        const CampaignTables campaign = campaignTables(records).at(0);
        QCOMPARE(campaign.battles.last().mid(1),
                 QStringList({"Ligny (3)", "Victory for The old guard, by concession", "French 1 · The old guard 2"}));
        QCOMPARE(campaign.units.size(), 4);
    }

    void playThatTwoSessionsShareCountsOnce()
    {
        const auto first = start(ligny());
        maul(*first);
        const auto second = playOnFrom(*m_library, *first, 3).value();
        VERIFY_OK(second->play(request("{'do': 'cross', 'unit': 'A2', 'box': [3, 1, 1]}")));
        const Record watch = recordsOf(*m_library).of(Records::Of::Units).at(1);
        QCOMPARE(watch.name, "Black Watch");
        QCOMPARE(watch.total().taken.boxes, 13);
        QCOMPARE(watch.total().taken.figures, 20);
    }

    void coloursIdsAndObjectivesGoWithTheirArmies()
    {
        Scenario scenario = ligny();
        scenario.staging.objectives = {{"ford", "The ford", 3, SideId{"blue"}}};
        const Battle battle = battleOf(withSidesSwapped(scenario, {"#aa0000", "#0000aa"}));
        QCOMPARE(battle.side(bothSides[0]).name, "French");
        QCOMPARE(battle.side(bothSides[0]).colour, "#0000aa");
        QCOMPARE(battle.points(bothSides[0]), 3);
    }

    void theForcesAreComparedAsTheyArrive()
    {
        const WordTable forces = forcesTable(sample("quatre-bras"));
        QCOMPARE(forces.at(0).join(u'|'), "Anglo-Allied : French|At the start|Bound 3|Bound 4|Bound 7|Bound 10");
        QCOMPARE(forces.at(1).join(u'|'), "Units|9 : 15|20 : 19|24 : 19|28 : 21|30 : 21");
        QCOMPARE(forces.at(4).join(u'|'), "Officers|4 : 12|10 : 16|12 : 16|14 : 18|16 : 18");
    }

    void troopsOfOneNameAreToldApart()
    {
        Scenario scenario = sample("quatre-bras");
        for (int round = 0; round < 2; ++round) {
            const Battle battle = battleOf(scenario);
            std::set<std::string> labels;
            for (const TroopIndex troop : battle.side(bothSides[1]).troops)
                QVERIFY(labels.insert(battle.troop(troop).label).second);
            for (TroopPlan& troop : scenario.sides[1].troops)
                troop = {.name = troop.name, .units = troop.units};
        }
    }

    void aScenarioIsKeptAndSavedAsOneFile()
    {
        Collection collection;
        collection.setLibrary(m_library.get());
        const DocumentId id = collection.add(sample("quatre-bras")).value();
        collection.reload();
        VERIFY_OK(exportScenario(m_folder->filePath("one.json"), collection.find<Scenario>(id)->value));
        const Scenario read = readScenarioFile(m_folder->filePath("one.json")).value();
        QVERIFY(read == sample("quatre-bras"));
        QVERIFY(read.staging.map.bytes().starts_with("\x89PNG"));
    }

    void aScenarioFileOfRelease1OpensUnchanged()
    {
        const QString path = TEST_DATA "/libraries/format-1.scenario.json";
        const auto scenario = readScenarioFile(path);
        VERIFY_OK(scenario);
        QJsonObject held = parseJson(readFile(path).value()).value();
        QJsonObject heldRules = held["rules"].toObject();
        held["version"] = heldRules["version"] = fileVersion;
        held["rules"] = heldRules;
        QCOMPARE(difference(held, writeScenario(*scenario)), "");
    }
};

QTEST_GUILESS_MAIN(CampaignTest)
#include "CampaignTest.moc"
