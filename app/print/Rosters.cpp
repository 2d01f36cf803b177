// A player's whole command on one page: a line for each unit, with its numbers in columns.

#include "print/Sections.h"
#include "print/TroopParts.h"
#include "print/UnitNumbers.h"
#include "print/UnitParts.h"
#include "render/Theme.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <QPainter>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr qreal columnGap = 6;
constexpr qreal widestValue = 90;
constexpr qreal narrowestNames = 104;
constexpr qreal roomyNames = 210;
constexpr qreal roomyBox = 24;
constexpr qreal rosterWriteIn = 32;

/// A word a line if it is long, since the names need all the width that can be spared.
Block columnHeading(QString words)
{
    constexpr qsizetype longestOnOneLine = 8;
    if (words.size() > longestOnOneLine)
        words.replace(u' ', u'\n');
    return centredStack(textLines(words, printFont(9), widestValue));
}

/// Reading upwards, for a column that is only one box wide.
Block uprightHeading(const QString& words)
{
    const Block flat = fittedText(words, printFont(9), 7, widestValue);
    return drawing(flat.size.transposed(), [flat](QPainter& painter) {
        painter.save();
        painter.translate(0, flat.width());
        painter.rotate(-90);
        flat.paint(painter, {});
        painter.restore();
    });
}

/// Each number of Officers with the control that it gives. The troop's present number has a heavy frame.
Block officerBoxes(const Language& language, const RuleSet& rules, int officers)
{
    constexpr int usualMost = 4;
    Blocks parts{text(language.tr("Officers"), printFont(9), widestValue)};
    for (int place = 0; place <= usualMost; ++place) {
        const bool isLast = place == usualMost || controlLevel(rules, place) == Dice::percentageMaximum;
        const int count = isLast ? std::max(place, officers) : place;
        const QString words = language.say("%1: %2", count, percentText(language, controlLevel(rules, count)));
        parts.push_back(tickBox(count == officers ? Tick::Frame : Tick::None,
                                padded(text(words, printFont(9, count == officers), widestValue), {4, 0, 4, 0})));
        if (isLast)
            break;
    }
    return row(std::move(parts), 5);
}

/// The lines of some units, with boxes of one size.
class RosterTable {
public:
    RosterTable(const PrintContext& context, qreal width, qreal box)
        : m_language(context.language),
          m_battle(context.battle),
          m_width(width),
          m_equipment(m_language, m_battle, unitsIn(context.troops))
    {
        UnitParts parts(m_language, m_battle.rules(), {width, 1e4, box});
        for (const ChosenTroop& chosen : context.troops) {
            for (const UnitIndex unit : chosen.units) {
                const UnitView view = viewOf(m_battle, unit);
                m_pyramidWidths[unit] = parts.pyramids(view).width();
                m_hasStands = m_hasStands || parts.standBoxes(view).width() > 0;
                addCells(unit, view, parts);
            }
        }
        qreal spare = width - columnGap;
        for (const auto* columns : {&m_numbers, &m_marks, &m_clubMarks}) {
            for (const Column& column : *columns)
                spare -= column.width > 0 ? column.width + columnGap : 0;
        }
        // A unit with more Sets than there is room for has them beneath its line, and the others keep theirs beside.
        qreal pyramids = 0;
        m_hasRecordsBeneath = true;
        for (const auto& [unit, needed] : m_pyramidWidths) {
            if (needed + 1 <= spare - narrowestNames) {
                pyramids = std::max(pyramids, needed);
                m_hasRecordsBeneath = false;
            }
        }
        const bool hasOthers = pyramids == 0 || hasFeature(m_battle.rules(), Feature::Tracks) || !hasMarkColumns();
        m_records = std::max(pyramids + 1, hasOthers ? spare - std::min(roomyNames, spare * 0.4) : 0);
        m_hasRecordsBeneath = m_hasRecordsBeneath || spare - m_records < narrowestNames;
        m_names = std::max(narrowestNames, m_hasRecordsBeneath ? spare : spare - m_records);
        m_nameParts.emplace(m_language, m_battle.rules(), UnitParts::Room{m_names, 1e4, box});
        m_partsBeside.emplace(m_language, m_battle.rules(), UnitParts::Room{m_records, 1e4, box});
        m_partsBeneath.emplace(m_language, m_battle.rules(), UnitParts::Room{width, 1e4, box});
    }

