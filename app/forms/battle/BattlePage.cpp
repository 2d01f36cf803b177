#include "forms/battle/BattlePage.h"

#include "battle/Parties.h"
#include "forms/battle/BattleActions.h"
#include "forms/battle/CommandBar.h"
#include "forms/battle/FightList.h"
#include "forms/battle/FightPanel.h"
#include "forms/battle/HabitButton.h"
#include "forms/battle/UnitPanel.h"
#include "forms/battle/VerdictKeyGuard.h"
#include "forms/phones/PhonesPanel.h"
#include "forms/phones/PlayerStanding.h"
#include "forms/phones/PlayersWindow.h"
#include "phones/EveningServing.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/OddsSummary.h"
#include "text/ScenarioText.h"
#include "widgets/battle/Board.h"
#include "widgets/battle/LogView.h"
#include "widgets/battle/Scoreboard.h"
#include "widgets/common/DoubleClickGuard.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"
#include "widgets/common/SizeGate.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScreen>
#include <QSplitter>
#include <QTimer>
#include <QToolTip>

namespace battlesheet {

namespace {

Seat& makeSeat(Session& session, QObject* owner)
{
    auto* fights = new OpenFights(session, owner);
    // If they cannot be read now, the next look at the library tries again.
    std::ignore = fights->refresh();
    auto* seat = new Seat(*fights, owner);
    seat->setLanguage(local);
    return *seat;
}

} // namespace

BattlePage::BattlePage(Workspace& workspace, Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_seat(makeSeat(*workspace.session(), this)),
      m_phones(new PhoneServer(m_seat.fights(), this)),
      m_serving(new EveningServing(*m_phones, this)),
      m_model(new BattleModel(m_seat.battle(), this)),
      m_log(new LogModel(m_seat.session().history(), this)),
      m_actions(new BattleActions(m_seat, this)),
      m_board(new Board(*m_model)),
      m_commands(new CommandBar(m_seat)),
      m_unit(new UnitPanel(m_seat, *m_actions)),
      m_fight(new FightPanel(m_seat, settings)),
      m_tools(makeTools())
{
    setObjectName("battle");
    auto* armies = new QWidget;
    auto* column = new QVBoxLayout(armies);
    column->setContentsMargins(10, 6, 8, 6);
    column->setSpacing(3);
    column->addWidget(m_board, 1);
    column->addWidget(m_commands);

    auto* split = new QSplitter;
    split->setChildrenCollapsible(false);
    split->setHandleWidth(2);
    split->addWidget(armies);
    split->addWidget(new SizeGate(makePanel()));
    split->setStretchFactor(0, 1);
    split->setSizes({1, fontMetrics().height() * 30});
    split->restoreState(settings.get(Settings::panelSplit));
    connect(split, &QSplitter::splitterMoved, this,
            [this, split] { m_settings.set(Settings::panelSplit, split->saveState()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(split);
    setFocusProxy(m_commands);

    wireBoard();
    new DoubleClickGuard(this);
    connect(new VerdictKeyGuard(m_seat, this), &VerdictKeyGuard::commandBegun, m_commands, &CommandBar::startWith);
    connect(&m_seat.session(), &Session::changed, this, [this] {
        m_model->setBattle(m_seat.battle());
        m_log->refresh();
        showTurn();
    });
    connect(&m_seat.session(), &Session::renamed, this, &BattlePage::showTurn);
    connect(&m_seat.session(), &Session::settled, this, &BattlePage::showSelection);
    connect(&m_seat, &Seat::selectionChanged, this, &BattlePage::showSelection);
    connect(&m_seat, &Seat::stageChanged, this, &BattlePage::showMarks);
    connect(&m_seat, &Seat::stageEdited, this, &BattlePage::showMarks);
    for (const auto signal : {&OpenFights::opened, &OpenFights::changed, &OpenFights::finished, &OpenFights::dropped})
        connect(&m_seat.fights(), signal, this, &BattlePage::showMarks);
    connect(&m_seat, &Seat::stageChanged, this, &BattlePage::moveFocus);
    connect(m_commands, &CommandBar::finished, this, &BattlePage::moveFocus);
    connect(m_commands, &CommandBar::readingChanged, this, &BattlePage::showMarks);
    connect(m_actions, &BattleActions::typingWanted, m_commands, &CommandBar::startWith);
    connect(m_actions, &BattleActions::scoreboardWanted, this, &BattlePage::showScoreboard);
    connect(m_actions, &BattleActions::libraryUnitsWanted, this, &BattlePage::libraryUnitsWanted);
    connect(m_actions, &BattleActions::boardWanted, m_board, &Board::focusCurrent);
    connect(m_actions, &BattleActions::sheetWanted, m_unit, &UnitPanel::focusSheet);
    connect(&settings, &Settings::changed, this, [this] {
        m_board->setZoom(m_settings.get(Settings::zoom));
        m_log->setFilter({});
        m_seat.setLanguage(local);
        m_unit->refresh();
    });
    m_board->setZoom(settings.get(Settings::zoom));
    showTurn();
    showSelection();
    showMarks();
    wireWorkspace(workspace);
    connect(m_actions, &BattleActions::playersWanted, this,
            [this, &workspace] { (new PlayersWindow(workspace, m_seat.session(), m_phones, this))->show(); });
    connect(m_actions, &BattleActions::phonesWanted, this, [this] { showPhones(); });
    // Once the page or window that this one replaces has gone, and has let go of the port.
    QTimer::singleShot(std::chrono::milliseconds(200), this, [this] {
        if (const Result<> resumed = m_phones->isRunning() ? Result<>() : m_serving->resume(); !resumed)
            showPhones().report(resumed);
    });
}

PhonesPanel& BattlePage::showPhones()
{
    if (!m_phonesPanel)
        m_phonesPanel = new PhonesPanel(*m_serving, this);
    m_phonesPanel->show();
    m_phonesPanel->activateWindow();
    return *m_phonesPanel;
}

QList<QMenu*> BattlePage::menus() const
{
    return m_actions->menus();
}

QWidget* BattlePage::makeTools()
{
    m_turn = Label::heading({}, 1.12);
    m_turn->setObjectName("turn");
    m_turn->setSingleLine();
    m_turn->setAlignment(Qt::AlignCenter);
    m_turn->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* undo = new FlatButton(m_actions->undo);
    // Its label changes with every action, and its neighbours must not move under the pointer.
    undo->setMinimumWidth(fontMetrics().averageCharWidth() * 14);
    undo->setMaximumWidth(fontMetrics().averageCharWidth() * 34);
    undo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* tools = new QWidget(this);
    // The top bar becomes their parent, and would keep them beside the next battle's.
    connect(this, &QObject::destroyed, tools, &QWidget::hide);
    connect(this, &QObject::destroyed, tools, &QObject::deleteLater);
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_turn, 3);
    row->addWidget(new FlatButton(m_actions->endHalfBound));
    row->addWidget(undo, 2);
    auto* phones = new FlatButton(m_actions->phones);
    row->addWidget(phones);
    // A club with no phones finds them in the menu, and is not troubled with them here.
    phones->hide();
    connect(m_phones, &PhoneServer::runningChanged, phones,
            [this, phones] { phones->setVisible(m_phones->isRunning()); });
    return tools;
}

QWidget* BattlePage::makePanel()
{
    LogView* log = m_logView = new LogView;
    log->setModel(m_log);
    log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // On a screen as low as 768 pixels at 150%, the window must still fit.
    log->setMinimumHeight(fontMetrics().height() * (screen()->availableSize().height() < 600 ? 2 : 7));

    auto* panel = new QWidget;
    fillAsCard(panel);
    panel->setMinimumWidth(fontMetrics().height() * 22);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(14, 6, 12, 4);
    column->setSpacing(7);
    column->addWidget(makeSideSteps());
    column->addWidget(new NotDoneLine(*m_phones));
    column->addWidget(m_unit);
    connect(m_phones, &PhoneServer::runningChanged, this,
            [this] { m_unit->fights().setKeepsItsRoom(m_phones->isRunning()); });
    column->addWidget(m_fight);
    column->addWidget(new Divider);
    column->addWidget(log, 1);
    return panel;
}

QWidget* BattlePage::makeSideSteps()
{
    auto* steps = new QWidget(this);
    auto* row = new QHBoxLayout(steps);
    row->setContentsMargins({});
    row->setSpacing(5);
    for (QAction* step : {m_actions->rallyAll, m_actions->moveAll}) {
        if (!step)
            continue;
        auto* button = new FlatButton(step);
        button->setCompact(true);
        row->addWidget(button, 1);
    }
    if (row->isEmpty())
        steps->hide();
    return steps;
}

void BattlePage::wireWorkspace(Workspace& workspace)
{
    const auto wrote = [&workspace] { std::ignore = workspace.trackWrite({}); };
    const auto couldNotWrite = [&workspace](const Error& error) { std::ignore = workspace.trackWrite(failure(error)); };
    connect(&m_seat, &Seat::wrote, &workspace, wrote);
    connect(&m_seat, &Seat::couldNotWrite, &workspace, couldNotWrite);
    connect(m_phones, &PhoneServer::wrote, &workspace, wrote);
    connect(m_phones, &PhoneServer::couldNotWrite, &workspace, couldNotWrite);
    connect(&workspace, &Workspace::polled, this, [this] { std::ignore = m_seat.fights().refresh(); });

    const auto held = workspace.takeUnsaved();
    connect(&m_seat, &Seat::stageChanged, &workspace, [this, &workspace] {
        const auto* unsaved = m_seat.at<Unsaved>();
        workspace.holdUnsaved(unsaved ? std::optional(HeldStep{m_seat.session().id(), m_seat.battle(), *unsaved})
                                      : std::nullopt);
    });
    if (held && held->battle == m_seat.battle())
        m_seat.adopt(held->step);
    else if (held)
        m_seat.complain(local.tr("The action that was not saved is dropped, since this battle is not as it was then."));
}

void BattlePage::wireBoard()
{
    const RuleSet& rules = m_seat.battle().rules();
    for (const SideIndex side : bothSides) {
        if (hasFeature(rules, Feature::Sheets) || hasFeature(rules, Feature::Artillery) ||
            hasFeature(rules, Feature::Morale) || hasFeature(rules, Feature::Procedures))
            m_board->bar(side).addButton(new HabitButton(m_seat, side, *m_actions));
    }
    // A form keeps the keyboard, so that the next die goes to it and not to the card.
    const auto keepForm = [this] {
        if (!m_seat.at<Idle>() && !m_seat.isAiming())
            moveFocus();
    };
    connect(m_board, &Board::unitClicked, this, [this, keepForm](UnitIndex unit) {
        m_commands->dropStrayNumber();
        QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier) && !m_seat.at<Idle>() ? m_seat.offer(unit)
                                                                                                 : m_seat.pick(unit);
        keepForm();
    });
    connect(m_board, &Board::boxClicked, this, [this, keepForm](UnitIndex unit, Box box) {
        m_seat.pickBox(unit, box);
        keepForm();
    });
    connect(m_board, &Board::trackClicked, this, [this, keepForm](UnitIndex unit, TrackSpot spot) {
        m_seat.play({markUpTo(m_seat.battle(), unit, spot.track, spot.box)});
        keepForm();
    });
    connect(m_board, &Board::holdWanted, this, [this](const Hold& hold) { m_seat.play({hold}); });
    connect(m_board, &Board::unitPointed, this, [this](std::optional<UnitIndex> unit) {
        m_fight->previewTarget(unit ? std::optional(m_model->battle().unit(*unit).id) : std::nullopt);
    });
    connect(m_board, &Board::currentMoved, this, [this](UnitIndex unit) {
        m_seat.select(unit);
        m_fight->previewTarget(m_model->battle().unit(unit).id);
    });
    connect(m_board, &Board::officerHeldOver, this, [this](Post from, std::optional<Post> to, QPoint point) {
        QToolTip::showText(point, to ? plainTip(officerMoveText(local, m_seat.battle(), from, *to)) : QString());
    });
    connect(m_board, &Board::officerDropped, this, [this](Post from, Post to) {
        const Battle& battle = m_seat.battle();
        m_seat.play({Assign{battle.side(from.side).id, battle.idOf(from), battle.idOf(to)}});
    });
    connect(m_board, &Board::menuWanted, this, [this](std::optional<UnitIndex> unit, TroopIndex troop, QPoint point) {
        const std::vector<UnitIndex>& units = m_seat.battle().troop(troop).units;
        if (!unit && units.empty())
            return;
        m_seat.select(unit.value_or(units.front()));
        (unit ? m_actions->unitMenu() : m_actions->troopMenu())->popup(point);
    });
}

void BattlePage::showTurn()
{
    const Battle& battle = m_seat.battle();
    const QString turn = turnText(local, battle, battle.bound(), battle.activeSide());
    // The end is cut off where room is short, so the title, which the window has too, comes last.
    QStringList parts{turn, m_seat.session().title()};
    if (const auto& result = battle.result())
        parts = {resultText(local, battle, *result),
                 result->ending == ResultCause::Beaten ? turn : endingText(local, result->ending)};
    m_turn->setText(parts.join(" · "));
}

void BattlePage::showSelection()
{
    if (m_board->current() != m_seat.selected() && m_seat.selected().value < m_model->battle().unitCount())
        m_board->setCurrent(m_seat.selected());
}

void BattlePage::showMarks()
{
    BoardMarks marks{m_seat.involved(), m_seat.at<Ordering>() != nullptr};
    for (const auto& [id, open] : m_seat.fights().open()) {
        for (const UnitIndex unit :
             open.draft.number > 0 ? partiesTo(m_seat.battle(), open.draft.action).units() : std::vector<UnitIndex>())
            marks.fights[unit] << local.display(open.draft.number);
    }
    const FormRow* asked = m_seat.fight() ? m_seat.fight()->asked() : nullptr;
    if (const auto* box = asked ? std::get_if<BoxPrompt>(&asked->prompt) : nullptr) {
        marks.choosing = box->unit;
        marks.offered = box->choices;
    }
    const Reading& typed = m_commands->reading();
    if (m_seat.at<Idle>() && !typed.units.empty())
        marks.involved = typed.units;
    m_board->setMarks(marks);
    m_fight->previewTyped(typed.kind == Reading::Kind::Play ? std::optional(typed.request.action) : std::nullopt);
}

// The keyboard goes to whatever is being asked, and back to the command line when that is done.
void BattlePage::moveFocus()
{
    // A phone can end the stage while another page has the keyboard.
    if (!isVisible())
        return;

    if (m_seat.isAiming())
        m_board->focusCurrent();
    else if (m_seat.at<Idle>() || m_seat.at<Unsaved>())
        m_commands->setFocus();
    else
        m_fight->focusForm();
}

void BattlePage::keyPressEvent(QKeyEvent* event)
{
    const bool isText = !event->text().isEmpty() && event->text().front().isPrint();
    if (event->key() == Qt::Key_Escape)
        m_seat.cancel();
    else if (isText && event->text().front().isDigit() && m_seat.at<Answering>() && m_commands->isEmpty())
        m_fight->takeDigit(event->text());
    else if (isText)
        m_commands->append(event->text());
    else
        QWidget::keyPressEvent(event);
}

void BattlePage::showScoreboard()
{
    if (m_scoreboard) {
        m_scoreboard->close();
        return;
    }
    auto* scoreboard = new Scoreboard(m_seat.session(), *m_model, this);
    scoreboard->showSheets(m_settings.get(Settings::scoreboardSheets));
    connect(scoreboard, &Scoreboard::sheetsShown, this,
            [this](bool shown) { m_settings.set(Settings::scoreboardSheets, shown); });
    m_scoreboard = scoreboard;
    scoreboard->present();
}

} // namespace battlesheet
