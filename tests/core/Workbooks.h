#pragma once

#include <QByteArray>
#include <QMap>
#include <QString>

namespace battlesheet::fixtures {

QByteArray zipOf(const QMap<QString, QByteArray>& parts);

/// An XLSX file from the XML within each sheet's sheetData, the table of shared strings and the styles.
QByteArray workbookOf(const QList<QByteArray>& sheets, const QByteArray& sharedStrings = {},
                      const QByteArray& styles = {});

/// An ODS file from the XML of its styles and tables, which may leave out the prefixes of names.
QByteArray odsOf(const QByteArray& tables);

/// The XML of an ODS table from lines of cells with commas between.
QByteArray odsTableOf(const QByteArray& name, const QByteArray& lines);

/// The XML of a sheet from lines of cells with commas between.
QByteArray sheetOf(const QByteArray& lines);

/// A small workbook that unzips to more than the limit. One that lies gives its sheet's size as a kilobyte.
QByteArray zipBomb(bool lies);

} // namespace battlesheet::fixtures
