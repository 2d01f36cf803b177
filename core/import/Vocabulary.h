#pragma once

#include "import/Words.h"
#include "rules/RuleSet.h"
#include "text/Error.h"

// How players write words and numbers in their own lists.

namespace battlesheet {

/// The same for names of a side or troop that differ only in letter case or a closing full stop.
QString nameKey(const QString& name);

/// "Total", or "Total infantry", but not "Total Terror".
bool isOnlyTotal(const QString& text);

/// What a formation calls itself, from the smallest up. `Group` is a wing, a reserve or the like, of no set size.
enum class Echelon { None, Group, Regiment, Brigade, Division, Corps, Army };

Echelon echelonOf(const QString& name);

/// On one line. Of a text that is far over the limit for a name, only enough is kept to be refused.
QString nameIn(const QString& cell);
/// Composed, or refused if it has more characters than `most`.
Result<QString> withinLimit(const QString& text, int most);

/// Spreadsheets fill what does not apply with a dash, or with "n/a".
bool isDash(const QString& cell);
bool isBlank(const QString& cell);

/// The type with this id or name, in English or the player's language.
const UnitType* typeNamed(const RuleSet& rules, const QString& text);

/// Also by the usual words for weight and arm, such as "Hvy cav" or "Infanterie légère". With no weight, the medium.
const UnitType* typeMeant(const RuleSet& rules, const QString& text);

/// By those usual words alone, as `wordsIn` gives them.
const UnitType* typeDescribed(const RuleSet& rules, const QStringList& words);

/// Whether a text has only such words.
bool describesType(const QString& text);
inline const QString weightWords = "light|medium|heavy";
/// The same for names of a type that differ only in spacing, accents or a plural's "s".
QString typeKey(const QStringList& words);

enum class Thousands { Expected, Unlikely };

/// A whole number however a spreadsheet writes it: "4", "4,0", "4E+00", "1.200" or "1 200". Where thousands are
/// unlikely, "4.000" could as well be four, and is refused.
Result<qint64> readCount(const QString& text, Thousands thousands);

} // namespace battlesheet
