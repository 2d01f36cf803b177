#include "import/Hierarchy.h"
#include "text/Tr.h"

#include <algorithm>
#include <climits>
#include <set>

namespace battlesheet {
namespace {

bool namesFormation(const ListEntry& entry)
{
    return entry.echelon == Echelon::Group || entry.echelon >= Echelon::Brigade;
}

/// "Fen Archers" or "3rd Foot", where "Archers" or "Foot" alone could head a troop of them.
bool isNamedLikeUnit(const ListEntry& entry)
{
    const QStringList words = wordsIn(entry.unit.name);
    const bool isNumbered = !words.isEmpty() && words[0].front().isDigit();
    return words.size() > 1 && (wordsFor("kinds").has(words.last()) || (isNumbered && words.last() == u"foot"));
}

class RoleSettler {
public:
    RoleSettler(std::vector<ListEntry>& entries, const RuleSet& rules)
        : m_entries(entries), m_needsStrength(needsStrength(rules))
    {
        for (std::size_t at = 0; at < entries.size(); ++at) {
            const ListEntry& entry = entries[at];
            if (entry.is(LineRole::Nothing))
                continue;
            m_live.push_back(at);
            m_isCounted |= entry.unit.hasStrength();
            m_margin = entry.indent < 0 ? m_margin : std::min(m_margin, entry.indent);
        }
    }

    void run()
    {
        for (std::size_t at = 0; at < m_live.size(); ++at) {
            ListEntry& entry = live(at);
            m_headingsAt.erase(m_headingsAt.upper_bound(entry.indent), m_headingsAt.end());
            if (m_owner && (entry.indent <= m_entries[*m_owner].indent || entry.place))
                m_owner.reset();
            if (entry.is(LineRole::Detail))
                entry.parent = m_lastUnit;
            if (!entry.role)
                settle(at);
            if (entry.is(LineRole::Unit))
                m_lastUnit = m_owner = m_live[at];
            else if (entry.heads())
                m_owner.reset();
            if (entry.heads() && at > 0 && live(at - 1).is(LineRole::Unit))
                m_headingsHaveGaps = entry.afterGap;
            if (entry.heads())
                m_headingsAt.insert(entry.indent);
        }
    }

private:
    ListEntry& live(std::size_t at) const { return m_entries[m_live[at]]; }

    static bool isSureUnit(const ListEntry& entry)
    {
        return entry.role ? entry.is(LineRole::Unit) : entry.unit.hasStrength() || entry.looksLikeUnit;
    }

    bool holdsSureUnit(std::size_t at) const
    {
        const int indent = live(at).indent;
        for (++at; at < m_live.size() && live(at).indent > indent; ++at) {
            if (isSureUnit(live(at)))
                return true;
        }
        return false;
    }

    void settle(std::size_t at)
    {
        ListEntry& entry = live(at);
        entry.role = likeliestRole(at);
        if (entry.is(LineRole::Detail))
            entry.parent = namesCommanderAbove(at) ? m_live[at - 1] : m_owner;
        else if (entry.is(LineRole::Nothing))
            entry.skip();
    }

    LineRole likeliestRole(std::size_t at)
    {
        const ListEntry& entry = live(at);
        if (entry.unit.hasStrength())
            return LineRole::Unit;
        if (namesCommanderAbove(at))
            return LineRole::Detail;
        if (holdsSureUnit(at))
            return LineRole::Heading;
        if (m_owner && !entry.unit.isPriced() && !entry.unit.isBattery)
            return LineRole::Detail;
        const int nextIndent = at + 1 < m_live.size() ? live(at + 1).indent : INT_MIN;
        if (nextIndent > entry.indent && (!entry.looksLikeUnit || entry.indent < 0))
            return LineRole::Heading;
        if (nextIndent == entry.indent && headsItsEquals(at))
            return LineRole::Heading;
        return entry.looksLikeUnit || isAmongUnits(at) ? LineRole::Unit : LineRole::Nothing;
    }

