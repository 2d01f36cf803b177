#pragma once

#include "import/Glossary.h"
#include "import/Source.h"
#include "import/Vocabulary.h"

namespace battlesheet {

/// What a line or a row says of a unit, still as written.
struct UnitFields {
    QString name;
    UnitDescription description;
    /// Stands, figures, figures a stand, men, ranks and muskets.
    std::map<Column, WrittenField> counts;
    ProfileTexts profile;
    std::optional<int> arrives;
    QString player;
    /// From a column for notes. The description has others.
    WrittenField notes;
    int copies = 1;
    /// Its name or its guns say so, whether or not the rules have batteries.
    bool isBattery = false;
    std::optional<qint64> points;

    bool isPriced() const { return points.has_value(); }
    bool hasStrength() const
    {
        return counts.contains(Column::Stands) || counts.contains(Column::Figures) || counts.contains(Column::Men);
    }
};

/// A side, a formation or a troop, as one line or one cell names it.
struct HeadingFields {
    /// Headings with the same key under the same heading are one.
    QString key;
    QString name;
    QString commander;
    std::optional<int> arrives;
    /// It is never a troop, even with nothing beneath it.
    bool isFormation = false;
};

/// What a row's columns say of its army and its troop.
struct RowPlace {
    std::optional<HeadingFields> side;
    /// The highest first.
    std::vector<HeadingFields> formations;
    std::optional<int> officers;
    std::optional<int> reserve;
    QString colour;

    /// The same for two rows of one troop.
    QString key() const;
};

/// One line or row, read both as a unit and as a heading. Which it is may depend on the lines around it.
struct ListEntry {
    int row = 0;
    /// As written.
    QString text;
    /// Empty until it is settled.
    std::optional<LineRole> role;
    /// The player has chosen its role.
    bool isChosen = false;

    UnitFields unit;
    HeadingFields heading;
    /// Its heading's name, with any commander left in it.
    QString sideName;
    /// Numbers in a heading that have no use there.
    QString unusedInHeading;

    /// Rows of cells lie deeper than any line.
    int indent = 0;
    bool afterGap = false;
    /// It is marked as a heading, or is bold, or ends in a colon.
    bool looksLikeHeading = false;
    /// Something besides a strength says that it is a unit: a type, guns, a cost, or a dash for its strength.
    bool looksLikeUnit = false;
    /// It says no more than who commands the heading above it.
    bool namesCommander = false;
    /// Such a line follows it.
    bool hasCommanderLine = false;
    Echelon echelon = Echelon::None;

    /// For a row of cells.
    std::optional<RowPlace> place;
    /// A heading in a column of formations, which the rows beneath have in their `place` already.
    bool headsColumn = false;
    /// Such a heading stands even with no unit beneath it.
    bool isKept = false;
    /// A row with a type is refused if it lacks a strength, where a line would only be left out.
    bool mustBeUnit = false;
    /// False for a row of a table whose columns say all there is to say of troops.
    bool mayHead = true;

    /// The heading that it stands under, or the line that it is a detail of.
    std::optional<std::size_t> parent;
    /// Of its reading as a unit. They hold only if it is one.
    QStringList unitRemarks;
    std::vector<Remark> remarks;

    bool is(LineRole wanted) const { return role == wanted; }
    bool heads() const { return is(LineRole::Heading) || is(LineRole::Side); }
    void remark(const QString& words) { remarks.push_back({row, words}); }
    /// It is no part of any army, and a remark says so.
    void skip();
};

/// Whether every unit must give stands, figures or men under these rules. A skirmisher is one man, and need not.
bool needsStrength(const RuleSet& rules);

} // namespace battlesheet
