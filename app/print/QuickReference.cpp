#include "battle/Phase.h"
#include "print/Sections.h"
#include "print/Typeset.h"
#include "rules/Artillery.h"
#include "rules/Features.h"
#include "rules/Levels.h"
#include "text/ClubReference.h"
#include "text/Language.h"
#include "text/Names.h"

#include <algorithm>
#include <iterator>

namespace battlesheet {
namespace {

constexpr int largestType = 14;
constexpr int smallestType = 7;

/// A reference that no type keeps to one page is set in this.
constexpr int runningType = 10;

Passage passageOf(const ReferencePart& part)
{
    using enum ReferencePart::Kind;
    if (part.kind == Heading || part.kind == Subheading)
        return battlesheet::Heading{part.text, part.kind == Heading ? 1 : 2};
    if (part.kind != Table)
        return battlesheet::Paragraph{part.text, part.kind == Item ? battlesheet::Paragraph::Style::Item
                                                                   : battlesheet::Paragraph::Style::Plain};
    TextTable table{part.rows.first(), static_cast<int>(part.rows.first().size())};
    for (const QStringList& cells : part.rows.mid(1))
        table.add(cells);
    return table;
}

class Reference {
public:
    Reference(const Language& language, const RuleSet& rules)
        : m_language(language), m_rules(rules), m_options(rules.options)
    {
    }

    Passages write() &&
    {
        turns();
        for (const auto& [played, section] :
             {std::pair(has(Feature::Sheets), &Reference::hits),
              std::pair(has(Feature::Officers), &Reference::officers), std::pair(has(Feature::Fire), &Reference::fire),
              std::pair(has(Feature::Morale), &Reference::morale), std::pair(has(Feature::Melee), &Reference::melee),
              std::pair(m_rules.types.size() > 1, &Reference::types),
              std::pair(!m_rules.modifiers.empty(), &Reference::modifiers),
              std::pair(has(Feature::Artillery), &Reference::artillery),
              std::pair(has(Feature::Volleys), &Reference::volleys)}) {
            if (played)
                (this->*section)();
        }
        std::ranges::transform(clubReference(m_language, m_rules), std::back_inserter(m_passages), passageOf);
        return std::move(m_passages);
    }

private:
    bool has(Feature feature) const { return hasFeature(m_rules, feature); }
    void heading(const QString& words) { m_passages.emplace_back(Heading{words}); }
    template <class... Values>
    void say(const QString& pattern, const Values&... values)
    {
        if constexpr (sizeof...(values) == 0)
            m_passages.emplace_back(Paragraph{pattern});
        else
            m_passages.emplace_back(Paragraph{m_language.fill(pattern, values...)});
    }
    QString distance(int value) const { return distanceText(m_language, m_rules, value); }

    void turns()
    {
        QStringList phases;
        for (const Phase phase : phasesOf(m_rules))
            phases << m_language.display(phases.size() + 1) + ".\u00a0" + phaseName(m_language, phase);
        // Where the players run their own rules, there is no order to suggest.
        const bool hasOrder = phases.size() > 2;
        // A side's break is told with the other breaks.
        const bool sideBreaks = std::ranges::count(m_rules.breaks, BreakScope::Side, &Break::of) > 0;
        if (hasOrder || !sideBreaks || has(Feature::LossNumber) || has(Feature::Officers) || has(Feature::Morale))
            heading(m_rules.turns == Turns::Together ? m_language.tr("A bound") : m_language.tr("A half-bound"));
        if (hasOrder)
            say(phases.join(" · "));
        if (has(Feature::LossNumber)) {
            say(m_language.tr(
                    "A side is beaten when a half-bound ends with its Loss Number of Sets lost: %1 of T, rounded up. "
                    "T = its stands + %2 × its heavy stands."),
                percentText(m_language, m_rules.victory.lossPercent), m_rules.victory.heavyBonus);
            say(m_language.tr("All the Sets of a destroyed unit count as lost."));
        } else if (!sideBreaks) {
            say(m_rules.turns == Turns::Together
                    ? m_language.tr("A side is beaten when a bound ends with all its units destroyed.")
                    : m_language.tr("A side is beaten when a half-bound ends with all its units destroyed."));
        }
        if (has(Feature::Officers) || has(Feature::Morale))
            say(m_language.tr("A test is passed on percentage dice equal to or under its level."));
    }

