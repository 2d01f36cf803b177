#include "report/ChapterText.h"

#include "analysis/Story.h"
#include "report/Spoilers.h"
#include "text/Language.h"

#include <algorithm>
#include <set>

namespace battlesheet {
namespace {

constexpr std::size_t mostStrikersTold = 4;
constexpr std::size_t mostUnitsNamed = 5;

template <class Kind>
std::vector<Kind> effectsIn(const Entries& entries, const Chapter& chapter)
{
    std::vector<Kind> all;
    for (int index = chapter.from; index < chapter.to; ++index)
        std::ranges::copy(effectsOf<Kind>(entries[index]->effects), std::back_inserter(all));
    return all;
}

/// What one unit did to its enemies in a chapter.
struct Exploit {
    UnitIndex striker;
    std::vector<UnitIndex> destroyed;
    std::vector<UnitIndex> drivenBack;
    /// Its heaviest blow.
    Blow best;
};

class ChapterTeller {
public:
    ChapterTeller(const Language& language, const Statistics& statistics, const Entries& entries,
                  const StoryNames& names, const Chapter& chapter)
        : m_language(language),
          m_statistics(statistics),
          m_battle(statistics.battle),
          m_entries(entries),
          m_names(names),
          m_chapter(chapter),
          m_blows(blowsBetween(m_battle, entries, chapter.from, chapter.to))
    {
        std::erase_if(m_blows, [this](const Blow& it) { return isSecret(m_battle, it.victim); });
    }

    QString tell() &&
    {
        tellArrivals();
        tellLosses();
        tellMutualEnds();
        tellExploits();
        std::ranges::stable_sort(m_deeds, {}, &std::pair<int, QString>::first);
        for (const auto& [moment, sentence] : m_deeds)
            m_sentences << sentence;
        for (const SideIndex side : bothSides)
            tellOtherEnds(side);
        tellStates();
        tellCommand();
        tellScores();
        tellBreaks();
        tellDecider();
        return m_sentences.join(u' ');
    }

private:
    /// Troops that come on as a bound begins do so in the last action of the one before.
    void tellArrivals()
    {
        std::map<TroopIndex, std::vector<UnitIndex>> arrived;
        for (int index = std::max(0, m_chapter.from - 1); index < m_chapter.to; ++index) {
            const Effects& effects = m_entries[index]->effects;
            const auto turns = effectsOf<HalfBoundEnded>(effects);
            const int bound = turns.empty() ? m_statistics.incidents[index].bound : turns.back().bound;
            if (bound < m_chapter.span.first || bound > m_chapter.span.last || !effectsOf<Decided>(effects).empty())
                continue;
            for (const ArrivalSet& arrival : effectsOf<ArrivalSet>(effects)) {
                if (!arrival.bound)
                    arrived[m_battle.unit(arrival.unit).troop].push_back(arrival.unit);
            }
            for (const UnitJoined& joined : effectsOf<UnitJoined>(effects)) {
                if (!joined.unit.arrives)
                    arrived[joined.unit.troop].push_back(m_battle.find(joined.unit.id).value());
            }
        }
        std::array<QStringList, 2> names;
        for (const auto& [index, units] : arrived) {
            const Troop& troop = m_battle.troop(index);
            QStringList& own = names.at(troop.side.value);
            if (units.size() == troop.units.size())
                own << display(troop.label);
            for (const UnitIndex unit : units.size() == troop.units.size() ? std::vector<UnitIndex>() : units)
                own << m_names.unit(unit);
        }
        for (const SideIndex side : bothSides) {
            if (!names.at(side.value).isEmpty())
                m_sentences << m_language.say("%1 brought on %2.", m_names.side(side),
                                              listed(m_language, names.at(side.value)));
        }
    }

