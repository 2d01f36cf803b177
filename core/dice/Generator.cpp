#include "dice/Generator.h"

#include <limits>

namespace battlesheet {

Generator Generator::branch(std::uint64_t key) const
{
    return Generator(Generator(Generator(m_state).next() ^ key).next());
}

std::uint64_t Generator::next()
{
    m_state += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
}

int Generator::below(int count)
{
    // The last few values would favour the low faces, so they are drawn again.
    constexpr auto most = std::numeric_limits<std::uint64_t>::max();
    const auto sides = static_cast<std::uint64_t>(count);
    std::uint64_t value = next();
    while (value >= most - most % sides)
        value = next();
    return static_cast<int>(value % sides);
}

std::vector<int> Generator::roll(const Dice& dice)
{
    std::vector<int> faces(dice.count());
    for (int& face : faces)
        face = dice.face(below(dice.sides()));
    return faces;
}

} // namespace battlesheet
