#pragma once

#include <QByteArray>
#include <QList>
#include <QStringList>

namespace battlesheet {

/// CSV that a spreadsheet opens rightly: UTF-8 with a byte order mark and CRLF, with commas, or with semicolons where
/// the locale has a decimal comma. A cell that would be taken for a formula gets an apostrophe before it. Plain
/// numbers, negative ones too, are left as they are.
QByteArray writeCsv(const QList<QStringList>& rows);

/// The same cells as text for the clipboard, with no byte order mark. Spreadsheets split pasted text at tabs.
QString delimitedText(const QList<QStringList>& rows, QChar separator);

/// A cell without the apostrophe that kept it from being a formula.
QString unguarded(const QString& cell);

} // namespace battlesheet
