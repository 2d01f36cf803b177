#include "models/review/AlbumModel.h"

#include "render/Picture.h"
#include "render/Text.h"
#include "text/Language.h"

#include <QPixmap>

#include <algorithm>

namespace battlesheet {

AlbumModel::AlbumModel(const Session& session, QObject* parent) : QAbstractListModel(parent), m_session(session) {}

Result<> AlbumModel::refresh()
{
    return albumOf(m_session).photographs().map([this](std::vector<Photograph> stored) {
        if (stored == m_photographs)
            return;
        beginResetModel();
        m_photographs = std::move(stored);
        endResetModel();
    });
}

int AlbumModel::momentAt(int row) const
{
    return std::min(at(row).moment, m_session.history().size());
}

Picture AlbumModel::pictureAt(int row) const
{
    return {{}, albumOf(m_session).picture(at(row)).value_or(QByteArray()).toStdString()};
}

int AlbumModel::rowOf(PhotographId id) const
{
    const auto found = std::ranges::find(m_photographs, id, &Photograph::id);
    return found == m_photographs.end() ? -1 : static_cast<int>(found - m_photographs.begin());
}

int AlbumModel::rowShownAt(int moment) const
{
    int row = rowCount() - 1;
    while (row >= 0 && momentAt(row) > moment)
        --row;
    return row;
}

int AlbumModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_photographs.size());
}

QVariant AlbumModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = index.row();
    if (role == Qt::DisplayRole)
        return momentAt(row) == 0 ? local.tr("At the start") : local.say("Action %1", momentAt(row));
    if (role == Qt::ToolTipRole)
        return plainTip(at(row).caption);
    if (role == Qt::AccessibleDescriptionRole)
        return at(row).caption;
    if (role != Qt::DecorationRole)
        return {};
    const auto [thumbnail, isNew] = m_thumbnails.try_emplace(at(row).digest);
    if (isNew)
        thumbnail->second = QPixmap::fromImage(imageOf(pictureAt(row), thumbnailSize * 2));
    return thumbnail->second;
}

} // namespace battlesheet
