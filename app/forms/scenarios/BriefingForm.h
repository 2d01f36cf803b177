#pragma once

#include "models/common/Draft.h"

#include <QWidget>

namespace battlesheet {

/// What all the players are told: the date and place, the briefing, special rules and the map.
class BriefingForm : public QWidget {
    Q_OBJECT

public:
    explicit BriefingForm(ScenarioDraft& draft);

    void takeMap(const QString& path);

private:
    QLayout* makeMap();

    ScenarioDraft& m_draft;
};

} // namespace battlesheet
