// The only code that changes a battle.

#include "battle/Battle.h"
#include "battle/Muster.h"

#include <cassert>

namespace battlesheet {

namespace {

bool isDigit(int tenths)
{
    return tenths >= 0 && tenths <= 9;
}

bool trianglesAreWhole(const Sheet& sheet)
{
    return std::ranges::all_of(sheet.boxes(), [&](Box box) {
        return !sheet.isCrossed(box) || box.row == 1 ||
               (sheet.isCrossed({box.set, box.row - 1, box.position}) &&
                sheet.isCrossed({box.set, box.row - 1, box.position + 1}));
    });
}

} // namespace

void Battle::apply(const Effect& effect)
{
    const auto of = [this](UnitIndex index) -> UnitState& { return m_units.at(index.value); };
    std::visit(
        Overloaded{
            [&](const BoxCrossed& it) { of(it.unit).sheet.cross(it.box); },
            [&](const BoxRestored& it) { of(it.unit).sheet.restore(it.box); },
            [&](const FiguresLost& it) { of(it.unit).roster.lost += it.figures; },
            [&](const StatusSet& it) { of(it.unit).fallingBack = it.status == Status::FallingBack; },
            [&](const Acted& it) { (it.deed == Deed::Fired ? of(it.unit).fired : of(it.unit).fought) = true; },
            [&](const RallyTried& it) { of(it.unit).triedToRally = true; },
            [&](const Volleyed& it) { of(it.target).tenths = it.tenthsKept; },
            [&](const TroopMoved& it) { m_troops.at(it.troop.value).moved = it.passed; },
            [&](const OfficersMoved& it) {
                if (it.from)
                    officersOf(*it.from) -= it.count;
                if (it.to)
                    officersOf(*it.to) += it.count;
            },
            [&](const UnitJoined& it) { join(it); },
            [&](const UnitEdited& it) { edit(it); },
            [&](const HalfBoundEnded&) { endHalfBound(); },
            [&](const Decided& it) {
                m_result = it;
                m_whenDecided.reset();
                m_whenDecided = std::make_shared<const Battle>(*this);
            },
            [&](const Counted& it) { countsOf(it.bearer).at(it.counter) = it.value; },
            [&](const Removed& it) { remove(it); },
            [&](const DiceThrown&) { ++m_actionsWithDice; },
            [&](const OptionsSet& it) { setOptions(it.options); },
            [&](const TrackMarked& it) {
                of(it.unit).tracks.at(it.track).marked = static_cast<std::uint8_t>(it.marked);
            },
            [&](const MarkerSet& it) {
                (it.unit ? of(*it.unit).markers : m_troops.at(it.troop.value().value).markers).set(it.marker, it.on);
            },
            [&](const ArrivalSet& it) { of(it.unit).dueIn = static_cast<std::int16_t>(it.bound.value_or(0)); },
            [&](const ObjectiveHeld& it) { m_holders.at(it.objective) = it.side; },
            [](const SumEffect auto&) {},
        },
        effect);
    assert(std::visit([]<class Kind>(const Kind&) { return SumEffect<Kind>; }, effect) || isSound(mentionsOf(effect)));
}

bool Battle::canApply(const Effect& effect) const
{
    const Mentions named = mentionsOf(effect);
    const auto within = [](const auto& indices, int count) {
        return std::ranges::all_of(indices, [count](auto index) { return index.value >= 0 && index.value < count; });
    };
    if (!within(named.units, unitCount()) || !within(named.troops, troopCount()) || !within(named.sides, 2))
        return false;

    return std::visit(
        Overloaded{
            [&](const BoxCrossed& it) { return state(it.unit).sheet.has(it.box); },
            [&](const BoxRestored& it) { return state(it.unit).sheet.has(it.box); },
            [&](const FiguresLost& it) { return state(it.unit).roster.bearable(it.figures) == it.figures; },
            [&](const OfficersMoved& it) { return it.count > 0 && (!it.from || officersAt(*it.from) >= it.count); },
            [&](const Hit& it) { return it.count > 0; },
            [&](const Volleyed& it) { return it.tenths >= 0 && it.lostBefore >= 0 && isDigit(it.tenthsKept); },
            [&](const UnitEdited& it) {
                return isDigit(it.tenths.value_or(0)) &&
                       (!it.profile || !checkProfile(*m_rules, typeOf(it.unit), *it.profile)) &&
                       (!it.troop || troop(*it.troop).side == sideOf(it.unit));
            },
            [&](const UnitJoined& it) {
                return it.unit.type >= 0 && it.unit.type < std::ssize(m_rules->types) && !find(it.unit.id) &&
                       !checkProfile(*m_rules, m_rules->types[it.unit.type], it.unit.profile) &&
                       !checkDamage({*m_rules, m_rules->types[it.unit.type].profile, it.unit.profile}, it.unit.damage);
            },
            [&](const ArrivalSet& it) { return isWaiting(it.unit); },
            [&](const ObjectiveHeld& it) { return it.objective >= 0 && it.objective < std::ssize(m_holders); },
            [&](const TrackMarked& it) {
                if (it.track < 0 || it.track >= std::ssize(m_rules->tracks))
                    return false;
                const TrackMarks marks = state(it.unit).tracks.at(it.track);
                return it.marked == marks.marked + it.boxes && it.marked >= 0 && it.marked <= marks.boxes;
            },
            [&](const Counted& it) {
                if (it.counter < 0 || it.counter >= std::ssize(m_rules->counters))
                    return false;
                const Counter& counter = m_rules->counters[it.counter];
                const CounterBearer kind = it.bearer.unit    ? CounterBearer::Unit
                                           : it.bearer.troop ? CounterBearer::Troop
                                                             : CounterBearer::Side;
                return kind == counter.on && it.value == count(it.bearer, it.counter) + it.change &&
                       it.value >= counter.least && it.value <= counter.most;
            },
            [&](const Removed& it) { return state(it.unit).isRemoved != it.on; },
            [&](const MarkerSet& it) {
                return it.marker >= 0 && it.marker < std::ssize(m_rules->markers) &&
                       it.unit.has_value() != it.troop.has_value();
            },
            [](const OneOf<StatusSet, Acted, TroopMoved, HalfBoundEnded, Decided, DiceThrown, OptionsSet, Tested,
                           Summed, Rolled, Evaded, MeleeWon, Bombarded, UnitDestroyed, FiredAgain, Broke, RallyTried,
                           Credited, HandfulSummed, HandfulThrown, Said, Concluded> auto&) { return true; },
        },
        effect);
}

bool Battle::isSound(const Mentions& named) const
{
    const auto unitIsSound = [this](UnitIndex index) {
        const UnitState& it = state(index);
        return it.roster.lost >= 0 && it.roster.lost <= it.roster.fullFigures && isDigit(it.tenths) &&
               trianglesAreWhole(it.sheet) &&
               std::ranges::all_of(it.tracks, [](TrackMarks marks) { return marks.marked <= marks.boxes; }) &&
               find(unit(index).id) == index && std::ranges::count(troop(unit(index).troop).units, index) == 1;
    };
    return m_units.size() == m_order->units.size() && std::ranges::min(m_reserves) >= 0 &&
           std::ranges::all_of(named.troops, [this](TroopIndex index) { return state(index).officers >= 0; }) &&
           std::ranges::all_of(named.units, unitIsSound);
}

OrderOfBattle& Battle::editOrder()
{
    if (m_order.use_count() > 1)
        m_order = std::make_shared<OrderOfBattle>(*m_order);
    return *m_order;
}

int& Battle::officersOf(Post post)
{
    return post.troop ? m_troops.at(post.troop->value).officers : m_reserves.at(post.side.value);
}

void Battle::join(const UnitJoined& joined)
{
    OrderOfBattle& order = editOrder();
    const UnitIndex index{unitCount()};
    order.units.push_back(joined.unit);
    order.unitsById[joined.unit.id] = index;
    order.troops.at(joined.unit.troop.value).units.push_back(index);

    UnitState& fresh = m_units.emplace_back(UnitState{.roster = joined.roster});
    if (m_rules->plays.sheet)
        fresh.sheet = Sheet(m_rules->sheet);
    refit(index);
    for (int place = 0; const Counter& counter : m_rules->counters) {
        const CounterValues& damage = joined.unit.damage.counters;
        const int added = damage.contains(counter.id) ? damage.at(counter.id) : 0;
        if (counter.on == CounterBearer::Unit)
            fresh.counts.at(place) = std::clamp(outfitOf(index).start(counter) + added, counter.least, counter.most);
        ++place;
    }
    fresh.dueIn = static_cast<std::int16_t>(joined.unit.arrives.value_or(0));
    for (const Box box : joined.unit.damage.crossed)
        fresh.sheet.cross(box);
    for (const auto& [track, marked] : joined.unit.damage.tracks)
        fresh.tracks.at(placeById(m_rules->tracks, track).value()).marked = static_cast<std::uint8_t>(marked);
    fresh.setsLostBefore = static_cast<std::uint8_t>(setsLost(index));
}

void Battle::edit(const UnitEdited& edited)
{
    OrderOfBattle& order = editOrder();
    Unit& changed = order.units.at(edited.unit.value);
    changed.name = edited.name.value_or(changed.name);
    changed.note = edited.note.value_or(changed.note);
    changed.player = edited.player.value_or(changed.player);
    if (edited.muskets)
        changed.muskets = *edited.muskets > 0 ? edited.muskets : std::nullopt;
    if (edited.tenths)
        m_units.at(edited.unit.value).tenths = *edited.tenths;
    if (edited.profile) {
        changed.profile = *edited.profile;
        refit(edited.unit);
    }
    if (edited.troop) {
        std::erase(order.troops.at(changed.troop.value).units, edited.unit);
        changed.troop = *edited.troop;
        order.troops.at(changed.troop.value).units.push_back(edited.unit);
    }
}

/// Gives the sheet and the tracks the sizes that the unit's outfit asks for.
void Battle::refit(UnitIndex index)
{
    const Outfit outfit = outfitOf(index);
    UnitState& fitted = m_units.at(index.value);
    if (m_rules->plays.sheet)
        fitted.sheet = fitted.sheet.withSets(outfit.sets());
    fitted.setsLostBefore = static_cast<std::uint8_t>(std::min<int>(fitted.setsLostBefore, fitted.sheet.sets()));
    for (std::size_t place = 0; place < m_rules->tracks.size(); ++place) {
        TrackMarks& marks = fitted.tracks.at(place);
        marks.boxes = static_cast<std::uint8_t>(outfit.boxes(m_rules->tracks[place]));
        marks.marked = std::min(marks.marked, marks.boxes);
    }
}

void Battle::remove(const Removed& removed)
{
    m_units.at(removed.unit.value).isRemoved = removed.on;
    Removals removals = *m_removals;
    if (removed.on)
        removals[removed.unit] = removed.reason;
    else
        removals.erase(removed.unit);
    m_removals = std::make_shared<Removals>(std::move(removals));
}

Counts& Battle::countsOf(Bearer bearer)
{
    if (bearer.unit)
        return m_units.at(bearer.unit->value).counts;
    return bearer.troop ? m_troops.at(bearer.troop->value).counts : m_sideCounts.at(bearer.side.value);
}

void Battle::setOptions(const Options& options)
{
    auto changed = std::make_shared<RuleSet>(*m_rules);
    changed->options = options;
    m_rules = std::move(changed);
    for (UnitState& each : m_units)
        each.tenths = std::min(each.tenths, m_rules->mostTenths());
}

void Battle::endHalfBound()
{
    m_halfBounds += actsTogether() ? 2 : 1;
    for (UnitState& each : m_units)
        each.fired = each.fought = each.triedToRally = false;
    for (TroopState& each : m_troops)
        each.moved.reset();
}

} // namespace battlesheet
