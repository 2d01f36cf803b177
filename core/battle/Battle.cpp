#include "battle/Battle.h"

#include "battle/Conditions.h"
#include "rules/Levels.h"
#include "rules/Volley.h"

namespace battlesheet {
namespace {

template <class Map>
std::optional<typename Map::mapped_type> lookUp(const Map& map, const typename Map::key_type& key)
{
    const auto found = map.find(key);
    return found == map.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

Battle::Battle(std::shared_ptr<const RuleSet> rules, std::vector<Program> programs, OrderOfBattle order)
    : m_rules(std::move(rules)),
      m_programs(std::make_shared<const std::vector<Program>>(std::move(programs))),
      m_order(std::make_shared<OrderOfBattle>(std::move(order))),
      m_troops(m_order->troops.size())
{
    for (const Objective& objective : staging().objectives)
        m_holders.push_back(objective.heldBy ? find(*objective.heldBy) : std::nullopt);
    for (int place = 0; place < std::ssize(m_rules->counters); ++place) {
        const CounterBearer on = m_rules->counters[place].on;
        for (const SideIndex each : bothSides)
            m_sideCounts.at(each.value).at(place) = on == CounterBearer::Side ? startOf({each}, place) : 0;
        for (TroopIndex each; each.value < troopCount() && on == CounterBearer::Troop; ++each.value)
            m_troops[each.value].counts.at(place) = startOf(bearerOf(each), place);
    }
}

std::vector<UnitIndex> Battle::unitsOf(SideIndex index) const
{
    std::vector<UnitIndex> all;
    for (const TroopIndex each : side(index).troops)
        all.insert(all.end(), troop(each).units.begin(), troop(each).units.end());
    return all;
}

std::optional<SideIndex> Battle::find(const SideId& id) const
{
    for (const SideIndex each : bothSides) {
        if (side(each).id == id)
            return each;
    }
    return std::nullopt;
}

std::optional<TroopIndex> Battle::find(const TroopId& id) const
{
    return lookUp(m_order->troopsById, id);
}

std::optional<UnitIndex> Battle::find(const UnitId& id) const
{
    return lookUp(m_order->unitsById, id);
}

int Battle::points(SideIndex index) const
{
    int sum = 0;
    for (std::size_t place = 0; place < m_holders.size(); ++place)
        sum += m_holders[place] == index ? staging().objectives[place].points : 0;
    for (int place = 0; place < std::ssize(m_rules->counters); ++place)
        sum += m_rules->counters[place].scores ? count({index}, place) : 0;
    for (const UnitIndex each : units()) {
        if (staging().scoreLosses && sideOf(each) != index && status(each) == Status::Destroyed)
            sum += outfitOf(each).cost();
    }
    return sum;
}

bool Battle::keepsPoints() const
{
    return !staging().objectives.empty() || staging().scoreLosses ||
           std::ranges::any_of(m_rules->counters, &Counter::scores);
}

bool Battle::hasCosts() const
{
    return std::ranges::any_of(units(), [this](UnitIndex each) { return outfitOf(each).cost() > 0; });
}

int Battle::count(Bearer bearer, int counter) const
{
    switch (m_rules->counters.at(counter).on) {
    case CounterBearer::Unit: return state(bearer.unit.value()).counts.at(counter);
    case CounterBearer::Troop: return state(bearer.troop.value()).counts.at(counter);
    case CounterBearer::Side: break;
    }
    return m_sideCounts.at(bearer.side.value).at(counter);
}

int Battle::startOf(Bearer bearer, int counter) const
{
    const Counter& named = m_rules->counters.at(counter);
    if (named.on == CounterBearer::Unit)
        return outfitOf(bearer.unit.value()).start(named);
    return battlesheet::startOf(named, named.on == CounterBearer::Troop ? troop(bearer.troop.value()).counters
                                                                        : side(bearer.side).counters);
}

std::optional<int> Battle::dueIn(TroopIndex index) const
{
    std::optional<int> first;
    for (const UnitIndex member : troop(index).units) {
        if (!isWaiting(member))
            return std::nullopt;
        first = std::min<int>(first.value_or(limits::bounds), state(member).dueIn);
    }
    return first;
}

bool Battle::isDestroyed(UnitIndex index) const
{
    for (std::size_t place = 0; place < m_rules->tracks.size(); ++place) {
        if (m_rules->tracks[place].destroys && state(index).tracks.at(place).isFull())
            return true;
    }
    return state(index).isRemoved || state(index).roster.figures() == 0 ||
           (m_rules->plays.sheet && state(index).sheet.standingSets() == 0);
}

std::optional<std::string> Battle::removalOf(UnitIndex index) const
{
    return lookUp(*m_removals, index);
}

Status Battle::status(UnitIndex index) const
{
    if (isWaiting(index))
        return Status::Waiting;
    if (isDestroyed(index))
        return Status::Destroyed;
    return state(index).fallingBack ? Status::FallingBack : Status::Steady;
}

int Battle::setsLeft(UnitIndex index) const
{
    return isDestroyed(index) ? 0 : state(index).sheet.standingSets();
}

int Battle::morale(UnitIndex index) const
{
    return moraleLevel(*m_rules, setsLeft(index), officersWith(index),
                       totalOf(conditionTerms(*this, index, &Adjustments::morale)));
}

int Battle::control(TroopIndex index) const
{
    return controlLevel(*m_rules, state(index).officers);
}

int Battle::officersAt(Post post) const
{
    return post.troop ? state(*post.troop).officers : m_reserves.at(post.side.value);
}

int Battle::firers(UnitIndex index) const
{
    const int living = state(index).roster.figures();
    return std::min(unit(index).muskets.value_or(living), living);
}

std::vector<Place> Battle::fallenIn(const Volleyed& volley) const
{
    Roster before = state(volley.target).roster;
    before.lost = std::min(volley.lostBefore, before.fullFigures);
    return fallenPlaces(before, volley.casualties, strideOf(volley.tenths), m_rules->volleys.countedRanks);
}

bool Battle::operator==(const Battle& other) const
{
    return m_units == other.m_units && m_troops == other.m_troops && m_reserves == other.m_reserves &&
           m_holders == other.m_holders && m_sideCounts == other.m_sideCounts && *m_removals == *other.m_removals &&
           m_halfBounds == other.m_halfBounds && m_actionsWithDice == other.m_actionsWithDice &&
           m_result == other.m_result && (m_order == other.m_order || *m_order == *other.m_order) &&
           (m_rules == other.m_rules || *m_rules == *other.m_rules);
}

} // namespace battlesheet
