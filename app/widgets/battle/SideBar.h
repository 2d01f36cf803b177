#pragma once

#include "models/battle/BattleModel.h"
#include "widgets/common/AccessibleParts.h"

#include <QWidget>

class QHBoxLayout;

namespace battlesheet {

/// A side's coloured bar: its name, its reserve of Officers, and its losses against its Loss Number.
class SideBar : public QWidget, public AccessibleParts {
    Q_OBJECT

public:
    SideBar(const BattleModel& model, SideIndex side, QWidget* parent = nullptr);

    /// At the right-hand end.
    void addButton(QWidget* button);
    void setDropTarget(bool target);
    QRect tokensRect() const;

    QSize sizeHint() const override;
    int partCount() const override { return 2; }
    Part part(int index) const override;

signals:
    void tokenPressed();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Shown {
        QString strength;
        QString tally;
        double fraction = 0;
        int reserve = 0;
        bool active = false;

        bool operator==(const Shown&) const = default;
    };

    void refresh();
    QRectF nameRect() const;

    const BattleModel& m_model;
    SideIndex m_side;
    QHBoxLayout* m_buttons;
    Shown m_shown;
    bool m_dropTarget = false;
};

} // namespace battlesheet
