#include "library/Sequels.h"

#include "analysis/Account.h"
#include "battle/Answerers.h"
#include "battle/Muster.h"
#include "formats/ActionJson.h"
#include "formats/Files.h"
#include "formats/Shipped.h"
#include "session/SessionAlbum.h"
#include "text/Tr.h"

namespace battlesheet {
namespace {

constexpr auto samplePreference = "finishedSample";
constexpr std::int64_t sampleSeed = 7;

/// `pattern` holds %1 for the old title, which gives way if the whole would be too long.
Scenario sequelOf(const Session& old, const QString& pattern)
{
    Scenario scenario = old.scenario();
    scenario.seed.reset();
    QString title = old.title().left(limits::nameLength - pattern.size());
    if (!title.isEmpty() && title.back().isHighSurrogate())
        title.chop(1);
    scenario.title = fill(pattern, title).toStdString();
    return scenario;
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
            return failure(explain(*played.refusal));
        entries.push_back(std::make_shared<const Entry>(
            Entry{request->action, std::move(played.answers), std::move(played.effects)}));
        battle = std::move(played.battle);
    }
    return entries;
}

} // namespace

Result<std::unique_ptr<Session>> rematch(Library& library, const Session& old)
{
    return Session::start(library, sequelOf(old, Tr::tr("%1 (rematch)")));
}

Result<std::unique_ptr<Session>> playOnFrom(Library& library, const Session& old, int actions)
{
    const Entries& entries = old.history().entries();
    Entries kept;
    for (int index = 0; index < std::ssize(entries); ++index) {
        if (momentOf(entries, index) <= actions)
            kept.push_back(entries[index]);
    }
    return Session::start(library, sequelOf(old, Tr::tr("%1 (played on)")), kept)
        .and_then([&](std::unique_ptr<Session> sequel) {
            return albumOf(*sequel).takePhotographs(albumOf(old), actions).map([&] { return std::move(sequel); });
        });
}

Result<SessionId> finishedSample(Library& library)
{
    const SessionStore store = library.sessions();
    const auto known = store.withUuid(library.preference(samplePreference).value("uuid").toString());
    if (known && *known)
        return store.setDeleted(**known, false).map([&] { return **known; });

    Scenario scenario = sampleScenario("river-crossing").value();
    scenario.title = fill(Tr::tr("%1 (finished sample)"), scenario.title).toStdString();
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
