#include "import/Vocabulary.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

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

std::optional<Description> describe(const QString& text)
{
    static const std::array<std::pair<const char*, WordList>, 3> weights{{
        {"light", "light lt lgt leicht leichte leichter leger legere legers legeres leggera leggero leggeri leggere"},
        {"medium",
         "medium med line mittel mittlere mittlerer mittelschwere linie moyen moyenne ligne media medio linea"},
        {"heavy", "heavy hvy hv schwer schwere schwerer lourd lourde lourds lourdes pesante pesanti"},
    }};
    static const WordList foot("infantry inf foot infanterie linieninfanterie fussvolk fuss pied fanteria piedi");
    static const WordList horse("cavalry cav horse kavallerie reiterei reitende cavalerie cheval cavalleria cavallo");
    static const WordList guns("artillery arty art battery batteries bty gun guns artillerie fussartillerie batterie "
                               "artiglieria batteria");
    static const WordList joining("of the de di a zu");

    const QStringList words = spelledOut(wordsIn(text));
    QString weight;
    for (const QString& word : words) {
        const auto found = std::ranges::find_if(weights, [&](const auto& each) { return each.second.has(word); });
        if (found != weights.end() && (weight.isEmpty() || weight == found->first))
            weight = found->first;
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
    static const WordList totals("total totals subtotal subtotals sum summe gesamt insgesamt zwischensumme gesamtsumme "
                                 "ergebnis gesamtergebnis totaux somme totale totali subtotale");
    return totals.has(word);
}

QString singular(const QString& text)
{
    const QString joined = wordsIn(text).join(QString());
    return joined.endsWith(u's') ? joined.chopped(1) : joined;
}

} // namespace

QStringList wordsIn(const QString& text)
{
    QString plain;
    QChar before;
    for (const QChar each : text.left(limits::nameLength).normalized(QString::NormalizationForm_KD)) {
        if (each.isMark())
            continue;
        if (each.isUpper() && before.isLower())
            plain += u' ';
        plain += each.isLetterOrNumber() ? each.toLower() : QChar(u' ');
        before = each;
    }
    return plain.replace(u'ß', "ss").split(u' ', Qt::SkipEmptyParts);
}

WordList::WordList(const char* words)
{
    const QStringList list = QString(words).split(u' ');
    m_words = {list.begin(), list.end()};
}

bool WordList::hasAny(const QStringList& words) const
{
    return std::ranges::any_of(words, [this](const QString& word) { return has(word); });
}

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
    static const WordList extent("grand sub all brigade division corps army l");
    QStringList words = wordsIn(text);
    const bool hasTotal = words.removeIf(isTotalWord) > 0;
    words.removeIf([](const QString& word) { return extent.has(word); });
    return hasTotal && (words.isEmpty() || describesType(words.join(u' ')));
}

bool namesAnArmy(const QString& text)
{
    static const WordList armies("army armee heer esercito armata");
    static const WordList parts("corps korps corpo division divisione brigade brigata wing reserve riserva troops "
                                "artillery artillerie artiglieria cavalry hq headquarters commander");
    const QStringList words = wordsIn(text);
    return armies.hasAny(words) && !parts.hasAny(words) && !isTotalLabel(text);
}

bool isDitto(const QString& cell)
{
    static const QStringList marks{"\"", "''", "”", "„", "″", "〃", "-\"-", "ditto", "dito", "idem"};
    return marks.contains(cell, Qt::CaseInsensitive);
}

bool isDash(const QString& cell)
{
    return cell == u'-' || cell == u'–' || cell == u'—';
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
    static const WordList elephants("elefant elefanten elefante elefanti");
    if (const UnitType* type = typeNamed(rules, text))
        return type;
    if (elephants.has(wordsIn(text).join(u' ')))
        return findById(rules.types, "elephants");
    if (static const WordList men("mann homme uomo"); men.has(wordsIn(text).join(u' ')))
        return findById(rules.types, "man");
    if (static const WordList skirmishers("plankler tirailleurs schermagliatori");
        skirmishers.has(wordsIn(text).join(u' ')) && findById(rules.types, "skirmishers"))
        return findById(rules.types, "skirmishers");
    const auto description = describe(text);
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
    return describe(text).has_value();
}

Result<qint64> readCount(const QString& text, Thousands thousands)
{
    static const QRegularExpression grouped(
        R"(\A([1-9][0-9]{0,2}(?:([.,' ’])[0-9]{3})(?:\2[0-9]{3})*)((?!\2)[.,]0+)?\z)");
    static const QRegularExpression plain(R"(\A[-+]?[0-9]+([.,][0-9]*)?([eE][-+]?[0-9]{1,2})?\z)");
    const QString shown = text.left(limits::nameLength);
    QString number = shown.normalized(QString::NormalizationForm_KC);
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
