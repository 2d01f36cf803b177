#include "dice/Dice.h"

#include <algorithm>
#include <functional>
#include <set>

namespace battlesheet {

int Dice::lowest() const
{
    return m_percentage ? 1 : m_count * std::ranges::min(m_faces);
}

int Dice::highest() const
{
    return m_percentage ? percentageMaximum : m_count * std::ranges::max(m_faces);
}

bool Dice::canShow(int total) const
{
    if (total < lowest() || total > highest())
        return false;
    if (m_percentage)
        return true;
    // Only a die with a gap among its faces can miss a total in between.
    const auto [low, high] = std::ranges::minmax(m_faces);
    const std::set<int> faces(m_faces.begin(), m_faces.end());
    if (std::ssize(faces) == high - low + 1)
        return true;
    std::vector<char> reached{1};
    for (int die = 0; die < m_count; ++die) {
        std::vector<char> next(reached.size() + high - low);
        for (const int face : faces)
            std::transform(reached.begin(), reached.end(), next.begin() + (face - low), next.begin() + (face - low),
                           std::bit_or<char>());
        reached = std::move(next);
    }
    return reached[total - lowest()] != 0;
}

bool Dice::canShow(std::span<const int> faces) const
{
    const auto isFace = [this](int number) {
        return m_percentage ? canShow(number) : std::ranges::find(m_faces, number) != m_faces.end();
    };
    return std::ssize(faces) == m_count && std::ranges::all_of(faces, isFace);
}

Distribution::Distribution(const Dice& dice) : m_lowest(dice.lowest())
{
    if (dice.count() == 0)
        return;
    constexpr double scale = 0x1p-500;
    const int lowestFace = dice.lowest() / dice.count();
    const int spread = dice.highest() / dice.count() - lowestFace;
    for (int die = 0; die < dice.count(); ++die) {
        std::vector<double> next(m_ways.size() + spread);
        for (int side = 0; side < dice.sides(); ++side) {
            const int step = dice.face(side) - lowestFace;
            for (std::size_t total = 0; total < m_ways.size(); ++total)
                next[total + step] += m_ways[total];
        }
        m_ways = std::move(next);
        m_allWays *= dice.sides();
        if (m_allWays * scale < 1)
            continue;
        m_allWays *= scale;
        for (double& ways : m_ways)
            ways *= scale;
    }
}

} // namespace battlesheet
