#include "history/ExchangeDraft.h"

#include "battle/Answerers.h"

#include <algorithm>
#include <map>

namespace battlesheet {

namespace {

using RowState = FormRow::State;

/// How a throw that is still missing is supposed to fall, in order to see which rows come after it.
enum class Guess { None, Mild, Severe };

/// A verdict is given for the level on the form, and stands from then on.
Answer judged(Answer answer, const FormRow& row)
{
    if (auto* roll = std::get_if<Throw>(&answer); roll && roll->verdict)
        roll->judgedAt = row.number();
    return answer;
}

/// Answers one run of `resolve` from a draft, and notes each question as a row.
class FormFiller {
public:
    FormFiller(ExchangeDraft from, const Habits& habits, AppThrower thrower, Guess guess)
        : draft(std::move(from)), m_habits(habits), m_thrower(std::move(thrower)), m_guess(guess)
    {
    }

    Resolution run(const Battle& battle)
    {
        return resolve(battle, draft.action,
                       [this](const Battle& now, const Prompt& prompt) { return answer(now, prompt); });
    }

    ExchangeDraft draft;
    std::vector<FormRow> rows;
    std::vector<QuestionKey> undone;
    std::optional<Refusal> misfit;

private:
    std::optional<Answer> answer(const Battle& battle, const Prompt& prompt)
    {
        FormRow row{keyOf(battle, prompt), prompt};
        if (const auto* box = std::get_if<BoxPrompt>(&prompt))
            row.sheet = battle.state(box->unit).sheet;
        const auto* roll = std::get_if<ThrowPrompt>(&prompt);

        // A choice depends on the throws before it, so none is made ahead of them.
        if (!m_guessing || roll) {
            row.answer = given(battle, row);
            const bool isSettled = !row.answer && (row.answer = settled(battle, prompt));
            if (row.answer || (row.answer = thrownByApp(battle, row)))
                row.state = isSettled ? RowState::Settled : RowState::Answered;
        }
        if (!row.answer && m_guessing)
            row.state = roll && habitOf(prompt).ownDice ? RowState::Ahead : RowState::Later;

        // Only a guess makes a tie that has not been thrown.
        const auto* contest = roll ? std::get_if<ContestStake>(&roll->stake) : nullptr;
        const bool isGuessedTie = contest && contest->ties > m_tiesThrown && m_guessing;
        if (contest && !m_guessing)
            m_tiesThrown = contest->ties;
        if (!isGuessedTie)
            rows.push_back(row);

        if (row.answer || m_guess == Guess::None)
            return row.answer;
        m_guessing = true;
        return roll ? guessed(battle, *roll) : usualChoice(battle, prompt);
    }

    Habit habitOf(const Prompt& prompt) const { return m_habits.at(sideAsked(prompt).value); }

    QuestionKey keyOf(const Battle& battle, const Prompt& prompt)
    {
        using Kind = QuestionKey::Kind;
        QuestionKey key = std::visit(
            Overloaded{
                [&](const ThrowPrompt& it) {
                    return QuestionKey{Kind::Throw, it.name,
                                       it.unit ? battle.unit(*it.unit).id.text : battle.troop(it.troop).id.text};
                },
                [&](const BoxPrompt& it) {
                    return QuestionKey{.kind = Kind::Box, .who = battle.unit(it.unit).id.text};
                },
                [&](const OfficerPrompt& it) {
                    return QuestionKey{.kind = Kind::Officer, .who = battle.side(it.side).id.text};
                },
            },
            prompt);
        const int earlier = m_asked[key]++;
        key.repeat = earlier;
        return key;
    }

    std::optional<Answer> given(const Battle& battle, const FormRow& row)
    {
        if (const auto named = std::ranges::find(draft.answers, row.key, &NamedAnswer::question);
            named != draft.answers.end()) {
            if (!checkAnswer(battle, named->answer, row.prompt))
                return named->answer;
            draft.answers.erase(named);
            undone.push_back(row.key);
        }
        const auto early =
            std::ranges::find_if(draft.early, [&](const Answer& it) { return isMeantFor(battle, it, row.prompt); });
        if (early == draft.early.end())
            return std::nullopt;
        const Answer answer = std::move(*early);
        draft.early.erase(early);
        if (const auto refusal = checkAnswer(battle, answer, row.prompt)) {
            misfit = refusal;
            return std::nullopt;
        }
        return draft.answers.emplace_back(NamedAnswer{row.key, judged(answer, row)}).answer;
    }

    std::optional<Answer> settled(const Battle& battle, const Prompt& prompt) const
    {
        return std::visit(Overloaded{
                              [](const ThrowPrompt& roll) -> std::optional<Answer> {
                                  const auto* test = std::get_if<TestStake>(&roll.stake);
                                  const auto verdict = test ? certainVerdict(*test) : std::nullopt;
                                  if (!verdict)
                                      return std::nullopt;
                                  return Throw{.name = roll.name, .source = DiceSource::App, .verdict = verdict};
                              },
                              [&](const auto& choice) {
                                  return habitOf(prompt).ownChoices && choice.choices.size() > 1
                                             ? std::nullopt
                                             : usualChoice(battle, prompt);
                              },
                          },
                          prompt);
    }

