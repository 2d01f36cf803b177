#include "import/Nesting.h"

#include "text/Language.h"

#include <ranges>
#include <set>

namespace battlesheet {
namespace {

/// A unit or a heading, with what lies beneath it.
struct Branch : OutlineLine {
    /// Among headings of one indentation, one of a higher rank holds one of a lower.
    int rank = 0;
    /// What follows it is indented no further than itself.
    bool holdsEquals = false;
    bool holdsUnits = false;
    Branch* above = nullptr;
    std::deque<Branch*> headings;

    Echelon echelon() const { return node.is(LineRole::Side) ? Echelon::Army : node.heading.echelon; }
    bool isRanked() const { return node.heading.echelon >= Echelon::Brigade; }
    bool isArmy() const { return echelon() == Echelon::Army; }
    bool isDeep() const { return !headings.empty(); }
    bool mayBeSide() const { return echelon() == Echelon::None && isDeep(); }
};

/// A heading with no word for its size is a brigade's equal, unless another follows it straight away. Then a wing
/// stands just above that one, and a bare name such as "French" above every corps.
void rankHeadings(std::vector<Branch>& lines)
{
    const auto rankOf = [](Echelon size) { return size == Echelon::Army ? 100 : 2 * qToUnderlying(size); };
    const int aboveCorps = rankOf(Echelon::Corps) + 1;
    bool areLaterRanked = true;
    int laterHeadings = 0;
    for (Branch& line : lines | std::views::reverse) {
        if (!line.node.heads())
            continue;
        const bool isBare = line.echelon() == Echelon::None;
        line.holdsEquals = &line != &lines.back() && (&line + 1)->indent == line.indent;
        if (line.isArmy() || (line.indent >= 0 && line.echelon() >= Echelon::Regiment))
            line.rank = rankOf(line.echelon());
        else if (line.indent >= 0 && line.holdsEquals && (&line + 1)->node.heads())
            line.rank = std::max((&line + 1)->rank + 1, isBare ? aboveCorps : 0);
        else if (line.indent >= 0 && &line == lines.data() && isBare && areLaterRanked && laterHeadings > 1)
            line.rank = aboveCorps;
        else
            line.rank = rankOf(Echelon::Brigade);
        areLaterRanked = areLaterRanked && line.isRanked() && !line.isArmy();
        ++laterHeadings;
    }
}

/// Whether a line is no part of a heading that is open.
bool closes(const Branch& line, const Branch& open)
{
    if (line.isTable || line.node.is(LineRole::Side))
        return !line.isTable;
    if (open.node.is(LineRole::Side))
        return line.isArmy() && line.indent <= open.indent && line.node.heads();
    if (open.indent != line.indent)
        return open.indent > line.indent;
    if (!line.node.heads())
        return !open.holdsEquals;
    return open.rank <= line.rank || !(open.holdsEquals || (line.isRanked() && open.isRanked()));
}

/// A line that names the battle or the list stands above the armies, and is none of them.
bool isTitle(const Branch& top)
{
    static const auto saysSo = phrasePattern(R"({title}|\b1[0-9]{3}\b)");
    if (top.node.isChosen || top.holdsUnits || top.isRanked())
        return false;
    if (const auto armies = std::ranges::count_if(top.headings, &Branch::isArmy))
        return armies > 1 || top.holdsEquals || top.indent < 0;
    const bool isWorded = Phrase(top.node.text).find(saysSo).hasMatch();
    const bool holdsSides = std::ranges::all_of(top.headings, &Branch::mayBeSide);
    return top.holdsEquals ? isWorded || holdsSides
                           : holdsSides && (isWorded || (top.indent < 0 && top.headings.size() == 2));
}

/// The top headings are sides if there are headings under them, unless they call themselves divisions or the like.
void findSides(std::deque<Branch*> tops, const std::vector<Branch>& lines)
{
    while (!tops.empty() && (tops.size() == 1 || tops[0]->holdsEquals) && isTitle(*tops[0])) {
        const Branch& title = *tops[0];
        title.node.skip();
        tops.insert(tops.erase(tops.begin()), title.headings.begin(), title.headings.end());
    }
    const auto isPart = [&](const Branch* top) {
        return (top->isRanked() && !top->isArmy()) || (tops.size() > 1 && mentions(top->node.heading.name, "wing"));
    };
    const bool areSides = (std::ranges::any_of(tops, &Branch::isDeep) && !std::ranges::all_of(tops, isPart)) ||
                          (tops.size() > 1 && std::ranges::all_of(tops, &Branch::isArmy));
    ListNode* side = nullptr;
    for (const Branch& line : lines) {
        ListNode& node = line.node;
        if (node.is(LineRole::Nothing) || (node.parent && node.parent->heads()))
            continue;
        // A division or a unit at the margin still belongs to the side above it.
        if (areSides && node.heads() && !node.isChosen && !(side && isPart(&line)))
            node.role = LineRole::Side;
        node.parent = node.is(LineRole::Side) ? nullptr : side;
        side = areSides && node.is(LineRole::Side) ? &node : side;
    }
    // The one at the top may have been meant as a title.
    if (tops.size() == 1 && std::ranges::any_of(tops[0]->headings, &Branch::mayBeSide))
        tops[0]->node.remarks.push_back(
            {0, local.tr("The list is read as one army. For several, put each side's name at the "
                         "margin, and indent its troops beneath it.")});
}

bool isCountedFormation(const ListNode& node)
{
    return !node.role && node.heading.echelon >= Echelon::Brigade && node.unit.hasStrength() && node.unit.copies == 1 &&
           (node.unit.description.written.isEmpty() || node.unit.counts.contains(Column::Men));
}

qint64 strengthIn(const ListNode& node, Column measure)
{
    const auto found = node.unit.counts.find(measure);
    const bool isUnit = found != node.unit.counts.end() && node.role.value_or(LineRole::Unit) == LineRole::Unit;
    return isUnit ? readCount(found->second.text, Thousands::Expected).value_or(0) * node.unit.copies : 0;
}

} // namespace

void settleCountedFormations(const Outline& outline, bool mayHead)
{
    std::set<Echelon> echelonsOfUnits{Echelon::None, Echelon::Group, Echelon::Regiment};
    for (std::size_t at = 1; at < outline.size(); ++at) {
        if (const ListNode& above = outline[at - 1].node;
            isCountedFormation(above) && outline[at].node.heading.echelon == above.heading.echelon)
            echelonsOfUnits.insert(above.heading.echelon);
    }
    for (std::size_t at = 0; at < outline.size(); ++at) {
        ListNode& node = outline[at].node;
        if (!isCountedFormation(node))
            continue;
        const auto isPart = [&](std::size_t part) {
            return part < outline.size() && outline[part].indent >= outline[at].indent && !outline[part].node.heads() &&
                   outline[part].node.heading.echelon < node.heading.echelon;
        };
        const Column measure = node.unit.counts.rbegin()->first;
        const auto sumOf = [&](int step) {
            qint64 sum = 0;
            for (std::size_t part = at + step; isPart(part); part += step)
                sum += echelonsOfUnits.contains(outline[part].node.heading.echelon)
                           ? strengthIn(outline[part].node, measure)
                           : 0;
            return sum;
        };
        const qint64 own = strengthIn(node, measure);
        const bool isHeadCount = measure == Column::Men && !echelonsOfUnits.contains(node.heading.echelon);
        const bool isTotal = isPart(at - 2) && own == sumOf(-1) && own != sumOf(1);
        const bool heads = !isTotal && isPart(at + 1) && (isHeadCount || (own == sumOf(1) && isPart(at + 2)));
        if (heads && mayHead) {
            node.role = LineRole::Heading;
        } else if (isTotal || (heads && own >= sumOf(1))) {
            node.role = LineRole::Nothing;
            node.remark(local.say("Skipped, as it is the total of other units: “%1”.", shortened(node.text)));
        }
    }
}

Result<> nest(const Outline& outline, ListNode* root)
{
    constexpr std::size_t deepest = 20;
    std::vector<Branch> lines;
    for (const OutlineLine& line : outline) {
        if (line.node.is(LineRole::Unit) || line.node.heads())
            lines.push_back({line});
    }
    rankHeadings(lines);
    std::vector<Branch*> open;
    for (Branch& line : lines) {
        while (!open.empty() && closes(line, *open.back()))
            open.pop_back();
        line.above = open.empty() ? nullptr : open.back();
        line.node.parent = line.above ? &line.above->node : root;
        if (line.node.heads())
            open.push_back(&line);
        if (open.size() > deepest)
            return failure(local.say("The list is over the limit of %1 levels of headings.", deepest),
                           rowName(line.node.row));
    }
    std::deque<Branch*> tops;
    for (Branch& line : lines | std::views::reverse) {
        if (line.node.heads() && !line.holdsUnits && !line.isDeep())
            line.node.skip();
        else if (line.node.heads())
            (line.above ? line.above->headings : tops).push_front(&line);
        else if (line.above)
            line.above->holdsUnits = true;
    }
    if (!root)
        findSides(tops, lines);
    return {};
}

} // namespace battlesheet
