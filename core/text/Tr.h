#pragma once

#include "battle/Ids.h"
#include "rules/Decimal.h"

#include <QStringList>

#include <concepts>
#include <string>

namespace battlesheet {

// Text in the program's own language, for the window, the command line and errors about files. See also `Language`.

/// The one translation context, so that a word used in five places is translated once.
struct Tr {
    /// With a count, the English source may hold "%n stand(s)", "%n box(es)" or "%n (man|men)".
    static QString tr(const char* text, const char* disambiguation = nullptr, int n = -1);
};

/// A name from the shipped rule sets in the player's language. Any other name comes back as it is.
QString localName(const std::string& name);

// A value as a player reads it: numbers follow the locale.
QString display(qint64 number);
QString display(Decimal number);
QString display(double number, int decimals);
QString display(double number) = delete;
/// Drops the last bits, in which equal sums differ, so that they round alike.
double withoutNoise(double number);
inline QString display(const QString& text)
{
    return text;
}
inline QString display(const std::string& text)
{
    return QString::fromStdString(text);
}
template <std::integral Number>
QString display(Number number)
{
    return display(static_cast<qint64>(number));
}
template <class Kind>
QString display(const Id<Kind>& id)
{
    return display(id.text);
}

/// For a name that is set among other words. One in Arabic or Hebrew gets invisible marks round it, without which it
/// would draw the numbers beside it into its own direction. Any other comes back as it is.
QString isolated(const QString& name);
/// The parts that are not empty, each `isolated`, with " · " between them.
QString dotted(const QStringList& parts);

/// Fills %1, %2 ... in one pass, so that a "%2" in a player's name stays as typed.
template <class... Values>
QString fill(const QString& pattern, const Values&... values)
{
    return pattern.arg(isolated(display(values))...);
}

} // namespace battlesheet
