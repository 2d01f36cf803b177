#include "forms/print/CatchUpWindow.h"

#include "battle/Verbs.h"
#include "models/common/Workspace.h"
#include "print/TroopParts.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/TrackView.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QListWidget>
#include <QScreen>
#include <QScrollArea>
#include <QShortcut>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int mostHalfBounds = 200;

QHBoxLayout* labelled(QWidget* control)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    auto* label = new Label(control->accessibleName());
    label->setWordWrap(false);
    row->addWidget(label);
    row->addWidget(control);
    return row;
}

} // namespace

CatchUpWindow::CatchUpWindow(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_draft(workspace.session()->battle())
{
    setObjectName("catchUp");
    setWindowTitle(local.tr("Catch-up from paper"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_pages = new QListWidget;
    m_pages->setObjectName("troops");
    m_pages->setAccessibleName(local.tr("Troops"));
    m_pages->setFixedWidth(250);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const SideIndex side : bothSides) {
        for (const TroopIndex troop : m_draft.battle().side(side).troops) {
            m_troops.push_back(troop);
            m_pages->addItem(sideAndTroopText(m_draft.battle(), troop));
        }
    }
    m_page = new QScrollArea;
    m_page->setWidgetResizable(true);
    m_page->setFocusPolicy(Qt::NoFocus);

    auto* middle = new QHBoxLayout;
    middle->addWidget(m_pages);
    middle->addWidget(m_page, 1);
    auto* layout = new QVBoxLayout(this);
    QString advice = local.tr("Copy each page as it now stands. Page Down goes to the next troop.");
    if (hasFeature(m_draft.battle().rules(), Feature::Sheets))
        advice += u' ' + local.tr("Click the topmost crosses only: the triangles beneath follow.");
    layout->addWidget(new Label(advice, Label::Tone::Muted));
    layout->addLayout(middle, 1);
    layout->addLayout(makeFoot());
    resize(QSize(1120, 900).boundedTo(screen()->availableSize() * 0.92));

    for (const auto& [key, step] : {std::pair(Qt::Key_PageDown, 1), std::pair(Qt::Key_PageUp, -1)}) {
        connect(new QShortcut(key, this), &QShortcut::activated, this, [this, by = step] {
            m_pages->setCurrentRow(std::clamp(m_pages->currentRow() + by, 0, m_pages->count() - 1));
        });
    }
    connect(m_pages, &QListWidget::currentRowChanged, this, &CatchUpWindow::showTroop);
    // The draft belongs to this battle alone.
    connect(workspace.session(), &QObject::destroyed, this, [this] { done(Rejected); });
    m_pages->setCurrentRow(0);
    refresh();
}

QLayout* CatchUpWindow::makeFoot()
{
    m_status = new Label;
    m_status->setObjectName("catchUpStatus");
    m_store = pushButton("store", local.tr("Enter as one step"));
    auto* cancel = pushButton("cancel", local.tr("Cancel"));
    // Enter crosses a box, or ends a number. It must not store a page that is half copied.
    for (QPushButton* button : {m_store, cancel})
        button->setAutoDefault(false);
    connect(m_store, &QPushButton::clicked, this, &CatchUpWindow::store);
    connect(cancel, &QPushButton::clicked, this, &CatchUpWindow::reject);

    auto* foot = new QHBoxLayout;
    foot->addLayout(labelled(counter("halfBounds",
                                     m_draft.battle().actsTogether() ? local.tr("Bounds ended on paper")
                                                                     : local.tr("Half-bounds ended on paper"),
                                     0, mostHalfBounds, [this](int count) { m_draft.setHalfBounds(count); })));
    foot->addSpacing(12);
    foot->addWidget(m_status, 1);
    foot->addWidget(m_store);
    foot->addWidget(cancel);
    return foot;
}

QSpinBox* CatchUpWindow::counter(const QString& name, const QString& label, int value, int most,
                                 const std::function<void(int)>& set)
{
    QSpinBox* box = spinBox(name, 0, std::max(value, most));
    box->setAccessibleName(label);
    box->setValue(value);
    box->setKeyboardTracking(true);
    connect(box, &QSpinBox::valueChanged, this, [this, set](int now) {
        set(now);
        refresh();
    });
    return box;
}

void CatchUpWindow::showTroop(int page)
{
    if (page < 0)
        return;
    const TroopIndex troop = m_troops.at(page);
    auto* sheet = new QWidget;
    fillAsCard(sheet);
    auto* layout = new QVBoxLayout(sheet);
    QWidgetList controls;
    layout->addLayout(makeOfficers(troop, controls));
    auto* grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setVerticalSpacing(3);
    layout->addLayout(grid);
    layout->addStretch();
    for (int row = 0; const UnitIndex unit : m_draft.battle().troop(troop).units) {
        grid->addWidget(new Divider, row++, 0, 1, 3);
        addUnit(*grid, row++, unit, controls);
    }
    m_page->setWidget(sheet);

    // Controls that are made late would come last in the order of Tab.
    QWidget* last = m_pages;
    for (QWidget* each : std::as_const(controls))
        setTabOrder(std::exchange(last, each), each);
}

template <class UnitOrTroop>
void CatchUpWindow::addMarkers(QLayout& layout, UnitOrTroop bearer, QWidgetList& controls)
{
    const auto view = viewOf(m_draft.battle(), bearer);
    for (const MarkerRecord& marker : view.markers) {
        auto* box = new QCheckBox(plainLabel(local.shippedName(marker.name)));
        box->setObjectName(display(marker.id) + u' ' + display(view.id));
        box->setChecked(marker.isSet);
        connect(box, &QCheckBox::toggled, this, [this, bearer, place = marker.place] {
            m_draft.toggle(toggleMarker(m_draft.battle(), bearer, place));
            refresh();
        });
        layout.addWidget(box);
        controls << box;
    }
}

void CatchUpWindow::addCounters(QBoxLayout& layout, Bearer bearer, const std::vector<CounterRecord>& counters,
                                QWidgetList& controls)
{
    const QString who = bearer.unit ? u' ' + display(m_draft.battle().unit(*bearer.unit).id) : QString();
    for (const CounterRecord& kept : counters) {
        QSpinBox* box =
            counter(display(kept.id) + who, local.shippedName(kept.name), 0, kept.most,
                    [this, bearer, place = kept.place](int value) { m_draft.setCount(bearer, place, value); });
        const QSignalBlocker quiet(box);
        box->setRange(kept.least, kept.most);
        box->setValue(kept.value);
        layout.addLayout(labelled(box));
        controls << box;
    }
}

QWidget* CatchUpWindow::makeTracks(UnitIndex unit)
{
    auto* view = new TrackView;
    view->setObjectName("tracks " + display(m_draft.battle().unit(unit).id));
    view->setAccessibleName(unitName(m_draft.battle(), unit));
    view->setFixedWidth(380);
    view->setTracks(viewOf(m_draft.battle(), unit).tracks);
    connect(view, &TrackView::boxClicked, this, [this, view, unit](TrackSpot spot) {
        m_draft.toggle(unit, spot.track, spot.box);
        view->setTracks(viewOf(m_draft.battle(), unit).tracks);
        refresh();
    });
    return view;
}

QLayout* CatchUpWindow::makeOfficers(TroopIndex troop, QWidgetList& controls)
{
    const Battle& battle = m_draft.battle();
    auto* row = new QHBoxLayout;
    row->addWidget(Label::heading(sideAndTroopText(battle, troop), 1.2), 1);
    addMarkers(*row, troop, controls);
    addCounters(*row, battle.bearerOf(troop), viewOf(battle, troop).counters, controls);
    addCounters(*row, {battle.troop(troop).side}, countersOf(battle, battle.troop(troop).side), controls);
    if (!hasFeature(battle.rules(), Feature::Officers))
        return row;
    const auto add = [&](const QString& name, const QString& label, Post post) {
        row->addSpacing(12);
        controls << counter(name, label, battle.officersAt(post), limits::officers,
                            [this, post](int count) { m_draft.setOfficers(post, count); });
        row->addLayout(labelled(controls.last()));
    };
    add("officers", local.tr("Officers"), battle.postOf(troop));
    add("reserve", local.tr("In reserve"), {battle.troop(troop).side});
    return row;
}

void CatchUpWindow::addUnit(QGridLayout& grid, int row, UnitIndex unit, QWidgetList& controls)
{
    const Battle& battle = m_draft.battle();
    const UnitState& state = battle.state(unit);
    const QString id = display(battle.unit(unit).id);
    grid.addWidget(Label::heading(unitName(battle, unit)), row, 0);

    auto* boxes = new QVBoxLayout;
    grid.addLayout(boxes, row, 1);
    if (hasFeature(battle.rules(), Feature::Sheets)) {
        auto* view = new SheetView(battle.rules().sheet);
        view->setObjectName("sheet " + id);
        view->setAccessibleName(unitName(battle, unit));
        view->setFixedWidth(380);
        view->setSheet(state.sheet);
        connect(view, &SheetView::boxClicked, this, [this, view, unit](Box box) {
            m_draft.toggle(unit, box);
            view->setSheet(m_draft.battle().state(unit).sheet);
            refresh();
        });
        boxes->addWidget(view);
        controls << view;
    }

    if (hasFeature(battle.rules(), Feature::Tracks)) {
        controls << makeTracks(unit);
        boxes->addWidget(controls.last());
    }

    auto* rest = new QVBoxLayout;
    grid.addLayout(rest, row, 2, Qt::AlignVCenter);
    const auto add = [&](QSpinBox* box) {
        // Of one width whatever their ranges, so that they line up.
        box->setFixedWidth(box->fontMetrics().height() * 5);
        rest->addLayout(labelled(box));
        controls << box;
    };
    if (m_draft.countsFigures(unit)) {
        add(counter("lost " + id, local.tr("Figures lost"), state.roster.lost, state.roster.fullFigures,
                    [this, unit](int lost) { m_draft.setFiguresLost(unit, lost); }));
    }
    if (battle.rules().carriesTenths()) {
        add(counter("tenths " + id, local.tr("Tenths"), state.tenths, battle.rules().mostTenths(),
                    [this, unit](int tenths) { m_draft.setTenths(unit, tenths); }));
    }
    if (hasFeature(battle.rules(), Feature::Morale)) {
        auto* falling = new QCheckBox(statusName(local, Status::FallingBack));
        falling->setObjectName("falling " + id);
        falling->setChecked(state.fallingBack);
        connect(falling, &QCheckBox::toggled, this, [this, unit](bool on) {
            m_draft.setFallingBack(unit, on);
            refresh();
        });
        rest->addWidget(falling);
        controls << falling;
    }
    addCounters(*rest, battle.bearerOf(unit), viewOf(battle, unit).counters, controls);
    addMarkers(*rest, unit, controls);
    if (battle.rules().plays == Systems() || state.isRemoved || hasFeature(battle.rules(), Feature::Procedures)) {
        auto* removed = new QCheckBox(local.tr("removed"));
        removed->setObjectName("removed " + id);
        removed->setChecked(state.isRemoved);
        connect(removed, &QCheckBox::clicked, this, [this, removed, unit](bool on) {
            m_draft.setRemoved(unit, on);
            removed->setChecked(m_draft.battle().state(unit).isRemoved);
            refresh();
        });
        rest->addWidget(removed);
        controls << removed;
    }
}

void CatchUpWindow::refresh()
{
    // The tallies are there to be checked against the umpire's page.
    const Battle& battle = m_draft.battle();
    QStringList lines;
    for (const SideIndex side : bothSides)
        lines << local.say("%1: %2", battle.side(side).name, tallyText(local, battle.rules(), battle.tally(side)));
    m_status->setTone(Label::Tone::Plain);
    m_status->setText(turnText(local, battle, m_draft.bound(), m_draft.activeSide()) + u'\n' + lines.join(" · "));
    m_store->setEnabled(m_draft.isChanged());
    m_warnedOfLoss = false;
}

void CatchUpWindow::store()
{
    const auto stored = m_workspace.trackWrite(onLatest(*m_workspace.session(), [this]() -> Result<> {
        Session& session = *m_workspace.session();
        const CatchUp action = m_draft.action(session.battle());
        return action.steps.empty() ? Result<>() : session.commit(action, resolve(session.battle(), action));
    }));
    if (stored) {
        accept();
        return;
    }
    m_status->setTone(Label::Tone::Warning);
    m_status->setText(stored.error().message());
}

void CatchUpWindow::reject()
{
    if (!m_draft.isChanged() || std::exchange(m_warnedOfLoss, true)) {
        QDialog::reject();
        return;
    }
    m_status->setTone(Label::Tone::Warning);
    m_status->setText(local.tr("What you have copied is not entered yet. Cancel again to throw it away."));
}

} // namespace battlesheet