    Equipment& equipment() { return m_equipment; }
    bool hasRoomyNames() const { return !m_hasRecordsBeneath && m_names >= roomyNames - 1; }

    Block header() const
    {
        const RuleSet& rules = m_battle.rules();
        const QString records = hasFeature(rules, Feature::Sheets) ? bandsText(m_language, rules.sheet)
                                : m_hasStands && losesOnlyStands() ? m_language.tr("Stands")
                                                                   : QString();
        Block bands = text(records, printFont(9), m_hasRecordsBeneath ? m_names : m_records);
        Block name = text(m_hasStands && !losesOnlyStands() ? m_language.tr("Unit and stands") : m_language.tr("Unit"),
                          printFont(9), m_names);
        if (m_hasRecordsBeneath)
            name = stack({std::move(name), std::exchange(bands, {})});
        return line(std::move(name), std::move(bands), Qt::AlignBottom,
                    [](const Column& column) { return column.heading; });
    }

    Block unitLine(UnitIndex unit)
    {
        const UnitView view = viewOf(m_battle, unit);
        QFont font = printFont(12, true);
        font.setStrikeOut(view.isDestroyed());
        const QString facts = dotted({kindText(m_language, m_battle, unit), figureCountText(m_language, view),
                                      ownArrivalText(m_language, m_battle, unit), display(view.note)});
        Block stands = losesOnlyStands() ? Block() : m_nameParts->standBoxes(view);
        if (stands.height() > 2 * smallestBox + 3)
            stands = m_nameParts->writeIn(m_language.tr("Stands"), view.stands);
        Block name = stack({fittedText(unitName(m_battle, unit), font, 9, m_names),
                            view.isDestroyed() ? destroyedStamp(m_language, view, m_names)
                                               : fittedText(facts, printFont(9), 8, m_names),
                            padded(std::move(stands), {0, 1, 0, 0})});
        const bool isBeneath = m_hasRecordsBeneath || m_pyramidWidths.at(unit) > m_records;
        UnitParts& parts = isBeneath ? *m_partsBeneath : *m_partsBeside;
        Block records = stack({parts.pyramids(view), hasMarkColumns() ? parts.tracks(view) : parts.clubRecords(view),
                               losesOnlyStands() ? parts.standBoxes(view) : Block()},
                              4);
        Block beneath = isBeneath ? std::exchange(records, {}) : Block();
        Block beside = line(std::move(name), std::move(records), Qt::AlignVCenter, [unit](const Column& column) {
            const auto cell = column.cells.find(unit);
            return cell == column.cells.end() ? text("–", printFont(12), widestValue) : cell->second;
        });
        return padded(stack({std::move(beside), std::move(beneath), m_equipment.weapons(view, m_width),
                             m_equipment.abilities(view, m_width)},
                            3),
                      {0, 2.5, 0, 2.5});
    }

private:
    /// One that no unit has a use for has no width.
    struct Column {
        QString name;
        Block heading;
        std::map<UnitIndex, Block> cells;
        qreal width = 0;
        bool isUpright = false;

        void add(UnitIndex unit, Block cell)
        {
            if (cells.empty())
                heading = isUpright ? uprightHeading(name) : columnHeading(name);
            width = std::max({width, heading.width(), cell.width()});
            cells.emplace(unit, std::move(cell));
        }
    };

    /// Markers and counters are named once, at the head of the page, unless there are too many for that.
    bool hasMarkColumns() const
    {
        constexpr std::size_t mostColumns = 12;
        return m_battle.rules().markers.size() + 3 * m_battle.rules().counters.size() <= mostColumns;
    }

    /// Then they have the room that pyramids or tracks would. Otherwise they go under the name.
    bool losesOnlyStands() const
    {
        return !hasFeature(m_battle.rules(), Feature::Sheets) && !hasFeature(m_battle.rules(), Feature::Tracks);
    }

