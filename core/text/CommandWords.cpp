#include "text/CommandWords.h"

#include "text/TypedAct.h"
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
        if (battle.isOnTable(unit) && (!side || battle.sideOf(unit) == side))
            ids << display(battle.unit(unit).id);
    }
    return ids;
}

std::vector<Verb> allVerbs()
{
    std::vector<Verb> verbs;
    for (int verb = 0; verb <= qToUnderlying(Verb::Regain); ++verb)
        verbs.push_back(static_cast<Verb>(verb));
    return verbs;
}

QStringList verbWordsIn(const Language& language)
{
    QStringList words;
    for (const Verb verb : allVerbs())
        words << commandWord(language, verb);
    return words;
}

/// What may follow the words that are already whole.
QStringList nextWords(const Language& language, const Battle& battle, const QStringList& words)
{
    const RuleSet& rules = battle.rules();
    const auto say = [&](auto... each) { return QStringList{commandWord(language, each)...}; };
    if (words.isEmpty())
        return livingIds(battle, std::nullopt) +
               say(Verb::Move, Verb::Rally, Keyword::End, Keyword::Undo, Keyword::Redo, Keyword::Note);

    const auto unit = typedUnit(battle, words[0]);
    const bool isEnglish = formsOf(language, Verb::Fire).count(commandWord(language, Verb::Fire)) > 1;
    const auto named = [&](const auto& items) { return isEnglish ? idsOf(items) : namesOf(language, items); };
    std::vector<Marker> markers = rules.markers;
    std::erase_if(markers, [&](const Marker& it) { return !unit && it.on != MarkerBearer::Troop; });
    std::vector<Counter> counters = rules.counters;
    std::erase_if(counters, [&](const Counter& it) { return !unit && it.on == CounterBearer::Unit; });
    QStringList records = (unit ? named(rules.tracks) : QStringList()) + named(markers) + named(counters);
    if (words.size() == 2 && isWord(language, words[1], Keyword::Clear))
        return records;
    if (!records.isEmpty())
        records << say(Keyword::Clear);
    if (!unit)
        return words.size() == 1 && typedTroop(battle, words[0]) ? say(Verb::Move, Keyword::Officer) + records
                                                                 : QStringList();
    if (words.size() == 1) {
        QStringList verbs;
        for (const Verb verb : allVerbs()) {
            if (isPlayed(verb, rules) &&
                (battle.state(*unit).roster.isCounted || (verb != Verb::Lose && verb != Verb::Regain)))
                verbs << say(verb);
        }
        records << say(Keyword::Hits, Keyword::Remove);
        for (const std::string& reason : removalReasons(rules))
            records << language.shippedName(reason);
        records.removeDuplicates();
        return verbs + named(offeredProcedures(rules)) + records;
    }
    if (const Procedure* procedure = procedureMeant(language, rules, words[1])) {
        const SideIndex own = battle.sideOf(*unit);
        return procedure->target && words.size() == 2
                   ? livingIds(battle, procedure->target == Aim::Enemy ? enemyOf(own) : own)
                   : wordsOfAct(language, battle, *procedure, *unit);
    }
    if (words.size() == 2 && isWord(language, words[1], Keyword::Hits))
        return livingIds(battle, enemyOf(battle.sideOf(*unit)));
    if (words.size() > 1 && !verbOf(language, words[1]))
        return records;

    auto verb = verbOf(language, words[1]);
    if (!verb || !takesTarget(*verb))
        return {};
    if (words.size() == 2)
        return livingIds(battle, enemyOf(battle.sideOf(*unit)));
    if (isWord(language, words.last(), Keyword::With))
        return livingIds(battle, std::nullopt);

    if (verb == Verb::Fire)
        verb = shootingVerb(battle, *unit);
    if (const auto target = typedUnit(battle, words[2]); target && verb == Verb::Bombard)
        return say(Keyword::Ball, Keyword::Canister) + named(posturesFor(battle, *target));
    if (verb == Verb::Charge || verb == Verb::Melee)
        return named(modifiersFor(rules, ModifierUse::Melee)) + say(Keyword::With, Keyword::Versus) +
               (verb == Verb::Charge ? say(Verb::Fire) : QStringList());
    return named(modifiersFor(rules, ModifierUse::Fire));
}

} // namespace

