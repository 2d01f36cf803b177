#include "battle/play/StepThrow.h"

#include "battle/Answerers.h"

#include <cmath>
#include <numeric>

namespace battlesheet {

namespace {

/// More totals than these are not looked through for what each leads to.
constexpr int mostTotalsForetold = 120;

/// From the fewest successes up, or for a throw that the target makes to save itself, from the most down.
Bands bandsOfSuccesses(int dice, double chance, bool isSaving)
{
    Bands bands;
    const std::vector<double> chances = chancesOfSuccesses(dice, chance);
    for (int successes = 0; successes <= dice; ++successes) {
        if (chances[successes] > 0)
            bands.push_back({{.total = successes}, chances[successes], isSaving || successes > 0});
    }
    if (isSaving)
        std::ranges::reverse(bands);
    return bands;
}

/// How many standard deviations a throw is above what its dice usually give. Nothing if they always give the same.
std::optional<double> deviationsOf(const Handful& handful, std::span<const int> faces, int total)
{
    const double sides = handful.sides;
    const double mean =
        handful.counting ? handful.counting->chance(faces) : std::reduce(faces.begin(), faces.end()) / sides;
    double variance = handful.counting ? mean * (1 - mean) : 0;
    for (const int face : handful.counting ? std::span<const int>() : faces)
        variance += (face - mean) * (face - mean) / sides;
    if (handful.dice == 0 || variance == 0)
        return std::nullopt;
    return (total - handful.dice * mean) / std::sqrt(handful.dice * variance);
}

/// A procedure just before the result of one throw is known, from which to see what each result would lead to.
struct Threshold {
    Battle battle;
    Performance performance;
    int instruction = 0;
    int plus = 0;

    /// As far as the next throw.
    Resolution after(int total) const
    {
        const Program::Instruction& step = battle.program(performance.procedure).instructions[instruction];
        const int slot = std::get<Program::Roll>(step.does).slot;
        Performance onward = performance;
        onward.slots[slot] = total + plus;
        onward.slots[slot + 1] = total;
        const Answerer answerer = usualChoice;
        const MilestoneWatcher watcher;
        Resolver resolver(battle, answerer, watcher);
        performFrom(resolver, onward, step.next);
        return std::move(resolver).finish();
    }

    std::vector<Outlook> outlooks(const Dice& dice) const
    {
        std::vector<Outlook> all;
        for (int total = dice.lowest(); total <= dice.highest() && dice.highest() - dice.lowest() < mostTotalsForetold;
             ++total) {
            const Resolution ahead = after(total);
            Outlook outlook{total, total};
            for (const Said& said : effectsOf<Said>(ahead.effects))
                outlook.said.push_back(said.text);
            if (const auto* next = ahead.prompt ? std::get_if<ThrowPrompt>(&*ahead.prompt) : nullptr;
                next && next->step)
                outlook.nextThrow = next->step->handful.name;
            if (!all.empty() && all.back().said == outlook.said && all.back().nextThrow == outlook.nextThrow)
                all.back().highest = total;
            else
                all.push_back(std::move(outlook));
        }
        return all.size() > 1 ? all : std::vector<Outlook>();
    }

    /// A rough measure of how much worse a total leaves the thrower's side than its enemy.
    int harmAfter(int total, SideIndex thrower) const
    {
        constexpr int ofDestruction = 1'000;
        int harm = 0;
        const auto add = [&](std::optional<UnitIndex> unit, int amount) {
            harm += !unit ? 0 : battle.sideOf(*unit) == thrower ? amount : -amount;
        };
        for (const Effect& effect : after(total).effects) {
            std::visit(Overloaded{
                           [&](const UnitDestroyed& it) { add(it.unit, ofDestruction); },
                           [&](const OneOf<BoxCrossed, TrackMarked> auto& it) { add(it.unit, it.boxes); },
                           [&](const FiguresLost& it) { add(it.unit, it.figures); },
                           [&](const MarkerSet& it) { add(it.unit, it.on ? 1 : -1); },
                           [](const auto&) {},
                       },
                       effect);
        }
        return harm;
    }
};

/// One throw of a procedure, from picking up the dice to the value of its step.
class StepThrower {
public:
    StepThrower(Resolver& resolver, Performance& performance, int instruction)
        : m_resolver(resolver),
          m_performance(performance),
          m_place(instruction),
          m_program(resolver.battle().program(performance.procedure)),
          m_step(m_program.instructions[instruction]),
          m_roll(std::get<Program::Roll>(m_step.does)),
          m_thrower(performance.cast.of(m_roll.by))
    {
    }

