#include "report/Report.h"

#include "analysis/Account.h"
#include "analysis/Measures.h"
#include "render/OwnLanguage.h"
#include "report/BattleCharts.h"
#include "rules/Features.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/Tr.h"
#include "text/UnitText.h"

#include <algorithm>
#include <span>

namespace battlesheet {
namespace {

bool countsSets(const RuleSet& rules)
{
    return lossUnitOf(rules) == LossUnit::Sets;
}

QString resultLineName(ResultLine::Kind kind)
{
    switch (kind) {
        using enum ResultLine::Kind;
    case SetsLost: return Tr::tr("Sets lost");
    case LossNumber: return Tr::tr("Loss Number");
    case Units: return Tr::tr("Units");
    case UnitsDestroyed: return Tr::tr("Units destroyed");
    case Figures: return Tr::tr("Figures");
    case FiguresLost: return Tr::tr("Figures lost");
    case OfficersLeft: break;
    }
    return Tr::tr("Officers left");
}

QString lossText(const RuleSet& rules, int losses)
{
    if (lossUnitOf(rules) == LossUnit::Units)
        return Tr::tr("%n unit(s)", nullptr, losses);
    return countsSets(rules) ? Tr::tr("%n Set(s)", nullptr, losses) : Tr::tr("%n figure(s)", nullptr, losses);
}

QString pointSentence(const Battle& battle, const Entry& entry, const TurningPoint& point)
{
    const std::string& side = battle.side(point.side).name;
    const QString amount = lossText(battle.rules(), point.amount);
    switch (point.kind) {
        using enum TurningPoint::Kind;
    case FirstBlood:
        return fill(countsSets(battle.rules()) ? Tr::tr("The first Set is lost. %1.") : Tr::tr("First blood. %1."),
                    headline(ownLanguage(), battle, entry));
    case HeaviestBlow:
        return fill(Tr::tr("The heaviest blow falls on %1: %2. %3."), side, amount,
                    actionText(ownLanguage(), battle, entry.action));
    case Upset:
        return fill(Tr::tr("A melee goes to %1, from %2 points behind. %3."), side, point.amount,
                    actionText(ownLanguage(), battle, entry.action));
    case WorstHalfBound: return fill(Tr::tr("The most one-sided half-bound goes against %1, by %2."), side, amount);
    case TideTurned: return fill(Tr::tr("The tide turns against %1."), side);
    case HalfSpent: return fill(Tr::tr("Half-way to defeat for %1, with %2 lost."), side, amount);
    case Decided: break;
    }
    return resultText(ownLanguage(), battle, battle.result().value_or(battlesheet::Decided{})) + u'.';
}

QString dispatchText(const Battle& battle, const Dispatch& dispatch)
{
    const auto pattern = [amount = dispatch.amount, kind = dispatch.kind, &battle] {
        switch (kind) {
            using enum Dispatch::Kind;
        case MostBoxes: return Tr::tr("%1 did the most harm: %n box(es).", nullptr, amount);
        case MostFigures: return Tr::tr("%1 felled the most: %n figure(s).", nullptr, amount);
        case MostMeleesWon: return Tr::tr("%1 won %n melee(s).", nullptr, amount);
        case MostDestroyed: return Tr::tr("%1 destroyed %n unit(s).", nullptr, amount);
        case Steadiest: return Tr::tr("%1 passed %n morale test(s) and failed none.", nullptr, amount);
        case Battered: break;
        }
        return lossUnitOf(battle.rules()) != LossUnit::Figures
                   ? Tr::tr("%1 lost %n box(es) and stayed on the table.", nullptr, amount)
                   : Tr::tr("%1 lost %n figure(s) and stayed on the table.", nullptr, amount);
    };
    return fill(pattern(), unitName(battle, dispatch.unit));
}

QString luckText(const QString& side, const Luck& luck)
{
    const double deviations = luck.deviations();
    const QString pattern =
        deviations >= Luck::remarkable
            ? Tr::tr("Lucky dice for %1: %2 points a throw over %n throw(s).", nullptr, luck.throws)
        : deviations <= -Luck::remarkable
            ? Tr::tr("Unlucky dice for %1: %2 points a throw over %n throw(s).", nullptr, luck.throws)
            : Tr::tr("Ordinary dice for %1: %2 points a throw over %n throw(s).", nullptr, luck.throws);
    const double each = luck.points / luck.throws;
    QString sentence = fill(pattern, side, QChar(each < 0 ? u'−' : u'+') + display(std::abs(each), 1));
    if (luck.tests > 0)
        sentence += u' ' + fill(Tr::tr("Tests passed: %1 of %2, where %3 were expected."), luck.testsPassed, luck.tests,
                                display(luck.testsExpected, 1));
    return sentence;
}

class Reporter {
public:
    explicit Reporter(const History& history)
        : m_entries(history.entries()),
          m_statistics(statisticsOf(history.battleAt(0), m_entries)),
          m_battle(m_statistics.battle)
    {
    }

