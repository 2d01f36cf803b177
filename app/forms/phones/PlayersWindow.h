#pragma once

#include "session/Session.h"

#include <QDialog>

class QTreeWidget;
class QTreeWidgetItem;

namespace battlesheet {

class PhoneServer;
class StatusNote;
class Workspace;

/// "Who plays what": tonight's players, before, during or after a battle, with or without phones.
class PlayersWindow : public QDialog {
    Q_OBJECT

public:
    /// `server` may be null. The window deletes itself when it is closed.
    PlayersWindow(Workspace& workspace, Session& session, const PhoneServer* server, QWidget* parent);

private:
    void listForces();
    void listPlayers();
    void assign(const QTreeWidgetItem& item);
    void printPacks();

    Workspace& m_workspace;
    Session& m_session;
    const PhoneServer* m_server;
    QTreeWidget* m_players;
    QTreeWidget* m_forces;
    StatusNote* m_note;
};

} // namespace battlesheet
