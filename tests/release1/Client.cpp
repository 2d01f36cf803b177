// A program written against release 1, with its header names and its functions. It is frozen: if a change breaks it,
// mend core/release1 and leave this file as it is.

#include "ActionJson.h"
#include "Collection.h"
#include "CommandWords.h"
#include "Draft.h"
#include "JsonWords.h"
#include "Muster.h"
#include "Narration.h"
#include "Odds.h"
#include "Review.h"
#include "Session.h"
#include "Shipped.h"
#include "StateJson.h"
#include "Transfer.h"
#include "Typed.h"
#include "TypedCommand.h"
#include "Wording.h"
#include "Working.h"

#include <QCoreApplication>
#include <QTemporaryDir>

using namespace battlesheet;

namespace {

void expect(bool holds, const char* what)
{
    if (!holds)
        qFatal("This no longer holds: %s", what);
}

} // namespace

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale::c());
    const QTemporaryDir folder;
    const auto library = Library::open(folder.filePath("library.sqlite")).value();
    const Scenario scenario = sampleScenario("club-night").value();
    const Battle start = muster(scenario).map_error(explain).value();
    const auto session = Session::start(*library, scenario).value();

    const Reading typed = readCommand(start, "A1 fire G3 64 35 10");
    expect(typed.kind == Reading::Kind::Play && verbOf("f") == CommandVerb::Fire, "a typed shot is read");
    expect(oddsOf(start, typed.request.action).has_value(), "it has odds");
    expect(session->play(typed.request).has_value(), "it is played");
    const Entry& shot = *session->history().entries().back();
    expect(headline(start, shot).startsWith("A1 Archers fires on G3 Heavy horse: 1 Set"), "it is told");
    expect(workingText(start, shot.effects).contains("109"), "it shows its sum");

    const Habit ownDice{true, false};
    Draft test(session->battle(), session->seed(), {ownDice, ownDice}, {TestMorale{{"G3"}}});
    expect(test.resolution().prompt.has_value(), "a draft asks for its throw");
    expect(!test.answer(typedPercentageThrow(ThrowName::Morale, "00").value()), "it takes the throw");
    expect(session->commit(test.action(), test.resolution()).has_value(), "it is committed");

    const auto reopened = Session::open(*library, session->id()).value();
    const QJsonValue unit = writeState(reopened->battle(), 2).value("units")["G3"];
    expect(unit["setsLeft"] == 3 && unit["status"] == "falling-back", "both actions are stored");
    expect(reopened->undo() && reopened->undo() && reopened->battle() == start, "both can be undone");

    setInchesShownAsCentimetres(true);
    expect(distanceText(start.rules(), 10).startsWith("25.4"), "the unit of length holds for the whole process");
}
