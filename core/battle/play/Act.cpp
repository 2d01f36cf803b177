#include "battle/play/Act.h"

#include "battle/Conditions.h"
#include "battle/play/Procedures.h"
#include "battle/play/StepThrow.h"

namespace battlesheet {

namespace {

int valueOf(Resolver& resolver, const Ask& ask, const AskValue& given)
{
    const std::string key = "with." + ask.id;
    const auto* word = std::get_if<std::string>(&given);
    if (const AskChoice* choice = word ? findById(ask.choices, *word) : nullptr)
        return choice->value;
    const auto* tick = std::get_if<bool>(&given);
    const int number = tick ? int{*tick} : word ? 0 : std::get<int>(given);
    if (!ask.choices.empty())
        resolver.refuse({Reason::UnknownChoice, word ? *word : std::to_string(number), 0, 0, key, ask.name});
    if (word || number < ask.least || number > ask.most.value_or(1))
        resolver.refuse({Reason::OutOfRange, {}, ask.least, ask.most.value_or(1), key});
    return number;
}

int weaponOf(Resolver& resolver, const Procedure& procedure, const Act& action, UnitIndex unit)
{
    const std::vector<Weapon>& weapons = resolver.battle().outfitOf(unit).weapons();
    const auto named = action.weapon ? std::ranges::find(weapons, *action.weapon, &Weapon::name) : weapons.begin();
    if (!procedure.weapon && action.weapon)
        resolver.refuse({Reason::NamesNoWeapon, {}, 0, 0, "weapon", procedure.name});
    else if (procedure.weapon && weapons.empty())
        resolver.refuse({Reason::NoWeapon, action.unit.text, 0, 0, "unit"});
    else if (procedure.weapon && named == weapons.end())
        resolver.refuse({Reason::UnknownWeapon, action.unit.text, 0, 0, "weapon", action.weapon.value_or("")});
    return static_cast<int>(named - weapons.begin());
}

std::optional<UnitIndex> targetOf(Resolver& resolver, const Procedure& procedure, const Act& action, UnitIndex unit)
{
    if (procedure.target.has_value() != action.target.has_value())
        resolver.refuse(
            {action.target ? Reason::TakesNoTarget : Reason::NeedsTarget, {}, 0, 0, "target", procedure.name});
    if (!action.target)
        return std::nullopt;
    if (procedure.target == Aim::Enemy)
        return resolver.enemyOf(unit, *action.target);
    const UnitIndex other = resolver.livingUnit(*action.target, "target");
    resolver.require(other != unit && resolver.battle().sideOf(other) == resolver.battle().sideOf(unit),
                     Reason::NotAFriend, action.target->text, "target");
    return other;
}

/// The refusal points to the part of the action that could put it right.
void requireNeeds(Resolver& resolver, const Performance& performance)
{
    const Procedure& procedure = resolver.rules().procedures[performance.procedure];
    const Program& program = resolver.battle().program(performance.procedure);
    if (resolver.halted() || program.needs.empty())
        return;
    Evaluator evaluator(resolver.battle(), performance.cast);
    const bool holds = evaluator.value(program.needs, performance.slots) != 0;
    const auto reads = [&](Source::Kind kind) {
        return std::ranges::any_of(program.needs.names,
                                   [kind](const FormulaName& it) { return it.source.kind == kind; });
    };
    const char* key = reads(Source::Kind::Slot)                                             ? "with"
                      : reads(Source::Kind::WeaponStat) || reads(Source::Kind::WeaponCount) ? "weapon"
                      : program.reads(program.needs, Party::Target)                         ? "target"
                                                                                            : "unit";
    if (const auto refusal = evaluator.refusalAt(procedure.name))
        resolver.refuse(*refusal);
    else if (!holds)
        resolver.refuse({Reason::NeedsUnmet, procedure.otherwise, 0, 0, key, procedure.name});
}

} // namespace

void performFrom(Resolver& resolver, Performance& performance, int first)
{
    const std::vector<Program::Instruction>& instructions =
        resolver.battle().program(performance.procedure).instructions;
    const Cast& cast = performance.cast;
    std::vector<int>& slots = performance.slots;
    for (int place = first; place < std::ssize(instructions) && !resolver.halted();) {
        const Program::Instruction& instruction = instructions[place];
        Evaluator evaluator(resolver.battle(), cast);
        const bool isTaken = evaluator.takes(instruction, slots);
        if (isTaken && !evaluator.hasRefused()) {
            std::visit(
                Overloaded{
                    [](const Program::Branch&) {},
                    [&](const Program::Assign& it) { slots[it.slot] = evaluator.value(it.value, slots); },
                    [&](const Program::Roll&) { throwStep(resolver, performance, place, evaluator); },
                    [&](const Program::Say& it) {
                        resolver.record(Said{it.about ? std::optional(cast.of(*it.about)) : std::nullopt, it.text});
                    },
                    [&](const Program::Alter& it) { alter(resolver, cast, it, evaluator.value(it.amount, slots)); },
                },
                instruction.does);
        }
        if (const auto refusal = evaluator.refusalAt(instruction.name))
            resolver.refuse(*refusal);
        place = isTaken ? instruction.next : instruction.otherwise;
    }
}

std::optional<Performance> beginAct(Resolver& resolver, const Act& action)
{
    const auto place = placeById(resolver.rules().procedures, action.procedure);
    resolver.require(place.has_value(), Reason::UnknownProcedure, action.procedure, "procedure");
    if (!place)
        return std::nullopt;
    const Procedure& procedure = resolver.rules().procedures[*place];
    const Program& program = resolver.battle().program(*place);
    if (!procedure.offered)
        resolver.refuse({Reason::OnlyRunByOthers, {}, 0, 0, "procedure", procedure.name});

    const UnitIndex unit = procedure.kind ? resolver.steadyUnit(action.unit) : resolver.livingUnit(action.unit);
    if (procedure.kind)
        requireFreeTo(resolver, unit, *procedure.kind);
    Performance performance{
        *place, {unit, std::nullopt, weaponOf(resolver, procedure, action, unit)}, std::vector<int>(program.slotCount)};
    for (const auto& [id, given] : action.with) {
        if (!findById(procedure.asks, id))
            resolver.refuse({Reason::UnknownAsk, id, 0, 0, "with", procedure.name});
    }
    for (std::size_t slot = 0; const Ask& ask : procedure.asks)
        performance.slots[slot++] =
            action.with.contains(ask.id) ? valueOf(resolver, ask, action.with.at(ask.id)) : ask.usualValue();

    // What is wrong with the unit itself is told first, so that it can be told before a target is chosen.
    const bool needsTarget = program.reads(program.needs, Party::Target);
    if (!needsTarget)
        requireNeeds(resolver, performance);
    performance.cast.target = targetOf(resolver, procedure, action, unit);
    if (needsTarget)
        requireNeeds(resolver, performance);
    if (procedure.kind)
        resolver.record(Acted{unit, procedure.kind == Ban::Fire ? Deed::Fired : Deed::Fought});
    return resolver.halted() ? std::nullopt : std::optional(std::move(performance));
}

void alter(Resolver& resolver, const Cast& cast, const Program::Alter& step, int amount)
{
    const Battle& battle = resolver.battle();
    const UnitIndex unit = cast.of(step.on);
    const Roster& roster = battle.state(unit).roster;
    const bool hasEnemy = cast.target && battle.sideOf(*cast.target) != battle.sideOf(cast.unit);
    const auto striker = hasEnemy && amount >= 0 ? std::optional(cast.of(otherThan(step.on))) : std::nullopt;
    if (hasEnemy && step.change != Change::Set && step.change != Change::Clear &&
        (amount != 0 || step.change == Change::Remove))
        resolver.record(Credited{striker});

    switch (step.change) {
    case Change::Mark:
        if (battle.state(unit).tracks.at(step.place).boxes > 0)
            markTrack(resolver, unit, step.place, amount);
        break;
    case Change::Count:
        setCounter(resolver, battle.bearerOf(unit), step.place,
                   std::int64_t{battle.count(battle.bearerOf(unit), step.place)} + amount);
        break;
    case Change::Set:
    case Change::Clear: setMarker(resolver, battle.bearerOf(unit), step.place, step.change == Change::Set); break;
    case Change::Lose:
        if (roster.isCounted && roster.bearable(amount) != 0)
            takeCasualties(resolver, unit, amount);
        break;
    case Change::Hit:
        landHit(resolver, {striker, unit, std::clamp(amount, -limits::hitTotal, limits::hitTotal)});
        break;
    case Change::Remove: harm(resolver, unit, Removed{unit, step.reason}); break;
    }
}

void play(Resolver& resolver, const Act& action)
{
    auto performance = beginAct(resolver, action);
    if (!performance)
        return;
    performFrom(resolver, *performance, 0);
    Concluded concluded;
    for (const auto& [id, slot] : resolver.battle().program(performance->procedure).values)
        concluded.values[id] = performance->slots[slot];
    resolver.record(std::move(concluded));
}

} // namespace battlesheet
