#include "formats/ActionJson.h"

#include "formats/ClubRecordsJson.h"
#include "formats/GivenJson.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "text/Language.h"
#include "text/StoredWords.h"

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
    object.may("player", action.player);
}

void fields(Fields& object, PlainHit& action)
{
    object.need("unit", action.unit);
    object.need("total", action.total);
    object.may("more", action.more, Items{0, limits::moreHits});
    object.may("from", action.from);
}

void fields(Fields& object, Casualties& action)
{
    object.need("unit", action.unit);
    object.need("figures", action.figures);
    object.may("from", action.from);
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
    object.may("note", action.note);
    object.may("traits", action.traits, Items{0, limits::traits});
    object.may("stats", action.stats, Items{0, limits::stats}, Length{limits::statLength});
    object.may("tracks", action.tracks, Items{0, limits::tracks});
}

void fields(Fields& object, Mark& action)
{
    object.need("unit", action.unit);
    object.need("track", action.track);
    object.may("to", action.to);
    if (object.reading() || !action.to)
        object.may("boxes", action.boxes);
    if (object.reading() && action.to && object.has("boxes"))
        object.fail("to", local.tr("Give either “boxes” or “to”."));
    object.may("from", action.from);
    object.mayDiffer("withOverflow", action.withOverflow, false);
}

void fields(Fields& object, Count& action)
{
    object.need("counter", action.counter);
    object.may("unit", action.unit);
    object.may("troop", action.troop);
    object.may("side", action.side);
    object.may("add", action.add);
    object.may("to", action.to);
    object.may("from", action.from);
}

void fields(Fields& object, Remove& action)
{
    object.need("unit", action.unit);
    object.may("reason", action.reason);
    object.mayDiffer("on", action.on, true);
    object.may("from", action.from);
}

void convert(Json& json, AskValue& value)
{
    if (json.reading())
        value = json.value.isBool() ? AskValue(false) : json.value.isString() ? AskValue(std::string()) : AskValue(0);
    std::visit([&](auto& each) { convert(json, each); }, value);
}

void fields(Fields& object, Act& action)
{
    object.need("procedure", action.procedure);
    object.need("unit", action.unit);
    object.may("target", action.target);
    object.may("weapon", action.weapon);
    object.may("with", action.with, Items{0, limits::asks});
}

void fields(Fields& object, SetMarker& action)
{
    object.may("unit", action.unit);
    object.may("troop", action.troop);
    object.need("marker", action.marker);
    object.may("on", action.on);
}

void fields(Fields& object, Reinforce& action)
{
    object.need("troop", action.troop);
    object.need("unit", action.unit);
}

void fields(Fields& object, Arrive& action)
{
    object.may("unit", action.unit);
    object.may("troop", action.troop);
    object.may("bound", action.bound, Within{1, limits::bounds});
}

void fields(Fields& object, Hold& action)
{
    object.need("objective", action.objective);
    object.may("side", action.side);
}

void fields(Fields& object, EndBattle& action)
{
    object.may("winner", action.winner);
    object.mayDiffer("conceded", action.conceded, false);
    object.may("reason", action.reason, Length{limits::noteLength});
}

void fields(Fields& object, EndHalfBound& action)
{
    object.may("bound", action.bound);
    object.may("side", action.side);
}

void fields(Fields& object, SetPlayer& action)
{
    object.need("player", action.player);
    object.may("side", action.side);
    object.may("troop", action.troop);
    object.may("unit", action.unit);
}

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

void fields(Fields& object, DefensiveShot& shot)
{
    object.need("unit", shot.unit);
    object.may("range", shot.range, Within{0, limits::range});
    object.may("posture", shot.posture);
}

/// The unit's id alone will do.
void convert(Json& json, DefensiveShot& shot)
{
    if (json.reading() ? !json.value.isObject() : shot.range == Decimal() && shot.posture.empty()) {
        convert(json, shot.unit);
        return;
    }
    Fields object(json);
    fields(object, shot);
}

void fields(Fields& object, Charge& action)
{
    fields(object, action.melee);
    object.may("defensiveFire", action.defensiveFire);
    object.may("fireModifiers", action.fireModifiers, fewModifiers);
    object.may("fireFrom", action.fireFrom, Items{0, limits::defensiveShots});
    object.mayDiffer("inContact", action.inContact, false);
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
        object.fail("replyPercent", local.tr("It is missing."));
}

template <OneOf<CatchUp, Several> Kind>
void fields(Fields& object, Kind& action)
{
    object.need("steps", action.steps, Items{.fewest = 1});
}

namespace {

struct NamedOptions {
    SetOptions& action;
};

void fields(Fields& object, NamedOptions& named)
{
    optionFields(object, named.action);
}

} // namespace

void fields(Fields& object, SetOptions& action)
{
    NamedOptions named{action};
    object.need("options", named);
}

void fields(Fields& object, Action& action)
{
    object.tagged("do", action);
}

void fields(Fields& object, Request& request)
{
    fields(object, request.action);
    // A mark takes no dice or choices, and its "boxes" is a number of its own.
    if (!std::holds_alternative<Mark>(request.action))
        givenFields(object, request.action, request.given);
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
