#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace battlesheet {

struct PhraseToken {
    enum class Kind { Word, Number, Sign, End };

    Kind kind = Kind::End;
    qsizetype start = 0;
    qsizetype end = 0;
    /// A word as `wordsIn` gives it. Anything else is as written.
    QString key;
    /// No space comes before it.
    bool joined = false;
    bool inBrackets = false;
    bool taken = false;
};

struct WrittenNumber {
    /// For `readCount`, which may yet refuse it.
    QString digits;
    /// The token after it.
    int end = 0;
    bool spelled = false;
};

/// A stretch of text between commas, dashes and the like.
struct PhrasePiece {
    QString text;
    /// All of a pair of brackets, which may have commas within.
    bool isAside = false;
};

/// A line or a cell as words, numbers and signs. Each reader takes the tokens that it understands, and what nobody has
/// taken is still there to be kept, so no word is lost.
class Phrase {
public:
    explicit Phrase(const QString& text);

    int size() const { return static_cast<int>(m_tokens.size()); }
    /// Beyond either end there is an `End`.
    const PhraseToken& operator[](int at) const;

    // A token that is taken is none of these three.
    bool isWord(int at) const;
    /// A word with this meaning in words.json.
    bool means(int at, const char* meaning) const;
    bool isSign(int at, QStringView signs) const;

    /// The "x" of "3 x".
    bool isTimes(int at) const;
    /// A separator, a bracket, an end, or a token that is taken.
    bool isBreak(int at) const;
    /// In digits or in words.
    std::optional<WrittenNumber> numberAt(int at) const;
    /// The token after the bracket that closes this one, if it is closed.
    std::optional<int> afterBrackets(int opening) const;

    /// As written, from the first token up to `end`.
    QString text(int first, int end) const;
    /// Returns their text.
    QString take(int first, int end);
    /// The first token from here on that is taken, or the end.
    int nextTaken(int from) const;
    /// What is not taken, from this token on.
    std::vector<PhrasePiece> pieces(int from = 0) const;

private:
    QString m_text;
    std::vector<PhraseToken> m_tokens;
};

/// Without the separators and stray brackets at its ends.
QString trimmedOfMarks(QStringView text);

} // namespace battlesheet
