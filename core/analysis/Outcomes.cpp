#include "analysis/Outcomes.h"

#include "battle/Answerers.h"

#include <algorithm>
#include <map>

namespace battlesheet {
namespace {

/// All the paths that have reached one milestone with one battle.
struct Junction {
    Battle battle;
    /// The throws of one of those paths.
    std::vector<Throw> path;
    double chance = 0;
};

/// Those still to be walked from. The earliest stage comes first, since paths from it may join the later ones.
using Junctions = std::map<Milestone, std::vector<Junction>>;

/// Walks the tree of throws from one junction to the next ones, like an odometer: each `resolve` follows the path so
/// far, and takes the first band of any throw beyond it.
class Walk {
public:
    Walk(Junction start, int stage) : m_start(std::move(start)), m_stage(stage) {}

    std::optional<Answer> answer(const Battle& battle, const Prompt& prompt)
    {
        const auto* asked = std::get_if<ThrowPrompt>(&prompt);
        if (!asked)
            return usualChoice(battle, prompt);
        if (m_reached)
            return std::nullopt;
        if (const std::size_t depth = m_thrown.size(); depth < m_start.path.size())
            return m_thrown.emplace_back(m_start.path[depth]);

        const std::size_t fork = m_thrown.size() - m_start.path.size();
        if (fork == m_forks.size())
            m_forks.push_back({asked->bands()});
        Throw& thrown = m_thrown.emplace_back(m_forks[fork].band().example);
        thrown.name = asked->name;
        return thrown;
    }

    void pass(const Battle& battle, const Milestone& milestone)
    {
        if (milestone.stage > m_stage)
            m_reached.emplace(milestone, battle);
    }

    double chance() const
    {
        double product = m_start.chance;
        for (const Fork& fork : m_forks)
            product *= fork.band().chance;
        return product;
    }

    /// For a path that has stopped at a milestone.
    void join(Junctions& junctions) const
    {
        const auto& [milestone, battle] = m_reached.value();
        std::vector<Junction>& there = junctions[milestone];
        if (const auto same = std::ranges::find(there, battle, &Junction::battle); same != there.end())
            same->chance += chance();
        else
            there.push_back({battle, m_thrown, chance()});
    }

    /// Turns to the next path, if there is one.
    bool advance()
    {
        while (!m_forks.empty() && ++m_forks.back().taken == m_forks.back().bands.size())
            m_forks.pop_back();
        m_thrown.clear();
        m_reached.reset();
        return !m_forks.empty();
    }

private:
    struct Fork {
        Bands bands;
        std::size_t taken = 0;

        const Band& band() const { return bands.at(taken); }
    };

    Junction m_start;
    int m_stage;
    std::vector<Fork> m_forks;
    std::vector<Throw> m_thrown;
    std::optional<std::pair<Milestone, Battle>> m_reached;
};

} // namespace

std::optional<Refusal> forEachOutcome(const Battle& battle, const Action& action, const OutcomeVisitor& visit)
{
    Junctions junctions{{Milestone(), {{battle, {}, 1}}}};
    while (!junctions.empty()) {
        auto earliest = junctions.extract(junctions.begin());
        for (Junction& start : earliest.mapped()) {
            Walk walk(std::move(start), earliest.key().stage);
            const Answerer answerer = std::bind_front(&Walk::answer, &walk);
            const MilestoneWatcher watcher = std::bind_front(&Walk::pass, &walk);
            for (bool more = true; more; more = walk.advance()) {
                const Resolution outcome = resolve(battle, action, answerer, watcher);
                if (outcome.refusal)
                    return outcome.refusal;
                if (outcome.prompt)
                    walk.join(junctions);
                else
                    visit(outcome, walk.chance());
            }
        }
    }
    return std::nullopt;
}

} // namespace battlesheet