    void addCells(UnitIndex unit, const UnitView& view, UnitParts& parts)
    {
        const std::vector<UnitNumber> numbers = numbersOf(m_language, m_battle, unit);
        m_numbers.resize(numbers.size());
        for (auto column = m_numbers.begin(); const UnitNumber& number : numbers) {
            column->name = number.heading;
            if (!number.value.isEmpty() && !view.isDestroyed()) {
                column->add(unit, centredStack({fittedText(number.value, printFont(13), 9, widestValue),
                                                parts.label(number.detail, 9)}));
            }
            ++column;
        }
        for (UnitParts::Mark& mark : parts.marks(view, true, rosterWriteIn)) {
            auto column = std::ranges::find(m_marks, mark.name, &Column::name);
            if (column == m_marks.end())
                column = m_marks.insert(column, {mark.name});
            column->add(unit, std::move(mark.box));
        }
        if (!hasMarkColumns())
            return;
        m_clubMarks.resize(view.counters.size() + view.markers.size());
        auto add = [this, unit, column = m_clubMarks.begin()](const std::string& name, Block box,
                                                              bool isUpright) mutable {
            column->name = m_language.shippedName(name);
            column->isUpright = isUpright;
            column++->add(unit, std::move(box));
        };
        for (const CounterRecord& counter : view.counters)
            add(counter.name, parts.writeIn(counter.value, 2 * rosterWriteIn), false);
        for (const MarkerRecord& marker : view.markers)
            add(marker.name, tickBox(marker.isSet ? Tick::Cross : Tick::None), view.markers.size() > 2);
    }

    Block line(Block name, Block records, Qt::Alignment alignment,
               const std::function<Block(const Column&)>& cellOf) const
    {
        Blocks cells;
        const auto add = [&cells](Block cell, qreal width, Qt::Alignment across) {
            const QSizeF size(width, cell.height());
            cells.push_back(placed(std::move(cell), size, across));
        };
        add(std::move(name), m_names, Qt::AlignLeft);
        const auto addColumns = [&](const std::vector<Column>& columns) {
            for (const Column& column : columns) {
                if (column.width > 0)
                    add(cellOf(column), column.width, Qt::AlignHCenter);
            }
        };
        addColumns(m_numbers);
        add(std::move(records), m_hasRecordsBeneath ? 0 : m_records, Qt::AlignLeft);
        addColumns(m_marks);
        addColumns(m_clubMarks);
        // A rule set with very many stats has more columns than the page has room for.
        return shrunkInto(row(std::move(cells), columnGap, alignment), {m_width + 1, 1e4});
    }

    const Language& m_language;
    const Battle& m_battle;
    qreal m_width;
    Equipment m_equipment;
    std::vector<Column> m_clubMarks;
    std::vector<Column> m_numbers;
    std::vector<Column> m_marks;
    std::map<UnitIndex, qreal> m_pyramidWidths;
    qreal m_names = 0;
    qreal m_records = 0;
    bool m_hasStands = false;
    bool m_hasRecordsBeneath = false;
    std::optional<UnitParts> m_nameParts;
    std::optional<UnitParts> m_partsBeside;
    std::optional<UnitParts> m_partsBeneath;
};

Block troopLine(const Language& language, const Battle& battle, TroopIndex index, bool isContinued, qreal width)
{
    const TroopView troop = viewOf(battle, index);
    Block records = isContinued ? Block() : troopRecords(language, battle, index, width);
    Block right = troop.command ? officerBoxes(language, battle.rules(), troop.command->officers) : Block();
    if (!troop.command && records.width() < width * 0.55)
        right = std::exchange(records, {});
    const qreal room = width - right.width() - 14;
    // Its formations stand beside it, and tell it from its namesakes. With none, its label does.
    const QString name = troop.formations.empty() ? labelWithinSide(battle, index) : display(troop.name);
    Block title =
        fittedText(isContinued ? language.say("%1 (continued)", name) : name, printFont(13, true), 9, room / 2);
    Block arrival = fittedText(arrivalText(language, troop), printFont(10, true), 8, room / 3);
    Block command =
        fittedText(commandText(troop), printFont(10), 8, room - title.width() - arrival.width() - 2 * columnGap);
    Block left = row({std::move(title), std::move(arrival), std::move(command)}, columnGap);
    Block both = spread(std::move(left), std::move(right), width);
    return stack({rule(width, 1.4), padded(stack({std::move(both), std::move(records)}, 2), {0, 2.5, 0, 2.5})});
}

