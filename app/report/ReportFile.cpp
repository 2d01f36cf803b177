#include "report/ReportFile.h"

#include "formats/Files.h"
#include "print/Typeset.h"
#include "report/Markup.h"
#include "report/Report.h"
#include "text/Language.h"

#include <QDir>

#include <map>

namespace battlesheet {
namespace {

/// The pictures first, so that the text never names one that is not there.
Result<> writeMarkdown(const Article& article, const QString& path)
{
    const QFileInfo file(path);
    const QString name = file.completeBaseName() + "-pictures";
    const QDir folder(file.dir().filePath(name));
    const Markdown markdown = markdownOf(article, name);
    if (!markdown.pictures.empty())
        file.dir().mkdir(name);
    for (const auto& [picture, bytes] : markdown.pictures) {
        if (auto written = writeFile(folder.filePath(picture), bytes()); !written)
            return written;
    }
    return writeFile(path, markdown.text.toUtf8()).map([&] {
        for (const QString& earlier : folder.entryList(QDir::Files)) {
            if (isMarkdownPicture(earlier) && !markdown.pictures.contains(earlier))
                QFile::remove(folder.filePath(earlier));
        }
    });
}

} // namespace

Result<ReportFormat> reportFormatOf(const QString& path)
{
    using enum ReportFormat;
    static const std::map<QString, ReportFormat> formats{{"html", Html},   {"htm", Html},          {"pdf", Pdf},
                                                         {"md", Markdown}, {"markdown", Markdown}, {"csv", Csv}};
    if (const auto found = formats.find(QFileInfo(path).suffix().toLower()); found != formats.end())
        return found->second;
    return failure(local.tr("The name must end in .html, .pdf, .md or .csv."), QDir::toNativeSeparators(path));
}

Printout reportPrintout(const ReportSubject& subject, const Sections& sections, const QPageLayout& layout)
{
    const QString caption =
        dotted({subject.title, subject.language.tr("%n action(s)", nullptr, subject.history.size())});
    return printoutOf(subject.language, reportOf(subject, sections), layout, caption);
}

Result<Printed> writeReport(const ReportSubject& subject, const Sections& sections, const QString& path,
                            const QPageLayout& layout, const PageWatcher& watcher)
{
    const auto printed = [](const Result<>& written) { return written.map([] { return Printed::Done; }); };
    return reportFormatOf(path).and_then([&](ReportFormat format) {
        switch (format) {
        case ReportFormat::Html: return printed(writeHtml(reportOf(subject, sections), path));
        case ReportFormat::Markdown: return printed(writeMarkdown(reportOf(subject, sections), path));
        case ReportFormat::Csv: return printed(writeFile(path, reportCsv(subject.language, subject.history)));
        case ReportFormat::Pdf: break;
        }
        return writePdf(reportPrintout(subject, sections, layout), path, watcher);
    });
}

} // namespace battlesheet
