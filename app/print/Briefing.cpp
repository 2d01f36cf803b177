#include "print/Briefing.h"

#include "print/PictureBlock.h"
#include "print/Sections.h"
#include "print/TroopParts.h"
#include "print/Typeset.h"
#include "print/UnitNumbers.h"
#include "render/Theme.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/ScenarioText.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int briefingType = 12;
constexpr int orderType = 10;
/// As shares of the page's height.
constexpr qreal smallestMap = 0.24;
constexpr std::array largerMaps{0.28, 0.32, 0.4, 0.5};

void addHeaded(Passages& passages, const QString& heading, int level, const std::string& words)
{
    if (const Passages paragraphs = paragraphsOf(display(words)); !paragraphs.empty()) {
        passages.emplace_back(Heading{heading, level});
        passages.insert(passages.end(), paragraphs.begin(), paragraphs.end());
    }
}

TextTable objectivesTable(const Language& language, const Battle& start)
{
    TextTable table{{language.tr("Objective"), language.tr("Held at the start by"), language.tr("Points")}, 2};
    for (const Objective& objective : start.staging().objectives) {
        const auto holder = objective.heldBy ? start.find(*objective.heldBy) : std::nullopt;
        table.add({display(objective.name), holder ? display(start.side(*holder).name) : language.tr("nobody"),
                   language.display(objective.points)});
    }
    return table;
}

/// A row for each troop, under its formations. A column that would be empty is left out.
TextTable chainOfCommand(const Language& language, const Battle& battle, SideIndex side)
{
    TextTable table{{language.tr("Troop"), language.tr("Commander"), language.tr("Units"), language.tr("Player"),
                     language.tr("Arrives")},
                    5};
    QString chain;
    for (const TroopIndex index : battle.side(side).troops) {
        const TroopView troop = viewOf(battle, index);
        if (std::exchange(chain, chainText(troop)) != chain)
            table.addGroup(chain.isEmpty() ? display(battle.side(side).name) : chain);
        QStringList units;
        QStringList players;
        for (const UnitIndex unit : battle.troop(index).units) {
            const QString arrival = ownArrivalText(language, battle, unit);
            units << unitName(battle, unit) + (arrival.isEmpty() ? QString() : " (" + arrival + u')');
            players << isolated(display(battle.unit(unit).player));
        }
        players.removeDuplicates();
        players.removeAll(QString());
        // A row is never split, so a very long troop takes several.
        constexpr int unitsARow = 24;
        table.add({display(troop.name), display(troop.commander), units.mid(0, unitsARow).join(", "),
                   players.join(", "), troop.dueIn ? language.say("bound %1", *troop.dueIn) : QString()});
        for (int first = unitsARow; first < units.size(); first += unitsARow)
            table.add({{}, {}, units.mid(first, unitsARow).join(", "), {}, {}});
    }
    table.dropEmptyColumns();
    return table;
}

void addOwnPart(const Language& language, Flow& flow, const Battle& battle, SideIndex side)
{
    Passages orders;
    addHeaded(orders, language.say("For %1 only", battle.side(side).name), 1, battle.side(side).briefing);
    orders.emplace_back(Heading{language.tr("Order of battle")});
    const std::string& commander = battle.side(side).commander;
    const QString facts = dotted({commander.empty() ? QString() : language.say("Commander: %1", commander),
                                  lossNumberText(language, battle, side)});
    if (!facts.isEmpty())
        orders.emplace_back(Paragraph{facts});
    typeset(flow, orders, briefingType);
    typeset(flow, {chainOfCommand(language, battle, side)}, orderType);
}

void startBriefing(Flow& flow, const PrintContext& context, std::optional<SideIndex> side, const QString& player = {})
{
    const Battle& battle = context.battle;
    const QStringList asides{dateAndPlaceText(battle.staging()), context.language.shippedName(battle.rules().name)};
    const QString whose =
        side ? dotted({display(battle.side(*side).name), player}) : context.language.tr("For both sides");
    const auto head = [&](const QString& title) {
        return stack({sideHeading(title, whose, asides, side ? sideColour(battle, *side) : Qt::black, flow.pageWidth()),
                      rule(flow.pageWidth(), 1.4), space(0, 4)},
                     5);
    };
    flow.startSection({head(context.title), head(context.language.say("%1 (continued)", context.title))});
}

