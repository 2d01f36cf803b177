#include "text/ActionText.h"

#include "text/Names.h"
#include "text/ScenarioText.h"

namespace battlesheet {
namespace {

struct ActionNarrator {
    const Language& language;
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
        return troop || id == reserveId ? postName(language, battle, {{}, troop}) : display(id);
    }
    QString name(const SideId& id) const
    {
        const auto side = battle.find(id);
        return side ? display(battle.side(*side).name) : display(id);
    }

    QString dealt(const std::optional<UnitId>& from, const QString& harm) const
    {
        return from ? language.say("%1 (by %2)", harm, name(*from)) : harm;
    }

    template <class Item>
    QString nameIn(const std::vector<Item>& items, const std::string& id) const
    {
        const Item* item = findById(items, id);
        return item ? language.shippedName(item->name) : display(id);
    }

    QString operator()(const Cross& it) const { return language.say("Box crossed on %1", name(it.unit)); }
    QString operator()(const Restore& it) const { return language.say("Box restored on %1", name(it.unit)); }
    QString operator()(const PlainHit& it) const
    {
        QStringList totals{language.display(it.total)};
        for (const int total : it.more)
            totals << language.display(total);
        return dealt(it.from,
                     language.fill(it.more.empty() ? language.tr("Hit of %1 on %2") : language.tr("Hits of %1 on %2"),
                                   totals.join(", "), name(it.unit)));
    }

    QString operator()(const Mark& it) const
    {
        return dealt(it.from, language.fill("%1, %2 %3", name(it.unit), nameIn(battle.rules().tracks, it.track),
                                            it.to ? "→ " + language.display(*it.to) : signedText(language, it.boxes)));
    }
    QString operator()(const Count& it) const
    {
        const QString who = it.unit ? name(*it.unit) : it.troop ? name(*it.troop) : name(it.side.value_or(SideId()));
        const QString change = it.to ? "→ " + language.display(*it.to) : signedText(language, it.add.value_or(0));
        return dealt(it.from, language.fill("%1, %2 %3", who, nameIn(battle.rules().counters, it.counter), change));
    }
    QString operator()(const Remove& it) const
    {
        if (!it.on)
            return language.say("%1 is brought back", name(it.unit));
        return dealt(it.from, removalText(language, name(it.unit), it.reason));
    }
    QString operator()(const Act& it) const
    {
        const QString weapon =
            it.weapon && naming == Naming::Full ? ", " + isolated(language.shippedName(*it.weapon)) : QString();
        return language.fill("%1 (%2)", nameIn(battle.rules().procedures, it.procedure),
                             (it.target ? name(it.unit) + " → " + name(*it.target) : name(it.unit)) + weapon);
    }
    QString operator()(const Several& it) const
    {
        QStringList steps;
        for (const Action& step : it.steps)
            steps << std::visit(*this, step);
        return steps.join("; ");
    }

    QString operator()(const SetMarker& it) const
    {
        return language.fill(it.on ? language.tr("%1 is marked “%2”") : language.tr("%1 is no longer “%2”"),
                             it.unit ? name(*it.unit) : name(it.troop.value_or(TroopId())),
                             nameIn(battle.rules().markers, it.marker));
    }

