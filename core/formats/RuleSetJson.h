#pragma once

#include "formats/Json.h"
#include "rules/RuleSet.h"
#include "text/Language.h"
#include "text/StoredWords.h"

#include <set>

namespace battlesheet {

/// The version in which rule sets, scenarios and armies are written. Every earlier one is read.
constexpr int fileVersion = 3;

template <class Item>
void requireUniqueIds(Fields& object, const char* key, const std::vector<Item>& items)
{
    std::set<std::string> seen;
    for (const Item& item : items) {
        if (!seen.insert(item.id).second)
            object.fail(key, explain(local, {Reason::DuplicateId, item.id}).cause);
    }
}

template <class Item>
void idAndName(Fields& object, Item& item)
{
    object.need("id", item.id, notBlank);
    if (object.reading())
        item.name = item.id;
    object.may("name", item.name, notBlank);
}

/// For `Options`, and for the action that changes some of them.
template <class Named>
void optionFields(Fields& object, Named& options)
{
    object.may("placement", options.placement);
    object.may("moraleTrigger", options.moraleTrigger);
    object.may("supportFailure", options.supportFailure);
    object.may("secondBite", options.secondBite);
    object.may("fractions", options.fractions);
    object.may("tableUnit", options.tableUnit);
    object.may("figuresCross", options.figuresCross);
    object.may("lateUnits", options.lateUnits);
}

void fields(Fields& object, Options& options);
void fields(Fields& object, NamedPercentage& percentage);
void fields(Fields& object, RuleSet& rules);

/// Checks every value. An error's place is the path of the key, such as "sheet.bands" or "types[2].move".
Result<RuleSet> readRuleSet(const QJsonObject& object);
Result<RuleSet> readRuleSetFile(const QString& path);
QJsonObject writeRuleSet(const RuleSet& rules);

} // namespace battlesheet
