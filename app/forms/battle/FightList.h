#pragma once

#include "session/Seat.h"

#include <QWidget>

class QTreeView;

namespace battlesheet {

class OpenFightsModel;

/// The open fights, each with what it waits for. A click brings one back. It takes no room while none is put aside.
class FightList : public QWidget {
    Q_OBJECT

public:
    explicit FightList(Seat& seat, QWidget* parent = nullptr);

    /// While phones open and finish fights, the list must not move the form beneath it under the umpire's hand.
    void setKeepsItsRoom(bool keeps);

private:
    void refresh();

    Seat& m_seat;
    OpenFightsModel* m_model;
    QTreeView* m_list;
    bool m_keepsItsRoom = false;
};

} // namespace battlesheet
