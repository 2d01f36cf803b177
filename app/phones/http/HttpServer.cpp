#include "phones/http/HttpServer.h"

#include "text/Language.h"

#include <QOperatingSystemVersion>
#include <QUrl>

// Asio 1.74 uses std::fight without including it.
// clang-format off
#include <utility>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
// clang-format on

#include <optional>
#include <thread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

namespace battlesheet {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;

/// All but `thread` belongs to the network's thread.
struct HttpServer::Loop : std::enable_shared_from_this<Loop> {
    void accept();

    Site site;
    QObject* context = nullptr;
    Handler handler;
    /// Before `io`, whose end is also that of the connections which count themselves here.
    int connections = 0;
    quint16 port = 0;
    asio::io_context io;
    tcp::acceptor acceptor{io};
    asio::steady_timer pause{io};
    /// Those whose request is with the handler.
    std::map<quint64, std::shared_ptr<Connection>> waiting;
    quint64 requests = 0;
    QByteArray uploadPath;
    QByteArrayList uploaders;
    std::thread thread;
};

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Loop& loop, tcp::socket socket) : m_loop(loop), m_stream(std::move(socket)) { ++m_loop.connections; }
    ~Connection() { --m_loop.connections; }
    Q_DISABLE_COPY_MOVE(Connection)

    void read()
    {
        m_parser.emplace();
        m_parser->header_limit(m_loop.site.limits.headerBytes);
        m_parser->body_limit(static_cast<std::uint64_t>(m_loop.site.limits.uploadBytes));
        m_stream.expires_after(m_loop.site.limits.patience);
        // The header is read alone, so that a body which says that it is too long is refused before it comes.
        http::async_read_header(m_stream, m_buffer, *m_parser,
                                [self = shared_from_this()](beast::error_code error, std::size_t length) {
                                    if (!error && std::cmp_greater(length, self->m_loop.site.limits.headerBytes))
                                        error = http::error::header_limit;
                                    error ? self->fail(error) : self->readBody();
                                });
    }

    void write(const HttpReply& reply, bool keepAlive = true)
    {
        m_response = {static_cast<http::status>(reply.status), 11, reply.body.toStdString()};
        m_response.set(http::field::content_type, reply.type.constData());
        m_response.set(http::field::cache_control, "no-store");
        m_response.set("X-Content-Type-Options", "nosniff");
        m_response.set("Referrer-Policy", "no-referrer");
        m_response.set("Content-Security-Policy",
                       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
                       "connect-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        m_response.keep_alive(keepAlive && m_parser->keep_alive());
        m_response.prepare_payload();
        m_stream.expires_after(m_loop.site.limits.patience);
        http::async_write(m_stream, m_response, [self = shared_from_this()](beast::error_code error, std::size_t) {
            if (error)
                return;
            self->m_response.keep_alive() ? self->read() : self->hangUp();
        });
    }

private:
    static QByteArray bytes(beast::string_view text) { return {text.data(), static_cast<qsizetype>(text.size())}; }

    bool isUpload() const
    {
        const auto& message = m_parser->get();
        return bytes(message.target()).split('?').first() == m_loop.uploadPath &&
               m_loop.uploaders.contains(bytes(message[http::field::authorization]));
    }

    void readBody()
    {
        if (!isUpload()) {
            const auto limit = static_cast<std::uint64_t>(m_loop.site.limits.bodyBytes);
            if (m_parser->content_length().value_or(0) > limit) {
                fail(http::error::body_limit);
                return;
            }
            m_parser->body_limit(limit);
        }
        http::async_read(m_stream, m_buffer, *m_parser,
                         [self = shared_from_this()](beast::error_code error, std::size_t) {
                             error ? self->fail(error) : self->dispatch();
                         });
    }

    void refuse(HttpStatus status, const char* cause)
    {
        write({status, R"({"ok":false,"error":")" + QByteArray(cause) + R"("})"}, false);
    }

    void fail(beast::error_code error)
    {
        if (error == http::error::header_limit || error == http::error::body_limit)
            refuse(HttpStatus::TooLarge, "The request is too large.");
        else if (error != http::error::end_of_stream &&
                 error.category() == make_error_code(http::error::bad_method).category())
            refuse(HttpStatus::BadRequest, "This is not HTTP.");
    }

    /// Closing with unread bytes would reset the connection, and the client might never see its reply.
    void hangUp()
    {
        beast::error_code ignored;
        std::ignore = m_stream.socket().shutdown(tcp::socket::shutdown_send, ignored);
        m_buffer.clear();
        m_stream.async_read_some(m_buffer.prepare(4096),
                                 [self = shared_from_this()](beast::error_code error, std::size_t) {
                                     if (!error)
                                         self->hangUp();
                                 });
    }

    /// A page from elsewhere can reach this computer under a name of its own, and is turned away by that name.
    bool isOurs(const QByteArray& host)
    {
        beast::error_code ignored;
        const QString name = QUrl("http://" + QString::fromLatin1(host)).host();
        return !name.isEmpty() &&
               (name.toStdString() == m_stream.socket().local_endpoint(ignored).address().to_string() ||
                m_loop.site.names.contains(name, Qt::CaseInsensitive));
    }

    void dispatch()
    {
        const auto& message = m_parser->get();
        const QString target = QString::fromUtf8(bytes(message.target()));
        beast::error_code ignored;
        HttpRequest request{
            .method = bytes(message.method_string()),
            .path = target.section(u'?', 0, 0),
            .query = QUrlQuery(target.section(u'?', 1)),
            .body = QByteArray::fromStdString(message.body()),
            .peer = QString::fromStdString(m_stream.socket().remote_endpoint(ignored).address().to_string())};
        for (const auto& field : message)
            request.headers[bytes(field.name_string()).toLower()] = bytes(field.value());

        if (!isOurs(request.header("host"))) {
            refuse(HttpStatus::Forbidden, "That is not one of this computer's names.");
        } else if (const auto file = m_loop.site.files.find(request.path);
                   file != m_loop.site.files.end() && request.method == "GET") {
            write(file->second);
        } else {
            m_stream.expires_never();
            m_loop.waiting[++m_loop.requests] = shared_from_this();
            QMetaObject::invokeMethod(
                m_loop.context,
                [loop = m_loop.weak_from_this(), number = m_loop.requests, whole = std::move(request)] {
                    if (const auto alive = loop.lock())
                        alive->handler(whole,
                                       [loop, number](HttpReply reply) { respond(loop, number, std::move(reply)); });
                },
                Qt::QueuedConnection);
        }
    }

    static void respond(const std::weak_ptr<Loop>& loop, quint64 number, HttpReply reply)
    {
        if (const auto alive = loop.lock()) {
            asio::post(alive->io, [&waiting = alive->waiting, number, whole = std::move(reply)] {
                if (const auto found = waiting.extract(number))
                    found.mapped()->write(whole);
            });
        }
    }

    Loop& m_loop;
    beast::tcp_stream m_stream;
    beast::flat_buffer m_buffer;
    std::optional<http::request_parser<http::string_body>> m_parser;
    http::response<http::string_body> m_response;
};

