#pragma once

#include "analysis/Chapters.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

/// "A, B and C"
QString listed(const Language& language, QStringList names);
/// "bound 4" or "bounds 4 to 6"
QString spanText(const Language& language, BoundSpan span);

/// What a report calls things. Its reader was not at the table, so it has no ids.
class StoryNames {
public:
    StoryNames(const Language& language, const Statistics& statistics);

    /// Its name, or else its type's, and what tells it from its namesakes: "Archers 2 (Red)", or
    /// "Archers (Red, Left wing)" where its side is not enough.
    QString unit(UnitIndex unit) const { return m_units.at(unit.value); }
    QString units(const std::vector<UnitIndex>& units) const;
    /// A side's only troop goes by the side's name.
    QString troop(TroopIndex troop) const;
    QString side(SideIndex side) const;
    /// Of some units, each once. It may be empty.
    QString players(const std::vector<UnitIndex>& units) const;

    /// "3 Sets"
    QString losses(int amount) const;
    /// "Sets lost"
    QString lossesTitle() const;

private:
    const Language& m_language;
    const Battle& m_battle;
    LossMeasure m_measure;
    QStringList m_units;
};

} // namespace battlesheet
