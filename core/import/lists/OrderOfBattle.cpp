#include "import/lists/ListLine.h"

namespace battlesheet {
namespace {

/// The lines that are neither skipped nor details. The last is null, so that every line has a next.
using LiveLines = std::vector<const ListLine*>;

LiveLines liveOf(const std::vector<ListLine>& lines)
{
    LiveLines live;
    for (const ListLine& line : lines) {
        if (!line.node.is(LineRole::Nothing) && !line.node.is(LineRole::Detail))
            live.push_back(&line);
    }
    live.push_back(nullptr);
    return live;
}

bool isDeeper(const ListLine* line, const ListLine& above)
{
    return line && (line->isTable || line->style.indent > above.style.indent);
}

bool isLevel(const ListLine* line, const ListLine& other)
{
    return line && !line->isTable && line->style.indent == other.style.indent;
}

/// "Fen Archers" or "3rd Foot", where "Archers" or "Foot" alone could head a troop of them.
bool isNamedLikeUnit(const ListLine& line)
{
    const QStringList words = wordsIn(line.node.unit.name);
    return words.size() > 1 && !line.namesFormation() && (means(words.last(), "kinds") || words[0].front().isDigit());
}

bool isSureUnit(const ListLine& line)
{
    return line.node.role ? line.node.is(LineRole::Unit) : line.hasStrength() || line.isPriced || line.isDescribed;
}

/// Whether a line is the commander of the one above it.
bool commands(const ListLine& line, const ListLine& above, const ListLine* next, bool isAboveFirst)
{
    if (line.commander == CommanderLine::ByLabel || (isDeeper(next, line) && isDeeper(&line, above)))
        return line.commander == CommanderLine::ByLabel;
    const bool isUnderFormation = above.echelon() >= Echelon::Brigade && above.echelon() < Echelon::Army;
    // "Orrin's Brigade", and beneath it "Tam Orrin"
    if (line.commander == CommanderLine::No)
        return isUnderFormation && isDeeper(next, line) && line.echelon() == Echelon::None && !isSureUnit(line) &&
               wordsIn(above.node.text).contains(wordsIn(line.node.text).join(u' ').section(u' ', -1));
    const bool isBeforeFormation = next && next->echelon() >= Echelon::Brigade && !isSureUnit(above) &&
                                   (isAboveFirst || above.style.afterGap || above.namesFormation());
    const bool isOnlyPart = isDeeper(&line, above) && !isDeeper(next, above) && !above.isWrittenAsHeading() &&
                            (isSureUnit(above) || isNamedLikeUnit(above));
    return isUnderFormation || isBeforeFormation || isOnlyPart;
}

class OrderOfBattle {
public:
    explicit OrderOfBattle(LiveLines lines) : m_lines(std::move(lines))
    {
        for (const ListLine* line : m_lines) {
            m_isCounted |= line && (line->hasStrength() || line->isTable);
            m_hasFormations |= line && line->echelon() >= Echelon::Brigade;
        }
    }

    void run()
    {
        const ListLine* unit = nullptr;
        for (std::size_t at = 0; const ListLine* line = m_lines[at]; m_above = m_lines[at++]) {
            ListNode& node = line->node;
            if (!node.role && unit && isDeeper(line, *unit) && !line->hasStrength() && !node.unit.isBattery)
                node.role = LineRole::Detail;
            else if (!node.role)
                node.role = heads(at) ? LineRole::Heading : LineRole::Unit;
            if (node.heads()) {
                m_headingsHaveGaps = std::exchange(unit, nullptr) && line->style.afterGap;
                m_heading = line;
            }
            unit = node.is(LineRole::Unit) && !line->isTable ? line : unit;
        }
    }

private:
    bool heads(std::size_t at) const
    {
        const ListLine& line = *m_lines[at];
        const ListLine* next = m_lines[at + 1];
        if (isDeeper(next, line))
            return headsDeeperLines(at);
        if (!isLevel(next, line) || line.hasStrength())
            return line.style.isHeading && !line.hasStrength();
        // Where one brigade follows straight on another, the brigades are the units.
        if (line.namesFormation())
            return line.echelon() == Echelon::Group ? !line.isDescribed
                                                    : next->echelon() < line.echelon() || line.style.isHeading;
        const bool isLikeUnit =
            line.isDescribed || line.isPriced || isNamedLikeUnit(line) || (line.style.isItem && !line.style.afterGap);
        return line.isWrittenAsHeading() || (!isLikeUnit && headsByItsPlace(line, *next));
    }

    /// Unless it is plainly a unit, and those lines are only about it.
    bool headsDeeperLines(std::size_t at) const
    {
        const ListLine& line = *m_lines[at];
        if (!isSureUnit(line) ||
            (line.namesFormation() && (!line.hasStrength() || line.node.unit.counts.contains(Column::Men))))
            return true;
        bool holdsUnits = false;
        while (isDeeper(m_lines[++at], line) && !holdsUnits)
            holdsUnits =
                m_lines[at]->hasStrength() || m_lines[at]->isTable || (!line.hasStrength() && isSureUnit(*m_lines[at]));
        return holdsUnits && (!line.isDescribed || !line.hasStrength() || line.isWrittenAsHeading() ||
                              !line.node.heading.commander.isEmpty());
    }

    /// For plain words, with more lines of the same indentation after them.
    bool headsByItsPlace(const ListLine& line, const ListLine& next) const
    {
        const auto startsBlock = [](const ListLine* one, const ListLine* other) {
            return other && one->style.afterGap && !other->style.afterGap;
        };
        if (!m_above)
            return m_isCounted || m_hasFormations || next.namesFormation() || next.style.afterGap ||
                   (isSureUnit(next) && next.node.unit.copies == 1 && !next.node.text.front().isDigit()) ||
                   std::adjacent_find(m_lines.begin() + 1, m_lines.end(), startsBlock) != m_lines.end();
        if (line.style.afterGap)
            return next.namesFormation() || m_isCounted || !next.style.afterGap;
        const bool isInFormation =
            m_heading && (m_heading->echelon() >= Echelon::Brigade || isDeeper(&line, *m_heading));
        if (isLevel(m_above, line) && m_above->node.is(LineRole::Unit))
            return m_isCounted && !isInFormation && !m_headingsHaveGaps && m_heading;
        return m_isCounted ? !isInFormation || next.namesFormation() || isSureUnit(next)
                           : !isInFormation && isSureUnit(next);
    }

    LiveLines m_lines;
    bool m_isCounted = false;
    bool m_hasFormations = false;
    bool m_headingsHaveGaps = false;
    /// The last line and the last heading so far.
    const ListLine* m_above = nullptr;
    const ListLine* m_heading = nullptr;
};

} // namespace

void readAsOrderOfBattle(std::vector<ListLine>& lines)
{
    const LiveLines live = liveOf(lines);
    for (std::size_t at = 1, above = 0; at + 1 < live.size(); ++at) {
        if (ListNode& node = live[at]->node;
            !node.role && !live[at]->style.isHeading && commands(*live[at], *live[above], live[at + 1], above == 0)) {
            node.role = LineRole::Detail;
            node.parent = &live[above]->node;
        } else {
            above = at;
        }
    }
    OrderOfBattle(liveOf(lines)).run();
}

} // namespace battlesheet
