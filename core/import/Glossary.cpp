#include "import/Glossary.h"

#include "import/Lines.h"
#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int mostTokensInName = 6;
/// Further into a piece than this, words are prose and no type.
constexpr int mostTokensSearched = 24;
constexpr qsizetype mostWordsInUnknownType = 4;

QStringList spellingsOf(const std::string& id, const std::string& name)
{
    QStringList keys;
    for (const QString& text : {display(id), display(name), localName(name)})
        keys.append(typeKey(wordsIn(text)));
    keys.removeAll(QString());
    return keys;
}

/// The words and numbers of some tokens that begin and end with one. Those that are taken are passed over.
QStringList wordsOfTokens(const Phrase& phrase, int first, int end)
{
    const auto isWordy = [&](int at) {
        return !phrase[at].taken && (phrase.isWord(at) || phrase[at].kind == PhraseToken::Kind::Number);
    };
    QStringList words;
    for (int at = first; at < end && isWordy(first) && isWordy(end - 1); ++at) {
        if (isWordy(at))
            words += phrase[at].key.split(u' ');
    }
    return words;
}

/// Calls `tryRun` with the first token, the end and the words of each short run, the longest first, until it says yes.
template <class Try>
bool findRun(const Phrase& phrase, Try tryRun)
{
    const int size = std::min(phrase.size(), mostTokensSearched);
    for (int length = std::min(size, mostTokensInName); length > 0; --length) {
        for (int first = 0; first + length <= size; ++first) {
            const QStringList words = wordsOfTokens(phrase, first, first + length);
            if (!words.isEmpty() && !phrase.means(first - 1, "not") && tryRun(first, first + length, words))
                return true;
        }
    }
    return false;
}

/// The runs of tokens that are not taken, but for those that only joined what was.
QStringList leftOver(const Phrase& phrase)
{
    QStringList runs;
    for (int first = 0; first < phrase.size(); first = phrase.nextTaken(first) + 1) {
        const int end = phrase.nextTaken(first);
        bool hasMeaning = false;
        for (int at = first; at < end; ++at)
            hasMeaning |= !phrase.means(at, "filler") && !phrase.isBreak(at) && !phrase.isSign(at, u".-/&+");
        if (hasMeaning)
            runs.append(trimmedOfMarks(phrase.text(first, end)));
    }
    return runs;
}

void addTraits(const std::vector<std::string>& more, UnitDescription& all)
{
    for (const std::string& trait : more) {
        if (std::ranges::count(all.traits, trait) == 0)
            all.traits.push_back(trait);
    }
}

void adoptType(const UnitDescription& sense, UnitDescription& all)
{
    all.type = sense.type;
    all.basis = sense.basis;
    all.written = sense.written;
}

bool couldBeType(const QString& text)
{
    const QStringList words = wordsIn(text);
    return !words.isEmpty() && words.size() <= mostWordsInUnknownType && !wordsFor("filler").has(words[0]) &&
           !wordsFor("rank").has(words[0]) && !wordsFor("ledBy").has(words[0]) &&
           std::ranges::none_of(text, [](QChar each) { return each.isDigit(); });
}

} // namespace

Glossary::Glossary(const RuleSet& rules, const std::map<QString, std::string>& taught)
    : m_rules(rules), m_taughtTexts(taught)
{
    for (const UnitType& type : rules.types) {
        for (const QString& key : spellingsOf(type.id, type.name))
            m_named.insert(key, m_named.value(key, &type));
    }
    for (const auto& [text, id] : taught) {
        const QString key = typeKey(wordsIn(text));
        if (const UnitType* type = findById(rules.types, id); type && !key.isEmpty())
            m_taught.insert(key, type);
    }
    for (const Trait& trait : rules.traits) {
        for (const QString& key : spellingsOf(trait.id, trait.name))
            m_traits.insert(key, trait.id);
    }
    for (const ProfileField& field : profileFieldsOf(rules)) {
        for (const QString& key : spellingsOf(field.state.empty() ? field.id : field.state, field.name))
            m_fields.insert(key, field);
    }
}

const UnitDescription& Glossary::senseOf(const QString& text)
{
    const auto known = m_senses.find(text);
    return known != m_senses.end() ? known->second : m_senses[text] = findSense(text);
}

