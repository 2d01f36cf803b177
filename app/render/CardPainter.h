#pragma once

#include "battle/UnitView.h"
#include "render/SheetPainter.h"
#include "render/TrackPainter.h"
#include "text/Language.h"

#include <QFont>

namespace battlesheet {

/// What the cards of one battle must have room for, so that they are all of one size.
struct CardShape {
    static CardShape of(const Battle& battle);

    /// None where there are no pyramids.
    int sets = 0;
    int rows = 0;
    /// With no pyramids, the figures are what is lost.
    bool showsRoster = false;
    int trackLines = 0;
    int boxesALine = 0;
    bool namesTracks = false;
    /// A line for states, markers and the note.
    bool hasRemarks = false;
    /// Counters have the body of the card, since nothing else needs it.
    bool showsCounters = false;
};

/// Where things go on a unit's card in the overview.
struct CardLayout {
    static CardLayout of(const CardShape& shape, const UnitView& view, const QRectF& rect, const QFont& font);
    /// The least in which the boxes can still be clicked.
    static QSize smallest(const CardShape& shape, const QFont& font);

    QRectF title;
    QRectF body;
    /// Stands and morale, beside the sheet.
    QRectF figures;
    SheetLayout sheet;
    TrackLayout tracks;
    QRectF remarks;
};

/// What a card shows of the play going on around it.
struct CardMarks {
    SheetMarks sheet;
    std::optional<TrackSpot> pointed;
    /// The numbers of the open fights that its unit is in.
    QString fights;

    bool operator==(const CardMarks&) const = default;
};

/// What many cards have in common: the frame, and the sheet with no cross.
void paintBlankCard(QPainter& painter, const CardShape& shape, const UnitView& unit, const QRectF& rect,
                    const QFont& font, const Theme& theme);
/// The rest, over a blank card.
void paintCard(const Language& language, QPainter& painter, const CardShape& shape, const UnitView& unit,
               const QColor& colour, const QRectF& rect, const QFont& font, const Theme& theme,
               const CardMarks& marks = {});
/// Goes over the card of a unit that is still to come, and says when it will.
void paintWaiting(const Language& language, QPainter& painter, const UnitView& unit, const QRectF& rect,
                  const QFont& font, const Theme& theme);

/// A rounded bar, filled to `fraction`.
void paintGauge(QPainter& painter, const QRectF& rect, double fraction, const QColor& filled, const QColor& empty);

} // namespace battlesheet
