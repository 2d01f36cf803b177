#include "Fixtures.h"

#include "armies/StartingDamage.h"
#include "battle/Muster.h"
#include "battle/Verbs.h"
#include "formats/ActionJson.h"
#include "formats/RuleSetJson.h"
#include "formats/Shipped.h"
#include "text/Language.h"

namespace battlesheet::fixtures {
namespace {

template <class Value>
Value orDie(Result<Value> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message()));
    return std::move(*result);
}

template <class List>
auto anyOf(const List& list, Generator& generator)
{
    return list[generator.below(static_cast<int>(list.size()))];
}

} // namespace

QJsonObject json(QByteArray text)
{
    return orDie(parseJson(text.replace('\'', '"')));
}

Request request(const QByteArray& text)
{
    return orDie(readRequest(json(text)));
}

QString difference(const QJsonValue& wanted, const QJsonValue& got, const QString& path)
{
    if (!wanted.isObject() || !got.isObject())
        return wanted == got ||
                       (wanted.isDouble() && got.isDouble() && std::abs(wanted.toDouble() - got.toDouble()) < 1e-9)
                   ? QString()
                   : path + ": " + compactJson({{"wanted", wanted}, {"got", got}});
    QString found;
    for (const QString& key : wanted.toObject().keys())
        found += difference(wanted[key], got[key], path + u'.' + key);
    return found;
}

RuleSet rules(const std::string& id)
{
    return *findById(shippedRuleSets(), id);
}

RuleSet withClubRecords(RuleSet rules)
{
    const RuleSet club = orDie(readRuleSet(json(R"({'id': 'club', 'plays': {}, 'types': [{'id': 'any'}],
        'tracks': [{'id': 'armour', 'boxes': 2, 'overflow': 'wounds'},
                   {'id': 'wounds', 'boxes': 6, 'destroys': true, 'values': ['3', '2', '1'],
                    'states': [{'id': 'shaken', 'at': 3, 'modifiers': {'fire': -10, 'melee': -15, 'morale': -20}}]},
                   {'id': 'ammo', 'boxes': 4, 'recovers': 1, 'states': [{'id': 'empty', 'at': 4, 'cannot': ['fire']}]}],
        'markers': [{'id': 'disordered', 'clears': true, 'cannot': ['attack']},
                    {'id': 'inspired', 'group': 'mood', 'modifiers': {'morale': 15}},
                    {'id': 'halted', 'on': 'troop', 'clears': true, 'modifiers': {'morale': -5}},
                    {'id': 'wary', 'group': 'mood', 'clears': 'bound'}],
        'counters': [{'id': 'luck', 'start': 2, 'least': -3, 'most': 5}, {'id': 'orders', 'on': 'troop', 'resets': true},
                     {'id': 'glory', 'on': 'side', 'scores': true}],
        'traits': [{'id': 'stubborn', 'sets': 1, 'modifiers': {'melee': 5}}],
        'stats': [{'id': 'save'}],
        'breaks': [{'of': 'troop', 'percent': 50, 'when': ['shaken', 'disordered']},
                   {'of': 'side', 'percent': 80, 'when': ['shaken']}]})")));
    rules.tracks = club.tracks;
    rules.markers = club.markers;
    rules.traits.push_back(club.traits.front());
    rules.stats = club.stats;
    rules.breaks = club.breaks;
    rules.counters = club.counters;
    return rules;
}

RuleSet withProcedures(RuleSet rules)
{
    QJsonObject file = writeRuleSet(withClubRecords(std::move(rules)));
    file["procedures"] = json(R"({'all': [
        {'id': 'snipe', 'target': 'enemy', 'kind': 'fire',
         'asks': [{'id': 'aimed'}, {'id': 'cover', 'most': 2},
                  {'id': 'light', 'choices': [{'id': 'day', 'value': 0}, {'id': 'dusk', 'value': 1}]}],
         'steps': [{'id': 'hits', 'throw': '2 + aimed', 'need': '4 + light + unit.shaken', 'reroll': '1'},
                   {'id': 'saves', 'throw': 'hits', 'need': '6 - cover - target.luck / 2', 'by': 'target'},
                   {'mark': 'armour', 'add': 'hits - saves'}, {'if': 'hits.best', 'set': 'wary'},
                   {'if': 'hits > saves', 'count': 'glory', 'add': '1', 'on': 'unit'},
                   {'if': 'target.shaken and hits > saves', 'run': 'nerve'}]},
        {'id': 'cheer', 'target': 'friend', 'steps': [{'set': 'inspired'}, {'count': 'orders', 'add': '1'}]},
        {'id': 'nerve', 'steps': [{'id': 'score', 'throw': '2', 'plus': 'unit.luck'},
            {'table': [{'if': 'score <= 4', 'say': 'Breaks', 'then': [{'remove': 'routed'}]}, {'say': 'Holds'}]}]}]})")
        ["all"];
    return orDie(readRuleSet(file));
}

Scenario withStaging(Scenario scenario)
{
    scenario.staging.lastBound = 6;
    scenario.staging.objectives = {{"ford", "The ford", 3, SideId{"blue"}}, {"mill", "The mill"}};
    for (int bound = 2; Army & army : scenario.sides) {
        army.troops.back().arrives = bound++;
        army.troops.front().units.at(1).arrives = 4;
        setMainDamage(army.troops.front().units.front(), scenario.rules, 2);
    }
    return scenario;
}

Scenario sample(const QString& name)
{
    Scenario scenario = orDie(sampleScenario(name));
    scenario.seed = 1;
    return scenario;
}

