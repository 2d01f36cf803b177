#include "formats/ActionJson.h"
#include "formats/FightJson.h"
#include "formats/GivenJson.h"
#include "phones/PhoneCall.h"

// The routes that change something. Each request has an id. Its reply is stored in the same transaction as its change
// to the battle, so that however often it comes, and whenever the laptop dies, it counts once.

namespace battlesheet {

namespace {

using Done = PlayerCommands::Done;

/// The keys of the routes that are about one open fight.
struct FightBody {
    /// What the fight is, which is known before the rest is read.
    Action action;
    ActionId fight{};
    Answers given;
    std::optional<QuestionKey> question;
    std::optional<std::string> typed;
    std::optional<Verdict> verdict;
    bool byApp = false;
    bool takesGentlest = false;
    int answer = 0;
};

void fields(Fields& object, FightBody& body)
{
    object.pass("id");
    object.pass("filled");
    object.need("exchange", body.fight);
    givenFields(object, body.action, body.given);
    object.may("question", body.question);
    object.may("typed", body.typed);
    object.may("verdict", body.verdict);
    object.may("byApp", body.byApp);
    object.may("takesGentlest", body.takesGentlest);
    object.may("answer", body.answer);
}

struct BoxBody {
    UnitId unit;
    Box box;
    bool crosses = true;
};

void fields(Fields& object, BoxBody& body)
{
    object.pass("id");
    object.need("unit", body.unit);
    object.need("box", body.box);
    object.need("crosses", body.crosses);
}

/// Reads one request into a command. It decides nothing.
class PhoneAction {
public:
    using Route = Result<Done> (PhoneAction::*)();

    PhoneAction(const PhoneCall& call, QJsonObject body, QString id)
        : m_call(call),
          m_body(std::move(body)),
          m_id(std::move(id)),
          m_commands(call.commands([this](const Done& step) { return keep(step); }))
    {
    }

    HttpReply answerTo(Route route)
    {
        m_tellsOfFight = route != &PhoneAction::undo && route != &PhoneAction::abandon && route != &PhoneAction::box;
        Result<> outcome = done((this->*route)());
        if (!outcome && outcome.error().fault == Fault::Forbidden)
            return errorReply(HttpStatus::Forbidden, outcome.error());
        // A refusal is kept too: the same request must not succeed later, when its sender has given it up.
        if (!outcome && outcome.error().fault == Fault::Refused)
            outcome = keepReply(errorReply(HttpStatus::Ok, outcome.error()));
        m_call.wrote(outcome);
        return outcome ? m_reply : notSavedReply(m_call.language());
    }

    Result<Done> play()
    {
        return request().and_then([this](const Request& it) { return m_commands.play(it); });
    }
    Result<Done> open()
    {
        return request().and_then([this](const Request& it) { return m_commands.begin(it); });
    }

    /// One of a unit's orders, with what was filled in on its form.
    Result<Done> order()
    {
        return m_call.view
            .preparation(text("order"), {text("unit").toStdString()}, {text("target").toStdString()}, filled(), false)
            .and_then([](const TableView::Preparation& it) { return it.form.action; })
            .and_then([this](const Action& it) { return m_commands.begin({it}); });
    }

    Result<Done> box()
    {
        return fromJson<BoxBody>(m_body).and_then(
            [this](const BoxBody& it) { return m_commands.markBox(it.unit, it.box, it.crosses); });
    }

    Result<Done> answer()
    {
        return inFight([this](const FightBody& it) { return m_commands.answerByName(it.fight, it.given); });
    }
    Result<Done> add()
    {
        return inFight([this](const FightBody& it) { return m_commands.addTo(it.fight, filled()); });
    }
    Result<Done> back()
    {
        return inFight([this](const FightBody& it) { return m_commands.takeBack(it.fight, AnswerId{it.answer}); });
    }
    Result<Done> abandon()
    {
        return inFight([this](const FightBody& it) { return m_commands.abandon(it.fight); });
    }

    Result<Done> row()
    {
        return inFight([this](const FightBody& it) {
            PlayerCommands::Given given{it.question.value_or(QuestionKey()), display(it.typed.value_or("")),
                                        AnswerId{it.answer}, it.takesGentlest};
            if (it.byApp)
                given.value = PlayerCommands::ByApp();
            else if (it.verdict || !it.given.empty())
                given.value = it.verdict ? Answer(Throw{.verdict = it.verdict}) : it.given.front();
            return m_commands.answer(it.fight, given);
        });
    }

    Result<Done> change() { return m_commands.change(named()); }
    Result<Done> undo() { return m_commands.undo(named()); }
    Result<Done> redo() { return m_commands.redo(named()); }

    Result<Done> habit()
    {
        const auto side = m_call.view.battle().find(SideId{text("side").toStdString()});
        return m_commands.setHabit(side.value_or(*m_call.seat.author.side),
                                   {m_body["ownDice"].toBool(), m_body["ownChoices"].toBool()});
    }

