#pragma once

#include "rules/Roster.h"
#include "rules/RuleSet.h"

#include <vector>

namespace battlesheet {

/// Firers x percentage, in tenths of a figure, rounded half up.
int volleyTenths(int firers, Decimal percent);

struct VolleyToll {
    int figures = 0;
    int tenthsKept = 0;
};

VolleyToll volleyToll(int tenths, int tenthsCarried, Fractions fractions);

/// The tenths digit of a volley's losses, with 0 as 10.
int strideOf(int tenths);

/// The places of the figures that fall, in order, before the ranks close.
std::vector<Place> fallenPlaces(const Roster& before, int casualties, int stride, int countedRanks);

} // namespace battlesheet
