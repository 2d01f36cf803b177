#pragma once

#include <QStringList>

// The words that the reader knows. They are all in resources/import/words.json, by meaning, and in the form that
// `wordsIn` gives. Wherever a meaning is asked for, several may be given, as in "figures|men".

namespace battlesheet {

/// In small letters, without accents or punctuation. Only the start of a very long text is looked at.
QStringList wordsIn(const QString& text);

QStringList wordsFor(const QString& meaning);
bool means(const QString& word, const QString& meaning);
bool anyMeans(const QStringList& words, const QString& meaning);
bool mentions(const QString& text, const QString& meaning);
/// Whether the word has the meaning or ends in one that has, as German compounds do.
bool endMeans(const QString& word, const QString& meaning);

/// 4 for a "numeral" such as "four", 100 for a "multiplier" such as "hundred", and otherwise 0.
int numberMeant(const QString& word);

} // namespace battlesheet
