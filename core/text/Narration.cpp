#include "text/Narration.h"

#include "text/ActText.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>
#include <map>
#include <span>

namespace battlesheet {
namespace {

/// Whether the unit's end, in these effects, is its removal.
std::optional<std::string> removalIn(const Effects& effects, UnitIndex unit)
{
    for (const Removed& removed : effectsOf<Removed>(effects)) {
        if (removed.on && removed.unit == unit)
            return removed.reason;
    }
    return std::nullopt;
}

struct ActionNarrator {
    const Language& language;
    const Battle& battle;
    Naming naming;

    QString name(const UnitId& id) const
    {
        const auto unit = battle.find(id);
        return unit && naming == Naming::Full ? unitName(battle, *unit) : display(id);
    }
    QString name(const TroopId& id) const
    {
        const auto troop = battle.find(id);
        return troop || id == reserveId ? postName(language, battle, {{}, troop}) : display(id);
    }
    QString name(const SideId& id) const
    {
        const auto side = battle.find(id);
        return side ? display(battle.side(*side).name) : display(id);
    }

    QString dealt(const std::optional<UnitId>& from, const QString& harm) const
    {
        return from ? language.say("%1 (by %2)", harm, name(*from)) : harm;
    }

    template <class Item>
    QString nameIn(const std::vector<Item>& items, const std::string& id) const
    {
        const Item* item = findById(items, id);
        return item ? language.shippedName(item->name) : display(id);
    }

    QString operator()(const Cross& it) const { return language.say("Box crossed on %1", name(it.unit)); }
    QString operator()(const Restore& it) const { return language.say("Box restored on %1", name(it.unit)); }
    QString operator()(const PlainHit& it) const
    {
        QStringList totals{language.display(it.total)};
        for (const int total : it.more)
            totals << language.display(total);
        return dealt(it.from,
                     language.fill(it.more.empty() ? language.tr("Hit of %1 on %2") : language.tr("Hits of %1 on %2"),
                                   totals.join(", "), name(it.unit)));
    }

    QString operator()(const Mark& it) const
    {
        return dealt(it.from, language.fill("%1, %2 %3", name(it.unit), nameIn(battle.rules().tracks, it.track),
                                            it.to ? "→ " + language.display(*it.to) : signedText(language, it.boxes)));
    }
    QString operator()(const Count& it) const
    {
        const QString who = it.unit ? name(*it.unit) : it.troop ? name(*it.troop) : name(it.side.value_or(SideId()));
        const QString change = it.to ? "→ " + language.display(*it.to) : signedText(language, it.add.value_or(0));
        return dealt(it.from, language.fill("%1, %2 %3", who, nameIn(battle.rules().counters, it.counter), change));
    }
    QString operator()(const Remove& it) const
    {
        if (!it.on)
            return language.say("%1 is brought back", name(it.unit));
        return dealt(it.from, removalText(language, name(it.unit), it.reason));
    }
    QString operator()(const Act& it) const
    {
        const QString weapon =
            it.weapon && naming == Naming::Full ? ", " + isolated(language.shippedName(*it.weapon)) : QString();
        return language.fill("%1 (%2)", nameIn(battle.rules().procedures, it.procedure),
                             (it.target ? name(it.unit) + " → " + name(*it.target) : name(it.unit)) + weapon);
    }
    QString operator()(const Several& it) const
    {
        QStringList steps;
        for (const Action& step : it.steps)
            steps << std::visit(*this, step);
        return steps.join("; ");
    }

    QString operator()(const SetMarker& it) const
    {
        return language.fill(it.on ? language.tr("%1 is marked “%2”") : language.tr("%1 is no longer “%2”"),
                             it.unit ? name(*it.unit) : name(it.troop.value_or(TroopId())),
                             nameIn(battle.rules().markers, it.marker));
    }

