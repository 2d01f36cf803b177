#pragma once

#include "import/Columns.h"
#include "import/Phrase.h"

namespace battlesheet {

/// The numbers of a line or a cell.
struct LineCounts {
    /// Stands, figures, figures a stand and men, for `readCount`.
    std::map<Column, QString> strength;
    /// "2 x Hastati" are two units.
    int copies = 1;
    /// The copies come first, as there. In a builder's text that is how figures are counted.
    bool isMultiplied = false;
    /// Such as "6 heavy guns".
    QString guns;
    /// The digits of its cost.
    QString points;
    /// What was taken and has no field.
    QStringList notes;
    QStringList remarks;
};

/// In a cell, the column says what a `bare` number counts.
LineCounts takeCounts(Phrase& phrase, std::optional<Column> bare = {});
/// Whether it says how many stands, figures or men there are.
bool givesStrength(const QString& text);

/// The 7 of "arrives on turn 7".
std::optional<int> takeArrival(Phrase& phrase);

/// Takes marks such as those of "4*" and "600[2]" out of the text, and says so.
QStringList takeFootnotes(QString& text);

} // namespace battlesheet
