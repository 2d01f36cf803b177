#pragma once

#include "import/Table.h"

#include <algorithm>
#include <array>

namespace battlesheet {

/// What a column of a table holds. From `Side` to `Troop` they are formations, the highest first.
enum class Column {
    Unused,
    Side,
    /// The side, where there is no column for that.
    Army,
    Corps,
    Division,
    Brigade,
    /// Tells apart troops that share a name.
    TroopNumber,
    Troop,
    /// The unit's name, or the first part of it where there is a column for the unit too.
    Regiment,
    Unit,
    Type,
    Stands,
    Figures,
    FiguresPerStand,
    Men,
    Ranks,
    Muskets,
    Officers,
    Reserve,
    Colour,
    Player,
    Notes,
    /// Traits, a stat, the size of a track, a cost and the like. There can be several.
    Profile,
    /// A formation between the division and the brigade. There can be several, the highest on the left.
    Formation,
    /// Tells apart namesakes in the column of formations to its left.
    FormationNumber,
    /// Of the formation that its header names, or else of the one to its left.
    Commander,
    /// The bound in which a unit comes on.
    Arrives,
    TroopArrives,
    /// Traits where the rules have them, and otherwise notes.
    Quality,
};

inline constexpr std::array strengths{Column::Stands, Column::Figures, Column::Men};
constexpr bool isStrength(Column column)
{
    return std::ranges::count(strengths, column) > 0;
}

inline constexpr std::array formations{Column::Side,      Column::Army,    Column::Corps,       Column::Division,
                                       Column::Formation, Column::Brigade, Column::TroopNumber, Column::Troop};

/// Each as the command line calls it, such as "figures-per-stand".
QMap<Column, QString> columnKeys();
/// In the player's language.
QString nameOf(Column column);

/// What a header means, in English, German, French or Italian.
Column columnFor(const QString& header);

/// The formation that a header names among other words, as "Division commander" does. `Unused` if there is none.
Column formationNamedIn(const QString& header);

struct ColumnLayout {
    /// The header's place among the table's rows.
    std::optional<std::size_t> header;
    /// One for each column of the table.
    std::vector<Column> columns;
    /// The columns that the player has named, which then hold that whatever their headers say. For a `Profile`, the
    /// text names its field.
    std::map<qsizetype, QString> chosen;

    void choose(qsizetype place, Column column, const QString& field = {})
    {
        columns.at(place) = column;
        chosen[place] = field;
    }
    bool has(Column column) const { return std::ranges::count(columns, column) > 0; }
    bool hasStrength() const { return has(Column::Stands) || has(Column::Figures) || has(Column::Men); }
    /// Troops have both names and numbers in Battlesheet's own exports, where every cell is taken at its word.
    bool isExport() const { return has(Column::TroopNumber) && has(Column::Troop); }
    /// How many different things it holds, and 0 if it has neither names nor types of units.
    int score() const;
};

/// Finds the header beneath any titles. With no header, every column is unused.
ColumnLayout findLayout(const SourceTable& table);
ColumnLayout layoutWithHeader(const SourceTable& table, std::size_t header, qsizetype width);
/// How many of a row's cells are a header's word and no more.
qsizetype bareHeaders(const TableRow& row);

} // namespace battlesheet
