#include "text/EquipmentText.h"

#include "rules/SizeLimits.h"
#include "text/CommandWords.h"

#include <QRegularExpression>

namespace battlesheet {

namespace {

const QString noWeapon = "–";

/// With a backslash before each of these signs and each backslash, and "\n" for a line break.
QString escaped(const std::string& text, QStringView signs)
{
    QString safe;
    for (const QChar letter : display(text)) {
        if (letter == u'\\' || letter == u'\n' || signs.contains(letter))
            safe += u'\\';
        safe += letter == u'\n' ? u'n' : letter;
    }
    return safe;
}

std::string unescaped(const QString& text)
{
    QString plain;
    const QString trimmed = text.trimmed();
    for (qsizetype at = 0; at < trimmed.size(); ++at) {
        const bool isEscape = trimmed[at] == u'\\' && at + 1 < trimmed.size();
        at += isEscape ? 1 : 0;
        plain += isEscape && trimmed[at] == u'n' ? QChar(u'\n') : trimmed[at];
    }
    return plain.toStdString();
}

/// What stands before the first bare sign, and what stands after it.
std::pair<QString, QString> splitAt(const QString& text, QChar sign)
{
    for (qsizetype at = 0; at < text.size(); at += text[at] == u'\\' ? 2 : 1) {
        if (text[at] == sign)
            return {text.left(at), text.mid(at + 1)};
    }
    return {text, {}};
}

const Stat* weaponStatMeant(const RuleSet& rules, const std::string& typed)
{
    const auto isNamed = [wanted = folded(display(typed))](const Stat& it) {
        return it.of == StatOwner::Weapon &&
               (folded(display(it.name)) == wanted || folded(local.shippedName(it.name)) == wanted);
    };
    const Stat* byId = findStat(rules, StatOwner::Weapon, typed);
    const auto byName = std::ranges::find_if(rules.stats, isNamed);
    return byId || byName == rules.stats.end() ? byId : &*byName;
}

Result<> checkLength(const std::string& text, int most, bool mayBeBlank)
{
    if (text.empty() && !mayBeBlank)
        return failure(local.tr("It must not be blank."));
    if (display(text).toUcs4().size() > most)
        return failure(local.say("This text is over the limit of %1 characters.", most));
    return {};
}

Result<Weapon> weaponIn(const QString& line, const RuleSet& rules)
{
    static const QRegularExpression counted(R"(\A\s*([0-9]{1,5})\s*(?:×|x\s)(.*)\z)");
    auto [head, rest] = splitAt(line, u';');
    const QRegularExpressionMatch match = counted.match(head);
    Weapon weapon{unescaped(match.hasMatch() ? match.captured(2) : head),
                  match.hasMatch() ? match.captured(1).toInt() : 1};
    if (weapon.count > limits::figures)
        return failure(explain(local, {Reason::OutOfRange, {}, 0, limits::figures}));
    Result<> fits = checkLength(weapon.name, limits::nameLength, false);
    while (fits && !rest.trimmed().isEmpty()) {
        std::tie(head, rest) = splitAt(rest, u';');
        const auto [name, value] = splitAt(head, u':');
        const Stat* stat = weaponStatMeant(rules, unescaped(name));
        if (!stat)
            return failure(explain(local, {Reason::UnknownWeaponStat, unescaped(name.left(limits::nameLength))}));
        fits = checkLength(weapon.stats[stat->id] = unescaped(value), limits::statLength, true);
    }
    return fits.map([&] { return std::move(weapon); });
}

Result<Ability> abilityIn(const QString& line)
{
    const auto [name, text] = splitAt(line, u':');
    const Ability ability{unescaped(name), unescaped(text)};
    return checkLength(ability.name, limits::nameLength, false)
        .and_then([&] { return checkLength(ability.text, limits::noteLength, true); })
        .map([&] { return ability; });
}

template <class Item, class Reader>
Result<std::vector<Item>> eachLineOf(const QString& text, int most, const Reader& read)
{
    std::vector<Item> items;
    for (const QString& line : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        if (std::ssize(items) == most)
            return failure(local.say("This list is over the limit of %1 items.", most));
        Result<Item> item = read(line);
        if (!item)
            return failure(item.error());
        items.push_back(std::move(*item));
    }
    return items;
}

} // namespace

QString weaponLines(const std::vector<Weapon>& weapons, const RuleSet& rules)
{
    QStringList lines;
    for (const Weapon& weapon : weapons) {
        // A name that begins with a number must not be taken for the count.
        const QString name = escaped(weapon.name, u";");
        const bool isPlain = weapon.count == 1 && !name.isEmpty() && name.front().isLetter();
        QStringList parts{isPlain ? name : QString::number(weapon.count) + " × " + name};
        for (const Stat& stat : rules.stats) {
            if (const auto text = weapon.stats.find(stat.id);
                stat.of == StatOwner::Weapon && text != weapon.stats.end())
                parts << escaped(weaponStatMeant(rules, stat.name) == &stat ? stat.name : stat.id, u";:") + ": " +
                             escaped(text->second, u";");
        }
        lines << parts.join("; ");
    }
    return lines.isEmpty() ? noWeapon : lines.join(u'\n');
}

Result<std::vector<Weapon>> readWeaponLines(const QString& text, const RuleSet& rules)
{
    const bool isNone = text.trimmed() == noWeapon || text.trimmed() == "-";
    return eachLineOf<Weapon>(isNone ? QString() : text, limits::weapons,
                              [&](const QString& line) { return weaponIn(line, rules); });
}

QString abilityLines(const std::vector<Ability>& abilities)
{
    QStringList lines;
    for (const Ability& ability : abilities)
        lines << escaped(ability.name, u":") + (ability.text.empty() ? "" : ": ") + escaped(ability.text, u"");
    return lines.join(u'\n');
}

Result<std::vector<Ability>> readAbilityLines(const QString& text)
{
    return eachLineOf<Ability>(text, limits::abilities, abilityIn);
}

} // namespace battlesheet
