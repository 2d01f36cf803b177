#include "Club.h"

#include "battle/Answerers.h"

#include <QTest>

#include <ranges>

namespace battlesheet::fixtures {

Club::Club(const Scenario& scenario, Habits habits)
    : library(Library::open(folder.filePath("library.sqlite")).value()),
      session(Session::start(*library, scenario).value())
{
    // These tests are not about the disk.
    std::ignore = library->database().run("PRAGMA synchronous = OFF");
    fights.setHabits(habits);
}

bool Club::answer(ActionId id, int row, const Answer& given)
{
    const RowView shown = view(id).rows.at(row);
    return umpire().answer(id, {shown.key, given, shown.answer}).has_value();
}

void Club::play(const QByteArray& line) const
{
    VERIFY_OK(session->play(request(line)));
}

QStringList Club::rows(ActionId id) const
{
    QStringList texts;
    for (const RowView& row : view(id).rows)
        texts << (row.label + u' ' + row.needs).trimmed();
    return texts;
}

Scenario fewUnits(const RuleSet& rules)
{
    Scenario scenario{"Few", rules, 1};
    for (std::size_t next = 0; Army & army : scenario.sides) {
        army.troops.resize(2);
        for (int unit = 0; unit < 6; ++unit)
            army.troops[unit % 2].units.push_back({.type = rules.types[next++ % rules.types.size()].id, .stands = 3});
    }
    return scenario;
}

Answer randomAnswer(const Battle& battle, const Prompt& prompt, Generator& generator)
{
    return std::visit(Overloaded{
                          [&](const ThrowPrompt& it) -> Answer {
                              if (it.test && generator.below(2) == 0)
                                  return Throw{.verdict = Verdict(generator.below(2))};
                              return Throw{it.name, it.dice.lowest() +
                                                        generator.below(it.dice.highest() - it.dice.lowest() + 1)};
                          },
                          [&](const BoxPrompt& it) -> Answer {
                              return BoxChoice{battle.unit(it.unit).id, oneOf(it.choices, generator)};
                          },
                          [&](const OfficerPrompt& it) -> Answer {
                              return OfficerChoice{battle.side(it.side).id, battle.idOf(oneOf(it.choices, generator))};
                          },
                      },
                      prompt);
}

Battle playedOneByOne(const History& history)
{
    const auto told = std::views::filter([](const Effect& it) { return !std::holds_alternative<DiceThrown>(it); });
    Battle battle = history.battleAt(0);
    for (const auto& entry : history.entries()) {
        const Resolution played = resolve(battle, entry->action, givenAnswers(entry->answers));
        // A correction may add counts of dice, to keep the app's later throws apart.
        if (!played.isDone() || !std::ranges::equal(played.effects | told, entry->effects | told))
            qFatal("An action in the log plays differently.");
        for (const Effect& effect : entry->effects)
            battle.apply(effect);
    }
    return battle;
}

} // namespace battlesheet::fixtures
