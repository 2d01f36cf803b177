#include "forms/battle/UnitPanel.h"

#include "battle/Losses.h"
#include "forms/battle/ByHandPanel.h"
#include "forms/battle/FightList.h"
#include "text/Language.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/TrackView.h"
#include "widgets/battle/UnitSheet.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace battlesheet {
namespace {

/// A word between a "−" and a "+".
void addStepper(QHBoxLayout* row, Label* label, QAction* fewer, QAction* more)
{
    label->setSingleLine();
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    row->addSpacing(4);
    row->addWidget(label);
    for (const auto& [action, sign] : {std::pair(fewer, "−"), std::pair(more, "+")}) {
        action->setIconText(sign);
        auto* button = new FlatButton(action);
        button->setCompact(true);
        button->setAccessibleName(action->text());
        button->setFixedWidth(button->sizeHint().height());
        row->addWidget(button);
    }
}

QLayout* buttonGrid(const std::vector<QAction*>& actions)
{
    const int across = actions.size() == 4 ? 4 : 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(5);
    for (int place = 0; QAction * action : actions) {
        auto* button = new FlatButton(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        grid->addWidget(button, place / across, place % across);
        grid->setColumnStretch(place++ % across, 1);
    }
    return grid;
}

} // namespace

UnitPanel::UnitPanel(Seat& seat, const BattleActions& actions, QWidget* parent)
    : QWidget(parent),
      m_seat(seat),
      m_sheet(new UnitSheet(seat.battle().rules())),
      m_officers(new Label({}, Label::Tone::Muted, this))
{
    m_officers->setVisible(actions.officerIn != nullptr);
    if (actions.officerIn)
        addStepper(m_sheet->troopRow(), m_officers, actions.officerOut, actions.officerIn);
    if (losesFigures(seat.battle().rules())) {
        addStepper(m_sheet->strengthRow(), new Label(local.tr("Figure"), Label::Tone::Muted), actions.figureOff,
                   actions.figureBack);
        addStepper(m_sheet->strengthRow(), new Label(local.tr("Stand"), Label::Tone::Muted), actions.standOff,
                   actions.standBack);
    }

    auto* verbs = new QHBoxLayout;
    verbs->setSpacing(5);
    for (const auto& [verb, action] : actions.verbs) {
        auto* button = new FlatButton(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        verbs->addWidget(button, 1);
        connect(action, &QAction::visibleChanged, button,
                [button, shown = action] { button->setVisible(shown->isVisible()); });
        if (!action->isVisible())
            button->hide();
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(7);
    layout->addWidget(m_sheet);
    setAttribute(Qt::WA_StaticContents);
    // Above the large sheet, which folds away for a form, so that the fights stay in one place.
    auto* controls = new QVBoxLayout;
    controls->setSpacing(6);
    controls->addLayout(verbs);
    std::vector<QAction*> procedures;
    for (const auto& [place, action] : actions.procedures)
        procedures.push_back(action);
    controls->addLayout(buttonGrid(procedures));
    controls->addWidget(m_fights = new FightList(seat, this));
    m_sheet->addBeneathTitle(controls);
    m_sheet->addBeneathTracks(buttonGrid(actions.markers));
    if (ByHandPanel::isOfUse(seat.battle().rules())) {
        auto* byHand = new QVBoxLayout;
        byHand->addWidget(new ByHandPanel(seat, actions.removal));
        m_sheet->addBeneathTracks(byHand);
    }
    if (m_sheet->tracks())
        connect(m_sheet->tracks(), &TrackView::boxClicked, this, [this](TrackSpot spot) {
            m_seat.play({markUpTo(m_seat.battle(), m_seat.selected(), spot.track, spot.box)});
        });

    if (m_sheet->sheet())
        connect(m_sheet->sheet(), &SheetView::boxClicked, this,
                [this](Box box) { m_seat.pickBox(m_seat.selected(), box); });
    connect(m_sheet->roster(), &RosterView::casualtiesClicked, this,
            [this](int figures) { m_seat.play({Casualties{m_seat.battle().unit(m_seat.selected()).id, figures}}); });
    connect(&seat, &Seat::selectionChanged, this, &UnitPanel::refresh);
    connect(&seat, &Seat::stageChanged, this, &UnitPanel::refresh);
    connect(&seat.session(), &Session::settled, this, &UnitPanel::refresh);
    refresh();
}

void UnitPanel::focusSheet()
{
    if (m_sheet->sheet())
        m_sheet->sheet()->setFocus();
    else if (m_sheet->tracks())
        m_sheet->tracks()->setFocus();
}

void UnitPanel::refresh()
{
    m_sheet->showUnit(m_seat.battle(), m_seat.selected());
    m_officers->setText(local.tr("%n Officer(s)", nullptr, m_seat.battle().officersWith(m_seat.selected())));
    // A form needs the room, and has small sheets of its own.
    const bool hasAsks = m_seat.at<Ordering>() && std::holds_alternative<Act>(m_seat.at<Ordering>()->order.plain) &&
                         !m_seat.at<Ordering>()->form.fields.empty();
    m_sheet->setFolded(hasAsks || m_seat.at<Answering>() || m_seat.at<Ending>() ||
                       (m_seat.at<Ordering>() && !m_seat.isAiming() &&
                        m_seat.at<Ordering>()->order.fields == Order::Fields::BeforeOrWithDice));
}

} // namespace battlesheet
