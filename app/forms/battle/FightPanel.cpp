#include "forms/battle/FightPanel.h"

#include "battle/Phase.h"
#include "battle/Verbs.h"
#include "forms/battle/FightForm.h"
#include "forms/battle/OrderForm.h"
#include "forms/battle/ResultCard.h"
#include "forms/battle/TallyPanel.h"
#include "rules/Features.h"
#include "text/ActionText.h"
#include "text/FightView.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "widgets/common/FittedScrollArea.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"
#include "widgets/odds/OddsView.h"

#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace battlesheet {

namespace {

QVBoxLayout* columnIn(QWidget* widget, QMargins margins = {})
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(margins);
    column->setSpacing(6);
    return column;
}

/// What a side does in a phase, and how.
QString phaseAdvice(const RuleSet& rules, Phase phase)
{
    switch (phase) {
    case Phase::Officers:
        return local.tr(
            "Drag Officers between troops and the reserve if you wish. Then rally and test to move, with the "
            "buttons above.");
    case Phase::Rally: return local.tr("“Rally all” tests every unit that is falling back.");
    case Phase::Move:
        if (verbsOf(rules).empty() && !hasFeature(rules, Feature::Procedures))
            return local.tr("Play by your own rules. Click a unit, and then mark what it has suffered.");
        return hasFeature(rules, Feature::MoveTests)
                   ? local.tr("“Test all to move” tests every troop.")
                   : local.tr("Move on the table. Then click a unit, an action and a target.");
    case Phase::Fire:
    case Phase::Charge:
        return local.tr("Click a unit, an action and a target. End the half-bound when all have acted.");
    case Phase::Tally: break;
    }
    return local.tr("End the half-bound to see whether a side is beaten.");
}

} // namespace

