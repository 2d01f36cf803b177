#include "text/TypedAct.h"

#include "battle/Answerers.h"
#include "battle/Resolve.h"
#include "text/CommandWords.h"
#include "text/Error.h"

#include <QRegularExpression>

namespace battlesheet {

namespace {

/// A word that tells a procedure something.
struct Telling {
    QString word;
    /// Null for a weapon.
    const Ask* ask = nullptr;
    /// The id of the choice, or the name of the weapon.
    std::string meaning;
    std::string name;
};

std::vector<Telling> tellingsOf(const Language& language, const Battle& battle, const Procedure& procedure,
                                UnitIndex unit)
{
    std::vector<Telling> all;
    const auto add = [&](const Ask* ask, const std::string& id, const std::string& name) {
        for (const QString& word : {language.shippedName(name), display(id)})
            all.push_back({word.toLower().replace(u' ', u'-'), ask, id, name});
    };
    for (const Ask& ask : procedure.asks) {
        if (ask.choices.empty())
            add(&ask, ask.id, ask.name);
        for (const AskChoice& choice : ask.choices)
            add(&ask, choice.id, choice.name);
    }
    for (const Weapon& weapon : procedure.weapon ? battle.outfitOf(unit).weapons() : std::vector<Weapon>())
        add(nullptr, weapon.name, weapon.name);
    return all;
}

QStringList wordsIn(const std::vector<Telling>& tellings)
{
    QStringList words;
    for (const Telling& telling : tellings)
        words << telling.word;
    return words;
}

std::optional<int> wholeNumberIn(QString word)
{
    bool isWhole = false;
    const int number = word.replace(u'−', u'-').toInt(&isWhole);
    return isWhole ? std::optional(number) : std::nullopt;
}

} // namespace

std::vector<Procedure> offeredProcedures(const RuleSet& rules)
{
    std::vector<Procedure> offered;
    for (const Procedure& procedure : rules.procedures) {
        if (procedure.offered)
            offered.push_back({.id = procedure.id, .name = procedure.name});
    }
    return offered;
}

const Procedure* procedureMeant(const Language& language, const RuleSet& rules, const QString& word)
{
    const std::vector<Procedure> offered = offeredProcedures(rules);
    const QStringList words = idsOf(offered) + namesOf(language, offered);
    const auto found = matchWord(words, word);
    if (!found)
        return nullptr;
    const QStringList records = idsOf(rules.tracks) + idsOf(rules.markers) + idsOf(rules.counters);
    const auto verb = verbOf(language, word);
    const bool isTaken = (verb && isPlayed(*verb, rules)) || records.contains(word, Qt::CaseInsensitive);
    return isTaken && folded(words[*found]) != folded(word)
               ? nullptr
               : findById(rules.procedures, offered[*found % std::ssize(offered)].id);
}

QStringList wordsOfAct(const Language& language, const Battle& battle, const Procedure& procedure, UnitIndex unit)
{
    QStringList words = wordsIn(tellingsOf(language, battle, procedure, unit));
    words.removeDuplicates();
    return words;
}

std::optional<Reading> readAct(const Language& language, const Battle& battle, QStringList words)
{
    const auto unit = words.size() > 1 ? typedUnit(battle, words[0]) : std::nullopt;
    const Procedure* procedure = unit ? procedureMeant(language, battle.rules(), words[1]) : nullptr;
    if (!procedure)
        return std::nullopt;
    words.remove(0, 2);
    Reading reading{.kind = Reading::Kind::Play, .units = {*unit}};
    const auto stopAt = [&](Reading::Kind kind, const QString& text) { return Reading{kind, text, {}, reading.units}; };
    Act action{procedure->id, battle.unit(*unit).id};

    if (procedure->target) {
        const auto target = words.isEmpty() ? std::nullopt : typedUnit(battle, words.first());
        if (!target && words.size() <= 1)
            return stopAt(Reading::Kind::Unfinished, language.tr("Which unit is the target?"));
        if (!target)
            return stopAt(
                Reading::Kind::Mistake,
                explain(language, {Reason::UnknownUnit, words.first().left(limits::nameLength).toStdString()}).cause);
        words.removeFirst();
        action.target = battle.unit(*target).id;
        reading.units.push_back(*target);
    }

    // "cover=2" is "cover 2", and "3/1" is "3 1".
    static const QRegularExpression separators("[ =/]");
    words = words.join(u' ').split(separators, Qt::SkipEmptyParts);
    const std::vector<Telling> tellings = tellingsOf(language, battle, *procedure, *unit);
    QStringList details;
    std::vector<int> numbers;
    while (!words.isEmpty()) {
        const QString word = words.takeFirst();
        if (const auto number = wholeNumberIn(word)) {
            numbers.push_back(*number);
            continue;
        }
        const auto found = matchWord(wordsIn(tellings), word);
        if (!found)
            return stopAt(Reading::Kind::Mistake,
                          language.say("“%1” means nothing here.", word.left(limits::nameLength)));
        const Telling& told = tellings[*found];
        if (!told.ask) {
            action.weapon = told.meaning;
            continue;
        }
        details << language.shippedName(told.name);
        if (!told.ask->most) {
            action.with[told.ask->id] = told.ask->isTick() ? AskValue(true) : AskValue(told.meaning);
        } else if (const auto number = wholeNumberIn(words.value(0))) {
            action.with[told.ask->id] = *number;
            details.last() += u' ' + words.takeFirst();
        } else {
            return stopAt(
                Reading::Kind::Unfinished,
                language.say("%1: %2", details.last(), language.say("%1 to %2", told.ask->least, *told.ask->most)));
        }
    }

    // Which throw a number is for depends on those before it.
    auto next = numbers.begin();
    const Resolution played =
        resolve(battle, action, [&](const Battle& now, const Prompt& prompt) -> std::optional<Answer> {
            const auto* asked = std::get_if<ThrowPrompt>(&prompt);
            if (!asked || next == numbers.end())
                return usualChoice(now, prompt);
            return reading.request.given.emplace_back(Throw{asked->name, *next++});
        });
    if (next != numbers.end() && !played.refusal)
        return stopAt(Reading::Kind::Mistake, language.say("“%1” means nothing here.", *next));
    reading.request.action = action;
    reading.text = details.join(", ");
    return reading;
}

} // namespace battlesheet
