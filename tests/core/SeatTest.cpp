// Open fights and seats, with no window. Every run is seeded, so a failure repeats.

#include "session/Seat.h"

#include "Club.h"
#include "analysis/Statistics.h"
#include "battle/Parties.h"
#include "formats/Shipped.h"
#include "text/FightView.h"
#include "text/Instructions.h"
#include "text/Narration.h"
#include "text/ResultView.h"

#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

QString faultIn(const Seat& seat)
{
    const Battle& battle = seat.battle();
    if (seat.selected().value >= battle.unitCount())
        return "the selected unit is gone";
    return std::visit(
        Overloaded{
            [&](const Idle& it) -> QString {
                return !it.finished || std::ranges::count(seat.session().history().entries(), it.finished) == 1
                           ? ""
                           : "it shows a result that is undone";
            },
            [&](const Ordering& it) -> QString {
                return refusalOf(battle, it.order, it.target) ? "it gives an order that cannot be given" : "";
            },
            [&](const Answering&) -> QString {
                if (!seat.fight() || seat.fight()->resolution.refusal)
                    return "it answers a fight that is not open";
                return seat.fight()->asked() && !seat.currentRow() ? "it has no current row" : "";
            },
            [&](const Ending& it) -> QString {
                return !refusalOf(battle, it.action) ? "" : "it would end the wrong half-bound";
            },
            [](const Unsaved& it) { return it.cause.message(); },
        },
        seat.stage());
}

void actAtRandom(Seat& seat, Session& outside, Generator& generator)
{
    const Battle& battle = seat.battle();
    const UnitIndex unit{generator.below(battle.unitCount())};
    const OpenFights& fights = seat.fights();
    switch (const int kind = generator.below(26)) {
    case 0: seat.undo(); break;
    case 1: seat.redo(); break;
    case 2: seat.cancel(); break;
    case 3: seat.stepBack(); break;
    case 4: seat.moveBy(generator.below(2) * 2 - 1); break;
    case 5: seat.leaveToApp(); break;
    case 6: seat.pickBox(unit, {1, 1, 1 + generator.below(3)}); break;
    case 7: seat.play({randomAction(battle, generator)}); break;
    case 8: std::ignore = outside.play({randomAction(battle, generator)}); break;
    case 9: std::ignore = onLatest(outside, [&] { return outside.undo(); }); break;
    case 10: std::ignore = seat.session().refresh(); break;
    case 11:
        seat.at<Idle>() && seat.at<Idle>()->finished ? seat.change(seat.at<Idle>()->finished->id) : seat.abandon();
        break;
    case 12:
        if (!fights.open().empty())
            seat.resume(oneOf(fights.open(), generator).first);
        break;
    case 13:
        if (!fights.closed().empty())
            seat.bringBack(oneOf(fights.closed(), generator).first);
        break;
    case 14:
    case 15: seat.begin(oneOf(verbsOf(battle.rules()), generator)); break;
    default:
        if (const FormRow* row = seat.currentRow())
            seat.answer(row->key, randomAnswer(seat.fight()->resolution.battle, row->prompt, generator));
        else if (kind < 23)
            seat.pick(unit);
        else
            seat.confirm();
    }
}

} // namespace

class SeatTest : public QObject {
    Q_OBJECT

    static void eachRuleSet()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        for (const RuleSet& rules : shippedRuleSets()) {
            // Where the players resolve everything themselves, no fight is ever open.
            if (std::ranges::any_of(verbsOf(rules), takesTarget))
                QTest::newRow(rules.id.c_str()) << rules;
        }
    }

