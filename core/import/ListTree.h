#pragma once

#include "import/Glossary.h"
#include "import/Source.h"
#include "import/Vocabulary.h"

#include <deque>

namespace battlesheet {

/// What becomes of a unit that gives no strength, under rules that need one.
enum class Unnumbered { LeftOut, Refused, OneFigure };

/// What a line or a row says of a unit, still as written.
struct UnitFields {
    QString name;
    UnitDescription description;
    /// Stands, figures, figures a stand, men, ranks and muskets.
    std::map<Column, WrittenField> counts;
    /// What needs no more reading, such as a cost or a builder's weapons. The texts in `profile` are read into it.
    Profile given;
    ProfileTexts profile;
    std::optional<int> arrives;
    QString player;
    /// From a column for notes. The description has others.
    WrittenField notes;
    int copies = 1;
    /// Its name or its guns say so, whether or not the rules have batteries.
    bool isBattery = false;
    /// It has a number that could count figures, men, stands or points.
    bool hasOpenNumber = false;
    Unnumbered ifUnnumbered = Unnumbered::LeftOut;

    bool hasStrength() const
    {
        return std::ranges::any_of(strengths, [this](Column it) { return counts.contains(it); });
    }
};

/// A side, a formation or a troop, as one line or one cell names it.
struct HeadingFields {
    /// Headings with the same key under the same heading are one. One with no key is like no other.
    QString key;
    QString name;
    QString commander;
    std::optional<int> arrives;
    /// It is never a troop, even with nothing beneath it.
    bool isFormation = false;
    Echelon echelon = Echelon::None;
    /// With any commander left in it. It is empty where it would be the same.
    QString nameAsSide;
    /// Numbers that have no use in a heading.
    QString unused;
};

/// What a row of a table says of its troop and its army.
struct TroopFacts {
    std::optional<int> officers;
    std::optional<int> reserve;
    QString colour;
};

/// One line or row, read both as a unit and as a heading until its role is settled.
struct ListNode {
    /// 0 for a heading that has no row of its own, as when a column names it.
    int row = 0;
    /// As written.
    QString text;
    std::optional<LineRole> role;
    /// The player has chosen its role.
    bool isChosen = false;
    /// The heading that it stands under, or the line that it is a detail of.
    ListNode* parent = nullptr;
    UnitFields unit;
    HeadingFields heading;
    /// For a row of cells.
    std::optional<TroopFacts> facts;
    /// A heading that stands even with no unit beneath it.
    bool isKept = false;
    /// Of its reading as a unit. They hold only if it is one.
    QStringList unitRemarks;
    std::vector<Remark> remarks;

    bool is(LineRole wanted) const { return role == wanted; }
    bool heads() const { return is(LineRole::Heading) || is(LineRole::Side); }
    void remark(const QString& words) { remarks.push_back({row, words}); }
    void refuse(const QString& words) { remarks.push_back({row, words, true}); }
    /// It is no part of any army, and a remark says so.
    void skip();
    void correct(const LineCorrection& correction, const RuleSet& rules);
};

/// What each of the three readers fills: those of builders' files, of tables and of lists. Its nodes never move.
using ListTree = std::deque<ListNode>;
/// For each table among the lines of a text, by its first row: the heading that it stands under.
using TablePlaces = std::map<int, ListNode*>;

/// Gives each detail to its unit as a note or a trait, or to its heading as a commander.
void attachDetails(ListTree& tree, const Glossary& glossary);

} // namespace battlesheet
