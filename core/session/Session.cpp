#include "session/Session.h"

#include "battle/Answerers.h"
#include "battle/Muster.h"
#include "formats/ScenarioJson.h"
#include "formats/StoredJson.h"
#include "text/Language.h"
#include "text/ScenarioText.h"

#include <QRandomGenerator>
#include <QUuid>

namespace battlesheet {
namespace {

using Kind = LogRecord::Kind;

Progress progressOf(const Battle& battle, int actions)
{
    const auto& result = battle.result();
    if (!result)
        return {battle.bound(), actions};
    const Outcome won = result->winner == bothSides[0] ? Outcome::FirstSideWon : Outcome::SecondSideWon;
    // Where a result comes as a half-bound ends, the bound that would follow it was never fought.
    const bool endedHalfBound = result->ending == ResultCause::Beaten || result->ending == ResultCause::LastBound;
    return {endedHalfBound ? (battle.halfBoundsEnded() + 1) / 2 : battle.bound(), actions,
            result->winner ? won : Outcome::Draw, result->ending, display(result->reason)};
}

QString playersText(const Battle& battle)
{
    QStringList players;
    for (const Unit& unit : battle.order().units)
        players.append(display(unit.player));
    players.removeDuplicates();
    players.removeAll(QString());
    return players.join(", ");
}

SessionSummary summaryOf(const Scenario& scenario, const Battle& battle, int actions)
{

    const QDateTime now = QDateTime::currentDateTimeUtc();
    return {.uuid = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .title = display(scenario.title),
            .started = now,
            .played = now,
            .rules = display(scenario.rules.id),
            .rulesName = display(scenario.rules.name),
            .sides = {display(battle.side(bothSides[0]).name), display(battle.side(bothSides[1]).name)},
            .players = playersText(battle),
            .progress = progressOf(battle, actions),
            .hidesSheets = scenario.hidesSheets};
}

Error misfit()
{
    return {local.tr("This action does not fit the battle."), {}, Fault::Damaged};
}

/// Whether the same dice and choices do the same in this battle.
bool stillHolds(const Battle& battle, const Action& action, const Resolution& resolution)
{
    std::size_t asked = 0;
    const Resolution now = resolve(battle, action, [&](const Battle&, const Prompt&) {
        return asked < resolution.answers.size() ? std::optional(resolution.answers[asked++]) : std::nullopt;
    });
    return now.isDone() && now.answers == resolution.answers && now.effects == resolution.effects;
}

/// Unreadable JSON in the library is damage, and nobody's bad input.
Error inSession(SessionId id, Error error)
{
    if (error.fault != Fault::Refused && error.fault != Fault::Damaged)
        return error;
    return {local.say("Session %1 is damaged: %2", QString::number(qToUnderlying(id)), error.message()),
            {},
            Fault::Damaged};
}

} // namespace

Session::Session(Library& library, SessionId id, Scenario scenario, const Battle& start)
    : m_library(library), m_id(id), m_scenario(std::move(scenario)), m_history(start)
{
}

Result<std::unique_ptr<Session>> Session::start(Library& library, Scenario scenario, const Entries& played)
{
    assignIds(scenario.sides);
    // Under 2^53, so that any JSON reader keeps it exactly.
    if (!scenario.seed)
        scenario.seed = static_cast<std::int64_t>(QRandomGenerator::system()->generate64() >> 11U);
    if (scenario.title.empty()) {
        const auto name = [&](int side) {
            return scenario.sides[side].name.empty() ? scenario.sides[side].id : scenario.sides[side].name;
        };
        scenario.title = local.say("%1 against %2", name(0), name(1)).left(limits::nameLength).toStdString();
    }

    // Nothing is stored that could not be read back.
    const QJsonObject stored = writeScenario(scenario);
    if (const auto readable = readScenario(stored); !readable)
        return failure(readable.error());
    const auto battle = History(muster(scenario).value()).preview({0, {}, played});
    if (!battle)
        return failure(misfit());

    Entries named = played;
    ActionIds().name(*battle, named);
    std::vector<LogRow> log;
    for (const auto& entry : named)
        log.push_back(writeRecord({Kind::Play, 0, {entry}}));
    return library.sessions()
        .add(summaryOf(scenario, *battle, static_cast<int>(played.size())), compactJson(stored), log)
        .and_then([&](SessionId id) { return open(library, id); });
}

Result<std::unique_ptr<Session>> Session::open(Library& library, SessionId id)
{
    const auto summary = library.sessions().summary(id);
    if (!summary)
        return failure(summary.error());
    const auto stored = library.sessions().scenario(id);
    auto scenario = stored.and_then(parseStoredJson).and_then(readSessionScenario);
    if (!scenario)
        return failure(inSession(id, scenario.error()));
    scenario->title = summary->title.toStdString();
    scenario->hidesSheets = summary->hidesSheets;

    const Battle start = muster(*scenario).value();
    std::unique_ptr<Session> session(new Session(library, id, std::move(*scenario), start));
    session->m_checksum = checksumOf(*stored);
    if (const auto read = session->refresh(); !read)
        return failure(read.error());
    return session;
}

Result<> Session::refresh()
{
    const auto rows = m_library.sessions().log(m_id, m_logRows, m_checksum);
    if (!rows)
        return failure(inSession(m_id, rows.error()));
    if (rows->empty())
        return {};

    const std::vector<Result<LogRecord>> records = readRecords(*rows);
    Result<> taken;
    for (std::size_t row = 0; taken && row < records.size(); ++row)
        taken = records[row].and_then([&](const LogRecord& record) { return take(record, (*rows)[row].checksum); });
    const int next = m_logRows + 1;
    emit settled();
    return taken.map_error(
        [&](const Error& error) { return inSession(m_id, error.within(local.say("log row %1", next))); });
}

Result<> Session::take(const LogRecord& record, Checksum checksum)
{
    const auto step = stepOf(m_history, record);
    if (!step)
        return failure(step.error());
    const bool isNew = record.kind != Kind::Undo && record.kind != Kind::Redo;
    if (isNew && !m_history.preview(*step))
        return failure(misfit());
    announce(record.kind, *step, checksum);
    return {};
}

Result<> Session::write(const LogRecord& record, const std::function<Result<>()>& alongside)
{
    const auto step = stepOf(m_history, record);
    if (!step)
        return failure(step.error());
    const auto after = m_history.preview(*step);
    if (!after)
        return failure(misfit());
    // Nothing is stored that could not be read back. This is also where the limits meet what the window sends.
    const LogRow row = writeRecord(record);
    if (const auto readable = readRecord(row); !readable)
        return failure(readable.error().cause);

    const int actions = step->from + static_cast<int>(step->added.size());
    const SessionStore sessions = m_library.sessions();
    const auto append = [&] {
        return sessions.append(m_id, m_logRows, row, progressOf(*after, actions), m_checksum)
            .and_then([&] {
                return &after->order() == &battle().order() ? Result<>()
                                                            : sessions.setPlayers(m_id, playersText(*after));
            })
            .and_then([&] { return alongside ? alongside() : Result<>(); });
    };
    return m_library.database().transaction(append).map([&] {
        announce(record.kind, *step, checksumAfter(m_checksum, row));
        emit settled();
    });
}

std::shared_ptr<const Entry> Session::takenBackFrom(int seat) const
{
    const auto found = m_takenBack.find(seat);
    return found == m_takenBack.end() ? nullptr : found->second;
}

void Session::announce(Kind kind, Step step, Checksum checksum)
{
    m_ids.name(battle(), step.added);
    // A correction adds again all that it does not take out, so only its first action is news.
    const Entry* gone = step.removed.empty() ? nullptr : step.removed.front().get();
    const Entry* come = step.added.empty() ? nullptr : step.added.front().get();
    if (gone && gone->by && (!come || come->id != gone->id))
        m_takenBack[gone->by->seat] = step.removed.front();
    if (come && come->by && step.added.size() > step.removed.size())
        m_takenBack.erase(come->by->seat);
    advance(m_history, kind, step);
    ++m_logRows;
    m_checksum = checksum;
    emit changed(step);
}

Result<> Session::play(const Request& request)
{
    return onLatest(*this, [&]() -> Result<> {
        if (const auto refusal = checkGiven(battle(), request.action, request.given))
            return failure(explain(local, *refusal));
        return store(request.action, resolve(battle(), request.action, givenOrApp(request.given, seed())), {});
    });
}

Result<> Session::commit(const Action& action, const Resolution& resolution, const std::function<Result<>()>& alongside,
                         const std::optional<Author>& by, ActionId id)
{
    if (resolution.isDone() && !stillHolds(battle(), action, resolution))
        return failure(local.tr("The battle has changed since this action was worked out. Look at it, then try again."),
                       {}, Fault::Stale);
    return store(action, resolution, alongside, by, id);
}

Result<> Session::store(const Action& action, const Resolution& resolution, const std::function<Result<>()>& alongside,
                        const std::optional<Author>& by, ActionId id)
{
    if (!resolution.isDone())
        return failure(explain(local, resolution.refusal.value_or(Refusal{})));
    if (const auto* note = std::get_if<Note>(&action); note && note->at > m_history.size())
        return failure(explain(local, {Reason::OutOfRange, {}, 0, m_history.size(), "at"}));
    if (id == ActionId::None)
        id = m_ids.next(audienceOf(battle(), action, by), ActionIds::For::Finished);
    return write(
        {Kind::Play, 0, {std::make_shared<const Entry>(Entry{action, resolution.answers, resolution.effects, by, id})}},
        alongside);
}

Progress Session::progress() const
{
    return progressOf(battle(), m_history.size());
}

Result<> Session::undo(const std::function<Result<>()>& alongside)
{
    return write({Kind::Undo}, alongside);
}

Result<> Session::redo(const std::function<Result<>()>& alongside)
{
    return write({Kind::Redo}, alongside);
}

Result<> Session::correct(int keep, const Entries& entries, const std::function<Result<>()>& alongside)
{
    return write({.kind = Kind::Revision, .revision = revisionOf(m_history.entries(), std::max(0, keep), entries)},
                 alongside);
}

Result<> Session::storeBeside(const std::function<Result<>()>& work)
{
    return m_library.database().transaction([&] {
        return m_library.sessions().log(m_id, m_logRows, m_checksum).and_then([&](const std::vector<LogRow>& later) {
            return later.empty() ? work()
                                 : failure(local.tr("The battle has changed since this action was worked out. Look at "
                                                    "it, then try again."),
                                           {}, Fault::Stale);
        });
    });
}

Result<> Session::rename(const QString& title)
{
    std::optional<Error> error;
    Json text(title.trimmed(), error);
    std::string checked;
    convert(text, checked, notBlank);
    if (error)
        return failure(*error);
    // In a library that has been replaced, this id may be another battle's.
    const auto renameOurs = [&] {
        const SessionStore sessions = m_library.sessions();
        return done(sessions.log(m_id, m_logRows, m_checksum)).and_then([&] {
            return sessions.rename(m_id, display(checked));
        });
    };
    return m_library.database().transaction(renameOurs).map([&] {
        m_scenario.title = checked;
        emit renamed();
    });
}

Result<> Session::setHidesSheets(bool hides)
{
    const auto store = [&] { return m_library.sessions().setHidesSheets(m_id, hides); };
    return onLatest(*this, [&] { return storeBeside(store); }).map([&] { m_scenario.hidesSheets = hides; });
}

QString standingText(const SessionSummary& summary)
{
    switch (summary.progress.outcome) {
    case Outcome::FirstSideWon: return local.say("Victory for %1", summary.sides[0]);
    case Outcome::SecondSideWon: return local.say("Victory for %1", summary.sides[1]);
    case Outcome::Draw: return local.tr("A draw");
    case Outcome::Open: break;
    }
    return local.say("Bound %1", summary.progress.bound);
}

QString resultText(const SessionSummary& summary)
{
    const Progress& progress = summary.progress;
    return progress.outcome == Outcome::Open
               ? local.tr("No result yet")
               : standingText(summary) + ", " + endingText({}, progress.ending, progress.reason);
}

Result<> onLatest(Session& session, const std::function<Result<>()>& attempt)
{
    Result<> outcome = session.refresh().and_then(attempt);
    while (!outcome && outcome.error().fault == Fault::Stale) {
        const int rows = session.logRows();
        if (auto read = session.refresh(); !read)
            return read;
        // With nothing new to see, another attempt would fail in the same way for ever.
        if (session.logRows() == rows)
            break;
        outcome = attempt();
    }
    return outcome;
}

} // namespace battlesheet
