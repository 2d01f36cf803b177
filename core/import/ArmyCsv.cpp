#include "import/ArmyCsv.h"

#include "formats/CsvWriter.h"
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
    return isDitto(cell) || isDash(cell) || isOnlyTotal(cell);
}

/// Whether names alone would not bring every troop back as it is.
bool needsTroopNumbers(const Army& army)
{
    const auto hasShorthand = [](const UnitPlan& unit) {
        return isShorthand(unit.name) || isShorthand(unit.player) || isShorthand(unit.notes);
    };
    QSet<QString> names;
    for (const TroopPlan& troop : army.troops) {
        if (troop.name.empty() || troop.units.empty() || isShorthand(troop.name) ||
            std::ranges::any_of(troop.units, hasShorthand))
            return true;
        names.insert(nameKey(display(troop.name)));
    }
    return isShorthand(army.name) || names.size() < std::ssize(army.troops);
}

QString typeCell(const UnitPlan& unit, const RuleSet& rules)
{
    const UnitType* type = findById(rules.types, unit.type);
    return display(type && typeNamed(rules, display(type->name)) == type ? type->name : unit.type);
}

} // namespace

QByteArray writeArmyCsv(const Army& army, const RuleSet& rules)
{
    QList<QStringList> rows{{"Army", "Troop", "Unit", "Type", "Stands", "Figures", "Figures per stand", "Ranks",
                             "Muskets", "Player", "Notes", "Troop number", "Officers", "Reserve", "Colour"}};
    const qsizetype alwaysWritten = hasFeature(rules, Feature::Stands) ? 5 : 4;
    const std::vector<ProfileField> profileFields = profileFieldsOf(rules);
    for (const ProfileField& field : profileFields)
        rows[0] << headerOf(field);
    const bool numbered = needsTroopNumbers(army);
    const std::vector<UnitPlan> noUnit(1);
    int number = 0;
    for (const TroopPlan& troop : army.troops) {
        ++number;
        for (const UnitPlan& unit : troop.units.empty() ? noUnit : troop.units) {
            rows.append({display(army.name), display(troop.name), display(unit.name), typeCell(unit, rules),
                         cellOf(unit.stands), cellOf(unit.figures), cellOf(unit.figuresPerStand),
                         unit.ranks == UnitPlan().ranks ? QString() : cellOf(unit.ranks), cellOf(unit.muskets),
                         display(unit.player), display(unit.notes), numbered ? cellOf(number) : QString(),
                         cellOf(troop.officers), army.reserve > 0 ? cellOf(army.reserve) : QString(),
                         display(army.colour)});
            for (const ProfileField& field : profileFields)
                rows.last() << field.textIn(unit.profile, rules);
        }
    }
    for (qsizetype column = rows[0].size() - 1; column >= alwaysWritten; --column) {
        if (std::all_of(rows.cbegin() + 1, rows.cend(),
                        [&](const QStringList& row) { return row[column].isEmpty(); })) {
            for (QStringList& row : rows)
                row.removeAt(column);
        }
    }
    return writeCsv(rows);
}

} // namespace battlesheet
