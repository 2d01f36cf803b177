#pragma once

#include "battle/Battle.h"
#include "battle/Scenario.h"
#include "history/History.h"
#include "print/Printout.h"

#include <optional>
#include <string>
#include <vector>

namespace battlesheet {

/// What is printed: a battle at one moment, or an army that is in no battle yet.
struct PrintSubject {
    static PrintSubject of(const QString& title, const History& history);
    static PrintSubject of(const QString& title, const History& history, int actions);
    static Result<PrintSubject> of(const Army& army, const RuleSet& rules);

    QString title;
    Battle battle;
    /// Before the first action. Blank sheets show its Officers.
    Battle start;
    /// Nothing for an army.
    std::optional<int> actions;
};

struct PrintChoices {
    bool sheets = true;
    bool cards = false;
    bool labels = false;
    bool summary = false;
    bool reference = false;

    /// Without today's damage.
    bool blank = false;
    bool labelEveryStand = false;

    // Each narrows the units that are printed.
    std::optional<SideIndex> side;
    std::optional<std::string> player;
    std::optional<std::vector<UnitIndex>> units;

    QPageLayout layout = pageLayout(localPaper());
};

/// It has no page if nothing was chosen, or no unit is left to print.
Printout layOut(const PrintSubject& subject, const PrintChoices& choices);

/// Those who command a unit, in the order of battle.
std::vector<std::string> playersOf(const Battle& battle);

} // namespace battlesheet
