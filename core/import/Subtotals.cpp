#include "import/Hierarchy.h"
#include "text/Tr.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

/// The finest that the entry gives.
Column measureOf(const ListEntry& entry)
{
    for (const Column measure : {Column::Men, Column::Figures}) {
        if (entry.unit.counts.contains(measure))
            return measure;
    }
    return Column::Stands;
}

qint64 strengthIn(const ListEntry& entry, Column measure)
{
    const auto found = entry.unit.counts.find(measure);
    return found == entry.unit.counts.end()
               ? 0
               : readCount(found->second.text, Thousands::Expected).value_or(0) * entry.unit.copies;
}

bool isCountedUnit(const ListEntry& entry)
{
    return entry.unit.hasStrength() && entry.role.value_or(LineRole::Unit) == LineRole::Unit;
}

bool hasWordsForType(const ListEntry& entry)
{
    return !entry.unit.description.written.isEmpty() && entry.unit.description.written != entry.unit.name;
}

/// Whether `other`, at the same indentation, is no part of `entry`.
bool endsFormation(const ListEntry& entry, const ListEntry& other)
{
    if (other.indent < entry.indent || other.headsColumn ||
        (entry.place && other.place && entry.place->key() != other.place->key()))
        return true;
    if (entry.echelon == Echelon::None)
        return !hasWordsForType(other);
    if (entry.echelon == Echelon::Group)
        return other.echelon == Echelon::Group || other.echelon >= Echelon::Corps;
    return other.echelon >= entry.echelon ||
           (!isCountedUnit(other) && (other.echelon == Echelon::Group || other.looksLikeHeading));
}

struct UnitsSummed {
    int units = 0;
    qint64 strength = 0;
    bool areBattalions = true;

    void add(const ListEntry& entry, Column measure)
    {
        if (!isCountedUnit(entry))
            return;
        units += entry.unit.copies;
        strength += strengthIn(entry, measure);
        areBattalions = areBattalions && wordsFor("header.unit").hasAny(wordsIn(entry.unit.name));
    }
};

class SubtotalFinder {
public:
    explicit SubtotalFinder(std::vector<ListEntry>& entries)
    {
        for (ListEntry& entry : entries) {
            if (!entry.is(LineRole::Nothing))
                m_entries.push_back(&entry);
        }
        // In a game whose units are brigades, one brigade follows straight on another.
        for (std::size_t at = 0; at < m_entries.size(); ++at) {
            const ListEntry& entry = *m_entries[at];
            const ListEntry* next = at + 1 < m_entries.size() ? m_entries[at + 1] : nullptr;
            if (isCountedUnit(entry) && (!next || (next->indent <= entry.indent && next->echelon >= entry.echelon)))
                m_echelonsOfUnits.insert(entry.echelon);
        }
    }

    /// From the bottom up, so that a division's sum leaves out its brigades' sums.
    void run()
    {
        for (std::size_t at = m_entries.size(); at-- > 0;) {
            ListEntry& entry = *m_entries[at];
            if (entry.role || !entry.unit.hasStrength() || entry.unit.copies > 1)
                continue;
            const bool holdsLines = at + 1 < m_entries.size() && m_entries[at + 1]->indent > entry.indent;
            const bool heads = holdsLines ? headsDeeperUnits(at) : headsNextUnits(at);
            if (heads && entry.mayHead) {
                entry.role = LineRole::Heading;
            } else if (heads || (!holdsLines && sumsUnitsAbove(at))) {
                entry.role = LineRole::Nothing;
                entry.remark(fill(Tr::tr("Skipped, as it is the total of other units: “%1”."), shortened(entry.text)));
            }
        }
    }

private:
    bool headsDeeperUnits(std::size_t at) const
    {
        const ListEntry& entry = *m_entries[at];
        const Column measure = measureOf(entry);
        UnitsSummed sum;
        for (++at; at < m_entries.size() && m_entries[at]->indent > entry.indent; ++at)
            sum.add(*m_entries[at], measure);
        const bool isFormation =
            entry.echelon >= Echelon::Brigade && (!entry.unit.description.type || measure == Column::Men);
        return sum.units > 0 && (!hasWordsForType(entry) || entry.looksLikeHeading || isFormation ||
                                 sum.strength == strengthIn(entry, measure) || !entry.heading.commander.isEmpty());
    }