    void tellLosses()
    {
        const TroopLosses losses(m_statistics, m_chapter.span);
        const QString side = m_names.side(m_chapter.side);
        const QString enemy = m_names.side(enemyOf(m_chapter.side));
        const int own = losses.bySide.at(m_chapter.side.value);
        const int other = losses.all() - own;
        if (m_chapter.theme == Chapter::Theme::Quiet)
            return;
        if (m_chapter.theme == Chapter::Theme::Even) {
            m_sentences << (own == other ? m_language.say("Each side lost %1.", m_names.losses(own))
                                         : m_language.say("The fighting cost %1 %2, and %3 %4.", side,
                                                          m_names.losses(own), enemy, other));
            return;
        }
        const int brunt = m_chapter.theme == Chapter::Theme::TroopSuffers ? losses.of(m_chapter.troop) : 0;
        const QString loser = brunt == own ? m_names.troop(m_chapter.troop) : side;
        m_sentences << (other == 0
                            ? m_language.say("%1 lost %2, and %3 nothing.", loser, m_names.losses(own), enemy)
                            : m_language.say("%1 lost %2, and %3 only %4.", loser, m_names.losses(own), enemy, other));
        if (brunt > 0 && brunt < own)
            m_sentences << m_language.say("Of those %3, %2 fell on %1.", m_names.troop(m_chapter.troop), brunt, own);
    }

    void tellMutualEnds()
    {
        std::map<std::pair<int, UnitIndex>, const Blow*> ends;
        for (const Blow& blow : m_blows) {
            if (!blow.destroyed || !blow.striker)
                continue;
            ends[{blow.moment, blow.victim}] = &blow;
            const auto other = ends.find({blow.moment, *blow.striker});
            if (other == ends.end() || other->second->striker != blow.victim || blow.victim == blow.striker)
                continue;
            m_deeds.emplace_back(blow.moment, m_language.say("%1 and %2 destroyed each other.",
                                                             m_names.unit(blow.victim), m_names.unit(*blow.striker)));
            m_told.insert({blow.victim, *blow.striker});
        }
    }

    /// The blows come heaviest first, so each victim is told of by the worst that befell it.
    void tellExploits()
    {
        std::vector<Exploit> exploits;
        for (const Blow& blow : m_blows) {
            if (!blow.striker || m_battle.sideOf(*blow.striker) == m_battle.sideOf(blow.victim) ||
                m_told.contains(blow.victim))
                continue;
            const bool isTelling = blow.destroyed || blow.fellBack;
            auto exploit = std::ranges::find(exploits, *blow.striker, &Exploit::striker);
            if (exploit == exploits.end() &&
                exploits.size() < (blow.destroyed ? mostStrikersTold : mostStrikersTold / 2) && !isEndedByOther(blow))
                exploit = exploits.insert(exploit, {.striker = *blow.striker, .best = blow});
            else if (exploit == exploits.end() || !isTelling || isEndedByOther(blow))
                continue;
            if (isTelling)
                (blow.destroyed ? exploit->destroyed : exploit->drivenBack).push_back(blow.victim);
            m_told.insert(blow.victim);
        }
        for (const Exploit& exploit : exploits)
            m_deeds.emplace_back(exploit.best.moment, exploitText(exploit));
    }

    /// Then that end is all that is told of the victim.
    bool isEndedByOther(const Blow& blow) const
    {
        return !blow.destroyed &&
               std::ranges::any_of(m_blows, [&](const Blow& it) { return it.destroyed && it.victim == blow.victim; });
    }

