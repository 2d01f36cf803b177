#pragma once

#include "import/HeadingReader.h"
#include "import/lists/Lists.h"

namespace battlesheet {

/// One line of a list, with what its neighbours need to know of it.
struct ListLine {
    ListNode& node;
    LineStyle style;
    /// It stands for a whole table of units.
    bool isTable = false;
    /// It says what kind of unit it is, in words that do not depend on the rules.
    bool isDescribed = false;
    CommanderLine commander = CommanderLine::No;
    /// It gives points, even if they are no whole number.
    bool isPriced = false;

    bool hasStrength() const { return node.unit.hasStrength(); }
    Echelon echelon() const { return node.heading.echelon; }
    /// A brigade or more, or a wing, a reserve or the like.
    bool namesFormation() const { return echelon() == Echelon::Group || echelon() >= Echelon::Brigade; }
    bool isWrittenAsHeading() const
    {
        return style.isHeading || ((style.isEmphasised || node.text.endsWith(u':')) && !hasStrength() && !isPriced);
    }
};

/// What is settled for all the lines of one list at once.
struct LineHabits {
    /// What a number with no word counts.
    std::optional<BareMeasure> numbers;
    /// Its lines end in a number with nothing before it but a space.
    bool endsInNumbers = false;
    /// Its units have their numbers in brackets, so "Drops: 2" is no unit.
    bool usesBrackets = false;
    /// Round brackets hold a unit's size and square ones its cost, or the other way about.
    QChar bracketOfCost;
};
LineHabits habitsOf(const std::vector<TableRow>& rows, std::optional<BareMeasure> numbers);

/// Its node is added to the tree.
ListLine readListLine(const TableRow& row, const LineHabits& habits, Glossary& glossary, ListTree& tree);

// The two shapes that a list can have. Each gives a role to every line that has none yet, and a parent to each detail.
// Neither looks at the rule set.

/// An army builder's: a line with points is a unit, and the lines under it are its details.
void readAsBuilderText(std::vector<ListLine>& lines);
/// A historian's or a player's, which goes by its indentation and its words for formations.
void readAsOrderOfBattle(std::vector<ListLine>& lines);

} // namespace battlesheet
