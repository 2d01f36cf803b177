#include "battle/Action.h"

namespace battlesheet {

SetOptions SetOptions::between(const Options& before, const Options& after)
{
    const auto changed = [&](auto option) {
        return before.*option == after.*option ? std::nullopt : std::optional(after.*option);
    };
    return {changed(&Options::placement),    changed(&Options::moraleTrigger), changed(&Options::supportFailure),
            changed(&Options::secondBite),   changed(&Options::fractions),     changed(&Options::tableUnit),
            changed(&Options::figuresCross), changed(&Options::lateUnits)};
}

Options SetOptions::appliedTo(const Options& before) const
{
    return {placement.value_or(before.placement),           moraleTrigger.value_or(before.moraleTrigger),
            supportFailure.value_or(before.supportFailure), secondBite.value_or(before.secondBite),
            fractions.value_or(before.fractions),           tableUnit.value_or(before.tableUnit),
            figuresCross.value_or(before.figuresCross),     lateUnits.value_or(before.lateUnits)};
}

} // namespace battlesheet
