#pragma once

#include "battle/Battle.h"
#include "rules/RuleSet.h"

#include <QWidget>

namespace battlesheet {

/// A blank sheet under a rule set, with its bands, and beside it the card of a unit in play.
class SheetPicture : public QWidget {
public:
    using QWidget::QWidget;

    void setRules(const RuleSet& rules);
    QSize minimumSizeHint() const override { return {20 * fontMetrics().height(), 8 * fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<SheetShape> m_shape;
    /// It holds one unit.
    std::optional<Battle> m_example;
};

} // namespace battlesheet
