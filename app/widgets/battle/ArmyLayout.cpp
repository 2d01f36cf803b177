#include "widgets/battle/ArmyLayout.h"

#include "rules/Roster.h"

#include <numeric>

namespace battlesheet {
namespace {

/// A troop of more than this spreads over columns of `usualRows`.
constexpr int tallestTroop = 8;
constexpr int usualRows = 6;

int spanOf(int units, int leastSpan)
{
    return std::max(std::min(leastSpan, units), units <= tallestTroop ? 1 : dividedRoundingUp(units, usualRows));
}

} // namespace

ArmyLayout::ArmyLayout(const std::vector<int>& troopSizes, QSize room, const Measures& measures)
    : ArmyLayout(troopSizes, room, measures, 1)
{
    // A few troops would get wide, low cards with small boxes. Two columns each makes the cards taller.
    const auto scaleOf = [&](const ArmyLayout& layout) {
        const QSizeF least = measures.smallestCard;
        return std::min(layout.m_card.width() / least.width(), layout.m_card.height() / least.height());
    };
    if (ArmyLayout spread(troopSizes, room, measures, 2); scaleOf(spread) > 1.2 * scaleOf(*this))
        *this = std::move(spread);
}

ArmyLayout::ArmyLayout(const std::vector<int>& troopSizes, QSize room, const Measures& measures, int leastSpan)
    : m_measures(measures)
{
    const int gap = measures.gap;
    const int rowGap = gap / 2;
    const int wanted = std::transform_reduce(troopSizes.begin(), troopSizes.end(), 0, std::plus(),
                                             [leastSpan](int units) { return spanOf(units, leastSpan); });
    const int columns = std::max(1, std::min(wanted, (room.width() + gap) / (measures.smallestCard.width() + gap)));

    // First in columns and bands, then in pixels once the height of a card is known.
    struct Cell {
        int band;
        int column;
        int span;
    };
    std::vector<Cell> cells;
    std::vector<int> bandRows;
    for (int column = columns; const int units : troopSizes) {
        const int span = std::min(columns, spanOf(units, leastSpan));
        if (column + span > columns) {
            column = 0;
            bandRows.push_back(1);
        }
        const int rows = std::max(1, dividedRoundingUp(units, span));
        cells.push_back({static_cast<int>(bandRows.size()) - 1, column, span});
        m_blocks.push_back({{}, units, rows});
        bandRows.back() = std::max(bandRows.back(), rows);
        column += span;
    }

    const int allRows = std::max(1, std::reduce(bandRows.begin(), bandRows.end()));
    const int forCards = room.height() - static_cast<int>(bandRows.size()) * measures.heading;
    m_card = QSize((room.width() + gap) / columns - gap, forCards / allRows - rowGap)
                 .boundedTo(measures.largestCard)
                 .expandedTo({1, measures.smallestCard.height()});

    const auto heightOf = [&](int rows) { return measures.heading + rows * (m_card.height() + rowGap); };
    std::vector<int> tops;
    for (const int rows : bandRows)
        tops.push_back(std::exchange(m_height, m_height + heightOf(rows)));
    for (std::size_t troop = 0; troop < cells.size(); ++troop) {
        const Cell cell = cells[troop];
        m_blocks[troop].rect = {cell.column * (m_card.width() + gap), tops[cell.band],
                                cell.span * (m_card.width() + gap) - gap, heightOf(m_blocks[troop].rows)};
    }
}

QRect ArmyLayout::rectOf(Spot spot) const
{
    if (spot.troop >= std::ssize(m_blocks))
        return {};
    const Block& block = m_blocks[spot.troop];
    if (!spot.unit)
        return {block.rect.topLeft(), QSize(m_card.width(), m_measures.heading)};
    return {block.rect.topLeft() +
                QPoint(*spot.unit / block.rows * (m_card.width() + m_measures.gap),
                       m_measures.heading + *spot.unit % block.rows * (m_card.height() + m_measures.gap / 2)),
            m_card};
}

std::vector<ArmyLayout::Spot> ArmyLayout::spotsIn(const QRect& area) const
{
    std::vector<Spot> spots;
    for (int troop = 0; troop < std::ssize(m_blocks); ++troop) {
        if (!m_blocks[troop].rect.intersects(area))
            continue;
        if (rectOf({troop}).intersects(area))
            spots.push_back({troop});
        for (int unit = 0; unit < m_blocks[troop].units; ++unit) {
            if (rectOf({troop, unit}).intersects(area))
                spots.push_back({troop, unit});
        }
    }
    return spots;
}

} // namespace battlesheet
