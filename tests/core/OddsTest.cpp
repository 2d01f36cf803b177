#include "analysis/Odds.h"

#include "Fixtures.h"
#include "analysis/Outcomes.h"
#include "battle/Answerers.h"
#include "formats/ActionJson.h"
#include "formats/Files.h"
#include "formats/OddsJson.h"
#include "formats/ScenarioJson.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>
#include <map>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

/// The chance of each state that an action can leave, by a fingerprint of that state.
using Endings = std::map<std::vector<int>, double>;

std::vector<int> fingerprint(const Battle& battle)
{
    std::vector<int> marks;
    for (const UnitIndex unit : battle.units()) {
        const UnitState& state = battle.state(unit);
        marks.insert(marks.end(), {state.sheet.crossedBoxes(), battle.setsLost(unit), state.roster.lost,
                                   state.fallingBack, state.fought, battle.officersWith(unit)});
    }
    return marks;
}

Endings exactEndings(const Battle& battle, const Action& action)
{
    Endings endings;
    forEachOutcome(battle, action,
                   [&](const Resolution& outcome, double chance) { endings[fingerprint(outcome.battle)] += chance; });
    return endings;
}

/// Tries every face of every die. A tie would be thrown again, so it is left out, and the caller scales up the rest.
void tryEveryThrow(const Battle& battle, const Action& action, const Answers& given, double chance, Endings& endings)
{
    const Resolution outcome = resolve(battle, action, firstOf({givenAnswers(given), usualChoice}));
    if (!outcome.prompt) {
        endings[fingerprint(outcome.battle)] += chance;
        return;
    }
    const auto& asked = std::get<ThrowPrompt>(*outcome.prompt);
    if (std::ranges::any_of(given, [&](const Answer& it) { return std::get<Throw>(it).name == asked.name; }))
        return;

    const auto ways = static_cast<int>(std::pow(asked.dice.sides(), asked.dice.count()));
    std::map<int, int> totals;
    for (int way = 0; way < ways; ++way) {
        int total = 0;
        for (int die = 0, rest = way; die < asked.dice.count(); ++die, rest /= asked.dice.sides())
            total += asked.dice.face(rest % asked.dice.sides());
        ++totals[total];
    }
    for (const auto& [total, count] : totals) {
        Answers more = given;
        more.emplace_back(Throw{asked.name, total});
        tryEveryThrow(battle, action, more, chance * count / ways, endings);
    }
}

double sumOf(const Endings& endings)
{
    double sum = 0;
    for (const auto& [state, chance] : endings)
        sum += chance;
    return sum;
}

/// Units r1, r2 ... against b1, b2 ..., each of three stands.
Battle skirmishOf(const RuleSet& ruleSet, const std::vector<std::string>& red, const std::vector<std::string>& blue)
{
    const auto army = [](const std::string& id, const std::vector<std::string>& types) {
        TroopPlan troop{.id = id + "t", .name = id};
        for (const std::string& type : types)
            troop.units.push_back({.id = id + std::to_string(troop.units.size() + 1), .type = type, .stands = 3});
        return Army{.id = id, .name = id, .troops = {troop}};
    };
    return battleOf({.rules = ruleSet, .sides = {army("r", red), army("b", blue)}});
}

Odds oddsFor(const Battle& battle, const QByteArray& line)
{
    return oddsOf(battle, request(line).action).value();
}

