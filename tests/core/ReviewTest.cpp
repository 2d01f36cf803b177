#include "Fixtures.h"
#include "analysis/Account.h"
#include "analysis/Highlights.h"
#include "formats/Files.h"
#include "history/Amend.h"
#include "history/CatchUpDraft.h"
#include "library/Records.h"
#include "library/Sequels.h"
#include "library/SessionFiles.h"

#include <QFile>
#include <QTemporaryDir>

#include <cmath>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const QStringList systems{"river-crossing", "napoleonic", "scanian-war", "skirmish"};

/// A battle played with no library.
struct Game {
    explicit Game(const QString& name = "river-crossing") : start(battleOf(sample(name))), battle(start) {}

    bool add(const Request& asked)
    {
        const Resolution played = resolve(battle, asked.action, givenOrApp(asked.given, 1));
        if (played.isDone()) {
            battle = played.battle;
            entries.push_back(std::make_shared<const Entry>(Entry{asked.action, played.answers, played.effects}));
        }
        return played.isDone();
    }

    Game& play(const QByteArrayList& lines)
    {
        for (const QByteArray& line : lines) {
            if (!add(request(line)))
                qFatal("Refused: %s", line.constData());
        }
        return *this;
    }

    Game& playAtRandom(int actions, std::uint64_t seed)
    {
        for (Generator generator(seed); std::ssize(entries) < actions;)
            add({randomAction(battle, generator)});
        return *this;
    }

    Battle after(const Entries& played, std::ptrdiff_t count) const
    {
        Battle then = start;
        for (const auto& entry : played | std::views::take(count)) {
            for (const Effect& effect : entry->effects)
                then.apply(effect);
        }
        return then;
    }

    auto amended(int index, const QByteArray& line = {}) const
    {
        return amend(after(entries, index), entries, index,
                     line.isEmpty() ? std::nullopt : std::optional(request(line)), 1);
    }

    UnitIndex unit(const char* id) const { return battle.find(UnitId{id}).value(); }

    Battle start;
    Battle battle;
    Entries entries;
};

struct Shelved {
    QTemporaryDir folder;
    std::unique_ptr<Library> library = Library::open(folder.filePath("library.sqlite")).value();