    void hits()
    {
        heading(m_language.tr("Hits"));
        TextTable table{{m_language.tr("Total"), m_language.tr("Row"), m_language.tr("Most boxes")}};
        for (int band = 1; band <= m_rules.sheet.rows(); ++band)
            table.add({bandName(m_language, m_rules.sheet, band), m_language.display(band),
                       m_language.display(band * (band + 1) / 2)});
        m_passages.emplace_back(std::move(table));
        say(m_options.placement == Placement::AnySet
                ? m_language.tr("The owner crosses an open box on that row, in any Set, and the triangle beneath it.")
                : m_language.tr(
                      "The owner crosses an open box on that row, in the first Set standing, and the triangle "
                      "beneath it."));
        say(m_language.tr(
            "With no such box, the hit climbs a row. A Set is lost with its top box, and a unit with its last "
            "Set or figure."));
    }

    void officers()
    {
        heading(m_language.tr("Officers and control"));
        say(m_language.tr(
                "Control = %1 + %2 × the troop’s Officers. A troop tests to move, and a unit to fire or to close."),
            m_rules.officers.controlBase, m_rules.officers.controlPerOfficer);
        say(m_language.tr("If it fails, a troop moves only %1, and a unit that would close halts."),
            distance(m_rules.officers.failedMove));
        say(m_language.tr("A side shares out its Officers as its half-bound begins, and chooses which it loses."));
    }

    void fire()
    {
        heading(phaseName(m_language, Phase::Fire));
        if (has(Feature::Officers))
            say(m_language.tr("Hit = stands × %1 (× %2 if the control test fails) + modifiers + percentage dice."),
                m_rules.fire.passed, m_rules.fire.failed);
        else if (m_rules.fire.passed != 0)
            say(m_language.tr("Hit = stands × %1 + modifiers + percentage dice."), m_rules.fire.passed);
        else
            say(m_language.tr("Hit = modifiers + percentage dice."));
        if (m_options.secondBite == SecondBite::MeleeAndFire)
            secondBite();
    }

    void secondBite()
    {
        say(m_language.tr(
                "Second bite: while the factor is over %1, deal a top-row hit and take %1 off it. Throw for the rest."),
            m_rules.melee.biteAbove);
    }

    void morale()
    {
        heading(m_language.tr("Morale"));
        say(m_language.tr("Morale = %1 + %2 × Sets standing + %3 × the troop’s Officers."), m_rules.morale.base,
            m_rules.morale.perSet, m_rules.morale.perOfficer);
        if (has(Feature::Fire)) {
            say(m_options.moraleTrigger == MoraleTrigger::AnyBox ? m_language.tr("Test when fire crosses any box.")
                                                                 : m_language.tr("Test when fire takes a whole Set."));
        }
        if (has(Feature::Artillery))
            say(m_language.tr("Test when artillery takes a stand."));
        if (has(Feature::Volleys))
            say(m_language.tr("Test when a volley takes a stand."));
        say(m_language.tr(
            "A unit that fails falls back, and cannot fire, close, attack or support until it passes a test to "
            "rally."));
        if (has(Feature::Officers))
            say(m_language.tr("A failed morale test costs the side an Officer. A failed rally does not."));
    }

    void melee()
    {
        const MeleeRules& rules = m_rules.melee;
        heading(m_language.tr("Melee"));
        if (has(Feature::DefensiveFire) && has(Feature::Morale))
            say(m_language.tr(
                "The target of a charge may fire first. If the attacker then falls back, the charge is off."));
        if (has(Feature::Support)) {
            say(m_language.tr("One friend within %1 may support, for %2, if it passes a morale test."),
                distance(rules.supportRange), signedText(m_language, rules.support));
            if (m_options.supportFailure == SupportFailure::CostsOfficer)
                say(m_language.tr("If it fails, its side loses an Officer."));
        }
        const auto hasValue = [](const UnitType& type) { return type.combatValue != 0; };
        if (has(Feature::Officers))
            say(m_language.tr(
                    "Both strike at once. Hit = CV + %1 × stands + %2 × Officers + modifiers + percentage dice."),
                rules.perStand, rules.perOfficer);
        else if (rules.perStand != 0 || std::ranges::any_of(m_rules.types, hasValue))
            say(m_language.tr("Both strike at once. Hit = CV + %1 × stands + modifiers + percentage dice."),
                rules.perStand);
        else
            say(m_language.tr("Both strike at once. Hit = modifiers + percentage dice."));
        if (m_options.secondBite != SecondBite::Never)
            secondBite();
        if (has(Feature::MeleeWinner)) {
            say(m_language.tr(
                    "Score = CV + %1 × stands + %2 × the enemy’s Sets lost + percentage dice. The higher wins; "
                    "throw a tie again."),
                rules.scorePerStand, rules.scorePerSetLost);
            say(m_language.tr("A destroyed unit loses with no throw."));
            if (has(Feature::Morale))
                say(m_language.tr("The loser falls back."));
            if (has(Feature::Officers))
                say(m_language.tr("One of the loser’s Officers deserts to the winner’s reserve."));
        }
        for (const UnitType& type : m_rules.types) {
            if (type.evades) {
                say(m_language.tr(
                        "%1 cannot attack a higher CV, and evades it: one row-1 hit on a throw up to %2, and else "
                        "two."),
                    m_language.shippedName(type.name), rules.evadeOneHitUpTo);
            }
        }
    }

