#pragma once

#include "phones/EveningServing.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QTreeWidget;

namespace battlesheet {

class FlatButton;
class Label;
class QrCodeView;
class StatusNote;

/// Starts and stops the phones' server, and shows the codes to join by and who has joined. It leaves the battle in
/// reach.
class PhonesPanel : public QDialog {
    Q_OBJECT

public:
    PhonesPanel(EveningServing& serving, QWidget* parent);

    /// How starting went, where that was not by this panel's button.
    void report(const Result<>& outcome);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Invitation {
        QrCodeView* picture = nullptr;
        Label* code = nullptr;
    };

    QLayout* makeControls();
    QWidget* makeInvitations();
    QLayout* makeSeats();
    void listNetworks();
    void startOrStop();
    void refresh();
    void refreshSeats();

    EveningServing& m_serving;
    PhoneServer& m_server;
    QComboBox* m_network;
    FlatButton* m_start;
    QCheckBox* m_hidden;
    StatusNote* m_note;
    Label* m_about;
    QWidget* m_invitations = nullptr;
    std::array<Invitation, 2> m_sides;
    Label* m_address;
    Label* m_advice;
    QTreeWidget* m_seats;
    FlatButton* m_remove;
    FlatButton* m_newCodes;
    /// Until then, nobody having come is no sign of trouble.
    QDeadlineTimer m_patience;
};

} // namespace battlesheet
