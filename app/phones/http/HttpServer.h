#pragma once

#include "text/Error.h"

#include <QByteArray>
#include <QObject>
#include <QUrlQuery>

#include <chrono>
#include <functional>
#include <map>
#include <memory>

namespace battlesheet {

enum class HttpStatus {
    Ok = 200,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    TooLarge = 413,
    TooOften = 429,
    Unavailable = 503
};

struct HttpRequest {
    QByteArray method;
    QString path;
    QUrlQuery query;
    /// By name, in lower case.
    std::map<QByteArray, QByteArray> headers;
    QByteArray body;
    /// The address that it came from.
    QString peer;

    QByteArray header(const char* name) const
    {
        const auto found = headers.find(name);
        return found == headers.end() ? QByteArray() : found->second;
    }
};

struct HttpReply {
    HttpStatus status = HttpStatus::Ok;
    QByteArray body;
    QByteArray type = "application/json";
};

struct HttpLimits {
    int headerBytes = 8 * 1024;
    int bodyBytes = 64 * 1024;
    /// For a request that `allowUploads` has let in.
    int uploadBytes = 12 * 1024 * 1024;
    int connections = 256;
    /// To send a whole request, and to take a whole reply.
    std::chrono::milliseconds patience{10'000};
};

/// Sockets and HTTP, on a thread of their own, so that no slow client can hold up the window. It hands on only whole
/// requests that are within the limits and addressed to this computer.
class HttpServer {
public:
    /// Call it once, from any thread and at any later time.
    using Respond = std::function<void(HttpReply)>;
    using Handler = std::function<void(const HttpRequest&, const Respond&)>;

    struct Site {
        /// What a `Host` may name, besides the address that the request arrived at.
        QStringList names;
        /// By path. They are served with no call to the handler.
        std::map<QString, HttpReply> files;
        HttpLimits limits;
    };

    /// `handler` runs on the thread of `context`, which must outlive the server. Port 0 takes any that is free.
    static Result<std::unique_ptr<HttpServer>> listen(const QString& address, quint16 port, Site site, QObject* context,
                                                      Handler handler);
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    quint16 port() const;
    /// From now on a request to this path may have a large body, if it has one of these `Authorization` headers.
    void allowUploads(const QString& path, const QByteArrayList& authorizations);

private:
    struct Loop;
    class Connection;

    explicit HttpServer(std::shared_ptr<Loop> loop) : m_loop(std::move(loop)) {}

    std::shared_ptr<Loop> m_loop;
};

} // namespace battlesheet
