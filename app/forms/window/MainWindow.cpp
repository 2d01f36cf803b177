#include "forms/window/MainWindow.h"

#include "formats/Files.h"
#include "forms/armies/ArmiesPage.h"
#include "forms/armies/BattleSetup.h"
#include "forms/battle/BattlePage.h"
#include "forms/battle/ScenarioForms.h"
#include "forms/odds/OddsPage.h"
#include "forms/rules/RulesPage.h"
#include "forms/scenarios/ScenariosPage.h"
#include "forms/window/Manual.h"
#include "forms/window/Recovery.h"
#include "forms/window/SessionActions.h"
#include "forms/window/TopBar.h"
#include "forms/window/ViewMenu.h"
#include "forms/window/WelcomePage.h"
#include "import/builders/Builders.h"
#include "library/SessionFiles.h"
#include "text/Language.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFile>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace battlesheet {
namespace {

const QString battleTab = "battle";

QString libraryToOpen(const QString& asked, const Settings& settings)
{
    if (!asked.isEmpty())
        return asked;
    const QString remembered = settings.get(Settings::library);
    return remembered.isEmpty() ? Library::defaultPath() : remembered;
}

/// Any file that is neither a session's nor a scenario's. One that is JSON counts only if it is from an army builder.
bool isArmyFile(const QString& path)
{
    const QByteArray bytes = readFile(path).value_or(QByteArray());
    if (bytes.isEmpty() || bytes.startsWith("SQLite"))
        return false;
    const bool isJson =
        path.endsWith(".json", Qt::CaseInsensitive) || decodeText(bytes).value_or(QString()).trimmed().startsWith(u'{');
    return !isJson || readBuilderJson(bytes);
}

} // namespace

MainWindow::MainWindow(const QString& libraryPath)
    : m_settings(new Settings),
      m_workspace(new Workspace(libraryToOpen(libraryPath, *m_settings))),
      m_setup(new BattleSetup(*m_workspace, this)),
      m_topBar(new TopBar(*m_workspace)),
      m_recovery(new Recovery(*m_workspace)),
      m_stack(new QStackedWidget)
{
    // Finding the fonts and making the menus take about as long.
    m_workspace->readAhead();
    applyAppearance(*m_settings);
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_recovery);
    layout->addWidget(m_stack, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);

    m_sessionActions = new SessionActions(*this);
    addPages();
    addFileMenu();
    m_viewMenu = menuBar()->addMenu(viewMenu(*m_settings, this));
    menuBar()->addMenu(helpMenu(*menuBar(), this));
    setAcceptDrops(true);
    if (!restoreGeometry(m_settings->get(Settings::geometry))) {
        // A small screen is filled, which also leaves room for the title bar.
        const QSize wanted(1600, 900);
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }
    qApp->installEventFilter(this);

    connect(m_topBar, &TopBar::tabChosen, this, &MainWindow::showPage);
    connect(m_setup, &BattleSetup::failed, this, &MainWindow::report);
    connect(m_setup, &BattleSetup::scenarioAdded, this,
            [this](DocumentId scenario) { qobject_cast<ScenariosPage*>(showPage("scenarios"))->select(scenario); });
    connect(m_setup, &BattleSetup::armiesAsked, this, [this] { showPage("armies"); });
    connect(m_recovery, &Recovery::failed, this, &MainWindow::report);
    // A library that was named for this run is not the user's own, and neither is its copy.
    if (libraryPath.isEmpty())
        connect(m_recovery, &Recovery::moved, this,
                [this](const QString& path) { m_settings->set(Settings::library, path); });
    connect(m_workspace, &Workspace::aboutToClose, this, &MainWindow::dropPages);
    connect(m_workspace, &Workspace::opened, this, &MainWindow::showBattle);
    connect(m_workspace, &Workspace::sessionChanged, this, &MainWindow::showBattle);
    m_workspace->open();

    // Qt deletes children in the order in which they were added, so each of these comes after all that uses it.
    m_setup->setParent(this);
    m_workspace->setParent(this);
    m_settings->setParent(this);
}

