#pragma once

#include "models/common/Settings.h"
#include "session/Seat.h"

#include <QWidget>

class QVBoxLayout;

namespace battlesheet {

class Callout;
class FittedScrollArea;
class FlatButton;
class Label;
class OddsView;

/// What the seat has in hand, from picking a target to what must be done on the table. Each stage has a widget of its
/// own, which is made when the stage begins.
class FightPanel : public QWidget {
    Q_OBJECT

public:
    FightPanel(Seat& seat, Settings& settings, QWidget* parent = nullptr);

    /// Gives the keyboard to the stage's form.
    void focusForm();
    void takeDigit(const QString& digit);
    /// Shows the odds against the unit under the pointer, while a target is wanted.
    void previewTarget(std::optional<UnitId> target);
    /// Shows the odds of the command that is being typed.
    void previewTyped(std::optional<Action> action);

    // A layout takes a height for width as the least, and would squeeze the sheet above for it. The form can scroll.
    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showStage();
    QWidget* makeForm();
    void showWords();
    void showProblem();
    void showOdds();
    /// The action that the odds and warnings are for.
    std::optional<Action> actionInView() const;
    QString headingText() const;
    QString adviceText() const;

    Seat& m_seat;
    Settings& m_settings;
    Label* m_heading;
    Label* m_advice;
    Label* m_warning;
    Callout* m_trouble;
    Label* m_problem;
    FlatButton* m_saveAgain;
    QVBoxLayout* m_details = nullptr;
    FittedScrollArea* m_scroll = nullptr;
    OddsView* m_odds;
    QWidget* m_form = nullptr;
    std::optional<UnitId> m_pointed;
    std::optional<Action> m_typed;
};

} // namespace battlesheet
