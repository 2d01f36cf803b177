#include "widgets/battle/UnitSheet.h"

#include "models/battle/BattleModel.h"
#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SheetView.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>

namespace battlesheet {
namespace {

QHBoxLayout* rowOf(Label* label)
{
    label->setSingleLine();
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(label, 1);
    return row;
}

} // namespace

UnitSheet::UnitSheet(const RuleSet& rules, QWidget* parent)
    : QWidget(parent),
      m_title(Label::heading({}, 1.35)),
      m_status(Label::heading({})),
      m_troop(new Label({}, Label::Tone::Muted)),
      m_roster(new RosterView(rules.plays.sheet ? 62 : 130)),
      m_strength(new Label),
      m_titleRow(rowOf(m_title)),
      m_troopRow(rowOf(m_troop)),
      m_strengthRow(rowOf(m_strength))
{
    m_title->setObjectName("unitTitle");
    m_strength->setObjectName("strength");
    m_status->setSingleLine();
    m_status->setTone(Label::Tone::Warning);
    m_titleRow->addWidget(m_status);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(m_titleRow);
    layout->addLayout(m_troopRow);
    if (rules.plays.sheet)
        layout->addWidget(m_sheet = new SheetView(rules.sheet));
    layout->addWidget(m_roster);
    layout->addLayout(m_strengthRow);
}

void UnitSheet::setReadOnly(bool readOnly)
{
    m_roster->setReadOnly(readOnly);
    if (m_sheet)
        m_sheet->setReadOnly(readOnly);
}

void UnitSheet::showUnit(const Battle& battle, UnitIndex unit)
{
    const Systems& plays = battle.rules().plays;
    const UnitState& state = battle.state(unit);
    m_title->setText(unitName(battle, unit));
    m_title->setToolTip(plainTip(describe(battle, unit)));
    m_status->setText(battle.status(unit) == Status::Steady ? QString()
                                                            : statusName(ownLanguage(), battle.status(unit)));

    QStringList about{localName(battle.typeOf(unit).name)};
    if (plays.melee && battle.typeOf(unit).combatValue > 0)
        about << fill(Tr::tr("CV %1"), battle.typeOf(unit).combatValue);
    if (plays.morale && !battle.isDestroyed(unit))
        about << fill(Tr::tr("morale %1"), percentText(ownLanguage(), battle.morale(unit)));
    if (plays.volleys && battle.unit(unit).muskets)
        about << Tr::tr("%n musket(s)", nullptr, battle.firers(unit));
    if (plays.volleys && state.tenths > 0)
        about << fill(Tr::tr("%1 carried"), Decimal::tenths(state.tenths));
    m_troop->setText(about.join(" · "));

    if (m_sheet)
        m_sheet->setSheet(state.sheet);
    m_roster->setRoster(state.roster);
    // With four digits, one line would lose the malus at its end.
    const bool isLong = state.roster.fullFigures >= 1000;
    if (m_strength->wordWrap() != isLong) {
        m_strength->setWordWrap(isLong);
        m_strength->setMinimumHeight(isLong ? 2 * fontMetrics().lineSpacing() : 0);
    }
    QString strength = strengthText(ownLanguage(), state.roster);
    m_strength->setText(isLong ? strength.replace(u' ', QChar::Nbsp).replace(",\u00a0", ", ") : strength);
}

} // namespace battlesheet
