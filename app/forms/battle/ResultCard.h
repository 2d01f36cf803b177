#pragma once

#include "models/common/Settings.h"
#include "session/Seat.h"
#include "widgets/common/Labels.h"

namespace battlesheet {

/// The action that has just been finished: its outcome, what to do on the table, and beneath them the sums.
class ResultCard : public Callout {
    Q_OBJECT

public:
    ResultCard(Seat& seat, const Entry& finished, Settings& settings, QWidget* parent = nullptr);
};

} // namespace battlesheet
