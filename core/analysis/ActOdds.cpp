#include "analysis/ActOdds.h"

#include "analysis/Situations.h"
#include "battle/Answerers.h"
#include "battle/Conditions.h"
#include "battle/play/StepThrow.h"
#include "rules/Harm.h"

#include <array>
#include <deque>
#include <set>
#include <unordered_map>
#include <utility>

namespace battlesheet {

// Playing each way that a handful of dice can fall would take thousands of plays. So the odds work through the program
// once, carrying every situation that can arise at an instruction: a battle, and those values that are still to be
// read. Situations that have become alike are merged. Formulas and effects are worked out by the same code as in play.

namespace {

/// The battles that a procedure leads to, each kept once and known by its place.
class Worlds {
public:
    Worlds(Battle start, Cast cast) : m_cast(cast) { m_all.emplace_back(std::move(start), cast); }

    std::size_t size() const { return m_all.size(); }
    const Battle& battle(int world) const { return m_all[world].battle; }
    Evaluator& evaluator(int world) { return m_all[world].evaluator; }

    int after(int world, int instruction, const Program::Alter& step, int amount)
    {
        const auto [known, isNew] = m_after.try_emplace({world, instruction, amount}, world);
        if (!isNew)
            return known->second;
        Resolver resolver(battle(world), m_answerer, m_watcher);
        alter(resolver, m_cast, step, amount);
        Battle changed = std::move(resolver).finish().battle;

        std::vector<int>& alike = m_byDigest[digestOf(changed)];
        const auto same = std::ranges::find_if(alike, [&](int other) { return battle(other) == changed; });
        if (same != alike.end())
            return known->second = *same;
        m_all.emplace_back(std::move(changed), m_cast);
        return known->second = alike.emplace_back(static_cast<int>(size()) - 1);
    }

private:
    struct World {
        World(Battle moment, Cast cast) : battle(std::move(moment)), evaluator(battle, cast) {}

        Battle battle;
        Evaluator evaluator;
    };

    /// Of most that a procedure can change. Equal battles have equal digests.
    std::size_t digestOf(const Battle& battle) const
    {
        std::size_t digest = 0;
        const auto add = [&digest](auto number) { digest = digest * 1'000'003 + static_cast<std::size_t>(number); };
        for (const UnitIndex unit : {m_cast.unit, m_cast.target.value_or(m_cast.unit)}) {
            const UnitState& state = battle.state(unit);
            for (const TrackMarks marks : state.tracks)
                add(marks.marked);
            for (int counter = 0; counter < std::ssize(battle.rules().counters); ++counter)
                add(battle.count(battle.bearerOf(unit), counter));
            add(state.markers.to_ulong());
            add(state.roster.lost);
            add(state.sheet.crossedBoxes());
            add(state.isRemoved);
        }
        return digest;
    }

    Cast m_cast;
    /// A deque, since each evaluator refers to the battle beside it.
    std::deque<World> m_all;
    std::unordered_map<std::size_t, std::vector<int>> m_byDigest;
    std::map<std::array<int, 3>, int> m_after;
    Answerer m_answerer = usualChoice;
    MilestoneWatcher m_watcher;
};

class ActReckoner {
public:
    ActReckoner(const Battle& battle, Performance performance, Patience patience)
        : m_program(battle.program(performance.procedure)),
          m_steps(m_program.instructions),
          m_cast(performance.cast),
          m_slots(std::move(performance.slots)),
          m_worlds(battle, m_cast),
          m_waiting(m_steps.size() + 1),
          m_work(static_cast<std::int64_t>(patience)),
          m_workOfAWorld(20 + 25 * battle.unitCount())
    {
        for (const Program::Instruction& step : m_steps) {
            const auto* say = std::get_if<Program::Say>(&step.does);
            const int text = m_textOf.emplace_back(say ? placeOfText(say->text) : 0);
            if (say && text == std::ssize(m_odds.said))
                m_odds.said.emplace_back(say->text, 0);
            m_sayings.resize(m_odds.said.size());
            if (say)
                ++m_sayings[text];
        }
        m_slots.resize(m_program.slotCount + m_odds.said.size());
        findSlotsInUse();
    }

