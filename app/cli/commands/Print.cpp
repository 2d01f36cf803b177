#include "cli/Output.h"
#include "library/SessionFiles.h"
#include "print/PrintJob.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

const QStringList pageWords{"sheets", "cards", "labels", "summary", "reference"};

Result<PrintChoices> choicesOf(const Invocation& call)
{
    const QStringList asked = call.has("pages") ? call.value("pages").split(u',') : QStringList{"sheets"};
    for (const QString& word : asked) {
        if (!pageWords.contains(word) && word != "all")
            return failure(
                fill(Tr::tr("“%1” is unknown. It must be one of: %2."), word, pageWords.join(", ") + ", all"),
                "--pages");
    }
    const auto wants = [&](const QString& word) { return asked.contains(word) || asked.contains("all"); };
    return chosenLayout(call).map([&](const QPageLayout& layout) {
        return PrintChoices{.sheets = wants("sheets"),
                            .cards = wants("cards"),
                            .labels = wants("labels"),
                            .summary = wants("summary"),
                            .reference = wants("reference"),
                            .blank = call.has("blank"),
                            .labelEveryStand = call.has("every-stand"),
                            .layout = layout};
    });
}

Result<> narrow(PrintChoices& choices, const Invocation& call, const Battle& battle)
{
    if (call.has("side")) {
        const SideId id{call.value("side").toStdString()};
        choices.side = battle.find(id);
        if (!choices.side)
            return failure(explain({Reason::UnknownSide, id.text, 0, 0, "--side"}));
    }
    if (call.has("player")) {
        choices.player = call.value("player").toStdString();
        if (std::ranges::count(playersOf(battle), *choices.player) == 0)
            return failure(fill(Tr::tr("No unit has the player “%1”."), *choices.player), "--player");
    }
    if (call.has("units")) {
        auto& units = choices.units.emplace();
        for (const QString& id : call.value("units").split(u',')) {
            const auto unit = battle.find(UnitId{id.trimmed().toStdString()});
            if (!unit)
                return failure(explain({Reason::UnknownUnit, id.toStdString(), 0, 0, "--units"}));
            units.push_back(*unit);
        }
    }
    return {};
}

Exit runPrint(Invocation& call)
{
    const auto path = outPath(call);
    auto choices = path.and_then([&](const QString&) { return choicesOf(call); });
    if (!choices)
        return Invocation::misuse(choices.error().message());
    const auto session = call.session();
    if (!session)
        return Invocation::fail(session.error());

    const auto written = checkNotLibrary(*call.library().value(), *path)
                             .and_then([&] { return narrow(*choices, call, (*session)->battle()); })
                             .and_then([&]() -> Result<Printed> {
                                 const Printout printout =
                                     layOut(PrintSubject::of((*session)->title(), (*session)->history()), *choices);
                                 if (printout.pageCount() == 0)
                                     return failure(Tr::tr("These choices leave nothing to print."));
                                 return writePdf(printout, *path);
                             });
    return written ? Exit::Done : Invocation::fail(written.error());
}

} // namespace

Command printCommand()
{
    const QList<QCommandLineOption> options{
        outOption(),
        {"pages", fill(Tr::tr("Any of %1, with commas, or all."), pageWords.join(", ")), "KINDS"},
        {"blank", Tr::tr("Leaves out the damage so far.")},
        {"side", Tr::tr("Only this side."), "ID"},
        {"player", Tr::tr("Only this player’s units."), "NAME"},
        {"units", Tr::tr("Only these units, with commas."), "IDS"},
        {"every-stand", Tr::tr("A label for every stand")},
    };
    return {"print",  {},  Tr::tr("Prints unit data sheets, or other pages, to a PDF."), options + paperOptions(),
            runPrint, true};
}

} // namespace battlesheet
