#include "Narration.h"

#include "Tr.h"
#include "Wording.h"

#include <algorithm>
#include <map>
#include <span>

namespace battlesheet {
namespace {

struct ActionNarrator {
    const Battle& battle;
    Naming naming;

    QString name(const UnitId& id) const
    {
        const auto unit = battle.find(id);
        return unit && naming == Naming::Full ? unitName(battle, *unit) : display(id);
    }
    QString name(const TroopId& id) const
    {
        const auto troop = battle.find(id);
        return troop || id == reserveId ? postName(battle, {{}, troop}) : display(id);
    }
    QString name(const SideId& id) const
    {
        const auto side = battle.find(id);
        return side ? display(battle.side(*side).name) : display(id);
    }

    QString operator()(const Cross& it) const { return fill(Tr::tr("Box crossed on %1"), name(it.unit)); }
    QString operator()(const Restore& it) const { return fill(Tr::tr("Box restored on %1"), name(it.unit)); }
    QString operator()(const PlainHit& it) const { return fill(Tr::tr("Hit of %1 on %2"), it.total, name(it.unit)); }
    QString operator()(const Casualties& it) const
    {
        return fill(it.figures < 0 ? Tr::tr("Figures back to %1") : Tr::tr("Casualties on %1"), name(it.unit));
    }
    QString operator()(const Assign& it) const
    {
        return fill(Tr::tr("%1 moves %n Officer(s) from %2 to %3", nullptr, it.count), name(it.side), name(it.from),
                    name(it.to));
    }
    QString operator()(const AdjustOfficers& it) const
    {
        return fill(it.count < 0 ? Tr::tr("The umpire takes %n Officer(s) from %1 (%2)", nullptr, -it.count)
                                 : Tr::tr("The umpire gives %n Officer(s) to %1 (%2)", nullptr, it.count),
                    name(it.at), name(it.side));
    }
    QString operator()(const SetStatus& it) const
    {
        return fill(Tr::tr("The umpire marks %1 as %2"), name(it.unit), statusName(it.status));
    }
    QString operator()(const EditUnit& it) const
    {
        QStringList changes;
        if (it.name)
            changes << fill(Tr::tr("%1 is renamed “%2”"), it.unit, *it.name);
        if (it.troop)
            changes << fill(Tr::tr("%1 joins %2"), name(it.unit), name(*it.troop));
        if (it.muskets) {
            changes << fill(*it.muskets > 0 ? Tr::tr("%1 has %n musket(s)", nullptr, *it.muskets)
                                            : Tr::tr("All of %1 can fire"),
                            name(it.unit));
        }
        if (it.tenths)
            changes << fill(Tr::tr("%1 carries %n tenth(s)", nullptr, *it.tenths), name(it.unit));
        return changes.isEmpty() ? name(it.unit) : changes.join("; ");
    }
    QString operator()(const Reinforce& it) const { return fill(Tr::tr("A late unit joins %1"), name(it.troop)); }
    QString operator()(const EndHalfBound&) const { return Tr::tr("End half-bound"); }
    QString operator()(const Note& it) const { return naming == Naming::Full ? display(it.text) : Tr::tr("Note"); }
    QString operator()(const Move& it) const { return fill(Tr::tr("%1 tests to move"), name(it.troop)); }
    QString operator()(const MoveAll& it) const { return fill(Tr::tr("%1 tests to move"), name(it.side)); }
    QString operator()(const Close& it) const { return fill(Tr::tr("%1 tests to close"), name(it.unit)); }
    QString operator()(const TestMorale& it) const { return fill(Tr::tr("%1 tests morale"), name(it.unit)); }
    QString operator()(const Rally& it) const { return fill(Tr::tr("%1 tries to rally"), name(it.unit)); }
    QString operator()(const RallyAll& it) const { return fill(Tr::tr("%1 tries to rally"), name(it.side)); }
    QString operator()(const Fire& it) const { return between(Tr::tr("%1 fires on %2"), it); }
    QString operator()(const Melee& it) const { return between(Tr::tr("%1 attacks %2"), it); }
    QString operator()(const Charge& it) const { return between(Tr::tr("%1 charges %2"), it.melee); }
    QString operator()(const Bombard& it) const
    {
        const QString shot =
            between(it.ammo == Ammo::Ball ? Tr::tr("%1 fires ball at %2") : Tr::tr("%1 fires canister at %2"), it);
        const Posture* posture = findById(battle.rules().artillery.postures, it.posture);
        return posture && naming == Naming::Full ? shot + " (" + localName(posture->name) + u')' : shot;
    }
    QString operator()(const Volley& it) const
    {
        return between(it.replyPercent ? Tr::tr("%1 and %2 exchange volleys") : Tr::tr("%1 fires a volley at %2"), it);
    }
    QString operator()(const CatchUp&) const { return Tr::tr("Catch-up from paper"); }