    tl::expected<ActOdds, Refusal> reckon() &&
    {
        goOn(0, 0, 1);
        for (int place = 0; place < std::ssize(m_steps); ++place) {
            const Situations here = std::move(m_waiting[place]);
            for (std::size_t each = 0; each < here.size(); ++each) {
                const std::span<const int> row = here.row(each);
                for (std::size_t column = 0; column < m_inUse[place].size(); ++column)
                    m_slots[m_inUse[place][column]] = row[column + 1];
                take(place, row.front(), here.chance(each));
                if (const Evaluator& evaluator = m_worlds.evaluator(row.front()); evaluator.hasRefused())
                    return tl::unexpected(evaluator.refusalAt(m_steps[place].name).value());
                if (m_work < static_cast<std::int64_t>(m_worlds.size() - 1) * m_workOfAWorld)
                    return tl::unexpected(Refusal{Reason::TooManyOutcomes});
            }
        }
        m_odds.unit = fateOf(m_cast.unit);
        if (m_cast.target)
            m_odds.target = fateOf(*m_cast.target);
        return std::move(m_odds);
    }

private:
    int placeOfText(const std::string& text) const
    {
        return static_cast<int>(std::ranges::find(m_odds.said, text, &std::pair<std::string, double>::first) -
                                m_odds.said.begin());
    }

    /// A text that could be said twice counts once, so it has a slot after the program's own, which is 1 once it is
    /// said.
    std::optional<int> slotOfText(int text) const
    {
        return m_sayings[text] > 1 ? std::optional(m_program.slotCount + text) : std::nullopt;
    }

    void findSlotsInUse()
    {
        m_inUse.resize(m_steps.size() + 1);
        for (int place = static_cast<int>(m_steps.size()) - 1; place >= 0; --place) {
            const Program::Instruction& step = m_steps[place];
            std::set<int> slots(m_inUse[step.next].begin(), m_inUse[step.next].end());
            if (const auto* roll = std::get_if<Program::Roll>(&step.does))
                std::erase_if(slots, [roll](int slot) { return slot == roll->slot || slot == roll->slot + 1; });
            else if (const auto* assign = std::get_if<Program::Assign>(&step.does))
                slots.erase(assign->slot);
            if (!step.when.empty() || step.whileStanding)
                slots.insert(m_inUse[step.otherwise].begin(), m_inUse[step.otherwise].end());
            for (const Formula* formula : formulasOf(step)) {
                for (const FormulaName& name : formula->names) {
                    if (name.source.kind == Source::Kind::Slot)
                        slots.insert(name.source.place);
                }
            }
            if (const auto slot =
                    std::holds_alternative<Program::Say>(step.does) ? slotOfText(m_textOf[place]) : std::nullopt)
                slots.insert(*slot);
            m_inUse[place].assign(slots.begin(), slots.end());
        }
    }

    void goOn(int place, int world, double chance)
    {
        m_row.assign(1, world);
        for (const int slot : m_inUse[place])
            m_row.push_back(m_slots[slot]);
        m_waiting[place].add(m_row, chance);
        m_work -= 1 + std::ssize(m_row) / 8;
    }

    void take(int place, int world, double chance)
    {
        const Program::Instruction& step = m_steps[place];
        Evaluator& evaluator = m_worlds.evaluator(world);
        if (!evaluator.takes(step, m_slots)) {
            goOn(step.otherwise, world, chance);
            return;
        }
        if (const auto* roll = std::get_if<Program::Roll>(&step.does)) {
            fall(*roll, evaluator.handful(step, m_slots), step.next, world, chance);
            return;
        }
        if (const auto* assign = std::get_if<Program::Assign>(&step.does)) {
            m_slots[assign->slot] = evaluator.value(assign->value, m_slots);
        } else if (const auto* change = std::get_if<Program::Alter>(&step.does)) {
            world = m_worlds.after(world, place, *change, evaluator.value(change->amount, m_slots));
        } else if (std::holds_alternative<Program::Say>(step.does)) {
            const auto slot = slotOfText(m_textOf[place]);
            m_odds.said[m_textOf[place]].second += !slot || std::exchange(m_slots[*slot], 1) == 0 ? chance : 0;
        }
        goOn(step.next, world, chance);
    }

    void fall(const Program::Roll& roll, const Handful& handful, int next, int world, double chance)
    {
        int& value = m_slots[roll.slot];
        int& detail = m_slots[roll.slot + 1];
        if (!handful.counting) {
            const Distribution& spread = spreadOf(roll, handful.dice);
            for (detail = spread.lowest(); detail <= spread.highest(); ++detail) {
                value = detail + handful.plus;
                if (spread.ways(detail) > 0)
                    goOn(next, world, chance * spread.ways(detail) / spread.allWays());
            }
            return;
        }

        const std::vector<double>& successes = successesOf(handful.dice, handful.counting->chance(roll.faces));
        double chanceOfBest = 0;
        if (roll.wantsBest && successes.front() < 1) {
            const auto [successful, ofBest] = bestAmong(1, *handful.counting, roll.faces);
            chanceOfBest = ofBest.chance(successful.faces());
        }
        for (value = 0; value <= handful.dice; ++value) {
            detail = 0;
            if (successes[value] > 0 && chanceOfBest == 0) {
                goOn(next, world, chance * successes[value]);
            } else if (successes[value] > 0) {
                for (const double best : successesOf(value, chanceOfBest)) {
                    if (best > 0)
                        goOn(next, world, chance * successes[value] * best);
                    ++detail;
                }
            }
        }
    }

