#include "history/Secrets.h"

#include "analysis/Account.h"
#include "battle/Battle.h"
#include "battle/Parties.h"

#include <algorithm>

namespace battlesheet {

namespace {

/// Whether an effect tells only of what the viewer's own sheets, or the table itself, would show.
bool isOpenTo(const Battle& battle, const Effect& effect, Viewer viewer)
{
    const auto own = [&](UnitIndex unit) { return viewer.sees(battle.sideOf(unit)); };
    const auto ownPost = [&](std::optional<Post> post) { return post && viewer.sees(post->side); };
    return std::visit(
        Overloaded{
            [&](const OneOf<BoxCrossed, BoxRestored, FiguresLost, Evaded, TrackMarked, HandfulThrown> auto& it) {
                return own(it.unit);
            },
            [&](const HandfulSummed& it) { return own(it.unit) && !it.tellsOfEnemy; },
            // A score counts the Sets that the enemy has lost.
            [&](const OneOf<Summed, Rolled> auto& it) { return own(it.unit) && it.kind != SumKind::Score; },
            [&](const Broke& it) { return viewer.sees(it.side); },
            [&](const Counted& it) {
                return viewer.sees(it.bearer.side) || battle.rules().counters.at(it.counter).scores;
            },
            [&](const Hit& it) { return own(it.target); },
            [&](const ArrivalSet& it) { return own(it.unit) || !it.bound; },
            [&](const UnitEdited& it) { return viewer.knowsOf(battle, it.unit); },
            [&](const OneOf<Volleyed, Bombarded, Concluded> auto&) { return false; },
            [&](const Tested& it) { return viewer.sees(battle.troop(it.troop).side); },
            [&](const OfficersMoved& it) { return ownPost(it.from) || ownPost(it.to); },
            [](const OneOf<StatusSet, Acted, TroopMoved, UnitJoined, HalfBoundEnded, Decided, DiceThrown, MeleeWon,
                           UnitDestroyed, OptionsSet, FiredAgain, MarkerSet, ObjectiveHeld, RallyTried, Removed,
                           Credited, Said> auto&) { return true; },
        },
        effect);
}

} // namespace

Audience audienceOf(const Battle& battle, const Action& action, const std::optional<Author>& by)
{
    const auto waits = [&](const auto& id) {
        const auto found = id ? battle.find(*id) : std::nullopt;
        return found && battle.isWaiting(*found);
    };
    if (by && std::holds_alternative<Note>(action))
        return {false, by->side};
    const bool isOnTheTable =
        std::visit(Overloaded{
                       [&](const OneOf<SetMarker, SetPlayer> auto& it) { return !waits(it.unit) && !waits(it.troop); },
                       [](const Arrive& it) { return !it.bound; },
                       [](const OneOf<SetOptions, Remove> auto&) { return true; },
                       [&](const auto&) { return !isMarkedByHand(action); },
                   },
                   action);
    return isOnTheTable ? Audience() : Audience{false, partiesTo(battle, action).side};
}

std::optional<Entry> seenBy(const Battle& battle, const Entry& entry, Viewer viewer)
{
    if (!viewer.confinedTo)
        return entry;
    if (!isKnownTo(battle, entry, viewer))
        return std::nullopt;
    Entry seen{.action = entry.action, .by = entry.by, .id = entry.id};
    for (const Effect& effect : entry.effects) {
        if (!isOpenTo(battle, effect, viewer))
            continue;
        // A deserter arrives without saying which troop he has left.
        auto* moved = std::get_if<OfficersMoved>(&seen.effects.emplace_back(effect));
        if (moved && moved->from && !viewer.sees(moved->from->side))
            moved->from.reset();
    }
    return seen;
}

Battle seenBy(const Battle& battle, Viewer viewer)
{
    return viewer.confinedTo ? battle.withBlankSheets(enemyOf(*viewer.confinedTo)) : battle;
}

bool dependsOnHiddenBan(const Battle& battle, const Action& action, Viewer viewer)
{
    const auto* charge = std::get_if<Charge>(&action);
    const auto* volley = std::get_if<Volley>(&action);
    if (!viewer.confinedTo || !(charge || volley))
        return false;
    // A refusal of too many firers would tell how many figures the enemy has left.
    if (volley && volley->replyFirers)
        return true;
    const bool enemyFires =
        charge ? charge->defensiveFire || !charge->fireFrom.empty() : volley->replyPercent.has_value();
    const auto bansFire = [](const Condition& it) { return std::ranges::count(it.cannot, Ban::Fire) > 0; };
    const auto hasBan = [&](const Track& it) { return std::ranges::any_of(it.states, bansFire); };
    return enemyFires &&
           (std::ranges::any_of(battle.rules().traits, bansFire) || std::ranges::any_of(battle.rules().tracks, hasBan));
}

} // namespace battlesheet
