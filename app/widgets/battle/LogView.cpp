#include "widgets/battle/LogView.h"

#include "models/battle/LogModel.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/KeptPicture.h"
#include "widgets/common/SlimScrollBar.h"

#include <QCache>
#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace battlesheet {
namespace {

constexpr int padding = 4;
/// A very long note is read in its tooltip, or in the report.
constexpr int longestShown = 1200;

/// Wrapping text is the dear part of showing the log, so each row is kept.
class LogDelegate : public QAbstractItemDelegate {
public:
    explicit LogDelegate(QListView* view) : QAbstractItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        Row& row = rowOf(index);
        const Theme theme = Theme::of(m_view->palette());
        row.picture.paint(*painter, {option.rect.topLeft(), row.size}, theme.card, [&](QPainter& on) {
            on.setPen(theme.ink);
            row.headline.draw(&on, {});
            on.setPen(theme.muted);
            row.working.draw(&on, {});
        });
        if (option.state.testFlag(QStyle::State_HasFocus) || option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(theme.accent, 1));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override
    {
        return {1, rowOf(index).size.height()};
    }

private:
    /// The kind, the headline and the sums.
    using Key = std::pair<int, std::pair<QString, QString>>;
    /// The width, the pixel ratio and the palette with which the rows were made.
    using Look = std::tuple<int, qreal, qint64>;

    struct Row {
        QTextLayout headline;
        QTextLayout working;
        QSize size;
        KeptPicture picture;
    };

    static qreal wrap(QTextLayout& text, qreal top, qreal width)
    {
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        text.setTextOption(wrapping);
        text.setCacheEnabled(true);
        text.beginLayout();
        for (QTextLine line = text.createLine(); line.isValid() && !text.text().isEmpty(); line = text.createLine()) {
            line.setLineWidth(width);
            line.setPosition({2, top});
            top += line.height();
        }
        text.endLayout();
        return top;
    }

    Row& rowOf(const QModelIndex& index) const
    {
        const int width = std::max(50, m_view->viewport()->width());
        const auto kind = index.data(LogModel::KindRole).value<LogModel::Kind>();
        const QString headline = index.data().toString().left(longestShown).replace(u'\n', QChar::LineSeparator);
        const QString working = index.data(LogModel::SumsRole).toString().left(longestShown);
        if (const Look look{width, m_view->devicePixelRatio(), m_view->palette().cacheKey()};
            std::exchange(m_look, look) != look)
            m_rows.clear();
        const Key key{qToUnderlying(kind), {headline, working}};
        if (Row* known = m_rows.object(key))
            return *known;

        const QString sign = kind == LogModel::Kind::Remark ? "✎ " : "";
        auto* row = new Row{{sign + headline, scaled(m_view->font(), 1, kind == LogModel::Kind::Turn)},
                            {working, scaled(m_view->font(), 0.86)}};
        const qreal bottom = wrap(row->working, wrap(row->headline, padding, width - 4) + 1, width - 4) + padding;
        row->size = {width, static_cast<int>(std::ceil(bottom))};
        m_rows.insert(key, row);
        return *row;
    }

    QListView* m_view;
    mutable Look m_look;
    mutable QCache<Key, Row> m_rows{80};
};

} // namespace

LogView::LogView(QWidget* parent) : QListView(parent)
{
    setObjectName("log");
    setAccessibleName(local.tr("Log"));
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setResizeMode(Adjust);
    setVerticalScrollBar(new SlimScrollBar(QPalette::Base));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and so every row.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setItemDelegate(new LogDelegate(this));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void LogView::paintEvent(QPaintEvent* event)
{
    // The rows fill their own background.
    const int rows = model() ? model()->rowCount() : 0;
    const int bottom = rows > 0 ? visualRect(model()->index(rows - 1, 0)).bottom() + 1 : 0;
    QPainter(viewport())
        .fillRect(0, bottom, viewport()->width(), std::max(0, viewport()->height() - bottom),
                  Theme::of(palette()).card);
    QListView::paintEvent(event);
    if (rows > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(Theme::of(palette()).muted);
    painter.drawText(viewport()->rect().adjusted(2, padding, -2, 0), Qt::TextWordWrap,
                     local.tr("Every action appears here, with its sum."));
}

} // namespace battlesheet
