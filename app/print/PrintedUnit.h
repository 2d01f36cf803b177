#pragma once

#include "battle/Battle.h"
#include "battle/UnitView.h"
#include "print/Block.h"

#include <map>

namespace battlesheet {

/// About 3 mm: a smaller figure cannot be ticked off.
constexpr qreal smallestFigure = 11;

/// Lays out units' data sheets at one width: name, ready-worked factors, pyramids, tracks and roster. The labels that
/// they have in common are set only once.
class PrintedUnits {
public:
    struct Room {
        qreal width = 0;
        /// A roster that would need more is given as numbers to write over.
        qreal tallest = 0;
        qreal box = smallestBox;
        /// The least height of a figure on its stand.
        qreal figure = smallestFigure;

        auto operator<=>(const Room&) const = default;
    };

    PrintedUnits(const Battle& battle, const Room& room);

    /// `aside` is one more line: whose unit it is, on a card that leaves its page.
    Block panel(UnitIndex unit, const QString& aside = {});

    /// The width that a unit of one figure needs.
    static qreal widthOfOneMan(const RuleSet& rules, qreal box);

private:
    qreal inner() const;
    const Block& label(const QString& words, int size = 10);
    Block pyramids(const Sheet& sheet);
    Block clubRecords(const UnitView& view);
    Block marks(UnitIndex unit);
    Block writeIn(const QString& name, int value, bool shown);
    Block strength(UnitIndex unit, Block figures, qreal width);
    Block body(UnitIndex unit, qreal tallest);

    const Battle& m_battle;
    Room m_room;
    std::map<std::pair<QString, int>, Block> m_labels;
};

} // namespace battlesheet