    Passages write() &&
    {
        result();
        turningPoints();
        dispatches();
        charts();
        ordersOfBattle();
        account();
        return std::move(m_passages);
    }

private:
    void add(Passage passage) { m_passages.push_back(std::move(passage)); }
    QString nameOf(SideIndex side) const { return display(m_battle.side(side).name); }

    void result()
    {
        add(Heading{m_battle.result() ? resultText(ownLanguage(), m_battle, *m_battle.result())
                                      : Tr::tr("No result yet")});
        add(Paragraph{fill(Tr::tr("%1 against %2"), nameOf(bothSides[0]), nameOf(bothSides[1])) + " · " +
                      Tr::tr("%n half-bound(s)", nullptr, m_statistics.now().halfBounds) + " · " +
                      Tr::tr("%n action(s)", nullptr, static_cast<int>(m_entries.size()))});

        TextTable table{{{}, nameOf(bothSides[0]), nameOf(bothSides[1])}};
        for (const ResultLine& line : resultLinesOf(m_battle))
            table.add({resultLineName(line.kind), display(line.values[0]), display(line.values[1])});
        add(std::move(table));
    }

    void turningPoints()
    {
        const std::vector<TurningPoint> points = turningPointsOf(m_statistics, m_entries);
        if (!points.empty())
            add(Heading{Tr::tr("Turning points")});
        for (const TurningPoint& point : points)
            add(Paragraph{turningPointText(m_statistics, m_entries, point), Paragraph::Style::Item});
    }

    void dispatches()
    {
        bool headed = false;
        for (const SideIndex side : bothSides) {
            const std::vector<Dispatch> mentions = dispatchesOf(m_statistics, side);
            if (mentions.empty())
                continue;
            if (!std::exchange(headed, true))
                add(Heading{Tr::tr("Mentioned in dispatches")});
            add(Heading{nameOf(side), 2});
            for (const Dispatch& mention : mentions)
                add(Paragraph{dispatchText(m_battle, mention), Paragraph::Style::Item});
        }
    }

    void charts()
    {
        if (const auto& luck = m_statistics.now().luck; luck[0].throws + luck[1].throws > 0)
            add(Heading{Tr::tr("Who had the luck")});
        for (const SideIndex side : bothSides) {
            if (const Luck& luck = m_statistics.now().luck.at(side.value); luck.throws > 0)
                add(Paragraph{luckText(nameOf(side), luck), Paragraph::Style::Item});
        }
        add(Heading{Tr::tr("Charts")});
        for (BattleChart& chart : chartsOf(m_statistics))
            add(std::move(chart.figure));
    }

    void ordersOfBattle()
    {
        add(Heading{Tr::tr("Orders of battle")});
        for (const SideIndex side : bothSides) {
            TextTable table{{Tr::tr("Unit"), Tr::tr("Type"), Tr::tr("State")}, 3};
            if (m_hasFigures)
                table.header << Tr::tr("Stands") << Tr::tr("Figures");
            for (const Track& track : m_battle.rules().tracks)
                table.header << localName(track.name);
            if (hasFeature(m_battle.rules(), Feature::Sheets))
                table.header << Tr::tr("Sets lost") << Tr::tr("Final sheet");
            for (const TroopIndex troop : m_battle.side(side).troops) {
                table.addGroup(troopText(troop));
                for (const UnitIndex unit : m_battle.troop(troop).units)
                    table.rows.push_back(unitRow(unit));
            }
            add(Heading{nameOf(side), 2});
            add(std::move(table));
        }
    }

