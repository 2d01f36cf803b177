#include "report/Report.h"

#include "cli/Output.h"
#include "library/SessionFiles.h"
#include "report/ReportFile.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

Result<Sections> chosenSections(const Invocation& call, ReportFormat format)
{
    if (call.has("sections") && call.value("sections") != "all") {
        return sectionsNamed(call.value("sections").split(u',')).map_error([](const Error& error) {
            return error.within("--sections");
        });
    }
    Sections sections = everySection();
    // Scripts read a Markdown report's numbers, which in the other formats would only repeat the charts.
    if (!call.has("sections") && format != ReportFormat::Markdown)
        sections.erase(Section::Numbers);
    return sections;
}

Exit runReport(Invocation& call)
{
    const auto path = outPath(call);
    const auto layout = path.and_then([&](const QString&) { return chosenLayout(call); });
    const auto format = layout.and_then([&](const QPageLayout&) {
        return reportFormatOf(*path).map_error([](const Error& error) { return Error{error.cause, "--out"}; });
    });
    const auto sections = format.and_then([&](ReportFormat chosen) { return chosenSections(call, chosen); });
    if (!sections)
        return Invocation::misuse(sections.error().message());

    const auto written = call.session().and_then([&](const Session* session) {
        return checkMayOverwrite(*path, call.library().value())
            .and_then([&] { return ReportSubject::of(*session); })
            .and_then([&](ReportSubject subject) {
                Invocation::warn(subject.lostPhotographs);
                if (!subject.writeUp.chapters.empty())
                    Invocation::warn(outdatedChapters(local, chaptersOf(subject)));
                if (call.has("author"))
                    subject.writeUp.author = call.value("author");
                if (call.has("introduction"))
                    subject.writeUp.introduction = call.value("introduction");
                return writeReport(subject, *sections, *path, *layout);
            });
    });
    return written ? Exit::Done : Invocation::fail(written.error());
}

} // namespace

Command reportCommand()
{
    QStringList ids;
    for (const SectionName& name : sectionNames(local))
        ids << name.id;
    const QList<QCommandLineOption> options{
        outOption(),
        {"sections", local.say("Any of %1, with commas, or all.", ids.join(", ")), "NAMES"},
        {"author", local.tr("Who wrote it, in place of the name that is stored."), "NAME"},
        {"introduction", local.tr("Its opening words, in place of those that are stored."), "TEXT"},
    };
    return {"report",
            {},
            local.tr("Writes the after-action report as HTML, PDF, Markdown or CSV."),
            options + paperOptions(),
            runReport,
            true};
}

} // namespace battlesheet
