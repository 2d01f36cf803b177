#pragma once

#include "battle/Action.h"
#include "battle/Battle.h"

namespace battlesheet {

/// A battle that is being brought level with its paper sheets. Nothing counts until its `action` is played.
class CatchUpDraft {
public:
    explicit CatchUpDraft(const Battle& battle) : m_start(battle), m_battle(battle) {}

    /// With all that has been copied in, but for the half-bounds.
    const Battle& battle() const { return m_battle; }
    int halfBounds() const { return m_halfBounds; }
    /// Where play stands once those half-bounds have ended.
    int bound() const;
    SideIndex activeSide() const;
    /// Whether the unit's figures are to be copied. For a single figure, its sheet says it all.
    bool countsFigures(UnitIndex unit) const;
    bool isChanged() const { return m_halfBounds > 0 || m_battle != m_start; }

    void toggle(UnitIndex unit, Box box);
    /// As a click on that box of the track.
    void toggle(UnitIndex unit, int track, int box);
    void toggle(const SetMarker& marker) { play(marker); }
    void setCount(Bearer bearer, int counter, int value);
    void setRemoved(UnitIndex unit, bool isRemoved);
    void setFiguresLost(UnitIndex unit, int lost);
    void setTenths(UnitIndex unit, int tenths);
    void setFallingBack(UnitIndex unit, bool fallingBack);
    void setOfficers(Post post, int count);
    /// Where both sides act together, these are whole bounds.
    void setHalfBounds(int count) { m_halfBounds = count; }

    /// The fewest steps that make `now` agree with the paper. Play may have gone on since the draft began, and whatever
    /// the draft did not touch is left as it is now.
    CatchUp action(const Battle& now) const;

private:
    void play(const Action& action);
    void addRecordSteps(std::vector<Action>& steps, const Battle& now) const;

    Battle m_start;
    Battle m_battle;
    int m_halfBounds = 0;
};

} // namespace battlesheet
