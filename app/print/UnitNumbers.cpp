#include "print/UnitNumbers.h"

#include "battle/Conditions.h"
#include "battle/UnitView.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>

namespace battlesheet {
namespace {

UnitNumber fireNumber(const Language& language, const Factors& factors)
{
    UnitNumber number{language.tr("fire")};
    if (const auto& dice = factors.ballDice) {
        number.value =
            QStringList{language.display(dice->at(0)), language.display(dice->at(1)), language.display(dice->at(2))}
                .join(u'/');
        number.detail = language.tr("dice");
    } else if (factors.fireOutOfControl) {
        number.value = signedText(language, factors.fire.value_or(0));
        number.detail = u'(' + signedText(language, *factors.fireOutOfControl) + u')';
    } else if (factors.fire.value_or(0) != 0) {
        number.value = signedText(language, *factors.fire);
    }
    return number;
}

QString numberIfAny(const Language& language, std::optional<int> number)
{
    return number.value_or(0) != 0 ? language.display(*number) : QString();
}

} // namespace

std::vector<UnitNumber> numbersOf(const Language& language, const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    const UnitView view = viewOf(battle, unit);
    const bool moves = hasFeature(rules, Feature::Officers);
    const int morale = moraleLevel(rules, view.sheet ? view.sheet->setsLeft : 0, 0,
                                   totalOf(conditionTerms(battle, unit, &Adjustments::morale)));
    std::vector<UnitNumber> numbers{
        {language.tr("move"), moves ? distanceText(language, rules, battle.typeOf(unit).move) : QString()},
        fireNumber(language, view.factors),
        {language.tr("figures"), view.volleys ? language.display(view.roster.value().figures()) : QString()},
        {language.tr("firers"), view.volleys ? language.display(view.volleys->firers) : QString()},
        {language.tr("a stand"), view.volleys ? language.display(view.roster.value().figuresPerStand) : QString()},
        {language.tr("melee"), numberIfAny(language, view.factors.melee)},
        {language.tr("score"), numberIfAny(language, view.factors.score)},
        {language.tr("morale"), view.morale ? language.display(morale) : QString()}};
    for (const Stat& stat : rules.stats) {
        if (stat.of == StatOwner::Unit)
            numbers.push_back({language.shippedName(stat.name), display(battle.outfitOf(unit).stat(stat))});
    }
    numbers.push_back({language.tr("Points"), numberIfAny(language, view.cost)});
    return numbers;
}

QString kindText(const Language& language, const Battle& battle, UnitIndex unit)
{
    const UnitType& type = battle.typeOf(unit);
    QStringList parts;
    if (battle.rules().types.size() > 1)
        parts << language.shippedName(type.name);
    if (hasFeature(battle.rules(), Feature::Melee) && type.combatValue != 0)
        parts << language.say("CV %1", type.combatValue);
    for (const Trait* trait : battle.outfitOf(unit).traits())
        parts << language.shippedName(trait->name);
    return dotted(parts);
}

QString ownArrivalText(const Language& language, const Battle& battle, UnitIndex unit)
{
    const int due = battle.state(unit).dueIn;
    return due > 0 && due != battle.dueIn(battle.unit(unit).troop) ? dueText(language, due) : QString();
}

} // namespace battlesheet
