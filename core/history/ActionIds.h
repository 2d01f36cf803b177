#pragma once

#include "history/Secrets.h"

#include <array>

namespace battlesheet {

/// Gives out the ids of a battle's actions, and never one twice.
///
/// Each audience has a series of its own, so that the gaps in the ids which a side sees tell nothing of its enemy's
/// secrets. An open fight has its id from the start, out of yet other series, since a script may play meanwhile.
class ActionIds {
public:
    enum class For { Finished, OpenFight };

    /// For a fight that format 2 left open, from its row in the library.
    static ActionId ofOldFight(std::int64_t row);
    static bool wasOpenFight(ActionId id);

    void note(ActionId used);
    ActionId next(Audience audience, For use) const;
    /// Notes the entries' ids, and gives one to each that has none, as those of earlier formats have not.
    void name(const Battle& battle, Entries& entries);

private:
    static constexpr int audiences = 4;
    static constexpr int series = 2 * audiences;

    std::array<int, series> m_given{};
};

} // namespace battlesheet
