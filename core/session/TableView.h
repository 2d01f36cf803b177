#pragma once

#include "session/News.h"
#include "session/OpenFights.h"
#include "session/Player.h"
#include "session/Turn.h"
#include "text/FightView.h"
#include "text/OddsSummary.h"
#include "text/Orders.h"
#include "text/ResultView.h"
#include "text/TallyView.h"

#include <QJsonObject>

namespace battlesheet {

/// The battle as one player may know it. A phone's routes are given this and `PlayerCommands`, and nothing else, so
/// whatever is hidden from him is not there to be sent.
class TableView {
public:
    struct Logged {
        ActionId id{};
        LogLine line;
        bool hasResult = false;
    };

    /// An action before its dice: its fields, and what it would be up against.
    struct Preparation {
        QString heading;
        ActionForm form;
        QStringList warnings;
        OddsSummary odds;
    };

    /// What he can do in an open fight.
    struct Part {
        bool owns = false;
        /// It waits for one of his own units.
        bool isAsked = false;
        Player::Stead stead = Player::Stead::Never;
        AnswerId lastAnswer = AnswerId::None;
        /// It is a charge on one of his units, to which he can still add.
        bool isInvited = false;
        /// He began it, and his opponent takes part from a phone of his own.
        bool isOpposed = false;
    };

    TableView(const OpenFights& fights, Player player) : m_fights(fights), m_player(std::move(player)) {}

    const Player& player() const { return m_player; }
    const Language& language() const { return m_player.language; }
    /// With the enemy's sheets blank, where they are hidden.
    const Battle& battle() const;

    // The log
    bool knowsOf(const Entry& entry) const { return isKnownTo(history().battle(), entry, m_player.viewer); }
    /// How many he knows of, among the first `actions` or in all.
    int actionsKnown(std::optional<int> actions = std::nullopt) const;
    Logged logged(const Entry& entry) const;
    /// Newest first, from before an action or from the end.
    Entries log(ActionId before, int most) const;
    std::optional<ResultView> result(ActionId id) const;
    /// The answer to a script whose action is about to go into the log.
    QJsonObject replyTo(const OpenFights::Advance& step) const;
    /// His last action, and the one that he could redo.
    std::optional<Logged> lastAction() const;
    std::optional<Logged> takenBack() const;
    std::vector<News> news(const NewsSeen& seen) const { return newsFor(m_player, history(), seen); }

    // Fights
    std::vector<ActionId> openFights() const;
    FightView fight(ActionId id) const;
    /// For a fight that is not open, or not known to him, it is an action of no meaning.
    Action actionIn(ActionId id) const;
    Part partIn(ActionId id) const;
    /// Why a fight is neither open nor finished.
    QString whyClosed(ActionId id) const;
    /// The fields that he can add to it, and its odds.
    Result<Preparation> additionsTo(ActionId id) const;
    /// The target may be empty.
    Result<Preparation> preparation(const QString& order, const UnitId& unit, const UnitId& target,
                                    const Filling& filled, bool withOdds) const;

    // The turn
    std::vector<TurnStep> stepsLeft() const;
    TallyView tally() const;

private:
    const History& history() const { return m_fights.session().history(); }
    bool knowsOf(const FightDraft& draft) const;
    FormContext contextOn(const Battle& seen) const;
    void addOdds(Preparation& preparation, const Action& action) const;

    const OpenFights& m_fights;
    Player m_player;
    mutable std::optional<Battle> m_seen;
};

/// Why a fight was closed, in a sentence.
QString closingText(const Language& language, const Battle& battle, const OpenFights::Closed& closed,
                    Viewer viewer = {});

} // namespace battlesheet
