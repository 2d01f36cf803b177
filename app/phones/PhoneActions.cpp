#include "battle/Answerers.h"
#include "battle/Parties.h"
#include "formats/ActionJson.h"
#include "formats/ExchangeJson.h"
#include "formats/StateJson.h"
#include "phones/PhoneCall.h"
#include "session/PlayPreferences.h"
#include "session/SeatRights.h"
#include "text/ResultView.h"
#include "text/StoredWords.h"
#include "text/TypedNumbers.h"

#include <QJsonArray>

namespace battlesheet {

// The routes that change a battle. Each request has an id. Its reply is stored in the same transaction as its change,
// so that however often it comes, and whenever the laptop dies, it counts once.

namespace {

/// The keys of `/api/answer` and `/api/row`, and of the routes that need only some of them.
struct AnswerBody {
    std::int64_t exchange = 0;
    Answers given;
    std::optional<QuestionKey> question;
    std::optional<std::string> typed;
    std::optional<Verdict> verdict;
    bool byApp = false;
};

void fields(Fields& object, AnswerBody& body)
{
    object.pass("id");
    object.need("exchange", body.exchange);
    givenFields(object, body.given);
    object.may("question", body.question);
    object.may("typed", body.typed);
    object.may("verdict", body.verdict);
    object.may("byApp", body.byApp);
}

class PhoneAction {
public:
    PhoneAction(const PhoneCall& call, QJsonObject body, QString id)
        : m_call(call), m_body(std::move(body)), m_id(std::move(id))
    {
    }

    HttpReply play()
    {
        return withAction([this](const Request& request) {
            return finish(onLatest(m_call.session(), [&]() -> Result<> {
                if (const auto refusal = checkGiven(battle(), request.action, request.given))
                    return failure(explain(language(), *refusal));
                const Resolution played =
                    resolve(battle(), request.action, givenOrApp(request.given, m_call.session().seed()));
                if (played.refusal)
                    return failure(explain(language(), *played.refusal));
                return m_call.session().commit(
                    request.action, played, [&] { return keep(doneReply(request.action, played)); },
                    m_call.seat.author);
            }));
        });
    }

    HttpReply open()
    {
        return withAction([this](const Request& request) {
            return advance(std::nullopt, {.action = request.action, .early = request.given, .by = m_call.seat.author});
        });
    }

    HttpReply answer()
    {
        return withExchange([this](ExchangeId id, const WorkedExchange& exchange, const AnswerBody& body) {
            const FormRow* asked = exchange.asked();
            ExchangeDraft draft = exchange.draft;
            for (Answer given : body.given) {
                if (asked && isOurs(*asked) && isMeantFor(exchange.resolution.battle, given, asked->prompt)) {
                    asked = nullptr;
                } else if (!mayAnswerAll(exchange) && !isOwn(draft.action, given)) {
                    return forbid();
                }
                draft.early.push_back(std::move(given));
            }
            const bool isStranger =
                body.given.empty() && !mayAnswerAll(exchange) && partiesTo(battle(), draft.action).side != side();
            return isStranger ? forbid() : advance(id, draft);
        });
    }

    /// Answers one row of the form, or answers it afresh.
    HttpReply row()
    {
        return withExchange([this](ExchangeId id, const WorkedExchange& exchange, const AnswerBody& body) {
            const FormRow* row = body.question ? exchange.row(*body.question) : nullptr;
            if (!(row && isOurs(*row)) && !mayAnswerAll(exchange))
                return forbid();
            const auto given = row ? answerIn(body, id, exchange, *row) : failure(explain(language(), Refusal()));
            const auto draft = given.and_then([&](const Answer& it) {
                return exchange.answered(row->key, it).map_error([this](const Refusal& refusal) {
                    return explain(language(), refusal);
                });
            });
            return draft ? advance(id, *draft) : finish(failure(draft.error()));
        });
    }

    HttpReply back()
    {
        return withExchange([this](ExchangeId id, const WorkedExchange& exchange, const AnswerBody&) {
            const auto before = exchange.steppedBack(m_call.exchanges.habits());
            if (!before)
                return finish(failure(m_call.language.tr("There is no answer to take back.")));
            return mayAnswerAll(exchange) || isOurs(*exchange.row(before->second)) ? advance(id, before->first)
                                                                                   : forbid();
        });
    }

