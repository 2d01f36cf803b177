#include "battle/Answerers.h"

#include "battle/Battle.h"
#include "battle/Parties.h"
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

/// The one side that can lose an Officer by this action, where only one can.
std::optional<SideIndex> sideAtRisk(const Battle& battle, const Action& action)
{
    const Parties parties = partiesTo(battle, action);
    if (parties.target && !parties.isMutual)
        return battle.sideOf(*parties.target);
    return std::holds_alternative<TestMorale>(action) ? parties.side : std::nullopt;
}

std::optional<Refusal> checkOfficer(const Battle& battle, const Action& action, const OfficerChoice& choice)
{
    const auto refuse = [&](Reason reason) { return Refusal{reason, choice.from.text, 0, 0, "officerFrom"}; };
    const auto side = choice.side ? battle.find(*choice.side) : sideAtRisk(battle, action);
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

/// An unknown procedure has a refusal of its own.
bool isThrownIn(const Battle& battle, const Act& action, const ThrowId& name)
{
    const auto procedure = placeById(battle.rules().procedures, action.procedure);
    return !procedure ||
           std::ranges::any_of(battle.program(*procedure).instructions, [&](const Program::Instruction& it) {
               const auto* roll = std::get_if<Program::Roll>(&it.does);
               return roll && (roll->id == name.text || roll->id + ".best" == name.text);
           });
}

std::optional<Refusal> checkCount(const ThrowPrompt& prompt, const Throw& thrown)
{
    const Dice& dice = prompt.dice;
    const Counting& counting = *prompt.counting();
    if (!thrown.faces.empty())
        return dice.canShow(thrown.faces)
                   ? std::nullopt
                   : std::optional(Refusal{Reason::ImpossibleFaces, {}, dice.count(), 0, "dice"});

    const std::vector<int> successful = counting.successfulFaces(dice.faces());
    const std::string& step = prompt.step->handful.name;
    if (const int fewest = successful == dice.faces() ? dice.count() : 0;
        thrown.total < fewest || thrown.total > dice.count()) {
        if (prompt.purpose == ThrowPrompt::Purpose::BestOfStep)
            return Refusal{Reason::NeedsBest, {}, 0, dice.count(), "dice", step};
        return Refusal{Reason::ImpossibleThrow, std::to_string(thrown.total), fewest, dice.count(), "dice"};
    }
    const bool areAllBest = std::ranges::count(successful, counting.bestFace(dice.faces())) == std::ssize(successful);
    if (const int fewest = areAllBest ? thrown.total : 0;
        thrown.best && (*thrown.best < fewest || *thrown.best > thrown.total))
        return Refusal{Reason::NeedsBest, {}, fewest, thrown.total, "dice", step};
    return std::nullopt;
}

/// A club's own throws go by a hash of the name, FNV-1a, which is the same on every platform.
std::uint64_t diceKeyOf(const ThrowId& name)
{
    if (const auto place = std::ranges::find(throws::published, name) - throws::published.begin();
        place < std::ssize(throws::published))
        return static_cast<std::uint64_t>(place);
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : name.text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    return hash;
}

} // namespace

bool isMeantFor(const Battle& battle, const Answer& answer, const Prompt& prompt)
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

    Generator generator = Generator(static_cast<std::uint64_t>(seed))
                              .branch(battle.actionsWithDice())
                              .branch(diceKeyOf(prompt.name))
                              .branch(prompt.unit ? prompt.unit->value : prompt.troop.value)
                              .branch(prompt.repeat);
    std::vector<int> faces = generator.roll(prompt.dice);
    for (int& face : faces) {
        if (prompt.counting() && prompt.counting()->isThrownAgain(face))
            face = prompt.dice.face(generator.below(prompt.dice.sides()));
    }
    const int total = std::accumulate(faces.begin(), faces.end(), 0);
    if (prompt.dice.isPercentage())
        faces.clear();
    return counted(prompt, {prompt.name, total, DiceSource::App, std::move(faces)});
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
        const auto found = std::ranges::find_if(left, [&](const Answer& it) { return isMeantFor(battle, it, prompt); });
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
    // Successes that were thrown at the table have faces that the app cannot know. A number that cannot be says so.
    const auto untoldBest = [](const Battle&, const Prompt& prompt) -> std::optional<Answer> {
        const auto* asked = std::get_if<ThrowPrompt>(&prompt);
        return asked && asked->purpose == ThrowPrompt::Purpose::BestOfStep
                   ? std::optional<Answer>(Throw{asked->name, -1})
                   : std::nullopt;
    };
    return firstOf({givenAnswers(std::move(given)), untoldBest, appDice(seed), usualChoice});
}

