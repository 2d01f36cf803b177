#pragma once

#include "battle/Battle.h"
#include "text/Language.h"

#include <QStringList>

// The vocabulary of typed commands. It is the same in every language, like the command line's.

namespace battlesheet {

enum class CommandVerb {
    Fire,
    Charge,
    Melee,
    Bombard,
    Volley,
    Exchange,
    Rally,
    Hit,
    Lose,
    Move,
    Morale,
    Close,
    Regain
};

/// In the enum's order, which is also the order in which a short form is tried: "m" is melee and "mo" is move.
const QStringList& verbWords();
std::optional<CommandVerb> verbOf(const QString& word);
bool isPlayed(CommandVerb verb, const RuleSet& rules);
bool takesTarget(CommandVerb verb);

/// By id, in any letter case unless that is what tells two apart.
std::optional<UnitIndex> typedUnit(const Battle& battle, const QString& word);
std::optional<TroopIndex> typedTroop(const Battle& battle, const QString& word);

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

} // namespace battlesheet