UnitDescription Glossary::findSense(const QString& text) const
{
    UnitDescription found;
    Phrase phrase(text);
    // A type's own name may hold a trait's, as "Veteran legion" does, and a trait may stand within the usual words.
    if (findType(phrase, found) && found.basis != UnitDescription::Basis::Partly) {
        takeTraits(phrase, found);
    } else {
        phrase = Phrase(text);
        found = {};
        takeTraits(phrase, found);
        findType(phrase, found);
    }
    found.notes = leftOver(phrase);

    const QStringList others = wordsIn(found.notes.join(u' '));
    // "Horse artillery" is no cavalry, even under rules that have no guns.
    if (found.basis == UnitDescription::Basis::Partly && found.type->arm != Arm::Artillery &&
        wordsFor("artillery").hasAny(others))
        return {.notes = {text}};
    if (found.basis == UnitDescription::Basis::Partly && others.isEmpty())
        found.basis = UnitDescription::Basis::Known;
    else if (found.basis == UnitDescription::Basis::Partly)
        found.written = text;
    // "Light heavy infantry"
    if (found.type && found.basis == UnitDescription::Basis::Known && std::ranges::any_of(others, isWeightWord) &&
        std::ranges::any_of(wordsIn(found.written), isWeightWord) && others.size() == 1)
        return {.notes = {text}};
    return found;
}

bool Glossary::findType(Phrase& phrase, UnitDescription& found) const
{
    return findRun(phrase, [&](int first, int end, const QStringList& words) {
        const QString key = typeKey(words);
        const bool hasLooseEnd = phrase.means(first, "joining") || phrase.means(end - 1, "joining");
        const UnitType* described = hasLooseEnd ? nullptr : typeDescribed(m_rules, words);
        const bool areInitials = key.size() == 2;
        if (m_named.contains(key) || (described && (areInitials || std::ranges::any_of(words, isWeightWord)))) {
            found.type = m_named.value(key, described);
        } else if (m_taught.contains(key)) {
            found.type = m_taught.value(key);
            found.basis = UnitDescription::Basis::Taught;
        } else if (described) {
            found.type = described;
            found.basis = UnitDescription::Basis::Partly;
        } else {
            return false;
        }
        found.written = phrase.take(first, end);
        return true;
    });
}

void Glossary::takeTraits(Phrase& phrase, UnitDescription& found) const
{
    const auto traitMeant = [this](const QStringList& words) {
        for (const Trait& trait : m_rules.traits) {
            const WordList* others = words.size() == 1 ? findWords("trait." + display(trait.id)) : nullptr;
            if (others && others->has(words[0]) && !m_traits.contains(typeKey(words)))
                return trait.id;
        }
        return m_traits.value(typeKey(words));
    };
    findRun(phrase, [&](int first, int end, const QStringList& words) {
        if (const std::string id = traitMeant(words); !id.empty() && phrase.nextTaken(first) >= end) {
            addTraits({id}, found);
            phrase.take(first, end);
        }
        return false;
    });
}

UnitDescription Glossary::describe(const std::vector<PhrasePiece>& pieces)
{
    UnitDescription all;
    // The surest piece gives the type: one that says nothing else, or failing that the first that has any.
    const PhrasePiece* typed = nullptr;
    for (const PhrasePiece& piece : pieces) {
        const UnitDescription& sense = senseOf(piece.text);
        const bool isSurer = !typed || (sense.notes.isEmpty() && !senseOf(typed->text).notes.isEmpty());
        if (!piece.isAside && sense.type && isSurer)
            typed = &piece;
    }
    if (typed)
        adoptType(senseOf(typed->text), all);

    for (const PhrasePiece& piece : pieces) {
        const UnitDescription& sense = senseOf(piece.text);
        // "Cavalry, heavy" or "infantry (light)"
        const QStringList words = wordsIn(piece.text);
        const bool isWeight = all.type && words.size() == 1 && isWeightWord(words[0]);
        if (const UnitType* weighed = isWeight ? typeDescribed(m_rules, wordsIn(all.written) + words) : nullptr) {
            all.type = weighed;
        } else if (piece.isAside) {
            addAside(piece.text, all);
        } else if (sense.type && &piece != typed) {
            all.notes.append(piece.text);
        } else {
            addTraits(sense.traits, all);
            const bool isUnknownType = all.written.isEmpty() && m_rules.types.size() > 1 && sense.notes.size() == 1 &&
                                       couldBeType(sense.notes[0]);
            if (isUnknownType)
                all.written = sense.notes[0];
            else
                all.notes += sense.notes;
        }
    }
    return all;
}

