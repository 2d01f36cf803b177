#pragma once

#include "models/review/SessionsModel.h"

#include <QWidget>

#include <functional>
#include <optional>

class QBoxLayout;
class QCheckBox;
class QPushButton;
class QTableView;

namespace battlesheet {

class Label;
class Workspace;

/// The table of the library's sessions, and all that can be done with one.
class SessionList : public QWidget {
    Q_OBJECT

public:
    explicit SessionList(Workspace& workspace);

    void setSearch(const QString& search) { m_model.setSearch(search); }
    void reload();
    void tell(const Result<>& outcome, const QString& done = {});

    void importFrom(const QString& path);
    /// Of the session that is selected.
    void exportTo(const QString& path);
    void renameTo(const QString& title);

signals:
    void reviewWanted(battlesheet::SessionId id);
    void sampleWanted();
    void battleInPlayDeleted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeTable();
    QBoxLayout* makeButtons();
    QPushButton* addButton(QBoxLayout& row, const QString& name, const QString& text,
                           const std::function<void()>& work);
    std::optional<SessionSummary> selected() const;
    void select(SessionId id);
    void refreshButtons();

    void putInPlay(const Result<SessionId>& id);
    void startRematch(SessionId id);
    void askForTitle(const SessionSummary& session);
    void setDeleted(const SessionSummary& session, bool deleted);

    Workspace& m_workspace;
    SessionsModel m_model;
    QTableView* m_table = nullptr;
    QCheckBox* m_bin = nullptr;
    Label* m_empty = nullptr;
    Label* m_notice = nullptr;
    /// They need a session, and one that is not in the bin.
    std::vector<QPushButton*> m_sessionButtons;
    QPushButton* m_restore = nullptr;
    QPushButton* m_undoDelete = nullptr;
    std::optional<SessionSummary> m_lastDeleted;
};

} // namespace battlesheet
