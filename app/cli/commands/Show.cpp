#include "cli/Command.h"
#include "formats/StateJson.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"

namespace battlesheet {
namespace {

QString unitLine(const UnitView& unit)
{
    QStringList parts{"    " + unitName(unit).leftJustified(26)};
    for (int set = 1; unit.sheet && set <= unit.sheet->sheet.sets(); ++set)
        parts << setText(unit.sheet->sheet, set);
    for (const TrackRecord& track : unit.tracks)
        parts << trackText(local, track);
    parts << conditionWords(local, unit) << strengthText(local, unit);
    if (unit.morale && !unit.isDestroyed())
        parts << local.say("morale %1", percentText(local, *unit.morale));
    if (unit.status != Status::Steady)
        parts << stateWords(local, unit);
    parts << profileWords(local, unit) << display(unit.note);
    parts.removeAll(QString());
    return parts.join("  ");
}

QString sheets(const QString& title, const Battle& battle)
{
    const bool officers = hasFeature(battle.rules(), Feature::Officers);
    QStringList lines{title + " · " + turnText(local, battle, battle.bound(), battle.activeSide())};
    if (battle.result())
        lines << resultText(local, battle, *battle.result()) << whyText(local, battle, *battle.result());
    for (int objective = 0; objective < std::ssize(battle.staging().objectives); ++objective)
        lines << holdingText(local, battle, objective);
    for (const SideIndex side : bothSides) {
        lines << u'\n' + display(battle.side(side).name) + " · " + tallyText(local, battle.rules(), battle.tally(side));
        if (officers)
            lines.last() += " · " + local.tr("%n Officer(s) in reserve", nullptr, battle.officersAt({side}));
        for (const TroopIndex troop : battle.side(side).troops) {
            lines << "  " + display(battle.troop(troop).id) + u' ' + labelWithinSide(battle, troop);
            for (const QString& words :
                 commandWords(local, viewOf(battle, troop)) + conditionWords(local, viewOf(battle, troop)))
                lines.last() += " · " + words;
            for (const UnitIndex unit : battle.troop(troop).units)
                lines << unitLine(viewOf(battle, unit));
        }
    }
    return lines.join(u'\n');
}

Exit runShow(Invocation& call)
{
    bool isNumber = true;
    const int asked = call.has("at") ? call.value("at").toInt(&isNumber) : 0;
    if (!isNumber || asked < 0)
        return Invocation::misuse(Error{local.tr("It must be a whole number."), "--at"}.message());
    const auto session = call.session();
    if (!session)
        return Invocation::fail(session.error());
    const History& history = (*session)->history();
    const int actions = call.has("at") ? asked : history.size();
    if (actions > history.size())
        return Invocation::fail(explain(local, {Reason::OutOfRange, {}, 0, history.size(), "--at"}));

    if (call.has("json"))
        Invocation::print(writeState(history.battleAt(actions), actions));
    else
        Invocation::print(sheets((*session)->title(), history.battleAt(actions)));
    return Exit::Done;
}

} // namespace

Command showCommand()
{
    return {"show",
            {},
            local.tr("Shows the sheets as text, or the state as JSON."),
            {{"json", local.tr("Prints JSON.")}, {"at", local.tr("After the first N actions."), "N"}},
            runShow};
}

} // namespace battlesheet
