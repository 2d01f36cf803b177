#pragma once

#include "battle/Verbs.h"
#include "history/ExchangeDraft.h"
#include "store/ExchangeStore.h"
#include "text/Error.h"

namespace battlesheet {

// What a seat is in the middle of. Each stage holds all that belongs to it, and nothing outlives its stage. Units are
// named by id, since an undo can take a late unit away.

/// Nothing is in hand.
struct Idle {
    /// The action that has just been finished here, while it is still in force.
    struct Finished {
        std::shared_ptr<const Entry> entry;
        /// How many actions come before it.
        int after = 0;
        /// The fight as it stood before its last answer, if a player gave any.
        std::optional<ExchangeDraft> lastStep;
    };

    std::optional<Finished> finished;
};

/// A target is wanted.
struct Aiming {
    Verb verb = Verb::Fire;
    UnitId unit;
    /// For a shot, which is fired by the click on its target.
    Result<Modifiers> modifiers;
};

/// A range, a percentage or supports are wanted.
struct Preparing {
    Verb verb = Verb::Charge;
    /// As it is filled in so far.
    Action action;
    /// What is still missing or mistyped.
    std::optional<Error> gap;
};

/// The form of an open exchange is being filled in.
struct Answering {
    ExchangeId id{};
    /// The row that the player has moved to. With none, it is the one that is asked.
    std::optional<QuestionKey> row;
    /// Marks by hand since the last answer. Undo takes those back first.
    int marks = 0;
};

/// The tally is on show, before the half-bound is ended.
struct Ending {
    int halfBoundsEnded = 0;
};

/// A step that the library would not take. It does not count, and nothing else can be played until it does.
struct Unsaved {
    std::optional<ExchangeId> id;
    ExchangeDraft draft;
    Error cause;
};

using Stage = std::variant<Idle, Aiming, Preparing, Answering, Ending, Unsaved>;

} // namespace battlesheet
