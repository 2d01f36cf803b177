// Printing through CUPS, to a server of the test's own on loopback that prints nothing.

#include "Fixtures.h"
#include "forms/print/PrintWindow.h"
#include "forms/print/PrinterJob.h"
#include "phones/http/HttpServer.h"
#include "print/PrintJob.h"

#include <QApplication>
#include <QLabel>
#include <QPrinter>
#include <QPushButton>
#include <QThread>
#include <QTimer>
#include <QtEndian>

#include <atomic>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

/// Speaks just enough of the Internet Printing Protocol to have one printer, and to count its jobs.
class PrintServer {
public:
    std::atomic<int> jobs = 0;
    std::atomic<int> documents = 0;
    std::atomic<bool> refuses = false;

    PrintServer()
    {
        // Printing blocks the thread that asks for it.
        m_context.moveToThread(&m_thread);
        m_thread.start();
        const auto handler = [this](const HttpRequest& request, const HttpServer::Respond& respond) {
            respond(request.method == "POST" ? HttpReply{HttpStatus::Ok, answer(request.body), "application/ipp"}
                                             : HttpReply{HttpStatus::NotFound});
        };
        m_http = HttpServer::listen("127.0.0.1", 0, {{"localhost"}, {}, {.bodyBytes = 8'000'000}}, &m_context, handler)
                     .value();
        qputenv("CUPS_SERVER", "127.0.0.1:" + QByteArray::number(m_http->port()));
        qputenv("CUPS_ENCRYPTION", "Never");
    }

    ~PrintServer()
    {
        m_thread.quit();
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(PrintServer)

private:
    static QByteArray attribute(char kind, const QByteArray& name, const QByteArray& value)
    {
        const auto counted = [](const QByteArray& bytes) -> QByteArray {
            return QByteArray(1, '\0') + static_cast<char>(bytes.size()) + bytes;
        };
        return kind + counted(name) + counted(value);
    }

    QByteArray answer(const QByteArray& request)
    {
        constexpr int createJob = 5;
        constexpr int sendDocument = 6;
        const int operation = qFromBigEndian<quint16>(request.constData() + 2);
        const bool isJob = operation == createJob || operation == sendDocument;
        const bool isRefused = isJob && refuses;
        jobs += operation == createJob ? 1 : 0;
        documents += operation == sendDocument && request.contains("%PDF") ? 1 : 0;

        QByteArray reply = QByteArray::fromHex(isRefused ? "01010506" : "01010000") + request.mid(4, 4) + '\x01' +
                           attribute('\x47', "attributes-charset", "utf-8") +
                           attribute('\x48', "attributes-natural-language", "en");
        if (isRefused)
            reply += attribute('\x41', "status-message", "The tray is locked.");
        else if (isJob)
            reply += '\x02' + attribute('\x21', "job-id", QByteArray::fromHex("00000001"));
        else
            reply += '\x04' + attribute('\x42', "printer-name", "Club") +
                     attribute('\x45', "printer-uri-supported", "ipp://" + qgetenv("CUPS_SERVER") + "/printers/Club");
        return reply + '\x03';
    }

    QThread m_thread;
    QObject m_context;
    std::unique_ptr<HttpServer> m_http;
};

} // namespace

class PrinterTest : public QObject {
    Q_OBJECT

    PrintServer m_server;
    PrintSubject m_subject = PrintSubject::of(sample("river-crossing")).value();
    std::optional<QPrinter> m_printer;

    QString statusAfterPrinting()
    {
        const auto maker = [this](const QPageLayout& layout) { return layOut(m_subject, {.layout = layout}); };
        PrintWindow window(maker, nullptr, nullptr);
        window.printOn(*m_printer);
        return window.findChild<QLabel*>("printStatus")->text();
    }

private slots:
    void initTestCase()
    {
#if !defined(Q_OS_UNIX) || defined(Q_OS_DARWIN)
        QSKIP("Qt prints through CUPS only on Linux and the like.");
#endif
        m_printer.emplace(QPrinter::HighResolution);
        // Never a real one.
        QCOMPARE(m_printer->printerName(), "Club");
    }

    void aCancelledJobSubmitsNothing()
    {
        const auto halfway = [](int done, int pages) { return done < pages / 2; };
        QCOMPARE(sendToPrinter(layOut(m_subject, {}), *m_printer, halfway).value(), Printed::Cancelled);
        QCOMPARE(m_server.jobs.load(), 0);
    }

    void aWholeJobIsSent()
    {
        QCOMPARE(statusAfterPrinting(), "Sent to the printer.");
        QCOMPARE(m_server.documents.load(), 1);
    }

    void theDialogOffersARangeButNoListOfPages()
    {
        PrintWindow window([this](const QPageLayout& it) { return layOut(m_subject, {.layout = it}); }, nullptr,
                           nullptr);
        QStringList offered;
        QTimer::singleShot(0, &window, [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            for (const QWidget* part : dialog->findChildren<QWidget*>()) {
                if (part->objectName().startsWith("pages") || part->objectName() == u"printRange")
                    offered << (part->isHidden() ? QString() : part->objectName());
            }
            dialog->close();
        });
        window.findChild<QPushButton*>("toPrinter")->click();
        QVERIFY(offered.removeAll(QString()) >= 2 && offered.contains("printRange"));
        QVERIFY(!offered.contains("pagesRadioButton") && !offered.contains("pagesLineEdit"));
    }

    void aRefusedJobIsNotCalledSent()
    {
        m_server.refuses = true;
        QCOMPARE(statusAfterPrinting(), "Club: The printer did not take the pages: The tray is locked.");
        m_server.refuses = false;
        QCOMPARE(statusAfterPrinting(), "Sent to the printer.");
    }

    void cleanupTestCase() { m_printer.reset(); }
};

QTEST_MAIN(PrinterTest)
#include "PrinterTest.moc"
