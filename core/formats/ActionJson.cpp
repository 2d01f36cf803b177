#include "formats/ActionJson.h"

#include "formats/ClubRecordsJson.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "text/Language.h"
#include "text/StoredWords.h"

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

namespace {

/// A number, a verdict, or a list of them, under one throw's name.
struct GivenThrow {
    ThrowId name;
    Answers& given;
};

struct PercentageThrow {
    int total = 0;
    std::optional<Verdict> verdict;
};

void convert(Json& json, PercentageThrow& thrown)
{
    if (json.value.isString())
        convert(json, thrown.verdict);
    else
        convert(json, thrown.total, Within{1, Dice::percentageMaximum});
}

void convertAverageDice(Json& json, Answers& given)
{
    constexpr Within within{0, limits::hitTotal};
    Throw thrown{throws::artillery};
    if (json.value.isArray()) {
        convert(json, thrown.faces, Items{1, limits::dice}, within);
        thrown.total = std::accumulate(thrown.faces.begin(), thrown.faces.end(), 0);
    } else {
        convert(json, thrown.total, within);
    }
    given.emplace_back(thrown);
}

void convert(Json& json, GivenThrow& dice)
{
    if (dice.name == throws::artillery) {
        // A list is the faces of one throw, so several batteries need a list of lists.
        const QJsonArray list = json.value.toArray();
        if (list.isEmpty() || !list.first().isArray()) {
            convertAverageDice(json, dice.given);
            return;
        }
        for (qsizetype index = 0; index < list.size(); ++index) {
            Json item(json, index, list[index]);
            convertAverageDice(item, dice.given);
        }
        return;
    }
    std::vector<PercentageThrow> throws(1);
    if (json.value.isArray())
        convert(json, throws, Items{1, limits::units});
    else
        convert(json, throws.front());
    for (const PercentageThrow& each : throws) {
        if (each.verdict && std::ranges::count(throws::tests, dice.name) == 0)
            json.fail(explain(local, {Reason::NotATest}).cause);
        dice.given.emplace_back(Throw{.name = dice.name, .total = each.total, .verdict = each.verdict});
    }
}

struct GivenDice {
    Answers& given;
};

void fields(Fields& object, GivenDice& dice)
{
    for (const ThrowId& name : throws::published) {
        GivenThrow each{name, dice.given};
        object.may(name.text.c_str(), each);
    }
}

/// One throw of a procedure: a number, or an object with its faces or with its total and best.
struct GivenHandful {
    Throw thrown;
};

void convert(Json& json, GivenHandful& given)
{
    constexpr Within total{-limits::handful * limits::face, limits::handful * limits::face};
    Throw& thrown = given.thrown;
    if (!json.value.isObject()) {
        convert(json, thrown.total, total);
        return;
    }
    Fields object(json);
    if (object.has("faces")) {
        object.need("faces", thrown.faces, Items{1, limits::handful}, Within{-limits::face, limits::face});
        thrown.total = std::accumulate(thrown.faces.begin(), thrown.faces.end(), 0);
    } else {
        object.need("total", thrown.total, total);
        object.may("best", thrown.best, Within{0, limits::handful});
    }
}

/// Those of one step, in a list where it is thrown more than once.
struct GivenHandfuls {
    std::vector<GivenHandful> each = std::vector<GivenHandful>(1);
};

void convert(Json& json, GivenHandfuls& given)
{
    if (json.value.isArray())
        convert(json, given.each, Items{0, limits::steps});
    else
        convert(json, given.each.front());
}

void handfulFields(Fields& object, Answers& given)
{
    std::map<std::string, GivenHandfuls> byStep;
    object.may("dice", byStep, Items{0, limits::steps});
    for (auto& [id, handfuls] : byStep) {
        for (GivenHandful& handful : handfuls.each) {
            handful.thrown.name = {id};
            given.emplace_back(std::move(handful.thrown));
        }
    }
}

struct GivenBoxes {
    Answers& given;
};

void convert(Json& json, GivenBoxes& boxes)
{
    if (!json.value.isObject())
        json.fail(local.tr("It must be an object in braces."));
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

void givenFields(Fields& object, const Action& action, Answers& given)
{
    GivenDice dice{given};
    GivenBoxes boxes{given};
    std::optional<TroopId> officerFrom;
    if (std::holds_alternative<Act>(action))
        handfulFields(object, given);
    else
        object.may("dice", dice);
    object.may("boxes", boxes);
    object.may("officerFrom", officerFrom);
    if (officerFrom)
        given.emplace_back(OfficerChoice{std::nullopt, *officerFrom});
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
