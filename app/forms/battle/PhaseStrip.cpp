#include "forms/battle/PhaseStrip.h"

#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "render/Theme.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"

#include <QBoxLayout>
#include <QToolTip>

namespace battlesheet {

QString phaseAdvice(const Battle& battle, Phase phase)
{
    switch (phase) {
    case Phase::Officers:
        return Tr::tr("Drag Officers between troops and the reserve if you wish. Then click Rally or Move above.");
    case Phase::Rally: return Tr::tr("Click Rally above to test every unit that is falling back.");
    case Phase::Move:
        return battle.rules().plays.officers
                   ? Tr::tr("Click Move above to test every troop.")
                   : Tr::tr("Move on the table. Then click a unit's name, an action and a target.");
    case Phase::Fire:
    case Phase::Charge:
        return Tr::tr("Click a unit's name, an action and a target. End the half-bound when all have acted.");
    case Phase::Tally: break;
    }
    return Tr::tr("End the half-bound to see whether a side is beaten.");
}

PhaseStrip::PhaseStrip(Table& table, const BattleActions& actions, QWidget* parent) : QWidget(parent), m_table(table)
{
    setFont(scaled(font(), 0.92));
    const std::map<Phase, QAction*> steps{
        {Phase::Rally, actions.rallyAll}, {Phase::Move, actions.moveAll}, {Phase::Tally, actions.endHalfBound}};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (const Phase phase : phasesOf(table.battle().rules())) {
        auto* button = m_buttons[phase] = new FlatButton(phaseName(ownLanguage(), phase), FlatButton::Look::Tab);
        QAction* step = steps.contains(phase) ? steps.at(phase) : nullptr;
        button->setObjectName("phase" + QString::number(qToUnderlying(phase)));
        button->setCompact(true);
        button->setCheckable(true);
        button->setFixedHeight(button->sizeHint().height() + 4);
        button->setToolTip(step ? step->toolTip() : plainTip(phaseAdvice(table.battle(), phase)));
        connect(button, &FlatButton::clicked, this, [this, button, step] {
            if (step)
                step->trigger();
            else
                QToolTip::showText(button->mapToGlobal(button->rect().bottomLeft()), button->toolTip());
            refresh();
        });
        row->addWidget(button);
    }
    connect(&table, &Table::changed, this, &PhaseStrip::refresh);
    refresh();
}

void PhaseStrip::refresh()
{
    const Phase next = suggestedPhase(m_table.battle(), m_table.session().history().entries());
    for (const auto& [phase, button] : m_buttons)
        button->setChecked(phase == next);
}

} // namespace battlesheet
