#include "forms/rules/RulesPage.h"

#include "formats/RuleSetJson.h"
#include "forms/rules/RuleTabs.h"
#include "library/Overwriting.h"
#include "text/Language.h"
#include "widgets/rules/SheetPicture.h"

#include <QBoxLayout>

namespace battlesheet {

RulesPage::RulesPage(RuleDraft* draft, QWidget* parent)
    : ShelfPage(draft,
                {.name = "rules",
                 .title = local.tr("Rule sets"),
                 .importFilter = local.tr("Rule sets") + " (*.json)",
                 .exportFormat = local.tr("Rule sets"),
                 .exportSuffix = "json"},
                parent),
      m_rules(*draft)
{
    QPushButton* fresh = pushButton("newRules", local.tr("New rule set"));
    QPushButton* odds = pushButton("showOdds", local.tr("See the odds"));
    connect(fresh, &QPushButton::clicked, this, [this] {
        RuleSet blank;
        blank.id = "club";
        blank.name = local.tr("Club rules").toStdString();
        blank.types.push_back({.id = "unit", .name = local.tr("Unit").toStdString()});
        showAdded(m_rules.collection().add(blank));
    });
    connect(odds, &QPushButton::clicked, this, [this] { emit oddsAsked(m_rules.rules().id); });
    setUp(makeEditor(), {fresh}, {odds});
}

QWidget* RulesPage::makeEditor()
{
    auto* warning = new StatusNote("armiesWarning");
    auto* picture = new SheetPicture;
    picture->setObjectName("sheetPicture");
    auto* editor = new QWidget;
    auto* layout = new QVBoxLayout(editor);
    layout->setContentsMargins({});
    layout->addWidget(warning);
    layout->addWidget(picture, 1);
    auto* tabs = new RuleTabs(m_rules);
    layout->addWidget(tabs, 4);
    connect(tabs, &RuleTabs::oddsWanted, this, [this] { emit oddsAsked(m_rules.rules().id); });
    // Procedures need the room, and have a trial of their own.
    connect(tabs, &QTabWidget::currentChanged, picture,
            [tabs, picture] { picture->setHidden(tabs->currentWidget()->objectName() == "procedureEditor"); });

    const auto showRules = [=, this] {
        picture->setRules(m_rules.rules());
        warning->warn(warningOfArmies());
    };
    connect(&m_rules, &Draft::changed, editor, showRules);
    connect(&m_rules.collection(), &Collection::armiesChanged, editor, showRules);
    return editor;
}

std::vector<ShelfPage::Item> RulesPage::items() const
{
    std::vector<Item> listed;
    for (const LibraryItem<RuleSet>& kept : m_rules.collection().houseRules())
        listed.push_back({kept.id, local.shippedName(kept.value.name), local.tr("House rules"), kept.deleted});
    for (const LibraryItem<RuleSet>& kept : Collection::builtInRules())
        listed.push_back({kept.id, local.shippedName(kept.value.name), local.tr("Built in")});
    return listed;
}

Result<DocumentId> RulesPage::duplicate()
{
    RuleSet copy = m_rules.rules();
    if (m_rules.state() == Draft::State::BuiltIn) {
        copy.id = "house-" + copy.id;
        copy.name = local.say("%1 (house rules)", local.shippedName(copy.name)).toStdString();
    }
    return m_rules.collection().add(copy);
}

void RulesPage::importFile(const QString& path)
{
    showAdded(readRuleSetFile(path).and_then([this](const RuleSet& rules) { return m_rules.collection().add(rules); }));
}

Result<> RulesPage::writeTo(const QString& path) const
{
    return writeExport(path, indentedJson(writeRuleSet(m_rules.rules())));
}

QString RulesPage::problem() const
{
    const auto& error = m_rules.error();
    return error ? local.say("The value marked ⚠ is not saved until it is put right. %1", error->cause) : QString();
}

QString RulesPage::warningOfArmies() const
{
    constexpr qsizetype mostNamed = 5;
    QStringList armies;
    for (const std::string& name : m_rules.collection().armiesWithUnknownTypes(m_rules.rules().id))
        armies << display(name);
    if (armies.size() > mostNamed)
        armies = armies.first(mostNamed) << "…";
    return armies.isEmpty() ? QString()
                            : local.say("These armies use a unit type that is not in these rules, and cannot start "
                                        "a battle until it is back or their units are changed: %1",
                                        armies.join(", "));
}

} // namespace battlesheet