    QString operator()(const Casualties& it) const
    {
        return dealt(it.from,
                     language.fill(it.figures < 0 ? language.tr("Figures back to %1") : language.tr("Casualties on %1"),
                                   name(it.unit)));
    }
    QString operator()(const Assign& it) const
    {
        return language.fill(language.tr("%1 moves %n Officer(s) from %2 to %3", nullptr, it.count), name(it.side),
                             name(it.from), name(it.to));
    }
    QString operator()(const AdjustOfficers& it) const
    {
        return language.fill(it.count < 0
                                 ? language.tr("The umpire takes %n Officer(s) from %1 (%2)", nullptr, -it.count)
                                 : language.tr("The umpire gives %n Officer(s) to %1 (%2)", nullptr, it.count),
                             name(it.at), name(it.side));
    }
    QString operator()(const SetStatus& it) const
    {
        return language.say("The umpire marks %1 as %2", name(it.unit), statusName(language, it.status));
    }
    QString operator()(const EditUnit& it) const
    {
        QStringList changes;
        if (it.name)
            changes << language.say("%1 is renamed “%2”", it.unit, *it.name);
        if (it.troop)
            changes << language.say("%1 joins %2", name(it.unit), name(*it.troop));
        if (it.muskets) {
            changes << language.fill(*it.muskets > 0 ? language.tr("%1 has %n musket(s)", nullptr, *it.muskets)
                                                     : language.tr("All of %1 can fire"),
                                     name(it.unit));
        }
        if (it.tenths)
            changes << language.fill(language.tr("%1 carries %n tenth(s)", nullptr, *it.tenths), name(it.unit));
        if (it.note)
            changes << (it.note->empty() ? language.say("The note on %1 is removed", name(it.unit))
                                         : language.say("Note on %1: %2", name(it.unit), *it.note));
        if (it.traits || !it.stats.empty() || !it.tracks.empty())
            changes << language.say("The profile of %1 is changed", name(it.unit));
        return changes.isEmpty() ? name(it.unit) : changes.join("; ");
    }
    QString operator()(const SetPlayer& it) const
    {
        const QString what = it.unit ? name(*it.unit) : it.troop ? name(*it.troop) : name(it.side.value_or(SideId()));
        return it.player.empty() ? language.say("Nobody plays %1", what) : language.say("%1 plays %2", it.player, what);
    }
    QString operator()(const Reinforce& it) const { return language.say("A late unit joins %1", name(it.troop)); }
    QString operator()(const Arrive& it) const
    {
        const QString who = it.unit ? name(*it.unit) : name(it.troop.value_or(TroopId()));
        return it.bound ? language.say("%1 is now due in bound %2", who, *it.bound)
                        : language.say("The umpire brings on %1", who);
    }
    QString operator()(const Hold& it) const
    {
        const Objective* objective = findById(battle.staging().objectives, it.objective);
        const std::string& place = objective ? objective->name : it.objective;
        return it.side ? language.say("%1 takes “%2”", name(*it.side), place)
                       : language.say("Nobody holds “%1”", place);
    }
    QString operator()(const EndBattle&) const { return language.tr("The battle ends"); }
    QString operator()(const EndHalfBound&) const { return endTurnName(language, battle.rules()); }
    QString operator()(const Note& it) const { return naming == Naming::Full ? display(it.text) : language.tr("Note"); }
    QString operator()(const Move& it) const { return language.say("%1 tests to move", name(it.troop)); }
    QString operator()(const MoveAll& it) const
    {
        return language.say("%1 tests to move", it.player.empty() ? name(it.side) : display(it.player));
    }
    QString operator()(const Close& it) const { return language.say("%1 tests to close", name(it.unit)); }
    QString operator()(const TestMorale& it) const { return language.say("%1 tests morale", name(it.unit)); }
    QString operator()(const Rally& it) const { return language.say("%1 tries to rally", name(it.unit)); }
    QString operator()(const RallyAll& it) const
    {
        return language.say("%1 tries to rally", it.player.empty() ? name(it.side) : display(it.player));
    }
    QString operator()(const Fire& it) const { return between(language.tr("%1 fires on %2"), it); }
    QString operator()(const Melee& it) const { return between(language.tr("%1 attacks %2"), it); }
    QString operator()(const Charge& it) const { return between(language.tr("%1 charges %2"), it.melee); }
    QString operator()(const Bombard& it) const
    {
        const QString shot = between(
            it.ammo == Ammo::Ball ? language.tr("%1 fires ball at %2") : language.tr("%1 fires canister at %2"), it);
        const Posture* posture = findById(battle.rules().artillery.postures, it.posture);
        return posture && naming == Naming::Full ? shot + " (" + language.shippedName(posture->name) + u')' : shot;
    }
    QString operator()(const Volley& it) const
    {
        return between(
            it.replyPercent ? language.tr("%1 and %2 exchange volleys") : language.tr("%1 fires a volley at %2"), it);
    }
    QString operator()(const SetOptions&) const { return language.tr("The umpire changes the options"); }
    QString operator()(const CatchUp&) const { return language.tr("Catch-up from paper"); }

    template <class Kind>
    QString between(const QString& pattern, const Kind& action) const
    {
        return language.fill(pattern, name(action.unit), name(action.target));
    }
};

} // namespace

QString actionText(const Language& language, const Battle& battle, const Action& action, Naming naming)
{
    return std::visit(ActionNarrator{language, battle, naming}, action);
}

QString stepText(const Language& language, const Battle& battle, const Step& step)
{
    if (step.isCorrection)
        return language.say("Correction of action %1", step.from + 1);
    return actionText(language, battle, step.added.front()->action, Naming::IdsOnly);
}

QString removalText(const Language& language, const QString& unit, const std::string& reason)
{
    return reason.empty() ? language.say("%1 is removed", unit)
                          : language.say("%1 is removed (%2)", unit, language.shippedName(reason));
}

} // namespace battlesheet
