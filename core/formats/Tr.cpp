#include "Tr.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace battlesheet {

QString Tr::tr(const char* text, const char* disambiguation, int n)
{
    QString translated = QCoreApplication::translate("Tr", text, disambiguation, n);
    // Qt writes the count without the locale's separator.
    if (n >= 1000)
        translated.replace(QString::number(n), display(n));
    if (n < 0 || !translated.contains(u'('))
        return translated;
    // A translation has plural forms of its own, so these marks are left only in English.
    static const QRegularExpression ending(R"((?<=\w)\((e?s)\))");
    static const QRegularExpression either(R"(\((\w+)\|(\w+)\))");
    return translated.replace(ending, n == 1 ? "" : "\\1").replace(either, n == 1 ? "\\1" : "\\2");
}

QString localName(const std::string& name)
{
    return QCoreApplication::translate("Shipped", name.c_str());
}

QString display(qint64 number)
{
    return QLocale().toString(number);
}

QString display(Decimal number)
{
    return QLocale().toString(number.toDouble(), 'f', QLocale::FloatingPointShortest);
}

double withoutNoise(double number)
{
    constexpr double grain = 1e9;
    return std::round(number * grain) / grain;
}

QString display(double number, int decimals)
{
    return QLocale().toString(withoutNoise(number), 'f', decimals);
}

} // namespace battlesheet
