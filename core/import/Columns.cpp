#include "import/Columns.h"

#include "import/ProfileColumns.h"
#include "import/Vocabulary.h"
#include "text/Tr.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

constexpr std::size_t mostTitleRows = 50;
constexpr qsizetype longestHeader = 80;

struct Meaning {
    Column column;
    WordList words;
};

/// Where a header has words of several meanings, the earliest here wins: "Brigade name" is a brigade, "Unit type" a
/// type.
const std::vector<Meaning>& meanings()
{
    static const std::vector<Meaning> all{
        {Column::Notes,
         {"note notes comment comments remark remarks notiz notizen bemerkung bemerkungen anmerkung "
          "anmerkungen remarque remarques commentaire commentaires commenti"}},
        {Column::Player, {"player spieler joueur giocatore"}},
        {Column::Unused,
         {"commander commanders commanding general leader colonel points pts cost price morale quality "
          "width depth mm cm painted lost losses casualties date kommandeur befehlshaber punkte "
          "commandant chef comandante punti"}},
        {Column::Type,
         {"type types arm arms branch typ art gattung waffengattung truppengattung truppentyp "
          "einheitentyp einheitstyp arme tipo arma"}},
        {Column::Stands,
         {"stand stands base bases element elements basen basis elemente socle socles plaquette "
          "plaquettes basetta basette basi elemento elementi"}},
        {Column::Figures,
         {"figure figures fig figs miniatures minis models figur figuren miniaturen figurine "
          "figurines figura figurini miniature"}},
        {Column::Men,
         {"men man strength soldiers mann manner starke soldaten homme hommes effectif effectifs uomo "
          "uomini effettivi forza"}},
        {Column::Ranks, {"ranks glieder reihen rangs ranghi"}},
        {Column::Muskets, {"muskets firers musketen schutzen mousquets tireurs moschetti tiratori"}},
        {Column::Reserve, {"reserve riserva"}},
        {Column::Officers, {"officers offiziere officiers ufficiali"}},
        {Column::Colour, {"colour color farbe couleur colore"}},
        {Column::Unit,
         {"unit units battalion battalions battery batteries squadron einheit einheiten bataillon "
          "batterie schwadron unite unites escadron unita reparto battaglione batteria squadrone"}},
        {Column::Regiment, {"regiment regiments regt reggimento"}},
        {Column::Troop, {"troop trupp truppe verband troupe groupe truppa gruppo"}},
        {Column::Brigade, {"brigade bde brigata"}},
        {Column::Division, {"division div divisione"}},
        {Column::Corps, {"corps korps armeekorps corpo"}},
        {Column::Side, {"side seite partei camp cote schieramento fazione parte lato"}},
        {Column::Army, {"army armee heer esercito armata"}},
        {Column::Unit, {"name names bezeichnung einheitenname einheitsname nom nome"}},
    };
    return all;
}

bool isCount(Column column)
{
    return column >= Column::Stands && column <= Column::Reserve;
}

bool speaksOfNumber(const QString& header)
{
    static const WordList numbering("id no nr n number num nummer numero code");
    return numbering.hasAny(wordsIn(header)) || header.contains(u'#');
}

/// How surely a header means its column: a bare word, or a word with "name", beats one within a longer header.
int sureness(const QString& header)
{
    static const WordList naming("name nom nome");
    const QStringList words = wordsIn(header);
    if (speaksOfNumber(header))
        return 0;
    return words.size() == 1 || naming.hasAny(words) ? 2 : 1;
}

/// "Command" may be a rating and "Company" a maker, so they count only where no surer header does their job.
void fillGaps(const TableRow& row, std::vector<Column>& columns)
{
    static const WordList troops("command wing kommando flugel commandement aile comando ala");
    static const WordList units("company platoon kompanie compagnie peloton compagnia plotone");
    const auto fillGap = [&](const WordList& words, Column lowest, Column highest) {
        if (std::ranges::any_of(columns, [&](Column each) { return each >= highest && each <= lowest; }))
            return;
        const auto found =
            std::ranges::find_if(row.cells, [&](const QString& cell) { return words.has(wordsIn(cell).join(u' ')); });
        if (found != row.cells.end())
            columns.at(found - row.cells.begin()) = lowest;
    };
    fillGap(troops, Column::Troop, Column::Corps);
    fillGap(units, Column::Unit, Column::Unit);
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
                               columns[at] != Column::Profile && !isCount(columns[at]);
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
    }
    return {};
}

Column columnFor(const QString& header)
{
    static const WordList per("per pro je par a each");
    static const WordList measure("size sizes grosse taille dimensione");
    if (isProfileHeader(header))
        return Column::Profile;
    if (header.isEmpty() || header.size() > longestHeader || header.front().isDigit())
        return Column::Unused;
    const QStringList words = wordsIn(header);
    std::vector<Column> meant;
    for (const Meaning& meaning : meanings()) {
        if (meaning.words.hasAny(words))
            meant.push_back(meaning.column);
    }
    if (meant.empty())
        return Column::Unused;

    const Column column = meant.front();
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
    return {header, columnsOf(table.rows.at(header), table.width())};
}

ColumnLayout findLayout(const SourceTable& table)
{
    const qsizetype width = table.width();
    ColumnLayout best{std::nullopt, std::vector(width, Column::Unused)};
    for (std::size_t at = 0; at < std::min(table.rows.size(), mostTitleRows); ++at) {
        const TableRow& row = table.rows[at];
        const ColumnLayout layout{at, columnsOf(row, width)};
        // "Army of the North, Guard Brigade, 1st Battalion, 4" has the words of a header too, but not bare.
        const bool bare = std::ranges::any_of(
            row.cells, [](const QString& cell) { return columnFor(cell) != Column::Unused && sureness(cell) == 2; });
        const bool numbered = std::ranges::any_of(row.cells, [](const QString& cell) { return cell.toInt() > 0; });
        if (layout.score() > best.score() && (bare || (!numbered && layout.score() > 1)))
            best = layout;
    }
    return best;
}

} // namespace battlesheet
