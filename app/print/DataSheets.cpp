#include "battle/UnitView.h"
#include "print/PrintedUnit.h"
#include "print/Sections.h"
#include "print/TroopParts.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/Language.h"
#include "text/Names.h"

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
QString moveText(const Language& language, const Battle& battle, const ChosenTroop& chosen)
{
    constexpr std::size_t mostListed = 12;
    const RuleSet& rules = battle.rules();
    std::map<int, QStringList, std::greater<>> byDistance;
    for (const UnitIndex unit : chosen.units) {
        const UnitType& type = battle.typeOf(unit);
        byDistance[type.move] << (chosen.units.size() > mostListed ? language.shippedName(type.name)
                                                                   : display(battle.unit(unit).id));
    }
    QStringList parts;
    for (auto& [distance, names] : byDistance) {
        names.removeDuplicates();
        const QString far = distanceText(language, rules, distance);
        parts << (byDistance.size() == 1 ? far : language.say("%1 for %2", far, names.mid(0, mostListed).join(", ")));
    }
    return language.say("Move %1, or %2 if the control test fails.", parts.join("; "),
                        distanceText(language, rules, rules.officers.failedMove));
}

Block officerTrack(const Language& language, const Battle& battle, TroopIndex troop, qreal width)
{
    constexpr int usualMost = 5;
    const int officers = battle.state(troop).officers;
    const QFont font = printFont(11);
    Blocks parts{text(language.tr("Officers and control"), printFont(11, true), width)};
    for (int place = 0; place <= usualMost; ++place) {
        const int count = place == usualMost ? std::max(place, officers) : place;
        const QString level = language.say("%1: %2", count, percentText(language, controlLevel(battle.rules(), count)));
        parts.push_back(row({tickBox(count == officers ? Tick::Dot : Tick::None), text(level, font, width)}, 5));
    }
    return stack(wrapped(std::move(parts), width, 14), 4);
}

Block sheetFoot(const Language& language, const Battle& battle, SideIndex side, qreal width)
{
    QStringList sentences{moraleReminder(language, battle, side), factorReminder(language, battle.rules())};
    if (hasFeature(battle.rules(), Feature::Volleys)) {
        sentences << language.tr(
            "Ranks are shown as the firer sees them: rank 1 is nearest, and file 1 is at the right. "
            "Cross losses off the last rank, from its highest file number down.");
    }
    if (const QString number = lossNumberText(language, battle, side); !number.isEmpty())
        sentences << number + u'.';
    return footOf(sentences, 10, width);
}

Furniture troopFurniture(const PrintContext& context, const ChosenTroop& chosen, const Block& foot, qreal width)
{
    const Battle& battle = context.battle;
    const TroopView troop = viewOf(battle, chosen.troop);
    Furniture furniture =
        headedFurniture(context.language, sideAndTroopText(battle, chosen.troop), context.aside, width);
    const Block command = row({text(arrivalText(context.language, troop), printFont(11, true), width / 3),
                               text(commandText(troop), printFont(11), width * 0.6)},
                              10);
    if (command.height() > 0)
        furniture.head = stack({furniture.head, command, space(0, 6)});
    if (hasFeature(battle.rules(), Feature::Officers)) {
        const Block track = stack({officerTrack(context.language, battle, chosen.troop, width),
                                   text(moveText(context.language, battle, chosen), printFont(10), width)},
                                  4);
        for (Block* head : {&furniture.head, &furniture.continuedHead})
            *head = stack({*head, track, space(0, 6)});
    }
    if (const Block records = troopRecords(context.language, battle, chosen.troop, width); records.height() > 0)
        furniture.head = stack({furniture.head, records, space(0, 6)});
    furniture.foot = foot;
    return furniture;
}

class TroopPages {
public:
    TroopPages(Flow& flow, const PrintContext& context, Equipment& equipment)
        : m_flow(flow), m_context(context), m_equipment(equipment)
    {
    }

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
        PrintedUnits& maker =
            m_makers.try_emplace(panelRoom, m_context.language, m_context.battle, panelRoom, m_equipment).first->second;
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
    Equipment& m_equipment;
    std::map<PrintedUnits::Room, PrintedUnits> m_makers;
};

/// Single men without Officers need no page for each troop: a side's troops follow one another.
bool isSkirmish(const PrintContext& context, qreal width)
{
    const Battle& battle = context.battle;
    const auto isOneMan = [&](UnitIndex unit) { return battle.state(unit).roster.fullFigures == 1; };
    const bool hasTroopRecords =
        hasFeature(battle.rules(), Feature::Officers) || hasFeature(battle.rules(), Feature::Breaks) ||
        hasFeature(battle.rules(), Feature::Markers) || hasFeature(battle.rules(), Feature::Counters) ||
        hasFeature(battle.rules(), Feature::WeaponStats);
    return hasFeature(battle.rules(), Feature::Sheets) && !hasTroopRecords &&
           2 * PrintedUnits::widthOfOneMan(context.language, battle.rules(), skirmishBox) + panelGap <= width &&
           std::ranges::all_of(context.troops,
                               [&](const ChosenTroop& it) { return std::ranges::all_of(it.units, isOneMan); });
}

