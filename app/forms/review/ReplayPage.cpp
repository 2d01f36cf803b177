#include "forms/review/ReplayPage.h"

#include "analysis/Account.h"
#include "forms/phones/PlayersWindow.h"
#include "forms/print/Printing.h"
#include "forms/review/AccountPanel.h"
#include "forms/review/AlbumPanel.h"
#include "forms/review/AmendWindow.h"
#include "forms/review/ChartsPanel.h"
#include "forms/review/ReportOptions.h"
#include "library/Sequels.h"
#include "models/common/Workspace.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/battle/Board.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/PageTabs.h"
#include "widgets/review/Timeline.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QMimeDatabase>
#include <QStackedWidget>

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

constexpr int panelWidth = 330;

FlatButton* flatButton(const QString& name, const QString& text)
{
    auto* button = new FlatButton(text);
    button->setObjectName(name);
    return button;
}

/// An action that names no unit, such as a move, is shown on the units of its troops.
std::vector<UnitIndex> unitsChangedBy(const Battle& battle, const Entry& entry)
{
    std::vector<UnitIndex> units = unitsIn(battle, entry);
    if (!units.empty())
        return units;
    std::set<TroopIndex> troops;
    for (const Effect& effect : entry.effects)
        std::ranges::copy(mentionsOf(effect).troops, std::inserter(troops, troops.end()));
    for (const TroopIndex troop : troops)
        std::ranges::copy(battle.troop(troop).units, std::back_inserter(units));
    return units;
}

/// Any other file is the main window's to open.
QStringList picturesIn(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile() && QMimeDatabase().mimeTypeForFile(url.toLocalFile()).name().startsWith("image/"))
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

ReplayPage::ReplayPage(Workspace& workspace, std::unique_ptr<Session> session)
    : m_workspace(workspace),
      m_session(session.release()),
      m_model(new BattleModel(m_session->battle())),
      m_board(new Board(*m_model)),
      m_charts(new ChartsPanel(m_session->history())),
      m_album(new AlbumPanel(workspace, *m_session)),
      m_views(new QStackedWidget),
      m_account(new AccountPanel(m_session->history())),
      m_timeline(new Timeline)
{
    setObjectName("replay");
    m_views->addWidget(m_board);
    m_views->addWidget(m_charts);
    m_views->addWidget(m_album);
    m_account->setFixedWidth(panelWidth);
    m_album->glimpse()->setFixedWidth(panelWidth);
    setAcceptDrops(true);

    auto* left = new QVBoxLayout;
    left->setContentsMargins(8, 4, 8, 4);
    left->setSpacing(4);
    left->addLayout(makeHead());
    left->addWidget(makeNotice());
    left->addWidget(m_views, 1);
    left->addWidget(m_timeline);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(left, 1);
    layout->addWidget(new Divider(Qt::Vertical));
    auto* right = new QVBoxLayout;
    right->addWidget(m_album->glimpse());
    right->addWidget(m_account, 1);
    layout->addLayout(right);
    setFocusProxy(m_timeline);
    // Qt deletes children in the order in which they were added, so what the views read comes after them.
    m_model->setParent(this);
    m_session->setParent(this);

    m_timeline->setEntries(m_session->history().entries());
    m_timeline->seek(m_session->history().size());
    showMoment(moment());
    connect(m_timeline, &Timeline::moved, this, &ReplayPage::showMoment);
    connect(m_account, &AccountPanel::momentPicked, this, &ReplayPage::seek);
    connect(m_account, &AccountPanel::noteWritten, this, &ReplayPage::addNote);
    connect(m_account, &AccountPanel::amendWanted, this, &ReplayPage::amend);
    connect(m_board, &Board::unitClicked, m_account, &AccountPanel::toggleUnit);
    connect(m_charts, &ChartsPanel::momentPicked, this, [this](int picked) {
        seek(picked);
        m_tabs->setCurrentIndex(m_views->indexOf(m_board));
    });
    connect(m_album, &AlbumPanel::momentPicked, this, &ReplayPage::seek);
    connect(m_album, &AlbumPanel::wanted, this, [this] { m_tabs->setCurrentIndex(m_views->indexOf(m_album)); });
    connect(m_album, &AlbumPanel::changed, this,
            [this](const QString& news, const Undo& undo) { tell({}, news, undo); });
    connect(m_album, &AlbumPanel::failed, this, [this](const Error& error) { tell(failure(error), {}); });
    connect(&workspace, &Workspace::polled, m_album, [this] {
        if (isVisible())
            m_album->refresh();
    });
    connect(m_session, &Session::settled, this, &ReplayPage::takeChange);
}

