#include "forms/battle/ByHandPanel.h"

#include "battle/Verbs.h"
#include "render/Text.h"
#include "text/Names.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QGridLayout>
#include <QMenu>

namespace battlesheet {

ByHandPanel::ByHandPanel(Seat& seat, QMenu* removal, QWidget* parent)
    : QWidget(parent), m_seat(seat), m_dealer(new FlatButton(QString()))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* counters = new QGridLayout;
    counters->setHorizontalSpacing(14);
    for (int counter = 0; counter < std::ssize(seat.battle().rules().counters); ++counter)
        counters->addLayout(makeCounter(counter), counter / 2, counter % 2);
    column->addLayout(counters);

    auto* remove = new FlatButton(local.tr("Remove"));
    remove->setObjectName("remove");
    remove->setMenu(removal);
    m_dealer->setObjectName("dealer");
    m_dealer->setMenu(new QMenu(m_dealer));
    m_dealer->setToolTip(local.tr("The enemy that gets the credit for what you now mark on this unit."));
    auto* row = new QHBoxLayout;
    for (FlatButton* button : {m_dealer, remove}) {
        button->setCompact(true);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    row->insertStretch(1);
    column->addLayout(row);

    connect(m_dealer->menu(), &QMenu::aboutToShow, this, &ByHandPanel::listEnemies);
    connect(&seat, &Seat::selectionChanged, this, &ByHandPanel::refresh);
    connect(&seat.session(), &Session::settled, this, &ByHandPanel::refresh);
    refresh();
}

QLayout* ByHandPanel::makeCounter(int counter)
{
    const Counter& kept = m_seat.battle().rules().counters.at(counter);
    QString name = local.shippedName(kept.name);
    if (kept.on != CounterBearer::Unit)
        name = local.say("%1: %2", kept.on == CounterBearer::Troop ? local.tr("Troop") : local.tr("Side"), name);
    auto* label = new Label(name, Label::Tone::Muted);
    label->setSingleLine();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    Label* value = m_values.emplace_back(Label::heading({}, 1.2));
    value->setObjectName("counter " + display(kept.id));
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(label, 1);
    row->addWidget(value);
    for (const int step : {-1, 1}) {
        auto* button = new FlatButton(QString(step < 0 ? "−" : "+"));
        button->setObjectName((step < 0 ? "less " : "more ") + display(kept.id));
        button->setAccessibleName(name + u' ' + signedText(local, step));
        button->setCompact(true);
        button->setFixedWidth(button->sizeHint().height());
        connect(button, &FlatButton::clicked, this, [this, id = kept.id, step] {
            m_seat.play({Count{.counter = id, .unit = m_seat.battle().unit(m_seat.selected()).id, .add = step}});
        });
        row->addWidget(button);
    }
    return row;
}

void ByHandPanel::listEnemies()
{
    const Battle& battle = m_seat.battle();
    const auto add = [this](const QString& name, const std::optional<UnitId>& enemy) {
        m_dealer->menu()->addAction(plainLabel(name), this, [this, enemy] {
            m_seat.setDealer(enemy);
            refresh();
        });
    };
    m_dealer->menu()->clear();
    add(local.tr("Nobody"), std::nullopt);
    for (const UnitIndex enemy : battle.unitsOf(enemyOf(battle.sideOf(m_seat.selected())))) {
        if (battle.isOnTable(enemy))
            add(unitName(battle, enemy), battle.unit(enemy).id);
    }
}

void ByHandPanel::refresh()
{
    const Battle& battle = m_seat.battle();
    for (int counter = 0; Label * value : m_values)
        value->setText(local.display(battle.count(battle.bearerOf(m_seat.selected()), counter++)));
    m_dealer->setText(plainLabel(
        local.say("%1: %2", local.tr("Done by"), m_seat.dealer() ? display(*m_seat.dealer()) : local.tr("Nobody"))));
}

} // namespace battlesheet
