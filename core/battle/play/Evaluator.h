#pragma once

#include "battle/Battle.h"
#include "battle/Refusal.h"
#include "rules/Factors.h"

#include <span>
#include <vector>

namespace battlesheet {

/// Who plays the parts of a procedure.
struct Cast {
    UnitIndex unit;
    std::optional<UnitIndex> target;
    /// Its place in the unit's weapons.
    int weapon = 0;

    UnitIndex of(Party party) const { return party == Party::Unit ? unit : target.value(); }
};

/// Works formulas out on one moment of a battle. Like a `Resolver`, it keeps its first refusal and goes on with zeros.
class Evaluator {
public:
    Evaluator(const Battle& battle, Cast cast) : m_battle(battle), m_cast(cast) {}

    /// A formula that was left out is 0.
    int value(const Formula& formula, std::span<const int> slots);
    /// Whether an instruction is to be done.
    bool takes(const Program::Instruction& instruction, std::span<const int> slots);
    /// The formula as a sum of named terms, without those that are 0. It is empty where there is only a number to show.
    Sum terms(const Formula& formula, std::span<const int> slots);
    /// The dice of a throw, and how they are read.
    Handful handful(const Program::Instruction& instruction, std::span<const int> slots);

    /// It names the step, where it has no record of its own to name.
    std::optional<Refusal> refusalAt(const std::string& step) const;
    bool hasRefused() const { return m_refusal.has_value(); }

private:
    int value(const Formula& formula, int place, std::span<const int> slots);
    void addTerms(Sum& sum, const Formula& formula, int place, int sign, const std::string& cause,
                  std::span<const int> slots);
    std::string labelOf(const Formula& formula, int place, std::span<const int> slots);
    int remembered(const Source& source);
    int read(const Source& source);
    int numberIn(const std::string& text, const std::string& record);
    int refuse(Refusal refusal);

    const Battle& m_battle;
    Cast m_cast;
    /// The odds ask for the same few facts thousands of times.
    std::vector<std::pair<Source, int>> m_read;
    std::optional<Refusal> m_refusal;
};

} // namespace battlesheet
