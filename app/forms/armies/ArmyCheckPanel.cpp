#include "forms/armies/ArmyCheckPanel.h"

#include "formats/ArmyList.h"
#include "render/Text.h"
#include "render/Theme.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>

namespace battlesheet {

ArmyCheckPanel::ArmyCheckPanel(QWidget* parent)
    : QWidget(parent),
      m_summary(new StatusNote("summary")),
      m_fault(new StatusNote("fault")),
      m_advice(new StatusNote("advice"))
{
    m_summary->setFont(scaled(font(), 1, true));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (StatusNote* note : {m_summary, m_fault, m_advice})
        layout->addWidget(note);
}

void ArmyCheckPanel::check(const Army& army, const RuleSet& rules)
{
    constexpr qsizetype mostShown = 3;
    constexpr qsizetype mostInTip = 30;
    const ArmyCheck check = checkArmy(army, rules);
    // A line may break between two totals, but not within one.
    m_summary->say(summaryOf(check.tally, rules).replace(u' ', QChar::Nbsp).replace("·\u00a0", "· "));
    m_fault->warn(check.refusal ? explain(*check.refusal).cause : QString());
    QStringList advice;
    for (const Advice& each : check.advice)
        advice.append(describe(each));
    QStringList shown = advice.mid(0, mostShown);
    if (advice.size() > mostShown)
        shown.last() += u' ' + fill(Tr::tr("(and %1 more)"), advice.size() - mostShown);
    m_advice->say(shown.join(u'\n'));
    m_advice->setToolTip(plainTip(advice.mid(0, mostInTip).join(u'\n')));
}

} // namespace battlesheet