Battle battleOf(const Scenario& scenario)
{
    return orDie(muster(scenario).map_error([](const Refusal& it) { return explain(local, it); }));
}

Resolution play(Battle& battle, const QByteArray& line, std::int64_t seed)
{
    const Request asked = request(line);
    Resolution resolution = resolve(battle, asked.action, givenOrApp(asked.given, seed));
    if (resolution.isDone())
        battle = resolution.battle;
    return resolution;
}

Action randomAction(const Battle& battle, Generator& generator)
{
    const RuleSet& rules = battle.rules();
    const SideIndex own{generator.below(2)};
    const Side& side = battle.side(own);
    const auto unitOf = [&](SideIndex of) { return battle.unit(anyOf(battle.unitsOf(of), generator)).id; };
    const auto post = [&] {
        return generator.below(3) == 0 ? reserveId : battle.troop(anyOf(side.troops, generator)).id;
    };
    const auto support = [&](SideIndex of) {
        return rules.plays.morale && generator.below(2) == 0 ? std::optional(unitOf(of)) : std::nullopt;
    };
    const auto percent = [&] { return Decimal::tenths(generator.below(300)); };

    const UnitId unit = unitOf(own);
    const UnitId target = unitOf(enemyOf(own));
    const Box box{1 + generator.below(rules.sheet.sets), 1 + generator.below(rules.sheet.rows()),
                  1 + generator.below(3)};
    const Melee melee{unit, target, support(own), support(enemyOf(own)), {generator.below(40) - 10}};
    if (!rules.tracks.empty() && generator.below(4) == 0)
        return Mark{unit, anyOf(rules.tracks, generator).id, generator.below(7) - 2};
    if (!rules.markers.empty() && generator.below(6) == 0)
        return toggleMarker(battle, *battle.find(unit), generator.below(static_cast<int>(rules.markers.size())));

    if (!rules.procedures.empty() && generator.below(3) == 0) {
        const Procedure procedure = anyOf(rules.procedures, generator);
        Act act{procedure.id, unit, procedure.target ? std::optional(target) : std::nullopt};
        for (const Ask& ask : procedure.asks)
            act.with[ask.id] =
                ask.choices.empty() ? AskValue(generator.below(2)) : AskValue(anyOf(ask.choices, generator).id);
        return act;
    }
    const auto from = generator.below(2) == 0 ? std::optional(target) : std::nullopt;
    if (!rules.counters.empty() && generator.below(8) == 0)
        return Count{
            .counter = anyOf(rules.counters, generator).id, .unit = unit, .add = generator.below(9) - 3, .from = from};
    if (!rules.tracks.empty() && generator.below(30) == 0) {
        const std::string& track = anyOf(rules.tracks, generator).id;
        if (generator.below(2) == 0)
            return EditUnit{.unit = unit, .tracks = {{track, {generator.below(9)}}}};
        return Several{{Mark{.unit = unit, .track = track, .from = from},
                        Mark{.unit = unitOf(own), .track = track, .boxes = -2, .withOverflow = true}}};
    }
    if (generator.below(60) == 0)
        return Remove{unit, "routed", generator.below(3) == 0, from};
    if (const auto& objectives = battle.staging().objectives; !objectives.empty() && generator.below(8) == 0) {
        const auto bound = generator.below(4) == 0 ? std::nullopt : std::optional(battle.bound() + generator.below(3));
        const int kind = generator.below(40);
        if (kind == 0)
            return EndBattle{generator.below(2) == 0 ? std::optional(side.id) : std::nullopt};
        if (kind < 24)
            return Hold{anyOf(objectives, generator).id, kind < 20 ? std::optional(side.id) : std::nullopt};
        return kind < 34 ? Arrive{.unit = unit, .bound = bound} : Arrive{.troop = post(), .bound = bound};
    }

    switch (generator.below(28)) {
    case 0: return Cross{unit, box};
    case 1: return Restore{unit, box};
    case 2: return PlainHit{unit, generator.below(130)};
    case 3: return Casualties{unit, generator.below(12) - 4};
    case 4: return Assign{side.id, post(), post(), 1 + generator.below(2)};
    case 5: return AdjustOfficers{side.id, post(), generator.below(4) - 1};
    case 6: return SetStatus{unit, generator.below(2) == 0 ? Status::Steady : Status::FallingBack};
    case 7: return EditUnit{unit, "Renamed " + std::to_string(generator.below(99)), post()};
    case 8: return Reinforce{post(), {.type = anyOf(rules.types, generator).id, .stands = 1 + generator.below(2)}};
    case 9: return EndHalfBound{};
    case 10: return Note{"A note"};
    case 11: return Move{post()};
    case 12: return MoveAll{side.id};
    case 13: return Close{unit};
    case 14: return TestMorale{unit};
    case 15: return Rally{unit};
    case 16: return RallyAll{side.id};
    case 17: return CatchUp{{Casualties{unit, 1}, Casualties{target, 2}}};
    case 18:
    case 19: return melee;
    case 20:
        if (generator.below(3) == 0)
            return Charge{.melee = melee, .fireFrom = {{unitOf(enemyOf(own))}, {unitOf(enemyOf(own))}}};
        return Charge{melee, generator.below(2) == 0};
    case 21: return Volley{unit, target, percent()};
    case 22: return Volley{unit, target, percent(), std::nullopt, percent()};
    case 23:
    case 24:
        return Bombard{unit, target, generator.below(2) == 0 ? Ammo::Ball : Ammo::Canister,
                       rules.plays.artillery ? anyOf(rules.artillery.postures, generator).id : "line", percent()};
    default: return Fire{unit, target, {generator.below(80) - 10}};
    }
}

} // namespace battlesheet::fixtures
