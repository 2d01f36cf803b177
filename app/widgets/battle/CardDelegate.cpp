#include "widgets/battle/CardDelegate.h"

#include "render/CardPainter.h"
#include "render/TroopPainter.h"
#include "text/Names.h"

#include <QPainter>

namespace battlesheet {
namespace {

/// About one side's share of a large screen, in pixels.
constexpr qsizetype cachedPixels = 4'000'000;

} // namespace

CardDelegate::CardDelegate(const BattleModel& model, std::function<Look(UnitIndex)> lookOf, QObject* parent)
    : QAbstractItemDelegate(parent),
      m_model(model),
      m_lookOf(std::move(lookOf)),
      m_drawn(cachedPixels),
      m_shape(CardShape::of(model.battle()))
{
    connect(&model, &BattleModel::battleChanged, this, [this] { m_headings.clear(); });
}

QPixmap CardDelegate::headingOf(TroopIndex troop, const Shown& shown, const QPalette& palette) const
{
    Drawn& heading = m_headings[troop];
    if (heading.shown != shown) {
        const Battle& battle = m_model.battle();
        const Theme theme = Theme::of(palette);
        TroopView view = viewOf(battle, troop);
        view.label = labelWithinSide(battle, troop).toStdString();
        heading = emptyPicture(shown, theme);
        QPainter painter(&heading.picture);
        paintTroopHeading(local, painter, view, sideColour(battle, view.side), QRect(QPoint(), shown.size), shown.font,
                          theme);
    }
    return heading.picture;
}

CardDelegate::Drawn CardDelegate::emptyPicture(const Shown& shown, const Theme& theme)
{
    Drawn empty{shown, QPixmap(shown.size * shown.pixelRatio)};
    empty.picture.setDevicePixelRatio(shown.pixelRatio);
    empty.picture.fill(theme.page);
    return empty;
}

QPixmap CardDelegate::blankOf(const UnitView& unit, const Shown& shown, const Theme& theme) const
{
    const Shown common{
        .size = shown.size, .pixelRatio = shown.pixelRatio, .font = shown.font, .palette = shown.palette};
    Drawn& blank = m_blanks[{unit.sheet ? unit.sheet->sheet.sets() : 0, unit.status}];
    if (blank.shown != common) {
        blank = emptyPicture(common, theme);
        QPainter painter(&blank.picture);
        paintBlankCard(painter, m_shape, unit, QRect(QPoint(), shown.size), shown.font, theme);
    }
    return blank.picture;
}

QPixmap CardDelegate::pictureOf(UnitIndex unit, const Shown& shown, const QPalette& palette) const
{
    if (const Drawn* drawn = m_drawn.object(unit.value); drawn && drawn->shown == shown)
        return drawn->picture;

    const Theme theme = Theme::of(palette);
    const UnitView view = viewOf(m_model.battle(), unit);
    QPixmap picture = blankOf(view, shown, theme);
    QPainter painter(&picture);

    paintCard(local, painter, m_shape, view, sideColour(m_model.battle(), view.side), QRect(QPoint(), shown.size),
              shown.font, theme, shown.marks);
    paintWaiting(local, painter, view, QRect(QPoint(), shown.size), shown.font, theme);
    painter.end();
    m_drawn.insert(unit.value, new Drawn{shown, picture}, qsizetype{picture.width()} * picture.height());
    return picture;
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Battle& battle = m_model.battle();
    const auto unit = m_model.unitAt(index);
    Shown shown{.size = option.rect.size(),
                .pixelRatio = painter->device()->devicePixelRatio(),
                .font = option.font,
                .palette = option.palette.cacheKey()};
    if (!unit) {
        if (const auto troop = m_model.troopAt(index))
            painter->drawPixmap(option.rect.topLeft(), headingOf(*troop, shown, option.palette));
        return;
    }

    const Look look = m_lookOf(*unit);
    shown.state = battle.state(*unit);
    shown.officers = battle.officersWith(*unit);
    shown.marks = look.marks;
    shown.troopMarkers = battle.state(battle.unit(*unit).troop).markers;
    painter->drawPixmap(option.rect.topLeft(), pictureOf(*unit, shown, option.palette));

    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (!selected && !look.involved)
        return;
    const Theme theme = Theme::of(option.palette);
    const QRectF frame = QRectF(option.rect).adjusted(1, 1, -1, -1);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(QPen(look.involved ? theme.accent : theme.ink, 2));
    painter->drawRoundedRect(frame, 4, 4);
    if (selected && (look.involved || option.state.testFlag(QStyle::State_HasFocus))) {
        painter->setPen(QPen(look.involved ? theme.ink : theme.accent, 2, Qt::DotLine));
        painter->drawRoundedRect(frame, 4, 4);
    }
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return CardLayout::smallest(m_shape, option.font);
}

} // namespace battlesheet
