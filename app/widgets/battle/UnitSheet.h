#pragma once

#include "battle/UnitView.h"
#include "text/Language.h"

#include <QWidget>

class QHBoxLayout;
class QVBoxLayout;

namespace battlesheet {

class Label;
class ProfileView;
class RosterView;
class SheetView;
class TrackView;

/// One unit at full size: its name, its large sheet, its tracks and its stand roster.
class UnitSheet : public QWidget {
    Q_OBJECT

public:
    explicit UnitSheet(const RuleSet& rules, QWidget* parent = nullptr);

    void showUnit(const Battle& battle, UnitIndex unit);

    /// Leaves only the name, and what was added beneath it.
    void setFolded(bool folded);
    void addBeneathTitle(QLayout* row);

    /// Null where no pyramids are played.
    SheetView* sheet() const { return m_sheet; }
    /// Null where the rule set has no tracks.
    TrackView* tracks() const { return m_tracks; }
    /// For the buttons of markers.
    void addBeneathTracks(QLayout* row);
    RosterView* roster() const { return m_roster; }
    // For buttons, after the troop and the strength.
    QHBoxLayout* troopRow() const { return m_troopRow; }
    QHBoxLayout* strengthRow() const { return m_strengthRow; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<std::pair<UnitView, Lengths>> m_shown;
    QVBoxLayout* m_column = nullptr;
    QWidget* m_records = nullptr;
    Label* m_title;
    Label* m_status;
    Label* m_troop;
    SheetView* m_sheet = nullptr;
    TrackView* m_tracks = nullptr;
    Label* m_note = nullptr;
    Label* m_marked = nullptr;
    ProfileView* m_profile = nullptr;
    /// The roster and the line beneath it.
    QWidget* m_figures = nullptr;
    RosterView* m_roster;
    Label* m_strength;
    QHBoxLayout* m_troopRow;
    QHBoxLayout* m_strengthRow;
};

} // namespace battlesheet
