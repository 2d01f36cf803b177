#include "import/tables/Workbook.h"
#include "rules/SizeLimits.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace battlesheet {
namespace {

enum class NumberStyle { Plain, Date, Time };

/// What the sheets of one workbook have in common.
struct XlsxBook {
    /// Each visible sheet's name and part.
    std::vector<std::pair<QString, QString>> sheets;
    QStringList strings;
    /// How each shows a number, and whether it is struck out.
    QList<std::pair<NumberStyle, bool>> styles;
    QDate dayZero{1899, 12, 30};
};

struct XlsxLink {
    QString type;
    QString part;
};

/// The parts that a part refers to, by their ids. The file itself is the part with no name.
Result<QHash<QString, XlsxLink>> linksOf(Archive& archive, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    QHash<QString, XlsxLink> links;
    const auto link = [&](XmlPart& xml) -> Result<> {
        const QString target = xml.attribute(u"Target");
        links.insert(xml.attribute(u"Id"),
                     {xml.attribute(u"Type").section(u'/', -1),
                      target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath(folder + target)});
        return links.size() > Archive::mostParts ? damagedWorkbook() : Result<>();
    };
    return archive.walk(folder + "_rels/" + part.mid(folder.size()) + ".rels", link).map([&] { return links; });
}

QString partOfType(const QHash<QString, XlsxLink>& links, const QString& type)
{
    const auto found = std::ranges::find(links, type, &XlsxLink::type);
    return found == links.end() ? QString() : found->part;
}

/// A character that XML cannot hold is stored as "_x000B_", and so is the "_" of a text that only looks like that.
QString unescaped(const QString& stored)
{
    static const QRegularExpression escape("_x([0-9a-fA-F]{4})_");
    if (!stored.contains(u"_x"))
        return stored;
    QString text;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(stored)) {
        text += QStringView(stored).sliced(end, match.capturedStart() - end);
        text += QChar(match.captured(1).toUShort(nullptr, 16));
        end = match.capturedEnd();
    }
    text += QStringView(stored).sliced(end);
    return text.isValidUtf16() ? text : stored;
}

struct XlsxCell {
    /// Its runs joined, without phonetic guides.
    QString value;
    std::optional<QString> formula;
};

bool isStrike(const XmlPart& xml)
{
    return xml.atStart() && xml.is(u"strike") && (xml.attribute(u"val").isEmpty() || xml.isTrue(u"val"));
}

/// The cell or shared string that has just started.
XlsxCell contentOf(XmlPart& xml)
{
    XlsxCell cell;
    QString* into = nullptr;
    bool phonetic = false;
    RunStyle style = RunStyle::Plain;
    xml.readWithin([&] {
        if (xml.isCharacters()) {
            if (into && !phonetic)
                *into += textOfRun(xml.text(), style);
            return;
        }
        into = nullptr;
        if (xml.is(u"rPh"))
            phonetic = xml.atStart();
        else if (xml.is(u"r"))
            style = RunStyle::Plain;
        else if (isStrike(xml))
            style = RunStyle::Struck;
        else if (xml.is(u"vertAlign") && xml.attribute(u"val") == u"superscript" && style == RunStyle::Plain)
            style = RunStyle::Raised;
        else if (xml.atStart() && xml.is(u"f"))
            into = &cell.formula.emplace();
        else if (xml.atStart() && (xml.is(u"t") || xml.is(u"v")))
            into = &cell.value;
    });
    cell.value = unescaped(cell.value);
    return cell;
}

NumberStyle styleOfFormat(int id, const QString& code)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]\[]*\]|[\\_*].|general)");
    static const QRegularExpression date("[dy]|mmm");
    static const QRegularExpression time("[hs]|:mm");
    if (!code.isEmpty()) {
        const QString signs = code.left(limits::nameLength).toLower().remove(literal);
        return signs.contains(date) ? NumberStyle::Date : signs.contains(time) ? NumberStyle::Time : NumberStyle::Plain;
    }
    // The formats that the standard numbers for itself.
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(18, 21) || within(45, 47))
        return NumberStyle::Time;
    return within(14, 22) || within(27, 36) || within(50, 58) ? NumberStyle::Date : NumberStyle::Plain;
}

Result<> readStyles(Archive& archive, const QString& part, XlsxBook& book)
{
    QHash<int, QString> codes;
    QHash<int, bool> struckFonts;
    return archive.walk(part, [&](XmlPart& xml) -> Result<> {
        if (xml.is(u"numFmt") && codes.size() < TableBuilder::mostCells)
            codes.insert(xml.attribute(u"numFmtId").toInt(), xml.attribute(u"formatCode"));
        if (int font = 0; xml.is(u"fonts")) {
            xml.readChildren([&] {
                xml.readChildren([&] { struckFonts[font] |= isStrike(xml); });
                font += int{font < TableBuilder::mostCells};
            });
        } else if (xml.is(u"cellXfs")) {
            xml.readChildren([&] {
                const int id = xml.attribute(u"numFmtId").toInt();
                if (book.styles.size() < TableBuilder::mostCells)
                    book.styles.append(
                        {styleOfFormat(id, codes.value(id)), struckFonts.value(xml.attribute(u"fontId").toInt())});
            });
        }
        return {};
    });
}

