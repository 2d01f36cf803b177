#include "models/rules/RuleListModel.h"

#include "formats/ClubRecordsJson.h"
#include "formats/Json.h"
#include "text/Language.h"
#include "text/ProfileFields.h"

#include <QLocale>

#include <algorithm>

namespace battlesheet {

using Kind = RuleColumn::Kind;

RuleListModel::RuleListModel(RuleDraft& draft, RuleListSource source, QObject* parent)
    : QAbstractTableModel(parent), m_draft(draft), m_source(std::move(source))
{
    connect(&draft, &RuleDraft::changed, this, &RuleListModel::follow);
    follow();
}

void RuleListModel::follow()
{
    const RuleList list = m_source();
    const auto rows = static_cast<int>(m_draft.value(list.path).toArray().size());
    if (rows != m_rows || list != RuleList{m_list, m_columns}) {
        beginResetModel();
        m_list = list.path;
        m_columns = list.columns;
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }
}

QString RuleListModel::pathOf(const QModelIndex& index) const
{
    return itemPath(index) + u'.' + column(index.column()).key;
}

QJsonValue RuleListModel::valueOf(const QModelIndex& index) const
{
    const RuleColumn& shown = column(index.column());
    if (shown.kind == Kind::Field) {
        const RuleSet& rules = m_draft.rules();
        const UnitType* type = findById(rules.types, m_draft.value(itemPath(index) + ".id").toString().toStdString());
        const QString own = type ? shown.field.textIn(type->profile, rules) : QString();
        return own.isEmpty() && type ? shown.field.usualText(*type, rules) : own;
    }
    const QJsonValue value = m_draft.value(pathOf(index));
    if (shown.kind == Kind::Choice && value.isBool())
        return value.toBool() ? "true" : "false";
    if (shown.kind == Kind::Box && value.isString())
        return lastBox;
    const QVariant& usual = shown.usual;
    return value.isUndefined() && usual.isValid() ? QJsonValue::fromVariant(usual) : value;
}

QString RuleListModel::textOf(const QModelIndex& index) const
{
    const RuleColumn& shown = column(index.column());
    const QJsonValue value = valueOf(index);
    const auto nameFor = [&](const QString& word) {
        const auto choice = std::ranges::find(shown.choices, word, &Choices::value_type::first);
        return choice == shown.choices.end() ? word : choice->second;
    };
    QStringList words = value.toVariant().toStringList();
    switch (shown.kind) {
    case Kind::Name: return local.shippedName(value.toString().toStdString());
    case Kind::Choice: return nameFor(value.toString());
    case Kind::Text:
    case Kind::Field: return value.toString();
    case Kind::Prose: return local.shippedName(value.toString().toStdString());
    case Kind::Box: return value == lastBox ? local.tr("the last") : local.display(value.toInt());
    case Kind::Texts:
    case Kind::Names: std::ranges::transform(words, words.begin(), nameFor); return words.join(", ");
    default:
        return value.isDouble() ? QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest) : QString();
    }
}

bool RuleListModel::isChecked(const QModelIndex& index) const
{
    const RuleColumn& shown = column(index.column());
    return shown.kind == Kind::Member ? valueOf(index).toArray().contains(shown.choices.first().first)
                                      : valueOf(index).toBool();
}

/// What the draft is to hold for what a player has entered.
QJsonValue RuleListModel::edited(const QModelIndex& index, const QVariant& value) const
{
    const RuleColumn& shown = column(index.column());
    QStringList words;
    if (shown.kind == Kind::Member) {
        words = valueOf(index).toVariant().toStringList();
        words.removeAll(shown.choices.first().first);
        if (value.toBool())
            words << shown.choices.first().first;
    } else if (shown.kind == Kind::Texts || shown.kind == Kind::Names) {
        // A name that is none of the choices is kept, for the reader to explain.
        for (const QString& typed : namesInList(value.toString())) {
            const auto choice = std::ranges::find_if(
                shown.choices, [&](const auto& it) { return it.second.compare(typed, Qt::CaseInsensitive) == 0; });
            words << (choice == shown.choices.end() ? typed : choice->first);
        }
    } else if (shown.kind == Kind::Box && value == lastBox) {
        return "last";
    } else if (shown.kind == Kind::Choice && (value == "true" || value == "false") && shown.usual == "false") {
        return value == "true";
    } else {
        return shown.usual.isValid() && value == shown.usual ? QJsonValue(QJsonValue::Undefined)
                                                             : QJsonValue::fromVariant(value);
    }
    return QJsonArray::fromStringList(words);
}

int RuleListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RuleListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_columns.value(section).title : QVariant();
}

QVariant RuleListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Kind kind = column(index.column()).kind;
    const bool atFault = m_draft.error() && m_draft.error()->place == pathOf(index);
    switch (role) {
    case Qt::DisplayRole: return (atFault ? "⚠ " : "") + textOf(index);
    case Qt::EditRole:
        return kind == Kind::Name || kind == Kind::Texts || kind == Kind::Names ? textOf(index)
                                                                                : valueOf(index).toVariant();
    case Qt::ToolTipRole: return atFault ? "<p>" + m_draft.error()->cause.toHtmlEscaped() : QVariant();
    case Qt::TextAlignmentRole:
        return kind == Kind::Number || kind == Kind::Percentage || kind == Kind::Box || kind == Kind::Field
                   ? static_cast<int>(Qt::AlignCenter)
                   : QVariant();
    case Qt::CheckStateRole:
        if (column(index.column()).isFlag())
            return isChecked(index) ? Qt::Checked : Qt::Unchecked;
        return {};
    default: return {};
    }
}

void RuleListModel::putField(const QModelIndex& index, const QString& text)
{
    const ProfileField& field = column(index.column()).field;
    Profile profile =
        fromJson<Profile>(QJsonObject{{"tracks", m_draft.value(itemPath(index) + ".tracks")}}).value_or(Profile());
    if (const auto done = field.set(profile, m_draft.rules(), text); !done)
        emit m_draft.failed(done.error().within(field.title()));
    else
        m_draft.replace(itemPath(index) + ".tracks", toJson(profile).value("tracks"));
}

void RuleListModel::put(const QModelIndex& index, const QVariant& value)
{
    const RuleColumn shown = column(index.column());
    if (shown.kind == Kind::Field) {
        putField(index, value.toString());
    } else if (shown.rival.isEmpty() || value == shown.usual) {
        m_draft.set(pathOf(index), edited(index, value));
    } else {
        QJsonObject item = m_draft.value(itemPath(index)).toObject();
        item[shown.key] = edited(index, value);
        item.remove(shown.rival);
        m_draft.replace(itemPath(index), item);
    }
}

bool RuleListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        m_draft.set(pathOf(index), edited(index, value.toInt() == Qt::Checked));
    else if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    // A shipped name that is only looked at stays in English, and so goes on being translated.
    else if (value != data(index, role))
        put(index, value);
    return true;
}

Qt::ItemFlags RuleListModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    // Only a battery has dice for ball.
    if (!index.isValid() || !m_draft.isEditable() || valueOf(index).isUndefined())
        return flags;
    return flags | (column(index.column()).isFlag() ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace battlesheet
