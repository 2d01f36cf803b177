#include "text/ScenarioText.h"

#include "battle/Conditions.h"
#include "text/Names.h"

namespace battlesheet {
namespace {

/// A result keeps no cause of defeat, so it is read from the side as it stood then.
QString defeatText(const Language& language, const Battle& battle, SideIndex side)
{
    const std::string& name = battle.side(side).name;
    const Tally tally = battle.tally(side);
    if (tally.unitsLeft == 0)
        return language.say("%1 has no unit left.", name);
    if (isBroken(battle, side))
        return language.say("%1 is broken", name) + u'.';
    if (battle.rules().plays.lossNumber && tally.setsLost >= tally.lossNumber)
        return language.say("%1 has reached its Loss Number of %2.", name, tally.lossNumber);
    return language.say("%1 is beaten.", name);
}

QString pointsText(const Language& language, const Battle& battle, const Decided& result)
{
    if (!result.winner)
        return battle.keepsPoints() ? language.tr("The sides are level on points and on losses.")
                                    : language.tr("The sides are equally far from their breaking points.");
    const std::string& name = battle.side(*result.winner).name;
    if (!battle.keepsPoints())
        return language.say("%1 is further from its breaking point.", name);
    const int own = result.points.at(result.winner->value);
    const int other = result.points.at(enemyOf(*result.winner).value);
    return own > other ? language.say("%1 leads on points, %2 to %3.", name, own, other)
                       : language.say("Neither leads on points, and %1 is further from its breaking point.", name);
}

} // namespace

QString formationName(const Formation& formation)
{
    return formation.commander.empty() ? display(formation.name)
                                       : local.fill("%1 (%2)", formation.name, formation.commander);
}

QString chainText(const TroopView& troop)
{
    QStringList names;
    for (const Formation& formation : troop.formations)
        names.prepend(formationName(formation));
    return names.join(" › ");
}

QString dueText(const Language& language, int bound)
{
    return language.say("arrives in bound %1", bound);
}

QStringList arrivalNames(const Battle& battle, const Effects& effects)
{
    std::map<TroopIndex, QStringList> byTroop;
    for (const ArrivalSet& arrival : effectsOf<ArrivalSet>(effects)) {
        if (!arrival.bound)
            byTroop[battle.unit(arrival.unit).troop] << unitName(battle, arrival.unit);
    }
    QStringList names;
    for (const auto& [troop, units] : byTroop) {
        const bool isWhole = units.size() == std::ssize(battle.troop(troop).units);
        names << (isWhole ? QStringList(display(battle.troop(troop).label)) : units);
    }
    return names;
}

QString dateAndPlaceText(const Staging& staging)
{
    QStringList parts{display(staging.date), display(staging.place)};
    parts.removeAll(QString());
    return parts.join(", ");
}

QString objectiveText(const Language& language, const Objective& objective)
{
    return language.fill("%1 (%2)", objective.name, language.tr("%n point(s)", nullptr, objective.points));
}

QStringList briefingParagraphs(const Language& language, const Battle& battle)
{
    const Staging& staging = battle.staging();
    QStringList paragraphs{dateAndPlaceText(staging), display(staging.briefing)};
    if (!staging.specialRules.empty())
        paragraphs << language.tr("Special rules") + u'\n' + display(staging.specialRules);
    if (staging.lastBound)
        paragraphs << language.say("The battle ends after bound %1.", *staging.lastBound);
    if (staging.scoreLosses)
        paragraphs << language.tr("Each side scores the points value of the enemy units that it destroys.");
    paragraphs.removeAll(QString());
    return paragraphs;
}

bool hasBriefing(const Battle& battle)
{
    return !briefingParagraphs({}, battle).isEmpty() || !battle.staging().map.empty() ||
           std::ranges::any_of(battle.order().sides, [](const Side& side) { return !side.briefing.empty(); });
}

QString pointsHeldText(const Language& language, const Battle& battle, SideIndex side)
{
    return battle.keepsPoints() ? language.tr("%n point(s)", nullptr, battle.points(side)) : QString();
}

QString holdingText(const Language& language, const Battle& battle, int objective)
{
    const auto holder = battle.holderOf(objective);
    return language.say("%1: %2", objectiveText(language, battle.staging().objectives.at(objective)),
                        holder ? language.say("held by %1", battle.side(*holder).name) : language.tr("held by nobody"));
}

QString endingText(const Language& language, ResultCause ending, const QString& reason)
{
    const QString how = [&] {
        switch (ending) {
        case ResultCause::LastBound: return language.tr("on points after the last bound");
        case ResultCause::ClosingTime: return language.tr("on points at closing time");
        case ResultCause::Concession: return language.tr("by concession");
        case ResultCause::UmpiresWord: return language.tr("by the umpire’s word");
        case ResultCause::Beaten: break;
        }
        return language.tr("by losses");
    }();
    return reason.isEmpty() ? how : language.say("%1: %2", how, reason);
}

QString whyText(const Language& language, const Battle& battle, const Decided& result)
{
    QStringList sentences;
    switch (result.ending) {
    case ResultCause::Beaten:
        for (const SideIndex side : bothSides) {
            if (side != result.winner)
                sentences << defeatText(language, battle.whenDecided(), side);
        }
        break;
    case ResultCause::LastBound:
        sentences << language.tr("The last bound has ended.") << pointsText(language, battle, result);
        break;
    case ResultCause::ClosingTime:
        sentences << language.tr("Time was called.") << pointsText(language, battle, result);
        break;
    case ResultCause::Concession:
        sentences << language.say("%1 concedes.", battle.side(enemyOf(result.winner.value_or(SideIndex{}))).name);
        break;
    case ResultCause::UmpiresWord: sentences << language.tr("The umpire has decided."); break;
    }
    if (const QString reason = display(result.reason).trimmed(); !reason.isEmpty())
        sentences << (QString(".!?…").contains(reason.back()) ? reason : QString(reason + u'.'));
    return sentences.join(u' ');
}

} // namespace battlesheet
