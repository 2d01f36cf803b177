#include "forms/scenarios/ScenarioEditor.h"

#include "armies/Campaign.h"
#include "forms/scenarios/BriefingForm.h"
#include "forms/scenarios/ObjectivesForm.h"
#include "forms/scenarios/ScenarioFields.h"
#include "forms/scenarios/ScenarioSideForm.h"
#include "library/RecordTables.h"
#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"

#include <QFormLayout>
#include <QScrollArea>

namespace battlesheet {

namespace {

constexpr int firstSideTab = 1;

} // namespace

ScenarioEditor::ScenarioEditor(ScenarioDraft& draft)
    : m_draft(draft),
      m_title(scenarioLine(draft, "scenarioTitle", [](Scenario& scenario) -> std::string& { return scenario.title; })),
      m_rules(comboBox("scenarioRules", 26)),
      m_tabs(new QTabWidget),
      m_forces(new WordTableView("forces", local.tr("Forces")))
{
    QPushButton* swap = pushButton("swapScenarioSides", local.tr("Swap sides"));
    swap->setToolTip(local.tr("The side on the left acts first."));
    auto* top = new QHBoxLayout;
    for (const auto& [label, field] :
         {std::pair<QString, QWidget*>(local.tr("Title"), m_title), {local.tr("Rules"), m_rules}}) {
        auto* form = new QFormLayout;
        form->addRow(label, field);
        top->addLayout(form, field == m_title ? 1 : 0);
    }
    top->addWidget(swap);

    m_tabs->setObjectName("scenarioTabs");
    m_tabs->addTab(new BriefingForm(draft), local.tr("Briefing and map"));
    for (const SideIndex side : bothSides) {
        auto* form = new ScenarioSideForm(draft, side);
        connect(form, &ScenarioSideForm::told, this, &ScenarioEditor::told);
        m_tabs->addTab(form, {});
    }
    auto* objectives = new QScrollArea;
    objectives->setFrameShape(QFrame::NoFrame);
    objectives->setWidgetResizable(true);
    objectives->setWidget(new ObjectivesForm(draft));
    m_tabs->addTab(objectives, local.tr("Objectives and ending"));
    m_tabs->addTab(m_forces, local.tr("Forces"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_tabs, 1);

    connect(&draft, &ScenarioDraft::changed, this, &ScenarioEditor::showScenario);
    connect(&draft.collection(), &Collection::ruleSetsChanged, this, &ScenarioEditor::showScenario);
    connect(m_rules, &QComboBox::currentIndexChanged, this, [this] {
        if (const std::string id = chosenId(*m_rules); !id.empty())
            m_draft.edit([&](Scenario& scenario) { scenario.rules = m_draft.collection().rulesWithId(id); });
    });
    connect(swap, &QPushButton::clicked, this, [this] {
        emit m_draft.aboutToBeUsed();
        const auto usual = [](SideIndex side) { return usualColour(side).name().toStdString(); };
        m_draft.edit([&](Scenario& scenario) {
            scenario = withSidesSwapped(scenario, {usual(bothSides[0]), usual(bothSides[1])});
        });
    });
}

void ScenarioEditor::startRenaming()
{
    m_tabs->setCurrentIndex(0);
    m_title->setFocus();
    m_title->selectAll();
}

void ScenarioEditor::showScenario()
{
    const Scenario& scenario = m_draft.value();
    // The scenario has its own copy of the rules. The library's rule set of that name may have changed since.
    RuleSet inLibrary = m_draft.collection().rulesWithId(scenario.rules.id);
    inLibrary.options = scenario.rules.options;
    const bool isAsInLibrary = inLibrary == scenario.rules;
    const QSignalBlocker quiet(m_rules);
    listRuleSets(*m_rules, m_draft.collection().ruleSets(),
                 isAsInLibrary ? QString()
                               : local.say("%1 (as in the scenario)", local.shippedName(scenario.rules.name)));
    m_rules->setCurrentIndex(isAsInLibrary ? m_rules->findData(display(scenario.rules.id)) : 0);

    for (int tab = firstSideTab; const Army& army : scenario.sides) {
        const QString name = display(army.name.empty() ? army.id : army.name);
        m_tabs->setTabText(
            tab++, plainLabel(fontMetrics().elidedText(name, Qt::ElideRight, 26 * fontMetrics().averageCharWidth())));
    }
    m_forces->setRows(forcesTable(scenario));
}

} // namespace battlesheet
