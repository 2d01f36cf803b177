#include "forms/odds/OddsPage.h"

#include "formats/Shipped.h"
#include "forms/odds/OddsPane.h"
#include "forms/odds/ProcedureChoice.h"
#include "forms/print/Printing.h"
#include "models/odds/OddsArticle.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/StoredWords.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/TableCopying.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGuiApplication>
#include <QTabWidget>

#include <algorithm>

namespace battlesheet {
namespace {

enum Tab { MatchUps, Artillery, Shooting, ClubProcedures };

constexpr int mostStands = 99;
constexpr int mostOfficers = 20;

void addField(QBoxLayout* line, const QString& text, QWidget* field)
{
    auto* label = new QLabel(text);
    label->setBuddy(field);
    line->addWidget(label);
    line->addWidget(field);
}

/// "A: Column, Square, Enfiladed line"
QString targetName(const RuleSet& rules, TargetClass target)
{
    QStringList postures;
    for (const Posture& posture : rules.artillery.postures) {
        if (posture.targetClass == target)
            postures.append(local.shippedName(posture.name));
    }
    const QString letter = wordFor(target);
    return postures.isEmpty() ? letter : local.say("%1: %2", letter, postures.join(", "));
}

} // namespace

Contender OddsPage::ContenderFields::value() const
{
    return {stands->value(), officers->value(), supported->isChecked()};
}

OddsPage::OddsPage(Collection& collection, QWidget* parent)
    : QWidget(parent),
      m_collection(collection),
      m_worker(new OddsWorker(this)),
      m_rules{comboBox("oddsRules", 22), comboBox("otherRules", 22)},
      m_tabs(new QTabWidget),
      m_battery(comboBox("battery", 18)),
      m_target(comboBox("targetClass", 44)),
      m_panes{new OddsPane("firstPane"), new OddsPane("secondPane")},
      m_legend(new Label({}, Label::Tone::Muted)),
      m_copy(pushButton("copyOdds", local.tr("Copy for a spreadsheet"))),
      m_print(pushButton("printOdds", local.tr("Print…")))
{
    setObjectName("oddsPage");
    auto* top = new QHBoxLayout;
    addField(top, local.tr("Rules"), m_rules[0]);
    addField(top, local.tr("Compare with"), m_rules[1]);
    top->addStretch();
    top->addWidget(m_copy);
    top->addWidget(m_print);
    m_tabs->setObjectName("oddsTabs");
    m_tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_tabs->addTab(meleeControls(), local.tr("Match-ups"));
    m_tabs->addTab(artilleryControls(), local.tr("Artillery"));
    auto* aboutFire = new Label(local.tr("Fire depends on the firer's stands and Officers, whatever its type."));
    aboutFire->setIndent(fontMetrics().height() / 2);
    m_tabs->addTab(aboutFire, local.tr("Fire"));
    m_tabs->addTab(m_procedures = new ProcedureChoice, local.tr("Procedures"));
    connect(m_procedures, &ProcedureChoice::edited, this, &OddsPage::ask);
    connect(m_rules[0], &QComboBox::currentIndexChanged, this, &OddsPage::followRules);
    auto* panes = new QHBoxLayout;
    for (OddsPane* pane : m_panes)
        panes->addWidget(pane, 1);
    m_panes[1]->hide();

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_tabs);
    layout->addLayout(panes, 1);
    layout->addWidget(m_legend);

    for (const QComboBox* box : {m_rules[0], m_rules[1], m_battery, m_target})
        connect(box, &QComboBox::currentIndexChanged, this, &OddsPage::ask);
    connect(m_tabs, &QTabWidget::currentChanged, this, &OddsPage::ask);
    connect(&collection, &Collection::ruleSetsChanged, this, &OddsPage::listRules);
    connect(m_worker, &OddsWorker::answered, this, &OddsPage::showTables);
    connect(m_copy, &QPushButton::clicked, this, &OddsPage::copy);
    connect(m_print, &QPushButton::clicked, this, &OddsPage::print);
    listRules();
}

QWidget* OddsPage::meleeControls()
{
    auto* controls = new QWidget;
    auto* line = new QHBoxLayout(controls);
    for (const bool attacks : {true, false}) {
        const QString key = attacks ? "attacker" : "defender";
        const QString title = attacks ? local.tr("Attacker") : local.tr("Defender");
        const ContenderFields& fields = m_contenders.at(attacks ? 0 : 1) = {spinBox(key + "Stands", 1, mostStands),
                                                                            spinBox(key + "Officers", 0, mostOfficers),
                                                                            new QCheckBox(local.tr("With support"))};
        fields.stands->setValue(Contender().stands);
        fields.stands->setAccessibleName(local.say("%1: %2", title, local.tr("Stands")));
        fields.officers->setValue(Contender().officers);
        fields.officers->setAccessibleName(local.say("%1: %2", title, local.tr("Officers")));
        fields.supported->setObjectName(key + "Support");
        fields.supported->setAccessibleName(local.say("%1: %2", title, fields.supported->text()));
        line->addWidget(Label::heading(title));
        addField(line, local.tr("Stands"), fields.stands);
        addField(line, local.tr("Officers"), fields.officers);
        line->addWidget(fields.supported);
        line->addStretch();
        connect(fields.stands, &QSpinBox::valueChanged, this, &OddsPage::ask);
        connect(fields.officers, &QSpinBox::valueChanged, this, &OddsPage::ask);
        connect(fields.supported, &QCheckBox::toggled, this, &OddsPage::ask);
    }
    return controls;
}

