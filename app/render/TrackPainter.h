#pragma once

#include "battle/UnitView.h"
#include "render/Theme.h"
#include "text/Language.h"

#include <QFont>
#include <QRectF>

#include <optional>
#include <vector>

class QPainter;

namespace battlesheet {

/// One box of one track.
struct TrackSpot {
    /// Its place in the rule set's tracks.
    int track = 0;
    /// From 1.
    int box = 1;

    bool operator==(const TrackSpot&) const = default;
};

/// Where the boxes of a unit's tracks go, on a card, on the large sheet or on paper. A long track wraps.
struct TrackLayout {
    struct Room {
        QRectF area;
        qreal largestBox = 0;
        /// For each track's name at its left, and for the names of its states beneath it. None means no labels.
        qreal nameWidth = 0;
        qreal captionHeight = 0;
        qreal gap = 1;
    };

    struct Row {
        int track = 0;
        int boxes = 0;
        qreal top = 0;
        /// From one of its lines to the next.
        qreal pitch = 0;
        /// Where boxes go model by model: for each, how many boxes it is from the left, and its line.
        std::vector<QPointF> places;
    };

    /// The largest boxes that fit, in whole units so that lines are sharp on screen.
    static TrackLayout fit(const std::vector<TrackRecord>& tracks, const Room& room);

    Room room;
    qreal box = 1;
    int perLine = 1;
    std::vector<Row> rows;
    qreal height = 0;

    /// Empty for a track that the unit does not have.
    QRectF boxRect(TrackSpot spot) const;
    std::optional<TrackSpot> spotAt(QPointF point) const;
};

/// In boxes, with the gaps between its models.
int lengthOf(const TrackRecord& track);
/// The room that the widest of the tracks' names takes in a font.
qreal nameWidthOf(const Language& language, const std::vector<TrackRecord>& tracks, const QFont& font);

/// The box that reaches a state has a filled corner. The boxes that a click on `pointed` would change are picked out.
void paintTracks(const Language& language, QPainter& painter, const std::vector<TrackRecord>& tracks,
                 const TrackLayout& layout, const QFont& font, const Theme& theme,
                 std::optional<TrackSpot> pointed = std::nullopt);

} // namespace battlesheet
