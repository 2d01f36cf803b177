#pragma once

#include "print/Equipment.h"
#include "print/UnitParts.h"
#include "text/Language.h"

namespace battlesheet {

/// About 3 mm: a smaller figure cannot be ticked off.
constexpr qreal smallestFigure = 11;

/// Lays out units' data sheets at one width: name, ready-worked factors, pyramids, tracks and roster.
class PrintedUnits {
public:
    struct Room {
        qreal width = 0;
        /// Figures that would need more give way to a box for each stand.
        qreal tallest = 0;
        qreal box = smallestBox;
        /// The least height of a figure on its stand.
        qreal figure = smallestFigure;

        auto operator<=>(const Room&) const = default;
    };

    PrintedUnits(const Language& language, const Battle& battle, const Room& room, Equipment& equipment);

    Block panel(UnitIndex unit);

    /// The width that a unit of one figure needs.
    static qreal widthOfOneMan(const Language& language, const RuleSet& rules, qreal box);

private:
    qreal inner() const;
    const Block& label(const QString& words, int size = 10) { return m_parts.label(words, size); }
    Block pyramids(const Sheet& sheet);
    Block strength(const UnitView& view, Block figures, qreal width, bool drawsFigures = true);
    Block body(const UnitView& view, qreal tallest);

    const Language& m_language;
    const Battle& m_battle;
    Room m_room;
    UnitParts m_parts;
    Equipment& m_equipment;
};

} // namespace battlesheet
