#pragma once

#include <array>
#include <span>
#include <vector>

namespace battlesheet {

using DieFaces = std::array<int, 6>;

/// What is picked up for one throw: percentage dice, or a handful of dice that are all alike.
class Dice {
public:
    static constexpr int percentageMaximum = 100;

    /// Percentage dice, which count as one die of 1 to 100.
    Dice() = default;
    Dice(int count, std::span<const int> faces)
        : m_count(count), m_faces(faces.begin(), faces.end()), m_percentage(false)
    {
    }

    bool isPercentage() const { return m_percentage; }
    int count() const { return m_count; }
    int sides() const { return m_percentage ? percentageMaximum : static_cast<int>(m_faces.size()); }
    /// The number on a side, counted from 0.
    int face(int side) const { return m_percentage ? side + 1 : m_faces.at(side); }
    /// Of one die. None for percentage dice.
    const std::vector<int>& faces() const { return m_faces; }
    int lowest() const;
    int highest() const;

    bool canShow(int total) const;
    bool canShow(std::span<const int> faces) const;

private:
    int m_count = 1;
    std::vector<int> m_faces;
    bool m_percentage = true;
};

/// The spread of a throw's total, in numbers of ways. Up to 2^53, which twenty six-sided dice stay under, they are
/// whole and exact. Far larger ones are scaled down, all alike.
class Distribution {
public:
    explicit Distribution(const Dice& dice);

    int lowest() const { return m_lowest; }
    int highest() const { return m_lowest + static_cast<int>(m_ways.size()) - 1; }
    double ways(int total) const { return total < lowest() || total > highest() ? 0 : m_ways[total - m_lowest]; }
    double allWays() const { return m_allWays; }

private:
    int m_lowest = 0;
    std::vector<double> m_ways{1};
    double m_allWays = 1;
};

} // namespace battlesheet
