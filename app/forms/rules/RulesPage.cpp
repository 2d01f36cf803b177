#include "forms/rules/RulesPage.h"

#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "forms/rules/RuleTabs.h"
#include "library/Overwriting.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/ShelfList.h"
#include "widgets/rules/SheetPicture.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QShortcut>

namespace battlesheet {

RulesPage::RulesPage(Collection& collection, QWidget* parent)
    : QWidget(parent),
      m_collection(collection),
      m_draft(new RuleDraft(collection, this)),
      m_shelf(new ShelfList(Tr::tr("Rule sets"))),
      m_picture(new SheetPicture),
      m_status(new StatusNote("rulesStatus")),
      m_armiesWarning(new StatusNote("armiesWarning")),
      m_undo(pushButton("undoRules", Tr::tr("Undo"))),
      m_redo(pushButton("redoRules", Tr::tr("Redo")))
{
    setObjectName("rulesPage");
    m_picture->setObjectName("sheetPicture");
    QPushButton* fresh = pushButton("newRules", Tr::tr("New rule set"));
    QPushButton* import = pushButton("importRules", Tr::tr("Import a file…"));
    QPushButton* odds = pushButton("showOdds", Tr::tr("See the odds"));

    auto* left = new QVBoxLayout;
    left->addWidget(Label::heading(Tr::tr("Rule sets"), 1.15));
    left->addWidget(fresh);
    left->addWidget(import);
    left->addWidget(m_shelf, 1);
    auto* top = new QHBoxLayout;
    top->addWidget(m_status, 1);
    top->addWidget(m_undo);
    top->addWidget(m_redo);
    top->addWidget(odds);
    auto* right = new QVBoxLayout;
    right->addLayout(top);
    right->addWidget(m_armiesWarning);
    right->addWidget(m_picture, 1);
    right->addWidget(new RuleTabs(*m_draft), 4);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(left, 1);
    layout->addLayout(right, 5);

    const auto currentId = [this] { return m_shelf->current().toString().toStdString(); };
    connect(&collection, &Collection::ruleSetsChanged, this, &RulesPage::listRuleSets);
    connect(m_draft, &RuleDraft::changed, this, &RulesPage::showDraft);
    connect(m_shelf, &ShelfList::currentChanged, this, [=, this] { m_draft->open(currentId()); });
    connect(m_shelf, &ShelfList::duplicateAsked, this, &RulesPage::duplicate);
    connect(m_shelf, &ShelfList::deletionAsked, this, [=, this](bool deleted) {
        if (const auto set = m_collection.setRulesDeleted(currentId(), deleted); !set)
            m_status->report(set);
    });
    connect(m_shelf, &ShelfList::exportAsked, this, [this] {
        const QString path = askSavePath(this, localName(m_draft->rules().name), Tr::tr("Rule sets"), "json");
        if (!path.isEmpty())
            exportFile(path);
    });
    connect(fresh, &QPushButton::clicked, this, [this] {
        RuleSet blank;
        blank.id = "club";
        blank.name = Tr::tr("Club rules").toStdString();
        blank.types.push_back({.id = "unit", .name = Tr::tr("Unit").toStdString()});
        add(blank);
    });
    connect(import, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, {}, {}, Tr::tr("Rule sets") + " (*.json)");
        if (!path.isEmpty())
            importFile(path);
    });
    connect(m_undo, &QPushButton::clicked, m_draft, &RuleDraft::undo);
    connect(m_redo, &QPushButton::clicked, m_draft, &RuleDraft::redo);
    new QShortcut(QKeySequence::Undo, this, m_undo, &QPushButton::click);
    new QShortcut(QKeySequence::Redo, this, m_redo, &QPushButton::click);
    connect(&collection, &Collection::armiesChanged, this, &RulesPage::warnOfArmies);
    connect(odds, &QPushButton::clicked, this, [=, this] { emit oddsAsked(currentId()); });
    listRuleSets();
}

void RulesPage::listRuleSets()
{
    std::vector<ShelfList::Item> items;
    for (const LibraryItem<RuleSet>& kept : m_collection.houseRules())
        items.push_back({display(kept.value.id), localName(kept.value.name), Tr::tr("House rules"), kept.deleted});
    for (const RuleSet& rules : shippedRuleSets())
        items.push_back({display(rules.id), localName(rules.name), Tr::tr("Built in"), false, true});
    m_shelf->setItems(std::move(items));
}

void RulesPage::add(const RuleSet& rules)
{
    if (const auto id = m_collection.addRules(rules))
        m_shelf->select(display(*id));
    else
        m_status->report(id);
}

void RulesPage::duplicate()
{
    RuleSet copy = m_draft->rules();
    if (!m_collection.houseRuleSet(copy.id)) {
        copy.id = "house-" + copy.id;
        copy.name = fill(Tr::tr("%1 (house rules)"), localName(copy.name)).toStdString();
    }
    add(copy);
}

void RulesPage::importFile(const QString& path)
{
    if (const auto rules = readRuleSetFile(path); m_status->report(rules))
        add(*rules);
}

void RulesPage::exportFile(const QString& path)
{
    if (m_draft->error())
        m_status->warn(fill(Tr::tr("Nothing was exported. Put this right first. %1"), m_draft->error()->cause));
    else if (m_status->report(writeExport(path, indentedJson(writeRuleSet(m_draft->rules())))))
        m_status->say(fill(Tr::tr("Saved as %1."), QDir::toNativeSeparators(path)));
}

void RulesPage::showDraft()
{
    m_picture->setRules(m_draft->rules());
    m_undo->setEnabled(m_draft->canUndo());
    m_redo->setEnabled(m_draft->canRedo());
    warnOfArmies();
    const auto& error = m_draft->error();
    if (error && error->fault == Fault::Refused)
        m_status->warn(fill(Tr::tr("The value marked ⚠ is not saved until it is put right. %1"), error->cause));
    else if (error && error->fault == Fault::Stale)
        m_status->warn(error->cause);
    else if (error)
        m_status->warn(fill(Tr::tr("This change is not saved. %1"), error->cause));
    else if (m_draft->isEditable())
        m_status->say(
            Tr::tr("Changes are saved as you type. A battle already begun keeps the rules that it began with."));
    else if (m_collection.houseRuleSet(m_draft->rules().id))
        m_status->say(Tr::tr("This is deleted. Restore it to use it."));
    else
        m_status->say(Tr::tr("This rule set is built in. Duplicate it to make house rules of your own."));
}

void RulesPage::warnOfArmies()
{
    constexpr qsizetype mostNamed = 5;
    QStringList armies;
    for (const std::string& name : m_collection.armiesWithUnknownTypes(m_draft->rules().id))
        armies << display(name);
    if (armies.size() > mostNamed)
        armies = armies.first(mostNamed) << "…";
    m_armiesWarning->warn(armies.isEmpty()
                              ? QString()
                              : fill(Tr::tr("These armies use a unit type that is not in these rules, and cannot start "
                                            "a battle until it is back or their units are changed: %1"),
                                     armies.join(", ")));
}

} // namespace battlesheet
