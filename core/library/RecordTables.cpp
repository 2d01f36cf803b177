#include "library/RecordTables.h"

#include "analysis/Measures.h"
#include "armies/Forces.h"
#include "battle/Muster.h"
#include "rules/Features.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>

namespace battlesheet {
namespace {

QString dayOf(const Engagement& engagement)
{
    return engagement.date.toLocalTime().date().toString(Qt::ISODate);
}

const Engagement* partIn(const Record& record, SessionId session)
{
    const auto found = std::ranges::find(record.engagements, session, &Engagement::session);
    return found == record.engagements.end() ? nullptr : &*found;
}

void addBattles(CampaignTables& campaign, const std::vector<Record>& armies)
{
    campaign.battles = {{local.tr("Date"), local.tr("Battle"), local.tr("Result"), local.tr("Wins so far")}};
    campaign.units = {{local.tr("Unit"), local.tr("Army")}};
    std::map<const Record*, int> wins;
    for (const SessionId session : campaign.sessions) {
        Engagement battle;
        for (const Record& army : armies) {
            if (const Engagement* part = partIn(army, session)) {
                battle = *part;
                wins[&army] += part->fared == Fared::Won ? 1 : 0;
            }
        }
        QStringList score;
        for (const auto& [army, won] : wins)
            score << local.fill("%1 %2", army->name, won);
        campaign.battles << QStringList{dayOf(battle), battle.title, battle.result, score.join(" · ")};
        campaign.units.first() << battle.title;
    }
    campaign.title = campaign.battles.at(1).at(1);
}

void addUnits(CampaignTables& campaign, const std::vector<Record>& units)
{
    for (const Record& unit : units) {
        QStringList row{unit.name, unit.belonging};
        bool tookPart = false;
        for (const SessionId session : campaign.sessions) {
            const Engagement* part = partIn(unit, session);
            row << (part ? part->strength : "–");
            tookPart = tookPart || part;
        }
        if (tookPart)
            campaign.units << row;
    }
}

} // namespace

WordTable recordsTable(const std::vector<Record>& records)
{
    WordTable table{{local.tr("Name"), local.tr("Army"), local.tr("Date"), local.tr("Battle"), local.tr("Enemy"),
                     local.tr("Result"), local.tr("Won"), local.tr("Lost"), local.tr("Drawn")}};
    for (const QString& heading :
         {local.tr("Sets\ndealt"), local.tr("Sets\nlost"), local.tr("Figures\ndealt"), local.tr("Figures\nlost"),
          local.tr("Melees\nwon"), local.tr("Units\nlost"), local.tr("Boxes\nlost")})
        table.first() << heading.simplified();
    for (const Record& record : records) {
        for (const Engagement& it : record.engagements) {
            table << QStringList{record.name, record.belonging, dayOf(it), it.title, it.enemy, it.result};
            for (const Fared fared : {Fared::Won, Fared::Lost, Fared::Drawn})
                table.last() << (it.fared == fared ? "1" : "0");
            for (const int number : {it.dealt.sets, it.taken.sets, it.dealt.figures, it.taken.figures, it.meleesWon,
                                     it.unitsLost, it.taken.boxes})
                table.last() << QString::number(number);
        }
    }
    return table;
}

WordTable forcesTable(const Scenario& scenario)
{
    const auto battle = muster(scenario);
    if (!battle)
        return {};
    const std::vector<ForcesAt> forces = forcesOf(*battle);
    WordTable table{{local.fill("%1 : %2", battle->side(bothSides[0]).name, battle->side(bothSides[1]).name)}};
    for (const ForcesAt& at : forces)
        table.first() << (at.bound == 1 ? local.tr("At the start") : local.say("Bound %1", at.bound));
    const auto addRow = [&](bool isPlayed, const QString& name, int Tally::* count) {
        if (!isPlayed)
            return;
        table << QStringList(name);
        for (const ForcesAt& at : forces)
            table.last() << local.fill("%1 : %2", at.tallies[0].*count, at.tallies[1].*count);
    };
    addRow(true, local.tr("Units"), &Tally::units);
    addRow(hasFigures(*battle), local.tr("Stands"), &Tally::stands);
    addRow(hasFeature(scenario.rules, Feature::Volleys), local.tr("Figures"), &Tally::figures);
    addRow(hasFeature(scenario.rules, Feature::Sheets), local.tr("Sets"), &Tally::sets);
    addRow(hasFeature(scenario.rules, Feature::Officers), local.tr("Officers"), &Tally::officers);
    addRow(hasFeature(scenario.rules, Feature::LossNumber), local.tr("Loss Number"), &Tally::lossNumber);
    addRow(battle->hasCosts(), local.tr("Points"), &Tally::cost);
    addRow(hasFeature(scenario.rules, Feature::Tracks), local.tr("Boxes"), &Tally::boxes);
    if (std::ranges::count(scenario.rules.breaks, BreakScope::Side, &Break::of) > 0) {
        const auto toBreak = [](const Tally& it) { return measureText(local, it.losses.by, it.losses.needed); };
        table << QStringList(local.tr("Losses that break it"));
        for (const ForcesAt& at : forces)
            table.last() << local.fill("%1 : %2", toBreak(at.tallies[0]), toBreak(at.tallies[1]));
    }
    return table;
}

std::vector<CampaignTables> campaignTables(const Records& records)
{
    const std::vector<Record> armies = records.of(Records::Of::Armies);
    std::vector<Record> units = records.of(Records::Of::Units);
    std::ranges::stable_sort(units, {}, &Record::belonging);
    std::vector<CampaignTables> campaigns;
    for (std::vector<SessionId>& sessions : records.campaigns()) {
        CampaignTables& campaign = campaigns.emplace_back(CampaignTables{.sessions = std::move(sessions)});
        addBattles(campaign, armies);
        addUnits(campaign, units);
    }
    return campaigns;
}

} // namespace battlesheet
