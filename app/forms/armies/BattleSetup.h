#pragma once

#include "library/Collection.h"
#include "models/common/Workspace.h"

class QAction;
class QMenu;
class QWidget;

namespace battlesheet {

class NewBattleDialog;

/// The ways from armies to a battle and back, with their menu entries. It keeps the workspace's collection.
class BattleSetup : public QObject {
    Q_OBJECT

public:
    BattleSetup(Workspace& workspace, QWidget* window);

    /// It is read when first wanted, so that a start does not wait for it.
    Collection& collection();
    void addActions(QMenu& menu);

    void newBattle(std::optional<DocumentId> firstArmy = {});
    void startSample(const QString& name);
    void start(const Scenario& scenario);
    void openScenario(const QString& path);
    /// The battle in play, as it began.
    void saveScenario(const QString& path);
    void rematch();
    void carrySurvivorsForward();

signals:
    void armiesAsked();
    void scenarioAdded(battlesheet::DocumentId scenario);
    void failed(const battlesheet::Error& error);

private:
    NewBattleDialog* openForm(std::optional<Scenario> given);
    void enableActions();

    Workspace& m_workspace;
    QWidget* m_window;
    Collection m_collection;
    bool m_isRead = false;
    QAction* m_open = nullptr;
    QList<QAction*> m_needBattle;
};

} // namespace battlesheet
