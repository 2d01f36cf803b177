#include "battle/play/Resolver.h"

#include "battle/Answerers.h"
#include "battle/Conditions.h"
#include "rules/SizeLimits.h"

namespace battlesheet {

namespace {

ThrowPrompt testPrompt(const ThrowId& name, TestKind kind, int level)
{
    // More is asked after a failed morale test, but after any other only if it passes.
    const int failure = kind == TestKind::Morale ? 2 : 0;
    return {.name = name, .test = kind, .number = level, .bands = [=] {
                return bandsOfTotals({}, [=](int roll) { return passes(roll, level) ? 1 : failure; });
            }};
}

} // namespace

Resolver::Resolver(Battle battle, const Answerer& answerer, const MilestoneWatcher& watcher)
    : m_answerer(answerer), m_watcher(watcher), m_result{std::move(battle)}
{
}

Resolution Resolver::finish() &&
{
    if (std::ranges::any_of(m_result.answers, [](const Answer& it) { return std::holds_alternative<Throw>(it); }))
        record(DiceThrown{});
    return std::move(m_result);
}

void Resolver::record(Effect effect)
{
    if (halted())
        return;
    m_result.battle.apply(effect);
    m_result.effects.push_back(std::move(effect));
}

void Resolver::refuse(Refusal refusal)
{
    if (!halted())
        m_result.refusal = std::move(refusal);
}

void Resolver::require(bool holds, Reason reason, std::string_view subject, std::string_view key)
{
    if (!holds)
        refuse({reason, std::string(subject), 0, 0, std::string(key)});
}

void Resolver::requireWithin(std::int64_t value, int low, int high, std::string_view key)
{
    if (value < low || value > high)
        refuse({Reason::OutOfRange, {}, low, high, std::string(key)});
}

void Resolver::recordShot(UnitIndex shooter)
{
    if (battle().state(shooter).fired)
        record(FiredAgain{shooter});
    record(Acted{shooter, Deed::Fired});
}

void Resolver::passMilestone(int stage, const std::function<std::vector<int>()>& values) const
{
    if (m_watcher && !halted())
        m_watcher(battle(), {stage, values ? values() : std::vector<int>()});
}

SideIndex Resolver::side(const SideId& id)
{
    const auto found = battle().find(id);
    require(found.has_value(), Reason::UnknownSide, id.text, "side");
    return found.value_or(SideIndex{});
}

TroopIndex Resolver::troop(const TroopId& id)
{
    const auto found = battle().find(id);
    require(found.has_value(), Reason::UnknownTroop, id.text, "troop");
    return found.value_or(TroopIndex{});
}

Post Resolver::post(SideIndex side, const TroopId& id, std::string_view key)
{
    const auto found = battle().find(id);
    require(found || id == reserveId, Reason::UnknownTroop, id.text, key);
    require(!found || battle().troop(*found).side == side, Reason::TroopOfOtherSide, id.text, key);
    return {side, found};
}

void Resolver::requireArrived(std::optional<TroopIndex> troop, std::string_view key)
{
    if (troop && !halted())
        require(!battle().isWaiting(*troop), Reason::Waiting, battle().troop(*troop).id.text, key);
}

UnitIndex Resolver::unit(const UnitId& id, std::string_view key)
{
    const auto found = battle().find(id);
    require(found.has_value(), Reason::UnknownUnit, id.text, key);
    return found.value_or(UnitIndex{});
}

UnitIndex Resolver::livingUnit(const UnitId& id, std::string_view key)
{
    const UnitIndex found = unit(id, key);
    require(!battle().isWaiting(found), Reason::Waiting, id.text, key);
    require(!battle().isDestroyed(found), Reason::Destroyed, id.text, key);
    return found;
}

UnitIndex Resolver::steadyUnit(const UnitId& id, std::string_view key)
{
    const UnitIndex found = livingUnit(id, key);
    require(!battle().state(found).fallingBack, Reason::FallingBack, id.text, key);
    return found;
}

UnitIndex Resolver::enemyOf(UnitIndex attacker, const UnitId& target)
{
    const UnitIndex found = livingUnit(target, "target");
    require(battle().sideOf(found) != battle().sideOf(attacker), Reason::FriendlyTarget, target.text, "target");
    return found;
}

Sum Resolver::modifiers(const Modifiers& given, std::string_view key)
{
    Sum terms;
    requireWithin(std::ssize(given), 0, limits::modifiersAHit, key);
    for (const Modifier& modifier : given) {
        if (const auto* number = std::get_if<int>(&modifier)) {
            requireWithin(*number, -limits::modifier, limits::modifier, key);
            terms.push_back({TermKind::Modifier, 1, *number});
        } else if (const auto* named = findById(rules().modifiers, std::get<std::string>(modifier))) {
            terms.push_back({TermKind::Modifier, 1, named->value, named->name});
        } else {
            require(false, Reason::UnknownModifier, std::get<std::string>(modifier), key);
        }
    }
    return halted() ? Sum() : terms;
}

template <class Wanted>
std::optional<Wanted> Resolver::ask(const Prompt& prompt)
{
    if (halted())
        return std::nullopt;
    const std::optional<Answer> answer = m_answerer ? m_answerer(battle(), prompt) : std::nullopt;
    if (!answer) {
        m_result.prompt = prompt;
        return std::nullopt;
    }
    const auto* wanted = std::get_if<Wanted>(&*answer);
    require(wanted != nullptr, Reason::WrongAnswer);
    return wanted ? std::optional(*wanted) : std::nullopt;
}

Throw Resolver::roll(ThrowPrompt prompt)
{
    const std::pair thrower(prompt.name, prompt.unit ? prompt.unit->value : prompt.troop.value);
    prompt.repeat = static_cast<int>(std::ranges::count(m_thrown, thrower));
    m_thrown.push_back(thrower);

    auto thrown = ask<Throw>(prompt);
    if (const auto refusal = thrown ? checkThrow(prompt, *thrown) : std::nullopt)
        refuse(*refusal);
    if (halted())
        return {prompt.name, prompt.lowest()};
    thrown = counted(prompt, std::move(*thrown));

    if (thrown->verdict && !thrown->judgedAt)
        thrown->judgedAt = prompt.number;
    m_result.answers.emplace_back(*thrown);
    return *thrown;
}

Throw Resolver::roll(UnitIndex thrower, ThrowPrompt prompt)
{
    prompt.side = battle().sideOf(thrower);
    prompt.troop = battle().unit(thrower).troop;
    prompt.unit = thrower;
    return roll(std::move(prompt));
}

bool Resolver::test(const ThrowId& name, TestKind kind, UnitIndex tester, int level)
{
    Tested tested{kind, battle().unit(tester).troop, tester, level, roll(tester, testPrompt(name, kind, level))};
    if (kind == TestKind::Morale || kind == TestKind::Rally || kind == TestKind::Support)
        tested.modifiers = conditionTerms(battle(), tester, &Adjustments::morale);
    record(tested);
    return tested.passed();
}

bool Resolver::testToMove(TroopIndex tester)
{
    const int level = battle().control(tester);
    ThrowPrompt prompt = testPrompt(throws::control, TestKind::Move, level);
    prompt.side = battle().troop(tester).side;
    prompt.troop = tester;
    const Tested tested{TestKind::Move, tester, std::nullopt, level, roll(std::move(prompt))};
    record(tested);
    return tested.passed();
}

Box Resolver::chooseBox(UnitIndex target, std::vector<Box> choices)
{
    const Box gentlest = battle().state(target).sheet.gentlest(choices);
    const Prompt prompt = BoxPrompt{battle().sideOf(target), target, std::move(choices), gentlest};
    const auto choice = ask<BoxChoice>(prompt);
    if (!choice)
        return gentlest;
    if (const auto& offered = std::get<BoxPrompt>(prompt).choices; std::ranges::count(offered, choice->box) == 0) {
        refuse({Reason::BoxNotOffered, choice->unit.text, gentlest.row, 0, "boxes"});
        return gentlest;
    }
    m_result.answers.emplace_back(*choice);
    return choice->box;
}

Post Resolver::chooseOfficer(const OfficerPrompt& prompt)
{
    const auto choice = ask<OfficerChoice>(prompt);
    if (!choice)
        return prompt.usual;
    const Post from = post(prompt.side, choice->from, "officerFrom");
    requireArrived(from.troop, "officerFrom");
    require(battle().officersAt(from) > 0, Reason::TooFewOfficers, choice->from.text, "officerFrom");
    m_result.answers.emplace_back(OfficerChoice{battle().side(prompt.side).id, choice->from});
    return from;
}

} // namespace battlesheet
