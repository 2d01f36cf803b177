// Unit cards, all of one size.

#include "print/PictureBlock.h"
#include "print/Sections.h"
#include "print/TroopParts.h"
#include "print/UnitNumbers.h"
#include "print/UnitParts.h"
#include "render/FigurePainter.h"
#include "text/Language.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace battlesheet {
namespace {

/// Clear of a cut that wanders.
constexpr qreal cardMargin = 8;
constexpr qreal colourBand = 9;
/// Tried in turn, until a unit fits its card.
constexpr std::array<qreal, 5> cardBoxes{30, 26, 24, 22, smallestBox};

class CardMaker {
public:
    CardMaker(const Language& language, const Battle& battle, QSizeF size, const CardPictures& pictures)
        : m_language(language),
          m_battle(battle),
          m_size(size),
          m_width(size.width() - 2 * cardMargin),
          m_pictures(pictures),
          m_equipment(m_language, battle, {})
    {
        for (const qreal box : cardBoxes)
            m_parts.emplace_back(language, battle.rules(), UnitParts::Room{m_width, 1e4, box});
    }

    Block card(UnitIndex unit)
    {
        const UnitView view = viewOf(m_battle, unit);
        const qreal height = m_size.height() - colourBand - cardMargin;
        Block top = stack({shrunkInto(head(unit, view), {m_width, height / 3}),
                           shrunkInto(numbers(unit, view), {m_width, height / 4}), equipment(view, height / 3)},
                          4);
        Block bottom = shrunkInto(foot(unit, view), {m_width, height / 8});
        const QSizeF room(m_width, height - top.height() - bottom.height() - 8);
        Block content =
            stack({std::move(top), placed(records(view, room), room, Qt::AlignCenter), std::move(bottom)}, 4);
        return overlaid(outline(sideColour(m_battle, view.side)),
                        padded(std::move(content), {cardMargin, colourBand + 3, 0, 0}));
    }

private:
    Block outline(const QColor& colour) const
    {
        return drawing(m_size, [size = m_size, colour](QPainter& painter) {
            painter.fillRect(QRectF(0, 0, size.width(), colourBand), colour);
            painter.setPen(QPen(Theme::paper().faint, 0.6));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(QPointF(), size));
        });
    }

    /// The unit's picture, or its troop's, or its side's; and with none, what kind of troops it is.
    Block emblem(UnitIndex unit, const UnitView& view) const
    {
        const qreal width = std::min(m_width / 4, 80.0);
        for (const std::string& id : {view.id.text, view.troop.text, m_battle.side(view.side).id.text}) {
            if (const auto found = m_pictures.find(id); found != m_pictures.end())
                return pictureBlock(PictureSource::of(found->second), {width, width * 0.75});
        }
        const QSizeF size(26 * breadthOf(view.silhouette), 26);
        Theme theme = Theme::paper();
        theme.ink = theme.legible(sideColour(m_battle, m_battle.sideOf(unit)));
        return drawing(size, [size, theme, silhouette = view.silhouette](QPainter& painter) {
            paintFigure(painter, {QPointF(), size}, silhouette, FigureLook::Living, theme);
        });
    }

    Block head(UnitIndex unit, const UnitView& view) const
    {
        Block picture = emblem(unit, view);
        const qreal width = m_width - picture.width() - 6;
        QFont font = printFont(14, true);
        font.setStrikeOut(view.isDestroyed());
        Block id = fittedText(display(view.id), printFont(19, true), 9, width / 2);
        Block name = fittedText(display(view.name), font, 11, width - id.width() - 6);
        Block words = stack({row({std::move(id), std::move(name)}, 6),
                             fittedText(kindText(m_language, m_battle, unit), printFont(10), 9, width)});
        const QSizeF room(width, words.height());
        return row({placed(std::move(words), room, Qt::AlignLeft), std::move(picture)}, 6, Qt::AlignTop);
    }

