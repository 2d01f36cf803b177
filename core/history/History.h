#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"

#include <map>
#include <unordered_map>

namespace battlesheet {

/// What one undo takes back: from some point on, `added` took the place of `removed`. Plain play removes nothing.
struct Step {
    int from = 0;
    Entries removed;
    Entries added;
    /// An earlier action was struck out or amended.
    bool isCorrection = false;

    Step reversed() const { return {from, added, removed, isCorrection}; }
};

/// The actions in force, and the battle after any number of them.
class History {
public:
    explicit History(const Battle& start);

    const Battle& battle() const { return m_battle; }
    const Entries& entries() const { return m_entries; }
    int size() const { return static_cast<int>(m_entries.size()); }
    /// Its place among the actions in force, from 0.
    std::optional<int> placeOf(ActionId id) const;
    /// The last action in force that this seat entered, or null.
    const Entry* lastBy(int seat) const;
    /// After the first `actions`. It starts from the nearest checkpoint, so a long battle costs no more than a short.
    Battle battleAt(int actions) const;

    /// Oldest first. A correction here still holds the actions that it removed.
    const std::vector<Step>& done() const { return m_done; }
    /// The last is the next to redo.
    const std::vector<Step>& undone() const { return m_undone; }

    /// The battle as it would be after a step, or nothing if its effects do not fit.
    std::optional<Battle> preview(const Step& step) const;

    /// The step must have passed `preview`. It clears redo.
    void push(Step step);
    void undo();
    void redo();

private:
    void take(const Step& step);

    Battle m_battle;
    Entries m_entries;
    /// The places of the actions, and of each seat's, so that a long log is not searched for every phone.
    std::unordered_map<ActionId, int> m_places;
    std::map<int, std::vector<int>> m_placesBySeat;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
    int m_checkpointEvery;
    std::vector<Battle> m_checkpoints;
};

} // namespace battlesheet
