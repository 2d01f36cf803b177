#include "analysis/Outcomes.h"

#include "battle/Answerers.h"
#include "rules/Artillery.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace battlesheet {
namespace {

/// All the throws that have one result.
struct Branch {
    /// The throw that stands for them.
    int total = 0;
    double chance = 0;
};

using Branches = std::vector<Branch>;

/// Merges neighbouring totals that have the same result. Ways are summed as whole numbers, and divided once.
template <class Ways, class ResultOf>
Branches merged(int lowest, int highest, std::uint64_t allWays, const Ways& waysOf, const ResultOf& resultOf)
{
    Branches branches;
    for (int total = lowest; total <= highest;) {
        if (waysOf(total) == 0) {
            ++total;
            continue;
        }
        const int first = total;
        const auto result = resultOf(first);
        std::uint64_t ways = 0;
        for (; total <= highest && resultOf(total) == result; ++total)
            ways += waysOf(total);
        branches.push_back({first, static_cast<double>(ways) / static_cast<double>(allWays)});
    }
    return branches;
}

template <class ResultOf>
Branches branchesBy(const Dice& dice, const ResultOf& resultOf)
{
    if (dice.isPercentage())
        return merged(1, dice.sides(), dice.sides(), [](int) { return 1U; }, resultOf);
    const Distribution spread(dice);
    return merged(
        spread.lowest(), spread.highest(), spread.allWays(), [&](int total) { return spread.ways(total); }, resultOf);
}

/// A tie is thrown again, so it drops out: the chance to win is wins / (wins + losses). The opener's highest throw
/// stands for a win and his lowest for a loss, and `mirrored` gives the reply that makes it so.
Branches contest(ContestStake stake)
{
    constexpr int sides = Dice::percentageMaximum;
    int wins = 0;
    int losses = 0;
    for (int roll = 1; roll <= sides; ++roll) {
        const int tie = stake.score + roll - stake.enemyScore;
        wins += std::clamp(tie - 1, 0, sides);
        losses += std::clamp(sides - tie, 0, sides);
    }
    const double decisive = wins + losses;
    Branches branches;
    if (wins > 0)
        branches.push_back({sides, wins / decisive});
    if (losses > 0)
        branches.push_back({1, losses / decisive});
    return branches;
}

int mirrored(int roll)
{
    return Dice::percentageMaximum + 1 - roll;
}

Branches branchesOf(const RuleSet& rules, const ThrowPrompt& prompt)
{
    const auto by = [&](const auto& resultOf) { return branchesBy(prompt.dice, resultOf); };
    return std::visit(
        Overloaded{
            [&](TestStake it) { return by([&](int roll) { return passes(roll, it.level); }); },
            [&](HitStake it) { return by([&](int roll) { return rules.sheet.rowFor(it.factor + roll); }); },
            [&](EvadeStake) { return by([&](int roll) { return evadeHits(rules, roll); }); },
            [&](ArtilleryStake it) {
                return by([&](int roll) { return artilleryCasualties(rules.artillery, roll, it.range, it.maximum); });
            },
            [](ContestStake it) { return contest(it); },
        },
        prompt.stake);
}

/// Walks the tree of throws depth first, like an odometer: each `resolve` follows the path so far, and takes the first
/// branch of any throw beyond it.
class Walk {
public:
    std::optional<Answer> answer(const Battle& battle, const Prompt& prompt)
    {
        const auto* asked = std::get_if<ThrowPrompt>(&prompt);
        if (!asked)
            return usualChoice(battle, prompt);
        if (asked->name == ThrowName::DefenderWin)
            return Throw{asked->name, mirrored(m_path[m_depth - 1].branch().total), DiceSource::App};

        if (m_depth == m_path.size())
            m_path.push_back({branchesOf(battle.rules(), *asked)});
        return Throw{asked->name, m_path[m_depth++].branch().total, DiceSource::App};
    }

    double chance() const
    {
        double product = 1;
        for (const Fork& fork : m_path)
            product *= fork.branch().chance;
        return product;
    }

    /// Turns to the next path, if there is one.
    bool advance()
    {
        while (!m_path.empty() && ++m_path.back().taken == m_path.back().branches.size())
            m_path.pop_back();
        m_depth = 0;
        return !m_path.empty();
    }

private:
    struct Fork {
        Branches branches;
        std::size_t taken = 0;

        const Branch& branch() const { return branches[taken]; }
    };

    std::vector<Fork> m_path;
    std::size_t m_depth = 0;
};

} // namespace

std::optional<Refusal> forEachOutcome(const Battle& battle, const Action& action, const OutcomeVisitor& visit)
{
    Walk walk;
    const Answerer answerer = [&walk](const Battle& now, const Prompt& prompt) { return walk.answer(now, prompt); };
    for (bool more = true; more; more = walk.advance()) {
        const Resolution outcome = resolve(battle, action, answerer);
        if (outcome.refusal)
            return outcome.refusal;
        visit(outcome, walk.chance());
    }
    return std::nullopt;
}

} // namespace battlesheet