    /// "Commander: Ney", or "Gen. Kempt" straight after a brigade.
    bool namesCommanderAbove(std::size_t at) const
    {
        if (at == 0 || !live(at).namesCommander || !live(at - 1).heads() || !live(at - 1).heading.commander.isEmpty())
            return false;
        const Echelon above = live(at - 1).echelon;
        return !live(at).heading.commander.isEmpty() ||
               (m_needsStrength && above >= Echelon::Brigade && above < Echelon::Army && !holdsSureUnit(at));
    }

    /// Whether a line with no strength heads the lines after it that are indented no further.
    bool headsItsEquals(std::size_t at)
    {
        ListEntry& entry = live(at);
        if (!entry.mayHead || entry.mustBeUnit)
            return false;
        // An army builder begins with the army's name and its points.
        if (at == 0 && entry.unit.isPriced() && live(1).afterGap && !isSureUnit(live(1)))
            return true;
        if (entry.looksLikeHeading || (namesFormation(entry) && !entry.unit.isBattery && !entry.unit.description.type))
            return true;
        if (entry.looksLikeUnit || isNamedLikeUnit(entry))
            return false;
        const bool followsUnit = at > 0 && live(at - 1).is(LineRole::Unit) && live(at - 1).indent == entry.indent;
        if (!m_needsStrength && !m_isCounted && !isSureUnit(live(at + 1)))
            return namesFormation(live(at + 1)) ? !followsUnit || entry.afterGap
                                                : entry.afterGap && at > 0 && !live(at + 1).afterGap;
        if (entry.afterGap)
            return true;
        // Where an empty line has come before other headings, it would come before this one.
        if ((followsUnit && (m_headingsHaveGaps || hasGapBeforeNextHeading(at))) ||
            (entry.indent > m_margin && !entry.place && !m_headingsAt.contains(entry.indent)))
            return false;
        // With no types to tell them apart, a row is like those above it, which have done without a heading.
        if (followsUnit && entry.place && !m_headingsAt.contains(entry.indent) &&
            live(at - 1).unit.description.written.isEmpty())
            return false;
        if (followsUnit && isSureUnit(live(at + 1)))
            entry.remark(Tr::tr("It has no unit, and is read as a heading for the rows beneath."));
        return true;
    }

    bool hasGapBeforeNextHeading(std::size_t at) const
    {
        for (++at; at < m_live.size() && isSureUnit(live(at));)
            ++at;
        return at < m_live.size() && live(at).afterGap && live(at - 1).unit.hasStrength() && at + 1 < m_live.size() &&
               m_headingsAt.contains(live(at).indent) && namesFormation(live(at));
    }

    bool isAmongUnits(std::size_t at) const
    {
        const ListEntry& entry = live(at);
        if (entry.looksLikeHeading || (namesFormation(entry) && m_isCounted))
            return false;
        if (!m_needsStrength && !m_isCounted)
            return true;
        const auto isUnitBeside = [&](std::size_t other) {
            return other < m_live.size() && live(other).indent == entry.indent && isSureUnit(live(other));
        };
        return (entry.indent > m_margin || entry.place || isNamedLikeUnit(entry) || isUnitBeside(at + 1)) &&
               (isUnitBeside(at - 1) || isUnitBeside(at + 1) || !m_needsStrength);
    }

    std::vector<ListEntry>& m_entries;
    bool m_needsStrength;
    /// The entries that are not skipped already.
    std::vector<std::size_t> m_live;
    bool m_isCounted = false;
    /// The least indentation of a line that is not marked as a heading.
    int m_margin = INT_MAX;
    /// The unit whose indented lines are being read.
    std::optional<std::size_t> m_owner;
    std::optional<std::size_t> m_lastUnit;
    /// The indentations at which a heading is open.
    std::set<int> m_headingsAt;
    bool m_headingsHaveGaps = false;
};

} // namespace

void settleRoles(std::vector<ListEntry>& entries, const RuleSet& rules)
{
    RoleSettler(entries, rules).run();
}

} // namespace battlesheet
