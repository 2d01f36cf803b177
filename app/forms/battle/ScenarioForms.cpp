#include "forms/battle/ScenarioForms.h"

#include "battle/Resolve.h"
#include "forms/battle/UmpireForm.h"
#include "library/Identity.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "widgets/common/FormParts.h"

#include <QTreeWidget>

namespace battlesheet {

namespace {

void listUnitsOf(QTreeWidget& tree, const Army& army, const RuleSet& rules)
{
    tree.clear();
    for (const TroopPlan& troop : army.troops) {
        auto* heading = new QTreeWidgetItem(&tree, {troop.name.empty() ? local.tr("Troop") : display(troop.name)});
        heading->setFlags(heading->flags() | Qt::ItemIsAutoTristate);
        for (const UnitPlan& unit : troop.units) {
            const UnitType* type = findById(rules.types, unit.type);
            const QString typeName = type ? local.shippedName(type->name) : display(unit.type);
            auto* item =
                new QTreeWidgetItem(heading, {unit.name.empty() ? typeName : display(unit.name) + " · " + typeName});
            item->setCheckState(0, Qt::Unchecked);
        }
    }
    tree.expandAll();
}

/// Each that is played loses its tick, so that a second try does not bring it on twice.
bool bringOnTicked(Seat& seat, QTreeWidget& tree, const Army& army, const TroopId& into)
{
    if (!*QTreeWidgetItemIterator(&tree, QTreeWidgetItemIterator::Checked)) {
        seat.complain(local.tr("Tick the units to bring on."));
        return false;
    }
    for (int row = 0; row < tree.topLevelItemCount(); ++row) {
        for (int line = 0; UnitPlan unit : army.troops.at(row).units) {
            QTreeWidgetItem* item = tree.topLevelItem(row)->child(line++);
            if (item->checkState(0) != Qt::Checked)
                continue;
            unit.arrives.reset();
            if (seat.battle().find(UnitId{unit.id}))
                unit.id.clear();
            if (!seat.play({Reinforce{into, unit}}))
                return false;
            item->setCheckState(0, Qt::Unchecked);
        }
    }
    return true;
}

} // namespace

void showArrivalsForm(Seat& seat, QWidget* parent)
{
    const Battle& battle = seat.battle();
    auto* form = new UmpireForm(local.tr("Arrivals"), parent);
    QComboBox* who = form->addChoice("arriving", local.tr("Still to come"));
    who->setMinimumContentsLength(48);
    std::vector<Arrive> choices;
    for (TroopIndex troop; troop.value < battle.troopCount(); ++troop.value) {
        const Troop& named = battle.troop(troop);
        const bool isSelected = battle.unit(seat.selected()).troop == troop;
        const auto offer = [&](const QString& name, int bound, const Arrive& arrive, bool isLikely) {
            who->addItem(name + " · " + dueText(local, bound));
            choices.push_back(arrive);
            if (isLikely)
                who->setCurrentIndex(who->count() - 1);
        };
        if (const auto bound = battle.dueIn(troop))
            offer(display(battle.side(named.side).name) + " · " + labelWithinSide(battle, troop), *bound,
                  {.troop = named.id}, isSelected);
        for (const UnitIndex unit : named.units) {
            if (battle.isWaiting(unit))
                offer("    " + unitName(battle, unit), battle.state(unit).dueIn, {.unit = battle.unit(unit).id},
                      unit == seat.selected() && !battle.isWaiting(troop));
        }
    }
    const QSpinBox* bound = form->addCount("bound", local.tr("Comes on in bound"), limits::bounds, 0, local.tr("Now"));
    form->showFor(seat, [=] {
        Arrive arrive = choices.at(who->currentIndex());
        arrive.bound = bound->value() > 0 ? std::optional(bound->value()) : std::nullopt;
        return arrive;
    });
}

void showLibraryUnitsForm(Seat& seat, const Collection& collection, QWidget* parent)
{
    auto* form = new UmpireForm(local.tr("Late units from the library"), parent);
    QComboBox* choice = form->addChoice("army", local.tr("Army"));
    std::vector<Army> armies;
    for (const LibraryItem<ArmyList>& kept : collection.armies()) {
        if (!kept.deleted)
            choice->addItem(display(armies.emplace_back(identified(kept.value.army)).name));
    }
    choice->setPlaceholderText(local.tr("There is none yet. Make or import one on the Armies page."));
    auto* units = form->add<QTreeWidget>("units", local.tr("Units"));
    units->setHeaderHidden(true);
    const QComboBox* troop = form->addTroops(seat.battle(), std::nullopt, seat.battle().unit(seat.selected()).troop);
    const auto chosen = [armies, choice] { return armies.empty() ? Army() : armies.at(choice->currentIndex()); };
    const auto list = [=, &seat] { listUnitsOf(*units, chosen(), seat.battle().rules()); };
    QObject::connect(choice, &QComboBox::currentIndexChanged, units, list);
    list();
    form->showToPlay(seat, [=, &seat] { return bringOnTicked(seat, *units, chosen(), {chosenId(*troop)}); });
}

void showEndingForm(Seat& seat, QWidget* parent)
{
    const Battle& battle = seat.battle();
    auto* form = new UmpireForm(local.tr("End the battle"), parent);
    QComboBox* how = form->addChoice("ending", local.tr("How it ends"));
    std::vector<EndBattle> choices;
    const auto offer = [&](const QString& text, const EndBattle& ending) {
        how->addItem(text);
        choices.push_back(ending);
    };
    offer(local.tr("Closing time: on points"), {});
    for (const SideIndex side : bothSides)
        offer(local.say("%1 concedes", battle.side(side).name), {battle.side(enemyOf(side)).id, true});
    for (const SideIndex side : bothSides)
        offer(local.say("The umpire’s word: %1 wins", battle.side(side).name), {battle.side(side).id});
    offer(local.tr("The umpire’s word: a draw"), {drawId});
    auto* reason = form->add<QLineEdit>("reason", local.tr("Reason"));
    reason->setMaxLength(limits::nameLength);
    reason->setPlaceholderText(local.tr("For the report, if you wish"));
    auto* outcome = new Label;
    outcome->setObjectName("outcome");
    outcome->setMinimumHeight(form->fontMetrics().height() * 3);
    form->addWide(outcome);

    const auto foretell = [=, &seat] {
        const Battle ended = resolve(seat.battle(), choices.at(how->currentIndex())).battle;
        if (const auto& result = ended.result())
            outcome->setText(resultText(local, ended, *result) + ". " + whyText(local, ended, *result));
    };
    QObject::connect(how, &QComboBox::currentIndexChanged, outcome, foretell);
    QObject::connect(&seat.session(), &Session::settled, outcome, foretell);
    foretell();
    form->showFor(seat, [=] {
        EndBattle ending = choices.at(how->currentIndex());
        ending.reason = reason->text().simplified().toStdString();
        return ending;
    });
}

} // namespace battlesheet
