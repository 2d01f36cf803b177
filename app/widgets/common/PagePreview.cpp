#include "widgets/common/PagePreview.h"

#include "render/Theme.h"
#include "text/Language.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int gap = 14;

} // namespace

PagePreview::PagePreview(QWidget* parent) : QAbstractScrollArea(parent)
{
    setObjectName("preview");
    setAccessibleName(local.tr("Print preview"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
}

void PagePreview::setPrintout(std::shared_ptr<const Printout> printout)
{
    m_printout = std::move(printout);
    fitScrollBar();
}

void PagePreview::setWholePage(bool whole)
{
    m_wholePage = whole;
    fitScrollBar();
}

qreal PagePreview::scale() const
{
    const QSizeF room = viewport()->size() - QSize(2 * gap, 2 * gap);
    const QSizeF page = m_printout->pageSize();
    const qreal wide = room.width() / page.width();
    return std::max(0.05, m_wholePage ? std::min(wide, room.height() / page.height()) : wide);
}

int PagePreview::pitch() const
{
    return qRound(m_printout->pageSize().height() * scale()) + gap;
}

void PagePreview::fitScrollBar()
{
    if (!m_printout)
        return;
    // The page step is the last pitch, so this keeps the same page in sight.
    QScrollBar& bar = *verticalScrollBar();
    const double page = static_cast<double>(bar.value()) / std::max(1, bar.pageStep());
    bar.setRange(0, std::max(0, m_printout->pageCount() * pitch() + gap - viewport()->height()));
    bar.setPageStep(pitch());
    bar.setValue(qRound(page * pitch()));
    viewport()->update();
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBar();
}

void PagePreview::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), mixed(theme.page, theme.ink, 0.18F));
    if (!m_printout || m_printout->pageCount() == 0) {
        painter.setPen(theme.ink);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         local.tr("These choices leave nothing to print."));
        return;
    }

    const int top = verticalScrollBar()->value();
    const QSizeF size = m_printout->pageSize();
    for (int page = top / pitch(); page < m_printout->pageCount() && page * pitch() < top + viewport()->height();
         ++page) {
        painter.save();
        painter.translate(qRound((viewport()->width() - size.width() * scale()) / 2), gap + page * pitch() - top);
        painter.scale(scale(), scale());
        painter.fillRect(QRectF(QPointF(), size), Theme::paper().page);
        m_printout->paintPage(painter, page);
        painter.restore();
    }
}

} // namespace battlesheet
