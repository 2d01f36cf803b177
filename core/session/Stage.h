#pragma once

#include "session/PlayerCommands.h"
#include "text/Orders.h"

namespace battlesheet {

// What a seat is in the middle of. Each stage holds all that belongs to it, and nothing outlives its stage. Units are
// named by id, since an undo can take a late unit away.

/// Nothing is in hand.
struct Idle {
    /// The action that has just been finished here, while it is still in force. It may be null.
    std::shared_ptr<const Entry> finished;
};

/// An order is being given: first its target, if it takes one, and then whatever its form asks.
struct Ordering {
    Order order;
    UnitId unit;
    /// Empty until it is picked.
    UnitId target;
    Filling filled;
    ActionForm form;

    bool wantsTarget() const { return order.target != Order::Target::None && target.text.empty(); }
};

/// The form of an open fight is being filled in.
struct Answering {
    ActionId id{};
    /// The row that the player has moved to. With none, it is the one that is asked.
    std::optional<QuestionKey> row;
    /// Marks by hand since the last answer. Undo takes those back first.
    int marks = 0;
};

/// The tally is on show, before the half-bound is ended.
struct Ending {
    EndHalfBound action;
};

using SeatCommand = std::function<Result<PlayerCommands::Done>(PlayerCommands&)>;

/// A step that the library would not take. It does not count, and nothing else can be played until it does.
struct Unsaved {
    SeatCommand command;
    Action action;
    Error cause;
};

using Stage = std::variant<Idle, Ordering, Answering, Ending, Unsaved>;

} // namespace battlesheet
