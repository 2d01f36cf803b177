#pragma once

#include "ArmyList.h"
#include "library/Collection.h"

namespace battlesheet {

template <class Value>
using Kept = LibraryItem<Value>;

} // namespace battlesheet