    bool headsNextUnits(std::size_t at) const
    {
        const ListEntry& entry = *m_entries[at];
        const Column measure = measureOf(entry);
        const bool isTyped = entry.unit.description.type && hasWordsForType(entry);
        if (entry.echelon == Echelon::None && hasWordsForType(entry))
            return false;
        UnitsSummed sum;
        for (++at; at < m_entries.size() && !endsFormation(entry, *m_entries[at]); ++at)
            sum.add(*m_entries[at], measure);

        const qint64 own = strengthIn(entry, measure);
        const bool isExact = own == sum.strength && own > 0;
        if (entry.echelon < Echelon::Brigade)
            return isExact && sum.units > 1 && (entry.echelon != Echelon::Regiment || sum.areBattalions) &&
                   (!isTyped || measure == Column::Men);
        const bool repeatsColumn =
            entry.place && !entry.place->formations.empty() && entry.place->formations.back().name == entry.unit.name;
        if (m_echelonsOfUnits.contains(entry.echelon) && !repeatsColumn)
            return isExact && sum.units > 1 && measure == Column::Men;
        // A historian's sums leave out staff and guns, or are rounded.
        const bool isNear = measure == Column::Men && own * 5 >= sum.strength * 4 && own * 3 <= sum.strength * 4;
        return (isExact && (sum.units > 1 || !isTyped)) || (isNear && sum.units > 0 && (sum.units > 1 || !isTyped));
    }

    bool sumsUnitsAbove(std::size_t at) const
    {
        const ListEntry& entry = *m_entries[at];
        if (entry.echelon < Echelon::Brigade || hasWordsForType(entry))
            return false;
        const Column measure = measureOf(entry);
        UnitsSummed sum;
        while (at-- > 0 && !endsFormation(entry, *m_entries[at])) {
            if (m_entries[at]->echelon < Echelon::Brigade)
                sum.add(*m_entries[at], measure);
        }
        return sum.units > 1 && sum.strength == strengthIn(entry, measure);
    }

    std::vector<ListEntry*> m_entries;
    std::set<Echelon> m_echelonsOfUnits;
};

/// How many of the units beneath an entry add up to its points. 0 if no run of them does.
int unitsPricedIn(const std::vector<ListEntry>& entries, std::size_t at, const std::set<std::size_t>& headings)
{
    constexpr std::size_t mostLines = 500;
    const qint64 own = entries[at].unit.points.value();
    qint64 sum = 0;
    int units = 0;
    for (std::size_t next = at + 1; next < std::min(entries.size(), at + mostLines) && sum < own; ++next) {
        const ListEntry& entry = entries[next];
        if (units == 0 && !entry.role && entry.indent > entries[at].indent)
            return 0;
        if (entry.role || headings.contains(next) || entry.indent != entries[at].indent || !entry.unit.isPriced())
            continue;
        sum += *entry.unit.points;
        ++units;
    }
    return sum == own ? units : 0;
}

/// An army builder's headings may have no mark but their sum of points. Two heroes can cost the same, so a list has
/// such headings only if one of them sums up several units.
void findPricedHeadings(std::vector<ListEntry>& entries)
{
    std::set<std::size_t> headings;
    bool sumsSeveral = false;
    for (std::size_t at = entries.size(); at-- > 0;) {
        const ListEntry& entry = entries[at];
        const bool mayHead = !entry.role && entry.unit.isPriced() && !entry.unit.hasStrength() && entry.indent >= 0 &&
                             entry.unit.copies == 1 && !entry.unit.description.type;
        const int units = mayHead ? unitsPricedIn(entries, at, headings) : 0;
        if (units > 0)
            headings.insert(at);
        sumsSeveral |= units > 1;
    }
    for (const std::size_t at : sumsSeveral ? headings : std::set<std::size_t>())
        entries[at].role = LineRole::Heading;
}

} // namespace

void findSubtotals(std::vector<ListEntry>& entries)
{
    findPricedHeadings(entries);
    SubtotalFinder(entries).run();
}

} // namespace battlesheet
