#include "models/armies/ArmyModel.h"

#include "analysis/Measures.h"
#include "armies/StartingDamage.h"
#include "battle/Muster.h"
#include "library/Identity.h"
#include "models/armies/ArmyCells.h"
#include "rules/Features.h"
#include "text/Language.h"

#include <QMimeData>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr auto linesMimeType = "application/x-battlesheet-army-lines";

/// A drag never leaves its tree, so the lines need no encoding.
class DraggedLines : public QMimeData {
public:
    ArmyLines lines;
};

bool haveSameShape(const Army& one, const Army& other)
{
    const auto units = [](const TroopPlan& troop) { return troop.units.size(); };
    return std::ranges::equal(one.troops, other.troops, {}, units, units);
}

std::size_t unitsIn(const Army& army)
{
    std::size_t units = 0;
    for (const TroopPlan& troop : army.troops)
        units += troop.units.size();
    return units;
}

} // namespace

ArmyModel::ArmyModel(ArmyDraft& draft, QObject* parent) : QAbstractItemModel(parent), m_draft(draft)
{
    m_store = [&draft](const ArmyList& edited) { return draft.edit([&](ArmyList& list) { list = edited; }); };
    const auto follow = [this, &draft] { show(draft.value(), draft.collection().rulesWithId(draft.value().rules)); };
    connect(&draft, &Draft::changed, this, follow);
    connect(&draft.collection(), &Collection::ruleSetsChanged, &draft, &Draft::changed);
    follow();
}

ArmyModel::ArmyModel(ScenarioDraft& draft, SideIndex side, QObject* parent)
    : QAbstractItemModel(parent), m_draft(draft), m_side(side)
{
    m_store = [&draft, side](const ArmyList& edited) {
        return draft.edit([&](Scenario& scenario) { scenario.sides.at(side.value) = edited.army; });
    };
    const auto follow = [this, &scenario = draft.value(), side] {
        show({scenario.rules.id, scenario.sides.at(side.value)}, scenario.rules);
    };
    connect(&draft, &Draft::changed, this, follow);
    follow();
}

void ArmyModel::show(const ArmyList& list, const RuleSet& rules)
{
    auto fields = profileFieldsOf(rules);
    std::ranges::copy(equipmentFields(), std::back_inserter(fields));
    const bool isReshaped = std::exchange(m_shown, m_draft.document()) != m_draft.document() ||
                            !haveSameShape(list.army, m_list.army) || fields != m_profileFields;
    if (isReshaped)
        beginResetModel();
    m_list = list;
    m_rules = rules;
    m_profileFields = fields;
    if (isReshaped) {
        endResetModel();
    } else if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        for (int troop = 0; troop < rowCount(); ++troop) {
            if (const int units = rowCount(index(troop, 0)); units > 0)
                emit dataChanged(indexOf({troop, 0}), indexOf({troop, units - 1}, columnCount() - 1));
        }
    }
    emit changed();
}

bool ArmyModel::edit(const std::function<ArmyLines(ArmyList&)>& change)
{
    ArmyList edited = m_list;
    ArmyLines lines;
    keepingIdentities(edited.army, [&] { lines = change(edited); });
    if (unitsIn(edited.army) > limits::units) {
        emit m_draft.failed(explain(local, {Reason::TooManyUnits}));
        return false;
    }
    if (!m_store(edited))
        return false;
    // Another window's change may have come in with this one, and moved the lines.
    if (!lines.empty() && haveSameShape(edited.army, m_list.army))
        emit linesPlaced(lines);
    return true;
}

