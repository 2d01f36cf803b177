#include "import/LineReader.h"

#include "import/Counts.h"
#include "import/HeadingReader.h"
#include "import/Lines.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

/// "The French had 20,000 men in the field." is about an army, and no part of one.
bool isSentence(const QString& text)
{
    constexpr int fewestWords = 5;
    const Phrase phrase(text);
    int words = 0;
    bool hasVerb = false;
    // A unit's notes may be a sentence too, but its name comes first.
    for (int at = 0; at < phrase.size() && (!phrase.isBreak(at) || (phrase.isSign(at, u",") && text.endsWith(u'.') &&
                                                                    !givesStrength(phrase.text(at + 1, at + 3))));
         ++at) {
        words += int{phrase.isWord(at)};
        hasVerb |= phrase.means(at, "sentence") && phrase.text(at, at + 1).front().isLower();
    }
    return hasVerb && words >= fewestWords;
}

bool hasYear(const QString& text)
{
    static const QRegularExpression year(R"(\b(1[0-9]{3}|20[0-9]{2})\b|\b(BC|AD|BCE)\b)");
    return text.contains(year);
}

/// Where a unit's name ends and its description begins. The name starts at `first`, and has no taken token.
int endOfUnitName(const Phrase& phrase, int first, bool isCounted, Glossary& glossary)
{
    int end = phrase.nextTaken(first);
    // "Guard (Smith, 4 bases)"
    for (int at = end - 1; at > first && phrase[at].inBrackets; --at) {
        if (phrase.isSign(at, u"([{") && !phrase[at - 1].inBrackets)
            end = at;
    }
    const bool isTypedLater = !glossary.describe(phrase.pieces(end)).written.isEmpty();
    std::optional<int> lastDash;
    for (int at = first + 1; at < end; ++at) {
        if (!phrase.isBreak(at))
            continue;
        const auto closed = phrase.afterBrackets(at);
        int next = at + 1;
        while (!phrase.isBreak(next))
            ++next;
        const UnitDescription& sense = glossary.senseOf(phrase.text(at + 1, next));
        const bool isKnown = sense.notes.isEmpty() && (sense.type ? !isTypedLater : !sense.traits.empty());
        const bool isDash = !phrase.isSign(at, u",/()[]{}") && next > at + 1;
        // "1st (Veteran) Battalion" goes on after its brackets.
        if ((isKnown && (!closed || phrase.isBreak(*closed))) || (isDash && sense.type && !isTypedLater))
            return at;
        if (isDash)
            lastDash = at;
        if (closed)
            at = *closed - 1;
    }
    // "17e Ligne: Voltigeurs, 4 bases". After a mere comma there may be only more of the name.
    return isCounted && !isTypedLater ? lastDash.value_or(end) : end;
}

void readNameAndType(const Phrase& phrase, const LineCounts& counts, Glossary& glossary, UnitFields& unit)
{
    int first = 0;
    while (first < phrase.size() && (phrase[first].taken || (first > 0 && phrase.isBreak(first))))
        ++first;
    const bool isCounted = !counts.strength.empty() || !counts.bare.isEmpty();
    const int end = endOfUnitName(phrase, first, isCounted, glossary);
    unit.name = trimmedOfMarks(phrase.text(first, end));
    unit.description = glossary.describe(phrase.pieces(end));

    // "Light cavalry, 3 bases" is named by its type, and "3 bases of light cavalry" has no name.
    UnitDescription& description = unit.description;
    const UnitDescription& own = glossary.senseOf(unit.name);
    const bool followsStrength =
        first > 0 && givesStrength(phrase.text(0, phrase.nextTaken(first) + 1).left(phrase[first].start));
    if (own.notes.isEmpty() && !description.type && (own.type || (followsStrength && !own.traits.empty()))) {
        const std::vector<PhrasePiece> all = phrase.pieces(first);
        description = glossary.describe(all);
        if (followsStrength)
            unit.name.clear();
    }
    unit.isBattery = !counts.guns.isEmpty() || wordsFor("battery").hasAny(wordsIn(unit.name));
}

struct CountedLine {
    ListEntry entry;
    QString bare;
};

CountedLine readLine(const TableRow& row, Glossary& glossary, BareNumbers bare)
{
    const LineStyle& style = *row.line;
    ListEntry entry{.row = row.number, .text = row.cell(0), .indent = style.indent, .afterGap = style.afterGap};
    if (style.isAside)
        return {entry};
    entry.text = entry.text.simplified();
    if (!style.struck.isEmpty())
        entry.remark(fill(Tr::tr("“%1” is struck out, and is left out."), shortened(style.struck)));

    QString text = entry.text;
    for (const QString& remark : takeFootnotes(text))
        entry.remark(remark);
    readHeading(text, entry);
    entry.heading.key = QString::number(row.number);

    Phrase phrase(text);
    UnitFields& unit = entry.unit;
    unit.arrives = takeArrival(phrase);
    unit.profile = glossary.takeProfile(phrase);
    const LineCounts counts = takeCounts(phrase, bare, needsStrength(glossary.rules()));
    readNameAndType(phrase, counts, glossary, unit);
    for (const auto& [measure, digits] : counts.strength)
        unit.counts[measure] = {digits, nameOf(measure)};
    unit.description.notes += counts.notes;
    unit.copies = counts.copies;
    unit.points = counts.points;
    if (unit.description.written.isEmpty() && !counts.guns.isEmpty()) {
        const UnitDescription& guns = glossary.senseOf(counts.guns);
        if (guns.type && guns.basis == UnitDescription::Basis::Known && guns.type->isBattery())
            unit.description.type = guns.type;
    }
    entry.unitRemarks = counts.remarks;

    const bool isTypedApart = unit.description.type && unit.description.written != unit.name &&
                              !glossary.senseOf(entry.heading.name).notes.isEmpty();
    entry.looksLikeHeading = style.isHeading || ((style.isEmphasised || text.endsWith(u':')) && !unit.hasStrength());
    entry.looksLikeUnit = isTypedApart || unit.isBattery || unit.isPriced() || unit.copies > 1 || !unit.profile.empty();
    return {entry, counts.bare};
}

