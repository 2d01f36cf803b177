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

    template <class... Named>
    void addAll(const Named&... named)
    {
        (add(named), ...);
    }

    void operator()(const OneOf<BoxCrossed, BoxRestored, FiguresLost, StatusSet, Acted, UnitJoined, Rolled, Evaded,
                                UnitDestroyed, FiredAgain, TrackMarked, ArrivalSet, RallyTried, Removed, Credited,
                                HandfulSummed, HandfulThrown, Said> auto& it)
    {
        add(it.unit);
    }
    void operator()(const OneOf<Volleyed, Summed, Hit, Bombarded> auto& it) { addAll(it.unit, it.target); }
    void operator()(const OneOf<UnitEdited, Tested, MarkerSet> auto& it) { addAll(it.unit, it.troop); }
    void operator()(const OfficersMoved& it) { addAll(it.from, it.to); }
    void operator()(const Broke& it) { addAll(it.side, it.troop); }
    void operator()(const Counted& it) { addAll(it.bearer.side, it.bearer.troop, it.bearer.unit); }
    void operator()(const ObjectiveHeld& it) { add(it.side); }
    void operator()(const TroopMoved& it) { add(it.troop); }
    void operator()(const HalfBoundEnded& it) { add(it.activeSide); }
    void operator()(const Decided& it) { add(it.winner); }
    void operator()(const MeleeWon& it) { addAll(it.winner, it.loser); }
    void operator()(const OneOf<DiceThrown, OptionsSet, Concluded> auto& /*it*/) {}
};

} // namespace

Mentions mentionsOf(const Effect& effect)
{
    Collector collector;
    std::visit(collector, effect);
    return std::move(collector.found);
}

} // namespace battlesheet
