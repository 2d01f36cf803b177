#include "import/RowReader.h"

#include "import/Counts.h"
#include "import/ProfileColumns.h"
#include "import/UnitReader.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>

namespace battlesheet {
namespace {

bool isBlank(const QString& cell)
{
    return cell.isEmpty() || isDash(cell);
}

} // namespace

RowReader::RowReader(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
    : m_sheet(sheet), m_rules(rules), m_choices(choices), m_glossary(rules, choices.types)
{
    for (qsizetype at = 0; at < std::ssize(sheet.layout.columns); ++at) {
        const Column column = sheet.layout.columns[at];
        // "Strength" is a number of men, unless these rules have a track of that name.
        const bool mayBeProfile =
            column == Column::Profile || column == Column::Unused || column == Column::Men || column == Column::Quality;
        if (auto field = mayBeProfile && sheet.layout.header ? profileFieldFor(titleOf(at), rules) : std::nullopt;
            field && (column == Column::Profile || field->kind != ProfileField::Kind::Traits))
            m_profileFields.emplace(at, std::move(*field));
        else
            m_places.at(static_cast<std::size_t>(column)).push_back(at);
    }
    if (countsHeads())
        m_headCounts.swap(m_places.at(static_cast<std::size_t>(Column::Officers)));
}

/// A troop has one small number of Officers. A historian gives each battalion its own, beside its men.
bool RowReader::countsHeads() const
{
    constexpr int mostTokensLikely = 8;
    if (placesOf(Column::Officers).empty() || m_sheet.layout.isLiteral())
        return false;
    const auto isSameTroop = [this](const TableRow& above, const TableRow& row) {
        return std::ranges::all_of(formations, [&](Column column) {
            return text(row, column).isEmpty() || text(row, column) == text(above, column);
        });
    };
    const TableRow* above = nullptr;
    for (const TableRow& row : m_sheet.table.rows) {
        const int officers = text(row, Column::Officers).toInt();
        if (officers > mostTokensLikely && m_sheet.layout.has(Column::Men))
            return true;
        if (officers > 0 && above && text(*above, Column::Officers).toInt() != officers && isSameTroop(*above, row))
            return true;
        above = officers > 0 && hasStrength(row) ? &row : nullptr;
    }
    return false;
}

std::vector<Remark> RowReader::checkLayout() const
{
    const ColumnLayout& layout = m_sheet.layout;
    if (layout.score() == 0) {
        return {{0,
                 Tr::tr("No column of unit names or types was found. Head the columns Troop, Unit, Type and Stands, or "
                        "say what each one holds."),
                 true}};
    }
    std::vector<Remark> remarks;
    for (std::size_t each = 1; each < m_places.size(); ++each) {
        const auto column = static_cast<Column>(each);
        const bool mayRepeat = column == Column::Type || column == Column::Notes || column >= Column::Profile;
        if (placesOf(column).size() < 2 || mayRepeat)
            continue;
        const QString first = titleOf(placesOf(column)[0]);
        const QString second = titleOf(placesOf(column)[1]);
        if (column == Column::Unit)
            remarks.push_back({0, fill(Tr::tr("A unit's name is made of the columns “%1” and “%2”."), first, second)});
        else
            remarks.push_back(
                {0,
                 fill(Tr::tr("The columns “%1” and “%2” both hold “%3”. Use only one."), first, second, nameOf(column)),
                 true});
    }
    if (!layout.hasStrength() && needsStrength(m_rules))
        remarks.push_back({0, Tr::tr("No column of stands, figures or men was found."), true});
    std::ranges::copy(unusedColumns(), std::back_inserter(remarks));
    std::ranges::copy(unknownTraits(), std::back_inserter(remarks));
    return remarks;
}

bool RowReader::isUsed(qsizetype column) const
{
    const ColumnLayout& layout = m_sheet.layout;
    const Column held = layout.columns.at(column);
    if (m_profileFields.contains(column))
        return true;
    if (held == Column::Men)
        return menPerFigure(m_rules.types.front(), m_rules, m_choices) || !layout.has(Column::Stands);
    return held != Column::Unused && held != Column::Profile && std::ranges::count(m_headCounts, column) == 0;
}

std::size_t RowReader::profileColumns() const
{
    return std::ranges::count_if(m_profileFields,
                                 [this](const auto& it) { return m_sheet.layout.columns[it.first] != Column::Men; });
}

std::vector<Remark> RowReader::unusedColumns() const
{
    std::vector<Remark> remarks;
    const auto header = m_sheet.layout.header;
    const QStringList titles = header ? m_sheet.table.rows[*header].cells : QStringList();
    for (qsizetype at = 0; at < titles.size(); ++at) {
        if (std::ranges::count(m_headCounts, at) > 0) {
            remarks.push_back({0, fill(Tr::tr("The column “%1” counts each unit's own officers, not a troop's "
                                              "Officers, and is not used."),
                                       titleOf(at))});
        } else if (!isUsed(at) && !titles[at].isEmpty()) {
            remarks.push_back({0, fill(Tr::tr("The column “%1” is not used."), titleOf(at))});
        } else if (m_sheet.layout.columns[at] == Column::Men && !m_profileFields.contains(at) &&
                   m_sheet.layout.has(Column::Figures)) {
            remarks.push_back(
                {0, fill(Tr::tr("The column “%1” is used only where no figures are given."), titleOf(at))});
        }
    }
    return remarks;
}

/// A list's own words for quality need not be these rules' traits, so they do not stop the import.
std::vector<Remark> RowReader::unknownTraits() const
{
    std::vector<Remark> remarks;
    std::set<std::string> told;
    for (const auto& [at, field] : m_profileFields) {
        for (const TableRow& row : m_sheet.table.rows | std::views::drop(m_sheet.layout.header.value() + 1)) {
            Profile profile;
            if (field.kind != ProfileField::Kind::Traits || row.part != TablePart::Body || isBlank(row.cell(at)) ||
                !field.set(profile, m_rules, row.cell(at)))
                continue;
            for (const std::string& id : profile.traits) {
                if (!findById(m_rules.traits, id) && told.insert(id).second)
                    remarks.push_back(
                        {row.number, fill(Tr::tr("These rules have no trait “%1”, so it is left out."), id)});
            }
        }
    }
    return remarks;
}

QString RowReader::titleOf(qsizetype column) const
{
    const auto header = m_sheet.layout.header;
    const QString title = header ? m_sheet.table.rows[*header].cell(column).left(limits::nameLength).simplified()
                                 : nameOf(m_sheet.layout.columns[column]);
    return title.isEmpty() ? columnLetters(column) : title;
}

const std::vector<qsizetype>& RowReader::placesOf(Column column) const
{
    return m_places.at(static_cast<std::size_t>(column));
}

WrittenField RowReader::field(const TableRow& row, Column column) const
{
    const QString cell = text(row, column);
    return {cell, cell.isEmpty() ? QString() : titleOf(placesOf(column).front())};
}

QString RowReader::text(const TableRow& row, Column column) const
{
    QStringList parts;
    for (const qsizetype at : placesOf(column)) {
        if (const QString cell = row.cell(at); !cell.isEmpty() && !parts.contains(cell))
            parts.append(cell);
    }
    return parts.join(", ");
}

Result<QString> RowReader::name(const TableRow& row, Column column) const
{
    const auto name = withinLimit(text(row, column).simplified(), limits::nameLength);
    return name ? name : failure(name.error().cause, field(row, column).title);
}

Result<std::optional<int>> RowReader::count(const TableRow& row, Column column) const
{
    WrittenField cell = field(row, column);
    if (isBlank(cell.text))
        return std::nullopt;
    // "2 Officers"
    if (const qsizetype space = cell.text.lastIndexOf(u' '); space > 0 && columnFor(cell.text.mid(space + 1)) == column)
        cell.text.truncate(space);
    return countOf(cell, column).map([](int count) { return std::optional(count); });
}

std::optional<int> RowReader::arrival(const TableRow& row, Column column) const
{
    const QString cell = text(row, column);
    if (cell.isEmpty() || cell.size() > limits::nameLength)
        return std::nullopt;
    for (const QString& words : {cell, "arrives " + cell}) {
        Phrase phrase(words);
        if (const auto bound = takeArrival(phrase); bound && phrase.pieces().empty())
            return bound;
    }
    return std::nullopt;
}

bool RowReader::hasStrength(const TableRow& row) const
{
    return std::ranges::any_of(std::array{Column::Stands, Column::Figures, Column::Men},
                               [&](Column column) { return !isBlank(text(row, column)); });
}

UnitDescription RowReader::describe(const TableRow& row)
{
    const QString written = text(row, Column::Type);
    if (written.isEmpty() || (isDash(written) && !m_sheet.layout.isLiteral()))
        return {};
    const UnitDescription whole = m_glossary.describeType(written);
    // "Arm" and "Troop type" together may say too much, where one of them is enough.
    for (const qsizetype at : placesOf(Column::Type)) {
        const bool isUnsure = !whole.type || !whole.notes.isEmpty();
        if (const UnitType* type = isUnsure && row.cell(at) != written ? typeNamed(m_rules, row.cell(at)) : nullptr;
            type && type != whole.type)
            return {type, UnitDescription::Basis::Known, written, whole.traits, {written}};
    }
    return whole;
}

const UnitType* RowReader::knownType(const TableRow& row)
{
    if (text(row, Column::Type).isEmpty())
        return m_rules.types.size() == 1 ? m_rules.types.data() : nullptr;
    const UnitDescription description = describe(row);
    return description.basis == UnitDescription::Basis::Taught ? nullptr : description.type;
}

void RowReader::readCells(const TableRow& row, UnitFields& unit, QStringList& remarks) const
{
    for (const Column column : {Column::Stands, Column::Figures, Column::Men}) {
        if (const WrittenField cell = field(row, column); !isBlank(cell.text))
            remarks += readStrengthCell(cell, column, unit);
    }
    for (const Column column : {Column::FiguresPerStand, Column::Ranks, Column::Muskets}) {
        const auto read = count(row, column);
        if (WrittenField cell = field(row, column); !read || *read)
            unit.counts[column] = {read ? QString::number(**read) : cell.text, cell.title};
    }
    for (const auto& [at, profileField] : m_profileFields) {
        const QString cell = row.cell(at);
        if (profileField.kind == ProfileField::Kind::Stat ? !cell.isEmpty() : !isBlank(cell))
            unit.profile.emplace_back(profileField, WrittenField{cell, titleOf(at)});
    }
    unit.player = text(row, Column::Player).simplified();
    unit.notes = field(row, Column::Notes);

    unit.arrives = arrival(row, Column::Arrives);
    if (const WrittenField cell = field(row, Column::Arrives); !unit.arrives && !isBlank(cell.text)) {
        remarks.append(
            fill(Tr::tr("“%1” is not the number of a bound, and is only kept as a note."), shortened(cell.text)));
        unit.description.notes.append(cell.title + ": " + cell.text);
    }
    for (const qsizetype at : placesOf(Column::Quality)) {
        if (isBlank(row.cell(at)))
            continue;
        const UnitDescription quality = m_glossary.describeQuality(row.cell(at));
        std::ranges::copy(quality.traits, std::back_inserter(unit.description.traits));
        // A grade such as "B" or "7" means nothing without its header.
        for (const QString& note : quality.notes)
            unit.description.notes.append(note.size() > 2 ? note : titleOf(at) + ": " + note);
    }
}

UnitFields RowReader::fields(const TableRow& row, QStringList& remarks)
{
    UnitFields unit{.description = describe(row)};
    readCells(row, unit, remarks);
    return unit;
}

Result<UnitPlan> RowReader::unit(const TableRow& row, const UnitType& type, const QString& name) const
{
    UnitFields unit{.name = name};
    QStringList remarks;
    readCells(row, unit, remarks);
    return planOf(unit, type, m_rules, m_choices);
}

} // namespace battlesheet
