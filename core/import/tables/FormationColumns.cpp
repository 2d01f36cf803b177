#include "import/tables/FormationColumns.h"

#include "import/HeadingReader.h"

namespace battlesheet {

FormationColumns::FormationColumns(const ArmySheet& sheet, const RowReader& reader) : m_sheet(sheet), m_reader(reader)
{
    const std::vector<Column>& columns = sheet.layout.columns;
    for (const Column column : formations) {
        for (qsizetype at = 0; at < std::ssize(columns); ++at) {
            if (columns[at] == column)
                m_tiers.push_back({column, at});
        }
        if (column == Column::Army && m_tiers.empty())
            m_tiers.push_back({Column::Side});
    }
    for (Tier& tier : m_tiers) {
        QString above;
        for (const TableRow& row : sheet.body()) {
            const QString name = cellOf(row, tier.place);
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
        tier = column == 0 ? m_tiers.end() : std::ranges::find(m_tiers, column - 1, &Tier::place);
        if (tier == m_tiers.end() && m_tiers.size() > 1)
            --tier;
        if (variesWithinTroop(column))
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

std::optional<std::size_t> FormationColumns::follow(const TableRow& row)
{
    const auto headingLevel = std::exchange(m_headingLevel, std::nullopt);
    m_startsSection = false;
    std::optional<std::size_t> changed;
    bool higherNamed = false;
    for (std::size_t level = 0; level < m_tiers.size(); ++level) {
        Tier& tier = m_tiers[level];
        const QString name = nameIn(cellOf(row, tier.place));
        const HeadingFields before = tier.current;
        // Where brigades are written out, a blank one is the division's own battery.
        const bool isNone = level > 0 && (name.isEmpty() ? changed || (higherNamed && tier.isRepeated) : isDash(name));
        if (isNone || (!name.isEmpty() && (changed || name != before.name))) {
            const QString key = isNone ? QString() : nameKey(name);
            if (key != before.key || changed)
                tier.current = {key};
            tier.current.name = isNone ? QString() : name;
        }
        higherNamed |= level > 0 && !isNone && !name.isEmpty();
        if (tier.current.key != before.key && !changed)
            changed = level;
        if (headingLevel == level && level > 0 && changed == level && !name.isEmpty()) {
            m_section = before;
            m_startsSection = true;
        }
        if (const QString commander = cellOf(row, tier.commanderPlace); !isBlank(commander))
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

bool FormationColumns::hasSide() const
{
    return m_tiers[0].place >= 0 || m_tiers[0].commanderPlace >= 0 || !m_tiers[0].current.name.isEmpty();
}

std::vector<HeadingFields> FormationColumns::place() const
{
    std::vector<HeadingFields> place(hasSide() ? 1 : 0, m_tiers[0].current);
    if (!m_section.name.isEmpty())
        place.push_back(m_section);
    for (std::size_t level = 1; level < m_tiers.size(); ++level) {
        const Tier& tier = m_tiers[level];
        if (tier.current.name.isEmpty())
            continue;
        HeadingFields heading = tier.current;
        // "1st Brigade (Husson)"
        if (const HeadingFields read = heading.name.contains(u'(') ? readHeading(heading.name) : heading;
            heading.commander.isEmpty() && read.unused.isEmpty())
            heading = {heading.key, read.name, read.commander, heading.arrives ? heading.arrives : read.arrives};
        heading.key = QString::number(qToUnderlying(tier.column)) + u'\n' + heading.key;
        place.push_back(heading);
    }
    return place;
}

QStringList FormationColumns::unitsCommanders(const TableRow& row) const
{
    QStringList notes;
    for (const qsizetype column : m_unitsCommanders) {
        if (const QString name = row.cell(column); !isBlank(name))
            notes.append(m_reader.titleOf(column) + ": " + name);
    }
    // With its formation left blank, a commander has nothing else to belong to.
    for (const Tier& tier : m_tiers) {
        const QString name = cellOf(row, tier.commanderPlace);
        if (!isBlank(name) && tier.current.name.isEmpty() && &tier != &m_tiers.front())
            notes.append(m_reader.titleOf(tier.commanderPlace) + ": " + name);
    }
    return notes;
}

} // namespace battlesheet
