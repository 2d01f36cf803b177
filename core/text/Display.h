#pragma once

#include "battle/Ids.h"

#include <QStringList>

#include <string>

namespace battlesheet {

// What reads the same in every language. See `Language` for the rest.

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

} // namespace battlesheet
