#include "text/Narration.h"

#include "text/ActText.h"
#include "text/ActionText.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>
#include <map>
#include <span>

namespace battlesheet {
namespace {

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

std::optional<std::string> removalIn(const Effects& effects, UnitIndex unit)
{
    for (const Removed& removed : effectsOf<Removed>(effects)) {
        if (removed.on && removed.unit == unit)
            return removed.reason;
    }
    return std::nullopt;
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

} // namespace battlesheet
