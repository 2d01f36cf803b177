#include "forms/print/PrintOptions.h"

#include "forms/print/CardPictureChooser.h"
#include "print/TroopParts.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QTreeWidget>

#include <algorithm>

namespace battlesheet {

PrintOptions::PrintOptions(const PrintSubject& subject, const std::vector<UnitIndex>& selected,
                           const PrintChoices& first)
    : m_battle(subject.battle), m_cardSize(comboBox("cardSize")), m_labelSize(comboBox("labelSize"))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto tick = [&](const QString& name, const QString& text, bool PrintChoices::* choice) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(first.*choice);
        m_ticks.emplace_back(box, choice);
        connect(box, &QCheckBox::toggled, this, &PrintOptions::refresh);
        return box;
    };
    // A kind of page shows its own choices only while it is ticked.
    const auto addKind = [&](QCheckBox* kind, const QList<QWidget*>& details = {}) {
        layout->addWidget(kind);
        for (QWidget* detail : details) {
            auto* indented = new QHBoxLayout;
            indented->setContentsMargins(22, 0, 0, 0);
            indented->addWidget(detail);
            layout->addLayout(indented);
            detail->setVisible(kind->isChecked());
            connect(kind, &QCheckBox::toggled, detail, &QWidget::setVisible);
        }
    };
    listSizes();
    QPushButton* pictures = pushButton("cardPictures", local.tr("Flags and photographs") + u'…');
    connect(pictures, &QPushButton::clicked, this, [this] { chooser().open(); });

    layout->addWidget(Label::heading(local.tr("What to print")));
    QCheckBox* pack = tick("pack", local.tr("A pack for each player"), &PrintChoices::pack);
    QCheckBox* rosters = tick("rosters", local.tr("Rosters, a player a page"), &PrintChoices::roster);
    // A pack has its roster in it.
    connect(pack, &QCheckBox::clicked, rosters, [rosters] { rosters->setChecked(false); });
    connect(rosters, &QCheckBox::clicked, pack, [pack] { pack->setChecked(false); });
    addKind(pack, {tick("twoSided", local.tr("For printing on both sides"), &PrintChoices::twoSided)});
    addKind(tick("briefing", local.tr("Briefing and order of battle"), &PrintChoices::briefing));
    addKind(rosters);
    addKind(tick("sheets", local.tr("Unit data sheets"), &PrintChoices::sheets));
    addKind(tick("cards", local.tr("Unit cards"), &PrintChoices::cards), {m_cardSize, pictures});
    addKind(tick("labels", local.tr("Base labels"), &PrintChoices::labels),
            {m_labelSize, tick("everyStand", local.tr("A label for every stand"), &PrintChoices::labelEveryStand)});
    addKind(tick("summary", local.tr("Umpire’s summary"), &PrintChoices::summary));
    addKind(tick("reference", local.tr("Quick reference"), &PrintChoices::reference));
    if (subject.actions > 0) {
        layout->addSpacing(6);
        addKind(tick("blank", local.tr("Blank, without today’s damage"), &PrintChoices::blank));
    }

    layout->addSpacing(6);
    layout->addWidget(Label::heading(local.tr("For whom")));
    listScopes(subject);
    layout->addWidget(m_scope);
    listUnits(subject.battle, selected);
    layout->addWidget(m_units, 100);
    layout->addStretch(1);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &PrintOptions::refresh);
    connect(m_units, &QTreeWidget::itemChanged, this, &PrintOptions::changed);
}

void PrintOptions::listSizes()
{
    m_cardSize->setAccessibleName(local.tr("Size"));
    m_labelSize->setAccessibleName(local.tr("Size"));
    for (const CardSize& card : cardSizes(local))
        m_cardSize->addItem(dotted({card.name, sizeText(local, card.size)}), card.size);
    for (const QSizeF size : labelSizes)
        m_labelSize->addItem(sizeText(local, size), size);
    m_labelSize->setCurrentText(sizeText(local, usualLabel));
    for (QComboBox* box : {m_cardSize, m_labelSize})
        connect(box, &QComboBox::currentIndexChanged, this, &PrintOptions::changed);
}

CardPictureChooser& PrintOptions::chooser()
{
    if (!m_chooser) {
        m_chooser = new CardPictureChooser(m_battle, this);
        connect(m_chooser, &CardPictureChooser::changed, this, &PrintOptions::changed);
    }
    return *m_chooser;
}

void PrintOptions::listScopes(const PrintSubject& subject)
{
    m_scope = comboBox("scope");
    m_scope->setAccessibleName(local.tr("For whom"));
    const auto add = [this](const QString& text, PrintChoices narrowed) {
        m_scope->addItem(text);
        m_scopes.push_back(std::move(narrowed));
    };
    add(subject.actions ? local.tr("The whole battle") : local.tr("The whole army"), {});
    for (const SideIndex side : bothSides) {
        if (subject.actions)
            add(local.say("Side: %1", subject.battle.side(side).name), {.side = side});
    }
    for (const std::string& player : playersOf(subject.battle))
        add(local.say("Player: %1", player), {.player = player});
    add(local.tr("Selected units"), {.units = std::vector<UnitIndex>()});
}

void PrintOptions::listUnits(const Battle& battle, const std::vector<UnitIndex>& selected)
{
    m_units = new QTreeWidget;
    m_units->setObjectName("units");
    m_units->setAccessibleName(local.tr("Selected units"));
    m_units->setHeaderHidden(true);
    m_units->hide();
    for (int place = 0; const Troop& troop : battle.order().troops) {
        auto* group = new QTreeWidgetItem(m_units, {sideAndTroopText(battle, TroopIndex{place++})});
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

PrintChoices PrintOptions::choices()
{
    PrintChoices chosen = m_scopes.at(m_scope->currentIndex());
    for (const auto& [box, choice] : m_ticks)
        chosen.*choice = box->isChecked();
    chosen.cardSize = m_cardSize->currentData().toSizeF();
    chosen.labelSize = m_labelSize->currentData().toSizeF();
    if (chosen.cards)
        chosen.pictures = chooser().pictures();
    for (QTreeWidgetItemIterator item(m_units, QTreeWidgetItemIterator::Checked); chosen.units && *item; ++item) {
        if ((*item)->parent())
            chosen.units->push_back({(*item)->data(0, Qt::UserRole).toInt()});
    }
    return chosen;
}

} // namespace battlesheet
