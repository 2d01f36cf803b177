#pragma once

#include <cstdint>

/// Well above what players bring. Anything larger is refused by name before any work is done on it.
namespace battlesheet::limits {

constexpr int units = 5'000;
constexpr int troops = 5'000;
constexpr int figures = 10'000;
constexpr int officers = 1'000;
constexpr int sets = 12;
constexpr int rows = 6;
constexpr int dice = 20;
constexpr int modifier = 1'000;
constexpr int modifiersAHit = 20;
constexpr int defensiveShots = 4;
constexpr int openExchanges = 99;
constexpr int hitTotal = 1'000'000;
constexpr int range = 10'000;
constexpr int nameLength = 200;
constexpr int noteLength = 10'000;
/// Unit types, postures, named modifiers and named percentages in one rule set, each.
constexpr int listLength = 100;
constexpr std::int64_t actionLineBytes = 64 * 1024;
constexpr std::int64_t fileBytes = 20 * 1024 * 1024;
constexpr std::int64_t unzippedBytes = 100 * 1024 * 1024;

} // namespace battlesheet::limits
