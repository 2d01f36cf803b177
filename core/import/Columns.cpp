#include "import/Columns.h"

#include "import/ProfileColumns.h"
#include "import/Vocabulary.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

constexpr std::size_t mostTitleRows = 50;
constexpr qsizetype longestHeader = 80;

struct Meaning {
    Column column;
    const char* words;
};

/// Where a header has words of several meanings, the earliest here wins: "Brigade name" is a brigade, "Unit type" a
/// type.
constexpr std::array<Meaning, 24> meanings{{
    {Column::Notes, "header.notes"},
    {Column::Player, "header.player"},
    {Column::Unused, "header.unused"},
    {Column::Commander, "header.commander"},
    {Column::Quality, "header.quality"},
    {Column::Arrives, "arrives"},
    {Column::Type, "header.type"},
    {Column::Stands, "stands"},
    {Column::Figures, "figures"},
    {Column::Men, "men"},
    {Column::Ranks, "header.ranks"},
    {Column::Muskets, "header.muskets"},
    {Column::Reserve, "header.reserve"},
    {Column::Officers, "header.officers"},
    {Column::Colour, "header.colour"},
    {Column::Unit, "header.unit"},
    {Column::Regiment, "regiment"},
    {Column::Troop, "header.troop"},
    {Column::Brigade, "brigade"},
    {Column::Division, "division"},
    {Column::Corps, "corps"},
    {Column::Side, "header.side"},
    {Column::Army, "army"},
    {Column::Unit, "header.name"},
}};

std::vector<Column> columnsMeant(const QStringList& words)
{
    std::vector<Column> meant;
    for (const Meaning& meaning : meanings) {
        if (wordsFor(meaning.words).hasAny(words))
            meant.push_back(meaning.column);
    }
    return meant;
}

/// "Formation 2", with "number" or "commander" after it or not, as an export writes them.
std::optional<Column> exportedFormationColumn(const QString& header)
{
    static const QRegularExpression numbered(R"(\AFormation [0-9]+( number| commander)?\z)");
    const auto match = numbered.match(header);
    if (!match.hasMatch())
        return std::nullopt;
    if (!match.hasCaptured(1))
        return Column::Formation;
    return header.endsWith(u"number") ? Column::FormationNumber : Column::Commander;
}

bool isCount(Column column)
{
    return column >= Column::Stands && column <= Column::Reserve;
}

bool speaksOfNumber(const QString& header)
{
    return wordsFor("header.number").hasAny(wordsIn(header)) || header.contains(u'#');
}

/// How surely a header means its column: a bare word, or a word with "name", beats one within a longer header.
int sureness(const QString& header)
{
    const QStringList words = wordsIn(header);
    if (speaksOfNumber(header))
        return 0;
    return words.size() == 1 || wordsFor("header.name").hasAny(words) ? 2 : 1;
}

/// "Command" may be a rating and "Company" a maker, so they count only where no surer header does their job.
void fillGaps(const TableRow& row, std::vector<Column>& columns)
{
    const auto fillGap = [&](const WordList& words, Column lowest, Column highest) {
        if (std::ranges::any_of(columns, [&](Column each) { return each >= highest && each <= lowest; }))
            return;
        const auto found =
            std::ranges::find_if(row.cells, [&](const QString& cell) { return words.has(wordsIn(cell).join(u' ')); });
        if (found != row.cells.end())
            columns.at(found - row.cells.begin()) = lowest;
    };
    fillGap(wordsFor("header.maybeTroop"), Column::Troop, Column::Corps);
    fillGap(wordsFor("header.maybeUnit"), Column::Unit, Column::Unit);
}

std::vector<Column> columnsOf(const TableRow& row, qsizetype width)
{
    std::vector<Column> columns(width, Column::Unused);
    std::ranges::transform(row.cells, columns.begin(), columnFor);
    std::array<int, wordsOf(Column{}).size()> surest{};
    const auto surestOf = [&](qsizetype at) -> int& { return surest.at(static_cast<std::size_t>(columns[at])); };
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        if (columns[at] != Column::Unused)
            surestOf(at) = std::max(surestOf(at), sureness(row.cells[at]));
    }
    // Equals are both kept, for the import to join or to ask about. A type is often split as "Arm" and "Troop type".
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        const bool contested = columns[at] != Column::Unused && columns[at] != Column::Type &&
                               columns[at] < Column::Profile && !isCount(columns[at]);
        if (contested && sureness(row.cells[at]) < surestOf(at))
            columns[at] = Column::Unused;
    }
    fillGaps(row, columns);
    return columns;
}

} // namespace

