#include "text/OddsSummary.h"

#include "analysis/Odds.h"
#include "battle/Resolve.h"
#include "rules/Features.h"
#include "text/ActText.h"
#include "text/Error.h"
#include "text/Language.h"
#include "text/Names.h"

namespace battlesheet {
namespace {

constexpr double negligible = 1e-12;

OddsSummary ofFire(const Language& language, const Battle& battle, const Risk& risk)
{
    OddsSummary summary;
    for (int boxes = 0; boxes < std::ssize(risk.boxesLost.list()); ++boxes)
        summary.shares.push_back({boxes == 0 ? language.tr("no harm") : language.tr("%n box(es)", nullptr, boxes),
                                  risk.boxesLost.of(boxes)});
    QStringList parts{language.fill(language.tr("A Set is lost: %1"), chanceText(language, risk.setsLost.atLeast(1)))};
    if (hasFeature(battle.rules(), Feature::Morale))
        parts << language.fill(language.tr("Falls back: %1"), chanceText(language, risk.fallsBack));
    summary.lines << parts.join(" · ");
    return summary;
}

OddsSummary ofMelee(const Language& language, const Battle& battle, const Melee& melee)
{
    const auto odds = oddsOf(battle, melee);
    if (!odds)
        return {};
    OddsSummary summary;
    // A unit with one Set seldom loses it in one blow, so its boxes say more.
    const bool inBoxes = battle.rules().sheet.sets == 1;
    const auto expected = [&](const UnitId& unit, const Risk& risk) {
        return display(unit) + u' ' + language.display((inBoxes ? risk.boxesLost : risk.setsLost).mean(), 1);
    };
    if (odds->melee->evaded > negligible)
        return {{{language.fill(language.tr("%1 evades"), melee.target), 1}}};
    summary.lines << language.fill(inBoxes ? language.tr("Boxes likely to be lost: %1, %2")
                                           : language.tr("Sets likely to be lost: %1, %2"),
                                   expected(melee.unit, *odds->attacker), expected(melee.target, *odds->target));
    if (!hasFeature(battle.rules(), Feature::MeleeWinner))
        return summary;

    const MeleeOdds& wins = *odds->melee;
    summary.shares = {{language.fill(language.tr("%1 wins"), melee.target), wins.defenderWins},
                      {language.tr("no winner"), 1 - wins.attackerWins - wins.defenderWins},
                      {language.fill(language.tr("%1 wins"), melee.unit), wins.attackerWins}};
    if (const auto& supporter = melee.attackerSupport) {
        const auto winsWith = [&](const std::optional<UnitId>& support) {
            Melee other = melee;
            other.attackerSupport = support;
            return chanceText(language, oddsOf(battle, other).value().melee->attackerWins);
        };
        summary.lines.prepend(language.fill(language.tr("%1 wins %2 alone, %3 with %4 in support"), melee.unit,
                                            winsWith(std::nullopt), winsWith(supporter), *supporter));
    }
    return summary;
}

OddsSummary ofBombard(const Language& language, const Battle& battle, Bombard shot)
{
    OddsSummary summary;
    for (const Ammo ammo : {Ammo::Ball, Ammo::Canister}) {
        shot.ammo = ammo;
        if (const auto odds = oddsOf(battle, shot)) {
            const Chances& casualties = odds->target->casualties;
            const int low = casualties.quantile(0.1);
            const int high = casualties.quantile(0.9);
            summary.lines << language.fill(language.tr("%1: %2 figures on average, mostly %3"),
                                           ammoName(language, ammo), language.display(casualties.mean(), 1),
                                           low == high ? language.display(low)
                                                       : language.display(low) + u'–' + language.display(high));
        }
    }
    return summary;
}

OddsSummary ofAny(const Language& language, const Battle& battle, const Action& action)
{
    if (const auto* act = std::get_if<Act>(&action)) {
        const auto odds = oddsOfAct(battle, *act, Patience::AtOnce);
        return odds ? summaryOf(language, battle, *act, *odds) : OddsSummary();
    }
    if (const auto* melee = std::get_if<Melee>(&action))
        return ofMelee(language, battle, *melee);
    if (const auto* shot = std::get_if<Bombard>(&action))
        return ofBombard(language, battle, *shot);
    if (const auto* charge = std::get_if<Charge>(&action)) {
        OddsSummary summary = ofMelee(language, battle, charge->melee);
        if (const auto odds = oddsOf(battle, action); odds && odds->melee->contact < 1 - negligible)
            summary.lines << language.fill(language.tr("The charge goes in: %1"),
                                           chanceText(language, odds->melee->contact));
        return summary;
    }
    const auto odds = std::holds_alternative<Fire>(action) ? oddsOf(battle, action) : tl::unexpected(Refusal());
    return odds ? ofFire(language, battle, *odds->target) : OddsSummary();
}

} // namespace

OddsSummary summariseOdds(const Language& language, const Battle& battle, const Action& action)
{
    OddsSummary summary = ofAny(language, battle, action);
    std::erase_if(summary.shares, [](const OddsSummary::Share& share) { return share.chance < negligible; });
    return summary;
}

QString officerMoveText(const Language& language, const Battle& battle, Post from, Post to)
{
    const Resolution moved = resolve(battle, Assign{battle.side(from.side).id, battle.idOf(from), battle.idOf(to)});
    if (moved.refusal)
        return explain(language, *moved.refusal).cause;
    const auto change = [&](int before, int after) {
        return percentText(language, before) + " → " + percentText(language, after);
    };

    QStringList lines;
    for (const Post post : {to, from}) {
        if (!post.troop)
            continue;
        const Troop& troop = battle.troop(*post.troop);
        QStringList parts{language.fill(language.tr("control %1"),
                                        change(battle.control(*post.troop), moved.battle.control(*post.troop)))};
        if (hasFeature(battle.rules(), Feature::Morale) && !troop.units.empty()) {
            const UnitIndex weakest = std::ranges::min(troop.units, {}, [&](UnitIndex unit) {
                return std::pair(battle.isDestroyed(unit), battle.morale(unit));
            });
            parts << language.fill(language.tr("lowest morale %1"),
                                   change(battle.morale(weakest), moved.battle.morale(weakest)));
        }
        lines << language.fill(language.tr("%1: %2"), troop.name, parts.join(", "));
    }
    return lines.join(u'\n');
}

QString chanceText(const Language& language, double chance)
{
    const int percent = qRound(withoutNoise(chance * 100));
    if (percent == 0 && chance > negligible)
        return u'<' + percentText(language, 1);
    if (percent == 100 && chance < 1 - negligible)
        return u'>' + percentText(language, 99);
    return percentText(language, percent);
}

} // namespace battlesheet
