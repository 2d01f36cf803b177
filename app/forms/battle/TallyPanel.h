#pragma once

#include "session/Seat.h"

#include <QWidget>

class QGridLayout;

namespace battlesheet {

class Callout;
class Label;

/// Shows how the battle stands, and what is left undone, before a half-bound is ended.
class TallyPanel : public QWidget {
    Q_OBJECT

public:
    explicit TallyPanel(Seat& seat, QWidget* parent = nullptr);

private:
    void refresh();
    Label* cell(int row, int column);

    Seat& m_seat;
    Label* m_question;
    QGridLayout* m_grid;
    Callout* m_warning;
    Label* m_warningText;
};

} // namespace battlesheet
