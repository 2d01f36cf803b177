#pragma once

#include "import/Table.h"

#include <array>
#include <optional>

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
    /// Traits, a stat, or the size of a track. Its header says which, so there can be several.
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

constexpr bool isStrength(Column column)
{
    return column == Column::Stands || column == Column::Figures || column == Column::Men;
}

inline constexpr std::array formations{Column::Side,    Column::Army,        Column::Corps, Column::Division,
                                       Column::Brigade, Column::TroopNumber, Column::Troop};

constexpr auto wordsOf(Column)
{
    return std::array{"unused",
                      "side",
                      "army",
                      "corps",
                      "division",
                      "brigade",
                      "troop-number",
                      "troop",
                      "regiment",
                      "unit",
                      "type",
                      "stands",
                      "figures",
                      "figures-per-stand",
                      "men",
                      "ranks",
                      "muskets",
                      "officers",
                      "reserve",
                      "colour",
                      "player",
                      "notes",
                      "profile",
                      "formation",
                      "formation-number",
                      "commander",
                      "arrives",
                      "troop-arrives",
                      "quality"};
}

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

    bool has(Column column) const;
    bool hasStrength() const { return has(Column::Stands) || has(Column::Figures) || has(Column::Men); }
    /// Troops have both names and numbers in an export that a reading for sense could change, as when a name could
    /// pass for a total, a dash or a ditto mark. There, every cell is taken at its word.
    bool isLiteral() const { return has(Column::TroopNumber) && has(Column::Troop); }
    /// How many different things it holds, and 0 if it has neither names nor types of units.
    int score() const;
};

/// Finds the header beneath any titles. With no header, every column is unused.
ColumnLayout findLayout(const SourceTable& table);
ColumnLayout layoutWithHeader(const SourceTable& table, std::size_t header);
ColumnLayout layoutOfHeader(const TableRow& row, std::size_t place, qsizetype width);
/// How many of a row's cells are a header's word and no more.
qsizetype bareHeaders(const TableRow& row);

} // namespace battlesheet
