#include "forms/scenarios/BriefingForm.h"

#include "forms/scenarios/ScenarioFields.h"
#include "render/Picture.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/review/PhotoView.h"

#include <QFileDialog>
#include <QFormLayout>

namespace battlesheet {

BriefingForm::BriefingForm(ScenarioDraft& draft) : m_draft(draft)
{
    const auto of = [](std::string Staging::* text) {
        return [text](Scenario& scenario) -> std::string& { return scenario.staging.*text; };
    };
    auto* form = new QFormLayout;
    form->addRow(local.tr("Date"), scenarioLine(draft, "scenarioDate", of(&Staging::date)));
    form->addRow(local.tr("Place"), scenarioLine(draft, "scenarioPlace", of(&Staging::place)));
    auto* words = new QVBoxLayout;
    words->addLayout(form);
    words->addWidget(new Label(local.tr("Briefing for all")));
    words->addWidget(scenarioText(draft, "briefing", local.tr("Briefing for all"), of(&Staging::briefing)), 3);
    words->addWidget(new Label(local.tr("Special rules")));
    words->addWidget(scenarioText(draft, "specialRules", local.tr("Special rules"), of(&Staging::specialRules)), 2);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(words, 1);
    layout->addLayout(makeMap(), 1);
}

QLayout* BriefingForm::makeMap()
{
    auto* map = new PhotoView;
    map->setAccessibleName(local.tr("Map"));
    map->setFocusPolicy(Qt::NoFocus);
    QPushButton* choose = pushButton("chooseMap", local.tr("Choose a map picture…"));
    QPushButton* remove = pushButton("removeMap", local.tr("Remove the map"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(choose);
    buttons->addWidget(remove);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(buttons);
    column->addWidget(map, 1);

    connect(choose, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, pictureFilter()); !path.isEmpty())
            takeMap(path);
    });
    connect(remove, &QPushButton::clicked, this,
            [this] { m_draft.edit([](Scenario& scenario) { scenario.staging.map = {}; }); });
    connect(&m_draft, &ScenarioDraft::changed, this, [this, map, remove] {
        const Picture& picture = m_draft.value().staging.map;
        if (picture != map->picture())
            map->setPicture(picture);
        remove->setEnabled(!picture.empty());
    });
    return column;
}

void BriefingForm::takeMap(const QString& path)
{
    if (const auto picture = readPictureFile(path))
        m_draft.edit([&](Scenario& scenario) { scenario.staging.map = *picture; });
    else
        emit m_draft.failed(picture.error());
}

} // namespace battlesheet
