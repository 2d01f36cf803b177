#include "text/TallyView.h"

#include "analysis/Statistics.h"
#include "battle/Phase.h"
#include "battle/Resolve.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "text/ScenarioText.h"
#include "text/UnitText.h"

namespace battlesheet {

namespace {

Battle atStartOfHalfBound(const History& history)
{
    int actions = history.size();
    while (actions > 0 && effectsOf<HalfBoundEnded>(history.entries()[actions - 1]->effects).empty())
        --actions;
    return history.battleAt(actions);
}

} // namespace

TallyView tallyOf(const Language& language, const History& history, int openFights, Viewer viewer)
{
    const Battle& battle = history.battle();
    const Battle start = atStartOfHalfBound(history);
    const RuleSet& rules = battle.rules();
    TallyView view{battle.actsTogether()
                       ? language.say("End bound %1?", battle.bound())
                       : language.say("End the half-bound of %1?", battle.side(battle.activeSide()).name),
                   {display(battle.side(bothSides[0]).name), display(battle.side(bothSides[1]).name)}};
    const auto addRow = [&](const QString& label, Viewer eyes, const auto& valueOf) {
        TallyView::Row& row = view.rows.emplace_back(TallyView::Row{label});
        for (const SideIndex side : bothSides)
            row.values.at(side.value) = eyes.sees(side) ? valueOf(side) : QString();
    };

    addRow(lossesName(language, rules), viewer, [&](SideIndex side) {
        const Tally tally = battle.tally(side);
        return language.say("%1 of %2", lossesOf(rules, tally), breakingPoint(rules, tally));
    });
    addRow(battle.actsTogether() ? language.tr("in this bound") : language.tr("in this half-bound"), viewer,
           [&](SideIndex side) {
               const int lost = lossesOf(rules, battle.tally(side)) - lossesOf(rules, start.tally(side));
               return lost == 0 ? language.display(0) : signedText(language, lost);
           });
    addRow(language.tr("Units left"), {},
           [&](SideIndex side) { return language.display(battle.tally(side).unitsLeft); });
    if (battle.keepsPoints())
        addRow(language.tr("Points"), {}, [&](SideIndex side) { return language.display(battle.points(side)); });
    if (rules.plays.officers)
        addRow(language.tr("Officers"), viewer,
               [&](SideIndex side) { return language.display(battle.tally(side).officers); });
    if (rules.plays.morale) {
        addRow(language.tr("Falling back"), {}, [&](SideIndex side) {
            QStringList ids;
            for (const UnitIndex unit : unitsFallingBack(battle, side))
                ids << display(battle.unit(unit).id);
            return ids.isEmpty() ? "–" : ids.join(", ");
        });
    }

    if (hasFeature(rules, Feature::Breaks)) {
        addRow(language.tr("Broken"), viewer, [&](SideIndex side) {
            const QStringList names = brokenNames(battle, side);
            return names.isEmpty() ? "–" : names.join(", ");
        });
    }
    if (openFights > 0)
        view.warnings << language.tr("%n fight(s) (is|are) still open.", nullptr, openFights);
    const Effects ending = resolve(battle, EndHalfBound{}).effects;
    if (const auto decided = effectsOf<Decided>(ending); !decided.empty() && !viewer.confinedTo)
        view.warnings << language.say("This decides the battle: %1.", resultText(language, battle, decided.front()));
    if (battle.staging().lastBound == battle.bound() && !battle.result())
        view.warnings << language.tr("This is the last bound. See that the objectives are up to date.");
    if (battle.actsTogether() ? !viewer.confinedTo : viewer.sees(enemyOf(battle.activeSide()))) {
        if (const QStringList due = arrivalNames(battle, ending); !due.isEmpty())
            view.warnings << language.say("Due to arrive next: %1.", due.join(", "));
    }
    return view;
}

} // namespace battlesheet
