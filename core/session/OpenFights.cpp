#include "session/OpenFights.h"

#include "battle/Answerers.h"
#include "formats/FightJson.h"
#include "history/Amend.h"
#include "session/PlayPreferences.h"

#include <QScopedValueRollback>

namespace battlesheet {

namespace {

constexpr std::size_t mostClosedKept = 20;

struct StoredFight {
    OpenFights::Closed fight;
    bool isClosed = false;
};

void fields(Fields& object, StoredFight& stored)
{
    fields(object, stored.fight.draft);
    object.may("closed", stored.isClosed);
    object.may("closedBy", stored.fight.by);
}

Result<StoredFight> readFight(FightRow row, const QByteArray& body)
{
    auto stored = parseJson(body).and_then([](const QJsonObject& object) { return fromJson<StoredFight>(object); });
    // Format 2 named neither a fight nor its answers.
    if (FightDraft* draft = stored ? &stored->fight.draft : nullptr; draft && draft->id == ActionId::None) {
        draft->id = ActionIds::ofOldFight(qToUnderlying(row));
        draft->number = 1 + static_cast<int>((qToUnderlying(row) - 1) % limits::openFights);
        for (NamedAnswer& named : draft->answers)
            named.id = draft->nextAnswerId({});
    }
    return stored;
}

void noteWhatIsSeen(WorkedFight& worked, int actions)
{
    worked.draft.actionsSeen = actions;
    worked.draft.seen.clear();
    worked.undone.clear();
    for (const FormRow& row : worked.rows) {
        if (const auto number = row.number())
            worked.draft.seen.push_back({row.key, *number});
    }
}

} // namespace

OpenFights::OpenFights(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_habits(PlayPreferences::of(session.library()).habits)
{
    connect(&session, &Session::settled, this, &OpenFights::workAllOutAgain);
}

const WorkedFight* OpenFights::find(ActionId id) const
{
    const auto found = m_open.find(id);
    return found == m_open.end() ? nullptr : &found->second;
}

Battle OpenFights::battleFor(const FightDraft& draft) const
{
    const auto place = draft.changedBy ? m_session.history().placeOf(draft.id) : std::nullopt;
    return place ? m_session.history().battleAt(*place) : m_session.battle();
}

void OpenFights::setHabits(const Habits& habits)
{
    m_habits = habits;
    workAllOutAgain();
    emit habitsChanged();
}

Throw OpenFights::appThrowFor(ActionId id, const Battle& battle, const ThrowPrompt& prompt,
                              const QuestionKey& key) const
{
    // The app's dice move on only when an action ends, so two open fights would give one unit the same die twice.
    const auto twins = std::ranges::count_if(
        m_open, [&](const auto& other) { return other.first != id && other.second.draft.answerTo(key); });
    return appThrow(m_session.seed() ^ (twins << 54), battle, prompt);
}

Result<OpenFights::Advance> OpenFights::advance(const FightDraft& draft, const Language& language,
                                                const Alongside& alongside)
{
    WorkedFight worked =
        workOut(battleFor(draft), draft, m_habits, std::bind_front(&OpenFights::appThrowFor, this, draft.id));
    // An early answer from a step before is only asked for again. One from this step is the player's mistake.
    if (const WorkedFight* before = find(draft.id);
        worked.misfit && !worked.resolution.refusal && (!before || draft.early != before->draft.early))
        return failure(explain(language, *worked.misfit));
    return worked.resolution.isDone() ? finish(worked, language, alongside)
                                      : keepOpen(std::move(worked), language, alongside);
}

Result<OpenFights::Advance> OpenFights::hold(const FightDraft& draft, const Language& language,
                                             const Alongside& alongside)
{
    return keepOpen(workOut(battleFor(draft), draft, m_habits), language, alongside);
}

Result<OpenFights::Advance> OpenFights::finish(const WorkedFight& worked, const Language& language,
                                               const Alongside& alongside)
{
    const FightDraft& draft = worked.draft;
    const Resolution& played = worked.resolution;
    const History& history = m_session.history();
    const bool wasOpen = m_open.contains(draft.id);
    const ActionId id =
        wasOpen ? draft.id
                : m_session.ids().next(audienceOf(history.battle(), draft.action, draft.by), ActionIds::For::Finished);
    const Advance step{id,
                       std::make_shared<const Entry>(Entry{draft.action, played.answers, played.effects, draft.by, id}),
                       played.battle};
    const auto closeRow = [&] {
        return (wasOpen ? checkUnchanged().and_then([&] { return store().remove(m_rows.at(id)); }) : Result<>())
            .and_then([&] { return alongside ? alongside(step) : Result<>(); });
    };
    const QScopedValueRollback finishing(m_finishing, wasOpen ? std::optional(id) : std::nullopt);
    if (!draft.changedBy)
        return m_session.commit(draft.action, played, closeRow, draft.by, id).map([&] { return step; });

    const int place = history.placeOf(id).value_or(-1);
    const auto amended = amend(history.battleAt(place), history.entries(), place, Request{draft.action, played.answers},
                               m_session.seed());
    if (!amended)
        return failure(explain(language, amended.error()));
    if (!amended->laterPlayEndsAsBefore())
        return failure(language.tr("Later play would then end differently. The umpire can put it right from the log."));
    return m_session.correct(place, amended->entries(), closeRow).map([&] { return step; });
}

void OpenFights::name(FightDraft& draft) const
{
    const Audience audience = audienceOf(m_session.battle(), draft.action, draft.by);
    if (draft.id == ActionId::None) {
        ActionIds ids = m_session.ids();
        for (const auto& [id, row] : m_rows)
            ids.note(id);
        draft.id = ids.next(audience, ActionIds::For::OpenFight);
    }
    const auto isTaken = [&](int number) {
        return std::ranges::any_of(m_open, [&](const auto& other) { return other.second.draft.number == number; });
    };
    // A number that was missing from the enemy's list would tell him of it.
    if (!audience.isEveryone && m_session.hidesSheets()) {
        draft.number = 0;
    } else if (draft.number == 0 || isTaken(draft.number)) {
        for (draft.number = 1; isTaken(draft.number);)
            ++draft.number;
    }
}

Result<OpenFights::Advance> OpenFights::keepOpen(WorkedFight worked, const Language& language,
                                                 const Alongside& alongside)
{
    if (worked.resolution.refusal)
        return failure(explain(language, *worked.resolution.refusal));
    const bool isNew = !m_open.contains(worked.draft.id);
    if (isNew && std::ssize(m_open) >= limits::openFights)
        return failure(language.say("This is over the limit of %1 open fights.", limits::openFights));
    if (isNew)
        name(worked.draft);
    noteWhatIsSeen(worked, m_session.history().size());

    const Advance step{worked.draft.id};
    return write({worked.draft}, false, [&] { return alongside ? alongside(step) : Result<>(); }).map([&] {
        m_closed.erase(step.id);
        m_open.insert_or_assign(step.id, std::move(worked));
        if (isNew)
            emit opened(step.id);
        else
            emit changed(step.id);
        return step;
    });
}

Result<> OpenFights::checkUnchanged() const
{
    return store().all().and_then([this](const std::map<FightRow, QByteArray>& now) -> Result<> {
        if (now != m_stored)
            return failure(local.tr("Another window has just changed this battle. Look at it, then try again."), {},
                           Fault::Stale);
        return {};
    });
}

Result<> OpenFights::write(const Closed& fight, bool isClosed, const std::function<Result<>()>& alongside)
{
    const QByteArray body = compactJson(toJson(StoredFight{fight, isClosed}));
    // Nothing is stored that could not be read back.
    if (const auto readable = readFight({}, body); !readable)
        return failure(readable.error().cause);

    const ActionId id = fight.draft.id;
    const auto oldest =
        isClosed && m_closed.size() >= mostClosedKept ? std::optional(m_closed.begin()->first) : std::nullopt;
    auto row = m_rows.contains(id) ? std::optional(m_rows.at(id)) : std::nullopt;
    const auto writeAll = [&] {
        return checkUnchanged()
            .and_then([&] { return oldest ? store().remove(m_rows.at(*oldest)) : Result<>(); })
            .and_then([&] {
                return row ? store().replace(*row, body) : store().add(body).map([&](FightRow added) { row = added; });
            })
            .and_then([&] { return alongside ? alongside() : Result<>(); });
    };
    return m_session.storeBeside(writeAll).map([&] {
        m_stored[m_rows[id] = *row] = body;
        if (oldest)
            forget(*oldest);
    });
}

void OpenFights::forget(ActionId id)
{
    m_stored.erase(m_rows.at(id));
    m_rows.erase(id);
    m_closed.erase(id);
}

Result<> OpenFights::abandon(ActionId id, const std::string& by, const std::function<Result<>()>& alongside)
{
    const Closed closed{m_open.at(id).draft, std::nullopt, by};
    return write(closed, true, alongside).map([&] { noteClosed(closed); });
}

void OpenFights::noteClosed(const Closed& closed)
{
    m_closed.insert_or_assign(closed.draft.id, closed);
    if (m_open.erase(closed.draft.id) > 0)
        emit dropped(closed.draft.id);
}

void OpenFights::take(const FightDraft& draft)
{
    WorkedFight worked = workOut(battleFor(draft), draft, m_habits);
    // A change goes with the action that it was to change, if that is undone.
    if (worked.resolution.refusal || (draft.changedBy && !m_session.history().placeOf(draft.id))) {
        // If this cannot be stored, the next reading refuses it again.
        std::ignore = write({draft}, true, {});
        noteClosed({draft, worked.resolution.refusal});
        return;
    }
    m_closed.erase(draft.id);
    if (m_open.insert_or_assign(draft.id, std::move(worked)).second)
        emit opened(draft.id);
    else
        emit changed(draft.id);
}

void OpenFights::workAllOutAgain()
{
    if (const auto id = std::exchange(m_finishing, std::nullopt)) {
        forget(*id);
        m_open.erase(*id);
        emit finished(*id);
    }
    // From what is stored, so that a choice which had gone comes back when the cause is undone.
    for (const auto& [id, row] : std::map(m_rows)) {
        if (const auto stored = m_open.contains(id) ? readFight(row, m_stored.at(row)) : failure(Error()))
            take(stored->fight.draft);
    }
}

Result<> OpenFights::refresh()
{
    return store().all().map([this](const std::map<FightRow, QByteArray>& now) {
        const auto before = std::exchange(m_stored, now);
        for (const auto& [id, row] : std::map(m_rows)) {
            if (now.contains(row))
                continue;
            forget(id);
            if (m_open.erase(id) > 0)
                emit dropped(id);
        }
        for (const auto& [row, body] : now) {
            const auto known = before.find(row);
            // One that cannot be read has changed nothing in the battle, and is passed over.
            const auto stored =
                known != before.end() && known->second == body ? failure(Error()) : readFight(row, body);
            if (!stored)
                continue;
            m_rows[stored->fight.draft.id] = row;
            if (stored->isClosed)
                noteClosed(stored->fight);
            else
                take(stored->fight.draft);
        }
    });
}

} // namespace battlesheet
