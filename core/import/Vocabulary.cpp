#include "import/Vocabulary.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <functional>

namespace battlesheet {
namespace {

struct Description {
    Arm arm = Arm::Infantry;
    QString weight;
};

/// "LI", "HC" and the like.
QStringList spelledOut(const QStringList& words)
{
    static const QRegularExpression initials(R"(\A[lmh][ic]\z)");
    if (words.size() != 1 || !initials.match(words[0]).hasMatch())
        return words;
    const QChar weight = words[0][0];
    return {weight == u'l' ? "light" : weight == u'm' ? "medium" : "heavy", words[0][1] == u'i' ? "inf" : "cav"};
}

constexpr std::array weights{"light", "medium", "heavy"};

const char* weightMeant(const QString& word)
{
    const auto found = std::ranges::find_if(weights, [&](const char* each) { return wordsFor(each).has(word); });
    return found == weights.end() ? nullptr : *found;
}

std::optional<Description> describe(const QStringList& written)
{
    static const WordList& foot = wordsFor("foot");
    static const WordList& horse = wordsFor("horse");
    static const WordList& guns = wordsFor("artillery");
    static const WordList& joining = wordsFor("joining");

    const QStringList words = spelledOut(written);
    QString weight;
    for (const QString& word : words) {
        if (const char* found = weightMeant(word); found && (weight.isEmpty() || weight == found))
            weight = found;
        else if (!foot.has(word) && !horse.has(word) && !guns.has(word) && !joining.has(word))
            return std::nullopt;
    }
    // Horse artillery is the light battery.
    if (guns.hasAny(words))
        return Description{Arm::Artillery, weight.isEmpty() && horse.hasAny(words) ? "light" : weight};
    if (foot.hasAny(words) == horse.hasAny(words))
        return std::nullopt;
    return Description{foot.hasAny(words) ? Arm::Infantry : Arm::Cavalry, weight};
}

bool isTotalWord(const QString& word)
{
    static const WordList& totals = wordsFor("total");
    return totals.has(word);
}

QString singular(const QString& text)
{
    return typeKey(wordsIn(text));
}

} // namespace

QString nameKey(const QString& name)
{
    const QString key = name.normalized(QString::NormalizationForm_KC).simplified().toUpper();
    return key.size() > 1 && key.endsWith(u'.') ? key.chopped(1) : key;
}

bool isTotalLabel(const QString& text)
{
    return std::ranges::any_of(wordsIn(text), isTotalWord);
}

bool isOnlyTotal(const QString& text)
{
    static const WordList& extent = wordsFor("totalOf");
    QStringList words = wordsIn(text);
    const bool hasTotal = words.removeIf(isTotalWord) > 0;
    words.removeIf([](const QString& word) { return extent.has(word); });
    return hasTotal && (words.isEmpty() || describesType(words.join(u' ')));
}

bool namesAnArmy(const QString& text)
{
    const QStringList words = wordsIn(text);
    return wordsFor("army").hasAny(words) && !wordsFor("partOfArmy").hasAny(words) && !isTotalLabel(text);
}

Echelon echelonOf(const QString& name)
{
    static const std::array<std::pair<Echelon, const WordList*>, 5> named{{{Echelon::Regiment, &wordsFor("regiment")},
                                                                           {Echelon::Brigade, &wordsFor("brigade")},
                                                                           {Echelon::Division, &wordsFor("division")},
                                                                           {Echelon::Corps, &wordsFor("corps")},
                                                                           {Echelon::Army, &wordsFor("army")}}};
    const QStringList words = wordsIn(name);
    // "Brigade battery"
    if (wordsFor("battery").hasAny(words))
        return Echelon::None;
    // The smallest decides, as in "2nd Brigade of the Guard Division".
    for (const auto& [echelon, list] : named) {
        if (std::ranges::any_of(words, std::bind_front(&WordList::hasEndOf, list))) {
            const bool isPart = wordsFor("partOfArmy").hasAny(words);
            return echelon == Echelon::Army && isPart ? Echelon::Group : echelon;
        }
    }
    if (wordsFor("group").hasAny(words))
        return Echelon::Group;
    return wordsFor("alsoArmy").hasAny(words) ? Echelon::Army : Echelon::None;
}

Result<QString> withinLimit(const QString& text, int most)
{
    // Qt sorts a run of accents in quadratic time. No language has 30 in a row, so such a text is left as it is.
    static const QRegularExpression heapOfAccents(R"(\p{M}{30})");
    // A text this long stays over the limit however its accents combine.
    const QString start = text.left(8 * most);
    const QString composed = start.contains(heapOfAccents) ? start : start.normalized(QString::NormalizationForm_C);
    if (composed.size() > most && composed.toUcs4().size() > most)
        return failure(fill(Tr::tr("This text is over the limit of %1 characters."), most));
    return composed;
}

bool isSpreadsheetError(const QString& cell)
{
    static const QRegularExpression error(R"(\A(#(N/[AD]|NV|[A-Z][A-Z/0]{1,9}[!?])|Err:5[0-9]{2})\z)");
    return (cell.startsWith(u'#') || cell.startsWith(u"Err:")) && cell.contains(error);
}

bool isShortDate(const QString& cell)
{
    static const QString month = "(Jan|Feb|Mar|Mrz|Apr|Ma[iy]|Jun|Jul|Aug|Sep|O[ck]t|Nov|De[cz])";
    static const QRegularExpression date(QString(R"(\A([0-9]{1,2}(-|\. )%1|%1[- ][0-9]{2})\z)").arg(month));
    return cell.size() < 8 && cell.contains(date);
}

bool isDitto(const QString& cell)
{
    static const QStringList marks{"\"", "''", "”", "„", "″", "〃", "-\"-", "ditto", "dito", "idem"};
    return marks.contains(cell, Qt::CaseInsensitive);
}

bool isDash(const QString& cell)
{
    static const QStringList marks{"-", "--", "–", "—", "n/a"};
    return cell.size() <= 3 && marks.contains(cell, Qt::CaseInsensitive);
}

const UnitType* typeNamed(const RuleSet& rules, const QString& text)
{
    if (const UnitType* type = findById(rules.types, text.toStdString()))
        return type;
    for (const UnitType& type : rules.types) {
        if (text == display(type.name))
            return &type;
    }
    const QString wanted = singular(text);
    const auto found = std::ranges::find_if(rules.types, [&](const UnitType& type) {
        return wanted == singular(display(type.name)) || wanted == singular(localName(type.name)) ||
               wanted == singular(display(type.id));
    });
    return found == rules.types.end() || wanted.isEmpty() ? nullptr : &*found;
}

const UnitType* typeMeant(const RuleSet& rules, const QString& text)
{
    const UnitType* type = typeNamed(rules, text);
    return type ? type : typeDescribed(rules, wordsIn(text));
}

const UnitType* typeDescribed(const RuleSet& rules, const QStringList& words)
{
    for (const UnitType& type : rules.types) {
        const WordList* names = words.size() == 1 ? findWords("type." + display(type.id)) : nullptr;
        if (names && names->has(words[0]))
            return &type;
    }
    const auto description = describe(words);
    if (!description)
        return nullptr;
    const std::string noun = std::array{"infantry", "cavalry", "battery"}.at(static_cast<int>(description->arm));
    const std::string weight = description->weight.isEmpty() ? "medium" : description->weight.toStdString();
    const UnitType* weighed = findById(rules.types, weight + '-' + noun);
    if (const UnitType* type = weighed ? weighed : findById(rules.types, noun))
        return type;
    return noun == "battery" ? findById(rules.types, "artillery") : nullptr;
}

bool describesType(const QString& text)
{
    return describe(wordsIn(text)).has_value();
}

bool isWeightWord(const QString& word)
{
    return weightMeant(word) != nullptr;
}

QString typeKey(const QStringList& words)
{
    const QString joined = words.join(QString());
    return joined.endsWith(u's') ? joined.chopped(1) : joined;
}

Result<qint64> readCount(const QString& text, Thousands thousands)
{
    static const QRegularExpression grouped(
        R"(\A([1-9][0-9]{0,2}(?:([.,' ’])[0-9]{3})(?:\2[0-9]{3})*)((?!\2)[.,]0+)?\z)");
    static const QRegularExpression plain(R"(\A[-+]?[0-9]+([.,][0-9]*)?([eE][-+]?[0-9]{1,2})?\z)");
    const QString shown = text.left(limits::nameLength);
    // Normalising would turn the footnote of "4¹" into a digit.
    const bool hasRaised =
        std::ranges::any_of(shown, [](QChar each) { return each.category() == QChar::Number_Other; });
    QString number = hasRaised ? shown : shown.normalized(QString::NormalizationForm_KC);
    if (const auto match = grouped.match(number); match.hasMatch()) {
        if (thousands == Thousands::Unlikely && !match.hasCaptured(3) && QStringView(u".,").contains(match.captured(2)))
            return failure(fill(Tr::tr("“%1” could be thousands or a decimal. Write it in digits alone."), shown));
        number = match.captured(1).remove(match.captured(2));
    }
    const double value = number.replace(u',', u'.').toDouble();
    if (!plain.match(number).hasMatch() || value != std::floor(value))
        return failure(fill(Tr::tr("“%1” is not a whole number."), shown));
    return static_cast<qint64>(std::clamp(value, -1e9, 1e9));
}

} // namespace battlesheet
