#include "import/ArmyImport.h"

#include "import/RowSorter.h"
#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>
#include <utility>

namespace battlesheet {
namespace {

/// One name for each of `formations`.
using Path = std::array<QString, formations.size()>;

constexpr std::size_t levelOf(Column formation)
{
    return std::ranges::find(formations, formation) - formations.begin();
}

/// A name as most of its rows spell it.
class Spellings {
public:
    std::string with(const QString& spelling)
    {
        if (const int count = ++m_counts[spelling]; count > m_most) {
            m_most = count;
            m_commonest = spelling;
        }
        return m_commonest.toStdString();
    }

private:
    QHash<QString, int> m_counts;
    QString m_commonest;
    int m_most = 0;
};

class Importer {
public:
    Importer(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
        : m_sheet(sheet),
          m_rules(rules),
          m_choices(choices),
          m_reader(sheet, rules, choices),
          m_sideLevel(levelOf(sheet.layout.has(Column::Side) ? Column::Side : Column::Army)),
          m_result{.remarks = sheet.remarks}
    {
    }

    ImportedArmies run()
    {
        std::ranges::copy(m_reader.checkLayout(), std::back_inserter(m_result.remarks));
        if (!isBlocked())
            readRows();
        if (!isBlocked() && m_units == 0)
            block(0, Tr::tr("No units were found."));
        if (isBlocked())
            m_result.armies.clear();
        std::ranges::stable_sort(m_result.remarks, {}, &Remark::row);
        return std::move(m_result);
    }

private:
    struct Found {
        std::size_t index = 0;
        Spellings spellings;
    };

    bool isBlocked() const { return std::ranges::any_of(m_result.remarks, &Remark::blocks); }
    void remark(int row, const QString& text) { m_result.remarks.push_back({row, text}); }
    void block(int row, const QString& text)
    {
        // A fault of a whole column is told once.
        if (m_result.remarks.empty() || m_result.remarks.back().text != text)
            m_result.remarks.push_back({row, text, true});
    }
    void skip(const TableRow& row)
    {
        QStringList cells = row.cells;
        cells.removeAll(QString());
        m_result.remarks.push_back(skipped(row.number, cells.join(", ")));
    }

    void readRows();
    void startArmy(const TableRow& row);
    Result<> readRow(const TableRow& row);
    Result<> follow(const TableRow& row);
    void keepOvertakenHeading(const TableRow& row, const Path& before);
    void takeAsTroop(const TableRow& row, const QString& name);
    Result<QString> unitName(const TableRow& row);
    const UnitType* typeOf(const TableRow& row);
    Result<TroopPlan*> troopOf(const TableRow& row);

    const ArmySheet& m_sheet;
    const RuleSet& m_rules;
    const ImportChoices& m_choices;
    RowReader m_reader;
    std::size_t m_sideLevel;
    ImportedArmies m_result;

    Path m_path;
    /// The formations that are named on every row of theirs, not only on the first.
    std::array<bool, formations.size()> m_repeated{};
    QString m_regiment;
    /// The level that the row before has named, if it was a heading.
    std::optional<std::size_t> m_headingLevel;
    /// A heading of a formation that has no column.
    QString m_section;
    QHash<QString, Found> m_armies;
    QHash<QString, Found> m_troops;
    QSet<QString> m_unknownTypes;
    int m_units = 0;
    bool m_hasNameless = false;
    bool m_hasSections = false;
};

void Importer::readRows()
{
    const std::span rows(m_sheet.table.rows);
    const std::size_t first = m_sheet.layout.header ? *m_sheet.layout.header + 1 : 0;
    for (std::size_t at = first + 1; at < rows.size(); ++at) {
        for (std::size_t level = 0; level < formations.size(); ++level) {
            const QString name = m_reader.text(rows[at], formations.at(level));
            m_repeated.at(level) |= !name.isEmpty() && name == m_reader.text(rows[at - 1], formations.at(level));
        }
    }
    RowSorter sorter(m_sheet, m_reader);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (at == m_sheet.layout.header)
            continue;
        const TableRow& row = rows[at];
        if (const RowKind kind = sorter.kindOf(at); kind == RowKind::ArmyName)
            startArmy(row);
        else if (kind == RowKind::Other)
            skip(row);
        else if (const auto read = readRow(row); !read)
            block(row.number, read.error().message());
        if (m_units > limits::units || m_troops.size() > limits::troops) {
            m_result.remarks.clear();
            block(0, explain({m_units > limits::units ? Reason::TooManyUnits : Reason::TooManyTroops}).cause);
            return;
        }
    }
}

void Importer::startArmy(const TableRow& row)
{
    m_path = {};
    m_path.at(m_sideLevel) = row.cells.last().left(limits::nameLength).simplified();
    m_regiment.clear();
    m_section.clear();
    m_headingLevel.reset();
    remark(row.number, fill(Tr::tr("“%1” is read as the name of an army."), m_path.at(m_sideLevel)));
}

/// A formation's name carries down through blank cells, until a higher one changes.
Result<> Importer::follow(const TableRow& row)
{
    bool higherChanged = false;
    bool higherNamed = false;
    for (std::size_t level = 0; level < formations.size(); ++level) {
        const auto name = m_reader.name(row, formations.at(level));
        if (!name)
            return failure(name.error());
        QString& current = m_path.at(level);
        if (isDash(*name) && level > m_sideLevel && !m_sheet.layout.isLiteral()) {
            higherChanged |= !std::exchange(current, {}).isEmpty();
        } else if (!name->isEmpty()) {
            higherChanged |= *name != current && nameKey(*name) != nameKey(current);
            higherNamed |= level > m_sideLevel;
            current = *name;
        } else if (higherChanged || (higherNamed && m_repeated.at(level))) {
            // Where brigades are written out, a blank one is the division's own battery.
            higherChanged |= !current.isEmpty();
            current.clear();
        }
    }
    if (higherChanged)
        m_regiment.clear();
    return {};
}

/// "Prussians" in the column of brigades, with a brigade on the next row, heads something higher than a brigade.
void Importer::keepOvertakenHeading(const TableRow& row, const Path& before)
{
    const auto level = std::exchange(m_headingLevel, std::nullopt);
    if (!level || *level <= m_sideLevel || m_reader.text(row, formations.at(*level)).isEmpty() ||
        nameKey(m_path.at(*level)) == nameKey(before.at(*level)))
        return;
    m_section = before.at(*level);
    if (m_units > 0 && m_path.at(m_sideLevel).isEmpty() && !std::exchange(m_hasSections, true))
        remark(0, Tr::tr("The table is read as one army. For several, add a column headed Side."));
}

/// A table with no column for troops may have their names alone on a row, among those of the units.
void Importer::takeAsTroop(const TableRow& row, const QString& name)
{
    const auto hasColumn = [this](Column column) { return m_sheet.layout.has(column); };
    if (std::ranges::any_of(std::span(formations).subspan(m_sideLevel + 1), hasColumn))
        return;
    m_path.at(levelOf(Column::TroopNumber)) = QString::number(row.number);
    m_path.at(levelOf(Column::Troop)) = name.left(limits::nameLength);
}

Result<QString> Importer::unitName(const TableRow& row)
{
    const auto regiment = m_reader.name(row, Column::Regiment);
    const auto unit = m_reader.name(row, Column::Unit);
    if (!regiment || !unit)
        return regiment ? unit : regiment;
    // Only a bare "2nd" or "II Bataillon" needs the regiment from the row above.
    static const QRegularExpression ordinal(R"(\A([0-9]|[IVX]+\b))");
    if (!regiment->isEmpty() || !ordinal.match(*unit).hasMatch())
        m_regiment = *regiment;
    if (unit->isEmpty() || unit->contains(m_regiment))
        return unit->isEmpty() ? m_regiment : *unit;
    return m_regiment + ", " + *unit;
}

/// Null once it has been reported.
const UnitType* Importer::typeOf(const TableRow& row)
{
    if (const UnitType* type = m_reader.knownType(row))
        return type;
    const QString written = m_reader.text(row, Column::Type).left(limits::nameLength).simplified();
    const QString key = nameKey(written);
    const auto mapped = m_choices.types.find(key);
    const bool isMapped = mapped != m_choices.types.end();
    const UnitType* type = findById(m_rules.types, isMapped ? mapped->second : m_choices.defaultType);
    if (m_unknownTypes.contains(key))
        return type;

    m_unknownTypes.insert(key);
    m_result.unknownTypes.append(written);
    if (!type && written.isEmpty())
        block(row.number, Tr::tr("This unit has no type. Give it one, or choose a default type."));
    else if (!type)
        block(row.number, explain({Reason::UnknownType, written.toStdString()}).cause);
    else if (!isMapped && !written.isEmpty())
        remark(row.number, fill(Tr::tr("The unknown type “%1” is read as “%2”."), written, localName(type->name)));
    return type;
}

Result<TroopPlan*> Importer::troopOf(const TableRow& row)
{
    static const QRegularExpression colourCode(R"(\A#[0-9a-fA-F]{6}\z)");
    const auto officers = m_reader.count(row, Column::Officers);
    const auto reserve = m_reader.count(row, Column::Reserve);
    if (!officers || !reserve)
        return failure(officers ? reserve.error() : officers.error());

    const QString& side = m_path.at(m_sideLevel);
    QString key = nameKey(side);
    if (!m_armies.contains(key)) {
        m_armies[key].index = m_result.armies.size();
        m_result.armies.emplace_back();
    }
    Found& foundArmy = m_armies[key];
    Army& army = m_result.armies[foundArmy.index];
    army.name = foundArmy.spellings.with(side.isEmpty() ? m_choices.armyName.left(limits::nameLength) : side);
    army.reserve = reserve->value_or(army.reserve);
    if (const QString colour = m_reader.text(row, Column::Colour); colourCode.match(colour).hasMatch())
        army.colour = colour.toStdString();

    QString name;
    key += u'\n' + nameKey(m_section);
    for (std::size_t level = m_sideLevel + 1; level < formations.size(); ++level) {
        key += u'\n' + nameKey(m_path.at(level));
        const bool numbersOnly = formations.at(level) == Column::TroopNumber && m_sheet.layout.has(Column::Troop);
        if (!m_path.at(level).isEmpty() && !numbersOnly)
            name = m_path.at(level);
    }
    if (!m_troops.contains(key)) {
        m_troops[key].index = army.troops.size();
        army.troops.emplace_back();
    }
    Found& foundTroop = m_troops[key];
    TroopPlan& troop = army.troops[foundTroop.index];
    troop.name = foundTroop.spellings.with(name);
    if (*officers && troop.officers && troop.officers != *officers)
        return failure(Tr::tr("An earlier row gives this troop another number of Officers. If the column counts "
                              "something else, mark it as not used."));
    if (*officers)
        troop.officers = *officers;
    return &troop;
}

Result<> Importer::readRow(const TableRow& row)
{
    const Path before = m_path;
    const auto name = follow(row).and_then([&] { return unitName(row); });
    if (!name)
        return failure(name.error());
    keepOvertakenHeading(row, before);

    const bool typed = !m_reader.text(row, Column::Type).isEmpty();
    const bool counted = m_reader.hasStrength(row) || !m_sheet.layout.hasStrength();
    if (!typed && (name->isEmpty() || !counted)) {
        // A troop with no units yet is exported as a row with its number.
        if (!m_reader.text(row, Column::TroopNumber).isEmpty() && name->isEmpty() && !m_reader.hasStrength(row))
            return troopOf(row).map([](TroopPlan*) {});
        if (!name->isEmpty())
            takeAsTroop(row, *name);
        if (m_path == before || m_reader.hasStrength(row)) {
            skip(row);
            return {};
        }
        m_headingLevel = std::ranges::mismatch(m_path, before).in1 - m_path.begin();
        remark(row.number, Tr::tr("It has no unit, and is read as a heading for the rows beneath."));
        return {};
    }

    ++m_units;
    if (name->isEmpty() && !std::exchange(m_hasNameless, true))
        remark(row.number, Tr::tr("A unit with no name goes by its type."));
    const auto header = m_sheet.layout.header;
    if (header && row.cells.size() > m_sheet.table.rows[*header].cells.size() &&
        m_sheet.layout.columns[row.cells.size() - 1] == Column::Unused)
        remark(row.number, fill(Tr::tr("“%1” has no header above it, and is not used."),
                                row.cells.last().left(limits::nameLength)));
    const UnitType* type = typeOf(row);
    if (!type)
        return {};
    const auto unit = m_reader.unit(row, *type, *name);
    if (!unit)
        return failure(unit.error());
    return troopOf(row).map([&](TroopPlan* troop) { troop->units.push_back(*unit); });
}

} // namespace

ImportedArmies importArmies(const ArmySheet& sheet, const RuleSet& rules, const ImportChoices& choices)
{
    return Importer(sheet, rules, choices).run();
}

} // namespace battlesheet
