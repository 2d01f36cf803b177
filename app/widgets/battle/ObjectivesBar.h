#pragma once

#include "battle/Action.h"
#include "models/battle/BattleModel.h"
#include "widgets/common/Labels.h"

#include <QScrollArea>
#include <QToolButton>

namespace battlesheet {

/// The objectives, between the two armies. Each has an arrow towards either side, which gives it to that side.
class ObjectivesBar : public QScrollArea {
    Q_OBJECT

public:
    /// For a battle that has some.
    explicit ObjectivesBar(const BattleModel& model);

    void setReadOnly(bool readOnly);

signals:
    void holdWanted(const battlesheet::Hold& hold);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Chip {
        QWidget* frame = nullptr;
        Label* name = nullptr;
        std::array<QToolButton*, 2> arrows{};
    };

    Chip makeChip(int objective);
    void refresh();

    const BattleModel& m_model;
    std::vector<Chip> m_chips;
};

} // namespace battlesheet
