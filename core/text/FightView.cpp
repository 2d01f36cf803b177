#include "text/FightView.h"

#include "analysis/Account.h"
#include "battle/Parties.h"
#include "text/ActionText.h"
#include "text/Names.h"
#include "text/ResultView.h"
#include "text/ThrowText.h"

#include <algorithm>

namespace battlesheet {

namespace {

/// Enough to say why a sum has changed, and few enough to read.
constexpr qsizetype mostCausesTold = 2;

struct RowWriter {
    const Language& language;
    const Battle& battle;
    const FormRow& row;
    Viewer viewer;
    RowView view{.key = row.key, .state = row.state, .side = sideAsked(row.prompt)};

    void operator()(const ThrowPrompt& prompt)
    {
        const Throw* roll = row.answer ? &std::get<Throw>(*row.answer) : nullptr;
        const ThrowText text = textOf(language, battle, prompt, roll, viewer);
        view.kind = prompt.step                  ? RowView::Kind::Handful
                    : prompt.test                ? RowView::Kind::Test
                    : prompt.dice.isPercentage() ? RowView::Kind::Percentage
                                                 : RowView::Kind::AverageDice;
        view.label = text.label;
        if (row.state == FormRow::State::Later && prompt.step && prompt.step->followsEarlierDice) {
            view.value = language.tr("if it is needed");
            return;
        }
        view.terms = text.terms;
        view.outlook = text.outlook;
        view.wholeFrom = prompt.step ? prompt.highest() / 10 + 1 : 0;
        view.needs = viewer.confinedTo && text.tellsOfEnemy ? QString() : text.needs;
        view.help = text.help;
        if (roll && !roll->verdict)
            view.value = language.display(roll->total);
        if (roll && prompt.test)
            view.verdict =
                Tested{.level = prompt.number.value_or(0), .roll = *roll}.passed() ? Verdict::Passed : Verdict::Failed;
        view.isAppsThrow = roll && roll->source == DiceSource::App;

        if (row.state == FormRow::State::Settled)
            view.value = language.tr("no throw needed");
        else if (row.state == FormRow::State::Later)
            view.value = language.tr("the app throws");
    }

    void operator()(const BoxPrompt& prompt)
    {
        view.kind = RowView::Kind::Box;
        view.label = language.say("%1’s box", battle.unit(prompt.unit).id);
        if (row.state == FormRow::State::Later)
            return;
        view.needs = bandName(language, battle.rules().sheet, prompt.gentlest.row);
        view.help = language.tr("Click one, or use the arrow keys and Enter.");
        view.sheet = row.sheet;
        view.offered = prompt.choices;
        view.box = row.answer ? std::get<BoxChoice>(*row.answer).box : prompt.gentlest;
        view.value = row.answer ? boxName(language, view.box) : QString();
    }

