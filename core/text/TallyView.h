#pragma once

#include "battle/UnitView.h"
#include "history/History.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// How the battle stands, for the players to look at before they end a half-bound.
struct TallyView {
    struct Row {
        QString label;
        /// Empty for a side that is hidden from the viewer.
        std::array<QString, 2> values;
    };

    /// "End the half-bound of Eastern host?"
    QString question;
    std::array<QString, 2> sides;
    std::vector<Row> rows;
    /// What has been left undone, and what ending would decide.
    QStringList warnings;
};

TallyView tallyOf(const Language& language, const History& history, int openFights, Viewer viewer = {});

} // namespace battlesheet
