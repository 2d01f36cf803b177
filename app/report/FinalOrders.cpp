#include "report/FinalOrders.h"

#include "analysis/Measures.h"
#include "print/TroopParts.h"
#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "text/Tr.h"
#include "text/UnitText.h"

#include <span>

namespace battlesheet {
namespace {

QString finalTroopText(const Battle& battle, TroopIndex index)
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
        parts << fill(Tr::tr("due in bound %1"), *firstDue);
    if (troop.command)
        parts << Tr::tr("%n Officer(s)", nullptr, troop.command->officers);
    return dotted(parts + conditionWords(ownLanguage(), troop));
}

TextTable::Row finalUnitRow(const Battle& battle, UnitIndex unit, bool showsFigures)
{
    const UnitState& state = battle.state(unit);
    const UnitView view = viewOf(battle, unit);
    // Nothing is left of a destroyed unit, though its figures were never taken off one by one.
    const auto share = [&](int left, int full) {
        return left == full && !view.isDestroyed() ? display(full)
                                                   : fill(Tr::tr("%1 of %2"), view.isDestroyed() ? 0 : left, full);
    };
    QStringList type{localName(view.typeName)};
    for (const NamedRecord& trait : view.traits)
        type << localName(trait.name);
    QStringList condition = conditionWords(ownLanguage(), view);
    if (view.status != Status::Steady || condition.isEmpty())
        condition.prepend(statusName(ownLanguage(), view.status));
    if (!battle.unit(unit).damage.empty())
        condition << Tr::tr("began damaged");

    QStringList cells{unitName(view), type.join(", "), condition.join(", ")};
    if (view.roster)
        cells << share(state.roster.stands(), state.roster.fullStands)
              << share(state.roster.figures(), state.roster.fullFigures);
    else if (showsFigures)
        cells << QString() << QString();
    for (const TrackMarks track : std::span(state.tracks).first(battle.rules().tracks.size()))
        cells << (track.boxes == 0 ? QString() : fill(Tr::tr("%1 of %2"), int{track.marked}, int{track.boxes}));
    if (view.sheet)
        cells << display(battle.setsLostInBattle(unit));
    return {cells, state.sheet};
}

} // namespace

TextTable finalOrderOf(const Battle& battle, SideIndex side)
{
    const bool showsFigures = hasFigures(battle);
    TextTable table{{Tr::tr("Unit"), Tr::tr("Type"), Tr::tr("State")}, 3};
    if (showsFigures)
        table.header << Tr::tr("Stands left") << Tr::tr("Figures left");
    for (const Track& track : battle.rules().tracks)
        table.header << fill(Tr::tr("%1 marked"), localName(track.name));
    if (hasFeature(battle.rules(), Feature::Sheets))
        table.header << Tr::tr("Sets lost") << Tr::tr("Final sheet");
    for (const TroopIndex troop : battle.side(side).troops) {
        table.addGroup(finalTroopText(battle, troop));
        for (const UnitIndex unit : battle.troop(troop).units)
            table.rows.push_back(finalUnitRow(battle, unit, showsFigures));
    }
    return table;
}

} // namespace battlesheet
