#include "formats/Json.h"
#include "phones/PageFeed.h"
#include "phones/PhoneCall.h"
#include "phones/ViewJson.h"
#include "render/Picture.h"
#include "text/ClubReference.h"
#include "text/ScenarioText.h"

#include <QJsonArray>

// What the page asks for beyond its feed. None of it changes anything.

namespace battlesheet {

namespace {

constexpr int thumbnailSide = 480;

HttpReply notThere(const PhoneCall& call)
{
    return errorReply(HttpStatus::NotFound, {call.language().tr("That is no longer there.")});
}

ActionId idIn(const PhoneCall& call, const char* key)
{
    return ActionId{call.query(key).toInt()};
}

HttpReply resultQuery(const PhoneCall& call)
{
    const auto result = call.view.result(idIn(call, "action"));
    return result ? jsonReply(resultJson(*result))
                  : errorReply(HttpStatus::Ok, {call.view.whyClosed(idIn(call, "action"))});
}

HttpReply logQuery(const PhoneCall& call)
{
    QJsonArray lines;
    for (const auto& entry : call.view.log(idIn(call, "before"), PageFeed::logLines))
        lines.append(loggedJson(call.view.logged(*entry)));
    return jsonReply({{"lines", lines}});
}

/// The fields of an order that is being given, or those that can be added to an open fight.
HttpReply formQuery(const PhoneCall& call)
{
    const auto form =
        call.request.query.hasQueryItem("exchange")
            ? call.view.additionsTo(idIn(call, "exchange"))
            : call.view.preparation(call.query("order"), {call.query("unit").toStdString()},
                                    {call.query("target").toStdString()},
                                    fillingOf(parseJson(call.query("filled").toUtf8()).value_or(QJsonObject())), true);
    return form ? jsonReply(preparationJson(call.language(), *form)) : errorReply(HttpStatus::Ok, form.error());
}

HttpReply tallyQuery(const PhoneCall& call)
{
    TallyView tally = call.view.tally();
    QStringList names;
    for (const PhoneSeat* other : call.seats.notDone(call.view.battle())) {
        if (other->author.seat != call.seat.author.seat)
            names << isolated(display(other->author.name));
    }
    if (!names.isEmpty())
        tally.warnings << call.language().say("Not done yet: %1", names.join(", "));
    return jsonReply(tallyJson(tally));
}

/// A side's own briefing is for its seats alone, even where sheets are open.
HttpReply briefingQuery(const PhoneCall& call)
{
    const Battle& seen = call.view.battle();
    const auto side = call.seat.author.side;
    QJsonObject json{{"paragraphs", QJsonArray::fromStringList(briefingParagraphs(call.language(), seen))},
                     {"own", side ? display(seen.side(*side).briefing) : QString()}};
    if (const Picture& map = seen.staging().map; !map.empty())
        json["map"] = QString::fromLatin1(bytesOf(map).toBase64());
    return jsonReply(json);
}

/// They go by their pictures' digests, since the library's own ids would count those that are hidden.
HttpReply photographsQuery(const PhoneCall& call)
{
    QJsonArray list;
    for (const Photograph& photograph : photographsFor(call)) {
        list.append(
            QJsonObject{{"id", photograph.digest},
                        {"caption", photograph.caption},
                        {"moment", call.view.actionsKnown(photograph.moment)},
                        {"isMine", std::ranges::count(call.seat.photographs, qToUnderlying(photograph.id)) > 0}});
    }
    return jsonReply({{"photographs", list}});
}

HttpReply pictureQuery(const PhoneCall& call)
{
    const std::vector<Photograph> all = photographsFor(call);
    const auto found = std::ranges::find(all, call.query("photograph"), &Photograph::digest);
    if (found == all.end())
        return notThere(call);
    const auto thumbnail = call.album.picture(*found).and_then(
        [](const QByteArray& bytes) { return readPicture(bytes, {}, thumbnailSide); });
    return thumbnail ? jsonReply({{"picture", QString::fromLatin1(bytesOf(*thumbnail).toBase64())}}) : notThere(call);
}

HttpReply referenceQuery(const PhoneCall& call)
{
    return jsonReply(referenceJson(clubReference(call.language(), call.view.battle().rules())));
}

HttpReply seatQuery(const PhoneCall& call)
{
    return jsonReply(seatJson(call.view, call.seats, call.seat));
}

} // namespace

std::optional<HttpReply> answerQuery(const PhoneCall& call)
{
    static const std::map<QString, HttpReply (*)(const PhoneCall&)> routes{
        {"/api/result", resultQuery},     {"/api/log", logQuery},
        {"/api/form", formQuery},         {"/api/tally", tallyQuery},
        {"/api/seat", seatQuery},         {"/api/reference", referenceQuery},
        {"/api/briefing", briefingQuery}, {"/api/photographs", photographsQuery},
        {"/api/picture", pictureQuery}};
    const auto route = routes.find(call.request.path);
    return route == routes.end() ? std::nullopt : std::optional(route->second(call));
}

} // namespace battlesheet
