#include "import/HeadingReader.h"

#include "import/Counts.h"

namespace battlesheet {
namespace {

/// Nothing if the words could as well be about the formation itself.
std::optional<QString> commanderIn(const QString& text)
{
    static const auto named = phrasePattern(R"(\A(?:{ledBy}(?: ?(?:{by}|[:.]))?+ ?\K.+|{rank}.+))");
    static const QRegularExpression plainName(R"(\A(?=.*\p{Ll})(?:\p{Lu}|d['’])[^ 0-9]*(?: [^ 0-9]+){0,4}\z)");
    const Phrase phrase(text);
    if (const auto match = phrase.find(named); match.hasMatch())
        return phrase.text(match);
    const bool isName =
        (means(text.section(u' ', 0, 0), "particle") ? text.section(u' ', 1) : text).contains(plainName);
    const bool isDescription =
        mentions(text, "foot|horse|artillery|light|heavy|kinds|trait.elite|trait.veteran|trait.raw|ledBy");
    return isName && !isDescription && echelonOf(text) == Echelon::None ? std::optional(text) : std::nullopt;
}

/// Where the name ends and what is said about it begins. Brackets within a name, as in "1st (Guards) Division", are
/// part of it.
qsizetype endOfHeadingName(const Phrase& phrase)
{
    static const auto ends = phrasePattern(
        R"((?<=.)(?:{aside}{end}|{aside}(*SKIP)(*F)|[(\[]|¦|{ledBy}(?=.)|{after}{rank}|(?<dash>[;:|@=–—•·]| -|- )))"
        R"(|\z)");
    const auto matches = phrase.findAll(ends);
    return std::ranges::find_if(matches,
                                [&](const Phrase::Match& it) {
                                    return !it.hasCaptured(u"dash") ||
                                           echelonOf(phrase.text(0, it.capturedStart())) >= Echelon::Brigade;
                                })
        ->capturedStart();
}

} // namespace

HeadingFields readHeading(const QString& text)
{
    static const QRegularExpression taken("¦+");
    Phrase phrase(text);
    HeadingFields heading;
    takeCounts(phrase);
    // The counts of "1 Corps" or "2 Guards Brigade" would be of its name.
    if (phrase.find(taken).capturedStart() == 0)
        phrase = Phrase(text);
    for (const Phrase::Match& number : phrase.findAll(taken))
        heading.unused += (heading.unused.isEmpty() ? "" : ", ") + phrase.text(number);
    heading.arrives = takeArrival(phrase);

    const qsizetype end = endOfHeadingName(phrase);
    const QString name = trimmedOfMarks(phrase.text(0, end));
    QStringList others;
    for (const PhrasePiece& outer : phrase.pieces(end)) {
        for (const PhrasePiece& piece : outer.isAside ? Phrase(outer.text).pieces() : std::vector{outer}) {
            if (const auto commander = heading.commander.isEmpty() ? commanderIn(piece.text) : std::nullopt)
                heading.commander = *commander;
            else if (!means(wordsIn(piece.text).join(u' '), "ledBy"))
                others.append(piece.text);
        }
    }

    const auto named = [&](const QStringList& more) {
        return more.isEmpty() ? name : name + " (" + more.join(", ") + u')';
    };
    const QString whole = trimmedOfMarks(text);
    const bool isWhole = name.isEmpty() || !phrase.find(taken).hasMatch();
    heading.name = name.isEmpty() || (isWhole && heading.commander.isEmpty()) ? whole : named(others);
    heading.nameAsSide =
        isWhole ? whole : named(heading.commander.isEmpty() ? others : QStringList(heading.commander) + others);
    heading.echelon = echelonOf(name);
    return heading;
}

CommanderLine readCommanderLine(const QString& text, HeadingFields& heading)
{
    // "Duke of York's Own" and "Prince Regent Dragoons" are units.
    static const auto start = phrasePattern(
        R"(\A(?:{ledBy} ?(?:{by}|[:.]) ?(?<name>.+)|{rank}(?=.)(?!.*(?:['’]s\b|{kinds|foot|horse|header.unit|header.maybeUnit}))))");
    const Phrase phrase(text);
    const auto match = phrase.find(start);
    const bool hasLabel = match.hasCaptured(u"name");
    if (!match.hasMatch() || (!hasLabel && echelonOf(text) != Echelon::None))
        return CommanderLine::No;
    heading.nameAsSide = heading.name = trimmedOfMarks(text);
    heading.commander = phrase.text(match, u"name");
    return hasLabel ? CommanderLine::ByLabel : CommanderLine::ByRank;
}

} // namespace battlesheet
