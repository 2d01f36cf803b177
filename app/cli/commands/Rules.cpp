#include "cli/Command.h"
#include "formats/RuleSetJson.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

Exit runRules(Invocation& call)
{
    const std::vector<RuleSet> house = call.houseRules();
    if (call.argument().isEmpty()) {
        for (const std::vector<RuleSet>* sets : {&shippedRuleSets(), &house}) {
            for (const RuleSet& rules : *sets)
                Invocation::print(display(rules.id).leftJustified(18) + u' ' + local.shippedName(rules.name));
        }
        return Exit::Done;
    }
    const auto rules = findRuleSet(call.argument(), house);
    if (!rules)
        return Invocation::fail(rules.error());
    Invocation::print(QString::fromUtf8(indentedJson(writeRuleSet(*rules))).trimmed());
    return Exit::Done;
}

} // namespace

Command rulesCommand()
{
    return {"rules", "[NAME]", local.tr("Lists the rule sets, or prints one as a file to edit."), {}, runRules};
}

} // namespace battlesheet
