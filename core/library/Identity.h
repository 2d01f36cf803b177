#pragma once

#include "battle/Battle.h"
#include "battle/Scenario.h"

#include <functional>

namespace battlesheet {

// The records follow an army or a unit by its identity. That comes from its name until the name changes, and is written
// down only then. So a list that is imported twice, or a battle from before there were identities, still adds up.

/// With the identity of the army, and of each unit, filled in.
Army identified(Army army);
/// With only those that its names would not give again.
Army withFewestIdentities(Army army);
/// Makes a change that leaves the army and its units who they were. Each unit that it adds is a new one.
void keepingIdentities(Army& army, const std::function<void()>& change);
/// Another army, with no past.
Army withoutIdentities(Army army);
/// One that no name gives.
std::string newIdentity();

/// Of each unit in a battle that began from this scenario, by its place.
std::vector<std::string> identitiesIn(const Scenario& scenario, const Battle& battle);

} // namespace battlesheet
