#pragma once

#include "history/History.h"
#include "print/Printout.h"

#include <optional>

namespace battlesheet {

enum class ReportFormat { Html, Pdf, Markdown, Csv };

/// By the file's ending.
std::optional<ReportFormat> reportFormatOf(const QString& path);

/// If it fails or is cancelled, an earlier file of that name is left as it was. Only a PDF has pages to watch.
Result<Printed> writeReport(const QString& title, const History& history, const QString& path, ReportFormat format,
                            const QPageLayout& layout = pageLayout(localPaper()), const PageWatcher& watcher = {});

} // namespace battlesheet
