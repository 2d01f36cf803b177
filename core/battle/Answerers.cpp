#include "battle/Answerers.h"

#include "battle/Battle.h"
#include "dice/Generator.h"

#include <numeric>

namespace battlesheet {
namespace {

bool isFor(const Battle& battle, const OfficerChoice& choice, SideIndex side)
{
    if (choice.side)
        return *choice.side == battle.side(side).id;
    const auto troop = battle.find(choice.from);
    return !troop || battle.troop(*troop).side == side;
}

bool answers(const Battle& battle, const Answer& answer, const Prompt& prompt)
{
    return std::visit(
        Overloaded{
            [](const Throw& roll, const ThrowPrompt& asked) { return roll.name == asked.name; },
            [&](const BoxChoice& choice, const BoxPrompt& asked) { return choice.unit == battle.unit(asked.unit).id; },
            [&](const OfficerChoice& choice, const OfficerPrompt& asked) { return isFor(battle, choice, asked.side); },
            [](const auto&, const auto&) { return false; },
        },
        answer, prompt);
}

/// The one side that can lose an Officer by this action, where only one can.
std::optional<SideIndex> sideAtRisk(const Battle& battle, const Action& action)
{
    const auto sideOf = [&](const UnitId& id) {
        const auto unit = battle.find(id);
        return unit ? std::optional(battle.sideOf(*unit)) : std::nullopt;
    };
    return std::visit(Overloaded{
                          [&](const TestMorale& it) { return sideOf(it.unit); },
                          [&](const Fire& it) { return sideOf(it.target); },
                          [&](const Bombard& it) { return sideOf(it.target); },
                          [&](const Volley& it) { return it.replyPercent ? std::nullopt : sideOf(it.target); },
                          [](const auto&) { return std::optional<SideIndex>(); },
                      },
                      action);
}

std::optional<Refusal> checkOfficer(const Battle& battle, const Action& action, const OfficerChoice& choice)
{
    const auto refuse = [&](Reason reason) { return Refusal{reason, choice.from.text, 0, 0, "officerFrom"}; };
    const auto side = sideAtRisk(battle, action);
    if (choice.from == reserveId)
        return side && battle.officersAt({*side}) == 0 ? std::optional(refuse(Reason::TooFewOfficers)) : std::nullopt;

    const auto troop = battle.find(choice.from);
    if (!troop)
        return refuse(Reason::UnknownTroop);
    if (side && battle.troop(*troop).side != *side)
        return refuse(Reason::TroopOfOtherSide);
    if (battle.state(*troop).officers == 0)
        return refuse(Reason::TooFewOfficers);
    return std::nullopt;
}

} // namespace

std::optional<Answer> usualChoice(const Battle& battle, const Prompt& prompt)
{
    if (const auto* box = std::get_if<BoxPrompt>(&prompt))
        return BoxChoice{battle.unit(box->unit).id, box->gentlest};
    if (const auto* officer = std::get_if<OfficerPrompt>(&prompt))
        return OfficerChoice{battle.side(officer->side).id, battle.idOf(officer->usual)};
    return std::nullopt;
}

Throw appThrow(std::int64_t seed, const Battle& battle, const ThrowPrompt& prompt)
{
    const auto* contest = std::get_if<ContestStake>(&prompt.stake);
    std::vector<int> faces = Generator(static_cast<std::uint64_t>(seed))
                                 .branch(battle.exchanges())
                                 .branch(static_cast<std::uint64_t>(prompt.name))
                                 .branch(prompt.unit ? prompt.unit->value : prompt.troop.value)
                                 .branch(contest ? contest->ties : 0)
                                 .roll(prompt.dice);
    const int total = std::accumulate(faces.begin(), faces.end(), 0);
    if (prompt.dice.isPercentage())
        faces.clear();
    return {prompt.name, total, DiceSource::App, std::move(faces)};
}

Answerer appDice(std::int64_t seed)
{
    return [seed](const Battle& battle, const Prompt& prompt) -> std::optional<Answer> {
        const auto* asked = std::get_if<ThrowPrompt>(&prompt);
        return asked ? std::optional<Answer>(appThrow(seed, battle, *asked)) : std::nullopt;
    };
}

Answerer givenAnswers(Answers given)
{
    return [left = std::move(given)](const Battle& battle, const Prompt& prompt) mutable -> std::optional<Answer> {
        const auto found = std::ranges::find_if(left, [&](const Answer& it) { return answers(battle, it, prompt); });
        if (found == left.end())
            return std::nullopt;
        Answer answer = *found;

        // One place, named for the whole action, serves again while it has an Officer to give.
        if (const auto* choice = std::get_if<OfficerChoice>(&answer); choice && !choice->side) {
            if (battle.officersAt({sideAsked(prompt), battle.find(choice->from)}) > 1)
                return answer;
        }
        left.erase(found);
        return answer;
    };
}

Answerer firstOf(std::vector<Answerer> answerers)
{
    return [all = std::move(answerers)](const Battle& battle, const Prompt& prompt) -> std::optional<Answer> {
        for (const Answerer& each : all) {
            if (auto answer = each(battle, prompt))
                return answer;
        }
        return std::nullopt;
    };
}

Answerer givenOrApp(Answers given, std::int64_t seed)
{
    return firstOf({givenAnswers(std::move(given)), appDice(seed), usualChoice});
}

std::optional<Refusal> checkGiven(const Battle& battle, const Action& action, const Answers& given)
{
    for (const Answer& answer : given) {
        if (const auto* box = std::get_if<BoxChoice>(&answer)) {
            const auto unit = battle.find(box->unit);
            if (!unit || !battle.state(*unit).sheet.has(box->box))
                return Refusal{unit ? Reason::NoSuchBox : Reason::UnknownUnit, box->unit.text, 0, 0, "boxes"};
        } else if (const auto* officer = std::get_if<OfficerChoice>(&answer)) {
            if (auto refusal = checkOfficer(battle, action, *officer))
                return refusal;
        }
    }
    return std::nullopt;
}

} // namespace battlesheet
