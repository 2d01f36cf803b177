#include "import/tables/ArmyCsv.h"

#include "battle/ChainOfCommand.h"
#include "formats/CsvWriter.h"
#include "import/tables/ProfileColumns.h"
#include "rules/Features.h"
#include "text/Display.h"

namespace battlesheet {
namespace {

QString cellOf(std::optional<int> count)
{
    return count ? QString::number(*count) : QString();
}

QString typeCell(const UnitPlan& unit, const RuleSet& rules)
{
    const UnitType* type = findById(rules.types, unit.type);
    return display(type && typeNamed(rules, display(type->name)) == type ? type->name : unit.type);
}

/// A name, a number and a commander for each formation down to this one, the highest first.
QStringList formationCells(const Army& army, const std::string& id)
{
    QStringList cells;
    for (const Formation* each : chainAbove(army.formations, id))
        cells = QStringList{display(each->name), QString::number(each - army.formations.data() + 1),
                            display(each->commander)} +
                cells;
    return cells;
}

/// The side, the formations and the troop of a row, as far as it has them.
std::vector<HeadingFields> headingsOf(const TableRow& row, const ColumnLayout& layout, const RowReader& reader)
{
    std::vector<HeadingFields> headings{
        {.name = dotted({reader.text(row, Column::Side), reader.text(row, Column::Army)})}};
    HeadingFields troop{reader.text(row, Column::TroopNumber),
                        reader.text(row, Column::Troop),
                        {},
                        reader.arrival(row, Column::TroopArrives)};
    for (qsizetype at = 0; at < std::ssize(layout.columns); ++at) {
        const Column column = layout.columns[at];
        if (column == Column::Formation || (column >= Column::Corps && column <= Column::Brigade))
            headings.push_back({.key = row.cell(at), .name = row.cell(at), .isFormation = true});
        else if (column == Column::FormationNumber)
            headings.back().key += row.cell(at);
        else if (column == Column::Commander)
            (formationNamedIn(reader.titleOf(at)) == Column::Troop ? troop : headings.back()).commander = row.cell(at);
    }
    std::erase_if(headings, [](const HeadingFields& it) { return it.isFormation && it.key.isEmpty(); });
    if (!troop.key.isEmpty() || !troop.name.isEmpty())
        headings.emplace_back(troop).key.prepend("troop ").append(u' ' + troop.name);
    return headings;
}

} // namespace

Result<> readArmyCsv(const ArmySheet& sheet, RowReader& reader, ListTree& tree)
{
    // A row that somebody has added may give only its troop's name, or not even that.
    QHash<QString, ListNode*> troops;
    for (const TableRow& row : sheet.body()) {
        const auto facts = reader.facts(row);
        if (!facts)
            return failure(facts.error().within(rowName(row.number)));
        ListNode node{.row = row.number, .text = row.joined(", "), .role = LineRole::Unit, .facts = *facts};
        node.unit = reader.fields(row, node.unitRemarks);
        node.unit.name = reader.text(row, Column::Unit).simplified();
        node.unit.ifUnnumbered = Unnumbered::Refused;
        const bool isUnit = !node.unit.name.isEmpty() || !reader.text(row, Column::Type).isEmpty();

        const QString troop = reader.text(row, Column::Troop);
        if (isUnit && reader.text(row, Column::TroopNumber).isEmpty() && troops.contains(troop)) {
            node.parent = troops[troop];
        } else {
            for (const HeadingFields& heading : headingsOf(row, sheet.layout, reader))
                node.parent = &tree.emplace_back(ListNode{.role = node.parent ? LineRole::Heading : LineRole::Side,
                                                          .parent = node.parent,
                                                          .heading = heading});
            troops[troop] = troops[QString()] = node.parent;
        }
        node.correct(sheet.correctionOf(row.number), reader.rules());
        if (isUnit && !node.heads()) {
            tree.push_back(std::move(node));
        } else if (!isUnit && tree.back().parent) {
            tree.back().row = row.number;
            tree.back().facts = *facts;
            tree.back().isKept = true;
        }
    }
    return {};
}

QByteArray writeArmyCsv(const Army& army, const RuleSet& rules)
{
    QStringList levels;
    for (const Formation& formation : army.formations) {
        const qsizetype needed = formationCells(army, formation.id).size();
        while (levels.size() < needed) {
            const QString title = "Formation " + QString::number(levels.size() / 3 + 1);
            levels << title << title + " number" << title + " commander";
        }
    }
    const std::vector<ProfileField> profileFields = importableFields(rules);
    QList<QStringList> rows{QStringList{"Army", "Army commander"} + levels +
                            QStringList{"Troop", "Troop commander", "Unit", "Type", "Stands", "Figures",
                                        "Figures per stand", "Ranks", "Muskets", "Player", "Notes", "Arrives",
                                        "Troop arrives", "Troop number", "Officers", "Reserve", "Colour"}};
    for (const ProfileField& field : profileFields)
        rows[0] << headerOf(field);

    const auto addRow = [&](const TroopPlan& troop, std::optional<int> number, const UnitPlan& unit) {
        QStringList above = formationCells(army, troop.in);
        above.resize(levels.size());
        rows.append(QStringList{display(army.name), display(army.commander)} + above +
                    QStringList{display(troop.name), display(troop.commander), display(unit.name),
                                typeCell(unit, rules), cellOf(unit.stands), cellOf(unit.figures),
                                cellOf(unit.figuresPerStand),
                                unit.ranks == UnitPlan().ranks ? QString() : cellOf(unit.ranks), cellOf(unit.muskets),
                                display(unit.player), display(unit.notes), cellOf(unit.arrives), cellOf(troop.arrives),
                                cellOf(number), cellOf(troop.officers),
                                army.reserve > 0 ? cellOf(army.reserve) : QString(), display(army.colour)});
        for (const ProfileField& field : profileFields)
            rows.last() << field.textIn(unit.profile, rules);
    };
    const std::vector<UnitPlan> noUnit(1);
    int number = 0;
    for (const TroopPlan& troop : army.troops) {
        ++number;
        for (const UnitPlan& unit : troop.units.empty() ? noUnit : troop.units)
            addRow(troop, number, unit);
    }
    for (const Formation& formation : army.formations) {
        if (std::ranges::count(army.troops, formation.id, &TroopPlan::in) == 0 &&
            std::ranges::count(army.formations, formation.id, &Formation::in) == 0)
            addRow({.in = formation.id}, std::nullopt, {});
    }

    const auto isAlwaysWritten = [&](const QString& header) {
        return QStringList{"Army", "Troop", "Unit", "Type", "Troop number"}.contains(header) ||
               columnFor(header) == Column::Formation || (header == u"Stands" && hasFeature(rules, Feature::Stands));
    };
    for (qsizetype column = rows[0].size() - 1; column >= 0; --column) {
        if (!isAlwaysWritten(rows[0][column]) &&
            std::all_of(rows.cbegin() + 1, rows.cend(),
                        [&](const QStringList& row) { return row[column].isEmpty(); })) {
            for (QStringList& row : rows)
                row.removeAt(column);
        }
    }
    return writeCsv(rows);
}

} // namespace battlesheet
