#include "session/OpenExchanges.h"

#include "battle/Answerers.h"
#include "formats/ExchangeJson.h"
#include "session/PlayPreferences.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace battlesheet {

namespace {

constexpr std::size_t mostClosedKept = 20;
/// Each try that is stale means that another program has got an action in.
constexpr int mostStaleTries = 50;

struct StoredExchange {
    ExchangeDraft draft;
    bool closed = false;
};

void fields(Fields& object, StoredExchange& stored)
{
    fields(object, stored.draft);
    object.may("closed", stored.closed);
}

QByteArray bodyOf(const ExchangeDraft& draft, bool closed)
{
    return compactJson(toJson(StoredExchange{draft, closed}));
}

Result<StoredExchange> readExchange(const QByteArray& body)
{
    return parseJson(body).and_then([](const QJsonObject& object) { return fromJson<StoredExchange>(object); });
}

void noteWhatIsSeen(WorkedExchange& worked, int actions)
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

OpenExchanges::OpenExchanges(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_habits(PlayPreferences::of(session.library()).habits)
{
    connect(&session, &Session::settled, this, &OpenExchanges::workAllOutAgain);
}

const WorkedExchange* OpenExchanges::find(ExchangeId id) const
{
    const auto found = m_open.find(id);
    return found == m_open.end() ? nullptr : &found->second;
}

void OpenExchanges::setHabits(const Habits& habits)
{
    m_habits = habits;
    workAllOutAgain();
    emit habitsChanged();
}

Throw OpenExchanges::appThrowFor(std::optional<ExchangeId> id, const Battle& battle, const ThrowPrompt& prompt,
                                 const QuestionKey& key) const
{
    // The app's dice move on only when an action ends, so two open fights would give one unit the same die twice.
    const auto twins = std::ranges::count_if(m_open, [&](const auto& other) {
        return other.first != id && std::ranges::count(other.second.draft.answers, key, &NamedAnswer::question) > 0;
    });
    return appThrow(m_session.seed() ^ (twins << 54), battle, prompt);
}

Result<OpenExchanges::Advance> OpenExchanges::advance(std::optional<ExchangeId> id, const ExchangeDraft& draft,
                                                      const Language& language, const Alongside& alongside)
{
    const int actionsSeen = m_session.history().size();
    auto step = tryAdvance(id, draft, actionsSeen, language, alongside);
    for (int tries = 0; !step && step.error().fault == Fault::Stale && tries < mostStaleTries; ++tries)
        step = m_session.refresh().and_then([this] { return refresh(); }).and_then([&] {
            return tryAdvance(id, draft, actionsSeen, language, alongside);
        });
    return step;
}

Result<OpenExchanges::Advance> OpenExchanges::tryAdvance(std::optional<ExchangeId> id, const ExchangeDraft& draft,
                                                         int actionsSeen, const Language& language,
                                                         const Alongside& alongside)
{
    const WorkedExchange* before = id ? find(*id) : nullptr;
    if (id && !before)
        return failure(language.tr("That fight is no longer open."));

    const auto thrower = [&](const Battle& battle, const ThrowPrompt& prompt, const QuestionKey& key) {
        return appThrowFor(id, battle, prompt, key);
    };
    Advance step{id, workOut(m_session.battle(), draft, m_habits, thrower)};
    const WorkedExchange& worked = step.worked;
    if (worked.resolution.refusal)
        return failure(explain(language, *worked.resolution.refusal));
    // An early answer from a step before is only asked for again. One from this step is the player's mistake.
    if (worked.misfit && (!before || draft.early != before->draft.early))
        return failure(explain(language, *worked.misfit));

    if (!worked.resolution.isDone()) {
        if (!id && std::ssize(m_open) >= limits::openExchanges)
            return failure(language.say("This is over the limit of %1 open fights.", limits::openExchanges));
        // What another program has played meanwhile is still news to the player.
        if (!id || actionsSeen == m_session.history().size())
            noteWhatIsSeen(step.worked, actionsSeen);
        return keepOpen(step, alongside).map([&] { return std::move(step); });
    }

    step.id.reset();
    const QScopedValueRollback finishing(m_finishing, id);
    const auto closeRow = [&] {
        return (id ? store().remove(*id) : Result<>()).and_then([&] {
            return alongside ? alongside(step) : Result<>();
        });
    };
    return m_session.commit(draft.action, worked.resolution, closeRow, draft.by).map([&] { return std::move(step); });
}

Result<> OpenExchanges::keepOpen(Advance& step, const Alongside& alongside)
{

    const QByteArray body = bodyOf(step.worked.draft, false);
    // Nothing is stored that could not be read back.
    if (const auto readable = readExchange(body); !readable)
        return failure(readable.error().cause);

    const bool isNew = !step.id;
    const auto write = [&] {
        const Result<> written =
            isNew ? store().add(body).map([&](ExchangeId id) { step.id = id; }) : store().replace(*step.id, body);
        return written.and_then([&] { return alongside ? alongside(step) : Result<>(); });
    };
    return m_session.storeBeside(write).map([&] {
        m_stored[*step.id] = body;
        m_open.insert_or_assign(*step.id, step.worked);
        if (isNew)
            emit opened(*step.id);
        else
            emit changed(*step.id);
    });
}

Result<> OpenExchanges::abandon(ExchangeId id, const std::function<Result<>()>& alongside)
{
    const WorkedExchange* exchange = find(id);
    if (!exchange)
        return failure(Tr::tr("That fight is no longer open."));
    return storeClosed(id, exchange->draft, alongside).map([&] { noteClosed(id, {exchange->draft}); });
}

Result<> OpenExchanges::storeClosed(ExchangeId id, const ExchangeDraft& draft,
                                    const std::function<Result<>()>& alongside)
{
    const QByteArray body = bodyOf(draft, true);
    const auto oldest = m_closed.size() >= mostClosedKept ? std::optional(m_closed.begin()->first) : std::nullopt;
    const auto write = [&] {
        if (oldest)
            std::ignore = store().remove(*oldest);
        return store().replace(id, body).and_then([&] { return alongside ? alongside() : Result<>(); });
    };
    return m_session.storeBeside(write).map([&] {
        m_stored[id] = body;
        if (oldest) {
            m_stored.erase(*oldest);
            m_closed.erase(*oldest);
        }
    });
}

void OpenExchanges::noteClosed(ExchangeId id, Closed closed)
{
    m_closed.insert_or_assign(id, std::move(closed));
    if (m_open.erase(id) > 0)
        emit dropped(id);
}

Result<> OpenExchanges::bringBack(ExchangeId id, const Language& language)
{
    const auto closed = m_closed.find(id);
    if (closed == m_closed.end())
        return failure(language.tr("That fight is no longer there."));
    const ExchangeDraft draft = closed->second.draft;
    if (const auto refusal = refusalOf(m_session.battle(), draft.action))
        return failure(explain(language, *refusal));

    const QByteArray body = bodyOf(draft, false);
    return m_session.storeBeside([&] { return store().replace(id, body); }).map([&] {
        m_stored[id] = body;
        take(id, draft);
    });
}

void OpenExchanges::take(ExchangeId id, const ExchangeDraft& draft)
{
    WorkedExchange worked = workOut(m_session.battle(), draft, m_habits);
    if (const auto refusal = worked.resolution.refusal) {
        // If this cannot be stored, the next reading refuses it again.
        std::ignore = storeClosed(id, draft, {});
        noteClosed(id, {draft, refusal});
        return;
    }
    m_closed.erase(id);
    if (m_open.insert_or_assign(id, std::move(worked)).second)
        emit opened(id);
    else
        emit changed(id);
}

void OpenExchanges::workAllOutAgain()
{
    if (const auto id = std::exchange(m_finishing, std::nullopt)) {
        m_stored.erase(*id);
        m_open.erase(*id);
        emit finished(*id);
    }
    // From what is stored, so that a choice which had gone comes back when the cause is undone.
    for (const auto& [id, body] : std::map(m_stored)) {
        if (const auto stored = m_open.contains(id) ? readExchange(body) : failure(Error()))
            take(id, stored->draft);
    }
}

Result<> OpenExchanges::refresh()
{
    return store().all().map([this](const std::map<ExchangeId, QByteArray>& now) {
        const auto before = std::exchange(m_stored, now);
        for (const auto& [id, body] : before) {
            if (now.contains(id))
                continue;
            m_closed.erase(id);
            if (m_open.erase(id) > 0)
                emit dropped(id);
        }
        for (const auto& [id, body] : now) {
            const auto known = before.find(id);
            // One that cannot be read has changed nothing in the battle, and is passed over.
            const auto stored = known != before.end() && known->second == body ? failure(Error()) : readExchange(body);
            if (stored && stored->closed)
                noteClosed(id, {stored->draft});
            else if (stored)
                take(id, stored->draft);
        }
    });
}

} // namespace battlesheet
