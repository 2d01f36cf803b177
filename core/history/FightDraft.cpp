#include "history/FightDraft.h"

#include "battle/Answerers.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace battlesheet {

namespace {

using RowState = FormRow::State;

/// How a throw that is still missing is supposed to fall, in order to see which rows come after it.
enum class Guess { None, Mild, Severe };

/// A verdict is given for the level on the form, and stands from then on.
Answer judged(Answer answer, const FormRow& row)
{
    if (auto* roll = std::get_if<Throw>(&answer); roll && roll->verdict && !roll->judgedAt)
        roll->judgedAt = row.number();
    return answer;
}

std::optional<int> handfulOf(const FormRow& row)
{
    const auto* roll = std::get_if<ThrowPrompt>(&row.prompt);
    return roll && roll->step && roll->step->followsEarlierDice ? std::optional(roll->dice.count()) : std::nullopt;
}

/// Answers one run of `resolve` from a draft, and notes each question as a row.
class FormFiller {
public:
    FormFiller(FightDraft from, const Habits& habits, AppThrower thrower, Guess guess)
        : draft(std::move(from)), m_habits(habits), m_thrower(std::move(thrower)), m_guess(guess)
    {
    }

    Resolution run(const Battle& battle)
    {
        return resolve(battle, draft.action,
                       [this](const Battle& now, const Prompt& prompt) { return answer(now, prompt); });
    }

    FightDraft draft;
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

        // A choice depends on the throws before it, and so may a handful, so neither is made ahead of them.
        const bool canGoAhead = roll && !(roll->step && roll->step->followsEarlierDice);
        if (!m_guessing || canGoAhead) {
            row.answer = given(battle, row);
            const bool isSettled = !row.answer && (row.answer = settled(battle, prompt));
            if (row.answer || (row.answer = thrownByApp(battle, row)))
                row.state = isSettled ? RowState::Settled : RowState::Answered;
        }
        if (!row.answer && m_guessing)
            row.state = canGoAhead && habitOf(prompt).ownDice ? RowState::Ahead : RowState::Later;

        // A throw that is made again after a guess, as on a tie, may never be needed.
        if (roll && !m_guessing)
            m_repeatsMade = roll->repeat;
        if (!roll || roll->repeat <= m_repeatsMade || roll->test)
            rows.push_back(row);
        if (row.answer || m_guess == Guess::None)
            return row.answer;
        m_guessing = true;
        return roll ? guessed(*roll) : usualChoice(battle, prompt);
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
            if (named->handful == handfulOf(row) && !checkAnswer(battle, named->answer, row.prompt))
                return named->answer;
            draft.answers.erase(named);
            undone.push_back(row.key);
        }
        const SideIndex side = sideAsked(row.prompt);
        const auto found = std::ranges::find_if(draft.early, [&](const EarlyAnswer& it) {
            return it.side.value_or(side) == side && isMeantFor(battle, it.answer, row.prompt);
        });
        if (found == draft.early.end())
            return std::nullopt;
        const EarlyAnswer early = std::move(*found);
        draft.early.erase(found);
        if (const auto refusal = checkAnswer(battle, early.answer, row.prompt)) {
            misfit = refusal;
            return std::nullopt;
        }
        return draft.give(row, judged(early.answer, row), early.by).answer;
    }

    std::optional<Answer> settled(const Battle& battle, const Prompt& prompt) const
    {
        return std::visit(Overloaded{
                              [](const ThrowPrompt& roll) -> std::optional<Answer> {
                                  const auto verdict = certainVerdict(roll);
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
        return draft.give(row, m_thrower(battle, *roll, row.key), 0).answer;
    }

    Throw guessed(const ThrowPrompt& roll) const
    {
        Bands bands = roll.bands();
        if (m_guess == Guess::Severe)
            std::ranges::reverse(bands);
        const auto leading = std::ranges::find_if(bands, &Band::leadsOn);
        Throw thrown = (leading == bands.end() ? bands.front() : *leading).example;
        thrown.name = roll.name;
        return thrown;
    }

    const Habits& m_habits;
    AppThrower m_thrower;
    Guess m_guess;
    bool m_guessing = false;
    int m_repeatsMade = 0;
    std::map<QuestionKey, int> m_asked;
};

} // namespace

std::vector<EarlyAnswer> earlyAnswers(const Answers& answers)
{
    std::vector<EarlyAnswer> early;
    for (const Answer& answer : answers)
        early.push_back({answer});
    return early;
}

const NamedAnswer& FightDraft::give(const FormRow& row, Answer answer, int seat)
{
    NamedAnswer named{row.key, std::move(answer), nextAnswerId(sideAsked(row.prompt)), seat, handfulOf(row)};
    std::erase_if(answers, [&](const NamedAnswer& it) { return it.question == named.question; });
    return answers.emplace_back(std::move(named));
}

const NamedAnswer* FightDraft::answerTo(const QuestionKey& question) const
{
    const auto found = std::ranges::find(answers, question, &NamedAnswer::question);
    return found == answers.end() ? nullptr : &*found;
}

std::optional<int> FormRow::number() const
{
    const auto* roll = std::get_if<ThrowPrompt>(&prompt);
    return roll ? roll->number : std::nullopt;
}

const FormRow* WorkedFight::row(const QuestionKey& key) const
{
    const auto found = std::ranges::find(rows, key, &FormRow::key);
    return found == rows.end() ? nullptr : &*found;
}

const FormRow* WorkedFight::asked() const
{
    const auto found = std::ranges::find(rows, RowState::Asked, &FormRow::state);
    return found == rows.end() ? nullptr : &*found;
}

tl::expected<FightDraft, Refusal> WorkedFight::answered(const QuestionKey& key, Answer answer, int seat) const
{
    const FormRow* asking = row(key);
    if (!asking || !asking->takesAnswer())
        return tl::unexpected(Refusal());
    if (auto* roll = std::get_if<Throw>(&answer))
        roll->name = key.name;
    if (const auto refusal = checkAnswer(resolution.battle, answer, asking->prompt))
        return tl::unexpected(*refusal);

    FightDraft next = draft;
    next.give(*asking, judged(std::move(answer), *asking), seat);
    return next;
}

const NamedAnswer* WorkedFight::lastAnswerBy(int seat, const Habits& habits) const
{
    for (const NamedAnswer& named : draft.answers | std::views::reverse) {
        const FormRow* given = named.by == seat ? row(named.question) : nullptr;
        // Where the app throws for a side, taking its die back would only have it thrown again.
        const auto* roll = std::get_if<Throw>(&named.answer);
        if (given && (!roll || roll->source != DiceSource::App || habits.at(sideAsked(given->prompt).value).ownDice))
            return &named;
    }
    return nullptr;
}

WorkedFight workOut(const Battle& battle, FightDraft draft, const Habits& habits, const AppThrower& thrower)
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