/// Brackets hold remarks of all kinds, so only what is wholly a type or a trait is taken from them.
void Glossary::addAside(const QString& aside, UnitDescription& all)
{
    const std::vector<PhrasePiece> pieces = Phrase(aside).pieces();
    QStringList rest;
    for (const PhrasePiece& piece : pieces) {
        const UnitDescription& sense = senseOf(piece.text);
        if (!sense.notes.isEmpty() || (sense.type && all.type)) {
            rest.append(piece.text);
            continue;
        }
        addTraits(sense.traits, all);
        if (sense.type && !all.written.isEmpty())
            all.notes.append(all.written);
        if (sense.type)
            adoptType(sense, all);
    }
    if (rest.size() == std::ssize(pieces))
        all.notes.append(aside);
    else
        all.notes += rest;
}

UnitDescription Glossary::describeType(const QString& cell)
{
    if (const auto known = m_cells.constFind(cell); known != m_cells.cend())
        return *known;
    const QString written = cell.left(limits::nameLength).simplified();
    UnitDescription found{.type = typeMeant(m_rules, cell), .written = written};
    if (const auto taught = m_taughtTexts.find(nameKey(written)); !found.type && taught != m_taughtTexts.end())
        found = {findById(m_rules.types, taught->second), UnitDescription::Basis::Taught, written};
    if (!found.type && cell.size() <= longestLine) {
        const UnitDescription parts = describe(Phrase(cell.simplified()).pieces());
        found = parts.type || !parts.traits.empty() ? parts : UnitDescription{.written = written};
    }
    return m_cells[cell] = found;
}

UnitDescription Glossary::describeQuality(const QString& cell) const
{
    UnitDescription found;
    if (cell.size() > longestLine)
        return {.notes = {cell}};
    Phrase phrase(cell);
    takeTraits(phrase, found);
    found.notes = found.traits.empty() ? QStringList(cell) : leftOver(phrase);
    return found;
}

ProfileTexts Glossary::takeProfile(Phrase& phrase) const
{
    // A number with any signs that cling to it, as in "4+" or 12".
    const auto endOfValue = [&](int at) {
        const int first = at + int{phrase.isSign(at, u"+-") && phrase[at + 1].joined};
        int end = phrase[first].kind == PhraseToken::Kind::Number && !phrase[first].taken ? first + 1 : at;
        while (end > at && phrase[end].joined && !phrase.isBreak(end) && !phrase.isSign(end, u"."))
            ++end;
        return end;
    };
    ProfileTexts found;
    const auto takeValue = [&](const ProfileField& field, int value, int first, int end) {
        const QString text = phrase.text(value, endOfValue(value));
        bool isWhole = false;
        const bool fits = text.toUInt(&isWhole) <= limits::trackBoxes && isWhole;
        if (text.isEmpty() || (field.isNumber() && !fits))
            return false;
        found.emplace_back(field, WrittenField{text, field.title()});
        phrase.take(first, end);
        return true;
    };
    for (int at = 1; at < phrase.size() && !m_fields.isEmpty(); ++at) {
        for (int end = at + 3; end > at; --end) {
            const auto field = m_fields.constFind(typeKey(wordsOfTokens(phrase, at, end)));
            if (field == m_fields.cend() || phrase.nextTaken(at) < end)
                continue;
            int before = at - 1;
            while (before > 0 && phrase[before].joined && !phrase.isBreak(before - 1))
                --before;
            const int after = end + int{phrase.isSign(end, u":=") || phrase.means(end, "at")};
            if ((before > 0 && endOfValue(before) == at && takeValue(*field, before, before, end)) ||
                takeValue(*field, after, at, endOfValue(after)))
                break;
        }
    }
    return found;
}

} // namespace battlesheet
