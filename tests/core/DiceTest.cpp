#include "Fixtures.h"

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const DieFaces average{2, 3, 3, 4, 4, 5};

double chiSquare(const std::map<int, int>& seen, const Dice& dice, int throws)
{
    const Distribution exact(dice);
    double sum = 0;
    for (int total = exact.lowest(); total <= exact.highest(); ++total) {
        const double expected = throws * exact.ways(total) / exact.allWays();
        const double off = (seen.contains(total) ? seen.at(total) : 0) - expected;
        sum += off * off / expected;
    }
    return sum;
}

} // namespace

class DiceTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneratorIsSplitMix64()
    {
        Generator generator(0);
        QCOMPARE(generator.next(), 0xe220a8397b1dcdafULL);
        QCOMPARE(generator.next(), 0x6e789e6aa1b965f4ULL);
    }

    // Worked out apart from this code, from the formula in Generator.cpp. A change here changes stored battles' dice.
    void aSeedThrowsTheSameEverywhere()
    {
        Battle battle = battleOf(sample("club-night"));
        std::vector<int> thrown;
        for (int each = 0; each < 5; ++each)
            thrown.push_back(
                effectsOf<Tested>(play(battle, "{'do': 'move', 'troop': 'A'}", 7).effects).at(0).roll.total);
        QCOMPARE(thrown, (std::vector{8, 40, 64, 43, 24}));
    }

    void theAppsDiceAreFair()
    {
        constexpr int throws = 40'000;
        Battle battle = battleOf(sample("skirmish"));
        std::map<int, int> percentages;
        std::map<int, int> pairs;
        std::map<int, int> averages;
        for (int each = 0; each < throws; ++each) {
            const int first = appThrow(3, battle, {throws::control}).total;
            const int second = appThrow(3, battle, {throws::fire}).total;
            ++percentages[first];
            ++pairs[(first - 1) / 10 * 10 + (second - 1) / 10 + 1];
            ++averages[appThrow(3, battle, {.name = throws::artillery, .dice = {3, average}}).total];
            battle.apply(DiceThrown{});
        }
        // One run in a thousand of fair dice would exceed these, with 99 and 9 degrees of freedom.
        QVERIFY(chiSquare(percentages, {}, throws) < 148.2);
        QVERIFY(chiSquare(pairs, {}, throws) < 148.2);
        QVERIFY(chiSquare(averages, {3, average}, throws) < 27.9);
    }

    void neitherMarksNorTypedDiceRerollTheRest()
    {
        const auto fireDice = [](Battle battle, const QByteArray& before, const QByteArray& dice) {
            play(battle, before);
            return effectsOf<Rolled>(
                       play(battle, "{'do': 'fire', 'unit': 'A1', 'target': 'G3', 'dice': {" + dice + "}}").effects)
                .at(0)
                .roll;
        };
        const Battle start = battleOf(sample("club-night"));
        const Throw plain = fireDice(start, "{'do': 'note', 'text': 'x'}", "");
        QCOMPARE(plain.source, DiceSource::App);
        QCOMPARE(fireDice(start, "{'do': 'hit', 'unit': 'A2', 'total': 80}", "'control': 5"), plain);
    }

    void diceKnowWhatTheyCanShow()
    {
        QCOMPARE(Distribution({8, average}).allWays(), 1'679'616.0);
        QCOMPARE(Distribution({20, average}).ways(100), 1U);
        QVERIFY(Dice(8, average).canShow(16));
        QVERIFY(!Dice(8, average).canShow(41));
        QVERIFY(Dice(2, DieFaces{0, 0, 2, 2, 4, 4}).canShow(6));
        QVERIFY(!Dice(2, DieFaces{0, 0, 2, 2, 4, 4}).canShow(5));
    }
};

QTEST_GUILESS_MAIN(DiceTest)
#include "DiceTest.moc"
