#include "forms/review/ChartsPanel.h"

#include "history/History.h"
#include "report/TurningPoints.h"
#include "text/Language.h"
#include "text/Narration.h"
#include "widgets/common/ChartView.h"
#include "widgets/common/Labels.h"

#include <QGridLayout>
#include <QListWidget>

#include <algorithm>

namespace battlesheet {

ChartsPanel::ChartsPanel(const History& history) : m_history(history)
{
    setObjectName("charts");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void ChartsPanel::refresh()
{
    m_isStale = true;
    if (isVisible())
        build();
}

void ChartsPanel::showEvent(QShowEvent* /*event*/)
{
    if (m_isStale)
        build();
}

QListWidget* ChartsPanel::makeMomentList(const Statistics& statistics)
{
    auto* list = new QListWidget;
    list->setObjectName("turningPoints");
    list->setAccessibleName(local.tr("Turning points"));
    list->setWordWrap(true);
    list->setSpacing(2);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    const auto add = [list](const QString& words, int moment) {
        auto* item = new QListWidgetItem(words, list);
        item->setData(Qt::UserRole, moment);
    };
    for (const ToldTurningPoint& point : tellTurningPoints(local, statistics, m_history.entries()))
        add(point.text, point.moment);
    for (const Step& step : m_history.done()) {
        if (!step.isCorrection || step.removed.empty())
            continue;
        const int from = std::min(step.from, m_history.size());
        if (const auto then = m_history.preview({from, {}, {step.removed.front()}}))
            add(local.say("Action %1 was put right. It had been: %2", step.from + 1,
                          headline(local, *then, *step.removed.front())),
                from + 1);
    }
    const auto pick = [this](const QListWidgetItem* item) { emit momentPicked(item->data(Qt::UserRole).toInt()); };
    connect(list, &QListWidget::itemClicked, this, pick);
    connect(list, &QListWidget::itemActivated, this, pick);
    return list;
}

ChartView* ChartsPanel::makeView(BattleChart chart, const QString& name)
{
    auto* view = new ChartView;
    view->setObjectName(name);
    view->setCursor(Qt::PointingHandCursor);
    view->setChart(std::move(chart.figure.chart));
    connect(view, &ChartView::picked, this,
            [this, moments = chart.moments](int index) { emit momentPicked(moments.at(index)); });
    m_charts.push_back({view, std::move(chart.moments)});
    return view;
}

void ChartsPanel::build()
{
    m_isStale = false;
    m_charts.clear();
    const Statistics statistics = statisticsOf(m_history.battleAt(0), m_history.entries());
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 4, 0);
    int cell = 0;
    if (auto losses = lossGridOf(local, statistics, m_history.entries())) {
        grid->addWidget(makeView(std::move(*losses), "lossGrid"), 0, 0, 1, 2);
        cell = 2;
    }
    if (QListWidget* list = makeMomentList(statistics); list->count() > 0) {
        auto* points = new QVBoxLayout;
        points->addWidget(Label::heading(local.tr("Turning points")));
        points->addWidget(list, 1);
        grid->addLayout(points, cell / 2, 0);
        ++cell;
    } else {
        delete list;
    }

    bool hasBars = false;
    for (int number = 0; BattleChart & chart : chartsOf(local, statistics)) {
        // The two sides' bars stand side by side.
        if (chart.figure.chart.kind != Chart::Kind::Lines && !std::exchange(hasBars, true))
            cell += cell % 2;
        grid->addWidget(makeView(std::move(chart), "chart " + QString::number(++number)), cell / 2, cell % 2);
        ++cell;
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
    setMoment(m_moment);
}

void ChartsPanel::setMoment(int moment)
{
    m_moment = moment;
    for (const auto& [view, moments] : m_charts) {
        if (view->chart().kind != Chart::Kind::Lines && view->chart().kind != Chart::Kind::Grid)
            continue;
        // The end of the half-bound that the moment is in.
        const auto index =
            std::min(std::ranges::lower_bound(moments, moment) - moments.begin(), std::ssize(moments) - 1);
        view->setMarked(view->chart().series.front().points.at(index).x());
    }
}

} // namespace battlesheet
