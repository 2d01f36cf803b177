#include "text/Instructions.h"

#include "text/ActionText.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ScenarioText.h"

#include <map>

namespace battlesheet {
namespace {

/// "Left wing: 20″ for A3, A4; 12″ for A1", or one distance if all have the same.
QString moveText(const Language& language, const Battle& battle, const TroopMoved& moved)
{
    std::map<int, QStringList, std::greater<>> byDistance;
    QStringList fallingBack;
    for (const UnitIndex unit : battle.troop(moved.troop).units) {
        if (battle.status(unit) == Status::FallingBack)
            fallingBack << display(battle.unit(unit).id);
        else if (battle.isOnTable(unit))
            byDistance[moveAllowance(battle.rules(), battle.typeOf(unit), moved.passed)]
                << display(battle.unit(unit).id);
    }
    QStringList parts;
    for (const auto& [distance, ids] : byDistance) {
        const QString far = distanceText(language, battle.rules(), distance);
        parts << (byDistance.size() == 1 ? far : language.say("%1 for %2", far, ids.join(", ")));
    }
    QStringList sentences;
    if (!parts.isEmpty())
        sentences << language.say("%1 moves %2.", labelWithinSide(battle, moved.troop), parts.join("; "));
    if (!fallingBack.isEmpty())
        sentences << language.say("Still falling back, with no normal move: %1.", fallingBack.join(", "));
    return sentences.join(u' ');
}

QString rosterInstruction(const Language& language, const Battle& battle, const FiguresLost& loss)
{
    if (loss.figures == 0)
        return {};
    QStringList sentences;
    if (loss.standsOff > 0)
        sentences << language.tr("Take off %n stand(s).", nullptr, loss.standsOff);
    else if (loss.standsOff < 0)
        sentences << language.tr("Put back %n stand(s).", nullptr, -loss.standsOff);
    sentences << (loss.malus > 0 ? language.say("Malus %1.", loss.malus) : language.tr("No malus."));
    return unitName(battle, loss.unit) + ": " + sentences.join(u' ');
}

QString officerInstruction(const Language& language, const Battle& battle, const OfficersMoved& moved)
{
    if (!moved.from && moved.to && moved.cause == OfficerCause::Deserted)
        return language.say("An Officer deserts to the reserve of %1.", battle.side(moved.to->side).name);
    if (!moved.from)
        return {};
    const QString from = postName(language, battle, *moved.from);
    const std::string& side = battle.side(moved.from->side).name;
    if (moved.cause == OfficerCause::Lost)
        return language.say("%1 takes an Officer off %2.", side, from);
    if (moved.cause == OfficerCause::Deserted && moved.to)
        return language.say("An Officer goes from %2 (%1) to the reserve of %3.", side, from,
                            battle.side(moved.to->side).name);
    return {};
}

} // namespace

QStringList instructions(const Language& language, const Battle& battle, const Effects& effects)
{
    const auto about = [&](const QString& pattern, UnitIndex unit) {
        return language.fill(pattern, unitName(battle, unit));
    };
    QStringList sentences;
    for (const Effect& effect : effects) {
        sentences << std::visit(
            Overloaded{
                [&](const TroopMoved& it) { return moveText(language, battle, it); },
                [&](const Tested& it) {
                    const bool halts = it.kind == TestKind::Close && !it.passed() && it.unit;
                    return halts ? about(language.tr("%1 halts short of contact."), *it.unit) : QString();
                },
                [&](const StatusSet& it) {
                    return about(it.status == Status::Steady ? language.tr("%1 is steady again.")
                                                             : language.tr("%1 falls back."),
                                 it.unit);
                },
                [&](const Evaded& it) { return about(language.tr("%1 evades: there is no melee."), it.unit); },
                [&](const Said& it) {
                    const QString text = language.shippedName(it.text);
                    return it.unit ? language.say("%1: %2", unitName(battle, *it.unit), text) : text;
                },
                [&](const FiguresLost& it) { return rosterInstruction(language, battle, it); },
                [&](const UnitDestroyed& it) {
                    const auto reason = removalIn(effects, it.unit);
                    return reason ? language.say("%1: take it off the table.",
                                                 removalText(language, unitName(battle, it.unit), *reason))
                                  : about(language.tr("%1 is destroyed: take it off the table."), it.unit);
                },
                [&](const Broke& it) { return brokeText(language, battle, it) + u'.'; },
                [&](const OfficersMoved& it) { return officerInstruction(language, battle, it); },
                [](const auto&) { return QString(); },
            },
            effect);
    }
    for (const QString& name : arrivalNames(battle, effects))
        sentences << language.say("%1 arrives: put it on the table.", name);
    sentences.removeAll(QString());
    return sentences;
}

} // namespace battlesheet