Block invitationBlock(const Language& language, const Invitation& invitation, qreal width)
{
    constexpr qreal side = 34 * millimetre;
    const qreal room = width - side - 10;
    return row(
        {qrCodeBlock(invitation.url, side),
         stack({text(language.tr("Play from your phone"), printFont(15, true), room),
                text(language.say("Join the umpire’s Wi-Fi and scan this picture. Or go to %1 and type this code:",
                                  invitation.address),
                     printFont(briefingType), room),
                text(invitation.code, printFont(20, true), room)},
               3)},
        10);
}

} // namespace

Passages paragraphsOf(const QString& words)
{
    Passages paragraphs;
    for (const QString& line : words.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            paragraphs.emplace_back(Paragraph{line.trimmed()});
    }
    return paragraphs;
}

Passages commonBriefing(const Language& language, const Battle& start, int level)
{
    const Staging& staging = start.staging();
    Passages passages;
    addHeaded(passages, language.tr("Briefing"), level, staging.briefing);
    if (!staging.map.empty())
        passages.emplace_back(Illustration{PictureSource::of(staging.map), {}, language.tr("Map")});
    addHeaded(passages, language.tr("Special rules"), level, staging.specialRules);
    if (staging.lastBound || !staging.objectives.empty())
        passages.emplace_back(Heading{language.tr("How it is won"), level});
    if (staging.lastBound) {
        passages.emplace_back(Paragraph{language.say(
            "If neither side is beaten by the end of bound %1, the side with more points wins. If the points are "
            "equal, the side that is further from its breaking point wins.",
            *staging.lastBound)});
    }
    if (!staging.objectives.empty())
        passages.emplace_back(objectivesTable(language, start));
    return passages;
}

void pourShortBriefing(const Language& language, Flow& flow, const Battle& battle, SideIndex side,
                       const Invitation* invitation)
{
    Passages passages = commonBriefing(language, battle, 1);
    addHeaded(passages, language.say("For %1 only", battle.side(side).name), 1, battle.side(side).briefing);
    typeset(flow, passages, briefingType);
    if (invitation)
        flow.add(invitationBlock(language, *invitation, flow.width()), briefingType);
}

void addBriefing(Printout& printout, const PrintContext& context, const PlayersCommand& command,
                 const Invitation* invitation)
{
    const auto pagesWith = [&](qreal mapShare, bool ownPartApart) {
        Printout pages = printout.withoutPages();
        Flow flow(pages);
        startBriefing(flow, context, command.side, display(command.player));
        typeset(flow, commonBriefing(context.language, context.battle, 1), briefingType, mapShare);
        if (ownPartApart)
            flow.nextColumn();
        addOwnPart(context.language, flow, context.battle, command.side);
        if (invitation)
            flow.add(invitationBlock(context.language, *invitation, flow.width()), briefingType);
        return pages;
    };
    // The side's own part starts a page, and the map is as large as it can be, where that costs no further page.
    Printout best = pagesWith(smallestMap, false);
    Printout parted = pagesWith(smallestMap, true);
    const bool isParted = parted.pageCount() == best.pageCount();
    if (isParted)
        best = std::move(parted);
    for (const qreal share : largerMaps) {
        Printout tried = pagesWith(share, isParted);
        if (tried.pageCount() > best.pageCount())
            break;
        best = std::move(tried);
    }
    printout.append(best);
}

void addScenario(Printout& printout, const PrintContext& context)
{
    const std::vector<SideIndex> sides = sidesOf(context);
    if (sides.size() == 1) {
        addBriefing(printout, context, {sides.front()}, nullptr);
        return;
    }
    Flow flow(printout);
    if (const Passages common = commonBriefing(context.language, context.battle, 1); !common.empty()) {
        startBriefing(flow, context, std::nullopt);
        typeset(flow, common, briefingType, largerMaps.back());
    }
    for (const SideIndex side : sides) {
        startBriefing(flow, context, side);
        addOwnPart(context.language, flow, context.battle, side);
    }
}

} // namespace battlesheet
