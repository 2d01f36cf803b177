#pragma once

#include "render/FormationPainter.h"

#include <QWidget>

namespace battlesheet {

/// A unit's stands and figures. A click on a figure or on a base takes it off, or puts it back.
class RosterView : public QWidget {
    Q_OBJECT

public:
    explicit RosterView(int tallest, QWidget* parent = nullptr);

    void setRoster(const Roster& roster, Silhouette silhouette);
    RosterLayout rosterLayout() const;

signals:
    /// Negative figures come back.
    void casualtiesClicked(int figures);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { fitHeight(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void fitHeight();
    int casualtiesAt(QPointF point) const;

    Roster m_roster;
    Silhouette m_silhouette = Silhouette::Foot;
    int m_tallest;
};

/// A unit in rank and file as the firer sees it, with any figures that fall marked by their count.
class FormationView : public QWidget {
    Q_OBJECT

public:
    FormationView(const Roster& roster, Silhouette silhouette, std::vector<Place> fallen, QWidget* parent = nullptr);

    const Roster& roster() const { return m_roster; }
    const std::vector<Place>& fallen() const { return m_fallen; }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    FormationLayout formationLayout(int width) const;

    Roster m_roster;
    Silhouette m_silhouette;
    std::vector<Place> m_fallen;
};

} // namespace battlesheet
