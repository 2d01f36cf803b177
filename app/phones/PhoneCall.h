#pragma once

#include "phones/PhoneSeats.h"
#include "phones/http/HttpServer.h"
#include "session/PlayerCommands.h"
#include "session/TableView.h"
#include "store/Album.h"

namespace battlesheet {

/// One request from a phone that has a seat. A route is given that seat's view and its commands, and no battle.
struct PhoneCall {
    const HttpRequest& request;
    const PhoneSeats& seats;
    PhoneSeat seat;
    TableView view;
    /// What it is given is written in the same transaction as the command's own change.
    std::function<PlayerCommands(OpenFights::Alongside)> commands;
    /// The reply that each request has had.
    PhoneStore replies;
    Album album;
    std::function<Result<>(const std::function<void(PhoneSeat&)>&)> editSeat;
    /// Told of each write to the library, and how it went.
    std::function<void(const Result<>&)> wrote;

    const Language& language() const { return view.language(); }
    QString query(const char* key) const { return request.query.queryItemValue(key, QUrl::FullyDecoded); }
};

/// Each gives nothing for a route that is not one of its own.
std::optional<HttpReply> answerAction(const PhoneCall& call);
std::optional<HttpReply> answerQuery(const PhoneCall& call);

HttpReply jsonReply(const QJsonObject& body);
HttpReply errorReply(HttpStatus status, const Error& error);
/// It gives no cause: that may name the laptop's files, and is shown there.
HttpReply notSavedReply(const Language& language);

Filling fillingOf(const QJsonObject& object);
/// The photographs that the seat may see: with hidden sheets, only those that its side has sent.
std::vector<Photograph> photographsFor(const PhoneCall& call);

} // namespace battlesheet
