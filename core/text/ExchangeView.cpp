#include "text/ExchangeView.h"

#include "analysis/Account.h"
#include "battle/Parties.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ResultView.h"
#include "text/Sums.h"

#include <algorithm>

namespace battlesheet {

namespace {

/// Enough to say why a sum has changed, and few enough to read.
constexpr qsizetype mostCausesTold = 2;

QString testLabel(const Language& language, TestKind kind, const QString& who)
{
    switch (kind) {
    case TestKind::Move: return language.say("%1 moves", who);
    case TestKind::Fire: return language.say("%1’s control", who);
    case TestKind::Close: return language.say("%1 closes", who);
    case TestKind::Rally: return language.say("%1 rallies", who);
    case TestKind::Support: return language.say("%1 supports", who);
    case TestKind::Morale: break;
    }
    return language.say("%1’s morale", who);
}

struct RowWriter {
    const Language& language;
    const Battle& battle;
    const FormRow& row;
    Viewer viewer;
    RowView view{.key = row.key, .state = row.state, .side = sideAsked(row.prompt)};

    void operator()(const ThrowPrompt& prompt)
    {
        const QString who =
            prompt.unit ? display(battle.unit(*prompt.unit).id) : display(battle.troop(prompt.troop).name);
        const Throw* roll = row.answer ? &std::get<Throw>(*row.answer) : nullptr;
        const auto sum = [&](int base) {
            return roll ? language.say("%1 + dice = %2", base, base + roll->total) : language.say("%1 + dice", base);
        };
        view.kind = RowView::Kind::Percentage;
        view.help = questionOf(language, battle, prompt).detail;
        if (roll && !roll->verdict)
            view.value = language.display(roll->total);
        view.isAppsThrow = roll && roll->source == DiceSource::App;

        std::visit(Overloaded{
                       [&](TestStake it) {
                           view.kind = RowView::Kind::Test;
                           view.label = testLabel(language, it.kind, who);
                           view.needs = certainVerdict(it) ? percentText(language, it.level)
                                                           : language.say("%1 or under", it.level);
                           view.help.clear();
                           if (roll)
                               view.verdict = Tested{.level = it.level, .roll = *roll}.passed() ? Verdict::Passed
                                                                                                : Verdict::Failed;
                       },
                       [&](HitStake it) {
                           view.label = language.say("%1 hits", who);
                           view.needs = sum(it.factor);
                       },
                       [&](ContestStake it) {
                           view.label =
                               it.ties > 0 ? language.say("%1, after a tie", who) : language.say("%1 to win", who);
                           // A score counts the Sets that the enemy has lost.
                           view.needs = viewer.confinedTo ? QString() : sum(it.score);
                           view.help = language.tr("The higher total wins.");
                       },
                       [&](EvadeStake) { view.label = language.say("%1 evades", who); },
                       [&](ArtilleryStake) {
                           view.kind = RowView::Kind::AverageDice;
                           view.label = language.say("%1 throws", who);
                           view.needs = language.tr("%n average (die|dice)", nullptr, prompt.dice.count());
                       },
                   },
                   prompt.stake);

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
        view.help = questionOf(language, battle, prompt).detail;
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

/// The latest actions since the exchange was last worked on that touched its units or their troops' Officers.
QStringList causesOfChange(const Language& language, const WorkedExchange& exchange, const History& history,
                           bool sumsChanged)
{
    const Battle& battle = history.battle();
    const Parties parties = partiesTo(battle, exchange.draft.action);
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
    for (int index = history.size() - 1; index >= exchange.draft.actionsSeen && causes.size() < mostCausesTold;
         --index) {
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
    return warnings;
}

ExchangeView viewOf(const Language& language, const WorkedExchange& exchange, const History& history, Viewer viewer)
{
    const Battle& battle = exchange.resolution.battle;
    const ExchangeDraft& draft = exchange.draft;
    ExchangeView view{actionText(language, battle, draft.action),
                      actionText(language, battle, draft.action, Naming::IdsOnly), language.tr("ready to finish")};

    QStringList changes;
    for (const FormRow& row : exchange.rows) {
        const bool isAsked = row.state == FormRow::State::Asked;
        const SideIndex side = sideAsked(row.prompt);
        if (isAsked)
            view.waitsFor = display(battle.side(side).name);
        // Which rows lie ahead depends on both sheets.
        if (!viewer.sees(side) || (viewer.confinedTo && !isAsked && !row.answer))
            continue;

        RowWriter writer{language, battle, row, viewer};
        std::visit(writer, row.prompt);
        const RowView& shown = view.rows.emplace_back(std::move(writer.view));
        if (isAsked)
            view.waitsFor = shown.label;
        const auto seen = std::ranges::find(draft.seen, row.key, &NamedNumber::question);
        if (seen != draft.seen.end() && row.number() && seen->number != row.number() && !shown.needs.isEmpty())
            changes << language.say("%1: now %2, not %3.", shown.label, *row.number(), seen->number);
        if (std::ranges::count(exchange.undone, row.key) > 0)
            changes << language.say("%1: that choice has gone.", shown.label);
    }

    if (!viewer.confinedTo)
        changes = causesOfChange(language, exchange, history, !changes.isEmpty()) + changes;
    if (!changes.isEmpty())
        view.notices << language.say("While this was open: %1", changes.join(u' '));
    view.notices << warningsOf(language, history.battle(), draft.action);
    return view;
}

} // namespace battlesheet