const QStringList& verbWords()
{
    static const QStringList words = verbWordsIn(Language("en"));
    return words;
}

QString commandWord(const Language& language, Verb verb)
{
    switch (verb) {
    case Verb::Fire: return language.tr("fire", "typed command");
    case Verb::Charge: return language.tr("charge", "typed command");
    case Verb::Melee: return language.tr("melee", "typed command");
    case Verb::Bombard: return language.tr("bombard", "typed command");
    case Verb::Volley: return language.tr("volley", "typed command");
    case Verb::Exchange: return language.tr("exchange", "typed command");
    case Verb::Rally: return language.tr("rally", "typed command");
    case Verb::Hit: return language.tr("hit", "typed command");
    case Verb::Lose: return language.tr("lose", "typed command");
    case Verb::Move: return language.tr("move", "typed command");
    case Verb::Morale: return language.tr("morale", "typed command");
    case Verb::Close: return language.tr("close", "typed command");
    case Verb::Regain: break;
    }
    return language.tr("regain", "typed command");
}

QString commandWord(const Language& language, Keyword keyword)
{
    switch (keyword) {
    case Keyword::End: return language.tr("end", "typed command");
    case Keyword::Undo: return language.tr("undo", "typed command");
    case Keyword::Redo: return language.tr("redo", "typed command");
    case Keyword::Note: return language.tr("note", "typed command");
    case Keyword::Officer: return language.tr("officer", "typed command");
    case Keyword::Reserve: return language.tr("reserve", "typed command");
    case Keyword::With: return language.tr("with", "typed command");
    case Keyword::Versus: return language.tr("vs", "typed command");
    case Keyword::Ball: return language.tr("ball", "typed command");
    case Keyword::Clear: return language.tr("clear", "typed command");
    case Keyword::Hits: return language.tr("hits", "typed command");
    case Keyword::Remove: return language.tr("remove", "typed command");
    case Keyword::Canister: break;
    }
    return language.tr("canister", "typed command");
}

QString folded(const QString& text)
{
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded().replace(u'ß', "ss");
    plain.removeIf([](QChar each) { return each.category() == QChar::Mark_NonSpacing; });
    return plain;
}

std::optional<qsizetype> matchWord(const QStringList& words, const QString& typed)
{
    const QString wanted = folded(typed);
    std::optional<qsizetype> first;
    for (qsizetype index = 0; index < words.size() && !wanted.isEmpty(); ++index) {
        const QString word = folded(words[index]);
        if (word == wanted)
            return index;
        if (!first && word.startsWith(wanted))
            first = index;
    }
    return first;
}

std::optional<Verb> verbOf(const Language& language, const QString& word)
{
    const auto index = matchWord(verbWords() + verbWordsIn(language), word);
    return index ? std::optional(static_cast<Verb>(*index % verbWords().size())) : std::nullopt;
}

std::optional<UnitIndex> typedUnit(const Battle& battle, const QString& word)
{
    return inAnyCase(battle, battle.order().units, word);
}

std::optional<TroopIndex> typedTroop(const Battle& battle, const QString& word)
{
    return inAnyCase(battle, battle.order().troops, word);
}

std::optional<SideIndex> typedSide(const Battle& battle, const QString& word)
{
    for (const SideIndex side : bothSides) {
        if (folded(display(battle.side(side).id)) == folded(word) ||
            folded(display(battle.side(side).name)) == folded(word))
            return side;
    }
    return std::nullopt;
}

QStringList completions(const Language& language, const Battle& battle, const QString& line)
{
    QStringList words = line.simplified().split(u' ', Qt::SkipEmptyParts);
    const QString begun = words.isEmpty() || line.back().isSpace() ? QString() : words.takeLast();
    const auto matching = [&, start = folded(begun)](const Language& spoken) {
        QStringList found = nextWords(spoken, battle, words);
        found.removeIf([&](const QString& word) { return !folded(word).startsWith(start); });
        return found;
    };
    QStringList found = matching(language);
    if (found.isEmpty())
        found = matching(Language("en"));
    return found;
}

} // namespace battlesheet
