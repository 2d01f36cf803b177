#include "models/review/SessionsModel.h"

#include "render/Text.h"
#include "session/Session.h"
#include "text/Language.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace battlesheet {
namespace {

constexpr int pageRows = 30;

QString textOf(const SessionSummary& summary, int column)
{
    switch (column) {
    case SessionsModel::Title: return summary.title;
    case SessionsModel::Date: return QLocale().toString(summary.started.toLocalTime(), QLocale::ShortFormat);
    case SessionsModel::Rules: return local.shippedName(summary.rulesName.toStdString());
    case SessionsModel::Sides: return local.say("%1 against %2", summary.sides[0], summary.sides[1]);
    case SessionsModel::Players: return summary.players;
    case SessionsModel::Bounds: return local.display(summary.progress.bound);
    default: return resultText(summary);
    }
}

} // namespace

void SessionsModel::setLibrary(Library* library)
{
    beginResetModel();
    m_library = library;
    m_rows.clear();
    m_hasMore = false;
    endResetModel();
}

void SessionsModel::setSearch(const QString& search)
{
    m_query.search = search.trimmed();
    restart(pageRows);
}

void SessionsModel::showBin(bool bin)
{
    m_query.deleted = bin;
    restart(pageRows);
}

void SessionsModel::reload()
{
    restart(std::max(pageRows, rowCount()));
}

void SessionsModel::sort(int column, Qt::SortOrder order)
{
    using By = SessionQuery::Order;
    constexpr std::array orders{By::Title, By::Date, By::Rules, By::Sides, By::Players, By::Bound, By::Result};
    m_query.order = column >= 0 && column < ColumnCount ? orders.at(column) : By::Id;
    m_query.descending = order == Qt::DescendingOrder;
    restart(pageRows);
}

void SessionsModel::restart(int rows)
{
    std::vector<SessionSummary> first = read(0, rows);
    beginResetModel();
    m_rows = std::move(first);
    m_hasMore = std::ssize(m_rows) == rows;
    endResetModel();
}

std::vector<SessionSummary> SessionsModel::read(int offset, int limit)
{
    m_hasMore = false;
    if (!m_library)
        return {};
    m_query.offset = offset;
    m_query.limit = limit;
    auto found = m_library->sessions().list(m_query);
    if (!found)
        emit failed(found.error());
    return std::move(found).value_or(std::vector<SessionSummary>());
}

bool SessionsModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && m_hasMore;
}

void SessionsModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    // Each page is as long as all before it, so the end of a long list is a few steps away.
    const int wanted = rowCount();
    const std::vector<SessionSummary> page = read(rowCount(), wanted);
    if (page.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(page.size()) - 1);
    m_rows.insert(m_rows.end(), page.begin(), page.end());
    endInsertRows();
    m_hasMore = std::ssize(page) == wanted;
}

std::optional<int> SessionsModel::rowOf(SessionId id) const
{
    const auto found = std::ranges::find(m_rows, id, &SessionSummary::id);
    return found == m_rows.end() ? std::nullopt : std::optional(static_cast<int>(found - m_rows.begin()));
}

int SessionsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SessionsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SessionsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    switch (role) {
    case Qt::DisplayRole: return textOf(summary(index.row()), index.column());
    case Qt::ToolTipRole: return plainTip(textOf(summary(index.row()), index.column()));
    case Qt::TextAlignmentRole: return index.column() == Bounds ? QVariant(Qt::AlignCenter) : QVariant();
    default: return {};
    }
}

QVariant SessionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{local.tr("Title"),   local.tr("Date"),   local.tr("Rules"), local.tr("Sides"),
                       local.tr("Players"), local.tr("Bounds"), local.tr("Result")}
        .value(section);
}

} // namespace battlesheet
