#pragma once

#include "battle/Battle.h"
#include "battle/Entry.h"
#include "history/GunMemory.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

struct CommandContext {
    /// Acts where the command names no unit.
    std::optional<UnitIndex> selected;
    GunMemory guns;
    /// Whether a number alone is a hit on the selected unit. Just after a fight it is more likely a die too many.
    bool takesBareNumber = true;
};

/// A typed line, as far as it makes sense.
struct Reading {
    enum class Kind { Unfinished, Mistake, Find, Play, Undo, Redo };

    Kind kind = Kind::Unfinished;
    /// What Enter will do, what is still wanted, or what is wrong.
    QString text;
    Request request;
    /// The units named so far, or those found.
    std::vector<UnitIndex> units;
};

/// Reads a line such as "A1 fire G3 64", in any letter case. It throws no dice.
Reading readCommand(const Language& language, const Battle& battle, const QString& line,
                    const CommandContext& context = {});

/// The words that could finish the last word of a line.
QStringList completions(const Language& language, const Battle& battle, const QString& line);

} // namespace battlesheet
