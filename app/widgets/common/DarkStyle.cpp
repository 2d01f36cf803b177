#include "widgets/common/DarkStyle.h"

#include "render/Theme.h"

#include <QApplication>
#include <QPointer>
#include <QProxyStyle>
#include <QStyleOptionButton>

namespace battlesheet {
namespace {

class DarkStyle : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const bool isIndicator = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
        if (!button || !isIndicator || !Theme::of(button->palette).isDark) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, button->palette.color(QPalette::Text));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

void useDarkStyle()
{
    static QPointer<QStyle> style;
    if (style)
        return;
    style = new DarkStyle(QApplication::style()->name());
    QApplication::setStyle(style);
}

} // namespace battlesheet
