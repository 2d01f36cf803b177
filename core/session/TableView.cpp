#include "session/TableView.h"

#include "battle/Parties.h"
#include "formats/StateJson.h"
#include "session/PlayPreferences.h"
#include "text/ActionText.h"
#include "text/Names.h"

namespace battlesheet {

QString closingText(const Language& language, const Battle& battle, const OpenFights::Closed& closed, Viewer viewer)
{
    const QString title = actionText(language, battle, closed.draft.action, Naming::IdsOnly);
    if (!closed.reason)
        return closed.by.empty() ? language.say("“%1” is no longer open.", title)
                                 : language.say("%2 has abandoned “%1”.", title, closed.by);
    const auto reason = viewer.confinedTo ? refusalOf(seenBy(battle, viewer), closed.draft.action) : closed.reason;
    return language.say("“%1” is closed. %2", title, reason ? explain(language, *reason).cause : QString()).trimmed();
}

const Battle& TableView::battle() const
{
    if (!m_player.viewer.confinedTo)
        return history().battle();
    if (!m_seen)
        m_seen = seenBy(history().battle(), m_player.viewer);
    return *m_seen;
}

int TableView::actionsKnown(std::optional<int> actions) const
{
    const int all = std::clamp(actions.value_or(history().size()), 0, history().size());
    const auto first = history().entries().begin();
    return m_player.viewer.confinedTo
               ? static_cast<int>(std::count_if(first, first + all, [this](const auto& it) { return knowsOf(*it); }))
               : all;
}

TableView::Logged TableView::logged(const Entry& entry) const
{
    const auto seen = seenBy(history().battle(), entry, m_player.viewer);
    return {entry.id, logLineOf(language(), history().battle(), entry, m_player.viewer),
            seen && hasResultToShow(*seen)};
}

Entries TableView::log(ActionId before, int most) const
{
    const auto from = before == ActionId::None ? history().size() : history().placeOf(before);
    Entries known;
    if (!from || (before != ActionId::None && !knowsOf(*history().entries()[*from])))
        return known;
    for (int place = *from - 1; place >= 0 && std::ssize(known) < most; --place) {
        if (knowsOf(*history().entries()[place]))
            known.push_back(history().entries()[place]);
    }
    return known;
}

std::optional<ResultView> TableView::result(ActionId id) const
{
    const auto place = history().placeOf(id);
    if (!place || !knowsOf(*history().entries()[*place]))
        return std::nullopt;
    return resultOf(language(), history().battleAt(*place), *history().entries()[*place], m_player.viewer);
}

QJsonObject TableView::replyTo(const OpenFights::Advance& step) const
{
    const Entry seen = seenBy(*step.after, *step.entry, m_player.viewer).value_or(Entry{step.entry->action});
    QJsonObject reply = writeReply(*step.after, seen);
    reply["number"] = actionsKnown(history().placeOf(step.id)) + 1;
    reply["hasResult"] = hasResultToShow(seen);
    return reply;
}

std::optional<TableView::Logged> TableView::lastAction() const
{
    const Entry* last = history().lastBy(m_player.seatId());
    return last && knowsOf(*last) ? std::optional(logged(*last)) : std::nullopt;
}

std::optional<TableView::Logged> TableView::takenBack() const
{
    const auto entry = m_fights.session().takenBackFrom(m_player.seatId());
    if (!entry || !knowsOf(*entry) || history().placeOf(entry->id) || !canBeToldIn(history().battle(), entry->effects))
        return std::nullopt;
    return logged(*entry);
}

bool TableView::knowsOf(const FightDraft& draft) const
{
    return !m_player.viewer.confinedTo ||
           audienceOf(history().battle(), draft.action, draft.by).includes(m_player.viewer);
}

std::vector<ActionId> TableView::openFights() const
{
    std::vector<ActionId> ids;
    for (const auto& [id, open] : m_fights.open()) {
        if (knowsOf(open.draft))
            ids.push_back(id);
    }
    return ids;
}

FightView TableView::fight(ActionId id) const
{
    return viewOf(language(), m_fights.open().at(id), history(), m_player.viewer);
}

Action TableView::actionIn(ActionId id) const
{
    const WorkedFight* open = m_fights.find(id);
    return open && knowsOf(open->draft) ? open->draft.action : Action();
}

TableView::Part TableView::partIn(ActionId id) const
{
    const WorkedFight& open = m_fights.open().at(id);
    const NamedAnswer* last = open.lastAnswerBy(m_player.seatId(), m_fights.habits());
    const auto isHis = [&](UnitIndex unit) {
        return m_player.side() && concerns(history().battle(), unit, *m_player.side(), m_player.seat->name);
    };
    const auto isOpponents = [&](const FormRow& row) {
        const NamedAnswer* given = open.draft.answerTo(row.key);
        return given && given->by != 0 && given->by != m_player.seatId() && sideAsked(row.prompt) != m_player.side();
    };
    const bool owns = m_player.owns(open.draft);
    const std::optional<UnitIndex> target = partiesTo(history().battle(), open.draft.action).target;
    return {.owns = owns,
            .isAsked = std::ranges::any_of(unitsAskedIn(open), isHis),
            .stead = m_player.steadIn(open),
            .lastAnswer = last ? last->id : AnswerId::None,
            .isInvited = (std::holds_alternative<Charge>(open.draft.action) ||
                          std::holds_alternative<Melee>(open.draft.action)) &&
                         target && isHis(*target) && takesAdditions(open.draft),
            .isOpposed = owns && !m_player.viewer.confinedTo &&
                         (open.draft.isJoined || std::ranges::any_of(open.rows, isOpponents))};
}

QString TableView::whyClosed(ActionId id) const
{
    const auto closed = m_fights.closed().find(id);
    if (closed == m_fights.closed().end() || !knowsOf(closed->second.draft))
        return language().tr("That action is no longer in the log.");
    return closingText(language(), history().battle(), closed->second, m_player.viewer);
}

FormContext TableView::contextOn(const Battle& seen) const
{
    return {language(), seen,
            FormMemory::of(seen, history().entries(), PlayPreferences::of(m_fights.session().library()).percentages)};
}

// Worked out on blank sheets they would be wrong, and on the real ones they would give those away.
void TableView::addOdds(Preparation& preparation, const Action& action) const
{
    if (m_player.viewer.confinedTo)
        preparation.form.sums.clear();
    else
        preparation.odds = summariseOdds(language(), battle(), action);
}

Result<TableView::Preparation> TableView::additionsTo(ActionId id) const
{
    const WorkedFight* open = m_fights.find(id);
    if (!open || !knowsOf(open->draft))
        return failure(language().tr("That fight is no longer open."));
    const FightDraft& draft = open->draft;
    const Battle seen = seenBy(m_fights.battleFor(draft), m_player.viewer);
    Preparation preparation{.form = formOf(contextOn(seen), draft.action, FormUse::Adding)};
    std::erase_if(preparation.form.fields,
                  [&](const FormField& it) { return !takesAdditions(draft) || !m_player.mayAdd(draft, it.side); });
    // Once a die has fallen, they are stale.
    if (draft.answers.empty())
        addOdds(preparation, draft.action);
    return preparation;
}

Result<TableView::Preparation> TableView::preparation(const QString& order, const UnitId& unit, const UnitId& target,
                                                      const Filling& filled, bool withOdds) const
{
    const auto actor = battle().find(unit);
    if (!actor)
        return failure(explain(language(), {Reason::UnknownUnit, unit.text}));
    const std::vector<Order> orders = ordersOf(language(), battle(), *actor);
    const auto given = std::ranges::find(orders, order, &Order::id);
    if (given == orders.end() || !m_player.playsFor(battle().sideOf(*actor)))
        return failure(language().tr("That is for the other side or the umpire to do."), {}, Fault::Forbidden);

    const FormContext context = contextOn(battle());
    const Action aimed = aimedAt(context, *given, target);
    const auto enemy = battle().find(target);
    Preparation preparation{
        language().say("%1: %2", given->name,
                       unitName(battle(), *actor) + (enemy ? " → " + unitName(battle(), *enemy) : QString())),
        formOf(context, aimed, FormUse::Preparing, filled)};
    std::erase_if(preparation.form.fields,
                  [&](const FormField& it) { return it.side && !m_player.viewer.sees(*it.side); });
    preparation.warnings = warningsOf(language(), battle(), preparation.form.action.value_or(aimed));
    if (withOdds && preparation.form.action)
        addOdds(preparation, *preparation.form.action);
    return preparation;
}

std::vector<TurnStep> TableView::stepsLeft() const
{
    if (!m_player.side())
        return {};
    // A pair who share a phone take their turns on it.
    const Battle& now = history().battle();
    const SideIndex side =
        !now.isTurnOf(*m_player.side()) && m_player.playsFor(now.activeSide()) ? now.activeSide() : *m_player.side();
    return battlesheet::stepsLeft(language(), now, side, m_player.seat->name);
}

TallyView TableView::tally() const
{
    return tallyOf(language(), history(), static_cast<int>(openFights().size()), m_player.viewer);
}

} // namespace battlesheet
