#include "text/TypedCommand.h"

#include "analysis/Measures.h"
#include "battle/Answerers.h"
#include "battle/Resolve.h"
#include "text/CommandWords.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/StoredWords.h"
#include "text/TypedNumbers.h"

namespace battlesheet {
namespace {

using Kind = Reading::Kind;

/// Reads a line from left to right. The first thing that is missing or wrong settles the reading.
class Parser {
public:
    Parser(const Language& language, const Battle& battle, const QString& line, const CommandContext& context)
        : m_language(language),
          m_battle(battle),
          m_context(context),
          m_line(line.trimmed()),
          m_words(line.simplified().split(u' ', Qt::SkipEmptyParts))
    {
    }

    Reading read() &&
    {
        if (m_line.size() > limits::actionLineBytes)
            return {Kind::Mistake,
                    m_language.say("The line is over the limit of %1 KB.", limits::actionLineBytes / 1024)};
        if (m_words.isEmpty())
            return {};
        if (const auto action = command(); action && !m_settled)
            check(*action);
        return std::move(m_reading);
    }

private:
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

    std::nullopt_t settle(Kind kind, const QString& text)
    {
        if (!std::exchange(m_settled, true)) {
            m_reading.kind = kind;
            m_reading.text = text;
        }
        return std::nullopt;
    }
    std::nullopt_t notUnderstood(const QString& word)
    {
        return settle(Kind::Mistake, m_language.say("“%1” means nothing here.", word.left(limits::nameLength)));
    }
    template <class Value>
    Value valueOf(const Result<Value>& result)
    {
        if (!result)
            settle(Kind::Mistake, result.error().cause);
        return result.value_or(Value());
    }
    QString take(const QString& wanted)
    {
        if (m_words.isEmpty())
            settle(Kind::Unfinished, wanted);
        return m_words.isEmpty() ? QString() : m_words.takeFirst();
    }
    int takeCount(const QString& wanted)
    {
        const QString word = take(wanted);
        bool isWhole = false;
        const int count = word.toInt(&isWhole);
        if (!isWhole || count < 0)
            settle(Kind::Mistake, m_language.say("“%1” is not a whole number.", word.left(limits::nameLength)));
        return std::max(0, count);
    }
    UnitIndex takeUnit(const QString& wanted)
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

    Maybe command()
    {
        const QString first = m_words.first();
        const QString second = m_words.value(1);
        if (const auto unit = typedUnit(m_battle, first); unit && !second.isEmpty()) {
            m_words.removeFirst();
            return unitCommand(*unit);
        } else if (unit) {
            return find({*unit});
        }
        if (const auto troop = typedTroop(m_battle, first);
            troop && second.size() > 1 && (begins(second, Verb::Move) || begins(second, Keyword::Officer)))
            return troopCommand(*troop);

        if (const auto troop = typedTroop(m_battle, first);
            troop && namesTroopMarker(m_words.last()) && m_words.size() == (is(second, Keyword::Clear) ? 3 : 2)) {
            const SetMarker action{.troop = m_battle.troop(*troop).id,
                                   .marker = typedItem(m_language, rules().markers, m_words.last())->id,
                                   .on = m_words.size() == 2};
            m_words.clear();
            return action;
        }

        const SideId& side = m_battle.side(m_battle.activeSide()).id;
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
            rest(std::vector(m_words.size(), is(first, Verb::Move) ? ThrowName::Control : ThrowName::Morale));
            return is(first, Verb::Move) ? Action(MoveAll{side}) : Action(RallyAll{side});
        }

        const bool isTotal = m_words.size() == 1 && typedDecimal(first) && m_context.takesBareNumber;
        const bool isOrder =
            !second.isEmpty() && verbOf(m_language, first) && (isNumber(second) || typedUnit(m_battle, second));
        if (m_context.selected && (isTotal || isOrder))
            return unitCommand(*m_context.selected);
        return findByName();
    }

    Maybe note()
    {
        const QString text = m_line.mid(std::exchange(m_words, {}).first().size()).trimmed();
        if (text.isEmpty())
            return settle(Kind::Unfinished, m_language.tr("Type the note."));
        return Note{text.toStdString()};
    }

    Action test(ThrowName name, Action action)
    {
        rest({name});
        return action;
    }

    Maybe find(std::vector<UnitIndex> found)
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

