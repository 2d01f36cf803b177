#include "battle/UnitView.h"
#include "print/PrintedUnit.h"
#include "print/Sections.h"
#include "print/TroopParts.h"
#include "render/OwnLanguage.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Names.h"
#include "text/Tr.h"

#include <algorithm>
#include <array>
#include <map>

namespace battlesheet {
namespace {

constexpr qreal panelGap = 7;
/// Tried in turn, until the troop fits its page.
struct Sizes {
    qreal box = smallestBox;
    qreal figure = smallestFigure;
};
constexpr std::array<Sizes, 5> sizesToTry{{{26, 17}, {26}, {24}, {22}, {}}};
constexpr qreal skirmishBox = 22;

/// By unit id, or in a long troop by type.
QString moveText(const Battle& battle, const ChosenTroop& chosen)
{
    constexpr std::size_t mostListed = 12;
    const RuleSet& rules = battle.rules();
    std::map<int, QStringList, std::greater<>> byDistance;
    for (const UnitIndex unit : chosen.units) {
        const UnitType& type = battle.typeOf(unit);
        byDistance[type.move] << (chosen.units.size() > mostListed ? localName(type.name)
                                                                   : display(battle.unit(unit).id));
    }
    QStringList parts;
    for (auto& [distance, names] : byDistance) {
        names.removeDuplicates();
        const QString far = distanceText(ownLanguage(), rules, distance);
        parts << (byDistance.size() == 1 ? far : fill(Tr::tr("%1 for %2"), far, names.mid(0, mostListed).join(", ")));
    }
    return fill(Tr::tr("Move %1, or %2 if the control test fails."), parts.join("; "),
                distanceText(ownLanguage(), rules, rules.officers.failedMove));
}

Block officerTrack(const Battle& battle, TroopIndex troop, qreal width)
{
    constexpr int usualMost = 5;
    const int officers = battle.state(troop).officers;
    const QFont font = printFont(11);
    Blocks parts{text(Tr::tr("Officers and control"), printFont(11, true), width)};
    for (int place = 0; place <= usualMost; ++place) {
        const int count = place == usualMost ? std::max(place, officers) : place;
        const QString level =
            fill(Tr::tr("%1: %2"), count, percentText(ownLanguage(), controlLevel(battle.rules(), count)));
        parts.push_back(row({tickBox(count == officers ? Tick::Dot : Tick::None), text(level, font, width)}, 5));
    }
    return stack(wrapped(std::move(parts), width, 14), 4);
}

Block sheetFoot(const Battle& battle, SideIndex side, qreal width)
{
    QStringList sentences{moraleReminder(battle, side), factorReminder(battle.rules())};
    if (hasFeature(battle.rules(), Feature::Volleys)) {
        sentences << Tr::tr("Ranks are shown as the firer sees them: rank 1 is nearest, and file 1 is at the right. "
                            "Cross losses off the last rank, from its highest file number down.");
    }
    if (const QString number = lossNumberText(battle, side); !number.isEmpty())
        sentences << number + u'.';
    return footOf(sentences, 10, width);
}

Furniture troopFurniture(const PrintContext& context, const ChosenTroop& chosen, const Block& foot, qreal width)
{
    const Battle& battle = context.battle;
    const TroopView troop = viewOf(battle, chosen.troop);
    Furniture furniture = headedFurniture(sideAndTroopText(battle, chosen.troop), context.aside, width);
    const Block command = row({text(arrivalText(troop), printFont(11, true), width / 3),
                               text(commandText(troop), printFont(11), width * 0.6)},
                              10);
    if (command.height() > 0)
        furniture.head = stack({furniture.head, command, space(0, 6)});
    if (hasFeature(battle.rules(), Feature::Officers)) {
        const Block track =
            stack({officerTrack(battle, chosen.troop, width), text(moveText(battle, chosen), printFont(10), width)}, 4);
        for (Block* head : {&furniture.head, &furniture.continuedHead})
            *head = stack({*head, track, space(0, 6)});
    }
    if (const Block records = troopRecords(battle, chosen.troop, width); records.height() > 0)
        furniture.head = stack({furniture.head, records, space(0, 6)});
    furniture.foot = foot;
    return furniture;
}

class TroopPages {
public:
    TroopPages(Flow& flow, const PrintContext& context) : m_flow(flow), m_context(context) {}