QLayout* ReplayPage::makeHead()
{
    FlatButton* back = flatButton("backToSessions", "‹ " + local.tr("Sessions"));
    m_position = Label::heading({});
    m_position->setObjectName("position");
    m_position->setSingleLine();
    m_tabs = new PageTabs;
    m_tabs->addPage("board", local.tr("Board"));
    m_tabs->addPage("charts", local.tr("Charts"));
    m_tabs->addPage("photographs", local.tr("Photographs"));
    FlatButton* report = flatButton("report", local.tr("Report…"));
    FlatButton* playOnButton = flatButton("playOn", local.tr("Play on from here"));

    auto* badge = new Callout(Callout::Tone::Asking);
    auto* badgeText = Label::heading(local.tr("Replay, read-only"));
    badgeText->setWordWrap(false);
    auto* badgeLayout = new QHBoxLayout(badge);
    badgeLayout->setContentsMargins(8, 2, 8, 2);
    badgeLayout->addWidget(badgeText);

    auto* head = new QHBoxLayout;
    head->setSpacing(6);
    head->addWidget(back);
    head->addWidget(badge);
    head->addWidget(m_position, 1);
    for (QWidget* each : std::initializer_list<QWidget*>{m_tabs, report, playOnButton})
        head->addWidget(each);

    auto* papers = new QMenu(report);
    papers->addAction(local.tr("Write the report…"), this, &ReplayPage::openReport)->setObjectName("writeReport");
    papers->addAction(local.tr("Print the sheets at this moment…"), this, &ReplayPage::print);
    papers->addAction(local.tr("Who plays what…"), this,
                      [this] { (new PlayersWindow(m_workspace, *m_session, nullptr, this))->show(); });
    connect(report, &QAbstractButton::clicked, this,
            [report, papers] { papers->popup(report->mapToGlobal(report->rect().bottomLeft())); });

    connect(back, &QAbstractButton::clicked, this, &ReplayPage::closeWanted);
    connect(m_tabs, &QTabBar::currentChanged, m_views, &QStackedWidget::setCurrentIndex);
    connect(playOnButton, &QAbstractButton::clicked, this, &ReplayPage::playOn);
    return head;
}

QWidget* ReplayPage::makeNotice()
{
    auto* callout = new Callout(Callout::Tone::Telling);
    m_notice = new Label;
    m_notice->setObjectName("replayNotice");
    m_undo = flatButton("undoInReview", local.tr("Undo"));
    FlatButton* close = flatButton("closeNotice", local.tr("Close"));
    auto* row = new QHBoxLayout(callout);
    row->setContentsMargins(10, 3, 4, 3);
    row->addWidget(m_notice, 1);
    row->addWidget(m_undo);
    row->addWidget(close);
    callout->hide();
    connect(close, &QAbstractButton::clicked, callout, &QWidget::hide);
    connect(m_undo, &QAbstractButton::clicked, this,
            [this] { tell(std::exchange(m_takeBack, {})(), local.tr("Undone.")); });
    return callout;
}

ReplayPage::Undo ReplayPage::undoInLog()
{
    return [this] { return m_workspace.trackWrite(m_session->undo()); };
}

void ReplayPage::tell(const Result<>& outcome, const QString& done, const Undo& undo)
{
    m_takeBack = undo;
    m_notice->setTone(outcome ? Label::Tone::Plain : Label::Tone::Warning);
    m_notice->setText(outcome ? done : outcome.error().message());
    m_undo->setVisible(outcome && undo);
    m_notice->parentWidget()->show();
    m_workspace.poll();
}

int ReplayPage::moment() const
{
    return m_timeline->moment();
}

void ReplayPage::seek(int moment)
{
    m_timeline->setPlaying(false);
    m_timeline->seek(moment);
}

void ReplayPage::showMoment(int moment)
{
    const History& history = m_session->history();
    m_model->setBattle(history.battleAt(moment));
    BoardMarks marks{.readOnly = true};
    if (moment > 0)
        marks.involved = unitsChangedBy(battle(), *history.entries().at(moment - 1));
    m_board->setMarks(marks);
    m_account->setMoment(moment);
    m_charts->setMoment(moment);
    m_album->setMoment(moment);
    const QString turn = battle().result() ? resultText(local, battle(), *battle().result())
                                           : turnText(local, battle(), battle().bound(), battle().activeSide());
    m_position->setText(dotted({local.say("%1 of %2", moment, history.size()), turn, m_session->title()}));
}

void ReplayPage::takeChange()
{
    // An undo that is on offer would now take back something else.
    m_undo->hide();
    m_account->refresh();
    m_charts->refresh();
    m_timeline->setEntries(m_session->history().entries());
    showMoment(moment());
}

void ReplayPage::showEvent(QShowEvent* /*event*/)
{
    if (const auto read = m_session->refresh(); !read)
        tell(read, {});
    m_album->refresh();
}

void ReplayPage::addNote(const QString& text)
{
    const auto stored = m_workspace.trackWrite(m_session->play({Note{text.toStdString(), moment()}}));
    if (stored)
        m_account->clearNote();
    tell(stored, local.tr("The note has been added."), undoInLog());
}

void ReplayPage::amend(int action)
{
    m_timeline->setPlaying(false);
    auto* window = new AmendWindow(m_workspace, *m_session, action, this);
    connect(window, &QDialog::accepted, this,
            [this, action] { tell({}, local.say("Action %1 has been put right.", action + 1), undoInLog()); });
    window->open();
}

void ReplayPage::playOn()
{
    const auto started = m_workspace.trackWrite(
        playOnFrom(m_workspace.library(), *m_session, moment())
            .and_then([this](const std::unique_ptr<Session>& sequel) { return m_workspace.resume(sequel->id()); }));
    if (!started)
        tell(started, {});
}

void ReplayPage::print()
{
    printBattle(this, PrintSubject::of(m_session->title(), m_session->history(), moment()));
}

void ReplayPage::openReport()
{
    m_timeline->setPlaying(false);
    // A second window would not know what had been typed in the first.
    if (auto* open = findChild<QDialog*>("reportWindow"))
        open->close();
    if (const auto shown = showReport(this, m_workspace, *m_session); !shown)
        tell(shown, {});
}

void ReplayPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!picturesIn(*event).isEmpty())
        event->acceptProposedAction();
}

void ReplayPage::dropEvent(QDropEvent* event)
{
    // Later, so that the program which they were dragged from is not kept waiting.
    QMetaObject::invokeMethod(
        m_album, [this, paths = picturesIn(*event)] { m_album->addFiles(paths); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace battlesheet
