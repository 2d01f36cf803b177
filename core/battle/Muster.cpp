#include "battle/Muster.h"

#include "battle/ChainOfCommand.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"

#include <set>

namespace battlesheet {
namespace {

auto refused(Reason reason, const std::string& subject, const std::string& key, int low = 0, int high = 0)
{
    return tl::unexpected(Refusal{reason, subject, low, high, key});
}

std::string item(const std::string& list, std::size_t index)
{
    return list + '[' + std::to_string(index) + ']';
}

auto refusedWithin(const std::string& outer, Refusal refusal)
{
    refusal.key = outer + (refusal.key.empty() ? "" : ".") + refusal.key;
    return tl::unexpected(std::move(refusal));
}

/// A, B ... Z, AA, AB ..., without I and O, which pass for digits on a stand.
std::string letters(int number)
{
    constexpr std::string_view alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ";
    constexpr auto size = static_cast<int>(alphabet.size());
    return (number >= size ? letters(number / size - 1) : std::string()) + alphabet[number % size];
}

/// Hands out ids in sequence, passing over those that are taken.
class IdPool {
public:
    void reserve(const std::string& id) { m_taken.insert(id); }

    template <class Sequence>
    void fill(std::string& id, int& next, Sequence sequence)
    {
        while (id.empty()) {
            if (std::string candidate = sequence(next++); m_taken.insert(candidate).second)
                id = std::move(candidate);
        }
    }

private:
    std::set<std::string> m_taken;
};

/// What the ids of a troop's units begin with: its own id if that is a letter or two.
std::string unitPrefix(const std::string& troopId, int troopNumber)
{
    const bool lettered =
        troopId.size() <= 3 && std::ranges::all_of(troopId, [](char c) { return c >= 'A' && c <= 'Z'; });
    return lettered ? troopId : letters(troopNumber);
}

template <class Item>
void nameAfterIds(std::vector<Item>& items)
{
    for (Item& each : items) {
        if (each.name.empty())
            each.name = each.id;
    }
}

tl::expected<OrderOfBattle, Refusal> troopsOf(const RuleSet& rules, const std::array<Army, 2>& sides)
{
    if (sides[0].id == sides[1].id)
        return refused(Reason::DuplicateId, sides[1].id, "sides[1].id");
    OrderOfBattle order;
    for (const SideIndex side : bothSides) {
        const Army& army = sides.at(side.value);
        if (army.id == drawId.text)
            return refused(Reason::ReservedId, army.id, item("sides", side.value) + ".id");
        if (auto refusal = checkFormations(army))
            return refusedWithin(item("sides", side.value), *refusal);
        if (auto refusal = checkStarts(rules, CounterBearer::Side, army.counters))
            return refusedWithin(item("sides", side.value), *refusal);
        Side& drawnUp = order.sides.at(side.value) = {.id = {army.id},
                                                      .name = army.name.empty() ? army.id : army.name,
                                                      .colour = army.colour,
                                                      .formations = army.formations,
                                                      .commander = army.commander,
                                                      .briefing = army.briefing,
                                                      .counters = army.counters};
        nameAfterIds(drawnUp.formations);
        for (const TroopPlan& plan : army.troops) {
            const std::string key = item(item("sides", side.value) + ".troops", drawnUp.troops.size());
            const TroopIndex index{static_cast<int>(order.troops.size())};
            if (plan.id == reserveId.text)
                return refused(Reason::ReservedId, plan.id, key + ".id");
            if (auto refusal = checkStarts(rules, CounterBearer::Troop, plan.counters))
                return refusedWithin(key, *refusal);
            if (!order.troopsById.emplace(TroopId{plan.id}, index).second)
                return refused(Reason::DuplicateId, plan.id, key + ".id");
            order.troops.push_back({{plan.id},
                                    plan.name.empty() ? plan.id : plan.name,
                                    side,
                                    {},
                                    plan.in,
                                    plan.commander,
                                    {},
                                    plan.counters});
            drawnUp.troops.push_back(index);
        }
    }
    labelTroops(order);
    return order;
}

std::optional<Refusal> checkObjectives(const std::vector<Objective>& objectives, const std::array<Army, 2>& sides)
{
    std::set<std::string> ids;
    for (const Objective& objective : objectives) {
        const std::string key = item("objectives", ids.size());
        if (!ids.insert(objective.id).second)
            return refused(Reason::DuplicateId, objective.id, key + ".id").value();
        if (objective.heldBy && std::ranges::count(sides, objective.heldBy->text, &Army::id) == 0)
            return refused(Reason::UnknownSide, objective.heldBy->text, key + ".heldBy").value();
    }
    return std::nullopt;
}

void commission(Battle& battle, Post post, int count)
{
    if (battle.rules().plays.officers)
        battle.apply(OfficersMoved{std::nullopt, post, count, OfficerCause::Umpire});
}

} // namespace

tl::expected<Roster, Refusal> rosterOf(const UnitPlan& plan, const UnitType& type)
{
    if (!plan.stands && !plan.figures)
        return refused(Reason::NoStrength, plan.name, "stands");
    for (const auto& [key, value] :
         {std::pair("stands", plan.stands), std::pair("figures", plan.figures),
          std::pair("figuresPerStand", plan.figuresPerStand), std::pair("ranks", std::optional(plan.ranks))}) {
        if (value && (*value < 1 || *value > limits::figures))
            return refused(Reason::OutOfRange, plan.name, key, 1, limits::figures);
    }

    Roster roster{.ranks = plan.ranks};
    const bool both = plan.stands && plan.figures;
    roster.figuresPerStand =
        plan.figuresPerStand.value_or(both ? dividedRoundingUp(*plan.figures, *plan.stands) : type.figuresPerStand);
    roster.fullFigures = plan.figures ? *plan.figures : *plan.stands * roster.figuresPerStand;
    const int standsNeeded = dividedRoundingUp(roster.fullFigures, roster.figuresPerStand);
    roster.fullStands = plan.stands.value_or(standsNeeded);
    if (roster.fullFigures > limits::figures)
        return refused(Reason::TooManyFigures, plan.name, "stands");
    if (roster.fullStands > roster.fullFigures || roster.fullStands < standsNeeded)
        return refused(Reason::StandsDoNotFit, plan.name, "stands", roster.fullStands, roster.fullFigures);
    if (plan.muskets && (*plan.muskets < 1 || *plan.muskets > roster.fullFigures))
        return refused(Reason::OutOfRange, plan.name, "muskets", 1, roster.fullFigures);
    return roster;
}

tl::expected<Roster, Refusal> rosterOf(const UnitPlan& plan, const UnitType& type, const RuleSet& rules)
{
    if (auto refusal = checkProfile(rules, type, plan.profile))
        return tl::unexpected(std::move(*refusal));
    if (auto refusal = checkDamage({rules, type.profile, plan.profile}, plan.damage)) {
        if (refusal->subject.empty())
            refusal->subject = plan.name.empty() ? type.name : plan.name;
        return tl::unexpected(std::move(*refusal));
    }
    if (plan.arrives && (*plan.arrives < 1 || *plan.arrives > limits::bounds))
        return refused(Reason::OutOfRange, plan.name, "arrives", 1, limits::bounds);
    if (!plan.stands && !plan.figures && !hasFeature(rules, Feature::Stands))
        return Roster{.isCounted = false};
    return rosterOf(plan, type);
}

std::optional<Refusal> checkStarts(const RuleSet& rules, CounterBearer bearer, const CounterValues& starts)
{
    for (const auto& [id, start] : starts) {
        const Counter* counter = findById(rules.counters, id);
        if (!counter)
            return Refusal{.reason = Reason::UnknownCounter, .subject = id, .key = "counters"};
        if (counter->on != bearer)
            return Refusal{.reason = misplaced(*counter), .key = "counters", .record = counter->name};
        if (start < counter->least || start > counter->most)
            return Refusal{Reason::OutOfRange, id, counter->least, counter->most, "counters." + id};
    }
    return std::nullopt;
}

Reason misplaced(const Counter& counter)
{
    switch (counter.on) {
    case CounterBearer::Unit: return Reason::CounterIsForUnits;
    case CounterBearer::Troop: return Reason::CounterIsForTroops;
    case CounterBearer::Side: break;
    }
    return Reason::CounterIsForSides;
}

std::optional<Refusal> checkProfile(const RuleSet& rules, const UnitType& type, const Profile& profile)
{
    for (const std::string& id : profile.traits) {
        if (!findById(rules.traits, id))
            return Refusal{.reason = Reason::UnknownTrait, .subject = id, .key = "traits"};
    }
    for (const auto& [id, text] : profile.stats) {
        if (!findStat(rules, StatOwner::Unit, id))
            return Refusal{.reason = Reason::UnknownStat, .subject = id, .key = "stats"};
    }
    for (std::size_t place = 0; profile.weapons && place < profile.weapons->size(); ++place) {
        for (const auto& [id, text] : profile.weapons->at(place).stats) {
            if (!findStat(rules, StatOwner::Weapon, id))
                return Refusal{
                    .reason = Reason::UnknownWeaponStat, .subject = id, .key = item("weapons", place) + ".stats"};
        }
    }
    if (auto refusal = checkStarts(rules, CounterBearer::Unit, profile.counters))
        return refusal;
    for (const auto& [id, size] : profile.tracks) {
        const Track* track = findById(rules.tracks, id);
        if (!track)
            return Refusal{.reason = Reason::UnknownTrack, .subject = id, .key = "tracks"};
        if (size.boxes && (*size.boxes < 0 || *size.boxes > limits::trackBoxes))
            return Refusal{Reason::OutOfRange, id, 0, limits::trackBoxes, "tracks." + id + ".boxes"};
        for (const auto& [state, at] : size.at) {
            if (!findById(track->states, state))
                return Refusal{Reason::UnknownState, state, 0, 0, "tracks." + id + ".at", track->name};
        }
    }
    if (rules.plays.sheet && Outfit{rules, type.profile, profile}.sets() > limits::sets)
        return Refusal{.reason = Reason::TooManySets, .key = "traits"};
    return std::nullopt;
}

std::optional<Refusal> checkDamage(const Outfit& outfit, const Damage& damage)
{
    if (damage.empty())
        return std::nullopt;
    const RuleSet& rules = outfit.rules;
    Sheet sheet = rules.plays.sheet ? Sheet({outfit.sets(), rules.sheet.bands}) : Sheet();
    for (const Box box : damage.crossed) {
        if (!sheet.has(box))
            return Refusal{.reason = Reason::NoSuchBox, .key = "damage.crossed"};
        sheet.cross(box);
    }
    if (rules.plays.sheet && sheet.standingSets() == 0)
        return Refusal{.reason = Reason::StartsDestroyed, .key = "damage.crossed"};
    for (const auto& [id, marked] : damage.tracks) {
        const Track* track = findById(rules.tracks, id);
        if (!track)
            return Refusal{.reason = Reason::UnknownTrack, .subject = id, .key = "damage.tracks"};
        const int most = std::max(0, outfit.boxes(*track) - (track->destroys ? 1 : 0));
        if (marked < 0 || marked > most)
            return Refusal{Reason::OutOfRange, id, 0, most, "damage.tracks." + id};
    }
    for (const auto& [id, added] : damage.counters) {
        if (const Counter* counter = findById(rules.counters, id); !counter || counter->on != CounterBearer::Unit)
            return Refusal{.reason = Reason::UnknownCounter, .subject = id, .key = "damage.counters"};
    }
    return std::nullopt;
}

tl::expected<UnitJoined, Refusal> enlist(const Battle& battle, TroopIndex troop, const UnitPlan& plan)
{
    const std::vector<UnitType>& types = battle.rules().types;
    const UnitType* type = findById(types, plan.type);
    if (battle.unitCount() >= limits::units)
        return refused(Reason::TooManyUnits, plan.name, {});
    if (!type)
        return refused(Reason::UnknownType, plan.type, "type");
    if (battle.find(UnitId{plan.id}))
        return refused(Reason::DuplicateId, plan.id, "id");
    const auto roster = rosterOf(plan, *type, battle.rules());
    if (!roster)
        return tl::unexpected(roster.error());

    UnitId id{plan.id};
    for (int number = 1; id.text.empty() || battle.find(id); ++number)
        id.text = unitPrefix(battle.troop(troop).id.text, troop.value) + std::to_string(number);
    const std::string& name = plan.name.empty() ? type->name : plan.name;
    const bool waits = plan.arrives && !battle.hasBegun(*plan.arrives, battle.troop(troop).side);
    return UnitJoined{{.id = id,
                       .name = name,
                       .type = static_cast<int>(type - types.data()),
                       .troop = troop,
                       .muskets = plan.muskets,
                       .player = plan.player,
                       .notes = plan.notes,
                       .profile = plan.profile,
                       .arrives = waits ? plan.arrives : std::nullopt,
                       .damage = plan.damage,
                       .identity = plan.identity},
                      *roster};
}

void assignIds(std::array<Army, 2>& sides)
{
    IdPool sideIds;
    IdPool troopIds;
    IdPool unitIds;
    for (const Army& army : sides) {
        sideIds.reserve(army.id);
        for (const TroopPlan& troop : army.troops) {
            troopIds.reserve(troop.id);
            for (const UnitPlan& unit : troop.units)
                unitIds.reserve(unit.id);
        }
    }

    int nextTroop = 0;
    int troopNumber = 0;
    for (const SideIndex side : bothSides) {
        Army& army = sides.at(side.value);
        int nextSide = side.value;
        sideIds.fill(army.id, nextSide, [](int number) { return number % 2 == 0 ? "red" : "blue"; });
        for (TroopPlan& troop : army.troops) {
            troopIds.fill(troop.id, nextTroop, letters);
            const std::string prefix = unitPrefix(troop.id, troopNumber++);
            int nextUnit = 1;
            for (UnitPlan& unit : troop.units)
                unitIds.fill(unit.id, nextUnit, [&](int number) { return prefix + std::to_string(number); });
        }
    }
}

tl::expected<Battle, Refusal> muster(const Scenario& scenario)
{
    std::array<Army, 2> sides = scenario.sides;
    if (sides[0].troops.size() + sides[1].troops.size() > limits::troops)
        return refused(Reason::TooManyTroops, {}, "sides");
    assignIds(sides);
    auto order = troopsOf(scenario.rules, sides);
    if (!order)
        return tl::unexpected(order.error());
    if (auto refusal = checkObjectives(scenario.staging.objectives, sides))
        return tl::unexpected(std::move(*refusal));
    order->staging = scenario.staging;
    nameAfterIds(order->staging.objectives);

    auto programs = programsOf(scenario.rules);
    if (!programs)
        return refused(Reason::BadProcedure, {}, "rules." + programs.error().path);

    Battle battle(std::make_shared<const RuleSet>(scenario.rules), std::move(*programs), std::move(*order));
    for (const SideIndex side : bothSides) {
        Army& army = sides.at(side.value);
        commission(battle, {side}, army.reserve);
        for (std::size_t number = 0; number < army.troops.size(); ++number) {
            TroopPlan& plan = army.troops[number];
            const TroopIndex troop = battle.side(side).troops[number];
            commission(battle, {side, troop}, plan.officers.value_or(scenario.rules.officers.perTroop));
            for (UnitPlan& unit : plan.units) {
                if (!unit.arrives)
                    unit.arrives = plan.arrives;
                auto joined = enlist(battle, troop, unit);
                if (!joined) {
                    const std::string units = item(item("sides", side.value) + ".troops", number) + ".units";
                    return refusedWithin(item(units, battle.troop(troop).units.size()), joined.error());
                }
                battle.apply(*joined);
            }
        }
    }
    return battle;
}

} // namespace battlesheet
