#pragma once

#include "Scenario.h"

#include <QWidget>

namespace battlesheet {

class StatusNote;

/// An army's totals, with any advice beneath them.
class ReviewPanel : public QWidget {
public:
    explicit ReviewPanel(QWidget* parent = nullptr);

    void review(const Army& army, const RuleSet& rules);

private:
    StatusNote* m_summary;
    StatusNote* m_fault;
    StatusNote* m_advice;
};

} // namespace battlesheet
