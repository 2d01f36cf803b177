#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace battlesheet {

/// Rows of numbers, all of one width, each with a chance. A row that is added again only grows likelier.
///
/// The odds of a procedure spend most of their time here, so the rows lie end to end and are found by open addressing.
class Situations {
public:
    std::size_t size() const { return m_chances.size(); }
    std::span<const int> row(std::size_t place) const { return std::span(m_numbers).subspan(place * m_width, m_width); }
    double chance(std::size_t place) const { return m_chances[place]; }

    void add(std::span<const int> numbers, double chance)
    {
        m_width = numbers.size();
        if (2 * size() >= m_buckets.size())
            grow();
        std::uint32_t& bucket = bucketFor(numbers);
        if (bucket != 0) {
            m_chances[bucket - 1] += chance;
            return;
        }
        m_numbers.insert(m_numbers.end(), numbers.begin(), numbers.end());
        m_chances.push_back(chance);
        bucket = static_cast<std::uint32_t>(size());
    }

private:
    /// The one that holds this row's place plus 1, or else the empty one where it would go.
    std::uint32_t& bucketFor(std::span<const int> numbers)
    {
        std::uint64_t hash = 0;
        for (const int number : numbers)
            hash = (hash + static_cast<std::uint32_t>(number)) * 0x9e3779b97f4a7c15U;
        const std::size_t mask = m_buckets.size() - 1;
        std::size_t place = (hash >> 32U) & mask;
        while (m_buckets[place] != 0 && !std::ranges::equal(row(m_buckets[place] - 1), numbers))
            place = (place + 1) & mask;
        return m_buckets[place];
    }

    void grow()
    {
        m_buckets.assign(std::max<std::size_t>(64, 4 * m_buckets.size()), 0);
        for (std::size_t place = 0; place < size(); ++place)
            bucketFor(row(place)) = static_cast<std::uint32_t>(place + 1);
    }

    std::size_t m_width = 0;
    std::vector<int> m_numbers;
    std::vector<double> m_chances;
    std::vector<std::uint32_t> m_buckets;
};

} // namespace battlesheet
