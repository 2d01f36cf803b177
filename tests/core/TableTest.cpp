// Several players at one battle, through their commands and their views. Every run is seeded, so a failure repeats.

#include "Club.h"
#include "battle/Answerers.h"
#include "formats/ActionJson.h"
#include "formats/Shipped.h"
#include "library/Sequels.h"
#include "library/SessionFiles.h"
#include "session/Seat.h"
#include "session/TableView.h"

#include <QTest>

#include <set>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const Player ann{Author{11, "Ann", bothSides[0]}};
const Player abe{Author{12, "Abe", bothSides[0]}};
const Player ben{Author{21, "Ben", bothSides[1]}};

struct Table : Club {
    using Club::Club;

    PlayerCommands as(const Player& player) { return {fights, player}; }
    ActionId open(const Player& player, const QByteArray& line) { return as(player).begin(request(line)).value().id; }
    const History& history() const { return session->history(); }
    const UnitState& state(const char* id) const
    {
        return session->battle().state(session->battle().find(UnitId{id}).value());
    }

    Result<PlayerCommands::Done> type(const Player& player, ActionId id, int row, const QString& text)
    {
        const RowView shown = view(id).rows.at(row);
        return as(player).answer(id, {shown.key, text, shown.answer});
    }
};

/// All that a command could change, each thing by its id.
struct Snapshot {
    explicit Snapshot(const Table& table) : battle(table.session->battle())
    {
        for (const auto& entry : table.history().entries())
            log[entry->id] = entry;
        for (const auto& [id, fight] : table.fights.open())
            open[id] = fight.draft;
    }

    const NamedAnswer* answer(ActionId fight, const QuestionKey& row) const
    {
        return open.contains(fight) ? open.at(fight).answerTo(row) : nullptr;
    }

    Battle battle;
    std::map<ActionId, std::shared_ptr<const Entry>> log;
    std::map<ActionId, FightDraft> open;
};

/// What has changed, apart from the one action that was meant.
QString strayChange(const Snapshot& before, const Snapshot& after, ActionId meant, bool isAccepted)
{
    for (const auto& [id, entry] : before.log) {
        if (id != meant && (!after.log.contains(id) || after.log.at(id)->answers != entry->answers))
            return "another action has gone, or has other dice";
    }
    for (const auto& [id, entry] : after.log) {
        if (id != meant && !before.log.contains(id))
            return "another action has come";
    }
    for (const auto& [id, draft] : before.open) {
        if (!after.open.contains(id) && !isAccepted)
            return "a refusal has closed a fight";
        if (id == meant || !after.open.contains(id))
            continue;
        if (after.open.at(id).number != draft.number)
            return "a fight has another number";
        for (const NamedAnswer& named : draft.answers) {
            const NamedAnswer* now = after.answer(id, named.question);
            if (named.question.kind == QuestionKey::Kind::Throw && (!now || now->answer != named.answer))
                return "another fight has lost a die";
        }
    }
    return isAccepted || after.battle == before.battle ? "" : "a refusal has changed the battle";
}

/// A request as it leaves a phone: made from what its sender sees now, and judged by what he meant.
struct Sent {
    QString kind;
    Player player;
    SeatCommand command;
    std::function<bool(const Snapshot& before, const Snapshot& after, const PlayerCommands::Done&)> didAsMeant;
};

