#include "render/Theme.h"

#include <cmath>

namespace battlesheet {
namespace {

/// Relative luminance and contrast, as the accessibility guidelines measure them.
double luminance(const QColor& colour)
{
    const auto linear = [](double part) { return std::pow(part, 2.2); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrast(const QColor& one, const QColor& other)
{
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

Theme Theme::of(const QPalette& palette)
{
    const QColor card = palette.color(QPalette::Active, QPalette::Base);
    const QColor ink = palette.color(QPalette::Active, QPalette::Text);
    const bool isDark = card.lightness() < ink.lightness();
    const QColor accent = isDark ? QColor(0xf2b632) : QColor(0xb07400);
    return {.page = palette.color(QPalette::Active, QPalette::Window),
            .card = card,
            .ink = mixed(ink, card, 0.1F),
            .muted = mixed(ink, card, 0.4F),
            .line = mixed(ink, card, 0.48F),
            .faint = mixed(ink, card, 0.82F),
            .spent = mixed(ink, card, 0.86F),
            .accent = accent,
            .accentFill = mixed(card, QColor(0xffc83d), isDark ? 0.16F : 0.2F),
            .warning = isDark ? QColor(0xff8f80) : QColor(0xb0301f),
            .isDark = isDark};
}

Theme Theme::paper()
{
    return {.page = Qt::white,
            .card = Qt::white,
            .ink = Qt::black,
            .muted = QColor(0x404040),
            .line = QColor(0x303030),
            .faint = QColor(0xa0a0a0),
            .spent = Qt::white,
            .accent = Qt::black,
            .accentFill = Qt::white,
            .warning = Qt::black};
}

QColor Theme::legible(const QColor& colour) const
{
    QColor shade = colour;
    for (int step = 1; step <= 10 && contrast(shade, card) < 4.5; ++step)
        shade = mixed(colour, ink, static_cast<float>(step) / 10);
    return shade;
}

QColor usualColour(SideIndex side)
{
    return side == bothSides[0] ? QColor(0xa8352a) : QColor(0x24588f);
}

QColor sideColour(const Battle& battle, SideIndex side)
{
    const std::string& chosen = battle.side(side).colour;
    return chosen.empty() ? usualColour(side) : QColor(chosen.c_str());
}

QColor textOn(const QColor& background)
{
    return contrast(background, Qt::white) >= contrast(background, Qt::black) ? Qt::white : Qt::black;
}

QColor mixed(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QFont scaled(QFont font, double ratio, bool bold)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(std::max(1, qRound(font.pixelSize() * ratio)));
    else
        font.setPointSizeF(font.pointSizeF() * ratio);
    font.setBold(bold);
    return font;
}

} // namespace battlesheet