    HttpReply abandon()
    {
        return withExchange([this](ExchangeId id, const WorkedExchange& exchange, const AnswerBody&) {
            if (partiesTo(battle(), exchange.draft.action).side != side())
                return forbid();
            return finish(m_call.exchanges.abandon(id, [this] { return keep({{"ok", true}}); }));
        });
    }

    HttpReply undo()
    {
        Session& session = m_call.session();
        return finish(onLatest(session, [&]() -> Result<> {
            const History& history = session.history();
            const auto index = lastActionBy(history, m_call.seat.author.seat);
            if (!index)
                return failure(m_call.language.tr("You have no action to undo."));
            const auto reply = [this] { return keep({{"ok", true}}); };
            if (!history.done().back().isCorrection && history.done().back().from == *index)
                return session.undoWith(reply);
            if (const auto rest = withoutAction(history, *index, session.seed()))
                return session.correct(*index, *rest, reply);
            return failure(m_call.language.tr(
                "Later play would end differently without your last action. Ask the umpire to put it right."));
        }));
    }

    HttpReply habit()
    {
        Library& library = m_call.session().library();
        PlayPreferences preferences = PlayPreferences::of(library);
        preferences.habits = m_call.exchanges.habits();
        Habit& habit = preferences.habits.at(side().value);
        habit = {m_body["ownDice"].toBool(habit.ownDice), m_body["ownChoices"].toBool(habit.ownChoices)};
        const auto store = [&] { return preferences.store(library).and_then([this] { return keep({{"ok", true}}); }); };
        return finish(
            library.database().transaction(store).map([&] { m_call.exchanges.setHabits(preferences.habits); }));
    }

private:
    const Battle& battle() const { return m_call.battle(); }
    const Language& language() const { return m_call.language; }
    SideIndex side() const { return m_call.seat.side.value(); }
    bool isOurs(const FormRow& row) const { return sideAsked(row.prompt) == side(); }

    /// An Officer from "reserve" is taken to be from this side's own.
    bool isOwn(const Action& action, Answer& answer) const
    {
        if (auto* officer = std::get_if<OfficerChoice>(&answer); officer && officer->from == reserveId)
            officer->side = battle().side(side()).id;
        return isOwnAnswer(battle(), side(), action, answer);
    }

    /// So that a pair can share one phone, unless the sheets are hidden.
    bool mayAnswerAll(const WorkedExchange& exchange) const
    {
        const bool opened = exchange.draft.by && exchange.draft.by->seat == m_call.seat.author.seat;
        return !m_call.viewer.confinedTo && (opened || (exchange.asked() && isOurs(*exchange.asked())));
    }

    HttpReply forbid() const
    {
        return errorReply(HttpStatus::Forbidden,
                          {m_call.language.tr("That is for the other side or the umpire to do.")});
    }

    HttpReply withAction(const std::function<HttpReply(const Request&)>& act)
    {
        auto request = m_body["action"].isObject() ? m_call.readAction(m_body["action"].toObject())
                                                   : failure(m_call.language.tr("It is missing."), "action");
        if (!request)
            return finish(failure(request.error()));
        const auto isOwnHere = [&](Answer& answer) { return isOwn(request->action, answer); };
        const bool answersForEnemy = m_call.viewer.confinedTo && !std::ranges::all_of(request->given, isOwnHere);
        return mayPlay(battle(), side(), request->action, m_call.viewer) && !answersForEnemy ? act(*request) : forbid();
    }

    HttpReply withExchange(const std::function<HttpReply(ExchangeId, const WorkedExchange&, const AnswerBody&)>& act)
    {
        const auto body = fromJson<AnswerBody>(m_body);
        if (!body)
            return finish(failure(body.error()));
        const ExchangeId id{body->exchange};
        const WorkedExchange* exchange = m_call.exchanges.find(id);
        if (!exchange || !isKnownTo(battle(), exchange->draft.action, m_call.viewer))
            return finish(failure(m_call.language.tr("That fight is no longer open.")));
        return act(id, *exchange, *body);
    }

