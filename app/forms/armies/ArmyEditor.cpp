#include "forms/armies/ArmyEditor.h"

#include "forms/armies/ArmyCheckPanel.h"
#include "forms/armies/FormationsDialog.h"
#include "forms/armies/UnitsDialog.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "widgets/armies/ArmyTree.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLineEdit>
#include <QToolBar>

namespace battlesheet {

ArmyEditor::ArmyEditor(ArmyModel& model, QWidget* parent)
    : QWidget(parent),
      m_model(model),
      m_name(new QLineEdit),
      m_rules(comboBox("armyRules", 22)),
      m_reserve(spinBox("armyReserve", 0, limits::officers)),
      m_commands(new QToolBar),
      m_tree(new ArmyTree(model)),
      m_check(new ArmyCheckPanel)
{
    m_name->setObjectName("armyName");
    m_name->setMaxLength(limits::nameLength);
    auto* top = new QHBoxLayout;
    for (const auto& [label, field] : {std::pair<QString, QWidget*>(local.tr("Name"), m_name),
                                       {local.tr("Rules"), m_rules},
                                       {local.tr("Officers in reserve"), m_reserve}}) {
        auto* form = new QFormLayout;
        form->addRow(label, field);
        top->addLayout(form, field == m_name ? 1 : 0);
        // A scenario has one rule set for both sides.
        if (field == m_rules && model.isInScenario())
            form->setRowVisible(0, false);
        if (field == m_reserve)
            connect(&model, &ArmyModel::changed, this,
                    [this, form] { form->setRowVisible(0, hasFeature(m_model.rules(), Feature::Officers)); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_commands);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_check);
    addCommands();

    const auto set = [this](const std::function<void(ArmyList&)>& change) {
        m_model.edit([&](ArmyList& list) {
            change(list);
            return ArmyLines();
        });
    };
    connect(m_name, &QLineEdit::editingFinished, this, [=, this] {
        if (const QString name = m_name->text().simplified(); !name.isEmpty())
            set([&](ArmyList& list) { list.army.name = name.toStdString(); });
        showArmy();
    });
    connect(m_rules, &QComboBox::currentIndexChanged, this,
            [=, this] { set([this](ArmyList& list) { list.rules = chosenId(*m_rules); }); });
    connect(m_reserve, &QSpinBox::valueChanged, this,
            [=](int count) { set([=](ArmyList& list) { list.army.reserve = count; }); });
    connect(&model, &ArmyModel::changed, this, &ArmyEditor::showArmy);
    connect(&model.draft(), &Draft::aboutToBeUsed, this, &ArmyEditor::finishEditing);
    connect(m_tree, &ArmyTree::typing, this, [this](const Army& army) { m_check->check(army, m_model.rules()); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ArmyEditor::enableCommands);
}

QAction* ArmyEditor::addCommand(const QString& name, const QString& text, const QKeySequence& key,
                                const std::function<void()>& run)
{
    QAction* action = m_commands->addAction(text);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setToolTip(key.toString(QKeySequence::NativeText));
    m_tree->addAction(action);
    connect(action, &QAction::triggered, this, [this, run] {
        finishEditing();
        run();
    });
    return action;
}

void ArmyEditor::addCommands()
{
    const auto onSelection = [this](const std::function<ArmyLines(Army&, const ArmyLines&)>& change) {
        return [=, this] { m_model.edit([&](ArmyList& list) { return change(list.army, m_tree->selectedLines()); }); };
    };
    const auto nudge = [&](bool down) {
        return onSelection([down](Army& army, const ArmyLines& lines) { return nudgeLines(army, lines, down); });
    };
    addCommand("addTroop", local.tr("Add troop"), Qt::CTRL | Qt::Key_T, [this] { addTroop(); });
    addCommand("addUnit", local.tr("Add unit"), Qt::CTRL | Qt::Key_U, [this] { addUnit(); });
    addCommand("addSeveral", local.tr("Add several…"), Qt::CTRL | Qt::SHIFT | Qt::Key_U, [this] {
        if (const auto line = insertionLine())
            (new UnitsDialog(m_model, UnitsDialog::Task::Add, {*line}, this))->open();
    });
    addCommand("chainOfCommand", local.tr("Chain of command…"), {},
               [this] { (new FormationsDialog(m_model, this))->open(); });
    m_commands->addSeparator();
    m_onSelection = {
        addCommand(
            "editLines", local.tr("Edit selected…"), Qt::ALT | Qt::Key_Return,
            [this] { (new UnitsDialog(m_model, UnitsDialog::Task::Edit, m_tree->selectedLines(), this))->open(); }),
        addCommand("duplicateLines", local.tr("Duplicate"), Qt::CTRL | Qt::Key_D, onSelection(duplicateLines)),
        addCommand("removeLines", local.tr("Remove"), QKeySequence::Delete, [this] { remove(); }),
        addCommand("moveUp", local.tr("Up"), Qt::ALT | Qt::Key_Up, nudge(false)),
        addCommand("moveDown", local.tr("Down"), Qt::ALT | Qt::Key_Down, nudge(true))};
    for (QAction* action : std::as_const(m_onSelection))
        action->setShortcutContext(Qt::WidgetShortcut);
}

void ArmyEditor::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void ArmyEditor::finishEditing()
{
    m_tree->finishEditing();
    if (m_name->hasFocus())
        m_tree->setFocus();
}

void ArmyEditor::addTroop()
{
    const bool added = m_model.edit([](ArmyList& list) {
        std::vector<TroopPlan>& troops = list.army.troops;
        troops.push_back({.name = local.say("Troop %1", troops.size() + 1).toStdString()});
        return ArmyLines{{static_cast<int>(troops.size()) - 1}};
    });
    if (added)
        m_tree->edit(m_tree->currentIndex());
}

std::optional<ArmyLine> ArmyEditor::insertionLine()
{
    if (m_model.rowCount() == 0) {
        addTroop();
        m_tree->finishEditing();
    }
    if (const ArmyLines selected = m_tree->selectedLines(); !selected.empty())
        return *selected.rbegin();
    return m_model.rowCount() > 0 ? std::optional(ArmyLine{m_model.rowCount() - 1}) : std::nullopt;
}

void ArmyEditor::addUnit()
{
    const auto after = insertionLine();
    const auto add = [&](ArmyList& list) {
        return insertUnits(list.army, *after, {newUnit(list.army, *after, m_model.rules())});
    };
    if (after && m_model.edit(add))
        m_tree->edit(m_tree->currentIndex());
}

void ArmyEditor::remove()
{
    m_model.edit([lines = m_tree->selectedLines()](ArmyList& list) {
        removeLines(list.army, lines);
        if (lines.empty() || list.army.troops.empty())
            return ArmyLines();
        // The keyboard carries on from whatever has taken the place of the first line.
        ArmyLine next = *lines.begin();
        next.troop = std::min(next.troop, static_cast<int>(list.army.troops.size()) - 1);
        if (const auto units = static_cast<int>(list.army.troops[next.troop].units.size()); next.unit >= units)
            next.unit = units > 0 ? std::optional(units - 1) : std::nullopt;
        return ArmyLines{next};
    });
}

void ArmyEditor::showArmy()
{
    const Army& army = m_model.list().army;
    const RuleSet& rules = m_model.rules();
    const QSignalBlocker quietRules(m_rules);
    const QSignalBlocker quietReserve(m_reserve);
    std::vector<RuleSet> sets = m_model.draft().collection().ruleSets();
    if (!findById(sets, rules.id))
        sets.push_back(rules);
    listRuleSets(*m_rules, sets);
    chooseId(*m_rules, rules.id);
    m_name->setText(display(army.name));
    if (m_reserve->value() != army.reserve)
        m_reserve->setValue(army.reserve);
    m_reserve->setEnabled(hasFeature(rules, Feature::Officers));
    m_check->check(army, rules);
    enableCommands();
}

void ArmyEditor::enableCommands()
{
    for (QAction* action : std::as_const(m_onSelection))
        action->setEnabled(m_tree->selectionModel()->hasSelection());
}

} // namespace battlesheet
