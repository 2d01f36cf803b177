#pragma once

#include "battle/UnitView.h"
#include "history/FightDraft.h"
#include "history/History.h"
#include "text/Language.h"

namespace battlesheet {

/// Whoever gives a command or is shown a view, and what he may do. The umpire, at the laptop, may do anything.
struct Player {
    /// Which rows of the other side he may answer in one fight.
    enum class Stead { Never, WhileBlank, Always };

    /// Nothing for the umpire.
    std::optional<Author> seat;
    Viewer viewer;
    Language language;
    /// He shares his phone with his opponent. It counts for nothing while sheets are hidden.
    bool sharesPhone = false;

    bool isUmpire() const { return !seat; }
    int seatId() const { return seat ? seat->seat : 0; }
    std::optional<SideIndex> side() const { return seat ? seat->side : std::nullopt; }
    bool playsFor(SideIndex which) const;

    /// An action that names nobody whom the battle knows is let through, for the rules to refuse by name.
    bool mayPlay(const Battle& battle, const Action& action) const;
    /// He opened it, or opened it again to change it.
    bool owns(const FightDraft& draft) const;
    Stead steadIn(const WorkedFight& fight) const;
    bool mayAnswer(const WorkedFight& fight, const FormRow& row) const;
    /// Whether he may set a field that is this side's, or with no side the opener's.
    bool mayAdd(const FightDraft& draft, std::optional<SideIndex> whose) const;
};

/// Supports, modifiers and defensive fire can be added to a fight until its blows are thrown.
bool takesAdditions(const FightDraft& draft);

/// Capitals make no difference to a player's name.
bool isSameName(const std::string& known, const QString& typed);
/// As the umpire has spelt it for a side's units, or else as it is typed: "bob" is the Bob who has been given troops.
std::string playerNamed(const Battle& battle, std::optional<SideIndex> side, const QString& typed);

} // namespace battlesheet
