#include "Bench.h"
#include "formats/Shipped.h"
#include "import/ArmyImport.h"

namespace battlesheet::bench {
namespace {

QByteArray listOf(int units)
{
    const std::array types{"Light infantry", "Infantry", "Hvy cav", "Medium battery"};
    QString list = "Side;Division;Brigade;Unit;Type;Bases\r\n";
    for (int unit = 0; unit < units; ++unit) {
        list += QString("%1;%2e Division;%3e Brigade;\"%4e Légère; 1er\";%5;%6\r\n")
                    .arg(unit < units / 2 ? "France" : "Preußen")
                    .arg(unit / 20)
                    .arg(unit / 5 % 4)
                    .arg(unit)
                    .arg(types.at(unit % types.size()))
                    .arg(2 + unit % 3);
    }
    return list.toUtf8();
}

Work importOf(int units)
{
    return [list = listOf(units)] {
        const RuleSet& rules = *findById(shippedRuleSets(), "napoleonic");
        if (importArmies(readSheets(list).value().front(), rules, {}).armies.size() != 2)
            qFatal("The list was not imported.");
    };
}

void measureImport()
{
    atMost("Import 5,000 rows, against 500", compare(15, importOf(5'000), importOf(500)), 12);
}

const Benchmark importing("import", measureImport);

} // namespace
} // namespace battlesheet::bench
