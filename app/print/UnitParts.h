#pragma once

#include "battle/UnitView.h"
#include "print/Block.h"
#include "text/Language.h"

#include <map>

namespace battlesheet {

/// What a pencil marks of a unit, for data sheets, rosters and cards alike. Each part is empty where the unit has no
/// such record. The labels that units have in common are set only once.
class UnitParts {
public:
    struct Room {
        qreal width = 0;
        qreal tallest = 0;
        qreal box = smallestBox;
    };

    UnitParts(const Language& language, const RuleSet& rules, const Room& room)
        : m_language(language), m_rules(rules), m_room(room)
    {
    }

    const Block& label(const QString& words, int size = 10);
    /// A box to write a number in, with the present one small at its left.
    Block writeIn(std::optional<int> value, qreal width);
    Block writeIn(const QString& name, std::optional<int> value);

    /// With no labels, in as few lines as the width allows.
    Block pyramids(const UnitView& unit) const;
    Block tracks(const UnitView& unit) const;
    /// Its tracks, counters and markers.
    Block clubRecords(const UnitView& unit);
    /// A box for each stand, crossed once it is off the table. Too many to tick are a number to write over.
    Block standBoxes(const UnitView& unit);

    /// A box that goes under a name: the malus, the carried tenths, or falling back.
    struct Mark {
        QString name;
        Block box;
    };
    /// Where figures are not drawn one by one, `withMalus` gives the dead of a part-stand a place.
    std::vector<Mark> marks(const UnitView& unit, bool withMalus, qreal writeInWidth);
    /// The same, each beside its name, in lines.
    Block namedMarks(const UnitView& unit, bool withMalus, qreal writeInWidth = usualWriteIn);

    static constexpr qreal usualWriteIn = 56;
    /// A counter changes often, and each number is written after the last.
    static constexpr qreal counterWriteIn = 110;

private:
    const Language& m_language;
    const RuleSet& m_rules;
    Room m_room;
    std::map<std::pair<QString, int>, Block> m_labels;
};

/// Its tracks take all its harm, so its figures are only counted, and have no boxes of their own.
inline bool onlyCountsFigures(const UnitView& unit)
{
    return unit.roster && !unit.showsFigures && !unit.sheet && !unit.tracks.empty();
}

/// "10 figures" for such a unit, unless it is one figure.
QString figureCountText(const Language& language, const UnitView& unit);

/// "rows upward: 26–75 · 76–100 · over 100", for pyramids that have no labels.
QString bandsText(const Language& language, const SheetShape& shape);

/// A unit that has lost its last figure may have clean pyramids, so its end must catch the eye.
Block destroyedStamp(const Language& language, const UnitView& unit, qreal width);

} // namespace battlesheet
