#include "formats/ClubRecordsJson.h"

#include "battle/Muster.h"
#include "formats/RuleSetJson.h"
#include "text/Language.h"
#include "text/StoredWords.h"

#include <numeric>
#include <set>

namespace battlesheet {

namespace {

constexpr Within someBoxes{0, limits::trackBoxes};
constexpr Length shortText{limits::valueLength};
constexpr Within counterValue{-limits::counterValue, limits::counterValue};

void conditionFields(Fields& object, Condition& condition)
{
    idAndName(object, condition);
    object.mayDiffer("modifiers", condition.modifiers, {});
    object.may("cannot", condition.cannot, Items{0, wordsOf(Ban{}).size()});
    object.may("description", condition.description, Length{limits::noteLength});
}

QString itemOf(const QString& list, std::size_t place)
{
    return list + u'[' + QString::number(place) + u']';
}

/// Checks what the lists of a rule set say of each other, and blames the field that holds the bad reference.
class ReferenceCheck {
public:
    ReferenceCheck(Fields& object, const RuleSet& rules) : m_object(object), m_rules(rules) {}

    void run()
    {
        std::set<std::string> tracks;
        std::set<std::string> counters;
        claimIds(tracks, "tracks", m_rules.tracks);
        claimIds(counters, "counters", m_rules.counters);
        for (std::size_t place = 0; place < m_rules.stats.size(); ++place) {
            if (const Stat& stat = m_rules.stats[place]; findStat(m_rules, stat.of, stat.id) != &stat)
                fail(itemOf("stats", place) + ".id", explain(local, {Reason::DuplicateId, stat.id}).cause);
        }
        for (std::size_t place = 0; place < m_rules.tracks.size(); ++place) {
            claimIds(m_conditions, itemOf("tracks", place) + ".states", m_rules.tracks[place].states);
            checkOverflow(place);
        }
        claimIds(m_conditions, "markers", m_rules.markers);
        // Traits come after the breaks, which may not name them.
        checkBreaks();
        claimIds(m_conditions, "traits", m_rules.traits);
        for (std::size_t place = 0; place < m_rules.types.size(); ++place) {
            if (const auto refusal = checkProfile(m_rules, m_rules.types[place], m_rules.types[place].profile))
                fail(itemOf("types", place) + u'.' + display(refusal->key), explain(local, *refusal).cause);
        }
    }

private:
    void fail(const QString& path, const QString& cause) { m_object.fail(path.toUtf8().constData(), cause); }

    template <class Item>
    void claimIds(std::set<std::string>& taken, const QString& list, const std::vector<Item>& items)
    {
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (!taken.insert(items[place].id).second)
                fail(itemOf(list, place) + ".id", explain(local, {Reason::DuplicateId, items[place].id}).cause);
        }
    }

    void checkOverflow(std::size_t place)
    {
        const std::string& id = m_rules.tracks[place].overflow;
        const auto next = placeById(m_rules.tracks, id);
        if (id.empty() || next > static_cast<int>(place))
            return;
        fail(itemOf("tracks", place) + ".overflow",
             next ? local.say("Marks can overflow only into a later track, and “%1” is not one.",
                              local.shippedName(m_rules.tracks[*next].name))
                  : explain(local, {Reason::UnknownTrack, id}).cause);
    }

    void checkBreaks()
    {
        for (std::size_t place = 0; place < m_rules.breaks.size(); ++place) {
            for (const std::string& id : m_rules.breaks[place].except) {
                if (!findById(m_rules.types, id))
                    fail(itemOf("breaks", place) + ".except", explain(local, {Reason::UnknownType, id}).cause);
            }
            for (const std::string& id : m_rules.breaks[place].when) {
                if (!m_conditions.contains(id))
                    fail(itemOf("breaks", place) + ".when", local.say("These rules have no state or marker “%1”.", id));
            }
        }
    }

    Fields& m_object;
    const RuleSet& m_rules;
    std::set<std::string> m_conditions;
};

} // namespace

/// A number of marked boxes, or "last".
struct BoxOrLast {};

void convert(Json& json, int& at, BoxOrLast /*form*/)
{
    if (json.reading() ? !json.value.isString() : at != lastBox) {
        convert(json, at, someBoxes);
        return;
    }
    std::size_t word = 0;
    convertWord(json, word, std::array{"last"});
    at = lastBox;
}

/// True, false or "bound".
void convert(Json& json, Clearing& clears)
{
    if (json.reading() ? json.value.isString() : clears == Clearing::Bound) {
        std::size_t word = 0;
        convertWord(json, word, std::array{"bound"});
        clears = Clearing::Bound;
        return;
    }
    bool goes = clears == Clearing::HalfBound;
    convert(json, goes);
    clears = goes ? Clearing::HalfBound : Clearing::Never;
}

void fields(Fields& object, Adjustments& modifiers)
{
    object.mayDiffer("fire", modifiers.fire, 0, Within{-limits::modifier, limits::modifier});
    object.mayDiffer("melee", modifiers.melee, 0, Within{-limits::modifier, limits::modifier});
    object.mayDiffer("morale", modifiers.morale, 0, Within{-limits::modifier, limits::modifier});
}

void fields(Fields& object, TrackState& state)
{
    conditionFields(object, state);
    object.need("at", state.at, BoxOrLast());
}