QString nameOf(Column column)
{
    switch (column) {
    case Column::Unused: return Tr::tr("Not used");
    case Column::Side: return Tr::tr("Side");
    case Column::Army: return Tr::tr("Army");
    case Column::Corps: return Tr::tr("Corps");
    case Column::Division: return Tr::tr("Division");
    case Column::Brigade: return Tr::tr("Brigade");
    case Column::TroopNumber: return Tr::tr("Troop number");
    case Column::Troop: return Tr::tr("Troop");
    case Column::Regiment: return Tr::tr("Regiment");
    case Column::Unit: return Tr::tr("Unit");
    case Column::Type: return Tr::tr("Type");
    case Column::Stands: return Tr::tr("Stands");
    case Column::Figures: return Tr::tr("Figures");
    case Column::FiguresPerStand: return Tr::tr("Figures a stand");
    case Column::Men: return Tr::tr("Men");
    case Column::Ranks: return Tr::tr("Ranks");
    case Column::Muskets: return Tr::tr("Muskets");
    case Column::Officers: return Tr::tr("Officers");
    case Column::Reserve: return Tr::tr("Reserve");
    case Column::Colour: return Tr::tr("Colour");
    case Column::Player: return Tr::tr("Player");
    case Column::Notes: return Tr::tr("Notes");
    case Column::Profile: return Tr::tr("Traits, stat or track");
    case Column::Formation: return Tr::tr("Formation");
    case Column::FormationNumber: return Tr::tr("Formation number");
    case Column::Commander: return Tr::tr("Commander");
    case Column::Arrives: return Tr::tr("Arrives");
    case Column::TroopArrives: return Tr::tr("Troop arrives");
    case Column::Quality: return Tr::tr("Quality");
    }
    return {};
}

Column columnFor(const QString& header)
{
    static const WordList& per = wordsFor("per");
    static const WordList& measure = wordsFor("header.size");
    if (isProfileHeader(header))
        return Column::Profile;
    if (header.isEmpty() || header.size() > longestHeader || header.front().isDigit())
        return Column::Unused;
    if (const auto exported = exportedFormationColumn(header))
        return *exported;
    const QStringList words = wordsIn(header);
    // A historian's "Other ranks" and "Rank and file" are men.
    if ((words.contains("ranks") || words.contains("rank")) && wordsFor("header.otherRanks").hasAny(words))
        return Column::Men;
    const std::vector<Column> meant = columnsMeant(words);
    if (meant.empty())
        return words.size() == 1 && wordsFor("turn").has(words[0]) && words[0] != u"move" ? Column::Arrives
                                                                                          : Column::Unused;

    const Column column = meant.front();
    if (column == Column::Arrives && formationNamedIn(header) == Column::Troop)
        return Column::TroopArrives;
    const auto counts = std::ranges::count_if(meant, isCount);
    if (counts > 1 && (per.hasAny(words) || header.contains(u'/')))
        return column == Column::Stands && meant[1] == Column::Figures ? Column::FiguresPerStand : Column::Unused;
    if (!isCount(column) && speaksOfNumber(header)) {
        if (column == Column::Troop)
            return Column::TroopNumber;
        // A brigade's number names it, but a unit's is only a key.
        return column < Column::Troop ? column : Column::Unused;
    }
    // "Reserve ammunition", "Facing colour"
    const bool ofSomethingElse =
        (column == Column::Reserve || column == Column::Colour) && words.size() > 1 && counts < 2;
    return ofSomethingElse || (measure.hasAny(words) && column != Column::Figures && column != Column::Men)
               ? Column::Unused
               : column;
}

Column formationNamedIn(const QString& header)
{
    const std::vector<Column> meant = columnsMeant(wordsIn(header));
    const auto found = std::ranges::find_first_of(meant, formations);
    return found == meant.end() ? Column::Unused : *found;
}

bool ColumnLayout::has(Column column) const
{
    return std::ranges::find(columns, column) != columns.end();
}

int ColumnLayout::score() const
{
    std::set<Column> held(columns.begin(), columns.end());
    held.erase(Column::Unused);
    return has(Column::Unit) || has(Column::Regiment) || has(Column::Type) ? static_cast<int>(held.size()) : 0;
}

ColumnLayout layoutWithHeader(const SourceTable& table, std::size_t header)
{
    return layoutOfHeader(table.rows.at(header), header, table.width());
}

ColumnLayout layoutOfHeader(const TableRow& row, std::size_t place, qsizetype width)
{
    return {place, columnsOf(row, width)};
}

qsizetype bareHeaders(const TableRow& row)
{
    return std::ranges::count_if(
        row.cells, [](const QString& cell) { return columnFor(cell) != Column::Unused && sureness(cell) == 2; });
}

ColumnLayout findLayout(const SourceTable& table)
{
    const qsizetype width = table.width();
    ColumnLayout best{std::nullopt, std::vector(width, Column::Unused)};
    std::size_t tried = 0;
    for (std::size_t at = 0; at < table.rows.size() && tried < mostTitleRows; ++at) {
        const TableRow& row = table.rows[at];
        if (row.line)
            continue;
        ++tried;
        const ColumnLayout layout{at, columnsOf(row, width)};
        // "Army of the North, Guard Brigade, 1st Battalion, 4" has the words of a header too, but not bare.
        const bool bare = bareHeaders(row) > 0;
        const bool numbered = std::ranges::any_of(row.cells, [](const QString& cell) { return cell.toInt() > 0; });
        // A fuller header further down heads a later table, if units have come between.
        const bool isLater = best.hasStrength() && best.score() > 1 && at > *best.header + 1 &&
                             bareHeaders(table.rows[*best.header]) > 1;
        if (layout.score() > best.score() && !isLater && (bare || (!numbered && layout.score() > 1)))
            best = layout;
    }
    return best;
}

} // namespace battlesheet
