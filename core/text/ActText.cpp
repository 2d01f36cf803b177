#include "text/ActText.h"

#include "text/ActionText.h"
#include "text/Names.h"
#include "text/Narration.h"

#include <utility>

namespace battlesheet {

namespace {

QString saidText(const Language& language, const Battle& battle, const Said& said)
{
    const QString text = language.shippedName(said.text);
    return said.unit ? language.say("%1: %2", battle.unit(*said.unit).id, text) : text;
}

/// Neighbouring amounts are put together until there are few enough to read.
std::vector<OddsSummary::Share> sharesOf(const Language& language, const Changes& harm)
{
    constexpr double smallestShare = 0.08;
    std::vector<OddsSummary::Share> shares;
    std::optional<int> first;
    double chance = 0;
    for (const auto& [amount, each] : harm) {
        first = first.value_or(amount);
        chance += each;
        if (chance < smallestShare && amount != harm.rbegin()->first)
            continue;
        shares.push_back(
            {(first == amount ? QString() : language.display(*first) + u'–') + language.display(amount) + u':',
             chance});
        first.reset();
        chance = 0;
    }
    return shares;
}

} // namespace

QString handfulText(const Language& language, const Handful& handful)
{
    const QString dice = handful.sides == Handful().sides ? language.tr("%n (die|dice)", nullptr, handful.dice)
                                                          : language.say("%1 d%2", handful.dice, handful.sides);
    if (!handful.counting)
        return handful.plus == 0 ? dice : dice + u' ' + signedText(language, handful.plus);
    const Counting& counting = *handful.counting;
    const QString each = language.fill(
        counting.under ? language.tr("%1, %2 or less each") : language.tr("%1, %2+ each"), dice, counting.need);
    // Most dice show 1 at the least.
    if (!counting.reroll || (counting.under ? *counting.reroll > handful.sides : *counting.reroll < 1))
        return each;
    if (counting.under ? *counting.reroll <= counting.need + 1 : *counting.reroll >= counting.need - 1)
        return language.say("%1, re-roll failures", each);
    if (*counting.reroll == (counting.under ? handful.sides : 1))
        return language.say("%1, re-roll each %2", each, *counting.reroll);
    return language.fill(counting.under ? language.tr("%1, re-roll %2 or more") : language.tr("%1, re-roll %2 or less"),
                         each, *counting.reroll);
}

QString termsText(const Language& language, const Sum& terms)
{
    QStringList words;
    for (const Term& term : terms) {
        const int value = term.value();
        if (!words.isEmpty())
            words << (value < 0 ? "−" : "+");
        words << (words.isEmpty() && value < 0 ? signedText(language, value) : language.display(std::abs(value)));
        if (!term.name.empty())
            words << isolated(language.shippedName(term.name));
    }
    return words.join(u' ');
}

QString termsText(const Language& language, const HandfulSummed& sums)
{
    // One term only repeats the number of dice.
    return dotted({sums.dice.size() > 1 ? language.say("dice: %1", termsText(language, sums.dice)) : QString(),
                   termsText(language, sums.number)});
}

QString outlookText(const Language& language, const std::vector<Outlook>& outlooks)
{
    QStringList parts;
    for (const Outlook& it : outlooks) {
        QStringList words;
        for (const std::string& text : it.said)
            words << language.shippedName(text);
        if (!it.nextThrow.empty())
            words << "→ " + language.shippedName(it.nextThrow);
        const QString totals = it.lowest == it.highest ? language.display(it.lowest)
                               : &it == &outlooks.back()
                                   ? language.say("%1 or more", it.lowest)
                                   : language.display(it.lowest) + u'–' + language.display(it.highest);
        parts << language.say("%1: %2", totals, words.isEmpty() ? "–" : words.join(u' '));
    }
    return parts.join(" · ");
}

QStringList actOutcomes(const Language& language, const Battle& battle, const Effects& effects)
{
    const RuleSet& rules = battle.rules();
    const auto id = [&](UnitIndex unit) { return battle.unit(unit).id; };
    QStringList parts;
    bool isRemoval = false;
    for (const Effect& effect : effects) {
        parts << std::visit(
            Overloaded{
                [&](const Said& it) { return saidText(language, battle, it); },
                [&](const TrackMarked& it) { return display(id(it.unit)) + u' ' + trackOutcome(language, battle, it); },
                [&](const Counted& it) {
                    const std::string& who = it.bearer.unit    ? id(*it.bearer.unit).text
                                             : it.bearer.troop ? battle.troop(*it.bearer.troop).label
                                                               : battle.side(it.bearer.side).name;
                    return language.fill("%1 %2 %3 (%4)", who, language.shippedName(rules.counters.at(it.counter).name),
                                         it.value, signedText(language, it.change));
                },
                [&](const MarkerSet& it) {
                    return language.fill(it.on ? language.tr("%1 is marked “%2”") : language.tr("%1 is no longer “%2”"),
                                         it.unit ? id(*it.unit).text : battle.troop(it.troop.value()).label,
                                         language.shippedName(rules.markers.at(it.marker).name));
                },
                [&](const FiguresLost& it) {
                    return language.fill(it.figures < 0 ? language.tr("%1 regains %n figure(s)", nullptr, -it.figures)
                                                        : language.tr("%1 loses %n figure(s)", nullptr, it.figures),
                                         id(it.unit));
                },
                [&](const BoxCrossed& it) {
                    return language.fill(language.tr("%1 loses %n box(es)", nullptr, it.boxes), id(it.unit));
                },
                [&](const Removed& it) {
                    isRemoval = true;
                    return removalText(language, display(id(it.unit)), it.reason);
                },
                [&](const UnitDestroyed& it) {
                    return std::exchange(isRemoval, false) ? QString() : language.say("%1 is destroyed", id(it.unit));
                },
                [&](const Broke& it) { return brokeText(language, battle, it); },
                [](const auto&) { return QString(); },
            },
            effect);
    }
    parts.removeAll(QString());
    return parts;
}

OddsSummary summaryOf(const Language& language, const Battle& battle, const Act& action, const ActOdds& odds)
{
    constexpr double negligibleChance = 1e-12;
    const RuleSet& rules = battle.rules();
    OddsSummary summary;
    const auto add = [&](const UnitId& id, const Fate& fate) {
        const UnitIndex unit = battle.find(id).value();
        const MarkerFlags borne = battle.state(unit).markers | battle.state(battle.unit(unit).troop).markers;
        QStringList parts;
        if (fate.harm.size() > 1 || !fate.harm.contains(0))
            parts << language.say("harm %1 on average", language.display(meanOf(fate.harm), 1));
        if (summary.shares.empty() && fate.harm.size() > 1)
            summary.shares = sharesOf(language, fate.harm);
        for (std::size_t place = 0; place < rules.markers.size(); ++place) {
            if (std::abs(fate.markers[place] - (borne.test(place) ? 1 : 0)) > negligibleChance)
                parts << language.shippedName(rules.markers[place].name) + u' ' +
                             chanceText(language, fate.markers[place]);
        }
        if (fate.destroyed > 0)
            parts << statusName(language, Status::Destroyed) + u' ' + chanceText(language, fate.destroyed);
        if (!parts.isEmpty())
            summary.lines << language.say("%1: %2", id, parts.join(" · "));
    };
    if (odds.target)
        add(action.target.value(), *odds.target);
    add(action.unit, odds.unit);

    QStringList said;
    for (const auto& [text, chance] : odds.said) {
        if (chance > 0)
            said << language.shippedName(text) + u' ' + chanceText(language, chance);
    }
    if (!said.isEmpty())
        summary.lines << dotted(said);
    return summary;
}

} // namespace battlesheet
