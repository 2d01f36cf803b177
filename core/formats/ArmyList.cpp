#include "formats/ArmyList.h"

#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "rules/Features.h"
#include "text/Language.h"

#include <algorithm>

namespace battlesheet {

void fields(Fields& object, ArmyList& list)
{
    object.version(fileVersion);
    object.need("rules", list.rules);
    object.need("army", list.army);
}

QString summaryOf(const Tally& tally, const RuleSet& rules)
{
    QStringList parts{local.tr("%n unit(s)", nullptr, tally.units)};
    if (tally.fullFigures > 0 || hasFeature(rules, Feature::Stands))
        parts << local.tr("%n stand(s)", nullptr, tally.stands) << local.tr("%n figure(s)", nullptr, tally.figures);
    if (tally.cost > 0)
        parts << local.tr("%n point(s)", nullptr, tally.cost);
    if (rules.plays.lossNumber)
        parts << local.say("T %1", tally.total) << local.say("Loss Number %1", tally.lossNumber);
    if (rules.plays.officers)
        parts << local.tr("%n Officer(s)", nullptr, tally.officers);
    return parts.join(" · ");
}

QStringList describeOnce(const std::vector<Advice>& advice)
{
    const auto isOfSize = [](const Advice& it) {
        return it.kind == Advice::Kind::SmallTroop || it.kind == Advice::Kind::LargeTroop;
    };
    const auto troops = static_cast<int>(std::ranges::count_if(advice, isOfSize));
    QStringList lines;
    for (const Advice& each : advice) {
        if (troops == 1 || !isOfSize(each))
            lines << describe(each);
    }
    if (troops > 1)
        lines << local.say("A troop usually has %1 to %2 units. %3 of these troops have more or fewer.",
                           fewestUnitsInTroop, mostUnitsInTroop, troops);
    return lines;
}

QString describe(const Advice& advice)
{
    switch (advice.kind) {
    case Advice::Kind::SmallTroop:
    case Advice::Kind::LargeTroop:
        return local.fill(local.tr("“%1” has %n unit(s). A troop usually has %2 to %3.", nullptr, advice.has),
                          advice.subject.empty() ? local.tr("Troop") : display(advice.subject), fewestUnitsInTroop,
                          mostUnitsInTroop);
    case Advice::Kind::LossOutOfReach:
        return local.fill(
            local.tr("The Loss Number of %1 cannot be reached with %n Set(s): this army is beaten only when no "
                     "unit is left.",
                     nullptr, advice.has),
            advice.usual);
    case Advice::Kind::UnusualOfficers:
        return local.fill(local.tr("This army has %n Officer(s). The rules give it %1.", nullptr, advice.has),
                          advice.usual);
    }
    return {};
}

} // namespace battlesheet
