#include "import/Hierarchy.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr std::size_t deepestHeading = 20;
/// Of more headings in a row than this with no indentation, the first are an introduction.
constexpr int mostHeadingsInRun = 6;

bool isRanked(Echelon echelon)
{
    return echelon >= Echelon::Brigade;
}

class Nester {
public:
    explicit Nester(std::vector<ListEntry>& entries) : m_entries(entries), m_facts(entries.size()) {}

    Result<> run()
    {
        measureRuns();
        for (std::size_t at = 0; at < m_entries.size(); ++at) {
            if (takesPart(at))
                attach(at);
            if (m_open.size() > deepestHeading)
                return failure(fill(Tr::tr("The list is over the limit of %1 levels of headings."), deepestHeading),
                               rowName(m_entries[at].row));
        }
        gatherChildren();
        dropTitles();
        findSides();
        return {};
    }

private:
    struct Facts {
        /// Among headings that follow one another at one indentation, the last is 1 and the one before it 2.
        int height = 1;
        /// What it heads is indented no further than itself.
        bool holdsEquals = false;
        bool holdsUnits = false;
        bool holdsUnitsDirectly = false;
        /// Its units have formations of their own, from the columns of a table.
        bool holdsColumns = false;
        std::vector<std::size_t> headings;

        bool hasLevels() const { return holdsColumns || !headings.empty(); }
    };

    bool takesPart(std::size_t at) const
    {
        return m_entries[at].is(LineRole::Unit) || (m_entries[at].heads() && !m_entries[at].headsColumn);
    }

    void measureRuns()
    {
        std::optional<std::size_t> next;
        for (std::size_t at = m_entries.size(); at-- > 0;) {
            if (!takesPart(at))
                continue;
            ListEntry& entry = m_entries[at];
            Facts& facts = m_facts[at];
            // Two headings that are marked alike are equals, whatever comes between them.
            facts.holdsEquals =
                next && m_entries[*next].indent == entry.indent &&
                (entry.indent >= 0 || entry.echelon > m_entries[*next].echelon || entry.is(LineRole::Side));
            if (facts.holdsEquals && m_entries[*next].heads())
                facts.height = m_facts[*next].height + 1;
            if (entry.heads() && facts.height > mostHeadingsInRun && !entry.isChosen)
                entry.skip();
            else
                next = at;
        }
    }

    void attach(std::size_t at)
    {
        ListEntry& entry = m_entries[at];
        if (entry.is(LineRole::Side))
            m_open.clear();
        m_closedNameless = false;
        while (!m_open.empty() && closes(at, m_open.back()))
            m_open.pop_back();
        entry.parent = m_open.empty() ? std::nullopt : std::optional(m_open.back());
        if (entry.heads())
            m_open.push_back(at);
    }

    /// Whether an entry is no part of a heading that is open.
    bool closes(std::size_t at, std::size_t open)
    {
        const ListEntry& entry = m_entries[at];
        const ListEntry& above = m_entries[open];
        if (above.place && (!entry.place || entry.place->key() != above.place->key()))
            return true;
        if (above.indent != entry.indent)
            return above.indent > entry.indent && !above.is(LineRole::Side);
        if (!m_facts[open].holdsEquals || !entry.heads())
            return !m_facts[open].holdsEquals;
        return closesEqual(at, open);
    }

    /// With no indentation to go by, headings are ranked by what they call themselves, or else by their runs.
    bool closesEqual(std::size_t at, std::size_t open)
    {
        const Echelon own = m_entries[at].echelon;
        const Echelon other = m_entries[open].is(LineRole::Side) ? Echelon::Army : m_entries[open].echelon;
        const int height = m_facts[at].height;
        const int otherHeight = m_facts[open].height;
        const bool isInRun = previousPart(at) == open;
        if (isRanked(own) && isRanked(other))
            return other <= own;
        if (isInRun)
            return false;
        if (other == Echelon::Army)
            return own == Echelon::None && height > 1 && !m_closedNameless;
        const auto isOutranked = [&](std::size_t each) {
            const ListEntry& below = m_entries[each];
            return below.indent == m_entries[at].indent && isRanked(below.echelon) && below.echelon <= own;
        };
        if (isRanked(own) && std::ranges::any_of(m_open, isOutranked))
            return true;
        // "Prussians" over a brigade is the equal of "French" over a division and a brigade.
        const bool areNameless = own == Echelon::None && other == Echelon::None && height > 1 && otherHeight > 1;
        if (areNameless && !std::exchange(m_closedNameless, true))
            return true;
        return otherHeight <= height || (own == Echelon::None && height > 1 && !m_closedNameless && isRanked(other));
    }

    std::size_t previousPart(std::size_t at) const
    {
        while (at > 0 && !takesPart(--at)) {
        }
        return at;
    }