    void add(const ChosenTroop& chosen, const Block& foot)
    {
        const Furniture furniture = troopFurniture(m_context, chosen, foot, m_flow.pageWidth());
        const qreal room = m_flow.roomWith(furniture);
        m_flow.startSection(furniture);
        Blocks panels;
        for (const Sizes& sizes : sizesToTry) {
            panels = panelsOf(chosen, sizes, &sizes == &sizesToTry.back() ? std::nullopt : std::optional(room));
            if (!panels.empty())
                break;
        }
        for (Block& panel : panels)
            m_flow.add(std::move(panel), panelGap);
    }

private:
    /// None if they would overfill the room.
    Blocks panelsOf(const ChosenTroop& chosen, Sizes sizes, std::optional<qreal> room)
    {
        const PrintedUnits::Room panelRoom{m_flow.width(), m_flow.tallest(), sizes.box, sizes.figure};
        PrintedUnits& maker = m_makers.try_emplace(panelRoom, m_context.battle, panelRoom).first->second;
        Blocks panels;
        qreal height = -panelGap;
        for (const UnitIndex unit : chosen.units) {
            height += panels.emplace_back(framed(maker.panel(unit))).height() + panelGap;
            if (room && height > *room)
                return {};
        }
        return panels;
    }

    Flow& m_flow;
    const PrintContext& m_context;
    std::map<PrintedUnits::Room, PrintedUnits> m_makers;
};

/// Single men without Officers need no page for each troop: a side's troops follow one another.
bool isSkirmish(const PrintContext& context, qreal width)
{
    const Battle& battle = context.battle;
    const auto isOneMan = [&](UnitIndex unit) { return battle.state(unit).roster.fullFigures == 1; };
    const bool hasTroopRecords = hasFeature(battle.rules(), Feature::Officers) ||
                                 hasFeature(battle.rules(), Feature::Breaks) ||
                                 hasFeature(battle.rules(), Feature::Markers);
    return hasFeature(battle.rules(), Feature::Sheets) && !hasTroopRecords &&
           2 * PrintedUnits::widthOfOneMan(battle.rules(), skirmishBox) + panelGap <= width &&
           std::ranges::all_of(context.troops,
                               [&](const ChosenTroop& it) { return std::ranges::all_of(it.units, isOneMan); });
}

void addSkirmishers(Flow& flow, const PrintContext& context)
{
    const Battle& battle = context.battle;
    const qreal width = flow.pageWidth();
    const auto across =
        static_cast<int>((width + panelGap) / (PrintedUnits::widthOfOneMan(battle.rules(), smallestBox) + panelGap));
    const qreal panelWidth = (width + panelGap) / across - panelGap;
    std::optional<SideIndex> side;
    for (const ChosenTroop& chosen : context.troops) {
        const TroopView troop = viewOf(battle, chosen.troop);
        if (std::exchange(side, troop.side) != troop.side) {
            Furniture furniture = headedFurniture(display(battle.side(troop.side).name), context.aside, width);
            furniture.foot = sheetFoot(battle, troop.side, width);
            flow.startSection(furniture);
        }
        const auto heading = [&](const QString& words) {
            return padded(fittedText(words, printFont(13, true), 10, width), {0, 0, 0, 4});
        };
        PrintedUnits maker(battle, {panelWidth, flow.tallest(), skirmishBox});
        flow.repeat({});
        flow.addLeading(
            heading(dotted({labelWithinSide(battle, chosen.troop), commandText(troop), arrivalText(troop)})),
            2 * panelGap);
        for (std::size_t first = 0; first < chosen.units.size(); first += across) {
            Blocks men;
            for (const UnitIndex unit : chosen.units | std::views::drop(first) | std::views::take(across))
                men.push_back(maker.panel(unit));
            const qreal height = std::ranges::max(men, {}, &Block::height).height();
            for (Block& man : men)
                man = framed(placed(std::move(man), {panelWidth, height}, Qt::AlignTop));
            flow.add(row(std::move(men), panelGap), first == 0 ? 0 : panelGap);
            flow.repeat(heading(fill(Tr::tr("%1 (continued)"), labelWithinSide(battle, chosen.troop))));
        }
    }
}

} // namespace

void addDataSheets(Flow& flow, const PrintContext& context)
{
    const Battle& battle = context.battle;
    if (isSkirmish(context, flow.pageWidth())) {
        addSkirmishers(flow, context);
        return;
    }
    const std::array feet{sheetFoot(battle, bothSides[0], flow.pageWidth()),
                          sheetFoot(battle, bothSides[1], flow.pageWidth())};
    TroopPages pages(flow, context);
    for (const ChosenTroop& chosen : context.troops)
        pages.add(chosen, feet.at(battle.troop(chosen.troop).side.value));
}

} // namespace battlesheet
