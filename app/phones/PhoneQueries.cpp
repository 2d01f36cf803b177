#include "battle/Parties.h"
#include "phones/PageFeed.h"
#include "phones/PhoneCall.h"
#include "phones/ViewJson.h"
#include "render/Picture.h"
#include "session/SeatRights.h"
#include "text/ScenarioText.h"

namespace battlesheet {

// What the page asks for beyond its feed. None of it changes anything.

namespace {

/// The places in the log of the actions that a viewer knows of. He numbers them from 1.
std::vector<int> knownActions(const History& history, Viewer viewer)
{
    std::vector<int> places;
    for (int index = 0; index < history.size(); ++index) {
        if (isKnownTo(history.battle(), history.entries()[index]->action, viewer))
            places.push_back(index);
    }
    return places;
}

HttpReply notThere(const PhoneCall& call)
{
    return errorReply(HttpStatus::NotFound, {call.language.tr("That is no longer there.")});
}

HttpReply resultQuery(const PhoneCall& call)
{
    const History& history = call.session().history();
    const std::vector<int> places = knownActions(history, call.viewer);
    const int number = call.request.query.queryItemValue("number").toInt();
    if (number < 1 || number > std::ssize(places))
        return notThere(call);
    const int index = places[number - 1];
    QJsonObject result =
        resultJson(resultOf(call.language, history.battleAt(index), *history.entries()[index], call.viewer));
    result["isMyLast"] = lastActionBy(history, call.seat.author.seat) == index;
    return jsonReply(result);
}

HttpReply logQuery(const PhoneCall& call)
{
    const History& history = call.session().history();
    const std::vector<int> places = knownActions(history, call.viewer);
    const int last =
        std::clamp(call.request.query.queryItemValue("before").toInt(), 1, static_cast<int>(places.size()) + 1) - 1;
    QJsonObject lines;
    for (int number = last; number > std::max(0, last - PageFeed::logLines); --number)
        lines[QString::number(number)] =
            logLineJson(call.language, call.battle(), *history.entries()[places[number - 1]], call.viewer);
    return jsonReply(lines);
}

HttpReply choicesQuery(const PhoneCall& call)
{
    const auto named = [&](const char* key) {
        const auto found =
            call.battle().find(UnitId{call.request.query.queryItemValue(key, QUrl::FullyDecoded).toStdString()});
        return found && call.viewer.knowsOf(call.battle(), *found) ? found : std::nullopt;
    };
    const auto unit = named("unit");
    const auto target = named("target");
    return unit && target ? jsonReply(choicesJson(call.language, call.session().history(), *unit, *target, call.viewer))
                          : notThere(call);
}

/// What an action would be up against: its refusal, its warnings, its odds, and any sums that need no dice.
HttpReply previewQuery(const PhoneCall& call)
{
    const Battle& battle = call.battle();
    Result<Action> action = failure(call.language.tr("That is no longer there."));
    if (call.request.query.hasQueryItem("action")) {
        action = parseJson(call.request.query.queryItemValue("action", QUrl::FullyDecoded).toUtf8())
                     .and_then([&](const QJsonObject& line) { return call.readAction(line); })
                     .map([](const Request& it) { return it.action; });
    } else if (const auto* open =
                   call.exchanges.find(ExchangeId{call.request.query.queryItemValue("exchange").toLongLong()})) {
        action = open->draft.action;
    }
    if (!action)
        return errorReply(HttpStatus::Ok, action.error());
    // Odds, sums and even refusals would give hidden sheets away.
    if (call.viewer.confinedTo)
        return jsonReply({{"ok", true},
                          {"odds", QJsonArray()},
                          {"sums", QJsonArray()},
                          {"warnings", QJsonArray::fromStringList(warningsOf(call.language, battle, *action))}});

    const Resolution asked = resolve(battle, *action);
    if (asked.refusal)
        return errorReply(HttpStatus::Ok, explain(call.language, *asked.refusal));
    return jsonReply(
        {{"ok", true},
         {"odds", oddsJson(call.language, summariseOdds(call.language, battle, *action))},
         {"sums", sumsJson(std::holds_alternative<Volley>(*action) ? sumLines(call.language, battle, asked.effects)
                                                                   : std::vector<SumLine>())},
         {"warnings", QJsonArray::fromStringList(warningsOf(call.language, battle, *action))}});
}

HttpReply tallyQuery(const PhoneCall& call)
{
    const auto open = std::ranges::count_if(call.exchanges.open(), [&](const auto& it) {
        return isKnownTo(call.battle(), it.second.draft.action, call.viewer);
    });
    return jsonReply(tallyJson(tallyOf(call.language, call.session().history(), static_cast<int>(open), call.viewer)));
}

/// A side's own briefing is for its seats alone, even where sheets are open.
HttpReply briefingQuery(const PhoneCall& call)
{
    QJsonObject json{{"paragraphs", QJsonArray::fromStringList(briefingParagraphs(call.language, call.battle()))},
                     {"own", call.seat.side ? display(call.battle().side(*call.seat.side).briefing) : QString()}};
    if (const Picture& map = call.battle().staging().map; !map.empty())
        json["map"] = QString::fromLatin1(bytesOf(map).toBase64());
    return jsonReply(json);
}

HttpReply seatQuery(const PhoneCall& call)
{
    const PhoneSeat& seat = call.seat;
    return jsonReply({{"seat", seat.author.seat},
                      {"name", display(seat.author.name)},
                      {"side", seat.side ? display(call.battle().side(*seat.side).id) : QString()}});
}

} // namespace

std::optional<HttpReply> answerQuery(const PhoneCall& call)
{
    static const std::map<QString, HttpReply (*)(const PhoneCall&)> routes{
        {"/api/result", resultQuery},    {"/api/log", logQuery},     {"/api/choices", choicesQuery},
        {"/api/preview", previewQuery},  {"/api/tally", tallyQuery}, {"/api/seat", seatQuery},
        {"/api/briefing", briefingQuery}};
    const auto route = routes.find(call.request.path);
    return route == routes.end() ? std::nullopt : std::optional(route->second(call));
}

} // namespace battlesheet
