#include "formats/ClubRecordsJson.h"

#include "battle/Muster.h"
#include "formats/RuleSetJson.h"
#include "text/StoredWords.h"
#include "text/Tr.h"

#include <set>

namespace battlesheet {

namespace {

constexpr Within someBoxes{0, limits::trackBoxes};
constexpr Length shortText{limits::valueLength};

void conditionFields(Fields& object, Condition& condition)
{
    idAndName(object, condition);
    object.mayDiffer("modifiers", condition.modifiers, {});
    object.may("cannot", condition.cannot, Items{0, wordsOf(Ban{}).size()});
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
        std::set<std::string> stats;
        claimIds(tracks, "tracks", m_rules.tracks);
        claimIds(stats, "stats", m_rules.stats);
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
                fail(itemOf("types", place) + u'.' + display(refusal->key), explain(*refusal).cause);
        }
    }

private:
    void fail(const QString& path, const QString& cause) { m_object.fail(path.toUtf8().constData(), cause); }

    template <class Item>
    void claimIds(std::set<std::string>& taken, const QString& list, const std::vector<Item>& items)
    {
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (!taken.insert(items[place].id).second)
                fail(itemOf(list, place) + ".id", explain({Reason::DuplicateId, items[place].id}).cause);
        }
    }

    void checkOverflow(std::size_t place)
    {
        const std::string& id = m_rules.tracks[place].overflow;
        const auto next = placeById(m_rules.tracks, id);
        if (id.empty() || next > static_cast<int>(place))
            return;
        fail(itemOf("tracks", place) + ".overflow",
             next ? fill(Tr::tr("Marks can overflow only into a later track, and “%1” is not one."),
                         localName(m_rules.tracks[*next].name))
                  : explain({Reason::UnknownTrack, id}).cause);
    }

    void checkBreaks()
    {
        for (std::size_t place = 0; place < m_rules.breaks.size(); ++place) {
            for (const std::string& id : m_rules.breaks[place].when) {
                if (!m_conditions.contains(id))
                    fail(itemOf("breaks", place) + ".when",
                         fill(Tr::tr("These rules have no state or marker “%1”."), id));
            }
        }
    }

    Fields& m_object;
    const RuleSet& m_rules;
    std::set<std::string> m_conditions;
};

} // namespace

void fields(Fields& object, Adjustments& modifiers)
{
    object.mayDiffer("fire", modifiers.fire, 0, Within{-limits::modifier, limits::modifier});
    object.mayDiffer("melee", modifiers.melee, 0, Within{-limits::modifier, limits::modifier});
    object.mayDiffer("morale", modifiers.morale, 0, Within{-limits::modifier, limits::modifier});
}

void fields(Fields& object, TrackState& state)
{
    conditionFields(object, state);
    object.need("at", state.at, someBoxes);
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
}

void fields(Fields& object, Marker& marker)
{
    conditionFields(object, marker);
    object.may("on", marker.on);
    object.may("clears", marker.clears);
}

void fields(Fields& object, Trait& trait)
{
    conditionFields(object, trait);
    object.may("sets", trait.sets, Within{-limits::sets, limits::sets});
}

void fields(Fields& object, Stat& stat)
{
    idAndName(object, stat);
}

void fields(Fields& object, Break& rule)
{
    object.need("of", rule.of);
    object.need("percent", rule.percent, Within{1, 100});
    object.may("when", rule.when, Items{0, limits::listLength});
}

void fields(Fields& object, TrackSize& size)
{
    object.may("boxes", size.boxes, someBoxes);
    object.may("at", size.at, Items{0, limits::statesATrack}, someBoxes);
}

void profileFields(Fields& object, Profile& profile)
{
    object.may("traits", profile.traits, Items{0, limits::traits});
    object.may("stats", profile.stats, Items{0, limits::stats}, shortText);
    object.may("tracks", profile.tracks, Items{0, limits::tracks});
}

void clubRecordFields(Fields& object, RuleSet& rules)
{
    object.may("tracks", rules.tracks, Items{0, limits::tracks});
    object.may("markers", rules.markers, Items{0, limits::markers});
    object.may("traits", rules.traits, Items{0, limits::traits});
    object.may("stats", rules.stats, Items{0, limits::stats});
    object.may("breaks", rules.breaks, Items{0, limits::breaks});
    if (object.isSound())
        ReferenceCheck(object, rules).run();
}

} // namespace battlesheet
