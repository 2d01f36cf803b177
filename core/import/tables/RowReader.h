#pragma once

#include "import/ArmyImport.h"
#include "import/ListTree.h"

#include <set>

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

    /// Joined, if several columns hold it.
    QString text(const TableRow& row, Column column) const;
    /// Nothing for a blank cell.
    Result<std::optional<int>> count(const TableRow& row, Column column) const;
    /// Its stands, figures and men, as written.
    QString strengthText(const TableRow& row) const;
    /// Nothing if the cell is blank, or gives no bound.
    std::optional<int> arrival(const TableRow& row, Column column) const;

    /// What its cells for the type say.
    UnitDescription describe(const TableRow& row);
    /// All of a unit but its name. What had to be decided is added to `remarks`.
    UnitFields fields(const TableRow& row, QStringList& remarks);
    Result<TroopFacts> facts(const TableRow& row) const;
    const RuleSet& rules() const { return m_rules; }

private:
    WrittenField field(const TableRow& row, Column column) const;

    const ArmySheet& m_sheet;
    const RuleSet& m_rules;
    const ImportChoices& m_choices;
    Glossary m_glossary;
    QMap<Column, QList<qsizetype>> m_places;
    /// By column.
    std::map<qsizetype, ProfileField> m_profileFields;
    /// Columns headed Officers that count a unit's men, and not a troop's tokens.
    QList<qsizetype> m_headCounts;
    std::set<std::string> m_unknownTraits;
};

} // namespace battlesheet