FightPanel::FightPanel(Seat& seat, Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_seat(seat),
      m_settings(settings),
      m_heading(Label::heading({}, 1.05)),
      m_advice(new Label({}, Label::Tone::Muted)),
      m_warning(new Label({}, Label::Tone::Warning)),
      m_trouble(new Callout(Callout::Tone::Warning)),
      m_problem(new Label),
      m_saveAgain(new FlatButton(local.tr("Try again"))),
      m_odds(new OddsView)
{
    m_heading->setObjectName("heading");
    m_advice->setObjectName("advice");
    m_warning->setObjectName("notice");
    m_problem->setObjectName("problem");
    m_saveAgain->setObjectName("saveAgain");
    columnIn(m_trouble, {10, 7, 10, 7})->addWidget(m_problem);
    m_trouble->layout()->addWidget(m_saveAgain);

    auto* details = new QWidget;
    m_details = columnIn(details, {0, 0, 3, 0});
    for (QWidget* each : std::initializer_list<QWidget*>{m_heading, m_advice, m_warning, m_odds})
        m_details->addWidget(each);
    m_details->addStretch();
    m_scroll = new FittedScrollArea(details);
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(m_scroll);
    layout->addWidget(m_trouble);

    connect(m_saveAgain, &FlatButton::clicked, &seat, &Seat::confirm);
    connect(&seat, &Seat::stageChanged, this, &FightPanel::showStage);
    connect(&seat, &Seat::problemChanged, this, &FightPanel::showProblem);
    connect(&seat, &Seat::stageEdited, this, &FightPanel::showOdds);
    connect(&seat.session(), &Session::settled, this, &FightPanel::showWords);
    connect(&settings, &Settings::changed, this, &FightPanel::showOdds);
    showStage();
}

QSize FightPanel::sizeHint() const
{
    const QSize size = layout()->sizeHint();
    return {size.width(), layout()->hasHeightForWidth() ? layout()->heightForWidth(width()) : size.height()};
}

QSize FightPanel::minimumSizeHint() const
{
    const QSize size = layout()->minimumSize();
    return {size.width(), layout()->hasHeightForWidth() ? layout()->minimumHeightForWidth(width()) : size.height()};
}

void FightPanel::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

void FightPanel::focusForm()
{
    if (m_form)
        m_form->setFocus();
}

void FightPanel::takeDigit(const QString& digit)
{
    if (auto* form = qobject_cast<FightForm*>(m_form))
        form->takeDigit(digit);
}

void FightPanel::previewTarget(std::optional<UnitId> target)
{
    m_pointed = std::move(target);
    if (m_seat.isAiming())
        showOdds();
}

void FightPanel::previewTyped(std::optional<Action> action)
{
    if (!action && !m_typed)
        return;
    m_typed = std::move(action);
    showOdds();
}

QWidget* FightPanel::makeForm()
{
    if (const auto* idle = m_seat.at<Idle>())
        return idle->finished ? new ResultCard(m_seat, *idle->finished, m_settings) : nullptr;
    if (m_seat.at<Ending>())
        return new TallyPanel(m_seat);
    if (!m_seat.at<Answering>())
        return m_seat.at<Ordering>() ? new OrderForm(m_seat) : nullptr;

    auto* form = new FightForm(m_seat);
    connect(form, &FightForm::rowEntered, this, [this](QWidget* row) {
        // Once it has been laid out.
        QTimer::singleShot(0, row, [this, row] { m_scroll->ensureWidgetVisible(row, 0, 2 * row->height()); });
    });
    return form;
}

void FightPanel::showStage()
{
    // Its own button may be what ended its stage, so it cannot be deleted at once.
    if (QWidget* ended = std::exchange(m_form, nullptr)) {
        m_seat.disconnect(ended);
        m_details->removeWidget(ended);
        ended->hide();
        ended->deleteLater();
    }
    if (QWidget* form = makeForm()) {
        m_details->insertWidget(m_details->indexOf(m_odds), m_form = form);
        form->show();
    }
    m_scroll->verticalScrollBar()->setValue(0);
    showProblem();
    showWords();
}

void FightPanel::showWords()
{
    m_heading->showText(headingText());
    m_advice->showText(adviceText());
    showOdds();
}

void FightPanel::showProblem()
{
    const auto* unsaved = m_seat.at<Unsaved>();
    QStringList lines{m_seat.problem()};
    if (unsaved)
        lines.prepend(local.tr("This action is not saved, and does not count yet.") + u' ' + unsaved->cause.cause);
    lines.removeAll(QString());
    m_problem->setText(lines.join(u'\n'));
    m_saveAgain->setVisible(unsaved != nullptr);
    m_trouble->setVisible(!lines.isEmpty());
}

QString FightPanel::headingText() const
{
    const Battle& battle = m_seat.battle();
    if (const auto* unsaved = m_seat.at<Unsaved>())
        return actionText(local, battle, unsaved->action);
    const auto* ordering = m_seat.at<Ordering>();
    if (!ordering)
        return {};
    const auto target = battle.find(ordering->target);
    return local.say("%1: %2", ordering->order.name,
                     unitName(battle, m_seat.actor()) + (target ? " → " + unitName(battle, *target) : QString()));
}

QString FightPanel::adviceText() const
{
    const Battle& battle = m_seat.battle();
    if (m_seat.isAiming())
        return local.tr("Click the target. Escape abandons.");
    if (m_seat.at<Ordering>() && m_seat.at<Ordering>()->order.fields == Order::Fields::BeforeOrWithDice)
        return local.tr("Ctrl+click a unit to name it as support. A plain click puts this aside.");
    if (!m_seat.at<Idle>() || m_seat.at<Idle>()->finished)
        return {};

    if (battle.result())
        return resultText(local, battle, *battle.result()) + ". " + whyText(local, battle, *battle.result()) + u'\n' +
               local.tr("The result stands, and play may go on.");
    const Entries& played = m_seat.session().history().entries();
    QStringList advice = played.empty() ? setUpAdvice(local, battle) : QStringList();
    if (played.empty() && hasBriefing(battle))
        advice.prepend(local.tr("The briefing is in the Battle menu."));
    return (advice << phaseAdvice(battle.rules(), suggestedPhase(battle, played))).join(u'\n');
}

std::optional<Action> FightPanel::actionInView() const
{
    if (m_typed)
        return m_typed;
    // Once a die has fallen, they are stale.
    if (const WorkedFight* fight = m_seat.fight())
        return fight->draft.answers.empty() ? std::optional(fight->draft.action) : std::nullopt;
    const auto* ordering = m_seat.at<Ordering>();
    const auto target = m_pointed ? m_seat.battle().find(*m_pointed) : std::nullopt;
    const auto aimed = ordering && !ordering->wantsTarget() ? ordering->form.action
                       : ordering && target                 ? m_seat.aimedAt(*target)
                                                            : failure(Error());
    return aimed ? std::optional(*aimed) : std::nullopt;
}

void FightPanel::showOdds()
{
    const Battle& battle = m_seat.battle();
    const std::optional<Action> action = actionInView();
    // A group may prefer not to know.
    const bool shown = action && m_settings.get(Settings::showOdds);
    m_odds->setOdds(shown ? summariseOdds(local, battle, *action) : OddsSummary(),
                    m_typed ? actionText(local, battle, *m_typed) : QString());

    QStringList warnings;
    if (const auto* ordering = m_seat.at<Ordering>())
        warnings = warningsOf(local, battle, ordering->form.action.value_or(ordering->order.plain));
    else if (m_typed)
        warnings = warningsOf(local, battle, *m_typed);
    m_warning->showText(warnings.join(u'\n'));
}

} // namespace battlesheet
