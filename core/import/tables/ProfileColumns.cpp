#include "import/tables/ProfileColumns.h"

#include "import/Vocabulary.h"
#include "text/Language.h"

namespace battlesheet {

QString headerOf(const ProfileField& field)
{
    switch (field.kind) {
    case ProfileField::Kind::Stat: return "Stat: " + display(field.id);
    case ProfileField::Kind::Boxes: return "Track: " + display(field.id);
    case ProfileField::Kind::Threshold: return "State: " + display(field.state);
    case ProfileField::Kind::Counter: return "Counter: " + display(field.id);
    case ProfileField::Kind::Cost: return "Cost";
    case ProfileField::Kind::Weapons: return "Weapons";
    case ProfileField::Kind::Abilities: return "Abilities";
    case ProfileField::Kind::Traits: break;
    }
    return "Traits";
}

bool isProfileHeader(const QString& header)
{
    return means(header.toLower(), "header.traits") ||
           std::ranges::any_of(std::array{u"Stat:", u"Track:", u"State:", u"Counter:"},
                               [&](QStringView start) { return header.startsWith(start, Qt::CaseInsensitive); });
}

std::optional<ProfileField> profileFieldFor(const QString& header, const RuleSet& rules)
{
    const std::vector<ProfileField> fields = importableFields(rules);
    if (means(header.toLower(), "header.traits"))
        return fields.front();
    if (const auto exact = std::ranges::find(fields, header, headerOf); exact != fields.end())
        return *exact;
    const QString key = nameKey(header);
    const auto found = std::ranges::find_if(fields, [&](const ProfileField& it) {
        const QStringList spellings{headerOf(it), it.title(), display(it.name), local.shippedName(it.name),
                                    display(it.state.empty() ? it.id : it.state)};
        return !key.isEmpty() &&
               std::ranges::any_of(spellings, [&](const QString& each) { return nameKey(each) == key; });
    });
    return found == fields.end() ? std::nullopt : std::optional(*found);
}

std::vector<ProfileField> importableFields(const RuleSet& rules)
{
    std::vector<ProfileField> fields = profileFieldsOf(rules);
    std::ranges::copy(equipmentFields(), std::back_inserter(fields));
    return fields;
}

std::optional<ProfileField> profileFieldOf(const ArmySheet& sheet, qsizetype column, const RuleSet& rules)
{
    const ColumnLayout& layout = sheet.layout;
    const Column held = layout.columns.at(column);
    const QString header = sheet.headerOf(column);
    if (const auto chosen = layout.chosen.find(column); chosen != layout.chosen.end())
        return held == Column::Profile ? profileFieldFor(chosen->second.isEmpty() ? header : chosen->second, rules)
                                       : std::nullopt;
    // "Strength" is a number of men, unless these rules have a track of that name.
    if (held != Column::Profile && held != Column::Unused && held != Column::Men && held != Column::Quality)
        return std::nullopt;
    const bool isCost = means(wordsIn(header).join(u' '), "points");
    const auto field = profileFieldFor(isCost ? "Cost" : header, rules);
    return field && (held == Column::Profile || field->kind != ProfileField::Kind::Traits) ? field : std::nullopt;
}

} // namespace battlesheet