void fields(Fields& object, Track& track)
{
    idAndName(object, track);
    object.need("boxes", track.boxes, someBoxes);
    object.may("destroys", track.destroys);
    object.may("overflow", track.overflow);
    object.may("states", track.states, Items{0, limits::statesATrack});
    object.may("values", track.values, Items{0, limits::trackBoxes}, shortText);
    object.may("recovers", track.recovers, someBoxes);
    object.mayDiffer("harm", track.harm, false);
}

void fields(Fields& object, Marker& marker)
{
    conditionFields(object, marker);
    object.may("on", marker.on);
    object.may("clears", marker.clears);
    object.may("group", marker.group);
}

void fields(Fields& object, Trait& trait)
{
    conditionFields(object, trait);
    object.may("sets", trait.sets, Within{-limits::sets, limits::sets});
}

void fields(Fields& object, Stat& stat)
{
    idAndName(object, stat);
    object.mayDiffer("of", stat.of, StatOwner::Unit);
}

void fields(Fields& object, Counter& counter)
{
    idAndName(object, counter);
    object.may("on", counter.on);
    object.may("least", counter.least, counterValue);
    object.may("most", counter.most, counterValue);
    if (counter.most <= counter.least) {
        object.fail("most", explain(local, {Reason::OutOfRange, {}, counter.least + 1, limits::counterValue}).cause);
        return;
    }
    if (object.reading())
        counter.start = std::clamp(0, counter.least, counter.most);
    object.may("start", counter.start, Within{counter.least, counter.most});
    object.may("resets", counter.resets);
    object.may("scores", counter.scores);
    object.may("harm", counter.harm);
    if (counter.scores && counter.on != CounterBearer::Side)
        object.fail("scores", local.tr("Only a side’s counter can score points."));
    if (counter.harm && counter.on != CounterBearer::Unit)
        object.fail("harm", local.tr("Only a unit’s counter can count as harm."));
}

void fields(Fields& object, Weapon& weapon)
{
    object.need("name", weapon.name, notBlank);
    object.mayDiffer("count", weapon.count, 1, Within{0, limits::figures});
    object.may("stats", weapon.stats, Items{0, limits::stats}, Length{limits::statLength});
}

void fields(Fields& object, Ability& ability)
{
    object.need("name", ability.name, notBlank);
    object.may("text", ability.text, Length{limits::noteLength});
}

void fields(Fields& object, Break& rule)
{
    object.need("of", rule.of);
    if (object.reading())
        rule.percent.reset();
    object.may("percent", rule.percent, Within{1, 100});
    object.may("count", rule.count, Within{1, limits::hitTotal});
    object.mayDiffer("by", rule.by, BreakMeasure::Units);
    object.may("except", rule.except, Items{0, limits::listLength});
    object.may("when", rule.when, Items{0, limits::listLength});
    if (rule.percent.has_value() == rule.count.has_value())
        object.fail("percent", local.tr("A break needs either a percentage or a count."));
    if (rule.by == BreakMeasure::Troops && rule.of != BreakScope::Side)
        object.fail("by", local.tr("Only a side can break by its troops."));
}

void fields(Fields& object, TrackSize& size)
{
    if (object.reading() || size.groups.empty())
        object.may("boxes", size.boxes, someBoxes);
    object.may("at", size.at, Items{0, limits::statesATrack}, BoxOrLast());
    object.may("groups", size.groups, Items{0, limits::trackBoxes}, Within{1, limits::trackBoxes});
    if (size.groups.empty())
        return;
    const int boxes = std::reduce(size.groups.begin(), size.groups.end());
    if (boxes > limits::trackBoxes)
        object.fail("groups", local.say("This is over the limit of %1 boxes a track.", limits::trackBoxes));
    else if (size.boxes.value_or(boxes) != boxes)
        object.fail("groups", local.say("The groups add up to %1 boxes, and not to %2.", boxes, *size.boxes));
    size.boxes = boxes;
}

void counterFields(Fields& object, CounterValues& values)
{
    object.may("counters", values, Items{0, limits::counters}, counterValue);
}

void fields(Fields& object, Profile& profile)
{
    profileFields(object, profile);
}

void profileFields(Fields& object, Profile& profile)
{
    object.may("traits", profile.traits, Items{0, limits::traits});
    object.may("stats", profile.stats, Items{0, limits::stats}, Length{limits::statLength});
    object.may("tracks", profile.tracks, Items{0, limits::tracks});
    counterFields(object, profile.counters);
    object.may("cost", profile.cost, Within{0, limits::cost});
    object.may("weapons", profile.weapons, Items{0, limits::weapons});
    object.may("abilities", profile.abilities, Items{0, limits::abilities});
}

void clubRecordFields(Fields& object, RuleSet& rules)
{
    object.may("tracks", rules.tracks, Items{0, limits::tracks});
    object.may("markers", rules.markers, Items{0, limits::markers});
    object.may("traits", rules.traits, Items{0, limits::traits});
    object.may("stats", rules.stats, Items{0, limits::stats});
    object.may("counters", rules.counters, Items{0, limits::counters});
    object.may("breaks", rules.breaks, Items{0, limits::breaks});
    if (object.isSound())
        ReferenceCheck(object, rules).run();
}

} // namespace battlesheet