bool near(double one, double other)
{
    return std::abs(one - other) < 1e-12;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void publishedCases()
    {
        int checked = 0;
        const QJsonArray cases = QJsonDocument::fromJson(readFile(TEST_DATA "/cases/odds.json").value()).array();
        for (const QJsonValue each : cases) {
            const auto scenario = readScenario(each["scenario"].toObject());
            VERIFY_OK(scenario);
            const Battle battle = battleOf(*scenario);
            for (const QJsonValue step : each["steps"].toArray()) {
                const Action action = readRequest(step["odds"].toObject()).value().action;
                const QJsonObject answer = writeOdds(battle, action, oddsOf(battle, action).value());
                const QJsonObject wanted = step["answer"].toObject();
                for (const QString& key : wanted.keys()) {
                    const auto listed = [](const QJsonValue& it) {
                        return it.isArray() ? it.toArray() : QJsonArray{it};
                    };
                    const QJsonArray got = listed(answer[key]);
                    QCOMPARE(got.size(), listed(wanted[key]).size());
                    for (qsizetype index = 0; index < got.size(); ++index)
                        QVERIFY2(near(got[index].toDouble(-1), listed(wanted[key])[index].toDouble()), qPrintable(key));
                }
                ++checked;
            }
        }
        QCOMPARE(checked, 7);
    }

    void knownArtilleryValues()
    {
        const Battle battle = skirmishOf(rules("napoleonic"), {"medium-battery"}, {"medium-infantry"});
        const auto casualties = [&](Ammo ammo, int range) {
            return oddsOf(battle, Bombard{{"r1"}, {"b1"}, ammo, "column", Decimal::whole(range)})->target->casualties;
        };
        QCOMPARE(casualties(Ammo::Ball, 28).of(12) * 1'679'616, 1.0);
        for (int range = 0; range < 40; ++range)
            QCOMPARE(casualties(Ammo::Ball, range).mean() > casualties(Ammo::Canister, range).mean(), range >= 13);
    }

    void equalsBruteForce_data()
    {
        QTest::addColumn<QString>("ruleSet");
        QTest::addColumn<QByteArray>("line");
        const auto row = [](const char* name, const QString& ruleSet, const QByteArray& line) {
            QTest::newRow(name) << ruleSet << line;
        };
        row("move", "ancients", "{'do':'move','troop':'rt'}");
        row("morale", "ancients", "{'do':'morale','unit':'r1'}");
        row("skirmish fire", "skirmish", "{'do':'fire','unit':'r1','target':'b1','modifiers':[7]}");
        row("skirmish melee", "skirmish", "{'do':'melee','unit':'r1','target':'b1'}");
        row("evading", "ancients-revised", "{'do':'melee','unit':'r1','target':'b1'}");
        row("fire and morale", "no officers", "{'do':'fire','unit':'r1','target':'b1'}");
        row("control and fire", "no morale", "{'do':'fire','unit':'r1','target':'b1'}");
        row("canister", "napoleonic",
            "{'do':'bombard','unit':'r1','target':'b1','ammo':'canister','posture':'line','range':9.5}");
        // Blows that cannot tell, so that only the throws to win are left to try.
        row("ties", "ancients",
            "{'do':'melee','unit':'r1','target':'b1','attackerModifiers':[-500],'defenderModifiers':[-500],"
            "'dice':{'attackerHit':1,'defenderHit':1}}");
    }

    void equalsBruteForce()
    {
        QFETCH(QString, ruleSet);
        QFETCH(QByteArray, line);
        RuleSet played = rules(ruleSet.startsWith("no ") ? "ancients" : ruleSet.toStdString());
        played.plays.officers &= ruleSet != "no officers";
        played.plays.morale &= ruleSet != "no morale";
        Battle battle =
            ruleSet == "skirmish"
                ? skirmishOf(played, {"man"}, {"man"})
                : skirmishOf(played, {played.plays.artillery ? "light-battery" : "heavy-cavalry"}, {"light-infantry"});
        QVERIFY(play(battle, "{'do':'hit','unit':'b1','total':60}").isDone());
        if (played.plays.artillery)
            QVERIFY(play(battle, "{'do':'casualties','unit':'b1','figures':20}").isDone());

        const Request asked = request(line);
        Endings tried;
        tryEveryThrow(battle, asked.action, asked.given, 1, tried);
        const Endings exact = exactEndings(battle, asked.action);
        QCOMPARE(exact.size(), tried.size());
        for (const auto& [state, chance] : tried)
            QVERIFY(near(exact.at(state), chance / sumOf(tried)));
    }

    void sumsToOneAndRefusesWhatPlayRefuses()
    {
        Generator generator(8);
        for (const char* name : {"river-crossing", "napoleonic", "scanian-war", "skirmish"}) {
            Battle battle = battleOf(sample(name));
            for (int step = 0; step < 150; ++step) {
                const Action action = randomAction(battle, generator);
                const Resolution played = resolve(battle, action, givenOrApp({}, step));
                const auto odds = oddsOf(battle, action);
                QCOMPARE(odds ? std::nullopt : std::optional(odds.error()), played.refusal);
                if (!odds)
                    continue;
                for (const auto& risk : {odds->target, odds->attacker}) {
                    QVERIFY(!risk || (near(risk->boxesLost.atLeast(0), 1) && near(risk->setsLost.atLeast(0), 1) &&
                                      near(risk->casualties.atLeast(0), 1)));
                }
                battle = played.battle;
            }
        }
    }

    void agreesWithSeededPlay_data()
    {
        QTest::addColumn<int>("option");
        int option = 0;
        for (const char* name : {"defaults", "in-order", "whole-set", "costs-officer", "bites in fire", "no bites"})
            QTest::newRow(name) << option++;
    }

    void agreesWithSeededPlay()
    {
        QFETCH(int, option);
        RuleSet played = rules("napoleonic");
        const std::array<Options, 6> options{{{},
                                              {.placement = Placement::InOrder},
                                              {.moraleTrigger = MoraleTrigger::WholeSet},
                                              {.supportFailure = SupportFailure::CostsOfficer},
                                              {.secondBite = SecondBite::MeleeAndFire},
                                              {.secondBite = SecondBite::Never}}};
        played.options = options.at(option);
        Battle battle = skirmishOf(played, {"heavy-cavalry", "light-infantry", "heavy-battery"},
                                   {"medium-infantry", "light-cavalry"});
        for (const char* damage :
             {"{'do':'hit','unit':'b1','total':101}", "{'do':'hit','unit':'b1','total':80}",
              "{'do':'hit','unit':'r1','total':30}", "{'do':'casualties','unit':'b1','figures':17}"})
            QVERIFY(play(battle, damage).isDone());

        const Melee melee{{"r1"}, {"b1"}, UnitId{"r2"}, UnitId{"b2"}, {5}};
        const std::vector<Action> actions{Fire{{"r2"}, {"b1"}}, Fire{{"r2"}, {"b1"}, {60}}, melee, Charge{melee, true},
                                          Bombard{{"r3"}, {"b1"}, Ammo::Ball, "column", Decimal::whole(25)}};
        constexpr int plays = 1000;
        for (const Action& action : actions) {
            const Endings exact = exactEndings(battle, action);
            Endings seen;
            for (int seed = 0; seed < plays; ++seed)
                seen[fingerprint(resolve(battle, action, givenOrApp({}, seed)).battle)] += 1;
            for (const auto& [state, count] : seen)
                QVERIFY(exact.contains(state));
            for (const auto& [state, chance] : exact) {
                const double deviation = std::sqrt(plays * chance * (1 - chance));
                QVERIFY(std::abs(seen[state] - plays * chance) <= 4.5 * deviation + 2);
            }
        }
    }

    void weightsHoldAtTheLimits()
    {
        RuleSet played = rules("napoleonic");
        played.sheet = {limits::sets, {10, 25, 40, 55, 70, 85}};
        played.artillery.maximum = {100, 100, 100};
        for (UnitType& type : played.types)
            type.ballDice = {limits::dice, limits::dice, limits::dice};
        const Battle battle = skirmishOf(played, {"heavy-battery", "heavy-cavalry"}, {"medium-infantry"});

        const Chances ball =
            oddsFor(battle, "{'do':'bombard','unit':'r1','target':'b1','ammo':'ball','posture':'line','range':40}")
                .target->casualties;
        QCOMPARE(ball.of(60) * std::pow(6, limits::dice), 1.0);
        QCOMPARE(ball.mean(), 30.0);
        const Odds rout = oddsFor(battle, "{'do':'melee','unit':'r2','target':'b1','attackerModifiers':[1000,1000]}");
        QCOMPARE(rout.melee->attackerWins, 1.0);
        QCOMPARE(rout.target->setsLost.of(limits::sets), 1.0);
    }

    void aChargeMayNeverArrive()
    {
        const Battle battle = skirmishOf(rules("ancients"), {"heavy-cavalry"}, {"medium-infantry"});
        const Melee melee{{"r1"}, {"b1"}};
        const Odds plain = oddsOf(battle, melee).value();
        const Odds charge = oddsOf(battle, Charge{melee}).value();
        QCOMPARE(charge.tests.at(0).passed, 0.8);
        QCOMPARE(charge.melee->contact, 0.8);
        QCOMPARE(charge.melee->attackerWins, 0.8 * plain.melee->attackerWins);
        QCOMPARE(charge.attacker->setsLost.mean(), 0.8 * plain.attacker->setsLost.mean());

        const Odds underFire = oddsOf(battle, Charge{melee, true}).value();
        QCOMPARE(underFire.melee->contact, 0.8 - underFire.attacker->fallsBack);
    }

    void aChargeUnderThreeShotsAgreesWithEveryPathWalkedApart()
    {
        const Battle battle = battleOf(sample("club-night"));
        const Charge charge{.melee = {{"A3"}, {"G3"}}, .fireFrom = {{{"G1"}}, {{"G2"}}, {{"G4"}}}, .inContact = true};
        double contact = 0;
        const std::function<void(const Answers&, double)> walk = [&](const Answers& thrown, double chance) {
            const Resolution played = resolve(battle, charge, firstOf({givenAnswers(thrown), usualChoice}));
            const auto* asked = played.prompt ? &std::get<ThrowPrompt>(*played.prompt) : nullptr;
            contact += asked && asked->name == throws::attackerHit ? chance : 0;
            for (Band band : asked && asked->name != throws::attackerHit ? asked->bands() : Bands()) {
                band.example.name = asked->name;
                Answers further = thrown;
                further.emplace_back(band.example);
                walk(further, chance * band.chance);
            }
        };
        walk({}, 1);
        const Odds odds = oddsOf(battle, charge).value();
        QVERIFY(contact > 0.1 && contact < 0.99);
        QVERIFY(std::abs(odds.melee->contact - contact) < 1e-12);
        QVERIFY(std::abs(odds.attacker->boxesLost.atLeast(0) - 1) < 1e-12);
    }

    void actionsWithoutDiceAreCertain()
    {
        const Battle ancients = skirmishOf(rules("ancients"), {"elephants"}, {"elephants"});
        QCOMPARE(oddsFor(ancients, "{'do':'hit','unit':'b1','total':76}").target->boxesLost.of(3), 1.0);
        QVERIFY(!oddsFor(ancients, "{'do':'end-half-bound'}").target);

        const Battle line = skirmishOf(rules("one-to-one"), {"infantry"}, {"infantry"});
        const Odds volley = oddsOf(line, Volley{{"r1"}, {"b1"}, Decimal::whole(50), {}, Decimal::whole(25)}).value();
        QCOMPARE(volley.target->casualties.of(6), 1.0);
        QCOMPARE(volley.attacker->casualties.of(3), 1.0);
    }

    void aWholeSideTestsTroopByTroop()
    {
        const Battle battle = battleOf(sample("club-night"));
        const Side& side = battle.side({0});
        const Odds odds = oddsOf(battle, MoveAll{side.id}).value();
        QCOMPARE(odds.tests.size(), side.troops.size());
        for (const TestOdds& test : odds.tests)
            QCOMPARE(test.passed, battle.control(test.troop) / 100.0);
    }

    void quantiles()
    {
        Chances chances;
        chances.add(2, 0.1);
        chances.add(3, 0.8);
        chances.add(5, 0.1);
        QCOMPARE(chances.quantile(0), 2);
        QCOMPARE(chances.quantile(0.1), 2);
        QCOMPARE(chances.quantile(0.9), 3);
        QCOMPARE(chances.quantile(1), 5);
    }
};

QTEST_GUILESS_MAIN(OddsTest)
#include "OddsTest.moc"
