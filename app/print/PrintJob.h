#pragma once

#include "battle/Battle.h"
#include "battle/Scenario.h"
#include "history/History.h"
#include "print/CutSizes.h"
#include "print/Printout.h"
#include "render/QrCode.h"
#include "text/Language.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace battlesheet {

/// By the id of a side, a troop or a unit. A card takes the one that is nearest to its unit.
using CardPictures = std::map<std::string, Picture>;
/// In pixels: as many as a card can show.
constexpr int cardPictureSide = 400;

/// What is printed: a battle at one moment, or an army that is in no battle yet.
struct PrintSubject {
    static PrintSubject of(const QString& title, const History& history);
    static PrintSubject of(const QString& title, const History& history, int actions);
    static Result<PrintSubject> of(const Army& army, const RuleSet& rules);
    /// A scenario that has not been started.
    static Result<PrintSubject> of(const Scenario& scenario);

    QString title;
    Battle battle;
    /// Before the first action. Blank sheets show its Officers.
    Battle start;
    /// Nothing for an army.
    std::optional<int> actions;
    /// One for each side while phones are served, and else none.
    std::vector<Invitation> invitations;
};

struct PrintChoices {
    bool sheets = true;
    bool cards = false;
    bool labels = false;
    bool summary = false;
    bool reference = false;
    bool briefing = false;
    bool roster = false;
    /// For each player: briefing, roster and quick reference.
    bool pack = false;

    /// Without today's damage.
    bool blank = false;
    bool labelEveryStand = false;
    /// Each pack has an even number of pages, so that the next is not printed on the back of it.
    bool twoSided = true;
    /// In millimetres.
    QSizeF cardSize = pokerCard;
    QSizeF labelSize = usualLabel;
    CardPictures pictures;

    // Each narrows the units that are printed.
    std::optional<SideIndex> side;
    std::optional<std::string> player;
    std::optional<std::vector<UnitIndex>> units;

    QPageLayout layout = pageLayout(localPaper());
    /// That of whoever sits at this computer, unless the pages are for someone else.
    Language language = local;
};

/// It has no page if nothing was chosen, or no unit is left to print.
Printout layOut(const PrintSubject& subject, const PrintChoices& choices);

/// Those who command a unit, in the order of battle.
std::vector<std::string> playersOf(const Battle& battle);

} // namespace battlesheet
