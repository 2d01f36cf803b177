#include "text/Display.h"

#include <algorithm>
#include <cmath>

namespace battlesheet {

double withoutNoise(double number)
{
    constexpr double grain = 1e9;
    return std::round(number * grain) / grain;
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
