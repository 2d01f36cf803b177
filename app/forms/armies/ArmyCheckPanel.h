#pragma once

#include "armies/ArmyCheck.h"

#include <QWidget>

namespace battlesheet {

class FlatButton;
class StatusNote;

/// An army's totals, with any advice beneath them.
class ArmyCheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit ArmyCheckPanel(QWidget* parent = nullptr);

    void check(const Army& army, const RuleSet& rules);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showAdvice();

    std::vector<Advice> m_given;
    FlatButton* m_dismiss;
    StatusNote* m_summary;
    StatusNote* m_fault;
    StatusNote* m_advice;
};

} // namespace battlesheet
