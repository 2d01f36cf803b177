#pragma once

#include "battle/Entry.h"
#include "battle/UnitView.h"
#include "text/Sums.h"

#include <QStringList>

namespace battlesheet {

/// A finished action, ready to show: the outcome, then what to do on the table, and the sums last.
struct ResultView {
    struct Harm {
        UnitIndex unit;
        /// "B2 loses 3 boxes"
        QString text;
        Sheet sheet;
        /// Those that this action crossed.
        std::vector<Box> crossed;
    };

    QString action;
    /// "B2 wins. H2 falls back"
    QString outcome;
    /// Each shot and loss that led to it.
    QStringList details;
    QStringList instructions;
    QStringList warnings;
    std::vector<Harm> harms;
    std::vector<SumLine> sums;
    bool hasDice = false;
};

/// `before` is the battle in which the action was played.
ResultView resultOf(const Language& language, const Battle& before, const Entry& entry, Viewer viewer = {});
/// A mark by hand shows itself on the sheet, and needs no result.
bool hasResultToShow(const Entry& entry);

/// An action in the log: "C1 fires on J2: 3 boxes", and beneath it "45 + 38 = 83 · morale passed".
struct LogLine {
    QString title;
    QString detail;
};

/// `battle` supplies the names, and may be any moment at or after the action.
LogLine logLineOf(const Language& language, const Battle& battle, const Entry& entry, Viewer viewer = {});

} // namespace battlesheet