    void gatherChildren()
    {
        for (std::size_t at = m_entries.size(); at-- > 0;) {
            ListEntry& entry = m_entries[at];
            if (!takesPart(at))
                continue;
            if (entry.heads() && !m_facts[at].holdsUnits) {
                entry.skip();
                continue;
            }
            if (!entry.parent) {
                if (entry.heads())
                    m_tops.insert(m_tops.begin(), at);
                continue;
            }
            Facts& above = m_facts[*entry.parent];
            above.holdsUnits = true;
            above.holdsUnitsDirectly |= !entry.heads();
            above.holdsColumns |= entry.place && !entry.place->formations.empty() && !m_entries[*entry.parent].place;
            if (entry.heads())
                above.headings.push_back(at);
        }
    }

    /// A line that names the battle or the list stands above the armies, and is none of them.
    bool isTitle(std::size_t at) const
    {
        static const QRegularExpression year(R"(\b1[0-9]{3}\b)");
        const ListEntry& entry = m_entries[at];
        const Facts& facts = m_facts[at];
        if (entry.isChosen || facts.holdsUnitsDirectly)
            return false;
        const auto isArmy = [this](std::size_t each) { return m_entries[each].echelon == Echelon::Army; };
        const auto mayBeSide = [this](std::size_t each) {
            return m_entries[each].echelon == Echelon::None && m_facts[each].hasLevels();
        };
        const auto armies = std::ranges::count_if(facts.headings, isArmy);
        if (isRanked(entry.echelon) || armies > 0)
            return !isRanked(entry.echelon) && (armies > 1 || facts.holdsEquals || entry.indent < 0) &&
                   m_tops.size() == 1;
        const bool saysSo = wordsFor("title").hasAny(wordsIn(entry.text)) || entry.text.contains(year);
        const bool holdsSides = std::ranges::all_of(facts.headings, mayBeSide);
        if (facts.holdsEquals)
            return (saysSo && m_tops.size() == 1) || (holdsSides && entry.echelon == Echelon::None);
        return holdsSides && m_tops.size() == 1 && (saysSo || (entry.indent < 0 && facts.headings.size() == 2));
    }

    void dropTitles()
    {
        for (std::size_t top = 0; top < m_tops.size();) {
            const std::size_t at = m_tops[top];
            if (!isTitle(at)) {
                ++top;
                continue;
            }
            m_entries[at].skip();
            for (const std::size_t child : m_facts[at].headings)
                m_entries[child].parent.reset();
            const auto gap = m_tops.erase(m_tops.begin() + static_cast<std::ptrdiff_t>(top));
            m_tops.insert(gap, m_facts[at].headings.rbegin(), m_facts[at].headings.rend());
        }
    }

    /// The top headings are sides if there are headings under them, unless they call themselves divisions or the like.
    void findSides()
    {
        std::erase_if(m_tops, [this](std::size_t at) {
            const auto& place = m_entries[at].place;
            return place && (place->side || !place->formations.empty());
        });
        const auto count = [this](auto holds) {
            return static_cast<std::size_t>(
                std::ranges::count_if(m_tops, [&](std::size_t at) { return holds(m_entries[at], m_facts[at]); }));
        };
        const std::size_t formed = count([this](const ListEntry& entry, const Facts&) {
            const bool isWing = m_tops.size() > 1 && wordsFor("wing").hasAny(wordsIn(entry.heading.name));
            return isWing || (isRanked(entry.echelon) && entry.echelon != Echelon::Army);
        });
        const std::size_t armies =
            count([](const ListEntry& entry, const Facts&) { return entry.echelon == Echelon::Army; });
        const std::size_t deep = count([](const ListEntry&, const Facts& facts) { return facts.hasLevels(); });
        const bool areSides = (deep > 0 && formed < m_tops.size()) || (armies > 1 && armies == m_tops.size());
        for (const std::size_t at : m_tops) {
            if (areSides && !m_entries[at].isChosen)
                m_entries[at].role = LineRole::Side;
        }
        remarkOnOneArmy();
    }

    /// Either these headings might have been meant as sides, or the one at the top as a title.
    void remarkOnOneArmy()
    {
        if (m_tops.empty() || m_entries[m_tops.front()].place)
            return;
        const auto isNameless = [this](std::size_t at) {
            return m_entries[at].echelon == Echelon::None && !m_entries[at].isChosen;
        };
        const auto mayBeSide = [&](std::size_t at) { return isNameless(at) && m_facts[at].hasLevels(); };
        const auto isSide = [this](std::size_t at) { return m_entries[at].is(LineRole::Side); };
        const std::size_t first = m_tops.front();
        if (m_tops.size() == 1 ? std::ranges::any_of(m_facts[first].headings, mayBeSide)
                               : std::ranges::none_of(m_tops, isSide) && std::ranges::all_of(m_tops, isNameless))
            m_entries[first].remarks.push_back(
                {0, Tr::tr("The list is read as one army. For several, put each side's name at the "
                           "margin, and indent its troops beneath it.")});
    }

    std::vector<ListEntry>& m_entries;
    std::vector<Facts> m_facts;
    std::vector<std::size_t> m_open;
    std::vector<std::size_t> m_tops;
    /// While one entry is attached: it has closed a heading that is its equal for having no echelon either.
    bool m_closedNameless = false;
};

} // namespace

Result<> nest(std::vector<ListEntry>& entries)
{
    return Nester(entries).run();
}

} // namespace battlesheet
