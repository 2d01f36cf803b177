#include "import/Columns.h"

#include "import/Vocabulary.h"
#include "import/tables/ProfileColumns.h"
#include "text/Language.h"

#include <QRegularExpression>

#include <set>

namespace battlesheet {
namespace {

constexpr std::size_t mostTitleRows = 50;
constexpr qsizetype longestHeader = 80;

struct ColumnWords {
    Column column;
    const char* key;
    const char* name;
    /// In words.json.
    const char* meaning = "";
};

/// Where a header has words of several meanings, the earliest wins: "Brigade name" is a brigade, "Unit type" a type.
constexpr auto columnWords = std::to_array<ColumnWords>({
    {Column::Notes, "notes", QT_TRANSLATE_NOOP("Tr", "Notes"), "header.notes"},
    {Column::Player, "player", QT_TRANSLATE_NOOP("Tr", "Player"), "header.player"},
    {Column::Unused, "unused", QT_TRANSLATE_NOOP("Tr", "Not used"), "header.unused"},
    {Column::Commander, "commander", QT_TRANSLATE_NOOP("Tr", "Commander"), "header.commander"},
    {Column::Quality, "quality", QT_TRANSLATE_NOOP("Tr", "Quality"), "header.quality"},
    {Column::Arrives, "arrives", QT_TRANSLATE_NOOP("Tr", "Arrives"), "arrives"},
    {Column::Type, "type", QT_TRANSLATE_NOOP("Tr", "Type"), "header.type"},
    {Column::Stands, "stands", QT_TRANSLATE_NOOP("Tr", "Stands"), "stands"},
    {Column::Figures, "figures", QT_TRANSLATE_NOOP("Tr", "Figures"), "figures"},
    {Column::Men, "men", QT_TRANSLATE_NOOP("Tr", "Men"), "men"},
    {Column::Ranks, "ranks", QT_TRANSLATE_NOOP("Tr", "Ranks"), "header.ranks"},
    {Column::Muskets, "muskets", QT_TRANSLATE_NOOP("Tr", "Muskets"), "header.muskets"},
    {Column::Reserve, "reserve", QT_TRANSLATE_NOOP("Tr", "Reserve"), "header.reserve"},
    {Column::Officers, "officers", QT_TRANSLATE_NOOP("Tr", "Officers"), "header.officers"},
    {Column::Colour, "colour", QT_TRANSLATE_NOOP("Tr", "Colour"), "header.colour"},
    {Column::Unit, "unit", QT_TRANSLATE_NOOP("Tr", "Unit"), "header.unit"},
    {Column::Regiment, "regiment", QT_TRANSLATE_NOOP("Tr", "Regiment"), "regiment"},
    {Column::Troop, "troop", QT_TRANSLATE_NOOP("Tr", "Troop"), "header.troop"},
    {Column::Brigade, "brigade", QT_TRANSLATE_NOOP("Tr", "Brigade"), "brigade"},
    {Column::Division, "division", QT_TRANSLATE_NOOP("Tr", "Division"), "division"},
    {Column::Corps, "corps", QT_TRANSLATE_NOOP("Tr", "Corps"), "corps"},
    {Column::Side, "side", QT_TRANSLATE_NOOP("Tr", "Side"), "header.side"},
    {Column::Army, "army", QT_TRANSLATE_NOOP("Tr", "Army"), "army"},
    {Column::Unit, "unit", QT_TRANSLATE_NOOP("Tr", "Unit"), "header.name"},
    {Column::TroopNumber, "troop-number", QT_TRANSLATE_NOOP("Tr", "Troop number")},
    {Column::FiguresPerStand, "figures-per-stand", QT_TRANSLATE_NOOP("Tr", "Figures a stand")},
    {Column::Profile, "profile", QT_TRANSLATE_NOOP("Tr", "Traits, stat or track")},
    {Column::Formation, "formation", QT_TRANSLATE_NOOP("Tr", "Formation")},
    {Column::FormationNumber, "formation-number", QT_TRANSLATE_NOOP("Tr", "Formation number")},
    {Column::TroopArrives, "troop-arrives", QT_TRANSLATE_NOOP("Tr", "Troop arrives")},
});

std::vector<Column> columnsMeant(const QStringList& words)
{
    std::vector<Column> meant;
    for (const ColumnWords& each : columnWords) {
        if (anyMeans(words, each.meaning))
            meant.push_back(each.column);
    }
    return meant;
}

bool isCount(Column column)
{
    return column >= Column::Stands && column <= Column::Reserve;
}

bool speaksOfNumber(const QString& header)
{
    return mentions(header, "header.number") || header.contains(u'#');
}

/// How surely a header means its column: a bare word, or a word with "name", beats one within a longer header.
int sureness(const QString& header)
{
    return speaksOfNumber(header) ? 0 : wordsIn(header).size() == 1 || mentions(header, "header.name") ? 2 : 1;
}

} // namespace

QMap<Column, QString> columnKeys()
{
    QMap<Column, QString> keys;
    for (const ColumnWords& each : columnWords)
        keys[each.column] = each.key;
    return keys;
}

QString nameOf(Column column)
{
    return local.tr(std::ranges::find(columnWords, column, &ColumnWords::column)->name);
}

Column columnFor(const QString& header)
{
    if (isProfileHeader(header))
        return Column::Profile;
    if (header.isEmpty() || header.size() > longestHeader || header.front().isDigit())
        return Column::Unused;
    static const QRegularExpression exported(R"(\AFormation [0-9]+(?:( number)|( commander))?\z)");
    if (const auto match = exported.match(header); match.hasMatch())
        return match.hasCaptured(1)   ? Column::FormationNumber
               : match.hasCaptured(2) ? Column::Commander
                                      : Column::Formation;
    const QStringList words = wordsIn(header);
    // A historian's "Other ranks" and "Rank and file" are men.
    if ((words.contains("ranks") || words.contains("rank")) && anyMeans(words, "header.otherRanks"))
        return Column::Men;
    const std::vector<Column> meant = columnsMeant(words);
    if (meant.empty())
        return words.size() == 1 && means(words[0], "turn") && words[0] != u"move" ? Column::Arrives : Column::Unused;

    const Column column = meant.front();
    if (column == Column::Arrives && formationNamedIn(header) == Column::Troop)
        return Column::TroopArrives;
    const auto counts = std::ranges::count_if(meant, isCount);
    if (counts > 1 && (anyMeans(words, "per") || header.contains(u'/')))
        return column == Column::Stands && meant[1] == Column::Figures ? Column::FiguresPerStand : Column::Unused;
    // A brigade's number names it, but a unit's is only a key.
    if (!isCount(column) && speaksOfNumber(header))
        return column == Column::Troop ? Column::TroopNumber : column < Column::Troop ? column : Column::Unused;
    // "Reserve ammunition", "Facing colour"
    const bool ofSomethingElse =
        (column == Column::Reserve || column == Column::Colour) && words.size() > 1 && counts < 2;
    return ofSomethingElse || (anyMeans(words, "header.size") && column != Column::Figures && column != Column::Men)
               ? Column::Unused
               : column;
}

Column formationNamedIn(const QString& header)
{
    const std::vector<Column> meant = columnsMeant(wordsIn(header));
    const auto found = std::ranges::find_first_of(meant, formations);
    return found == meant.end() ? Column::Unused : *found;
}

int ColumnLayout::score() const
{
    std::set<Column> held(columns.begin(), columns.end());
    held.erase(Column::Unused);
    return has(Column::Unit) || has(Column::Regiment) || has(Column::Type) ? static_cast<int>(held.size()) : 0;
}

ColumnLayout layoutWithHeader(const SourceTable& table, std::size_t header, qsizetype width)
{
    const TableRow& row = table.rows.at(header);
    std::vector<Column> columns(width, Column::Unused);
    std::map<Column, int> surest;
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        int& sure = surest[columns[at] = columnFor(row.cells[at])];
        sure = std::max(sure, sureness(row.cells[at]));
    }
    // Equals are both kept, for the import to join or to ask about. A type is often split as "Arm" and "Troop type".
    for (qsizetype at = 0; at < row.cells.size(); ++at) {
        const bool contested = columns[at] != Column::Type && columns[at] < Column::Profile && !isCount(columns[at]);
        if (contested && sureness(row.cells[at]) < surest[columns[at]])
            columns[at] = Column::Unused;
    }
    // "Command" may be a rating and "Company" a maker, so they count only where no surer header does their job.
    for (const auto& [meaning, highest, lowest] : {std::tuple("header.maybeTroop", Column::Corps, Column::Troop),
                                                   std::tuple("header.maybeUnit", Column::Unit, Column::Unit)}) {
        const bool isDone = surest.lower_bound(highest) != surest.upper_bound(lowest);
        for (qsizetype at = 0; at < row.cells.size() && !isDone && std::ranges::count(columns, lowest) == 0; ++at)
            columns[at] = means(wordsIn(row.cells[at]).join(u' '), meaning) ? lowest : columns[at];
    }
    return {header, columns};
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
    for (std::size_t at = 0, tried = 0; at < table.rows.size() && tried < mostTitleRows;
         tried += table.rows[at++].line ? 0 : 1) {
        const TableRow& row = table.rows[at];
        if (row.line)
            continue;
        const ColumnLayout layout = layoutWithHeader(table, at, width);
        // "Army of the North, Guard Brigade, 1st Battalion, 4" has the words of a header too, but not bare.
        const bool bare = layout.score() > best.score() && bareHeaders(row) > 0;
        const bool numbered = std::ranges::any_of(row.cells, [](const QString& cell) { return cell.toInt() > 0; });
        // A fuller header further down heads a later table, if units have come between.
        if (best.hasStrength() && best.score() > 1 && at > *best.header + 1 &&
            bareHeaders(table.rows[*best.header]) > 1)
            break;
        if (layout.score() > best.score() && (bare || (!numbered && layout.score() > 1)))
            best = layout;
    }
    return best;
}

} // namespace battlesheet
