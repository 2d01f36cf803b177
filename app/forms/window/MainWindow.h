#pragma once

#include "models/common/Settings.h"
#include "models/common/Workspace.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace battlesheet {

class BattlePage;
class BattleSetup;
class Recovery;
class SessionActions;
class TopBar;

/// The one window: a row of tabs over pages that are built when first shown.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// With no path, the library is the one last used.
    explicit MainWindow(const QString& libraryPath = {});

    Workspace& workspace() { return *m_workspace; }
    BattleSetup& setup() { return *m_setup; }
    Settings& settings() { return *m_settings; }
    /// Null while no battle is in play.
    BattlePage* battlePage() const;

    /// By the name of its tab, such as "battle". Returns the page, or null if there is no library for it.
    QWidget* showPage(const QString& name);
    /// Tells of an error that no page has a place for. It does not block.
    void report(const Error& error);

    /// A scenario, a session file or an army list.
    void openFile(const QString& path);
    void showWelcome();
    void newBattle();
    /// Runs `leave` at once if closing the window would lose nothing, and otherwise if the player agrees to the loss.
    void askBeforeLeaving(const std::function<void()>& leave);

protected:
    bool event(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Page {
        QString name;
        std::function<QWidget*()> make;
        QPointer<QWidget> widget;
    };

    void addPages();
    void addPage(const QString& name, const QString& title, std::function<QWidget*()> make);
    QWidget* makeArmiesPage();
    QWidget* makeRulesPage();
    void addFileMenu();
    void dropPages();
    /// A sentence for each thing that is not in the library, once the field in use has stored what it can.
    QStringList unsavedWork() const;
    void showBattle();
    void showWidget(QWidget* page);

    Settings* m_settings;
    Workspace* m_workspace;
    BattleSetup* m_setup;
    TopBar* m_topBar;
    Recovery* m_recovery;
    QStackedWidget* m_stack;
    SessionActions* m_sessionActions = nullptr;
    std::vector<Page> m_pages;
    QPointer<QWidget> m_welcome;
    /// The battle's own menus go before it.
    QAction* m_viewMenu = nullptr;
    /// Enabled only while a library is open.
    QList<QAction*> m_needLibrary;
    QPointer<QWidget> m_leavingQuestion;
    bool m_isLossAgreed = false;
};

} // namespace battlesheet
