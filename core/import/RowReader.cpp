#include "import/RowReader.h"

#include "battle/Muster.h"
#include "import/ProfileColumns.h"
#include "import/Vocabulary.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>
#include <ranges>
#include <set>

namespace battlesheet {
namespace {

constexpr int mostMen = 100'000'000;

bool isBlank(const QString& cell)
{
    return cell.isEmpty() || isDash(cell);
}

Result<QString> limited(const QString& text, int most)
{
    // Qt sorts a run of accents in quadratic time. No language has 30 in a row, so such a text is left as it is.
    static const QRegularExpression heapOfAccents(R"(\p{M}{30})");
    // A text this long stays over the limit however its accents combine.
    const QString start = text.left(8 * most);
    const QString composed = start.contains(heapOfAccents) ? start : start.normalized(QString::NormalizationForm_C);
    if (composed.size() > most && composed.toUcs4().size() > most)
        return failure(fill(Tr::tr("This text is over the limit of %1 characters."), most));
    return composed;
}

} // namespace

RowReader::RowReader(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
    : m_sheet(sheet), m_rules(rules), m_choices(choices)
{
    for (qsizetype at = 0; at < std::ssize(sheet.layout.columns); ++at) {
        const Column column = sheet.layout.columns[at];
        // "Strength" is a number of men, unless these rules have a track of that name.
        const bool mayBeProfile = column == Column::Profile || column == Column::Unused || column == Column::Men;
        if (auto field = mayBeProfile && sheet.layout.header ? profileFieldFor(titleOf(at), rules) : std::nullopt;
            field && (column == Column::Profile || field->kind != ProfileField::Kind::Traits))
            m_profileFields.emplace(at, std::move(*field));
        else
            m_places.at(static_cast<std::size_t>(column)).push_back(at);
    }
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
        if (placesOf(column).size() < 2 || column == Column::Type || column == Column::Notes ||
            column == Column::Profile)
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
    const auto isOneMan = [](const UnitType& type) { return type.figuresPerStand == 1; };
    if (!layout.hasStrength() && hasFeature(m_rules, Feature::Stands) && std::ranges::none_of(m_rules.types, isOneMan))
        remarks.push_back({0, Tr::tr("No column of stands, figures or men was found."), true});

    const QStringList titles = layout.header ? m_sheet.table.rows[*layout.header].cells : QStringList();
    const bool menUnused = !menPerFigure(m_rules.types.front()) && layout.has(Column::Stands);
    for (qsizetype at = 0; at < titles.size(); ++at) {
        const bool unused = layout.columns[at] == Column::Unused || layout.columns[at] == Column::Profile ||
                            (layout.columns[at] == Column::Men && menUnused);
        if (unused && !m_profileFields.contains(at) && !titles[at].isEmpty())
            remarks.push_back({0, fill(Tr::tr("The column “%1” is not used."), titleOf(at))});
    }
    std::ranges::copy(unknownTraits(), std::back_inserter(remarks));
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
            if (field.kind != ProfileField::Kind::Traits || isBlank(row.cell(at)) ||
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

Result<> RowReader::readProfile(const TableRow& row, Profile& profile) const
{
    for (const auto& [at, field] : m_profileFields) {
        QString cell = field.kind != ProfileField::Kind::Stat && isBlank(row.cell(at)) ? QString() : row.cell(at);
        if (field.isNumber() && !cell.isEmpty()) {
            const auto number = readCount(cell, Thousands::Unlikely);
            if (!number)
                return failure(number.error().cause, titleOf(at));
            cell = QString::number(*number);
        }
        if (const auto set = field.set(profile, m_rules, cell); !set)
            return failure(set.error().cause, titleOf(at));
    }
    dropUnknown(profile, m_rules);
    return {};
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

tl::unexpected<Error> RowReader::fault(Column column, const QString& cause) const
{
    return failure(cause, column == Column::Unused || placesOf(column).empty() ? QString()
                                                                               : titleOf(placesOf(column).front()));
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
    const auto name = limited(text(row, column).simplified(), limits::nameLength);
    return name ? name : fault(column, name.error().cause);
}

Result<std::optional<int>> RowReader::count(const TableRow& row, Column column) const
{
    QString cell = text(row, column);
    if (isBlank(cell))
        return std::nullopt;
    // "4 bases"
    if (const qsizetype space = cell.lastIndexOf(u' '); space > 0 && columnFor(cell.mid(space + 1)) == column)
        cell.truncate(space);
    const bool large = column == Column::Figures || column == Column::Men || column == Column::Muskets;
    const auto value = readCount(cell, large ? Thousands::Expected : Thousands::Unlikely);
    if (!value)
        return fault(column, value.error().cause);

    const bool officers = column == Column::Officers || column == Column::Reserve;
    const int least = officers ? 0 : 1;
    const int most = officers ? limits::officers : column == Column::Men ? mostMen : limits::figures;
    if (*value > most && (column == Column::Figures || column == Column::Stands))
        return fault(column, explain({Reason::TooManyFigures, cell.left(limits::nameLength).toStdString()}).cause);
    if (*value < least || *value > most)
        return fault(column, explain({Reason::OutOfRange, {}, least, most}).cause);
    return static_cast<int>(*value);
}

bool RowReader::hasStrength(const TableRow& row) const
{
    return std::ranges::any_of(std::array{Column::Stands, Column::Figures, Column::Men},
                               [&](Column column) { return !isBlank(text(row, column)); });
}

const UnitType* RowReader::knownType(const TableRow& row)
{
    const QString written = text(row, Column::Type);
    if (written.isEmpty())
        return m_rules.types.size() == 1 ? m_rules.types.data() : nullptr;
    if (const auto known = m_types.constFind(written); known != m_types.cend())
        return *known;
    const UnitType* type = typeMeant(m_rules, written);
    if (placesOf(Column::Type).size() > 1) {
        for (const qsizetype at : placesOf(Column::Type))
            type = type ? type : typeNamed(m_rules, row.cell(at));
    }
    return m_types[written] = type;
}

std::optional<int> RowReader::menPerFigure(const UnitType& type) const
{
    const bool oneToOne = type.figuresPerStand == 1 || (m_rules.plays.volleys && !m_rules.plays.sheet);
    return m_choices.menPerFigure || !oneToOne ? m_choices.menPerFigure : 1;
}

Result<> RowReader::readStrength(const TableRow& row, const UnitType& type, UnitPlan& unit) const
{
    std::optional<int> ranks;
    for (const auto& [column, value] :
         {std::pair(Column::Stands, &unit.stands), std::pair(Column::Figures, &unit.figures),
          std::pair(Column::FiguresPerStand, &unit.figuresPerStand), std::pair(Column::Ranks, &ranks),
          std::pair(Column::Muskets, &unit.muskets)}) {
        const auto read = count(row, column);
        if (!read)
            return failure(read.error());
        *value = *read;
    }
    unit.ranks = ranks.value_or(unit.ranks);

    const auto ratio = menPerFigure(type);
    if (!unit.figures && (ratio || !unit.stands)) {
        const auto men = count(row, Column::Men);
        if (!men)
            return failure(men.error());
        if (*men && !ratio)
            return fault(Column::Men, Tr::tr("Say how many men a figure stands for, or 1 if these are figures."));
        if (*men)
            unit.figures = std::max(1, (**men + *ratio / 2) / *ratio);
    }
    if (unit.figures > limits::figures)
        return failure(explain({Reason::TooManyFigures, unit.name}));
    // A skirmisher is one man, and his list need not say so.
    if (!unit.stands && !unit.figures && type.figuresPerStand == 1 && hasFeature(m_rules, Feature::Stands))
        unit.stands = 1;
    return {};
}

Result<UnitPlan> RowReader::unit(const TableRow& row, const UnitType& type, const QString& name) const
{
    const auto whole = limited(name, limits::nameLength);
    const auto player = this->name(row, Column::Player);
    const auto notes = limited(text(row, Column::Notes), limits::noteLength);
    if (!whole || !player)
        return failure(whole ? player.error() : whole.error());
    if (!notes)
        return fault(Column::Notes, notes.error().cause);

    UnitPlan unit{
        .name = name.toStdString(), .type = type.id, .player = player->toStdString(), .notes = notes->toStdString()};
    if (const auto read = readStrength(row, type, unit); !read)
        return failure(read.error());
    if (const auto read = readProfile(row, unit.profile); !read)
        return failure(read.error());
    if (auto roster = rosterOf(unit, type, m_rules); !roster) {
        if (unit.name.empty())
            roster.error().subject = localName(type.name).toStdString();
        return fault(roster.error().key == "muskets" ? Column::Muskets : Column::Unused, explain(roster.error()).cause);
    }
    return unit;
}

} // namespace battlesheet
