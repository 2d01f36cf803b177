#include "text/TypedCommand.h"

#include "analysis/Measures.h"
#include "battle/Answerers.h"
#include "battle/Resolve.h"
#include "history/FightDraft.h"
#include "text/ActionText.h"
#include "text/CommandParser.h"
#include "text/Names.h"
#include "text/ThrowText.h"
#include "text/TypedAct.h"
#include "text/TypedMarks.h"
#include "text/TypedNumbers.h"

namespace battlesheet {

Reading CommandParser::read() &&
{
    if (m_line.size() > limits::actionLineBytes)
        return {Kind::Mistake, m_language.say("The line is over the limit of %1 KB.", limits::actionLineBytes / 1024)};
    if (m_words.isEmpty())
        return {};
    if (const auto action = command(); action && !m_settled)
        check(*action);
    return std::move(m_reading);
}

std::nullopt_t CommandParser::settle(Kind kind, const QString& text)
{
    if (!std::exchange(m_settled, true)) {
        m_reading.kind = kind;
        m_reading.text = text;
    }
    return std::nullopt;
}

std::nullopt_t CommandParser::notUnderstood(const QString& word)
{
    return settle(Kind::Mistake, m_language.say("“%1” means nothing here.", word.left(limits::nameLength)));
}

QString CommandParser::take(const QString& wanted)
{
    if (m_words.isEmpty())
        settle(Kind::Unfinished, wanted);
    return m_words.isEmpty() ? QString() : m_words.takeFirst();
}

int CommandParser::takeCount(const QString& wanted)
{
    const QString word = take(wanted);
    bool isWhole = false;
    const int count = word.toInt(&isWhole);
    if (!isWhole || count < 0)
        settle(Kind::Mistake, m_language.say("“%1” is not a whole number.", word.left(limits::nameLength)));
    return std::max(0, count);
}

UnitIndex CommandParser::takeUnit(const QString& wanted)
{
    const QString word = take(wanted);
    const auto unit = typedUnit(m_battle, word);
    if (unit)
        m_reading.units.push_back(*unit);
    else if (m_words.isEmpty() && !completions(m_language, m_battle, m_line).isEmpty())
        settle(Kind::Unfinished, wanted);
    else
        settle(Kind::Mistake,
               explain(m_language, {Reason::UnknownUnit, word.left(limits::nameLength).toStdString()}).cause);
    return unit.value_or(UnitIndex{});
}

std::optional<Action> CommandParser::command()
{
    const QString first = m_words.first();
    const QString second = m_words.value(1);
    if (const auto troop = typedTroop(m_battle, first);
        troop && !typedUnit(m_battle, first) && second.size() > 1 &&
        (begins(second, Verb::Move) || begins(second, Keyword::Officer)))
        return troopCommand(*troop);
    if (auto reading = clubLine(m_words))
        return adopt(std::move(*reading));
    if (const auto unit = typedUnit(m_battle, first); unit && !second.isEmpty()) {
        m_words.removeFirst();
        return unitCommand(*unit);
    } else if (unit) {
        return find({*unit});
    }

    const bool isSelectedSides = m_battle.actsTogether() && m_context.selected;
    const SideId& side =
        m_battle.side(isSelectedSides ? m_battle.sideOf(*m_context.selected) : m_battle.activeSide()).id;
    if (is(first, Keyword::Note))
        return note();
    if (m_words.size() == 1 && (is(first, Keyword::Undo) || is(first, Keyword::Redo)))
        return is(first, Keyword::Undo) ? settle(Kind::Undo, m_language.tr("Undo"))
                                        : settle(Kind::Redo, m_language.tr("Redo"));
    if (is(first, Keyword::End)) {
        m_words.removeFirst();
        return EndHalfBound{};
    }
    if (is(first, Verb::Move) || is(first, Verb::Rally)) {
        m_words.removeFirst();
        rest(std::vector(m_words.size(), is(first, Verb::Move) ? throws::control : throws::morale));
        return is(first, Verb::Move) ? Action(MoveAll{side}) : Action(RallyAll{side});
    }

    const bool isTotal = m_words.size() == 1 && typedDecimal(first) && m_context.takesBareNumber;
    const bool isOrder = !second.isEmpty() &&
                         (verbOf(m_language, first) || procedureMeant(m_language, rules(), first)) &&
                         (isNumber(second) || typedUnit(m_battle, second));
    if (!m_context.selected || (!isTotal && !isOrder))
        return findByName();
    auto reading = clubLine(QStringList(display(id(*m_context.selected))) + m_words);
    return reading ? adopt(std::move(*reading)) : unitCommand(*m_context.selected);
}

std::optional<Reading> CommandParser::clubLine(const QStringList& words) const
{
    auto act = readAct(m_language, m_battle, words);
    return act ? act : readMarks(m_language, m_battle, words);
}

std::optional<Action> CommandParser::adopt(Reading reading)
{
    m_words.clear();
    m_reading.request.given = std::move(reading.request.given);
    if (reading.kind == Kind::Play && !reading.text.isEmpty())
        m_details << reading.text;
    m_reading.units = std::move(reading.units);
    return reading.kind == Kind::Play ? Maybe(std::move(reading.request.action)) : settle(reading.kind, reading.text);
}

std::optional<Action> CommandParser::note()
{
    const QString text = m_line.mid(std::exchange(m_words, {}).first().size()).trimmed();
    if (text.isEmpty())
        return settle(Kind::Unfinished, m_language.tr("Type the note."));
    return Note{text.toStdString()};
}

Action CommandParser::test(const ThrowId& name, Action action)
{
    rest({name});
    return action;
}

std::optional<Action> CommandParser::find(std::vector<UnitIndex> found)
{
    // Enter again goes on to the next of that name.
    if (const auto current = std::ranges::find(found, m_context.selected); current != found.end())
        std::ranges::rotate(found, current + 1);
    const QString name = unitName(m_battle, found.front());
    const auto more = static_cast<int>(found.size()) - 1;
    m_reading.units = std::move(found);
    return settle(Kind::Find,
                  more == 0 ? name : m_language.fill(m_language.tr("%1, and %n more", nullptr, more), name));
}

std::optional<Action> CommandParser::findByName()
{
    const QString wanted = folded(m_line);
    std::vector<UnitIndex> found;
    for (const UnitIndex unit : m_battle.units()) {
        if (folded(display(id(unit))).startsWith(wanted) || folded(display(m_battle.unit(unit).name)).contains(wanted))
            found.push_back(unit);
    }
    if (!found.empty())
        return find(std::move(found));
    if (!completions(m_language, m_battle, m_line).isEmpty())
        return settle(Kind::Unfinished, {});
    return settle(
        Kind::Mistake,
        explain(m_language, {Reason::UnknownUnit, m_words.first().left(limits::nameLength).toStdString()}).cause);
}

std::optional<Action> CommandParser::troopCommand(TroopIndex index)
{
    const Troop& troop = m_battle.troop(index);
    const bool moves = begins(m_words[1], Verb::Move);
    m_words.remove(0, 2);
    if (moves)
        return test(throws::control, Move{troop.id});

    const SideId& side = m_battle.side(troop.side).id;
    if (m_words.isEmpty())
        return Assign{side, reserveId, troop.id};
    const QString word = m_words.takeFirst();
    const auto from = typedTroop(m_battle, word);
    return Assign{side,
                  from                         ? m_battle.troop(*from).id
                  : is(word, Keyword::Reserve) ? reserveId
                                               : TroopId{word.toStdString()},
                  troop.id};
}

PlainHit CommandParser::hits(UnitIndex unit)
{
    PlainHit action{id(unit), takeCount(m_language.tr("What is the total?"))};
    while (hasMore() && isNumber(m_words.first()))
        action.more.push_back(takeCount({}));
    return action;
}

std::optional<Action> CommandParser::unitCommand(UnitIndex unit)
{
    m_reading.units.push_back(unit);

    if (is(m_words.first(), Keyword::Note)) {
        const QString text = std::exchange(m_words, {}).mid(1).join(u' ');
        if (text.size() > limits::nameLength)
            return settle(Kind::Mistake,
                          m_language.say("This text is over the limit of %1 characters.", limits::nameLength));
        return EditUnit{.unit = id(unit), .note = text.toStdString()};
    }

    const QString word = m_words.takeFirst();
    std::optional<Verb> verb = verbOf(m_language, word);
    if (!verb)
        return notUnderstood(word);
    // "Fire" is whatever this unit shoots with.
    if (verb == Verb::Fire)
        verb = shootingVerb(m_battle, unit);

    const UnitIndex target = takesTarget(*verb) ? takeUnit(m_language.tr("Which unit is the target?")) : unit;
    switch (*verb) {
    case Verb::Hit: return hits(unit);
    case Verb::Lose: return Casualties{id(unit), takeCount(m_language.tr("How many figures?"))};
    case Verb::Regain: return Casualties{id(unit), -takeCount(m_language.tr("How many figures?"))};
    case Verb::Move: return test(throws::control, Move{m_battle.troop(m_battle.unit(unit).troop).id});
    case Verb::Close: return test(throws::control, Close{id(unit)});
    case Verb::Morale: return test(throws::morale, TestMorale{id(unit)});
    case Verb::Rally: return test(throws::morale, Rally{id(unit)});
    case Verb::Fire: return fire(unit, target);
    case Verb::Charge: return charge(unit, target, true);
    case Verb::Melee: return charge(unit, target, false).melee;
    case Verb::Bombard: return bombard(unit, target);
    case Verb::Volley: return volley(unit, target, false);
    case Verb::Exchange: return volley(unit, target, true);
    }
    return std::nullopt;
}

QStringList CommandParser::diceNamed(const Action& action) const
{
    const auto told = [&](const Throw& roll) {
        return roll.verdict ? verdictName(m_language, *roll.verdict) : m_language.display(roll.total);
    };
    const Habit own{.ownDice = true, .ownChoices = false};
    const WorkedFight worked =
        workOut(m_battle, {.action = action, .early = earlyAnswers(m_reading.request.given)}, {own, own});
    QStringList named;
    for (const FormRow& row : worked.rows) {
        if (const auto* prompt = std::get_if<ThrowPrompt>(&row.prompt); prompt && row.state == FormRow::State::Answered)
            named << m_language.say("%1: %2", textOf(m_language, m_battle, *prompt).label,
                                    told(std::get<Throw>(row.answer.value())));
    }
    for (const EarlyAnswer& spare : worked.draft.early)
        named << m_language.say("%1 if it is needed", told(std::get<Throw>(spare.answer)));
    return named;
}

void CommandParser::check(const Action& action)
{
    if (!m_words.isEmpty()) {
        notUnderstood(m_words.first());
        return;
    }
    const Answerer typed = firstOf({givenAnswers(m_reading.request.given), usualChoice});
    if (const auto refusal = resolve(m_battle, action, typed).refusal) {
        settle(Kind::Mistake, explain(m_language, *refusal).cause);
        return;
    }
    if (const auto* casualties = std::get_if<Casualties>(&action))
        m_details << m_language.tr("%n figure(s)", nullptr, std::abs(casualties->figures));
    m_details << diceNamed(action);
    m_details.prepend(actionText(m_language, m_battle, action));
    m_reading.request.action = action;
    settle(Kind::Play, m_details.join(", "));
}

Reading readCommand(const Language& language, const Battle& battle, const QString& line, const CommandContext& context)
{
    return CommandParser(language, battle, line, context).read();
}

} // namespace battlesheet
