#pragma once

#include <QSet>
#include <QStringList>

#include <optional>

// The words that the reader knows. They are all in resources/import/words.json, in the form that `wordsIn` gives.

namespace battlesheet {

/// In small letters, without accents or punctuation. Only the start of a very long text is looked at.
QStringList wordsIn(const QString& text);

class WordList {
public:
    /// As `wordsIn` gives them, with spaces between.
    WordList(const char* words);

    bool has(const QString& word) const { return m_words.contains(word); }
    bool hasAny(const QStringList& words) const;
    /// Whether the word is one of these or ends in one, as German compounds do.
    bool hasEndOf(const QString& word) const;

private:
    QSet<QString> m_words;
};

/// The words for a meaning, in all languages. The meaning must be in the file.
const WordList& wordsFor(const char* meaning);
/// Null for a meaning that has no words.
const WordList* findWords(const QString& meaning);

/// 4 for "four".
std::optional<int> numberMeant(const QString& word);
/// 100 for "hundred".
std::optional<int> multiplierMeant(const QString& word);

} // namespace battlesheet
