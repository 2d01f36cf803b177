#include "phones/PhoneCall.h"

#include "battle/Parties.h"
#include "formats/ActionJson.h"
#include "text/Names.h"
#include "text/TypedNumbers.h"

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

Result<Request> PhoneCall::readAction(QJsonObject line) const
{
    std::optional<Error> mistake;
    const auto readTyped = [&](QJsonObject& object, const QString& key) {
        if (!object.value(key).isString())
            return;
        const QString text = object.value(key).toString();
        const auto number = key == "range" ? typedDistance(language, battle().rules(), text) : typedDecimal(text);
        if (number)
            object[key] = number->toDouble();
        else
            mistake = Error{language.say("“%1” is not a number.", text.left(limits::nameLength)), key};
    };
    for (const QString key : {"range", "percent", "replyPercent"})
        readTyped(line, key);
    if (line.value("fireFrom").isArray()) {
        QJsonArray shots = line.value("fireFrom").toArray();
        for (QJsonValueRef shot : shots) {
            if (QJsonObject object = shot.toObject(); shot.isObject()) {
                readTyped(object, "range");
                shot = object;
            }
        }
        line["fireFrom"] = shots;
    }
    Result<Request> read = mistake ? failure(*mistake) : readRequest(line);
    // A refusal that told of a unit's waiting would give the secret away.
    for (const UnitIndex unit : read ? partiesTo(battle(), read->action).units() : std::vector<UnitIndex>()) {
        if (!viewer.knowsOf(battle(), unit))
            return failure(explain(language, {Reason::UnknownUnit, battle().unit(unit).id.text}));
    }
    return read;
}

} // namespace battlesheet
