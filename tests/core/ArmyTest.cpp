#include "Fixtures.h"
#include "armies/Campaign.h"
#include "battle/Muster.h"
#include "battle/Verbs.h"
#include "formats/ArmyList.h"
#include "formats/Shipped.h"

using namespace battlesheet;
using namespace battlesheet::fixtures;

class ArmyTest : public QObject {
    Q_OBJECT

private slots:
    void talliesAHalfWrittenArmy()
    {
        const Army army{.troops = {{.name = "Guard",
                                    .units = {{.type = "elephants", .stands = 4}, {.type = "tank", .stands = 1}}}}};
        const ArmyCheck review = checkArmy(army, rules("ancients"));
        QCOMPARE(summaryOf(review.tally, rules("ancients")),
                 "1 unit · 4 stands · 16 figures · T 20 · Loss Number 8 · 2 Officers");
        QVERIFY(review.refusal && review.refusal->subject == "tank");
        QCOMPARE(review.advice.size(), 2U);
        QVERIFY(describe(review.advice[0]).startsWith("The Loss Number of 8 cannot be reached with 4 Sets"));
        QCOMPARE(describe(review.advice[1]), "“Guard” has 2 units. A troop usually has 4 to 6.");
    }

    void aRematchHasNewDice()
    {
        Scenario scenario = sample("skirmish");
        scenario.seed = 7;
        const Scenario rematch = rematchOf(scenario);
        QVERIFY(!rematch.seed);
        QVERIFY(rematch.sides == scenario.sides && rematch.rules == scenario.rules);
    }

    void survivorsMusterAsTheyStood()
    {
        for (const QString& name : sampleNames()) {
            Scenario next = sample(name);
            // Those who were still to come are on the table in the next battle.
            for (Army& army : next.sides) {
                for (TroopPlan& troop : army.troops) {
                    troop.arrives.reset();
                    for (UnitPlan& unit : troop.units)
                        unit.arrives.reset();
                }
            }
            Battle battle = battleOf(next);
            for (int action = 0; action < 60; ++action) {
                const UnitIndex unit{(action * 7) % battle.unitCount()};
                play(battle, "{'do': 'casualties', 'unit': '" + QByteArray::fromStdString(battle.unit(unit).id.text) +
                                 "', 'figures': " + QByteArray::number(action % 5 == 0 ? action : action % 3 / 2) +
                                 "}");
                if (const auto track = mainTrackOf(battle, unit); track && action % 20 == 0)
                    battle = resolve(battle, markUpTo(battle, unit, *track, battle.state(unit).tracks.at(*track).boxes))
                                 .battle;
            }
            if (battle.rules().plays == Systems())
                battle = resolve(battle, Remove{battle.unit({1}).id}).battle;
            const Carried carried = carry(battle, battle, {});
            next.sides = {carriedArmy(battle, bothSides[0], carried), carriedArmy(battle, bothSides[1], carried)};
            const auto mustered = muster(next);
            QVERIFY2(mustered, qPrintable(name));
            QVERIFY(mustered->unitCount() < battle.unitCount() || name == "scanian-war");
            for (const SideIndex side : bothSides) {
                const Tally before = battle.tally(side);
                const Tally after = mustered->tally(side);
                QCOMPARE(after.units, before.unitsLeft);
                QCOMPARE(after.fullFigures, before.figures);
                QCOMPARE(after.stands, before.stands);
                QCOMPARE(after.officers, before.officers);
                QCOMPARE(after.setsLost, 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ArmyTest)
#include "ArmyTest.moc"
