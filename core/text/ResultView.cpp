#include "text/ResultView.h"

#include "analysis/Account.h"
#include "battle/Parties.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ScenarioText.h"

#include <algorithm>

namespace battlesheet {

namespace {

QStringList briefSums(const Language& language, const Battle& battle, const Effects& effects)
{
    QStringList parts;
    QStringList slowTroops;
    QStringList unrallied;
    QStringList scores;
    for (const Effect& effect : effects) {
        std::visit(
            Overloaded{
                [&](const Rolled& it) {
                    if (it.kind == SumKind::Score)
                        scores << language.display(it.total());
                    else
                        parts << language.fill("%1 + %2 = %3", it.base, it.roll.total, it.total());
                },
                [&](const Tested& it) {
                    if (it.kind == TestKind::Morale)
                        parts << (it.passed() ? language.tr("morale passed") : language.tr("morale failed"));
                    else if (it.kind == TestKind::Fire && !it.passed())
                        parts << language.tr("control failed");
                    else if (it.kind == TestKind::Rally && !it.passed() && it.unit)
                        unrallied << display(battle.unit(*it.unit).id);
                    else if (it.kind == TestKind::Move && !it.passed())
                        slowTroops << labelWithinSide(battle, it.troop);
                },
                [&](const Bombarded& it) {
                    parts << language.say("threw %1 at %2", it.roll.total,
                                          distanceText(language, battle.rules(), it.range));
                },
                [&](const Volleyed& it) {
                    parts << language.fill("%1 × %2 = %3", it.firers, percentText(language, it.percent),
                                           Decimal::tenths(it.tenths));
                },
                [&](const FiredAgain& it) { parts << language.say("%1 had fired already", battle.unit(it.unit).id); },
                [](const auto&) {},
            },
            effect);
    }
    if (scores.size() > 1)
        parts << language.say("%1 against %2", scores[scores.size() - 2], scores.last());
    if (!unrallied.isEmpty())
        parts << language.say("still falling back: %1", unrallied.join(", "));
    if (!slowTroops.isEmpty()) {
        const RuleSet& rules = battle.rules();
        parts << language.say("only %1 for %2", distanceText(language, rules, rules.officers.failedMove),
                              slowTroops.join(", "));
    }
    return parts;
}

std::optional<ResultView::Harm> sheetHarm(const Language& language, const Battle& before, const Battle& after,
                                          UnitIndex unit)
{
    if (unit.value >= before.unitCount())
        return std::nullopt;
    const Sheet& was = before.state(unit).sheet;
    ResultView::Harm harm{.unit = unit, .sheet = after.state(unit).sheet};
    std::ranges::copy_if(was.boxes(), std::back_inserter(harm.crossed),
                         [&](Box box) { return harm.sheet.isCrossed(box) && !was.isCrossed(box); });
    if (harm.crossed.empty())
        return std::nullopt;
    const int sets = was.standingSets() - harm.sheet.standingSets();
    harm.text =
        language.fill(sets > 0 ? language.tr("%1 loses %n Set(s)", nullptr, sets)
                               : language.tr("%1 loses %n box(es)", nullptr, static_cast<int>(harm.crossed.size())),
                      after.unit(unit).id);
    return harm;
}

/// Whether an effect tells only of what the viewer's own sheets, or the table itself, would show.
bool isOpenTo(const Battle& battle, const Effect& effect, Viewer viewer)
{
    const auto own = [&](UnitIndex unit) { return viewer.sees(battle.sideOf(unit)); };
    return std::visit(
        Overloaded{
            [&](const OneOf<BoxCrossed, BoxRestored, FiguresLost, Evaded, TrackMarked> auto& it) {
                return own(it.unit);
            },
            // A score counts the Sets that the enemy has lost.
            [&](const OneOf<Summed, Rolled> auto& it) { return own(it.unit) && it.kind != SumKind::Score; },
            [&](const Broke& it) { return viewer.sees(it.side); },
            [&](const Hit& it) { return own(it.target); },
            [&](const ArrivalSet& it) { return own(it.unit) || !it.bound; },
            [&](const OneOf<Volleyed, Bombarded> auto&) { return false; },
            [&](const Tested& it) { return viewer.sees(battle.troop(it.troop).side); },
            [&](const OfficersMoved& it) { return viewer.sees(it.from ? it.from->side : it.to.value_or(Post()).side); },
            [](const OneOf<StatusSet, Acted, TroopMoved, UnitJoined, UnitEdited, HalfBoundEnded, Decided, DiceThrown,
                           MeleeWon, UnitDestroyed, OptionsSet, FiredAgain, MarkerSet, ObjectiveHeld> auto&) {
                return true;
            },
        },
        effect);
}

} // namespace

bool hasResultToShow(const Entry& entry)
{
    const auto isNotable = []<class Kind>(const Kind&) {
        return OneOf<Kind, Volleyed, Hit, UnitDestroyed, Decided, Broke>;
    };
    const auto comesOn = [](const ArrivalSet& it) { return !it.bound; };
    return !entry.answers.empty() || std::ranges::any_of(effectsOf<ArrivalSet>(entry.effects), comesOn) ||
           std::ranges::any_of(entry.effects, [&](const Effect& it) { return std::visit(isNotable, it); });
}

bool isKnownTo(const Battle& battle, const Action& action, Viewer viewer)
{
    const ActionKind kind = kindOf(action);
    const auto* arrival = std::get_if<Arrive>(&action);
    const bool isPaperwork = kind == ActionKind::ByHand || kind == ActionKind::Officers || (arrival && arrival->bound);
    const auto* marker = std::get_if<SetMarker>(&action);
    const auto isKnown = [&](const auto& id) {
        const auto found = id ? battle.find(*id) : std::nullopt;
        return found && viewer.knowsOf(battle, *found);
    };
    const bool isOnTheTable =
        std::holds_alternative<SetOptions>(action) || (marker && (isKnown(marker->unit) || isKnown(marker->troop)));
    return !viewer.confinedTo || !isPaperwork || isOnTheTable || partiesTo(battle, action).side == viewer.confinedTo;
}

std::optional<Entry> seenBy(const Battle& battle, const Entry& entry, Viewer viewer)
{
    if (!viewer.confinedTo)
        return entry;
    if (!isKnownTo(battle, entry.action, viewer))
        return std::nullopt;

    Entry seen{.action = entry.action, .by = entry.by};
    std::ranges::copy_if(entry.effects, std::back_inserter(seen.effects),
                         [&](const Effect& it) { return isOpenTo(battle, it, viewer); });
    return seen;
}

ResultView resultOf(const Language& language, const Battle& before, const Entry& entry, Viewer viewer)
{
    Battle after = before;
    for (const Effect& effect : entry.effects)
        after.apply(effect);
    const auto seen = seenBy(after, entry, viewer);
    if (!seen)
        return {};

    ResultView view{.action = actionText(language, after, entry.action),
                    .outcome = shortOutcomeText(language, after, *seen),
                    .instructions = instructions(language, after, seen->effects),
                    .sums = sumLines(language, after, seen->effects)};
    if (view.outcome.isEmpty() && !arrivalNames(after, seen->effects).isEmpty())
        view.outcome = language.tr("Reinforcements");
    if (!view.outcome.isEmpty())
        view.outcome[0] = view.outcome[0].toUpper();
    for (const Tested& test : effectsOf<Tested>(seen->effects)) {
        if (test.kind == TestKind::Rally && !test.passed() && test.unit)
            view.instructions << language.say("%1 is still falling back.", unitName(after, *test.unit));
    }
    for (const Decided& decided : effectsOf<Decided>(entry.effects))
        view.instructions << whyText(language, after, decided) << language.tr("The result stands, and play may go on.");
    for (const FiredAgain& again : effectsOf<FiredAgain>(entry.effects))
        view.warnings << language.say("%1 had fired already", after.unit(again.unit).id) + u'.';
    for (const UnitIndex unit : unitsIn(after, *seen)) {
        if (auto harm = sheetHarm(language, before, after, unit); harm && viewer.sees(after.sideOf(unit)))
            view.harms.push_back(std::move(*harm));
    }
    // Under its own heading, a shot's outcome names who lost what.
    if (view.harms.size() == 1 &&
        (std::holds_alternative<Fire>(entry.action) || std::holds_alternative<PlainHit>(entry.action)))
        view.outcome = (QStringList(view.harms.front().text) + view.outcome.split(". ").mid(1)).join(". ");
    return view;
}

LogLine logLineOf(const Language& language, const Battle& battle, const Entry& entry, Viewer viewer)
{
    const auto seen = seenBy(battle, entry, viewer);
    if (!seen)
        return {};
    QStringList details = briefSums(language, battle, seen->effects);
    for (const Decided& decided : effectsOf<Decided>(seen->effects))
        details << endingText(language, decided.ending, display(decided.reason));
    if (entry.by)
        details << display(entry.by->name);

    const ActionKind kind = kindOf(entry.action);
    if (kind == ActionKind::Turn || kind == ActionKind::Note)
        return {headline(language, battle, *seen), details.join(" · ")};
    const QString action = actionText(language, battle, entry.action, Naming::IdsOnly);
    const QString outcome = shortOutcomeText(language, battle, *seen);
    return {outcome.isEmpty() ? action : language.say("%1: %2", action, outcome), details.join(" · ")};
}

} // namespace battlesheet
