#include "report/ReportFile.h"

#include "Files.h"
#include "Session.h"
#include "Tr.h"
#include "print/Typeset.h"
#include "report/Markup.h"
#include "report/Report.h"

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

Result<Printed> writeReport(const Session& session, const QString& path, ReportFormat format, const QPageLayout& layout,
                            const PageWatcher& watcher)
{
    const auto write = [&](const QByteArray& bytes) {
        return writeFile(path, bytes).map([] { return Printed::Done; });
    };
    switch (format) {
    case ReportFormat::Html: return write(htmlOf(reportOf(session)).toUtf8());
    case ReportFormat::Markdown: return write(markdownOf(reportOf(session)).toUtf8());
    case ReportFormat::Csv: return write(reportCsv(session));
    case ReportFormat::Pdf: break;
    }
    const QString caption = session.title() + " · " + Tr::tr("%n action(s)", nullptr, session.history().size());
    return writePdf(printoutOf(reportOf(session), layout, caption), path, watcher);
}

} // namespace battlesheet
