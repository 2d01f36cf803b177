#pragma once

#include "models/rules/RuleDraft.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QTabBar;
class QVBoxLayout;

namespace battlesheet {

class ProcedureTrial;
class StatusNote;

/// The Rules page's tab for a club's own dice: one procedure at a time, beside a trial of it.
class ProcedureEditor : public QWidget {
    Q_OBJECT

public:
    explicit ProcedureEditor(RuleDraft& draft);

signals:
    void oddsWanted();

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

private:
    QLayout* makeTop();
    QWidget* makeHead();
    QWidget* makeAsks();
    QString path() const { return QString("procedures[%1]").arg(m_current); }
    void add(const RuleSet& pattern);
    /// By so many places, or with 0 out of the rule set.
    void move(int by);
    void follow();
    void showForm();

    RuleDraft& m_draft;
    int m_current = 0;
    QTabBar* m_names;
    QList<QPushButton*> m_buttons;
    StatusNote* m_problem;
    QScrollArea* m_scroll;
    QVBoxLayout* m_column;
    QWidget* m_head = nullptr;
    QWidget* m_steps = nullptr;
    QScrollArea* m_trialScroll;
    ProcedureTrial* m_trial;
    /// What the head and the steps were made for.
    QString m_headPath;
    QString m_shape;
};

} // namespace battlesheet
