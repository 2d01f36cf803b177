#include "text/TypedNumbers.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

namespace battlesheet {
namespace {

tl::unexpected<Error> notANumber(const QString& text)
{
    return failure(fill(Tr::tr("“%1” is not a number."), text.left(limits::nameLength)));
}

} // namespace

Result<Decimal> typedDecimal(const QString& text)
{
    static const QRegularExpression number(
        R"(\A(?=[.,]?[0-9])([0-9]{0,9})(?:[.,]([0-9]*))? ?(?:%|"|″|”|cm|in|inch|inches)?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = number.match(text.trimmed());
    if (!match.hasMatch())
        return notANumber(text);
    if (match.capturedLength(2) > Decimal::places)
        return failure(fill(Tr::tr("It may have at most %1 decimal places."), Decimal::places));
    return Decimal{(match.captured(1) + match.captured(2).leftJustified(Decimal::places, u'0')).toLongLong()};
}

Result<Throw> typedPercentageThrow(ThrowName name, const QString& text)
{
    bool isNumber = false;
    const int total = text.trimmed() == "00" ? Dice::percentageMaximum : text.trimmed().toInt(&isNumber);
    if (!isNumber && total == 0)
        return notANumber(text);
    if (!Dice().canShow(total))
        return failure(fill(Tr::tr("Percentage dice cannot make %1: they show 1 to 100, and 00 is 100."), total));
    return Throw{name, total};
}

Result<Throw> typedAverageThrow(const QString& text)
{
    static const QRegularExpression separator("[ ,+]+");
    QStringList words = text.split(separator, Qt::SkipEmptyParts);
    // No total has four digits, so these are faces run together.
    if (words.size() == 1 && words.front().size() > 3)
        words = words.front().split(QString(), Qt::SkipEmptyParts);

    Throw roll{ThrowName::Artillery};
    for (const QString& word : words.mid(0, limits::dice + 1)) {
        bool isNumber = false;
        roll.faces.push_back(word.toUShort(&isNumber));
        if (!isNumber)
            return notANumber(word);
        roll.total += roll.faces.back();
    }
    if (roll.faces.empty())
        return notANumber(text);
    if (roll.faces.size() == 1)
        roll.faces.clear();
    return roll;
}

Result<Modifiers> typedModifiers(const QString& text)
{
    Modifiers modifiers;
    const QString spaced = QString(text).replace(u'−', u'-').replace(u'+', " +").replace(u'-', " -");
    for (const QString& word : spaced.split(u' ', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        modifiers.emplace_back(word.toInt(&isNumber));
        if (!isNumber)
            return notANumber(word);
    }
    return modifiers;
}

} // namespace battlesheet
