#include "text/ResultView.h"

#include "analysis/Account.h"
#include "battle/Parties.h"
#include "history/Secrets.h"
#include "text/ActionText.h"
#include "text/Instructions.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ScenarioText.h"
#include "text/ThrowText.h"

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
                [&](const HandfulThrown& it) {
                    parts << language.shippedName(it.handful.name) + u' ' +
                                 language.display(it.roll.total + it.handful.plus);
                },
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

/// What the outcome leaves out: each defensive shot at a charger, the blows of a melee, and any second bite.
QStringList detailsOf(const Language& language, const Battle& battle, const Entry& entry)
{
    QStringList details;
    const Effects& effects = entry.effects;
    const auto* charge = std::get_if<Charge>(&entry.action);
    const auto isDeed = [](const Effect& it) { return std::holds_alternative<Acted>(it); };
    for (auto deed = std::ranges::find_if(effects, isDeed);
         deed != effects.end() && kindOf(entry.action) == ActionKind::Melee;) {
        const Acted acted = std::get<Acted>(*deed);
        const auto next = acted.deed == Deed::Fired ? std::find_if(deed + 1, effects.end(), isDeed) : effects.end();
        const QString harm = harmTexts(language, battle, {deed, next}, true).join(", ");
        if (acted.deed == Deed::Fired && charge) {
            const QString shot = language.say("%1 fires on %2", battle.unit(acted.unit).id, charge->melee.unit);
            details << (harm.isEmpty() ? shot : language.say("%1: %2", shot, harm));
        } else if (!harm.isEmpty()) {
            details << language.say("%1: %2", verbName(language, Verb::Melee), harm);
        }
        deed = next;
    }
    for (const Hit& hit : effectsOf<Hit>(effects)) {
        if (hit.kind == HitKind::Bite && hit.fate == HitFate::Lands)
            details << language.say("A second bite takes a Set off %1", battle.unit(hit.target).id);
    }
    details.removeDuplicates();
    return details;
}

} // namespace

bool hasResultToShow(const Entry& entry)
{
    const auto isNotable = []<class Kind>(const Kind&) {
        return OneOf<Kind, DiceThrown, Acted, Hit, UnitDestroyed, Decided, Broke>;
    };
    const auto comesOn = [](const ArrivalSet& it) { return !it.bound; };
    return !entry.answers.empty() || std::holds_alternative<Act>(entry.action) ||
           std::ranges::any_of(effectsOf<ArrivalSet>(entry.effects), comesOn) ||
           std::ranges::any_of(entry.effects, [&](const Effect& it) { return std::visit(isNotable, it); });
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
                    .details = detailsOf(language, after, *seen),
                    .instructions = instructions(language, after, seen->effects),
                    .sums = sumLines(language, after, seen->effects),
                    .hasDice = !effectsOf<DiceThrown>(seen->effects).empty()};
    if (view.outcome.isEmpty() && !arrivalNames(after, seen->effects).isEmpty())
        view.outcome = language.tr("Reinforcements");
    if (!view.outcome.isEmpty())
        view.outcome[0] = view.outcome[0].toUpper();
    for (const Tested& test : effectsOf<Tested>(seen->effects)) {
        if (test.kind == TestKind::Rally && !test.passed() && test.unit)
            view.instructions << language.say("%1 is still falling back.", unitName(after, *test.unit));
        if (test.roll.judgedAt.value_or(test.level) != test.level) {
            view.warnings << levelChangedText(
                language, test.unit ? display(after.unit(*test.unit).id) : display(after.troop(test.troop).name),
                test.roll, test.level);
        }
    }
    for (const Decided& decided : effectsOf<Decided>(entry.effects))
        view.instructions << whyText(language, after, decided) << language.tr("The result stands, and play may go on.");
    for (const FiredAgain& again : effectsOf<FiredAgain>(entry.effects))
        view.warnings << language.say("%1 had fired already", after.unit(again.unit).id) + u'.';
    for (const RallyTried& tried : effectsOf<RallyTried>(entry.effects)) {
        if (tried.again)
            view.warnings << language.say("%1 had tried already", after.unit(tried.unit).id) + u'.';
    }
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
