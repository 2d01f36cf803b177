#include "armies/ArmyEdits.h"

#include "rules/SizeLimits.h"

#include <algorithm>

namespace battlesheet {
namespace {

int sizeOf(const TroopPlan& troop)
{
    return static_cast<int>(troop.units.size());
}

ArmyLines insertAt(Army& army, int troop, int place, const std::vector<UnitPlan>& units)
{
    std::vector<UnitPlan>& list = army.troops.at(troop).units;
    list.insert(list.begin() + place, units.begin(), units.end());
    ArmyLines inserted;
    for (int count = 0; count < std::ssize(units); ++count)
        inserted.insert({troop, place + count});
    return inserted;
}

UnitPlan copyOf(UnitPlan unit)
{
    unit.id.clear();
    unit.identity.clear();
    return unit;
}

TroopPlan copyOf(TroopPlan troop)
{
    troop.id.clear();
    for (UnitPlan& unit : troop.units)
        unit = copyOf(std::move(unit));
    return troop;
}

} // namespace

ArmyLines unitsAmong(const Army& army, const ArmyLines& lines)
{
    ArmyLines units;
    for (const ArmyLine line : lines) {
        if (line.unit)
            units.insert(line);
        for (int unit = 0; !line.unit && unit < sizeOf(army.troops.at(line.troop)); ++unit)
            units.insert({line.troop, unit});
    }
    return units;
}

ArmyLines insertUnits(Army& army, ArmyLine after, const std::vector<UnitPlan>& units)
{
    return insertAt(army, after.troop, after.unit ? *after.unit + 1 : sizeOf(army.troops.at(after.troop)), units);
}

ArmyLines duplicateLines(Army& army, const ArmyLines& lines)
{
    ArmyLines copies;
    std::vector<TroopPlan> troops;
    for (int from = 0; from < std::ssize(army.troops); ++from) {
        const TroopPlan& original = army.troops[from];
        const auto to = static_cast<int>(troops.size());
        troops.push_back(original);
        if (lines.contains({from})) {
            troops.push_back(copyOf(original));
            copies.insert({to + 1});
            continue;
        }
        troops[to].units.clear();
        for (int unit = 0; unit < sizeOf(original); ++unit) {
            troops[to].units.push_back(original.units[unit]);
            if (lines.contains({from, unit})) {
                copies.insert({to, sizeOf(troops[to])});
                troops[to].units.push_back(copyOf(original.units[unit]));
            }
        }
    }
    army.troops = std::move(troops);
    return copies;
}

void removeLines(Army& army, const ArmyLines& lines)
{
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        std::vector<UnitPlan>& units = army.troops.at(line->troop).units;
        if (line->unit)
            units.erase(units.begin() + *line->unit);
        else
            army.troops.erase(army.troops.begin() + line->troop);
    }
}

ArmyLines moveUnits(Army& army, const ArmyLines& lines, ArmyLine before)
{
    const ArmyLines moved = unitsAmong(army, lines);
    const int target = before.unit.value_or(sizeOf(army.troops.at(before.troop)));
    int place = target;
    std::vector<UnitPlan> units;
    for (const ArmyLine line : moved) {
        units.push_back(army.troops[line.troop].units.at(*line.unit));
        place -= line.troop == before.troop && *line.unit < target ? 1 : 0;
    }
    removeLines(army, moved);
    return insertAt(army, before.troop, place, units);
}

ArmyLines moveTroops(Army& army, const ArmyLines& lines, int before)
{
    std::vector<TroopPlan> moved;
    std::vector<TroopPlan> others;
    int place = 0;
    for (int troop = 0; troop < std::ssize(army.troops); ++troop) {
        (lines.contains({troop}) ? moved : others).push_back(std::move(army.troops[troop]));
        if (troop < before)
            place = static_cast<int>(others.size());
    }
    others.insert(others.begin() + place, moved.begin(), moved.end());
    army.troops = std::move(others);
    ArmyLines now;
    for (int count = 0; count < std::ssize(moved); ++count)
        now.insert({place + count});
    return now;
}

ArmyLines nudgeLines(Army& army, const ArmyLines& lines, bool down)
{
    if (lines.empty())
        return lines;
    const ArmyLine edge = down ? *lines.rbegin() : *lines.begin();
    if (std::ranges::any_of(lines, [](ArmyLine line) { return !line.unit; }))
        return moveTroops(army, lines, edge.troop + (down ? 2 : -1));
    if (const int place = *edge.unit + (down ? 2 : -1); place >= 0 && place <= sizeOf(army.troops.at(edge.troop)))
        return moveUnits(army, lines, {edge.troop, place});
    const int next = edge.troop + (down ? 1 : -1);
    if (next < 0 || next >= std::ssize(army.troops))
        return lines;
    return moveUnits(army, lines, {next, down ? std::optional(0) : std::nullopt});
}

std::string formationNamed(Army& army, const std::string& name)
{
    const auto isNamed = [&](const Formation& it) { return (it.name.empty() ? it.id : it.name) == name; };
    if (const auto found = std::ranges::find_if(army.formations, isNamed); found != army.formations.end())
        return found->id;
    if (name.empty())
        return {};
    std::string id;
    for (std::size_t number = army.formations.size() + 1; id.empty() || findById(army.formations, id); ++number)
        id = 'f' + std::to_string(number);
    return army.formations.emplace_back(Formation{id, name}).id;
}

void removeFormation(Army& army, const std::string& id)
{
    const Formation* found = findById(army.formations, id);
    if (!found)
        return;
    const Formation gone = *found;
    const auto passUp = [&](auto& part) { part.in = part.in == gone.id ? gone.in : part.in; };
    std::ranges::for_each(army.troops, passUp);
    std::ranges::for_each(army.formations, passUp);
    std::erase_if(army.formations, [&](const Formation& it) { return it.id == gone.id; });
}

void shareOutOfficers(Army& army, const RuleSet& rules, int troop, int officers)
{
    const int usual = rules.officers.perTroop;
    int surplus = army.reserve;
    for (const TroopPlan& each : army.troops)
        surplus += each.officers.value_or(usual) - usual;

    std::optional<int>& has = army.troops.at(troop).officers;
    const int freed = has.value_or(usual) - officers;
    has = officers;
    const int toReserve = freed > 0 ? std::max(0, freed - std::max(0, surplus)) : freed;
    army.reserve = std::clamp(army.reserve + toReserve, 0, limits::officers);
}

} // namespace battlesheet
