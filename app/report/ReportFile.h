#pragma once

#include "print/Printout.h"
#include "report/ReportSubject.h"

#include <optional>

namespace battlesheet {

enum class ReportFormat { Html, Pdf, Markdown, Csv };

/// By the file's ending.
Result<ReportFormat> reportFormatOf(const QString& path);

Printout reportPrintout(const ReportSubject& subject, const Sections& sections, const QPageLayout& layout);

/// If it fails or is cancelled, an earlier file of that name is left as it was. Only a PDF has pages to watch, and a
/// CSV has no sections. The pictures of "battle.md" go in the folder "battle-pictures".
Result<Printed> writeReport(const ReportSubject& subject, const Sections& sections, const QString& path,
                            const QPageLayout& layout = pageLayout(localPaper()), const PageWatcher& watcher = {});

} // namespace battlesheet
