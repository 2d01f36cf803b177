#include "report/ReportFile.h"

#include "formats/Files.h"
#include "print/Typeset.h"
#include "report/Markup.h"
#include "report/Report.h"
#include "text/Tr.h"

#include <QFileInfo>

#include <map>

namespace battlesheet {

std::optional<ReportFormat> reportFormatOf(const QString& path)
{
    using enum ReportFormat;
    static const std::map<QString, ReportFormat> formats{{"html", Html},   {"htm", Html},          {"pdf", Pdf},
                                                         {"md", Markdown}, {"markdown", Markdown}, {"csv", Csv}};
    const auto found = formats.find(QFileInfo(path).suffix().toLower());
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

Result<Printed> writeReport(const QString& title, const History& history, const QString& path, ReportFormat format,
                            const QPageLayout& layout, const PageWatcher& watcher)
{
    const auto write = [&](const QByteArray& bytes) {
        return writeFile(path, bytes).map([] { return Printed::Done; });
    };
    switch (format) {
    case ReportFormat::Html: return write(htmlOf(reportOf(title, history)).toUtf8());
    case ReportFormat::Markdown: return write(markdownOf(reportOf(title, history)).toUtf8());
    case ReportFormat::Csv: return write(reportCsv(history));
    case ReportFormat::Pdf: break;
    }
    const QString caption = title + " · " + Tr::tr("%n action(s)", nullptr, history.size());
    return writePdf(printoutOf(reportOf(title, history), layout, caption), path, watcher);
}

} // namespace battlesheet
