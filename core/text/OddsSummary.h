#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// The odds of an action, cut down to what a player takes in at a glance.
struct OddsSummary {
    struct Share {
        QString name;
        double chance = 0;

        bool operator==(const Share&) const = default;
    };

    /// The parts of one bar, which add up to 1.
    std::vector<Share> shares;
    QStringList lines;

    bool isEmpty() const { return shares.empty() && lines.isEmpty(); }
    bool operator==(const OddsSummary&) const = default;
};

/// Empty for an action that is refused or has no dice.
OddsSummary summariseOdds(const Language& language, const Battle& battle, const Action& action);

/// What moving one Officer would do to the control and morale at each end.
QString officerMoveText(const Language& language, const Battle& battle, Post from, Post to);

/// A whole percentage that never rounds a doubt to a certainty: "<1%", "42%", ">99%".
QString chanceText(const Language& language, double chance);

} // namespace battlesheet
