#include "forms/battle/UmpireForms.h"

#include "forms/battle/UmpireForm.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ProfileFields.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"
#include "widgets/common/NameListEdit.h"
#include "widgets/rules/OptionsForm.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace battlesheet {
namespace {

/// Adds a line for the unit's traits, and for each of its stats and tracks. What it returns reads the changes.
std::function<void(EditUnit&)> addProfileLines(UmpireForm& form, const Battle& battle, UnitIndex unit)
{
    constexpr std::size_t mostBlankStats = 8;
    const std::shared_ptr<const RuleSet> rules = battle.sharedRules();
    std::vector<std::tuple<ProfileField, QLineEdit*, QString>> lines;
    for (const ProfileField& field : profileFieldsOf(*rules)) {
        using enum ProfileField::Kind;
        QString shown = field.textIn(battle.unit(unit).profile, *rules);
        if (shown.isEmpty() && field.kind != Traits)
            shown = field.usualText(battle.typeOf(unit), *rules);
        if (field.kind == Counter || (field.kind == Traits && rules->traits.empty()) ||
            (field.kind == Stat && shown.isEmpty() && rules->stats.size() > mostBlankStats))
            continue;
        auto* line = form.add<NameListEdit>("profile", plainLabel(field.title()));
        line->setObjectName("profile " + field.title());
        line->setText(shown);
        line->setMaxLength(field.kind == Traits ? limits::noteLength : limits::statLength);
        if (field.kind == Traits)
            line->offer(localNames(rules->traits));
        else if (field.isNumber())
            line->setValidator(new QRegularExpressionValidator(
                QRegularExpression(field.kind == Boxes ? "[0-9]{1,3}(\\+[0-9]{1,3})*" : "[0-9]{1,3}|last"), line));
        lines.emplace_back(field, line, shown);
    }
    return [rules, lines](EditUnit& edit) {
        Profile changes;
        for (const auto& [field, line, before] : lines) {
            if (line->text() == before)
                continue;
            // A size that cannot be read is passed on as one that the rules refuse, so that the form says why.
            if (!field.set(changes, *rules, line->text()))
                changes.tracks[field.id].boxes = limits::trackBoxes + 1;
            if (field.kind == ProfileField::Kind::Traits)
                edit.traits = changes.traits;
            else if (field.kind == ProfileField::Kind::Stat)
                edit.stats[field.id] = line->text().simplified().toStdString();
        }
        edit.tracks = changes.tracks;
    };
}

} // namespace

void showEditUnitForm(Seat& seat, UnitIndex index, QWidget* parent)
{
    const Battle& battle = seat.battle();
    const Unit unit = battle.unit(index);
    const TroopId troopBefore = battle.troop(unit.troop).id;
    auto* form = new UmpireForm(unitName(battle, index), parent);
    const QLineEdit* name = form->addName(unit.name);
    auto* note = form->add<QLineEdit>("note", local.tr("Note on its card"));
    note->setMaxLength(limits::nameLength);
    note->setText(display(unit.note));
    const QComboBox* troop = form->addTroops(battle, battle.sideOf(index), unit.troop);
    const QSpinBox* muskets =
        hasFeature(battle.rules(), Feature::Muskets)
            ? form->addCount("muskets", local.tr("Muskets"), battle.state(index).roster.fullFigures,
                             unit.muskets.value_or(0), local.tr("All the living"))
            : nullptr;
    const int tenthsBefore = battle.state(index).tenths;
    const QSpinBox* tenths =
        battle.rules().carriesTenths()
            ? form->addCount("tenths", local.tr("Tenths"), battle.rules().mostTenths(), tenthsBefore, local.display(0))
            : nullptr;
    const auto readProfile = addProfileLines(*form, battle, index);
    form->showFor(seat, [=]() -> std::optional<Action> {
        EditUnit edit{unit.id};
        readProfile(edit);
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
        return edit.name || edit.note || edit.troop || edit.muskets || edit.tenths || edit.traits ||
                       !edit.stats.empty() || !edit.tracks.empty()
                   ? std::optional<Action>(edit)
                   : std::nullopt;
    });
}

void showOptionsForm(Seat& seat, QWidget* parent)
{
    auto* form = new UmpireForm(local.tr("Options from here on"), parent);
    auto* options = new OptionsForm(1);
    options->setRules(seat.battle().rules());
    form->addWide(options);
    form->addWide(new Label(local.tr("What has been played stays as it is. The change is logged, and can be undone."),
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
    auto* form = new UmpireForm(local.tr("A late unit"), parent);
    const QLineEdit* name = form->addName({});
    const QComboBox* troop = form->addTroops(battle, std::nullopt, battle.unit(seat.selected()).troop);
    auto* type = form->add<QComboBox>("type", local.tr("Type"));
    for (const UnitType& each : battle.rules().types)
        type->addItem(local.shippedName(each.name), display(each.id));
    const UnitIndex like = seat.selected();
    type->setCurrentIndex(battle.unit(like).type);
    const bool isCounted = battle.state(like).roster.isCounted;
    const QSpinBox* stands =
        isCounted ? form->addCount("stands", local.tr("Stands"), limits::figures, battle.state(like).roster.fullStands)
                  : nullptr;
    const QSpinBox* figures =
        isCounted ? form->addCount("figures", local.tr("Figures"), limits::figures, 0, local.tr("As the type has"))
                  : nullptr;
    const QSpinBox* ranks =
        isCounted ? form->addCount("ranks", local.tr("Ranks"), limits::figures, UnitPlan().ranks) : nullptr;
    NameListEdit* traits =
        hasFeature(battle.rules(), Feature::Traits) ? form->add<NameListEdit>("traits", local.tr("Traits")) : nullptr;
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
