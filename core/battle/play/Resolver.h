#pragma once

#include "battle/Resolve.h"

#include <string_view>

namespace battlesheet {

/// One action under way, on its own copy of the battle.
///
/// Like a stream that has failed, a resolver that has met a refusal or an unanswered prompt is halted: it hands back
/// harmless values and records nothing more. So a rule reads straight down, as it does in the rule book.
class Resolver {
public:
    Resolver(Battle battle, const Answerer& answerer, const MilestoneWatcher& watcher);

    const Battle& battle() const { return m_result.battle; }
    const RuleSet& rules() const { return battle().rules(); }
    bool halted() const { return !m_result.isDone(); }
    Resolution finish() &&;

    void record(Effect effect);
    void recordShot(UnitIndex shooter);
    /// `values` is called only for the odds. See `Milestone`.
    void passMilestone(int stage, const std::function<std::vector<int>()>& values = {}) const;

    // Checks. `key` is the part of the action that a refusal points to.
    void require(bool holds, Reason reason, std::string_view subject = {}, std::string_view key = {});
    void requireWithin(std::int64_t value, int low, int high, std::string_view key);
    void refuse(Refusal refusal);
    SideIndex side(const SideId& id);
    TroopIndex troop(const TroopId& id);
    Post post(SideIndex side, const TroopId& id, std::string_view key);
    /// No troop is the reserve, which never waits.
    void requireArrived(std::optional<TroopIndex> troop, std::string_view key);
    UnitIndex unit(const UnitId& id, std::string_view key = "unit");
    UnitIndex livingUnit(const UnitId& id, std::string_view key = "unit");
    UnitIndex steadyUnit(const UnitId& id, std::string_view key = "unit");
    UnitIndex enemyOf(UnitIndex attacker, const UnitId& target);
    Sum modifiers(const Modifiers& given, std::string_view key);

    // Prompts
    Throw roll(UnitIndex thrower, ThrowPrompt prompt);
    bool test(const ThrowId& name, TestKind kind, UnitIndex tester, int level);
    bool testToMove(TroopIndex tester);
    Box chooseBox(UnitIndex target, std::vector<Box> choices);
    Post chooseOfficer(const OfficerPrompt& prompt);

private:
    template <class Wanted>
    std::optional<Wanted> ask(const Prompt& prompt);
    Throw roll(ThrowPrompt prompt);

    const Answerer& m_answerer;
    const MilestoneWatcher& m_watcher;
    Resolution m_result;
    /// Each throw so far, with its unit or troop.
    std::vector<std::pair<ThrowId, int>> m_thrown;
};

} // namespace battlesheet
