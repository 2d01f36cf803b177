#pragma once

#include "phones/PhoneCall.h"

#include <QObject>
#include <QThreadPool>

namespace battlesheet {

/// Takes the photographs that phones send. Each is turned and scaled on a thread of its own, so that play goes on.
class PhotoUploads : public QObject {
public:
    static constexpr auto route = "/api/photograph";

    /// The session must outlive it.
    explicit PhotoUploads(Session& session);

    /// The body is the picture, and the query has the request's `id` and any `caption`. It is attached to the moment at
    /// which it arrives.
    void take(const PhoneCall& call, const HttpServer::Respond& respond);

private:
    struct Upload;
    HttpReply store(const Upload& upload, const Result<Picture>& picture);

    Session& m_session;
    int m_waiting = 0;
    /// Last, so that its work has ended before the rest is gone.
    QThreadPool m_worker;
};

} // namespace battlesheet