    void make(Evaluator& evaluator)
    {
        std::vector<int>& slots = m_performance.slots;
        Handful handful = evaluator.handful(m_step, slots);
        handful.name = m_step.name;
        if (evaluator.hasRefused())
            return;
        if (handful.dice == 0) {
            slots[m_roll.slot] = handful.plus;
            return;
        }

        const Formula& number = handful.counting ? m_roll.need : m_roll.plus;
        const HandfulSummed sums{m_thrower, evaluator.terms(m_roll.dice, slots), evaluator.terms(number, slots),
                                 readsEnemy(m_roll.dice) || readsEnemy(number)};
        if (!sums.dice.empty() || !sums.number.empty())
            m_resolver.record(sums);
        const StepDetails details{.handful = handful, .sums = sums, .followsEarlierDice = followsEarlierDice()};
        const HandfulThrown thrown = handful.counting ? count(details) : addUp(details);
        m_resolver.record(thrown);
        slots[m_roll.slot] = thrown.roll.total + handful.plus;
        slots[m_roll.slot + 1] = handful.counting ? thrown.roll.best.value_or(0) : thrown.roll.total;
    }

private:
    bool readsEnemy(const Formula& formula) const
    {
        const bool hasEnemy = m_resolver.rules().procedures[m_performance.procedure].target == Aim::Enemy;
        return hasEnemy && m_program.reads(formula, otherThan(m_roll.by));
    }

    bool followsEarlierDice() const
    {
        std::vector<bool> isChancy(m_program.slotCount);
        bool mayBeHarmed = false;
        // Up to this place, whether an instruction is reached at all hangs on the dice.
        int forkEnd = 0;
        for (int place = 0;; ++place) {
            const Program::Instruction& step = m_program.instructions[place];
            const auto hangs = [&](const Formula* formula) {
                return std::ranges::any_of(formula->names, [&](const FormulaName& it) {
                    return it.source.kind == Source::Kind::Slot ? bool{isChancy[it.source.place]} : mayBeHarmed;
                });
            };
            const bool isForked = hangs(&step.when) || (step.whileStanding && mayBeHarmed);
            const bool follows = place < forkEnd || isForked || std::ranges::any_of(formulasOf(step), hangs);
            if (place == m_place)
                return follows;
            if (isForked || place < forkEnd)
                forkEnd = std::max({forkEnd, step.next, step.otherwise});
            if (const auto* roll = std::get_if<Program::Roll>(&step.does))
                isChancy[roll->slot] = isChancy[roll->slot + 1] = true;
            else if (const auto* named = std::get_if<Program::Assign>(&step.does))
                isChancy[named->slot] = follows;
            mayBeHarmed = mayBeHarmed || (follows && std::holds_alternative<Program::Alter>(step.does));
        }
    }

    std::optional<int> luckOf(const Handful& handful, int total, int sign) const
    {
        const auto deviations = deviationsOf(handful, m_roll.faces, total);
        return deviations ? std::optional(static_cast<int>(std::lround(*deviations * 100 * sign))) : std::nullopt;
    }

