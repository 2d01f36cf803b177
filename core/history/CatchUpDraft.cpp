#include "history/CatchUpDraft.h"

#include "battle/Resolve.h"
#include "battle/Verbs.h"

#include <ranges>

namespace battlesheet {
namespace {

using Steps = std::vector<Action>;

/// Restoring goes from the bottom up and crossing from the top down, so that each step takes the most with it.
void addSheetSteps(Steps& steps, const UnitId& unit, Sheet sheet, const Sheet& wanted)
{
    const std::vector<Box> boxes = wanted.boxes();
    for (const Box box : boxes) {
        if (sheet.isCrossed(box) && !wanted.isCrossed(box)) {
            sheet.restore(box);
            steps.emplace_back(Restore{unit, box});
        }
    }
    for (const Box box : boxes | std::views::reverse) {
        if (!sheet.isCrossed(box) && wanted.isCrossed(box)) {
            sheet.cross(box);
            steps.emplace_back(Cross{unit, box});
        }
    }
}

Status statusFor(bool fallingBack)
{
    return fallingBack ? Status::FallingBack : Status::Steady;
}

} // namespace

int CatchUpDraft::bound() const
{
    return m_battle.bound() +
           (m_battle.actsTogether() ? m_halfBounds : (m_battle.activeSide().value + m_halfBounds) / 2);
}

SideIndex CatchUpDraft::activeSide() const
{
    return m_halfBounds % 2 == 0 || m_battle.actsTogether() ? m_battle.activeSide() : enemyOf(m_battle.activeSide());
}

bool CatchUpDraft::countsFigures(UnitIndex unit) const
{
    const Roster& roster = m_battle.state(unit).roster;
    return roster.isCounted && (roster.fullFigures > 1 || !m_battle.rules().plays.sheet);
}

void CatchUpDraft::play(const Action& action)
{
    if (Resolution played = resolve(m_battle, action); played.isDone())
        m_battle = std::move(played.battle);
}

void CatchUpDraft::toggle(UnitIndex unit, Box box)
{
    const UnitId id = m_battle.unit(unit).id;
    play(m_battle.state(unit).sheet.isCrossed(box) ? Action(Restore{id, box}) : Action(Cross{id, box}));
}

void CatchUpDraft::toggle(UnitIndex unit, int track, int box)
{
    play(markUpTo(m_battle, unit, track, box));
}

void CatchUpDraft::setCount(Bearer bearer, int counter, int value)
{
    play(countTo(m_battle, bearer, counter, value));
}

void CatchUpDraft::setRemoved(UnitIndex unit, bool isRemoved)
{
    play(Remove{m_battle.unit(unit).id, m_start.removalOf(unit).value_or(""), isRemoved});
}

void CatchUpDraft::setFiguresLost(UnitIndex unit, int lost)
{
    play(Casualties{m_battle.unit(unit).id, lost - m_battle.state(unit).roster.lost});
}

void CatchUpDraft::setTenths(UnitIndex unit, int tenths)
{
    play(EditUnit{.unit = m_battle.unit(unit).id, .tenths = tenths});
}

void CatchUpDraft::setFallingBack(UnitIndex unit, bool fallingBack)
{
    play(SetStatus{m_battle.unit(unit).id, statusFor(fallingBack)});
}

void CatchUpDraft::setOfficers(Post post, int count)
{
    play(AdjustOfficers{m_battle.side(post.side).id, m_battle.idOf(post), count - m_battle.officersAt(post)});
}

/// Tracks recover and markers clear as half-bounds end, so these steps start from where the earlier ones lead.
void CatchUpDraft::addRecordSteps(Steps& steps, const Battle& now) const
{
    const RuleSet& rules = now.rules();
    if (rules.tracks.empty() && rules.markers.empty() && rules.counters.empty())
        return;
    Battle reached = resolve(now, CatchUp{steps}).battle;
    const auto addCounts = [&](Bearer drafted, Bearer present, CounterBearer kind) {
        for (int counter = 0; counter < std::ssize(rules.counters); ++counter) {
            if (rules.counters[counter].on != kind)
                continue;
            const int copied = m_battle.count(drafted, counter);
            const int wanted = copied != m_start.count(drafted, counter) ? copied : now.count(present, counter);
            if (wanted != reached.count(present, counter))
                steps.emplace_back(countTo(now, present, counter, wanted));
        }
    };
    const auto addMarkers = [&](auto drafted, auto present) {
        const MarkerFlags touched = m_battle.state(drafted).markers ^ m_start.state(drafted).markers;
        const MarkerFlags wanted =
            (m_battle.state(drafted).markers & touched) | (now.state(present).markers & ~touched);
        for (int marker = 0; marker < std::ssize(rules.markers); ++marker) {
            if (wanted.test(marker) == reached.state(present).markers.test(marker))
                continue;
            // Setting one marker may take off another of its group.
            steps.emplace_back(toggleMarker(reached, present, marker));
            reached = resolve(reached, steps.back()).battle;
        }
    };
    for (const UnitIndex unit : m_battle.units()) {
        const auto present = now.find(m_battle.unit(unit).id);
        if (!present)
            continue;
        for (std::size_t track = 0; track < rules.tracks.size(); ++track) {
            const TrackMarks drafted = m_battle.state(unit).tracks.at(track);
            const TrackMarks wanted =
                drafted != m_start.state(unit).tracks.at(track) ? drafted : now.state(*present).tracks.at(track);
            if (const int boxes = wanted.marked - reached.state(*present).tracks.at(track).marked; boxes != 0)
                steps.emplace_back(Mark{m_battle.unit(unit).id, rules.tracks[track].id, boxes});
        }
        addMarkers(unit, *present);
        addCounts(m_battle.bearerOf(unit), now.bearerOf(*present), CounterBearer::Unit);
    }
    for (TroopIndex troop; troop.value < m_battle.troopCount(); ++troop.value) {
        addMarkers(troop, troop);
        addCounts(now.bearerOf(troop), now.bearerOf(troop), CounterBearer::Troop);
    }
    for (const SideIndex side : bothSides)
        addCounts({side}, {side}, CounterBearer::Side);
}

CatchUp CatchUpDraft::action(const Battle& now) const
{
    // The losses come before the last half-bound ends, so that a result is dated to the end of the stretch. If the
    // scenario's last bound ends sooner they come before that, since it is judged by them.
    const int halfBoundsLeft =
        (2 * now.staging().lastBound.value_or(0) - now.halfBoundsEnded()) / (now.actsTogether() ? 2 : 1);
    const int before = std::max(0, (halfBoundsLeft > 0 ? std::min(m_halfBounds, halfBoundsLeft) : m_halfBounds) - 1);
    Steps steps(before, EndHalfBound{});
    for (const UnitIndex unit : m_battle.units()) {
        const UnitId& id = m_battle.unit(unit).id;
        const auto present = now.find(id);
        if (!present)
            continue;
        const UnitState& was = m_start.state(unit);
        const UnitState& is = now.state(*present);
        const UnitState& wanted = m_battle.state(unit);
        if (wanted.isRemoved != was.isRemoved && wanted.isRemoved != is.isRemoved &&
            (is.isRemoved || !now.isDestroyed(*present)))
            steps.emplace_back(Remove{.unit = id, .on = wanted.isRemoved});
        if (wanted.sheet != was.sheet)
            addSheetSteps(steps, id, is.sheet, wanted.sheet);
        if (wanted.roster != was.roster && wanted.roster != is.roster)
            steps.emplace_back(Casualties{id, wanted.roster.lost - is.roster.lost});
        if (wanted.tenths != was.tenths && wanted.tenths != is.tenths)
            steps.emplace_back(EditUnit{.unit = id, .tenths = wanted.tenths});
        if (wanted.fallingBack != was.fallingBack && wanted.fallingBack != is.fallingBack)
            steps.emplace_back(SetStatus{id, statusFor(wanted.fallingBack)});
    }

    const auto addOfficers = [&](Post post) {
        if (const int wanted = m_battle.officersAt(post);
            wanted != m_start.officersAt(post) && wanted != now.officersAt(post))
            steps.emplace_back(AdjustOfficers{now.side(post.side).id, now.idOf(post), wanted - now.officersAt(post)});
    };
    for (const SideIndex side : bothSides) {
        addOfficers({side});
        for (const TroopIndex troop : m_battle.side(side).troops)
            addOfficers({side, troop});
    }
    addRecordSteps(steps, now);
    if (m_halfBounds > 0) {
        steps.insert(steps.end(), m_halfBounds - before, EndHalfBound{});
        // The paper shows what was left after that half-bound's recovery.
        addRecordSteps(steps, now);
    }
    return {std::move(steps)};
}

} // namespace battlesheet
