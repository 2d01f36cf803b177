#pragma once

#include "history/Amend.h"
#include "text/ActionForm.h"
#include "text/Error.h"

#include <QDialog>

#include <optional>

class QPushButton;
class QRadioButton;
class QTableWidget;

namespace battlesheet {

class FieldsView;
class Label;
class Session;
class Workspace;

/// Puts an earlier action right. It shows what would come of the later play, and stores nothing until it is confirmed.
class AmendWindow : public QDialog {
    Q_OBJECT

public:
    /// `index` is the action's place in the log, from 0. The window deletes itself when it is closed.
    AmendWindow(Workspace& workspace, Session& session, int index, QWidget* parent);

private:
    QWidget* makeChoices();
    Result<Amendment> amendment() const;
    AmendingForm form() const;
    void preview();
    void listActions(const Amendment& amendment);
    void listEndings(const Amendment& amendment);
    void confirm();

    Workspace& m_workspace;
    Session& m_session;
    int m_index;
    std::shared_ptr<const Entry> m_entry;
    Battle m_before;
    std::optional<Amendment> m_shown;
    QRadioButton* m_strike = nullptr;
    FieldsView* m_fields = nullptr;
    Filling m_filled;
    QTableWidget* m_changes = nullptr;
    Label* m_verdict = nullptr;
    QPushButton* m_confirm = nullptr;
};

} // namespace battlesheet
