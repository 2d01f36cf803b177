#include "import/Phrase.h"

#include "import/Words.h"

#include <algorithm>
#include <cmath>

namespace battlesheet {
namespace {

QString anyWordFor(const QString& meaning)
{
    // A pattern sees "ß" as one "s".
    return "(?:" + wordsFor(meaning).join(u'|').replace("ss", "ss?") + u')';
}

QString expanded(QString source)
{
    static const QString numeral = anyWordFor("numeral|multiplier");
    static const QHash<QString, QString> shorthands{
        {"separators", R"(,;:|@=–—•·()\[\]{}¦)"},
        {"digits", R"((?:(?<![\pL0-9]|[0-9][.,'’/:–-])|(?<=(?<!\pL)[xc]))[0-9¼½¾]++(?:[.,'’/:–-][0-9¼½¾]++)*+)"},
        {"number", R"((?>(?:(?=[0-9]{1,3} ){digits}(?: [0-9]{3}(?![0-9]))+|{digits}(?: {multiplier})?|)"
                   R"((?<!\pL|\pL[-'’])(?:{half} )?(?:a (?={multiplier}))?)" +
                       numeral + "(?:[ -](?:and )?" + numeral +
                       R"()*(?![-'’]?\pL))(?:(?: {or} |\+ ?)(?:{digits}|{numeral}))?))"},
        {"word", R"(\pL++(?:[-'’]\pL++)*+)"},
        {"x", R"((?:×|(?<!\pL)x(?!\pL)))"},
        {"aside", R"((?:\((?:[^()¦]|\([^()¦]*+\))*+\)|\[[^\[\]¦]*+\]|\{[^{}¦]*+\}))"},
        {"first", R"(\A[¦ ]*+\K)"},
        {"after", R"((?<=[{separators}]|[{separators}] | [-/]|[-/] ))"},
        {"end", R"((?= ?(?:[{separators}]|\.?\z)| [-/]|[-/](?: |\z)))"}};
    static const QRegularExpression braces(R"(\{([a-z][a-zA-Z.|]*)\})");
    for (auto match = braces.match(source); match.hasMatch(); match = braces.match(source, match.capturedStart())) {
        const QString name = match.captured(1);
        source.replace(match.capturedStart(), match.capturedLength(),
                       shorthands.contains(name) ? shorthands[name]
                                                 : R"((?:(?<!\pL|\pL[-'’]))" + anyWordFor(name) + R"((?![-'’]?\pL)))");
    }
    return source;
}

} // namespace

QRegularExpression phrasePattern(const QString& source)
{
    QRegularExpression pattern(expanded(source));
    if (!pattern.isValid())
        qFatal("%s: %s", qUtf8Printable(source), qUtf8Printable(pattern.errorString()));
    return pattern;
}

QString digitsOf(const QString& number)
{
    static const QRegularExpression grouped(R"(\A[0-9 ]+\z)");
    static const QRegularExpression signs("[.,/:+¼½¾]|[0-9][-–]");
    const QStringList words = wordsIn(number);
    if (!anyMeans(words, "numeral|multiplier") || anyMeans(words, "or") || number.contains(signs))
        return number.contains(grouped) ? QString(number).remove(u' ') : number;
    double thousands = 0;
    double rest = 0;
    for (const QString& word : words) {
        const int value = numberMeant(word) + word.toInt();
        if (means(word, "multiplier"))
            rest = std::max(1.0, rest) * value;
        else if (value > 0 && std::fmod(std::exchange(rest, rest + value), value < 10 ? 10 : 100) != 0)
            return number;
        thousands += numberMeant(word) == 1'000 ? std::exchange(rest, 0) : 0;
    }
    return QString::number((thousands + rest) / (means(words[0], "half") ? 2 : 1), 'g', 12);
}

Phrase::Phrase(const QString& text) : m_text(text.normalized(QString::NormalizationForm_C)), m_plain(m_text)
{
    for (QChar& each : m_plain) {
        while (each.decompositionTag() == QChar::Canonical && each.isLetter())
            each = each.decomposition().front();
        each = each == u'ß' ? u's' : each.isSpace() ? u' ' : each.toLower();
    }
    // The 5 of "Regiment No. 5" counts nothing, so patterns see it as letters.
    static const auto numbering = phrasePattern(R"((?:#|{numbering}[.°]?) ?\K[0-9]+)");
    for (const Match& match : findAll(numbering))
        std::fill_n(m_plain.begin() + match.capturedStart(), match.capturedLength(), u'q');
}

std::vector<Phrase::Match> Phrase::findAll(const QRegularExpression& pattern) const
{
    std::vector<Match> found;
    for (const Match& match : pattern.globalMatch(m_plain))
        found.push_back(match);
    return found;
}

bool Phrase::isInBrackets(qsizetype place) const
{
    const QStringView before = QStringView(m_text).left(place);
    return before.count(u'(') + before.count(u'[') > before.count(u')') + before.count(u']');
}

QString Phrase::take(qsizetype start, qsizetype end)
{
    if (start < end)
        std::fill(m_plain.begin() + start, m_plain.begin() + end, u'¦');
    return text(start, end);
}

std::vector<PhrasePiece> Phrase::pieces(qsizetype from) const
{
    static const auto piece = phrasePattern(
        R"(({aside})|(?! )(?:[^{separators}/-]|(?<=[0-9])[,:–](?=[0-9])|(?<=[^ {separators}])[-/](?=\S))++)");
    std::vector<PhrasePiece> found;
    for (const Match& match : piece.globalMatch(m_plain, from)) {
        const bool isAside = match.hasCaptured(1);
        const QString words = text(match.capturedStart() + int{isAside}, match.capturedEnd() - int{isAside}).trimmed();
        if (words.isEmpty() || words == u'.')
            continue;
        found.push_back({words, isAside, match.capturedStart(), match.capturedEnd(),
                         m_plain.mid(from, match.capturedStart() - from).trimmed()});
        from = match.capturedEnd();
    }
    return found;
}

QString trimmedOfMarks(QStringView text)
{
    constexpr QStringView marks = u" -–—:,;|@=";
    while (!text.isEmpty() && (marks.contains(text.front()) || QStringView(u")]}").contains(text.front())))
        text = text.mid(1);
    while (!text.isEmpty() && (marks.contains(text.back()) || QStringView(u"([{").contains(text.back())))
        text.chop(1);
    return text.toString();
}

} // namespace battlesheet
