#pragma once

#include "formats/Json.h"
#include "history/FightDraft.h"

namespace battlesheet {

// A half-finished action as the library keeps it.

constexpr const char* storedWord(QuestionKey::Kind value)
{
    switch (value) {
    case QuestionKey::Kind::Throw: return "throw";
    case QuestionKey::Kind::Box: return "box";
    case QuestionKey::Kind::Officer: return "officer";
    }
    return nullptr;
}

void fields(Fields& object, QuestionKey& key);
void fields(Fields& object, FightDraft& draft);

} // namespace battlesheet
