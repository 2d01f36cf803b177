#pragma once

#include <QObject>
#include <QPointer>

class QAction;
class QMenu;

namespace battlesheet {

class BattlePage;
class CatchUpWindow;
class MainWindow;
class SessionsPage;

/// What the window offers for a battle as a whole: printing it, catching up from paper, and reviewing it.
class SessionActions : public QObject {
    Q_OBJECT

public:
    explicit SessionActions(MainWindow& window);

    void addTo(QMenu& menu) const;
    /// Gives the page its Print button, and lets an action be put right from its log.
    void addTo(BattlePage& page);

    QWidget* makeSessionsPage();
    void reviewSample();
    bool hasUnenteredCatchUp() const;

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys, void (SessionActions::*act)());
    void refresh();
    void printBattleInView();
    void catchUp();
    void review();
    void writeReport();
    SessionsPage& showSessions();

    MainWindow& m_window;
    QAction* m_print = nullptr;
    QAction* m_catchUp = nullptr;
    QAction* m_review = nullptr;
    QAction* m_report = nullptr;
    QPointer<SessionsPage> m_sessions;
    QPointer<CatchUpWindow> m_catchUpWindow;
};

} // namespace battlesheet
