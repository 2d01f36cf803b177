#include "import/RowSorter.h"

#include "import/Vocabulary.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

/// One alone, or several above the header, are only titles.
QSet<std::size_t> armyNamesIn(const ArmySheet& sheet)
{
    QSet<std::size_t> places;
    if (sheet.layout.has(Column::Side) || sheet.layout.has(Column::Army))
        return places;
    for (std::size_t place = 0; place < sheet.table.rows.size(); ++place) {
        const QStringList& cells = sheet.table.rows[place].cells;
        if (sheet.table.rows[place].line || cells.count(QString()) + 1 != cells.size() || !namesAnArmy(cells.last()))
            continue;
        if (place < sheet.layout.header)
            places.clear();
        places.insert(place);
    }
    return places.size() > 1 ? places : QSet<std::size_t>();
}

} // namespace

RowSorter::RowSorter(const ArmySheet& sheet, RowReader& reader)
    : m_sheet(sheet), m_reader(reader), m_armyNames(armyNamesIn(sheet))
{
}

RowKind RowSorter::kindOf(std::size_t place)
{
    if (m_armyNames.contains(place))
        return RowKind::ArmyName;
    const TableRow& row = m_sheet.table.rows.at(place);
    return place < m_sheet.layout.header || row.part != TablePart::Body || isAmongTotals(row) || !isUnitOrHeading(row)
               ? RowKind::Other
               : RowKind::UnitOrHeading;
}

/// A total by arm has a type and a strength, as a unit has.
bool RowSorter::isAmongTotals(const TableRow& row)
{
    if (m_sheet.layout.isLiteral())
        return false;
    // The lowest name on the row decides.
    QString name = m_reader.text(row, Column::Unit);
    if (name.isEmpty())
        name = m_reader.text(row, Column::Regiment);
    for (auto formation = formations.rbegin(); name.isEmpty() && formation != formations.rend(); ++formation)
        name = m_reader.text(row, *formation);
    const bool isTotal = name.isEmpty() ? m_amongTotals : isOnlyTotal(name);
    // One with a sum but no type is complete in itself.
    m_amongTotals = isTotal && (!m_reader.hasStrength(row) || !m_reader.text(row, Column::Type).isEmpty());
    return isTotal;
}

/// Not a total, a ruled line, a footnote, or the header again above a second army.
bool RowSorter::isUnitOrHeading(const TableRow& row)
{
    static const QRegularExpression ruled(R"(\A[-=_:` ]*\z)");
    static const QRegularExpression footnote(R"(\A([*†‡§¹²³]|\[[0-9]\]))");
    const auto header = m_sheet.layout.header;
    if (row.filledCells() == 1 && m_sheet.layout.hasStrength() && row.cell(0).contains(footnote))
        return false;
    if (!m_reader.text(row, Column::Type).isEmpty() && m_reader.knownType(row))
        return true;
    if ((header && row.cells == m_sheet.table.rows[*header].cells) || ruled.match(row.cells.join(u' ')).hasMatch())
        return false;
    // A unit may well be called "Total Terror", but then it has a type.
    const QString type = m_reader.text(row, Column::Type);
    if (std::ranges::any_of(type, [](QChar each) { return each.isLetter(); }))
        return !isTotalLabel(type);
    if (!m_reader.text(row, Column::TroopNumber).isEmpty() && !m_reader.hasStrength(row))
        return true;
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        if ((at == 0 || m_sheet.layout.columns[at] != Column::Unused) && m_sheet.layout.columns[at] != Column::Notes &&
            isTotalLabel(row.cells[at]))
            return false;
    }
    return true;
}

} // namespace battlesheet
