#include "text/Tr.h"

#include "text/Language.h"

#include <algorithm>
#include <cmath>

namespace battlesheet {

QString Tr::tr(const char* text, const char* disambiguation, int n)
{
    return Language().tr(text, disambiguation, n);
}

QString localName(const std::string& name)
{
    return Language().shippedName(name);
}

QString display(qint64 number)
{
    return Language().display(number);
}

QString display(Decimal number)
{
    return Language().display(number);
}

double withoutNoise(double number)
{
    constexpr double grain = 1e9;
    return std::round(number * grain) / grain;
}

QString display(double number, int decimals)
{
    return Language().display(number, decimals);
}

QString isolated(const QString& name)
{
    constexpr QChar firstStrongIsolate(0x2068);
    constexpr QChar popIsolate(0x2069);
    const auto runsLeftward = [](QChar letter) {
        return letter.unicode() > 0x500 && (letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL);
    };
    return std::ranges::any_of(name, runsLeftward) ? firstStrongIsolate + name + popIsolate : name;
}

QString dotted(const QStringList& parts)
{
    QStringList kept;
    for (const QString& part : parts) {
        if (!part.isEmpty())
            kept << isolated(part);
    }
    return kept.join(" · ");
}

} // namespace battlesheet
