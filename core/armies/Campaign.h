#pragma once

#include "battle/Battle.h"
#include "battle/Scenario.h"

// From one battle to the next.

namespace battlesheet {

/// The same armies at full strength under the same rules, with new dice.
Scenario rematchOf(Scenario scenario);

/// The second side acts first. Each army keeps its colour: `usualColours` are those of sides that name none.
Scenario withSidesSwapped(Scenario scenario, const std::array<std::string, 2>& usualColours);

/// Puts another army in a side's place. It takes over the side's id, and so its objectives, its colour and its
/// briefing.
void replaceSide(Scenario& scenario, SideIndex side, Army army);

/// Writes down the id that each side would be given, so that an objective can name it whichever acts first.
void fixSideIds(Scenario& scenario);

/// What becomes of a battle's losses before the next.
struct CarryTerms {
    /// In percent of the boxes crossed or marked, and of the figures lost. Both are rounded to the nearest.
    int damageStays = 0;
    int figuresReturn = 0;
    bool reformsDestroyed = false;
    /// Each troop and reserve gets back what it began with.
    bool makesUpOfficers = false;
};

/// How one unit goes into the next battle.
struct CarriedUnit {
    bool takesPart = true;
    int figures = 1;
    /// Crossed on its sheet.
    int boxes = 0;
    /// By place in the rule set's tracks.
    std::array<int, limits::tracks> marks{};
    /// What each of its counters that counts as harm has gained, by place in the rule set's counters.
    Counts counts{};

    bool operator==(const CarriedUnit&) const = default;
};

/// How both armies do. The terms give a first version, and the players may change any line of it.
struct Carried {
    /// By their places in the battle.
    std::vector<CarriedUnit> units;
    std::vector<int> officers;
    std::array<int, 2> reserves{};
};

Carried carry(const Battle& start, const Battle& end, const CarryTerms& terms);

/// The most figures, boxes and marks that a unit can take into the next battle.
CarriedUnit mostCarried(const Battle& battle, UnitIndex index);

/// A side as it goes on, with its ids and its chain of command. All of it is on the table from the start. A troop with
/// no unit left is dropped, and its Officers join the reserve. `identities` are those of the battle's units, if given.
Army carriedArmy(const Battle& battle, SideIndex side, const Carried& carried,
                 const std::vector<std::string>& identities = {});

/// An army fit to meet any other: ids are given afresh for each battle.
Army withoutIds(Army army);
/// The same, but only if one of its troops or units has an id that the enemy has too. The army's own id is dropped.
Army fieldedAgainst(Army army, const Army& enemy);

} // namespace battlesheet
