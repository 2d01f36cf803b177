// What must hold whatever is played. Every run is seeded, so a failure repeats.

#include "Fixtures.h"
#include "analysis/Odds.h"
#include "battle/Parties.h"
#include "battle/UnitView.h"
#include "formats/EntryJson.h"
#include "formats/Shipped.h"
#include "formats/StateJson.h"
#include "history/Amend.h"
#include "history/CatchUpDraft.h"
#include "rules/Artillery.h"
#include "rules/Volley.h"
#include "session/Session.h"
#include "text/Instructions.h"
#include "text/Narration.h"
#include "text/Sums.h"

#include <QTemporaryDir>

#include <set>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

/// Two small troops a side, with every type of the rule set among them.
Scenario smallBattle(const RuleSet& rules)
{
    Scenario scenario{"Small", rules, 1};
    for (std::size_t next = 0; Army & army : scenario.sides) {
        army.troops.resize(2);
        for (int unit = 0; unit < 5; ++unit)
            army.troops[unit % 2].units.push_back(
                {.type = rules.types[next++ % rules.types.size()].id, .stands = 1 + unit % 3});
    }
    return scenario;
}

bool trianglesAreWhole(const Battle& battle)
{
    return std::ranges::all_of(battle.units(), [&](UnitIndex unit) {
        const Sheet& sheet = battle.state(unit).sheet;
        return std::ranges::all_of(sheet.boxes(), [&](Box box) {
            return !sheet.isCrossed(box) || box.row == 1 ||
                   (sheet.isCrossed({box.set, box.row - 1, box.position}) &&
                    sheet.isCrossed({box.set, box.row - 1, box.position + 1}));
        });
    });
}

int officersOf(const Battle& battle)
{
    int officers = battle.officersAt({bothSides[0]}) + battle.officersAt({bothSides[1]});
    for (TroopIndex troop; troop.value < battle.troopCount(); ++troop.value)
        officers += battle.state(troop).officers;
    return officers;
}

int figuresOf(const Battle& battle)
{
    int figures = 0;
    for (const UnitIndex unit : battle.units())
        figures += battle.state(unit).roster.figures();
    return figures;
}

/// What one action may and may not do, judged from the tests that it failed and not from its own account of them.
QString brokenBy(const Battle& before, const Action& action, const Resolution& played)
{
    const Battle& after = played.battle;
    const bool supportCosts = before.rules().options.supportFailure == SupportFailure::CostsOfficer;
    const auto failed = std::ranges::count_if(effectsOf<Tested>(played.effects), [&](const Tested& test) {
        return !test.passed() && (test.kind == TestKind::Morale || (test.kind == TestKind::Support && supportCosts));
    });
    const auto* umpire = std::get_if<AdjustOfficers>(&action);
    const int lost = officersOf(before) + (umpire ? umpire->count : 0) - officersOf(after);
    const bool bothHadEnough =
        std::min(before.tally(bothSides[0]).officers, before.tally(bothSides[1]).officers) >= failed;
    if (lost < 0 || lost > failed || (bothHadEnough && lost != failed))
        return "Officers are not conserved";

    int figures = figuresOf(before);
    for (const FiguresLost& loss : effectsOf<FiguresLost>(played.effects))
        figures -= loss.figures;
    for (const UnitJoined& joined : effectsOf<UnitJoined>(played.effects))
        figures += joined.roster.figures();
    if (figures != figuresOf(after))
        return "figures are not conserved";
    if (!trianglesAreWhole(after))
        return "a crossed box stands on an open one";
    for (const UnitIndex unit : after.units()) {
        for (const TrackRecord& track : viewOf(after, unit).tracks) {
            if (track.marked > track.size() ||
                (track.destroys && track.marked == track.size() && !after.isDestroyed(unit)))
                return "a track is overfull, or full on a living unit";
        }
        if (after.morale(unit) < 0 || after.morale(unit) > 100)
            return "morale is no percentage";
    }
    if (before.result() && before.result() != after.result())
        return "the first result did not stand";

    const auto stored = readEntry(writeEntry({action, played.answers, played.effects}));
    if (!stored || stored->effects != played.effects || stored->answers != played.answers)
        return "the entry does not read back";
    if (resolve(before, stored->action, givenAnswers(stored->answers)).battle != after)
        return "its recorded dice play differently";
    const QString told = headline(local, after, *stored) + sumsText(local, after, played.effects) +
                         instructions(local, after, played.effects).join(u' ');
    return told.isEmpty() || told.contains("%1") || told.contains("(s)") ? "it is told badly: " + told : QString();
}