    QString operator()(const Casualties& it) const
    {
        return dealt(it.from,
                     language.fill(it.figures < 0 ? language.tr("Figures back to %1") : language.tr("Casualties on %1"),
                                   name(it.unit)));
    }
    QString operator()(const Assign& it) const
    {
        return language.fill(language.tr("%1 moves %n Officer(s) from %2 to %3", nullptr, it.count), name(it.side),
                             name(it.from), name(it.to));
    }
    QString operator()(const AdjustOfficers& it) const
    {
        return language.fill(it.count < 0
                                 ? language.tr("The umpire takes %n Officer(s) from %1 (%2)", nullptr, -it.count)
                                 : language.tr("The umpire gives %n Officer(s) to %1 (%2)", nullptr, it.count),
                             name(it.at), name(it.side));
    }
    QString operator()(const SetStatus& it) const
    {
        return language.say("The umpire marks %1 as %2", name(it.unit), statusName(language, it.status));
    }
    QString operator()(const EditUnit& it) const
    {
        QStringList changes;
        if (it.name)
            changes << language.say("%1 is renamed “%2”", it.unit, *it.name);
        if (it.troop)
            changes << language.say("%1 joins %2", name(it.unit), name(*it.troop));
        if (it.muskets) {
            changes << language.fill(*it.muskets > 0 ? language.tr("%1 has %n musket(s)", nullptr, *it.muskets)
                                                     : language.tr("All of %1 can fire"),
                                     name(it.unit));
        }
        if (it.tenths)
            changes << language.fill(language.tr("%1 carries %n tenth(s)", nullptr, *it.tenths), name(it.unit));
        if (it.note)
            changes << (it.note->empty() ? language.say("The note on %1 is removed", name(it.unit))
                                         : language.say("Note on %1: %2", name(it.unit), *it.note));
        if (it.traits || !it.stats.empty() || !it.tracks.empty())
            changes << language.say("The profile of %1 is changed", name(it.unit));
        return changes.isEmpty() ? name(it.unit) : changes.join("; ");
    }
    QString operator()(const SetPlayer& it) const
    {
        const QString what = it.unit ? name(*it.unit) : it.troop ? name(*it.troop) : name(it.side.value_or(SideId()));
        return it.player.empty() ? language.say("Nobody plays %1", what) : language.say("%1 plays %2", it.player, what);
    }
    QString operator()(const Reinforce& it) const { return language.say("A late unit joins %1", name(it.troop)); }
    QString operator()(const Arrive& it) const
    {
        const QString who = it.unit ? name(*it.unit) : name(it.troop.value_or(TroopId()));
        return it.bound ? language.say("%1 is now due in bound %2", who, *it.bound)
                        : language.say("The umpire brings on %1", who);
    }
    QString operator()(const Hold& it) const
    {
        const Objective* objective = findById(battle.staging().objectives, it.objective);
        const std::string& place = objective ? objective->name : it.objective;
        return it.side ? language.say("%1 takes “%2”", name(*it.side), place)
                       : language.say("Nobody holds “%1”", place);
    }
    QString operator()(const EndBattle&) const { return language.tr("The battle ends"); }
    QString operator()(const EndHalfBound&) const { return endTurnName(language, battle.rules()); }
    QString operator()(const Note& it) const { return naming == Naming::Full ? display(it.text) : language.tr("Note"); }
    QString operator()(const Move& it) const { return language.say("%1 tests to move", name(it.troop)); }
    QString operator()(const MoveAll& it) const
    {
        return language.say("%1 tests to move", it.player.empty() ? name(it.side) : display(it.player));
    }
    QString operator()(const Close& it) const { return language.say("%1 tests to close", name(it.unit)); }
    QString operator()(const TestMorale& it) const { return language.say("%1 tests morale", name(it.unit)); }
    QString operator()(const Rally& it) const { return language.say("%1 tries to rally", name(it.unit)); }
    QString operator()(const RallyAll& it) const
    {
        return language.say("%1 tries to rally", it.player.empty() ? name(it.side) : display(it.player));
    }
    QString operator()(const Fire& it) const { return between(language.tr("%1 fires on %2"), it); }
    QString operator()(const Melee& it) const { return between(language.tr("%1 attacks %2"), it); }
    QString operator()(const Charge& it) const { return between(language.tr("%1 charges %2"), it.melee); }
    QString operator()(const Bombard& it) const
    {
        const QString shot = between(
            it.ammo == Ammo::Ball ? language.tr("%1 fires ball at %2") : language.tr("%1 fires canister at %2"), it);
        const Posture* posture = findById(battle.rules().artillery.postures, it.posture);
        return posture && naming == Naming::Full ? shot + " (" + language.shippedName(posture->name) + u')' : shot;
    }
    QString operator()(const Volley& it) const
    {
        return between(
            it.replyPercent ? language.tr("%1 and %2 exchange volleys") : language.tr("%1 fires a volley at %2"), it);
    }
    QString operator()(const SetOptions&) const { return language.tr("The umpire changes the options"); }
    QString operator()(const CatchUp&) const { return language.tr("Catch-up from paper"); }

