#pragma once

#include "battle/Battle.h"
#include "battle/Verbs.h"
#include "text/Language.h"

#include <QStringList>

namespace battlesheet {

// The vocabulary of typed commands. Each word is known in English and in the player's language, in any letter case and
// with or without its accents.

/// The words that are not a unit's verbs.
enum class Keyword { End, Undo, Redo, Note, Officer, Reserve, With, Versus, Ball, Canister, Clear, Hits, Remove };

/// In English, in the order of `Verb`.
const QStringList& verbWords();
QString commandWord(const Language& language, Verb verb);
QString commandWord(const Language& language, Keyword keyword);

/// A whole word or its beginning. English comes first, so that a short form means the same in every language.
std::optional<Verb> verbOf(const Language& language, const QString& word);

/// In lower case and without accents, so that "leger" is "Léger".
QString folded(const QString& text);

/// By id, in any letter case unless that is what tells two apart.
std::optional<UnitIndex> typedUnit(const Battle& battle, const QString& word);
std::optional<TroopIndex> typedTroop(const Battle& battle, const QString& word);
std::optional<SideIndex> typedSide(const Battle& battle, const QString& word);

/// The word itself, or else the first that begins with it.
std::optional<qsizetype> matchWord(const QStringList& words, const QString& typed);

template <class Item>
QStringList idsOf(const std::vector<Item>& items)
{
    QStringList ids;
    for (const Item& item : items)
        ids << QString::fromStdString(item.id);
    return ids;
}

/// The names of postures or modifiers in the player's language, each as one word.
template <class Item>
QStringList namesOf(const Language& language, const std::vector<Item>& items)
{
    QStringList names;
    for (const Item& item : items)
        names << language.shippedName(item.name).toLower().replace(u' ', u'-');
    return names;
}

/// A posture, a modifier, a track or a marker, by its id or by its name.
template <class Item>
const Item* typedItem(const Language& language, const std::vector<Item>& items, const QString& typed)
{
    const auto found = matchWord(idsOf(items) + namesOf(language, items), typed);
    return found ? &items[*found % std::ssize(items)] : nullptr;
}

/// The word in English, and then in the player's language.
template <class Word>
QStringList formsOf(const Language& language, Word word)
{
    static const Language english("en");
    return {commandWord(english, word), commandWord(language, word)};
}

/// Whether the whole word was typed.
template <class Word>
bool isWord(const Language& language, const QString& typed, Word word)
{
    const QStringList forms = formsOf(language, word);
    return folded(typed) == folded(forms.first()) || folded(typed) == folded(forms.last());
}

/// Whether the word, or its beginning, was typed.
template <class Word>
bool beginsWord(const Language& language, const QString& typed, Word word)
{
    return matchWord(formsOf(language, word), typed).has_value();
}

} // namespace battlesheet
