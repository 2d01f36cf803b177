#pragma once

#include "armies/ArmyCheck.h"
#include "formats/Json.h"

namespace battlesheet {

/// An army as the library keeps it.
struct ArmyList {
    /// The id of the rule set that it is drawn up for. It can fight under any other that has its types.
    std::string rules;
    Army army;

    bool operator==(const ArmyList&) const = default;
};

void fields(Fields& object, ArmyList& list);

/// "24 units · 78 stands · T 130 · Loss Number 52 · 12 Officers", as far as the rules play them.
QString summaryOf(const Tally& tally, const RuleSet& rules);
QString describe(const Advice& advice);
/// That on the sizes of troops is given once, however many it fits.
QStringList describeOnce(const std::vector<Advice>& advice);

} // namespace battlesheet
