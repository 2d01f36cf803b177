#include "import/ArmyBuilder.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

void tidyArrivals(TroopPlan& troop)
{
    const auto first = troop.units.empty() ? std::nullopt : troop.units.front().arrives;
    if (first && std::ranges::count(troop.units, first, &UnitPlan::arrives) == std::ssize(troop.units))
        troop.arrives = first;
    for (UnitPlan& unit : troop.units) {
        if (unit.arrives == troop.arrives.value_or(1))
            unit.arrives.reset();
    }
    if (troop.arrives == 1)
        troop.arrives.reset();
}

} // namespace

ArmyBuilder::Node& ArmyBuilder::nodeFor(Node* parent, const HeadingFields& heading)
{
    Node*& node = m_places[{parent, heading.key}];
    if (!node)
        node = &m_nodes.emplace_back(Node{parent, parent ? parent->army : &m_armies.emplace_back()});
    if (const int uses = ++node->spellings[heading.name]; uses > node->spellings.value(node->heading.name))
        node->heading.name = heading.name;
    if (node->heading.commander.isEmpty())
        node->heading.commander = heading.commander;
    if (!node->heading.arrives)
        node->heading.arrives = heading.arrives;
    if (heading.isFormation && parent && !std::exchange(node->heading.isFormation, true))
        ++m_formations;
    return *node;
}

Result<> ArmyBuilder::add(const std::vector<HeadingFields>& path, const TroopFacts& facts, std::vector<UnitPlan> units)
{
    Node* node = nullptr;
    for (const HeadingFields& heading : path) {
        const auto name = withinLimit(heading.name, limits::nameLength);
        const auto commander = withinLimit(heading.commander, limits::nameLength);
        if (!name || !commander)
            return failure(name ? commander.error() : name.error());
        node = &nodeFor(node, {heading.key, *name, *commander, heading.arrives,
                               &heading != &path.back() || (heading.isFormation && units.empty())});
    }
    node->army->reserve = facts.reserve.value_or(node->army->reserve);
    if (!facts.colour.isEmpty())
        node->army->colour = facts.colour.toStdString();
    if (path.back().isFormation && units.empty())
        return {};

    if (!node->troop)
        m_troops.emplace_back(node)->troop.emplace();
    TroopPlan& troop = *node->troop;
    if (facts.officers && troop.officers && troop.officers != facts.officers)
        return failure(local.tr("An earlier row gives this troop another number of Officers. If the column counts "
                                "something else, mark it as not used."));
    troop.officers = facts.officers ? facts.officers : troop.officers;
    std::ranges::move(units, std::back_inserter(troop.units));
    return {};
}

std::vector<Army> ArmyBuilder::finish(bool literal)
{
    for (auto& [parent, army, heading, spellings, id, troop] : m_nodes) {
        if (!parent) {
            army->name = heading.name.toStdString();
            army->commander = heading.commander.toStdString();
            continue;
        }
        heading.arrives = heading.arrives ? heading.arrives : parent->heading.arrives;
        if (heading.isFormation) {
            id = 'f' + std::to_string(army->formations.size() + 1);
            army->formations.push_back(
                {id, heading.name.toStdString(), heading.commander.toStdString(), parent->formationId});
        }
    }
    for (const Node* node : m_troops) {
        // A division's own battery is a troop of the division's name, within the division.
        const bool isBoth = node->heading.isFormation;
        TroopPlan& troop = node->army->troops.emplace_back(*node->troop);
        troop.name = node->heading.name.toStdString();
        troop.in = (isBoth ? node : node->parent)->formationId;
        troop.commander = isBoth ? std::string() : node->heading.commander.toStdString();
        troop.arrives = node->heading.arrives;
        if (!literal)
            tidyArrivals(troop);
    }
    return {m_armies.begin(), m_armies.end()};
}

} // namespace battlesheet
