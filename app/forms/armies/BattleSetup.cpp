#include "forms/armies/BattleSetup.h"

#include "armies/Campaign.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "forms/armies/NewBattleDialog.h"
#include "forms/armies/SampleDialog.h"
#include "library/Overwriting.h"
#include "text/Tr.h"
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
    m_open = menu.addAction(Tr::tr("&Open a scenario…"), QKeySequence::Open, this, [this] {
        const QString path = QFileDialog::getOpenFileName(m_window, {}, {}, Tr::tr("Scenario") + " (*.json)");
        if (!path.isEmpty())
            openScenario(path);
    });
    QAction* save = menu.addAction(Tr::tr("Save as a scenario…"), this, [this] {
        const QString path = askSavePath(m_window, m_workspace.session()->title(), Tr::tr("Scenario"), "scenario.json");
        if (!path.isEmpty() && m_workspace.session())
            saveScenario(path);
    });
    QAction* again = menu.addAction(Tr::tr("Re&match…"), this, &BattleSetup::rematch);
    QAction* carry = menu.addAction(Tr::tr("&Carry the survivors forward"), this, &BattleSetup::carrySurvivorsForward);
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
    const auto start = [this](const Scenario& scenario) { return m_workspace.start(scenario); };
    auto* form = new NewBattleDialog(collection(), std::move(given), start, m_window);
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
    const auto start = [this](const Scenario& scenario) { return m_workspace.start(scenario); };
    const Scenario sample = sampleScenario(name).value();
    // Every option belongs to a system.
    if (sample.rules.plays == Systems()) {
        if (const auto started = start(sample); !started)
            emit failed(started.error());
        return;
    }
    auto* form = new SampleDialog(sample, start, m_window);
    connect(&m_workspace, &Workspace::aboutToClose, form, &QDialog::reject);
    form->open();
}

void BattleSetup::openScenario(const QString& path)
{
    if (const auto scenario = readScenarioFile(path, collection().ruleSets()))
        openForm(*scenario);
    else
        emit failed(scenario.error());
}

void BattleSetup::saveScenario(const QString& path)
{
    const Scenario scenario = rematchOf(m_workspace.session()->scenario());
    if (const auto written = writeExport(path, indentedJson(writeScenario(scenario))); !written)
        emit failed(written.error());
}

void BattleSetup::rematch()
{
    openForm(rematchOf(m_workspace.session()->scenario()));
}

void BattleSetup::carrySurvivorsForward()
{
    const Session& session = *m_workspace.session();
    std::vector<ArmyList> lists;
    for (const SideIndex side : bothSides) {
        if (Army army = survivorsOf(session.battle(), side); !army.troops.empty()) {
            army.name = fill(Tr::tr("%1 (survivors)"), army.name).left(limits::nameLength).toStdString();
            lists.push_back({{}, std::move(army)});
        }
    }
    if (lists.empty()) {
        emit failed({Tr::tr("No unit has survived.")});
        return;
    }
    // The battle may have come with house rules that this library lacks, or has since changed.
    const auto first = collection().adoptRules(session.battle().rules()).and_then([&](const std::string& rules) {
        for (ArmyList& list : lists)
            list.rules = rules;
        return m_collection.addArmies(lists);
    });
    if (first)
        emit armyAdded(*first);
    else
        emit failed(first.error());
}

} // namespace battlesheet
