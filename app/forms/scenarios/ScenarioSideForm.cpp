#include "forms/scenarios/ScenarioSideForm.h"

#include "armies/Campaign.h"
#include "forms/armies/ArmyEditor.h"
#include "forms/armies/ImportDialog.h"
#include "forms/scenarios/ScenarioFields.h"
#include "library/Identity.h"
#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QColorDialog>
#include <QGuiApplication>

namespace battlesheet {

ScenarioSideForm::ScenarioSideForm(ScenarioDraft& draft, SideIndex side)
    : m_draft(draft), m_side(side), m_model(new ArmyModel(draft, side, this))
{
    setObjectName(QString("scenarioSide%1").arg(side.value));
    auto* editor = new ArmyEditor(*m_model);
    QWidget* briefing =
        scenarioText(draft, "sideBriefing", local.tr("Briefing for this side only"),
                     [side](Scenario& scenario) -> std::string& { return scenario.sides.at(side.value).briefing; });
    briefing->setFixedHeight(fontMetrics().height() * 5);
    auto* words = new QVBoxLayout;
    words->addWidget(new Label(briefing->accessibleName()));
    words->addWidget(briefing);
    auto* top = new QHBoxLayout;
    top->addLayout(words, 1);
    top->addLayout(makeButtons());
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(editor, 1);
}

QLayout* ScenarioSideForm::makeButtons()
{
    QPushButton* take = pushButton("takeArmy", local.tr("Take an army from the library"));
    QPushButton* keep = pushButton("keepArmy", local.tr("Copy this army to the library"));
    QPushButton* paint = pushButton("sideColour", local.tr("Colour…"));
    take->setMenu(new QMenu(take));
    QPushButton* paste = pushButton("pasteSide", local.tr("Paste a list…"));
    auto* top = new QHBoxLayout;
    top->addWidget(paste);
    top->addWidget(paint);
    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(take);
    column->addWidget(keep);

    connect(paste, &QPushButton::clicked, this, &ScenarioSideForm::pasteList);
    connect(take->menu(), &QMenu::aboutToShow, this, [this, take] { listArmies(*take->menu()); });
    connect(keep, &QPushButton::clicked, this, &ScenarioSideForm::keepInLibrary);
    connect(paint, &QPushButton::clicked, this, [this] {
        if (const QColor picked = QColorDialog::getColor(colour(), this); picked.isValid())
            m_model->edit([&](ArmyList& list) {
                list.army.colour = picked.name().toStdString();
                return ArmyLines();
            });
    });
    connect(m_model, &ArmyModel::changed, this, [this, paint] { showSwatch(*paint, colour()); });
    return column;
}

bool ScenarioSideForm::areRulesChosen() const
{
    const Scenario& scenario = m_draft.value();
    return scenario.rules.id != m_draft.collection().rulesWithId({}).id ||
           std::ranges::any_of(scenario.sides, [](const Army& it) { return !it.troops.empty(); });
}

QColor ScenarioSideForm::colour() const
{
    const std::string& own = m_model->list().army.colour;
    return own.empty() ? usualColour(m_side) : QColor(display(own));
}

void ScenarioSideForm::listArmies(QMenu& menu)
{
    menu.clear();
    for (const LibraryItem<ArmyList>& kept : m_draft.collection().armies()) {
        if (kept.deleted)
            continue;
        menu.addAction(plainLabel(display(kept.value.army.name)), this, [this, list = kept.value] { takeArmy(list); });
    }
    if (menu.isEmpty())
        menu.addAction(local.tr("There is none yet. Make or import one on the Armies page."))->setEnabled(false);
}

void ScenarioSideForm::pasteList()
{
    emit m_draft.aboutToBeUsed();
    const QByteArray bytes = QGuiApplication::clipboard()->text().toUtf8();
    const auto made = ImportDialog::of(m_draft.collection(), bytes, display(m_model->list().army.name), this);
    if (!made) {
        emit told(made.error().message());
        return;
    }
    ImportDialog* dialog = *made;
    connect(dialog, &ImportDialog::imported, this,
            [this](DocumentId army) { takeArmy(m_draft.collection().find<ArmyList>(army)->value); });
    if (areRulesChosen())
        dialog->chooseRules(m_draft.value().rules.id);
    dialog->open();
}

void ScenarioSideForm::takeArmy(const ArmyList& list)
{
    m_draft.edit([&](Scenario& scenario) {
        if (!areRulesChosen())
            scenario.rules = m_draft.collection().rulesWithId(list.rules);
        replaceSide(scenario, m_side, identified(list.army));
    });
}

void ScenarioSideForm::keepInLibrary()
{
    emit m_draft.aboutToBeUsed();
    Army army = identified(m_model->list().army);
    army.briefing.clear();
    Collection& collection = m_draft.collection();
    // The scenario may have come with house rules that this library lacks, or has since changed.
    const auto id = collection.adoptRules(m_draft.value().rules).and_then([&](const std::string& rules) {
        return collection.add(ArmyList{rules, army});
    });
    if (id)
        emit told(local.say("“%1” is now on the Armies page.", collection.find<ArmyList>(*id)->value.army.name));
    else
        emit m_draft.failed(id.error());
}

} // namespace battlesheet
