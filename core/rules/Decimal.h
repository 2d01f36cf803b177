#pragma once

#include <compare>
#include <cstdint>

namespace battlesheet {

/// A range or a percentage, exact to four places. A double has 1.4% of 175 as 2.4499..., and other figures would fall.
struct Decimal {
    static constexpr int places = 4;
    static constexpr std::int64_t scale = 10'000;

    std::int64_t scaled = 0;

    static constexpr Decimal whole(std::int64_t value) { return {value * scale}; }
    static constexpr Decimal tenths(std::int64_t value) { return {value * scale / 10}; }
    /// For showing and for JSON, never for a rule.
    constexpr double toDouble() const { return static_cast<double>(scaled) / scale; }

    auto operator<=>(const Decimal&) const = default;
};

} // namespace battlesheet
