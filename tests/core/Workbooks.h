#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace battlesheet::fixtures {

QByteArray zipOf(const QMap<QString, QByteArray>& parts);

/// An XLSX file from the XML within each sheet's sheetData, and within the table of shared strings.
QByteArray workbookOf(const QList<QByteArray>& sheets, const QByteArray& sharedStrings = {});

/// The XML of a sheet from lines of cells with commas between.
QByteArray sheetOf(const QByteArray& lines);

/// A small workbook that unzips to more than the limit. One that lies gives its sheet's size as a kilobyte.
QByteArray zipBomb(bool lies);

} // namespace battlesheet::fixtures
