#pragma once

#include "phones/PhoneSeats.h"
#include "phones/http/HttpServer.h"
#include "session/OpenExchanges.h"

#include <QJsonObject>

namespace battlesheet {

/// One request from a phone that has a seat. PhoneActions.cpp has those that change the battle, and PhoneQueries.cpp
/// those that only ask.
struct PhoneCall {
    OpenExchanges& exchanges;
    PhoneSeat seat;
    Viewer viewer;
    Language language;
    const HttpRequest& request;
    /// Told of each write to the library, and how it went.
    std::function<void(const Result<>&)> wrote;

    Session& session() const { return exchanges.session(); }
    const Battle& battle() const { return session().battle(); }
    /// An action line, in which a range or a percentage may be text as the player typed it.
    Result<Request> readAction(QJsonObject line) const;
};

/// Each gives nothing for a route that is not one of its own.
std::optional<HttpReply> answerAction(const PhoneCall& call);
std::optional<HttpReply> answerQuery(const PhoneCall& call);

HttpReply jsonReply(const QJsonObject& body);
HttpReply errorReply(HttpStatus status, const Error& error);
/// It gives no cause: that may name the laptop's files, and is shown there.
HttpReply notSavedReply(const Language& language);

} // namespace battlesheet
