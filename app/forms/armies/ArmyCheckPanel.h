#pragma once

#include "battle/Scenario.h"

#include <QWidget>

namespace battlesheet {

class StatusNote;

/// An army's totals, with any advice beneath them.
class ArmyCheckPanel : public QWidget {
public:
    explicit ArmyCheckPanel(QWidget* parent = nullptr);

    void check(const Army& army, const RuleSet& rules);

private:
    StatusNote* m_summary;
    StatusNote* m_fault;
    StatusNote* m_advice;
};

} // namespace battlesheet
