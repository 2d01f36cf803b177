#include "ReviewPanel.h"

#include "ArmyList.h"
#include "FormParts.h"
#include "Text.h"
#include "Theme.h"
#include "Tr.h"

#include <QBoxLayout>

namespace battlesheet {

ReviewPanel::ReviewPanel(QWidget* parent)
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

void ReviewPanel::review(const Army& army, const RuleSet& rules)
{
    constexpr qsizetype mostShown = 3;
    constexpr qsizetype mostInTip = 30;
    const Review review = reviewOf(army, rules);
    // A line may break between two totals, but not within one.
    m_summary->say(summaryOf(review.tally, rules).replace(u' ', QChar::Nbsp).replace("·\u00a0", "· "));
    m_fault->warn(review.refusal ? explain(*review.refusal).cause : QString());
    QStringList advice;
    for (const Advice& each : review.advice)
        advice.append(describe(each));
    QStringList shown = advice.mid(0, mostShown);
    if (advice.size() > mostShown)
        shown.last() += u' ' + fill(Tr::tr("(and %1 more)"), advice.size() - mostShown);
    m_advice->say(shown.join(u'\n'));
    m_advice->setToolTip(plainTip(advice.mid(0, mostInTip).join(u'\n')));
}

} // namespace battlesheet
