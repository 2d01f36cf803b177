#include "cli/Output.h"
#include "library/SessionFiles.h"
#include "report/ReportFile.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

Exit runReport(Invocation& call)
{
    const auto path = outPath(call);
    const auto layout = path.and_then([&](const QString&) { return chosenLayout(call); });
    if (!layout)
        return Invocation::misuse(layout.error().message());
    const auto format = reportFormatOf(*path);
    if (!format)
        return Invocation::misuse(Error{Tr::tr("The name must end in .html, .pdf, .md or .csv."), "--out"}.message());

    const auto written = call.session().and_then([&](const Session* session) {
        return checkNotLibrary(*call.library().value(), *path).and_then([&] {
            return writeReport(session->title(), session->history(), *path, *format, *layout);
        });
    });
    return written ? Exit::Done : Invocation::fail(written.error());
}

} // namespace

Command reportCommand()
{
    return {"report",
            {},
            Tr::tr("Writes the after-action report as HTML, PDF, Markdown or CSV."),
            QList{outOption()} + paperOptions(),
            runReport,
            true};
}

} // namespace battlesheet