void ArmyModel::setField(Army& army, ArmyLine line, Field field, const QVariant& value) const
{
    const std::string text = value.toString().simplified().toStdString();
    const std::optional<int> count = value.toInt() > 0 ? std::optional(value.toInt()) : std::nullopt;
    TroopPlan& troop = army.troops.at(line.troop);
    if (!line.unit) {
        if (field == Name)
            troop.name = text;
        else if (field == Officers)
            troop.officers = value.toInt();
        else if (field == In)
            troop.in = value.toString().toStdString();
        else if (field == Commander)
            troop.commander = text;
        else if (field == Arrives)
            troop.arrives = count > 1 ? count : std::nullopt;
        else if (field == Player)
            std::ranges::for_each(troop.units, [&](UnitPlan& unit) { unit.player = text; });
        return;
    }

    UnitPlan& unit = troop.units.at(*line.unit);
    if (const ProfileField* profileField = profileFieldAt(field)) {
        // What the rule set has lost has no column, so any edit here takes it out.
        dropUnknown(unit.profile, rules());
        std::ignore = profileField->set(unit.profile, rules(), value.toString());
        return;
    }
    const auto before = rosterUnder(rules(), unit);
    switch (field) {
    case Name: unit.name = text; break;
    case Type: unit.type = value.toString().toStdString(); break;
    case Stands: unit.stands = count; break;
    case Figures: unit.figures = count; break;
    case Ranks: unit.ranks = count.value_or(UnitPlan().ranks); break;
    case Muskets: unit.muskets = count; break;
    case Player: unit.player = text; break;
    case Arrives: unit.arrives = count == troop.arrives.value_or(1) ? std::nullopt : count; break;
    case Damaged: setMainDamage(unit, rules(), value.toInt()); break;
    case Notes: unit.notes = value.toString().trimmed().toStdString(); break;
    default: break;
    }
    if (before && !unit.stands && !unit.figures && hasFeature(rules(), Feature::Stands))
        (field == Stands ? unit.figures : unit.stands) = field == Stands ? before->fullFigures : before->fullStands;
    // The tree has no column for it, so it gives way to what is typed.
    if ((field == Stands || field == Figures) && !rosterUnder(rules(), unit))
        unit.figuresPerStand.reset();
}

const ProfileField* ArmyModel::profileFieldAt(int column) const
{
    return column >= FieldCount && column < columnCount() ? &m_profileFields[column - FieldCount] : nullptr;
}

bool ArmyModel::isUseful(int column) const
{
    const auto anyUnit = [this](const auto& holds) {
        return std::ranges::any_of(m_list.army.troops,
                                   [&](const TroopPlan& troop) { return std::ranges::any_of(troop.units, holds); });
    };
    const auto anyTroop = [this](const auto& holds) { return std::ranges::any_of(m_list.army.troops, holds); };
    if (const ProfileField* field = profileFieldAt(column); field && field->kind >= ProfileField::Kind::Cost) {
        const auto says = [&](const auto& it) { return !field->textIn(it.profile, rules()).isEmpty(); };
        const bool isExpected = field->kind == ProfileField::Kind::Cost ? rules().plays == Systems()
                                                                        : hasFeature(rules(), Feature::WeaponStats);
        return isExpected || anyUnit(says) || std::ranges::any_of(rules().types, says);
    }
    switch (column) {
    case In: return !m_list.army.formations.empty();
    case Commander:
        return m_side || isUseful(In) || !m_list.army.commander.empty() ||
               anyTroop([](const TroopPlan& it) { return !it.commander.empty(); });
    case Arrives:
        return m_side || anyTroop([](const TroopPlan& it) { return it.arrives > 1; }) ||
               anyUnit([](const UnitPlan& it) { return it.arrives > 1; });
    case Damaged:
        return (m_side && keepsDamage(rules())) || anyUnit([](const UnitPlan& it) { return !it.damage.empty(); });
    case Stands:
    case Figures:
    case Ranks:
        return lossUnitOf(rules()) != LossUnit::Units ||
               anyUnit([](const UnitPlan& it) { return it.stands || it.figures; });
    case Muskets: return hasFeature(rules(), Feature::Muskets);
    case Officers: return hasFeature(rules(), Feature::Officers);
    case FieldCount:
        return hasFeature(rules(), Feature::Traits) ||
               anyUnit([this](const UnitPlan& it) { return checkProfile(rules(), {}, it.profile).has_value(); });
    default: return true;
    }
}

ArmyLine ArmyModel::lineOf(const QModelIndex& index)
{
    const auto troopNumber = static_cast<int>(index.internalId());
    return troopNumber == 0 ? ArmyLine{index.row()} : ArmyLine{troopNumber - 1, index.row()};
}

QModelIndex ArmyModel::indexOf(ArmyLine line, int column) const
{
    return line.unit ? index(*line.unit, column, index(line.troop, 0)) : index(line.troop, column);
}

QModelIndex ArmyModel::index(int row, int column, const QModelIndex& parent) const
{
    // The id is 0 for a troop, and for a unit its troop's number, from 1.
    const quintptr troopNumber = parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0;
    return hasIndex(row, column, parent) ? createIndex(row, column, troopNumber) : QModelIndex();
}

QModelIndex ArmyModel::parent(const QModelIndex& child) const
{
    return child.isValid() && lineOf(child).unit ? createIndex(lineOf(child).troop, 0) : QModelIndex();
}

int ArmyModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_list.army.troops.size());
    const bool isTroop = parent.column() == 0 && !lineOf(parent).unit;
    return isTroop ? static_cast<int>(m_list.army.troops.at(parent.row()).units.size()) : 0;
}

QVariant ArmyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    // The last column is as wide as the room left, so a heading must stand over its centred values.
    if (const ProfileField* field = profileFieldAt(section); field && role == Qt::TextAlignmentRole)
        return field->kind == ProfileField::Kind::Traits ? QVariant() : static_cast<int>(Qt::AlignCenter);
    if (role == Qt::ToolTipRole && section == Arrives)
        return local.tr("The bound in which it comes on. 1 is from the start.");
    if (role == Qt::ToolTipRole && section == Damaged)
        return local.tr("The boxes that it has lost before the battle.");
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (const ProfileField* field = profileFieldAt(section))
        return field->title();
    return QStringList{local.tr("Name"),      local.tr("Type"),      local.tr("Stands"),   local.tr("Figures"),
                       local.tr("Ranks"),     local.tr("Muskets"),   local.tr("Officers"), local.tr("Player"),
                       local.tr("Formation"), local.tr("Commander"), local.tr("Arrives"),  local.tr("Damage"),
                       local.tr("Notes")}
        .value(section);
}

QVariant ArmyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto field = static_cast<Field>(index.column());
    if (role == Qt::TextAlignmentRole && isCount(field))
        return static_cast<int>(Qt::AlignCenter);
    const ArmyLine line = lineOf(index);
    const TroopPlan& troop = m_list.army.troops.at(line.troop);
    if (const ProfileField* profileField = profileFieldAt(field))
        return line.unit ? profileCell(troop.units.at(*line.unit), rules(), *profileField, role) : QVariant();
    return line.unit ? unitCell(troop, troop.units.at(*line.unit), rules(), field, role)
                     : troopCell(m_list.army, troop, rules(), field, role);
}

bool ArmyModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    Profile trial;
    const ProfileField* profileField = profileFieldAt(index.column());
    if (const auto set = profileField ? profileField->set(trial, rules(), value.toString()) : Result<>(); !set) {
        emit m_draft.failed(set.error().within(profileField->title()));
        return false;
    }
    // Passing through a worked-out count must not pin it.
    return (value == data(index, role) && !profileField) || edit([&](ArmyList& list) {
               setField(list.army, lineOf(index), static_cast<Field>(index.column()), value);
               return ArmyLines();
           });
}

Qt::ItemFlags ArmyModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const bool isUnit = lineOf(index).unit.has_value();
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
    const int field = index.column();
    const bool setsUnits = field == Player && rowCount(index.siblingAtColumn(0)) > 0;
    const bool isTroopsAlone = field == Officers || field == In || field == Commander;
    flags.setFlag(Qt::ItemIsEditable,
                  isUnit ? !isTroopsAlone : isTroopsAlone || field == Name || field == Arrives || setsUnits);
    return flags | (isUnit ? Qt::ItemNeverHasChildren : Qt::ItemIsDropEnabled);
}

QStringList ArmyModel::mimeTypes() const
{
    return {linesMimeType};
}

QMimeData* ArmyModel::mimeData(const QModelIndexList& indexes) const
{
    auto* dragged = new DraggedLines;
    dragged->setData(linesMimeType, {});
    for (const QModelIndex& index : indexes)
        dragged->lines.insert(lineOf(index));
    return dragged;
}

bool ArmyModel::dropMimeData(const QMimeData* data, Qt::DropAction, int row, int, const QModelIndex& parent)
{
    const auto* dragged = dynamic_cast<const DraggedLines*>(data);
    if (!dragged || dragged->lines.empty())
        return false;
    const bool troops = std::ranges::any_of(dragged->lines, [](ArmyLine line) { return !line.unit; });
    const int troopAbove = parent.isValid() ? lineOf(parent).troop : (row < 0 ? rowCount() : row) - 1;
    return edit([&](ArmyList& list) {
        // A troop that is dropped on another takes its place.
        if (troops)
            return moveTroops(list.army, dragged->lines,
                              troopAbove + (parent.isValid() && troopAbove <= dragged->lines.begin()->troop ? 0 : 1));
        if (troopAbove < 0)
            return moveUnits(list.army, dragged->lines, {0, 0});
        return moveUnits(list.army, dragged->lines,
                         {troopAbove, parent.isValid() && row >= 0 ? std::optional(row) : std::nullopt});
    });
}

} // namespace battlesheet
