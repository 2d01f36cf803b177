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

/// A point in an action from which the rest depends only on the battle and on `values`. The odds merge all the paths
/// that reach it alike.
struct Milestone {
    /// From 1. It grows as the action goes on.
    int stage = 0;
    std::vector<int> values;

    auto operator<=>(const Milestone&) const = default;
};

using MilestoneWatcher = std::function<void(const Battle&, const Milestone&)>;

/// Plays an action on a copy of the battle, as far as the answers go. Every rule of play is behind this one function:
/// typed dice, the app's dice, scripts and exact odds differ only in their answerer.
Resolution resolve(const Battle& battle, const Action& action, const Answerer& answerer = {},
                   const MilestoneWatcher& watcher = {});

/// Why the action cannot begin, if it cannot.
inline std::optional<Refusal> refusalOf(const Battle& battle, const Action& action)
{
    return resolve(battle, action).refusal;
}

/// Tries many actions on one battle. It keeps its copy while they leave that unchanged, as a refused one does.
class Tryout {
public:
    explicit Tryout(const Battle& battle) : m_battle(battle) {}

    std::optional<Refusal> refusalOf(const Action& action);

private:
    const Battle& m_battle;
    std::optional<Battle> m_copy;
};

} // namespace battlesheet
