#include "forms/battle/DefensiveFireFields.h"

#include "forms/battle/ActionForms.h"
#include "render/OwnLanguage.h"
#include "render/Text.h"
#include "text/Names.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QVBoxLayout>

namespace battlesheet {

DefensiveFireFields::DefensiveFireFields(const Battle& battle, const Melee& melee, const GunMemory& guns)
    : m_battle(battle),
      m_melee(melee),
      m_target(new QCheckBox(plainLabel(fill(Tr::tr("%1 fires first"), melee.target)))),
      m_friends(new FlatButton(QString())),
      m_modifiers(new ModifierFields(modifiersFor(battle.rules(), ModifierUse::Fire), "fireModifiers",
                                     Tr::tr("Its modifiers"))),
      m_guns(new QFormLayout),
      m_posture(comboBox("chargerPosture"))
{
    const UnitIndex charger = battle.find(melee.unit).value();
    const UnitIndex target = battle.find(melee.target).value();
    m_target->setObjectName("underFire");
    m_target->setEnabled(!refusalOf(battle, Charge{melee, true}));
    m_friends->setObjectName("fireFrom");
    m_friends->setCompact(true);
    m_friends->setPopupMode(QToolButton::InstantPopup);
    m_friends->setMenu(new QMenu(m_friends));
    for (const Posture& posture : posturesFor(battle, charger))
        m_posture->addItem(localName(posture.name), display(posture.id));
    chooseId(*m_posture, guns.postureFor(battle, charger));
    m_guns->addRow(plainLabel(fill(Tr::tr("Posture of %1"), melee.unit)), m_posture);

    auto* row = new QHBoxLayout;
    row->addWidget(m_target, 1);
    row->addWidget(m_friends, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(row);
    column->addWidget(m_modifiers);
    column->addLayout(m_guns);

    connect(m_target, &QCheckBox::toggled, this, [this, target](bool shoots) { setShooting(target, shoots); });
    connect(m_friends->menu(), &QMenu::aboutToShow, this, &DefensiveFireFields::listFriends);
    connect(m_modifiers, &ModifierFields::edited, this, &DefensiveFireFields::edited);
    connect(m_posture, &QComboBox::currentIndexChanged, this, &DefensiveFireFields::edited);
    refresh();
}

void DefensiveFireFields::listFriends()
{
    QMenu* menu = m_friends->menu();
    menu->clear();
    for (const UnitIndex unit : defensiveFirersOf(m_battle, m_melee)) {
        const UnitId& id = m_battle.unit(unit).id;
        if (id == m_melee.target)
            continue;
        QAction* entry = menu->addAction(plainLabel(unitName(m_battle, unit)), this,
                                         [this, unit](bool shoots) { setShooting(unit, shoots); });
        entry->setCheckable(true);
        entry->setChecked(std::ranges::count(m_shooters, id, &Shooter::id) > 0);
    }
}

void DefensiveFireFields::setShooting(UnitIndex unit, bool shoots)
{
    const UnitId& id = m_battle.unit(unit).id;
    if (const auto named = std::ranges::find(m_shooters, id, &Shooter::id); named != m_shooters.end()) {
        if (named->range)
            m_guns->removeRow(named->range);
        m_shooters.erase(named);
    }
    if (shoots) {
        Shooter& shooter =
            *m_shooters.insert(id == m_melee.target ? m_shooters.begin() : m_shooters.end(), Shooter{id});
        if (shootingVerb(m_battle, unit) == Verb::Bombard) {
            shooter.range = new QLineEdit(distanceText(ownLanguage(), m_battle.rules(), 0));
            shooter.range->setObjectName("canisterRange");
            m_guns->addRow(plainLabel(fill(Tr::tr("Range of %1’s canister"), id)), shooter.range);
            connect(shooter.range, &QLineEdit::textChanged, this, &DefensiveFireFields::edited);
        }
    }
    refresh();
    emit edited();
}

void DefensiveFireFields::refresh()
{
    QStringList friends;
    for (const Shooter& shooter : m_shooters) {
        if (shooter.id != m_melee.target)
            friends << display(shooter.id);
    }
    m_friends->setText(
        plainLabel(friends.isEmpty() ? Tr::tr("Friends who fire") : fill(Tr::tr("Fire from %1"), friends.join(", "))));
    m_modifiers->setVisible(m_target->isChecked() && !m_shooters.front().range);
    m_guns->setRowVisible(m_posture, m_guns->rowCount() > 1);
}

Result<Charge> DefensiveFireFields::addedTo(const Melee& melee) const
{
    Charge charge{melee};
    for (const Shooter& shooter : m_shooters) {
        if (shooter.range) {
            const auto range = typedDistance(ownLanguage(), m_battle.rules(), shooter.range->text());
            if (!range)
                return failure(range.error());
            charge.fireFrom.push_back({shooter.id, *range, chosenId(*m_posture)});
        } else if (shooter.id != melee.target) {
            charge.fireFrom.push_back({shooter.id});
        } else if (const auto modifiers = m_modifiers->modifiers()) {
            charge.defensiveFire = true;
            charge.fireModifiers = *modifiers;
        } else {
            return failure(modifiers.error());
        }
    }
    return charge;
}

} // namespace battlesheet