    /// What the phone says of itself. Each key sets something outright, so a repeat does no harm.
    Result<Done> seat()
    {
        const QString name = text("name").simplified();
        if (name.size() > PhoneSeats::longestName)
            return failure(m_call.language().say("A name may have at most %1 characters.", PhoneSeats::longestName));
        const auto edit = [&](PhoneSeat& seat) {
            if (!name.isEmpty())
                seat.author.name = playerNamed(m_call.view.battle(), seat.author.side, name);
            if (m_body.contains("doneIn"))
                seat.doneIn =
                    m_body.value("doneIn").isDouble() ? std::optional(m_body.value("doneIn").toInt()) : std::nullopt;
            if (m_body.contains("seen"))
                seat.seen.add(ActionId{std::clamp(m_body.value("seen").toInt(), 0, 1'000'000'000)});
            if (const ActionId last{m_body.value("seenUpTo").toInt()}; last != ActionId::None) {
                // What has been undone is still told, since he may have moved figures by it.
                for (const auto& entry : m_call.view.log(last, std::numeric_limits<int>::max()))
                    seat.seen.add(entry->id);
                seat.seen.add(last);
            }
            seat.sharesPhone = seat.sharesPhone && m_body.value("sharesPhone").toBool(true);
        };
        return m_call.editSeat(edit).and_then([this] { return keep({}); }).map([] { return Done(); });
    }

    /// Gives one of the seat's own photographs a caption, or withdraws it.
    Result<Done> caption()
    {
        for (Photograph photograph : photographsFor(m_call)) {
            if (photograph.digest != text("photograph") ||
                std::ranges::count(m_call.seat.photographs, qToUnderlying(photograph.id)) == 0)
                continue;
            photograph.caption = text("caption").simplified();
            return (m_body["withdraws"].toBool() ? m_call.album.remove(photograph.id) : m_call.album.change(photograph))
                .and_then([this] { return keep({}); })
                .map([] { return Done(); });
        }
        return failure(m_call.language().tr("That is no longer there."));
    }

private:
    QString text(const char* key) const { return m_body.value(QLatin1String(key)).toString(); }
    Filling filled() const { return fillingOf(m_body.value("filled").toObject()); }
    /// What is no id names no action, and must not pass for "my last".
    ActionId named() const
    {
        return ActionId{m_body.contains("action") ? std::max(1, m_body.value("action").toInt()) : 0};
    }

    Result<Request> request() const
    {
        const QJsonValue action = m_body.value("action");
        return action.isObject() ? readRequest(action.toObject())
                                 : failure(m_call.language().tr("It is missing."), "action");
    }

    Result<Done> inFight(const std::function<Result<Done>(const FightBody&)>& command) const
    {
        return fromJson(m_body, FightBody{m_call.view.actionIn(ActionId{m_body.value("exchange").toInt()})})
            .and_then(command);
    }

    /// It is made just before the step is stored.
    Result<> keep(const Done& step)
    {
        QJsonObject reply = step.entry ? m_call.view.replyTo(step) : QJsonObject{{"ok", true}};
        if (step.entry || (m_tellsOfFight && step.id != ActionId::None)) {
            reply["done"] = step.entry != nullptr;
            reply[step.entry ? "action" : "exchange"] = qToUnderlying(step.id);
        }
        return keepReply(jsonReply(reply));
    }

    Result<> keepReply(const HttpReply& reply)
    {
        m_reply = reply;
        return m_call.replies.addReply(m_call.seat.author.seat, m_id, reply.body);
    }

    const PhoneCall& m_call;
    const QJsonObject m_body;
    QString m_id;
    PlayerCommands m_commands;
    bool m_tellsOfFight = true;
    HttpReply m_reply;
};

} // namespace

std::optional<HttpReply> answerAction(const PhoneCall& call)
{
    static const std::map<QString, PhoneAction::Route> routes{
        {"/api/play", &PhoneAction::play},       {"/api/open", &PhoneAction::open},
        {"/api/order", &PhoneAction::order},     {"/api/box", &PhoneAction::box},
        {"/api/answer", &PhoneAction::answer},   {"/api/row", &PhoneAction::row},
        {"/api/add", &PhoneAction::add},         {"/api/back", &PhoneAction::back},
        {"/api/abandon", &PhoneAction::abandon}, {"/api/change", &PhoneAction::change},
        {"/api/undo", &PhoneAction::undo},       {"/api/redo", &PhoneAction::redo},
        {"/api/habit", &PhoneAction::habit},     {"/api/seat", &PhoneAction::seat},
        {"/api/caption", &PhoneAction::caption}};
    const auto route = routes.find(call.request.path);
    if (route == routes.end())
        return std::nullopt;
    if (!call.seat.author.side)
        return errorReply(HttpStatus::Forbidden, {call.language().tr("A watcher cannot play.")});

    const auto body = parseJson(call.request.body);
    if (!body)
        return errorReply(HttpStatus::BadRequest, body.error());
    const QString id = body->value("id").toVariant().toString();
    if (id.isEmpty() || id.size() > limits::nameLength)
        return errorReply(HttpStatus::BadRequest, {call.language().tr("It is missing."), "id"});
    if (const auto earlier = call.replies.reply(call.seat.author.seat, id); earlier && !earlier->isEmpty())
        return HttpReply{HttpStatus::Ok, *earlier};
    return PhoneAction(call, *body, id).answerTo(route->second);
}

} // namespace battlesheet
