#include "widgets/odds/OddsTableView.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "widgets/common/TableCopying.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr double detailSize = 0.85;

class OddsDelegate : public QStyledItemDelegate {
public:
    OddsDelegate(const OddsTableModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const OddsTable::Cell& cell = m_model.table().cell(index.row(), index.column());
        const Theme theme = Theme::of(option.palette);
        const QColor full = theme.legible(usualColour(SideIndex{1}));
        const QColor ground = mixed(theme.card, full, static_cast<float>(0.6 * cell.shade * cell.shade));
        const QColor ink = textOn(ground);
        const QRectF area = option.rect;
        const qreal line = option.fontMetrics.height();
        const qreal top = area.center().y() - (cell.detail.isEmpty() ? line / 2 : line);

        painter->save();
        painter->fillRect(area, ground);
        drawLine(*painter, {area.left(), top, area.width(), line}, cell.mark + cell.text,
                 scaled(option.font, 1, !cell.detail.isEmpty()), ink, Qt::AlignHCenter);
        drawLine(*painter, {area.left(), top + line, area.width(), line}, cell.detail, scaled(option.font, detailSize),
                 ink, Qt::AlignHCenter);
        if (const bool focused = option.state.testFlag(QStyle::State_HasFocus); focused || !cell.mark.isEmpty()) {
            painter->setPen(focused ? QPen(ink, 2, Qt::DotLine) : QPen(theme.accent, 2));
            painter->drawRect(area.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    const OddsTableModel& m_model;
};

} // namespace

OddsTableView::OddsTableView(QWidget* parent) : QTableView(parent), m_model(new OddsTableModel(this))
{
    setAccessibleName(local.tr("Odds"));
    setModel(m_model);
    setItemDelegate(new OddsDelegate(*m_model, this));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    offerCopying(this);
    horizontalHeader()->setFont(scaled(font(), detailSize));
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Stretch);
}

void OddsTableView::setTable(OddsTable table)
{
    const QFontMetrics bold(scaled(font(), 1, true));
    const QFontMetrics small(scaled(font(), detailSize));
    int widest = 0;
    int lines = 1;
    for (const OddsTable::Cell& cell : table.cells) {
        widest =
            std::max({widest, bold.horizontalAdvance(cell.mark + cell.text), small.horizontalAdvance(cell.detail)});
        lines = cell.detail.isEmpty() ? lines : 2;
    }
    horizontalHeader()->setMinimumSectionSize(widest + 8);
    verticalHeader()->setMinimumSectionSize(lines * bold.height() + 6);
    setAccessibleName(table.rulesName);
    setAccessibleDescription(table.legend);
    m_model->setTable(std::move(table));
}

} // namespace battlesheet