    template <class Kind>
    QString between(const QString& pattern, const Kind& action) const
    {
        return fill(pattern, name(action.unit), name(action.target));
    }
};

struct Harm {
    int boxes = 0;
    int sets = 0;
    int figures = 0;
};

QString harmText(Harm harm)
{
    QStringList parts;
    if (harm.sets > 0)
        parts << Tr::tr("%n Set(s)", nullptr, harm.sets);
    if (harm.boxes > 0)
        parts << Tr::tr("%n box(es)", nullptr, harm.boxes);
    if (harm.figures != 0)
        parts << Tr::tr("%n figure(s)", nullptr, std::abs(harm.figures));
    return parts.isEmpty() ? Tr::tr("no harm") : parts.join(", ");
}

/// By unit. A box that loses a Set counts as the Set.
QStringList harmTexts(const Battle& battle, std::span<const Effect> effects, bool isCharge)
{
    std::map<UnitIndex, Harm> harms;
    for (const Effect& effect : effects) {
        std::visit(Overloaded{
                       [&](const Hit& it) { harms.try_emplace(it.target); },
                       [&](const BoxCrossed& it) {
                           (it.setLost ? harms[it.unit].sets : harms[it.unit].boxes) += it.setLost ? 1 : it.boxes;
                       },
                       [&](const FiguresLost& it) { harms[it.unit].figures += it.figures; },
                       [](const auto&) {},
                   },
                   effect);
    }
    // A charge that is stopped by fire harms only the charger, so there the unit is named too.
    const bool named = harms.size() > 1 || isCharge;
    QStringList texts;
    for (const auto& [unit, harm] : harms)
        texts << (named ? fill(Tr::tr("%2 on %1"), battle.unit(unit).id, harmText(harm)) : harmText(harm));
    return texts;
}

QString testOutcome(const Battle& battle, const Tested& test)
{
    const QString who = display(battle.unit(test.unit.value_or(UnitIndex{})).id);
    if (test.kind == TestKind::Close)
        return fill(test.passed() ? Tr::tr("%1 closes") : Tr::tr("%1 halts"), who);
    if (test.kind == TestKind::Morale)
        return fill(test.passed() ? Tr::tr("%1 holds") : Tr::tr("%1 falls back"), who);
    if (test.kind == TestKind::Rally)
        return fill(test.passed() ? Tr::tr("%1 rallies") : Tr::tr("%1 does not rally"), who);
    return {};
}

QString officerOutcome(const Battle& battle, const OfficersMoved& moved)
{
    if (moved.cause == OfficerCause::AssignedOutOfTurn)
        return Tr::tr("out of turn");
    if (moved.cause == OfficerCause::Lost && moved.from)
        return fill(Tr::tr("%1 loses an Officer"), battle.side(moved.from->side).name);
    if (moved.cause == OfficerCause::Deserted && moved.to)
        return fill(Tr::tr("an Officer deserts to %1"), battle.side(moved.to->side).name);
    return {};
}

/// "Left wing: 20″ for A3, A4; 12″ for A1", or one distance if all have the same.
QString moveText(const Battle& battle, const TroopMoved& moved)
{
    std::map<int, QStringList, std::greater<>> byDistance;
    for (const UnitIndex unit : battle.troop(moved.troop).units) {
        if (!battle.isDestroyed(unit))
            byDistance[moveAllowance(battle.rules(), battle.typeOf(unit), moved.passed)]
                << display(battle.unit(unit).id);
    }
    QStringList parts;
    for (const auto& [distance, ids] : byDistance) {
        const QString far = distanceText(battle.rules(), distance);
        parts << (byDistance.size() == 1 ? far : fill(Tr::tr("%1 for %2"), far, ids.join(", ")));
    }
    return fill(Tr::tr("%1 moves %2."), battle.troop(moved.troop).name, parts.join("; "));
}

QString rosterInstruction(const Battle& battle, const FiguresLost& loss)
{
    if (loss.figures == 0)
        return {};
    QStringList sentences;
    if (loss.standsOff > 0)
        sentences << Tr::tr("Take off %n stand(s).", nullptr, loss.standsOff);
    else if (loss.standsOff < 0)
        sentences << Tr::tr("Put back %n stand(s).", nullptr, -loss.standsOff);
    sentences << (loss.malus > 0 ? fill(Tr::tr("Malus %1."), loss.malus) : Tr::tr("No malus."));
    return unitName(battle, loss.unit) + ": " + sentences.join(u' ');
}

QString officerInstruction(const Battle& battle, const OfficersMoved& moved)
{
    if (!moved.from)
        return {};
    const QString from = postName(battle, *moved.from);
    const std::string& side = battle.side(moved.from->side).name;
    if (moved.cause == OfficerCause::Lost)
        return fill(Tr::tr("%1 takes an Officer off %2."), side, from);
    if (moved.cause == OfficerCause::Deserted && moved.to)
        return fill(Tr::tr("An Officer goes from %2 (%1) to the reserve of %3."), side, from,
                    battle.side(moved.to->side).name);
    return {};
}

} // namespace

QString actionText(const Battle& battle, const Action& action, Naming naming)
{
    return std::visit(ActionNarrator{battle, naming}, action);
}

QString stepText(const Battle& battle, const Step& step)
{
    if (step.isCorrection)
        return fill(Tr::tr("Correction of action %1"), step.from + 1);
    return actionText(battle, step.added.front()->action, Naming::IdsOnly);
}

QString outcomeText(const Battle& battle, const Effects& effects)
{
    const auto id = [&](UnitIndex unit) { return battle.unit(unit).id; };
    QStringList parts;
    const auto isTest = [](TestKind kind) {
        return [kind](const Effect& it) {
            return std::holds_alternative<Tested>(it) && std::get<Tested>(it).kind == kind;
        };
    };
    const bool isCharge = std::ranges::any_of(effects, isTest(TestKind::Close));
    // Harm is summed up to the next morale test, which keeps defensive fire apart from the melee after it.
    auto untold = effects.begin();
    for (auto effect = effects.begin(); effect != effects.end(); ++effect) {
        const auto tellHarm = [&] {
            if (effect < untold)
                return;
            untold = std::find_if(effect, effects.end(), isTest(TestKind::Morale));
            parts << harmTexts(battle, {effect, untold}, isCharge);
        };
        std::visit(Overloaded{
                       [&](const Hit&) { tellHarm(); },
                       [&](const BoxCrossed&) { tellHarm(); },
                       [&](const FiguresLost&) { tellHarm(); },
                       [&](const BoxRestored& it) { parts << Tr::tr("%n box(es) restored", nullptr, it.boxes); },
                       [&](const Tested& it) { parts << testOutcome(battle, it); },
                       [&](const OfficersMoved& it) { parts << officerOutcome(battle, it); },
                       [&](const Evaded& it) { parts << fill(Tr::tr("%1 evades"), id(it.unit)); },
                       [&](const MeleeWon& it) {
                           parts << fill(Tr::tr("%1 wins"), id(it.winner));
                           if (std::find(effect, effects.end(), Effect(StatusSet{it.loser, Status::FallingBack})) !=
                               effects.end())
                               parts << fill(Tr::tr("%1 falls back"), id(it.loser));
                       },
                       [&](const UnitDestroyed& it) { parts << fill(Tr::tr("%1 is destroyed"), id(it.unit)); },
                       [&](const UnitJoined& it) { parts << display(it.unit.id) + u' ' + display(it.unit.name); },
                       [&](const Decided& it) { parts << resultText(battle, it); },
                       [](const auto&) {},
                   },
                   *effect);
    }
    if (const auto moves = effectsOf<TroopMoved>(effects); moves.size() == 1)
        parts << (moves.front().passed ? Tr::tr("passed") : Tr::tr("failed"));
    else if (!moves.empty())
        parts << fill(Tr::tr("%1 of %2 passed"), std::ranges::count(moves, true, &TroopMoved::passed), moves.size());
    parts.removeAll(QString());
    return parts.join("; ");
}

QString headline(const Battle& battle, const Entry& entry)
{
    const QString outcome = outcomeText(battle, entry.effects);
    const auto turns = effectsOf<HalfBoundEnded>(entry.effects);
    if (std::holds_alternative<EndHalfBound>(entry.action) && !turns.empty())
        return outcome.isEmpty() ? turnText(battle, turns.back().bound, turns.back().activeSide) : outcome;
    const QString action = actionText(battle, entry.action);
    return outcome.isEmpty() ? action : fill(Tr::tr("%1: %2"), action, outcome);
}

QStringList instructions(const Battle& battle, const Effects& effects)
{
    const auto about = [&](const QString& pattern, UnitIndex unit) { return fill(pattern, unitName(battle, unit)); };
    QStringList sentences;
    for (const Effect& effect : effects) {
        sentences << std::visit(
            Overloaded{
                [&](const TroopMoved& it) { return moveText(battle, it); },
                [&](const Tested& it) {
                    const bool halts = it.kind == TestKind::Close && !it.passed() && it.unit;
                    return halts ? about(Tr::tr("%1 halts short of contact."), *it.unit) : QString();
                },
                [&](const StatusSet& it) {
                    return about(it.status == Status::Steady ? Tr::tr("%1 is steady again.") : Tr::tr("%1 falls back."),
                                 it.unit);
                },
                [&](const Evaded& it) { return about(Tr::tr("%1 evades: there is no melee."), it.unit); },
                [&](const FiguresLost& it) { return rosterInstruction(battle, it); },
                [&](const UnitDestroyed& it) {
                    return about(Tr::tr("%1 is destroyed: take it off the table."), it.unit);
                },
                [&](const OfficersMoved& it) { return officerInstruction(battle, it); },
                [](const auto&) { return QString(); },
            },
            effect);
    }
    sentences.removeAll(QString());
    return sentences;
}

} // namespace battlesheet
