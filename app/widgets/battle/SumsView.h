#pragma once

#include "text/Sums.h"

#include <QWidget>

namespace battlesheet {

/// A sum, line by line: what it is on the left, and its value on the right.
class SumsView : public QWidget {
    Q_OBJECT

public:
    explicit SumsView(QWidget* parent = nullptr);

    void setLines(std::vector<SumLine> lines);
    const std::vector<SumLine>& lines() const { return m_lines; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return layOut(width, nullptr); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the height, and draws if there is a painter.
    int layOut(int width, QPainter* painter) const;

    std::vector<SumLine> m_lines;
};

} // namespace battlesheet
