#include "battle/Effect.h"

namespace battlesheet {
namespace {

struct Collector {
    Mentions found;

    void add(UnitIndex unit) { found.units.push_back(unit); }
    void add(TroopIndex troop) { found.troops.push_back(troop); }
    void add(SideIndex side) { found.sides.push_back(side); }
    void add(const Unit& joining) { add(joining.troop); }
    void add(const Post& post)
    {
        add(post.side);
        add(post.troop);
    }
    template <class Named>
    void add(const std::optional<Named>& named)
    {
        if (named)
            add(*named);
    }

    // Effects use the same few member names, so a new one is covered without a line here.
    template <class Kind>
    void operator()(const Kind& effect)
    {
        if constexpr (requires { effect.unit; })
            add(effect.unit);
        if constexpr (requires { effect.target; })
            add(effect.target);
        if constexpr (requires { effect.troop; })
            add(effect.troop);
        if constexpr (requires { effect.winner; })
            add(effect.winner);
        if constexpr (requires { effect.loser; })
            add(effect.loser);
        if constexpr (requires { effect.from; })
            add(effect.from);
        if constexpr (requires { effect.to; })
            add(effect.to);
        if constexpr (requires { effect.activeSide; })
            add(effect.activeSide);
    }
};

} // namespace

Mentions mentionsOf(const Effect& effect)
{
    Collector collector;
    std::visit(collector, effect);
    return std::move(collector.found);
}

} // namespace battlesheet