/// What most of the list's other units are counted in. Failing that, large numbers are men.
Column measureOfBare(const std::vector<CountedLine>& lines)
{
    constexpr int mostFiguresLikely = 200;
    std::map<Column, int> uses;
    bool areLarge = false;
    for (const CountedLine& line : lines) {
        for (const auto& [measure, written] : line.entry.unit.counts)
            uses[measure] += int{isStrength(measure) && line.entry.echelon < Echelon::Division};
        areLarge |= readCount(line.bare, Thousands::Expected).value_or(0) > mostFiguresLikely;
    }
    const auto most = std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; });
    if (most != uses.end() && most->second > 0)
        return most->first;
    return areLarge ? Column::Men : Column::Figures;
}

/// Reads again, for a number with no word, the lines that have no strength.
void readBareNumbers(const std::vector<const TableRow*>& rows, Glossary& glossary, std::vector<CountedLine>& lines)
{
    const bool isCounted =
        std::ranges::any_of(lines, [](const CountedLine& it) { return it.entry.unit.hasStrength(); });
    // The lines beneath a priced unit are its arms and armour, however many of each.
    std::optional<int> pricedIndent;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const ListEntry& entry = lines[at].entry;
        const bool isEquipment = pricedIndent && entry.indent > *pricedIndent && !entry.unit.isPriced();
        if (isEquipment || entry.role)
            continue;
        pricedIndent = entry.unit.isPriced() && !entry.looksLikeHeading ? std::optional(entry.indent) : std::nullopt;
        const bool holdsLines = at + 1 < lines.size() && lines[at + 1].entry.indent > entry.indent;
        const bool isDated = hasYear(entry.text);
        if (entry.unit.hasStrength() || rows[at]->line->isHeading || (holdsLines && !entry.unit.isPriced()) ||
            (isDated && at == 0))
            continue;
        const bool anywhere = (!isCounted || entry.unit.isPriced()) && entry.echelon == Echelon::None && !isDated;
        CountedLine again = readLine(*rows[at], glossary, anywhere ? BareNumbers::Anywhere : BareNumbers::SetApart);
        if (!again.entry.unit.name.isEmpty() || again.entry.unit.description.type)
            lines[at] = std::move(again);
    }

    const Column measure = measureOfBare(lines);
    bool isTold = false;
    for (auto& [entry, bare] : lines) {
        if (bare.isEmpty())
            continue;
        entry.unit.counts[measure] = {bare, nameOf(measure)};
        if (!std::exchange(isTold, true)) {
            entry.remark(fill(Tr::tr("A number with no word, as in “%1”, is read as: %2."), shortened(entry.text),
                              nameOf(measure)));
        }
    }
}

bool isTotalLine(const ListEntry& entry)
{
    const UnitFields& unit = entry.unit;
    if (unit.hasStrength() && unit.description.written.isEmpty())
        return isTotalLabel(unit.name);
    return isOnlyTotal(unit.name) && (unit.hasStrength() || unit.isPriced() || entry.text != unit.name);
}

} // namespace

std::vector<ListEntry> readLineEntries(const std::vector<TableRow>& rows, Glossary& glossary)
{
    std::vector<const TableRow*> written;
    std::vector<CountedLine> lines;
    for (const TableRow& row : rows) {
        if (!row.line)
            continue;
        written.push_back(&row);
        ListEntry& entry = lines.emplace_back(readLine(row, glossary, BareNumbers::Nowhere)).entry;
        if (row.line->isAside || isSentence(entry.text) || isTotalLine(entry))
            entry.role = LineRole::Nothing;
    }
    if (needsStrength(glossary.rules()))
        readBareNumbers(written, glossary, lines);

    std::vector<ListEntry> entries;
    for (CountedLine& line : lines) {
        if (line.entry.role || isTotalLine(line.entry))
            line.entry.skip();
        entries.push_back(std::move(line.entry));
    }
    // An army builder may mark its headings, but not the army's name above them.
    if (entries.size() > 1 && entries[1].indent < 0 && entries[0].indent >= 0 && !entries[0].unit.hasStrength() &&
        (entries[0].unit.isPriced() || entries[0].echelon == Echelon::Army))
        entries[0].indent = headingMargin;
    return entries;
}

} // namespace battlesheet
