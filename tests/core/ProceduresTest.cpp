// A club's own dice, beyond what the worked examples show.

#include "Fixtures.h"
#include "analysis/Odds.h"
#include "analysis/Statistics.h"
#include "battle/Verbs.h"
#include "formats/ActionJson.h"
#include "formats/EntryJson.h"
#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "history/FightDraft.h"
#include "text/ActText.h"
#include "text/CommandWords.h"
#include "text/Narration.h"
#include "text/ProcedureText.h"
#include "text/Sums.h"
#include "text/TypedCommand.h"

#include <QTest>

#include <set>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr UnitIndex a1{0};
constexpr UnitIndex b1{1};

Result<RuleSet> rulesWith(const QByteArray& procedures)
{
    return readRuleSet(json(R"({'id': 'club', 'plays': {}, 'traits': [{'id': 'hard-hitting'}, {'id': 'twin'}],
        'types': [{'id': 'foot', 'cost': 7, 'traits': ['hard-hitting'], 'stats': {'save': '4+', 'move': '12″', 'pierce': '−1',
                   'none': '–', 'nerve': '13/15'}, 'weapons': [{'name': 'Rifle', 'count': 2}, {'name': 'Big gun'}]}],
        'stats': [{'id': 'save'}, {'id': 'move'}, {'id': 'pierce'}, {'id': 'none'}, {'id': 'nerve'}, {'id': 'twin'}],
        'tracks': [{'id': 'hits', 'boxes': 4, 'destroys': true, 'values': ['5', '4', '3', '2'], 'states': [{'id': 'shaken', 'at': 2}]}],
        'markers': [{'id': 'pinned'}, {'id': 'halted', 'on': 'troop'}],
        'counters': [{'id': 'luck', 'least': -3, 'most': 3}, {'id': 'orders', 'on': 'side', 'start': 2}],
        'procedures': [)" + procedures +
                            "]}"));
}

Battle duelUnder(const RuleSet& rules)
{
    const Army army{.troops = {{.units = {{.type = rules.types.front().id, .figures = 6}}}}};
    return battleOf({.rules = rules, .sides = {army, army}});
}

QByteArray attackWith(const QByteArray& steps)
{
    return "{'id': 'go', 'target': 'enemy', 'steps': [" + steps + "]}";
}

/// What `x` comes to, or why the rule set or the action is refused.
QString outcomeOf(const QByteArray& steps, const QByteArray& dice = "{}")
{
    const auto rules = rulesWith(attackWith(steps));
    if (!rules)
        return rules.error().message();
    Battle battle = duelUnder(*rules);
    const Resolution played =
        play(battle, "{'do': 'act', 'procedure': 'go', 'unit': 'A1', 'target': 'B1', 'dice': " + dice + '}');
    return played.refusal ? explain(local, *played.refusal).cause
                          : QString::number(effectsOf<Concluded>(played.effects).at(0).values.at("x"));
}

/// Small procedures of every kind of step, the first of which may run the second.
class RandomProcedures {
public:
    explicit RandomProcedures(int seed) : m_random(seed) {}

    QByteArray write()
    {
        const QByteArray second = "{'id': 'then', 'target': 'enemy', 'asks': [{'id': 'ask', 'most': 2}], 'steps': [" +
                                  procedure(2, false) + "]}";
        return "{'id': 'go', 'target': 'enemy', 'asks': [{'id': 'ask', 'most': 2, 'default': 1}], 'steps': [" +
               procedure(5, true) + "]}, " + second;
    }

private:
    QByteArray pick(const QByteArrayList& options) { return options[m_random.below(static_cast<int>(options.size()))]; }

    QByteArray procedure(int count, bool mayRun)
    {
        m_names = {"ask",           "1",        "2", "unit.hits", "target.hits", "target.pinned", "unit.halted",
                   "target.shaken", "unit.luck"};
        m_throws = mayRun ? 0 : 1;
        m_mayRun = mayRun;
        return steps(count);
    }

    QByteArray steps(int count)
    {
        QByteArrayList all;
        while (count-- > 0)
            all << step();
        return all.join(", ");
    }

    QByteArray formula()
    {
        const QByteArray recent = m_names.mid(m_names.size() - 3).at(m_random.below(3));
        return m_random.below(2) == 0 ? recent
                                      : recent + pick({" + ", " - ", " > ", " = ", " and ", " * "}) + pick(m_names);
    }

