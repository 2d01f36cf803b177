#include "library/Sequels.h"

#include "analysis/Account.h"
#include "battle/Answerers.h"
#include "battle/Muster.h"
#include "formats/ActionJson.h"
#include "formats/Files.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "library/Identity.h"
#include "library/Overwriting.h"
#include "session/SessionAlbum.h"
#include "text/Language.h"

#include <QRegularExpression>

namespace battlesheet {
namespace {

constexpr auto samplePreference = "finishedSample";
constexpr std::int64_t sampleSeed = 7;

/// `pattern` holds %1 for the old title, which gives way if the whole would be too long.
Scenario sequelOf(const Session& old, const QString& pattern)
{
    Scenario scenario = rematchOf(old.scenario());
    // Tonight's players play on.
    for (Army& army : scenario.sides) {
        for (TroopPlan& troop : army.troops) {
            for (UnitPlan& plan : troop.units) {
                if (const auto unit = old.battle().find(UnitId{plan.id}))
                    plan.player = old.battle().unit(*unit).player;
            }
        }
    }
    QString title = old.title().left(limits::nameLength - pattern.size());
    if (!title.isEmpty() && title.back().isHighSurrogate())
        title.chop(1);
    scenario.title = local.fill(pattern, title).toStdString();
    return scenario;
}

/// "Ligny" is followed by "Ligny (2)", and that by "Ligny (3)".
QString numberedOn(const QString& title, bool followsAnother)
{
    static const QRegularExpression numbered(R"(\A(.*) \(([0-9]{1,3})\)\z)");
    const QRegularExpressionMatch match = numbered.match(followsAnother ? title : QString());
    const QString ending = QString(" (%1)").arg(match.hasMatch() ? match.captured(2).toInt() + 1 : 2);
    return (match.hasMatch() ? match.captured(1) : title).left(limits::nameLength - ending.size()) + ending;
}

/// The sample is a script of what the players asked for. The engine plays it, with the app's dice.
Result<Entries> playScript(const Scenario& scenario, const QByteArray& script)
{
    Battle battle = muster(scenario).value();
    Entries entries;
    for (const QByteArray& line : script.trimmed().split('\n')) {
        const auto request = parseJson(line).and_then(readRequest);
        if (!request)
            return failure(request.error());
        Resolution played = resolve(battle, request->action, givenOrApp(request->given, sampleSeed));
        if (played.refusal)
            return failure(explain(local, *played.refusal));
        entries.push_back(std::make_shared<const Entry>(
            Entry{request->action, std::move(played.answers), std::move(played.effects)}));
        battle = std::move(played.battle);
    }
    return entries;
}

} // namespace

Result<std::unique_ptr<Session>> rematch(Library& library, const Session& old)
{
    return Session::start(library, sequelOf(old, local.tr("%1 (rematch)")));
}

Result<std::unique_ptr<Session>> playOnFrom(Library& library, const Session& old, int actions)
{
    const Entries& entries = old.history().entries();
    Entries kept;
    for (int index = 0; index < std::ssize(entries); ++index) {
        if (momentOf(entries, index) <= actions)
            kept.push_back(entries[index]);
    }
    return old.library()
        .sessions()
        .summary(old.id())
        .and_then([&](const SessionSummary& summary) {
            Scenario scenario = sequelOf(old, local.tr("%1 (played on)"));
            scenario.campaign = old.scenario().campaign;
            scenario.playedOnFrom = originOf(old.scenario(), summary.uuid).toStdString();
            return Session::start(library, std::move(scenario), kept);
        })
        .and_then([&](std::unique_ptr<Session> sequel) {
            return albumOf(*sequel).takePhotographs(albumOf(old), actions).map([&] { return std::move(sequel); });
        });
}

Result<Scenario> nextBattle(const Session& old, const Carried& carried)
{
    return old.library().sessions().summary(old.id()).map([&](const SessionSummary& summary) {
        const Battle& battle = old.battle();
        Scenario next{.title = numberedOn(old.title(), !old.scenario().campaign.empty()).toStdString(),
                      .rules = battle.rules(),
                      .campaign = campaignOf(old.scenario(), summary.uuid).toStdString(),
                      .hidesSheets = old.hidesSheets()};
        const std::vector<std::string> identities = identitiesIn(old.scenario(), battle);
        for (const SideIndex side : bothSides) {
            Army army = carriedArmy(battle, side, carried, identities);
            army.identity = identified(old.scenario().sides.at(side.value)).identity;
            next.sides.at(side.value) = withFewestIdentities(std::move(army));
        }
        return next;
    });
}

Result<> exportScenario(const QString& path, Scenario scenario)
{
    scenario.campaign.clear();
    scenario.playedOnFrom.clear();
    for (Army& army : scenario.sides)
        army = withoutIdentities(std::move(army));
    return writeExport(path, indentedJson(writeScenario(scenario)));
}

QString originOf(const Scenario& scenario, const QString& uuid)
{
    return scenario.playedOnFrom.empty() ? uuid : display(scenario.playedOnFrom);
}

QString campaignOf(const Scenario& scenario, const QString& uuid)
{
    return scenario.campaign.empty() ? originOf(scenario, uuid) : display(scenario.campaign);
}

Result<SessionId> finishedSample(Library& library)
{
    const SessionStore store = library.sessions();
    const auto known = store.withUuid(library.preference(samplePreference).value("uuid").toString());
    if (known && *known)
        return store.setDeleted(**known, false).map([&] { return **known; });

    Scenario scenario = sampleScenario("river-crossing").value();
    scenario.title = local.say("%1 (finished sample)", scenario.title).toStdString();
    scenario.seed = sampleSeed;
    return readFile(":/samples/river-crossing.jsonl")
        .and_then([&](const QByteArray& script) { return playScript(scenario, script); })
        .and_then([&](const Entries& played) { return Session::start(library, scenario, played); })
        .and_then([&](const std::unique_ptr<Session>& session) { return store.summary(session->id()); })
        .and_then([&](const SessionSummary& summary) {
            return library.setPreference(samplePreference, {{"uuid", summary.uuid}}).map([&] { return summary.id; });
        });
}

} // namespace battlesheet
