#include "report/StoryNames.h"

#include "report/Spoilers.h"
#include "rules/Harm.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>

namespace battlesheet {

QString listed(QStringList names)
{
    std::ranges::transform(names, names.begin(), isolated);
    return names.size() < 2 ? names.value(0)
                            : local.say("%1 and %2", names.first(names.size() - 1).join(", "), names.last());
}

QString spanText(BoundSpan span)
{
    return span.first == span.last ? local.say("bound %1", span.first)
                                   : local.say("bounds %1 to %2", span.first, span.last);
}

StoryNames::StoryNames(const Statistics& statistics) : m_battle(statistics.battle), m_measure(lossMeasureIn(statistics))
{
    std::map<QString, std::map<TroopIndex, int>> namesakes;
    std::vector<int> places;
    for (const UnitIndex index : m_battle.units()) {
        const Unit& unit = m_battle.unit(index);
        m_units << (unit.name.empty() ? local.shippedName(m_battle.typeOf(index).name) : display(unit.name));
        places.push_back(isSecret(m_battle, index) ? 0 : ++namesakes[m_units.last()][unit.troop]);
    }
    for (const UnitIndex index : m_battle.units()) {
        QString& name = m_units[index.value];
        const TroopIndex own = m_battle.unit(index).troop;
        std::map<TroopIndex, int>& troops = namesakes[name];
        if (troops.contains(own) && troops[own] > 1)
            name += u' ' + local.display(places[index.value]);
        if (troops.size() > 1)
            name = local.fill("%1 (%2)", name, placeAmong(troops, own));
    }
}

/// Its side or its troop is often enough.
QString StoryNames::placeAmong(const std::map<TroopIndex, int>& troops, TroopIndex own) const
{
    const Troop& named = m_battle.troop(own);
    const auto isOtherFriend = [&](const auto& it) {
        return it.first != own && m_battle.troop(it.first).side == named.side;
    };
    if (std::ranges::none_of(troops, isOtherFriend))
        return side(named.side);
    const auto isEnemyOfItsName = [&](const auto& it) {
        return m_battle.troop(it.first).side != named.side && m_battle.troop(it.first).name == named.name;
    };
    const QString label = labelWithinSide(m_battle, own);
    return std::ranges::any_of(troops, isEnemyOfItsName) ? QString(label + ", " + side(named.side)) : label;
}

QString StoryNames::units(const std::vector<UnitIndex>& units) const
{
    QStringList names;
    for (const UnitIndex each : units)
        names << unit(each);
    return listed(names);
}

QString StoryNames::troop(TroopIndex troop) const
{
    const Troop& named = m_battle.troop(troop);
    return m_battle.side(named.side).troops.size() == 1 ? side(named.side) : display(named.label);
}

QString StoryNames::side(SideIndex side) const
{
    return display(m_battle.side(side).name);
}

QString StoryNames::players(const std::vector<UnitIndex>& units) const
{
    QStringList players;
    for (const UnitIndex unit : units)
        players << display(m_battle.unit(unit).player);
    players.removeDuplicates();
    players.removeAll(QString());
    return listed(players);
}

QString StoryNames::losses(int amount) const
{
    switch (m_measure) {
    case LossMeasure::Sets: return local.tr("%n Set(s)", nullptr, amount);
    case LossMeasure::Figures: return local.tr("%n figure(s)", nullptr, amount);
    case LossMeasure::Units: return local.tr("%n unit(s)", nullptr, amount);
    case LossMeasure::Boxes: break;
    }
    const RuleSet& rules = m_battle.rules();
    const bool hasBoxes = std::ranges::any_of(rules.tracks, [&](const Track& it) { return isHarm(rules, it); });
    return hasBoxes ? local.tr("%n box(es)", nullptr, amount) : local.tr("%n point(s) of strength", nullptr, amount);
}

QString StoryNames::lossesTitle() const
{
    const RuleSet& rules = m_battle.rules();
    QStringList records;
    for (const Track& track : rules.tracks)
        records << (isHarm(rules, track) ? local.shippedName(track.name) : QString());
    for (const Counter& counter : rules.counters)
        records << (isHarm(rules, counter) ? local.shippedName(counter.name) : QString());
    records.removeAll(QString());
    if (m_measure == LossMeasure::Boxes)
        return records.size() == 1 ? records.first() : local.tr("Losses");
    return m_measure == LossMeasure::Units ? local.tr("Units destroyed") : lossesName(local, rules);
}

} // namespace battlesheet
