#pragma once

#include "battle/play/Act.h"

namespace battlesheet {

/// Makes the throw of one instruction, records it, and puts what came of it into the procedure's slots.
void throwStep(Resolver& resolver, Performance& performance, int instruction, Evaluator& evaluator);

/// The second throw that a count comes to where its `.best` is read: its successes, looked at for the best face.
std::pair<Dice, Counting> bestAmong(int successes, const Counting& counting, std::span<const int> faces);

} // namespace battlesheet
