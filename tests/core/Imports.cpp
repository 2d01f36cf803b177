#include "Imports.h"

#include "Fixtures.h"
#include "text/Language.h"

namespace battlesheet::fixtures {

ImportedArmies imported(const QByteArray& bytes, const ImportChoices& choices, const std::string& ruleSet)
{
    const auto sheets = readSheets(bytes);
    if (!sheets)
        return {.remarks = {{0, sheets.error().message(), true}}};
    std::vector<const ArmySheet*> read;
    for (const std::size_t place : sheetsWithUnits(*sheets))
        read.push_back(&sheets->at(place));
    if (read.empty())
        read.push_back(&sheets->front());
    return importSheets(read, rules(ruleSet), choices);
}

QString remarksOf(const ImportedArmies& result)
{
    QStringList messages;
    for (const Remark& remark : result.remarks)
        messages.append(remark.message());
    return messages.join('\n');
}

QString digest(const ImportedArmies& result)
{
    QString text;
    for (const Army& army : result.armies) {
        text += display(army.name) + '{';
        for (const TroopPlan& troop : army.troops) {
            QStringList units;
            for (const UnitPlan& unit : troop.units) {
                units.append(display(unit.name + ' ' + unit.type) +
                             (unit.stands ? QString(" %1s").arg(*unit.stands) : "") +
                             (unit.figures ? QString(" %1f").arg(*unit.figures) : ""));
            }
            text += display(troop.name) + '[' + units.join('|') + ']';
        }
        text += '}';
    }
    return text.isEmpty() ? remarksOf(result) : text;
}

} // namespace battlesheet::fixtures
