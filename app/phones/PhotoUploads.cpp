#include "phones/PhotoUploads.h"

#include "render/Picture.h"
#include "session/SessionAlbum.h"

namespace battlesheet {
namespace {

/// Each holds its whole file in memory while it waits.
constexpr int mostUploadsWaiting = 8;

} // namespace

struct PhotoUploads::Upload {
    int seat = 0;
    QString id;
    QString caption;
    int moment = 0;
    /// The same, counted in the actions that the seat knows of.
    int momentKnown = 0;
    Language language;
    std::function<Result<>(const std::function<void(PhoneSeat&)>&)> editSeat;
    std::function<void(const Result<>&)> wrote;
};

PhotoUploads::PhotoUploads(Session& session) : m_session(session)
{
    m_worker.setMaxThreadCount(1);
}

void PhotoUploads::take(const PhoneCall& call, const HttpServer::Respond& respond)
{
    const QUrlQuery& query = call.request.query;
    const Upload upload{call.seat.author.seat,
                        query.queryItemValue("id", QUrl::FullyDecoded),
                        query.queryItemValue("caption", QUrl::FullyDecoded).simplified(),
                        m_session.history().size(),
                        call.view.actionsKnown(),
                        call.language(),
                        call.editSeat,
                        call.wrote};
    if (!call.seat.author.side) {
        respond(errorReply(HttpStatus::Forbidden, {call.language().tr("A watcher cannot play.")}));
    } else if (upload.id.isEmpty() || upload.id.size() > limits::nameLength) {
        respond(errorReply(HttpStatus::BadRequest, {call.language().tr("It is missing."), "id"}));
    } else if (upload.caption.size() > Album::longestCaption) {
        respond(
            errorReply(HttpStatus::TooLarge,
                       {call.language().say("It may have at most %1 characters.", Album::longestCaption), "caption"}));
    } else if (m_waiting >= mostUploadsWaiting) {
        respond(errorReply(HttpStatus::TooOften, {call.language().tr("Try again")}));
    } else {
        ++m_waiting;
        m_worker.start([this, upload, respond, bytes = call.request.body] {
            QMetaObject::invokeMethod(this, [this, upload, respond, picture = readPicture(bytes, {})] {
                --m_waiting;
                respond(store(upload, picture));
            });
        });
    }
}

HttpReply PhotoUploads::store(const Upload& upload, const Result<Picture>& picture)
{
    const PhoneStore replies = phoneStoreOf(m_session);
    if (const auto earlier = replies.reply(upload.seat, upload.id); earlier && !earlier->isEmpty())
        return {HttpStatus::Ok, *earlier};
    if (!picture)
        return errorReply(HttpStatus::Ok, {upload.language.tr("That is not a photograph that the laptop can read.")});

    HttpReply reply = jsonReply({{"ok", true}, {"moment", upload.momentKnown}});
    PhotographId added{};
    const Result<> stored = m_session.library().database().transaction([&] {
        return albumOf(m_session).add(upload.moment, upload.caption, bytesOf(*picture)).and_then([&](PhotographId id) {
            added = id;
            return replies.addReply(upload.seat, upload.id, reply.body);
        });
    });
    if (!stored && stored.error().fault == Fault::Refused) {
        return errorReply(HttpStatus::Ok,
                          {upload.language.say("A session can hold at most %1 photographs.", Album::mostPhotographs)});
    }
    // Without this the photograph is there all the same, and only the umpire can withdraw it.
    if (stored)
        std::ignore = upload.editSeat([added](PhoneSeat& seat) { seat.photographs.push_back(qToUnderlying(added)); });
    upload.wrote(stored);
    return stored ? reply : notSavedReply(upload.language);
}

} // namespace battlesheet
