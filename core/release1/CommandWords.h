#pragma once

#include "text/CommandWords.h"

namespace battlesheet {

using CommandVerb = Verb;

} // namespace battlesheet
