// What may follow the target in a typed fight: modifiers, supports, ranges and dice.

#include "text/CommandParser.h"
#include "text/Names.h"
#include "text/StoredWords.h"
#include "text/TypedNumbers.h"

namespace battlesheet {

void CommandParser::rest(const std::vector<ThrowId>& order, const std::function<bool(const QString&)>& other)
{
    QStringList names;
    for (const ThrowId& name : throws::published)
        names << display(name);
    for (std::size_t next = 0; hasMore();) {
        const QString word = m_words.takeFirst();
        const auto named = word.contains(u'=') ? matchWord(names, word.section(u'=', 0, 0)) : std::nullopt;
        if (named && throws::published.at(*named) == throws::artillery)
            give(typedAverageThrow(word.section(u'=', 1)));
        else if (named)
            give(typedThrow(throws::published.at(*named), word.section(u'=', 1)));
        else if (isNumber(word) && next < order.size())
            give(typedPercentageThrow(order[next++], word));
        else if (!other || !other(word))
            notUnderstood(word);
    }
}

Result<Throw> CommandParser::typedThrow(const ThrowId& name, const QString& text) const
{
    const auto word = matchWord(
        {"passed", "failed", verdictName(m_language, Verdict::Passed), verdictName(m_language, Verdict::Failed)}, text);
    if (!word || std::ranges::count(throws::tests, name) == 0)
        return typedPercentageThrow(name, text);
    return Throw{.name = name, .verdict = static_cast<Verdict>(*word % 2)};
}

bool CommandParser::modifier(const QString& word, Modifiers& modifiers)
{
    if (const NamedModifier* named = typedItem(m_language, rules().modifiers, word)) {
        modifiers.emplace_back(named->id);
        m_details << m_language.shippedName(named->name);
    } else if (const auto numbers = typedModifiers(word); numbers && !isNumber(word)) {
        modifiers.insert(modifiers.end(), numbers->begin(), numbers->end());
        m_details << word;
    } else {
        return false;
    }
    return true;
}

Fire CommandParser::fire(UnitIndex unit, UnitIndex target)
{
    Fire action{id(unit), id(target)};
    rest({throws::fire, throws::control, throws::morale},
         [&](const QString& word) { return modifier(word, action.modifiers); });
    return action;
}

Charge CommandParser::charge(UnitIndex unit, UnitIndex target, bool closes)
{
    std::vector order{throws::attackerHit, throws::defenderHit, throws::attackerWin, throws::defenderWin};
    if (shuns(m_battle.typeOf(target), m_battle.typeOf(unit)))
        order = {throws::evade};
    if (closes && rules().plays.officers)
        order.insert(order.begin(), throws::control);

    Charge action{{id(unit), id(target)}};
    Modifiers* modifiers = &action.melee.attackerModifiers;
    rest(order, [&](const QString& word) {
        if (is(word, Keyword::With)) {
            const UnitIndex supporter = takeUnit(m_language.tr("Which unit supports?"));
            const bool forAttacker = m_battle.sideOf(supporter) == m_battle.sideOf(unit);
            (forAttacker ? action.melee.attackerSupport : action.melee.defenderSupport) = id(supporter);
            m_details << m_language.say("%1 supports", id(supporter));
        } else if (is(word, Keyword::Versus)) {
            modifiers = &action.melee.defenderModifiers;
            m_details << word;
        } else if (closes && begins(word, Verb::Fire)) {
            defensiveFire(action, unit);
            modifiers = &action.fireModifiers;
        } else {
            return modifier(word, *modifiers);
        }
        return true;
    });
    return action;
}

void CommandParser::defensiveFire(Charge& charge, UnitIndex charger)
{
    const std::size_t before = charge.fireFrom.size();
    while (hasMore() && typedUnit(m_battle, m_words.first())) {
        const UnitIndex shooter = takeUnit({});
        const Bombard guns = m_context.guns.shotFor(m_battle, shooter, charger);
        const bool isBattery = shootingVerb(m_battle, shooter) == Verb::Bombard;
        DefensiveShot& shot =
            charge.fireFrom.emplace_back(DefensiveShot{id(shooter), {}, isBattery ? guns.posture : std::string()});
        const auto isCanister = [&](int place) { return is(m_words.value(place), Keyword::Canister); };
        // A bare number is a die, so a range needs its unit of length, or the word "canister" beside it.
        const bool isNamed = isBattery && (isCanister(0) || isCanister(1));
        if (isNamed && isCanister(0))
            m_words.removeFirst();
        if (isBattery && hasMore() && isNumber(m_words.first()) && (isNamed || !m_words.first().back().isDigit()))
            shot.range = valueOf(typedDistance(m_language, rules(), m_words.takeFirst()));
        if (isNamed && isCanister(0))
            m_words.removeFirst();
        m_details << m_language.say("%1 fires", id(shooter));
    }
    if (charge.fireFrom.size() == before) {
        charge.defensiveFire = true;
        m_details << m_language.tr("defensive fire");
    }
}

Bombard CommandParser::bombard(UnitIndex unit, UnitIndex target)
{
    const std::vector<Posture> postures = posturesFor(m_battle, target);
    Bombard action = m_context.guns.shotFor(m_battle, unit, target);
    QStringList numbers;
    rest({}, [&](const QString& word) {
        if (isNumber(word))
            numbers << word;
        else if (numbers.size() == 1 && word.size() > 1 && typedDecimal(numbers.first() + word))
            numbers.first() += word;
        else if (begins(word, Keyword::Ball) || begins(word, Keyword::Canister))
            action.ammo = begins(word, Keyword::Ball) ? Ammo::Ball : Ammo::Canister;
        else if (const Posture* posture = typedItem(m_language, postures, word))
            action.posture = posture->id;
        else if (const Posture* other = typedItem(m_language, rules().artillery.postures, word))
            settle(Kind::Mistake, m_language.say("“%1” is no posture for %2.", m_language.shippedName(other->name),
                                                 unitName(m_battle, target)));
        else
            return false;
        return true;
    });
    if (numbers.isEmpty()) {
        settle(Kind::Unfinished, m_language.tr("What is the range?"));
        return action;
    }
    action.range = valueOf(typedDistance(m_language, rules(), numbers.takeFirst()));
    m_details << distanceText(m_language, rules(), action.range);
    if (!numbers.isEmpty())
        give(typedAverageThrow(numbers.join(u' ')));
    return action;
}

Volley CommandParser::volley(UnitIndex unit, UnitIndex target, bool bothWays)
{
    Volley action{id(unit), id(target), valueOf(typedDecimal(take(m_language.tr("What is the percentage?"))))};
    const bool another = hasMore() && isNumber(m_words.first());
    if (bothWays)
        action.replyPercent = another ? valueOf(typedDecimal(m_words.takeFirst())) : action.percent;
    else if (another)
        action.firers = takeCount({});
    m_details << m_language.tr("%n firer(s)", nullptr, action.firers.value_or(m_battle.firers(unit))) + " × " +
                     percentText(m_language, action.percent);
    if (action.replyPercent)
        m_details << m_language.tr("%n firer(s)", nullptr, m_battle.firers(target)) + " × " +
                         percentText(m_language, *action.replyPercent);
    rest({});
    return action;
}

} // namespace battlesheet
