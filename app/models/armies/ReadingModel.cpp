#include "models/armies/ReadingModel.h"

#include "import/Vocabulary.h"
#include "models/armies/SheetPreviewModel.h"
#include "render/Text.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"
#include "text/ProfileFields.h"

#include <QFont>

namespace battlesheet {
namespace {

QString nameOfRole(LineRole role)
{
    switch (role) {
    case LineRole::Unit: return local.tr("Unit");
    case LineRole::Heading: return local.tr("Heading");
    case LineRole::Side: return local.tr("Side");
    case LineRole::Detail: return local.tr("Note");
    case LineRole::Nothing: break;
    }
    return local.tr("Nothing");
}

bool isHeadingLine(const LineReading& line)
{
    return line.role == LineRole::Heading || line.role == LineRole::Side;
}

} // namespace

QString strengthTextOf(const LineReading& line)
{
    QStringList parts;
    for (const auto& [measure, written] : line.strength) {
        const auto count = readCount(written, measure == Column::Stands ? Thousands::Unlikely : Thousands::Expected);
        const int number = static_cast<int>(count.value_or(0));
        if (number <= 0)
            parts.append(written.left(limits::nameLength));
        else if (measure == Column::Stands)
            parts.append(local.tr("%n stand(s)", nullptr, number));
        else if (measure == Column::Figures)
            parts.append(local.tr("%n figure(s)", nullptr, number));
        else
            parts.append(local.tr("%n (man|men)", nullptr, number));
    }
    return parts.join(", ") + (line.copies > 1 ? " ×" + QString::number(line.copies) : QString());
}

QString costTextOf(const LineReading& line)
{
    return line.cost ? local.tr("%n point(s)", nullptr, *line.cost) : QString();
}

void ReadingModel::setSheet(const ArmySheet* sheet)
{
    beginResetModel();
    m_sheet = sheet;
    m_lines.clear();
    m_remarks.clear();
    endResetModel();
}

void ReadingModel::setReading(const std::vector<LineReading>& lines, const std::vector<Remark>& remarks,
                              const RuleSet& rules)
{
    m_rules = rules;
    m_lines.clear();
    m_remarks.clear();
    for (const LineReading& line : lines)
        m_lines.insert(line.row, line);
    for (const Remark& remark : remarks)
        m_remarks[remark.row].append(signOf(remark) + u' ' + remark.text);
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, Fields - 1));
}

int ReadingModel::rowCount(const QModelIndex& parent) const
{
    return m_sheet && !parent.isValid() ? static_cast<int>(m_sheet->table.rows.size()) + 1 : 0;
}

int ReadingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Fields;
}

QVariant ReadingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{local.tr("Read as"), local.tr("Name"), local.tr("Type"), local.tr("Strength"), local.tr("Also")}
        .value(section);
}

const LineReading* ReadingModel::readingAt(int row) const
{
    const auto found = row < 1 ? m_lines.cend() : m_lines.constFind(m_sheet->table.rows.at(row - 1).number);
    return found == m_lines.cend() ? nullptr : &*found;
}

QString ReadingModel::textOf(const LineReading& line, Field field) const
{
    const bool isUnit = line.role == LineRole::Unit;
    const UnitType* type = findById(m_rules.types, line.type);
    switch (field) {
    case Role: return nameOfRole(line.role);
    case Name: return isUnit || isHeadingLine(line) ? line.name.left(limits::nameLength) : QString();
    case Type: return type ? local.shippedName(type->name) : isUnit ? line.unknownType + u'?' : QString();
    case Strength: return isUnit && line.strength.empty() && !line.unit ? "?" : strengthTextOf(line);
    case Rest:
    case Fields: break;
    }
    return restOf(line);
}

