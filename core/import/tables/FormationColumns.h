#pragma once

#include "import/tables/RowReader.h"

namespace battlesheet {

/// Follows a table's columns of sides, formations and troops down its rows. A name carries down through blank cells,
/// until a higher one changes.
class FormationColumns {
public:
    FormationColumns(const ArmySheet& sheet, const RowReader& reader);

    /// Returns the highest level whose name has changed. The side's is 0.
    std::optional<std::size_t> follow(const TableRow& row);
    /// For a table with no column for the side, or a row that the player has called one.
    void startSide(const QString& name);
    /// The row that was last followed has no unit, and only names this level. Its commander and arrival are that one's.
    HeadingFields takeAsHeading(const TableRow& row, std::size_t level, const std::optional<QString>& newName);

    /// The headings that the row that was last followed stands under, the highest first.
    std::vector<HeadingFields> place() const;
    /// Whether the first of them is a side.
    bool hasSide() const;
    /// A commander on this row who is the unit's own.
    QStringList unitsCommanders(const TableRow& row) const;
    /// The lowest column beneath the side's. `Unused` if there is none.
    Column lowest() const { return m_tiers.size() > 1 ? m_tiers.back().column : Column::Unused; }
    /// Whether a heading has just been found to stand above its own column, as "Prussians" does among brigades.
    bool startsSection() const { return m_startsSection; }

private:
    struct Tier {
        Column column = Column::Unused;
        /// -1 for a side that has no column.
        qsizetype place = -1;
        qsizetype commanderPlace = -1;
        /// It is named on every row of its own, not only on the first.
        bool isRepeated = false;
        HeadingFields current;
    };

    void placeCommander(qsizetype column);
    bool variesWithinTroop(qsizetype column) const;
    QString cellOf(const TableRow& row, qsizetype place) const;

    const ArmySheet& m_sheet;
    const RowReader& m_reader;
    std::vector<Tier> m_tiers;
    std::vector<qsizetype> m_unitsCommanders;
    /// The level that the row before has named, if it was a heading.
    std::optional<std::size_t> m_headingLevel;
    /// A heading of a formation that has no column.
    HeadingFields m_section;
    bool m_startsSection = false;
};

} // namespace battlesheet
