#pragma once

#include "battle/Scenario.h"
#include "import/ListTree.h"

namespace battlesheet {

/// Gathers units into troops, formations and armies, by the headings that each stands under.
class ArmyBuilder {
public:
    /// `path` begins with the side, and ends with a troop or a formation.
    Result<> add(const std::vector<HeadingFields>& path, const TroopFacts& facts, std::vector<UnitPlan> units);
    /// Of troops and formations, whichever there are more of.
    std::size_t parts() const { return std::max(m_troops.size(), m_formations); }
    /// Unless they are `literal`, units that all arrive together make that their troop's arrival, and a 1 says nothing.
    std::vector<Army> finish(bool literal);

private:
    struct Node {
        Node* parent = nullptr;
        Army* army = nullptr;
        /// Its name is the one that most of its rows give.
        HeadingFields heading;
        QHash<QString, int> spellings;
        std::string formationId;
        std::optional<TroopPlan> troop;
    };

    Node& nodeFor(Node* parent, const HeadingFields& heading);

    std::deque<Army> m_armies;
    std::deque<Node> m_nodes;
    /// By the parent and the heading's key.
    std::map<std::pair<Node*, QString>, Node*> m_places;
    /// In the order of their first units.
    std::vector<Node*> m_troops;
    std::size_t m_formations = 0;
};

} // namespace battlesheet
