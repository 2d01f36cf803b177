#pragma once

#include "models/battle/BattleModel.h"
#include "render/CardPainter.h"
#include "render/SheetPainter.h"
#include "render/Theme.h"
#include "widgets/common/KeptPicture.h"

#include <QAbstractItemDelegate>
#include <QCache>

#include <functional>
#include <map>

namespace battlesheet {

/// Paints a unit's card or a troop's heading. Each is kept until something on it changes.
class CardDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    struct Look {
        CardMarks marks;
        bool involved = false;
    };

    CardDelegate(const BattleModel& model, std::function<Look(UnitIndex)> lookOf, QObject* parent = nullptr);

    /// Names, or the whole battle, have changed.
    void forget()
    {
        m_drawn.clear();
        m_blanks.clear();
        m_headings.clear();
        m_shape = CardShape::of(m_model.battle());
    }

    const CardShape& shape() const { return m_shape; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    /// All that decides a card's picture, but for its name.
    struct Shown {
        UnitState state;
        int officers = 0;
        CardMarks marks;
        QSize size;
        qreal pixelRatio = 1;
        QFont font;
        qint64 palette = 0;
        MarkerFlags troopMarkers;

        QRect rect() const { return {QPoint(), size}; }
        bool operator==(const Shown&) const = default;
    };
    struct Drawn {
        Shown shown;
        KeptPicture picture;
    };

    void drawHeading(QPainter& painter, TroopIndex troop, const Shown& shown, const Theme& theme) const;
    void drawCard(QPainter& painter, UnitIndex unit, const Shown& shown, const Theme& theme) const;

    const BattleModel& m_model;
    std::function<Look(UnitIndex)> m_lookOf;
    mutable QCache<int, Drawn> m_drawn;
    /// Until the battle changes.
    mutable std::map<TroopIndex, Drawn> m_headings;
    CardShape m_shape;
    /// By number of Sets and status.
    mutable std::map<std::pair<int, Status>, std::pair<Shown, QPixmap>> m_blanks;
};

} // namespace battlesheet