std::optional<Sent> aboutFight(const Table& table, const Player& player, Generator& generator)
{
    const TableView view(table.fights, player);
    if (view.openFights().empty())
        return std::nullopt;
    const ActionId id = oneOf(view.openFights(), generator);
    const WorkedFight& fight = *table.fights.find(id);
    const int seat = player.seatId();
    switch (generator.below(12)) {
    case 0:
        return Sent{"abandon", player, [=](PlayerCommands& it) { return it.abandon(id); },
                    [=](const Snapshot& before, const Snapshot& after, auto&) {
                        return player.owns(before.open.at(id)) && !after.open.contains(id) && before.log == after.log;
                    }};
    case 1: {
        const AnswerId last = view.partIn(id).lastAnswer;
        if (last == AnswerId::None)
            return std::nullopt;
        return Sent{"take back", player, [=](PlayerCommands& it) { return it.takeBack(id, last); },
                    [=](const Snapshot& before, const Snapshot& after, auto&) {
                        return std::ranges::all_of(before.open.at(id).answers, [&](const NamedAnswer& it) {
                            const bool isKept =
                                after.answer(id, it.question) || it.question.kind != QuestionKey::Kind::Throw;
                            return it.id == last ? it.by == seat && !after.answer(id, it.question) : isKept;
                        });
                    }};
    }
    case 2: {
        const auto fields = view.additionsTo(id).value().form.fields;
        const auto field = std::ranges::find(fields, FormField::Kind::Signed, &FormField::kind);
        if (field == fields.end())
            return std::nullopt;
        const Filling filled{{field->key, {"+7"}}};
        return Sent{"add", player, [=](PlayerCommands& it) { return it.addTo(id, filled); },
                    [=](const Snapshot&, const Snapshot& after, auto&) {
                        const Action& action =
                            after.open.contains(id) ? after.open.at(id).action : after.log.at(id)->action;
                        return compactJson(writeAction(action)).contains("[7");
                    }};
    }
    default: break;
    }

    const std::vector<RowView> rows = view.fight(id).rows;
    if (!fight.asked() || rows.empty())
        return Sent{"finish", player, [=](PlayerCommands& it) { return it.answerByName(id, {}); },
                    [=](auto&, auto&, const PlayerCommands::Done& step) { return step.id == id; }};
    const auto asked = std::ranges::find(rows, FormRow::State::Asked, &RowView::state);
    const RowView row = asked == rows.end() || generator.below(4) == 0 ? oneOf(rows, generator) : *asked;
    const Answer given = randomAnswer(fight.resolution.battle, fight.row(row.key)->prompt, generator);
    return Sent{"answer", player, [=](PlayerCommands& it) { return it.answer(id, {row.key, given, row.answer}); },
                [=](const Snapshot& before, const Snapshot& after, const PlayerCommands::Done& step) {
                    const NamedAnswer* was = before.answer(id, row.key);
                    const NamedAnswer* is = after.answer(id, row.key);
                    const bool isThere =
                        step.entry || row.key.kind != QuestionKey::Kind::Throw ||
                        (is && is->by == seat && std::get<Throw>(is->answer).total == std::get<Throw>(given).total);
                    return step.id == id && isThere && (!was || was->id == row.answer);
                }};
}

