#include "forms/window/SessionActions.h"

#include "forms/battle/BattlePage.h"
#include "forms/print/CatchUpWindow.h"
#include "forms/print/Printing.h"
#include "forms/review/AmendWindow.h"
#include "forms/review/ReplayPage.h"
#include "forms/review/SessionsPage.h"
#include "forms/window/MainWindow.h"
#include "phones/Invitations.h"
#include "text/Language.h"
#include "widgets/battle/LogView.h"
#include "widgets/common/FlatButton.h"

#include <QAction>
#include <QLayout>
#include <QMenu>

namespace battlesheet {

SessionActions::SessionActions(MainWindow& window) : QObject(&window), m_window(window)
{
    m_print = add("print", local.tr("&Print…"), QKeySequence::Print, &SessionActions::printBattleInView);
    m_catchUp = add("catchUpFromPaper", local.tr("Catch &up from paper…"), {}, &SessionActions::catchUp);
    m_review =
        add("reviewBattle", local.tr("Re&view or put right…"), QKeySequence("Ctrl+Shift+R"), &SessionActions::review);
    m_report = add("reportBattle", local.tr("Write the report…"), {}, &SessionActions::writeReport);
    m_report->setIconText(local.tr("Report…"));
    connect(&window.workspace(), &Workspace::opened, this, &SessionActions::refresh);
    connect(&window.workspace(), &Workspace::sessionChanged, this, &SessionActions::refresh);
    refresh();
}

QAction* SessionActions::add(const QString& name, const QString& text, const QKeySequence& keys,
                             void (SessionActions::*act)())
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, act);
    return action;
}

void SessionActions::addTo(QMenu& menu) const
{
    menu.addSeparator();
    menu.addActions({m_print, m_catchUp, m_review, m_report});
}

void SessionActions::addTo(BattlePage& page)
{
    page.tools()->layout()->addWidget(new FlatButton(m_print));
    auto* report = new FlatButton(m_report);
    page.tools()->layout()->addWidget(report);
    const auto offerReport = [report, &page] { report->setVisible(page.seat().battle().result().has_value()); };
    connect(&page.seat().session(), &Session::settled, report, offerReport);
    offerReport();

    LogView* log = &page.log();
    auto* putRight = new QAction(local.tr("Put this action right…"), log);
    log->addAction(putRight);
    log->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(log, &QAbstractItemView::doubleClicked, putRight, &QAction::trigger);
    connect(putRight, &QAction::triggered, &page, [this, log, &page] {
        if (const int number = log->currentIndex().data(LogModel::NumberRole).toInt(); number > 0)
            (new AmendWindow(m_window.workspace(), page.seat().session(), number - 1, &page))->open();
    });
}

void SessionActions::refresh()
{
    const bool isPlaying = m_window.workspace().session() != nullptr;
    m_print->setEnabled(isPlaying || (m_sessions && m_sessions->replay()));
    m_catchUp->setEnabled(isPlaying);
    m_review->setEnabled(isPlaying);
    m_report->setEnabled(isPlaying);
}

QWidget* SessionActions::makeSessionsPage()
{
    m_sessions = new SessionsPage(m_window.workspace());
    connect(m_sessions, &QStackedWidget::currentChanged, this, &SessionActions::refresh);
    // Closing the battle in play takes the window to the welcome page, away from the way back.
    connect(m_sessions, &SessionsPage::battleInPlayDeleted, this, [this] { showSessions(); });
    return m_sessions;
}

SessionsPage& SessionActions::showSessions()
{
    m_window.showPage("sessions");
    return *m_sessions;
}

void SessionActions::printBattleInView()
{
    const Session* session = m_window.workspace().session();
    if (ReplayPage* replay = m_sessions ? m_sessions->replay() : nullptr; replay && (replay->isVisible() || !session)) {
        replay->print();
    } else if (session) {
        const auto selected =
            m_window.battlePage() ? std::optional(m_window.battlePage()->seat().selected()) : std::nullopt;
        PrintSubject subject = PrintSubject::of(session->title(), session->history());
        subject.invitations = invitationsOf(*session);
        printBattle(&m_window, subject, selected ? std::vector{*selected} : std::vector<UnitIndex>());
    }
}

void SessionActions::catchUp()
{
    if (!m_catchUpWindow || !m_catchUpWindow->isVisible())
        m_catchUpWindow = new CatchUpWindow(m_window.workspace(), &m_window);
    m_catchUpWindow->show();
    m_catchUpWindow->activateWindow();
}

bool SessionActions::hasUnenteredCatchUp() const
{
    return m_catchUpWindow && m_catchUpWindow->isVisible() && m_catchUpWindow->isChanged();
}

void SessionActions::review()
{
    showSessions().review(m_window.workspace().session()->id());
}

void SessionActions::writeReport()
{
    review();
    if (ReplayPage* replay = m_sessions->replay())
        replay->openReport();
}

void SessionActions::reviewSample()
{
    showSessions().reviewSample();
}

} // namespace battlesheet
