#pragma once

#include "battle/Entry.h"
#include "battle/Resolve.h"
#include "history/Habits.h"

#include <array>

namespace battlesheet {

/// A half-finished action, as data. Dropping it abandons the action with nothing changed.
class Draft {
public:
    Draft(Battle battle, std::int64_t seed, Habits habits, Request request);

    /// As it stood before the action.
    const Battle& battle() const { return m_battle; }
    const Action& action() const { return m_request.action; }
    const Resolution& resolution() const { return m_resolution; }

    /// Answers the open prompt. A refused answer leaves it open.
    std::optional<Refusal> answer(const Answer& answer);
    /// The app answers the open prompt, this once.
    void leaveToApp();
    void setHabits(Habits habits);

private:
    Resolution resolveWith(const Answers& soFar) const;
    Answer appAnswer(const Battle& battle, const Prompt& prompt) const;

    Battle m_battle;
    std::int64_t m_seed;
    Habits m_habits;
    Request m_request;
    Resolution m_resolution;
};

} // namespace battlesheet
