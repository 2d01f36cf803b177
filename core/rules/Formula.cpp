#include "rules/Formula.h"

#include "rules/SizeLimits.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <initializer_list>
#include <optional>

namespace battlesheet {

namespace {

using Op = Formula::Op;
using Slip = FormulaSlip::Kind;

/// What word processors and phones put in place of the plain signs.
constexpr std::array<std::pair<std::string_view, std::string_view>, 13> signs{{{"<>", "<>"},
                                                                               {"<=", "<="},
                                                                               {">=", ">="},
                                                                               {"−", "-"},
                                                                               {"–", "-"},
                                                                               {"×", "*"},
                                                                               {"÷", "/"},
                                                                               {"≠", "<>"},
                                                                               {"≤", "<="},
                                                                               {"≥", ">="},
                                                                               {";", ","},
                                                                               {"\u00a0", " "},
                                                                               {"\u202f", " "}}};

struct Token {
    /// A word as `spelling` gives it, or a plain sign. It is empty at the end.
    std::string text;
    std::string_view typed;
    int at = 0;
    bool isWord = false;
};

std::vector<Token> tokensOf(std::string_view formula)
{
    const auto signAt = [&](std::size_t at) {
        return std::ranges::find_if(signs,
                                    [&](const auto& sign) { return formula.substr(at).starts_with(sign.first); });
    };
    const auto isLetter = [&](std::size_t at) {
        const auto byte = static_cast<unsigned char>(formula[at]);
        return byte >= 0x80 ? signAt(at) == signs.end() : std::isalnum(byte) != 0 || byte == '_' || byte == '.';
    };
    std::vector<Token> tokens;
    int characters = 0;
    for (std::size_t at = 0; at < formula.size();) {
        std::size_t end = at;
        while (end < formula.size() && isLetter(end))
            ++end;
        const bool isWord = end > at;
        const auto sign = signAt(at);
        const std::string_view typed = formula.substr(at, isWord                ? end - at
                                                          : sign == signs.end() ? 1
                                                                                : sign->first.size());
        const std::string text = isWord ? spelling(typed) : std::string(sign == signs.end() ? typed : sign->second);
        if (std::isspace(static_cast<unsigned char>(text.front())) == 0)
            tokens.push_back({text, typed, characters, isWord});
        characters += static_cast<int>(std::ranges::count_if(typed, [](char byte) { return (byte & 0xc0) != 0x80; }));
        at += typed.size();
    }
    tokens.push_back({.at = characters});
    return tokens;
}

/// One function for each level of the operators, from the loosest. After a slip it only winds its way out.
class FormulaReader {
public:
    FormulaReader(std::string_view text, std::span<const FormulaName> names, int stepsBefore)
        : m_tokens(tokensOf(text)), m_names(names), m_stepsBefore(stepsBefore)
    {
    }

    tl::expected<Formula, FormulaSlip> read() &&
    {
        // A spreadsheet's formula begins with one.
        take("=");
        either();
        if (!next().text.empty())
            slip(Slip::OperatorExpected, next());
        if (m_slip)
            return tl::unexpected(std::move(*m_slip));
        return std::move(m_formula);
    }

private:
    const Token& next() const { return m_tokens[m_at]; }