    void types()
    {
        if (!has(Feature::Melee) && !has(Feature::Officers))
            return;
        heading(m_language.tr("Unit types"));
        TextTable table{
            {m_language.tr("Type"), m_language.tr("CV"), phaseName(m_language, Phase::Move), m_language.tr("Heavy")}};
        for (const UnitType& type : m_rules.types)
            table.add({m_language.shippedName(type.name), m_language.display(type.combatValue), distance(type.move),
                       type.heavy ? "•" : ""});
        m_passages.emplace_back(std::move(table));
    }

    void modifiers()
    {
        heading(m_language.tr("Modifiers"));
        QStringList all;
        for (const NamedModifier& modifier : m_rules.modifiers)
            all << m_language.shippedName(modifier.name) + u'\u00a0' + signedText(m_language, modifier.value);
        say(all.join(" · "));
    }

    void artillery()
    {
        const ArtilleryRules& rules = m_rules.artillery;
        heading(m_language.tr("Artillery"));
        QStringList faces;
        for (const int face : rules.faces)
            faces << m_language.display(face);
        QString sum = rules.rangeDivisor == 1 ? m_language.tr("throw − range")
                                              : m_language.say("throw − range ÷ %1", rules.rangeDivisor);
        if (rules.casualtyDivisor != 1)
            sum = m_language.fill("(%1) ÷ %2", sum, rules.casualtyDivisor);
        say(m_language.tr("Casualties = %1, rounded down, up to the maximum. The dice show %2."), sum,
            faces.join(", "));
        say(crossesBoxes()
                ? m_language.tr("A battery takes no test to bombard, and fires in no other way.")
                : m_language.tr("A battery takes no test to bombard, fires in no other way, and crosses no box."));

        constexpr std::array classes{TargetClass::A, TargetClass::B, TargetClass::C};
        TextTable table{{m_language.tr("Ball / canister"), "A", "B", "C"}};
        const auto addRow = [&](const QString& name, const auto& valueOf) {
            QStringList cells{name};
            for (const TargetClass target : classes)
                cells << m_language.display(valueOf(target, Ammo::Ball)) + " / " +
                             m_language.display(valueOf(target, Ammo::Canister));
            table.add(cells);
        };
        for (const UnitType& type : m_rules.types) {
            if (type.isBattery()) {
                addRow(m_language.say("%1, dice", m_language.shippedName(type.name)),
                       [&](TargetClass target, Ammo ammo) { return artilleryDice(rules, type, target, ammo).count(); });
            }
        }
        addRow(m_language.tr("Maximum, figures"),
               [&](TargetClass target, Ammo ammo) { return artilleryMaximum(rules, target, ammo); });
        for (int column = 1; const TargetClass target : classes) {
            QStringList postures;
            for (const Posture& posture : rules.postures) {
                if (posture.targetClass == target)
                    postures << (posture.canisterOnly
                                     ? m_language.say("%1 (canister only)", m_language.shippedName(posture.name))
                                     : m_language.shippedName(posture.name));
            }
            say(m_language.tr("%1: %2"), table.header[column++], postures.join(", "));
        }
        m_passages.emplace_back(std::move(table));
        stands();
    }

