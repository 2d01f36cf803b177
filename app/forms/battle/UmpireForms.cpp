#include "forms/battle/UmpireForms.h"

#include "forms/battle/UmpireForm.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "text/ProfileFields.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"
#include "widgets/common/NameListEdit.h"
#include "widgets/rules/OptionsForm.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace battlesheet {

void showEditUnitForm(Seat& seat, UnitIndex index, QWidget* parent)
{
    const Battle& battle = seat.battle();
    const Unit unit = battle.unit(index);
    const TroopId troopBefore = battle.troop(unit.troop).id;
    auto* form = new UmpireForm(unitName(battle, index), parent);
    const QLineEdit* name = form->addName(unit.name);
    auto* note = form->add<QLineEdit>("note", Tr::tr("Note on its card"));
    note->setMaxLength(limits::nameLength);
    note->setText(display(unit.note));
    const QComboBox* troop = form->addTroops(battle, battle.sideOf(index), unit.troop);
    const QSpinBox* muskets = hasFeature(battle.rules(), Feature::Muskets)
                                  ? form->addCount("muskets", Tr::tr("Muskets"), battle.state(index).roster.fullFigures,
                                                   unit.muskets.value_or(0), Tr::tr("All the living"))
                                  : nullptr;
    const int tenthsBefore = battle.state(index).tenths;
    const QSpinBox* tenths =
        battle.rules().carriesTenths()
            ? form->addCount("tenths", Tr::tr("Tenths"), battle.rules().mostTenths(), tenthsBefore, display(0))
            : nullptr;
    form->showFor(seat, [=]() -> std::optional<Action> {
        EditUnit edit{unit.id};
        if (const std::string typed = name->text().trimmed().toStdString(); typed != unit.name)
            edit.name = typed;
        if (chosenId(*troop) != troopBefore.text)
            edit.troop = TroopId{chosenId(*troop)};
        if (muskets && muskets->value() != unit.muskets.value_or(0))
            edit.muskets = muskets->value();
        if (tenths && tenths->value() != tenthsBefore)
            edit.tenths = tenths->value();
        if (const std::string typed = note->text().trimmed().toStdString(); typed != unit.note)
            edit.note = typed;
        return edit.name || edit.note || edit.troop || edit.muskets || edit.tenths ? std::optional<Action>(edit)
                                                                                   : std::nullopt;
    });
}

void showOptionsForm(Seat& seat, QWidget* parent)
{
    auto* form = new UmpireForm(Tr::tr("Options from here on"), parent);
    auto* options = new OptionsForm(1);
    options->setRules(seat.battle().rules());
    form->addWide(options);
    form->addWide(new Label(Tr::tr("What has been played stays as it is. The change is logged, and can be undone."),
                            Label::Tone::Muted));
    form->showFor(seat, [options, before = seat.battle().rules().options]() -> std::optional<Action> {
        if (options->options() == before)
            return std::nullopt;
        return SetOptions::between(before, options->options());
    });
}

void showLateUnitForm(Seat& seat, QWidget* parent)
{
    const Battle& battle = seat.battle();
    auto* form = new UmpireForm(Tr::tr("A late unit"), parent);
    const QLineEdit* name = form->addName({});
    const QComboBox* troop = form->addTroops(battle, std::nullopt, battle.unit(seat.selected()).troop);
    auto* type = form->add<QComboBox>("type", Tr::tr("Type"));
    for (const UnitType& each : battle.rules().types)
        type->addItem(localName(each.name), display(each.id));
    const UnitIndex like = seat.selected();
    type->setCurrentIndex(battle.unit(like).type);
    const bool isCounted = battle.state(like).roster.isCounted;
    const QSpinBox* stands =
        isCounted ? form->addCount("stands", Tr::tr("Stands"), limits::figures, battle.state(like).roster.fullStands)
                  : nullptr;
    const QSpinBox* figures =
        isCounted ? form->addCount("figures", Tr::tr("Figures"), limits::figures, 0, Tr::tr("As the type has"))
                  : nullptr;
    const QSpinBox* ranks =
        isCounted ? form->addCount("ranks", Tr::tr("Ranks"), limits::figures, UnitPlan().ranks) : nullptr;
    NameListEdit* traits =
        hasFeature(battle.rules(), Feature::Traits) ? form->add<NameListEdit>("traits", Tr::tr("Traits")) : nullptr;
    if (traits)
        traits->offer(localNames(battle.rules().traits));

    form->showFor(seat, [=, &seat] {
        UnitPlan plan{.name = name->text().trimmed().toStdString(), .type = chosenId(*type)};
        if (isCounted) {
            plan.stands = stands->value();
            plan.figures = figures->value() > 0 ? std::optional(figures->value()) : std::nullopt;
            plan.ranks = ranks->value();
        }
        // A name that is no trait is kept, for the engine to refuse.
        if (traits)
            std::ignore = ProfileField().set(plan.profile, seat.battle().rules(), traits->text());
        return Reinforce{{chosenId(*troop)}, plan};
    });
}

} // namespace battlesheet