Furniture rosterFurniture(const PrintContext& context, const PlayersCommand& command, const Block& header, qreal width)
{
    const Battle& battle = context.battle;
    const RuleSet& rules = battle.rules();
    const std::optional<int> lastBound = battle.staging().lastBound;
    const QStringList asides{dotted({context.title, display(battle.staging().date)}),
                             dotted({lossNumberText(context.language, battle, command.side),
                                     lastBound ? context.language.say("ends after bound %1", *lastBound) : QString()})};
    const QString player =
        context.language.say("Player: %1", command.player.empty() ? QString(18, u'_') : display(command.player));
    const QString side = display(battle.side(command.side).name);
    const auto head = [&](const QString& title) {
        return stack({sideHeading(title, player, asides, sideColour(battle, command.side), width), header, space(0, 2)},
                     2);
    };
    QStringList sentences;
    if (hasFeature(rules, Feature::Morale) && hasFeature(rules, Feature::Sheets))
        sentences << context.language.say("Each Set lost takes %1 off morale.", rules.morale.perSet);
    if (hasFeature(rules, Feature::Morale) && hasFeature(rules, Feature::Officers))
        sentences << context.language.say("Each Officer adds %1 to morale.", rules.morale.perOfficer);
    sentences << factorReminder(context.language, rules);
    if (hasFeature(rules, Feature::Officers)) {
        sentences << context.language.say("A troop that fails its control test moves %1.",
                                          distanceText(context.language, rules, rules.officers.failedMove));
    }
    const Block counters = counterBoxes(context.language, countersOf(battle, command.side), width);
    return {head(side), head(context.language.say("%1 (continued)", side)),
            stack({counters, footOf(sentences, 9, width)})};
}

void pourRoster(Flow& flow, const PrintContext& context, const PlayersCommand& command, RosterTable& table,
                const std::function<void(Flow&)>& beneath)
{
    const qreal width = flow.pageWidth();
    flow.startSection(rosterFurniture(context, command, table.header(), width));
    for (const ChosenTroop& chosen : command.troops) {
        flow.repeat({});
        flow.addLeading(troopLine(context.language, context.battle, chosen.troop, false, width));
        const Block continued = troopLine(context.language, context.battle, chosen.troop, true, width);
        Blocks lines;
        for (const UnitIndex unit : chosen.units)
            lines.push_back(stack({rule(width, 0.5, Theme::paper().faint), table.unitLine(unit)}));
        // A short troop stays whole, and a long one leaves no unit alone at the foot or the top of a page.
        const bool isShort = stack(lines).height() < flow.tallest() / 3;
        for (std::size_t at = 0; at < lines.size(); ++at) {
            const bool clings = at + 1 < lines.size() && (isShort || at == 0 || at + 2 == lines.size());
            if (clings && lines[at].height() + lines[at + 1].height() < flow.tallest() / 2) {
                flow.addLeading(lines[at]);
            } else {
                flow.add(lines[at]);
                flow.repeat(continued);
            }
        }
    }
    addSharedAbilities(context.language, flow, table.equipment());
    flow.repeat({});
    if (beneath)
        beneath(flow);
}

} // namespace

void addRoster(Printout& printout, const PrintContext& context, const PlayersCommand& command,
               const std::function<void(Flow&)>& beneath)
{
    const PrintContext own{context.language, context.battle, context.title, context.aside, command.troops};
    if (RosterTable roomy(own, printout.body().width(), roomyBox); roomy.hasRoomyNames()) {
        Printout trial = printout.withoutPages();
        Flow flow(trial);
        pourRoster(flow, own, command, roomy, beneath);
        if (trial.pageCount() == 1) {
            printout.append(trial);
            return;
        }
    }
    RosterTable tight(own, printout.body().width(), smallestBox);
    Flow flow(printout);
    pourRoster(flow, own, command, tight, beneath);
}

} // namespace battlesheet
