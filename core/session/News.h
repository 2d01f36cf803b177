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

    bool operator==(const News&) const = default;
};

/// What one player has had news of.
struct NewsSeen {
    QSet<ActionId> ids;
    /// Taken out of `ids` when undone or changed, and kept as he saw them. He may have moved his figures by them.
    std::map<ActionId, std::shared_ptr<const Entry>> outdated;

    /// For a player who has only just come.
    static NewsSeen allOf(const History& history);
    void add(ActionId id);
    void forgetOld(const History& history);
    /// After a step has been taken. It returns whether that touched anything that he has seen.
    bool follow(const Step& step);
};

/// The oldest few that he has not seen. What no longer holds comes first.
std::vector<News> newsFor(const Player& player, const History& history, const NewsSeen& seen);

} // namespace battlesheet
