#include "rules/Sheet.h"

#include <algorithm>
#include <tuple>

namespace battlesheet {

std::optional<int> SheetShape::rowFor(int total) const
{
    const auto row = static_cast<int>(std::ranges::upper_bound(bands, total) - bands.begin());
    return row > 0 ? std::optional(row) : std::nullopt;
}

Sheet::Sheet(const SheetShape& shape)
    : m_sets(static_cast<std::uint8_t>(shape.sets)), m_rows(static_cast<std::uint8_t>(shape.rows()))
{
}

std::size_t Sheet::bit(Box box) const
{
    const int rowsAbove = m_rows - box.row;
    return (box.set - 1) * mostBoxesInSet + rowsAbove * (rowsAbove + 1) / 2 + box.position - 1;
}

bool Sheet::has(Box box) const
{
    return box.set >= 1 && box.set <= m_sets && box.row >= 1 && box.row <= m_rows && box.position >= 1 &&
           box.position <= boxesInRow(box.row);
}

std::vector<Box> Sheet::boxes() const
{
    std::vector<Box> all;
    for (int set = 1; set <= m_sets; ++set) {
        for (int row = 1; row <= m_rows; ++row) {
            for (int position = 1; position <= boxesInRow(row); ++position)
                all.push_back({set, row, position});
        }
    }
    return all;
}

int Sheet::standingSets() const
{
    int standing = 0;
    // The first bit of a Set is its top box.
    for (std::size_t set = 0; set < m_sets; ++set)
        standing += m_crossed[set * mostBoxesInSet] ? 0 : 1;
    return standing;
}

std::vector<Box> Sheet::wouldCross(Box box) const
{
    std::vector<Box> open;
    for (int row = box.row; row >= 1; --row) {
        for (int position = box.position; position <= box.position + box.row - row; ++position) {
            if (const Box beneath{box.set, row, position}; !isCrossed(beneath))
                open.push_back(beneath);
        }
    }
    return open;
}

std::vector<Box> Sheet::wouldRestore(Box box) const
{
    std::vector<Box> crossed;
    for (int row = box.row; row <= m_rows; ++row) {
        for (int position = box.position - (row - box.row); position <= box.position; ++position) {
            if (const Box above{box.set, row, position}; has(above) && isCrossed(above))
                crossed.push_back(above);
        }
    }
    return crossed;
}

void Sheet::cross(Box box)
{
    for (const Box each : wouldCross(box))
        m_crossed.set(bit(each));
}

void Sheet::restore(Box box)
{
    for (const Box each : wouldRestore(box))
        m_crossed.reset(bit(each));
}

std::optional<Box> Sheet::firstOpenBox() const
{
    const std::vector<Box> all = boxes();
    const auto open = std::ranges::find_if(all, [this](Box box) { return !isCrossed(box); });
    return open == all.end() ? std::nullopt : std::optional(*open);
}

Sheet Sheet::withSets(int sets) const
{
    Sheet resized = *this;
    resized.m_sets = static_cast<std::uint8_t>(sets);
    for (std::size_t dropped = sets * mostBoxesInSet; dropped < m_crossed.size(); ++dropped)
        resized.m_crossed.reset(dropped);
    return resized;
}

std::vector<Box> Sheet::choices(int row, Placement placement) const
{
    std::vector<Box> open;
    for (; row <= m_rows && open.empty(); ++row) {
        for (int set = 1; set <= m_sets; ++set) {
            for (int position = 1; position <= boxesInRow(row); ++position) {
                if (const Box box{set, row, position}; !isCrossed(box))
                    open.push_back(box);
            }
            if (placement == Placement::InOrder && isStanding(set))
                break;
        }
    }
    return open;
}

Box Sheet::gentlest(const std::vector<Box>& choices) const
{
    const auto harm = [this](Box box) { return std::tuple(wouldCross(box).size(), box.set, box.position); };
    auto least = harm(choices.front());
    Box gentlest = choices.front();
    for (const Box box : choices) {
        if (const auto each = harm(box); each < least) {
            least = each;
            gentlest = box;
        }
    }
    return gentlest;
}

} // namespace battlesheet
