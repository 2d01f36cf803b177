#include "import/ForeignFiles.h"
#include "import/Repeats.h"
#include "import/Spreadsheets.h"
#include "rules/SizeLimits.h"

#include <QSet>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int lastOdsRow = 1 << 24;

struct OdsCell {
    QString text;
    std::optional<CellTrouble> trouble;
    /// Equal neighbours are stored once, with their number.
    int repeats = 1;
    int rowsSpanned = 1;
};

int countIn(const XmlPart& xml, QStringView attribute, int most)
{
    return std::clamp(xml.attribute(attribute).toInt(), 1, most);
}

/// What the cell that has just started shows, without its comment. Each paragraph begins with a line break.
QString shownText(XmlPart& xml)
{
    QString text;
    int paragraphs = 0;
    bool inComment = false;
    xml.readWithin([&] {
        if (!xml.atText() && xml.is(u"annotation"))
            inComment = xml.atStart();
        if (inComment)
            return;
        if (xml.atText() && paragraphs > 0)
            text += xml.text();
        else if (xml.is(u"p"))
            paragraphs += xml.atStart() ? 1 : -1;
        if (xml.atStart() && (xml.is(u"p") || xml.is(u"line-break")))
            text += u'\n';
        else if (xml.atStart() && (xml.is(u"s") || xml.is(u"tab")))
            text += u' ';
    });
    return text;
}

OdsCell odsCellAt(XmlPart& xml)
{
    OdsCell cell{.repeats = countIn(xml, u"number-columns-repeated", 1 << 14),
                 .rowsSpanned = countIn(xml, u"number-rows-spanned", lastOdsRow)};
    const auto isOfType = [&](QStringView type) { return xml.hasAttribute(u"value-type", type); };
    const bool isError = isOfType(u"error");
    const bool isMoment = isOfType(u"date") || isOfType(u"time");
    const bool isNumber = isOfType(u"float");
    const bool isTyped = !xml.attribute(u"value-type").isEmpty();
    const QString value = xml.attribute(u"value");
    const QString date = xml.attribute(u"date-value").section(u'T', 0, 0);
    const QString formula = xml.attribute(u"formula");
    const QString shown = shownText(xml);
    cell.text = shown.trimmed();

    if (isError) {
        cell.trouble = CellTrouble::Error;
    } else if (isMoment) {
        cell.trouble = CellTrouble::Date;
        cell.text = date.isEmpty() ? cell.text : date;
    } else if (isNumber && !value.isEmpty()) {
        cell.text = numberText(value);
    } else if (!formula.isEmpty() && !isTyped && shown.isEmpty()) {
        // A formula that gave an empty text has no type either, but it has an empty paragraph.
        cell.trouble = CellTrouble::UnsavedFormula;
        cell.text = formula.mid(std::max<qsizetype>(0, formula.indexOf(u'=')));
    }
    return cell;
}

/// Reads the one part that holds all of a workbook's sheets.
class OdsReader {
public:
    Result<> visit(XmlPart& xml)
    {
        if (xml.is(u"style"))
            m_style = xml.attribute(u"name");
        else if (xml.is(u"table-properties") && xml.hasAttribute(u"display", u"false") &&
                 m_hiddenStyles.size() < Archive::mostParts)
            m_hiddenStyles.insert(m_style);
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
        SourceTable table{m_name, m_builder.take().rows};
        const Result<> filled = fillMerged(table, std::exchange(m_merges, {}), m_builder);
        if (!table.rows.empty())
            m_tables.push_back(std::move(table));
        return m_tables.size() > Archive::mostParts ? damagedWorkbook() : filled;
    }

    Result<> readRow(XmlPart& xml)
    {
        const int repeats = countIn(xml, u"number-rows-repeated", lastOdsRow);
        const bool hidden = xml.hasAttribute(u"visibility", u"collapse") || xml.hasAttribute(u"visibility", u"filter");
        std::vector<std::pair<qsizetype, OdsCell>> cells;
        qsizetype column = 0;
        xml.readWithin([&] {
            if (!xml.atStart() || (!xml.is(u"table-cell") && !xml.is(u"covered-table-cell")))
                return;
            const bool covered = xml.is(u"covered-table-cell");
            const OdsCell cell = odsCellAt(xml);
            if (!covered && !cell.text.isEmpty() && cells.size() <= TableBuilder::mostColumns)
                cells.emplace_back(column, cell);
            column += cell.repeats;
        });

        const int first = m_row + 1;
        m_row = std::min(m_row + repeats, lastOdsRow);
        for (int row = first; row <= m_row && !cells.empty(); ++row) {
            for (const auto& [start, cell] : cells) {
                if (const auto added = add(row, start, cell); !added)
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

    Result<> add(int row, qsizetype start, const OdsCell& cell)
    {
        if (cell.rowsSpanned > 1)
            m_merges.push_back({start, row, row + cell.rowsSpanned - 1});
        for (qsizetype column = start; column < start + cell.repeats; ++column) {
            if (const auto added = m_builder.add(row, column, cell.text, cell.trouble); !added)
                return added;
        }
        return {};
    }

    TableBuilder m_builder;
    std::vector<SourceTable> m_tables;
    std::vector<MergedCells> m_merges;
    QSet<QString> m_hiddenStyles;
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