Result<XlsxBook> bookIn(Archive& archive)
{
    const auto outer = linksOf(archive, {});
    const QString part = outer ? partOfType(*outer, "officeDocument") : "xl/workbook.xml";
    if (!part.endsWith(".xml", Qt::CaseInsensitive) || !archive.has(part))
        return failure(cannotRead(ForeignFile::OtherWorkbook));
    auto links = linksOf(archive, part);
    if (!links)
        return failure(links.error());
    XlsxBook book;
    const auto sheet = [&](XmlPart& xml) -> Result<> {
        if (xml.isTrue(u"date1904"))
            book.dayZero = {1904, 1, 1};
        if (xml.is(u"sheet") && links->value(xml.attribute(u"id")).type == "worksheet" &&
            !xml.attribute(u"state").endsWith("hidden", Qt::CaseInsensitive))
            book.sheets.emplace_back(unescaped(xml.attribute(u"name").left(limits::nameLength)),
                                     links->take(xml.attribute(u"id")).part);
        return {};
    };
    const auto share = [&](XmlPart& xml) -> Result<> {
        if (xml.is(u"si"))
            book.strings.append(contentOf(xml).value);
        return book.strings.size() > TableBuilder::mostCells ? failure(TableBuilder::tooManyCells()) : Result<>();
    };
    const QString strings = partOfType(*links, "sharedStrings");
    const QString styles = partOfType(*links, "styles");
    return archive.walk(part, sheet)
        .and_then([&] { return archive.has(strings) ? archive.walk(strings, share) : Result<>(); })
        .and_then([&] { return archive.has(styles) ? readStyles(archive, styles, book) : Result<>(); })
        .map([&] { return std::move(book); });
}

/// The column of a reference such as "AB12", from 0.
qsizetype columnOf(const QString& reference, qsizetype otherwise)
{
    qsizetype column = 0;
    for (const QChar each : QStringView(reference).left(4)) {
        if (each >= u'A' && each <= u'Z')
            column = column * 26 + (each.unicode() - u'A' + 1);
    }
    return column > 0 ? column - 1 : otherwise;
}

/// A date or a time is stored as a number of days.
QString momentText(double days, NumberStyle style, QDate dayZero)
{
    if (style == NumberStyle::Date)
        return dayZero.addDays(static_cast<qint64>(days)).toString(Qt::ISODate);
    const qint64 minutes = std::llround(days * 24 * 60);
    return QString("%1:%2").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar(u'0'));
}

Result<> addXlsxCell(XmlPart& xml, const XlsxBook& book, int row, qsizetype column, TableBuilder& table)
{
    constexpr double lastDay = 2'900'000;
    const QString kind = xml.attribute(u"t");
    const auto [style, isStruck] = book.styles.value(xml.attribute(u"s").toInt());
    const auto plain = isStruck ? std::optional(CellTrouble::Struck) : std::nullopt;
    const auto [value, formula] = contentOf(xml);
    // A formula that gave an empty text says that it gave a text.
    if (value.isEmpty())
        return formula && kind != u"str" ? table.add(row, column, u'=' + *formula, CellTrouble::UnsavedFormula)
                                         : Result<>();
    bool isNumber = false;
    if (const qsizetype index = value.toUInt(&isNumber); kind == u's')
        return isNumber && index < book.strings.size() ? table.add(row, column, book.strings[index], plain)
                                                       : damagedWorkbook();
    if (kind == u'e')
        return table.add(row, column, value, CellTrouble::Error);
    if (kind == u'd')
        return table.add(row, column, value.section(u'T', 0, 0), CellTrouble::Date);
    if (!kind.isEmpty() && kind != u'n')
        return table.add(row, column, kind != u'b' ? value : value == u'0' ? "FALSE" : "TRUE", plain);
    if (const double days = value.toDouble(&isNumber);
        style != NumberStyle::Plain && isNumber && days >= 0 && days < lastDay)
        return table.add(row, column, momentText(days, style, book.dayZero), CellTrouble::Date);
    return table.add(row, column, numberText(value), plain);
}

Result<SourceTable> readXlsxSheet(Archive& archive, const QString& part, const XlsxBook& book, TableBuilder& table)
{
    static const QRegularExpression range(R"(\A([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})\z)");
    constexpr int lastRow = 1 << 24;
    int row = 0;
    qsizetype column = -1;
    bool hidden = false;
    std::vector<MergedCells> merges;
    const auto walked = archive.walk(part, [&](XmlPart& xml) -> Result<> {
        if (xml.is(u"mergeCell")) {
            const auto match = range.match(xml.attribute(u"ref"));
            merges.push_back({columnOf(match.captured(1), 0), match.captured(2).toInt(), match.captured(3).toInt()});
        }
        if (merges.size() > TableBuilder::mostCells)
            return failure(TableBuilder::tooManyCells());
        if (xml.is(u"row")) {
            row = std::max(row + 1, std::min(xml.attribute(u"r").toInt(), lastRow));
            column = -1;
            hidden = xml.isTrue(u"hidden");
        }
        if (!xml.is(u"c"))
            return {};
        column = columnOf(xml.attribute(u"r"), column + 1);
        return addXlsxCell(xml, book, row, column, table).map([&] {
            if (TableRow* added = table.rowNumbered(row))
                added->hidden = hidden;
        });
    });
    return walked.and_then([&] { return table.take(merges); });
}

} // namespace

Result<std::vector<SourceTable>> readXlsx(Archive& archive)
{
    const auto book = bookIn(archive);
    if (!book)
        return failure(book.error());
    std::vector<SourceTable> tables;
    TableBuilder builder;
    for (const auto& [name, part] : book->sheets) {
        auto table = readXlsxSheet(archive, part, *book, builder);
        if (!table)
            return failure(table.error().within(name));
        tables.push_back({name, std::move(table->rows)});
    }
    return tables;
}

} // namespace battlesheet