QString ReadingModel::restOf(const LineReading& line) const
{
    QStringList parts{line.commander, costTextOf(line)};
    if (line.arrives > 1)
        parts.append(local.say("arrives in bound %1", *line.arrives));
    if (line.unit) {
        if (line.unit->figures && !line.strength.contains(Column::Figures))
            parts.append(local.tr("%n figure(s)", nullptr, *line.unit->figures));
        for (const ProfileField& field : profileFieldsOf(m_rules)) {
            const QString text = field.textIn(line.unit->profile, m_rules);
            parts.append(text.isEmpty() || field.kind == ProfileField::Kind::Traits ? text
                                                                                    : field.title() + u' ' + text);
        }
        for (const Weapon& weapon : line.unit->profile.weapons.value_or(std::vector<Weapon>()))
            parts.append(display(weapon.name));
        parts << display(line.unit->player) << display(line.unit->notes).left(limits::nameLength).simplified();
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

QVariantList ReadingModel::choicesFor(Field field) const
{
    QVariantList choices;
    if (field == Role) {
        for (const LineRole role :
             {LineRole::Unit, LineRole::Heading, LineRole::Side, LineRole::Detail, LineRole::Nothing})
            choices << nameOfRole(role) << static_cast<int>(role);
    } else if (field == Type) {
        for (const UnitType& type : m_rules.types)
            choices << local.shippedName(type.name) << display(type.id);
    }
    return choices;
}

bool ReadingModel::isCorrected(const LineReading& line, Field field) const
{
    const LineCorrection& correction = m_sheet->correctionOf(line.row);
    return (field == Role && correction.role) || (field == Name && correction.name) ||
           (field == Type && correction.type) || (field == Strength && correction.strength);
}

QVariant ReadingModel::data(const QModelIndex& index, int role) const
{
    const LineReading* line = readingAt(index.row());
    const auto field = static_cast<Field>(index.column());
    if (!line)
        return {};
    if (role == Qt::DisplayRole)
        return QString(field == Name ? 3 * line->depth : 0, u' ') + textOf(*line, field);
    if (role == Qt::EditRole) {
        if (field == Role)
            return static_cast<int>(line->role);
        return field == Type ? display(line->type) : field == Strength ? strengthTextOf(*line) : textOf(*line, field);
    }
    if (role == Qt::ToolTipRole) {
        const QString tip = (QStringList(textOf(*line, field)) + m_remarks.value(line->row)).join(u'\n').trimmed();
        return tip.isEmpty() ? QVariant() : plainTip(tip);
    }
    if (role == choicesRole)
        return choicesFor(field);
    if (role != Qt::FontRole)
        return {};
    QFont font;
    font.setBold(isHeadingLine(*line) && field != Rest);
    font.setItalic(line->role == LineRole::Nothing);
    font.setUnderline(isCorrected(*line, field));
    return font;
}

Qt::ItemFlags ReadingModel::flags(const QModelIndex& index) const
{
    const LineReading* line = readingAt(index.row());
    const bool isOfUnit = index.column() == Type || index.column() == Strength;
    const bool isEditable = line && index.column() != Rest && !(isOfUnit && isHeadingLine(*line));
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool ReadingModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, Qt::EditRole))
        return false;
    // A signal has the list read again, and this line with it.
    const LineReading line = *readingAt(index.row());
    LineCorrection correction = m_sheet->correctionOf(line.row);
    if (index.column() == Type && !line.unknownType.isEmpty() && !correction.type) {
        emit taught(line.unknownType, value.toString().toStdString());
        return true;
    }
    if (index.column() == Role)
        correction.role = static_cast<LineRole>(value.toInt());
    else if (index.column() == Name)
        correction.name = value.toString();
    else if (index.column() == Type)
        correction.type = value.toString().toStdString();
    else
        correction.strength = value.toString();
    // Whoever gives a skipped line a name, a type or a strength means it as a unit.
    if (index.column() != Role && (line.role == LineRole::Nothing || line.role == LineRole::Detail))
        correction.role = LineRole::Unit;
    emit corrected(line.row, correction);
    return true;
}

} // namespace battlesheet