    /// A result that is certain is not asked for.
    Throw successes(const ThrowId& name, ThrowPrompt::Purpose purpose, const Dice& dice, const StepDetails& details)
    {
        const Counting& counting = *details.handful.counting;
        const double chance = dice.count() == 0 ? 0 : counting.chance(dice.faces());
        const bool isBestOpen =
            m_roll.wantsBest && purpose == ThrowPrompt::Purpose::Step && dice.lowest() != dice.highest();
        if (chance == 0 || (chance == 1 && !isBestOpen))
            return {name, chance == 0 ? 0 : dice.count(), DiceSource::App};
        const auto bands = [chance, count = dice.count(), isSaving = m_roll.by == Party::Target] {
            return bandsOfSuccesses(count, chance, isSaving);
        };
        return m_resolver.roll(
            m_thrower,
            {.name = name, .dice = dice, .purpose = purpose, .number = counting.need, .bands = bands, .step = details});
    }

    HandfulThrown count(const StepDetails& details)
    {
        const Handful& handful = details.handful;
        const Dice dice(handful.dice, m_roll.faces);
        Throw roll = successes({m_roll.id}, ThrowPrompt::Purpose::Step, dice, details);
        if (m_roll.wantsBest && !roll.best && !m_resolver.halted()) {
            const auto [again, counting] = bestAmong(roll.total, *handful.counting, m_roll.faces);
            const StepDetails ofBest{.handful = {handful.name, roll.total, handful.sides, counting},
                                     .sums = {m_thrower},
                                     .followsEarlierDice = true};
            roll.best = successes({m_roll.id + ".best"}, ThrowPrompt::Purpose::BestOfStep, again, ofBest).total;
        }
        if (!m_roll.wantsBest)
            roll.best.reset();
        return {m_thrower, handful, roll, luckOf(handful, roll.total, 1)};
    }

    HandfulThrown addUp(StepDetails details)
    {
        const Handful handful = details.handful;
        const Dice dice(handful.dice, m_roll.faces);
        if (dice.lowest() == dice.highest())
            return {m_thrower, handful, {{m_roll.id}, dice.lowest(), DiceSource::App}};

        const auto threshold =
            std::make_shared<const Threshold>(Threshold{m_resolver.battle(), m_performance, m_place, handful.plus});
        details.outlooks = [threshold, dice] { return threshold->outlooks(dice); };
        for (const Program::Instruction& later : std::span(m_program.instructions).subspan(m_place + 1))
            details.outlookTellsOfEnemy |=
                std::ranges::any_of(formulasOf(later), [this](const Formula* it) { return readsEnemy(*it); });
        const auto bands = [dice] {
            return bandsOfTotals(dice, [lowest = dice.lowest()](int total) { return total - lowest + 1; });
        };
        const Throw roll = m_resolver.roll(m_thrower, {.name = {m_roll.id},
                                                       .dice = dice,
                                                       .purpose = ThrowPrompt::Purpose::Step,
                                                       .number = handful.plus,
                                                       .bands = bands,
                                                       .step = std::move(details)});
        if (m_resolver.halted())
            return {m_thrower, handful, roll};

        // A high total is taken to be wanted, unless it does the thrower more harm than a low one.
        const SideIndex side = m_resolver.battle().sideOf(m_thrower);
        const bool wantsLow = threshold->harmAfter(dice.highest(), side) > threshold->harmAfter(dice.lowest(), side);
        return {m_thrower, handful, roll, luckOf(handful, roll.total, wantsLow ? -1 : 1)};
    }

    Resolver& m_resolver;
    Performance& m_performance;
    int m_place;
    const Program& m_program;
    const Program::Instruction& m_step;
    const Program::Roll& m_roll;
    UnitIndex m_thrower;
};

} // namespace

void throwStep(Resolver& resolver, Performance& performance, int instruction, Evaluator& evaluator)
{
    StepThrower(resolver, performance, instruction).make(evaluator);
}

std::pair<Dice, Counting> bestAmong(int successes, const Counting& counting, std::span<const int> faces)
{
    return {Dice(successes, counting.successfulFaces(faces)), {counting.bestFace(faces), counting.under}};
}

} // namespace battlesheet
