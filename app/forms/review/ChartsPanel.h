#pragma once

#include "report/BattleCharts.h"

#include <QScrollArea>

#include <vector>

class QListWidget;

namespace battlesheet {

class ChartView;
class History;
struct BattleChart;

/// A battle's turning points and charts. They are worked out only when they are looked at.
class ChartsPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ChartsPanel(const History& history);

    /// The history has changed.
    void refresh();
    void setMoment(int moment);

signals:
    void momentPicked(int moment);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Shown {
        ChartView* view = nullptr;
        std::vector<int> moments;
    };

    void build();
    ChartView* makeView(BattleChart chart, const QString& name);
    QListWidget* makeMomentList(const Statistics& statistics);

    const History& m_history;
    std::vector<Shown> m_charts;
    int m_moment = 0;
    bool m_isStale = true;
};

} // namespace battlesheet
