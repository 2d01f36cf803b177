#include "import/Counts.h"
#include "import/Nesting.h"
#include "import/lists/ListLine.h"

namespace battlesheet {
namespace {

/// "1 x Chief, 3 x spearmen" as a row for each. "2 x Hastati, 4 x 6 figures" is one.
std::vector<TableRow> unitsOfLine(const TableRow& row)
{
    static const QRegularExpression starts(R"(\A[0-9]{1,2} ?[x×] )");
    static const QRegularExpression between(R"([,;] (?:and )?(?=[0-9]{1,2} ?[x×] \pL)(?![^(]*\)))");

    const QString text = row.cell(0);
    if (!text.contains(starts) || text.contains(u':'))
        return {row};
    std::vector<TableRow> rows;
    for (const QString& part : text.split(between))
        rows.emplace_back(row).cells = {part};
    return rows;
}

std::vector<ListLine> linesOf(const ArmySheet& sheet, const LineHabits& habits, bool splitsLines, Glossary& glossary,
                              ListTree& tree)
{
    static const QRegularExpression signature(
        R"(\A(Created|Exported|Made|Generated) (with|by|using|from) |\A\[?https?:)");
    std::vector<ListLine> lines;
    bool isInFooter = false;
    tree.clear();
    for (const TableRow& row : sheet.table.rows) {
        if (!row.line && row.part != TablePart::OtherTable && (lines.empty() || !lines.back().isTable))
            lines.push_back(
                {.node = tree.emplace_back(ListNode{.row = row.number, .role = LineRole::Unit}), .isTable = true});
        if (!row.line)
            continue;
        for (const TableRow& part : splitsLines ? unitsOfLine(row) : std::vector{row})
            lines.push_back(readListLine(part, habits, glossary, tree));

        ListLine& line = lines.back();
        isInFooter = line.node.text.contains(signature) || (isInFooter && !line.style.afterGap && lines.size() > 2);
        if (isInFooter && !line.node.role)
            line.node.skip();
        // Points on a line of their own belong to the line above.
        const bool isOnlyPoints =
            line.isPriced && !line.hasStrength() && wordsIn(line.node.unit.name).isEmpty() && !line.node.role;
        if (ListLine* above = lines.size() > 1 ? &line - 1 : nullptr;
            isOnlyPoints && above && !above->isPriced && !above->isTable && !line.style.afterGap) {
            above->isPriced = true;
            above->node.unit.given.cost = line.node.unit.given.cost;
            line.node.role = LineRole::Nothing;
        } else if (isOnlyPoints && line.node.unit.description.written.isEmpty()) {
            line.node.skip();
        }
    }
    return lines;
}

/// Most of what could be units have points, and no word for what they are made of.
bool isBuilderText(const std::vector<ListLine>& lines)
{
    int lead = 0;
    for (const ListLine& line : lines) {
        if (line.isTable)
            return false;
        const bool isCounted = line.hasStrength() && !line.node.unit.name.isEmpty() && !line.style.isItem &&
                               givesStrength(line.node.text.left(200));
        if (!line.node.role && !line.style.isHeading && line.echelon() < Echelon::Brigade)
            lead += int{line.isPriced} -
                    int{isCounted || (line.node.unit.hasOpenNumber && !line.isPriced && !line.isDescribed)};
    }
    return lead > 0;
}

/// Around a table there are headings and prose. Where its columns name the sides, there is only prose.
void skipProseAroundTables(std::vector<ListLine>& lines, const ColumnLayout& layout)
{
    const bool namesSides = layout.has(Column::Side) || layout.has(Column::Army);
    for (std::size_t at = 0; at < lines.size(); ++at) {
        ListLine& line = lines[at];
        const bool isAboveMore = at + 1 < lines.size() && (lines[at + 1].isTable || line.namesFormation());
        const bool mayHead = !namesSides && !line.style.isItem &&
                             (line.isWrittenAsHeading() || (isAboveMore && !line.node.text.endsWith(u'.')));
        const bool isUnit =
            line.hasStrength() && !line.node.unit.hasOpenNumber && (line.style.isItem || line.isDescribed);
        if (!line.node.role && !mayHead && !isUnit && line.commander != CommanderLine::ByLabel)
            line.node.skip();
    }
}

} // namespace

Result<TablePlaces> readList(const ArmySheet& sheet, std::optional<BareMeasure> numbers, Glossary& glossary,
                             ListTree& tree)
{
    const LineHabits habits = habitsOf(sheet.table.rows, numbers);
    std::vector<ListLine> lines = linesOf(sheet, habits, false, glossary, tree);
    const bool isOfBuilder = isBuilderText(lines);
    const auto holdsSeveral = [](const TableRow& row) { return row.line && unitsOfLine(row).size() > 1; };
    if (!isOfBuilder && std::ranges::any_of(sheet.table.rows, holdsSeveral))
        lines = linesOf(sheet, habits, true, glossary, tree);
    if (!sheet.isList())
        skipProseAroundTables(lines, sheet.layout);

    Outline outline;
    for (const ListLine& line : lines) {
        if (!line.isTable)
            line.node.correct(sheet.correctionOf(line.node.row), glossary.rules());
        if (!line.node.is(LineRole::Nothing) && line.commander == CommanderLine::No && !isOfBuilder)
            outline.push_back({line.node, line.style.indent, line.isTable});
    }
    settleCountedFormations(std::exchange(outline, {}));
    (isOfBuilder ? readAsBuilderText : readAsOrderOfBattle)(lines);

    // A unit that is marked as a heading is no higher than the others.
    for (const ListLine& line : lines)
        outline.push_back(
            {line.node, line.node.heads() ? line.style.indent : std::max(0, line.style.indent), line.isTable});
    return nest(outline).map([&] {
        TablePlaces tables;
        for (const ListLine& line : lines) {
            if (line.isTable) {
                tables[line.node.row] = line.node.parent;
                line.node = {.role = LineRole::Nothing};
            }
        }
        return tables;
    });
}

} // namespace battlesheet
