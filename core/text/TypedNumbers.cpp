#include "text/TypedNumbers.h"

#include "battle/Answerers.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"
#include "text/Names.h"

#include <QRegularExpression>

namespace battlesheet {
namespace {

tl::unexpected<Error> notANumber(const Language& language, const QString& text)
{
    return failure(language.say("“%1” is not a number.", text.left(limits::nameLength)));
}

/// The successes or the total, or each face with spaces between.
Result<Throw> typedHandful(const ThrowPrompt& prompt, const QString& text, const Language& language)
{
    static const QRegularExpression separator("[ ,+]+");
    Throw roll{prompt.name};
    for (QString& word : text.split(separator, Qt::SkipEmptyParts).mid(0, limits::handful + 1)) {
        bool isNumber = false;
        roll.faces.push_back(word.replace(u'−', u'-').toInt(&isNumber));
        if (!isNumber || std::abs(std::int64_t{roll.faces.back()}) > limits::hitTotal)
            return notANumber(language, word);
        roll.total += roll.faces.back();
    }
    if (roll.faces.empty())
        return notANumber(language, text);
    if (roll.faces.size() == 1)
        roll.faces.clear();
    return counted(prompt, roll);
}

} // namespace

Result<Decimal> typedDecimal(const QString& text, const Language& language)
{
    static const QRegularExpression number(
        R"(\A(?=[.,]?[0-9])([0-9]{0,9})(?:[.,]([0-9]*))? ?(?:%|"|″|”|cm|in|inch|inches)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = number.match(text.trimmed());
    if (!match.hasMatch())
        return notANumber(language, text);
    if (match.capturedLength(2) > Decimal::places)
        return failure(language.say("It may have at most %1 decimal places.", Decimal::places));
    return Decimal{(match.captured(1) + match.captured(2).leftJustified(Decimal::places, u'0')).toLongLong()};
}

Result<Throw> typedPercentageThrow(const ThrowId& name, const QString& text, const Language& language)
{
    bool isNumber = false;
    const int total = text.trimmed() == "00" ? Dice::percentageMaximum : text.trimmed().toInt(&isNumber);
    if (!isNumber && total == 0)
        return notANumber(language, text);
    if (!Dice().canShow(total))
        return failure(language.say("Percentage dice cannot make %1: they show 1 to 100, and 00 is 100.", total));
    return Throw{name, total};
}

Result<Throw> typedAverageThrow(const QString& text, const Language& language)
{
    static const QRegularExpression separator("[ ,+]+");
    QStringList words = text.split(separator, Qt::SkipEmptyParts);
    // No total has four digits, so these are faces run together.
    if (words.size() == 1 && words.front().size() > 3)
        words = words.front().split(QString(), Qt::SkipEmptyParts);

    Throw roll{throws::artillery};
    for (const QString& word : words.mid(0, limits::dice + 1)) {
        bool isNumber = false;
        roll.faces.push_back(word.toUShort(&isNumber));
        if (!isNumber)
            return notANumber(language, word);
        roll.total += roll.faces.back();
    }
    if (roll.faces.empty())
        return notANumber(language, text);
    if (roll.faces.size() == 1)
        roll.faces.clear();
    return roll;
}

Result<Throw> typedThrow(const ThrowPrompt& prompt, const QString& text, const Language& language)
{
    for (const Verdict verdict : {Verdict::Passed, Verdict::Failed}) {
        if (text.trimmed().compare(verdictName(language, verdict), Qt::CaseInsensitive) == 0)
            return Throw{.name = prompt.name, .verdict = verdict};
    }
    if (prompt.step)
        return typedHandful(prompt, text, language);
    return prompt.dice.isPercentage() ? typedPercentageThrow(prompt.name, text, language)
                                      : typedAverageThrow(text, language);
}

Result<Modifiers> typedModifiers(const QString& text, const Language& language)
{
    Modifiers modifiers;
    const QString spaced = QString(text).replace(u'−', u'-').replace(u'+', " +").replace(u'-', " -");
    for (const QString& word : spaced.split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        modifiers.emplace_back(word.toInt(&isNumber));
        if (!isNumber)
            return notANumber(language, word);
    }
    return modifiers;
}

} // namespace battlesheet
