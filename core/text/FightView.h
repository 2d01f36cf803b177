#pragma once

#include "battle/UnitView.h"
#include "history/FightDraft.h"
#include "history/History.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// One line of a fight's form, ready to show.
struct RowView {
    enum class Kind { Test, Percentage, AverageDice, Box, Officer, Handful };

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
    /// The sum behind what it needs, and what each total leads to. Either may be empty.
    QString terms;
    QString outlook;
    /// For a handful: a typed number of this or more can take no further digit.
    int wholeFrom = 0;
    /// The number thrown, or what stands in its place, such as "no throw needed".
    QString value;
    bool isAppsThrow = false;
    AnswerId answer = AnswerId::None;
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

/// An open fight, ready to show: at the laptop, on a phone or to a screen reader.
struct FightView {
    /// "B2 Lancers charges H2 Swordsmen", and "B2 charges H2".
    QString title;
    QString shortTitle;
    /// "H2 hits"
    QString waitsFor;
    /// What has changed for it since it was last worked on, and any warning.
    QStringList notices;
    std::vector<RowView> rows;
    /// What each side has added to a charge: "A4 supports", "G2 fires".
    QStringList added;
    int number = 0;
    /// The side that it waits for.
    std::optional<SideIndex> asks;
    /// The ids of the units in it.
    QStringList units;
};

/// A viewer who may not see the enemy's sheets gets only his own side's rows.
FightView viewOf(const Language& language, const WorkedFight& fight, const History& history, Viewer viewer = {});

/// What the players should know before an action, though the rules allow it.
QStringList warningsOf(const Language& language, const Battle& battle, const Action& action);

} // namespace battlesheet
