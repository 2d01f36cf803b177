#pragma once

#include "battle/Action.h"
#include "battle/Prompt.h"
#include "battle/Refusal.h"

#include <cstdint>

// An answerer remembers what it has handed out, so each serves one `resolve`.

namespace battlesheet {

/// The gentlest box, or the usual Officer. It throws no dice.
std::optional<Answer> usualChoice(const Battle& battle, const Prompt& prompt);

/// The app's dice. A throw depends only on the seed, the actions with dice so far, its name and who throws it, so
/// neither undo, nor Escape, nor typing in some of the other throws changes it.
Throw appThrow(std::int64_t seed, const Battle& battle, const ThrowPrompt& prompt);
/// It makes no choices.
Answerer appDice(std::int64_t seed);

/// Dice and choices given beforehand. Throws are matched by name, boxes by unit and Officers by side, each in order;
/// what is not needed is ignored.
Answerer givenAnswers(Answers given);

/// Asks each in turn, until one answers.
Answerer firstOf(std::vector<Answerer> answerers);

/// What was given, and for the rest the app's dice and the usual choices. It leaves no prompt open.
Answerer givenOrApp(Answers given, std::int64_t seed);

/// Where successes are counted, dice whose faces are known give their own total and `best`.
Throw counted(const ThrowPrompt& prompt, Throw thrown);

/// Refuses a throw that these dice cannot make, and a verdict that this throw cannot have.
std::optional<Refusal> checkThrow(const ThrowPrompt& prompt, const Throw& thrown);
/// Whether it is a throw of that name, a box of that unit, or an Officer of that side.
bool isMeantFor(const Battle& battle, const Answer& answer, const Prompt& prompt);
/// Why the prompt would not take this answer.
std::optional<Refusal> checkAnswer(const Battle& battle, const Answer& answer, const Prompt& prompt);

/// Refuses given answers that could never be right, whether or not the dice come to need them.
std::optional<Refusal> checkGiven(const Battle& battle, const Action& action, const Answers& given);

} // namespace battlesheet
