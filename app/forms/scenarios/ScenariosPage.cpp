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
#include "text/Tr.h"
#include "widgets/common/ShelfList.h"

#include <QBoxLayout>
#include <QCollator>
#include <QFileDialog>
#include <QMenu>

namespace battlesheet {
namespace {

QString notPlayableText(const Scenario& scenario, const Error& error)
{
    QString why = error.cause;
    for (const SideIndex side : bothSides) {
        if (error.place.startsWith(QString("sides[%1]").arg(side.value)))
            why = fill(Tr::tr("%1: %2"), scenario.sides.at(side.value).name, why);
    }
    return fill(Tr::tr("It cannot be played yet. %1"), why);
}

} // namespace

ScenariosPage::ScenariosPage(Collection& collection, QWidget* parent)
    : QWidget(parent),
      m_collection(collection),
      m_draft(new ScenarioDraft(collection)),
      m_shelf(new ShelfList(Tr::tr("Scenarios"))),
      m_editor(new ScenarioEditor(*m_draft)),
      m_status(new StatusNote("scenariosStatus")),
      m_hint(new StatusNote("scenariosHint",
                            Tr::tr("A scenario is a battle that is ready to play: two armies, with a briefing, a map, "
                                   "arrivals and objectives if you want them.\n\nYou need none for an ordinary game. "
                                   "To see what one can do, copy the sample Quatre Bras.")))
{
    setObjectName("scenariosPage");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(8 * fontMetrics().height());
    auto* right = new QVBoxLayout;
    right->addWidget(m_hint, 1);
    right->addWidget(m_editor, 1);
    right->addWidget(m_status);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(makeShelf(), 1);
    layout->addLayout(right, 6);
    // Last, so that it outlives the fields that use it.
    m_draft->setParent(this);

    connect(&collection, &Collection::scenariosChanged, this, &ScenariosPage::listScenarios);
    connect(m_draft, &ScenarioDraft::failed, this,
            [this](const Error& error) { m_status->warn(unsavedEditText(error)); });
    connect(m_editor, &ScenarioEditor::told, m_status, &StatusNote::say);
    connect(m_shelf, &ShelfList::currentChanged, this, &ScenariosPage::showCurrent);
    connect(m_shelf, &ShelfList::duplicateAsked, this, [this] {
        emit m_draft->aboutToBeUsed();
        add(m_draft->scenario());
    });
    connect(m_shelf, &ShelfList::deletionAsked, this, [this](bool deleted) {
        if (const auto set = m_collection.setScenarioDeleted(*m_draft->document(), deleted); !set)
            m_status->report(set);
    });
    connect(m_shelf, &ShelfList::exportAsked, this, [this] {
        const auto scenario = ready();
        if (const QString path =
                scenario ? askSavePath(this, display(scenario->title), Tr::tr("Scenario"), "scenario.json") : QString();
            !path.isEmpty())
            exportFile(path);
    });
    listScenarios();
}

QLayout* ScenariosPage::makeShelf()
{
    QPushButton* create = pushButton("newScenario", Tr::tr("New scenario"));
    QPushButton* import = pushButton("importScenario", Tr::tr("Import a file…"));
    QPushButton* print = pushButton("printScenario", Tr::tr("Print…"));
    QPushButton* start = pushButton("startScenario", Tr::tr("Start the battle…"));
    m_needScenario = {print, start};
    auto* column = new QVBoxLayout;
    column->addWidget(Label::heading(Tr::tr("Scenarios"), 1.15));
    for (QPushButton* button : {create, import, makeSampleButton()})
        column->addWidget(button);
    column->addWidget(m_shelf, 1);
    column->addWidget(print);
    column->addWidget(start);

    connect(create, &QPushButton::clicked, this, &ScenariosPage::addNew);
    connect(import, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, Tr::tr("Scenario") + " (*.json)");
            !path.isEmpty())
            importFile(path);
    });
    connect(print, &QPushButton::clicked, this, [this] {
        if (const auto scenario = ready())
            m_status->report(printScenario(this, *scenario));
    });
    connect(start, &QPushButton::clicked, this, [this] {
        if (const auto scenario = ready())
            emit battleAsked(*scenario);
    });
    return column;
}