    QString exploitText(const Exploit& exploit)
    {
        const QString striker = m_names.unit(exploit.striker);
        const QString destroyed = m_names.units(exploit.destroyed);
        const QString driven = m_names.units(exploit.drivenBack);
        const Blow& blow = exploit.best;
        if (destroyed.isEmpty() && driven.isEmpty()) {
            if (!blow.state.empty())
                return m_language.say("%1 left %2 “%3”.", striker, m_names.unit(blow.victim),
                                      m_language.shippedName(blow.state));
            const int amount = std::array{blow.toll.sets, blow.toll.figures, blow.toll.boxes, 0}.at(
                qToUnderlying(lossMeasureIn(m_statistics)));
            return amount > 0 ? m_language.say("%1 took %2 from %3.", striker, m_names.losses(amount),
                                               m_names.unit(blow.victim))
                              : m_language.say("%1 drew blood from %2.", striker, m_names.unit(blow.victim));
        }
        if (const int won = unbrokenWinsOf(exploit.striker); won > 1 && (destroyed.isEmpty() || driven.isEmpty())) {
            return m_language.fill(destroyed.isEmpty() ? m_language.tr("%1 won %2 melees in a row, and drove back %3.")
                                                       : m_language.tr("%1 won %2 melees in a row, and destroyed %3."),
                                   striker, won, destroyed + driven);
        }
        if (!destroyed.isEmpty() && !driven.isEmpty())
            return m_language.say("%1 destroyed %2, and drove back %3.", striker, destroyed, driven);
        // Only a single blow has a single means, and the same words are not used twice.
        const bool isSingle = exploit.destroyed.size() + exploit.drivenBack.size() == 1;
        return m_language.fill(
            deedPattern(isSingle && m_meansTold.insert(blow.means).second ? blow : Blow(), driven.isEmpty()), striker,
            destroyed + driven);
    }

    QString deedPattern(const Blow& blow, bool destroys) const
    {
        switch (blow.means) {
        case Blow::Means::Fire:
            return destroys ? m_language.tr("Fire from %1 destroyed %2.")
                            : m_language.tr("Fire from %1 drove back %2.");
        case Blow::Means::Guns:
            return destroys ? m_language.tr("The guns of %1 destroyed %2.")
                            : m_language.tr("The guns of %1 drove back %2.");
        case Blow::Means::Volley:
            return destroys ? m_language.tr("Volleys from %1 destroyed %2.")
                            : m_language.tr("Volleys from %1 drove back %2.");
        case Blow::Means::Melee:
            if (const auto* charge = std::get_if<Charge>(&m_entries[blow.moment - 1]->action);
                charge && m_battle.find(charge->melee.unit) == blow.striker)
                return destroys ? m_language.tr("%1 charged %2, and destroyed them.")
                                : m_language.tr("%1 charged %2, and drove them back.");
            return destroys ? m_language.tr("%1 destroyed %2 in melee.") : m_language.tr("%1 drove back %2 in melee.");
        case Blow::Means::Unknown: break;
        }
        return destroys ? m_language.tr("%1 destroyed %2.") : m_language.tr("%1 drove back %2.");
    }

    /// 0 unless it won every melee that it fought.
    int unbrokenWinsOf(UnitIndex unit) const
    {
        const auto won = std::ranges::count(effectsIn<MeleeWon>(m_entries, m_chapter), unit, &MeleeWon::winner);
        return won == std::ranges::count(effectsIn<Acted>(m_entries, m_chapter), Acted{unit, Deed::Fought})
                   ? static_cast<int>(won)
                   : 0;
    }

    QString someUnits(const std::vector<UnitIndex>& units) const
    {
        return units.size() > mostUnitsNamed ? m_language.tr("%n unit(s)", nullptr, static_cast<int>(units.size()))
                                             : m_names.units(units);
    }

    /// The units that were destroyed or removed, and have not been told of.
    void tellOtherEnds(SideIndex side)
    {
        std::map<std::string, std::vector<UnitIndex>> byReason;
        for (const Blow& blow : m_blows) {
            if (blow.destroyed && m_battle.sideOf(blow.victim) == side && m_told.insert(blow.victim).second)
                byReason[blow.removed.value_or("")].push_back(blow.victim);
        }
        for (const auto& [reason, units] : byReason) {
            const QString names = someUnits(units);
            if (!reason.empty())
                m_sentences << m_language.say("%1 left the table: %2.", names, m_language.shippedName(reason));
            else
                m_sentences << m_language.fill(m_deeds.empty() ? m_language.tr("It was the end of %2 for %1.")
                                                               : m_language.tr("%1 also lost %2."),
                                               m_names.side(side), names);
        }
    }

