#include "phones/StateFeed.h"

#include "formats/ActionJson.h"
#include "formats/StateJson.h"
#include "text/StoredWords.h"

#include <QJsonArray>

namespace battlesheet {

namespace {

QJsonValue writePrompt(const WorkedFight& fight, Viewer viewer)
{
    const FormRow* asked = fight.asked();
    if (!asked)
        return QJsonValue::Null;
    const SideIndex side = sideAsked(asked->prompt);
    QJsonObject prompt{{"side", display(fight.resolution.battle.side(side).id)}};
    if (const auto* roll = std::get_if<ThrowPrompt>(&asked->prompt))
        prompt["name"] = display(roll->name);
    if (!viewer.sees(side))
        return prompt;

    QJsonArray choices;
    if (const auto* boxes = std::get_if<BoxPrompt>(&asked->prompt)) {
        prompt["unit"] = display(asked->key.who);
        for (const Box box : boxes->choices)
            choices.append(QJsonArray{box.set, box.row, box.position});
        prompt["boxes"] = choices;
    } else if (const auto* officer = std::get_if<OfficerPrompt>(&asked->prompt)) {
        for (const Post post : officer->choices)
            choices.append(display(fight.resolution.battle.idOf(post)));
        prompt["officerFrom"] = choices;
    }
    return prompt;
}

} // namespace

void StateFeed::writeUnit(UnitIndex unit)
{
    put("units", display(battle().unit(unit).id), writeUnitState(battle(), unit, viewer()));
}

void StateFeed::writeTroop(TroopIndex troop)
{
    put("troops", display(battle().troop(troop).id), writeTroopState(battle(), viewOf(battle(), troop, viewer())));
}

void StateFeed::writeRest()
{
    QJsonObject state = writeTurnState(battle(), view().actionsKnown());
    QJsonObject sides;
    for (const SideIndex side : bothSides)
        sides[display(battle().side(side).id)] = writeSideState(battle(), side, viewer());
    state["sides"] = sides;
    put({}, "state", state);

    QJsonArray open;
    for (const ActionId id : view().openFights()) {
        const WorkedFight& fight = fights().open().at(id);
        open.append(QJsonObject{{"id", qToUnderlying(id)},
                                {"action", writeAction(fight.draft.action)},
                                {"prompt", writePrompt(fight, viewer())}});
    }
    put({}, "open", open);
}

QJsonObject StateFeed::shaped(QJsonObject parts) const
{
    QJsonObject state = parts["state"].toObject();
    for (const QString group : {"troops", "units"})
        state[group] = parts.take(group).toObject();
    parts["state"] = state;
    return parts;
}

} // namespace battlesheet
