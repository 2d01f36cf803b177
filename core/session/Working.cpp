#include "Working.h"

#include "Artillery.h"
#include "Tr.h"
#include "Volley.h"
#include "Wording.h"

#include <QStringList>

namespace battlesheet {
namespace {

QString thrown(const Throw& roll)
{
    return fill(roll.source == DiceSource::App ? Tr::tr("app threw %1") : Tr::tr("threw %1"), roll.total);
}

QString testName(TestKind kind, const QString& who)
{
    switch (kind) {
    case TestKind::Move: return fill(Tr::tr("%1, control to move"), who);
    case TestKind::Fire: return fill(Tr::tr("%1, control to fire"), who);
    case TestKind::Close: return fill(Tr::tr("%1, control to close"), who);
    case TestKind::Rally: return fill(Tr::tr("%1, rally"), who);
    case TestKind::Support: return fill(Tr::tr("%1, support"), who);
    case TestKind::Morale: break;
    }
    return fill(Tr::tr("%1, morale"), who);
}

QString termName(const Term& term)
{
    const auto times = [&](const QString& things) { return things + " × " + display(term.each); };
    switch (term.kind) {
    case TermKind::CombatValue: return fill(Tr::tr("CV %1"), term.each);
    case TermKind::Stands: return times(Tr::tr("%n stand(s)", nullptr, term.count));
    case TermKind::Support: return fill(Tr::tr("support %1"), term.each);
    case TermKind::Officers: return times(Tr::tr("%n Officer(s)", nullptr, term.count));
    case TermKind::EnemySetsLost: return times(Tr::tr("%n enemy Set(s)", nullptr, term.count));
    case TermKind::Modifier: break;
    }
    return (term.name.empty() ? Tr::tr("modifier") : localName(term.name)) + u' ' + signedText(term.each);
}

class Worker {
public:
    explicit Worker(const Battle& battle) : m_battle(battle) {}

    std::vector<WorkingLine> lines;

    void operator()(const Tested& test)
    {
        const QString who = test.unit ? id(*test.unit) : display(m_battle.troop(test.troop).name);
        add(testName(test.kind, who) + u' ' + percentText(test.level),
            thrown(test.roll) + ", " + (test.passed() ? Tr::tr("passed") : Tr::tr("failed")));
    }

    void operator()(const Summed& sum)
    {
        QStringList terms;
        for (const Term& term : sum.terms)
            terms << termName(term);
        if (sum.kind == SumKind::Fire) {
            for (qsizetype each = 0; each < terms.size(); ++each)
                add(terms[each], display(sum.terms[each].value()));
        } else if (!terms.isEmpty()) {
            const QString pattern = sum.kind == SumKind::Melee ? Tr::tr("%1 factor: %2") : Tr::tr("%1 score: %2");
            add(fill(pattern, id(sum.unit), terms.join(" + ")), display(totalOf(sum.terms)));
            lines.back().isDetail = true;
        }
    }

    void operator()(const Rolled& it)
    {
        if (it.kind == SumKind::Fire) {
            add(Tr::tr("Percentage dice"), thrown(it.roll));
            add(Tr::tr("Hit"), display(it.total()), true);
            return;
        }
        const QString pattern = it.kind == SumKind::Melee ? Tr::tr("%1 hits: %2 + %3") : Tr::tr("%1 scores: %2 + %3");
        add(fill(pattern, id(it.unit), it.base, thrown(it.roll)), display(it.total()), true);
    }

    void operator()(const Hit& hit)
    {
        if (hit.fate == HitFate::Dropped)
            add(fill(Tr::tr("%1 is destroyed"), id(hit.target)), Tr::tr("%n hit(s) dropped", nullptr, hit.count));
        else if (hit.kind == HitKind::Bite)
            add(fill(Tr::tr("Second bite on %1: the factor drops by %2"), id(hit.target), rules().melee.biteAbove),
                Tr::tr("top row"));
    }

    void operator()(const BoxCrossed& it)
    {
        add(id(it.unit) + ", " + boxName(it.box),
            it.setLost ? Tr::tr("Set lost") : Tr::tr("%n box(es)", nullptr, it.boxes));
        lines.back().isDetail = true;
    }

    void operator()(const Evaded& it)
    {
        add(fill(Tr::tr("%1 evades"), id(it.unit)), thrown(it.roll) + ", " + Tr::tr("%n hit(s)", nullptr, it.hits));
    }

    void operator()(const Bombarded& it)
    {
        const ArtilleryRules& artillery = rules().artillery;
        QStringList faces;
        for (const int face : it.roll.faces)
            faces << display(face);
        const QString dice = Tr::tr("%n average (die|dice)", nullptr, it.dice);
        add(faces.isEmpty() ? dice : dice + " (" + faces.join(u' ') + u')', thrown(it.roll));

        const auto over = [](int divisor) { return divisor > 1 ? " ÷ " + display(divisor) : QString(); };
        add(fill(Tr::tr("Range %1 (%2 yards)"), distanceText(rules(), it.range), yardsAt(artillery, it.range)),
            u'−' + display(it.range) + over(artillery.rangeDivisor));
        if (artillery.casualtyDivisor > 1)
            add(Tr::tr("Figure scale"), over(artillery.casualtyDivisor).trimmed());
        add(fill(Tr::tr("Casualties, at most %1"), it.maximum),
            Tr::tr("%n figure(s)", nullptr, it.casualties) + " (" +
                Tr::tr("%n (man|men)", nullptr, it.casualties * artillery.menPerFigure) + u')',
            true);
    }

