#include "formats/JsonSyntax.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>
#include <sstream>

namespace battlesheet {
namespace {

struct SyntaxSlip {
    /// Of the last byte that the parser read.
    qsizetype offset = 0;
    /// What it had read since the last string or number began.
    QString token;
    /// In the parser's own English.
    QString message;
};

/// Listens to the parser, and keeps nothing but the keys of the objects that are open.
class SyntaxListener final : public nlohmann::json::json_sax_t {
public:
    /// `written` is the text as the player sees it, and has the same length as `parsed`.
    SyntaxListener(const QByteArray& parsed, QByteArray written)
        : m_text(std::move(written)), m_input(parsed.toStdString())
    {
        nlohmann::json::sax_parse(m_input, this);
    }

    std::optional<Error> repeatedKey;
    std::optional<SyntaxSlip> slip;

    bool start_object(std::size_t /*size*/) override
    {
        m_keys.emplace_back();
        return m_keys.size() <= deepest;
    }
    bool end_object() override
    {
        m_keys.pop_back();
        return true;
    }
    bool key(std::string& name) override
    {
        if (m_keys.back().insert(name).second)
            return true;
        const qsizetype start = static_cast<qsizetype>(m_input.tellg()) - std::ssize(name) - 2;
        repeatedKey = Error{fill(Tr::tr("The key “%1” is given twice."), display(name).left(limits::nameLength)),
                            placeInText(m_text, start)};
        return false;
    }
    bool parse_error(std::size_t read, const std::string& token, const nlohmann::json::exception& error) override
    {
        slip = SyntaxSlip{static_cast<qsizetype>(read) - 1, display(token), QString::fromUtf8(error.what())};
        return false;
    }

    bool null() override { return true; }
    bool boolean(bool /*value*/) override { return true; }
    bool number_integer(number_integer_t /*value*/) override { return true; }
    bool number_unsigned(number_unsigned_t /*value*/) override { return true; }
    bool number_float(number_float_t /*value*/, const std::string& /*text*/) override { return true; }
    bool string(std::string& /*value*/) override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }
    bool start_array(std::size_t /*size*/) override { return true; }
    bool end_array() override { return true; }

private:
    /// Qt refuses anything deeper.
    static constexpr std::size_t deepest = 1024;

    QByteArray m_text;
    std::istringstream m_input;
    std::vector<std::set<std::string>> m_keys;
};

bool hasCurlyQuote(const QString& text)
{
    return std::ranges::any_of(QStringView(u"“”„‘’‚«»"), [&](QChar quote) { return text.contains(quote); });
}

Error explainSlip(const QByteArray& utf8, const SyntaxSlip& slip)
{
    const auto at = [&](qsizetype offset, const QString& cause) { return Error{cause, placeInText(utf8, offset)}; };
    const auto said = [&](const char* words) { return slip.message.section("; last read", 0, 0).contains(words); };
    // After a space, since Qt would drop a byte order mark that came first.
    const QString found = QString::fromUtf8(' ' + utf8.mid(slip.offset, 4)).mid(1, 1);
    const auto endOfTextBefore = [&](qsizetype offset) {
        while (offset > 0 && QChar::isSpace(static_cast<uchar>(utf8[offset - 1])))
            --offset;
        return offset;
    };
    const qsizetype previous = endOfTextBefore(std::min(slip.offset, utf8.size()));

    if (said("invalid string") || said("invalid literal")) {
        if (!said("invalid string") && (found == "/" || found == "#"))
            return at(slip.offset, Tr::tr("JSON cannot hold comments. Remove this one."));
        // A curly quote that was meant to close a text is read as part of it, and the parser stops only further on.
        if (hasCurlyQuote(slip.token + found) || found == "'")
            return at(slip.offset, Tr::tr("JSON needs straight double quotes, not curly or single ones."));
    }
    if (said("missing closing quote") || said("U+000A") || said("U+000D"))
        return at(slip.offset, Tr::tr("The closing quote is missing."));
    if (slip.offset >= utf8.size())
        return at(previous, Tr::tr("The text ends before every bracket is closed."));
    if (said("expected end of input"))
        return at(slip.offset, Tr::tr("There is more text after the last closing bracket."));
    if (said("unexpected") && (found == "}" || found == "]") && utf8.left(previous).endsWith(','))
        return at(previous - 1, Tr::tr("There must be no comma after the last item."));

    const bool wantsComma = said("parsing object -") || said("parsing array -");
    if (wantsComma && said("unexpected") && !QString("}]:").contains(found)) {
        const bool isWholeToken = said("string literal") || said("number literal");
        const qsizetype wordLength = said("false literal") ? 5 : said("true literal") || said("null literal") ? 4 : 1;
        const qsizetype start = slip.offset + 1 - (isWholeToken ? slip.token.toUtf8().size() : wordLength);
        return at(endOfTextBefore(start), Tr::tr("A comma is missing."));
    }
    if (said("expected ':'"))
        return at(slip.offset, Tr::tr("A colon is missing after the key."));
    if (said("parsing object key") && found.front().isLetterOrNumber())
        return at(slip.offset, Tr::tr("A key must be text in double quotes."));
    const QString shown = found.front().isPrint() && !found.front().isSpace()
                              ? found
                              : QString::asprintf("U+%04X", static_cast<unsigned>(found.front().unicode()));
    return at(slip.offset, fill(Tr::tr("This is not valid JSON: “%1” cannot stand here."), shown));
}

} // namespace

QString placeInText(const QByteArray& utf8, qsizetype offset)
{
    const QString before = QString::fromUtf8(utf8.left(offset));
    return fill(Tr::tr("line %1, column %2"), before.count(u'\n') + 1, before.size() - before.lastIndexOf(u'\n'));
}

std::optional<Error> firstJsonMistake(const QByteArray& utf8)
{
    const SyntaxListener heard(utf8, utf8);
    return heard.slip ? explainSlip(utf8, *heard.slip) : heard.repeatedKey;
}

std::optional<Error> firstRepeatedKey(const QByteArray& utf8)
{
    // The parser stops at a tab or a line break within quotes. Spaces in their place leave the keys where they were.
    QByteArray plain = utf8;
    std::ranges::replace_if(plain, [](char byte) { return static_cast<uchar>(byte) < ' '; }, ' ');
    return SyntaxListener(plain, utf8).repeatedKey;
}

} // namespace battlesheet
