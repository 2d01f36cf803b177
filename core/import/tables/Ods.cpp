#include "import/tables/Workbook.h"
#include "rules/SizeLimits.h"

#include <QSet>

namespace battlesheet {
namespace {

constexpr int lastOdsRow = 1 << 24;

struct OdsCell {
    QString text;
    std::optional<CellTrouble> trouble;

    int rowsSpanned = 1;
};

int countIn(const XmlPart& xml, QStringView attribute, int most)
{
    return std::clamp(xml.attribute(attribute).toInt(), 1, most);
}

/// By the names of text styles.
using RunStyles = QHash<QString, RunStyle>;

/// What the cell that has just started shows. Each paragraph begins with a line break. A comment or a text box lies
/// within the cell too, but has its paragraphs further in.
QString shownText(XmlPart& xml, const RunStyles& styles)
{
    QString text;
    RunStyle style = RunStyle::Plain;
    const auto readRun = [&] {
        if (xml.isCharacters())
            text += textOfRun(xml.text(), style);
        else if (xml.is(u"span"))
            style = xml.atStart() ? styles.value(xml.attribute(u"style-name")) : RunStyle::Plain;
        else if (xml.atStart() && (xml.is(u"line-break") || xml.is(u"s") || xml.is(u"tab")))
            text += xml.is(u"line-break") ? u'\n' : u' ';
    };
    xml.readChildren([&] {
        if (xml.is(u"p")) {
            text += u'\n';
            xml.readWithin(readRun);
        }
    });
    return text;
}

OdsCell odsCellAt(XmlPart& xml, const RunStyles& styles)
{
    OdsCell cell{.rowsSpanned = countIn(xml, u"number-rows-spanned", lastOdsRow)};
    const QString type = xml.attribute(u"value-type");
    const QString value = xml.attribute(u"value");
    const QString date = xml.attribute(u"date-value").section(u'T', 0, 0);
    const QString formula = xml.attribute(u"formula");
    if (styles.value(xml.attribute(u"style-name")) == RunStyle::Struck)
        cell.trouble = CellTrouble::Struck;
    const QString shown = shownText(xml, styles);
    cell.text = shown.trimmed();

    if (type == u"error") {
        cell.trouble = CellTrouble::Error;
    } else if (type == u"date" || type == u"time") {
        cell.trouble = CellTrouble::Date;
        cell.text = date.isEmpty() ? cell.text : date;
    } else if (type == u"float" && !value.isEmpty()) {
        cell.text = numberText(value);
    } else if (!formula.isEmpty() && type.isEmpty() && shown.isEmpty()) {
        // A formula that gave an empty text has no type either, but it has an empty paragraph.
        cell.trouble = CellTrouble::UnsavedFormula;
        cell.text = formula.mid(std::max<qsizetype>(0, formula.indexOf(u'=')));
    }
    return cell;
}

RunStyle runStyleAt(const XmlPart& xml)
{
    if (const QString line = xml.attribute(u"text-line-through-style"); !line.isEmpty() && line != u"none")
        return RunStyle::Struck;
    const QString position = xml.attribute(u"text-position");
    return position.startsWith(u"super") || position.section(u'%', 0, 0).toInt() > 0 ? RunStyle::Raised
                                                                                     : RunStyle::Plain;
}

/// Reads the one part that holds all of a workbook's sheets.
class OdsReader {
public:
    Result<> visit(XmlPart& xml)
    {
        if (xml.is(u"style"))
            m_style = xml.attribute(u"name");
        else if (xml.is(u"table-properties") && xml.attribute(u"display") == u"false" &&
                 m_hiddenStyles.size() < Archive::mostParts)
            m_hiddenStyles.insert(m_style);
        else if (xml.is(u"text-properties") && m_runStyles.size() < TableBuilder::mostCells)
            m_runStyles.insert(m_style, runStyleAt(xml));
        else if (xml.is(u"table"))
            return startSheet(xml);
        else if (xml.is(u"table-row"))
            return readRow(xml).map_error([this](const Error& error) { return error.within(m_name); });
        return {};
    }

    Result<std::vector<SourceTable>> finish()
    {
        return endSheet().map([this] { return std::move(m_tables); });
    }

private:
    Result<> startSheet(XmlPart& xml)
    {
        return endSheet().map([&] {
            m_name = xml.attribute(u"name").left(limits::nameLength);
            m_row = 0;
            if (m_hiddenStyles.contains(xml.attribute(u"style-name")))
                xml.readWithin([] {});
        });
    }

    Result<> endSheet()
    {
        return m_builder.take(std::exchange(m_merges, {})).and_then([this](SourceTable&& table) {
            if (!table.rows.empty())
                m_tables.push_back({m_name, std::move(table.rows)});
            return m_tables.size() > Archive::mostParts ? damagedWorkbook() : Result<>();
        });
    }

    Result<> readRow(XmlPart& xml)
    {
        const int repeats = countIn(xml, u"number-rows-repeated", lastOdsRow);
        const bool hidden = QStringList{"collapse", "filter"}.contains(xml.attribute(u"visibility"));
        std::vector<std::pair<qsizetype, OdsCell>> cells;
        qsizetype column = 0;
        xml.readChildren([&] {
            const bool covered = xml.is(u"covered-table-cell");
            // Equal neighbours are stored once, with their number.
            const qsizetype end = column + countIn(xml, u"number-columns-repeated", 1 << 14);
            const OdsCell cell = odsCellAt(xml, m_runStyles);
            while (!covered && !cell.text.isEmpty() && column < end && cells.size() <= TableBuilder::mostColumns)
                cells.emplace_back(column++, cell);
            column = end;
        });

        const int first = m_row + 1;
        m_row = std::min(m_row + repeats, lastOdsRow);
        for (int row = first; row <= m_row && !cells.empty(); ++row) {
            for (const auto& [place, cell] : cells) {
                if (cell.rowsSpanned > 1)
                    m_merges.push_back({place, row, row + cell.rowsSpanned - 1});
                if (const auto added = m_builder.add(row, place, cell.text, cell.trouble); !added)
                    return added;
            }
            // A row of nothing but unseen characters adds no cell, so no limit would end its repeats.
            TableRow* added = m_builder.rowNumbered(row);
            if (!added)
                break;
            added->hidden = hidden;
        }
        return {};
    }

    TableBuilder m_builder;
    std::vector<SourceTable> m_tables;
    std::vector<MergedCells> m_merges;
    QSet<QString> m_hiddenStyles;
    RunStyles m_runStyles;
    QString m_style;
    QString m_name;
    int m_row = 0;
};

} // namespace

Result<std::vector<SourceTable>> readOds(Archive& archive)
{
    // A password leaves the zip file readable, and is named only in its manifest.
    if (archive.read("META-INF/manifest.xml").value_or(QByteArray()).contains("encryption-data"))
        return failure(cannotRead(ForeignFile::OtherWorkbook));
    OdsReader reader;
    return archive.walk("content.xml", [&](XmlPart& xml) { return reader.visit(xml); }).and_then([&] {
        return reader.finish();
    });
}

} // namespace battlesheet
