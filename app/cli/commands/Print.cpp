#include "cli/Output.h"
#include "library/SessionFiles.h"
#include "phones/Invitations.h"
#include "print/PrintJob.h"
#include "render/Picture.h"
#include "text/Language.h"

#include <QRegularExpression>

#include <algorithm>

namespace battlesheet {
namespace {

/// What `all` stands for. The other kinds are the players' own, and say much of it again.
const QStringList umpiresPages{"sheets", "cards", "labels", "summary", "reference"};
const QStringList pageWords = umpiresPages + QStringList{"briefing", "roster", "pack"};

Error unknownWord(const QString& word, const QStringList& known, const QString& option)
{
    return {local.say("“%1” is unknown. It must be one of: %2.", word, known.join(", ")), option};
}

QStringList cardSizeWords()
{
    QStringList words;
    std::ranges::transform(cardSizes(local), std::back_inserter(words), &CardSize::id);
    return words;
}

Result<> chooseSizes(PrintChoices& choices, const Invocation& call)
{
    if (call.has("card-size")) {
        const qsizetype place = cardSizeWords().indexOf(call.value("card-size").toLower());
        if (place < 0)
            return failure(unknownWord(call.value("card-size"), cardSizeWords(), "--card-size"));
        choices.cardSize = cardSizes(local).at(place).size;
    }
    if (call.has("label-size")) {
        const auto match = QRegularExpression(R"(\A(\d{1,3})x(\d{1,3})\z)").match(call.value("label-size").toLower());
        const QSizeF size(match.captured(1).toInt(), match.captured(2).toInt());
        if (size.expandedTo(smallestLabel).boundedTo(largestLabel) != size) {
            return failure(local.say("Give a width and a height, such as 40x10, from %1 to %2.",
                                     sizeText(local, smallestLabel), sizeText(local, largestLabel)),
                           "--label-size");
        }
        choices.labelSize = size;
    }
    return {};
}

Result<PrintChoices> choicesOf(const Invocation& call)
{
    QStringList asked = call.has("pages") ? call.value("pages").split(u',') : QStringList{"sheets"};
    if (asked.removeAll("all") > 0)
        asked += umpiresPages;
    for (const QString& word : asked) {
        if (!pageWords.contains(word))
            return failure(unknownWord(word, pageWords + QStringList{"all"}, "--pages"));
    }
    return chosenLayout(call).and_then([&](const QPageLayout& layout) {
        PrintChoices choices{.sheets = asked.contains("sheets"),
                             .cards = asked.contains("cards"),
                             .labels = asked.contains("labels"),
                             .summary = asked.contains("summary"),
                             .reference = asked.contains("reference"),
                             .briefing = asked.contains("briefing"),
                             .roster = asked.contains("roster"),
                             .pack = asked.contains("pack"),
                             .blank = call.has("blank"),
                             .labelEveryStand = call.has("every-stand"),
                             .twoSided = !call.has("one-sided"),
                             .layout = layout};
        return chooseSizes(choices, call).map([&] { return choices; });
    });
}

Result<> readCardPictures(PrintChoices& choices, const Invocation& call, const Battle& battle)
{
    for (const QString& given : call.values("picture")) {
        const std::string id = given.section(u'=', 0, 0).toStdString();
        if (!given.contains(u'=') ||
            !(battle.find(SideId{id}) || battle.find(TroopId{id}) || battle.find(UnitId{id}))) {
            return failure(local.say("“%1” does not begin with the id of a side, a troop or a unit, and “=”.", given),
                           "--picture");
        }
        const auto picture = readPictureFile(given.section(u'=', 1), cardPictureSide);
        if (!picture)
            return failure(picture.error());
        choices.pictures[id] = *picture;
    }
    return {};
}

Result<> narrow(PrintChoices& choices, const Invocation& call, const Battle& battle)
{
    if (call.has("side")) {
        const SideId id{call.value("side").toStdString()};
        choices.side = battle.find(id);
        if (!choices.side)
            return failure(explain(local, {Reason::UnknownSide, id.text, 0, 0, "--side"}));
    }
    if (call.has("player")) {
        choices.player = call.value("player").toStdString();
        if (std::ranges::count(playersOf(battle), *choices.player) == 0)
            return failure(local.say("No unit has the player “%1”.", *choices.player), "--player");
    }
    if (call.has("units")) {
        auto& units = choices.units.emplace();
        for (const QString& id : call.value("units").split(u',')) {
            const auto unit = battle.find(UnitId{id.trimmed().toStdString()});
            if (!unit)
                return failure(explain(local, {Reason::UnknownUnit, id.toStdString(), 0, 0, "--units"}));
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

    const auto written = checkMayOverwrite(*path, call.library().value())
                             .and_then([&] { return narrow(*choices, call, (*session)->battle()); })
                             .and_then([&] { return readCardPictures(*choices, call, (*session)->battle()); })
                             .and_then([&]() -> Result<Printed> {
                                 PrintSubject subject = PrintSubject::of((*session)->title(), (*session)->history());
                                 subject.invitations = invitationsOf(**session);
                                 const Printout printout = layOut(subject, *choices);
                                 if (printout.pageCount() == 0)
                                     return failure(local.tr("These choices leave nothing to print."));
                                 return writePdf(printout, *path);
                             });
    return written ? Exit::Done : Invocation::fail(written.error());
}

} // namespace

Command printCommand()
{
    const QList<QCommandLineOption> options{
        outOption(),
        {"pages", local.say("Any of %1, with commas, or all.", pageWords.join(", ")), "KINDS"},
        {"blank", local.tr("Leaves out the damage so far.")},
        {"side", local.tr("Only this side."), "ID"},
        {"player", local.tr("Only this player’s units."), "NAME"},
        {"units", local.tr("Only these units, with commas."), "IDS"},
        {"every-stand", local.tr("A label for every stand")},
        {"card-size", local.say("The size of the cards: %1.", cardSizeWords().join(", ")), "SIZE"},
        {"label-size", local.tr("The size of the labels in millimetres, such as 40x10."), "WxH"},
        {"picture", local.tr("A flag or photograph for the cards of a side, a troop or a unit."), "ID=FILE"},
        {"one-sided", local.tr("Puts no blank page between packs.")},
    };
    return {"print",  {},  local.tr("Prints unit data sheets, or other pages, to a PDF."), options + paperOptions(),
            runPrint, true};
}

} // namespace battlesheet
