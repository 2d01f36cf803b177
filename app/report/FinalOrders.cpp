#include "report/FinalOrders.h"

#include "analysis/Measures.h"
#include "print/TroopParts.h"
#include "report/Spoilers.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/UnitText.h"

#include <span>

namespace battlesheet {
namespace {

QString finalTroopText(const Language& language, const Battle& battle, TroopIndex index)
{
    const TroopView troop = viewOf(battle, index);
    QStringList players;
    std::optional<int> firstDue;
    for (const UnitIndex unit : battle.troop(index).units) {
        players << display(battle.unit(unit).player);
        firstDue = std::min(firstDue.value_or(limits::bounds), battle.unit(unit).arrives.value_or(1));
    }
    players.removeDuplicates();
    QStringList parts{troop.formations.empty() ? labelWithinSide(battle, index) : display(troop.name),
                      commandText(troop)};
    parts << players;
    if (firstDue > 1 && !troop.dueIn)
        parts << language.say("due in bound %1", *firstDue);
    if (troop.command)
        parts << language.tr("%n Officer(s)", nullptr, troop.command->officers);
    return dotted(parts + conditionWords(language, troop) + counterWords(language, troop.counters));
}

TextTable::Row finalUnitRow(const Language& language, const Battle& battle, UnitIndex unit, bool showsFigures)
{
    const UnitState& state = battle.state(unit);
    const UnitView view = viewOf(battle, unit);
    // Nothing is left of a destroyed unit, though its figures were never taken off one by one.
    const auto share = [&](int left, int full) {
        return left == full && !view.isDestroyed() ? language.display(full)
                                                   : language.say("%1 of %2", view.isDestroyed() ? 0 : left, full);
    };
    QStringList type{language.shippedName(view.typeName)};
    for (const NamedRecord& trait : view.traits)
        type << language.shippedName(trait.name);
    if (view.cost)
        type << language.tr("%n point(s)", nullptr, *view.cost);
    QStringList condition = conditionWords(language, view);
    if (view.status != Status::Steady || condition.isEmpty())
        condition.prepend(view.removed ? statusText(language, view) : statusName(language, view.status));
    if (!battle.unit(unit).damage.empty())
        condition << language.tr("began damaged");

    QStringList cells{unitName(view), type.join(", "), condition.join(", ")};
    if (view.roster)
        cells << share(state.roster.stands(), state.roster.fullStands)
              << share(state.roster.figures(), state.roster.fullFigures);
    else if (showsFigures)
        cells << QString() << QString();
    for (const TrackMarks track : std::span(state.tracks).first(battle.rules().tracks.size()))
        cells << (track.boxes == 0 ? QString() : language.say("%1 of %2", int{track.marked}, int{track.boxes}));
    for (const CounterRecord& counter : view.counters)
        cells << language.display(counter.value);
    if (view.sheet)
        cells << language.display(battle.setsLostInBattle(unit));
    return {cells, state.sheet};
}

} // namespace

TextTable finalOrderOf(const Language& language, const Battle& battle, SideIndex side)
{
    const bool showsFigures = hasFigures(battle);
    TextTable table{{language.tr("Unit"), language.tr("Type"), language.tr("State")}, 3};
    if (showsFigures)
        table.header << language.tr("Stands left") << language.tr("Figures left");
    for (const Track& track : battle.rules().tracks)
        table.header << language.say("%1 marked", language.shippedName(track.name));
    for (const Counter& counter : battle.rules().counters) {
        if (counter.on == CounterBearer::Unit)
            table.header << language.shippedName(counter.name);
    }
    if (hasFeature(battle.rules(), Feature::Sheets))
        table.header << language.tr("Sets lost") << language.tr("Final sheet");
    for (const TroopIndex troop : battle.side(side).troops) {
        if (!battle.result() && battle.isWaiting(troop))
            continue;
        table.addGroup(finalTroopText(language, battle, troop));
        for (const UnitIndex unit : battle.troop(troop).units) {
            if (!isSecret(battle, unit))
                table.rows.push_back(finalUnitRow(language, battle, unit, showsFigures));
        }
    }
    return table;
}

} // namespace battlesheet
