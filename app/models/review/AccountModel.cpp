#include "models/review/AccountModel.h"

#include "render/Text.h"
#include "text/Language.h"
#include "text/Narration.h"

#include <QFont>

#include <algorithm>

namespace battlesheet {
namespace {

/// A row has room for two lines. The rest of a long note is read above the log.
constexpr int longestShown = 300;

} // namespace

AccountModel::AccountModel(const History& history, QObject* parent) : QAbstractTableModel(parent), m_history(history)
{
    refresh();
}

void AccountModel::setFilter(const LogFilter& filter)
{
    m_filter = filter;
    refresh();
}

void AccountModel::refresh()
{
    const Entries& entries = m_history.entries();
    beginResetModel();
    m_rows.clear();
    for (const int action : tellingOrder(entries)) {
        if (m_filter.passes(m_history.battle(), *entries[action]))
            m_rows.push_back({action, momentOf(entries, action)});
    }
    endResetModel();
}

int AccountModel::rowFor(int moment) const
{
    const auto after = std::ranges::upper_bound(m_rows, moment, {}, &Row::moment);
    if (after == m_rows.begin())
        return -1;
    return static_cast<int>(std::ranges::lower_bound(m_rows, std::prev(after)->moment, {}, &Row::moment) -
                            m_rows.begin());
}

int AccountModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int AccountModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant AccountModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || actionAt(index.row()) >= m_history.size())
        return {};
    const Entry& entry = *m_history.entries()[actionAt(index.row())];
    const auto words = [&] { return headline(local, m_history.battle(), entry).left(longestShown).simplified(); };
    if (role == Qt::DisplayRole)
        return index.column() == Number ? local.display(momentAt(index.row())) : words();
    if (role == Qt::ToolTipRole)
        return plainTip(words());
    if (role == Qt::FontRole && index.column() == Headline) {
        QFont font;
        font.setBold(kindOf(entry.action) == ActionKind::Turn);
        font.setItalic(kindOf(entry.action) == ActionKind::Note);
        return font;
    }
    return {};
}

} // namespace battlesheet