    bool take(std::string_view text)
    {
        const bool isThere = !m_slip && next().text == text;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    int slip(Slip kind, const Token& token)
    {
        if (!m_slip)
            m_slip = {kind, std::string(token.typed), token.at};
        return 0;
    }

    int add(Formula::Node node)
    {
        m_formula.nodes.push_back(node);
        return m_formula.root();
    }

    int chain(int (FormulaReader::*operand)(), std::initializer_list<std::pair<std::string_view, Op>> operators)
    {
        int left = (this->*operand)();
        for (;;) {
            const auto* found = std::ranges::find_if(operators, [this](const auto& it) { return take(it.first); });
            if (found == operators.end())
                return left;
            const int right = (this->*operand)();
            left = add({found->second, 0, left, right});
        }
    }

    int either() { return chain(&FormulaReader::both, {{"or", Op::Or}}); }
    int both() { return chain(&FormulaReader::negation, {{"and", Op::And}}); }
    int negation() { return take("not") ? add({Op::Not, 0, negation()}) : comparison(); }
    int comparison()
    {
        return chain(&FormulaReader::sum, {{"=", Op::Equal},
                                           {"<>", Op::Unequal},
                                           {"<", Op::Less},
                                           {"<=", Op::AtMost},
                                           {">", Op::More},
                                           {">=", Op::AtLeast}});
    }
    int sum() { return chain(&FormulaReader::product, {{"+", Op::Plus}, {"-", Op::Minus}}); }
    int product() { return chain(&FormulaReader::signedValue, {{"*", Op::Times}, {"/", Op::Over}}); }
    int signedValue()
    {
        if (take("-"))
            return add({Op::Negate, 0, signedValue()});
        return take("+") ? signedValue() : value();
    }

    int value()
    {
        const Token& token = next();
        if (take("(")) {
            const int inner = either();
            close(token);
            return inner;
        }
        if (m_slip || !token.isWord || token.text == "and" || token.text == "or" || token.text == "not")
            return slip(Slip::ValueExpected, token);
        ++m_at;
        if (token.text.find_first_not_of("0123456789.") == std::string::npos)
            return number(token);
        return next().text == "(" ? call(token) : name(token);
    }

    void close(const Token& opening)
    {
        if (!take(")"))
            next().text.empty() ? slip(Slip::BracketNotClosed, opening) : slip(Slip::OperatorExpected, next());
    }

    int number(const Token& token)
    {
        int number = 0;
        if (token.text.find('.') != std::string::npos)
            return slip(Slip::NotWhole, token);
        if (std::from_chars(token.text.data(), token.text.data() + token.text.size(), number).ec != std::errc() ||
            number > limits::formulaValue)
            return slip(Slip::NumberTooLarge, token);
        return add({Op::Number, number});
    }

    int name(const Token& token)
    {
        const auto isKnown = [&](const FormulaName& it) {
            return it.text == token.text && it.knownAfter <= m_stepsBefore;
        };
        const auto found = std::ranges::find_if(m_names, isKnown);
        if (found == m_names.end())
            return slip(std::ranges::count(m_names, token.text, &FormulaName::text) > 0 ? Slip::NameTooEarly
                                                                                        : Slip::UnknownName,
                        token);
        if (std::any_of(found + 1, m_names.end(), isKnown))
            return slip(Slip::AmbiguousName, token);
        m_formula.names.push_back(*found);
        return add({Op::Name, static_cast<int>(m_formula.names.size()) - 1});
    }

    int call(const Token& function)
    {
        const std::string& word = function.text;
        if (word != "if" && word != "abs" && word != "min" && word != "max")
            return slip(Slip::UnknownFunction, function);
        const Token& opening = m_tokens[m_at++];
        std::vector<int> arguments{either()};
        while (take(","))
            arguments.push_back(either());
        close(opening);

        if (word == "if")
            return arguments.size() == 3 ? add({Op::If, 0, arguments[0], arguments[1], arguments[2]})
                                         : slip(Slip::WrongArguments, function);
        if (word == "abs")
            return arguments.size() == 1 ? add({Op::Abs, 0, arguments[0]}) : slip(Slip::WrongArguments, function);
        int whole = arguments.front();
        for (std::size_t place = 1; place < arguments.size(); ++place)
            whole = add({word == "min" ? Op::Min : Op::Max, 0, whole, arguments[place]});
        return whole;
    }

    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    std::span<const FormulaName> m_names;
    int m_stepsBefore;
    Formula m_formula;
    std::optional<FormulaSlip> m_slip;
};

} // namespace

tl::expected<Formula, FormulaSlip> readFormula(std::string_view text, std::span<const FormulaName> names,
                                               int stepsBefore)
{
    return FormulaReader(text, names, stepsBefore).read();
}

} // namespace battlesheet
