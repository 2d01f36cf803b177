#include "Draft.h"

#include "battle/Answerers.h"

namespace battlesheet {
namespace {

bool isForPlayer(const Prompt& prompt, Habit habit)
{
    return std::visit(Overloaded{
                          [&](const ThrowPrompt&) { return habit.ownDice; },
                          [&](const auto& choice) { return habit.ownChoices && choice.choices.size() > 1; },
                      },
                      prompt);
}

} // namespace

Draft::Draft(Battle battle, std::int64_t seed, Habits habits, Request request)
    : m_battle(std::move(battle)),
      m_seed(seed),
      m_habits(habits),
      m_request(std::move(request)),
      m_resolution(resolveWith({}))
{
}

Answer Draft::appAnswer(const Battle& battle, const Prompt& prompt) const
{
    if (const auto* roll = std::get_if<ThrowPrompt>(&prompt))
        return appThrow(m_seed, battle, *roll);
    return usualChoice(battle, prompt).value();
}

Resolution Draft::resolveWith(const Answers& soFar) const
{
    const Answerer given = givenAnswers(m_request.given);
    std::size_t asked = 0;
    return resolve(m_battle, action(), [&](const Battle& battle, const Prompt& prompt) -> std::optional<Answer> {
        // It is asked every time, so that it passes over those that were used before.
        auto typed = given(battle, prompt);
        if (asked < soFar.size())
            return soFar[asked++];
        if (typed || isForPlayer(prompt, m_habits.at(sideAsked(prompt).value)))
            return typed;
        return appAnswer(battle, prompt);
    });
}

std::optional<Refusal> Draft::answer(const Answer& answer)
{
    Answers soFar = m_resolution.answers;
    soFar.push_back(answer);
    Resolution next = resolveWith(soFar);
    if (next.refusal)
        return next.refusal;
    m_resolution = std::move(next);
    return std::nullopt;
}

void Draft::leaveToApp()
{
    if (m_resolution.prompt)
        answer(appAnswer(m_resolution.battle, *m_resolution.prompt));
}

void Draft::setHabits(Habits habits)
{
    m_habits = habits;
    m_resolution = resolveWith(m_resolution.answers);
}

} // namespace battlesheet
