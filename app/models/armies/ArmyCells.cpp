#include "models/armies/ArmyCells.h"

#include "armies/StartingDamage.h"
#include "battle/Muster.h"
#include "text/Language.h"

#include <QFont>

namespace battlesheet {
namespace {

struct Cell {
    QVariant edited;
    QString shown;
    /// It follows from other values, and was not typed.
    bool derived = false;
};

Cell textCell(const std::string& text, const QString& otherwise = {})
{
    return {display(text), text.empty() ? otherwise : display(text).simplified(), text.empty()};
}

Cell countCell(std::optional<int> given, std::optional<int> otherwise)
{
    const std::optional<int> count = given ? given : otherwise;
    return {count.value_or(0), count ? local.display(*count) : QString(), !given};
}

/// With several players there is nothing to edit, so that passing through the cell changes nothing.
Cell playersCell(const TroopPlan& troop)
{
    QStringList players;
    for (const UnitPlan& unit : troop.units)
        players << display(unit.player);
    players.removeDuplicates();
    const QString only = players.size() == 1 ? players.first() : QString();
    players.removeAll(QString());
    return {only, players.join(", "), true};
}

QVariant inRole(const Cell& cell, int role, bool bold)
{
    QFont font;
    font.setItalic(cell.derived);
    font.setBold(bold);
    switch (role) {
    case Qt::DisplayRole: return cell.shown;
    case Qt::EditRole: return cell.edited;
    case Qt::FontRole: return font;
    default: return {};
    }
}

} // namespace

QVariant troopCell(const Army& army, const TroopPlan& troop, const RuleSet& rules, ArmyModel::Field field, int role)
{
    if (field == ArmyModel::Name)
        return inRole(textCell(troop.name, local.tr("Troop")), role, true);
    if (field == ArmyModel::Officers)
        return inRole(countCell(troop.officers, rules.officers.perTroop), role, true);
    if (field == ArmyModel::Type)
        return inRole({{}, local.tr("%n unit(s)", nullptr, static_cast<int>(troop.units.size())), true}, role, false);
    if (field == ArmyModel::Player)
        return inRole(playersCell(troop), role, true);
    if (field == ArmyModel::In) {
        const Formation* formation = findById(army.formations, troop.in);
        return inRole({display(troop.in), formation ? display(formation->name) : display(troop.in)}, role, true);
    }
    if (field == ArmyModel::Commander)
        return inRole(textCell(troop.commander), role, true);
    if (field == ArmyModel::Arrives)
        return inRole(countCell(troop.arrives, 1), role, true);
    if (field != ArmyModel::Stands && field != ArmyModel::Figures)
        return {};
    int sum = 0;
    for (const UnitPlan& unit : troop.units) {
        if (const auto roster = role == Qt::DisplayRole ? rosterUnder(rules, unit) : Roster();
            roster && roster->isCounted)
            sum += field == ArmyModel::Stands ? roster->fullStands : roster->fullFigures;
    }
    return inRole(countCell(std::nullopt, sum), role, true);
}

QVariant unitCell(const TroopPlan& troop, const UnitPlan& unit, const RuleSet& rules, ArmyModel::Field field, int role)
{
    const auto roster = rosterUnder(rules, unit);
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole)
        return roster ? QVariant() : "<p>" + explain(local, roster.error()).cause.toHtmlEscaped();

    const UnitType* type = findById(rules.types, unit.type);
    const QString typeName = type ? local.shippedName(type->name) : display(unit.type);
    const auto worked = [&](int Roster::* count) {
        return roster && roster->isCounted ? std::optional((*roster).*count) : std::nullopt;
    };
    Cell cell;
    switch (field) {
    case ArmyModel::Name: cell = textCell(unit.name, typeName); break;
    case ArmyModel::Type: cell = {display(unit.type), typeName}; break;
    case ArmyModel::Stands: cell = countCell(unit.stands, worked(&Roster::fullStands)); break;
    case ArmyModel::Figures: cell = countCell(unit.figures, worked(&Roster::fullFigures)); break;
    case ArmyModel::Ranks: cell = countCell(unit.ranks, {}); break;
    case ArmyModel::Muskets: cell = countCell(unit.muskets, worked(&Roster::fullFigures)); break;
    case ArmyModel::Player: cell = textCell(unit.player); break;
    case ArmyModel::Arrives:
        cell = {unit.arrives.value_or(troop.arrives.value_or(1)),
                unit.arrives ? local.display(*unit.arrives) : QString()};
        break;
    case ArmyModel::Damaged:
        cell = {mainDamageOf(unit, rules), unit.damage.empty() ? QString() : local.display(mainDamageOf(unit, rules))};
        break;
    case ArmyModel::Notes: cell = textCell(unit.notes); break;
    default: return {};
    }
    if (!roster && !(type && checkProfile(rules, *type, unit.profile))) {
        const std::string& key = roster.error().key;
        if (field == (key == "type" ? ArmyModel::Type : key == "muskets" ? ArmyModel::Muskets : ArmyModel::Stands))
            cell.shown.prepend("⚠ ");
    }
    return inRole(cell, role, false);
}

QVariant profileCell(const UnitPlan& unit, const RuleSet& rules, const ProfileField& field, int role)
{
    if (role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole)
        return unitCell({}, unit, rules, ArmyModel::Name, role);
    if (role == Qt::TextAlignmentRole)
        return field.kind == ProfileField::Kind::Traits || field.hasLines() ? QVariant()
                                                                            : static_cast<int>(Qt::AlignCenter);

    const UnitType* type = findById(rules.types, unit.type);
    Cell cell = textCell(field.textIn(unit.profile, rules).toStdString(),
                         type ? field.usualText(*type, rules).simplified() : QString());
    if (field.kind == ProfileField::Kind::Traits && type && checkProfile(rules, *type, unit.profile))
        cell.shown.prepend("⚠ ");
    return inRole(cell, role, false);
}

} // namespace battlesheet