void MainWindow::addPages()
{
    addPage(battleTab, local.tr("Battle"), [this] {
        auto* page = new BattlePage(*m_workspace, *m_settings);
        m_sessionActions->addTo(*page);
        connect(page, &BattlePage::libraryUnitsWanted, this,
                [this, page] { showLibraryUnitsForm(page->seat(), m_setup->collection(), page); });
        return page;
    });
    addPage("armies", local.tr("Armies"), [this] { return makeArmiesPage(); });
    addPage("scenarios", local.tr("Scenarios"), [this] {
        auto* page = new ScenariosPage(m_setup->collection());
        connect(page, &ScenariosPage::battleAsked, m_setup, &BattleSetup::start);
        return page;
    });
    addPage("sessions", local.tr("Sessions"), [this] { return m_sessionActions->makeSessionsPage(); });
    addPage("rules", local.tr("Rules"), [this] { return makeRulesPage(); });
    addPage("odds", local.tr("Odds"), [this] { return new OddsPage(m_setup->collection()); });
}

QWidget* MainWindow::makeArmiesPage()
{
    auto* page = new ArmiesPage(m_setup->collection());
    connect(page, &ArmiesPage::battleAsked, m_setup, [this](DocumentId army) { m_setup->newBattle(army); });
    return page;
}

QWidget* MainWindow::makeRulesPage()
{
    auto* page = new RulesPage(m_setup->collection());
    connect(page, &RulesPage::oddsAsked, this,
            [this](const std::string& rules) { qobject_cast<OddsPage*>(showPage("odds"))->showRules(rules); });
    return page;
}