QWidget* OddsPage::artilleryControls()
{
    auto* controls = new QWidget;
    auto* line = new QHBoxLayout(controls);
    for (const char* letter : wordsOf(TargetClass{}))
        m_target->addItem(letter);
    addField(line, local.tr("Battery"), m_battery);
    addField(line, local.tr("Target class"), m_target);
    line->addStretch();
    return controls;
}

/// A club's own game has nothing to show on the other tabs.
void OddsPage::followRules()
{
    const RuleSet& rules = m_collection.rulesWithId(chosenId(*m_rules[0]));
    if (rules.plays == Systems() && hasFeature(rules, Feature::Procedures))
        m_tabs->setCurrentIndex(ClubProcedures);
    else if (!hasFeature(rules, Feature::Procedures) && m_tabs->currentIndex() == ClubProcedures)
        m_tabs->setCurrentIndex(MatchUps);
}

void OddsPage::showRules(const std::string& id)
{
    const RuleSet& rules = m_collection.rulesWithId(id);
    const RuleSet& likest =
        *std::ranges::max_element(shippedRuleSets(), {}, [&](const RuleSet& it) { return likeness(rules, it); });
    const auto isShared = [&](const UnitType& type) { return findById(likest.types, type.id) != nullptr; };
    if (!m_collection.houseRuleSet(id)) {
        chooseId(*m_rules[0], id);
    } else if (rules.plays == Systems() && std::ranges::none_of(rules.types, isShared)) {
        chooseId(*m_rules[0], id);
        m_rules[1]->setCurrentIndex(0);
        followRules();
    } else if (chosenId(*m_rules[1]) != id) {
        chooseId(*m_rules[0], likest.id);
        chooseId(*m_rules[1], id);
    }
}

void OddsPage::showEvent(QShowEvent*)
{
    ask();
}

std::vector<RuleSet> OddsPage::chosenRules() const
{
    std::vector<RuleSet> chosen;
    for (const QComboBox* box : m_rules) {
        if (const std::string id = chosenId(*box); !id.empty())
            chosen.push_back(m_collection.rulesWithId(id));
    }
    return chosen;
}

void OddsPage::listRules()
{
    const std::vector<RuleSet> sets = m_collection.ruleSets();
    listRuleSets(*m_rules[0], sets);
    listRuleSets(*m_rules[1], sets, local.tr("None"));
    ask();
}

void OddsPage::ask()
{
    if (!isVisible())
        return;
    std::vector<RuleSet> chosen = chosenRules();
    RuleSet guns;
    for (const RuleSet& rules : chosen) {
        std::ranges::copy_if(rules.types, std::back_inserter(guns.types),
                             [&](const UnitType& type) { return type.isBattery() && !findById(guns.types, type.id); });
    }
    listTypes(*m_battery, guns);
    const RuleSet& withPostures = hasFeature(chosen.front(), Feature::Artillery) ? chosen.front() : chosen.back();
    for (int target = 0; target < m_target->count(); ++target)
        m_target->setItemText(target, targetName(withPostures, static_cast<TargetClass>(target)));
    m_tabs->widget(Artillery)->setEnabled(!guns.types.empty());

    const ProcedureQuestion question = m_procedures->questionFor(chosen);
    m_worker->ask(std::move(chosen), [question, tab = m_tabs->currentIndex(), attacker = m_contenders[0].value(),
                                      defender = m_contenders[1].value(), battery = chosenId(*m_battery),
                                      target = static_cast<TargetClass>(m_target->currentIndex())](
                                         const RuleSet& rules, const std::function<bool()>& abandoned) {
        switch (tab) {
        case MatchUps: return matchUpTable(rules, attacker, defender, abandoned);
        case Artillery: return artilleryTable(rules, battery, target);
        case ClubProcedures:
            return question.procedure.empty() ? OddsTable{local.shippedName(rules.name)}
                                              : procedureTable(rules, question, abandoned);
        default: return fireTable(rules);
        }
    });
}

void OddsPage::showTables(const std::vector<OddsTable>& tables)
{
    m_tables = tables;
    for (std::size_t pane = 0; pane < m_panes.size(); ++pane) {
        m_panes.at(pane)->setHidden(pane >= tables.size());
        if (pane < tables.size())
            m_panes.at(pane)->setTable(tables[pane]);
    }
    const QString legend = legendOf(tables);
    m_legend->setText(legend.isEmpty() ? local.tr("Choose a rule set that plays this.") : legend);
    m_copy->setEnabled(!legend.isEmpty());
    m_print->setEnabled(!legend.isEmpty());
}

void OddsPage::copy()
{
    copyCells(recordsOf(m_tables));
}

void OddsPage::print()
{
    const Article article = articleOf(m_tabs->tabText(m_tabs->currentIndex()), m_tables);
    printArticle(this, article, article.title);
}

} // namespace battlesheet