namespace {

/// A program that this one starts, such as a browser for the report, would otherwise hold the port for as long as it
/// ran.
void keepFromChildren([[maybe_unused]] auto& socket)
{
#ifdef Q_OS_UNIX
    ::fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
}

} // namespace

void HttpServer::Loop::accept()
{
    acceptor.async_accept([this](beast::error_code error, tcp::socket socket) {
        if (error) {
            // With no file descriptor left, trying again at once would spin.
            pause.expires_after(std::chrono::milliseconds(100));
            pause.async_wait([this](beast::error_code) { accept(); });
            return;
        }
        keepFromChildren(socket);
        if (connections < site.limits.connections) {
            std::ignore = socket.set_option(tcp::no_delay(true), error);
            std::make_shared<Connection>(*this, std::move(socket))->read();
        } else {
            constexpr std::string_view full =
                "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
            socket.write_some(asio::buffer(full), error);
        }
        accept();
    });
}

Result<std::unique_ptr<HttpServer>> HttpServer::listen(const QString& address, quint16 port, Site site,
                                                       QObject* context, Handler handler)
{
    auto loop = std::make_shared<Loop>();
    loop->site = std::move(site);
    loop->context = context;
    loop->handler = std::move(handler);
    // On Windows, reusing an address would let two servers have one port.
    const bool reuse = QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows;
    try {
        loop->acceptor = tcp::acceptor(loop->io, {asio::ip::make_address(address.toStdString()), port}, reuse);
        keepFromChildren(loop->acceptor);
        loop->port = loop->acceptor.local_endpoint().port();
    } catch (const boost::system::system_error& error) {
        return failure(local.say("Phones cannot be served at %1, port %2: %3.", address, QString::number(port),
                                 QString::fromLocal8Bit(error.code().message().c_str())));
    }
    loop->accept();
    loop->thread = std::thread([&io = loop->io] { io.run(); });
    return std::unique_ptr<HttpServer>(new HttpServer(std::move(loop)));
}

HttpServer::~HttpServer()
{
    m_loop->io.stop();
    m_loop->thread.join();
}

void HttpServer::allowUploads(const QString& path, const QByteArrayList& authorizations)
{
    asio::post(m_loop->io, [loop = m_loop.get(), path, authorizations] {
        loop->uploadPath = path.toUtf8();
        loop->uploaders = authorizations;
    });
}

quint16 HttpServer::port() const
{
    return m_loop->port;
}

} // namespace battlesheet
