#include "forms/battle/ExchangePanel.h"

#include "forms/battle/ActionForms.h"
#include "forms/battle/BattleActions.h"
#include "forms/battle/PhaseStrip.h"
#include "forms/battle/PromptBox.h"
#include "render/OwnLanguage.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/Tr.h"
#include "widgets/battle/RosterView.h"
#include "widgets/battle/SumsView.h"
#include "widgets/common/FittedScrollArea.h"
#include "widgets/common/FlatButton.h"
#include "widgets/odds/OddsView.h"

#include <QBoxLayout>
#include <QResizeEvent>
#include <QScrollBar>

namespace battlesheet {
namespace {

using Stage = Table::Stage;

QVBoxLayout* columnIn(QWidget* widget, QMargins margins = {})
{
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(margins);
    column->setSpacing(6);
    return column;
}

/// Its own button may be what ended it, so it cannot be deleted at once.
template <class Widget>
void retire(Widget*& widget)
{
    if (!widget)
        return;
    widget->hide();
    widget->setParent(nullptr);
    std::exchange(widget, nullptr)->deleteLater();
}

} // namespace

ExchangePanel::ExchangePanel(Table& table, const Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_table(table),
      m_settings(settings),
      m_heading(Label::heading({}, 1.05)),
      m_advice(new Label({}, Label::Tone::Muted)),
      m_prompt(new PromptBox(table)),
      m_trouble(new Callout(Callout::Tone::Warning)),
      m_problem(new Label),
      m_saveAgain(new FlatButton(Tr::tr("Try again"))),
      m_telling(new Callout(Callout::Tone::Telling)),
      m_outcome(new Label),
      m_instructions(Label::heading({})),
      m_working(new SumsView),
      m_odds(new OddsView)
{
    m_heading->setObjectName("heading");
    m_advice->setObjectName("advice");
    m_problem->setObjectName("problem");
    m_saveAgain->setObjectName("saveAgain");
    m_instructions->setObjectName("instructions");
    const QMargins inset(10, 7, 10, 7);
    columnIn(m_trouble, inset)->addWidget(m_problem);
    m_trouble->layout()->addWidget(m_saveAgain);
    columnIn(m_telling, inset)->addWidget(m_outcome);
    m_telling->layout()->addWidget(m_instructions);
    m_telling->layout()->setSpacing(2);

    auto* details = new QWidget;
    m_details = columnIn(details, {0, 0, 3, 0});
    for (QWidget* each : std::initializer_list<QWidget*>{m_advice, m_telling, m_working, m_odds})
        m_details->addWidget(each);
    m_details->addStretch();
    m_scroll = new FittedScrollArea(details);
    // While a side is being asked, the line that matters is the last of the sum.
    connect(m_scroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this] {
        if (m_table.stage() == Stage::Asking)
            m_scroll->verticalScrollBar()->setValue(m_working->geometry().bottom() + 1 -
                                                    m_scroll->viewport()->height());
    });

    QVBoxLayout* layout = columnIn(this);
    for (QWidget* each : std::initializer_list<QWidget*>{m_heading, m_prompt, m_trouble, m_scroll})
        layout->addWidget(each);

    connect(m_saveAgain, &FlatButton::clicked, &table, &Table::saveAgain);
    connect(&table, &Table::changed, this, &ExchangePanel::refresh);
    connect(&settings, &Settings::changed, this, [this] {
        if (m_table.stage() != Stage::Preparing)
            rebuild();
        showOdds();
    });
    refresh();
}

QSize ExchangePanel::sizeHint() const
{
    const QSize size = layout()->sizeHint();
    return {size.width(), layout()->hasHeightForWidth() ? layout()->heightForWidth(width()) : size.height()};
}

QSize ExchangePanel::minimumSizeHint() const
{
    const QSize size = layout()->minimumSize();
    return {size.width(), layout()->hasHeightForWidth() ? layout()->minimumHeightForWidth(width()) : size.height()};
}

void ExchangePanel::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        updateGeometry();
}

void ExchangePanel::focusQuestion()
{
    if (m_table.stage() == Stage::Asking)
        m_prompt->takeFocus();
    else if (m_form)
        m_form->setFocus();
}

void ExchangePanel::previewTarget(std::optional<UnitIndex> target)
{
    m_pointed = target;
    if (m_table.stage() == Stage::Aiming)
        showOdds();
}

void ExchangePanel::previewTyped(std::optional<Action> action)
{
    if (!action && !m_typed)
        return;
    m_typed = std::move(action);
    showOdds();
}

void ExchangePanel::refresh()
{
    const bool unsaved = m_table.stage() == Stage::Unsaved;
    m_problem->setText(unsaved ? Tr::tr("This action is not saved, and does not count yet.") + u' ' + m_table.problem()
                               : m_table.problem());
    m_saveAgain->setVisible(unsaved);
    m_trouble->setVisible(!m_table.problem().isEmpty());
    m_prompt->refresh();
    m_advice->showText(adviceText());

    const Draft* draft = m_table.draft();
    const Shown now{m_table.stage(),
                    m_table.verb(),
                    m_table.involved(),
                    m_table.outcome(),
                    m_table.outcome() ? m_table.session().history().size() : 0,
                    draft ? draft->resolution().answers.size() : 0};
    if (std::exchange(m_shown, now) != now)
        rebuild();
}

