#include "cli/Output.h"

#include "print/Printout.h"
#include "text/Language.h"

namespace battlesheet {

QCommandLineOption outOption()
{
    return {"out", local.tr("The file to write."), "FILE"};
}

QList<QCommandLineOption> paperOptions()
{
    return {{"paper", local.tr("a4 or letter, in place of the usual paper where you are."), "SIZE"},
            {"margin", local.tr("The margin in millimetres."), "MM"}};
}

Result<QString> outPath(const Invocation& call)
{
    if (call.value("out").isEmpty())
        return failure(local.tr("It is missing."), "--out");
    return call.value("out");
}

Result<QPageLayout> chosenLayout(const Invocation& call)
{
    Paper paper = localPaper();
    if (const QString name = call.value("paper").toLower(); name == "a4" || name == "letter")
        paper = name == "a4" ? Paper::A4 : Paper::Letter;
    else if (call.has("paper"))
        return failure(local.say("“%1” is unknown. It must be one of: %2.", call.value("paper"), QString("a4, letter")),
                       "--paper");

    const int margin = call.has("margin") ? call.value("margin").toInt() : usualMargin;
    if (margin < narrowestMargin || margin > widestMargin)
        return failure(explain(local, {Reason::OutOfRange, {}, narrowestMargin, widestMargin, "--margin"}));
    return pageLayout(paper, margin);
}

} // namespace battlesheet
