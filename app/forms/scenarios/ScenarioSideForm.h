#pragma once

#include "models/armies/ArmyModel.h"
#include "models/common/Draft.h"

#include <QMenu>

namespace battlesheet {

/// One side of a scenario: its army, its colour and its own briefing.
class ScenarioSideForm : public QWidget {
    Q_OBJECT

public:
    ScenarioSideForm(ScenarioDraft& draft, SideIndex side);

signals:
    void told(const QString& news);

private:
    QLayout* makeButtons();
    void listArmies(QMenu& menu);
    void pasteList();
    void takeArmy(const ArmyList& list);
    void keepInLibrary();
    /// By the player, or by an army that is there already. Until then, an army brings its rules with it.
    bool areRulesChosen() const;
    QColor colour() const;

    ScenarioDraft& m_draft;
    SideIndex m_side;
    ArmyModel* m_model;
};

} // namespace battlesheet
