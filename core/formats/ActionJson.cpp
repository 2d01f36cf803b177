#include "formats/ActionJson.h"

#include "battle/StoredWords.h"
#include "formats/ScenarioJson.h"
#include "text/Tr.h"

#include <numeric>

namespace battlesheet {
namespace {

constexpr Within volleyPercent{0, 100};
constexpr Items fewModifiers{0, limits::modifiersAHit};

} // namespace

void convert(Json& json, Box& box)
{
    std::array numbers{box.set, box.row, box.position};
    convert(json, numbers);
    box = {numbers[0], numbers[1], numbers[2]};
}

void convert(Json& json, Modifier& modifier)
{
    if (json.value.isString())
        modifier = std::string();
    if (auto* number = std::get_if<int>(&modifier))
        convert(json, *number, Within{-limits::modifier, limits::modifier});
    else
        convert(json, std::get<std::string>(modifier));
}

template <class Kind>
    requires std::same_as<Kind, Cross> || std::same_as<Kind, Restore>
void fields(Fields& object, Kind& action)
{
    object.need("unit", action.unit);
    object.need("box", action.box);
}

template <class Kind>
    requires std::same_as<Kind, Close> || std::same_as<Kind, TestMorale> || std::same_as<Kind, Rally>
void fields(Fields& object, Kind& action)
{
    object.need("unit", action.unit);
}

template <class Kind>
    requires std::same_as<Kind, MoveAll> || std::same_as<Kind, RallyAll>
void fields(Fields& object, Kind& action)
{
    object.need("side", action.side);
}

void fields(Fields& object, PlainHit& action)
{
    object.need("unit", action.unit);
    object.need("total", action.total);
}

void fields(Fields& object, Casualties& action)
{
    object.need("unit", action.unit);
    object.need("figures", action.figures);
}

void fields(Fields& object, Assign& action)
{
    object.need("side", action.side);
    object.need("from", action.from);
    object.need("to", action.to);
    object.may("count", action.count);
}

void fields(Fields& object, AdjustOfficers& action)
{
    object.need("side", action.side);
    object.need("at", action.at);
    object.may("count", action.count);
}

void fields(Fields& object, SetStatus& action)
{
    object.need("unit", action.unit);
    object.need("status", action.status);
}

void fields(Fields& object, EditUnit& action)
{
    object.need("unit", action.unit);
    object.may("name", action.name, notBlank);
    object.may("troop", action.troop);
    object.may("muskets", action.muskets);
    object.may("tenths", action.tenths);
}

void fields(Fields& object, Reinforce& action)
{
    object.need("troop", action.troop);
    object.need("unit", action.unit);
}

void fields(Fields& /*object*/, EndHalfBound& /*action*/) {}

void fields(Fields& object, Note& action)
{
    object.need("text", action.text, Length{limits::actionLineBytes, false});
    object.may("at", action.at, Within{.lowest = 0});
}

void fields(Fields& object, Move& action)
{
    object.need("troop", action.troop);
}

void fields(Fields& object, Fire& action)
{
    object.need("unit", action.unit);
    object.need("target", action.target);
    object.may("modifiers", action.modifiers, fewModifiers);
}

void fields(Fields& object, Melee& action)
{
    object.need("unit", action.unit);
    object.need("target", action.target);
    object.may("attackerSupport", action.attackerSupport);
    object.may("defenderSupport", action.defenderSupport);
    object.may("attackerModifiers", action.attackerModifiers, fewModifiers);
    object.may("defenderModifiers", action.defenderModifiers, fewModifiers);
}

void fields(Fields& object, Charge& action)
{
    fields(object, action.melee);
    object.may("defensiveFire", action.defensiveFire);
    object.may("fireModifiers", action.fireModifiers, fewModifiers);
}

void fields(Fields& object, Bombard& action)
{
    object.need("unit", action.unit);
    object.need("target", action.target);
    object.need("ammo", action.ammo);
    object.need("posture", action.posture);
    object.need("range", action.range, Within{0, limits::range});
}

void fields(Fields& object, Volley& action)
{
    object.need("unit", action.unit);
    object.need("target", action.target);
    object.need("percent", action.percent, volleyPercent);
    object.may("firers", action.firers);
    object.may("replyPercent", action.replyPercent, volleyPercent);
    object.may("replyFirers", action.replyFirers);
    if (action.replyFirers && !action.replyPercent)
        object.fail("replyPercent", Tr::tr("It is missing."));
}

void fields(Fields& object, CatchUp& action)
{
    object.need("steps", action.steps, Items{.fewest = 1});
}

void fields(Fields& object, Action& action)
{
    object.tagged("do", action,
                  {"cross",      "restore",   "hit",       "casualties",     "assign",    "adjust-officers",
                   "set-status", "edit-unit", "reinforce", "end-half-bound", "note",      "move",
                   "move-all",   "close",     "morale",    "rally",          "rally-all", "fire",
                   "melee",      "charge",    "bombard",   "volley",         "catch-up"});
}

namespace {

/// A number or a list of numbers, under one throw's name.
struct GivenThrow {
    ThrowName name;
    Answers& given;
};

void convert(Json& json, GivenThrow& dice)
{
    const bool averageDice = dice.name == ThrowName::Artillery;
    const Within within = averageDice ? Within{0, limits::hitTotal} : Within{1, Dice::percentageMaximum};
    std::vector<int> numbers(1);
    if (!json.value.isArray())
        convert(json, numbers.front(), within);
    else
        convert(json, numbers, Items{1, averageDice ? limits::dice : limits::units}, within);

    if (averageDice && json.value.isArray()) {
        const int total = std::accumulate(numbers.begin(), numbers.end(), 0);
        dice.given.emplace_back(Throw{dice.name, total, DiceSource::Table, numbers});
        return;
    }
    for (const int number : numbers)
        dice.given.emplace_back(Throw{dice.name, number});
}

struct GivenDice {
    Answers& given;
};

void fields(Fields& object, GivenDice& dice)
{
    int index = 0;
    for (const char* name : wordsOf(ThrowName{})) {
        GivenThrow each{static_cast<ThrowName>(index++), dice.given};
        object.may(name, each);
    }
}

struct GivenBoxes {
    Answers& given;
};

void convert(Json& json, GivenBoxes& boxes)
{
    if (!json.value.isObject())
        json.fail(Tr::tr("It must be an object in braces."));
    const QJsonObject byUnit = json.value.toObject();
    for (auto each = byUnit.begin(); each != byUnit.end(); ++each) {
        const QByteArray key = each.key().toLatin1();
        Json list(json, QLatin1String(key), each.value());
        std::vector<Box> chosen;
        convert(list, chosen);
        for (const Box box : chosen)
            boxes.given.emplace_back(BoxChoice{{each.key().toStdString()}, box});
    }
}

} // namespace

void fields(Fields& object, Request& request)
{
    fields(object, request.action);
    GivenDice dice{request.given};
    GivenBoxes boxes{request.given};
    std::optional<TroopId> officerFrom;
    object.may("dice", dice);
    object.may("boxes", boxes);
    object.may("officerFrom", officerFrom);
    if (officerFrom)
        request.given.emplace_back(OfficerChoice{std::nullopt, *officerFrom});
}

Result<Request> readRequest(const QJsonObject& object)
{
    return fromJson<Request>(object);
}

QJsonObject writeAction(const Action& action)
{
    return toJson(action);
}

} // namespace battlesheet