    Maybe findByName()
    {
        const QString wanted = folded(m_line);
        std::vector<UnitIndex> found;
        for (const UnitIndex unit : m_battle.units()) {
            if (folded(display(id(unit))).startsWith(wanted) ||
                folded(display(m_battle.unit(unit).name)).contains(wanted))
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

    Maybe troopCommand(TroopIndex index)
    {
        const Troop& troop = m_battle.troop(index);
        const bool moves = begins(m_words[1], Verb::Move);
        m_words.remove(0, 2);
        if (moves)
            return test(ThrowName::Control, Move{troop.id});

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

    bool namesTroopMarker(const QString& word) const
    {
        const Marker* marker = typedItem(m_language, rules().markers, word);
        return marker && marker->on == MarkerBearer::Troop;
    }

    QStringList recordWords() const
    {
        return idsOf(rules().tracks) + idsOf(rules().markers) + namesOf(m_language, rules().tracks) +
               namesOf(m_language, rules().markers);
    }

    /// A whole name of a track or a marker comes before a verb, and a verb that is played before a part of a name.
    bool meansRecord(UnitIndex unit, const QString& word) const
    {
        if (isNumber(word) || word.front() == u'-')
            return lossUnitOf(rules()) == LossUnit::Units && mainTrackOf(m_battle, unit);
        const QStringList words = recordWords();
        const auto found = matchWord(words, word);
        if (!found)
            return !words.isEmpty() && is(word, Keyword::Clear);
        const auto verb = verbOf(m_language, word);
        return folded(words[*found]) == folded(word) || !verb || !isPlayed(*verb, rules());
    }

    /// "3", "ammo", "ammo 2" or "disordered", each of which may follow "clear".
    Maybe recordCommand(UnitIndex unit)
    {
        const bool clears = is(m_words.first(), Keyword::Clear);
        if (clears)
            m_words.removeFirst();
        if (m_words.isEmpty())
            return settle(Kind::Unfinished, m_language.tr("Which track or marker?"));

        std::optional<int> track = mainTrackOf(m_battle, unit);
        if (const auto found = matchWord(recordWords(), m_words.first()); found && !isNumber(m_words.first())) {
            m_words.removeFirst();
            const auto tracks = static_cast<int>(rules().tracks.size());
            track = static_cast<int>(*found % (tracks + std::ssize(rules().markers)));
            if (*track >= tracks) {
                SetMarker action = toggleMarker(m_battle, unit, *track - tracks);
                action.on = !clears;
                return action;
            }
        }
        if (!track)
            return notUnderstood(m_words.first());

        int boxes = m_words.isEmpty() ? 1 : 0;
        while (hasMore()) {
            const bool isNegative = m_words.first().startsWith(u'-');
            m_words.first().remove(0, isNegative ? 1 : 0);
            boxes += std::min(takeCount({}), limits::figures) * (isNegative ? -1 : 1);
        }
        return Mark{id(unit), rules().tracks[*track].id, clears ? -boxes : boxes};
    }

    PlainHit hits(UnitIndex unit)
    {
        PlainHit action{id(unit), takeCount(m_language.tr("What is the total?"))};
        while (hasMore() && isNumber(m_words.first()))
            action.more.push_back(takeCount({}));
        return action;
    }

    Maybe unitCommand(UnitIndex unit)
    {
        m_reading.units.push_back(unit);
        if (meansRecord(unit, m_words.first()))
            return recordCommand(unit);
        if (is(m_words.first(), Keyword::Note)) {
            const QString text = std::exchange(m_words, {}).mid(1).join(u' ');
            if (text.size() > limits::nameLength)
                return settle(Kind::Mistake,
                              m_language.say("This text is over the limit of %1 characters.", limits::nameLength));
            return EditUnit{.unit = id(unit), .note = text.toStdString()};
        }

        std::optional<Verb> verb = markingVerb(rules());
        if (!isNumber(m_words.first())) {
            const QString word = m_words.takeFirst();
            if (verb = verbOf(m_language, word); !verb)
                return notUnderstood(word);
        }
        // "Fire" is whatever this unit shoots with.
        if (verb == Verb::Fire)
            verb = shootingVerb(m_battle, unit);

        const UnitIndex target = takesTarget(*verb) ? takeUnit(m_language.tr("Which unit is the target?")) : unit;
        switch (*verb) {
        case Verb::Hit: return hits(unit);
        case Verb::Lose: return Casualties{id(unit), takeCount(m_language.tr("How many figures?"))};
        case Verb::Regain: return Casualties{id(unit), -takeCount(m_language.tr("How many figures?"))};
        case Verb::Move: return test(ThrowName::Control, Move{m_battle.troop(m_battle.unit(unit).troop).id});
        case Verb::Close: return test(ThrowName::Control, Close{id(unit)});
        case Verb::Morale: return test(ThrowName::Morale, TestMorale{id(unit)});
        case Verb::Rally: return test(ThrowName::Morale, Rally{id(unit)});
        case Verb::Fire: return fire(unit, target);
        case Verb::Charge: return charge(unit, target, true);
        case Verb::Melee: return charge(unit, target, false).melee;
        case Verb::Bombard: return bombard(unit, target);
        case Verb::Volley: return volley(unit, target, false);
        case Verb::Exchange: return volley(unit, target, true);
        }
        return std::nullopt;
    }

    /// The rest of the line. Bare numbers are the throws in `order`, "morale=61" is that throw, and any other word goes
    /// to `other`, which says whether it understood.
    void rest(const std::vector<ThrowName>& order, const std::function<bool(const QString&)>& other = {})
    {
        constexpr auto names = wordsOf(ThrowName{});
        for (std::size_t next = 0; hasMore();) {
            const QString word = m_words.takeFirst();
            const auto named =
                word.contains(u'=') ? matchWord({names.begin(), names.end()}, word.section(u'=', 0, 0)) : std::nullopt;
            if (named && static_cast<ThrowName>(*named) == ThrowName::Artillery)
                give(typedAverageThrow(word.section(u'=', 1)));
            else if (named)
                give(typedThrow(static_cast<ThrowName>(*named), word.section(u'=', 1)));
            else if (isNumber(word) && next < order.size())
                give(typedPercentageThrow(order[next++], word));
            else if (!other || !other(word))
                notUnderstood(word);
        }
    }

    /// A number, or for a test the word "passed" or "failed".
    Result<Throw> typedThrow(ThrowName name, const QString& text) const
    {
        const auto word = matchWord(
            {"passed", "failed", verdictName(m_language, Verdict::Passed), verdictName(m_language, Verdict::Failed)},
            text);
        if (!word || !isTest(name))
            return typedPercentageThrow(name, text);
        return Throw{.name = name, .verdict = static_cast<Verdict>(*word % 2)};
    }

    void give(const Result<Throw>& roll)
    {
        const Throw given = valueOf(roll);
        m_reading.request.given.emplace_back(given);
        m_details << throwName(m_language, given.name) + u' ' +
                         (given.verdict ? verdictName(m_language, *given.verdict) : m_language.display(given.total));
    }

    bool modifier(const QString& word, Modifiers& modifiers)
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

    Fire fire(UnitIndex unit, UnitIndex target)
    {
        Fire action{id(unit), id(target)};
        rest({ThrowName::Fire, ThrowName::Control, ThrowName::Morale},
             [&](const QString& word) { return modifier(word, action.modifiers); });
        return action;
    }

    Charge charge(UnitIndex unit, UnitIndex target, bool closes)
    {
        std::vector order{ThrowName::AttackerHit, ThrowName::DefenderHit, ThrowName::AttackerWin,
                          ThrowName::DefenderWin};
        if (shuns(m_battle.typeOf(target), m_battle.typeOf(unit)))
            order = {ThrowName::Evade};
        if (closes && rules().plays.officers)
            order.insert(order.begin(), ThrowName::Control);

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

    /// After the word "fire": the units that shoot, or with none named the target itself.
    void defensiveFire(Charge& charge, UnitIndex charger)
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

    Bombard bombard(UnitIndex unit, UnitIndex target)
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

    Volley volley(UnitIndex unit, UnitIndex target, bool bothWays)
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

    void check(const Action& action)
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
        m_details.prepend(actionText(m_language, m_battle, action));
        m_reading.request.action = action;
        settle(Kind::Play, m_details.join(", "));
    }

    const Language& m_language;
    const Battle& m_battle;
    const CommandContext& m_context;
    QString m_line;
    QStringList m_words;
    QStringList m_details;
    Reading m_reading;
    bool m_settled = false;
};

} // namespace

Reading readCommand(const Language& language, const Battle& battle, const QString& line, const CommandContext& context)
{
    return Parser(language, battle, line, context).read();
}

} // namespace battlesheet
