#include "forms/scenarios/ObjectivesForm.h"

#include "armies/Campaign.h"
#include "forms/scenarios/CounterStarts.h"
#include "text/Language.h"

#include <QCheckBox>
#include <QFormLayout>

namespace battlesheet {

ObjectivesForm::ObjectivesForm(ScenarioDraft& draft)
    : m_draft(draft),
      m_lastBound(spinBox("lastBound", 0, limits::bounds)),
      m_add(pushButton("addObjective", local.tr("Add an objective"))),
      m_grid(new QGridLayout)
{
    m_lastBound->setSpecialValueText(local.tr("None"));
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(local.tr("Last bound"), m_lastBound);
    auto* scoresLosses =
        new QCheckBox(local.tr("Each side scores the points value of the enemy units that it destroys"));
    scoresLosses->setObjectName("scoreLosses");
    form->addRow(scoresLosses);
    connect(scoresLosses, &QCheckBox::clicked, this,
            [this](bool isOn) { m_draft.edit([isOn](Scenario& scenario) { scenario.staging.scoreLosses = isOn; }); });
    connect(&draft, &ScenarioDraft::changed, scoresLosses,
            [&draft, scoresLosses] { scoresLosses->setChecked(draft.value().staging.scoreLosses); });
    for (int column = 0;
         const QString& heading : {local.tr("Objective"), local.tr("Points"), local.tr("Held at the start by")})
        m_grid->addWidget(Label::heading(heading), 0, column++);
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(2, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(new Label(
        local.tr("If no side is beaten by the end of the last bound, the side whose objectives are worth more points "
                 "wins. If the points are level, the side that is further from its breaking point wins."),
        Label::Tone::Muted));
    layout->addLayout(m_grid);
    layout->addWidget(m_add, 0, Qt::AlignLeft);
    layout->addWidget(new CounterStarts(draft), 1);
    layout->addStretch();

    connect(m_lastBound, &QSpinBox::valueChanged, this, [this](int bound) {
        m_draft.edit(
            [bound](Scenario& scenario) {
                scenario.staging.lastBound = bound > 0 ? std::optional(bound) : std::nullopt;
            },
            "lastBound");
    });
    connect(m_add, &QPushButton::clicked, this, &ObjectivesForm::addObjective);
    connect(&draft, &ScenarioDraft::changed, this, &ObjectivesForm::showScenario);
}

void ObjectivesForm::addObjective()
{
    const bool added = m_draft.edit([](Scenario& scenario) {
        std::vector<Objective>& objectives = scenario.staging.objectives;
        const auto isTaken = [&](const std::string& id) { return findById(objectives, id) != nullptr; };
        objectives.push_back(
            {freeName("objective", u'-', isTaken), local.say("Objective %1", objectives.size() + 1).toStdString()});
    });
    if (added) {
        QLineEdit* name = m_rows.at(m_draft.value().staging.objectives.size() - 1).name;
        name->setFocus();
        name->selectAll();
    }
}

void ObjectivesForm::editObjective(int place, const std::function<void(Scenario&, Objective&)>& change)
{
    m_draft.edit([&](Scenario& scenario) {
        if (place < std::ssize(scenario.staging.objectives))
            change(scenario, scenario.staging.objectives[place]);
    });
}

void ObjectivesForm::addRow()
{
    const auto place = static_cast<int>(m_rows.size());
    const Row row =
        m_rows.emplace_back(Row{lineEdit("objectiveName"), spinBox("objectivePoints", 0, limits::points),
                                comboBox("objectiveHolder", 18), pushButton("removeObjective", local.tr("Remove"))});
    row.name->setAccessibleName(local.tr("Objective"));
    row.points->setAccessibleName(local.tr("Points"));
    row.holder->setAccessibleName(local.tr("Held at the start by"));
    row.holder->addItems({local.tr("Nobody"), {}, {}});
    for (int column = 0;
         QWidget * field : std::initializer_list<QWidget*>{row.name, row.points, row.holder, row.remove})
        m_grid->addWidget(field, place + 1, column++);
    setTabOrder(row.remove, m_add);

    const auto rename = [this, place, row] {
        const std::string name = row.name->text().simplified().toStdString();
        const bool isTyped = row.name->isModified() && !name.empty();
        row.name->setModified(false);
        if (isTyped)
            editObjective(place, [&](Scenario&, Objective& objective) { objective.name = name; });
        showScenario();
    };
    connect(row.name, &QLineEdit::editingFinished, this, rename);
    connect(&m_draft, &ScenarioDraft::aboutToBeUsed, this, rename);
    connect(row.points, &QSpinBox::valueChanged, this, [this, place](int points) {
        editObjective(place, [points](Scenario&, Objective& objective) { objective.points = points; });
    });
    connect(row.holder, &QComboBox::currentIndexChanged, this, [this, place](int choice) {
        editObjective(place, [choice](Scenario& scenario, Objective& objective) {
            fixSideIds(scenario);
            objective.heldBy = choice > 0 ? std::optional(SideId{scenario.sides.at(choice - 1).id}) : std::nullopt;
        });
    });
    connect(row.remove, &QPushButton::clicked, this, [this, place] {
        editObjective(place, [place](Scenario& scenario, Objective&) {
            scenario.staging.objectives.erase(scenario.staging.objectives.begin() + place);
        });
    });
}

void ObjectivesForm::showScenario()
{
    Scenario scenario = m_draft.value();
    fixSideIds(scenario);
    const std::vector<Objective>& objectives = scenario.staging.objectives;
    const QSignalBlocker quietBound(m_lastBound);
    m_lastBound->setValue(scenario.staging.lastBound.value_or(0));
    m_add->setEnabled(std::ssize(objectives) < limits::objectives);
    while (m_rows.size() < objectives.size())
        addRow();
    for (std::size_t place = 0; place < m_rows.size(); ++place) {
        const Row& row = m_rows[place];
        for (QWidget* field : std::initializer_list<QWidget*>{row.name, row.points, row.holder, row.remove})
            field->setVisible(place < objectives.size());
        if (place >= objectives.size())
            continue;
        const Objective& objective = objectives[place];
        const QSignalBlocker quietPoints(row.points);
        const QSignalBlocker quietHolder(row.holder);
        if (!row.name->isModified())
            row.name->setText(display(objective.name.empty() ? objective.id : objective.name));
        row.points->setValue(objective.points);
        row.holder->setCurrentIndex(0);
        for (int choice = 1; const Army& army : scenario.sides) {
            row.holder->setItemText(choice, display(army.name.empty() ? army.id : army.name));
            if (objective.heldBy == SideId{army.id})
                row.holder->setCurrentIndex(choice);
            ++choice;
        }
    }
}

} // namespace battlesheet