    template <class Kind>
    QString between(const QString& pattern, const Kind& action) const
    {
        return language.fill(pattern, name(action.unit), name(action.target));
    }
};

struct Harm {
    int boxes = 0;
    int sets = 0;
    int figures = 0;
};

QString harmText(const Language& language, Harm harm)
{
    QStringList parts;
    if (harm.sets > 0)
        parts << language.tr("%n Set(s)", nullptr, harm.sets);
    if (harm.boxes > 0)
        parts << language.tr("%n box(es)", nullptr, harm.boxes);
    if (harm.figures != 0)
        parts << language.tr("%n figure(s)", nullptr, std::abs(harm.figures));
    return parts.isEmpty() ? language.tr("no harm") : parts.join(", ");
}

QString testOutcome(const Language& language, const Battle& battle, const Tested& test)
{
    const QString who = display(battle.unit(test.unit.value_or(UnitIndex{})).id);
    if (test.kind == TestKind::Close)
        return language.fill(test.passed() ? language.tr("%1 closes") : language.tr("%1 halts"), who);
    if (test.kind == TestKind::Morale)
        return language.fill(test.passed() ? language.tr("%1 holds") : language.tr("%1 falls back"), who);
    if (test.kind == TestKind::Rally)
        return language.fill(test.passed() ? language.tr("%1 rallies") : language.tr("%1 does not rally"), who);
    return {};
}

QString officerOutcome(const Language& language, const Battle& battle, const OfficersMoved& moved)
{
    if (moved.cause == OfficerCause::AssignedOutOfTurn)
        return language.tr("out of turn");
    if (moved.cause == OfficerCause::Lost && moved.from)
        return language.say("%1 loses an Officer", battle.side(moved.from->side).name);
    if (moved.cause == OfficerCause::Deserted && moved.to)
        return language.say("an Officer deserts to %1", battle.side(moved.to->side).name);
    return {};
}

/// "Left wing: 20″ for A3, A4; 12″ for A1", or one distance if all have the same.
QString moveText(const Language& language, const Battle& battle, const TroopMoved& moved)
{
    std::map<int, QStringList, std::greater<>> byDistance;
    QStringList fallingBack;
    for (const UnitIndex unit : battle.troop(moved.troop).units) {
        if (battle.status(unit) == Status::FallingBack)
            fallingBack << display(battle.unit(unit).id);
        else if (battle.isOnTable(unit))
            byDistance[moveAllowance(battle.rules(), battle.typeOf(unit), moved.passed)]
                << display(battle.unit(unit).id);
    }
    QStringList parts;
    for (const auto& [distance, ids] : byDistance) {
        const QString far = distanceText(language, battle.rules(), distance);
        parts << (byDistance.size() == 1 ? far : language.say("%1 for %2", far, ids.join(", ")));
    }
    QStringList sentences;
    if (!parts.isEmpty())
        sentences << language.say("%1 moves %2.", labelWithinSide(battle, moved.troop), parts.join("; "));
    if (!fallingBack.isEmpty())
        sentences << language.say("Still falling back, with no normal move: %1.", fallingBack.join(", "));
    return sentences.join(u' ');
}

QString rosterInstruction(const Language& language, const Battle& battle, const FiguresLost& loss)
{
    if (loss.figures == 0)
        return {};
    QStringList sentences;
    if (loss.standsOff > 0)
        sentences << language.tr("Take off %n stand(s).", nullptr, loss.standsOff);
    else if (loss.standsOff < 0)
        sentences << language.tr("Put back %n stand(s).", nullptr, -loss.standsOff);
    sentences << (loss.malus > 0 ? language.say("Malus %1.", loss.malus) : language.tr("No malus."));
    return unitName(battle, loss.unit) + ": " + sentences.join(u' ');
}

QString officerInstruction(const Language& language, const Battle& battle, const OfficersMoved& moved)
{
    if (!moved.from && moved.to && moved.cause == OfficerCause::Deserted)
        return language.say("An Officer deserts to the reserve of %1.", battle.side(moved.to->side).name);
    if (!moved.from)
        return {};
    const QString from = postName(language, battle, *moved.from);
    const std::string& side = battle.side(moved.from->side).name;
    if (moved.cause == OfficerCause::Lost)
        return language.say("%1 takes an Officer off %2.", side, from);
    if (moved.cause == OfficerCause::Deserted && moved.to)
        return language.say("An Officer goes from %2 (%1) to the reserve of %3.", side, from,
                            battle.side(moved.to->side).name);
    return {};
}

} // namespace

QStringList harmTexts(const Language& language, const Battle& battle, std::span<const Effect> effects, bool namesUnits)
{
    std::map<UnitIndex, Harm> harms;
    for (const Effect& effect : effects) {
        std::visit(Overloaded{
                       [&](const Hit& it) { harms.try_emplace(it.target); },
                       [&](const BoxCrossed& it) {
                           (it.setLost ? harms[it.unit].sets : harms[it.unit].boxes) += it.setLost ? 1 : it.boxes;
                       },
                       [&](const FiguresLost& it) { harms[it.unit].figures += it.figures; },
                       [](const auto&) {},
                   },
                   effect);
    }
    const bool named = harms.size() > 1 || namesUnits;
    QStringList texts;
    for (const auto& [unit, harm] : harms)
        texts << (named ? language.say("%2 on %1", battle.unit(unit).id, harmText(language, harm))
                        : harmText(language, harm));
    return texts;
}

QString trackOutcome(const Language& language, const Battle& battle, const TrackMarked& mark)
{
    const Track& track = battle.rules().tracks.at(mark.track);
    const Outfit outfit = battle.outfitOf(mark.unit);
    const QString count =
        language.shippedName(track.name) + u' ' + language.say("%1 of %2", mark.marked, outfit.boxes(track));
    const TrackState* state = outfit.stateAt(track, mark.marked);
    return state && state != outfit.stateAt(track, mark.marked - mark.boxes)
               ? count + ", " + language.shippedName(state->name)
               : count;
}

QString brokeText(const Language& language, const Battle& battle, const Broke& broke)
{
    return language.say("%1 is broken", broke.troop ? battle.troop(*broke.troop).label : battle.side(broke.side).name);
}

QString removalText(const Language& language, const QString& unit, const std::string& reason)
{
    return reason.empty() ? language.say("%1 is removed", unit)
                          : language.say("%1 is removed (%2)", unit, language.shippedName(reason));
}

bool isDrivenOff(const Effects& effects)
{
    const std::vector<Acted> deeds = effectsOf<Acted>(effects);
    return !deeds.empty() && std::ranges::count(deeds, Deed::Fought, &Acted::deed) == 0;
}

QString shortOutcomeText(const Language& language, const Battle& battle, const Entry& entry)
{
    const Effects& effects = entry.effects;
    const auto id = [&](UnitIndex unit) { return battle.unit(unit).id; };
    const auto* charge = std::get_if<Charge>(&entry.action);
    const auto tests = effectsOf<Tested>(effects);
    const auto won = effectsOf<MeleeWon>(effects);

    QStringList parts;
    if (std::holds_alternative<Act>(entry.action)) {
        parts = actOutcomes(language, battle, effects);
        return parts.isEmpty() ? language.tr("no effect") : parts.join(". ");
    }
    if (std::holds_alternative<RallyAll>(entry.action) && tests.size() > 1)
        return language.say("%1 of %2 passed", std::ranges::count_if(tests, &Tested::passed), tests.size());
    if (charge && isDrivenOff(effects))
        parts << language.say("%1 is driven off by fire", charge->melee.unit);
    else if (!won.empty())
        parts << language.say("%1 wins", id(won.front().winner));
    else if (const auto evaded = effectsOf<Evaded>(effects); !evaded.empty())
        parts << language.say("%1 evades", id(evaded.front().unit));
    else
        parts << harmTexts(language, battle, effects, charge != nullptr);
    if (parts.isEmpty()) {
        Effects told = effects;
        std::erase_if(told, [](const Effect& it) { return std::holds_alternative<FiredAgain>(it); });
        return outcomeText(language, battle, told).replace("; ", ". ");
    }

    for (const StatusSet& status : effectsOf<StatusSet>(effects))
        parts << language.say("%1 falls back", id(status.unit));
    for (const UnitDestroyed& destroyed : effectsOf<UnitDestroyed>(effects)) {
        if (!removalIn(effects, destroyed.unit))
            parts << language.say("%1 is destroyed", id(destroyed.unit));
    }
    for (const Broke& broke : effectsOf<Broke>(effects))
        parts << brokeText(language, battle, broke);
    return parts.join(". ");
}

QString actionText(const Language& language, const Battle& battle, const Action& action, Naming naming)
{
    return std::visit(ActionNarrator{language, battle, naming}, action);
}

QString stepText(const Language& language, const Battle& battle, const Step& step)
{
    if (step.isCorrection)
        return language.say("Correction of action %1", step.from + 1);
    return actionText(language, battle, step.added.front()->action, Naming::IdsOnly);
}

QString outcomeText(const Language& language, const Battle& battle, const Effects& effects)
{
    const auto id = [&](UnitIndex unit) { return battle.unit(unit).id; };
    QStringList parts;
    const auto isTest = [](TestKind kind) {
        return [kind](const Effect& it) {
            return std::holds_alternative<Tested>(it) && std::get<Tested>(it).kind == kind;
        };
    };
    const bool isCharge = std::ranges::any_of(effects, isTest(TestKind::Close));
    const bool endsHalfBound = !effectsOf<HalfBoundEnded>(effects).empty();
    const auto marks = effectsOf<TrackMarked>(effects);
    const bool marksSeveral = !marks.empty() && marks.front().unit != marks.back().unit;
    // Harm is summed up to the next morale test or melee, which keeps defensive fire apart from what follows.
    auto untold = effects.begin();
    for (auto effect = effects.begin(); effect != effects.end(); ++effect) {
        const auto tellHarm = [&] {
            if (effect < untold)
                return;
            untold = std::find_if(effect, effects.end(), [&](const Effect& it) {
                const auto* acted = std::get_if<Acted>(&it);
                return isTest(TestKind::Morale)(it) || (acted && acted->deed == Deed::Fought);
            });
            parts << harmTexts(language, battle, {effect, untold}, isCharge);
        };
        std::visit(Overloaded{
                       [&](const Hit&) { tellHarm(); },
                       [&](const BoxCrossed&) { tellHarm(); },
                       [&](const FiguresLost&) { tellHarm(); },
                       [&](const BoxRestored& it) { parts << language.tr("%n box(es) restored", nullptr, it.boxes); },
                       [&](const Tested& it) {
                           if (it.kind == TestKind::Close && isDrivenOff(effects))
                               parts << language.say("%1 is driven off by fire", id(it.unit.value_or(UnitIndex{})));
                           else
                               parts << testOutcome(language, battle, it);
                       },
                       [&](const FiredAgain& it) { parts << language.say("%1 had fired already", id(it.unit)); },
                       [&](const RallyTried& it) {
                           if (it.again)
                               parts << language.say("%1 had tried already", id(it.unit));
                       },
                       [&](const OfficersMoved& it) { parts << officerOutcome(language, battle, it); },
                       [&](const Evaded& it) { parts << language.say("%1 evades", id(it.unit)); },
                       [&](const MeleeWon& it) {
                           parts << language.say("%1 wins", id(it.winner));
                           if (std::find(effect, effects.end(), Effect(StatusSet{it.loser, Status::FallingBack})) !=
                               effects.end())
                               parts << language.say("%1 falls back", id(it.loser));
                       },
                       [&](const UnitDestroyed& it) {
                           // The action says so itself.
                           if (!removalIn(effects, it.unit))
                               parts << language.say("%1 is destroyed", id(it.unit));
                       },
                       [&](const Counted& it) {
                           if (!endsHalfBound)
                               parts << language.shippedName(battle.rules().counters.at(it.counter).name) + u' ' +
                                            language.display(it.value);
                       },
                       [&](const UnitJoined& it) { parts << display(it.unit.id) + u' ' + display(it.unit.name); },
                       [&](const TrackMarked& it) {
                           // What recovers as a half-bound ends is routine, and goes unsaid.
                           if (!endsHalfBound)
                               parts << (marksSeveral ? display(id(it.unit)) + u' ' : QString()) +
                                            trackOutcome(language, battle, it);
                       },
                       [&](const Broke& it) { parts << brokeText(language, battle, it); },
                       [&](const Decided& it) { parts << resultText(language, battle, it); },
                       [](const auto&) {},
                   },
                   *effect);
    }
    if (const auto moves = effectsOf<TroopMoved>(effects); moves.size() == 1)
        parts << (moves.front().passed ? language.tr("passed") : language.tr("failed"));
    else if (!moves.empty())
        parts << language.say("%1 of %2 passed", std::ranges::count(moves, true, &TroopMoved::passed), moves.size());
    parts.removeAll(QString());
    return parts.join("; ");
}

QString headline(const Language& language, const Battle& battle, const Entry& entry)
{
    const QString outcome = std::holds_alternative<Act>(entry.action) ? shortOutcomeText(language, battle, entry)
                                                                      : outcomeText(language, battle, entry.effects);
    const auto turns = effectsOf<HalfBoundEnded>(entry.effects);
    if (std::holds_alternative<EndHalfBound>(entry.action) && !turns.empty()) {
        const QString turn =
            outcome.isEmpty() ? turnText(language, battle, turns.back().bound, turns.back().activeSide) : outcome;
        const QStringList arrivals = arrivalNames(battle, entry.effects);
        return arrivals.isEmpty() ? turn : turn + ". " + language.say("Arriving: %1", arrivals.join(", "));
    }
    const QString action = actionText(language, battle, entry.action);
    return outcome.isEmpty() ? action : language.say("%1: %2", action, outcome);
}

QStringList instructions(const Language& language, const Battle& battle, const Effects& effects)
{
    const auto about = [&](const QString& pattern, UnitIndex unit) {
        return language.fill(pattern, unitName(battle, unit));
    };
    QStringList sentences;
    for (const Effect& effect : effects) {
        sentences << std::visit(
            Overloaded{
                [&](const TroopMoved& it) { return moveText(language, battle, it); },
                [&](const Tested& it) {
                    const bool halts = it.kind == TestKind::Close && !it.passed() && it.unit;
                    return halts ? about(language.tr("%1 halts short of contact."), *it.unit) : QString();
                },
                [&](const StatusSet& it) {
                    return about(it.status == Status::Steady ? language.tr("%1 is steady again.")
                                                             : language.tr("%1 falls back."),
                                 it.unit);
                },
                [&](const Evaded& it) { return about(language.tr("%1 evades: there is no melee."), it.unit); },
                [&](const Said& it) {
                    const QString text = language.shippedName(it.text);
                    return it.unit ? language.say("%1: %2", unitName(battle, *it.unit), text) : text;
                },
                [&](const FiguresLost& it) { return rosterInstruction(language, battle, it); },
                [&](const UnitDestroyed& it) {
                    const auto reason = removalIn(effects, it.unit);
                    return reason ? language.say("%1: take it off the table.",
                                                 removalText(language, unitName(battle, it.unit), *reason))
                                  : about(language.tr("%1 is destroyed: take it off the table."), it.unit);
                },
                [&](const Broke& it) { return brokeText(language, battle, it) + u'.'; },
                [&](const OfficersMoved& it) { return officerInstruction(language, battle, it); },
                [](const auto&) { return QString(); },
            },
            effect);
    }
    for (const QString& name : arrivalNames(battle, effects))
        sentences << language.say("%1 arrives: put it on the table.", name);
    sentences.removeAll(QString());
    return sentences;
}

} // namespace battlesheet
