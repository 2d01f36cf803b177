#include "widgets/battle/ObjectivesBar.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "text/ScenarioText.h"
#include "widgets/common/FlatButton.h"

#include <QEvent>
#include <QGridLayout>

namespace battlesheet {

namespace {

constexpr int chipsAcross = 5;
constexpr int chipRowsShown = 2;

/// The second half of a double click would give up the objective that the first has taken.
class Arrow : public FlatButton {
public:
    using FlatButton::FlatButton;

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

} // namespace

ObjectivesBar::ObjectivesBar(const BattleModel& model) : m_model(model)
{
    setObjectName("objectives");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* chips = new QWidget;
    auto* grid = new QGridLayout(chips);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    const auto count = static_cast<int>(model.battle().staging().objectives.size());
    const int rows = dividedRoundingUp(count, chipsAcross);
    const int across = dividedRoundingUp(count, rows);
    for (int objective = 0; objective < count; ++objective) {
        grid->addWidget(m_chips.emplace_back(makeChip(objective)).frame, objective / across, objective % across);
        grid->setColumnStretch(objective % across, 1);
    }
    setWidget(chips);
    setFixedHeight(std::min(rows, chipRowsShown) * (m_chips.front().frame->sizeHint().height() + grid->spacing()) -
                   grid->spacing());
    connect(&model, &BattleModel::battleChanged, this, &ObjectivesBar::refresh);
    refresh();
}

ObjectivesBar::Chip ObjectivesBar::makeChip(int objective)
{
    const Objective& named = m_model.battle().staging().objectives.at(objective);
    Chip chip{new QWidget, new Label(objectiveText(local, named))};
    chip.frame->setAutoFillBackground(true);
    chip.name->setSingleLine();
    chip.name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(chip.frame);
    row->setContentsMargins(6, 1, 1, 1);
    row->setSpacing(2);
    row->addWidget(chip.name, 1);
    for (const SideIndex side : bothSides) {
        auto* arrow = new Arrow(side == bothSides[0] ? "▲" : "▼");
        chip.arrows.at(side.value) = arrow;
        arrow->setCompact(true);
        arrow->setObjectName(QString("hold %1 %2").arg(objective).arg(side.value));
        arrow->setCheckable(true);
        arrow->setAccessibleName(
            local.say("%1: %2", named.name, local.say("held by %1", m_model.battle().side(side).name)));
        arrow->setToolTip(plainTip(arrow->accessibleName()));
        row->addWidget(arrow);
        connect(arrow, &QToolButton::clicked, this, [this, objective, side, id = named.id] {
            const Battle& battle = m_model.battle();
            emit holdWanted(
                {id, battle.holderOf(objective) == side ? std::nullopt : std::optional(battle.side(side).id)});
            // Qt has checked it already, even if it was refused.
            refresh();
        });
    }
    return chip;
}

void ObjectivesBar::setReadOnly(bool readOnly)
{
    for (const Chip& chip : m_chips) {
        for (QToolButton* arrow : chip.arrows) {
            arrow->setAttribute(Qt::WA_TransparentForMouseEvents, readOnly);
            arrow->setFocusPolicy(readOnly ? Qt::NoFocus : Qt::TabFocus);
        }
    }
}

void ObjectivesBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        refresh();
    QScrollArea::changeEvent(event);
}

void ObjectivesBar::refresh()
{
    const Battle& battle = m_model.battle();
    const QColor card = Theme::of(palette()).card;
    for (int objective = 0; const Chip& chip : m_chips) {
        const auto holder = battle.holderOf(objective);
        QPalette colours;
        colours.setColor(QPalette::Window, holder ? mixed(card, sideColour(battle, *holder), 0.3F) : card);
        chip.frame->setPalette(colours);
        chip.name->setToolTip(plainTip(holdingText(local, battle, objective++)));
        for (const SideIndex side : bothSides)
            chip.arrows.at(side.value)->setChecked(holder == side);
    }
}

} // namespace battlesheet
