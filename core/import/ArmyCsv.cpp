#include "import/ArmyCsv.h"

#include "battle/ChainOfCommand.h"
#include "formats/CsvWriter.h"
#include "import/Columns.h"
#include "import/ProfileColumns.h"
#include "import/Vocabulary.h"
#include "rules/Features.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

QString cellOf(std::optional<int> count)
{
    return count ? QString::number(*count) : QString();
}

bool isShorthand(const std::string& text)
{
    const QString cell = display(text).trimmed();
    return isDitto(cell) || isDash(cell) || isOnlyTotal(cell) || isSpreadsheetError(cell);
}

/// Whether names alone would not bring every troop back as it is.
bool needsTroopNumbers(const Army& army)
{
    const auto hasShorthand = [](const UnitPlan& unit) {
        // A unit that calls itself a brigade could pass for the total of the next ones.
        return isShorthand(unit.name) || isShorthand(unit.player) || isShorthand(unit.notes) || unit.arrives ||
               echelonOf(display(unit.name)) >= Echelon::Brigade ||
               std::ranges::any_of(unit.profile.stats, [](const auto& stat) { return isShorthand(stat.second); });
    };
    QSet<QString> names;
    for (const TroopPlan& troop : army.troops) {
        if (troop.name.empty() || troop.units.empty() || isShorthand(troop.name) || troop.arrives ||
            !troop.commander.empty() || troop.name.find('(') != std::string::npos ||
            std::ranges::any_of(troop.units, hasShorthand))
            return true;
        names.insert(nameKey(display(troop.name)));
    }
    return isShorthand(army.name) || !army.commander.empty() || !army.formations.empty() ||
           names.size() < std::ssize(army.troops);
}

QString typeCell(const UnitPlan& unit, const RuleSet& rules)
{
    const UnitType* type = findById(rules.types, unit.type);
    return display(type && typeNamed(rules, display(type->name)) == type ? type->name : unit.type);
}

/// The formations down to this one, the highest first.
using FormationChain = std::vector<const Formation*>;

FormationChain chainDownTo(const Army& army, const std::string& id)
{
    FormationChain chain = chainAbove(army.formations, id);
    std::ranges::reverse(chain);
    return chain;
}

/// Three columns for each level: a formation's name, its number and its commander.
class FormationCells {
public:
    explicit FormationCells(const Army& army) : m_army(army)
    {
        QSet<QString> names;
        for (const Formation& formation : army.formations) {
            m_levels = std::max(m_levels, chainDownTo(army, formation.id).size());
            names.insert(display(formation.in) + u'\n' + nameKey(display(formation.name)));
            m_areNumbered |= formation.name.empty();
        }
        m_areNumbered |= names.size() < std::ssize(army.formations);
    }

    QStringList headers() const
    {
        QStringList titles;
        for (std::size_t level = 1; level <= m_levels; ++level) {
            const QString title = "Formation " + QString::number(level);
            titles << title << title + " number" << title + " commander";
        }
        return titles;
    }

    QStringList cells(const std::string& id) const
    {
        QStringList all;
        for (const Formation* formation : chainDownTo(m_army, id)) {
            const auto number = formation - m_army.formations.data() + 1;
            all << display(formation->name) << (m_areNumbered ? QString::number(number) : QString())
                << display(formation->commander);
        }
        all.resize(3 * static_cast<qsizetype>(m_levels));
        return all;
    }

private:
    const Army& m_army;
    std::size_t m_levels = 0;
    bool m_areNumbered = false;
};

bool holdsNothing(const Army& army, const Formation& formation)
{
    return std::ranges::count(army.troops, formation.id, &TroopPlan::in) == 0 &&
           std::ranges::count(army.formations, formation.id, &Formation::in) == 0;
}

} // namespace

QByteArray writeArmyCsv(const Army& army, const RuleSet& rules)
{
    const FormationCells formationCells(army);
    const std::vector<ProfileField> profileFields = profileFieldsOf(rules);
    QList<QStringList> rows{QStringList{"Army", "Army commander"} + formationCells.headers() +
                            QStringList{"Troop", "Troop commander", "Unit", "Type", "Stands", "Figures",
                                        "Figures per stand", "Ranks", "Muskets", "Player", "Notes", "Arrives",
                                        "Troop arrives", "Troop number", "Officers", "Reserve", "Colour"}};
    for (const ProfileField& field : profileFields)
        rows[0] << headerOf(field);

    const auto addRow = [&](const TroopPlan& troop, std::optional<int> number, const UnitPlan& unit) {
        rows.append(QStringList{display(army.name), display(army.commander)} + formationCells.cells(troop.in) +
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
    const bool numbered = needsTroopNumbers(army);
    const std::vector<UnitPlan> noUnit(1);
    int number = 0;
    for (const TroopPlan& troop : army.troops) {
        ++number;
        for (const UnitPlan& unit : troop.units.empty() ? noUnit : troop.units)
            addRow(troop, numbered ? std::optional(number) : std::nullopt, unit);
    }
    for (const Formation& formation : army.formations) {
        if (holdsNothing(army, formation))
            addRow({.in = formation.id}, std::nullopt, {});
    }

    const auto isAlwaysWritten = [&](const QString& header) {
        return QStringList{"Army", "Troop", "Unit", "Type"}.contains(header) ||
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
