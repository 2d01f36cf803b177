#pragma once

#include "rules/Formula.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace battlesheet {

/// A procedure made ready to play: one list of instructions, with the steps of all that it runs written into it. Every
/// jump goes forward, so a program always ends, and the odds can work through it once from top to bottom.
///
/// The values of asks and steps are kept in numbered slots, which are 0 until they are set. A party is that of the
/// whole action, whichever of the two a procedure that is run takes for its unit.
struct Program {
    /// It does nothing but choose the way on.
    struct Branch {};
    struct Assign {
        int slot = 0;
        Formula value;
    };
    /// Its value goes in `slot`, and its `.dice` or `.best` in the next.
    struct Roll {
        std::string id;
        int slot = 0;
        Party by = Party::Unit;
        std::vector<int> faces;
        Formula dice;
        Formula plus;
        /// Empty for dice that are added up.
        Formula need;
        Formula reroll;
        bool under = false;
        /// A formula reads its `.best`.
        bool wantsBest = false;
    };
    struct Say {
        std::string text;
        /// Whom it is about, where the procedure that says it has no target.
        std::optional<Party> about;
    };
    struct Alter {
        Change change = Change::Mark;
        Party on = Party::Unit;
        /// The place of the track, the counter or the marker.
        int place = 0;
        std::string reason;
        Formula amount;
    };

    struct Instruction {
        std::variant<Branch, Assign, Roll, Say, Alter> does;
        /// It is passed over if this is 0, or if the party `whileStanding` is destroyed.
        Formula when;
        std::optional<Party> whileStanding;
        /// Where to go on after it is done, and after it is passed over.
        int next = 0;
        int otherwise = 0;
        /// What the players call the step, or else the procedure that it is in.
        std::string name;
    };

    std::vector<Instruction> instructions;
    Formula needs;
    int slotCount = 0;
    /// The slots of the procedure's own steps, by id.
    std::map<std::string, int> values;
    /// By slot: whether its value tells of the unit's sheet, and of the target's.
    std::vector<std::array<bool, 2>> tellsOf;

    /// Whether working it out reads this party's sheet, directly or through a value that has been named.
    bool reads(const Formula& formula, Party party) const;
};

/// Why a rule set's procedures cannot be played.
struct ProcedureFault {
    enum class Kind {
        InFormula,
        /// `subject` is the id.
        DuplicateId,
        UnknownTrack,
        UnknownCounter,
        UnknownMarker,
        UnknownProcedure,
        UnknownAsk,
        /// `subject` is the name of the procedure that is run.
        RunsEarlier,
        RunsWithWeapon,
        RunsWithoutTarget,
        NoTarget,
        NoSheet,
        TooManySteps,
    };

    Kind kind = Kind::InFormula;
    /// As in the rule set's file: "procedures[0].steps[1].need".
    std::string path;
    std::string subject;
    FormulaSlip slip;
};

/// One for each of the rule set's procedures.
tl::expected<std::vector<Program>, ProcedureFault> programsOf(const RuleSet& rules);

/// The formulas of an instruction, with its `when`. Some may be empty.
std::vector<const Formula*> formulasOf(const Program::Instruction& instruction);

} // namespace battlesheet
