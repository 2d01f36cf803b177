#pragma once

#include <QRegularExpression>

#include <vector>

namespace battlesheet {

/// Longer than this, the rest of a line is taken as it is, without looking for marks.
constexpr qsizetype longestLine = 2'000;

/// A regular expression to find in a `Phrase`, which it sees in small letters, without accents, and with "¦" for
/// whatever is taken. Braces hold a meaning from words.json, such as {stands} or {figures|men}, or else one of these:
///
///   {digits}  4, 1,200 or 3-4           {number}  that, or 1 200, "3 or 4" or "two dozen"
///   {word}    any word                  {x}       the "x" of "3 x"
///   {aside}   a pair of brackets        {first}   the start of what is not taken
///   {after}   just after a separator    {end}     just before a separator or the end
QRegularExpression phrasePattern(const QString& source);

/// "24" for the {number} "two dozen". What is no one number stays as it is, for `readCount` to refuse.
QString digitsOf(const QString& number);

/// A stretch of text between commas, dashes and the like.
struct PhrasePiece {
    QString text;
    /// All of a pair of brackets, which may have commas within.
    bool isAside = false;
    qsizetype start = 0;
    qsizetype end = 0;
    /// The signs that part it from the one before.
    QString lead;
};

/// A line or a cell. Each reader takes what it understands, and what nobody has taken is still there to be kept, so no
/// word is lost.
class Phrase {
public:
    using Match = QRegularExpressionMatch;

    explicit Phrase(const QString& text);

    Match find(const QRegularExpression& pattern) const { return pattern.match(m_plain); }
    std::vector<Match> findAll(const QRegularExpression& pattern) const;
    bool isInBrackets(qsizetype place) const;

    /// As written.
    QString text(qsizetype start, qsizetype end) const { return m_text.mid(start, end - start); }
    QString text(const Match& match) const { return text(match.capturedStart(), match.capturedEnd()); }
    QString text(const Match& match, QStringView group) const
    {
        return text(match.capturedStart(group), match.capturedEnd(group));
    }
    /// Each returns what it took, as written.
    QString take(qsizetype start, qsizetype end);
    QString take(const Match& match) { return take(match.capturedStart(), match.capturedEnd()); }

    /// What is not taken, from this place on.
    std::vector<PhrasePiece> pieces(qsizetype from = 0) const;

private:
    QString m_text;
    /// What patterns see. Each character is at the same place as in the text.
    QString m_plain;
};

/// Without the separators and stray brackets at its ends.
QString trimmedOfMarks(QStringView text);

} // namespace battlesheet
