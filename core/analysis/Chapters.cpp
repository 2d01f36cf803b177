#include "analysis/Chapters.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

constexpr int mostChapters = 5;
constexpr int boundsAChapter = 3;

int Toll::* tollMeasured(const Statistics& statistics)
{
    return std::array{&Toll::sets, &Toll::figures, &Toll::boxes, &Toll::units}.at(
        static_cast<std::size_t>(lossMeasureIn(statistics)));
}

Chapter chapterOver(const Statistics& statistics, BoundSpan span)
{
    Chapter chapter{span, momentAfterBound(statistics, span.first - 1), momentAfterBound(statistics, span.last)};
    const TroopLosses losses(statistics, span);
    if (losses.all() == 0)
        return chapter;
    chapter.side = losses.bySide[1] > losses.bySide[0] ? bothSides[1] : bothSides[0];
    const int worse = losses.bySide.at(chapter.side.value);
    if (2 * worse < 3 * (losses.all() - worse)) {
        chapter.theme = Chapter::Theme::Even;
        return chapter;
    }
    const std::vector<TroopIndex>& troops = statistics.battle.side(chapter.side).troops;
    chapter.troop = std::ranges::max(troops, {}, [&](TroopIndex it) { return losses.of(it); });
    const bool isOfOneTroop = troops.size() > 1 && 2 * losses.of(chapter.troop) > worse;
    chapter.theme = isOfOneTroop ? Chapter::Theme::TroopSuffers : Chapter::Theme::SideSuffers;
    return chapter;
}

bool sharesTheme(const Chapter& one, const Chapter& other)
{
    using enum Chapter::Theme;
    return one.theme == other.theme && (one.theme == Quiet || one.theme == Even ||
                                        (one.theme == SideSuffers ? one.side == other.side : one.troop == other.troop));
}

/// Joins single bounds into chapters, first where least is blurred by it.
class ChapterJoiner {
public:
    ChapterJoiner(const Statistics& statistics, int bounds)
        : m_statistics(statistics),
          m_usualLoss(std::max(1.0, TroopLosses(statistics, {1, bounds}).all() / std::max(1.0, 1.0 * bounds)))
    {
    }

    std::vector<Chapter> divide(BoundSpan span, int wanted) const
    {
        std::vector<Chapter> chapters;
        std::vector<double> costs;
        for (int bound = span.first; bound <= span.last; ++bound) {
            chapters.push_back(chapterOver(m_statistics, {bound, bound}));
            if (bound > span.first)
                costs.push_back(costOfJoining(chapters[costs.size()], chapters.back()));
        }
        while (std::ssize(chapters) > wanted) {
            const auto at = std::ranges::min_element(costs) - costs.begin();
            join(chapters, at);
            costs.erase(costs.begin() + at);
            for (auto next = std::max<std::ptrdiff_t>(0, at - 1); next <= at && next < std::ssize(costs); ++next)
                costs[next] = costOfJoining(chapters[next], chapters[next + 1]);
        }
        for (auto at = std::ssize(chapters) - 2; at >= 0 && chapters.size() > 2; --at) {
            if (sharesTheme(chapters[at], chapters[at + 1]))
                join(chapters, at);
        }
        return chapters;
    }

private:
    void join(std::vector<Chapter>& chapters, std::ptrdiff_t at) const
    {
        chapters[at] = chapterOver(m_statistics, {chapters[at].span.first, chapters[at + 1].span.last});
        chapters.erase(chapters.begin() + at + 1);
    }

    /// How plainly the losses fell on one side, and on one troop.
    int focusOf(BoundSpan span) const
    {
        const TroopLosses losses(m_statistics, span);
        int worst = 0;
        for (const auto& [troop, lost] : losses.byTroop)
            worst = std::max(worst, lost);
        return worst + std::abs(losses.bySide[0] - losses.bySide[1]);
    }

    double costOfJoining(const Chapter& one, const Chapter& next) const
    {
        const BoundSpan both{one.span.first, next.span.last};
        if (one.theme == Chapter::Theme::Quiet && next.theme == one.theme)
            return 0;
        // Of two equally good joins, the one that makes the shorter chapter is taken.
        constexpr double costOfLength = 0.15;
        return focusOf(one.span) + focusOf(next.span) - focusOf(both) +
               costOfLength * m_usualLoss * (both.last - both.first + 1);
    }

    const Statistics& m_statistics;
    double m_usualLoss;
};

} // namespace

