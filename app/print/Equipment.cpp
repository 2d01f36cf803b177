#include "print/Equipment.h"

#include "render/Text.h"
#include "render/Theme.h"
#include "text/UnitText.h"

#include <numeric>

namespace battlesheet {

Equipment::Equipment(const Language& language, const Battle& battle, const std::vector<UnitIndex>& units)
    : m_language(language), m_rules(battle.rules())
{
    for (const UnitIndex unit : units) {
        for (const Ability* it : battle.outfitOf(unit).abilities())
            ++m_bearers[{it->name, it->text}];
    }
}

const Block& Equipment::word(const QString& words, int size, bool isBold, qreal width)
{
    const auto [place, isNew] = m_words.try_emplace({words, size, isBold, width});
    if (isNew)
        place->second = text(words, printFont(size, isBold), width);
    return place->second;
}

Block Equipment::stats(const UnitView& unit, qreal width)
{
    Blocks cells;
    for (const StatRecord& stat : unit.stats)
        cells.push_back(centredStack({word(m_language.shippedName(stat.name), 9, false, width),
                                      word(display(stat.text), stat.text.size() > 12 ? 10 : 13, true, width)}));
    return stack(wrapped(std::move(cells), width, 16, Qt::AlignTop), 2);
}

Block Equipment::weapons(const UnitView& unit, qreal width)
{
    constexpr qreal gap = 12;
    const QList<QStringList> table = weaponTable(m_language, m_rules, unit);
    if (table.isEmpty())
        return {};
    const auto [known, isNew] = m_tables.try_emplace({table, width});
    if (!isNew)
        return known->second;
    std::vector<qreal> widths(table.first().size());
    const auto cellAt = [&](qsizetype line, qsizetype column) {
        return word(table[line][column], line == 0 ? 9 : 10, line > 0 && column == 0, width / 3);
    };
    for (qsizetype line = 0; line < table.size(); ++line) {
        for (qsizetype column = 0; column < std::ssize(widths); ++column)
            widths[column] = std::max({widths[column], cellAt(line, column).width(), 1.0});
    }
    Blocks lines;
    for (qsizetype line = 0; line < table.size(); ++line) {
        Blocks cells;
        for (qsizetype column = 0; column < std::ssize(widths); ++column) {
            Block cell = cellAt(line, column);
            const QSizeF room(widths[column], cell.height());
            cells.push_back(placed(std::move(cell), room, column == 0 ? Qt::AlignLeft : Qt::AlignHCenter));
        }
        lines.push_back(row(std::move(cells), gap, Qt::AlignTop));
        if (line == 0)
            lines.push_back(rule(lines.front().width(), 0.5, Theme::paper().faint));
    }
    return known->second = shrunkInto(stack(std::move(lines), 1), {width, 1e6});
}

Block Equipment::ability(const Ability& ability, qreal width)
{
    Block name = word(m_language.shippedName(ability.name), 9, true, width / 4);
    const qreal indent = std::max(name.width(), width / 6);
    const QSizeF room(indent, name.height());
    return row(
        {placed(std::move(name), room, Qt::AlignLeft), text(display(ability.text), printFont(9), width - indent - 6)},
        6, Qt::AlignTop);
}

Block Equipment::abilities(const UnitView& unit, qreal width)
{
    QStringList named;
    Blocks blocks(1);
    for (const Ability& it : unit.abilities) {
        if (it.text.empty() || m_bearers[{it.name, it.text}] > 1)
            named << m_language.shippedName(it.name);
        else
            blocks.push_back(ability(it, width));
    }
    blocks.front() = word(dotted(named), 9, true, width);
    return stack(std::move(blocks), 2);
}

Blocks Equipment::sharedAbilities(qreal width)
{
    Blocks blocks;
    for (const auto& [shared, units] : m_bearers) {
        if (units > 1 && !shared.second.empty())
            blocks.push_back(ability({shared.first, shared.second}, width));
    }
    return blocks;
}

} // namespace battlesheet