    void operator()(const Volleyed& it)
    {
        const auto tenths = [](int count) { return display(Decimal::tenths(count).toDouble(), 1); };
        add(id(it.unit) + ", " + Tr::tr("%n firer(s)", nullptr, it.firers) + " × " + percentText(it.percent),
            tenths(it.tenths));
        if (it.tenthsCarried > 0)
            add(Tr::tr("Carried from earlier volleys"), tenths(it.tenthsCarried));
        add(fill(Tr::tr("Casualties on %1, counting by %2"), id(it.target), strideOf(it.tenths)),
            Tr::tr("%n figure(s)", nullptr, it.casualties), true);
        if (it.tenthsKept > 0)
            add(Tr::tr("Carried to the next volley"), tenths(it.tenthsKept));
    }

    template <class Other>
    void operator()(const Other& /*effect*/)
    {
    }

private:
    const RuleSet& rules() const { return m_battle.rules(); }
    QString id(UnitIndex unit) const { return display(m_battle.unit(unit).id); }
    void add(const QString& label, const QString& value, bool isTotal = false)
    {
        lines.push_back({label, value, isTotal});
    }

    const Battle& m_battle;
};

/// "31 or more reaches 76–100", for each row that the dice may or may not reach.
QString rowsNeeded(const SheetShape& shape, int factor)
{
    QStringList needs;
    for (int row = 1; row <= shape.rows(); ++row) {
        if (const int needed = shape.bands[row - 1] - factor; needed > 1 && needed <= Dice::percentageMaximum)
            needs << fill(Tr::tr("%1 or more for row %2"), needed, bandName(shape, row));
    }
    return (fill(Tr::tr("Adds to %1."), factor) + u' ' + needs.join("; ")).trimmed();
}

Question throwQuestion(const Battle& battle, const ThrowPrompt& prompt)
{
    const QString who = prompt.unit ? unitName(battle, *prompt.unit) : display(battle.troop(prompt.troop).name);
    const RuleSet& rules = battle.rules();
    return std::visit(
        Overloaded{
            [&](const TestStake& it) {
                return Question{testName(it.kind, who), fill(Tr::tr("Needs %1 or under."), it.level)};
            },
            [&](const HitStake& it) {
                return Question{fill(Tr::tr("%1, throw to hit"), who), rowsNeeded(rules.sheet, it.factor)};
            },
            [&](const ContestStake& it) {
                return Question{fill(it.ties > 0 ? Tr::tr("%1, a tie: throw again") : Tr::tr("%1, throw to win"), who),
                                fill(Tr::tr("Adds to %1, against the enemy's %2. The higher total wins."), it.score,
                                     it.enemyScore)};
            },
            [&](const EvadeStake&) {
                return Question{fill(Tr::tr("%1 evades"), who),
                                fill(Tr::tr("One hit on %1 or under, and two above."), rules.melee.evadeOneHitUpTo)};
            },
            [&](const ArtilleryStake& it) {
                return Question{
                    who + ", " + Tr::tr("%n average (die|dice)", nullptr, prompt.dice.count()),
                    Tr::tr("Type the faces or their total. At most %n figure(s) can fall.", nullptr, it.maximum)};
            },
        },
        prompt.stake);
}

} // namespace

std::vector<WorkingLine> workingOf(const Battle& battle, const Effects& effects)
{
    Worker worker(battle);
    for (const Effect& effect : effects)
        std::visit(worker, effect);
    return std::move(worker.lines);
}

QString workingText(const Battle& battle, const Effects& effects, Told told)
{
    std::vector<WorkingLine> lines = workingOf(battle, effects);
    std::erase_if(lines, [told](const WorkingLine& line) { return line.isDetail && told == Told::InShort; });
    QStringList parts;
    for (const WorkingLine& line : lines)
        parts << line.label + (line.value.front().isDigit() && !line.value.contains(u' ') ? " = " : ": ") + line.value;
    return parts.join(" · ");
}

Question questionOf(const Battle& battle, const Prompt& prompt)
{
    return std::visit(Overloaded{
                          [&](const ThrowPrompt& it) { return throwQuestion(battle, it); },
                          [&](const BoxPrompt& it) {
                              return Question{fill(Tr::tr("choose a box of %1, row %2"), battle.unit(it.unit).id,
                                                   bandName(battle.rules().sheet, it.gentlest.row)),
                                              Tr::tr("Click one, or use the arrow keys and Enter.")};
                          },
                          [&](const OfficerPrompt& it) {
                              return Question{it.cause == OfficerCause::Deserted ? Tr::tr("an Officer deserts")
                                                                                 : Tr::tr("an Officer is lost"),
                                              fill(Tr::tr("Where does he come from? Enter takes him from %1."),
                                                   postName(battle, it.usual))};
                          },
                      },
                      prompt);
}

} // namespace battlesheet
