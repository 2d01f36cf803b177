#pragma once

#include "models/battle/Table.h"
#include "models/common/Settings.h"

#include <QWidget>

class QVBoxLayout;

namespace battlesheet {

class ActionForm;
class Callout;
class FittedScrollArea;
class FlatButton;
class Label;
class OddsView;
class PromptBox;
class SumsView;

/// The action in hand, from picking its target to what must be done on the table.
class ExchangePanel : public QWidget {
    Q_OBJECT

public:
    ExchangePanel(Table& table, const Settings& settings, QWidget* parent = nullptr);

    void focusQuestion();
    /// Shows the odds against the unit under the pointer, while a target is wanted.
    void previewTarget(std::optional<UnitIndex> target);
    /// Shows the odds of the command that is being typed.
    void previewTyped(std::optional<Action> action);

    // A layout takes a height for width as the least, and would squeeze the sheet above for it. The sum can scroll.
    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What the panel was last built for. Most changes, such as a mark by hand, leave it as it is.
    struct Shown {
        Table::Stage stage = Table::Stage::Idle;
        Verb verb = Verb::Fire;
        std::vector<UnitIndex> involved;
        const Entry* outcome = nullptr;
        int actions = 0;
        std::size_t answers = 0;

        bool operator==(const Shown&) const = default;
    };

    void refresh();
    void rebuild();
    void showForm();
    void showFormations(const Effects& effects);
    void showOdds();
    QString headingText() const;
    QString adviceText() const;

    Table& m_table;
    const Settings& m_settings;
    Label* m_heading;
    Label* m_advice;
    PromptBox* m_prompt;
    Callout* m_trouble;
    Label* m_problem;
    FlatButton* m_saveAgain;
    Callout* m_telling;
    Label* m_outcome;
    Label* m_instructions;
    QVBoxLayout* m_details;
    FittedScrollArea* m_scroll;
    SumsView* m_working;
    OddsView* m_odds;
    ActionForm* m_form = nullptr;
    QWidget* m_formations = nullptr;
    std::optional<Shown> m_shown;
    std::optional<UnitIndex> m_pointed;
    std::optional<Action> m_typed;
};

} // namespace battlesheet
