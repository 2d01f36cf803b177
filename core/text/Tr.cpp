#include "text/Tr.h"

#include "text/Language.h"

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

} // namespace battlesheet
