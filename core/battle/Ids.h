#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>

namespace battlesheet {

/// What players call a unit, troop or side, such as "G3". Actions use ids, and may name one that does not exist.
template <class Kind>
struct Id {
    std::string text;

    auto operator<=>(const Id&) const = default;
};

/// Where a unit, troop or side is kept in its battle, from 0. Effects use indices, which never change.
template <class Kind>
struct Index {
    int value = 0;

    auto operator<=>(const Index&) const = default;
};

struct Side;
struct Troop;
struct Unit;

using SideId = Id<Side>;
using TroopId = Id<Troop>;
using UnitId = Id<Unit>;
using SideIndex = Index<Side>;
using TroopIndex = Index<Troop>;
using UnitIndex = Index<Unit>;

constexpr std::array<SideIndex, 2> bothSides{SideIndex{0}, SideIndex{1}};

constexpr SideIndex enemyOf(SideIndex side)
{
    return {1 - side.value};
}

/// Stands for a side's reserve wherever an action takes a troop's id. No troop may have it.
inline const TroopId reserveId{"reserve"};

/// Stands for neither side where a winner is named. No side may have it.
inline const SideId drawId{"draw"};

/// Where Officers serve: with a troop, or else in the side's reserve.
struct Post {
    SideIndex side;
    std::optional<TroopIndex> troop;

    bool operator==(const Post&) const = default;
};

/// Who has a counter: a unit, or with no unit a troop, or with neither the side.
struct Bearer {
    SideIndex side;
    std::optional<TroopIndex> troop;
    std::optional<UnitIndex> unit;

    bool operator==(const Bearer&) const = default;
};

/// Makes one visitor of several lambdas.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace battlesheet
