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
/// After the first, in one action by hand.
constexpr int moreHits = 19;
constexpr int defensiveShots = 4;
constexpr int openFights = 99;
constexpr int hitTotal = 1'000'000;
constexpr int range = 10'000;
constexpr int nameLength = 200;
constexpr int noteLength = 10'000;
/// Unit types, postures, named modifiers and named percentages in one rule set, each.
constexpr int listLength = 100;

// Records of a club's own, in one rule set.
constexpr int tracks = 8;
constexpr int trackBoxes = 200;
constexpr int statesATrack = 10;
constexpr int markers = 24;
constexpr int traits = 50;
constexpr int stats = 40;
constexpr int counters = 12;
/// A counter stays between this and its negative.
constexpr int counterValue = 100'000;
constexpr int cost = 100'000;
/// Of one type or unit.
constexpr int weapons = 60;
constexpr int abilities = 100;
constexpr int breaks = 8;
/// The text in one box of a track.
constexpr int valueLength = 20;
constexpr int statLength = 200;

// A club's own dice.
constexpr int procedures = 40;
/// Of one procedure, with all that it can run.
constexpr int steps = 200;
constexpr int asks = 20;
constexpr int formulaLength = 300;
/// A formula's numbers, and all that it works out, stay between this and its negative.
constexpr int formulaValue = 1'000'000'000;
constexpr int handful = 200;
constexpr int faces = 100;
/// The number on a face stays between this and its negative.
constexpr int face = 200;

// Scenarios.
constexpr int bounds = 1'000;
constexpr int objectives = 50;
constexpr int points = 1'000;
constexpr int briefingLength = 20'000;
/// A picture as a player brings it. It is scaled down before it is kept.
constexpr std::int64_t picturePixels = 64'000'000;

constexpr std::int64_t actionLineBytes = 64 * 1024;
constexpr std::int64_t fileBytes = 20 * 1024 * 1024;
constexpr std::int64_t unzippedBytes = 100 * 1024 * 1024;

} // namespace battlesheet::limits
