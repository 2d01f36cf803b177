#include "import/builders/Selection.h"

#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace battlesheet {
namespace {

/// XML has only texts, where JSON has numbers too. New Recruit marks bold type and small capitals.
QString plainText(const QJsonValue& value)
{
    return value.toVariant().toString().remove("**").remove("^^").replace("\r\n", "\n").trimmed();
}

RosterProfile readRosterProfile(const QJsonValue& json)
{
    constexpr qsizetype longestStat = 14;
    constexpr qsizetype shortestProse = 80;
    RosterProfile profile{.name = plainText(json["name"]).simplified()};
    int stats = 0;
    bool hasRange = false;
    bool hasProse = false;
    for (const QJsonValue each : json["characteristics"].toArray()) {
        const QString name = plainText(each["name"]).simplified();
        const QString value = plainText(each["value"]) + plainText(each["$text"]);
        if (name.isEmpty())
            continue;
        profile.values.emplace_back(name, isDash(value) ? QString() : value);
        stats += int{!value.isEmpty() && value.size() <= longestStat};
        hasProse |= value.size() >= shortestProse;
        const QString key = wordsIn(name).join(QString());
        hasRange |= means(key, "range");
        // "3" or "3 (4)", but not the "3+" that a weapon needs to wound.
        if (const int wounds = value.section(u' ', 0, 0).section(u'(', 0, 0).toInt();
            wounds > 0 && !profile.wounds && means(key, "wounds"))
            profile.wounds = wounds;
    }
    const QString type = plainText(json["typeName"]) + plainText(json["profileTypeName"]);
    const QStringList words = wordsIn(type);
    if (stats > 1 && (anyMeans(words, "weapon") || (hasRange && stats > 3 && !hasProse && !profile.wounds)))
        profile.kind = RosterProfile::Kind::Weapon;
    else if (stats > 2 && (profile.wounds || (anyMeans(words, "model") && words.size() < 3)))
        profile.kind = RosterProfile::Kind::Model;
    else if (!profile.name.isEmpty() && profile.name.front().isDigit())
        profile.name = type + u' ' + profile.name;
    return profile;
}

std::map<QString, double> costsOf(const QJsonValue& json)
{
    std::map<QString, double> costs;
    const auto add = [&](const QString& currency, const QJsonValue& value) {
        if (const double number = value.toVariant().toDouble(); std::isfinite(number))
            costs[currency] += std::clamp(number, -1e9, 1e9);
    };
    for (const QJsonValue cost : json["costs"].toArray())
        add(plainText(cost["name"]), cost["value"]);
    // The first BattleScribe had only points.
    if (costs.empty() && !json["points"].isUndefined())
        add("pts", json["points"]);
    return costs;
}

} // namespace

const RosterProfile* Selection::model() const
{
    const auto found = std::ranges::find(profiles, RosterProfile::Kind::Model, &RosterProfile::kind);
    return found == profiles.end() ? nullptr : &*found;
}

void Selection::forEach(const std::function<void(const Selection&)>& visit) const
{
    visit(*this);
    for (const Selection& part : parts)
        part.forEach(visit);
}

bool Selection::holds(const std::function<bool(const Selection&)>& test) const
{
    return test(*this) || std::ranges::any_of(parts, [&](const Selection& part) { return part.holds(test); });
}

Result<Selection> readSelection(const QJsonValue& json, int depth)
{
    constexpr int deepest = 20;
    if (depth > deepest)
        return failure(local.say("The list is over the limit of %1 levels of headings.", deepest));
    const QString custom = plainText(json["customName"]).simplified();
    Selection selection{.kind = json["type"] == "unit"    ? Selection::Kind::Unit
                                : json["type"] == "model" ? Selection::Kind::Model
                                                          : Selection::Kind::Upgrade,
                        .name = plainText(json["name"]).simplified(),
                        .number = std::clamp(json["number"].isUndefined() ? 1 : json["number"].toVariant().toInt(), 0,
                                             limits::figures + 1),
                        .costs = costsOf(json)};
    if (!custom.isEmpty() && depth == 0)
        selection.name = custom + " (" + selection.name + u')';
    for (const QJsonValue category : json["categories"].toArray()) {
        selection.keywords << plainText(category["name"]).simplified();
        if (category["primary"].toVariant().toBool())
            selection.category = selection.keywords.last();
    }
    for (const QJsonValue profile : json["profiles"].toArray()) {
        if (!profile["hidden"].toVariant().toBool())
            selection.profiles.push_back(readRosterProfile(profile));
    }
    for (const QJsonValue rule : json["rules"].toArray()) {
        if (!rule["hidden"].toVariant().toBool())
            selection.profiles.push_back(
                {.name = plainText(rule["name"]).simplified(), .values = {{{}, plainText(rule["description"])}}});
    }
    for (const QJsonValue each : json["selections"].toArray()) {
        auto part = readSelection(each, depth + 1);
        if (!part)
            return part;
        if (part->number == 0)
            continue;
        for (const auto& [currency, value] : selection.parts.emplace_back(std::move(*part)).costs)
            selection.costs[currency] += value;
    }
    return selection;
}

} // namespace battlesheet
