#include "formats/Shipped.h"

#include "formats/Files.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "text/Language.h"

namespace battlesheet {

const std::vector<RuleSet>& shippedRuleSets()
{
    static const std::vector<RuleSet> all = [] {
        std::vector<RuleSet> sets;
        for (const QString name :
             {"ancients", "ancients-revised", "napoleonic", "napoleonic-25mm", "napoleonic-tall", "skirmish",
              "one-to-one", "damage-only", "hit-tracks", "strength-boxes", "handfuls", "opposed-throws"})
            sets.push_back(readRuleSetFile(":/rules/" + name + ".json").value());
        return sets;
    }();
    return all;
}

const std::vector<RuleSet>& procedurePatterns()
{
    static const std::vector<RuleSet> all =
        fromJson<std::vector<RuleSet>>(readFile(":/patterns.json").and_then(parseJson).value()["patterns"]).value();
    return all;
}

QStringList sampleNames()
{
    return {"river-crossing", "club-night",    "skirmish",     "napoleonic", "scanian-war",
            "turnpike",       "sawmill-ridge", "barrow-downs", "salt-road",  "quatre-bras"};
}

Result<Scenario> sampleScenario(const QString& name)
{
    return readScenarioFile(":/samples/" + name + ".json");
}

} // namespace battlesheet
