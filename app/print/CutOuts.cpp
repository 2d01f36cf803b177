// Pages for the scissors: unit cards and base labels.

#include "print/PrintedUnit.h"
#include "print/Sections.h"
#include "text/Names.h"
#include "text/Tr.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qreal markLength = 2 * millimetre;
constexpr QSizeF baseLabelSize(40 * millimetre, 10 * millimetre);
constexpr qreal leastCardHeight = 45 * millimetre;
/// A unit with more stands than this is moved on trays.
constexpr int mostLabelsAUnit = 48;

/// Pieces of one width, edge to edge so that one cut serves two, with a crop mark at every corner.
Block croppedRow(Blocks pieces, QSizeF least, Qt::Alignment alignment)
{
    const QSizeF size(least.width(), std::max(least.height(), std::ranges::max(pieces, {}, &Block::height).height()));
    const int count = static_cast<int>(pieces.size());
    for (Block& piece : pieces)
        piece = placed(std::move(piece), size, alignment);
    Block line = row(std::move(pieces));
    const QSizeF whole = line.size;
    Block marked{whole, [paint = std::move(line.paint), size, count](QPainter& painter, QPointF at) {
                     paint(painter, at);
                     QList<QLineF> marks;
                     for (int edge = 0; edge <= count; ++edge) {
                         for (const qreal y : {0.0, size.height()}) {
                             const QPointF corner = at + QPointF(edge * size.width(), y);
                             marks << QLineF(corner - QPointF(markLength, 0), corner + QPointF(markLength, 0))
                                   << QLineF(corner - QPointF(0, markLength), corner + QPointF(0, markLength));
                         }
                     }
                     painter.setPen(QPen(Qt::black, 0.5, Qt::SolidLine, Qt::FlatCap));
                     painter.drawLines(marks);
                 }};
    return padded(std::move(marked), {markLength, 0, markLength, 0});
}

void startCutOuts(Flow& flow, const QString& title, const PrintContext& context)
{
    Furniture furniture = headedFurniture(title, context.aside, flow.pageWidth());
    for (Block* head : {&furniture.head, &furniture.continuedHead})
        *head = stack({*head, space(0, markLength)});
    furniture.foot = space(0, markLength);
    flow.startSection(furniture);
}

void addPieces(Flow& flow, Blocks pieces, QSizeF least, Qt::Alignment alignment)
{
    const auto across =
        std::max<std::ptrdiff_t>(1, static_cast<int>((flow.width() - 2 * markLength + 0.01) / least.width()));
    for (auto first = pieces.begin(); first != pieces.end();) {
        const auto end = first + std::min(across, pieces.end() - first);
        flow.add(croppedRow({std::make_move_iterator(first), std::make_move_iterator(end)}, least, alignment));
        first = end;
    }
}

Block baseLabel(const Battle& battle, UnitIndex unit)
{
    constexpr QMarginsF margins(6, 3, 6, 3);
    const qreal inner = baseLabelSize.width() - margins.left() - margins.right();
    Block id = fittedText(display(battle.unit(unit).id), printFont(16, true), 7, inner / 2);
    Block name = fittedText(display(battle.unit(unit).name), printFont(12), 9, inner - id.width() - 6);
    return padded(row({std::move(id), std::move(name)}, 6), margins);
}

} // namespace

void addCards(Flow& flow, const PrintContext& context)
{
    const Battle& battle = context.battle;
    startCutOuts(flow, Tr::tr("Unit cards"), context);
    const qreal page = flow.width() - 2 * markLength;
    const auto isOneMan = [&](UnitIndex unit) { return battle.state(unit).roster.fullFigures == 1; };
    int across = 2;
    if (battle.rules().tracks.empty() && std::ranges::all_of(battle.units(), isOneMan) &&
        4 * PrintedUnits::widthOfOneMan(battle.rules(), smallestBox) <= page)
        across = 4;
    else if (PrintedUnits::widthOfOneMan(battle.rules(), smallestBox) > 2 * page)
        across = 1;

    // Clear of the crop marks, and of a cut that wanders.
    constexpr QMarginsF margins(0, 4, 0, 4);
    PrintedUnits maker(battle, {page / across, flow.tallest() - 2 * margins.top(), 22});
    Blocks cards;
    for (const ChosenTroop& chosen : context.troops) {
        const Troop& troop = battle.troop(chosen.troop);
        for (const UnitIndex unit : chosen.units)
            cards.push_back(padded(
                maker.panel(unit, display(battle.side(troop.side).name) + " · " + display(troop.name)), margins));
    }
    addPieces(flow, std::move(cards), {page / across, across == 4 ? 0 : leastCardHeight}, Qt::AlignTop);
}

void addLabels(Flow& flow, const PrintContext& context, bool everyStand)
{
    startCutOuts(flow, Tr::tr("Base labels"), context);
    Blocks labels;
    for (const ChosenTroop& chosen : context.troops) {
        for (const UnitIndex unit : chosen.units) {
            const int count = everyStand ? std::min(context.battle.state(unit).roster.fullStands, mostLabelsAUnit) : 1;
            labels.insert(labels.end(), count, baseLabel(context.battle, unit));
        }
    }
    addPieces(flow, std::move(labels), baseLabelSize, Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace battlesheet
