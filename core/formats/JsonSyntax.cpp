#include "formats/JsonSyntax.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QSet>

#include <algorithm>

namespace battlesheet {
namespace {

/// A text in quotes, a run of letters and digits, or one other byte. It is empty at the end.
struct JsonToken {
    qsizetype begin = 0;
    QByteArrayView text;

    qsizetype end() const { return begin + text.size(); }
    bool isOneOf(std::string_view firstBytes) const
    {
        return !text.isEmpty() && firstBytes.find(text[0]) != firstBytes.npos;
    }
    bool isWord() const { return !text.isEmpty() && isWordByte(text[0]); }
    static bool isWordByte(char byte)
    {
        return std::isalnum(static_cast<uchar>(byte)) || byte == '-' || byte == '+' || byte == '.';
    }
};

JsonToken tokenAfter(const QByteArray& utf8, const JsonToken& previous)
{
    const qsizetype size = utf8.size();
    qsizetype begin = previous.end();
    while (begin < size && static_cast<uchar>(utf8[begin]) <= ' ')
        ++begin;
    qsizetype end = begin + 1;
    if (begin < size && utf8[begin] == '"') {
        while (end < size && utf8[end] != '"')
            end += utf8[end] == '\\' ? 2 : 1;
        ++end;
    } else if (begin < size && JsonToken::isWordByte(utf8[begin])) {
        while (end < size && JsonToken::isWordByte(utf8[end]))
            ++end;
    }
    return {begin, QByteArrayView(utf8).sliced(begin, std::min(end, size) - begin)};
}

bool hasWrongQuote(const QString& text)
{
    return std::ranges::any_of(QStringView(u"“”„‘’‚«»"), [&](QChar quote) { return text.contains(quote); });
}

} // namespace

QString placeInText(const QByteArray& utf8, qsizetype offset)
{
    const QString before = QString::fromUtf8(utf8.left(offset));
    return local.say("line %1, column %2", before.count(u'\n') + 1, before.size() - before.lastIndexOf(u'\n'));
}

std::optional<Error> firstJsonSlip(const QByteArray& utf8)
{
    const auto at = [&](qsizetype offset, const QString& cause) { return Error{cause, placeInText(utf8, offset)}; };
    const QString wrongQuotes = local.tr("JSON needs straight double quotes, not curly or single ones.");
    QByteArray openBrackets;
    bool wasKey = false;
    for (JsonToken previous, token;; previous = token) {
        token = tokenAfter(utf8, previous);
        // After a space, since Qt would drop a byte order mark that came first.
        const QString first = QString::fromUtf8(' ' + utf8.mid(token.begin, 4)).mid(1, 1);
        const bool isKey = openBrackets.endsWith('{') && previous.isOneOf("{,");
        const bool followsValue = previous.isWord() || previous.isOneOf("\"]}");

        if (token.text.isEmpty()) {
            return openBrackets.isEmpty()
                       ? std::nullopt
                       : std::optional(at(previous.end(), local.tr("The text ends before every bracket is closed.")));
        }
        if (token.isOneOf("/#"))
            return at(token.begin, local.tr("JSON cannot hold comments. Remove this one."));
        if (openBrackets.isEmpty() && previous.isOneOf("]}"))
            return at(token.begin, local.tr("There is more text after the last closing bracket."));
        if (first == "'" || hasWrongQuote(first))
            return at(token.begin, wrongQuotes);
        if (!token.isWord() && !token.isOneOf("\"{}[],:")) {
            const QChar shown = first.isEmpty() ? QChar() : first.front();
            return at(token.begin, local.say("This is not valid JSON: “%1” cannot stand here.",
                                             shown.isPrint() && !shown.isSpace()
                                                 ? first
                                                 : QString::asprintf("U+%04X", unsigned{shown.unicode()})));
        }
        if (wasKey && !token.isOneOf(":"))
            return at(token.begin, local.tr("A colon is missing after the key."));
        if (followsValue && (token.isWord() || token.isOneOf("\"{[")))
            return at(previous.end(), local.tr("A comma is missing."));
        if (previous.isOneOf(",") && token.isOneOf("]}"))
            return at(previous.begin, local.tr("There must be no comma after the last item."));
        if (isKey && token.isWord())
            return at(token.begin, local.tr("A key must be text in double quotes."));
        // A text whose quote is not closed runs on past the end of its line.
        if (const auto lineEnd =
                std::ranges::find_if(token.text, [](char byte) { return byte == '\n' || byte == '\r'; });
            lineEnd != token.text.end()) {
            const QByteArrayView line(token.text.begin(), lineEnd);
            return at(token.begin + line.size(),
                      hasWrongQuote(QString::fromUtf8(line)) ? wrongQuotes : local.tr("The closing quote is missing."));
        }

        wasKey = isKey && token.isOneOf("\"");
        if (token.isOneOf("{["))
            openBrackets += token.text[0];
        else if (token.isOneOf("]}"))
            openBrackets.chop(1);
    }
}

std::optional<Error> firstRepeatedKey(const QByteArray& utf8)
{
    std::vector<QSet<QByteArrayView>> keysOfOpenObjects;
    for (JsonToken previous, token; token = tokenAfter(utf8, previous), !token.text.isEmpty(); previous = token) {
        if (token.isOneOf("{")) {
            keysOfOpenObjects.emplace_back();
        } else if (token.isOneOf("}")) {
            keysOfOpenObjects.pop_back();
        } else if (token.isOneOf(":")) {
            if (keysOfOpenObjects.back().contains(previous.text)) {
                const QString key = QString::fromUtf8(previous.text.sliced(1).chopped(1)).left(limits::nameLength);
                return Error{local.say("The key “%1” is given twice.", key), placeInText(utf8, previous.begin)};
            }
            keysOfOpenObjects.back() << previous.text;
        }
    }
    return std::nullopt;
}

} // namespace battlesheet
