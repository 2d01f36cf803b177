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
        const ArmySheet sheet = readSheets(list).value().front();
        if (importSheets({&sheet}, rules, {}).armies.size() != 2)
            qFatal("The list was not imported.");
    };
}

Work linesLike(const QByteArray& line)
{
    return [list = ("Spears - 4 bases light infantry" + line + '\n').repeated(200)] {
        const ArmySheet sheet = readSheets(list).value().front();
        if (importSheets({&sheet}, *findById(shippedRuleSets(), "napoleonic"), {}).armies.empty())
            qFatal("The list was not imported.");
    };
}

void measureImport()
{
    atMost("Import 5,000 rows, against 500", compare(15, importOf(5'000), importOf(500)), 12);
    atMost("Import lines of 600 commas, against plain lines",
           compare(9, linesLike(QByteArray(", a").repeated(600)), linesLike({})), 10);
}

const Benchmark importing("import", measureImport);

} // namespace
} // namespace battlesheet::bench