void MainWindow::addPage(const QString& name, const QString& title, std::function<QWidget*()> make)
{
    m_pages.push_back({name, std::move(make), nullptr});
    m_topBar->addTab(name, title);
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(local.tr("&File"));
    m_needLibrary << menu->addAction(local.tr("&New battle…"), QKeySequence::New, this, &MainWindow::newBattle);
    m_setup->addActions(*menu);
    m_needLibrary << menu->addAction(local.tr("&Welcome page and samples"), QKeySequence("Alt+Home"), this,
                                     &MainWindow::showWelcome);
    m_sessionActions->addTo(*menu);
    menu->addSeparator();
    m_needLibrary << menu->addAction(local.tr("&Back up the library…"), m_recovery, &Recovery::backUp);
    m_needLibrary.last()->setObjectName("backUp");
    menu->addAction(local.tr("&Restore a backup…"), m_recovery, &Recovery::chooseBackup)->setObjectName("restore");
    menu->addSeparator();
    menu->addAction(local.tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

BattlePage* MainWindow::battlePage() const
{
    return qobject_cast<BattlePage*>(m_pages.front().widget);
}

void MainWindow::dropPages()
{
    for (const Page& page : m_pages)
        delete page.widget;
    delete m_welcome;
}

void MainWindow::showBattle()
{
    delete battlePage();
    for (QAction* action : m_needLibrary)
        action->setEnabled(m_workspace->isOpen());
    showPage(battleTab);
}

QWidget* MainWindow::showPage(const QString& name)
{
    const auto page = std::ranges::find(m_pages, name, &Page::name);
    if (page == m_pages.end() || !m_workspace->isOpen())
        return nullptr;
    if (name == battleTab && !m_workspace->session()) {
        showWelcome();
        return m_welcome;
    }
    if (!page->widget)
        m_stack->addWidget(page->widget = page->make());
    m_topBar->setCurrent(name);
    showWidget(page->widget);
    return page->widget;
}

void MainWindow::showWelcome()
{
    // It lists what the library holds now, so it is made afresh. Its own button may be what called this.
    if (m_welcome)
        m_welcome->deleteLater();
    auto* welcome = new WelcomePage(*m_workspace);
    connect(welcome, &WelcomePage::newBattleWanted, this, &MainWindow::newBattle);
    connect(welcome, &WelcomePage::sampleWanted, m_setup, &BattleSetup::startSample);
    connect(welcome, &WelcomePage::finishedSampleWanted, m_sessionActions, &SessionActions::reviewSample);
    connect(welcome, &WelcomePage::failed, this, &MainWindow::report);
    m_stack->addWidget(m_welcome = welcome);
    m_topBar->setCurrent(battleTab);
    showWidget(welcome);
}

void MainWindow::showWidget(QWidget* page)
{
    // The battle's menus and keys work only while it is in view, so that nothing is played unseen.
    if (BattlePage* battle = battlePage()) {
        for (QMenu* menu : battle->menus())
            page == battle ? void(menuBar()->insertMenu(m_viewMenu, menu))
                           : menuBar()->removeAction(menu->menuAction());
        m_topBar->setTools(battle->tools(), page == battle);
    }
    const Session* session = m_workspace->session();
    setWindowTitle(session ? session->title() : QString());
    m_stack->setCurrentWidget(page);
    page->setFocus();
}

void MainWindow::newBattle()
{
    m_setup->newBattle();
}

void MainWindow::openFile(const QString& path)
{
    if (!m_workspace->isOpen())
        return;
    if (isArmyFile(path)) {
        qobject_cast<ArmiesPage*>(showPage("armies"))->importFile(path);
        return;
    }
    // By what is in it, since a file that has been through a mail or a stick may be called anything.
    if (QFile file(path); !file.open(QIODevice::ReadOnly) || !file.read(16).startsWith("SQLite")) {
        m_setup->openScenario(path);
        return;
    }
    const auto imported = importSession(m_workspace->library(), path);
    const auto resumed = imported.and_then([this](const ImportedSession& it) { return m_workspace->resume(it.id); });
    if (resumed)
        m_recovery->tell(importedText(*imported));
    else
        report(resumed.error());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesOf(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const QStringList files = localFilesOf(*event->mimeData());
        files.size() > 1 && std::ranges::all_of(files, isArmyFile) && m_workspace->isOpen())
        qobject_cast<ArmiesPage*>(showPage("armies"))->importFiles(files);
    else
        openFile(files.value(0));
    event->acceptProposedAction();
}

void MainWindow::report(const Error& error)
{
    auto* box = new QMessageBox(QMessageBox::Warning, {}, error.message(), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QStringList MainWindow::unsavedWork() const
{
    finishTyping();
    QStringList losses;
    if (m_workspace->holdsEdits())
        losses << local.tr("Something that you have typed is not saved.");
    if (m_workspace->holdsUnsaved() || (battlePage() && battlePage()->hasUnsavedAction()))
        losses << local.tr("The last action is not saved.");
    if (m_sessionActions->hasUnenteredCatchUp())
        losses << local.tr("What you have copied from paper is not entered yet.");
    return losses;
}

void MainWindow::askBeforeLeaving(const std::function<void()>& leave)
{
    const QStringList losses = unsavedWork();
    if (losses.isEmpty()) {
        leave();
        return;
    }
    if (m_leavingQuestion && m_leavingQuestion->isVisible())
        return;
    auto* box = new QMessageBox(QMessageBox::Warning, {}, losses.join(u'\n'), QMessageBox::NoButton, this);
    box->setObjectName("leavingQuestion");
    box->setInformativeText(local.tr("It will be lost if this window closes."));
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* stay = box->addButton(local.tr("Keep it open"), QMessageBox::RejectRole);
    QPushButton* lose = box->addButton(local.tr("Close and lose it"), QMessageBox::DestructiveRole);
    lose->setObjectName("closeAndLose");
    box->setDefaultButton(stay);
    // Queued, so that the question has gone before the window does.
    connect(lose, &QPushButton::clicked, this, leave, Qt::QueuedConnection);
    m_leavingQuestion = box;
    box->open();
}

bool MainWindow::event(QEvent* event)
{
    // A change of size climbs one layout at each turn of the event loop. Painted between turns, a panel would jump.
    constexpr int deepestLayout = 8;
    for (int turn = 0; event->type() == QEvent::UpdateRequest && turn < deepestLayout; ++turn)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return QMainWindow::event(event);
}

void MainWindow::changeEvent(QEvent* event)
{
    // On X11, the second half of a double click takes the keyboard from the dialog that the first half opened.
    if (event->type() == QEvent::ActivationChange && QApplication::activeWindow() == this) {
        if (QWidget* dialog = QApplication::activeModalWidget())
            dialog->activateWindow();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_isLossAgreed && !unsavedWork().isEmpty()) {
        event->ignore();
        askBeforeLeaving([this] {
            m_isLossAgreed = true;
            close();
        });
        return;
    }
    m_settings->set(Settings::geometry, saveGeometry());
    QMainWindow::closeEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // This is how a file manager opens a file on macOS.
    if (event->type() == QEvent::FileOpen)
        openFile(static_cast<QFileOpenEvent*>(event)->file());
    // Scrolling never changes a value: the wheel goes on to whatever is around the box.
    if (event->type() != QEvent::Wheel ||
        !(qobject_cast<QComboBox*>(watched) || qobject_cast<QAbstractSpinBox*>(watched)))
        return false;
    event->ignore();
    return true;
}

} // namespace battlesheet
