#include "session/Turn.h"

#include "battle/Parties.h"
#include "battle/Phase.h"
#include "battle/Verbs.h"

namespace battlesheet {

namespace {

bool hasOwnUnits(const Battle& battle, SideIndex side, const std::string& player)
{
    return !player.empty() && std::ranges::any_of(battle.units(), [&](UnitIndex unit) {
        return battle.unit(unit).player == player && battle.sideOf(unit) == side;
    });
}

} // namespace

bool concerns(const Battle& battle, UnitIndex unit, SideIndex side, const std::string& player)
{
    const std::string& his = battle.unit(unit).player;
    return battle.sideOf(unit) == side && (his.empty() || his == player || !hasOwnUnits(battle, side, player));
}

std::vector<UnitIndex> unitsAskedIn(const WorkedFight& fight)
{
    const FormRow* asked = fight.asked();
    if (!asked)
        return {};
    const Battle& battle = fight.resolution.battle;
    if (const auto* roll = std::get_if<ThrowPrompt>(&asked->prompt))
        return roll->unit ? std::vector{*roll->unit} : battle.troop(roll->troop).units;
    if (const auto* box = std::get_if<BoxPrompt>(&asked->prompt))
        return {box->unit};
    std::vector<UnitIndex> units = partiesTo(battle, fight.draft.action).units();
    std::erase_if(units, [&](UnitIndex unit) { return battle.sideOf(unit) != sideAsked(asked->prompt); });
    return units;
}

std::vector<TurnStep> stepsLeft(const Language& language, const Battle& battle, SideIndex side,
                                const std::string& player)
{
    std::vector<TurnStep> steps;
    if (!battle.isTurnOf(side))
        return steps;
    const SideId& id = battle.side(side).id;
    const std::string his = hasOwnUnits(battle, side, player) ? player : std::string();
    if (const auto units = std::ssize(unitsToRally(battle, side, his));
        units > 0 && isPlayed(Verb::Rally, battle.rules()))
        steps.push_back(
            {language.tr("Rallies"), language.tr("%n unit(s)", nullptr, static_cast<int>(units)), RallyAll{id, his}});
    if (const auto troops = std::ssize(troopsToMove(battle, side, his));
        troops > 0 && isPlayed(Verb::Move, battle.rules()))
        steps.push_back({language.tr("Move tests"), language.tr("%n troop(s)", nullptr, static_cast<int>(troops)),
                         MoveAll{id, his}});
    return steps;
}

QStringList waitsOf(const Language& language, const OpenFights& fights, SideIndex side, const std::string& player)
{
    const Battle& battle = fights.session().battle();
    QStringList waits;
    for (const TurnStep& step : stepsLeft(language, battle, side, player))
        waits << language.say("%1: %2", step.name, step.count);
    for (const auto& [id, fight] : fights.open()) {
        const std::vector<UnitIndex> asked = unitsAskedIn(fight);
        const auto isHis = [&](UnitIndex unit) { return concerns(battle, unit, side, player); };
        if (asked.empty() ||
            (std::ranges::none_of(partiesTo(battle, fight.draft.action).units(), isHis) && !isHis(asked.front())))
            continue;
        const std::string& name = battle.unit(asked.front()).player;
        waits << language.say("fight %1 waits for %2", fight.draft.number,
                              name.empty() ? battle.side(battle.sideOf(asked.front())).name : name);
    }
    return waits;
}

} // namespace battlesheet
