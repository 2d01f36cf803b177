#include "forms/scenarios/ScenariosPage.h"

#include "armies/Campaign.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "forms/print/Printing.h"
#include "forms/scenarios/ScenarioEditor.h"
#include "library/Identity.h"
#include "library/Sequels.h"
#include "render/Picture.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Language.h"

#include <QCollator>
#include <QMenu>

namespace battlesheet {

ScenariosPage::ScenariosPage(ScenarioDraft* draft, QWidget* parent)
    : ShelfPage(draft,
                {.name = "scenarios",
                 .title = local.tr("Scenarios"),
                 .hint = local.tr("A scenario is a battle that is ready to play: two armies, with a briefing, a map, "
                                  "arrivals and objectives if you want them.\n\nYou need none for an ordinary game. "
                                  "To see what one can do, copy the sample Quatre Bras."),
                 .importFilter = local.tr("Scenario") + " (*.json)",
                 .exportFormat = local.tr("Scenario"),
                 .exportSuffix = "scenario.json"},
                parent),
      m_scenario(*draft),
      m_editor(new ScenarioEditor(*draft))
{
    QPushButton* create = pushButton("newScenario", local.tr("New scenario"));
    QPushButton* print = pushButton("printScenario", local.tr("Print…"));
    QPushButton* start = pushButton("startScenario", local.tr("Start the battle"));
    connect(create, &QPushButton::clicked, this, &ScenariosPage::addNew);
    connect(print, &QPushButton::clicked, this, [this] {
        if (const auto scenario = ready())
            status().report(printScenario(this, *scenario));
    });
    connect(start, &QPushButton::clicked, this, [this] {
        if (const auto scenario = ready())
            emit battleAsked(*scenario);
    });
    connect(m_editor, &ScenarioEditor::told, &status(), &StatusNote::say);
    setUp(m_editor, {create, makeSampleButton()}, {print, start});
}

QPushButton* ScenariosPage::makeSampleButton()
{
    QPushButton* button = pushButton("copySample", local.tr("Copy a sample"));
    button->setMenu(new QMenu(button));
    for (const QString& name : sampleNames()) {
        const Scenario sample = sampleScenario(name).value();
        button->menu()
            ->addAction(plainLabel(display(sample.title)), this, [this, sample] { add(sample); })
            ->setObjectName("copy " + name);
    }
    return button;
}

std::vector<ShelfPage::Item> ScenariosPage::items() const
{
    std::vector<Item> listed;
    for (const LibraryItem<Scenario>& kept : m_scenario.collection().scenarios())
        listed.push_back({kept.id, display(kept.value.title), local.shippedName(kept.value.rules.name), kept.deleted});
    std::ranges::stable_sort(listed, QCollator(), &Item::name);
    return listed;
}

QString ScenariosPage::problem() const
{
    const Scenario& scenario = m_scenario.value();
    const auto playable = checkScenario(scenario);
    if (playable)
        return {};
    QString why = playable.error().cause;
    for (const SideIndex side : bothSides) {
        if (playable.error().place.startsWith(QString("sides[%1]").arg(side.value)))
            why = local.say("%1: %2", scenario.sides.at(side.value).name, why);
    }
    return local.say("It cannot be played yet. %1", why);
}

Result<Scenario> ScenariosPage::ready()
{
    emit m_scenario.aboutToBeUsed();
    status().warn(problem());
    return checkScenario(m_scenario.value());
}

void ScenariosPage::addNew()
{
    Scenario scenario{.title = local.tr("New scenario").toStdString(),
                      .rules = m_scenario.collection().rulesWithId(m_scenario.value().rules.id)};
    scenario.sides = {Army{.name = local.tr("First side").toStdString(), .identity = newIdentity()},
                      Army{.name = local.tr("Second side").toStdString(), .identity = newIdentity()}};
    fixSideIds(scenario);
    if (add(scenario))
        m_editor->startRenaming();
}

bool ScenariosPage::add(const Result<Scenario>& scenario)
{
    return showAdded(scenario.and_then([this](const Scenario& it) { return m_scenario.collection().add(it); }));
}

Result<DocumentId> ScenariosPage::duplicate()
{
    return m_scenario.collection().add(m_scenario.value());
}

void ScenariosPage::importFile(const QString& path)
{
    add(readScenarioFile(path, m_scenario.collection().ruleSets()).and_then(checkPictures));
}

Result<> ScenariosPage::writeTo(const QString& path) const
{
    return checkScenario(m_scenario.value()).and_then([&](const Scenario& it) { return exportScenario(path, it); });
}

} // namespace battlesheet