    /// Officers that were lost, and a suffering troop that would not move.
    void tellCommand()
    {
        std::array<int, 2> officers{};
        for (const OfficersMoved& moved : effectsIn<OfficersMoved>(m_entries, m_chapter)) {
            if (moved.from && (moved.cause == OfficerCause::Lost || moved.cause == OfficerCause::Deserted))
                officers.at(moved.from->side.value) += moved.count;
        }
        const SideIndex side = officers[1] > officers[0] ? bothSides[1] : bothSides[0];
        const int lost = officers.at(side.value);
        if (lost > 1 && lost >= 2 * officers.at(enemyOf(side).value))
            m_sentences << m_language.say("%1 lost %2.", m_names.side(side),
                                          m_language.tr("%n Officer(s)", nullptr, lost));
        if (m_chapter.theme != Chapter::Theme::TroopSuffers)
            return;
        const auto moves = effectsIn<TroopMoved>(m_entries, m_chapter);
        if (std::ranges::count(moves, TroopMoved{m_chapter.troop, false}) > 1 &&
            std::ranges::count(moves, TroopMoved{m_chapter.troop, true}) == 0)
            m_sentences << m_language.say("%1 failed every test to move.", m_names.troop(m_chapter.troop));
    }

    /// What befell other units by marks that name no enemy, for the state that most of them reached.
    void tellStates()
    {
        std::map<QString, std::vector<UnitIndex>> byState;
        for (const Blow& blow : m_blows) {
            const bool isNews = !blow.state.empty() || (blow.fellBack && !blow.striker);
            if (isNews && m_told.insert(blow.victim).second)
                byState[blow.state.empty() ? QString() : m_language.shippedName(blow.state)].push_back(blow.victim);
        }
        const auto most = std::ranges::max_element(byState, {}, [](const auto& it) { return it.second.size(); });
        if (most != byState.end()) {
            const auto& [state, units] = *most;
            const QString names = someUnits(units);
            m_sentences << (state.isEmpty() ? m_language.say("%1 fell back.", names)
                                            : m_language.say("%1 became “%2”.", names, state));
        } else if (m_told.empty() && !m_blows.empty()) {
            m_sentences << m_language.say("%1 suffered most.", m_names.unit(m_blows.front().victim));
        }
    }

    /// Who ended the chapter with each objective that changed hands, and with what score.
    void tellScores()
    {
        std::map<int, std::optional<SideIndex>> holders;
        for (const ObjectiveHeld& held : effectsIn<ObjectiveHeld>(m_entries, m_chapter))
            holders[held.objective] = held.side;
        for (const auto& [objective, side] : holders) {
            const std::string& name = m_battle.staging().objectives.at(objective).name;
            m_sentences << (side ? m_language.say("“%1” fell to %2.", name, m_names.side(*side))
                                 : m_language.say("“%1” was left to nobody.", name));
        }
        std::map<std::pair<int, SideIndex>, int> scores;
        for (const Counted& counted : effectsIn<Counted>(m_entries, m_chapter)) {
            if (m_battle.rules().counters.at(counted.counter).scores)
                scores[{counted.counter, counted.bearer.side}] = counted.value;
        }
        for (const auto& [key, value] : scores)
            m_sentences << m_language.say("%1 brought its “%2” to %3.", m_names.side(key.second),
                                          m_language.shippedName(m_battle.rules().counters.at(key.first).name), value);
    }