/// What must hold of those who are still to come, and of the last bound.
QString stagingBrokenBy(const Battle& before, const Action& action, const Resolution& played)
{
    const Battle& after = played.battle;
    const Parties parties = partiesTo(before, action);
    if (parties.target && std::ranges::any_of(parties.units(), [&](UnitIndex it) { return before.isWaiting(it); }))
        return "a unit fought before it arrived";
    for (const UnitIndex unit : before.units()) {
        if (after.isWaiting(unit) &&
            (!before.isWaiting(unit) || after.hasBegun(after.state(unit).dueIn, after.sideOf(unit))))
            return "a unit waits after its time";
    }
    for (const SideIndex side : bothSides) {
        if (after.tally(side).units !=
            std::ranges::count_if(after.unitsOf(side), [&](UnitIndex it) { return !after.isWaiting(it); }))
            return "a waiting unit is counted";
    }
    return after.bound() > after.staging().lastBound && !after.result() ? "the last bound decided nothing" : "";
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void randomBattlesKeepTheInvariants_data()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        // The options have 2, 2, 2, 3 and 3 values. Every mix of the first four is played, by every rule set in turn.
        for (int mix = 0; mix < 48; ++mix) {
            RuleSet rules = shippedRuleSets()[mix % shippedRuleSets().size()];
            rules.options = {Placement(mix % 2), MoraleTrigger(mix / 2 % 2), SupportFailure(mix / 4 % 2),
                             SecondBite(mix / 8 % 3), Fractions(mix % 3)};
            QTest::addRow("%s %d", rules.id.c_str(), mix) << rules;
        }
        RuleSet everything = rules("napoleonic");
        everything.plays.volleys = true;
        everything.sheet = {12, {5, 20, 40, 60, 80, 95}};
        QTest::addRow("every system on the largest sheet") << everything;
        for (const char* id : {"napoleonic", "skirmish", "one-to-one"}) {
            RuleSet club = withProcedures(rules(id));
            club.types.front().profile = {.traits = {"stubborn"},
                                          .tracks = {{"armour", {0}}, {"wounds", {9, {{"shaken", 5}}}}}};
            QTest::addRow("%s with tracks", id) << club;
        }
    }

    void randomBattlesKeepTheInvariants()
    {
        QFETCH(const RuleSet, ruleSet);
        Generator generator(qChecksum(QTest::currentDataTag()));
        Battle battle = battleOf(smallBattle(ruleSet));
        for (int tries = 0; tries < 20'000 && !battle.result(); ++tries) {
            const Action action = randomAction(battle, generator);
            if (std::holds_alternative<Reinforce>(action) && battle.unitCount() > 12)
                continue;
            const Battle before = battle;
            const Resolution played = resolve(battle, action, givenOrApp({}, tries));
            QVERIFY(!played.prompt);
            QVERIFY(battle == before);
            if (played.refusal) {
                QVERIFY(!explain(local, *played.refusal).cause.isEmpty());
                continue;
            }
            QCOMPARE(brokenBy(before, action, played), "");
            battle = played.battle;
        }
        QVERIFY(battle.result());
    }

    void undoReturnsExactlyAndReopeningAgrees_data()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        for (const RuleSet& rules : shippedRuleSets())
            QTest::newRow(rules.id.c_str()) << rules;
        QTest::newRow("with tracks") << withProcedures(rules("ancients"));
    }

    void undoReturnsExactlyAndReopeningAgrees()
    {
        QFETCH(const RuleSet, ruleSet);
        const QTemporaryDir folder;
        const auto library = Library::open(folder.filePath("library.sqlite")).value();
        const auto session = Session::start(*library, smallBattle(ruleSet)).value();
        Generator generator(11);
        std::vector<Battle> moments{session->battle()};
        for (int step = 0; step < 500; ++step) {
            if (const int kind = generator.below(16); kind < 2) {
                std::ignore = kind == 0 ? session->undo() : session->redo();
            } else if (session->play({randomAction(session->battle(), generator)})) {
                moments.erase(moments.begin() + session->history().size(), moments.end());
                moments.push_back(session->battle());
            }
            // After an undo, a redo or a refusal too.
            QVERIFY(session->battle() == moments.at(session->history().size()));
        }
        QVERIFY(session->history().size() > 32);

        const auto reopened = Session::open(*library, session->id());
        VERIFY_OK(reopened);
        QCOMPARE((*reopened)->history().undone().size(), session->history().undone().size());
        for (int size = session->history().size(); size > 0; --size) {
            QVERIFY((*reopened)->battle() == moments[size]);
            VERIFY_OK((*reopened)->undo());
        }
        QVERIFY((*reopened)->battle() == moments[0]);
    }

    void stagedBattlesHoldInReplayAmendingCatchingUpAndOdds_data() { undoReturnsExactlyAndReopeningAgrees_data(); }

    void stagedBattlesHoldInReplayAmendingCatchingUpAndOdds()
    {
        QFETCH(const RuleSet, ruleSet);
        const QTemporaryDir folder;
        const auto library = Library::open(folder.filePath("library.sqlite")).value();
        const auto session = Session::start(*library, withStaging(smallBattle(ruleSet))).value();
        const History& history = session->history();
        Generator generator(qChecksum(QTest::currentDataTag()));
        std::vector<Battle> moments{session->battle()};
        for (int tries = 0; session->battle().bound() < 8; ++tries) {
            const Battle& before = moments.back();
            const Action action = tries % 20 == 19 ? EndHalfBound{} : randomAction(before, generator);
            const Resolution played = resolve(before, action, givenOrApp({}, 1));
            if (const Parties parties = partiesTo(before, action); parties.target && (played.refusal || tries % 8 == 0))
                QCOMPARE(oddsOf(before, action).has_value(), !played.refusal);
            if (played.refusal)
                continue;
            QCOMPARE(brokenBy(before, action, played) + stagingBrokenBy(before, action, played), "");
            VERIFY_OK(session->play({action, played.answers}));
            QVERIFY(session->battle() == played.battle);
            moments.push_back(played.battle);
        }
        QVERIFY(moments.back().result());

        const auto reopened = Session::open(*library, session->id()).value();
        for (int index = 0; index < history.size(); ++index)
            QVERIFY(reopened->history().battleAt(index) == moments[index]);

        for (int index = 0; index < history.size(); index += 1 + history.size() / 5) {
            const Entry& entry = *history.entries()[index];
            QVERIFY(amend(moments[index], history.entries(), index, Request{entry.action}, 1).value().battle ==
                    moments.back());
            // With an action struck out, what is left is a battle that could have been played so.
            const Amendment struck = amend(moments[index], history.entries(), index, std::nullopt, 1).value();
            Battle battle = moments[index];
            for (const auto& later : struck.entries()) {
                const Resolution played = resolve(battle, later->action, givenAnswers(later->answers));
                QVERIFY(played.isDone());
                QCOMPARE(stagingBrokenBy(battle, later->action, played), "");
                battle = played.battle;
            }
            QCOMPARE(writeState(battle, 0), writeState(struck.battle, 0));

            CatchUpDraft paper(moments[index]);
            paper.setHalfBounds(1 + generator.below(12));
            battle = moments[index];
            for (int ended = 0; ended < paper.halfBounds(); ++ended)
                battle = resolve(battle, EndHalfBound{}).battle;
            const Battle caughtUp = resolve(moments[index], paper.action(moments[index])).battle;
            QCOMPARE(writeTurnState(caughtUp, 0), writeTurnState(battle, 0));
            for (const UnitIndex unit : battle.units())
                QCOMPARE(caughtUp.status(unit), battle.status(unit));
        }
    }

    void noFigureFallsTwice()
    {
        Generator generator(5);
        for (int each = 0; each < 300; ++each) {
            Roster roster{each == 0 ? limits::figures : 1 + generator.below(200), 1, 4, 1 + generator.below(8)};
            roster.lost = generator.below(roster.fullFigures);
            const int casualties = generator.below(roster.fullFigures + 5);
            const std::vector<Place> fallen = fallenPlaces(roster, casualties, 1 + generator.below(10), 3);
            QCOMPARE(std::ssize(fallen), std::min(casualties, roster.figures()));
            QCOMPARE(std::set(fallen.begin(), fallen.end()).size(), fallen.size());
            for (const Place place : fallen)
                QVERIFY(place.file <= roster.frontage() && place <= roster.placeOf(roster.figures() - 1));
        }
    }

    void carriedTenthsAddUpExactly()
    {
        Battle battle = battleOf(sample("scanian-war"));
        for (int volley = 1; volley <= 200; ++volley) {
            QVERIFY(
                play(battle, "{'do': 'volley', 'unit': 'A1', 'target': 'D1', 'percent': 1, 'firers': 30}").isDone());
            QCOMPARE(battle.state(*battle.find(UnitId{"D1"})).roster.lost, volley * 3 / 10);
        }
    }

    void anInchCostsAtMostOneFigure()
    {
        for (const char* id : {"napoleonic", "napoleonic-25mm"}) {
            const ArtilleryRules artillery = rules(id).artillery;
            for (int roll = 8; roll <= 45; ++roll) {
                for (int tenths = 0; tenths < 1400; tenths += 3) {
                    const auto at = [&](int further) {
                        return artilleryCasualties(artillery, roll, Decimal::tenths(tenths + further), 24);
                    };
                    QVERIFY(at(1) <= at(0) && at(10) <= at(1) && at(0) - at(10) <= 1);
                }
            }
        }
    }

    void standsHoldAllTheirFigures()
    {
        for (int figures = 1; figures <= 40; ++figures) {
            for (int stands = 1; stands <= figures; ++stands) {
                const Roster roster{figures, stands, dividedRoundingUp(figures, stands)};
                int glued = 0;
                for (int stand = 0; stand < stands; ++stand)
                    glued += roster.figuresOnStand(stand);
                QCOMPARE(glued, figures);
            }
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "PropertiesTest.moc"
