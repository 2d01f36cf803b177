#include "forms/armies/NewBattleDialog.h"

#include "armies/Campaign.h"
#include "battle/Muster.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "forms/armies/SideForm.h"
#include "library/Identity.h"
#include "library/RecordTables.h"
#include "library/Sequels.h"
#include "render/Theme.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/WordTableView.h"
#include "widgets/rules/OptionsForm.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>

#include <algorithm>

namespace battlesheet {

NewBattleDialog::NewBattleDialog(Collection& collection, std::optional<Scenario> given, Starter start, QWidget* parent)
    : QDialog(parent),
      m_collection(collection),
      m_given(std::move(given)),
      m_start(std::move(start)),
      m_ruleSets(collection.ruleSets()),
      m_title(new QLineEdit),
      m_rules(comboBox("rules", 24)),
      m_options(new OptionsForm(3)),
      m_forces(new WordTableView("forces", local.tr("Forces"))),
      m_status(new StatusNote("status"))
{
    setObjectName("newBattleDialog");
    setWindowTitle(local.tr("New battle"));
    setAttribute(Qt::WA_DeleteOnClose);
    listRuleSets(*m_rules, m_ruleSets);
    if (m_given) {
        // The scenario's own copy comes first: the library's rule set of that name may have changed since.
        m_ruleSets.insert(m_ruleSets.begin(), m_given->rules);
        m_rules->insertItem(0, local.say("%1 (as in the scenario)", local.shippedName(m_given->rules.name)));
        m_rules->setCurrentIndex(0);
        m_title->setText(display(m_given->title));
        if (!m_given->staging.objectives.empty())
            fixSideIds(*m_given);
    }
    layOut(gatherOffers());

    connect(m_rules, &QComboBox::currentIndexChanged, this, &NewBattleDialog::takeRules);
    // Of the library's armies, the newest two are the likeliest to be wanted.
    const auto own = static_cast<int>(m_offerOf.size());
    pairUp(m_given ? 0 : std::max(0, own - 2));
    for (const SideForm* side : m_sides) {
        connect(side, &SideForm::chosen, this, &NewBattleDialog::fitRules);
        connect(side, &SideForm::changed, this, &NewBattleDialog::check);
    }
}

QStringList NewBattleDialog::gatherOffers()
{
    QStringList labels;
    const auto offer = [&](const ArmyList& list, const QString& source) {
        m_offered.push_back(list);
        labels.append(display(list.army.name.empty() ? list.army.id : list.army.name) + " — " + source);
    };
    if (m_given) {
        for (const Army& army : m_given->sides)
            offer({m_given->rules.id, army}, local.tr("Scenario"));
    }
    for (const LibraryItem<ArmyList>& kept : m_collection.armies()) {
        if (kept.deleted)
            continue;
        m_offerOf[kept.id] = static_cast<int>(m_offered.size());
        offer(kept.value, local.shippedName(m_collection.rulesWithId(kept.value.rules).name));
    }
    m_firstSample = static_cast<int>(m_offered.size());
    for (const QString& name : sampleNames()) {
        const Scenario sample = sampleScenario(name).value();
        for (const Army& army : sample.sides)
            offer({sample.rules.id, withoutIds(army)}, local.say("Sample: %1", sample.title));
    }
    return labels;
}

void NewBattleDialog::layOut(const QStringList& labels)
{
    m_title->setObjectName("title");
    m_title->setMaxLength(limits::nameLength);
    auto* form = new QFormLayout;
    form->addRow(local.tr("Title"), m_title);
    form->addRow(local.tr("Rules"), m_rules);
    auto* sides = new QHBoxLayout;
    for (const SideIndex side : bothSides) {
        const QString title = side.value == 0 ? local.tr("First side to act") : local.tr("Second side");
        auto* each = m_sides.at(side.value) = new SideForm(title, m_offered, labels, usualColour(side));
        each->setObjectName(QString("side%1").arg(side.value));
        sides->addWidget(each, 1);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* swap = pushButton("swap", local.tr("Swap sides"));
    QPushButton* save = pushButton("save", local.tr("Save as a scenario…"));
    QPushButton* start = pushButton("start", local.tr("Start"));
    buttons->addButton(swap, QDialogButtonBox::ActionRole);
    buttons->addButton(save, QDialogButtonBox::ActionRole);
    buttons->addButton(start, QDialogButtonBox::AcceptRole);
    QPushButton* armies = pushButton("ownArmies", local.tr("Bring your own army…"));
    buttons->addButton(armies, QDialogButtonBox::ResetRole);
    connect(armies, &QPushButton::clicked, this, [this] {
        reject();
        emit armiesAsked();
    });
    m_needScenario = {save, start};
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(swap, &QPushButton::clicked, this, [this] { m_sides[0]->swapWith(*m_sides[1]); });
    connect(save, &QPushButton::clicked, this, [this] {
        if (const QString path = askSavePath(this, display(scenario()->title), local.tr("Scenario"), "scenario.json");
            !path.isEmpty())
            saveFile(path);
    });

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_options);
    layout->addLayout(sides, 1);
    layout->addWidget(m_forces);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    start->setDefault(true);
    resize((QSize(62, 46) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
}

void NewBattleDialog::leadWith(DocumentId army)
{
    if (m_offerOf.contains(army))
        pairUp(m_offerOf[army]);
}

void NewBattleDialog::pairUp(int first)
{
    const auto offers = static_cast<int>(m_offered.size());
    const RuleSet& rules = m_given ? m_given->rules : m_collection.rulesWithId(m_offered.at(first).rules);
    // The army listed next is often the one that was imported with it. The player's own come before the samples.
    std::vector<int> others;
    for (int step = 1; step < offers; ++step)
        others.push_back((first + step) % offers);
    std::ranges::stable_partition(others, [this](int offer) { return offer < m_firstSample; });
    const auto fitting =
        std::ranges::find_if(others, [&](int offer) { return !checkArmy(m_offered[offer].army, rules).refusal; });
    m_sides[0]->choose(first);
    m_sides[1]->choose(fitting == others.end() ? first : *fitting);
    if (!m_given)
        chooseId(*m_rules, rules.id);
    takeRules();
}

void NewBattleDialog::takeRules()
{
    const RuleSet& rules = m_ruleSets.at(m_rules->currentIndex());
    m_options->setRules(rules);
    m_options->setVisible(rules.plays != Systems());
    for (SideForm* side : m_sides)
        side->setRules(rules);
    check();
}

/// Rules that lack a type of the chosen armies give way to the rules of either army, where those suit both.
void NewBattleDialog::fitRules()
{
    const auto suitBoth = [this](const RuleSet& rules) {
        return std::ranges::none_of(
            m_sides, [&](const SideForm* side) { return checkArmy(side->army(), rules).refusal.has_value(); });
    };
    for (const SideForm* side : m_sides) {
        const RuleSet& own = m_collection.rulesWithId(m_offered.at(side->choice()).rules);
        if (!suitBoth(m_ruleSets.at(m_rules->currentIndex())) && suitBoth(own))
            chooseId(*m_rules, own.id);
    }
}

Result<Scenario> NewBattleDialog::scenario() const
{
    Scenario scenario{.rules = m_ruleSets.at(m_rules->currentIndex()),
                      .sides = {m_sides[0]->army(), m_sides[1]->army()}};
    scenario.rules.options = m_options->options();
    for (Army& army : scenario.sides)
        army.briefing.clear();
    // A scenario's ids and dice belong to its two armies together.
    if (m_given && m_sides[0]->choice() + m_sides[1]->choice() == 1) {
        scenario.seed = m_given->seed;
    } else {
        scenario.sides[0] = fieldedAgainst(scenario.sides[0], {});
        scenario.sides[1] = fieldedAgainst(scenario.sides[1], scenario.sides[0]);
        // The ids that one army brings may be those that the other would be given.
        if (!muster(scenario))
            scenario.sides = {withoutIds(scenario.sides[0]), withoutIds(scenario.sides[1])};
    }
    if (m_sides[0]->choice() == m_sides[1]->choice())
        scenario.sides[1] = withoutIdentities(scenario.sides[1]);
    if (m_given)
        stage(scenario);
    if (std::string& name = scenario.sides[1].name; !name.empty())
        name = freeName(name, u' ', [&](const std::string& each) { return each == scenario.sides[0].name; });
    if (scenario.sides[0].colour == scenario.sides[1].colour) {
        for (Army& army : scenario.sides)
            army.colour.clear();
    }
    const QString usualTitle = local.say("%1 against %2", scenario.sides[0].name, scenario.sides[1].name);
    const QString title = m_title->text().simplified();
    scenario.title = (title.isEmpty() ? usualTitle.left(limits::nameLength) : title).toStdString();
    return checkScenario(scenario).map_error([](const Error& error) { return Error{error.cause}; });
}

void NewBattleDialog::stage(Scenario& scenario) const
{
    scenario.staging = m_given->staging;
    const bool isSwapped = m_sides[0]->choice() == 1 || m_sides[1]->choice() == 0;
    if (m_sides[0]->choice() < 2 || m_sides[1]->choice() < 2)
        scenario.campaign = m_given->campaign;
    for (const SideIndex side : bothSides) {
        // Another army takes over the orders and the objectives of the side whose place it has.
        const Army& place = m_given->sides.at((isSwapped ? enemyOf(side) : side).value);
        scenario.sides.at(side.value).id = place.id;
        scenario.sides.at(side.value).briefing = place.briefing;
    }
}

void NewBattleDialog::check()
{
    const Result<Scenario> ready = scenario();
    m_status->report(ready);
    m_forces->setRows(ready ? forcesTable(*ready) : WordTable());
    m_forces->fitHeight();
    m_forces->setVisible(ready.has_value());
    if (ready && m_title->text().isEmpty())
        m_title->setPlaceholderText(display(ready->title));
    for (QPushButton* button : std::as_const(m_needScenario))
        button->setEnabled(ready.has_value());
}

void NewBattleDialog::saveFile(const QString& path)
{
    const auto write = [&](const Scenario& ready) { return exportScenario(path, ready); };
    if (m_status->report(scenario().and_then(write)))
        m_status->say(local.say("Saved as %1.", QDir::toNativeSeparators(path)));
}

void NewBattleDialog::accept()
{
    if (m_status->report(scenario().and_then(m_start)))
        QDialog::accept();
}

} // namespace battlesheet