    const Distribution& spreadOf(const Program::Roll& roll, int dice)
    {
        if (const auto known = m_spreads.find({&roll, dice}); known != m_spreads.end())
            return known->second;
        const Dice handful(dice, roll.faces);
        m_work -= std::int64_t{dice} * handful.sides() * (handful.highest() - handful.lowest()) / 200;
        // What there is no patience left for is refused before its result is used.
        return m_spreads.try_emplace({&roll, dice}, m_work < 0 ? Dice(0, roll.faces) : handful).first->second;
    }

    const std::vector<double>& successesOf(int dice, double chance)
    {
        std::vector<double>& known = m_successes[{dice, chance}];
        if (known.empty())
            known = chancesOfSuccesses(dice, chance);
        return known;
    }

    Fate fateOf(UnitIndex unit) const
    {
        const Battle& before = m_worlds.battle(0);
        const RuleSet& rules = before.rules();
        const UnitState& was = before.state(unit);
        const bool hasBoxes = rules.plays.sheet || hasHarmRecord(rules);
        Fate fate{.markers = std::vector<double>(rules.markers.size()),
                  .tracks = std::vector<Changes>(rules.tracks.size()),
                  .counters = std::vector<Changes>(rules.counters.size())};
        const Situations& endings = m_waiting.back();
        for (std::size_t each = 0; each < endings.size(); ++each) {
            const Battle& after = m_worlds.battle(endings.row(each).front());
            const UnitState& is = after.state(unit);
            const double chance = endings.chance(each);
            const MarkerFlags markers = is.markers | after.state(after.unit(unit).troop).markers;
            fate.destroyed += after.isDestroyed(unit) ? chance : 0;
            for (std::size_t place = 0; place < rules.markers.size(); ++place)
                fate.markers[place] += markers.test(place) ? chance : 0;
            for (std::size_t place = 0; place < rules.tracks.size(); ++place)
                fate.tracks[place][is.tracks.at(place).marked - was.tracks.at(place).marked] += chance;
            for (int place = 0; place < std::ssize(rules.counters); ++place)
                fate.counters[place][after.count(after.bearerOf(unit), place) -
                                     before.count(before.bearerOf(unit), place)] += chance;
            const int figures = is.roster.lost - was.roster.lost;
            const int boxes = is.sheet.crossedBoxes() - was.sheet.crossedBoxes();
            fate.figuresLost[figures] += chance;
            fate.boxesLost[boxes] += chance;
            fate.harm[hasBoxes ? boxes + harmMarkedOn(after, unit) - harmMarkedOn(before, unit) : figures] += chance;
        }
        return fate;
    }

    const Program& m_program;
    const std::vector<Program::Instruction>& m_steps;
    Cast m_cast;
    /// Those of the situation in hand. One that is not in use may hold anything.
    std::vector<int> m_slots;
    Worlds m_worlds;
    /// By instruction, and last for the end: the slots that may still be read, and the situations that have come there.
    /// A situation's row is its world, and then those slots.
    std::vector<std::vector<int>> m_inUse;
    std::vector<Situations> m_waiting;
    std::vector<int> m_row;
    /// By instruction, the place in `said` of what it says; and by that place, how many instructions say it.
    std::vector<int> m_textOf;
    std::vector<int> m_sayings;
    std::map<std::pair<const Program::Roll*, int>, Distribution> m_spreads;
    std::map<std::pair<int, double>, std::vector<double>> m_successes;
    std::int64_t m_work;
    std::int64_t m_workOfAWorld;
    ActOdds m_odds;
};

} // namespace

double meanOf(const Changes& changes)
{
    double mean = 0;
    for (const auto& [change, chance] : changes)
        mean += change * chance;
    return mean;
}

tl::expected<ActOdds, Refusal> oddsOfAct(const Battle& battle, const Act& action, Patience patience)
{
    const Answerer nobody;
    const MilestoneWatcher watcher;
    Resolver resolver(battle, nobody, watcher);
    auto performance = beginAct(resolver, action);
    if (!performance)
        return tl::unexpected(std::move(resolver).finish().refusal.value());
    return ActReckoner(battle, std::move(*performance), patience).reckon();
}

} // namespace battlesheet
