#pragma once

#include "import/ListTree.h"

namespace battlesheet {

/// Reads a text such as "5th Division (Picton, 4,600 men)".
HeadingFields readHeading(const QString& text);

enum class CommanderLine {
    No,
    /// "Gen. Kempt", who could also be a unit of one man.
    ByRank,
    /// "Commander: Kempt"
    ByLabel,
};
/// Whether a line says no more than who is in command. With a label, the name becomes the heading's `commander`.
CommanderLine readCommanderLine(const QString& text, HeadingFields& heading);

} // namespace battlesheet
