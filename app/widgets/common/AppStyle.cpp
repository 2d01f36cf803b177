#include "widgets/common/AppStyle.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/PageTabs.h"
#include "widgets/common/SlimScrollBar.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QStyleOption>

namespace battlesheet {
namespace {

using Look = FlatButton::Look;

constexpr int labelPadding = 12;

/// A window has a score of these in a few sizes, and smooth corners are slow to draw.
QPixmap pill(QSize size, qreal ratio, const QColor& outline, const QColor& fill)
{
    const QString key = "pill " + QString::number(qHashMulti(0, size, ratio, outline.rgba(), fill.rgba()));
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(size * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF({}, size).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

bool isLit(const QStyleOption& option)
{
    return option.state.testFlag(QStyle::State_Enabled) &&
           option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
}

QColor inkFor(const QStyleOption& option, const Theme& theme)
{
    return option.state.testFlag(QStyle::State_Enabled) ? theme.ink : mixed(theme.muted, theme.card, 0.4F);
}

QString shownText(QString text, bool hasMenu = false)
{
    return text.replace("&&", "&") + (hasMenu ? " ▾" : "");
}

QString shownText(const QStyleOptionToolButton& button)
{
    return shownText(button.text, button.features.testFlag(QStyleOptionToolButton::HasMenu));
}

QSize paddedSize(const QString& text, const QFont& font, int padding)
{
    const QFontMetrics metrics(font);
    return {metrics.horizontalAdvance(text) + 2 * padding + 2, metrics.height() + padding + 2};
}

/// The label, within a dotted line if it has the keyboard.
void drawLabel(QPainter& painter, const QStyleOption& option, const QString& text, const QFont& font, const QColor& ink)
{
    const QRectF frame = QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5);
    drawLine(painter, frame.adjusted(3, 0, -3, 0), text, font, ink, Qt::AlignHCenter);
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter.setPen(QPen(ink, 1.5, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(frame.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
    }
}

void drawTab(QPainter& painter, const QStyleOption& option, const QString& text, const QFont& font, bool isCurrent)
{
    const Theme theme = Theme::of(option.palette);
    const QRect& area = option.rect;
    if (isCurrent)
        painter.fillRect(QRect(area.left() + 4, area.bottom() - 2, area.width() - 8, 3), theme.ink);
    const bool isResting = option.state.testFlag(QStyle::State_Enabled) && !isCurrent && !isLit(option);
    drawLabel(painter, option, text, scaled(font, 1, isCurrent), isResting ? theme.muted : inkFor(option, theme));
}

void drawPill(QPainter& painter, const QStyleOptionToolButton& option, bool isPrimary)
{
    const Theme theme = Theme::of(option.palette);
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool checked = option.state.testFlag(QStyle::State_On);
    const bool filled = enabled && (isPrimary || checked);
    const QColor fill = filled ? theme.ink : theme.card;
    const QColor outline = filled ? fill : mixed(theme.faint, theme.line, enabled ? 0.35F : 0);
    const float shade = option.state.testFlag(QStyle::State_Sunken) ? 0.4F : 0.18F;
    painter.drawPixmap(option.rect.topLeft(), pill(option.rect.size(), painter.device()->devicePixelRatio(), outline,
                                                   isLit(option) ? mixed(fill, theme.line, shade) : fill));
    drawLabel(painter, option, shownText(option), scaled(option.font, 1, filled || checked),
              filled ? theme.card : inkFor(option, theme));
}

void drawOnColour(QPainter& painter, const QStyleOptionToolButton& option)
{
    const QColor ink = option.palette.color(QPalette::Active, QPalette::ButtonText);
    QColor wash = ink;
    wash.setAlpha(isLit(option) ? 70 : 28);
    painter.drawPixmap(option.rect.topLeft(),
                       pill(option.rect.size(), painter.device()->devicePixelRatio(), Qt::transparent, wash));
    drawLabel(painter, option, shownText(option), scaled(option.font, 1, option.state.testFlag(QStyle::State_On)), ink);
}

void drawTile(QPainter& painter, const QStyleOptionToolButton& option, const QString& detail)
{
    const Theme theme = Theme::of(option.palette);
    const QRectF area(option.rect);
    const QPen resting(isLit(option) ? theme.line : theme.faint);
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.ink, 2) : resting);
    painter.setBrush(isLit(option) ? theme.accentFill : theme.card);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 6, 6);
    const QRectF upper = area.adjusted(16, area.height() * 0.14, -16, -area.height() * 0.48);
    drawLine(painter, upper, shownText(option), scaled(option.font, 1.12, true), theme.ink);
    drawLine(painter, upper.translated(0, upper.height() * 0.92), detail, option.font, theme.muted);
}

void drawFlatButton(QPainter& painter, const QStyleOptionToolButton& option, const FlatButton& button)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    switch (button.look()) {
    case Look::Pill:
    case Look::Primary: drawPill(painter, option, button.look() == Look::Primary); break;
    case Look::Tab: drawTab(painter, option, shownText(option), option.font, button.isChecked()); break;
    case Look::OnColour: drawOnColour(painter, option); break;
    case Look::Tile: drawTile(painter, option, button.accessibleDescription()); break;
    }
    painter.restore();
}

} // namespace

