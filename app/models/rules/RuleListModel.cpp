#include "models/rules/RuleListModel.h"

#include "text/Tr.h"

#include <QLocale>

namespace battlesheet {

using Kind = RuleColumn::Kind;

RuleListModel::RuleListModel(RuleDraft& draft, QString list, QList<RuleColumn> columns, QObject* parent)
    : QAbstractTableModel(parent), m_draft(draft), m_list(std::move(list)), m_columns(std::move(columns))
{
    connect(&draft, &RuleDraft::changed, this, &RuleListModel::follow);
    follow();
}

void RuleListModel::follow()
{
    if (const auto rows = static_cast<int>(m_draft.value(m_list).toArray().size()); rows != m_rows) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, columnCount() - 1));
    }
}

QString RuleListModel::pathOf(const QModelIndex& index) const
{
    return m_list + u'[' + QString::number(index.row()) + "]." + column(index.column()).key;
}

QString RuleListModel::textOf(const QModelIndex& index) const
{
    const QJsonValue value = m_draft.value(pathOf(index));
    for (const auto& [word, name] : column(index.column()).choices) {
        // A key that is left out has the first choice.
        if (value == word || value.isUndefined())
            return name;
    }
    if (value.isDouble())
        return QLocale().toString(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    return localName(value.toString().toStdString());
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
    case Qt::EditRole: return kind == Kind::Name ? textOf(index) : m_draft.value(pathOf(index)).toVariant();
    case Qt::ToolTipRole: return atFault ? "<p>" + m_draft.error()->cause.toHtmlEscaped() : QVariant();
    case Qt::TextAlignmentRole:
        return kind == Kind::Number || kind == Kind::Percentage ? static_cast<int>(Qt::AlignCenter) : QVariant();
    case Qt::CheckStateRole:
        if (kind == Kind::Flag)
            return m_draft.value(pathOf(index)).toBool() ? Qt::Checked : Qt::Unchecked;
        return {};
    default: return {};
    }
}

bool RuleListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        m_draft.set(pathOf(index), value.toInt() == Qt::Checked);
    else if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    // A shipped name that is only looked at stays in English, and so goes on being translated.
    else if (value != data(index, role))
        m_draft.set(pathOf(index), QJsonValue::fromVariant(value));
    return true;
}

Qt::ItemFlags RuleListModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    // Only a battery has dice for ball.
    if (!index.isValid() || !m_draft.isEditable() || m_draft.value(pathOf(index)).isUndefined())
        return flags;
    return flags | (column(index.column()).kind == Kind::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace battlesheet