    QByteArray step()
    {
        const QByteArray head = m_random.below(3) == 0 ? "{'if': '" + formula() + "', " : "{";
        const QByteArray party = pick({"'unit'", "'target'"});
        const QByteArray id = 's' + QByteArray::number(m_ids++);
        const int kind = m_random.below(12);
        if (kind < 5 && m_throws++ < 2) {
            const bool counts = kind < 3;
            const QByteArray reading =
                counts ? "'need': '2 + min(2, " + formula() + ")'" + pick({"", ", 'reroll': '1'", ", 'under': true"})
                       : "'plus': '" + formula() + '\'';
            const QByteArray text = head + "'id': '" + id + "', 'throw': 'min(2, 1 + " + formula() +
                                    ")', 'die': " + pick({"3", "4", "[1, 1, 4]", "[-1, 0, 1]"}) + ", 'by': " + party +
                                    ", " + reading + '}';
            m_names << id + (counts ? ".best" : ".dice") << id;
            return text;
        }
        if (kind == 5) {
            const QByteArray first = "{'if': '" + formula() + "', 'say': " + pick({"'A'", "'B'"});
            const QByteArray inner = steps(1);
            return head + "'table': [" + first + ", 'then': [" + inner + "]}, {'say': " + pick({"'A'", "'C'"}) + "}]}";
        }
        if (kind == 6 && std::exchange(m_mayRun, false))
            return head + "'run': 'then', 'with': {'ask': '" + formula() + "'}, 'on': " + party + '}';
        if (kind == 7) {
            const QByteArray text = head + "'id': '" + id + "', 'is': '" + formula() + "'}";
            m_names << id;
            return text;
        }
        const QByteArray amount = '\'' + formula() + '\'';
        return head +
               pick({"'mark': 'hits', 'add': " + amount, "'mark': 'hits', 'add': " + amount,
                     "'count': 'luck', 'add': " + amount, "'count': 'orders', 'add': " + amount, "'lose': " + amount,
                     "'set': 'pinned'", "'set': 'halted'", "'clear': 'pinned'", "'remove': 'routed'"}) +
               ", 'on': " + party + '}';
    }

    Generator m_random;
    QByteArrayList m_names;
    int m_ids = 0;
    int m_throws = 0;
    bool m_mayRun = false;
};

using Chancy = std::map<QString, double>;

/// Plays every way that each die can fall, re-rolls included, and knows nothing of bands or of binomials.
void enumerate(const Battle& battle, const Action& action, const Answers& given, double chance, Chancy& seen)
{
    const Resolution played = resolve(battle, action, givenAnswers(given));
    if (!played.prompt) {
        std::set<std::string> texts;
        for (const Said& said : effectsOf<Said>(played.effects))
            texts.insert(said.text);
        for (const std::string& text : texts)
            seen[display(text)] += chance;
        for (const UnitIndex unit : {a1, b1}) {
            const UnitState& state = played.battle.state(unit);
            const QString who = QString::number(unit.value);
            seen[who + " destroyed"] += played.battle.isDestroyed(unit) ? chance : 0;
            seen[who + " pinned"] += state.markers.test(0) ? chance : 0;
            seen[who + " hits " + QString::number(state.tracks[0].marked)] += chance;
            seen[who + " figures " + QString::number(state.roster.lost)] += chance;
            seen[who + " orders " + QString::number(played.battle.count(played.battle.bearerOf(unit), 1) - 2)] +=
                chance;
        }
        return;
    }
    const auto& asked = std::get<ThrowPrompt>(*played.prompt);
    const std::vector<int>& faces = asked.dice.faces();
    std::map<int, double> oneDie;
    for (const int first : faces) {
        for (const int second : faces)
            oneDie[asked.counting() && asked.counting()->isThrownAgain(first) ? second : first] +=
                1.0 / static_cast<double>(faces.size() * faces.size());
    }
    const std::function<void(Throw, double)> fall = [&](Throw thrown, double sofar) {
        if (std::ssize(thrown.faces) == asked.dice.count()) {
            Answers more = given;
            more.emplace_back(thrown);
            enumerate(battle, action, more, sofar, seen);
            return;
        }
        for (const auto& [face, each] : oneDie) {
            Throw next = thrown;
            next.faces.push_back(face);
            next.total += face;
            fall(next, sofar * each);
        }
    };
    fall({asked.name}, chance);
}

