#include "widgets/battle/SheetView.h"

#include "text/Language.h"
#include "text/Names.h"

#include <QKeyEvent>
#include <QPainter>

namespace battlesheet {
namespace {

constexpr qreal largestBox = 36;
constexpr qreal tallestSheet = 230;
/// A finger needs about this much. Sets wrap to a second line before their boxes get smaller.
constexpr qreal touchBox = 22;

bool isAmong(const std::vector<Box>& boxes, Box box)
{
    return std::ranges::count(boxes, box) > 0;
}

} // namespace

std::vector<Box> previewOf(const Sheet& sheet, std::optional<Box> pointed, const std::vector<Box>& offered)
{
    if (!pointed || (!offered.empty() && !isAmong(offered, *pointed)))
        return {};
    return sheet.isCrossed(*pointed) ? sheet.wouldRestore(*pointed) : sheet.wouldCross(*pointed);
}

SheetView::SheetView(SheetShape shape, Size size, QWidget* parent)
    : QWidget(parent), m_shape(std::move(shape)), m_size(size), m_sheet(m_shape)
{
    setObjectName(size == Size::Large ? "sheet" : "smallSheet");
    setAccessibleName(local.tr("Sheet"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void SheetView::setSheet(const Sheet& sheet)
{
    if (std::exchange(m_sheet, sheet) != sheet) {
        // A trait can give a unit more Sets than the rule set's, or fewer.
        if (std::exchange(m_shape.sets, sheet.sets()) != sheet.sets()) {
            m_focus = {};
            m_pointed.reset();
            resizeEvent(nullptr);
        }
        moveFocus(m_focus);
        update();
    }
}

void SheetView::offer(std::vector<Box> boxes, Box gentlest)
{
    if (std::exchange(m_start, gentlest) == gentlest && boxes == m_offered)
        return;
    m_offered = std::move(boxes);
    if (!m_offered.empty())
        moveFocus(gentlest);
    update();
}

void SheetView::setReadOnly(bool readOnly)
{
    m_readOnly = readOnly;
}

void SheetView::setHighlighted(std::vector<Box> boxes)
{
    m_highlighted = std::move(boxes);
    update();
}

SheetLayout SheetView::sheetLayout(int width) const
{
    if (m_size == Size::Small) {
        const qreal box = fontMetrics().height() * 0.85;
        const int lines = dividedRoundingUp(m_shape.sets * m_shape.rows(), 24);
        return SheetLayout::fit(m_sheet, {{1, 2, width - 4.0, box * (m_shape.rows() + 0.5) * lines}, box});
    }

    const QFont labelFont = scaled(font(), 0.88);
    SheetLayout::Room room{{1, 2, width - 4.0, tallestSheet},
                           touchBox,
                           bandWidthOf(local, m_shape, labelFont),
                           m_shape.sets > 1 ? QFontMetricsF(labelFont).height() + 2 : 0};
    const SheetLayout atLeast = SheetLayout::fit(m_sheet, room);
    room.largestBox = largestBox;
    room.area.setHeight(std::min(tallestSheet, atLeast.bounds().height() * (atLeast.lines() == 1 ? 1.5 : 1) + 2));
    return SheetLayout::fit(m_sheet, room);
}

// A fixed height, so that a long fight beneath can never squeeze the boxes.
void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    setFixedHeight(qRound(sheetLayout(width()).bounds().bottom()) + 2);
}

AccessibleParts::Part SheetView::part(int index) const
{
    const Box box = m_sheet.boxes().at(index);
    QString state = m_sheet.isCrossed(box) ? local.tr("crossed") : local.tr("open", "a box");
    if (isAmong(m_offered, box))
        state = local.tr("may be chosen");
    return {boxName(local, box) + ", " + state, boxRect(box), QAccessible::CheckBox, m_sheet.isCrossed(box),
            box == m_focus};
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    const bool choosing = !m_offered.empty();
    SheetMarks marks{m_offered, previewOf(m_sheet, m_pointed, m_offered)};
    if (hasFocus())
        marks.focus = m_focus;
    if (choosing && marks.preview.empty())
        marks.preview = previewOf(m_sheet, m_focus, m_offered);

    if (marks.preview.empty())
        marks.preview = m_highlighted;

    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    const SheetLayout layout = sheetLayout(width());
    paintSheet(painter, m_sheet, layout, theme, marks);
    if (m_size == Size::Small)
        return;
    painter.setFont(scaled(font(), 0.88));
    paintSheetLabels(local, painter, m_shape, layout, theme, choosing ? m_offered.front().row : 0);
}

void SheetView::point(std::optional<Box> box)
{
    if (std::exchange(m_pointed, box) == box)
        return;
    setCursor(previewOf(m_sheet, box, m_offered).empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void SheetView::moveFocus(Box box)
{
    m_focus = box;
    const std::vector<Box> all = m_sheet.boxes();
    announce(this, static_cast<int>(std::ranges::find(all, box) - all.begin()));
    update();
}

void SheetView::activate(Box box)
{
    if (!m_readOnly && (m_offered.empty() || isAmong(m_offered, box)))
        emit boxClicked(box);
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_readOnly)
        point(sheetLayout(width()).boxAt(event->position()));
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    const auto box = sheetLayout(width()).boxAt(event->position());
    if (!box || event->button() != Qt::LeftButton)
        return;
    // The result shows, and not the preview of taking it back.
    point(std::nullopt);
    activate(*box);
}

void SheetView::leaveEvent(QEvent* /*event*/)
{
    point(std::nullopt);
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    std::vector<Box> row = m_offered.empty() ? m_sheet.boxes() : m_offered;
    std::erase_if(row, [this](Box box) { return box.row != m_focus.row; });
    const auto along = [&](std::ptrdiff_t step) {
        const std::ptrdiff_t place = std::ranges::find(row, m_focus) - row.begin();
        moveFocus(row.at((place + step + std::ssize(row)) % std::ssize(row)));
    };
    const auto across = [&](int step) {
        const int to = std::clamp(m_focus.row + step, 1, m_sheet.rows());
        if (m_offered.empty())
            moveFocus({m_focus.set, to, std::min(m_focus.position, m_sheet.boxesInRow(to))});
    };

    switch (event->key()) {
    case Qt::Key_Left: along(-1); break;
    case Qt::Key_Right: along(1); break;
    case Qt::Key_Up: across(1); break;
    case Qt::Key_Down: across(-1); break;
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: activate(m_focus); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace battlesheet
