#include "forms/armies/BattleSetup.h"

#include "armies/Campaign.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "forms/armies/CarryDialog.h"
#include "forms/armies/NewBattleDialog.h"
#include "library/Sequels.h"
#include "render/Picture.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

#include <utility>

namespace battlesheet {

BattleSetup::BattleSetup(Workspace& workspace, QWidget* window) : m_workspace(workspace), m_window(window)
{
    connect(&workspace, &Workspace::aboutToClose, this, [this] {
        m_isRead = false;
        m_collection.setLibrary(nullptr);
    });
    connect(&workspace, &Workspace::opened, this, &BattleSetup::enableActions);
    connect(&workspace, &Workspace::sessionChanged, this, &BattleSetup::enableActions);
    connect(&m_collection, &Collection::stored, this, [this] { std::ignore = m_workspace.trackWrite({}); });
    connect(&m_collection, &Collection::notStored, this,
            [this](const Error& error) { std::ignore = m_workspace.trackWrite(failure(error)); });
    connect(&m_collection, &Collection::editHeld, this, [this] {
        std::ignore = m_workspace.writeOrHold("collection", [this] { return collection().storeHeldEdits(); });
    });
    // Coming back from another window, which may have changed an army.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_collection.reload();
    });
}

Collection& BattleSetup::collection()
{
    if (m_workspace.isOpen() && !std::exchange(m_isRead, true))
        m_collection.setLibrary(&m_workspace.library());
    return m_collection;
}

void BattleSetup::addActions(QMenu& menu)
{
    m_open = menu.addAction(local.tr("&Open a scenario…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(m_window, {}, {}, local.tr("Scenario") + " (*.json)");
        if (!path.isEmpty())
            openScenario(path);
    });
    QAction* save = menu.addAction(local.tr("Save as a scenario…"), this, [this] {
        const QString path =
            askSavePath(m_window, m_workspace.session()->title(), local.tr("Scenario"), "scenario.json");
        if (!path.isEmpty() && m_workspace.session())
            saveScenario(path);
    });
    QAction* again = menu.addAction(local.tr("Re&match…"), this, &BattleSetup::rematch);
    QAction* carry =
        menu.addAction(local.tr("&Carry the survivors forward…"), this, &BattleSetup::carrySurvivorsForward);
    again->setObjectName("rematch");
    carry->setObjectName("carryForward");
    m_needBattle = {save, again, carry};
    enableActions();
}

void BattleSetup::enableActions()
{
    m_open->setEnabled(m_workspace.isOpen());
    for (QAction* action : std::as_const(m_needBattle))
        action->setEnabled(m_workspace.session() != nullptr);
}

NewBattleDialog* BattleSetup::openForm(std::optional<Scenario> given)
{
    const auto begin = [this](const Scenario& scenario) { return m_workspace.start(scenario); };
    auto* form = new NewBattleDialog(collection(), std::move(given), begin, m_window);
    connect(&m_workspace, &Workspace::aboutToClose, form, &QDialog::reject);
    connect(form, &NewBattleDialog::armiesAsked, this, &BattleSetup::armiesAsked);
    form->open();
    return form;
}

void BattleSetup::newBattle(std::optional<DocumentId> firstArmy)
{
    NewBattleDialog* form = openForm(std::nullopt);
    if (firstArmy)
        form->leadWith(*firstArmy);
}

void BattleSetup::startSample(const QString& name)
{
    start(sampleScenario(name).value());
}

void BattleSetup::start(const Scenario& scenario)
{
    if (const auto started = m_workspace.start(scenario); !started)
        emit failed(started.error());
}

void BattleSetup::openScenario(const QString& path)
{
    if (const auto scenario = readScenarioFile(path, collection().ruleSets()).and_then(checkPictures))
        start(*scenario);
    else
        emit failed(scenario.error());
}

void BattleSetup::saveScenario(const QString& path)
{
    const Scenario scenario = rematchOf(m_workspace.session()->scenario());
    if (const auto written = exportScenario(path, scenario); !written)
        emit failed(written.error());
}

void BattleSetup::rematch()
{
    openForm(rematchOf(m_workspace.session()->scenario()));
}

void BattleSetup::carrySurvivorsForward()
{
    const auto keep = [this](const Scenario& next) {
        return collection().add(next).map([this](DocumentId id) { emit scenarioAdded(id); });
    };
    auto* form = new CarryDialog(*m_workspace.session(), keep, m_window);
    connect(&m_workspace, &Workspace::aboutToClose, form, &QDialog::reject);
    connect(&m_workspace, &Workspace::sessionChanged, form, &QDialog::reject);
    form->open();
}

} // namespace battlesheet