Throw counted(const ThrowPrompt& prompt, Throw thrown)
{
    const Counting* counting = prompt.counting();
    if (!counting || thrown.faces.empty())
        return thrown;
    const std::vector<int> successes = counting->successfulFaces(thrown.faces);
    thrown.total = static_cast<int>(successes.size());
    thrown.best = static_cast<int>(std::ranges::count(successes, counting->bestFace(prompt.dice.faces())));
    return thrown;
}

std::optional<Refusal> checkThrow(const ThrowPrompt& prompt, const Throw& thrown)
{
    if (thrown.verdict) {
        if (!prompt.test)
            return Refusal{Reason::NotATest, {}, 0, 0, "dice"};
        if (!thrown.judgedAt && certainVerdict(prompt).value_or(*thrown.verdict) != thrown.verdict)
            return Refusal{Reason::ImpossibleVerdict, {}, prompt.number.value_or(0), 0, "dice"};
        return std::nullopt;
    }
    const Dice& dice = prompt.dice;
    const std::vector<int>& faces = thrown.faces;
    if (prompt.counting())
        return checkCount(prompt, thrown);
    if (thrown.best)
        return Refusal{Reason::WrongAnswer, {}, 0, 0, "dice"};
    if (!faces.empty() && (!dice.canShow(faces) || std::accumulate(faces.begin(), faces.end(), 0) != thrown.total))
        return Refusal{Reason::ImpossibleFaces, {}, dice.count(), 0, "dice"};
    if (!dice.canShow(thrown.total))
        return Refusal{Reason::ImpossibleThrow, std::to_string(thrown.total), dice.lowest(), dice.highest(), "dice"};
    return std::nullopt;
}

std::optional<Refusal> checkAnswer(const Battle& battle, const Answer& answer, const Prompt& prompt)
{
    using Found = std::optional<Refusal>;
    return std::visit(
        Overloaded{
            [](const Throw& roll, const ThrowPrompt& asked) -> Found {
                // The app's verdict is for a test that needed no throw, and holds only while it needs none.
                if (roll.verdict && roll.source == DiceSource::App && certainVerdict(asked) != roll.verdict)
                    return Refusal();
                return checkThrow(asked, roll);
            },
            [](const BoxChoice& choice, const BoxPrompt& asked) -> Found {
                if (std::ranges::count(asked.choices, choice.box) > 0)
                    return std::nullopt;
                return Refusal{Reason::BoxNotOffered, choice.unit.text, asked.gentlest.row, 0, "boxes"};
            },
            [&](const OfficerChoice& choice, const OfficerPrompt& asked) -> Found {
                if (std::ranges::any_of(asked.choices, [&](Post post) { return battle.idOf(post) == choice.from; }))
                    return std::nullopt;
                return Refusal{Reason::TooFewOfficers, choice.from.text, 0, 0, "officerFrom"};
            },
            [](const auto&, const auto&) -> Found { return Refusal(); },
        },
        answer, prompt);
}

std::optional<Refusal> checkGiven(const Battle& battle, const Action& action, const Answers& given)
{
    for (const Answer& answer : given) {
        if (const auto* roll = std::get_if<Throw>(&answer)) {
            if (roll->verdict && std::ranges::count(throws::tests, roll->name) == 0)
                return Refusal{Reason::NotATest, {}, 0, 0, "dice"};
            if (const auto* act = std::get_if<Act>(&action); act && !isThrownIn(battle, *act, roll->name))
                return Refusal{Reason::UnknownThrow, roll->name.text, 0, 0, "dice"};
        } else if (const auto* box = std::get_if<BoxChoice>(&answer)) {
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
