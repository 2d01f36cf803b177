#include "report/StoryText.h"

#include "analysis/Account.h"
#include "analysis/Story.h"
#include "render/OwnLanguage.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ScenarioText.h"
#include "text/Tr.h"

#include <algorithm>
#include <map>

namespace battlesheet {
namespace {

QString lossText(const RuleSet& rules, int losses)
{
    switch (lossUnitOf(rules)) {
    case LossUnit::Units: return Tr::tr("%n unit(s)", nullptr, losses);
    case LossUnit::Sets: return Tr::tr("%n Set(s)", nullptr, losses);
    case LossUnit::Figures: break;
    }
    return Tr::tr("%n figure(s)", nullptr, losses);
}

/// In the largest measure that it has. It is empty for none.
QString tollText(const Toll& toll)
{
    if (toll.sets > 0)
        return Tr::tr("%n Set(s)", nullptr, toll.sets);
    if (toll.figures > 0)
        return Tr::tr("%n figure(s)", nullptr, toll.figures);
    return toll.boxes > 0 ? Tr::tr("%n box(es)", nullptr, toll.boxes) : QString();
}

QString meansPattern(Blow::Means means)
{
    switch (means) {
    case Blow::Means::Guns: return Tr::tr("Gunfire from %1");
    case Blow::Means::Volley: return Tr::tr("Musketry from %1");
    case Blow::Means::Melee: return Tr::tr("A melee with %1");
    case Blow::Means::Fire:
    case Blow::Means::Unknown: break;
    }
    return Tr::tr("Fire from %1");
}

QString blowText(const Battle& battle, const Blow& blow)
{
    const QString victim = unitName(battle, blow.victim);
    const QString cost = tollText(blow.toll);
    if (blow.striker) {
        // The means is "Fire from A1 Archers" or the like.
        const QString means = fill(meansPattern(blow.means), unitName(battle, *blow.striker));
        if (blow.destroyed || cost.isEmpty())
            return fill(blow.destroyed ? Tr::tr("%1 destroys %2.") : Tr::tr("%1 drives %2 back."), means, victim);
        return fill(blow.fellBack ? Tr::tr("%1 drives %2 back, with the loss of %3.") : Tr::tr("%1 takes %3 from %2."),
                    means, victim, cost);
    }
    if (blow.destroyed || cost.isEmpty())
        return fill(blow.destroyed ? Tr::tr("%1 is destroyed.") : Tr::tr("%1 falls back."), victim);
    if (!blow.state.empty())
        return fill(Tr::tr("%1 loses %2, and is now “%3”."), victim, cost, localName(blow.state));
    return fill(blow.fellBack ? Tr::tr("%1 loses %2 and falls back.") : Tr::tr("%1 loses %2."), victim, cost);
}

/// What changed the shape of the battle in one action: arrivals, objectives, breaks and the result.
QStringList eventsOf(const Battle& battle, const Entry& entry)
{
    QStringList sentences;
    QStringList arrived = arrivalNames(battle, entry.effects);
    std::optional<SideIndex> side;
    for (const ArrivalSet& arrival : effectsOf<ArrivalSet>(entry.effects))
        side = battle.sideOf(arrival.unit);
    for (const UnitJoined& joined : effectsOf<UnitJoined>(entry.effects)) {
        const UnitIndex unit = battle.find(joined.unit.id).value();
        side = battle.sideOf(unit);
        if (!joined.unit.arrives)
            arrived << unitName(battle, unit);
    }
    // Troops that come on as the battle is decided have no part in it.
    if (side && !arrived.isEmpty() && effectsOf<Decided>(entry.effects).empty()) {
        std::ranges::transform(arrived, arrived.begin(), isolated);
        sentences << fill(Tr::tr("Reinforcements arrive for %1: %2."), battle.side(*side).name, arrived.join(", "));
    }
    for (const ObjectiveHeld& held : effectsOf<ObjectiveHeld>(entry.effects)) {
        const std::string& name = battle.staging().objectives.at(held.objective).name;
        sentences << (held.side ? fill(Tr::tr("“%1” falls to %2."), name, battle.side(*held.side).name)
                                : fill(Tr::tr("“%1” is now held by nobody."), name));
    }
    for (const Broke& broke : effectsOf<Broke>(entry.effects))
        sentences << fill(Tr::tr("%1 breaks."),
                          broke.troop ? battle.troop(*broke.troop).label : battle.side(broke.side).name);
    return sentences;
}

QString openingOf(const Chapter& chapter)
{
    const QString shots = Tr::tr("%n shot(s)", nullptr, chapter.shots);
    const QString melees = Tr::tr("%n melee(s)", nullptr, chapter.melees);
    if (chapter.shots > 0 && chapter.melees > 0)
        return fill(Tr::tr("The bound sees %1 and %2."), shots, melees);
    if (chapter.shots + chapter.melees > 0)
        return fill(Tr::tr("The bound sees %1."), chapter.shots > 0 ? shots : melees);
    return chapter.blows.empty() ? Tr::tr("No blow is struck.") : QString();
}

QString closingOf(const Battle& battle, const Chapter& chapter)
{
    QStringList sentences;
    if (chapter.othersDestroyed > 0)
        sentences << Tr::tr("The bound is the end of %n more unit(s).", nullptr, chapter.othersDestroyed);
    QStringList costs;
    for (const SideIndex side : bothSides) {
        if (const int lost = lossesOf(battle.rules(), chapter.lost.at(side.value)); lost > 0)
            costs << fill(Tr::tr("%1 for %2"), lossText(battle.rules(), lost), display(battle.side(side).name));
    }
    if (!costs.isEmpty())
        sentences << fill(Tr::tr("Losses in this bound: %1."), costs.join(", "));
    return sentences.join(u' ');
}

/// Sentences gather into a paragraph until a note or a photograph comes between them.
class Teller {
public:
    Teller(const Entries& entries, const std::vector<ShownPhotograph>& photographs)
    {
        for (int index = 0; index < std::ssize(entries); ++index) {
            if (const auto* note = std::get_if<Note>(&entries[index]->action))
                m_insets.emplace(momentOf(entries, index), Paragraph{display(note->text), Paragraph::Style::Quote});
        }
        for (const ShownPhotograph& photograph : photographs)
            m_insets.emplace(photograph.moment, illustrationOf(photograph));
    }