    void tellBreaks()
    {
        // A side's own break is the result, which opens the report.
        QStringList broken;
        for (const Broke& broke : effectsIn<Broke>(m_entries, m_chapter)) {
            if (broke.troop)
                broken << m_names.troop(*broke.troop);
        }
        broken.removeDuplicates();
        if (!broken.isEmpty())
            m_sentences << m_language.fill(broken.size() == 1 ? m_language.tr("%1 broke.")
                                                              : m_language.tr("%1 each broke."),
                                           listed(m_language, broken));
    }

    void tellDecider()
    {
        const std::optional<Decided>& result = m_battle.result();
        if (m_statistics.decidedAt != m_chapter.to || !result || result->ending != ResultCause::Beaten ||
            !result->winner || !m_battle.rules().plays.lossNumber)
            return;
        std::vector<BoxCrossed> lost = effectsIn<BoxCrossed>(m_entries, m_chapter);
        std::erase_if(lost,
                      [&](const BoxCrossed& it) { return !it.setLost || m_battle.sideOf(it.unit) == result->winner; });
        // More may have been lost before the half-bound ended.
        const Tally tally = m_battle.whenDecided().tally(enemyOf(*result->winner));
        if (const int beyond = tally.setsLost - tally.lossNumber; beyond >= 0 && beyond < std::ssize(lost))
            m_sentences << m_language.say("%1 lost the Set that decided it.", m_names.unit(lost.rbegin()[beyond].unit));
    }

    const Language& m_language;
    const Statistics& m_statistics;
    const Battle& m_battle;
    const Entries& m_entries;
    const StoryNames& m_names;
    const Chapter& m_chapter;
    std::vector<Blow> m_blows;
    QStringList m_sentences;
    /// By their moments.
    std::vector<std::pair<int, QString>> m_deeds;
    /// The units whose fate has been told.
    std::set<UnitIndex> m_told;
    std::set<Blow::Means> m_meansTold;
};

QString themeText(const Language& language, const Statistics& statistics, const Entries& entries,
                  const StoryNames& names, const Chapter& chapter)
{
    const Battle& battle = statistics.battle;
    const bool isLast = !effectsIn<Decided>(entries, chapter).empty();
    switch (chapter.theme) {
    case Chapter::Theme::Quiet:
        return isLast                    ? language.tr("the end")
               : chapter.span.first == 1 ? language.tr("the approach")
                                         : language.tr("a lull");
    case Chapter::Theme::Even:
        return isLast                    ? language.tr("the end")
               : chapter.span.first == 1 ? language.tr("an even start")
                                         : language.tr("blow for blow");
    case Chapter::Theme::SideSuffers:
        return isLast ? language.tr("the end")
                      : language.say("%1 had the upper hand", names.side(enemyOf(chapter.side)));
    case Chapter::Theme::TroopSuffers: break;
    }
    const auto isOwn = [&](const UnitDestroyed& it) { return battle.unit(it.unit).troop == chapter.troop; };
    const auto destroyed = std::ranges::count_if(effectsIn<UnitDestroyed>(entries, chapter), isOwn);
    const bool givesWay = 3 * destroyed >= std::ssize(battle.troop(chapter.troop).units) ||
                          std::ranges::count(effectsIn<Broke>(entries, chapter), chapter.troop, &Broke::troop) > 0;
    return language.fill(givesWay ? language.tr("%1 gave way") : language.tr("%1 bore the brunt"),
                         names.troop(chapter.troop));
}

} // namespace

QString chapterTitle(const Language& language, const Statistics& statistics, const Entries& entries,
                     const StoryNames& names, const Chapter& chapter)
{
    const BoundSpan span = chapter.span;
    return language.say("%1: %2",
                        span.first == span.last ? language.say("Bound %1", span.first)
                                                : language.say("Bounds %1 to %2", span.first, span.last),
                        themeText(language, statistics, entries, names, chapter));
}

QString chapterText(const Language& language, const Statistics& statistics, const Entries& entries,
                    const StoryNames& names, const Chapter& chapter)
{
    return ChapterTeller(language, statistics, entries, names, chapter).tell();
}

} // namespace battlesheet
