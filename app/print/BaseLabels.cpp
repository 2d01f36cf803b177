#include "print/Sections.h"
#include "text/Language.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qreal markLength = 2 * millimetre;
/// A unit with more stands than this is moved on trays.
constexpr int mostLabelsAUnit = 48;

/// Edge to edge so that one cut serves two, with a crop mark at every corner.
Block croppedRow(Blocks labels)
{
    const QSizeF size = labels.front().size;
    const int count = static_cast<int>(labels.size());
    Block line = row(std::move(labels));
    const QSizeF whole = line.size;
    const qreal arm = std::min(markLength, size.height() / 5);
    Block marked{whole, [paint = std::move(line.paint), size, count, arm](QPainter& painter, QPointF at) {
                     paint(painter, at);
                     QList<QLineF> marks;
                     for (int edge = 0; edge <= count; ++edge) {
                         for (const qreal y : {0.0, size.height()}) {
                             const QPointF corner = at + QPointF(edge * size.width(), y);
                             marks << QLineF(corner - QPointF(arm, 0), corner + QPointF(arm, 0))
                                   << QLineF(corner - QPointF(0, arm), corner + QPointF(0, arm));
                         }
                     }
                     painter.setPen(QPen(Qt::black, 0.5, Qt::SolidLine, Qt::FlatCap));
                     painter.drawLines(marks);
                 }};
    return padded(std::move(marked), {markLength, 0, markLength, 0});
}

Block baseLabel(const Unit& unit, QSizeF size)
{
    const qreal gap = std::min(6.0, size.height() / 6);
    const QMarginsF margins(gap, gap / 3, gap, gap / 3);
    const QSizeF inner = size.shrunkBy(margins);
    const int idSize = std::clamp(qRound(size.height() * 0.43), 10, 24);
    const int nameSize = idSize * 3 / 4;
    Block id = fittedText(display(unit.id), printFont(idSize, true), 7, inner.width() / 2);
    Block name =
        fittedText(display(unit.name), printFont(nameSize), nameSize * 3 / 4, inner.width() - id.width() - gap);
    Block both = shrunkInto(row({std::move(id), std::move(name)}, gap), inner);
    return padded(placed(std::move(both), inner, Qt::AlignLeft | Qt::AlignVCenter), margins);
}

} // namespace

void addLabels(Flow& flow, const PrintContext& context, QSizeF millimetres, bool everyStand)
{
    Furniture furniture =
        headedFurniture(context.language, context.language.tr("Base labels"), context.aside, flow.pageWidth());
    for (Block* head : {&furniture.head, &furniture.continuedHead})
        *head = stack({*head, space(0, markLength)});
    furniture.foot = space(0, markLength);
    flow.startSection(furniture);

    const QSizeF size = millimetres * millimetre;
    Blocks labels;
    for (const ChosenTroop& chosen : context.troops) {
        for (const UnitIndex unit : chosen.units) {
            const int count = everyStand ? std::min(context.battle.state(unit).roster.fullStands, mostLabelsAUnit) : 1;
            labels.insert(labels.end(), count, baseLabel(context.battle.unit(unit), size));
        }
    }
    for (Blocks& line : inLines(std::move(labels), flow.width() - 2 * markLength))
        flow.add(croppedRow(std::move(line)));
}

} // namespace battlesheet
