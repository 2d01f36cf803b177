#pragma once

#include "session/Session.h"

#include <QDialog>
#include <QTableView>

namespace battlesheet {

class CarryModel;
class StatusNote;

/// The preview of how both armies go into the next battle, with the terms above it.
class CarryDialog : public QDialog {
public:
    using Keeper = std::function<Result<>(const Scenario&)>;

    /// The form stays open, with the error, if `keep` fails.
    CarryDialog(const Session& session, Keeper keep, QWidget* parent);

    void accept() override;

private:
    QLayout* makeTerms();

    const Session& m_session;
    Keeper m_keep;
    CarryModel* m_model;
    QTableView* m_table;
    StatusNote* m_status;
};

} // namespace battlesheet
