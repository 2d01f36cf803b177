#include "forms/battle/BattlePage.h"

#include "forms/battle/BattleActions.h"
#include "forms/battle/CommandBar.h"
#include "forms/battle/ExchangePanel.h"
#include "forms/battle/HabitButton.h"
#include "forms/battle/PhaseStrip.h"
#include "forms/battle/UnitPanel.h"
#include "models/odds/OddsSummary.h"
#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "widgets/battle/Board.h"
#include "widgets/battle/LogView.h"
#include "widgets/battle/Scoreboard.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QSplitter>
#include <QToolTip>

namespace battlesheet {

BattlePage::BattlePage(Workspace& workspace, Settings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_table(workspace),
      m_log(m_table.session().history()),
      m_actions(new BattleActions(m_table, this)),
      m_board(new Board(m_table.model())),
      m_commands(new CommandBar(m_table)),
      m_unit(new UnitPanel(m_table, *m_actions)),
      m_exchange(new ExchangePanel(m_table, settings)),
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
    split->addWidget(makePanel());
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
    connect(&m_table, &Table::changed, this, &BattlePage::refresh);
    connect(&m_table.session(), &Session::changed, this, [this] { m_log.refresh(); });
    connect(&m_table.session(), &Session::renamed, this, &BattlePage::refresh);
    connect(m_commands, &CommandBar::readingChanged, this, &BattlePage::showMarks);
    connect(m_actions, &BattleActions::typingWanted, m_commands, &CommandBar::startWith);
    connect(m_actions, &BattleActions::scoreboardWanted, this, &BattlePage::showScoreboard);
    connect(m_actions, &BattleActions::boardWanted, m_board, &Board::focusCurrent);
    connect(m_actions, &BattleActions::sheetWanted, m_unit, &UnitPanel::focusSheet);
    connect(&settings, &Settings::changed, this, [this] {
        m_board->setZoom(m_settings.get(Settings::zoom));
        m_log.setFilter({});
    });
    m_board->setZoom(settings.get(Settings::zoom));
    refresh();
}

BattlePage::~BattlePage()
{
    // They all use the table, which as a member would go before them.
    delete m_tools;
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
    delete m_actions;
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
    undo->setFixedWidth(fontMetrics().averageCharWidth() * 34);

    auto* tools = new QWidget(this);
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(m_turn, 1);
    row->addWidget(new FlatButton(m_actions->endHalfBound));
    row->addWidget(undo);
    return tools;
}

QWidget* BattlePage::makePanel()
{
    LogView* log = m_logView = new LogView;
    log->setModel(&m_log);
    log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    log->setMinimumHeight(fontMetrics().height() * 3);

    auto* panel = new QWidget;
    fillAsCard(panel);
    panel->setMinimumWidth(fontMetrics().height() * 22);
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(14, 2, 12, 4);
    column->setSpacing(7);
    column->addWidget(new PhaseStrip(m_table, *m_actions));
    column->addWidget(m_unit);
    column->addWidget(m_exchange);
    column->addWidget(new Divider);
    column->addWidget(log, 1);
    return panel;
}

void BattlePage::wireBoard()
{
    for (const SideIndex side : bothSides) {
        if (m_table.battle().rules().plays.sheet || m_table.battle().rules().plays.artillery ||
            m_table.battle().rules().plays.morale)
            m_board->bar(side).addButton(new HabitButton(m_table, side, *m_actions));
    }
    connect(m_board, &Board::unitClicked, &m_table, &Table::pick);
    connect(m_board, &Board::boxClicked, &m_table, &Table::clickBox);
    connect(m_board, &Board::unitPointed, m_exchange, &ExchangePanel::previewTarget);
    connect(m_board, &Board::currentMoved, this, [this](UnitIndex unit) {
        m_table.select(unit);
        m_exchange->previewTarget(unit);
    });
    connect(m_board, &Board::officerHeldOver, this, [this](Post from, std::optional<Post> to, QPoint point) {
        QToolTip::showText(point, to ? plainTip(officerMoveText(m_table.battle(), from, *to)) : QString());
    });
    connect(m_board, &Board::officerDropped, this, [this](Post from, Post to) {
        const Battle& battle = m_table.battle();
        m_table.play({Assign{battle.side(from.side).id, battle.idOf(from), battle.idOf(to)}});
    });
    connect(m_board, &Board::menuWanted, this, [this](std::optional<UnitIndex> unit, TroopIndex troop, QPoint point) {
        const std::vector<UnitIndex>& units = m_table.battle().troop(troop).units;
        if (!unit && units.empty())
            return;
        m_table.select(unit.value_or(units.front()));
        (unit ? m_actions->unitMenu() : m_actions->troopMenu())->popup(point);
    });
}

void BattlePage::refresh()
{
    const Battle& battle = m_table.battle();
    const QString turn = turnText(ownLanguage(), battle, battle.bound(), battle.activeSide());
    // The end is cut off where room is short, so the title, which the window has too, comes last.
    const QStringList parts = battle.result() ? QStringList{resultText(ownLanguage(), battle, *battle.result()), turn}
                                              : QStringList{turn, m_table.session().title()};
    m_turn->setText(parts.join(" · "));
    if (m_board->current() != m_table.selected())
        m_board->setCurrent(m_table.selected());
    showMarks();
    moveFocus();
}

void BattlePage::showMarks()
{
    BoardMarks marks{m_table.involved(),
                     m_table.stage() == Table::Stage::Aiming || m_table.stage() == Table::Stage::Preparing};
    if (const auto* asked = m_table.prompt<BoxPrompt>()) {
        marks.choosing = asked->unit;
        marks.offered = asked->choices;
    }
    const Reading& typed = m_commands->reading();
    if (m_table.stage() == Table::Stage::Idle && !typed.units.empty())
        marks.involved = typed.units;
    m_board->setMarks(marks);
    m_exchange->previewTyped(typed.kind == Reading::Kind::Play ? std::optional(typed.request.action) : std::nullopt);
}

// The keyboard goes to whatever is being asked, and back to the command line when that is done.
void BattlePage::moveFocus()
{
    const Table::Stage before = std::exchange(m_stageShown, m_table.stage());
    if (m_table.prompt<BoxPrompt>())
        m_unit->focusSheet();
    else if (m_stageShown == Table::Stage::Asking ||
             (m_stageShown == Table::Stage::Preparing && before != m_stageShown))
        m_exchange->focusQuestion();
    else if (m_stageShown == Table::Stage::Aiming && before != m_stageShown)
        m_board->focusCurrent();
    else if (m_stageShown == Table::Stage::Idle && before != m_stageShown)
        m_commands->setFocus();
}

void BattlePage::keyPressEvent(QKeyEvent* event)
{
    const bool isText = !event->text().isEmpty() && event->text().front().isPrint();
    if (event->key() == Qt::Key_Escape)
        m_table.abandon();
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
    auto* scoreboard = new Scoreboard(m_table.session(), this);
    m_scoreboard = scoreboard;
    scoreboard->present();
}

} // namespace battlesheet
