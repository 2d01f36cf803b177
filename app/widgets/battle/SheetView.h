#pragma once

#include "render/SheetPainter.h"
#include "widgets/common/AccessibleParts.h"

#include <QWidget>

namespace battlesheet {

/// The boxes that a click on one would cross or restore. While some are on offer, only those answer.
std::vector<Box> previewOf(const Sheet& sheet, std::optional<Box> pointed, const std::vector<Box>& offered);

/// A unit's sheet, for the mouse, a finger or the arrow keys.
class SheetView : public QWidget, public AccessibleParts {
    Q_OBJECT

public:
    /// A small one has no labels, and fits in a line of a form.
    enum class Size { Large, Small };

    explicit SheetView(SheetShape shape, Size size = Size::Large, QWidget* parent = nullptr);

    void setSheet(const Sheet& sheet);
    /// Marks the boxes that the owner may choose, starting on `gentlest`. With none, any box can be clicked.
    void offer(std::vector<Box> boxes, Box gentlest = {});
    void setReadOnly(bool readOnly);
    /// Picks out boxes, such as those that have just been crossed.
    void setHighlighted(std::vector<Box> boxes);
    QRect boxRect(Box box) const { return sheetLayout(width()).boxRect(box).toRect(); }

    int partCount() const override { return static_cast<int>(m_sheet.boxes().size()); }
    Part part(int index) const override;

signals:
    void boxClicked(battlesheet::Box box);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    SheetLayout sheetLayout(int width) const;
    void point(std::optional<Box> box);
    void moveFocus(Box box);
    void activate(Box box);

    SheetShape m_shape;
    Size m_size;
    Sheet m_sheet;
    std::vector<Box> m_offered;
    std::vector<Box> m_highlighted;
    Box m_start;
    std::optional<Box> m_pointed;
    Box m_focus;
    bool m_readOnly = false;
};

} // namespace battlesheet