    Result<Answer> answerIn(const AnswerBody& body, ExchangeId id, const WorkedExchange& exchange,
                            const FormRow& row) const
    {
        const Battle& now = exchange.resolution.battle;
        const auto* prompt = std::get_if<ThrowPrompt>(&row.prompt);
        if (body.byApp)
            return prompt ? m_call.exchanges.appThrowFor(id, now, *prompt, row.key)
                          : usualChoice(now, row.prompt).value();
        if (body.verdict)
            return Throw{.verdict = body.verdict};
        if (body.typed && prompt) {
            const QString text = display(*body.typed);
            const auto roll =
                prompt->dice.isPercentage() ? typedPercentageThrow(prompt->name, text) : typedAverageThrow(text);
            if (!roll)
                return failure(explain(
                    language(), {Reason::ImpossibleThrow, *body.typed, prompt->dice.lowest(), prompt->dice.highest()}));
            return *roll;
        }
        if (body.given.empty())
            return failure(explain(language(), Refusal()));
        return body.given.front();
    }

    HttpReply advance(std::optional<ExchangeId> id, const ExchangeDraft& draft)
    {
        return finish(done(m_call.exchanges.advance(id, draft, language(), [&](const OpenExchanges::Advance& step) {
            if (step.id)
                return keep({{"ok", true}, {"done", false}, {"exchange", qToUnderlying(*step.id)}});
            return keep(doneReply(draft.action, step.worked.resolution));
        })));
    }

    /// As `play` answers, with the action's number in the log. It is made just before the action goes in.
    QJsonObject doneReply(const Action& action, const Resolution& played) const
    {
        const Entry entry{action, played.answers, played.effects};
        QJsonObject reply = writeReply(played.battle, entry);
        const Entries& before = m_call.session().history().entries();
        auto number = std::ssize(before) + 1;
        if (m_call.viewer.confinedTo) {
            for (const QString key : {"throws", "casualties", "fallen", "losses", "reply"})
                reply.remove(key);
            number = 1 + std::ranges::count_if(
                             before, [this](const auto& it) { return isKnownTo(battle(), it->action, m_call.viewer); });
        }
        reply["done"] = true;
        reply["number"] = static_cast<int>(number);
        reply["hasResult"] = hasResultToShow(entry);
        return reply;
    }

    Result<> keep(const QJsonObject& reply)
    {
        m_reply = jsonReply(reply);
        return phoneStoreOf(m_call.session()).addReply(m_call.seat.author.seat, m_id, m_reply.body);
    }

    HttpReply finish(Result<> outcome)
    {
        // A refusal is kept too: the same request must not succeed later, when its sender has given it up.
        if (!outcome && outcome.error().fault == Fault::Refused) {
            m_reply = errorReply(HttpStatus::Ok, outcome.error());
            outcome = phoneStoreOf(m_call.session()).addReply(m_call.seat.author.seat, m_id, m_reply.body);
        }
        m_call.wrote(outcome);
        if (outcome)
            return m_reply;
        return notSavedReply(m_call.language);
    }

    const PhoneCall& m_call;
    QJsonObject m_body;
    QString m_id;
    HttpReply m_reply;
};

} // namespace

std::optional<HttpReply> answerAction(const PhoneCall& call)
{
    static const std::map<QString, HttpReply (PhoneAction::*)()> routes{
        {"/api/play", &PhoneAction::play}, {"/api/open", &PhoneAction::open},  {"/api/answer", &PhoneAction::answer},
        {"/api/row", &PhoneAction::row},   {"/api/back", &PhoneAction::back},  {"/api/abandon", &PhoneAction::abandon},
        {"/api/undo", &PhoneAction::undo}, {"/api/habit", &PhoneAction::habit}};
    const auto route = routes.find(call.request.path);
    if (route == routes.end())
        return std::nullopt;
    if (!call.seat.side)
        return errorReply(HttpStatus::Forbidden, {call.language.tr("A watcher cannot play.")});

    const auto body = parseJson(call.request.body);
    if (!body)
        return errorReply(HttpStatus::BadRequest, body.error());
    const QString id = body->value("id").toVariant().toString();
    if (id.isEmpty() || id.size() > limits::nameLength)
        return errorReply(HttpStatus::BadRequest, {call.language.tr("It is missing."), "id"});

    const auto earlier = phoneStoreOf(call.session()).reply(call.seat.author.seat, id);
    if (earlier && !earlier->isEmpty())
        return HttpReply{HttpStatus::Ok, *earlier};
    // Whose half-bound it is, and so what a seat may do, must be judged on the battle as it stands.
    std::ignore = call.session().refresh();
    PhoneAction action(call, *body, id);
    return (action.*route->second)();
}

} // namespace battlesheet
