#include "widgets/rules/SheetPicture.h"

#include "analysis/Measures.h"
#include "battle/Muster.h"
#include "battle/Resolve.h"
#include "battle/Verbs.h"
#include "render/CardPainter.h"
#include "render/SheetPainter.h"
#include "rules/Features.h"
#include "text/Error.h"
#include "text/Language.h"
#include "text/UnitText.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {

namespace {

/// A unit of the first type, marked so that its card shows a state and a marker if the rules have them.
std::optional<Battle> exampleUnder(const RuleSet& rules)
{
    constexpr int usualStands = 3;
    const UnitType& type = rules.types.front();
    UnitPlan plan{.name = local.shippedName(type.name).toStdString(), .type = type.id};
    if (lossUnitOf(rules) != LossUnit::Units)
        plan.stands = type.figuresPerStand == 1 ? 1 : usualStands;
    auto battle = muster({.rules = rules, .sides = {Army{.troops = {{.units = {plan}}}}, Army()}});
    if (!battle)
        return std::nullopt;

    const UnitIndex unit;
    const UnitView view = viewOf(*battle, unit);
    for (const TrackRecord& track : view.tracks) {
        const auto state = std::ranges::find_if(track.boxes, [](const auto& box) { return !box.state.empty(); });
        const int box = state == track.boxes.end() ? 1 : static_cast<int>(state - track.boxes.begin()) + 1;
        if (box < track.size())
            battle = resolve(*battle, markUpTo(*battle, unit, track.place, box)).battle;
    }
    return view.markers.empty() ? *battle
                                : resolve(*battle, toggleMarker(*battle, unit, view.markers.front().place)).battle;
}

} // namespace

void SheetPicture::setRules(const RuleSet& rules)
{
    m_example = exampleUnder(rules);
    setAccessibleDescription(m_example ? describe(local, viewOf(*m_example, UnitIndex())) : QString());
    m_shape = hasFeature(rules, Feature::Sheets) ? std::optional(rules.sheet) : std::nullopt;
    setAccessibleName(m_shape ? local.tr("%n Set(s)", nullptr, m_shape->sets) + ", " +
                                    local.tr("%n row(s)", nullptr, m_shape->rows())
                              : local.tr("A unit’s card"));
    update();
}

void SheetPicture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme theme = Theme::of(palette());
    painter.fillRect(rect(), theme.card);
    QRectF area = QRectF(rect()).adjusted(8, 8, -8, -4);
    if (m_example) {
        const CardShape shape = CardShape::of(*m_example);
        const UnitView unit = viewOf(*m_example, UnitIndex());
        const QSizeF wanted = QSizeF(CardLayout::smallest(shape, font())) * 1.8;
        QRectF card(area.topLeft(), wanted.boundedTo({area.width() * (m_shape ? 0.45 : 1), area.height()}).toSize());
        if (m_shape)
            card.moveRight(area.right());
        paintBlankCard(painter, shape, unit, card, font(), theme);
        paintCard(local, painter, shape, unit, usualColour(unit.side), card, font(), theme);
        area.setRight(card.left() - 16);
    }
    if (!m_shape)
        return;
    painter.setFont(font());
    const QFontMetricsF metrics(font());
    const Sheet sheet(*m_shape);
    const auto layout = SheetLayout::fit(
        sheet, {area, 2 * metrics.height(), bandWidthOf(local, *m_shape, font()), metrics.height() + 4});
    paintSheet(painter, sheet, layout, theme);
    paintSheetLabels(local, painter, *m_shape, layout, theme);
}

} // namespace battlesheet
