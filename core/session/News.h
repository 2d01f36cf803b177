#pragma once

#include "history/History.h"
#include "session/Player.h"

#include <QSet>
#include <QStringList>

namespace battlesheet {

/// Something that has happened to a player's units, and what he must now do on the table.
struct News {
    ActionId id{};
    QString title;
    QStringList instructions;
    bool hasResult = false;
};

/// How many of the latest actions are looked at.
constexpr int newsLookBack = 300;

/// The oldest few that he has not seen.
std::vector<News> newsFor(const Player& player, const History& history, const QSet<ActionId>& seen);

} // namespace battlesheet
