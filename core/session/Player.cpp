#include "session/Player.h"

#include "battle/Parties.h"
#include "history/Secrets.h"

#include <ranges>

namespace battlesheet {

bool Player::playsFor(SideIndex which) const
{
    return isUmpire() || side() == which || (side() && sharesPhone && !viewer.confinedTo);
}

bool Player::mayPlay(const Battle& battle, const Action& action) const
{
    if (isUmpire())
        return true;
    const bool isAllowed = std::visit(
        Overloaded{
            [](const OneOf<AdjustOfficers, SetStatus, Reinforce, CatchUp, SetOptions, Arrive, EndBattle> auto&) {
                return false;
            },
            [](const EditUnit& it) {
                return it.note && !it.name && !it.troop && !it.muskets && !it.tenths && !it.traits &&
                       it.stats.empty() && it.tracks.empty();
            },
            [&](const Several& it) {
                return std::ranges::all_of(it.steps, [&](const Action& step) { return mayPlay(battle, step); });
            },
            [](const auto&) { return true; },
        },
        action);
    const auto acting = partiesTo(battle, action).side;
    return side() && isAllowed && (!acting || playsFor(*acting)) && !dependsOnHiddenBan(battle, action, viewer);
}

bool Player::owns(const FightDraft& draft) const
{
    const std::optional<Author>& opener = draft.changedBy ? draft.changedBy : draft.by;
    return isUmpire() || (opener && opener->seat == seatId());
}

// A pair can pass one phone between them, but only he who began a fight can alter what the other side has said in it.
Player::Stead Player::steadIn(const WorkedFight& fight) const
{
    if (isUmpire())
        return Stead::Always;
    if (viewer.confinedTo || !side())
        return Stead::Never;
    if (sharesPhone || (fight.draft.by && fight.draft.by->seat == seatId()))
        return Stead::Always;
    return fight.asked() && sideAsked(fight.asked()->prompt) == side() ? Stead::WhileBlank : Stead::Never;
}

bool Player::mayAnswer(const WorkedFight& fight, const FormRow& row) const
{
    const Stead stead = steadIn(fight);
    return playsFor(sideAsked(row.prompt)) || stead == Stead::Always || (stead == Stead::WhileBlank && !row.answer);
}

bool Player::mayAdd(const FightDraft& draft, std::optional<SideIndex> whose) const
{
    return whose ? playsFor(*whose) || (owns(draft) && !viewer.confinedTo) : owns(draft);
}

bool takesAdditions(const FightDraft& draft)
{
    const auto isBlow = [](const NamedAnswer& it) {
        return it.question.name == throws::attackerHit || it.question.name == throws::defenderHit;
    };
    return draft.changedBy || std::ranges::none_of(draft.answers, isBlow);
}

bool isSameName(const std::string& known, const QString& typed)
{
    return display(known).compare(typed, Qt::CaseInsensitive) == 0;
}

std::string playerNamed(const Battle& battle, std::optional<SideIndex> side, const QString& typed)
{
    for (const UnitIndex unit : side ? battle.unitsOf(*side) : std::vector<UnitIndex>()) {
        if (isSameName(battle.unit(unit).player, typed))
            return battle.unit(unit).player;
    }
    return typed.toStdString();
}

} // namespace battlesheet
