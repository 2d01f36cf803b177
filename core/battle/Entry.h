#pragma once

#include "battle/Action.h"
#include "battle/Prompt.h"

#include <memory>

namespace battlesheet {

/// An action with any dice and choices given beforehand.
struct Request {
    Action action;
    Answers given;
};

/// Names an action from when it is begun. No undo, correction, restart or copy changes it. See `history/ActionIds.h`.
enum class ActionId : int { None };

/// Who entered an action. At the laptop and from a script it is nobody in particular.
struct Author {
    /// The id of a phone's seat, or 0.
    int seat = 0;
    std::string name;
    /// Nothing for a watcher.
    std::optional<SideIndex> side;

    bool operator==(const Author&) const = default;
};

/// One whole action as the log keeps it: what was asked, each die and choice, and what came of it.
struct Entry {
    Action action;
    Answers answers;
    Effects effects;
    std::optional<Author> by;
    ActionId id = ActionId::None;
};

using Entries = std::vector<std::shared_ptr<const Entry>>;

} // namespace battlesheet
