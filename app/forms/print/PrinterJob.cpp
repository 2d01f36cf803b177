#include "forms/print/PrinterJob.h"

#include "text/Language.h"

#include <QLibrary>
#include <QPrinter>

#include <algorithm>

namespace battlesheet {
namespace {

std::vector<int> pagesAskedOf(const QPrinter& printer, int pageCount)
{
    std::vector<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(page + 1))
            pages.push_back(page);
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    std::vector<int> copies;
    for (int copy = 0; copy < (printer.supportsMultipleCopies() ? 1 : printer.copyCount()); ++copy)
        copies.insert(copies.end(), pages.begin(), pages.end());
    return copies;
}

/// Qt hands a job to CUPS and drops the answer, which only CUPS's library then remembers.
Result<> checkJobWasTaken(const QPrinter& printer)
{
    if (printer.printerState() == QPrinter::Error || printer.printerState() == QPrinter::Aborted)
        return failure(local.tr("The printer did not take the pages."), {}, Fault::Unwritable);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    constexpr int firstIppError = 0x400;
    if (!printer.outputFileName().isEmpty())
        return {};
    QLibrary cups("cups", 2);
    const auto lastError = reinterpret_cast<int (*)()>(cups.resolve("cupsLastError"));
    const auto lastWords = reinterpret_cast<const char* (*)()>(cups.resolve("cupsLastErrorString"));
    if (lastError && lastWords && lastError() >= firstIppError) {
        return failure(local.say("The printer did not take the pages: %1", QString::fromUtf8(lastWords())),
                       printer.printerName(), Fault::Unwritable);
    }
#endif
    return {};
}

} // namespace

QPageLayout layoutOn(const QPrinter& printer, qreal margin)
{
    QPageLayout offered = printer.pageLayout();
    offered.setUnits(QPageLayout::Millimeter);
    const QMarginsF least = offered.minimumMargins();
    return {offered.pageSize(),
            offered.orientation(),
            {std::max(margin, least.left()), std::max(margin, least.top()), std::max(margin, least.right()),
             std::max(margin, least.bottom())},
            QPageLayout::Millimeter};
}

Result<Printed> sendToPrinter(const Printout& printout, QPrinter& printer, const PageWatcher& making,
                              const std::function<void(int, int)>& sending)
{
    const std::vector<int> asked = pagesAskedOf(printer, printout.pageCount());
    if (asked.empty())
        return failure(local.tr("These choices leave nothing to print."));
    const auto made = pdfOf(printout, making, asked);
    if (!made)
        return failure(made.error());
    if (!*made)
        return Printed::Cancelled;

    printer.setFullPage(true);
    const auto neverCancels = [&](int done, int pages) {
        if (sending)
            sending(done, pages);
        return true;
    };
    return paintPages(printout, printer, neverCancels, asked).and_then([&](Printed printed) {
        return checkJobWasTaken(printer).map([printed] { return printed; });
    });
}

} // namespace battlesheet
