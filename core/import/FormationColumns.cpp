#include "import/FormationColumns.h"

#include "import/HeadingReader.h"
#include "rules/SizeLimits.h"

#include <algorithm>

namespace battlesheet {
namespace {

bool isNumbering(Column column)
{
    return column == Column::TroopNumber || column == Column::FormationNumber;
}

} // namespace

FormationColumns::FormationColumns(const ArmySheet& sheet, const RowReader& reader) : m_sheet(sheet), m_reader(reader)
{
    const std::vector<Column>& columns = sheet.layout.columns;
    const auto add = [&](Column column) {
        if (const auto found = std::ranges::find(columns, column); found != columns.end())
            m_tiers.push_back({column, found - columns.begin()});
    };
    for (const Column column : formations) {
        // A number comes before the name that it tells apart from others.
        for (qsizetype at = 0; column == Column::Brigade && at < std::ssize(columns); ++at) {
            if (columns[at] == Column::Formation)
                m_tiers.push_back({Column::Formation, at});
            else if (columns[at] == Column::FormationNumber && m_tiers.back().column == Column::Formation)
                m_tiers.insert(m_tiers.end() - 1, {Column::FormationNumber, at});
        }
        add(column);
        if (column == Column::Army && m_tiers.empty())
            m_tiers.push_back({Column::Side});
    }
    for (Tier& tier : m_tiers) {
        QString above;
        for (std::size_t at = sheet.layout.header ? *sheet.layout.header + 1 : 0; at < sheet.table.rows.size(); ++at) {
            const QString name = cellOf(sheet.table.rows[at], tier.place);
            tier.isRepeated |= std::exchange(above, name) == name && !name.isEmpty();
        }
    }
    for (qsizetype at = 0; at < std::ssize(columns); ++at) {
        if (columns[at] == Column::Commander)
            placeCommander(at);
    }
}

QString FormationColumns::cellOf(const TableRow& row, qsizetype place) const
{
    return place < 0 || row.line || row.part != TablePart::Body ? QString() : row.cell(place);
}

void FormationColumns::placeCommander(qsizetype column)
{
    const Column named = formationNamedIn(m_reader.titleOf(column));
    auto tier = std::ranges::find(m_tiers, named, &Tier::column);
    if (tier == m_tiers.end() && (named == Column::Side || named == Column::Army))
        tier = m_tiers.begin();
    if (tier == m_tiers.end() && named == Column::Troop)
        tier = m_tiers.end() - int{m_tiers.size() > 1};
    if (named == Column::Unused) {
        const bool isNumbered = column > 0 && m_sheet.layout.columns[column - 1] == Column::FormationNumber;
        tier = column == 0 ? m_tiers.end() : std::ranges::find(m_tiers, column - 1 - int{isNumbered}, &Tier::place);
        if (tier == m_tiers.end() && m_tiers.size() > 1)
            --tier;
        if (!m_sheet.layout.isLiteral() && variesWithinTroop(column))
            tier = m_tiers.end();
    }
    if (tier == m_tiers.end() || tier->commanderPlace >= 0)
        m_unitsCommanders.push_back(column);
    else
        tier->commanderPlace = column;
}

bool FormationColumns::variesWithinTroop(qsizetype column) const
{
    QString commander;
    std::vector<QString> names(m_tiers.size());
    for (const TableRow& row : m_sheet.table.rows) {
        for (std::size_t level = 0; level < m_tiers.size(); ++level) {
            const QString name = cellOf(row, m_tiers[level].place);
            const bool carries = name.isEmpty() && !m_tiers[level].isRepeated;
            if (!carries && std::exchange(names[level], name) != name)
                commander.clear();
        }
        const QString here = cellOf(row, column);
        if (!here.isEmpty() && !commander.isEmpty() && here != commander)
            return true;
        commander = here.isEmpty() ? commander : here;
    }
    return false;
}

Result<std::optional<std::size_t>> FormationColumns::follow(const TableRow& row)
{
    const bool isLiteral = m_sheet.layout.isLiteral();
    const auto headingLevel = std::exchange(m_headingLevel, std::nullopt);
    m_startsSection = false;
    std::optional<std::size_t> changed;
    bool higherNamed = false;
    for (std::size_t level = 0; level < m_tiers.size(); ++level) {
        Tier& tier = m_tiers[level];
        const auto name = withinLimit(cellOf(row, tier.place).simplified(), limits::nameLength);
        if (!name)
            return failure(name.error().cause, m_reader.titleOf(tier.place));
        const HeadingFields before = tier.current;
        // Where brigades are written out, a blank one is the division's own battery.
        const bool isNone = level > 0 && (name->isEmpty() ? changed || (higherNamed && tier.isRepeated) ||
                                                                (isLiteral && m_sheet.layout.has(Column::Formation))
                                                          : isDash(*name) && !isLiteral);
        if (isNone || (!name->isEmpty() && (changed || *name != before.name))) {
            const QString key = isNone ? QString() : nameKey(*name);
            if (key != before.key || changed)
                tier.current = {key};
            tier.current.name = isNone ? QString() : *name;
        }
        higherNamed |= level > 0 && !isNone && !name->isEmpty();
        if (tier.current.key != before.key && !changed)
            changed = level;
        if (headingLevel == level && level > 0 && changed == level && !name->isEmpty()) {
            m_section = before;
            m_startsSection = true;
        }
        if (const QString commander = cellOf(row, tier.commanderPlace);
            !commander.isEmpty() && (isLiteral || !isDash(commander)))
            tier.current.commander = commander.simplified();
    }
    if (const auto bound = m_reader.arrival(row, Column::TroopArrives))
        m_tiers.back().current.arrives = bound;
    return changed;
}

void FormationColumns::startSide(const QString& name)
{
    for (Tier& tier : m_tiers)
        tier.current = {};
    m_tiers.front().current = {nameKey(name), name};
    m_section = {};
    m_headingLevel.reset();
}

HeadingFields FormationColumns::takeAsHeading(const TableRow& row, std::size_t level,
                                              const std::optional<QString>& newName)
{
    m_headingLevel = level;
    std::size_t lowestNamed = m_tiers.size() - 1;
    while (lowestNamed > level && m_tiers[lowestNamed].current.name.isEmpty())
        --lowestNamed;
    HeadingFields& heading = m_tiers[lowestNamed].current;
    // One column of commanders may serve the headings of every level.
    if (heading.commander.isEmpty() && !isDash(m_reader.text(row, Column::Commander)))
        heading.commander = m_reader.text(row, Column::Commander).simplified();
    if (const auto bound = m_reader.arrival(row, Column::Arrives))
        heading.arrives = bound;
    heading.name = newName.value_or(heading.name);
    return heading;
}

RowPlace FormationColumns::place() const
{
    RowPlace place;
    if (const Tier& side = m_tiers.front(); side.place >= 0 || !side.current.name.isEmpty() || side.commanderPlace >= 0)
        place.side = side.current;
    if (!m_section.name.isEmpty())
        place.formations.push_back(m_section);
    for (std::size_t level = 1; level < m_tiers.size(); ++level) {
        const Tier& tier = m_tiers[level];
        const bool isNamedNext = isNumbering(tier.column) && level + 1 < m_tiers.size();
        const bool isNumbered = isNumbering(m_tiers[level - 1].column);
        const QString number = isNumbered ? m_tiers[level - 1].current.key : QString();
        if (isNamedNext || (tier.current.name.isEmpty() && number.isEmpty()))
            continue;
        HeadingFields heading = tier.current;
        if (!m_sheet.layout.isLiteral() && heading.name.contains(u'(')) {
            // "1st Brigade (Husson)"
            ListEntry read;
            readHeading(heading.name, read);
            if (heading.commander.isEmpty() && read.unusedInHeading.isEmpty())
                heading = {heading.key, read.heading.name, read.heading.commander,
                           heading.arrives ? heading.arrives : read.heading.arrives};
        }
        heading.key = QString::number(static_cast<int>(tier.column)) + u'\n' + number + u'\n' + heading.key;
        heading.isFormation = tier.column == Column::Formation && m_sheet.layout.isLiteral();
        place.formations.push_back(heading);
    }
    return place;
}

QStringList FormationColumns::unitsCommanders(const TableRow& row) const
{
    QStringList notes;
    for (const qsizetype column : m_unitsCommanders) {
        if (const QString name = row.cell(column); !name.isEmpty() && !isDash(name))
            notes.append(m_reader.titleOf(column) + ": " + name);
    }
    // With its formation left blank, a commander has nothing else to belong to.
    for (const Tier& tier : m_tiers) {
        const QString name = cellOf(row, tier.commanderPlace);
        if (!name.isEmpty() && !isDash(name) && tier.current.name.isEmpty() && &tier != &m_tiers.front() &&
            !m_sheet.layout.isLiteral())
            notes.append(m_reader.titleOf(tier.commanderPlace) + ": " + name);
    }
    return notes;
}

Column FormationColumns::lowest() const
{
    return m_tiers.size() > 1 ? m_tiers.back().column : Column::Unused;
}

} // namespace battlesheet
