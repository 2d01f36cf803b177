#include "phones/PhoneCall.h"

#include "formats/Json.h"

#include <QJsonArray>

namespace battlesheet {

HttpReply jsonReply(const QJsonObject& body)
{
    return {HttpStatus::Ok, compactJson(body)};
}

HttpReply errorReply(HttpStatus status, const Error& error)
{
    return {status, compactJson({{"ok", false}, {"error", error.message()}, {"cause", error.cause}})};
}

HttpReply notSavedReply(const Language& language)
{
    return errorReply(HttpStatus::Unavailable,
                      {language.tr("The laptop could not save this, so it does not count. Tell the umpire.")});
}

Filling fillingOf(const QJsonObject& object)
{
    Filling filled;
    for (auto each = object.begin(); each != object.end(); ++each)
        filled[each.key()] = each.value().toVariant().toStringList();
    return filled;
}

std::vector<Photograph> photographsFor(const PhoneCall& call)
{
    std::vector<Photograph> all = call.album.photographs().value_or(std::vector<Photograph>());
    std::erase_if(all, [&](const Photograph& photograph) {
        return call.view.player().viewer.confinedTo &&
               std::ranges::none_of(call.seats.seats, [&](const PhoneSeat& seat) {
                   return seat.author.side == call.seat.author.side &&
                          std::ranges::count(seat.photographs, qToUnderlying(photograph.id)) > 0;
               });
    });
    return all;
}

} // namespace battlesheet
