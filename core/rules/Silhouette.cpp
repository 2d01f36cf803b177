#include "rules/Silhouette.h"

#include <algorithm>

namespace battlesheet {
namespace {

/// Without its first letter, so that a capital does not matter. These cover each language that ships.
bool namesElephants(std::string_view name)
{
    constexpr std::array<std::string_view, 3> stems{"lephant", "léphant", "lefant"};
    return std::ranges::any_of(stems, [name](std::string_view stem) { return name.find(stem) != name.npos; });
}

} // namespace

Silhouette silhouetteOf(const UnitType& type)
{
    if (namesElephants(type.id) || namesElephants(type.name))
        return Silhouette::Elephant;
    switch (type.arm) {
    case Arm::Cavalry: return Silhouette::Horse;
    case Arm::Artillery: return Silhouette::Gun;
    case Arm::Infantry: break;
    }
    return Silhouette::Foot;
}

} // namespace battlesheet
