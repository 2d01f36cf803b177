#include "widgets/battle/ArmyLayout.h"

#include "rules/Roster.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>

namespace battlesheet {
namespace {

/// A troop of more than this spreads over columns of `usualRows`.
constexpr int tallestTroop = 8;
constexpr int usualRows = 6;
/// The least width of a folded troop's line, in its heights.
constexpr int foldedWidth = 14;

int spanOf(int units, int leastSpan)
{
    return std::max(std::min(leastSpan, units), units <= tallestTroop ? 1 : dividedRoundingUp(units, usualRows));
}

} // namespace

ArmyLayout::ArmyLayout(const std::vector<Troop>& troops, QSize room, const Measures& measures)
    : ArmyLayout(troops, room, measures, 1)
{
    // A few troops would get wide, low cards with small boxes. Two columns each makes the cards taller, or an army that
    // does not fit much shorter.
    const auto scaleOf = [&](const ArmyLayout& layout) {
        const QSizeF least = measures.smallestCard;
        return std::min(layout.m_card.width() / least.width(), layout.m_card.height() / least.height());
    };
    if (ArmyLayout spread(troops, room, measures, 2);
        scaleOf(spread) > 1.2 * scaleOf(*this) || (m_height > room.height() && 4 * spread.m_height < 3 * m_height))
        *this = std::move(spread);
}

ArmyLayout::ArmyLayout(const std::vector<Troop>& troops, QSize room, const Measures& measures, int leastSpan)
    : m_measures(measures)
{
    const int gap = measures.gap;
    const int rowGap = gap / 2;
    const int wanted =
        std::transform_reduce(troops.begin(), troops.end(), 0, std::plus(),
                              [leastSpan](const Troop& it) { return it.isFolded ? 0 : spanOf(it.units, leastSpan); });
    const int columns = std::max(1, std::min(wanted, (room.width() + gap) / (measures.smallestCard.width() + gap)));

    // First in columns, headings and rows, then in pixels once the height of a card is known.
    struct Depth {
        int headings = 0;
        int rows = 0;
    };
    const auto pixelsOf = [&](Depth depth, int cardHeight) {
        return depth.headings * measures.heading + depth.rows * (cardHeight + rowGap);
    };
    const auto leastPixelsOf = [&](Depth depth) { return pixelsOf(depth, measures.smallestCard.height()); };
    std::vector<Depth> depths(columns);
    int cardHeight = measures.largestCard.height();
    std::vector<std::size_t> shown;
    for (const Troop& troop : troops) {
        if (!troop.isFolded)
            shown.push_back(m_blocks.size());
        m_blocks.push_back({.isFolded = troop.isFolded});
    }
    std::ranges::stable_partition(shown, [&](std::size_t at) { return !troops[at].isToCome; });
    const int linesAcross = std::max(1, room.width() / (foldedWidth * measures.line));
    room.rheight() -= dividedRoundingUp(static_cast<int>(troops.size() - shown.size()), linesAcross) * measures.line;
    for (const std::size_t at : shown) {
        const int units = troops[at].units;
        const int span = std::min(columns, spanOf(units, leastSpan));
        const auto depthAt = [&](int column) {
            return std::ranges::max(std::span(depths).subspan(column, span), {}, leastPixelsOf);
        };
        const int column = std::ranges::min(std::views::iota(0, columns - span + 1), {},
                                            [&](int each) { return leastPixelsOf(depthAt(each)); });
        const int rows = std::max(1, dividedRoundingUp(units, span));
        const Depth depth{depthAt(column).headings + 1, depthAt(column).rows + rows};
        std::ranges::fill(std::span(depths).subspan(column, span), depth);
        cardHeight = std::min(cardHeight, (room.height() - depth.headings * measures.heading) / depth.rows - rowGap);
        m_blocks[at] = {QRect(column, 0, span, 0), units, rows};
    }
    m_card = QSize((room.width() + gap) / columns - gap, cardHeight)
                 .boundedTo(measures.largestCard)
                 .expandedTo({1, measures.smallestCard.height()});

    std::vector<int> bottoms(columns);
    for (const std::size_t at : shown) {
        Block& block = m_blocks[at];
        const auto beneath = std::span(bottoms).subspan(block.rect.left(), block.rect.width());
        block.rect = {block.rect.left() * (m_card.width() + gap), std::ranges::max(beneath),
                      block.rect.width() * (m_card.width() + gap) - gap, pixelsOf({1, block.rows}, m_card.height())};
        std::ranges::fill(beneath, block.rect.bottom() + 1);
    }
    m_height = std::ranges::max(bottoms);
    placeFolded(linesAcross, room.width());
}

void ArmyLayout::placeFolded(int across, int width)
{
    const int top = m_height;
    const int pitch = (width + m_measures.gap) / across;
    for (int place = 0; Block & block : m_blocks) {
        if (!block.isFolded)
            continue;
        block.rect = {place % across * pitch, top + place / across * m_measures.line, pitch - m_measures.gap,
                      m_measures.line};
        m_height = block.rect.bottom() + 1;
        ++place;
    }
}

QRect ArmyLayout::rectOf(Spot spot) const
{
    if (spot.troop >= std::ssize(m_blocks))
        return {};
    const Block& block = m_blocks[spot.troop];
    if (block.isFolded)
        return block.rect;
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
