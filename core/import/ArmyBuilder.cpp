#include "import/ArmyBuilder.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <algorithm>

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

Result<std::size_t> ArmyBuilder::nodeFor(std::optional<std::size_t> parent, const HeadingFields& heading)
{
    const auto name = withinLimit(heading.name, limits::nameLength);
    const auto commander = withinLimit(heading.commander, limits::nameLength);
    if (!name || !commander)
        return failure(name ? commander.error() : name.error());

    const QString key = (parent ? QString::number(*parent) : QString()) + u'\n' + heading.key;
    if (!m_places.contains(key)) {
        m_places.insert(key, m_nodes.size());
        m_nodes.push_back({parent, parent ? m_nodes[*parent].army : m_armies.size()});
        if (!parent)
            m_armies.emplace_back();
    }
    const std::size_t place = m_places.value(key);
    Node& node = m_nodes[place];
    if (const int uses = ++node.spellings[*name]; uses > node.spellings.value(node.heading.name))
        node.heading.name = *name;
    if (node.heading.commander.isEmpty())
        node.heading.commander = *commander;
    if (!node.heading.arrives)
        node.heading.arrives = heading.arrives;
    return place;
}

void ArmyBuilder::makeFormation(std::size_t node)
{
    if (m_nodes[node].parent && !std::exchange(m_nodes[node].heading.isFormation, true))
        ++m_formations;
}

Result<> ArmyBuilder::add(const std::vector<HeadingFields>& path, const RowPlace& place, std::vector<UnitPlan> units)
{
    std::optional<std::size_t> last;
    for (const HeadingFields& heading : path) {
        if (last)
            makeFormation(*last);
        const auto node = nodeFor(last, heading);
        if (!node)
            return failure(node.error());
        last = *node;
    }
    Node& node = m_nodes[last.value()];
    Army& army = m_armies[node.army];
    army.reserve = place.reserve.value_or(army.reserve);
    if (!place.colour.isEmpty())
        army.colour = place.colour.toStdString();
    if (path.back().isFormation && units.empty()) {
        makeFormation(*last);
        return {};
    }

    if (!std::exchange(node.isTroop, true))
        m_troops.push_back(*last);
    if (place.officers && node.officers && node.officers != place.officers)
        return failure(Tr::tr("An earlier row gives this troop another number of Officers. If the column counts "
                              "something else, mark it as not used."));
    node.officers = place.officers ? place.officers : node.officers;
    std::ranges::move(units, std::back_inserter(node.units));
    return {};
}

/// A formation's arrival is that of all its troops.
std::optional<int> ArmyBuilder::arrivalOf(std::size_t node) const
{
    const Node& own = m_nodes[node];
    return own.heading.arrives || !own.parent ? own.heading.arrives : arrivalOf(*own.parent);
}

std::vector<Army> ArmyBuilder::finish(bool literal) const
{
    std::vector<Army> armies = m_armies;
    std::vector<std::string> ids(m_nodes.size());
    for (std::size_t at = 0; at < m_nodes.size(); ++at) {
        const Node& node = m_nodes[at];
        Army& army = armies[node.army];
        const std::string name = node.heading.name.toStdString();
        const std::string commander = node.heading.commander.toStdString();
        if (!node.parent) {
            army.name = name;
            army.commander = commander;
        } else if (node.heading.isFormation) {
            ids[at] = 'f' + std::to_string(army.formations.size() + 1);
            army.formations.push_back({ids[at], name, commander, ids[*node.parent]});
        }
    }
    for (const std::size_t at : m_troops) {
        const Node& node = m_nodes[at];
        // A division's own battery is a troop of the division's name, within the division.
        const bool isBoth = node.heading.isFormation;
        TroopPlan troop{.name = node.heading.name.toStdString(),
                        .officers = node.officers,
                        .units = node.units,
                        .in = ids[isBoth ? at : node.parent.value()],
                        .commander = isBoth ? std::string() : node.heading.commander.toStdString(),
                        .arrives = arrivalOf(at)};
        if (!literal)
            tidyArrivals(troop);
        armies[node.army].troops.push_back(std::move(troop));
    }
    return armies;
}

} // namespace battlesheet
