#pragma once

#include "Working.h"

#include <QWidget>

namespace battlesheet {

/// A sum, line by line: what it is on the left, and its value on the right.
class WorkingView : public QWidget {
    Q_OBJECT

public:
    explicit WorkingView(QWidget* parent = nullptr);

    void setLines(std::vector<WorkingLine> lines);
    const std::vector<WorkingLine>& lines() const { return m_lines; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return layOut(width, nullptr); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height, and draws if there is a painter.
    int layOut(int width, QPainter* painter) const;

    std::vector<WorkingLine> m_lines;
};

} // namespace battlesheet
