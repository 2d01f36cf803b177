#pragma once

#include "models/review/AlbumModel.h"

#include <QWidget>

#include <functional>

class QLineEdit;
class QListView;
class QPushButton;

namespace battlesheet {

class Label;
class PhotoView;
class Workspace;

/// A replay's photographs: one large, the rest in a strip, and the means to add, caption, move and remove them.
class AlbumPanel : public QWidget {
    Q_OBJECT

public:
    using Undo = std::function<Result<>()>;

    AlbumPanel(Workspace& workspace, const Session& session);

    /// A small view of the photograph that belongs to the moment, to stand beside the board. It is hidden while there
    /// is none.
    QWidget* glimpse() const { return m_glimpse; }

    void setMoment(int moment);
    void refresh();
    void askForFiles();
    /// At the moment that is shown. One that is refused does not keep the others out.
    void addFiles(const QStringList& paths);

signals:
    void momentPicked(int moment);
    /// The glimpse has been clicked, or a photograph has been added.
    void wanted();
    /// `undo` may be empty.
    void changed(const QString& news, const battlesheet::AlbumPanel::Undo& undo);
    void failed(const battlesheet::Error& error);

private:
    QWidget* makeGlimpse();
    void showPhotograph(int row);
    void storeCaption();
    void moveHere();
    void remove();
    void tell(const Result<>& outcome, const QString& news = {}, const Undo& undo = {});
    /// Stores a change, and shows what came of it.
    Result<> write(const Result<>& outcome);

    Workspace& m_workspace;
    const Session& m_session;
    Album m_album;
    AlbumModel* m_model;
    int m_moment = 0;
    std::optional<Photograph> m_shown;
    PhotoView* m_large;
    Label* m_hint;
    QLineEdit* m_caption;
    QPushButton* m_move;
    QPushButton* m_remove;
    QListView* m_strip;
    QWidget* m_glimpse = nullptr;
    PhotoView* m_small = nullptr;
    Label* m_smallCaption = nullptr;
};

} // namespace battlesheet
