#include "text/TypedMarks.h"

#include "battle/Verbs.h"
#include "text/CommandWords.h"
#include "text/Names.h"

#include <algorithm>
#include <numeric>

namespace battlesheet {

namespace {

bool looksLikeAmount(const QString& word)
{
    return word.front().isDigit() || QStringView(u"+-−=.,").contains(word.front());
}

/// A track, a marker or a counter, by its place in the rule set's list of those.
struct RecordMeant {
    enum class Kind { Track, Marker, Counter };

    Kind kind = Kind::Track;
    int place = 0;
    /// It was typed in full.
    bool isWhole = false;
};

std::optional<RecordMeant> recordMeant(const Language& language, const RuleSet& rules, const QString& typed)
{
    QStringList words;
    std::vector<RecordMeant> meanings;
    const auto add = [&](RecordMeant::Kind kind, const QStringList& each) {
        words << each;
        for (int place = 0; place < each.size(); ++place)
            meanings.push_back({kind, place});
    };
    using enum RecordMeant::Kind;
    add(Track, idsOf(rules.tracks));
    add(Marker, idsOf(rules.markers));
    add(Counter, idsOf(rules.counters));
    add(Track, namesOf(language, rules.tracks));
    add(Marker, namesOf(language, rules.markers));
    add(Counter, namesOf(language, rules.counters));
    const auto found = matchWord(words, typed);
    if (!found)
        return std::nullopt;
    return RecordMeant{meanings[*found].kind, meanings[*found].place, folded(words[*found]) == folded(typed)};
}

class MarkReader {
public:
    MarkReader(const Language& language, const Battle& battle, QStringList words)
        : m_language(language), m_battle(battle), m_rules(battle.rules()), m_words(std::move(words))
    {
    }

    std::optional<Reading> read() &&
    {
        if (m_words.size() < 2 || !takeBearers())
            return std::nullopt;
        if (m_words.isEmpty())
            return Reading{Reading::Kind::Unfinished, m_language.tr("What does it suffer?"), {}, m_units};
        if (!m_from && !beginsMarks(m_words.first()))
            return std::nullopt;

        while (!m_words.isEmpty() && !m_stop)
            takeMark();
        if (m_stop)
            return m_stop;
        return Reading{Reading::Kind::Play, {}, {m_steps.size() == 1 ? m_steps.front() : Several{m_steps}}, m_units};
    }

private:
    /// The units, the troop or the side that the line is about, and any enemy before the word "hits".
    bool takeBearers()
    {
        const auto first = typedUnit(m_battle, m_words[0]);
        const bool hits = isWord(m_language, m_words[1], Keyword::Hits) || isWord(m_language, m_words[1], Verb::Hit);
        if (first && hits && m_words.size() > 2 && !looksLikeAmount(m_words[2]) && typedUnit(m_battle, m_words[2])) {
            m_from = m_battle.unit(*first).id;
            m_units.push_back(*first);
            m_words.remove(0, 2);
        }
        while (!m_words.isEmpty() && (m_bearers.empty() || (!looksLikeAmount(m_words[0]) && m_words.size() > 1))) {
            const auto unit = typedUnit(m_battle, m_words[0]);
            if (!unit)
                break;
            m_bearers.push_back(m_battle.bearerOf(*unit));
            m_units.push_back(*unit);
            m_words.removeFirst();
        }
        if (!m_bearers.empty())
            return true;

        const QString word = m_words.takeFirst();
        if (const auto troop = typedTroop(m_battle, word))
            m_bearers.push_back(m_battle.bearerOf(*troop));
        else if (const auto side = typedSide(m_battle, word))
            m_bearers.push_back({*side});
        return !m_bearers.empty();
    }

    bool isForUnits() const { return m_bearers.front().unit.has_value(); }

    /// A whole name of a record comes before a verb, and a verb that is played before a part of a name.
    bool beginsMarks(const QString& word) const
    {
        if (isWord(m_language, word, Keyword::Clear))
            return isForUnits() || m_words.size() > 1;
        const auto record = recordMeant(m_language, m_rules, word);
        if (!isForUnits())
            return record && suitsTroopOrSide(*record);
        if (looksLikeAmount(word) || reasonMeant(word) || isWord(m_language, word, Keyword::Remove))
            return true;
        const auto verb = verbOf(m_language, word);
        return record && (record->isWhole || !verb || !isPlayed(*verb, m_rules));
    }

    bool suitsTroopOrSide(RecordMeant record) const
    {
        if (record.kind == RecordMeant::Kind::Counter)
            return m_rules.counters[record.place].on != CounterBearer::Unit;
        return record.kind == RecordMeant::Kind::Marker && m_bearers.front().troop &&
               m_rules.markers[record.place].on == MarkerBearer::Troop;
    }

    /// Only a whole word takes a unit off the table.
    std::optional<std::string> reasonMeant(const QString& word) const
    {
        for (const std::string& reason : removalReasons(m_rules)) {
            if (folded(word) == folded(display(reason)) || folded(word) == folded(m_language.shippedName(reason)))
                return reason;
        }
        return std::nullopt;
    }

