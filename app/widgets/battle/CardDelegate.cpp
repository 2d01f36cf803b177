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

void CardDelegate::drawHeading(QPainter& painter, TroopIndex troop, const Shown& shown, const Theme& theme) const
{
    const Battle& battle = m_model.battle();
    TroopView view = viewOf(battle, troop);
    view.label = labelWithinSide(battle, troop).toStdString();
    paintTroopHeading(local, painter, view, sideColour(battle, view.side), shown.rect(), shown.font, theme);
}

void CardDelegate::drawCard(QPainter& painter, UnitIndex unit, const Shown& shown, const Theme& theme) const
{
    const UnitView view = viewOf(m_model.battle(), unit);
    const Shown common{
        .size = shown.size, .pixelRatio = shown.pixelRatio, .font = shown.font, .palette = shown.palette};
    auto& [blankShown, blank] = m_blanks[{view.sheet ? view.sheet->sheet.sets() : 0, view.status}];
    if (std::exchange(blankShown, common) != common) {
        blank = KeptPicture::pictureOf(painter, shown.size, theme.page, [&](QPainter& onBlank) {
            paintBlankCard(onBlank, m_shape, view, shown.rect(), shown.font, theme);
        });
    }
    painter.drawPixmap(0, 0, blank);
    paintCard(local, painter, m_shape, view, sideColour(m_model.battle(), view.side), shown.rect(), shown.font, theme,
              shown.marks);
    paintWaiting(local, painter, view, shown.rect(), shown.font, theme);
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Battle& battle = m_model.battle();
    const auto unit = m_model.unitAt(index);
    const Theme theme = Theme::of(option.palette);
    Shown shown{.size = option.rect.size(),
                .pixelRatio = painter->device()->devicePixelRatio(),
                .font = option.font,
                .palette = option.palette.cacheKey()};
    if (!unit) {
        const TroopIndex troop = m_model.troopAt(index).value();
        if (m_headings[troop].shown != shown)
            m_headings[troop] = {shown};
        m_headings[troop].picture.paint(*painter, option.rect, theme.page,
                                        [&](QPainter& on) { drawHeading(on, troop, shown, theme); });
        return;
    }

    const Look look = m_lookOf(*unit);
    shown.state = battle.state(*unit);
    shown.officers = battle.officersWith(*unit);
    shown.marks = look.marks;
    shown.troopMarkers = battle.state(battle.unit(*unit).troop).markers;
    if (const Drawn* drawn = m_drawn.object(unit->value); !drawn || drawn->shown != shown) {
        const QSize pixels = shown.size * shown.pixelRatio;
        m_drawn.insert(unit->value, new Drawn{shown},
                       std::min(cachedPixels, qsizetype{pixels.width()} * pixels.height()));
    }
    m_drawn.object(unit->value)->picture.paint(*painter, option.rect, theme.page, [&](QPainter& on) {
        drawCard(on, *unit, shown, theme);
    });

    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (!selected && !look.involved)
        return;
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
