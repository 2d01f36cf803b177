#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"
#include "battle/Prompt.h"
#include "battle/Refusal.h"

namespace battlesheet {

/// How far an action got: to a refusal, to a prompt that nobody answered, or to its end.
struct Resolution {
    /// With `effects` applied.
    Battle battle;
    Effects effects;
    /// Those that were used, in the order asked.
    Answers answers;
    std::optional<Prompt> prompt;
    std::optional<Refusal> refusal;

    bool isDone() const { return !prompt && !refusal; }
};

/// Plays an action on a copy of the battle, as far as the answers go. Every rule of play is behind this one function:
/// typed dice, the app's dice, scripts and exact odds differ only in their answerer.
Resolution resolve(const Battle& battle, const Action& action, const Answerer& answerer = {});

/// Why the action cannot begin, if it cannot.
inline std::optional<Refusal> refusalOf(const Battle& battle, const Action& action)
{
    return resolve(battle, action).refusal;
}

} // namespace battlesheet
