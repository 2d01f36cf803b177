#include "library/Identity.h"

#include <QCryptographicHash>
#include <QUuid>

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

std::string identityFrom(const std::string& names)
{
    return QCryptographicHash::hash(QByteArray::fromStdString(names), QCryptographicHash::Sha256)
        .toHex()
        .left(16)
        .toStdString();
}

std::string identityByName(const Army& army)
{
    return identityFrom(army.name.empty() ? army.id : army.name);
}

std::vector<UnitPlan*> everyUnitOf(Army& army)
{
    std::vector<UnitPlan*> units;
    for (TroopPlan& troop : army.troops) {
        for (UnitPlan& unit : troop.units)
            units.push_back(&unit);
    }
    return units;
}

} // namespace

Army identified(Army army)
{
    if (army.identity.empty())
        army.identity = identityByName(army);
    std::set<std::string> taken;
    for (UnitPlan* unit : everyUnitOf(army)) {
        // A unit that was copied in a file has its original's.
        if (!taken.insert(unit->identity).second)
            unit->identity.clear();
    }

    // An id changes with the side that an army takes, so namesakes in a troop are told apart by their order.
    std::map<std::string, int> namesakes;
    for (TroopPlan& troop : army.troops) {
        for (UnitPlan& unit : troop.units) {
            const std::string names =
                army.identity + '\n' + troop.name + '\n' + (unit.name.empty() ? unit.type : unit.name);
            std::string identity = identityFrom(names + '\n' + std::to_string(++namesakes[names]));
            while (unit.identity.empty()) {
                if (taken.insert(identity).second)
                    unit.identity = identity;
                identity = identityFrom(identity);
            }
        }
    }
    return army;
}

Army withFewestIdentities(Army army)
{
    Army byName = withoutIdentities(army);
    byName.identity = army.identity;
    byName = identified(std::move(byName));
    const std::vector<UnitPlan*> given = everyUnitOf(byName);
    for (std::size_t place = 0; UnitPlan * unit : everyUnitOf(army)) {
        if (unit->identity == given[place++]->identity)
            unit->identity.clear();
    }
    if (army.identity == identityByName(army))
        army.identity.clear();
    return army;
}

void keepingIdentities(Army& army, const std::function<void()>& change)
{
    army = identified(std::move(army));
    change();
    for (UnitPlan* unit : everyUnitOf(army)) {
        if (unit->identity.empty())
            unit->identity = newIdentity();
    }
    army = withFewestIdentities(std::move(army));
}

Army withoutIdentities(Army army)
{
    army.identity.clear();
    for (UnitPlan* unit : everyUnitOf(army))
        unit->identity.clear();
    return army;
}

std::string newIdentity()
{
    return identityFrom(QUuid::createUuid().toString().toStdString());
}

std::vector<std::string> identitiesIn(const Scenario& scenario, const Battle& battle)
{
    std::array sides{identified(scenario.sides[0]), identified(scenario.sides[1])};
    std::vector<std::string> identities;
    for (Army& army : sides) {
        for (const UnitPlan* unit : everyUnitOf(army))
            identities.push_back(unit->identity);
    }
    // The rest were brought on in play.
    for (UnitIndex late{static_cast<int>(identities.size())}; late.value < battle.unitCount(); ++late.value) {
        const Unit& unit = battle.unit(late);
        const bool isOwn = !unit.identity.empty() && std::ranges::count(identities, unit.identity) == 0;
        identities.push_back(isOwn ? unit.identity
                                   : identityFrom(sides.at(battle.sideOf(late).value).identity + '\n' + unit.id.text +
                                                  '\n' + unit.name));
    }
    return identities;
}

} // namespace battlesheet
