#pragma once

#include "store/SessionStore.h"

#include <QStackedWidget>

namespace battlesheet {

class ReplayPage;
class SessionList;
class Workspace;

/// Past battles: the library's sessions and records, or the one that is under review.
class SessionsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit SessionsPage(Workspace& workspace, QWidget* parent = nullptr);

    void review(SessionId id);
    void reviewSample();
    /// Null while the list is shown.
    ReplayPage* replay() const { return m_replay; }

signals:
    void battleInPlayDeleted();

private:
    void closeReplay();

    Workspace& m_workspace;
    SessionList* m_list = nullptr;
    ReplayPage* m_replay = nullptr;
};

} // namespace battlesheet
