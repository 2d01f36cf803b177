#pragma once

#include "models/battle/BattleModel.h"
#include "session/Session.h"

#include <QWidget>

#include <memory>

class QAbstractButton;
class QStackedWidget;

namespace battlesheet {

class AccountPanel;
class AlbumPanel;
class Board;
class ChartsPanel;
class Label;
class PageTabs;
class Timeline;
class Workspace;

/// One session under review: the board at any moment, read-only, with its log, charts, photographs and its report.
class ReplayPage : public QWidget {
    Q_OBJECT

public:
    /// It has a `Session` of its own even for the battle in play, and the two keep in step through the library.
    ReplayPage(Workspace& workspace, std::unique_ptr<Session> session);

    const Session& session() const { return *m_session; }
    /// As it is shown.
    const Battle& battle() const { return m_model->battle(); }
    int moment() const;
    void seek(int moment);

    void openReport();
    void print();

signals:
    void closeWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Undo = std::function<Result<>()>;

    QLayout* makeHead();
    QWidget* makeNotice();
    void showMoment(int moment);
    void takeChange();
    void addNote(const QString& text);
    void amend(int action);
    void playOn();
    Undo undoInLog();
    /// With `undo`, the notice offers to take it back.
    void tell(const Result<>& outcome, const QString& done, const Undo& undo = {});

    Workspace& m_workspace;
    Session* m_session = nullptr;
    BattleModel* m_model = nullptr;
    Board* m_board = nullptr;
    ChartsPanel* m_charts = nullptr;
    AlbumPanel* m_album = nullptr;
    QStackedWidget* m_views = nullptr;
    AccountPanel* m_account = nullptr;
    Timeline* m_timeline = nullptr;
    PageTabs* m_tabs = nullptr;
    QAbstractButton* m_undo = nullptr;
    Undo m_takeBack;
    Label* m_position = nullptr;
    Label* m_notice = nullptr;
};

} // namespace battlesheet
