#pragma once

#include "text/CommandWords.h"
#include "text/TypedCommand.h"

namespace battlesheet {

/// Reads a line from left to right. The first thing that is missing or wrong settles the reading.
class CommandParser {
public:
    CommandParser(const Language& language, const Battle& battle, const QString& line, const CommandContext& context)
        : m_language(language),
          m_battle(battle),
          m_context(context),
          m_line(line.trimmed()),
          m_words(line.simplified().split(u' ', Qt::SkipEmptyParts))
    {
    }

    Reading read() &&;

private:
    using Kind = Reading::Kind;
    using Maybe = std::optional<Action>;

    const RuleSet& rules() const { return m_battle.rules(); }
    const UnitId& id(UnitIndex unit) const { return m_battle.unit(unit).id; }
    static bool isNumber(const QString& word)
    {
        return word.front().isDigit() || word.front() == u'.' || word.front() == u',';
    }
    template <class Word>
    bool is(const QString& typed, Word word) const
    {
        return isWord(m_language, typed, word);
    }
    template <class Word>
    bool begins(const QString& typed, Word word) const
    {
        return beginsWord(m_language, typed, word);
    }
    bool hasMore() const { return !m_settled && !m_words.isEmpty(); }

    std::nullopt_t settle(Kind kind, const QString& text);
    std::nullopt_t notUnderstood(const QString& word);
    template <class Value>
    Value valueOf(const Result<Value>& result)
    {
        if (!result)
            settle(Kind::Mistake, result.error().cause);
        return result.value_or(Value());
    }
    QString take(const QString& wanted);
    int takeCount(const QString& wanted);
    UnitIndex takeUnit(const QString& wanted);
    Maybe command();

    std::optional<Reading> clubLine(const QStringList& words) const;
    Maybe adopt(Reading reading);

    Maybe note();
    Action test(const ThrowId& name, Action action);

    Maybe find(std::vector<UnitIndex> found);
    Maybe findByName();

    Maybe troopCommand(TroopIndex index);
    PlainHit hits(UnitIndex unit);

    Maybe unitCommand(UnitIndex unit);

    // The words and dice of the published systems' fights, in `TypedFights.cpp`

    /// The rest of the line. Bare numbers are the throws in `order`, "morale=61" is that throw, and any other word goes
    /// to `other`, which says whether it understood.
    void rest(const std::vector<ThrowId>& order, const std::function<bool(const QString&)>& other = {});

    /// A number, or for a test the word "passed" or "failed".
    Result<Throw> typedThrow(const ThrowId& name, const QString& text) const;

    void give(const Result<Throw>& roll) { m_reading.request.given.emplace_back(valueOf(roll)); }

    bool modifier(const QString& word, Modifiers& modifiers);
    Fire fire(UnitIndex unit, UnitIndex target);

    Charge charge(UnitIndex unit, UnitIndex target, bool closes);

    /// After the word "fire": the units that shoot, or with none named the target itself.
    void defensiveFire(Charge& charge, UnitIndex charger);
    Bombard bombard(UnitIndex unit, UnitIndex target);

    Volley volley(UnitIndex unit, UnitIndex target, bool bothWays);

    // Checking the whole

    /// Each typed die with the label of its row in the form, so that the player sees which is which before Enter.
    QStringList diceNamed(const Action& action) const;
    void check(const Action& action);

    const Language& m_language;
    const Battle& m_battle;
    const CommandContext& m_context;
    QString m_line;
    QStringList m_words;
    QStringList m_details;
    Reading m_reading;
    bool m_settled = false;
};

} // namespace battlesheet
