#pragma once

#include "Fixtures.h"
#include "dice/Generator.h"
#include "session/PlayerCommands.h"
#include "text/FightView.h"

#include <QTemporaryDir>

namespace battlesheet::fixtures {

constexpr Habit realDice{true, true};

/// A battle with its open fights, on a library of its own and with no window.
struct Club {
    explicit Club(const Scenario& scenario = sample("club-night"), Habits habits = {realDice, realDice});

    PlayerCommands umpire() { return {fights, {}}; }
    ActionId open(const QByteArray& line) { return umpire().begin(request(line)).value().id; }
    /// Answers the row at this place, or answers it afresh.
    bool answer(ActionId id, int row, const Answer& given);
    void play(const QByteArray& line) const;
    FightView view(ActionId id) const { return viewOf(local, *fights.find(id), session->history()); }
    QStringList rows(ActionId id) const;

    QTemporaryDir folder;
    std::unique_ptr<Library> library;
    std::unique_ptr<Session> session;
    OpenFights fights{*session};
};

/// Six units a side, so that random actions often meet.
Scenario fewUnits(const RuleSet& rules);

template <class List>
auto oneOf(const List& list, Generator& generator)
{
    return *std::next(list.begin(), generator.below(static_cast<int>(list.size())));
}

Answer randomAnswer(const Battle& battle, const Prompt& prompt, Generator& generator);
/// What one umpire would have got, by playing the log's actions with their dice one after another.
Battle playedOneByOne(const History& history);

} // namespace battlesheet::fixtures