    void say(const QString& sentence)
    {
        if (!sentence.isEmpty())
            m_sentences << sentence;
    }

    void add(Passage passage)
    {
        endParagraph();
        m_passages.push_back(std::move(passage));
    }

    void addInsetsUpTo(int moment)
    {
        while (!m_insets.empty() && m_insets.begin()->first <= moment)
            add(std::move(m_insets.extract(m_insets.begin()).mapped()));
    }

    Passages finish() &&
    {
        endParagraph();
        return std::move(m_passages);
    }

private:
    void endParagraph()
    {
        if (!m_sentences.isEmpty())
            m_passages.emplace_back(Paragraph{std::exchange(m_sentences, {}).join(u' ')});
    }

    std::multimap<int, Passage> m_insets;
    QStringList m_sentences;
    Passages m_passages;
};

/// The heaviest blow that a side took in the half-bound that ends at a moment.
QString causeOf(const Statistics& statistics, const Entries& entries, const TurningPoint& point)
{
    const auto standing = std::ranges::lower_bound(statistics.standings, point.moment, {}, &Standing::moment);
    const int from = standing == statistics.standings.begin() ? 0 : std::prev(standing)->moment;
    for (const Blow& blow : blowsBetween(statistics.battle, entries, from, point.moment)) {
        if (statistics.battle.sideOf(blow.victim) == point.side)
            return blowText(statistics.battle, blow);
    }
    // With no blow, it was the enemy's fresh troops or his own recovery that changed the balance.
    for (int index = point.moment - 1; index >= from; --index) {
        if (const QStringList events = eventsOf(statistics.battle, *entries[index]); !events.isEmpty())
            return events.first();
    }
    return fill(Tr::tr("%1 has made good some losses."), statistics.battle.side(enemyOf(point.side)).name);
}

QString pointText(const Statistics& statistics, const Entries& entries, const TurningPoint& point)
{
    const Battle& battle = statistics.battle;
    const std::string& side = battle.side(point.side).name;
    const QString amount = lossText(battle.rules(), point.amount);
    const auto because = [&](const QString& what) {
        return QString(what + u' ' + causeOf(statistics, entries, point));
    };
    const auto byItsAction = [&](const QString& what) -> QString {
        for (const Blow& blow : blowsBetween(battle, entries, point.moment - 1, point.moment)) {
            if (battle.sideOf(blow.victim) == point.side)
                return what + u' ' + blowText(battle, blow);
        }
        return what + u' ' + headline(ownLanguage(), battle, *entries.at(point.moment - 1)) + u'.';
    };
    switch (point.kind) {
        using enum TurningPoint::Kind;
    case FirstBlood:
        return byItsAction(lossUnitOf(battle.rules()) == LossUnit::Sets ? Tr::tr("The first Set is lost.")
                                                                        : Tr::tr("First blood."));
    case HeaviestBlow: return byItsAction(fill(Tr::tr("The heaviest blow falls on %1: %2."), side, amount));
    case Upset:
        return fill(Tr::tr("A melee goes to %1, from %2 points behind. %3."), side, point.amount,
                    actionText(ownLanguage(), battle, entries.at(point.moment - 1)->action));
    case WorstHalfBound:
        return because(fill(Tr::tr("The most one-sided half-bound goes against %1, by %2."), side, amount));
    case TideTurned: return because(fill(Tr::tr("The tide turns against %1."), side));
    case HalfSpent:
        // A unit that is only shaken counts towards a break, and is not lost.
        return because(fill(lossUnitOf(battle.rules()) == LossUnit::Units
                                ? Tr::tr("Half-way to defeat for %1, with %2 out of action.")
                                : Tr::tr("Half-way to defeat for %1, with %2 lost."),
                            side, amount));
    case Decided: break;
    }
    const battlesheet::Decided result = battle.result().value_or(battlesheet::Decided{});
    return resultText(ownLanguage(), battle, result) + ". " + whyText(ownLanguage(), battle, result);
}

} // namespace

Illustration illustrationOf(const ShownPhotograph& photograph)
{
    return {photograph.picture, photograph.caption,
            photograph.caption.isEmpty() ? Tr::tr("Photograph") : photograph.caption};
}

Passages storyOf(const Statistics& statistics, const Entries& entries, const std::vector<ShownPhotograph>& photographs)
{
    const Battle& battle = statistics.battle;
    Teller teller(entries, photographs);
    teller.addInsetsUpTo(0);
    // Troops that come on as a bound begins do so in the last action of the one before.
    QStringList carried;
    for (const Chapter& chapter : chaptersOf(statistics, entries)) {
        teller.add(Heading{fill(Tr::tr("Bound %1"), chapter.bound), 2});
        teller.say(std::exchange(carried, {}).join(u' '));
        teller.say(openingOf(chapter));
        for (int moment = chapter.from + 1; moment <= chapter.to; ++moment) {
            teller.addInsetsUpTo(moment - 1);
            for (const Blow& blow : chapter.blows) {
                if (blow.moment == moment)
                    teller.say(blowText(battle, blow));
            }
            const Entry& entry = *entries[moment - 1];
            const auto turns = effectsOf<HalfBoundEnded>(entry.effects);
            if (std::holds_alternative<EndHalfBound>(entry.action) && turns.size() == 1 &&
                turns.front().bound > chapter.bound)
                carried = eventsOf(battle, entry);
            else
                teller.say(eventsOf(battle, entry).join(u' '));
        }
        teller.say(closingOf(battle, chapter));
        for (int index = chapter.from; index < chapter.to; ++index) {
            for (const Decided& decided : effectsOf<Decided>(entries[index]->effects))
                teller.say(resultText(ownLanguage(), battle, decided) + u'.');
        }
        teller.addInsetsUpTo(chapter.to);
    }
    teller.say(carried.join(u' '));
    return std::move(teller).finish();
}

QString turningPointText(const Statistics& statistics, const Entries& entries, const TurningPoint& point)
{
    return fill(Tr::tr("Bound %1, action %2: %3"), statistics.incidents.at(point.moment - 1).bound, point.moment,
                pointText(statistics, entries, point));
}

} // namespace battlesheet
