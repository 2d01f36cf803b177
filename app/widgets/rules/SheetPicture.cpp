#include "widgets/rules/SheetPicture.h"

#include "render/SheetPainter.h"
#include "render/Text.h"
#include "rules/Features.h"
#include "text/Error.h"
#include "text/Tr.h"

#include <QPainter>

namespace battlesheet {

void SheetPicture::setRules(const RuleSet& rules)
{
    m_shape = hasFeature(rules, Feature::Sheets) ? std::optional(rules.sheet) : std::nullopt;
    setAccessibleName(m_shape ? Tr::tr("%n Set(s)", nullptr, m_shape->sets) + ", " +
                                    Tr::tr("%n row(s)", nullptr, m_shape->rows())
                              : explain({Reason::SheetNotPlayed}).cause);
    update();
}

void SheetPicture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.card);
    const QRectF area = QRectF(rect()).adjusted(8, 8, -8, -4);
    if (!m_shape) {
        drawLine(painter, area, accessibleName(), font(), theme.muted, Qt::AlignHCenter);
        return;
    }
    const QFontMetricsF metrics(font());
    const Sheet sheet(*m_shape);
    const auto layout =
        SheetLayout::fit(sheet, {area, 2 * metrics.height(), bandWidthOf(*m_shape, metrics), metrics.height() + 4});
    paintSheet(painter, sheet, layout, theme);
    paintSheetLabels(painter, *m_shape, layout, theme);
}

} // namespace battlesheet