QString ExchangePanel::headingText() const
{
    const Battle& battle = m_table.battle();
    if (const Draft* draft = m_table.draft())
        return actionText(ownLanguage(), battle, draft->action());
    if (const Entry* outcome = m_table.outcome())
        return actionText(ownLanguage(), battle, outcome->action);
    if (m_table.stage() == Stage::Idle)
        return {};
    QStringList names;
    for (const UnitIndex unit : m_table.involved())
        names << unitName(battle, unit);
    return fill(Tr::tr("%1: %2"), verbName(m_table.verb(), battle.rules()), names.join(" → "));
}

QString ExchangePanel::adviceText() const
{
    const Battle& battle = m_table.battle();
    if (m_table.stage() == Stage::Aiming)
        return Tr::tr("Click the target. Escape abandons.");
    if (m_table.takesSupporters())
        return Tr::tr("Click a unit of either side to name it as support.");
    if (m_table.stage() != Stage::Idle || m_table.outcome())
        return {};
    const Entries& played = m_table.session().history().entries();
    if (battle.result())
        return resultText(ownLanguage(), battle, *battle.result()) + ". " +
               Tr::tr("The result stands, and play may go on.");
    return ((played.empty() ? setUpAdvice(ownLanguage(), battle) : QStringList())
            << phaseAdvice(battle, suggestedPhase(battle, played)))
        .join(u'\n');
}

void ExchangePanel::rebuild()
{
    const Draft* draft = m_table.draft();
    const Entry* outcome = m_table.outcome();
    const Effects none;
    const Effects& effects = draft ? draft->resolution().effects : outcome ? outcome->effects : none;
    const Battle& battle = draft ? draft->resolution().battle : m_table.battle();

    QStringList toDo = instructions(ownLanguage(), battle, outcome ? effects : none);
    for (const Decided& result : effectsOf<Decided>(outcome ? effects : none))
        toDo << resultText(ownLanguage(), battle, result) + ". " + Tr::tr("The result stands, and play may go on.");
    m_heading->showText(headingText());
    m_instructions->setText(toDo.join(u'\n'));
    m_instructions->setVisible(!toDo.isEmpty());
    // A victory is all that its action did, and is said once.
    const QString done = outcome ? outcomeText(ownLanguage(), battle, effects) : QString();
    m_outcome->showText(toDo.value(0).startsWith(done + u'.') ? QString() : done);
    m_telling->setVisible(outcome != nullptr);
    m_working->setLines(sumLines(ownLanguage(), battle, effects));
    showForm();
    showFormations(outcome ? effects : none);
    showOdds();
    if (m_table.stage() != Stage::Asking)
        m_scroll->verticalScrollBar()->setValue(0);
}

void ExchangePanel::showForm()
{
    retire(m_form);
    m_form = formFor(m_table);
    if (!m_form)
        return;
    m_details->insertWidget(m_details->indexOf(m_telling), m_form);
    m_form->show();
    connect(m_form, &ActionForm::edited, this, &ExchangePanel::showOdds);
    if (m_table.stage() == Stage::Preparing)
        m_form->setFocus();
}

void ExchangePanel::showFormations(const Effects& effects)
{
    retire(m_formations);
    const auto volleys = effectsOf<Volleyed>(effects);
    if (volleys.empty())
        return;
    const Battle& battle = m_table.battle();
    QVBoxLayout* column = columnIn(m_formations = new QWidget);
    for (const Volleyed& volley : volleys) {
        const UnitId& id = battle.unit(volley.target).id;
        Roster before = battle.state(volley.target).roster;
        before.lost = volley.lostBefore;
        column->addWidget(
            new Label(fill(Tr::tr("%1 as the firer sees it, counted from the front right"), id), Label::Tone::Muted));
        column->addWidget(new FormationView(before, battle.fallenIn(volley)));
        if (volley.casualties > 0 && battle.state(volley.target).roster.figures() > 0) {
            column->addWidget(new Label(fill(Tr::tr("%1 with its ranks closed"), id), Label::Tone::Muted));
            column->addWidget(new FormationView(battle.state(volley.target).roster, {}));
        }
    }
    m_details->insertWidget(m_details->indexOf(m_odds), m_formations);
}

void ExchangePanel::showOdds()
{
    const Battle& battle = m_table.battle();
    const History& history = m_table.session().history();
    const auto ofAction = [&](const auto& action) { return action ? summariseOdds(battle, *action) : OddsSummary(); };
    OddsSummary odds;
    QString heading;
    if (!m_settings.get(Settings::showOdds)) {
        // A group that prefers not to know.
    } else if (const Draft* draft = m_table.draft()) {
        odds = summariseOdds(battle, draft->action());
    } else if (m_typed) {
        odds = ofAction(m_typed);
        heading = actionText(ownLanguage(), battle, *m_typed);
    } else if (m_table.stage() == Stage::Aiming && m_pointed && m_table.verb() == Verb::Fire) {
        odds = ofAction(m_table.shotAt(*m_pointed));
    } else if (m_table.stage() == Stage::Aiming && m_pointed && m_table.verb() == Verb::Charge) {
        odds = summariseOdds(battle, Charge{{battle.unit(m_table.involved().front()).id, battle.unit(*m_pointed).id}});
    } else if (m_table.stage() == Stage::Preparing && m_form) {
        odds = ofAction(m_form->action());
    } else if (const Entry* outcome = m_table.outcome()) {
        odds = summariseOdds(history.battleAt(history.size() - 1), outcome->action);
    }
    m_odds->setOdds(odds, heading);
}

} // namespace battlesheet
