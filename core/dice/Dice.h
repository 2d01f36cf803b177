#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace battlesheet {

using DieFaces = std::array<int, 6>;

/// What is picked up for one throw: percentage dice, or a handful of six-sided dice.
class Dice {
public:
    static constexpr int percentageMaximum = 100;

    /// Percentage dice, which count as one die of 1 to 100.
    Dice() = default;
    Dice(int count, const DieFaces& faces) : m_count(count), m_faces(faces), m_percentage(false) {}

    bool isPercentage() const { return m_percentage; }
    int count() const { return m_count; }
    int sides() const { return m_percentage ? percentageMaximum : static_cast<int>(m_faces.size()); }
    /// The number on a side, counted from 0.
    int face(int side) const { return m_percentage ? side + 1 : m_faces.at(side); }
    int lowest() const;
    int highest() const;

    bool canShow(int total) const;
    bool canShow(std::span<const int> faces) const;

private:
    int m_count = 1;
    DieFaces m_faces{};
    bool m_percentage = true;
};

/// The exact spread of a throw's total, in whole numbers of ways. Twenty dice fall in 6^20 ways, which fits.
class Distribution {
public:
    explicit Distribution(const Dice& dice);

    int lowest() const { return m_lowest; }
    int highest() const { return m_lowest + static_cast<int>(m_ways.size()) - 1; }
    std::uint64_t ways(int total) const { return total < lowest() || total > highest() ? 0 : m_ways[total - m_lowest]; }
    std::uint64_t allWays() const { return m_allWays; }

private:
    int m_lowest = 0;
    std::vector<std::uint64_t> m_ways{1};
    std::uint64_t m_allWays = 1;
};

} // namespace battlesheet
