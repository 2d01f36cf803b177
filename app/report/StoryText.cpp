#include "report/StoryText.h"

#include "analysis/Account.h"
#include "formats/EntryJson.h"
#include "print/Briefing.h"
#include "report/ChapterText.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/ScenarioText.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace battlesheet {
namespace {

/// The troop of a side that lost most, and when, if it stands out.
QString bruntText(const Language& language, const Statistics& statistics, const StoryNames& names, SideIndex side,
                  int bounds)
{
    const std::vector<TroopIndex>& troops = statistics.battle.side(side).troops;
    const TroopLosses losses(statistics, {1, bounds});
    const int all = losses.bySide.at(side.value);
    if (troops.size() < 2 || all < 2)
        return {};
    const TroopIndex troop = std::ranges::max(troops, {}, [&](TroopIndex it) { return losses.of(it); });
    if (std::ranges::count(troops, losses.of(troop), [&](TroopIndex it) { return losses.of(it); }) > 1)
        return {};
    const QString players = names.players(statistics.battle.troop(troop).units);
    const bool isOwnPlayer = !players.isEmpty() && players != names.players(statistics.battle.unitsOf(side));
    const QString name =
        isOwnPlayer ? language.say("%1, played by %2,", names.troop(troop), players) : names.troop(troop);
    const QString share =
        language.fill(losses.of(troop) == all      ? language.tr("%1 took all of its side’s losses")
                      : 2 * losses.of(troop) > all ? language.tr("%1 took over half of its side’s losses")
                                                   : language.tr("%1 took the largest share of its side’s losses"),
                      name);
    const BoundSpan worst = worstBoundsOf(statistics, troop, bounds);
    if (worst == BoundSpan{1, bounds})
        return share + u'.';
    return language.fill(netLossOf(statistics, troop, worst) == losses.of(troop)
                             ? language.tr("%1, all in %2.")
                             : language.tr("%1, most of them in %2."),
                         share, spanText(language, worst));
}

/// Up to the result, if the side ended with none and had once had some.
QString officersText(const Language& language, const Statistics& statistics, const StoryNames& names, SideIndex side)
{
    std::optional<int> emptySince;
    bool hasHadAny = false;
    for (const Standing& standing : statistics.standings) {
        const bool hasAny = standing.tallies.at(side.value).officers > 0;
        hasHadAny |= hasAny;
        emptySince = hasAny || !hasHadAny ? std::nullopt : emptySince ? emptySince : std::optional(standing.moment);
        if (statistics.decidedAt && standing.moment >= *statistics.decidedAt)
            break;
    }
    return emptySince ? language.say("%1 had no Officer left from bound %2.", names.side(side),
                                     statistics.incidents.at(*emptySince - 1).bound)
                      : QString();
}

Checksum basisOf(const Entries& entries, const Chapter& chapter)
{
    QJsonArray effects;
    for (int index = chapter.from; index < chapter.to; ++index) {
        // A note or a player's name changes nothing that a chapter tells.
        const Entry& entry = *entries[index];
        if (kindOf(entry.action) != ActionKind::Note)
            effects << QJsonValue(toJson(entry))["effects"];
    }
    return checksumOf(QJsonDocument(effects).toJson(QJsonDocument::Compact));
}

} // namespace

Passages openingOf(const Language& language, const Statistics& statistics, const Entries& entries)
{
    const Battle& battle = statistics.battle;
    const StoryNames names(language, statistics);
    const std::optional<Decided>& result = battle.result();
    const int bounds = boundsPlayed(statistics, entries);
    const TroopLosses losses(statistics, {1, bounds});
    const SideIndex loser = result && result->winner              ? enemyOf(*result->winner)
                            : losses.bySide[1] > losses.bySide[0] ? bothSides[1]
                                                                  : bothSides[0];

    QStringList sentences{result ? whyText(language, battle, *result) : QString()};
    if (losses.all() > 0) {
        sentences << language.say("In all, %1 lost %2 and %3 %4.", names.side(loser),
                                  names.losses(losses.bySide.at(loser.value)), names.side(enemyOf(loser)),
                                  losses.bySide.at(enemyOf(loser).value));
    }
    sentences << bruntText(language, statistics, names, loser, bounds);
    if (hasFeature(battle.rules(), Feature::Officers))
        sentences << officersText(language, statistics, names, loser);
    sentences.removeAll(QString());

    Passages opening{Heading{!result ? language.tr("No result yet")
                             : result->winner
                                 ? language.say("Victory for %1 in bound %2", names.side(*result->winner), bounds)
                                 : language.say("A draw in bound %1", bounds)}};
    if (!sentences.isEmpty())
        opening.emplace_back(Paragraph{sentences.join(u' '), Paragraph::Style::Lead});
    return opening;
}

std::vector<ToldChapter> tellChapters(const Language& language, const Statistics& statistics, const Entries& entries,
                                      const std::vector<WrittenChapter>& written)
{
    const auto spanOf = [](const WrittenChapter& it) { return BoundSpan{it.firstBound, it.lastBound}; };
    std::vector<BoundSpan> fixed;
    std::ranges::transform(written, std::back_inserter(fixed), spanOf);
    const StoryNames names(language, statistics);
    std::vector<ToldChapter> told;
    for (const Chapter& chapter : chaptersOf(statistics, entries, fixed)) {
        const auto own = std::ranges::find(written, chapter.span, spanOf);
        told.push_back({chapter, chapterTitle(language, statistics, entries, names, chapter),
                        chapterText(language, statistics, entries, names, chapter), basisOf(entries, chapter),
                        own == written.end() ? std::nullopt : std::optional(*own)});
    }
    return told;
}

QStringList outdatedChapters(const Language& language, const std::vector<ToldChapter>& chapters)
{
    QStringList sentences;
    for (const ToldChapter& each : chapters) {
        if (each.isOutdated())
            sentences << language.say("The actions under “%1” have changed since you wrote it.", each.shownTitle());
    }
    return sentences;
}

Passages storyOf(const Language& language, const std::vector<ToldChapter>& chapters, const Entries& entries,
                 const std::vector<ShownPhotograph>& photographs)
{
    std::multimap<int, Passage> insets;
    for (int index = 0; index < std::ssize(entries); ++index) {
        if (const auto* note = std::get_if<Note>(&entries[index]->action))
            insets.emplace(momentOf(entries, index), Paragraph{display(note->text), Paragraph::Style::Quote});
    }
    for (const ShownPhotograph& photograph : photographs)
        insets.emplace(photograph.moment, illustrationOf(language, photograph));
    Passages story;
    const auto addInsetsUpTo = [&](int moment) {
        while (!insets.empty() && insets.begin()->first <= moment)
            story.push_back(std::move(insets.extract(insets.begin()).mapped()));
    };
    addInsetsUpTo(0);
    for (const ToldChapter& each : chapters) {
        if (each.written || !each.words.isEmpty() || (!insets.empty() && insets.begin()->first <= each.chapter.to))
            story.emplace_back(Heading{each.shownTitle(), 2});
        std::ranges::move(paragraphsOf(each.shownWords()), std::back_inserter(story));
        addInsetsUpTo(each.chapter.to);
    }
    addInsetsUpTo(std::numeric_limits<int>::max());
    return story;
}

Illustration illustrationOf(const Language& language, const ShownPhotograph& photograph)
{
    return {photograph.picture, photograph.caption,
            photograph.caption.isEmpty() ? language.tr("Photograph") : photograph.caption};
}

} // namespace battlesheet
