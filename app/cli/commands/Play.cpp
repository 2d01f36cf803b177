#include "cli/Command.h"
#include "formats/ActionJson.h"
#include "formats/StateJson.h"
#include "library/BackupCheck.h"
#include "text/Language.h"

namespace battlesheet {
namespace {

struct Bare {};

void fields(Fields& object, Bare& /*line*/)
{
    object.pass("do");
}

Result<QJsonObject> answer(Session& session, const QJsonObject& line)
{
    if (const QString verb = line["do"].toString(); verb == "undo" || verb == "redo") {
        const auto step = [&] { return verb == "undo" ? session.undo() : session.redo(); };
        return fromJson<Bare>(line).and_then([&](Bare) { return onLatest(session, step); }).map([] {
            return QJsonObject{{"ok", true}};
        });
    }
    return readRequest(line).and_then([&](const Request& request) { return session.play(request); }).map([&] {
        return writeReply(session.battle(), *session.history().entries().back());
    });
}

Exit runPlay(Invocation& call)
{
    const auto session = call.session();
    if (!session)
        return Invocation::fail(session.error());
    bool played = false;
    const Exit exit = call.answerLines([&](const QJsonObject& line) {
        auto answered = answer(**session, line);
        played = played || answered;
        return answered;
    });
    if (played) {
        for (const QString& warning : backUpIfDue(call.libraryPath()))
            Invocation::warn(warning);
    }
    return exit;
}

} // namespace

Command playCommand()
{
    return {"play", "[FILE]", local.tr("Plays actions, one JSON object a line."), {}, runPlay};
}

} // namespace battlesheet
