#include "import/tables/TableReader.h"

namespace battlesheet {
namespace {

/// Not a total, a ruled line or a footnote.
bool isUnitOrHeading(const TableRow& row, const ColumnLayout& layout, RowReader& reader)
{
    static const QRegularExpression ruled(R"(\A[-=_:` ]*\z)");
    static const QRegularExpression footnote(R"(\A([*†‡§¹²³]|\[[0-9]\]))");
    if (row.cells.join(u' ').contains(ruled) ||
        (row.filledCells() == 1 && layout.hasStrength() && row.cell(0).contains(footnote)))
        return false;
    // A unit may well be called "Total Terror", but then it has a type.
    if (const QString type = reader.text(row, Column::Type);
        std::ranges::any_of(type, [](QChar each) { return each.isLetter(); }))
        return !mentions(type, "total") || reader.describe(row).type;
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        if ((at == 0 || layout.columns[at] != Column::Unused) && layout.columns[at] != Column::Notes &&
            mentions(row.cells[at], "total"))
            return false;
    }
    return true;
}

/// "French Army" or "Armée du Nord", but not "Army reserve".
bool namesAnArmy(const TableRow& row)
{
    return row.filledCells() == 1 && mentions(row.cells.last(), "army") &&
           !mentions(row.cells.last(), "partOfArmy|total");
}

} // namespace

std::vector<RowKind> sortRows(const ArmySheet& sheet, RowReader& reader)
{
    const ColumnLayout& layout = sheet.layout;
    std::vector kinds(sheet.table.rows.size(), RowKind::Other);
    std::vector<std::size_t> armies;
    bool isAmongTotals = false;
    for (std::size_t at = 0; at < kinds.size(); ++at) {
        const TableRow& row = sheet.table.rows[at];
        if (!row.line && !layout.has(Column::Side) && !layout.has(Column::Army) && namesAnArmy(row))
            (at < layout.header ? armies = {} : armies).push_back(at);
        if (row.line || at <= layout.header || row.part != TablePart::Body)
            continue;
        // The lowest name on the row decides. "Totals" may head several rows, each with a type and a strength.
        QString name;
        for (int column = qToUnderlying(Column::Unit); name.isEmpty() && column > 0; --column)
            name = reader.text(row, static_cast<Column>(column));
        const bool isTotal = name.isEmpty() ? isAmongTotals : isOnlyTotal(name);
        isAmongTotals = isTotal && (reader.strengthText(row).isEmpty() || !reader.text(row, Column::Type).isEmpty());
        if (!isTotal && isUnitOrHeading(row, layout, reader))
            kinds[at] = RowKind::UnitOrHeading;
    }
    // One alone, or several above the header, are only titles.
    for (const std::size_t at : armies.size() > 1 ? armies : std::vector<std::size_t>())
        kinds[at] = RowKind::ArmyName;
    return kinds;
}

} // namespace battlesheet
