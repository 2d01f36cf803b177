#include "forms/battle/UnitPanel.h"

#include "text/Tr.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/UnitSheet.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>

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

} // namespace

UnitPanel::UnitPanel(Table& table, const BattleActions& actions, QWidget* parent)
    : QWidget(parent),
      m_table(table),
      m_sheet(new UnitSheet(table.battle().rules())),
      m_officers(new Label({}, Label::Tone::Muted, this))
{
    m_officers->setVisible(actions.officerIn != nullptr);
    if (actions.officerIn)
        addStepper(m_sheet->troopRow(), m_officers, actions.officerOut, actions.officerIn);
    addStepper(m_sheet->strengthRow(), new Label(Tr::tr("Figure"), Label::Tone::Muted), actions.figureOff,
               actions.figureBack);
    addStepper(m_sheet->strengthRow(), new Label(Tr::tr("Stand"), Label::Tone::Muted), actions.standOff,
               actions.standBack);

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
    layout->addLayout(verbs);

    if (m_sheet->sheet())
        connect(m_sheet->sheet(), &SheetView::boxClicked, this, [this](Box box) { m_table.clickBox(m_shown, box); });
    connect(m_sheet->roster(), &RosterView::casualtiesClicked, this,
            [this](int figures) { m_table.play({Casualties{m_table.battle().unit(m_shown).id, figures}}); });
    connect(&table, &Table::changed, this, &UnitPanel::refresh);
    refresh();
}

void UnitPanel::focusSheet()
{
    if (m_sheet->sheet())
        m_sheet->sheet()->setFocus();
}

void UnitPanel::refresh()
{
    // While a side is being asked, the large sheet shows the boxes that have been chosen so far.
    const auto* asked = m_table.prompt<BoxPrompt>();
    const bool isAsking = m_table.stage() == Table::Stage::Asking;
    const Battle& battle = isAsking ? m_table.draft()->resolution().battle : m_table.battle();
    m_shown = asked ? asked->unit : m_table.selected().value_or(UnitIndex{});
    m_sheet->showUnit(battle, m_shown);
    m_officers->setText(Tr::tr("%n Officer(s)", nullptr, battle.officersWith(m_shown)));
    if (m_sheet->sheet())
        m_sheet->sheet()->offer(asked ? asked->choices : std::vector<Box>(), asked ? asked->gentlest : Box());
}

} // namespace battlesheet
