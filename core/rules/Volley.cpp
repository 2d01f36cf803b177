#include "rules/Volley.h"

#include <deque>

namespace battlesheet {

int volleyTenths(int firers, Decimal percent)
{
    constexpr std::int64_t tenth = Decimal::scale * 100 / 10;
    return static_cast<int>((firers * percent.scaled + tenth / 2) / tenth);
}

VolleyToll volleyToll(int tenths, int tenthsCarried, Fractions fractions)
{
    switch (fractions) {
    case Fractions::Carry: return {(tenths + tenthsCarried) / 10, (tenths + tenthsCarried) % 10};
    case Fractions::Nearest: return {(tenths + 5) / 10, 0};
    case Fractions::Drop: break;
    }
    return {tenths / 10, 0};
}

int strideOf(int tenths)
{
    return tenths % 10 == 0 ? 10 : tenths % 10;
}

std::vector<Place> fallenPlaces(const Roster& before, int casualties, int stride, int countedRanks)
{
    std::vector<Place> fallen;
    std::deque<int> counted;
    int next = 0;
    while (std::ssize(fallen) < before.bearable(casualties)) {
        if (counted.empty()) {
            const int end = std::min(next + countedRanks * before.frontage(), before.figures());
            while (next < end)
                counted.push_back(next++);
        }
        for (int count = 1; count < stride; ++count) {
            counted.push_back(counted.front());
            counted.pop_front();
        }
        fallen.push_back(before.placeOf(counted.front()));
        counted.pop_front();
    }
    return fallen;
}

} // namespace battlesheet
