#include "import/Glossary.h"

#include "import/Vocabulary.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <numeric>

namespace battlesheet {
namespace {

constexpr qsizetype mostWordsInUnknownType = 4;
/// It keeps the pattern for all of them within what a regular expression can hold.
constexpr qsizetype longestFieldName = 20;

/// Blanks the longest short run of words that `isWanted`, and returns it as written. A run passes over blanks.
QString takeRun(QStringList& words, const std::function<bool(const QStringList&)>& isWanted)
{
    // Further into a piece than this, words are prose and no type.
    std::vector<QStringList> plain;
    std::ranges::transform(words.mid(0, 24), std::back_inserter(plain), wordsIn);
    for (auto length = std::min<qsizetype>(std::ssize(plain), 6); length > 0; --length) {
        for (qsizetype first = 0; first + length <= std::ssize(plain); ++first) {
            if (plain[first].isEmpty() || plain[first + length - 1].isEmpty() ||
                (first > 0 && anyMeans(plain[first - 1], "not")) ||
                !isWanted(std::accumulate(plain.begin() + first, plain.begin() + first + length, QStringList())))
                continue;
            const QString written = words.mid(first, length).join(u' ').simplified();
            std::fill_n(words.begin() + first, length, "\n");
            return trimmedOfMarks(written);
        }
    }
    return {};
}

/// The runs between the blanks, but for those that only joined what was taken.
QStringList leftOver(const QStringList& words)
{
    QStringList runs;
    for (const QString& run : words.join(u' ').split(u'\n')) {
        if (!std::ranges::all_of(wordsIn(run), [](const QString& word) { return means(word, "filler"); }))
            runs << trimmedOfMarks(run);
    }
    return runs;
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
    return !words.isEmpty() && words.size() <= mostWordsInUnknownType && !means(words[0], "filler|rank|ledBy") &&
           std::ranges::none_of(text, [](QChar each) { return each.isDigit(); });
}

} // namespace

void addTraits(const std::vector<std::string>& more, std::vector<std::string>& traits)
{
    std::ranges::copy_if(more, std::back_inserter(traits),
                         [&](const auto& it) { return std::ranges::count(traits, it) == 0; });
}

Glossary::Glossary(const RuleSet& rules, const std::map<QString, std::string>& taught) : m_rules(rules)
{
    const auto learn = [](auto& known, const QStringList& spellings, const auto& thing) {
        for (const QString& spelling : spellings) {
            if (const QString key = typeKey(wordsIn(spelling)); !key.isEmpty() && !known.contains(key))
                known.insert(key, thing);
        }
    };
    const auto spellingsOf = [](const std::string& id, const std::string& name) {
        // A list may have been written from a window in another language.
        static const QStringList codes = languages();
        static const std::vector<Language> spoken(codes.begin(), codes.end());
        QStringList spellings{display(id), display(name)};
        for (const Language& language : spoken)
            spellings << language.shippedName(name);
        return spellings;
    };
    for (const UnitType& type : rules.types)
        learn(m_named, spellingsOf(type.id, type.name), &type);
    for (const auto& [text, id] : taught) {
        if (const UnitType* type = findById(rules.types, id))
            learn(m_taught, {text}, type);
    }
    for (const Trait& trait : rules.traits)
        learn(m_traits, spellingsOf(trait.id, trait.name), trait.id);
    for (const ProfileField& field : profileFieldsOf(rules))
        learn(m_fields, spellingsOf(field.state.empty() ? field.id : field.state, field.name), field);

    // A key has lost its spaces and any closing "s". A number has any signs that cling to it, as in "4+" or 12".
    QStringList names;
    for (const QString& key : m_fields.keys())
        names << key.left(longestFieldName).split(QString(), Qt::SkipEmptyParts).join(" ?");
    m_fieldPattern = phrasePattern(
        QString(R"((?<=[ {separators}])(?:(?<before>%2) (?<name>%1)|(?<label>%1)(?: ?[:=]| {at})? ?(?<after>%2)))")
            .arg("(?:" + names.join(u'|') + R"()s?(?!\pL))", R"([+-]?[0-9][^ .{separators}]*+)"));
}

const UnitDescription& Glossary::senseOf(const QString& text)
{
    const auto known = m_senses.find(text);
    return known != m_senses.end() ? known->second : m_senses[text] = findSense(text);
}

UnitDescription Glossary::findSense(const QString& text) const
{
    UnitDescription found;
    QStringList words = text.simplified().split(u' ');
    // A type's own name may hold a trait's, as "Veteran legion" does, and a trait may stand within the usual words.
    if (takeType(words, found) && found.basis != UnitDescription::Basis::Partly) {
        takeTraits(words, found);
    } else {
        words = text.simplified().split(u' ');
        found = {};
        takeTraits(words, found);
        takeType(words, found);
    }
    found.notes = leftOver(words);

    const QStringList others = wordsIn(found.notes.join(u' '));
    if (found.basis == UnitDescription::Basis::Partly && others.isEmpty())
        found.basis = UnitDescription::Basis::Known;
    else if (found.basis == UnitDescription::Basis::Partly)
        found.written = text;
    // "Horse artillery" is no cavalry, even under rules that have no guns, and "Light heavy infantry" is neither.
    const bool isAtOdds =
        found.basis == UnitDescription::Basis::Partly
            ? found.type->arm != Arm::Artillery && anyMeans(others, "artillery")
            : others.size() == 1 && anyMeans(others, weightWords) && mentions(found.written, weightWords);
    return isAtOdds ? UnitDescription{.notes = {text}} : found;
}

bool Glossary::takeType(QStringList& words, UnitDescription& found) const
{
    found.written = takeRun(words, [&](const QStringList& run) {
        const QString key = typeKey(run);
        const UnitType* described =
            anyMeans({run.first(), run.last()}, "joining") ? nullptr : typeDescribed(m_rules, run);
        const bool areInitials = key.size() == 2;
        const bool isKnown = m_named.contains(key) || (described && (areInitials || anyMeans(run, weightWords)));
        found.type = (isKnown ? m_named : m_taught).value(key, described);
        if (found.type && !isKnown)
            found.basis = m_taught.contains(key) ? UnitDescription::Basis::Taught : UnitDescription::Basis::Partly;
        return found.type != nullptr;
    });
    return found.type != nullptr;
}

void Glossary::takeTraits(QStringList& words, UnitDescription& found) const
{
    std::string id;
    const auto isTrait = [&](const QStringList& run) {
        const auto usual = std::ranges::find_if(m_rules.traits, [&](const Trait& it) {
            return run.size() == 1 && means(run[0], "trait." + display(it.id));
        });
        id = m_traits.value(typeKey(run), usual == m_rules.traits.end() ? std::string() : usual->id);
        return !id.empty();
    };
    while (!m_rules.traits.empty() && !takeRun(words, isTrait).isEmpty())
        addTraits({id}, found.traits);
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
        const bool isWeight = all.type && words.size() == 1 && anyMeans(words, weightWords);
        if (const UnitType* weighed = isWeight ? typeDescribed(m_rules, wordsIn(all.written) + words) : nullptr) {
            all.type = weighed;
        } else if (piece.isAside) {
            addAside(piece.text, all);
        } else if (sense.type && &piece != typed) {
            all.notes.append(piece.text);
        } else {
            addTraits(sense.traits, all.traits);
            if (all.written.isEmpty() && m_rules.types.size() > 1 && sense.notes.size() == 1 &&
                couldBeType(sense.notes[0]))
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
        addTraits(sense.traits, all.traits);
        if (sense.type && !all.written.isEmpty())
            all.notes.append(all.written);
        if (sense.type)
            adoptType(sense, all);
    }
    all.notes += rest.size() == std::ssize(pieces) ? QStringList(aside) : rest;
}

UnitDescription Glossary::describeType(const QString& cell)
{
    const auto [found, isNew] = m_cells.try_emplace(cell);
    UnitDescription& whole = found->second;
    if (isNew)
        whole = {.type = typeMeant(m_rules, cell), .written = cell.left(limits::nameLength).simplified()};
    if (isNew && !whole.type && cell.size() <= longestLine) {
        if (const UnitDescription parts = describe(Phrase(cell.simplified()).pieces());
            parts.type || !parts.traits.empty())
            whole = parts;
    }
    return whole;
}

UnitDescription Glossary::describeQuality(const QString& cell) const
{
    UnitDescription found;
    QStringList words = QString(cell).replace(u',', ", ").replace(u'/', "/ ").simplified().split(u' ');
    takeTraits(words, found);
    found.notes = found.traits.empty() ? QStringList(cell) : leftOver(words);
    return found;
}

ProfileTexts Glossary::takeProfile(Phrase& phrase) const
{
    ProfileTexts found;
    for (const Phrase::Match& match : phrase.findAll(m_fieldPattern)) {
        const auto field =
            m_fields.constFind(typeKey(wordsIn(phrase.text(match, u"name") + phrase.text(match, u"label"))));
        const QString value = phrase.text(match, u"before") + phrase.text(match, u"after");
        bool isWhole = false;
        if (field == m_fields.cend() ||
            (field->isNumber() && (value.toUInt(&isWhole) > limits::trackBoxes || !isWhole)))
            continue;
        found.emplace_back(*field, WrittenField{value, field->title()});
        phrase.take(match);
    }
    return found;
}

} // namespace battlesheet
