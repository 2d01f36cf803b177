#include "report/StoryNames.h"

#include "report/Spoilers.h"
#include "rules/Harm.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>

namespace battlesheet {

QString listed(const Language& language, QStringList names)
{
    std::ranges::transform(names, names.begin(), isolated);
    return names.size() < 2 ? names.value(0)
                            : language.say("%1 and %2", names.first(names.size() - 1).join(", "), names.last());
}

QString spanText(const Language& language, BoundSpan span)
{
    return span.first == span.last ? language.say("bound %1", span.first)
                                   : language.say("bounds %1 to %2", span.first, span.last);
}

StoryNames::StoryNames(const Language& language, const Statistics& statistics)
    : m_language(language), m_battle(statistics.battle), m_measure(lossMeasureIn(statistics))
{
    std::map<QString, std::map<TroopIndex, int>> namesakes;
    std::vector<int> places;
    for (const UnitIndex index : m_battle.units()) {
        const Unit& unit = m_battle.unit(index);
        m_units << (unit.name.empty() ? m_language.shippedName(m_battle.typeOf(index).name) : display(unit.name));
        places.push_back(isSecret(m_battle, index) ? 0 : ++namesakes[m_units.last()][unit.troop]);
    }
    for (const UnitIndex index : m_battle.units()) {
        QString& name = m_units[index.value];
        const TroopIndex own = m_battle.unit(index).troop;
        std::map<TroopIndex, int>& troops = namesakes[name];
        if (troops.contains(own) && troops[own] > 1)
            name += u' ' + m_language.display(places[index.value]);
        const SideIndex party = m_battle.sideOf(index);
        const auto isOtherFriend = [&](const auto& it) {
            return it.first != own && m_battle.troop(it.first).side == party;
        };
        if (std::ranges::any_of(troops, isOtherFriend))
            name = m_language.fill("%1 (%2, %3)", name, side(party), labelWithinSide(m_battle, own));
        else if (troops.size() > 1)
            name = m_language.fill("%1 (%2)", name, side(party));
    }
}

QString StoryNames::units(const std::vector<UnitIndex>& units) const
{
    QStringList names;
    for (const UnitIndex each : units)
        names << unit(each);
    return listed(m_language, names);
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
    return listed(m_language, players);
}

QString StoryNames::losses(int amount) const
{
    switch (m_measure) {
    case LossMeasure::Sets: return m_language.tr("%n Set(s)", nullptr, amount);
    case LossMeasure::Figures: return m_language.tr("%n figure(s)", nullptr, amount);
    case LossMeasure::Units: return m_language.tr("%n unit(s)", nullptr, amount);
    case LossMeasure::Boxes: break;
    }
    const RuleSet& rules = m_battle.rules();
    const bool hasBoxes = std::ranges::any_of(rules.tracks, [&](const Track& it) { return isHarm(rules, it); });
    return hasBoxes ? m_language.tr("%n box(es)", nullptr, amount)
                    : m_language.tr("%n point(s) of strength", nullptr, amount);
}

QString StoryNames::lossesTitle() const
{
    const RuleSet& rules = m_battle.rules();
    QStringList records;
    for (const Track& track : rules.tracks)
        records << (isHarm(rules, track) ? m_language.shippedName(track.name) : QString());
    for (const Counter& counter : rules.counters)
        records << (isHarm(rules, counter) ? m_language.shippedName(counter.name) : QString());
    records.removeAll(QString());
    if (m_measure == LossMeasure::Boxes)
        return records.size() == 1 ? records.first() : m_language.tr("Losses");
    return m_measure == LossMeasure::Units ? m_language.tr("Units destroyed") : lossesName(m_language, rules);
}

} // namespace battlesheet
