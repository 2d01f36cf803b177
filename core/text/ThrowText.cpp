#include "text/ThrowText.h"

#include "text/ActText.h"
#include "text/Names.h"

namespace battlesheet {
namespace {

QString testLabel(const Language& language, TestKind kind, const QString& who)
{
    switch (kind) {
    case TestKind::Move: return language.say("%1 moves", who);
    case TestKind::Fire: return language.say("%1’s control", who);
    case TestKind::Close: return language.say("%1 closes", who);
    case TestKind::Rally: return language.say("%1 rallies", who);
    case TestKind::Support: return language.say("%1 supports", who);
    case TestKind::Morale: break;
    }
    return language.say("%1’s morale", who);
}

/// "31 or more reaches 76–100", for each row that the dice may or may not reach.
QString rowsNeeded(const Language& language, const SheetShape& shape, int factor)
{
    QStringList needs;
    for (int row = 1; row <= shape.rows(); ++row) {
        if (const int needed = shape.bands[row - 1] - factor; needed > 1 && needed <= Dice::percentageMaximum)
            needs << language.say("%1 or more for row %2", needed, bandName(language, shape, row));
    }
    return (language.say("Adds to %1.", factor) + u' ' + needs.join("; ")).trimmed();
}

ThrowText textOfStep(const Language& language, const QString& who, const StepDetails& step, bool isOpen, Viewer viewer)
{
    const Handful& handful = step.handful;
    ThrowText text{who + u' ' + language.shippedName(handful.name), handfulText(language, handful),
                   handful.counting ? language.tr("Type how many dice succeed.")
                                    : language.tr("Type the total of the dice alone.")};
    if (!viewer.confinedTo || !step.sums.tellsOfEnemy)
        text.terms = termsText(language, step.sums);
    if (isOpen && step.outlooks && !(viewer.confinedTo && step.outlookTellsOfEnemy))
        text.outlook = outlookText(language, step.outlooks());
    return text;
}

} // namespace

ThrowText textOf(const Language& language, const Battle& battle, const ThrowPrompt& prompt, const Throw* thrown,
                 Viewer viewer)
{
    const QString who = prompt.unit ? display(battle.unit(*prompt.unit).id) : display(battle.troop(prompt.troop).name);
    const int number = prompt.number.value_or(0);
    const auto sum = [&] {
        return thrown ? language.say("%1 + dice = %2", number, number + thrown->total)
                      : language.say("%1 + dice", number);
    };
    switch (prompt.purpose) {
    case ThrowPrompt::Purpose::Hit:
        return {language.say("%1 hits", who), sum(), rowsNeeded(language, battle.rules().sheet, number)};
    case ThrowPrompt::Purpose::Win:
        // A score counts the Sets that the enemy has lost.
        return {prompt.repeat > 0 ? language.say("%1, after a tie", who) : language.say("%1 to win", who), sum(),
                language.tr("The higher total wins."), true};
    case ThrowPrompt::Purpose::Evade:
        return {language.say("%1 evades", who),
                {},
                language.say("One hit on %1 or under, and two above.", battle.rules().melee.evadeOneHitUpTo)};
    case ThrowPrompt::Purpose::Bombard:
        return {language.say("%1 throws", who), language.tr("%n average (die|dice)", nullptr, prompt.dice.count()),
                language.tr("Type the faces or their total.")};
    case ThrowPrompt::Purpose::Step: return textOfStep(language, who, prompt.step.value(), !thrown, viewer);
    case ThrowPrompt::Purpose::BestOfStep:
        return {who + u' ' + language.shippedName(prompt.step.value().handful.name),
                language.say("how many show %1", number),
                language.tr("Type how many of the successes show that face.")};
    case ThrowPrompt::Purpose::Test: break;
    }
    return {testLabel(language, prompt.test.value_or(TestKind::Morale), who),
            certainVerdict(prompt) ? percentText(language, number) : language.say("%1 or under", number)};
}

QString levelChangedText(const Language& language, const QString& test, const Throw& told, int level)
{
    return language.say("%1: “%2” was said for %3 or under, and it now needs %4 or under. Look at the dice.", test,
                        verdictName(language, told.verdict.value_or(Verdict::Passed)), told.judgedAt.value_or(level),
                        level);
}

} // namespace battlesheet
