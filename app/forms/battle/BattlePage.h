#pragma once

#include "models/battle/BattleModel.h"
#include "models/battle/LogModel.h"
#include "models/common/Settings.h"
#include "models/common/Workspace.h"
#include "session/Seat.h"

#include <QPointer>
#include <QWidget>

class QMenu;

namespace battlesheet {

class BattleActions;
class Board;
class CommandBar;
class EveningServing;
class FightPanel;
class Label;
class LogView;
class PhoneServer;
class PhonesPanel;
class UnitPanel;

/// The battle in play: both armies, the panel beside them, and the command line beneath.
class BattlePage : public QWidget {
    Q_OBJECT

public:
    BattlePage(Workspace& workspace, Settings& settings, QWidget* parent = nullptr);

    Seat& seat() const { return m_seat; }
    BattleModel& model() const { return *m_model; }
    PhoneServer& phones() const { return *m_phones; }
    EveningServing& serving() const { return *m_serving; }
    Board& board() const { return *m_board; }
    LogView& log() const { return *m_logView; }
    /// An action has been finished that the library would not take.
    bool hasUnsavedAction() const { return m_seat.at<Unsaved>() != nullptr; }
    QList<QMenu*> menus() const;
    /// For the top bar: the title, the turn and the main buttons. More buttons can be added to its layout.
    QWidget* tools() const { return m_tools; }

signals:
    void libraryUnitsWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeTools();
    QWidget* makePanel();
    QWidget* makeSideSteps();
    void wireBoard();
    void wireWorkspace(Workspace& workspace);
    void showTurn();
    void showSelection();
    void showMarks();
    void moveFocus();
    void showScoreboard();
    PhonesPanel& showPhones();

    Settings& m_settings;
    Seat& m_seat;
    PhoneServer* m_phones;
    EveningServing* m_serving;
    PhonesPanel* m_phonesPanel = nullptr;
    BattleModel* m_model;
    LogModel* m_log;
    BattleActions* m_actions;
    Board* m_board;
    CommandBar* m_commands;
    UnitPanel* m_unit;
    FightPanel* m_fight;
    LogView* m_logView = nullptr;
    Label* m_turn = nullptr;
    QPointer<QWidget> m_tools;
    QPointer<QWidget> m_scoreboard;
};

} // namespace battlesheet
