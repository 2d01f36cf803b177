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
};

inline constexpr std::array formations{Column::Side,    Column::Army,        Column::Corps, Column::Division,
                                       Column::Brigade, Column::TroopNumber, Column::Troop};

constexpr auto wordsOf(Column)
{
    return std::array{"unused", "side",     "army",    "corps",    "division", "brigade", "troop-number",
                      "troop",  "regiment", "unit",    "type",     "stands",   "figures", "figures-per-stand",
                      "men",    "ranks",    "muskets", "officers", "reserve",  "colour",  "player",
                      "notes",  "profile"};
}

/// In the player's language.
QString nameOf(Column column);

/// What a header means, in English, German, French or Italian.
Column columnFor(const QString& header);

struct ColumnLayout {
    /// The header's place among the table's rows.
    std::optional<std::size_t> header;
    /// One for each column of the table.
    std::vector<Column> columns;

    bool has(Column column) const;
    bool hasStrength() const { return has(Column::Stands) || has(Column::Figures) || has(Column::Men); }
    /// Troops have both names and numbers in an outline, and in an export whose names could pass for a total, a dash
    /// or a ditto mark. There, every name is a name.
    bool isLiteral() const { return has(Column::TroopNumber) && has(Column::Troop); }
    /// How many different things it holds, and 0 if it has neither names nor types of units.
    int score() const;
};

/// Finds the header beneath any titles. With no header, every column is unused.
ColumnLayout findLayout(const SourceTable& table);
ColumnLayout layoutWithHeader(const SourceTable& table, std::size_t header);

} // namespace battlesheet
