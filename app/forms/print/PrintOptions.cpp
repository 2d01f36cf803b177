#include "forms/print/PrintOptions.h"

#include "text/Names.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QTreeWidget>

#include <algorithm>

namespace battlesheet {

PrintOptions::PrintOptions(const PrintSubject& subject, const std::vector<UnitIndex>& selected)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    const auto tick = [&](const QString& name, const QString& text, bool PrintChoices::* choice) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(PrintChoices().*choice);
        layout->addWidget(box);
        m_ticks.emplace_back(box, choice);
        connect(box, &QCheckBox::toggled, this, &PrintOptions::refresh);
        return box;
    };

    layout->addWidget(Label::heading(Tr::tr("What to print")));
    tick("sheets", Tr::tr("Unit data sheets"), &PrintChoices::sheets);
    tick("cards", Tr::tr("Unit cards"), &PrintChoices::cards);
    const QCheckBox* labels = tick("labels", Tr::tr("Base labels"), &PrintChoices::labels);
    QCheckBox* everyStand = tick("everyStand", Tr::tr("A label for every stand"), &PrintChoices::labelEveryStand);
    everyStand->hide();
    connect(labels, &QCheckBox::toggled, everyStand, &QWidget::setVisible);
    tick("summary", Tr::tr("Umpire’s summary"), &PrintChoices::summary);
    tick("reference", Tr::tr("Quick reference"), &PrintChoices::reference);
    if (subject.actions > 0) {
        layout->addSpacing(6);
        tick("blank", Tr::tr("Blank, without today’s damage"), &PrintChoices::blank);
    }

    layout->addSpacing(6);
    layout->addWidget(Label::heading(Tr::tr("For whom")));
    listScopes(subject);
    layout->addWidget(m_scope);
    listUnits(subject.battle, selected);
    layout->addWidget(m_units, 100);
    layout->addStretch(1);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &PrintOptions::refresh);
    connect(m_units, &QTreeWidget::itemChanged, this, &PrintOptions::changed);
}

void PrintOptions::listScopes(const PrintSubject& subject)
{
    m_scope = comboBox("scope");
    m_scope->setAccessibleName(Tr::tr("For whom"));
    const auto add = [this](const QString& text, PrintChoices narrowed) {
        m_scope->addItem(text);
        m_scopes.push_back(std::move(narrowed));
    };
    add(subject.actions ? Tr::tr("The whole battle") : Tr::tr("The whole army"), {});
    for (const SideIndex side : bothSides) {
        if (subject.actions)
            add(fill(Tr::tr("Side: %1"), subject.battle.side(side).name), {.side = side});
    }
    for (const std::string& player : playersOf(subject.battle))
        add(fill(Tr::tr("Player: %1"), player), {.player = player});
    add(Tr::tr("Selected units"), {.units = std::vector<UnitIndex>()});
}

void PrintOptions::listUnits(const Battle& battle, const std::vector<UnitIndex>& selected)
{
    m_units = new QTreeWidget;
    m_units->setObjectName("units");
    m_units->setAccessibleName(Tr::tr("Selected units"));
    m_units->setHeaderHidden(true);
    m_units->hide();
    for (const Troop& troop : battle.order().troops) {
        auto* group =
            new QTreeWidgetItem(m_units, {display(battle.side(troop.side).name) + " · " + display(troop.name)});
        group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        for (const UnitIndex unit : troop.units) {
            auto* item = new QTreeWidgetItem(group, {unitName(battle, unit)});
            item->setData(0, Qt::UserRole, unit.value);
            item->setCheckState(0, std::ranges::count(selected, unit) > 0 ? Qt::Checked : Qt::Unchecked);
        }
        group->setExpanded(group->checkState(0) != Qt::Unchecked);
    }
}

void PrintOptions::refresh()
{
    m_units->setVisible(m_scopes.at(m_scope->currentIndex()).units.has_value());
    emit changed();
}

PrintChoices PrintOptions::choices() const
{
    PrintChoices chosen = m_scopes.at(m_scope->currentIndex());
    for (const auto& [box, choice] : m_ticks)
        chosen.*choice = box->isChecked();
    for (QTreeWidgetItemIterator item(m_units, QTreeWidgetItemIterator::Checked); chosen.units && *item; ++item) {
        if ((*item)->parent())
            chosen.units->push_back({(*item)->data(0, Qt::UserRole).toInt()});
    }
    return chosen;
}

} // namespace battlesheet
