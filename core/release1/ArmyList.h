#pragma once

#include "Review.h"
#include "formats/ArmyList.h"
