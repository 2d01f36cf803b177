#include "import/HeadingReader.h"

#include "import/Counts.h"

#include <algorithm>

namespace battlesheet {
namespace {

/// The token after "under", "commanded by" or "Commander:", or else this one.
int afterLedBy(const Phrase& phrase, int at)
{
    if (!phrase.means(at, "ledBy"))
        return at;
    return at + 1 + int{phrase.means(at + 1, "by") || phrase.isSign(at + 1, u":.")};
}

bool startsWithRank(const QString& text)
{
    // "General's escort" names nobody.
    const QStringList words = wordsIn(text);
    return wordsFor("rank").has(words.value(0)) && words.value(1) != u's';
}

/// Nothing if the words could as well be about the formation itself.
std::optional<QString> commanderIn(const QString& text)
{
    const Phrase phrase(text);
    if (const int name = afterLedBy(phrase, 0); name > 0)
        return name < phrase.size() ? std::optional(phrase.text(name, phrase.size())) : std::nullopt;
    if (startsWithRank(text) && phrase.size() > 1)
        return text;

    constexpr qsizetype mostWords = 5;
    const QStringList words = wordsIn(text);
    const bool isName =
        phrase.isWord(0) && (text.front().isUpper() || phrase.means(0, "particle") || phrase[0].key.startsWith("d "));
    const bool isDescription =
        std::ranges::any_of(std::array{"foot", "horse", "artillery", "light", "heavy", "kinds", "trait.elite",
                                       "trait.veteran", "trait.raw"},
                            [&](const char* meaning) { return wordsFor(meaning).hasAny(words); });
    if (!isName || isDescription || words.size() > mostWords || echelonOf(text) != Echelon::None ||
        std::ranges::any_of(text, [](QChar each) { return each.isDigit(); }))
        return std::nullopt;
    return text;
}

/// Where the name ends and what is said about it begins.
int endOfHeadingName(const Phrase& phrase)
{
    const int taken = phrase.nextTaken(0);
    for (int at = 1; at < taken; ++at) {
        if (const auto closed = phrase.afterBrackets(at)) {
            // Brackets within a name, as in "1st (Guards) Division", are part of it.
            if (phrase.isBreak(*closed) || *closed > taken)
                return at;
            at = *closed - 1;
        } else if (phrase.means(at, "ledBy") && at + 1 < taken) {
            return at;
        } else if (phrase.isBreak(at)) {
            const bool isDashed = !phrase.isSign(at, u",/") && echelonOf(phrase.text(0, at)) >= Echelon::Brigade;
            if (isDashed || startsWithRank(phrase.text(at + 1, at + 2)))
                return at;
        }
    }
    return taken;
}

} // namespace

void readHeading(const QString& text, ListEntry& entry)
{
    Phrase phrase(text);
    HeadingFields& heading = entry.heading;
    heading.arrives = takeArrival(phrase);
    Phrase uncounted = phrase;
    // The counts of "1 Corps" or "2 Guards Brigade" would be of its name.
    takeCounts(phrase);
    if (phrase[0].taken)
        phrase = uncounted;

    QStringList numbers;
    for (int at = 0; at < phrase.size(); ++at) {
        const int first = at;
        while (phrase[at].taken && !uncounted[at].taken)
            ++at;
        if (at > first)
            numbers.append(phrase.text(first, at));
    }
    entry.unusedInHeading = numbers.join(", ");

    const int end = endOfHeadingName(phrase);
    const QString name = trimmedOfMarks(phrase.text(0, end));
    QStringList others;
    for (const PhrasePiece& outer : phrase.pieces(end)) {
        for (const PhrasePiece& piece : outer.isAside ? Phrase(outer.text).pieces() : std::vector{outer}) {
            const auto commander = heading.commander.isEmpty() ? commanderIn(piece.text) : std::nullopt;
            if (commander)
                heading.commander = *commander;
            else if (!wordsFor("ledBy").has(wordsIn(piece.text).join(u' ')))
                others.append(piece.text);
        }
    }

    const auto named = [&](const QStringList& more) {
        return more.isEmpty() ? name : name + " (" + more.join(", ") + u')';
    };
    const QString whole = trimmedOfMarks(text);
    const bool isWhole = name.isEmpty() || phrase.nextTaken(0) == phrase.size();
    heading.name = name.isEmpty() || (isWhole && heading.commander.isEmpty()) ? whole : named(others);
    entry.sideName =
        isWhole ? whole : named(heading.commander.isEmpty() ? others : QStringList(heading.commander) + others);
    entry.echelon = echelonOf(name);

    const Phrase bare(text);
    entry.namesCommander = (afterLedBy(bare, 0) == 2 || startsWithRank(text)) && entry.echelon == Echelon::None &&
                           commanderIn(text) && phrase.nextTaken(0) == phrase.size();
    if (entry.namesCommander && afterLedBy(bare, 0) == 2)
        heading = {.name = whole, .commander = commanderIn(text).value()};
}

} // namespace battlesheet