void addSkirmishers(Flow& flow, const PrintContext& context, Equipment& equipment)
{
    const Battle& battle = context.battle;
    const qreal width = flow.pageWidth();
    const auto across = static_cast<int>(
        (width + panelGap) / (PrintedUnits::widthOfOneMan(context.language, battle.rules(), smallestBox) + panelGap));
    const qreal panelWidth = (width + panelGap) / across - panelGap;
    std::optional<SideIndex> side;
    for (const ChosenTroop& chosen : context.troops) {
        const TroopView troop = viewOf(battle, chosen.troop);
        if (std::exchange(side, troop.side) != troop.side) {
            Furniture furniture =
                headedFurniture(context.language, display(battle.side(troop.side).name), context.aside, width);
            furniture.foot = sheetFoot(context.language, battle, troop.side, width);
            flow.startSection(furniture);
        }
        const auto heading = [&](const QString& words) {
            return padded(fittedText(words, printFont(13, true), 10, width), {0, 0, 0, 4});
        };
        PrintedUnits maker(context.language, battle, {panelWidth, flow.tallest(), skirmishBox}, equipment);
        flow.repeat({});
        flow.addLeading(heading(dotted({labelWithinSide(battle, chosen.troop), commandText(troop),
                                        arrivalText(context.language, troop)})),
                        2 * panelGap);
        for (std::size_t first = 0; first < chosen.units.size(); first += across) {
            Blocks men;
            for (const UnitIndex unit : chosen.units | std::views::drop(first) | std::views::take(across))
                men.push_back(maker.panel(unit));
            const qreal height = std::ranges::max(men, {}, &Block::height).height();
            for (Block& man : men)
                man = framed(placed(std::move(man), {panelWidth, height}, Qt::AlignTop));
            flow.add(row(std::move(men), panelGap), first == 0 ? 0 : panelGap);
            flow.repeat(heading(context.language.say("%1 (continued)", labelWithinSide(battle, chosen.troop))));
        }
    }
}

/// An army of weapons and abilities has many small troops, and with no Officers to count they can share pages.
void addRunningTroops(Flow& flow, const PrintContext& context, SideIndex side, Equipment& equipment)
{
    const Battle& battle = context.battle;
    const qreal width = flow.pageWidth();
    Furniture furniture = headedFurniture(context.language, display(battle.side(side).name), context.aside, width);
    furniture.foot = sheetFoot(context.language, battle, side, width);
    flow.startSection(furniture);
    PrintedUnits maker(context.language, battle, {width, flow.tallest(), skirmishBox}, equipment);
    for (const ChosenTroop& chosen : context.troops) {
        const TroopView troop = viewOf(battle, chosen.troop);
        const QString title =
            dotted({labelWithinSide(battle, chosen.troop), commandText(troop), arrivalText(context.language, troop)});
        flow.addLeading(spread(fittedText(title, printFont(13, true), 10, width),
                               troopRecords(context.language, battle, chosen.troop, width), width),
                        2 * panelGap);
        for (const UnitIndex unit : chosen.units)
            flow.add(framed(maker.panel(unit)), panelGap);
    }
}

} // namespace

void addDataSheets(Flow& flow, const PrintContext& context)
{
    const Battle& battle = context.battle;
    const bool hasWeapons =
        hasFeature(battle.rules(), Feature::WeaponStats) ||
        std::ranges::any_of(battle.units(), [&](UnitIndex it) { return !battle.outfitOf(it).weapons().empty(); });
    const bool areSingleMen = isSkirmish(context, flow.pageWidth());
    for (const SideIndex side : sidesOf(context)) {
        PrintContext own = context;
        std::erase_if(own.troops, [&](const ChosenTroop& it) { return battle.troop(it.troop).side != side; });
        Equipment equipment(context.language, battle, unitsIn(own.troops));
        if (areSingleMen) {
            addSkirmishers(flow, own, equipment);
        } else if (hasWeapons && !hasFeature(battle.rules(), Feature::Officers)) {
            addRunningTroops(flow, own, side, equipment);
        } else {
            const Block foot = sheetFoot(context.language, battle, side, flow.pageWidth());
            TroopPages pages(flow, own, equipment);
            for (const ChosenTroop& chosen : own.troops)
                pages.add(chosen, foot);
        }
        addSharedAbilities(context.language, flow, equipment);
    }
}

std::vector<UnitIndex> unitsIn(const std::vector<ChosenTroop>& troops)
{
    std::vector<UnitIndex> units;
    for (const ChosenTroop& chosen : troops)
        units.insert(units.end(), chosen.units.begin(), chosen.units.end());
    return units;
}

void addSharedAbilities(const Language& language, Flow& flow, Equipment& equipment)
{
    Blocks shared = equipment.sharedAbilities(flow.width());
    if (shared.empty())
        return;
    flow.repeat({});
    flow.addLeading(text(language.tr("Abilities that several units have"), printFont(12, true), flow.width()), 12);
    for (Block& block : shared)
        flow.add(std::move(block), 3);
}

} // namespace battlesheet
