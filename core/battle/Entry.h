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

/// Who entered an action. At the laptop and from a script it is nobody in particular.
struct Author {
    /// Each phone that joins a battle gets the next number, from 1.
    int seat = 0;
    std::string name;

    bool operator==(const Author&) const = default;
};

/// One whole action as the log keeps it: what was asked, each die and choice, and what came of it.
struct Entry {
    Action action;
    Answers answers;
    Effects effects;
    std::optional<Author> by;
};

using Entries = std::vector<std::shared_ptr<const Entry>>;

} // namespace battlesheet
