#include "print/UnitNumbers.h"

#include "battle/Conditions.h"
#include "battle/UnitView.h"
#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

UnitNumber fireNumber(const Factors& factors)
{
    UnitNumber number{Tr::tr("fire")};
    if (const auto& dice = factors.ballDice) {
        number.value = QStringList{display(dice->at(0)), display(dice->at(1)), display(dice->at(2))}.join(u'/');
        number.detail = Tr::tr("dice");
    } else if (factors.fireOutOfControl) {
        number.value = signedText(ownLanguage(), factors.fire.value_or(0));
        number.detail = u'(' + signedText(ownLanguage(), *factors.fireOutOfControl) + u')';
    } else if (factors.fire.value_or(0) != 0) {
        number.value = signedText(ownLanguage(), *factors.fire);
    }
    return number;
}

QString numberIfAny(std::optional<int> number)
{
    return number.value_or(0) != 0 ? display(*number) : QString();
}

} // namespace

std::vector<UnitNumber> numbersOf(const Battle& battle, UnitIndex unit)
{
    const RuleSet& rules = battle.rules();
    const UnitView view = viewOf(battle, unit);
    const bool moves = hasFeature(rules, Feature::Officers);
    const int morale = moraleLevel(rules, view.sheet ? view.sheet->setsLeft : 0, 0,
                                   totalOf(conditionTerms(battle, unit, &Adjustments::morale)));
    std::vector<UnitNumber> numbers{
        {Tr::tr("move"), moves ? distanceText(ownLanguage(), rules, battle.typeOf(unit).move) : QString()},
        fireNumber(view.factors),
        {Tr::tr("figures"), view.volleys ? display(view.roster.value().figures()) : QString()},
        {Tr::tr("firers"), view.volleys ? display(view.volleys->firers) : QString()},
        {Tr::tr("a stand"), view.volleys ? display(view.roster.value().figuresPerStand) : QString()},
        {Tr::tr("melee"), numberIfAny(view.factors.melee)},
        {Tr::tr("score"), numberIfAny(view.factors.score)},
        {Tr::tr("morale"), view.morale ? display(morale) : QString()}};
    for (const Stat& stat : rules.stats)
        numbers.push_back({localName(stat.name), display(battle.outfitOf(unit).stat(stat))});
    return numbers;
}

QString kindText(const Battle& battle, UnitIndex unit)
{
    const UnitType& type = battle.typeOf(unit);
    QStringList parts;
    if (battle.rules().types.size() > 1)
        parts << localName(type.name);
    if (hasFeature(battle.rules(), Feature::Melee) && type.combatValue != 0)
        parts << fill(Tr::tr("CV %1"), type.combatValue);
    for (const Trait* trait : battle.outfitOf(unit).traits())
        parts << localName(trait->name);
    return dotted(parts);
}

QString ownArrivalText(const Battle& battle, UnitIndex unit)
{
    const int due = battle.state(unit).dueIn;
    return due > 0 && due != battle.dueIn(battle.unit(unit).troop) ? dueText(ownLanguage(), due) : QString();
}

} // namespace battlesheet