Chancy flattened(const ActOdds& odds)
{
    Chancy all;
    for (const auto& [text, chance] : odds.said)
        all[display(text)] = chance;
    for (const auto& [who, fate] : {std::pair(QString("0"), odds.unit), std::pair(QString("1"), odds.target.value())}) {
        all[who + " destroyed"] = fate.destroyed;
        all[who + " pinned"] = fate.markers[0];
        for (const auto& [name, changes] :
             {std::pair(" hits ", fate.tracks[0]), {" figures ", fate.figuresLost}, {" orders ", fate.counters[1]}}) {
            for (const auto& [change, chance] : changes)
                all[who + name + QString::number(change)] = chance;
        }
    }
    return all;
}

} // namespace

class ProceduresTest : public QObject {
    Q_OBJECT

private slots:
    void aFormulaComesTo_data()
    {
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* formula, const QString& outcome) { QTest::newRow(formula) << outcome; };
        const auto slip = [&](const char* formula, const char* words) {
            row(formula, QString("procedures[0].steps[0].is: ") + words);
        };
        row("1 + 2 * 3 - -4", "11");
        row("-7 / 2", "-4");
        row("7 / -2 + 7 / 2", "-1");
        row("10 - 3 - 2", "5");
        row("not 1 = 2 and 3 >= 3", "1");
        row("1 or 0 and 0", "1");
        row("(5 and 7) + (2 <> 2) + (2 <= 2)", "2");
        row("=MIN(4; 2; 3) + Max(1, 9) + abs(−3) × 2", "17");
        row("if(0, 1 / 0, 5) + (0 and 1 / 0) + (1 or unit.nerve)", "6");
        row("Unit.Save + unit.move + target.pierce + unit.none", "15");
        row("unit.hard_hitting + unit.foot + unit.shaken + unit.pinned", "2");
        row("unit.hits + 10 * unit.hits.left + 100 * target.hits.value", "540");
        row("unit.figures + unit.figures.lost + unit.stands + unit.sets + unit.cost + unit.orders", "17");
        row("1 / unit.hits", "“x” divides by 0.");
        row("unit.nerve", "“nerve” is “13/15”, which is not a single number.");
        row("100000 * 100000", "“x” comes to a number beyond the limit of 1,000,000,000.");
        slip("4 +", "At character 4: A number or a name is missing at the end.");
        slip("4 * / 2", "At character 5: A number or a name is missing before “/”.");
        slip("2 × (4 + 1", "At character 5: This bracket is not closed.");
        slip("unit.sav", "At character 1: Nothing is called “unit.sav” here.");
        slip("1 + unit.twin", "At character 5: “unit.twin” could mean two things. Give one of them another id.");
        slip("x + 1", "At character 1: “x” is not known until a later step.");
        slip("weapon.count", "At character 1: Nothing is called “weapon.count” here.");
        slip("1.5", "At character 1: “1.5” is not a whole number.");
        slip("sum(1)", "At character 1: There is no function “sum”. There are min, max, abs and if.");
        slip("if(1, 2)", "At character 1: “if” takes three values: if(test, yes, no).");
        slip("4 5", "At character 3: “5” cannot come here. A sign such as + or a word such as “and” is missing.");
    }
    void aFormulaComesTo()
    {
        QLocale::setDefault(QLocale::English);
        QTEST(outcomeOf("{'id': 'x', 'is': '" + QByteArray(QTest::currentDataTag()) + "'}"), "outcome");
    }

    void diceAreTakenAsTold_data()
    {
        QTest::addColumn<QByteArray>("steps");
        QTest::addColumn<QByteArray>("dice");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const QByteArray& thrown, const QByteArray& read, const QByteArray& dice,
                            const char* outcome) {
            QTest::newRow(name) << "{'id': 't', " + thrown + "}, {'id': 'x', 'is': '" + read + "'}"
                                << "{'t': " + dice + '}' << QString(outcome);
        };
        const QByteArray both = "10 * t + t.best";
        row("faces", "'throw': 4, 'need': 4", both, "{'faces': [6, 1, 4, 6]}", "32");
        row("under", "'throw': 4, 'need': 3, 'under': true", both, "{'faces': [6, 1, 3, 2]}", "31");
        row("only sixes succeed", "'throw': 4, 'need': 6", both, "2", "22");
        row("none succeed", "'throw': 4, 'need': 4", both, "0", "0");
        row("all succeed", "'throw': 3, 'need': 1", both, "{'total': 3, 'best': 1}", "31");
        row("best is missing", "'throw': 4, 'need': 4", both, "2",
            "“t” also needs the number of successes that show the best face, from 0 to 2.");
        row("too many best", "'throw': 4, 'need': 4", both, "{'total': 1, 'best': 2}",
            "“t” also needs the number of successes that show the best face, from 0 to 1.");
        row("certain", "'throw': 3, 'need': 7", "t", "3", "0");
        row("a gap", "'throw': 2, 'die': [0, 5]", "t", "7", "These dice cannot make 7: they show 0 to 10.");
        row("negative faces", "'throw': 4, 'die': [-1, 0, 1], 'plus': 10", "t + t.dice", "-3", "4");
        row("no dice", "'throw': '-2', 'plus': 3", "t", "5", "3");
        row("the most dice", "'throw': 200, 'die': 100", "t", "20000", "20000");
        row("too many dice", "'throw': 201", "t", "300", "“t” comes to 201 dice, which is over the limit of 200.");
    }
    void diceAreTakenAsTold()
    {
        QFETCH(const QByteArray, steps);
        QFETCH(const QByteArray, dice);
        QTEST(outcomeOf(steps, dice), "outcome");
    }

    void aBadProcedureIsExplainedAtItsPlace_data()
    {
        QTest::addColumn<QByteArray>("procedures");
        const auto row = [](const QByteArray& procedures, const char* message) {
            QTest::newRow(message) << procedures;
        };
        const auto many = [](const QByteArray& item, int count) { return QByteArrayList(count, item).join(','); };
        row(attackWith("{'run': 'go'}"),
            "procedures[0].steps[0].run: A procedure can run only a later one, and “go” is not one.");
        row(attackWith("{'run': 'b'}") + ", {'id': 'b', 'weapon': true, 'steps': []}",
            "procedures[0].steps[0].run: “b” names a weapon, so it cannot be run by another procedure.");
        row(attackWith("{'run': 'b', 'with': {'z': '1'}}") + ", {'id': 'b', 'steps': []}",
            "procedures[0].steps[0].with: That procedure does not ask for “z”.");
        row("{'id': 'a', 'steps': [{'set': 'pinned', 'on': 'target'}]}",
            "procedures[0].steps[0].on: This procedure has no target.");
        row("{'id': 'a', 'asks': [{'id': 'x'}], 'steps': [{'id': 'X', 'is': '1'}]}",
            "procedures[0].steps[0].id: The id “X” is used twice.");
        row(attackWith("{'table': [{'then': [{'mark': 'wounds', 'add': '1'}]}]}"),
            "procedures[0].steps[0].table[0].then[0].mark: These rules have no track “wounds”.");
        row(attackWith("{'hit': '50'}"), "procedures[0].steps[0].hit: These rules have no pyramid sheets.");
        row(attackWith("{'id': 'a', 'throw': '1', 'die': 101}"),
            "procedures[0].steps[0].die: It must be from 1 to 100.");
        row(attackWith("{'id': 'a', 'is': '" + many("1", 151).replace(',', '+') + "'}"),
            "procedures[0].steps[0].is: This text is over the limit of 300 characters.");
        row(attackWith(many("{'run': 'b'}", 2)) + ", {'id': 'b', 'steps': [" + many("{'say': 'a'}", 100) + "]}",
            "procedures[0].steps[1].run: This is over the limit of 200 steps a procedure, with all that it runs.");
        row(many(attackWith(""), 41), "procedures: This list is over the limit of 40 items.");
    }
    void aBadProcedureIsExplainedAtItsPlace()
    {
        QFETCH(const QByteArray, procedures);
        const auto read = rulesWith(procedures);
        QVERIFY(!read);
        QCOMPARE(read.error().message(), QTest::currentDataTag());
    }

    void aProcedureThatIsRunSaysWhomItMeans()
    {
        Battle battle = duelUnder(rulesWith(attackWith("{'run': 'lose'}, {'run': 'lose', 'on': 'unit'}") +
                                            ", {'id': 'lose', 'target': 'enemy', 'steps': [{'say': 'Recoils'}]}")
                                      .value());
        const Resolution played = play(battle, "{'do': 'act', 'procedure': 'go', 'unit': 'A1', 'target': 'B1'}");
        QCOMPARE(actOutcomes(local, battle, played.effects), (QStringList{"B1: Recoils", "A1: Recoils"}));
    }

    void theOddsAgreeWithPlainEnumeration()
    {
        for (int seed = 0; seed < 150; ++seed) {
            const QByteArray written = RandomProcedures(seed).write();
            const auto rules = rulesWith(written);
            VERIFY_OK(rules);
            QVERIFY(readRuleSet(writeRuleSet(*rules)).value() == *rules);
            const Battle battle = duelUnder(*rules);
            const Act act = actFor(battle, 0, a1, b1);
            Chancy worked = flattened(oddsOfAct(battle, act).value());
            Chancy counted;
            enumerate(battle, act, {}, 1, counted);
            double sum = 0;
            for (const Chancy& either : {worked, counted}) {
                for (const auto& [what, chance] : either) {
                    QVERIFY2(std::abs(worked[what] - counted[what]) < 1e-9, what.toUtf8() + " in " + written);
                    sum += what.startsWith("1 hits") ? chance : 0;
                }
            }
            QVERIFY(std::abs(sum - 2) < 1e-9);
        }
    }

    void anyOrderOfAnsweringEndsTheSameAndReplaysWithoutFormulas()
    {
        const Habits ownDice{{{.ownDice = true}, {.ownDice = true}}};
        for (int seed = 0; seed < 150; ++seed) {
            RuleSet rules = rulesWith(RandomProcedures(seed).write()).value();
            const Battle battle = duelUnder(rules);
            const Act act = actFor(battle, 0, a1, b1);
            const Resolution played = resolve(battle, act, givenOrApp({}, seed));
            QVERIFY(played.isDone());

            // The throws are handed in from the last to the first. Their steps' ids differ.
            FightDraft draft{act};
            for (const Answer& answer : played.answers | std::views::reverse)
                draft.early.push_back({answer});
            QVERIFY(workOut(battle, draft, ownDice).resolution.battle == played.battle);

            const Entry stored = readEntry(writeEntry({act, played.answers, played.effects})).value();
            QVERIFY(stored.effects == played.effects);
            rules.procedures.clear();
            Battle replayed = duelUnder(rules);
            for (const Effect& effect : stored.effects)
                replayed.apply(effect);
            QVERIFY(replayed.state(a1) == played.battle.state(a1) && replayed.state(b1) == played.battle.state(b1));
        }
    }

    void savesAreAskedForAgainWhenTheHitsChange()
    {
        const Habits ownDice{{{.ownDice = true}, {.ownDice = true}}};
        const Battle battle = battleOf(sample("turnpike"));
        const Request shot = request("{'do': 'act', 'procedure': 'shoot', 'unit': 'B1', 'target': 'E3', "
                                     "'dice': {'hits': 2, 'saves': 1}}");
        const WorkedFight thrown = workOut(battle, {.action = shot.action, .early = earlyAnswers(shot.given)}, ownDice);
        const auto savesAfter = [&](int hits) {
            const FightDraft changed = thrown.answered(thrown.rows.at(0).key, Throw{.total = hits}).value();
            return workOut(battle, changed, ownDice).rows.at(1).state;
        };
        QCOMPARE(savesAfter(2), FormRow::State::Answered);
        QCOMPARE(savesAfter(3), FormRow::State::Asked);
    }

    void oddsBeyondPatienceAreRefused()
    {
        const Battle battle = duelUnder(rulesWith(attackWith("{'id': 'a', 'throw': 200}, {'id': 'b', 'throw': 200}, "
                                                             "{'id': 'c', 'throw': 200}, {'lose': 'a * b * c / 99'}"))
                                            .value());
        QCOMPARE(oddsOfAct(battle, actFor(battle, 0, a1, b1), Patience::AtOnce).error().reason,
                 Reason::TooManyOutcomes);
    }

    void aThrowSaysWhatItNeedsAndLeadsTo()
    {
        Battle battle = battleOf(sample("turnpike"));
        play(battle, "{'do': 'mark', 'unit': 'E3', 'track': 'hits', 'boxes': 2}");
        const Request shot = request("{'do': 'act', 'procedure': 'shoot', 'unit': 'B1', 'target': 'E3', 'with': "
                                     "{'close': true}, 'dice': {'hits': 2, 'saves': 1}}");
        const StepDetails first = std::get<ThrowPrompt>(resolve(battle, shot.action).prompt.value()).step.value();
        QCOMPARE(handfulText(local, first.handful), "3 dice, 3+ each");
        QCOMPARE(termsText(local, first.sums), "4 − 1 Close range");
        QVERIFY(first.sums.tellsOfEnemy);

        const StepDetails test =
            std::get<ThrowPrompt>(resolve(battle, shot.action, givenAnswers(shot.given)).prompt.value()).step.value();
        QCOMPARE(handfulText(local, test.handful), "2 dice −2");
        QCOMPARE(termsText(local, test.sums), "−1 Raw − 1 Shaken");
        QCOMPARE(outlookText(local, test.outlooks()), "2–5: Routs · 6–8: Retires one move · 9 or more: Holds");
    }

    void aVerbCanBeTypedWithoutItsSharpS() { QCOMPARE(folded("Schießen"), folded("schiessen")); }

    void aTypedLineIsPlayedToldAndCredited()
    {
        const Battle battle = battleOf(sample("barrow-downs"));
        const Reading reading = readCommand(local, battle, "a3 fi c1 flank rough 12 9 11");
        QCOMPARE(reading.text, "Fight (A3 Knights → C1 Heather clan), The flank, Rough ground, A3 To hit: 12, A3 To "
                               "wound: 9, C1 Test of nerve: 11");
        const Resolution played = resolve(battle, reading.request.action, givenAnswers(reading.request.given));
        const Entry entry{reading.request.action, played.answers, played.effects};
        QCOMPARE(shortOutcomeText(local, played.battle, entry), "C1 Damage 9 (+9). C1: Routs. C1 is removed (routed)");
        QVERIFY(sumsText(local, battle, entry.effects)
                    .startsWith("A3, To hit: 18 dice, 4+ each (dice: 14 Attacks + 4 Attacking · 3 Skill + 1 Rough "
                                "ground): threw 12 successes"));

        const Statistics statistics = statisticsOf(battle, {std::make_shared<const Entry>(entry)});
        QVERIFY(statistics.service(*battle.find(UnitId{"A3"})).dealt == (Toll{.boxes = 9, .units = 1}));
        // A high test of nerve is bad luck for the unit that takes it.
        QVERIFY(statistics.now().luck[0].points > 0 && statistics.now().luck[1].points < 0);

        QCOMPARE(readCommand(local, battle, "A1 shoot C1").text, "This unit has nothing to shoot with.");
        QCOMPARE(readCommand(local, battle, "A2 shoot C1 0 4").text, "“4” means nothing here.");
        QCOMPARE(completions(local, battle, "A1 fight C1 r"), (QStringList{"rear", "rough-ground", "rough"}));
    }

    void aProcedureReadsAsSentences()
    {
        const RuleSet game = rules("hit-tracks");
        const std::vector<ProcedureLine> shoot = linesOf(local, game, game.procedures.front());
        QCOMPARE(shoot.at(3).text, "Saves: the target throws as many dice as To hit. Count those that show this or "
                                   "more: the target’s Saving throw − Cover, but at least 2.");
        QCOMPARE(shoot.at(5).text,
                 "If To hit is more than Saves and the target is Shaken: the target goes on to “Morale test”.");
        const auto rows = linesOf(local, game, game.procedures.back()).back().rows;
        QCOMPARE(rows.at(0).first + " | " + rows.at(0).second, "Morale test is 3 or less | Routs: the unit is removed");
    }

    void everyPatternPlays()
    {
        QCOMPARE(procedurePatterns().size(), 5U);
        for (const RuleSet& pattern : procedurePatterns()) {
            const Battle battle = duelUnder(pattern);
            const Act act = actFor(battle, 0, a1, pattern.procedures.at(0).target ? std::optional(b1) : std::nullopt);
            QVERIFY(!summariseOdds(local, battle, act).isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(ProceduresTest)
#include "ProceduresTest.moc"
