#include "text/Sums.h"

#include "rules/Artillery.h"
#include "rules/Volley.h"
#include "text/ActText.h"
#include "text/Names.h"

#include <QStringList>

namespace battlesheet {
namespace {

QString thrown(const Language& language, DiceSource source, const QString& what)
{
    return language.fill(source == DiceSource::App ? language.tr("app threw %1") : language.tr("threw %1"), what);
}

QString thrown(const Language& language, const Throw& roll)
{
    return thrown(language, roll.source, language.display(roll.total));
}

QString testName(const Language& language, TestKind kind, const QString& who)
{
    switch (kind) {
    case TestKind::Move: return language.say("%1, control to move", who);
    case TestKind::Fire: return language.say("%1, control to fire", who);
    case TestKind::Close: return language.say("%1, control to close", who);
    case TestKind::Rally: return language.say("%1, rally", who);
    case TestKind::Support: return language.say("%1, support", who);
    case TestKind::Morale: break;
    }
    return language.say("%1, morale", who);
}

QString termName(const Language& language, const Term& term)
{
    const auto times = [&](const QString& things) { return things + " × " + language.display(term.each); };
    switch (term.kind) {
    case TermKind::CombatValue: return language.say("CV %1", term.each);
    case TermKind::Stands: return times(language.tr("%n stand(s)", nullptr, term.count));
    case TermKind::Support: return language.say("support %1", term.each);
    case TermKind::Officers: return times(language.tr("%n Officer(s)", nullptr, term.count));
    case TermKind::EnemySetsLost: return times(language.tr("%n enemy Set(s)", nullptr, term.count));
    case TermKind::Modifier: break;
    }
    return (term.name.empty() ? language.tr("modifier") : language.shippedName(term.name)) + u' ' +
           signedText(language, term.each);
}

struct SumWriter {
    const Language& language;
    const Battle& battle;

    std::vector<SumLine> lines;
    /// Those behind the next handful.
    QString terms;

    void operator()(const Tested& test)
    {
        const QString who = test.unit ? id(*test.unit) : display(battle.troop(test.troop).name);
        const QString verdict = verdictName(language, test.passed() ? Verdict::Passed : Verdict::Failed);
        for (const Term& term : test.modifiers)
            add(who + ", " + language.shippedName(term.name), signedText(language, term.value()));
        add(testName(language, test.kind, who) + u' ' + percentText(language, test.level),
            test.roll.verdict ? verdict : thrown(language, test.roll) + ", " + verdict);
    }

    void operator()(const Summed& sum)
    {
        QStringList names;
        for (const Term& term : sum.terms)
            names << termName(language, term);
        if (sum.kind == SumKind::Fire) {
            for (qsizetype each = 0; each < names.size(); ++each)
                add(names[each], language.display(sum.terms[each].value()));
        } else if (!names.isEmpty()) {
            const QString pattern =
                sum.kind == SumKind::Melee ? language.tr("%1 factor: %2") : language.tr("%1 score: %2");
            add(language.fill(pattern, id(sum.unit), names.join(" + ")), language.display(totalOf(sum.terms)));
            lines.back().isDetail = true;
        }
    }

    void operator()(const Rolled& it)
    {
        if (it.kind == SumKind::Fire) {
            add(language.tr("Percentage dice"), thrown(language, it.roll));
            add(language.tr("Hit"), language.display(it.total()), true);
            return;
        }
        const QString pattern =
            it.kind == SumKind::Melee ? language.tr("%1 hits: %2 + %3") : language.tr("%1 scores: %2 + %3");
        add(language.fill(pattern, id(it.unit), it.base, thrown(language, it.roll)), language.display(it.total()),
            true);
    }

    void operator()(const Hit& hit)
    {
        if (hit.fate == HitFate::Dropped)
            add(language.say("%1 is destroyed", id(hit.target)), language.tr("%n hit(s) dropped", nullptr, hit.count));
        else if (hit.kind == HitKind::Bite)
            add(language.say("Second bite on %1: the factor drops by %2", id(hit.target), rules().melee.biteAbove),
                language.tr("top row"));
    }

    void operator()(const BoxCrossed& it)
    {
        add(id(it.unit) + ", " + boxName(language, it.box),
            it.setLost ? language.tr("Set lost") : language.tr("%n box(es)", nullptr, it.boxes));
        lines.back().isDetail = true;
    }

