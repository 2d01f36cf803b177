#pragma once

#include "rules/ClubRecords.h"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace battlesheet {

// A club's own shooting, melee and tests, as it has written them. Formulas are kept as text; see `Program`.

/// One of the two units of a procedure.
enum class Party { Unit, Target };

constexpr Party otherThan(Party party)
{
    return party == Party::Unit ? Party::Target : Party::Unit;
}

enum class Aim { Enemy, Friend };

struct AskChoice {
    std::string id;
    std::string name;
    int value = 0;

    bool operator==(const AskChoice&) const = default;
};

/// What the table must tell: one of some choices, a number if it has a `most`, or else a tick.
struct Ask {
    std::string id;
    std::string name;
    std::optional<int> most;
    int least = 0;
    /// For a number. It is the least unless the rule set says otherwise.
    int usual = 0;
    std::vector<AskChoice> choices;

    bool isTick() const { return !most && choices.empty(); }
    int usualValue() const { return choices.empty() ? usual : choices.front().value; }
    bool operator==(const Ask&) const = default;
};

struct ProcedureStep;
using ProcedureSteps = std::vector<ProcedureStep>;

/// With a `need` it counts successes, and else it adds the dice up.
struct ThrowStep {
    std::string dice;
    std::vector<int> faces{1, 2, 3, 4, 5, 6};
    std::string plus;
    std::string need;
    bool under = false;
    std::string reroll;
    Party by = Party::Unit;

    bool operator==(const ThrowStep&) const = default;
};

struct ValueStep {
    std::string formula;

    bool operator==(const ValueStep&) const = default;
};

struct TableStep {
    struct Row {
        /// Empty for a row that is always taken.
        std::string when;
        std::string say;
        ProcedureSteps then;

        bool operator==(const Row&) const;
    };

    std::vector<Row> rows;

    bool operator==(const TableStep&) const = default;
};

/// What a step can do to a unit.
enum class Change { Mark, Count, Set, Clear, Lose, Hit, Remove };

struct ChangeStep {
    Change change = Change::Mark;
    /// The id of the track, the counter or the marker, or the reason for a removal.
    std::string subject;
    /// Empty where the change has none.
    std::string amount;
    /// Left out, it is the target where the procedure has one.
    std::optional<Party> on;

    bool operator==(const ChangeStep&) const = default;
};

struct SayStep {
    std::string text;

    bool operator==(const SayStep&) const = default;
};

struct RunStep {
    std::string procedure;
    /// Formulas, by the ids of its asks.
    std::map<std::string, std::string> with;
    std::optional<Party> on;

    bool operator==(const RunStep&) const = default;
};

struct ProcedureStep {
    /// A throw and a value have one. The name is then the id, unless it is given.
    std::string id;
    std::string name;
    /// Empty for a step that is always taken.
    std::string when;
    std::variant<ThrowStep, ValueStep, TableStep, ChangeStep, SayStep, RunStep> does;

    bool operator==(const ProcedureStep&) const = default;
};

inline bool TableStep::Row::operator==(const Row&) const = default;

struct Procedure {
    std::string id;
    std::string name;
    std::optional<Aim> target;
    /// A unit that cannot do so is refused.
    std::optional<Ban> kind;
    /// A formula that must not be 0, and the words of the refusal. Both may be empty.
    std::string needs;
    std::string otherwise;
    /// One of the unit's weapons is named.
    bool weapon = false;
    /// False for one that is only run by others.
    bool offered = true;
    std::vector<Ask> asks;
    ProcedureSteps steps;

    Party usualParty() const { return target ? Party::Target : Party::Unit; }
    bool operator==(const Procedure&) const = default;
};

/// Shows each step in the order in which it is written, those within a table too.
template <class Visitor>
void forEachStep(const ProcedureSteps& steps, const Visitor& visit)
{
    for (const ProcedureStep& step : steps) {
        visit(step);
        if (const auto* table = std::get_if<TableStep>(&step.does)) {
            for (const TableStep::Row& row : table->rows)
                forEachStep(row.then, visit);
        }
    }
}

} // namespace battlesheet
