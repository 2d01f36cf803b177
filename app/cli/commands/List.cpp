#include "cli/Command.h"
#include "store/Timestamp.h"
#include "text/Language.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace battlesheet {
namespace {

std::optional<QString> winnerOf(const SessionSummary& session)
{
    const Outcome outcome = session.progress.outcome;
    if (outcome != Outcome::FirstSideWon && outcome != Outcome::SecondSideWon)
        return std::nullopt;
    return session.sides[outcome == Outcome::FirstSideWon ? 0 : 1];
}

QJsonObject jsonOf(const SessionSummary& session)
{
    const auto winner = winnerOf(session);
    return {{"id", QString::number(qToUnderlying(session.id))},
            {"title", session.title},
            {"rules", session.rules},
            {"started", timestamp(session.started)},
            {"played", timestamp(session.played)},
            {"sides", QJsonArray{session.sides[0], session.sides[1]}},
            {"bound", session.progress.bound},
            {"actions", session.progress.actions},
            {"finished", session.progress.outcome != Outcome::Open},
            {"winner", winner ? *winner : QJsonValue()}};
}

QString lineOf(const SessionSummary& session)
{
    return QStringList{QString::number(qToUnderlying(session.id)),
                       session.started.toLocalTime().date().toString(Qt::ISODate), session.title.simplified(),
                       session.rules,
                       session.progress.outcome == Outcome::Open ? standingText(session) : resultText(session)}
        .join(u'\t');
}

Exit runList(Invocation& call)
{
    Result<std::vector<SessionSummary>> sessions;
    if (const auto exists = call.libraryExists(); !exists)
        Invocation::warn(exists.error().message());
    else if (*exists)
        sessions = call.library().and_then([](Library* library) { return library->sessions().list(); });
    if (!sessions)
        return Invocation::fail(sessions.error());

    QJsonArray all;
    for (const SessionSummary& session : *sessions) {
        if (call.has("json"))
            all.append(jsonOf(session));
        else
            Invocation::print(lineOf(session));
    }
    if (call.has("json"))
        Invocation::print(QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact)));
    return Exit::Done;
}

} // namespace

Command listCommand()
{
    return {"list", {}, local.tr("Lists the sessions in the library."), {{"json", local.tr("Prints JSON.")}}, runList};
}

} // namespace battlesheet
