#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "battle/Refusal.h"

#include <tl/expected.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace battlesheet {

/// Whether the same happens by both: a level, a factor or a running count may differ.
bool endAlike(const Effects& one, const Effects& other);

/// What became of one action when it was played again.
struct Replayed {
    /// Its place in the log as it was, from 0.
    int index = 0;
    std::shared_ptr<const Entry> was;
    /// Null if it was struck out, or no longer holds.
    std::shared_ptr<const Entry> is;
    /// Why it no longer holds.
    std::optional<Refusal> refusal;
    /// It now needs a throw that was never made, and the app made it.
    bool hasNewDice = false;
    /// A box or an Officer that its owner chose can no longer be chosen, and the usual one was taken.
    bool hasNewChoice = false;

    /// Whether it has the outcome that it had before, whatever its sums now are.
    bool endsAsBefore() const;
};

struct Amendment {
    /// How many actions come before the one put right. They stay as they are.
    int keep = 0;
    /// That action, and then every later one.
    std::vector<Replayed> replayed;
    /// After them all.
    Battle battle;

    bool laterPlayEndsAsBefore() const;
    /// What takes the place of all but the first `keep` actions.
    Entries entries() const;
};

/// Strikes out the action at `index`, or puts `replacement` in its place, and plays the later actions again with their
/// recorded dice and choices. `before` is the battle just before that action. A replacement keeps the old action's
/// dice and choices where it gives none of its own. Only the replacement can be refused.
tl::expected<Amendment, Refusal> amend(const Battle& before, const Entries& entries, int index,
                                       const std::optional<Request>& replacement, std::int64_t seed);

} // namespace battlesheet
