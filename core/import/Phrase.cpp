#include "import/Phrase.h"

#include "import/Words.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr QStringView openingBrackets = u"([{";
constexpr QStringView closingBrackets = u")]}";

/// The end of a run of characters of one kind, within which `inner` signs may stand singly.
template <class IsOfKind>
qsizetype endOfRun(const QString& text, qsizetype at, QStringView inner, IsOfKind isOfKind)
{
    while (at < text.size() &&
           (isOfKind(text[at]) || (inner.contains(text[at]) && at + 1 < text.size() && isOfKind(text[at + 1]))))
        ++at;
    return at;
}

PhraseToken tokenAt(const QString& text, qsizetype start)
{
    const auto isLetter = [](QChar each) { return each.isLetter() || each.isMark() || each.isSurrogate(); };
    const auto isDigit = [](QChar each) { return each.isDigit() || QStringView(u"¼½¾").contains(each); };
    if (isLetter(text[start])) {
        const qsizetype end = endOfRun(text, start, u"-'’", isLetter);
        return {PhraseToken::Kind::Word, start, end, wordsIn(text.sliced(start, end - start)).join(u' ')};
    }
    // "4-6" and "1/2" are kept whole, to be refused and not to be read as 6 and 2.
    const bool isNumber = isDigit(text[start]);
    const qsizetype end = isNumber ? endOfRun(text, start, u".,'’/-–:", isDigit) : start + 1;
    return {isNumber ? PhraseToken::Kind::Number : PhraseToken::Kind::Sign, start, end,
            text.sliced(start, end - start)};
}

/// "twenty-four" is one word, and has the key "twenty four".
std::optional<int> spelledValue(const QString& key)
{
    const qsizetype space = key.indexOf(u' ');
    if (space < 0)
        return numberMeant(key);
    const auto tens = numberMeant(key.left(space));
    const auto ones = numberMeant(key.mid(space + 1));
    return tens >= 10 && ones && *ones < 10 ? std::optional(*tens + *ones) : std::nullopt;
}

} // namespace

Phrase::Phrase(const QString& text) : m_text(text)
{
    int depth = 0;
    for (qsizetype at = 0; at < text.size();) {
        if (text[at].isSpace()) {
            ++at;
            continue;
        }
        PhraseToken token = tokenAt(text, at);
        depth = std::max(0, depth + int{openingBrackets.contains(text[at])} - int{closingBrackets.contains(text[at])});
        token.inBrackets = depth > 0;
        token.joined = at > 0 && !text[at - 1].isSpace();
        at = token.end;
        m_tokens.push_back(std::move(token));
    }
}

const PhraseToken& Phrase::operator[](int at) const
{
    static const PhraseToken beyond;
    return at >= 0 && at < size() ? m_tokens[at] : beyond;
}

bool Phrase::isWord(int at) const
{
    return (*this)[at].kind == PhraseToken::Kind::Word && !(*this)[at].taken;
}

bool Phrase::means(int at, const char* meaning) const
{
    return isWord(at) && wordsFor(meaning).has(m_tokens[at].key);
}

bool Phrase::isSign(int at, QStringView signs) const
{
    const PhraseToken& token = (*this)[at];
    return token.kind == PhraseToken::Kind::Sign && !token.taken && signs.contains(token.key);
}

bool Phrase::isTimes(int at) const
{
    return isSign(at, u"×") || (isWord(at) && m_tokens[at].key == u'x');
}

bool Phrase::isBreak(int at) const
{
    const bool isSpaced = !(*this)[at].joined || !(*this)[at + 1].joined;
    return (*this)[at].kind == PhraseToken::Kind::End || (*this)[at].taken || isSign(at, u",;:|@=–—•·()[]{}") ||
           (isSpaced && isSign(at, u"-/"));
}