    std::optional<Answer> thrownByApp(const Battle& battle, const FormRow& row)
    {
        const auto* roll = std::get_if<ThrowPrompt>(&row.prompt);
        if (!roll || !m_thrower || habitOf(row.prompt).ownDice)
            return std::nullopt;
        return draft.answers.emplace_back(NamedAnswer{row.key, m_thrower(battle, *roll, row.key)}).answer;
    }

    Throw guessed(const Battle& battle, const ThrowPrompt& roll) const
    {
        const bool severe = m_guess == Guess::Severe;
        const Dice& dice = roll.dice;
        const int total = std::visit(
            Overloaded{
                [&](TestStake it) { return severe && it.kind == TestKind::Morale ? dice.highest() : dice.lowest(); },
                [&](HitStake it) {
                    const int leastThatLands = battle.rules().sheet.bands.front() - it.factor;
                    return severe ? dice.highest() : std::clamp(leastThatLands, dice.lowest(), dice.highest());
                },
                [&](ContestStake it) {
                    return roll.name == ThrowName::AttackerWin ? dice.highest() - it.ties % 2 : dice.lowest();
                },
                [&](EvadeStake) { return dice.lowest(); },
                [&](ArtilleryStake) { return severe ? dice.highest() : dice.lowest(); },
            },
            roll.stake);
        return {roll.name, total};
    }

    const Habits& m_habits;
    AppThrower m_thrower;
    Guess m_guess;
    bool m_guessing = false;
    int m_tiesThrown = 0;
    std::map<QuestionKey, int> m_asked;
};

} // namespace

std::optional<int> FormRow::number() const
{
    const auto* roll = std::get_if<ThrowPrompt>(&prompt);
    if (!roll)
        return std::nullopt;
    using Number = std::optional<int>;
    return std::visit(Overloaded{
                          [](TestStake it) -> Number { return it.level; },
                          [](HitStake it) -> Number { return it.factor; },
                          [](ContestStake it) -> Number { return it.score; },
                          [](OneOf<EvadeStake, ArtilleryStake> auto) -> Number { return std::nullopt; },
                      },
                      roll->stake);
}

const FormRow* WorkedExchange::row(const QuestionKey& key) const
{
    const auto found = std::ranges::find(rows, key, &FormRow::key);
    return found == rows.end() ? nullptr : &*found;
}

const FormRow* WorkedExchange::asked() const
{
    const auto found = std::ranges::find(rows, RowState::Asked, &FormRow::state);
    return found == rows.end() ? nullptr : &*found;
}

tl::expected<ExchangeDraft, Refusal> WorkedExchange::answered(const QuestionKey& key, Answer answer) const
{
    const FormRow* asking = row(key);
    if (!asking || !asking->takesAnswer())
        return tl::unexpected(Refusal());
    if (auto* roll = std::get_if<Throw>(&answer))
        roll->name = key.name;
    if (const auto refusal = checkAnswer(resolution.battle, answer, asking->prompt))
        return tl::unexpected(*refusal);

    ExchangeDraft next = draft;
    std::erase_if(next.answers, [&](const NamedAnswer& it) { return it.question == key; });
    next.answers.push_back({key, judged(std::move(answer), *asking)});
    return next;
}

std::optional<std::pair<ExchangeDraft, QuestionKey>> WorkedExchange::steppedBack(const Habits& habits) const
{
    for (auto index = std::ssize(draft.answers) - 1; index >= 0; --index) {
        const FormRow* given = row(draft.answers[index].question);
        if (!given)
            continue;
        // Where the app throws for a side, taking its die back would only have it thrown again.
        const auto* roll = std::get_if<Throw>(&draft.answers[index].answer);
        if (roll && roll->source == DiceSource::App && !habits.at(sideAsked(given->prompt).value).ownDice)
            continue;
        ExchangeDraft before = draft;
        before.answers.erase(before.answers.begin() + index);
        return std::pair(std::move(before), given->key);
    }
    return std::nullopt;
}

WorkedExchange workOut(const Battle& battle, ExchangeDraft draft, const Habits& habits, const AppThrower& thrower)
{
    FormFiller known(std::move(draft), habits, thrower, Guess::None);
    Resolution resolution = known.run(battle);
    if (!resolution.prompt)
        return {std::move(known.draft), std::move(resolution), std::move(known.rows), std::move(known.undone),
                known.misfit};

    // A severe hit leads to a morale test, but may also end a charge early. The guess that shows more rows is taken.
    FormFiller mild(known.draft, habits, {}, Guess::Mild);
    FormFiller severe(known.draft, habits, {}, Guess::Severe);
    mild.run(battle);
    severe.run(battle);
    FormFiller& fuller = severe.rows.size() > mild.rows.size() ? severe : mild;
    return {std::move(fuller.draft), std::move(resolution), std::move(fuller.rows), std::move(known.undone),
            known.misfit ? known.misfit : fuller.misfit};
}

} // namespace battlesheet
