#include "session/SeatRights.h"

#include "battle/Parties.h"
#include "history/Amend.h"

#include <algorithm>

namespace battlesheet {

bool mayPlay(const Battle& battle, SideIndex side, const Action& action, Viewer viewer)
{
    const auto isForUmpire = []<class Kind>(const Kind&) {
        return OneOf<Kind, AdjustOfficers, SetStatus, EditUnit, Reinforce, CatchUp, SetOptions, Arrive, EndBattle>;
    };
    // A refusal of too many firers would tell how many figures the enemy has left.
    const auto* volley = std::get_if<Volley>(&action);
    if (std::visit(isForUmpire, action) || (volley && volley->replyFirers && viewer.confinedTo))
        return false;
    return partiesTo(battle, action).side.value_or(side) == side;
}

bool isOwnAnswer(const Battle& battle, SideIndex side, const Action& action, const Answer& answer)
{
    const Parties parties = partiesTo(battle, action);
    const bool acts = parties.side.value_or(side) == side;
    const bool isCharge = std::holds_alternative<Charge>(action);
    return std::visit(Overloaded{
                          [&](const BoxChoice& it) {
                              const auto unit = battle.find(it.unit);
                              return !unit || battle.sideOf(*unit) == side;
                          },
                          [&](const OfficerChoice& it) {
                              const auto troop = battle.find(it.from);
                              return troop ? battle.troop(*troop).side == side : it.side == battle.side(side).id;
                          },
                          [&](const Throw& it) {
                              switch (it.name) {
                              case ThrowName::Control:
                              case ThrowName::AttackerSupport:
                              case ThrowName::AttackerHit:
                              case ThrowName::AttackerWin: return acts;
                              case ThrowName::Fire:
                              case ThrowName::Artillery: return acts != isCharge;
                              // Whoever is shot at tests. In an exchange of volleys that is both, and the name does not
                              // say which.
                              case ThrowName::Morale:
                                  return isCharge || !parties.target ? acts : !acts && !parties.isMutual;
                              case ThrowName::DefenderControl:
                              case ThrowName::DefenderSupport:
                              case ThrowName::DefenderHit:
                              case ThrowName::DefenderWin:
                              case ThrowName::Evade: break;
                              }
                              return !acts;
                          },
                      },
                      answer);
}

std::optional<int> lastActionBy(const History& history, int seat)
{
    for (int index = history.size() - 1; index >= 0; --index) {
        if (const auto& by = history.entries()[index]->by; by && by->seat == seat)
            return index;
    }
    return std::nullopt;
}

std::optional<Entries> withoutAction(const History& history, int index, std::int64_t seed)
{
    // Later play would fall into another half-bound, though each action came out the same.
    if (std::holds_alternative<EndHalfBound>(history.entries().at(index)->action) && index + 1 < history.size())
        return std::nullopt;
    const auto amended = amend(history.battleAt(index), history.entries(), index, std::nullopt, seed);
    if (!amended ||
        !std::all_of(amended->replayed.begin() + 1, amended->replayed.end(), std::mem_fn(&Replayed::isSame)))
        return std::nullopt;
    return amended->entries();
}

} // namespace battlesheet