LossMeasure lossMeasureIn(const Statistics& statistics)
{
    switch (lossUnitOf(statistics.battle.rules())) {
    case LossUnit::Sets: return LossMeasure::Sets;
    case LossUnit::Figures: return LossMeasure::Figures;
    case LossUnit::Units: break;
    }
    const bool hasHarm = std::ranges::any_of(statistics.services, [](const Service& it) { return it.taken.boxes > 0; });
    return hasHarm ? LossMeasure::Boxes : LossMeasure::Units;
}

TroopLosses::TroopLosses(const Statistics& statistics, BoundSpan span)
{
    const auto measure = tollMeasured(statistics);
    const auto& all = statistics.lostByTroop;
    for (auto bound = all.lower_bound(span.first); bound != all.end() && bound->first <= span.last; ++bound) {
        for (const auto& [troop, toll] : bound->second)
            byTroop[troop] += toll.*measure;
    }
    std::erase_if(byTroop, [](const auto& it) { return it.second <= 0; });
    for (const auto& [troop, lost] : byTroop)
        bySide.at(statistics.battle.troop(troop).side.value) += lost;
}

int netLossOf(const Statistics& statistics, TroopIndex troop, BoundSpan span)
{
    Toll lost;
    const auto& all = statistics.lostByTroop;
    for (auto bound = all.lower_bound(span.first); bound != all.end() && bound->first <= span.last; ++bound) {
        if (const auto own = bound->second.find(troop); own != bound->second.end())
            lost += own->second;
    }
    return lost == Toll() ? 0 : lost.*tollMeasured(statistics);
}

int boundsPlayed(const Statistics& statistics, const Entries& entries)
{
    if (statistics.decidedAt)
        return statistics.incidents.at(*statistics.decidedAt - 1).bound;
    // A note that is added in review is no sign that the next bound was begun.
    for (auto index = std::ssize(entries) - 1; index >= 0; --index) {
        if (!std::holds_alternative<Note>(entries[index]->action) &&
            !std::holds_alternative<SetPlayer>(entries[index]->action))
            return statistics.incidents[index].bound;
    }
    return entries.empty() ? 0 : 1;
}

int momentAfterBound(const Statistics& statistics, int bound)
{
    const auto end = std::ranges::upper_bound(statistics.incidents, bound, {}, &Incident::bound);
    const auto moment = static_cast<int>(end - statistics.incidents.begin());
    return std::min(moment, statistics.decidedAt.value_or(moment));
}

std::vector<Chapter> chaptersOf(const Statistics& statistics, const Entries& entries,
                                const std::vector<BoundSpan>& fixed)
{
    const int bounds = boundsPlayed(statistics, entries);
    const ChapterJoiner joiner(statistics, bounds);
    const std::vector<Chapter> usual = joiner.divide(
        {1, bounds}, std::clamp(dividedRoundingUp(bounds, boundsAChapter), std::min(bounds, 2), mostChapters));
    // The others keep their ends where they can, so that writing one chapter does not move the rest.
    std::set<int> starts{bounds + 1};
    for (const Chapter& chapter : usual)
        starts.insert(chapter.span.first);
    std::vector<Chapter> chapters;
    for (const BoundSpan span : fixed) {
        starts.insert({std::min(span.first, bounds + 1), std::min(span.last + 1, bounds + 1)});
        chapters.push_back(chapterOver(statistics, span));
    }
    for (auto start = starts.begin(); *start <= bounds; ++start) {
        if (std::ranges::none_of(fixed, [&](BoundSpan it) { return it.first <= *start && *start <= it.last; }))
            chapters.push_back(chapterOver(statistics, {*start, *std::next(start) - 1}));
    }
    std::ranges::sort(chapters, {}, &Chapter::span);
    return chapters;
}

BoundSpan worstBoundsOf(const Statistics& statistics, TroopIndex troop, int bounds)
{
    std::vector<int> upTo{0};
    for (int bound = 1; bound <= bounds; ++bound)
        upTo.push_back(upTo.back() + netLossOf(statistics, troop, {bound, bound}));
    for (int length = 1; length < bounds; ++length) {
        int worst = 0;
        for (int before = 0; before + length <= bounds; ++before)
            worst = upTo[before + length] - upTo[before] > upTo[worst + length] - upTo[worst] ? before : worst;
        if (2 * (upTo[worst + length] - upTo[worst]) > upTo.back())
            return {worst + 1, worst + length};
    }
    return {1, bounds};
}

} // namespace battlesheet
