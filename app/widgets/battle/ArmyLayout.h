#pragma once

#include <QRect>

#include <optional>
#include <vector>

namespace battlesheet {

/// Where an army's cards go. Each troop is a column under its heading; a long one spreads over several, and troops that
/// do not fit across go beneath those that are shortest.
class ArmyLayout {
public:
    struct Measures {
        QSize smallestCard;
        QSize largestCard;
        int heading = 0;
        int gap = 0;
        /// The height of a folded troop.
        int line = 0;
    };

    struct Troop {
        int units = 0;
        /// It goes after all those that are on the table.
        bool isToCome = false;
        /// It takes one line, and shows no cards.
        bool isFolded = false;

        bool operator==(const Troop&) const = default;
    };

    /// A heading has no unit.
    struct Spot {
        int troop = 0;
        std::optional<int> unit;
    };

    ArmyLayout() = default;
    /// Cards stretch to fill `room`, as far as the measures let them.
    ArmyLayout(const std::vector<Troop>& troops, QSize room, const Measures& measures);

    int height() const { return m_height; }
    QSize cardSize() const { return m_card; }
    /// Each unit of a folded troop is where its line is.
    QRect rectOf(Spot spot) const;
    /// The heading and all the cards of a troop.
    QRect troopRect(int troop) const { return m_blocks.at(troop).rect; }
    std::vector<Spot> spotsIn(const QRect& area) const;

private:
    ArmyLayout(const std::vector<Troop>& troops, QSize room, const Measures& measures, int leastSpan);

    struct Block {
        QRect rect;
        int units = 0;
        int rows = 1;
        bool isFolded = false;
    };

    void placeFolded(int across, int width);

    std::vector<Block> m_blocks;
    Measures m_measures;
    QSize m_card;
    int m_height = 0;
};

} // namespace battlesheet
