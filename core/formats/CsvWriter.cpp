#include "formats/CsvWriter.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

/// Apostrophes are looked past, so that a name which really begins with '= is guarded too, and comes back whole.
bool needsGuard(QStringView cell)
{
    const auto first = std::ranges::find_if(cell, [](QChar each) { return each != u'\'' && !each.isSpace(); });
    return first != cell.end() && QStringView(u"=+-@＝＋－＠").contains(*first);
}

QString encoded(QString cell)
{
    static const QRegularExpression number(R"(\A-[0-9]+(\.[0-9]+)?\z)");
    if (needsGuard(cell) && !number.match(cell).hasMatch())
        cell.prepend(u'\'');
    // A spreadsheet may split at any of these, whichever was meant.
    if (std::ranges::any_of(cell, [](QChar each) { return QStringView(u",;\t|\"\r\n").contains(each); }))
        return u'"' + cell.replace(u'"', "\"\"") + u'"';
    return cell;
}

} // namespace

QString delimitedText(const QList<QStringList>& rows, QChar separator)
{
    QString text;
    for (QStringList row : rows) {
        std::ranges::transform(row, row.begin(), encoded);
        text += row.join(separator) + "\r\n";
    }
    return text;
}

QByteArray writeCsv(const QList<QStringList>& rows)
{
    const QChar separator = QLocale().decimalPoint() == u',' ? u';' : u',';
    return "\xEF\xBB\xBF" + delimitedText(rows, separator).toUtf8();
}

QString unguarded(const QString& cell)
{
    return cell.startsWith(u'\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

} // namespace battlesheet
