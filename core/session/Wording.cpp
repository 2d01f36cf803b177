#include "Wording.h"

#include "Tr.h"

#include <QStringList>

namespace battlesheet {
namespace {

bool inchesShownAsCentimetres = false;
constexpr int millimetreTenthsAnInch = 254;

Decimal inCentimetres(Decimal inches)
{
    return Decimal::tenths((inches.scaled * millimetreTenthsAnInch / 10 + Decimal::scale / 2) / Decimal::scale);
}

bool converts(const RuleSet& rules)
{
    return inchesShownAsCentimetres && rules.options.tableUnit == TableUnit::Inches;
}

bool showsCentimetres(const RuleSet& rules)
{
    return inchesShownAsCentimetres || rules.options.tableUnit == TableUnit::Centimetres;
}

} // namespace

QString unitName(const Battle& battle, UnitIndex unit)
{
    return display(battle.unit(unit).id) + u' ' + display(battle.unit(unit).name);
}

QString postName(const Battle& battle, Post post)
{
    return post.troop ? display(battle.troop(*post.troop).name) : Tr::tr("the reserve");
}

QString statusName(Status status)
{
    switch (status) {
    case Status::FallingBack: return Tr::tr("falling back");
    case Status::Destroyed: return Tr::tr("destroyed");
    case Status::Steady: break;
    }
    return Tr::tr("steady");
}

QString throwName(ThrowName name)
{
    switch (name) {
    case ThrowName::Control: return Tr::tr("control");
    case ThrowName::Morale: return Tr::tr("morale");
    case ThrowName::AttackerSupport: return Tr::tr("support");
    case ThrowName::DefenderSupport: return Tr::tr("enemy’s support");
    case ThrowName::Fire:
    case ThrowName::AttackerHit: return Tr::tr("to hit");
    case ThrowName::DefenderHit: return Tr::tr("to hit back");
    case ThrowName::AttackerWin: return Tr::tr("to win");
    case ThrowName::DefenderWin: return Tr::tr("enemy to win");
    case ThrowName::Evade: return Tr::tr("to evade");
    case ThrowName::DefenderControl: return Tr::tr("enemy’s control");
    case ThrowName::Artillery: break;
    }
    return Tr::tr("throw");
}

QString ammoName(Ammo ammo)
{
    return ammo == Ammo::Ball ? Tr::tr("Ball") : Tr::tr("Canister");
}

QString phaseName(Phase phase)
{
    switch (phase) {
    case Phase::Officers: return Tr::tr("Officers");
    case Phase::Rally: return Tr::tr("Rally");
    case Phase::Move: return Tr::tr("Move");
    case Phase::Fire: return Tr::tr("Fire");
    case Phase::Charge: return Tr::tr("Charge");
    case Phase::Tally: break;
    }
    return Tr::tr("Tally");
}

QString bandName(const SheetShape& shape, int row)
{
    const int from = shape.bands.at(row - 1);
    if (row == shape.rows())
        return fill(Tr::tr("over %1"), from - 1);
    const int to = shape.bands.at(row) - 1;
    return from == to ? display(from) : display(from) + u'–' + display(to);
}

QString boxName(Box box)
{
    return fill(Tr::tr("Set %1, row %2, box %3"), box.set, box.row, box.position);
}

QString strengthText(const Roster& roster)
{
    QStringList parts{Tr::tr("%n stand(s)", nullptr, roster.stands()),
                      Tr::tr("%n figure(s)", nullptr, roster.figures())};
    if (roster.malus() > 0)
        parts << fill(Tr::tr("malus %1"), roster.malus());
    return parts.join(", ");
}

QString percentText(int percent)
{
    return percentText(Decimal::whole(percent));
}

QString percentText(Decimal percent)
{
    return fill(Tr::tr("%1%"), percent);
}

QString signedText(int value)
{
    return QChar(value < 0 ? u'−' : u'+') + display(std::abs(value));
}

QString distanceText(const RuleSet& rules, Decimal distance)
{
    if (converts(rules))
        distance = inCentimetres(distance);
    return showsCentimetres(rules) ? fill(Tr::tr("%1 cm"), distance) : display(distance) + u'″';
}

QString distanceText(const RuleSet& rules, int distance)
{
    return distanceText(rules, Decimal::whole(distance));
}

void setInchesShownAsCentimetres(bool on)
{
    inchesShownAsCentimetres = on;
}

Decimal typedDistance(const RuleSet& rules, Decimal shown)
{
    if (!converts(rules))
        return shown;
    const auto nearest = [shown](std::int64_t partsAnInch) {
        const std::int64_t part = Decimal::scale * millimetreTenthsAnInch / 100 / partsAnInch;
        return Decimal{(shown.scaled + part / 2) / part * Decimal::scale / partsAnInch};
    };
    // 30.5 cm is how 12″ is shown, so it is 12″ and costs no figure.
    return inCentimetres(nearest(10)) == shown ? nearest(10) : nearest(100);
}

QString distanceUnitName(const RuleSet& rules)
{
    return showsCentimetres(rules) ? Tr::tr("cm") : Tr::tr("inches");
}

QString turnText(const Battle& battle, int bound, SideIndex side)
{
    return fill(Tr::tr("Bound %1: %2 to act"), bound, battle.side(side).name);
}

QString resultText(const Battle& battle, const Decided& result)
{
    return result.winner ? fill(Tr::tr("Victory for %1"), battle.side(*result.winner).name) : Tr::tr("A draw");
}

QString tallyText(const RuleSet& rules, const Tally& tally)
{
    if (rules.plays.lossNumber)
        return fill(Tr::tr("%n of %1 Sets lost", nullptr, tally.setsLost), tally.lossNumber);
    if (rules.plays.sheet)
        return fill(Tr::tr("%n of %1 units lost", nullptr, tally.units - tally.unitsLeft), tally.units);
    return fill(Tr::tr("%n of %1 figures lost", nullptr, tally.fullFigures - tally.figures), tally.fullFigures);
}

double tallyFraction(const RuleSet& rules, const Tally& tally)
{
    const auto share = [](int part, int whole) {
        return std::min(1.0, static_cast<double>(part) / std::max(1, whole));
    };
    if (rules.plays.lossNumber)
        return share(tally.setsLost, tally.lossNumber);
    if (rules.plays.sheet)
        return share(tally.units - tally.unitsLeft, tally.units);
    return share(tally.fullFigures - tally.figures, tally.fullFigures);
}

QStringList setUpAdvice(const Battle& battle)
{
    QStringList advice;
    for (const SideIndex side : bothSides) {
        if (const Tally tally = battle.tally(side); battle.rules().plays.lossNumber && tally.lossNumber > tally.sets) {
            advice << fill(
                Tr::tr("The Loss Number of %1 is %2, above its %3 Sets: it is beaten only when no unit is left."),
                battle.side(side).name, tally.lossNumber, tally.sets);
        }
    }
    return advice;
}

} // namespace battlesheet
