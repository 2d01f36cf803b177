#include "analysis/Trials.h"

#include "Fixtures.h"

using namespace battlesheet;
using namespace battlesheet::fixtures;

class TrialsTest : public QObject {
    Q_OBJECT

private slots:
    void equalsAreEvenAndAdvantagesTell()
    {
        const RuleSet ancients = rules("ancients");
        const UnitType& foot = *findById(ancients.types, "medium-infantry");
        const auto wins = [&](Contender attacker) {
            return meleeTrial(ancients, foot, attacker, foot, {})->melee->attackerWins;
        };
        QCOMPARE(wins({}), 0.5);
        QVERIFY(wins({.stands = 4}) > 0.5);
        QVERIFY(wins({.officers = 1}) < 0.5);
        QVERIFY(wins({.supported = true}) > 0.5);
        // A factor of 20 + 30 + 20 is over 100 on a throw of 31 or more.
        QCOMPARE(meleeTrial(ancients, foot, {}, foot, {})->target->setsLost.mean(), 0.7);
    }

    void lightsShunAndEvade()
    {
        const RuleSet revised = rules("ancients-revised");
        const UnitType& light = *findById(revised.types, "light-infantry");
        const UnitType& heavy = *findById(revised.types, "heavy-infantry");
        QVERIFY(meleeTrial(revised, light, {}, heavy, {}).error().reason == Reason::TooLightToAttack);
        QCOMPARE(meleeTrial(revised, heavy, {}, light, {})->melee->evaded, 1.0);
    }

    void fireGrowsWithControl()
    {
        // Three stands take a Set on 56 or more with control, and on 71 or more without.
        QCOMPARE(fireTrial(rules("ancients"), {3, 3})->setsLost.mean(), 0.45);
        QCOMPARE(fireTrial(rules("ancients"), {3, 0})->setsLost.mean(), 0.4 * 0.45 + 0.6 * 0.3);
        QVERIFY(fireTrial(rules("one-to-one"), {}).error().reason == Reason::FireNotPlayed);
    }

    void ballOvertakesCanisterAt13()
    {
        RuleSet napoleonic = rules("napoleonic");
        const UnitType& battery = *findById(napoleonic.types, "medium-battery");
        const auto trial = artilleryTrial(napoleonic, battery, TargetClass::A);
        QCOMPARE(trial->ballTakesOver.value_or(-1), 13);
        QCOMPARE(trial->ranges.at(28).ball.of(12), 1.0 / 1'679'616);
        QCOMPARE(trial->ranges.back().range, 40);

        // Taken in steps of 27, the range is still found to the unit: 12 × 100 + 1 counts as 13.
        napoleonic.artillery.rangeDivisor = 100;
        QCOMPARE(artilleryTrial(napoleonic, battery, TargetClass::A)->ballTakesOver.value_or(-1), 1201);
    }
};

QTEST_GUILESS_MAIN(TrialsTest)
#include "TrialsTest.moc"