    void stop(Reading::Kind kind, const QString& text)
    {
        if (!m_stop)
            m_stop = {kind, text, {}, m_units};
    }
    void notUnderstood(const QString& word)
    {
        stop(Reading::Kind::Mistake, m_language.say("“%1” means nothing here.", word.left(limits::nameLength)));
    }

    int numberIn(QString word)
    {
        bool isWhole = false;
        const int number = word.replace(u'−', u'-').toInt(&isWhole);
        if (!isWhole)
            stop(Reading::Kind::Mistake, m_language.say("“%1” is not a whole number.", word.left(limits::nameLength)));
        return number;
    }

    std::vector<int> takeAmounts()
    {
        std::vector<int> amounts;
        while (!m_words.isEmpty() && looksLikeAmount(m_words.first()))
            amounts.push_back(numberIn(m_words.takeFirst()));
        return amounts;
    }

    /// None at all is 1.
    static int sumOf(const std::vector<int>& amounts, bool clears)
    {
        const std::int64_t sum = amounts.empty() ? 1 : std::accumulate(amounts.begin(), amounts.end(), std::int64_t{0});
        return static_cast<int>(std::clamp<std::int64_t>(clears ? -sum : sum, -limits::hitTotal, limits::hitTotal));
    }

    const UnitId& idOf(Bearer bearer) const { return m_battle.unit(bearer.unit.value()).id; }

    void takeMark()
    {
        const bool clears = isWord(m_language, m_words.first(), Keyword::Clear);
        if (clears)
            m_words.removeFirst();
        if (m_words.isEmpty()) {
            stop(Reading::Kind::Unfinished, m_language.tr("Which track or marker?"));
            return;
        }
        if (looksLikeAmount(m_words.first()) && isForUnits()) {
            addHarm(takeAmounts(), clears);
            return;
        }

        const QString word = m_words.takeFirst();
        const auto record = recordMeant(m_language, m_rules, word);
        const auto reason = reasonMeant(word);
        if (isForUnits() && !(record && record->isWhole) && (reason || isWord(m_language, word, Keyword::Remove)))
            addRemoval(reason ? *reason : takeReason(), clears);
        else if (record && (isForUnits() || suitsTroopOrSide(*record)))
            addRecord(*record, clears);
        else
            notUnderstood(word);
    }

    /// The rest of the line.
    std::string takeReason()
    {
        const QString text = std::exchange(m_words, {}).join(u' ');
        if (text.size() > limits::nameLength)
            stop(Reading::Kind::Mistake,
                 m_language.say("This text is over the limit of %1 characters.", limits::nameLength));
        return reasonMeant(text).value_or(text.toStdString());
    }

    void addRemoval(const std::string& reason, bool clears)
    {
        for (const Bearer bearer : m_bearers)
            m_steps.emplace_back(Remove{idOf(bearer), clears ? std::string() : reason, !clears, m_from});
    }

    void addHarm(const std::vector<int>& amounts, bool clears)
    {
        for (const Bearer bearer : m_bearers) {
            Action harm = harmAction(m_battle, *bearer.unit, sumOf(amounts, clears), m_from);
            // Each number is a hit of its own, and a hit cannot be taken back by a number.
            if (auto* hit = std::get_if<PlainHit>(&harm)) {
                if (const int least = std::ranges::min(amounts); clears || least < 0)
                    notUnderstood(clears ? commandWord(m_language, Keyword::Clear) : QString::number(least));
                hit->total = amounts.front();
                hit->more.assign(amounts.begin() + 1, amounts.end());
            }
            m_steps.push_back(std::move(harm));
        }
    }

    void addRecord(RecordMeant record, bool clears)
    {
        using enum RecordMeant::Kind;
        std::optional<int> to;
        if (record.kind == Counter && m_words.value(0).startsWith(u'=')) {
            const QString word = m_words.takeFirst().mid(1);
            to = numberIn(word.isEmpty() && !m_words.isEmpty() ? m_words.takeFirst() : word);
        }
        const int amount = record.kind == Marker || to ? 0 : sumOf(takeAmounts(), clears);

        for (const Bearer bearer : m_bearers) {
            if (record.kind == Track) {
                m_steps.emplace_back(Mark{
                    .unit = idOf(bearer), .track = m_rules.tracks[record.place].id, .boxes = amount, .from = m_from});
            } else if (record.kind == Marker) {
                SetMarker action = bearer.unit ? toggleMarker(m_battle, *bearer.unit, record.place)
                                               : toggleMarker(m_battle, bearer.troop.value(), record.place);
                action.on = !clears;
                m_steps.emplace_back(action);
            } else {
                Count action = countTo(m_battle, bearer, record.place, 0);
                action.to = to;
                action.add = to ? std::nullopt : std::optional(amount);
                action.from = m_from;
                m_steps.emplace_back(action);
            }
        }
    }

    const Language& m_language;
    const Battle& m_battle;
    const RuleSet& m_rules;
    QStringList m_words;
    std::vector<Bearer> m_bearers;
    std::optional<UnitId> m_from;
    std::vector<UnitIndex> m_units;
    std::vector<Action> m_steps;
    /// The first thing that is missing or wrong.
    std::optional<Reading> m_stop;
};

} // namespace

std::optional<Reading> readMarks(const Language& language, const Battle& battle, const QStringList& words)
{
    return MarkReader(language, battle, words).read();
}

} // namespace battlesheet