private slots:
    void aChargeShowsAllItsRowsAtOnce()
    {
        Scenario scenario = sample("club-night");
        scenario.sides[1].troops[0].officers = 4;
        Club club(scenario);
        const ActionId id = club.open(
            "{'do': 'charge', 'unit': 'A3', 'target': 'G3', 'attackerSupport': 'A4', 'defenderSupport': 'G4'}");
        QStringList labels;
        for (const RowView& row : club.view(id).rows)
            labels << row.label;
        labels.removeDuplicates();
        QCOMPARE(labels.mid(0, 4), (QStringList{"A3 closes", "A4 supports", "G4 supports", "A3 hits"}));
        QCOMPARE(labels.mid(4),
                 (QStringList{"G3’s box", "A3’s box", "G3 hits", "A3 to win", "G3 to win", "The loser’s Officer"}));
        QCOMPARE(club.view(id).rows.at(2).value, "no throw needed");
        QCOMPARE(club.view(id).waitsFor, "A3 closes");
    }

    void rowsAreFilledAndChangedInAnyOrder()
    {
        Club club;
        const ActionId id = club.open("{'do': 'fire', 'unit': 'A1', 'target': 'G3'}");
        QVERIFY(club.answer(id, 1, Throw{.total = 64}));
        QVERIFY(!club.answer(id, 1, Throw{.verdict = Verdict::Passed}));
        QVERIFY(club.answer(id, 0, Throw{.verdict = Verdict::Passed}));
        QVERIFY(club.answer(id, 2, BoxChoice{{"G3"}, {2, 3, 1}}));
        QCOMPARE(club.rows(id).at(1), "A1 hits 45 + dice = 109");

        // With less to add, the hit is on another row, and its box is asked for again.
        QVERIFY(club.answer(id, 0, Throw{.total = 99}));
        QCOMPARE(club.rows(id).at(1), "A1 hits 30 + dice = 94");
        QCOMPARE(club.view(id).waitsFor, "G3’s box");
        QCOMPARE(club.session->history().size(), 0);
    }

    void anOpenFightSaysWhatHasChanged()
    {
        Club club;
        const ActionId id = club.open("{'do': 'fire', 'unit': 'A1', 'target': 'G3', 'dice': {'control': 'passed', "
                                      "'fire': 64}, 'boxes': {'G3': [[1, 3, 1]]}}");
        club.play("{'do': 'note', 'text': 'Tea'}");
        QCOMPARE(club.view(id).notices, QStringList());

        club.play("{'do': 'cross', 'unit': 'G3', 'box': [1, 3, 1]}");
        QCOMPARE(club.view(id).notices, QStringList("While this was open: Box crossed on G3: 1 Set. G3’s box: that "
                                                    "choice has gone. G3’s morale: now 60, not 70."));
        VERIFY_OK(club.session->undo());
        QCOMPARE(club.view(id).waitsFor, "G3’s morale");

        // A verdict stands, though the level has become one that cannot be failed.
        const ActionId failed =
            club.open("{'do': 'fire', 'unit': 'A2', 'target': 'G4', 'dice': {'control': 'failed'}}");
        club.play("{'do': 'adjust-officers', 'side': 'red', 'at': 'A', 'count': 1}");
        QCOMPARE(club.view(failed).rows.at(0).verdict, Verdict::Failed);
        QVERIFY(club.answer(failed, 1, Throw{.total = 1}));
        QVERIFY(playedOneByOne(club.session->history()) == club.session->battle());
    }

    void aTestThatIsNoLongerCertainIsAsked()
    {
        Club club;
        club.play("{'do': 'adjust-officers', 'side': 'red', 'at': 'A', 'count': 1}");
        const ActionId id = club.open("{'do': 'fire', 'unit': 'A1', 'target': 'G3'}");
        QCOMPARE(club.view(id).waitsFor, "A1 hits");
        VERIFY_OK(club.session->undo());
        QCOMPARE(club.view(id).waitsFor, "A1’s control");
    }

    void theAppsDiceStayOnceSeen()
    {
        Club club(sample("club-night"), {});
        const QByteArray shot = "{'do': 'fire', 'unit': 'A1', 'target': 'G3', 'modifiers': [30]}";
        const ActionId first = club.open(shot);
        const QString seen = club.rows(first).at(1);
        QVERIFY2(club.rows(club.open(shot)).at(1) != seen, "two open fights got the same dice");
        club.play("{'do': 'move', 'troop': 'B'}");
        QCOMPARE(club.rows(first).at(1), seen);
    }

    void aFightThatTheRulesNowRefuseClosesWithTheReason()
    {
        Club club;
        Seat seat(club.fights);
        seat.play({Fire{{"A1"}, {"G3"}}});
        const ActionId id = seat.at<Answering>()->id;
        club.play("{'do': 'set-status', 'unit': 'A1', 'status': 'falling-back'}");
        QCOMPARE(seat.problem(), "“A1 fires on G3” is closed. A1 is falling back, and must rally first.");
        QVERIFY(seat.at<Idle>() && !club.umpire().bringBack(id));

        VERIFY_OK(club.session->undo());
        QVERIFY(club.fights.open().empty());
        seat.bringBack(id);
        QVERIFY(seat.fight());
    }

    void anotherProgramSeesOpenFightsAndFinishesEachOnce()
    {
        Club club;
        const ActionId id = club.open("{'do': 'morale', 'unit': 'A1'}");
        const auto library = Library::open(club.library->path()).value();
        const auto session = Session::open(*library, club.session->id()).value();
        OpenFights theirs(*session);
        theirs.setHabits({realDice, realDice});
        VERIFY_OK(theirs.refresh());
        const Answers five{Throw{throws::morale, 5}};
        VERIFY_OK(PlayerCommands(theirs, {}).answerByName(id, five));
        QCOMPARE(club.umpire().answerByName(id, five).error().cause, "That fight is no longer open.");
        QCOMPARE(club.session->history().size(), 1);
    }

    void friendsAndBatteriesGiveDefensiveFire()
    {
        Battle battle = battleOf(sample("napoleonic"));
        const auto charge = [&](const QByteArray& rest) {
            Battle copy = battle;
            return fixtures::play(copy, "{'do': 'charge', 'unit': 'B1', 'target': 'F1', " + rest + "}");
        };
        const Resolution stopped =
            charge("'fireFrom': ['F2', 'F3'], 'dice': {'control': 1, 'fire': 90, 'morale': 'failed'}");
        QCOMPARE(effectsOf<Acted>(stopped.effects).size(), 1U);
        QVERIFY(outcomeText(local, battle, stopped.effects).startsWith("B1 is driven off by fire"));

        const Resolution both = charge("'defensiveFire': true, 'fireFrom': [{'unit': 'F4', 'range': 20}], 'dice': "
                                       "{'control': 1, 'fire': 1, 'artillery': 25, 'morale': [1, 1]}");
        const Bombarded canister = effectsOf<Bombarded>(both.effects).at(0);
        QCOMPARE(canister.maximum, 24);
        QCOMPARE(canister.casualties, 5);
        QCOMPARE(effectsOf<MeleeWon>(both.effects).size(), 1U);

        QCOMPARE(charge("'fireFrom': ['B2']").refusal->reason, Reason::HostileFirer);
        QCOMPARE(charge("'defensiveFire': true, 'fireFrom': ['F1']").refusal->reason, Reason::FiresTwiceInOneCharge);
        play(battle, "{'do': 'set-status', 'unit': 'F2', 'status': 'falling-back'}");
        QCOMPARE(charge("'fireFrom': ['F2']").refusal->key, "fireFrom");

        // Each of the charger's morale tests has a die of its own.
        play(battle, "{'do': 'set-options', 'options': {'moraleTrigger': 'any-box'}}");
        int differing = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Battle copy = battle;
            std::vector<Tested> tests =
                effectsOf<Tested>(fixtures::play(copy,
                                                 "{'do': 'charge', 'unit': 'B1', 'target': 'F1', 'fireFrom': ['F1', "
                                                 "'F3'], 'dice': {'control': 1, 'fire': [30, 30]}}",
                                                 seed)
                                      .effects);
            std::erase_if(tests, [](const Tested& it) { return it.kind != TestKind::Morale; });
            differing += tests.size() == 2 && tests[0].roll.total != tests[1].roll.total ? 1 : 0;
        }
        QVERIFY(differing > 5);
    }

    void theHundredthOpenFightIsRefused()
    {
        Club club;
        for (int fight = 0; fight < 99; ++fight)
            club.open("{'do': 'morale', 'unit': 'A1'}");
        QCOMPARE(club.umpire().begin({TestMorale{{"A1"}}}).error().cause, "This is over the limit of 99 open fights.");
        QVERIFY(club.umpire().begin({Note{"Marks go on"}}));
    }

    void luckLeavesVerdictsOut()
    {
        Club club;
        club.play("{'do': 'fire', 'unit': 'A1', 'target': 'G3', 'dice': {'control': 'passed', 'fire': 64, 'morale': "
                  "'passed'}}");
        const History& history = club.session->history();
        int throws = 0;
        for (const Effect& effect : history.entries().front()->effects)
            throws += fortuneOf(history.battle(), effect) ? 1 : 0;
        QCOMPARE(throws, 1);
        const LogLine line = logLineOf(local, history.battle(), *history.entries().front());
        QCOMPARE(line.title + " / " + line.detail, "A1 fires on G3: 1 Set / 45 + 64 = 109 · morale passed");
    }

    void aUnitThatIsFallingBackGetsNoNormalMove()
    {
        Battle battle = battleOf(sample("club-night"));
        play(battle, "{'do': 'set-status', 'unit': 'A3', 'status': 'falling-back'}");
        const Effects moved = play(battle, "{'do': 'move', 'troop': 'A', 'dice': {'control': 1}}").effects;
        QCOMPARE(
            instructions(local, battle, moved),
            QStringList(
                "Left wing moves 20″ for A4, A5; 12″ for A1, A2, A6. Still falling back, with no normal move: A3."));
    }

    void anyInterleavingIsAGameThatOneUmpireCouldPlay_data() { eachRuleSet(); }
    void anyInterleavingIsAGameThatOneUmpireCouldPlay()
    {
        QFETCH(const RuleSet, ruleSet);
        int overtaken = 0;
        for (int seed = 0; seed < 4; ++seed) {
            Club club(fewUnits(ruleSet), {realDice, Habit{seed % 2 == 0, seed < 2}});
            Generator generator(seed);
            for (int step = 0; step < 250; ++step) {
                if (club.fights.open().size() < 3) {
                    std::ignore = club.umpire().begin({randomAction(club.session->battle(), generator)});
                    continue;
                }
                auto [id, fight] = oneOf(club.fights.open(), generator);
                const FormRow row = oneOf(fight.rows, generator);
                const bool isBehind = fight.draft.actionsSeen < club.session->history().size();
                const NamedAnswer* there = fight.draft.answerTo(row.key);
                const auto advanced =
                    club.umpire()
                        .answer(id, {row.key, randomAnswer(fight.resolution.battle, row.prompt, generator),
                                     there ? there->id : AnswerId::None})
                        .or_else([&, open = id](const Error&) { return club.umpire().answerByName(open, {}); });
                VERIFY_OK(advanced);
                if (!advanced->entry)
                    continue;

                // Every die that was given, and is still needed, is the one in the log.
                overtaken += isBehind ? 1 : 0;
                const Habit own{true, true};
                const Entry& entry = *advanced->entry;
                const Battle before = club.session->history().battleAt(club.session->history().size() - 1);
                for (const FormRow& used :
                     workOut(before, {.action = entry.action, .early = earlyAnswers(entry.answers)}, {own, own}).rows) {
                    const auto given = std::ranges::find(fight.draft.answers, used.key, &NamedAnswer::question);
                    if (given != fight.draft.answers.end() && used.key != row.key &&
                        used.key.kind == QuestionKey::Kind::Throw)
                        QVERIFY(std::ranges::count(club.session->history().entries().back()->answers, given->answer) >
                                0);
                }
            }
            QVERIFY(playedOneByOne(club.session->history()) == club.session->battle());
        }
        QVERIFY2(overtaken > 0 || !(ruleSet.plays.sheet || ruleSet.plays.artillery),
                 "no fight was overtaken by another");
    }

    void aSeatIsAlwaysAtAStageThatCanBePlayed_data() { eachRuleSet(); }
    void aSeatIsAlwaysAtAStageThatCanBePlayed()
    {
        QFETCH(const RuleSet, ruleSet);
        Club club(fewUnits(ruleSet));
        const auto library = Library::open(club.library->path()).value();
        std::ignore = library->database().run("PRAGMA synchronous = OFF");
        const auto outside = Session::open(*library, club.session->id()).value();
        std::array<Seat, 2> seats{Seat(club.fights), Seat(club.fights)};
        Generator generator(qChecksum(QTest::currentDataTag()));
        std::set<std::size_t> stagesSeen;
        for (int step = 0; step < 1'200; ++step) {
            actAtRandom(seats.at(generator.below(4) == 0 ? 1 : 0), *outside, generator);
            for (const Seat& seat : seats) {
                QCOMPARE(faultIn(seat), "");
                stagesSeen.insert(seat.stage().index());
            }
        }
        QVERIFY(stagesSeen.size() >= 3 && club.session->logRows() > 30);

        VERIFY_OK(club.session->refresh());
        const auto reopened = Session::open(*library, club.session->id()).value();
        OpenFights again(*reopened);
        again.setHabits(club.fights.habits());
        VERIFY_OK(again.refresh());
        QVERIFY(reopened->battle() == club.session->battle());
        QVERIFY(playedOneByOne(reopened->history()) == reopened->battle());
        QCOMPARE(again.open().size(), club.fights.open().size());
        for (const auto& [id, fight] : again.open())
            QVERIFY(viewOf(local, fight, reopened->history()).rows == club.view(id).rows);
    }
};

QTEST_GUILESS_MAIN(SeatTest)
#include "SeatTest.moc"
