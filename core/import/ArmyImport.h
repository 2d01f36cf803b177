#pragma once

#include "battle/Scenario.h"
#include "import/Source.h"

namespace battlesheet {

constexpr int mostMenPerFigure = 1'000;

/// A type's id for each text that the player has explained, by its `nameKey`.
using TaughtTypes = std::map<QString, std::string>;

/// What a list's numbers count where no word says so.
enum class BareMeasure { Figures, Men, Stands, Cost };
constexpr auto wordsOf(BareMeasure)
{
    return std::array{"figures", "men", "stands", "cost"};
}

/// What a list or a table cannot say for itself.
struct ImportChoices {
    /// For a table with no column for the side.
    QString armyName;
    /// A type's id, for units whose type is blank or unknown.
    std::string defaultType;
    TaughtTypes types;
    std::optional<int> menPerFigure;
    std::optional<BareMeasure> numbers;
};

/// How one line or row was read.
struct LineReading {
    std::size_t sheet = 0;
    int row = 0;
    LineRole role = LineRole::Nothing;
    QString name;

    std::optional<int> arrives;
    /// Of a heading.
    QString commander;
    /// How many headings stand above it.
    int depth = 0;

    // Of a unit.
    /// Empty if none is known.
    std::string type;
    /// Its words for a type, if the rules do not know them.
    QString unknownType;
    /// Stands, figures and men, as written.
    std::map<Column, QString> strength;
    int copies = 1;
    std::optional<int> cost;
    /// Nothing if it is refused or left out.
    std::optional<UnitPlan> unit;
};

struct ImportedArmies {
    /// None if any remark blocks: an import is all or nothing.
    std::vector<Army> armies;
    /// In the order of their rows.
    std::vector<Remark> remarks;
    /// The types that the rule set does not know, mapped or not, as first written. A blank one is among them.
    QStringList unknownTypes;
    std::vector<LineReading> lines;
    /// The first line with a number that could count several things. Until `numbers` is chosen, a remark blocks.
    std::optional<LineReading> openNumber;
};

/// Several sheets at once. One that names no side is an army of the sheet's own name.
ImportedArmies importSheets(const std::vector<const ArmySheet*>& sheets, const RuleSet& rules,
                            const ImportChoices& choices);

/// Of some rule sets, the first that knows most of the sheets' types.
const RuleSet& rulesFittingSheets(const std::vector<const ArmySheet*>& sheets, const std::vector<RuleSet>& candidates);

} // namespace battlesheet
