#pragma once

#include "import/ListTree.h"

namespace battlesheet {

/// The place of a node in a run of lines or rows.
struct OutlineLine {
    ListNode& node;
    /// Less than 0 for a line that is marked as a heading.
    int indent = 0;
    /// It stands for a whole table, which belongs to whichever heading is open.
    bool isTable = false;
};
using Outline = std::vector<OutlineLine>;

/// A line such as "1st Brigade, 1800 men" that has no role yet heads the smaller units after it, or is the total of
/// those before it. It is left alone where the list's units are brigades. Without `mayHead`, it is a total either way.
void settleCountedFormations(const Outline& outline, bool mayHead = true);

/// Gives each unit and heading its parent, by indentation and then by the words for formations, and skips the headings
/// that hold no unit. With no `root` to stand under, it also tells sides from a title and from other headings.
Result<> nest(const Outline& outline, ListNode* root = nullptr);

} // namespace battlesheet