    Block numbers(UnitIndex unit, const UnitView& view) const
    {
        if (view.isDestroyed())
            return destroyedStamp(m_language, view, m_width);
        constexpr qreal gap = 5;
        Blocks cells;
        for (const UnitNumber& number : numbersOf(m_language, m_battle, unit)) {
            if (!number.value.isEmpty())
                cells.push_back(centredStack({text(number.heading, printFont(9), m_width),
                                              text(number.value, printFont(15, true), m_width),
                                              text(number.detail, printFont(9), m_width)}));
        }
        Blocks lines{rule(m_width, 0.8)};
        for (Blocks& line : inLines(std::move(cells), m_width, gap)) {
            qreal spare = m_width;
            for (const Block& cell : line)
                spare -= cell.width();
            const qreal each = spare / static_cast<qreal>(line.size());
            lines.push_back(padded(row(std::move(line), each, Qt::AlignTop), {each / 2, 0, 0, 0}));
        }
        if (lines.size() > 1)
            lines.push_back(rule(m_width, 0.8));
        return stack(std::move(lines), 2);
    }

    /// A card has room for the names of abilities, and not for their texts.
    Block equipment(const UnitView& view, qreal height)
    {
        QStringList names;
        for (const Ability& ability : view.abilities)
            names << m_language.shippedName(ability.name);
        // What has to shrink is set wider first, so that it still fills the card's width.
        Block block;
        for (const qreal wider : {1.0, 1.2, 1.4, 1.7, 2.0}) {
            const qreal width = m_width * wider;
            block = stack({m_equipment.weapons(view, width), text(dotted(names), printFont(9, true), width)}, 2);
            if (block.height() <= height * wider)
                break;
        }
        return shrunkInto(std::move(block), {m_width, height});
    }

    Block namedStands(UnitParts& parts, const UnitView& view) const
    {
        Block boxes = parts.standBoxes(view);
        const Block& name = parts.label(m_language.tr("Stands"));
        return boxes.width() > 0 && name.width() + 4 + boxes.width() <= m_width ? row({name, std::move(boxes)}, 4)
                                                                                : boxes;
    }

    Block records(const UnitView& view, QSizeF room)
    {
        const auto with = [&](UnitParts& parts, Block stands) {
            return centredStack({parts.pyramids(view),
                                 view.sheet ? parts.label(bandsText(m_language, m_battle.rules().sheet), 8) : Block(),
                                 parts.clubRecords(view), std::move(stands), parts.namedMarks(view, true, 32)},
                                4);
        };
        for (UnitParts& parts : m_parts) {
            if (Block all = with(parts, namedStands(parts, view)); all.height() <= room.height())
                return shrunkInto(std::move(all), room);
        }
        UnitParts& smallest = m_parts.back();
        Block stands = smallest.standBoxes(view);
        if (stands.height() > smallestBox)
            stands = smallest.writeIn(m_language.tr("Stands"), view.stands);
        return shrunkInto(with(smallest, std::move(stands)), room);
    }

    Block foot(UnitIndex unit, const UnitView& view) const
    {
        const TroopView troop = viewOf(m_battle, m_battle.unit(unit).troop);
        const QString arrival = ownArrivalText(m_language, m_battle, unit);
        return text(dotted({sideAndTroopText(m_battle, m_battle.unit(unit).troop), display(troop.commander),
                            display(view.player), arrival.isEmpty() ? arrivalText(m_language, troop) : arrival,
                            display(view.note)}),
                    printFont(9), m_width);
    }

    const Language& m_language;
    const Battle& m_battle;
    QSizeF m_size;
    qreal m_width;
    const CardPictures& m_pictures;
    Equipment m_equipment;
    /// One for each size of box, the largest first.
    std::vector<UnitParts> m_parts;
};

} // namespace

void addCards(Flow& flow, const PrintContext& context, QSizeF millimetres, const CardPictures& pictures)
{
    // With no heading, which would cost a row of cards.
    flow.startSection();
    CardMaker maker(context.language, context.battle, millimetres * millimetre, pictures);
    Blocks cards;
    for (const ChosenTroop& chosen : context.troops) {
        for (const UnitIndex unit : chosen.units)
            cards.push_back(maker.card(unit));
    }
    // Three poker cards are just wider than A4 leaves, so a row may reach a little into a margin that has room to
    // spare.
    const qreal reach = flow.margin() >= 10 * millimetre ? cardMargin : 0;
    const qreal each = millimetres.width() * millimetre;
    const qreal overhang = std::max(0.0, std::floor((flow.width() + 2 * reach) / each) * each - flow.width()) / 2;
    for (Block& line : wrapped(std::move(cards), flow.width() + 2 * overhang + 1, 0))
        flow.add(padded(std::move(line), {-overhang, 0, -overhang, 0}));
}

} // namespace battlesheet
