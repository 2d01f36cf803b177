#include "battle/Verbs.h"
#include "rules/Features.h"
#include "text/FormBuilder.h"
#include "text/Names.h"

// The fields of each kind of action, described once for every form.

namespace battlesheet {

namespace {

using FieldOptions = FormBuilder::Options;

FieldOptions withNone(FieldOptions options, const QString& name, const QString& id = {})
{
    options.insert(options.begin(), {id, name});
    return options;
}

FieldOptions everyUnit(const FormBuilder& form)
{
    return form.optionsOf(std::vector(form.battle.units().begin(), form.battle.units().end()));
}

FieldOptions everyTroop(const FormBuilder& form)
{
    FieldOptions options;
    for (TroopIndex each; each.value < form.battle.troopCount(); ++each.value) {
        const Troop& troop = form.battle.troop(each);
        options.push_back({display(troop.id),
                           dotted({display(form.battle.side(troop.side).name), labelWithinSide(form.battle, each)})});
    }
    return options;
}

FieldOptions everyPost(const FormBuilder& form)
{
    return withNone(everyTroop(form), postName(form.language, form.battle, {}), display(reserveId));
}

FieldOptions everySide(const FormBuilder& form)
{
    FieldOptions options;
    for (const Side& side : form.battle.order().sides)
        options.push_back({display(side.id), display(side.name)});
    return options;
}

/// Who acts, and on whom. Every kind of action calls them by the same names.
template <class Kind>
void describeParties(FormBuilder& form, Kind& action)
{
    const auto name = Overloaded{
        [&]<class Named>(const char* key, const QString& label, Id<Named>& id, auto options) {
            form.choice(key, label, id.text, options(form));
        },
        [&]<class Named>(const char* key, const QString& label, std::optional<Id<Named>>& id, auto options) {
            if (id)
                form.choice(key, label, id, options(form));
        },
        [](const char*, const QString&, UnitPlan&, auto) {},
    };
    if constexpr (requires { action.side; } && !OneOf<Kind, Hold, EndHalfBound>)
        name("side", form.language.tr("Side"), action.side, everySide);
    if constexpr (requires { action.troop; })
        name("troop", form.language.tr("Troop"), action.troop, everyTroop);
    if constexpr (requires { action.unit; })
        name("unit", form.language.tr("Unit"), action.unit, everyUnit);
    if constexpr (requires { action.target; })
        name("target", form.language.tr("Target"), action.target, everyUnit);
    if constexpr (requires { action.from.reset(); })
        form.choice("from", form.language.tr("Done by"), action.from,
                    withNone(everyUnit(form), form.language.tr("Nobody")));
}

/// For an action that has nothing but its parties.
template <class Kind>
void describeRest(FormBuilder& /*form*/, Kind& /*action*/)
{
}

// ---- Fights

void describeRest(FormBuilder& form, Fire& action)
{
    form.modifiers("modifiers", form.language.tr("Modifiers"), action.modifiers, ModifierUse::Fire);
}

void describeFighter(FormBuilder& form, const QString& role, UnitIndex unit, const Melee& melee,
                     std::optional<UnitId>& support, Modifiers& modifiers)
{
    const Language& language = form.language;
    const RuleSet& rules = form.battle.rules();
    const UnitId& id = form.battle.unit(unit).id;
    form.side = form.battle.sideOf(unit);
    if (hasFeature(rules, Feature::Support)) {
        form.choice(
            role + "Support",
            language.say("Support for %1, within %2", id, distanceText(language, rules, rules.melee.supportRange)),
            support, withNone(form.optionsOf(supportersOf(form.battle, melee, unit)), language.tr("No support")));
    }
    form.modifiers(role + "Modifiers", language.tr("Modifiers") + u' ' + display(id), modifiers, ModifierUse::Melee);
}

void describeDefensiveFire(FormBuilder& form, Charge& action, UnitIndex charger, UnitIndex target)
{
    const Language& language = form.language;
    const Battle& battle = form.battle;
    std::vector<UnitIndex> firers = defensiveFirersOf(battle, action.melee);
    // A battery needs a range, so it is named among the friends even when it is the target.
    if ((shootingVerb(battle, target) != Verb::Bombard && std::erase(firers, target) > 0) || action.defensiveFire)
        form.tick("defensiveFire", language.say("%1 fires first", action.melee.target), action.defensiveFire);
    if (action.defensiveFire)
        form.modifiers("fireModifiers", language.tr("Its modifiers"), action.fireModifiers, ModifierUse::Fire);

    std::vector<std::string> ids;
    for (const DefensiveShot& shot : action.fireFrom)
        ids.push_back(shot.unit.text);
    form.several("fireFrom", language.tr("Friends who fire"), ids, form.optionsOf(firers));
    const std::vector<DefensiveShot> before = std::exchange(action.fireFrom, {});
    for (const std::string& id : ids) {
        const auto known = std::ranges::find(before, UnitId{id}, &DefensiveShot::unit);
        DefensiveShot& shot = action.fireFrom.emplace_back(known == before.end() ? DefensiveShot{{id}} : *known);
        if (const auto unit = battle.find(shot.unit); !unit || shootingVerb(battle, *unit) != Verb::Bombard)
            continue;
        if (shot.posture.empty())
            shot.posture = form.amends() ? posturesFor(battle, charger).at(0).id
                                         : form.context.memory.guns.postureFor(battle, charger);
        form.distance("range " + display(id), language.say("Range of %1’s canister", id), shot.range);
        form.choice("posture " + display(id), language.say("Posture of %1", action.melee.unit), shot.posture,
                    form.optionsOf(posturesFor(battle, charger)));
    }
}

void describeRest(FormBuilder& form, Charge& action)
{
    Melee& melee = action.melee;
    if (form.amends())
        describeParties(form, melee);
    const auto unit = form.battle.find(melee.unit);
    const auto target = form.battle.find(melee.target);
    if (!unit || !target)
        return;

    form.side = form.battle.sideOf(*unit);
    const bool testsToClose = isPlayed(Verb::Close, form.battle.rules());
    if (testsToClose) {
        form.tick("inContact", form.language.tr("Already in contact"), action.inContact,
                  form.use == FormUse::Preparing ? FormField::Kind::Button : FormField::Kind::Tick);
    }
    if (testsToClose && !action.inContact)
        form.go = verbName(form.language, Verb::Close);
    describeFighter(form, "attacker", *unit, melee, melee.attackerSupport, melee.attackerModifiers);
    describeFighter(form, "defender", *target, melee, melee.defenderSupport, melee.defenderModifiers);
    describeDefensiveFire(form, action, *unit, *target);
}

void describeRest(FormBuilder& form, Bombard& action)
{
    const Language& language = form.language;
    form.distance("range", language.tr("Range") + " (" + distanceUnitName(language, form.battle.rules()) + u')',
                  action.range, language.tr("What is the range?"));
    std::string ammo = action.ammo == Ammo::Ball ? "ball" : "canister";
    form.choice("ammo", language.tr("Shot"), ammo,
                {{"ball", ammoName(language, Ammo::Ball)}, {"canister", ammoName(language, Ammo::Canister)}});
    action.ammo = ammo == "ball" ? Ammo::Ball : Ammo::Canister;
    if (const auto target = form.battle.find(action.target))
        form.choice("posture", language.tr("Posture"), action.posture,
                    form.optionsOf(posturesFor(form.battle, *target)));
}

void describeRest(FormBuilder& form, Volley& action)
{
    const Language& language = form.language;
    const auto unit = form.battle.find(action.unit);
    const auto target = form.battle.find(action.target);
    if (!unit || !target)
        return;
    FieldOptions named;
    for (const NamedPercentage& each : form.context.memory.percentages)
        named.push_back({language.display(each.percent), language.shippedName(each.name)});
    const QString wanted = language.tr("What is the percentage?");

    form.go = language.tr("Fire the volley");
    form.side = form.battle.sideOf(*unit);
    form.decimal("percent", language.tr("Percentage"), action.percent, wanted, named);
    form.whole("firers", language.tr("Firers"), action.firers, form.battle.firers(*unit));
    form.side = form.battle.sideOf(*target);
    bool replies = action.replyPercent.has_value();
    form.tick("replies", language.say("%1 fires back at once", action.target), replies);
    if (!replies) {
        action.replyPercent.reset();
        action.replyFirers.reset();
        return;
    }
    action.replyPercent = action.replyPercent.value_or(action.percent);
    form.decimal("replyPercent", language.tr("Percentage in reply"), *action.replyPercent, wanted, named);
    form.whole("replyFirers", language.tr("Firers in reply"), action.replyFirers, form.battle.firers(*target));
}

void describeAsk(FormBuilder& form, const Ask& ask, std::map<std::string, AskValue>& with)
{
    constexpr int mostListed = 12;
    const QString key = "with." + display(ask.id);
    const QString label = form.language.shippedName(ask.name);
    const AskValue usual = ask.choices.empty() ? AskValue(ask.usual) : AskValue(ask.choices.front().id);
    AskValue value = with.contains(ask.id) ? with.at(ask.id) : usual;
    if (const auto* tick = std::get_if<bool>(&value))
        value = int{*tick};
    const AskValue before = value;
    if (auto* id = std::get_if<std::string>(&value)) {
        form.choice(key, label, *id, form.optionsOf(ask.choices));
    } else if (int& number = std::get<int>(value); !ask.most) {
        bool isOn = number != 0;
        form.tick(key, label, isOn);
        number = int{isOn};
    } else if (*ask.most - ask.least < mostListed) {
        FieldOptions options;
        for (int each = ask.least; each <= *ask.most; ++each)
            options.push_back({QString::number(each), form.language.display(each)});
        std::string chosen = std::to_string(number);
        form.choice(key, label, chosen, options);
        number = display(chosen).toInt();
    } else {
        form.whole(key, label, number);
    }
    if (value != before)
        with[ask.id] = ask.isTick() ? AskValue(std::get<int>(value) != 0) : value;
}

void describeRest(FormBuilder& form, Act& action)
{
    const Procedure* procedure = findById(form.battle.rules().procedures, action.procedure);
    const auto unit = form.battle.find(action.unit);
    if (!procedure || !unit)
        return;
    // With hidden sheets, the enemy's weapons are not for this form to list.
    form.side = form.battle.sideOf(*unit);
    if (const auto& weapons = form.battle.outfitOf(*unit).weapons(); procedure->weapon && weapons.size() > 1) {
        FieldOptions options;
        for (const Weapon& weapon : weapons)
            options.push_back({display(weapon.name), form.language.shippedName(weapon.name)});
        std::string name = action.weapon.value_or(weapons.front().name);
        form.choice("weapon", form.language.tr("Weapon"), name, options);
        if (action.weapon || name != weapons.front().name)
            action.weapon = name;
    }
    for (const Ask& ask : procedure->asks)
        describeAsk(form, ask, action.with);
}

// ---- By hand

template <OneOf<Cross, Restore> Kind>
void describeRest(FormBuilder& form, Kind& action)
{
    form.whole("set", form.language.tr("Set"), action.box.set);
    form.whole("row", form.language.tr("Row"), action.box.row);
    form.whole("box", form.language.tr("Box"), action.box.position);
}

void describeRest(FormBuilder& form, PlainHit& action)
{
    form.go = verbName(form.language, Verb::Hit);
    form.whole("total", form.language.tr("Total"), action.total, form.language.tr("What is the total?"));
    if (!action.more.empty())
        form.signedNumbers("more", form.language.tr("Further hits"), action.more);
}

void describeRest(FormBuilder& form, Casualties& action)
{
    form.whole("figures", form.language.tr("Figures"), action.figures);
}

void describeRest(FormBuilder& form, Mark& action)
{
    form.choice("track", form.language.tr("Track"), action.track, form.optionsOf(form.battle.rules().tracks));
    if (action.to)
        form.whole("to", form.language.tr("Marked up to box"), *action.to);
    else
        form.whole("boxes", form.language.tr("Boxes"), action.boxes);
}

void describeRest(FormBuilder& form, SetMarker& action)
{
    form.choice("marker", form.language.tr("Marker"), action.marker, form.optionsOf(form.battle.rules().markers));
    form.tick("on", form.language.tr("The marker is set"), action.on);
}

void describeRest(FormBuilder& form, Count& action)
{
    form.choice("counter", form.language.tr("Counter"), action.counter, form.optionsOf(form.battle.rules().counters));
    if (action.to)
        form.whole("to", form.language.tr("Becomes"), *action.to);
    else
        form.whole("add", form.language.tr("Add"), action.add, 0);
}

void describeRest(FormBuilder& form, Remove& action)
{
    form.go = form.language.tr("Remove");
    if (!action.on)
        return;
    form.text("reason", form.language.tr("Reason"), action.reason);
    for (const std::string& reason : removalReasons(form.battle.rules()))
        form.fields.back().options.push_back({display(reason), form.language.shippedName(reason)});
    if (const auto unit = form.battle.find(action.unit); unit && !form.amends()) {
        std::vector<UnitIndex> enemies = form.battle.unitsOf(enemyOf(form.battle.sideOf(*unit)));
        std::erase_if(enemies, [&](UnitIndex it) { return !form.battle.isOnTable(it); });
        form.choice("from", form.language.tr("Done by"), action.from,
                    withNone(form.optionsOf(enemies), form.language.tr("Nobody")));
    }
}

void describeRest(FormBuilder& form, Assign& action)
{
    form.choice("from", form.language.tr("From"), action.from.text, everyPost(form));
    form.choice("to", form.language.tr("To"), action.to.text, everyPost(form));
    form.whole("count", form.language.tr("Officers"), action.count);
}

void describeRest(FormBuilder& form, AdjustOfficers& action)
{
    form.choice("at", form.language.tr("Troop"), action.at.text, everyPost(form));
    form.whole("count", form.language.tr("Officers"), action.count);
}

void describeRest(FormBuilder& form, SetStatus& action)
{
    bool fallsBack = action.status == Status::FallingBack;
    form.tick("status", statusName(form.language, Status::FallingBack), fallsBack);
    action.status = fallsBack ? Status::FallingBack : Status::Steady;
}

void describeRest(FormBuilder& form, EditUnit& action)
{
    form.go = form.language.tr("Write it");
    if (action.name)
        form.text("name", form.language.tr("Name"), *action.name);
    if (action.note)
        form.text("note", form.language.tr("Note on its card"), *action.note);
}

void describeRest(FormBuilder& form, SetPlayer& action)
{
    form.text("player", form.language.tr("Player"), action.player);
}

void describeRest(FormBuilder& form, Note& action)
{
    form.text("text", form.language.tr("Note"), action.text);
}

void describeRest(FormBuilder& form, Arrive& action)
{
    if (action.bound)
        form.whole("bound", form.language.tr("Comes on in bound"), *action.bound);
}

void describeRest(FormBuilder& form, Hold& action)
{
    FieldOptions objectives;
    for (const Objective& objective : form.battle.staging().objectives)
        objectives.push_back({display(objective.id), display(objective.name)});
    form.choice("objective", form.language.tr("Objective"), action.objective, objectives);
    form.choice("side", form.language.tr("Side"), action.side, withNone(everySide(form), form.language.tr("Nobody")));
}

void describeRest(FormBuilder& form, EndBattle& action)
{
    if (action.winner)
        form.choice("winner", form.language.tr("Winner"), action.winner,
                    withNone(everySide(form), form.language.tr("Nobody"), display(drawId)));
    form.text("reason", form.language.tr("Reason"), action.reason);
}

} // namespace

void describe(FormBuilder& form, Action& action)
{
    // A melee is a charge that is in contact and meets no fire, so each becomes the other as its form is filled in.
    const bool wasMelee = std::holds_alternative<Melee>(action);
    if (wasMelee)
        action = Charge{.melee = std::get<Melee>(action), .inContact = true};
    std::visit(
        [&](auto& kind) {
            if (form.amends())
                describeParties(form, kind);
            describeRest(form, kind);
        },
        action);
    if (const auto* charge = std::get_if<Charge>(&action); charge && charge->inContact && !charge->defensiveFire &&
                                                           charge->fireFrom.empty() && (wasMelee || form.isTouched()))
        action = Melee(charge->melee);
}

} // namespace battlesheet
