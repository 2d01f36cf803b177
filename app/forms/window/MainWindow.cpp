#include "forms/window/MainWindow.h"

#include "formats/Shipped.h"
#include "forms/armies/ArmiesPage.h"
#include "forms/armies/BattleSetup.h"
#include "forms/battle/BattlePage.h"
#include "forms/odds/OddsPage.h"
#include "forms/rules/RulesPage.h"
#include "forms/window/Manual.h"
#include "forms/window/Recovery.h"
#include "forms/window/SessionActions.h"
#include "forms/window/TopBar.h"
#include "forms/window/ViewMenu.h"
#include "forms/window/WelcomePage.h"
#include "library/SessionFiles.h"
#include "text/Tr.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFile>
#include <QFontDatabase>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QThreadPool>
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

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const QString& libraryPath)
    : m_workspace(libraryToOpen(libraryPath, m_settings)),
      m_setup(std::make_unique<BattleSetup>(m_workspace, this)),
      m_topBar(new TopBar(m_workspace)),
      m_recovery(new Recovery(m_workspace)),
      m_stack(new QStackedWidget)
{
    applyAppearance(m_settings);
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_recovery);
    layout->addWidget(m_stack, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);

    // Listing the system's fonts takes about as long as reading the battle, and all that follows needs both.
    QThreadPool helper;
    helper.start([] { std::ignore = QFontDatabase::families(); });
    m_workspace.load();
    helper.waitForDone();

    m_sessionActions = new SessionActions(*this);
    addPages();
    addFileMenu();
    m_viewMenu = menuBar()->addMenu(viewMenu(m_settings, this));
    menuBar()->addMenu(helpMenu(*menuBar(), this));
    setAcceptDrops(true);
    if (!restoreGeometry(m_settings.get(Settings::geometry))) {
        // A small screen is filled, which also leaves room for the title bar.
        const QSize wanted(1600, 900);
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }
    qApp->installEventFilter(this);

    connect(m_topBar, &TopBar::tabClicked, this, &MainWindow::showPage);
    connect(m_setup.get(), &BattleSetup::failed, this, &MainWindow::report);
    connect(m_setup.get(), &BattleSetup::armyAdded, this,
            [this](DocumentId army) { qobject_cast<ArmiesPage*>(showPage("armies"))->select(army); });
    connect(m_setup.get(), &BattleSetup::armiesAsked, this, [this] { showPage("armies"); });
    connect(m_recovery, &Recovery::failed, this, &MainWindow::report);
    // A library that was named for this run is not the user's own, and neither is its copy.
    if (libraryPath.isEmpty())
        connect(m_recovery, &Recovery::moved, this,
                [this](const QString& path) { m_settings.set(Settings::library, path); });
    connect(&m_workspace, &Workspace::aboutToClose, this, &MainWindow::dropPages);
    connect(&m_workspace, &Workspace::opened, this, &MainWindow::showBattle);
    connect(&m_workspace, &Workspace::sessionChanged, this, &MainWindow::showBattle);
    emit m_workspace.opened();
}

MainWindow::~MainWindow()
{
    // They use the workspace, which as a member would go before them.
    dropPages();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::addPages()
{
    addPage(battleTab, Tr::tr("Battle"), [this] {
        auto* page = new BattlePage(m_workspace, m_settings);
        m_sessionActions->addTo(*page);
        return page;
    });
    addPage("armies", Tr::tr("Armies"), [this] { return makeArmiesPage(); });
    addPage("sessions", Tr::tr("Sessions"), [this] { return m_sessionActions->makeSessionsPage(); });
    addPage("rules", Tr::tr("Rules"), [this] { return makeRulesPage(); });
    addPage("odds", Tr::tr("Odds"), [this] { return new OddsPage(m_setup->collection()); });
}

QWidget* MainWindow::makeArmiesPage()
{
    auto* page = new ArmiesPage(m_setup->collection());
    connect(page, &ArmiesPage::battleAsked, m_setup.get(), &BattleSetup::newBattle);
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
    QMenu* menu = menuBar()->addMenu(Tr::tr("&File"));
    m_needLibrary << menu->addAction(Tr::tr("&New battle…"), QKeySequence::New, this, &MainWindow::newBattle);
    m_setup->addActions(*menu);
    m_needLibrary << menu->addAction(Tr::tr("&Welcome page and samples"), QKeySequence("Alt+Home"), this,
                                     &MainWindow::showWelcome);
    m_sessionActions->addTo(*menu);
    menu->addSeparator();
    m_needLibrary << menu->addAction(Tr::tr("&Back up the library…"), m_recovery, &Recovery::backUp);
    m_needLibrary.last()->setObjectName("backUp");
    menu->addAction(Tr::tr("&Restore a backup…"), m_recovery, &Recovery::chooseBackup)->setObjectName("restore");
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close)->setMenuRole(QAction::QuitRole);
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
        action->setEnabled(m_workspace.isOpen());
    showPage(battleTab);
}

QWidget* MainWindow::showPage(const QString& name)
{
    const auto page = std::ranges::find(m_pages, name, &Page::name);
    if (page == m_pages.end() || !m_workspace.isOpen())
        return nullptr;
    if (name == battleTab && !m_workspace.session()) {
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
    auto* welcome = new WelcomePage(m_workspace);
    connect(welcome, &WelcomePage::newBattleWanted, this, &MainWindow::newBattle);
    connect(welcome, &WelcomePage::sampleWanted, this, &MainWindow::startSample);
    connect(welcome, &WelcomePage::finishedSampleWanted, m_sessionActions, &SessionActions::reviewSample);
    connect(welcome, &WelcomePage::failed, this, &MainWindow::report);
    m_stack->addWidget(m_welcome = welcome);
    m_topBar->setCurrent(m_workspace.session() ? QString() : battleTab);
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
    const Session* session = m_workspace.session();
    setWindowTitle(session ? session->title() : QString());
    m_stack->setCurrentWidget(page);
    page->setFocus();
}

void MainWindow::newBattle()
{
    m_setup->newBattle();
}

void MainWindow::startSample(const QString& name)
{
    if (const auto started =
            sampleScenario(name).and_then([this](const Scenario& it) { return m_workspace.start(it); });
        !started)
        report(started.error());
}

void MainWindow::openFile(const QString& path)
{
    if (!m_workspace.isOpen())
        return;
    // By what is in it, since a file that has been through a mail or a stick may be called anything.
    if (QFile file(path); !file.open(QIODevice::ReadOnly) || !file.read(16).startsWith("SQLite")) {
        m_setup->openScenario(path);
        return;
    }
    const auto imported = importSession(m_workspace.library(), path);
    const auto resumed = imported.and_then([this](const ImportedSession& it) { return m_workspace.resume(it.id); });
    if (resumed)
        emit m_workspace.notice(importedText(imported->as));
    else
        report(resumed.error());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openFile(droppedFile(*event));
    event->acceptProposedAction();
}

void MainWindow::report(const Error& error)
{
    auto* box = new QMessageBox(QMessageBox::Warning, {}, error.message(), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_settings.set(Settings::geometry, saveGeometry());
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
