#include "models/battle/LogModel.h"

#include "render/Text.h"
#include "text/Language.h"
#include "text/Narration.h"
#include "text/ResultView.h"
#include "text/Sums.h"

#include <QScopedValueRollback>

namespace battlesheet {
namespace {

constexpr int pageRows = 12;
/// More than a window shows, or each action would drop rows that are fetched again at once.
constexpr int keptRows = 2 * pageRows;

} // namespace

LogModel::LogModel(const History& history, QObject* parent)
    : QAbstractListModel(parent), m_history(history), m_newest(history.size()), m_named(history.battle())
{
    restart();
}

std::optional<LogModel::Row> LogModel::rowFor(int number) const
{
    const auto& entry = m_history.entries()[number - 1];
    if (m_filter && !m_filter(*entry))
        return std::nullopt;
    const LogLine line = logLineOf(local, m_named, *entry);
    return Row{number, entry, line.title, line.detail};
}

std::vector<LogModel::Row> LogModel::nextPage()
{
    std::vector<Row> page;
    for (m_unread = std::min(m_unread, m_history.size()); m_unread > 0 && page.size() < pageRows; --m_unread) {
        if (auto row = rowFor(m_unread))
            page.push_back(std::move(*row));
    }
    return page;
}

void LogModel::restart()
{
    const QScopedValueRollback changing(m_changing, true);
    beginResetModel();
    m_named = m_history.battle();
    m_unread = m_newest;
    m_rows = nextPage();
    endResetModel();
}

void LogModel::refresh(std::optional<int> actions)
{
    const int before = std::exchange(m_newest, std::min(actions.value_or(m_history.size()), m_history.size()));
    const auto stillInForce = [this](const Row& row) { return m_history.entries()[row.number - 1] == row.entry; };
    const bool oneMore = m_newest == before + 1 && !m_filter && &m_named.order() == &m_history.battle().order() &&
                         std::ranges::all_of(m_rows, stillInForce);
    if (!oneMore) {
        restart();
        return;
    }

    const QScopedValueRollback changing(m_changing, true);
    if (m_rows.size() > keptRows) {
        beginRemoveRows({}, keptRows, rowCount() - 1);
        m_unread = m_rows[keptRows].number;
        m_rows.resize(keptRows);
        endRemoveRows();
    }
    beginInsertRows({}, 0, 0);
    m_rows.insert(m_rows.begin(), *rowFor(m_newest));
    endInsertRows();
}

void LogModel::setFilter(Filter filter)
{
    m_filter = std::move(filter);
    restart();
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows.at(index.row());
    switch (role) {
    case Qt::DisplayRole: return row.headline;
    case Qt::ToolTipRole:
        return plainTip((headline(local, m_named, *row.entry) + u'\n' +
                         sumsText(local, m_named, row.entry->effects).replace(" · ", "\n"))
                            .trimmed());
    case SumsRole: return row.sums;
    case NumberRole: return row.number;
    case KindRole:
        if (std::holds_alternative<EndHalfBound>(row.entry->action))
            return QVariant::fromValue(Kind::Turn);
        return QVariant::fromValue(std::holds_alternative<Note>(row.entry->action) ? Kind::Remark : Kind::Play);
    default: return {};
    }
}

bool LogModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && m_unread > 0 && !m_changing;
}

void LogModel::fetchMore(const QModelIndex& parent)
{
    const std::vector<Row> page = canFetchMore(parent) ? nextPage() : std::vector<Row>();
    if (page.empty())
        return;
    const QScopedValueRollback changing(m_changing, true);
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(page.size()) - 1);
    m_rows.insert(m_rows.end(), page.begin(), page.end());
    endInsertRows();
}

} // namespace battlesheet