    void operator()(const HandfulSummed& it) { terms = termsText(language, it); }

    void operator()(const HandfulThrown& it)
    {
        QStringList faces;
        for (const int face : it.roll.faces)
            faces << language.display(face);
        QString label =
            id(it.unit) + ", " + language.shippedName(it.handful.name) + ": " + handfulText(language, it.handful);
        for (const QString& detail : {std::exchange(terms, {}), faces.join(u' ')})
            label += detail.isEmpty() ? QString() : " (" + detail + u')';
        // A bare number of successes would be read as a face.
        const QString total = it.handful.counting ? language.tr("%n success(es)", nullptr, it.roll.total)
                                                  : language.display(it.roll.total);
        QString value = it.luck ? thrown(language, it.roll.source, total) : total;
        if (it.handful.plus != 0)
            value += " → " + language.display(it.roll.total + it.handful.plus);
        if (it.roll.best > 0)
            value += ", " + language.say("%1 with the best face", *it.roll.best);
        add(label, value);
    }

    void operator()(const Evaded& it)
    {
        add(language.say("%1 evades", id(it.unit)),
            thrown(language, it.roll) + ", " + language.tr("%n hit(s)", nullptr, it.hits));
    }

    void operator()(const Bombarded& it)
    {
        const ArtilleryRules& artillery = rules().artillery;
        QStringList faces;
        for (const int face : it.roll.faces)
            faces << language.display(face);
        const QString dice = language.tr("%n average (die|dice)", nullptr, it.dice);
        add(faces.isEmpty() ? dice : dice + " (" + faces.join(u' ') + u')', thrown(language, it.roll));

        const auto over = [this](int divisor) { return divisor > 1 ? " ÷ " + language.display(divisor) : QString(); };
        add(language.say("Range %1 (%2 yards)", distanceText(language, rules(), it.range),
                         yardsAt(artillery, it.range)),
            u'−' + language.display(it.range) + over(artillery.rangeDivisor));
        if (artillery.casualtyDivisor > 1)
            add(language.tr("Figure scale"), over(artillery.casualtyDivisor).trimmed());
        add(language.say("Casualties, at most %1", it.maximum),
            language.tr("%n figure(s)", nullptr, it.casualties) + " (" +
                language.tr("%n (man|men)", nullptr, it.casualties * artillery.menPerFigure) + u')',
            true);
    }

    void operator()(const Volleyed& it)
    {
        const auto tenths = [this](int count) { return language.display(Decimal::tenths(count).toDouble(), 1); };
        add(id(it.unit) + ", " + language.tr("%n firer(s)", nullptr, it.firers) + " × " +
                percentText(language, it.percent),
            tenths(it.tenths));
        if (it.tenthsCarried > 0)
            add(language.tr("Carried from earlier volleys"), tenths(it.tenthsCarried));
        add(language.say("Casualties on %1, counting by %2", id(it.target), strideOf(it.tenths)),
            language.tr("%n figure(s)", nullptr, it.casualties), true);
        if (it.tenthsKept > 0)
            add(language.tr("Carried to the next volley"), tenths(it.tenthsKept));
    }

    template <class Other>
    void operator()(const Other& /*effect*/)
    {
    }

    const RuleSet& rules() const { return battle.rules(); }
    QString id(UnitIndex unit) const { return display(battle.unit(unit).id); }
    void add(const QString& label, const QString& value, bool isTotal = false)
    {
        lines.push_back({label, value, isTotal});
    }
};

} // namespace

std::vector<SumLine> sumLines(const Language& language, const Battle& battle, const Effects& effects)
{
    SumWriter writer{language, battle};
    for (const Effect& effect : effects)
        std::visit(writer, effect);
    return std::move(writer.lines);
}

QString sumsText(const Language& language, const Battle& battle, const Effects& effects, Told told)
{
    std::vector<SumLine> lines = sumLines(language, battle, effects);
    std::erase_if(lines, [told](const SumLine& line) { return line.isDetail && told == Told::InShort; });
    QStringList parts;
    for (const SumLine& line : lines)
        parts << line.label + (line.value.front().isDigit() && !line.value.contains(u' ') ? " = " : ": ") + line.value;
    return parts.join(" · ");
}

} // namespace battlesheet