std::optional<Sent> randomRequest(const Table& table, const Player& player, Generator& generator)
{
    const TableView view(table.fights, player);
    const Battle& battle = table.session->battle();
    const UnitIndex unit = oneOf(battle.unitsOf(player.side().value_or(bothSides[0])), generator);
    const auto begin = [](const Action& action) { return [action](PlayerCommands& it) { return it.begin({action}); }; };
    const auto last = player.isUmpire() ? std::nullopt : view.lastAction();
    switch (generator.below(table.fights.open().size() < 3 ? 10 : 30)) {
    case 0:
        if (const auto track = mainTrackOf(battle, unit)) {
            const Mark mark = markUpTo(battle, unit, *track, 1 + generator.below(3));
            return Sent{"mark", player, begin(mark), [=](auto&, const Snapshot& after, auto&) {
                            return after.battle.state(unit).tracks.at(*track).marked == mark.to;
                        }};
        }
        break;
    case 1:
        return Sent{"end", player, begin(endingOf(battle)),
                    [ended = battle.halfBoundsEnded()](const Snapshot& before, auto&, auto&) {
                        return before.battle.halfBoundsEnded() == ended;
                    }};
    case 2:
        if (last)
            return Sent{"undo", player, [id = last->id](PlayerCommands& it) { return it.undo(id); },
                        [=](const Snapshot& before, const Snapshot& after, auto&) {
                            return before.log.at(last->id)->by == player.seat && !after.log.contains(last->id);
                        }};
        break;
    case 3:
        if (const auto gone = player.isUmpire() ? std::nullopt : view.takenBack())
            return Sent{"redo", player, [id = gone->id](PlayerCommands& it) { return it.redo(id); },
                        [id = gone->id](const Snapshot& before, const Snapshot& after, auto&) {
                            return !before.log.contains(id) && after.log.contains(id);
                        }};
        break;
    case 4:
        if (const Entries latest = view.log(ActionId::None, 3); !latest.empty())
            return Sent{"change", player,
                        [id = oneOf(latest, generator)->id](PlayerCommands& it) { return it.change(id); },
                        [](const Snapshot& before, const Snapshot& after, const PlayerCommands::Done& step) {
                            return before.log == after.log && after.open.contains(step.id);
                        }};
        break;
    case 5:
    case 6:
    case 7:
    case 8:
    case 9: {
        const UnitIndex target = oneOf(battle.unitsOf(enemyOf(battle.sideOf(unit))), generator);
        const Order order = oneOf(ordersOf(local, battle, unit), generator);
        const Action action = generator.below(4) == 0
                                  ? randomAction(battle, generator)
                                  : aimedAt({local, battle, FormMemory::of(battle, {})}, order, battle.unit(target).id);
        return Sent{"begin", player, begin(action),
                    [=](const Snapshot& before, const Snapshot& after, const PlayerCommands::Done& step) {
                        const bool joins = before.open.contains(step.id);
                        const auto& by = step.entry ? step.entry->by : after.open.at(step.id).by;
                        return !before.log.contains(step.id) && (joins || by == player.seat);
                    }};
    }
    default: break;
    }
    return aboutFight(table, player, generator);
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void everyRequestDoesWhatItsSenderMeantOrIsRefused_data()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        QTest::addColumn<bool>("hides");
        QTest::newRow("ancients") << withProcedures(rules("ancients")) << false;
        QTest::newRow("napoleonic, hidden") << withProcedures(rules("napoleonic")) << true;
    }

    void everyRequestDoesWhatItsSenderMeantOrIsRefused()
    {
        QFETCH(const RuleSet, ruleSet);
        QFETCH(const bool, hides);
        std::set<QString> accepted;
        int refused = 0;
        for (int seed = 0; seed < 5; ++seed) {
            Table table(fewUnits(ruleSet));
            VERIFY_OK(table.session->setHidesSheets(hides));
            std::vector players{Player(), ann, abe, ben, Player{Author{22, "Bea", bothSides[1]}}};
            for (Player& player : players)
                player.viewer.confinedTo = hides ? player.side() : std::nullopt;
            Seat window(table.fights);
            Generator generator(seed);
            std::vector<Sent> onTheirWay;

            for (int step = 0; step < 500; ++step) {
                if (const auto sent = randomRequest(table, oneOf(players, generator), generator))
                    onTheirWay.push_back(*sent);
                if (const int meddling = generator.below(40); meddling == 0)
                    window.undo();
                else if (meddling == 1)
                    window.redo();
                else if (meddling == 2 && table.history().size() > 2)
                    std::ignore = table.umpire().undo(oneOf(table.history().entries(), generator)->id);
                else if (meddling == 3 && !table.fights.closed().empty())
                    window.bringBack(oneOf(table.fights.closed(), generator).first);
                if (std::ssize(onTheirWay) <= generator.below(4))
                    continue;

                // Any of them may come next, and one in five will come again.
                const auto next = onTheirWay.begin() + generator.below(static_cast<int>(onTheirWay.size()));
                // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the original may be erased.
                const Sent sent = *next;
                if (generator.below(5) != 0)
                    onTheirWay.erase(next);
                const Snapshot before(table);
                PlayerCommands commands = table.as(sent.player);
                const auto outcome = sent.command(commands);
                const Snapshot after(table);
                const QString where = QString("%1, seed %2, step %3: ").arg(sent.kind).arg(seed).arg(step);
                QCOMPARE(where +
                             strayChange(before, after, outcome ? outcome->id : ActionId::None, outcome.has_value()),
                         where);
                if (outcome) {
                    QVERIFY2(sent.didAsMeant(before, after, *outcome), qPrintable(where));
                    accepted.insert(sent.kind);
                } else {
                    const Error& error = outcome.error();
                    QVERIFY2(!error.cause.isEmpty() &&
                                 (error.fault == Fault::Refused || error.fault == Fault::Forbidden),
                             qPrintable(where + error.message()));
                    ++refused;
                }
            }
            QVERIFY(playedOneByOne(table.history()) == table.session->battle());
            const auto reopened = Session::open(*table.library, table.session->id()).value();
            QVERIFY(std::ranges::equal(reopened->history().entries(), table.history().entries(), {}, &Entry::id,
                                       &Entry::id));
        }
        QCOMPARE(QStringList(accepted.begin(), accepted.end()).join(", "),
                 "abandon, add, answer, begin, change, end, finish, mark, redo, take back, undo");
        QVERIFY(refused > 100);
    }

    void aFightKeepsItsNumber()
    {
        Table table;
        const ActionId first = table.open(ann, "{'do': 'morale', 'unit': 'A1'}");
        const ActionId second = table.open(ann, "{'do': 'morale', 'unit': 'A2'}");
        VERIFY_OK(table.type(ann, first, 0, "5"));
        QCOMPARE(table.history().entries().back()->id, first);
        QCOMPARE(table.view(second).number, 2);
        QCOMPARE(table.view(table.open(ben, "{'do': 'morale', 'unit': 'G1'}")).number, 1);
    }

    void nobodyTakesBackOrWritesOverAnothersDie()
    {
        Table table;
        const ActionId id =
            table.open(ann, "{'do': 'melee', 'unit': 'A3', 'target': 'G3', 'dice': {'attackerHit': 34}}");
        const std::vector<RowView> rows = table.view(id).rows;
        const QuestionKey hitBack = std::ranges::find(rows, QString("G3 hits"), &RowView::label)->key;
        VERIFY_OK(table.as(ben).answer(id, {hitBack, QString("20")}));
        QVERIFY(table.as(ann)
                    .answer(id, {hitBack, QString("99")})
                    .error()
                    .cause.startsWith("Someone else has just answered"));
        VERIFY_OK(table.as(ann).takeBack(id));
        QCOMPARE(table.as(ann).takeBack(id).error().cause, "There is no answer of yours to take back.");
        QCOMPARE(std::get<Throw>(table.fights.find(id)->draft.answerTo(hitBack)->answer).total, 20);
        QCOMPARE(table.as(abe).abandon(id).error().fault, Fault::Forbidden);
        VERIFY_OK(table.as(ann).abandon(id));
        QCOMPARE(TableView(table.fights, ben).whyClosed(id), "Ann has abandoned “A3 attacks G3”.");
    }

    void theOldResultStandsUntilTheChangeIsComplete()
    {
        Table table;
        const ActionId id = table.open(ann, "{'do': 'fire', 'unit': 'A1', 'target': 'G3', 'dice': {'control': 1, "
                                            "'fire': 64, 'morale': 1}, 'boxes': {'G3': [[2, 3, 1]]}}");
        table.play("{'do': 'cross', 'unit': 'H1', 'box': [1, 1, 1]}");
        const Battle before = table.session->battle();
        VERIFY_OK(table.as(ben).change(id));
        QCOMPARE(table.type(ben, id, 1, "01").error().fault, Fault::Forbidden);
        QVERIFY(!table.type(ben, id, 3, "00").value().entry);
        VERIFY_OK(table.as(ben).abandon(id));
        QVERIFY(table.session->battle() == before);

        VERIFY_OK(table.as(ben).change(id));
        VERIFY_OK(table.type(ben, id, 3, "00"));
        VERIFY_OK(table.as(ben).answerByName(id, {OfficerChoice{std::nullopt, {"G"}}}));
        QVERIFY(table.state("G3").fallingBack && table.state("H1").sheet.crossedBoxes() == 1);
        QVERIFY(table.history().placeOf(id) == 0 && table.history().entries().front()->by == ann.seat);
    }

    void undoIsJudgedByOutcomeAndCanBeRedone()
    {
        Table table;
        const ActionId moved = table.open(ann, "{'do': 'assign', 'side': 'red', 'from': 'A', 'to': 'reserve'}");
        VERIFY_OK(table.as(abe).play(request("{'do': 'move', 'troop': 'A', 'dice': {'control': 10}}")));
        VERIFY_OK(table.as(ann).undo(moved));
        QCOMPARE(table.as(ann).undo(moved).error().cause, "That action is no longer in the log.");
        VERIFY_OK(table.as(ann).redo(moved));
        QCOMPARE(table.as(abe).undo(moved).error().fault, Fault::Forbidden);

        // 75 fails with one Officer, and would have passed with two.
        VERIFY_OK(table.as(abe).play(request("{'do': 'close', 'unit': 'A3', 'dice': {'control': 75}}")));
        QVERIFY(table.as(ann).undo().error().cause.startsWith("Later play would end differently"));
    }

    void aSecondTapOnACrossTakesAllOfItBack()
    {
        Table table;
        VERIFY_OK(table.as(ann).markBox({"A1"}, {1, 1, 1}, true));
        VERIFY_OK(table.as(ann).markBox({"A1"}, {1, 3, 1}, true));
        QCOMPARE(table.as(abe).markBox({"A1"}, {1, 3, 1}, true).error().cause, "That box is crossed already.");
        table.play("{'do': 'cross', 'unit': 'H1', 'box': [1, 1, 1]}");
        VERIFY_OK(table.as(ann).markBox({"A1"}, {1, 3, 1}, false));
        QCOMPARE(table.state("A1").sheet.crossedBoxes(), 1);
    }

    void eachSideAddsItsOwnUntilTheBlowsAreThrown()
    {
        Table table;
        const ActionId id = table.open(ann, "{'do': 'melee', 'unit': 'A3', 'target': 'G3'}");
        QCOMPARE(table.as(ben).addTo(id, {{"attackerSupport", {"A4"}}}).error().fault, Fault::Forbidden);
        VERIFY_OK(table.as(ben).addTo(id, {{"fireFrom", {"G2"}}}));
        VERIFY_OK(table.as(abe).addTo(id, {{"attackerSupport", {"A4"}}}));
        QCOMPARE(table.view(id).added, (QStringList{"A4 supports", "G2 fires"}));
        QCOMPARE(table.view(id).waitsFor, "G2’s control");

        VERIFY_OK(table.as(ann).answerByName(id, request("{'do': 'note', 'text': 'x', 'dice': {'defenderControl': 1, "
                                                         "'fire': 1, 'attackerSupport': 1, 'attackerHit': 9}}")
                                                     .given));
        QVERIFY(table.as(ben)
                    .addTo(id, {{"defenderSupport", {"G4"}}})
                    .error()
                    .cause.startsWith("The blows have been thrown"));
        while (const WorkedFight* fight = table.fights.find(id))
            VERIFY_OK(table.umpire().answer(id, {fight->asked()->key, PlayerCommands::ByApp()}));
        const QStringList details = TableView(table.fights, ann).result(id)->details;
        QVERIFY2(details.at(0).startsWith("G2 fires on A3: ") && details.at(1).startsWith("Melee: "),
                 qPrintable(details.join(u'|')));
    }

    void aVerdictIsPointedOutIfItsLevelChanges()
    {
        Table table;
        const ActionId id =
            table.open(ann, "{'do': 'fire', 'unit': 'A1', 'target': 'G3', 'dice': {'control': 'passed'}}");
        table.play("{'do': 'assign', 'side': 'red', 'from': 'A', 'to': 'reserve'}");
        QVERIFY(table.view(id).notices.first().startsWith(
            "A1’s control: “passed” was said for 80 or under, and it now needs 60"));
        VERIFY_OK(table.type(ann, id, 1, "1"));
        VERIFY_OK(table.as(ben).answer(id, {table.fights.find(id)->asked()->key, PlayerCommands::ByApp()}));
        QVERIFY(TableView(table.fights, ann).result(id)->warnings.first().contains("was said for 80 or under"));
    }

    void twoPlayersShareOneFormOfRallies()
    {
        Table table;
        table.play("{'do': 'set-status', 'unit': 'A1', 'status': 'falling-back'}");
        const QByteArray all = "{'do': 'rally-all', 'side': 'red'}";
        const ActionId id = table.open(ann, all);
        QCOMPARE(table.open(abe, all), id);
        VERIFY_OK(table.type(abe, id, 0, "failed"));
        QCOMPARE(table.as(ann).begin(request(all)).error().cause, "No unit is left to rally in this half-bound.");
        QCOMPARE(table.view(table.open(ann, "{'do': 'rally', 'unit': 'A1'}")).notices,
                 QStringList("A1 has tried to rally already in this half-bound."));
    }

    void newsGoesToTheUnitsPlayerOrElseHisSide()
    {
        Table table(withStaging(sample("scanian-war")));
        const Battle& battle = table.session->battle();
        const auto newsOf = [&](const Player& player) {
            QStringList lines;
            for (const News& news : TableView(table.fights, player).news({}))
                lines << news.instructions.join(u' ');
            return lines;
        };
        const Player bea{Author{22, "Bea", bothSides[1]}};
        table.play("{'do': 'set-player', 'unit': 'D1', 'player': 'Ben'}");
        table.play("{'do': 'set-player', 'unit': 'D3', 'player': 'Bea'}");
        table.open(ann, "{'do': 'volley', 'unit': 'A1', 'target': 'D1', 'percent': 7.7, 'firers': 60}");
        QVERIFY(newsOf(ben).value(0).startsWith("D1 Right wing: Take off 1 stand."));
        QCOMPARE(newsOf(bea) + newsOf(abe), QStringList());

        while (battle.tally(bothSides[0]).unitsToCome ==
               battleOf(table.session->scenario()).tally(bothSides[0]).unitsToCome)
            VERIFY_OK(table.as(battle.activeSide() == bothSides[0] ? ann : ben).begin({endingOf(battle)}));
        QVERIFY(newsOf(abe).last().contains("arrives"));
        QVERIFY(!newsOf(ben).contains(newsOf(abe).last()));
        QCOMPARE(table.library->sessions().summary(table.session->id())->players, "Ben, Bea");
    }

    void newsThatHasBeenSeenIsTakenBack()
    {
        Table table(sample("scanian-war"));
        NewsSeen seen;
        connect(table.session.get(), &Session::changed, this, [&](const Step& step) { seen.follow(step); });
        const auto news = [&] { return TableView(table.fights, ben).news(seen); };
        const ActionId volley =
            table.open(ann, "{'do': 'volley', 'unit': 'A1', 'target': 'D1', 'percent': 7.7, 'firers': 60}");
        const News first = news().at(0);

        // He has done nothing about what he has not seen.
        VERIFY_OK(table.session->undo());
        QVERIFY(news().empty());
        VERIFY_OK(table.session->redo());
        seen.add(volley);
        QVERIFY(news().empty());

        VERIFY_OK(table.session->undo());
        QCOMPARE(news().size(), 1U);
        QCOMPARE(news()[0].title, "Undone: " + first.title);
        QCOMPARE(news()[0].instructions, QStringList("This no longer holds: " + first.instructions.join(u' ')));
        VERIFY_OK(table.session->redo());
        QVERIFY(news().empty());

        // It outlasts later play, which clears Redo.
        VERIFY_OK(table.session->undo());
        table.play("{'do': 'note', 'text': 'Tea'}");
        QCOMPARE(news().size(), 1U);
        seen.add(volley);
        QVERIFY(news().empty());
    }

    void theWinnerIsToldOfHisDeserter()
    {
        Table table;
        table.play("{'do': 'melee', 'unit': 'A3', 'target': 'G3', 'dice': {'attackerHit': 1, 'defenderHit': 1, "
                   "'attackerWin': 100, 'defenderWin': 1}}");
        const Player hidden{ann.seat, {bothSides[0]}};
        const QString told =
            TableView(table.fights, hidden).result(table.history().entries().back()->id)->instructions.join(u' ');
        QVERIFY2(told.contains("An Officer deserts to the reserve of Eastern host.") && !told.contains("Left wing"),
                 qPrintable(told));
    }

    void hiddenSheetsAndIdsGoWithTheBattle()
    {
        Table table;
        VERIFY_OK(table.session->setHidesSheets(true));
        table.open(ann, "{'do': 'cross', 'unit': 'A1', 'box': [1, 1, 1]}");
        table.play("{'do': 'set-player', 'troop': 'A', 'player': 'Ann'}");
        const auto again = rematch(*table.library, *table.session).value();
        QVERIFY(again->hidesSheets() && again->battle().unit({}).player == "Ann");
        const auto playedOn = playOnFrom(*table.library, *table.session, 1).value();
        QVERIFY(playedOn->hidesSheets());
        QCOMPARE(playedOn->history().entries().front()->id, table.history().entries().front()->id);

        VERIFY_OK(exportSession(*table.library, table.session->id(), table.folder.filePath("game.battlesheet")));
        const auto other = Library::open(table.folder.filePath("other.sqlite")).value();
        VERIFY_OK(importSession(*other, table.folder.filePath("game.battlesheet")));
        QVERIFY(Session::open(*other, other->sessions().newest()->value()).value()->hidesSheets());
    }

    void aFormReadsWhatIsTypedOrSaysWhatIsWrong()
    {
        const Battle volleys = battleOf(sample("scanian-war"));
        const auto firers = [&](const QString& typed) {
            const auto action = formOf({local, volleys}, Volley{{"A1"}, {"D1"}, Decimal::whole(5)}, FormUse::Preparing,
                                       {{"firers", {typed}}})
                                    .action;
            return action ? QString::number(std::get<Volley>(*action).firers.value()) : action.error().cause;
        };
        QCOMPARE(firers("32,"), "32");
        QCOMPARE(firers("3x"), "“3x” is not a whole number.");
        QCOMPARE(firers(""), "Firers: It is missing.");

        const Battle battle = battleOf(sample("club-night"));
        const Charge charge{{{"A3"}, {"G3"}}};
        QVERIFY(std::holds_alternative<Melee>(
            *formOf({local, battle}, charge, FormUse::Preparing, {{"inContact", {"on"}}}).action));
        const Action underFire =
            *formOf({local, battle}, charge, FormUse::Preparing, {{"inContact", {"on"}}, {"defensiveFire", {"on"}}})
                 .action;
        QCOMPARE(std::get<ThrowPrompt>(*resolve(battle, underFire).prompt).name, throws::defenderControl);
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "TableTest.moc"
