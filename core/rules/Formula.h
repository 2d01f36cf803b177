#pragma once

#include "rules/FormulaNames.h"

#include <tl/expected.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace battlesheet {

/// A formula that has been read, with each name bound to what it stands for.
struct Formula {
    enum class Op {
        Number,
        Name,
        Negate,
        Abs,
        Not,
        Times,
        Over,
        Plus,
        Minus,
        Min,
        Max,
        Equal,
        Unequal,
        Less,
        AtMost,
        More,
        AtLeast,
        And,
        Or,
        If
    };

    struct Node {
        Op op = Op::Number;
        /// The number, or the place in `names`.
        int value = 0;
        /// Places in `nodes`, as many as it has operands.
        int first = 0;
        int second = 0;
        int third = 0;
    };

    /// Each comes after its operands, so the last is the whole. None at all stand for a formula that was left out.
    std::vector<Node> nodes;
    std::vector<FormulaName> names;

    bool empty() const { return nodes.empty(); }
    int root() const { return static_cast<int>(nodes.size()) - 1; }
};

struct FormulaSlip {
    enum class Kind {
        /// `text` is what was found, or is empty at the end.
        ValueExpected,
        OperatorExpected,
        BracketNotClosed,
        UnknownName,
        /// It is that of a step which comes later.
        NameTooEarly,
        AmbiguousName,
        UnknownFunction,
        WrongArguments,
        NotWhole,
        NumberTooLarge,
    };

    Kind kind = Kind::ValueExpected;
    std::string text;
    /// In characters, from 0.
    int at = 0;
};

/// Reads a formula that stands after so many steps of the procedure whose names these are.
tl::expected<Formula, FormulaSlip> readFormula(std::string_view text, std::span<const FormulaName> names,
                                               int stepsBefore);

} // namespace battlesheet
