#include "forms/armies/ArmyCheckPanel.h"

#include "formats/ArmyList.h"
#include "models/common/Settings.h"
#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>

namespace battlesheet {

ArmyCheckPanel::ArmyCheckPanel(QWidget* parent)
    : QWidget(parent),
      m_dismiss(new FlatButton(QString())),
      m_summary(new StatusNote("summary")),
      m_fault(new StatusNote("fault")),
      m_advice(new StatusNote("advice"))
{
    m_summary->setFont(scaled(font(), 1, true));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    m_dismiss->setObjectName("dismissAdvice");
    m_dismiss->setCompact(true);
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(m_dismiss, 0, Qt::AlignTop);
    layout->addLayout(top);
    layout->addWidget(m_fault);
    layout->addWidget(m_advice);
    connect(m_dismiss, &FlatButton::clicked, this, [this] {
        Settings settings;
        settings.set(Settings::armyAdvice, !settings.get(Settings::armyAdvice));
        for (ArmyCheckPanel* panel : window()->findChildren<ArmyCheckPanel*>())
            panel->showAdvice();
    });
}

void ArmyCheckPanel::check(const Army& army, const RuleSet& rules)
{
    const ArmyCheck check = checkArmy(army, rules);
    // A line may break between two totals, but not within one.
    m_summary->say(summaryOf(check.tally, rules).replace(u' ', QChar::Nbsp).replace("·\u00a0", "· "));
    m_fault->warn(check.refusal ? explain(local, *check.refusal).cause : QString());
    m_given = check.advice;
    showAdvice();
}

void ArmyCheckPanel::showEvent(QShowEvent* /*event*/)
{
    showAdvice();
}

void ArmyCheckPanel::showAdvice()
{
    constexpr int mostInTip = 30;
    const bool isWanted = Settings().get(Settings::armyAdvice);
    std::vector<Advice> shown = m_given;
    // A Loss Number that is out of reach changes the battle, so that is always told.
    const auto isCustom = [](const Advice& it) { return it.kind != Advice::Kind::LossOutOfReach; };
    m_dismiss->setVisible(std::ranges::any_of(shown, isCustom));
    m_dismiss->setText(isWanted ? local.tr("Hide the advice") : local.tr("Show the advice"));
    if (!isWanted)
        std::erase_if(shown, isCustom);
    QStringList tip;
    for (const Advice& each : shown | std::views::take(mostInTip))
        tip << describe(each);
    m_advice->say(describeOnce(shown).join(u'\n'));
    m_advice->setToolTip(plainTip(tip.join(u'\n')));
}

} // namespace battlesheet