QPushButton* ScenariosPage::makeSampleButton()
{
    QPushButton* button = pushButton("copySample", Tr::tr("Copy a sample"));
    button->setMenu(new QMenu(button));
    for (const QString& name : sampleNames()) {
        Scenario sample = sampleScenario(name).value();
        sample.rules.options = suggestedOptions(sample.rules);
        button->menu()
            ->addAction(plainLabel(display(sample.title)), this, [this, sample] { add(sample); })
            ->setObjectName("copy " + name);
    }
    return button;
}

void ScenariosPage::select(DocumentId id)
{
    m_shelf->select(qToUnderlying(id));
}

void ScenariosPage::listScenarios()
{
    std::vector<ShelfList::Item> items;
    for (const LibraryItem<Scenario>& kept : m_collection.scenarios())
        items.push_back(
            {qToUnderlying(kept.id), display(kept.value.title), localName(kept.value.rules.name), kept.deleted});
    std::ranges::stable_sort(items, QCollator(), &ShelfList::Item::name);
    m_shelf->setItems(std::move(items));
    showCurrent();
}

void ScenariosPage::showCurrent()
{
    const auto current = [this] {
        return m_shelf->current().isValid() ? m_collection.scenario(DocumentId{m_shelf->current().toLongLong()})
                                            : nullptr;
    };
    // Opening stores what was being typed, which may move the collection's items.
    if (const auto id = current() ? std::optional(current()->id) : std::nullopt; id != m_draft->document())
        m_draft->open(id);
    const LibraryItem<Scenario>* kept = current();
    const bool isLive = kept && !kept->deleted;
    m_hint->setHidden(kept != nullptr);
    m_editor->setHidden(kept == nullptr);
    m_editor->setEnabled(isLive);
    for (QPushButton* button : std::as_const(m_needScenario))
        button->setEnabled(isLive);
    const auto playable = kept ? checkScenario(kept->value) : Scenario();
    if (kept && kept->deleted)
        m_status->say(Tr::tr("This is deleted. Restore it to use it."));
    else
        m_status->say(playable ? QString() : notPlayableText(m_draft->scenario(), playable.error()));
}

Result<Scenario> ScenariosPage::ready()
{
    emit m_draft->aboutToBeUsed();
    auto playable = checkScenario(m_draft->scenario());
    if (!playable)
        m_status->warn(notPlayableText(m_draft->scenario(), playable.error()));
    return playable;
}

void ScenariosPage::addNew()
{
    Scenario scenario{.title = Tr::tr("New scenario").toStdString(),
                      .rules = m_collection.rulesToPlay(m_draft->scenario().rules.id)};
    scenario.sides = {Army{.name = Tr::tr("First side").toStdString(), .identity = newIdentity()},
                      Army{.name = Tr::tr("Second side").toStdString(), .identity = newIdentity()}};
    fixSideIds(scenario);
    add(scenario);
    m_editor->startRenaming();
}

void ScenariosPage::add(const Result<Scenario>& scenario)
{
    const auto id = scenario.and_then([this](const Scenario& it) { return m_collection.addScenario(it); });
    if (m_status->report(id))
        select(*id);
}

void ScenariosPage::importFile(const QString& path)
{
    add(readScenarioFile(path, m_collection.ruleSets()).and_then(checkPictures));
}

void ScenariosPage::exportFile(const QString& path)
{
    if (const auto scenario = ready(); scenario && m_status->report(exportScenario(path, *scenario)))
        m_status->say(fill(Tr::tr("Saved as %1."), QDir::toNativeSeparators(path)));
}

void ScenariosPage::hideEvent(QHideEvent* /*event*/)
{
    emit m_draft->aboutToBeUsed();
}

} // namespace battlesheet
