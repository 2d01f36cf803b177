#pragma once

#include "rules/RuleSet.h"
#include "text/Error.h"

#include <QSet>
#include <QStringList>

// How players write words and numbers in their own lists.

namespace battlesheet {

/// In small letters, without accents or punctuation. Only the start of a very long text is looked at.
QStringList wordsIn(const QString& text);

class WordList {
public:
    /// As `wordsIn` gives them, with spaces between.
    WordList(const char* words);

    bool has(const QString& word) const { return m_words.contains(word); }
    bool hasAny(const QStringList& words) const;

private:
    QSet<QString> m_words;
};

/// The same for names of a side or troop that differ only in letter case or a closing full stop.
QString nameKey(const QString& name);

/// "Total", "Brigade total", "Summe" and the like.
bool isTotalLabel(const QString& text);

/// "Total", or "Total infantry", but not "Total Terror".
bool isOnlyTotal(const QString& text);

/// "French Army" or "Armée du Nord", but not "Army reserve".
bool namesAnArmy(const QString& text);

/// Spreadsheets fill what does not apply with a dash.
bool isDash(const QString& cell);
bool isDitto(const QString& cell);

/// The type with this id or name, in English or the player's language.
const UnitType* typeNamed(const RuleSet& rules, const QString& text);

/// Also by the usual words for weight and arm, such as "Hvy cav" or "Infanterie légère". With no weight, the medium.
const UnitType* typeMeant(const RuleSet& rules, const QString& text);

/// Whether a text has only such words.
bool describesType(const QString& text);

enum class Thousands { Expected, Unlikely };

/// A whole number however a spreadsheet writes it: "4", "4,0", "4E+00", "1.200" or "1 200". Where thousands are
/// unlikely, "4.000" could as well be four, and is refused.
Result<qint64> readCount(const QString& text, Thousands thousands);

} // namespace battlesheet
