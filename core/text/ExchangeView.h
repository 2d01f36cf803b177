#pragma once

#include "battle/UnitView.h"
#include "history/ExchangeDraft.h"
#include "history/History.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// One line of an exchange's form, ready to show.
struct RowView {
    enum class Kind { Test, Percentage, AverageDice, Box, Officer };

    struct Source {
        TroopId id;
        QString name;

        bool operator==(const Source&) const = default;
    };

    QuestionKey key;
    Kind kind = Kind::Test;
    FormRow::State state = FormRow::State::Asked;
    SideIndex side;
    /// "B2 hits"
    QString label;
    /// What it needs: "80 or under", "70 + dice = 104".
    QString needs;
    /// A longer word on it, for while it is being filled in.
    QString help;
    /// The number thrown, or what stands in its place, such as "no throw needed".
    QString value;
    bool isAppsThrow = false;
    /// How a test has ended, by a number or by a word.
    std::optional<Verdict> verdict;

    // For a box.
    Sheet sheet;
    std::vector<Box> offered;
    /// The one chosen, or else the gentlest.
    Box box;

    // For an Officer.
    std::vector<Source> sources;
    /// The one chosen, or else the usual one.
    TroopId source;

    bool isThrow() const { return key.kind == QuestionKey::Kind::Throw; }
    bool operator==(const RowView&) const = default;
};

/// An open exchange, ready to show: at the laptop, on a phone or to a screen reader.
struct ExchangeView {
    /// "B2 Lancers charges H2 Swordsmen", and "B2 charges H2".
    QString title;
    QString shortTitle;
    /// "H2 hits"
    QString waitsFor;
    /// What has changed for it since it was last worked on, and any warning.
    QStringList notices;
    std::vector<RowView> rows;
};

/// A viewer who may not see the enemy's sheets gets only his own side's rows.
ExchangeView viewOf(const Language& language, const WorkedExchange& exchange, const History& history,
                    Viewer viewer = {});

/// What the players should know before an action, though the rules allow it.
QStringList warningsOf(const Language& language, const Battle& battle, const Action& action);

} // namespace battlesheet
