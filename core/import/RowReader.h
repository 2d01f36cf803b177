#pragma once

#include "import/ArmyImport.h"
#include "text/ProfileFields.h"

#include <QHash>

#include <map>

namespace battlesheet {

/// Reads the cells of a sheet's rows by what their columns hold.
class RowReader {
public:
    RowReader(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices);

    /// Columns that are missing, doubled or not used.
    std::vector<Remark> checkLayout() const;

    /// Joined, if several columns hold it.
    QString text(const TableRow& row, Column column) const;
    /// On one line, and within the limit.
    Result<QString> name(const TableRow& row, Column column) const;
    /// Nothing for a blank cell.
    Result<std::optional<int>> count(const TableRow& row, Column column) const;
    bool hasStrength(const TableRow& row) const;

    /// The type that the row itself names, without the player's choices.
    const UnitType* knownType(const TableRow& row);
    /// All of a unit but its name, checked against the rules.
    Result<UnitPlan> unit(const TableRow& row, const UnitType& type, const QString& name) const;

private:
    /// The header, or else what the column holds.
    QString titleOf(qsizetype column) const;
    const std::vector<qsizetype>& placesOf(Column column) const;
    std::optional<int> menPerFigure(const UnitType& type) const;
    tl::unexpected<Error> fault(Column column, const QString& cause) const;
    Result<> readStrength(const TableRow& row, const UnitType& type, UnitPlan& unit) const;

    Result<> readProfile(const TableRow& row, Profile& profile) const;
    std::vector<Remark> unknownTraits() const;

    const ArmySheet& m_sheet;
    const RuleSet& m_rules;
    const ImportChoices& m_choices;
    std::array<std::vector<qsizetype>, wordsOf(Column{}).size()> m_places;
    QHash<QString, const UnitType*> m_types;
    /// By column.
    std::map<qsizetype, ProfileField> m_profileFields;
};

} // namespace battlesheet
