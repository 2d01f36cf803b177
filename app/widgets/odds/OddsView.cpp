#include "widgets/odds/OddsView.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/Labels.h"

#include <QPainter>
#include <QVBoxLayout>

namespace battlesheet {

OddsView::OddsView(QWidget* parent)
    : QWidget(parent),
      m_heading(new Label({}, Label::Tone::Muted)),
      m_bar(new QWidget),
      m_lines(new Label({}, Label::Tone::Muted))
{
    setObjectName("odds");
    setFont(scaled(font(), 0.92));
    m_heading->setObjectName("oddsHeading");
    m_heading->setFont(scaled(font(), 1, true));
    m_bar->setFixedHeight(fontMetrics().height() + 10);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* each : std::initializer_list<QWidget*>{m_heading, m_bar, m_lines})
        layout->addWidget(each);
    hide();
}

void OddsView::setOdds(const OddsSummary& odds, const QString& heading)
{
    m_heading->setText(heading.isEmpty() ? local.tr("Before the throws") : heading);
    if (std::exchange(m_odds, odds) == odds)
        return;
    QStringList shares;
    for (const OddsSummary::Share& share : odds.shares)
        shares << share.name + u' ' + chanceText(local, share.chance);
    m_bar->setAccessibleName(shares.join(", "));
    m_bar->setToolTip(plainTip(shares.join(u'\n')));
    m_bar->setVisible(!shares.isEmpty());
    m_lines->showText(odds.lines.join(u'\n'));
    setVisible(!odds.isEmpty());
    update();
}

void OddsView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    QRectF part = m_bar->geometry();
    const auto last = static_cast<float>(std::max<std::size_t>(1, m_odds.shares.size() - 1));
    for (float index = 0; const OddsSummary::Share& share : m_odds.shares) {
        part.setWidth(m_bar->width() * share.chance);
        const QColor shade = mixed(theme.spent, theme.ink, 0.78F * index * index / (last * last));
        painter.fillRect(part.adjusted(0, 0, -1, 0), shade);
        // A narrow share has its number alone, or only its tooltip.
        for (const QString& text :
             {share.name + u' ' + chanceText(local, share.chance), chanceText(local, share.chance)}) {
            if (fontMetrics().horizontalAdvance(text) + 4 < part.width()) {
                drawLine(painter, part, text, font(), textOn(shade), Qt::AlignHCenter);
                break;
            }
        }
        part.translate(part.width(), 0);
        ++index;
    }
}

} // namespace battlesheet