void AppStyle::install()
{
    if (!qobject_cast<AppStyle*>(QApplication::style()))
        QApplication::setStyle(new AppStyle(QApplication::style()->name()));
}

void AppStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                             const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool isIndicator = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
    if (!button || !isIndicator || !Theme::of(button->palette).isDark) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    // Qt outlines it in a darker shade of the window, which cannot be seen on a dark one.
    QStyleOptionButton outlined = *button;
    outlined.palette.setColor(QPalette::Window, button->palette.color(QPalette::Text));
    QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
}

void AppStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                           const QWidget* widget) const
{
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (element != CE_TabBarTab || !tab || !qobject_cast<const PageTabs*>(widget)) {
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    }
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    drawTab(*painter, *tab, shownText(tab->text), widget->font(), tab->state.testFlag(State_Selected));
    painter->restore();
}

void AppStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                  const QWidget* widget) const
{
    const auto* buttonOption = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (const auto* button = qobject_cast<const FlatButton*>(widget); button && buttonOption) {
        drawFlatButton(*painter, *buttonOption, *button);
    } else if (const auto* bar = qobject_cast<const SlimScrollBar*>(widget); bar && control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.color(bar->backgroundRole()));
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, bar);
        if (bar->minimum() < bar->maximum())
            painter->fillRect(handle.adjusted(bar->width() / 3, 0, -bar->width() / 4, 0),
                              Theme::of(option->palette).line);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

// Every menu bar asks for this one as it is made, and Qt would load all its image plug-ins to find the file's format.
QIcon AppStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    if (icon != SP_ToolBarHorizontalExtensionButton)
        return QProxyStyle::standardIcon(icon, option, widget);
    QPixmap picture(16, 16);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (const int left : {2, 7, 12})
        painter.fillRect(left, 7, 2, 2, QApplication::palette().color(QPalette::WindowText));
    painter.end();
    return picture;
}

// A label that can turn bold is measured so, and nothing moves when it does.
QSize AppStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                 const QWidget* widget) const
{
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (type == CT_TabBarTab && tab && qobject_cast<const PageTabs*>(widget))
        return paddedSize(shownText(tab->text), scaled(widget->font(), 1, true), labelPadding) + QSize(0, 7);

    const auto* button = qobject_cast<const FlatButton*>(widget);
    const auto* buttonOption = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    if (type != CT_ToolButton || !button || !buttonOption)
        return QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (button->look() == Look::Tile)
        return {option->fontMetrics.averageCharWidth() * 70, option->fontMetrics.height() * 4};
    const bool canBeBold = button->isCheckable() || button->look() == Look::Primary;
    return paddedSize(contents.width() == 0 ? QString() : shownText(*buttonOption),
                      scaled(button->font(), 1, canBeBold), button->isCompact() ? labelPadding / 2 : labelPadding);
}

} // namespace battlesheet