    std::unique_ptr<Session> start(const Scenario& scenario, const Entries& played = {}) const
    {
        return Session::start(*library, scenario, played).value();
    }
    std::size_t count() const { return library->sessions().list().value().size(); }
    QByteArray bytes() const { return readFile(library->path()).value(); }
};

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void totalsEqualTheFinalState()
    {
        for (const QString& name : systems) {
            const Game game = Game(name).playAtRandom(300, 3);
            const Statistics statistics = statisticsOf(game.start, game.entries);
            QCOMPARE(statistics.battle, game.battle);
            for (const SideIndex side : bothSides) {
                Toll sheets;
                for (const UnitIndex unit : game.battle.unitsOf(side)) {
                    const UnitState& state = game.battle.state(unit);
                    const bool isGone = state.isRemoved && state.sheet.sets() == 0;
                    QCOMPARE(statistics.service(unit).taken,
                             (Toll{state.sheet.crossedBoxes(), game.battle.setsLost(unit),
                                   isGone ? state.roster.fullFigures : state.roster.lost}));
                    sheets += statistics.service(unit).taken;
                }
                Toll byEnemy = statistics.lostByHand.at(side.value);
                for (const UnitIndex unit : game.battle.unitsOf(enemyOf(side)))
                    byEnemy += statistics.service(unit).dealt;
                Toll byAction;
                for (const Incident& incident : statistics.incidents)
                    byAction += incident.lost.at(side.value);
                QCOMPARE(byEnemy, sheets);
                QCOMPARE(byAction, sheets);
                for (const Standing& standing : statistics.standings)
                    QCOMPARE(standing.tallies.at(side.value), game.after(game.entries, standing.moment).tally(side));
                QCOMPARE(statistics.now().tallies.at(side.value), game.battle.tally(side));
            }
        }
    }

    void testsWantLowThrowsAndHitsHighOnes()
    {
        Game game;
        game.play({"{'do':'fire','unit':'A1','target':'G1','dice':{'control':1,'fire':100,'morale':100}}"});
        const auto [red, blue] = statisticsOf(game.start, game.entries).now().luck;
        QCOMPARE(red.points, 99.0);
        QCOMPARE(red.throws, 2);
        QCOMPARE(red.testsExpected, 0.8);
        QVERIFY(red.deviations() > Luck::remarkable);
        QCOMPARE(blue.points, -49.5);
        QCOMPARE(blue.testsPassed, 0);
    }

    void fairDiceScoreAsAStandardDeviationSays()
    {
        const Battle battle = battleOf(sample("napoleonic"));
        constexpr int plays = 600;
        for (const Action& action :
             {Action(Fire{{"A1"}, {"E1"}}), Action(Bombard{{"A4"}, {"E1"}, Ammo::Ball, "line", Decimal::whole(20)})}) {
            double sum = 0;
            double squares = 0;
            for (int seed = 0; seed < plays; ++seed) {
                const Resolution played = resolve(battle, action, givenOrApp({}, seed));
                const Entries entries{std::make_shared<const Entry>(Entry{action, {}, played.effects})};
                const double deviations = statisticsOf(battle, entries).now().luck[0].deviations();
                sum += deviations;
                squares += deviations * deviations;
            }
            QVERIFY(std::abs(sum / plays) < 0.15);
            QVERIFY(std::abs(squares / plays - 1) < 0.2);
        }
    }

    void turningPointsAndDispatchesFollowTheirRules()
    {
        const QByteArray upset =
            "{'do':'melee','unit':'A4','target':'K1','dice':{'attackerHit':1,'defenderHit':1,'attackerWin':100,'"
            "defenderWin':1}}";
        const QByteArray end = "{'do':'end-half-bound'}";
        Game game;
        game.play({"{'do':'hit','unit':'G1','total':30}",
                   "{'do':'fire','unit':'A1','target':'G2','dice':{'control':1,'fire':100,'morale':1}}", end,
                   "{'do':'casualties','unit':'A2','figures':12}", end, upset});
        const Statistics statistics = statisticsOf(game.start, game.entries);
        const auto [red, blue] = bothSides;
        using enum TurningPoint::Kind;
        // The scouts score 10 + 6 against the elephants' 50 + 4.
        const std::vector<TurningPoint> points{{FirstBlood, 2, blue, 1},
                                               {HeaviestBlow, 4, red, 4},
                                               {WorstHalfBound, 5, red, 4},
                                               {TideTurned, 5, red},
                                               {Upset, 6, red, 38}};
        QCOMPARE(turningPointsOf(statistics, game.entries), points);
        QCOMPARE(dispatchesOf(statistics, red).at(0), (Dispatch{Dispatch::Kind::MostBoxes, game.unit("A1"), 6}));
        QCOMPARE(dispatchesOf(statistics, blue).back(), (Dispatch{Dispatch::Kind::Battered, game.unit("G2"), 6}));
        QCOMPARE(statistics.service(game.unit("A1")).bestMoment, 2);
        QCOMPARE(statistics.lostByHand[0], (Toll{0, 4, 12}));
    }

    void theLogIsFilteredAndToldInOrder()
    {
        Game game;
        game.play({"{'do':'move','troop':'A'}", "{'do':'charge','unit':'A3','target':'G1','dice':{'control':100}}",
                   "{'do':'fire','unit':'B1','target':'G1'}", "{'do':'note','text':'Late','at':1}"});
        QCOMPARE(tellingOrder(game.entries), (std::vector{0, 3, 1, 2}));
        const auto count = [&](const LogFilter& filter) {
            return std::ranges::count_if(game.entries,
                                         [&](const auto& entry) { return filter.passes(game.battle, *entry); });
        };
        QCOMPARE(count({}), 4);
        QCOMPARE(count({.unit = game.unit("G1")}), 2);
        QCOMPARE(count({.troop = TroopIndex{0}}), 2);
        QCOMPARE(count({.unit = game.unit("G1"), .kind = ActionKind::Fire}), 1);
    }

    void amendingAnActionToItselfChangesNothing()
    {
        for (const QString& name : systems) {
            const Game game = Game(name).playAtRandom(120, 5);
            // Another seed, so that any throw which was not taken from the log would show.
            const Amendment same = amend(game.start, game.entries, 0, Request{game.entries[0]->action}, 99).value();
            QCOMPARE(same.battle, game.battle);
            for (const Replayed& each : same.replayed)
                QVERIFY(each.is && each.is->effects == each.was->effects && !each.hasNewDice && !each.hasNewChoice);
        }
    }

    void whateverIsStruckOutTheRestStillFits()
    {
        for (const QString& name : systems) {
            const Game game = Game(name).playAtRandom(90, 6);
            History history(game.start);
            history.push({0, {}, game.entries});
            for (int index = 0; index < history.size(); index += 4) {
                const Amendment struck = game.amended(index).value();
                QCOMPARE(history.preview({index, {}, struck.entries()}), struck.battle);
            }
        }
    }

    void theWrongTargetKeepsItsDice()
    {
        Game game;
        game.play({"{'do':'fire','unit':'A1','target':'G1','dice':{'control':1,'fire':100,'morale':100}}",
                   "{'do':'rally','unit':'G1','dice':{'morale':1}}", "{'do':'hit','unit':'H1','total':80}"});
        const Amendment amended = game.amended(0, "{'do':'fire','unit':'A1','target':'G2'}").value();
        QCOMPARE(amended.battle.setsLost(game.unit("G1")), 0);
        QCOMPARE(amended.battle.setsLost(game.unit("G2")), 1);
        QCOMPARE(amended.battle.status(game.unit("G2")), Status::FallingBack);
        QCOMPARE(amended.replayed[1].refusal.value().reason, Reason::NotFallingBack);
        QVERIFY(amended.replayed[2].endsAsBefore());
        QCOMPARE(amended.entries().size(), 2U);
        QCOMPARE(game.amended(0, "{'do':'fire','unit':'A1','target':'A2'}").error().reason, Reason::FriendlyTarget);
        QCOMPARE(game.amended(3).error().reason, Reason::OutOfRange);
    }

    void whatNoLongerFitsIsThrownOrChosenAfresh()
    {
        Game game;
        game.play({"{'do':'cross','unit':'A2','box':[1,1,1]}",
                   "{'do':'hit','unit':'G1','total':30,'boxes':{'G1':[[2,1,3]]}}",
                   "{'do':'fire','unit':'A1','target':'H1','modifiers':[-90],'dice':{'fire':1}}"});
        QVERIFY(game.amended(0, "{'do':'cross','unit':'G1','box':[2,1,3]}")->replayed[1].hasNewChoice);
        QVERIFY(game.amended(2, "{'do':'fire','unit':'A1','target':'H1','modifiers':[90]}")->replayed[0].hasNewDice);
    }

    void eachTroopKeepsItsOwnThrow()
    {
        Game game;
        game.play({"{'do':'move','troop':'A'}", "{'do':'move-all','side':'red','dice':{'control':[2,3,4,5,6]}}"});
        const auto tests = effectsOf<Tested>(game.amended(0)->entries().at(0)->effects);
        QCOMPARE(tests.size(), 6U);
        for (int troop = 1; troop < 6; ++troop)
            QCOMPARE(tests[troop].roll.total, troop + 1);
    }

    void strikingOutMovesNotesAndRepeatsNoDice()
    {
        Game game;
        game.play({"{'do':'move','troop':'A'}", "{'do':'move','troop':'B'}", "{'do':'note','text':'Here','at':2}"});
        const Amendment struck = game.amended(0).value();
        QCOMPARE(std::get<Note>(struck.entries().at(1)->action).at, 1);
        QCOMPARE(struck.battle.actionsWithDice(), game.battle.actionsWithDice());
    }

    void aCatchUpEndsWhereItsDraftDid()
    {
        for (const QString& name : systems) {
            const Battle battle = Game(name).playAtRandom(60, 8).battle;
            CatchUpDraft draft(battle);
            Generator generator(9);
            for (int edit = 0; edit < 200; ++edit) {
                const UnitIndex unit{generator.below(battle.unitCount())};
                draft.toggle(unit, {1 + generator.below(4), 1 + generator.below(3), 1 + generator.below(3)});
                draft.setFiguresLost(unit, generator.below(6));
                draft.setTenths(unit, generator.below(10));
                draft.setFallingBack(unit, generator.below(2) == 0);
                draft.setOfficers(battle.postOf(battle.unit(unit).troop), generator.below(4));
            }
            QCOMPARE(resolve(battle, draft.action(battle)).battle, draft.battle());
            draft.setHalfBounds(3);
            QCOMPARE(resolve(battle, draft.action(battle)).battle.halfBoundsEnded(), battle.halfBoundsEnded() + 3);
        }
    }

    void aCatchUpLeavesLaterPlayAlone()
    {
        Game game;
        CatchUpDraft draft(game.battle);
        draft.toggle(game.unit("A1"), {1, 3, 1});
        game.play({"{'do':'hit','unit':'G1','total':101}"});
        const CatchUp action = draft.action(game.battle);
        QCOMPARE(action.steps.size(), 1U);
        QCOMPARE(resolve(game.battle, action).battle.setsLost(game.unit("G1")), 1);
    }

    void exportThenImportIsTheIdentity()
    {
        for (const QString& name : systems) {
            const Game game = Game(name).playAtRandom(80, 11);
            const Shelved home;
            const auto session = home.start(sample(name), game.entries);
            VERIFY_OK(session->correct(70, game.amended(70)->entries()));
            VERIFY_OK(session->play({Note{"Undone"}}));
            VERIFY_OK(session->undo());
            VERIFY_OK(session->rename("Über <b>"));
            const QString file = home.folder.filePath("one.battlesheet");
            VERIFY_OK(exportSession(*home.library, session->id(), file));

            const Shelved away;
            const auto imported = importSession(*away.library, file);
            VERIFY_OK(imported);
            const auto copy = Session::open(*away.library, imported->id).value();
            QCOMPARE(copy->scenario(), session->scenario());
            for (int moment = 0; moment <= session->history().size(); ++moment)
                QCOMPARE(copy->history().battleAt(moment), session->history().battleAt(moment));
            const auto same = [](const LogRow& one, const LogRow& other) {
                return one.kind == other.kind && one.time == other.time && one.body == other.body;
            };
            QVERIFY(std::ranges::equal(home.library->sessions().log(session->id()).value(),
                                       away.library->sessions().log(copy->id()).value(), same));
            VERIFY_OK(copy->redo());
        }
    }

    void importingTwiceMakesNoDuplicate()
    {
        using enum ImportedSession::As;
        const Shelved home;
        const Shelved away;
        const auto session = home.start(sample("skirmish"));
        const auto carryOver = [&] {
            const QString file = home.folder.filePath("one.battlesheet");
            return exportSession(*home.library, session->id(), file)
                .and_then([&] { return importSession(*away.library, file); })
                .value();
        };
        const SessionId id = carryOver().id;
        QCOMPARE(carryOver().as, AlreadyThere);
        VERIFY_OK(away.library->sessions().setDeleted(id, true));
        VERIFY_OK(session->play({EndHalfBound{}}));
        QCOMPARE(carryOver().as, Continuation);
        QCOMPARE(away.count(), 1U);

        VERIFY_OK(Session::open(*away.library, id).value()->play({Note{"Here"}}));
        QCOMPARE(carryOver().as, AlreadyThere);
        VERIFY_OK(session->play({Note{"There"}}));
        QCOMPARE(carryOver().as, OtherVersion);
        QCOMPARE(carryOver().as, AlreadyThere);
        QCOMPARE(away.count(), 2U);
    }

    void aBadFileLeavesTheLibraryUntouched_data()
    {
        QTest::addColumn<QString>("harm");
        for (const char* harm :
             {"missing", "empty", "text", "cut short", "PRAGMA application_id = 7", "PRAGMA user_version = 99",
              "DROP TABLE log", "DELETE FROM log WHERE number = 2", "UPDATE log SET body = '{' WHERE number = 3",
              "UPDATE scenarios SET body = '{}'", "UPDATE sessions SET actions = 1", "DELETE FROM sessions"})
            QTest::newRow(harm) << QString(harm);
    }

    void aBadFileLeavesTheLibraryUntouched()
    {
        QFETCH(QString, harm);
        const Shelved home;
        const QString file = home.folder.filePath("one.battlesheet");
        VERIFY_OK(exportSession(
            *home.library, home.start(sample("skirmish"), Game("skirmish").playAtRandom(5, 1).entries)->id(), file));
        if (harm == "missing")
            QVERIFY(QFile::remove(file));
        else if (harm == "text")
            VERIFY_OK(writeFile(file, QByteArray(5000, 'x')));
        else if (harm == "empty" || harm == "cut short")
            QVERIFY(QFile::resize(file, harm == "empty" ? 0 : 9000));
        else
            VERIFY_OK(Database::open(file, Database::Access::ReadWrite, {}).value()->run(harm));

        const Shelved away;
        const QByteArray before = away.bytes();
        const auto imported = importSession(*away.library, file);
        QVERIFY(!imported);
        QVERIFY(imported.error().place.endsWith("one.battlesheet"));
        QCOMPARE(away.bytes(), before);
    }

    void exportNeverOverwritesTheLibrary()
    {
        const Shelved home;
        const auto session = home.start(sample("skirmish"));
        const QByteArray before = home.bytes();
        QVERIFY(!exportSession(*home.library, session->id(), home.library->path()));
        QCOMPARE(home.bytes(), before);
    }

    void sequelsLeaveTheOldSessionAlone()
    {
        Game game;
        game.play({"{'do':'hit','unit':'G1','total':101}", "{'do':'hit','unit':'G2','total':101}",
                   "{'do':'note','text':'Why','at':1}"});
        const Shelved home;
        const auto old = home.start(sample("river-crossing"), game.entries);
        const auto branch = playOnFrom(*home.library, *old, 1).value();
        QCOMPARE(branch->battle(), old->history().battleAt(1));
        QCOMPARE(branch->history().size(), 2);
        const auto again = rematch(*home.library, *old).value();
        QCOMPARE(again->battle(), game.start);
        QVERIFY(again->seed() != old->seed());
        QCOMPARE(Session::open(*home.library, old->id()).value()->battle(), game.battle);
    }

    void theSampleIsFinishedAndStoredOnce()
    {
        const Shelved home;
        const auto id = finishedSample(*home.library);
        VERIFY_OK(id);
        QVERIFY(Session::open(*home.library, *id).value()->battle().result());
        QCOMPARE(home.library->sessions().summary(*id)->progress.bound, 11);
        QCOMPARE(finishedSample(*home.library).value(), *id);
        QCOMPARE(home.count(), 1U);
    }

    void recordsFollowAnArmyToEitherSide()
    {
        Scenario scenario = sample("skirmish");
        scenario.sides[0].troops[0].units[0].player = "North";
        const Shelved home;
        Records records;
        for (const char* sergeant : {"A1", "C1"}) {
            const auto session = home.start(scenario);
            for (const UnitIndex unit : session->battle().unitsOf(bothSides[1]))
                VERIFY_OK(session->play({PlainHit{session->battle().unit(unit).id, 101}}));
            VERIFY_OK(session->play({EndHalfBound{}}));
            QCOMPARE(session->battle().unit(session->battle().find(UnitId{sergeant}).value()).player,
                     std::string("North"));
            records.add(*session, {});
            std::swap(scenario.sides[0], scenario.sides[1]);
        }
        records.add(*home.start(scenario), {});

        const Record raiders = records.of(Records::Of::Armies).at(1);
        QCOMPARE(raiders.name, "Raiders");
        QCOMPARE(std::tuple(raiders.engagements.size(), raiders.count(Fared::Won), raiders.count(Fared::Lost)),
                 std::tuple(std::size_t{2}, 1, 1));
        QCOMPARE(raiders.total().unitsLost, 8);
        QCOMPARE(records.of(Records::Of::Players).at(0).total().taken.sets, 1);
        QCOMPARE(records.of(Records::Of::Units).size(), 16U);
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