    void operator()(const OfficerPrompt& prompt)
    {
        const bool deserts = prompt.cause == OfficerCause::Deserted;
        view.kind = RowView::Kind::Officer;
        if (row.state == FormRow::State::Later) {
            view.label = deserts ? language.tr("The loser’s Officer") : language.tr("An Officer, if it fails");
            return;
        }
        view.label = deserts ? language.tr("An Officer deserts") : language.tr("An Officer is lost");
        view.needs = display(battle.side(prompt.side).name);
        view.help = language.tr("Choose with the left and right arrow keys, then press Enter.");
        for (const Post post : prompt.choices)
            view.sources.push_back({battle.idOf(post), postName(language, battle, post) + " (" +
                                                           language.display(battle.officersAt(post)) + u')'});
        view.source = row.answer ? std::get<OfficerChoice>(*row.answer).from : battle.idOf(prompt.usual);
        if (row.answer)
            view.value = postName(language, battle, {prompt.side, battle.find(view.source)});
    }
};

QStringList additionsIn(const Language& language, const Action& action)
{
    const auto* charge = std::get_if<Charge>(&action);
    const Melee* melee = charge ? &charge->melee : std::get_if<Melee>(&action);
    QStringList added;
    for (const auto& support :
         melee ? std::vector{melee->attackerSupport, melee->defenderSupport} : std::vector<std::optional<UnitId>>()) {
        if (support)
            added << language.say("%1 supports", *support);
    }
    if (charge && charge->defensiveFire)
        added << language.say("%1 fires", melee->target);
    for (const DefensiveShot& shot : charge ? charge->fireFrom : std::vector<DefensiveShot>())
        added << language.say("%1 fires", shot.unit);
    return added;
}

/// The latest actions since the fight was last worked on that touched its units or their troops' Officers.
QStringList causesOfChange(const Language& language, const WorkedFight& fight, const History& history, bool sumsChanged)
{
    const Battle& battle = history.battle();
    const Parties parties = partiesTo(battle, fight.draft.action);
    const std::vector<UnitIndex> units = parties.units();
    const auto isOurs = [&](std::optional<Post> post) {
        return post && (units.empty() ? post->side == parties.side : std::ranges::any_of(units, [&](UnitIndex unit) {
                   return battle.unit(unit).troop == post->troop;
               }));
    };
    const auto bears = [&](const Effect& effect) {
        if (const auto* moved = std::get_if<OfficersMoved>(&effect))
            return sumsChanged && (isOurs(moved->from) || isOurs(moved->to));
        if (std::holds_alternative<Acted>(effect) ||
            std::visit([]<class Kind>(const Kind&) { return SumEffect<Kind>; }, effect))
            return false;
        return std::holds_alternative<OptionsSet>(effect) ||
               std::ranges::any_of(mentionsOf(effect).units,
                                   [&](UnitIndex unit) { return std::ranges::count(units, unit) > 0; });
    };

    QStringList causes;
    for (int index = history.size() - 1; index >= fight.draft.actionsSeen && causes.size() < mostCausesTold; --index) {
        if (const Entry& entry = *history.entries()[index]; std::ranges::any_of(entry.effects, bears))
            causes.prepend(logLineOf(language, battle, entry).title + u'.');
    }
    return causes;
}

} // namespace

QStringList warningsOf(const Language& language, const Battle& battle, const Action& action)
{
    const Parties parties = partiesTo(battle, action);
    std::vector<std::optional<UnitIndex>> shooters;
    if (kindOf(action) == ActionKind::Fire)
        shooters = {parties.unit, parties.isMutual ? parties.target : std::nullopt};
    if (const auto* charge = std::get_if<Charge>(&action)) {
        shooters = {charge->defensiveFire ? parties.target : std::nullopt};
        for (const DefensiveShot& shot : charge->fireFrom)
            shooters.push_back(battle.find(shot.unit));
    }

    QStringList warnings;
    for (const auto shooter : shooters) {
        if (shooter && battle.state(*shooter).fired)
            warnings << language.say("%1 has fired already in this half-bound.", battle.unit(*shooter).id);
    }
    if (std::holds_alternative<Rally>(action) && parties.unit && battle.state(*parties.unit).triedToRally)
        warnings << language.say("%1 has tried to rally already in this half-bound.", battle.unit(*parties.unit).id);
    return warnings;
}

FightView viewOf(const Language& language, const WorkedFight& fight, const History& history, Viewer viewer)
{
    const Battle& battle = fight.resolution.battle;
    const FightDraft& draft = fight.draft;
    FightView view{actionText(language, battle, draft.action),
                   actionText(language, battle, draft.action, Naming::IdsOnly), language.tr("ready to finish")};

    view.added = additionsIn(language, draft.action);
    view.number = draft.number;
    for (const UnitIndex unit : partiesTo(battle, draft.action).units())
        view.units << display(battle.unit(unit).id);
    QStringList changes;
    for (const FormRow& row : fight.rows) {
        const bool isAsked = row.state == FormRow::State::Asked;
        const SideIndex side = sideAsked(row.prompt);
        if (isAsked) {
            view.waitsFor = display(battle.side(side).name);
            view.asks = side;
        }
        // Which rows lie ahead depends on both sheets.
        if (!viewer.sees(side) || (viewer.confinedTo && !isAsked && !row.answer))
            continue;

        RowWriter writer{language, battle, row, viewer};
        std::visit(writer, row.prompt);
        RowView& shown = view.rows.emplace_back(std::move(writer.view));
        if (const NamedAnswer* named = draft.answerTo(row.key))
            shown.answer = named->id;
        const Throw* told = row.answer ? std::get_if<Throw>(&*row.answer) : nullptr;
        if (told && told->judgedAt && told->judgedAt != row.number())
            view.notices << levelChangedText(language, shown.label, *told, row.number().value_or(0));
        if (isAsked)
            view.waitsFor = shown.label;
        const auto seen = std::ranges::find(draft.seen, row.key, &NamedNumber::question);
        if (seen != draft.seen.end() && row.number() && seen->number != row.number() && !shown.needs.isEmpty())
            changes << language.say("%1: now %2, not %3.", shown.label, *row.number(), seen->number);
        if (std::ranges::count(fight.undone, row.key) > 0)
            changes << language.fill(row.key.kind == QuestionKey::Kind::Throw
                                         ? language.tr("%1: the number of dice has changed.")
                                         : language.tr("%1: that choice has gone."),
                                     shown.label);
    }

    if (draft.changedBy) {
        view.notices << language.tr("Change what was wrong. The old result stands until this is finished.");
        return view;
    }
    if (!viewer.confinedTo)
        changes = causesOfChange(language, fight, history, !changes.isEmpty()) + changes;
    if (!changes.isEmpty())
        view.notices << language.say("While this was open: %1", changes.join(u' '));
    view.notices << warningsOf(language, history.battle(), draft.action);
    return view;
}

} // namespace battlesheet
