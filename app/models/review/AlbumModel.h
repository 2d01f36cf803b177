#pragma once

#include "session/SessionAlbum.h"

#include <QAbstractListModel>
#include <QIcon>

#include <map>

namespace battlesheet {

/// A session's photographs, in the order of their moments. A picture is read only when it is looked at.
class AlbumModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{120, 90};

    /// The session must outlive it.
    explicit AlbumModel(const Session& session, QObject* parent = nullptr);

    /// Reads the list again. It resets only if that has changed, as when a phone has sent one.
    Result<> refresh();
    const Photograph& at(int row) const { return m_photographs.at(row); }
    /// No later than the log's end, since actions may have been undone.
    int momentAt(int row) const;
    /// Empty if it cannot be read.
    Picture pictureAt(int row) const;
    /// -1 if it is not there.
    int rowOf(PhotographId id) const;
    /// The last that was taken at or before a moment, or -1.
    int rowShownAt(int moment) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Session& m_session;
    std::vector<Photograph> m_photographs;
    /// By digest.
    mutable std::map<QString, QIcon> m_thumbnails;
};

} // namespace battlesheet
