#pragma once

#include "import/Columns.h"
#include "import/Phrase.h"

#include <map>

namespace battlesheet {

/// Where a number with no word for what it counts may be a unit's strength.
enum class BareNumbers {
    Nowhere,
    /// "Archers (12)"
    SetApart,
    /// "12 Archers" too.
    Anywhere,
};

/// The numbers of a line or a cell.
struct LineCounts {
    /// Stands, figures, figures a stand and men, for `readCount`.
    std::map<Column, QString> strength;
    /// A strength that does not say what it counts.
    QString bare;
    /// "2 x Hastati" are two units.
    int copies = 1;
    /// Such as "6 heavy guns".
    QString guns;
    /// The units of an army builder have a cost.
    std::optional<qint64> points;
    /// What was taken and has no field.
    QStringList notes;
    QStringList remarks;
};

/// With `needsStrength` false, the 3 of "3 x Archers" counts units even where the line gives no strength.
LineCounts takeCounts(Phrase& phrase, BareNumbers bare = BareNumbers::Nowhere, bool needsStrength = true);

/// Whether it says how many stands, figures or men there are.
bool givesStrength(const QString& text);

/// The 7 of "arrives on turn 7".
std::optional<int> takeArrival(Phrase& phrase);

/// Takes marks such as those of "4*" and "600[2]" out of the text, and says so.
QStringList takeFootnotes(QString& text);

} // namespace battlesheet
