#pragma once

#include "session/Seat.h"

#include <QWidget>

class QLineEdit;

namespace battlesheet {

class FieldsView;
class FlatButton;
class Label;
class SumsView;

/// What an order needs besides its unit and target. It hands each edit to the seat, and Enter plays it.
class OrderForm : public QWidget {
    Q_OBJECT

public:
    /// The seat must be at the stage `Ordering`.
    explicit OrderForm(Seat& seat, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void saveName();

    Seat& m_seat;
    FieldsView* m_fields;
    FlatButton* m_go;
    Label* m_note;
    SumsView* m_sums;
    QLineEdit* m_name;
    /// The percentage that is being given a name.
    QString m_naming;
};

} // namespace battlesheet
