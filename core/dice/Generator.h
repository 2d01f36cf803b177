#pragma once

#include "dice/Dice.h"

#include <cstdint>
#include <vector>

namespace battlesheet {

/// SplitMix64, mapped to faces here because the standard distributions differ between platforms.
class Generator {
public:
    explicit Generator(std::uint64_t seed) : m_state(seed) {}

    /// An independent generator that depends only on this one's state and the key.
    Generator branch(std::uint64_t key) const;

    std::uint64_t next();
    /// From 0 to count - 1, each equally likely.
    int below(int count);
    /// The face that each die shows.
    std::vector<int> roll(const Dice& dice);

private:
    std::uint64_t m_state;
};

} // namespace battlesheet
