#pragma once

#include "print/Printout.h"

#include <QAbstractScrollArea>

#include <memory>

namespace battlesheet {

/// A printout's pages, one under another. Only those in sight are painted, so a thousand cost no more than one.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    void setPrintout(std::shared_ptr<const Printout> printout);
    /// A whole page at a time, or else the page's width.
    void setWholePage(bool whole);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    qreal scale() const;
    /// From the top of one page to the top of the next, in pixels.
    int pitch() const;
    void fitScrollBar();

    std::shared_ptr<const Printout> m_printout;
    bool m_wholePage = true;
};

} // namespace battlesheet
