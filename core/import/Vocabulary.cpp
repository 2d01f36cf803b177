#include "import/Vocabulary.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QRegularExpression>

#include <cmath>

namespace battlesheet {
namespace {

/// The arm and the weight that some words mean, as the shipped rule sets name them. Nothing if they say more than that.
std::optional<std::pair<std::string, std::string>> armAndWeight(QStringList words)
{
    static const QRegularExpression initials(R"(\A[lmh][ic]\z)");
    if (words.size() == 1 && words[0].contains(initials))
        words = {words[0][0] == u'l'   ? "light"
                 : words[0][0] == u'm' ? "medium"
                                       : "heavy",
                 words[0][1] == u'i' ? "inf" : "cav"};
    const auto isUsual = [](const QString& word) {
        return means(word, "light|medium|heavy|foot|horse|artillery|joining");
    };
    if (!std::ranges::all_of(words, isUsual))
        return std::nullopt;
    const auto says = [&](const char* meaning) { return anyMeans(words, meaning); };
    if (int{says("light")} + int{says("medium")} + int{says("heavy")} > 1 ||
        (!says("artillery") && says("foot") == says("horse")))
        return std::nullopt;
    // Horse artillery is the light battery.
    const bool isLight = says("light") || (says("artillery") && says("horse") && !says("medium"));
    return std::pair(says("artillery") ? "battery"
                     : says("foot")    ? "infantry"
                                       : "cavalry",
                     says("heavy") ? "heavy"
                     : isLight     ? "light"
                                   : "medium");
}

} // namespace

QString nameKey(const QString& name)
{
    const QString key = name.normalized(QString::NormalizationForm_KC).simplified().toUpper();
    return key.size() > 1 && key.endsWith(u'.') ? key.chopped(1) : key;
}

bool isOnlyTotal(const QString& text)
{
    QStringList words = wordsIn(text);
    const bool saysSo = anyMeans(words, "total");
    words.removeIf([&](const QString& word) { return saysSo && means(word, "total|totalOf"); });
    return saysSo && (words.isEmpty() || armAndWeight(words));
}

Echelon echelonOf(const QString& name)
{
    const QStringList words = wordsIn(name);
    // "Brigade battery"
    if (anyMeans(words, "battery"))
        return Echelon::None;
    // The smallest decides, as in "2nd Brigade of the Guard Division".
    static const std::map<Echelon, QString> named{{Echelon::Regiment, "regiment"},
                                                  {Echelon::Brigade, "brigade"},
                                                  {Echelon::Division, "division"},
                                                  {Echelon::Corps, "corps"},
                                                  {Echelon::Army, "army"}};
    for (const auto& each : named) {
        if (std::ranges::any_of(words, [&](const QString& word) { return endMeans(word, each.second); }))
            return each.first == Echelon::Army && anyMeans(words, "partOfArmy") ? Echelon::Group : each.first;
    }
    return anyMeans(words, "group") ? Echelon::Group : anyMeans(words, "alsoArmy") ? Echelon::Army : Echelon::None;
}

QString nameIn(const QString& cell)
{
    return cell.simplified().left(4 * limits::nameLength);
}

Result<QString> withinLimit(const QString& text, int most)
{
    // Qt sorts a run of accents in quadratic time. No language has 30 in a row, so such a text is left as it is.
    static const QRegularExpression heapOfAccents(R"(\p{M}{30})");
    // A text this long stays over the limit however its accents combine.
    const QString start = text.left(8 * most);
    const QString composed = start.contains(heapOfAccents) ? start : start.normalized(QString::NormalizationForm_C);
    if (composed.size() > most && composed.toUcs4().size() > most)
        return failure(local.say("This text is over the limit of %1 characters.", most));
    return composed;
}

bool isDash(const QString& cell)
{
    static const QStringList marks{"-", "--", "–", "—", "n/a"};
    return cell.size() <= 3 && marks.contains(cell, Qt::CaseInsensitive);
}

bool isBlank(const QString& cell)
{
    return cell.isEmpty() || isDash(cell);
}

const UnitType* typeNamed(const RuleSet& rules, const QString& text)
{
    if (const UnitType* type = findById(rules.types, text.toStdString()))
        return type;
    if (const auto exact = std::ranges::find(rules.types, text.toStdString(), &UnitType::name);
        exact != rules.types.end())
        return &*exact;
    const auto singular = [](const QString& name) { return typeKey(wordsIn(name)); };
    const QString wanted = singular(text);
    const auto found = std::ranges::find_if(rules.types, [&](const UnitType& type) {
        return wanted == singular(display(type.name)) || wanted == singular(local.shippedName(type.name)) ||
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
        if (words.size() == 1 && means(words[0], "type." + display(type.id)))
            return &type;
    }
    const auto meant = armAndWeight(words);
    if (!meant)
        return nullptr;
    const auto& [arm, weight] = *meant;
    const UnitType* weighed = findById(rules.types, weight + '-' + arm);
    const UnitType* type = weighed ? weighed : findById(rules.types, arm);
    return type || arm != "battery" ? type : findById(rules.types, "artillery");
}

bool describesType(const QString& text)
{
    return armAndWeight(wordsIn(text)).has_value();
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
            return failure(local.say("“%1” could be thousands or a decimal. Write it in digits alone.", shown));
        number = match.captured(1).remove(match.captured(2));
    }
    const double value = number.replace(u',', u'.').toDouble();
    if (!plain.match(number).hasMatch() || value != std::floor(value))
        return failure(local.say("“%1” is not a whole number.", shown));
    return static_cast<qint64>(std::clamp(value, -1e9, 1e9));
}

} // namespace battlesheet