std::optional<WrittenNumber> Phrase::numberAt(int at) const
{
    const auto multiplierAt = [this](int place) {
        return isWord(place) ? multiplierMeant(m_tokens[place].key) : std::nullopt;
    };
    const auto wordAt = [this](int place) { return isWord(place) ? spelledValue(m_tokens[place].key) : std::nullopt; };
    const PhraseToken& token = (*this)[at];
    if (token.kind == PhraseToken::Kind::Number && !token.taken) {
        const auto times = token.key.toInt() > 0 ? multiplierAt(at + 1) : std::nullopt;
        return times ? WrittenNumber{QString::number(token.key.toLongLong() * *times), at + 2}
                     : WrittenNumber{token.key, at + 1};
    }

    if (const auto whole = means(at, "half") && !means(at + 1, "half") ? numberAt(at + 1) : std::nullopt;
        whole && whole->spelled)
        return WrittenNumber{QString::number(whole->digits.toDouble() / 2), whole->end, true};

    // "a dozen", "twenty four", "two thousand five hundred and fifty"
    constexpr int mostWords = 8;
    qint64 thousands = 0;
    qint64 rest = 0;
    int end = at + int{token.key == u'a' && multiplierAt(at + 1)};
    for (; end < at + mostWords; ++end) {
        const bool isRound = rest % 100 == 0 && thousands + rest > 0;
        if (const auto value = wordAt(end); value && rest % (*value < 10 ? 10 : 100) == 0)
            rest += *value;
        else if (const auto times = multiplierAt(end); times == 1'000)
            thousands += std::max<qint64>(1, std::exchange(rest, 0)) * *times;
        else if (times)
            rest = std::max<qint64>(1, rest) * *times;
        else if (!isRound || (*this)[end].key != u"and" || !wordAt(end + 1))
            break;
    }
    if (thousands + rest == 0)
        return std::nullopt;
    return WrittenNumber{QString::number(thousands + rest), end, true};
}

std::optional<int> Phrase::afterBrackets(int opening) const
{
    int depth = 0;
    for (int at = opening; at < size() && isSign(opening, openingBrackets); ++at) {
        depth += int{isSign(at, openingBrackets)} - int{isSign(at, closingBrackets)};
        if (depth == 0)
            return at + 1;
    }
    return std::nullopt;
}

QString Phrase::text(int first, int end) const
{
    first = std::max(first, 0);
    end = std::min(end, size());
    return first < end ? m_text.sliced(m_tokens[first].start, m_tokens[end - 1].end - m_tokens[first].start)
                       : QString();
}

QString Phrase::take(int first, int end)
{
    for (int at = first; at < std::min(end, size()); ++at)
        m_tokens[at].taken = true;
    return text(first, end);
}

int Phrase::nextTaken(int from) const
{
    while (from < size() && !m_tokens[from].taken)
        ++from;
    return from;
}

std::vector<PhrasePiece> Phrase::pieces(int from) const
{
    std::vector<PhrasePiece> found;
    for (int at = from; at < size();) {
        const auto closed = (*this)[at - 1].inBrackets ? std::nullopt : afterBrackets(at);
        if (closed && nextTaken(at) >= *closed) {
            found.push_back({text(at + 1, *closed - 1), true});
            at = *closed;
            continue;
        }
        int end = at;
        while (!isBreak(end))
            ++end;
        found.push_back({text(at, end)});
        at = std::max(end, at + 1);
    }
    std::erase_if(found, [](const PhrasePiece& piece) { return piece.text.isEmpty() || piece.text == u'.'; });
    return found;
}

QString trimmedOfMarks(QStringView text)
{
    constexpr QStringView marks = u" -–—:,;|@=";
    while (!text.isEmpty() && (marks.contains(text.front()) || closingBrackets.contains(text.front())))
        text = text.mid(1);
    while (!text.isEmpty() && (marks.contains(text.back()) || openingBrackets.contains(text.back())))
        text.chop(1);
    return text.toString();
}

} // namespace battlesheet
