#include "text/CommandWords.h"

#include "text/TypedCommand.h"

namespace battlesheet {
namespace {

template <class Kind>
std::optional<Index<Kind>> inAnyCase(const Battle& battle, const std::vector<Kind>& all, const QString& word)
{
    if (const auto exact = battle.find(Id<Kind>{word.toStdString()}))
        return exact;
    const auto found = std::ranges::find_if(
        all, [&](const Kind& it) { return display(it.id).compare(word, Qt::CaseInsensitive) == 0; });
    return found == all.end() ? std::nullopt : std::optional(Index<Kind>{static_cast<int>(found - all.begin())});
}

QStringList livingIds(const Battle& battle, std::optional<SideIndex> side)
{
    QStringList ids;
    for (const UnitIndex unit : battle.units()) {
        if (!battle.isDestroyed(unit) && (!side || battle.sideOf(unit) == side))
            ids << display(battle.unit(unit).id);
    }
    return ids;
}

/// What may follow the words that are already whole.
QStringList nextWords(const Battle& battle, const QStringList& words)
{
    const RuleSet& rules = battle.rules();
    if (words.isEmpty())
        return livingIds(battle, std::nullopt) + QStringList{"move", "rally", "end", "undo", "redo", "note"};
    const auto unit = typedUnit(battle, words[0]);
    if (!unit)
        return words.size() == 1 && typedTroop(battle, words[0]) ? QStringList{"move", "officer"} : QStringList();
    if (words.size() == 1) {
        QStringList verbs = verbWords();
        verbs.removeIf([&](const QString& word) { return !isPlayed(*verbOf(word), rules); });
        return verbs;
    }

    const auto verb = verbOf(words[1]);
    if (!verb || !takesTarget(*verb))
        return {};
    if (words.size() == 2)
        return livingIds(battle, enemyOf(battle.sideOf(*unit)));
    if (words.last().compare("with", Qt::CaseInsensitive) == 0)
        return livingIds(battle, std::nullopt);
    const auto target = typedUnit(battle, words[2]);
    if (target && (verb == CommandVerb::Bombard || (verb == CommandVerb::Fire && battle.typeOf(*unit).isBattery())))
        return QStringList{"ball", "canister"} + idsOf(posturesFor(battle, *target));
    if (verb == CommandVerb::Charge || verb == CommandVerb::Melee)
        return idsOf(rules.modifiers) + QStringList{"with", "vs"} +
               (verb == CommandVerb::Charge ? QStringList("fire") : QStringList());
    return idsOf(rules.modifiers);
}

} // namespace

const QStringList& verbWords()
{
    static const QStringList words{"fire", "charge", "melee", "bombard", "volley", "exchange", "rally",
                                   "hit",  "lose",   "move",  "morale",  "close",  "regain"};
    return words;
}

std::optional<qsizetype> matchWord(const QStringList& words, const QString& typed)
{
    std::optional<qsizetype> first;
    for (qsizetype index = 0; index < words.size() && !typed.isEmpty(); ++index) {
        if (words[index].compare(typed, Qt::CaseInsensitive) == 0)
            return index;
        if (!first && words[index].startsWith(typed, Qt::CaseInsensitive))
            first = index;
    }
    return first;
}

std::optional<CommandVerb> verbOf(const QString& word)
{
    const auto index = matchWord(verbWords(), word);
    return index ? std::optional(static_cast<CommandVerb>(*index)) : std::nullopt;
}

bool isPlayed(CommandVerb verb, const RuleSet& rules)
{
    switch (verb) {
    case CommandVerb::Fire: return rules.plays.fire;
    case CommandVerb::Charge:
    case CommandVerb::Melee: return rules.plays.melee;
    case CommandVerb::Bombard: return rules.plays.artillery;
    case CommandVerb::Volley:
    case CommandVerb::Exchange: return rules.plays.volleys;
    case CommandVerb::Rally:
    case CommandVerb::Morale: return rules.plays.morale;
    case CommandVerb::Hit: return rules.plays.sheet;
    case CommandVerb::Move:
    case CommandVerb::Close: return rules.plays.officers;
    case CommandVerb::Lose:
    case CommandVerb::Regain: break;
    }
    return true;
}

bool takesTarget(CommandVerb verb)
{
    return verb <= CommandVerb::Exchange;
}

std::optional<UnitIndex> typedUnit(const Battle& battle, const QString& word)
{
    return inAnyCase(battle, battle.order().units, word);
}

std::optional<TroopIndex> typedTroop(const Battle& battle, const QString& word)
{
    return inAnyCase(battle, battle.order().troops, word);
}

QStringList completions(const Language& /*language*/, const Battle& battle, const QString& line)
{
    QStringList words = line.simplified().split(u' ', Qt::SkipEmptyParts);
    const QString begun = words.isEmpty() || line.back().isSpace() ? QString() : words.takeLast();
    QStringList found = nextWords(battle, words);
    found.removeIf([&](const QString& word) { return !word.startsWith(begun, Qt::CaseInsensitive); });
    return found;
}

} // namespace battlesheet
