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

/// One whole action as the log keeps it: what was asked, each die and choice, and what came of it.
struct Entry {
    Action action;
    Answers answers;
    Effects effects;
};

using Entries = std::vector<std::shared_ptr<const Entry>>;

} // namespace battlesheet
