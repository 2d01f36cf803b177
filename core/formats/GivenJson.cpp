#include "formats/GivenJson.h"

#include "formats/ActionJson.h"
#include "text/Language.h"
#include "text/StoredWords.h"

#include <numeric>

namespace battlesheet {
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

} // namespace battlesheet