    void volleys()
    {
        heading(m_language.tr("Volleys"));
        say(m_language.tr(
            "Losses = firers × percentage, rounded to one decimal. The whole part is the figures that fall."));
        switch (m_options.fractions) {
        case Fractions::Carry:
            say(m_language.tr("The target keeps the tenths, and adds them to the next volley on it."));
            break;
        case Fractions::Drop: say(m_language.tr("The tenths are dropped.")); break;
        case Fractions::Nearest: say(m_language.tr("Five tenths or more fell one more figure.")); break;
        }
        say(m_language.tr(
                "The tenths digit is the stride, with 0 as 10. Count living figures from file 1 along the first %1 "
                "ranks, round and round, and fell one at each stride. Then close ranks."),
            m_rules.volleys.countedRanks);
        if (!has(Feature::Artillery))
            stands();
        TextTable table{{m_language.tr("Volley"), m_language.tr("Percentage")}};
        for (const NamedPercentage& named : m_rules.volleys.percentages)
            table.add({m_language.shippedName(named.name), percentText(m_language, named.percent)});
        if (!table.rows.empty())
            m_passages.emplace_back(std::move(table));
    }

    void stands()
    {
        say(m_language.tr(
            "A stand comes off for each stand’s worth of figures lost. The rest is the malus, carried to the "
            "next loss."));
        if (crossesBoxes())
            say(m_language.tr(
                "Fallen figures also cross boxes, from the lowest row of the first Set: the same share of the "
                "sheet as of the unit, rounded down."));
    }

    bool crossesBoxes() const { return has(Feature::Sheets) && m_options.figuresCross == FiguresCross::InProportion; }

    const Language& m_language;
    const RuleSet& m_rules;
    const Options& m_options;
    Passages m_passages;
};

/// The heading at which two columns come out most nearly level, going by a rough count of lines.
Passages::const_iterator middleHeading(const Passages& passages)
{
    constexpr qsizetype lettersALine = 45;
    const auto linesOf = [](const Passage& passage) -> qsizetype {
        if (const auto* table = std::get_if<TextTable>(&passage))
            return std::ssize(table->rows) * 5 / 4 + 2;
        const auto* paragraph = std::get_if<Paragraph>(&passage);
        return paragraph ? paragraph->text.size() / lettersALine + 1 : 2;
    };
    qsizetype balance = 0;
    for (const Passage& passage : passages)
        balance += linesOf(passage);

    auto best = passages.end();
    qsizetype least = balance;
    for (auto each = passages.begin(); each != passages.end(); balance -= 2 * linesOf(*each++)) {
        if (std::holds_alternative<Heading>(*each) && std::abs(balance) < least) {
            least = std::abs(balance);
            best = each;
        }
    }
    return best;
}

/// The second column starts at `middle`, or with none wherever the first is full.
void typesetInColumns(Flow& flow, const Passages& passages, Passages::const_iterator middle, int size)
{
    flow.startColumns(2);
    typeset(flow, {passages.begin(), middle}, size);
    if (middle != passages.end())
        flow.nextColumn();
    typeset(flow, {middle, passages.end()}, size);
}

} // namespace

Passages quickReference(const Language& language, const RuleSet& rules)
{
    return Reference(language, rules).write();
}

void pourQuickReference(const Language& language, Flow& flow, const RuleSet& rules)
{
    const Passages passages = quickReference(language, rules);
    flow.add(pageHeading(language.tr("Quick reference"), language.shippedName(rules.name), flow.pageWidth()), 18);
    typesetInColumns(flow, passages, middleHeading(passages), runningType - 1);
}

void addQuickReference(const Language& language, Printout& printout, const RuleSet& rules)
{
    const Passages passages = quickReference(language, rules);
    const auto setIn = [&](Printout& pages, int size, Passages::const_iterator middle) {
        Flow flow(pages);
        flow.startSection(headedFurniture(language, language.tr("Quick reference"), language.shippedName(rules.name),
                                          flow.pageWidth()));
        typesetInColumns(flow, passages, middle, size);
    };
    const auto middle = middleHeading(passages);
    for (int size = largestType; size >= smallestType; --size) {
        Printout trial = printout.withoutPages();
        setIn(trial, size, middle);
        if (trial.pageCount() == 1) {
            setIn(printout, size, middle);
            return;
        }
    }
    setIn(printout, runningType, passages.end());
}

} // namespace battlesheet
