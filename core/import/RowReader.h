#pragma once

#include "import/ArmyImport.h"
#include "import/ListEntry.h"

#include <map>

namespace battlesheet {

/// Reads the cells of a sheet's rows by what their columns hold.
class RowReader {
public:
    RowReader(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices);

    /// Columns that are missing, doubled or not used.
    std::vector<Remark> checkLayout() const;
    /// The header, or else what the column holds.
    QString titleOf(qsizetype column) const;
    /// Whether anything is read from it.
    bool isUsed(qsizetype column) const;
    /// The columns that give a stat, a track's size or traits under these rules.
    std::size_t profileColumns() const;

    /// Joined, if several columns hold it.
    QString text(const TableRow& row, Column column) const;
    /// On one line, and within the limit.
    Result<QString> name(const TableRow& row, Column column) const;
    /// Nothing for a blank cell.
    Result<std::optional<int>> count(const TableRow& row, Column column) const;
    bool hasStrength(const TableRow& row) const;
    /// Nothing if the cell is blank, or gives no bound.
    std::optional<int> arrival(const TableRow& row, Column column) const;

    /// The type that the row itself names, without the player's choices.
    const UnitType* knownType(const TableRow& row);
    /// All of a unit but its name. What had to be decided is added to `remarks`.
    UnitFields fields(const TableRow& row, QStringList& remarks);
    /// The same, checked against the rules.
    Result<UnitPlan> unit(const TableRow& row, const UnitType& type, const QString& name) const;

private:
    const std::vector<qsizetype>& placesOf(Column column) const;
    WrittenField field(const TableRow& row, Column column) const;
    UnitDescription describe(const TableRow& row);
    void readCells(const TableRow& row, UnitFields& unit, QStringList& remarks) const;
    bool countsHeads() const;
    std::vector<Remark> unusedColumns() const;
    std::vector<Remark> unknownTraits() const;

    const ArmySheet& m_sheet;
    const RuleSet& m_rules;
    const ImportChoices& m_choices;
    Glossary m_glossary;
    std::array<std::vector<qsizetype>, wordsOf(Column{}).size()> m_places;
    /// By column.
    std::map<qsizetype, ProfileField> m_profileFields;
    /// Columns headed Officers that count a unit's men, and not a troop's tokens.
    std::vector<qsizetype> m_headCounts;
};

} // namespace battlesheet
