#pragma once

#include "battle/Scenario.h"
#include "import/ListEntry.h"

namespace battlesheet {

/// Gathers units into troops, formations and armies, by the headings that each stands under.
class ArmyBuilder {
public:
    /// `path` begins with the side, and ends with a troop or a formation.
    Result<> add(const std::vector<HeadingFields>& path, const RowPlace& place, std::vector<UnitPlan> units);
    /// Of troops and formations, whichever there are more of.
    std::size_t parts() const { return std::max(m_troops.size(), m_formations); }

    /// Unless they are `literal`, units that all arrive together make that their troop's arrival, and a 1 says nothing.
    std::vector<Army> finish(bool literal) const;

private:
    struct Node {
        std::optional<std::size_t> parent;
        std::size_t army = 0;
        /// Its name is the one that most of its rows give.
        HeadingFields heading;
        QHash<QString, int> spellings;
        bool isTroop = false;
        std::optional<int> officers;
        std::vector<UnitPlan> units;
    };

    Result<std::size_t> nodeFor(std::optional<std::size_t> parent, const HeadingFields& heading);
    void makeFormation(std::size_t node);
    std::optional<int> arrivalOf(std::size_t node) const;

    std::vector<Node> m_nodes;
    /// By the parent's place and the heading's key.
    QHash<QString, std::size_t> m_places;
    /// In the order of their first units.
    std::vector<std::size_t> m_troops;
    std::size_t m_formations = 0;
    /// Each with only its reserve and its colour.
    std::vector<Army> m_armies;
};

} // namespace battlesheet
