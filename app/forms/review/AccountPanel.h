#pragma once

#include "models/review/AccountModel.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;
class QTableView;

namespace battlesheet {

class Label;

/// Beside a replay: the action that has just been played with its sum, and the whole log with its filters.
class AccountPanel : public QWidget {
    Q_OBJECT

public:
    explicit AccountPanel(const History& history);

    /// The history has changed.
    void refresh();
    void setMoment(int moment);
    /// Narrows the log to a unit, or widens it again if it was narrowed to that one.
    void toggleUnit(UnitIndex unit);
    void clearNote();

signals:
    void momentPicked(int moment);
    void noteWritten(const QString& text);
    /// The action's place in the log, from 0.
    void amendWanted(int action);

private:
    QWidget* makeDetail();
    void makeLog();
    void listSubjects();
    void filter();
    void showAction(int action);

    const History& m_history;
    AccountModel m_model;
    /// One for each entry of `m_subject`.
    std::vector<LogFilter> m_subjects;
    int m_moment = 0;
    /// The one that is shown, or -1.
    int m_action = -1;
    bool m_isFollowing = false;
    Label* m_headline = nullptr;
    Label* m_working = nullptr;
    QPushButton* m_amend = nullptr;
    QLineEdit* m_note = nullptr;
    QComboBox* m_subject = nullptr;
    QComboBox* m_kind = nullptr;
    QTableView* m_log = nullptr;
};

} // namespace battlesheet
