#pragma once

#include "rules/RuleSet.h"
#include "rules/SizeLimits.h"

#include <bitset>
#include <compare>
#include <cstdint>
#include <vector>

namespace battlesheet {

/// Each counted from 1. Row 1 is the bottom, and position 1 the left.
struct Box {
    int set = 1;
    int row = 1;
    int position = 1;

    auto operator<=>(const Box&) const = default;
};

/// A unit's row of pyramid Sets. Every crossed box has the whole triangle beneath it crossed.
class Sheet {
public:
    /// No Sets at all, for a rule set without pyramids.
    Sheet() = default;
    explicit Sheet(const SheetShape& shape);

    int sets() const { return m_sets; }
    int rows() const { return m_rows; }
    int boxesInRow(int row) const { return m_rows - row + 1; }
    int boxCount() const { return m_sets * m_rows * (m_rows + 1) / 2; }
    bool has(Box box) const;
    /// By Set, then from the bottom row up, then from the left.
    std::vector<Box> boxes() const;

    bool isCrossed(Box box) const { return m_crossed[bit(box)]; }
    bool isStanding(int set) const { return !isCrossed({set, m_rows, 1}); }
    int standingSets() const;
    int crossedBoxes() const { return static_cast<int>(m_crossed.count()); }

    /// The open boxes in the triangle that hangs from this one, itself included.
    std::vector<Box> wouldCross(Box box) const;
    /// The crossed boxes that stand on this one, up to the top, itself included.
    std::vector<Box> wouldRestore(Box box) const;
    void cross(Box box);
    void restore(Box box);
    /// The leftmost open box of the lowest open row of the first standing Set, if a Set stands.
    std::optional<Box> firstOpenBox() const;
    /// The same crosses on a sheet of more or fewer Sets. Those of a Set that goes are dropped.
    Sheet withSets(int sets) const;

    /// The boxes that the owner may choose for a hit on a row, which climbs while its row has none.
    std::vector<Box> choices(int row, Placement placement) const;
    /// Fewest newly crossed boxes, then the lowest Set, then the leftmost. There must be a choice.
    Box gentlest(const std::vector<Box>& choices) const;

    bool operator==(const Sheet&) const = default;

private:
    static constexpr std::size_t mostBoxesInSet = limits::rows * (limits::rows + 1) / 2;
    std::size_t bit(Box box) const;

    std::bitset<limits::sets * mostBoxesInSet> m_crossed;
    std::uint8_t m_sets = 0;
    std::uint8_t m_rows = 0;
};

} // namespace battlesheet