    QString troopText(TroopIndex troop) const
    {
        QStringList parts;
        for (const UnitIndex unit : m_battle.troop(troop).units)
            parts << display(m_battle.unit(unit).player);
        parts.removeDuplicates();
        parts.removeAll(QString());
        parts.prepend(display(m_battle.troop(troop).name));
        if (hasFeature(m_battle.rules(), Feature::Officers))
            parts << Tr::tr("%n Officer(s)", nullptr, m_battle.state(troop).officers);
        parts << conditionWords(ownLanguage(), viewOf(m_battle, troop));
        return parts.join(" · ");
    }

    TextTable::Row unitRow(UnitIndex unit) const
    {
        const UnitState& state = m_battle.state(unit);
        const auto share = [](int left, int full) {
            return left == full ? display(full) : fill(Tr::tr("%1 of %2"), left, full);
        };
        const UnitView view = viewOf(m_battle, unit);
        QStringList type{localName(view.typeName)};
        for (const NamedRecord& trait : view.traits)
            type << localName(trait.name);
        QStringList condition = conditionWords(ownLanguage(), view);
        if (view.status != Status::Steady || condition.isEmpty())
            condition.prepend(statusName(ownLanguage(), view.status));

        QStringList cells{unitName(view), type.join(", "), condition.join(", ")};
        if (view.roster)
            cells << share(state.roster.stands(), state.roster.fullStands)
                  << share(state.roster.figures(), state.roster.fullFigures);
        else if (m_hasFigures)
            cells << QString() << QString();
        for (const TrackMarks track : std::span(state.tracks).first(m_battle.rules().tracks.size()))
            cells << (track.boxes == 0 ? QString() : fill(Tr::tr("%1 of %2"), int{track.marked}, int{track.boxes}));
        if (hasFeature(m_battle.rules(), Feature::Sheets))
            cells << display(m_battle.setsLost(unit));
        return {cells, state.sheet};
    }

    void account()
    {
        if (!m_entries.empty())
            add(Heading{Tr::tr("Bound by bound")});
        std::optional<std::pair<int, SideIndex>> turn;
        for (const int index : tellingOrder(m_entries)) {
            const Entry& entry = *m_entries[index];
            const Incident& incident = m_statistics.incidents[std::max(0, momentOf(m_entries, index) - 1)];
            if (const std::pair now(incident.bound, incident.activeSide); std::exchange(turn, now) != now)
                add(Heading{turnText(ownLanguage(), m_battle, incident.bound, incident.activeSide), 2});

            if (const auto* note = std::get_if<Note>(&entry.action))
                add(Paragraph{display(note->text), Paragraph::Style::Quote});
            else if (std::holds_alternative<EndHalfBound>(entry.action))
                add(Paragraph{tallies(index + 1, entry)});
            else
                add(Paragraph{headline(ownLanguage(), m_battle, entry), Paragraph::Style::Item});
        }
    }

    QString tallies(int moment, const Entry& entry) const
    {
        const auto standing = std::ranges::lower_bound(m_statistics.standings, moment, {}, &Standing::moment);
        QStringList sentences;
        for (const SideIndex side : bothSides) {
            if (standing != m_statistics.standings.end())
                sentences << fill(Tr::tr("%1: %2"), nameOf(side),
                                  tallyText(ownLanguage(), m_battle.rules(), standing->tallies.at(side.value)));
        }
        for (const Decided& decided : effectsOf<Decided>(entry.effects))
            sentences << resultText(ownLanguage(), m_battle, decided);
        return sentences.join(". ") + u'.';
    }

    const Entries& m_entries;
    Statistics m_statistics;
    const Battle& m_battle;
    bool m_hasFigures = hasFigures(m_battle);
    Passages m_passages;
};

} // namespace

QString turningPointText(const Statistics& statistics, const Entries& entries, const TurningPoint& point)
{
    return fill(Tr::tr("Bound %1, action %2: %3"), statistics.incidents.at(point.moment - 1).bound, point.moment,
                pointSentence(statistics.battle, *entries.at(point.moment - 1), point));
}

Article reportOf(const QString& title, const History& history)
{
    return {title, Tr::tr("After-action report") + " · " + localName(history.battle().rules().name),
            Reporter(history).write()};
}

} // namespace battlesheet
