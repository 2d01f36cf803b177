#pragma once

#include "battle/UnitView.h"
#include "history/CatchUpDraft.h"
#include "text/Error.h"

#include <QDialog>

#include <functional>
#include <vector>

class QBoxLayout;
class QGridLayout;
class QListWidget;
class QPushButton;
class QScrollArea;
class QSpinBox;

namespace battlesheet {

class Label;
class Workspace;

/// Back from paper: the troops page by page as they were printed, to be copied in and stored as one step.
class CatchUpWindow : public QDialog {
    Q_OBJECT

public:
    /// The workspace must have a battle in play. The window deletes itself when it is closed.
    CatchUpWindow(Workspace& workspace, QWidget* parent);

    bool isChanged() const { return m_draft.isChanged(); }
    void reject() override;

private:
    QLayout* makeFoot();
    void showTroop(int page);
    // Each adds what takes the keyboard to `controls`.
    QLayout* makeOfficers(TroopIndex troop, QWidgetList& controls);
    void addUnit(QGridLayout& grid, int row, UnitIndex unit, QWidgetList& controls);
    QWidget* makeTracks(UnitIndex unit);
    void addCounters(QBoxLayout& layout, Bearer bearer, const std::vector<CounterRecord>& counters,
                     QWidgetList& controls);
    template <class UnitOrTroop>
    void addMarkers(QLayout& layout, UnitOrTroop bearer, QWidgetList& controls);
    QSpinBox* counter(const QString& name, const QString& label, int value, int most,
                      const std::function<void(int)>& set);
    void refresh();
    void store();

    Workspace& m_workspace;
    CatchUpDraft m_draft;
    /// In the printed order.
    std::vector<TroopIndex> m_troops;
    QListWidget* m_pages = nullptr;
    QScrollArea* m_page = nullptr;
    Label* m_status = nullptr;
    QPushButton* m_store = nullptr;
    bool m_warnedOfLoss = false;
};

} // namespace battlesheet
