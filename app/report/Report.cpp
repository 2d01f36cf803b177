#include "report/Report.h"

#include "analysis/Account.h"
#include "analysis/Measures.h"
#include "print/Briefing.h"
#include "print/PrintJob.h"
#include "report/BattleCharts.h"
#include "report/FinalOrders.h"
#include "report/Spoilers.h"
#include "report/StoryNames.h"
#include "report/StoryText.h"
#include "report/TurningPoints.h"
#include "text/Language.h"
#include "text/Names.h"
#include "text/Narration.h"
#include "text/ScenarioText.h"

#include <algorithm>

namespace battlesheet {
namespace {

QString resultLineName(const Language& language, ResultLine::Kind kind)
{
    switch (kind) {
        using enum ResultLine::Kind;
    case SetsLost: return language.tr("Sets lost");
    case LossNumber: return language.tr("Loss Number");
    case Units: return language.tr("Units");
    case UnitsDestroyed: return language.tr("Units destroyed");
    case Figures: return language.tr("Figures");
    case FiguresLost: return language.tr("Figures lost");
    case Points: return language.tr("Points");
    case UnitsToCome: return language.tr("Units not yet arrived");
    case Cost: return language.tr("Points value");
    case CostLost: return language.tr("Points lost");
    case OfficersLeft: break;
    }
    return language.tr("Officers left");
}

QString dispatchText(const Language& language, const Battle& battle, const StoryNames& names, const Dispatch& dispatch)
{
    const auto pattern = [amount = dispatch.amount, kind = dispatch.kind, &battle, &language] {
        switch (kind) {
            using enum Dispatch::Kind;
        case MostBoxes: return language.tr("%1 did the most harm: %n box(es).", nullptr, amount);
        case MostFigures: return language.tr("%1 felled the most: %n figure(s).", nullptr, amount);
        case MostMeleesWon: return language.tr("%1 won %n melee(s).", nullptr, amount);
        case MostDestroyed: return language.tr("%1 destroyed %n unit(s).", nullptr, amount);
        case Steadiest: return language.tr("%1 passed %n morale test(s) and failed none.", nullptr, amount);
        case Battered: break;
        }
        return lossUnitOf(battle.rules()) != LossUnit::Figures
                   ? language.tr("%1 lost %n box(es) and stayed on the table.", nullptr, amount)
                   : language.tr("%1 lost %n figure(s) and stayed on the table.", nullptr, amount);
    };
    return language.fill(pattern(), names.unit(dispatch.unit));
}

QString luckText(const Language& language, const QString& side, const Luck& luck)
{
    const double deviations = luck.deviations();
    const QString pattern =
        deviations >= Luck::remarkable
            ? language.tr("Lucky dice for %1: %2 points a throw over %n throw(s).", nullptr, luck.throws)
        : deviations <= -Luck::remarkable
            ? language.tr("Unlucky dice for %1: %2 points a throw over %n throw(s).", nullptr, luck.throws)
            : language.tr("Ordinary dice for %1: %2 points a throw over %n throw(s).", nullptr, luck.throws);
    const double each = luck.points / luck.throws;
    QString sentence =
        language.fill(pattern, side, QChar(each < 0 ? u'−' : u'+') + language.display(std::abs(each), 1));
    if (luck.tests > 0)
        sentence += u' ' + language.say("Tests passed: %1 of %2, where %3 were expected.", luck.testsPassed, luck.tests,
                                        language.display(luck.testsExpected, 1));
    return sentence;
}

/// "Ann and Bob (Red, under Ney)"
QString sideLine(const Language& language, const Battle& battle, const StoryNames& names, SideIndex side)
{
    const Side& named = battle.side(side);
    const QString name =
        named.commander.empty() ? display(named.name) : language.say("%1, under %2", named.name, named.commander);
    const QString players = names.players(battle.unitsOf(side));
    if (players.isEmpty())
        return named.commander.empty() ? name : language.fill("%1 (%2)", named.name, named.commander);
    return language.fill("%1 (%2)", players, name);
}

QStringList bylineOf(const Language& language, const ReportSubject& subject, const StoryNames& names)
{
    const Battle& battle = subject.history.battle();
    QStringList lines{
        dotted({subject.played.isValid() ? language.say("Played on %1", language.date(subject.played)) : QString(),
                subject.writeUp.author.isEmpty() ? QString() : language.say("Report by %1", subject.writeUp.author)}),
    };
    lines.prepend(language.say("%1 against %2", sideLine(language, battle, names, bothSides[0]),
                               sideLine(language, battle, names, bothSides[1])));
    lines.removeAll(QString());
    return lines;
}

class Reporter {
public:
    Reporter(const ReportSubject& subject, const Sections& sections)
        : m_subject(subject),
          m_language(subject.language),
          m_sections(sections),
          m_entries(subject.history.entries()),
          m_statistics(statisticsOf(subject.history.battleAt(0), m_entries)),
          m_battle(m_statistics.battle),
          m_names(m_language, m_statistics)
    {
    }

    Article write() &&
    {
        for (const SectionName& name : sectionNames(m_language)) {
            if (!m_sections.contains(name.section))
                continue;
            const std::size_t first = m_passages.size();
            fillIn(name.section);
            // The opening two have no heading of their own, and a section with nothing in it has none either.
            if (name.section > Section::Result && m_passages.size() > first)
                m_passages.emplace(m_passages.begin() + static_cast<std::ptrdiff_t>(first), Heading{name.title});
            if (name.section == (m_sections.contains(Section::Story) ? Section::Story : Section::Result) &&
                m_sections.contains(Section::Result))
                finalCount();
        }
        return {m_subject.title,
                dotted({m_language.tr("After-action report"), dateAndPlaceText(m_battle.staging()),
                        m_language.shippedName(m_battle.rules().name)}),
                std::move(m_passages), bylineOf(m_language, m_subject, m_names), m_language.code()};
    }

private:
    void add(Passage passage) { m_passages.push_back(std::move(passage)); }
    void add(Passages passages) { std::ranges::move(passages, std::back_inserter(m_passages)); }
    QString nameOf(SideIndex side) const { return display(m_battle.side(side).name); }

    void fillIn(Section section)
    {
        switch (section) {
        case Section::Introduction: introduction(); break;
        case Section::Result: result(); break;
        case Section::Scenario: scenario(); break;
        case Section::Story: story(); break;
        case Section::Photographs: gallery(); break;
        case Section::TurningPoints: turningPoints(); break;
        case Section::Dispatches: dispatches(); break;
        case Section::Luck: luck(); break;
        case Section::Charts: charts(); break;
        case Section::Orders: ordersOfBattle(); break;
        case Section::Log: account(); break;
        case Section::Numbers: numbers(); break;
        }
    }

    void introduction()
    {
        for (Passage& passage : paragraphsOf(m_subject.writeUp.introduction)) {
            std::get<Paragraph>(passage).style = Paragraph::Style::Lead;
            add(std::move(passage));
        }
    }

    void result()
    {
        add(openingOf(m_language, m_statistics, m_entries));
        lossGrid();
    }

    void lossGrid()
    {
        if (auto grid = lossGridOf(m_language, m_statistics, m_entries))
            add(std::move(grid->figure));
    }

    /// The result's numbers, which wait until the story has been told.
    void finalCount()
    {
        const std::optional<Decided>& decided = m_battle.result();
        add(Heading{m_language.tr("The count")});
        add(Paragraph{dotted({m_language.tr("%n half-bound(s)", nullptr, m_statistics.now().halfBounds),
                              m_language.tr("%n action(s)", nullptr, static_cast<int>(m_entries.size()))})});

        TextTable table{{{}, nameOf(bothSides[0]), nameOf(bothSides[1])}};
        for (const ResultLine& line : resultLinesOf(m_battle)) {
            if (decided || line.kind != ResultLine::Kind::UnitsToCome)
                table.add({resultLineName(m_language, line.kind), m_language.display(line.values[0]),
                           m_language.display(line.values[1])});
        }
        add(std::move(table));

        TextTable objectives{{m_language.tr("Objective"), m_language.tr("Held by"), m_language.tr("Points")}, 2};
        for (int place = 0; const Objective& objective : m_battle.staging().objectives) {
            const auto holder = m_battle.whenDecided().holderOf(place++);
            objectives.add({display(objective.name), holder ? nameOf(*holder) : m_language.tr("nobody"),
                            m_language.display(objective.points)});
        }
        if (!objectives.rows.empty())
            add(std::move(objectives));
    }

    /// A side's own briefing is a secret until the battle is over.
    void scenario()
    {
        add(commonBriefing(m_language, m_battle, 2));
        for (const SideIndex side : bothSides) {
            if (const std::string& briefing = m_battle.side(side).briefing; m_battle.result() && !briefing.empty()) {
                add(Heading{m_language.say("The orders for %1", nameOf(side)), 2});
                add(paragraphsOf(display(briefing)));
            }
        }
    }

    void story()
    {
        const std::vector<ShownPhotograph> none;
        add(storyOf(m_language, tellChapters(m_language, m_statistics, m_entries, m_subject.writeUp.chapters),
                    m_entries, m_sections.contains(Section::Photographs) ? m_subject.photographs : none));
    }

    /// With no story to have their place in.
    void gallery()
    {
        if (m_sections.contains(Section::Story))
            return;
        for (const ShownPhotograph& photograph : m_subject.photographs)
            add(illustrationOf(m_language, photograph));
    }

    void turningPoints()
    {
        for (const ToldTurningPoint& point : tellTurningPoints(m_language, m_statistics, m_entries))
            add(Paragraph{point.text, Paragraph::Style::Item});
    }

    void dispatches()
    {
        for (const SideIndex side : bothSides) {
            const std::vector<Dispatch> mentions = dispatchesOf(m_statistics, side);
            if (!mentions.empty())
                add(Heading{nameOf(side), 2});
            for (const Dispatch& mention : mentions)
                add(Paragraph{dispatchText(m_language, m_battle, m_names, mention), Paragraph::Style::Item});
        }
    }

    void luck()
    {
        for (const SideIndex side : bothSides) {
            if (const Luck& dice = m_statistics.now().luck.at(side.value); dice.throws > 0)
                add(Paragraph{luckText(m_language, nameOf(side), dice), Paragraph::Style::Item});
        }
    }

    void charts()
    {
        if (!m_sections.contains(Section::Result))
            lossGrid();
        for (BattleChart& chart : chartsOf(m_language, m_statistics))
            add(std::move(chart.figure));
    }

    void numbers()
    {
        std::vector<BattleChart> charts = chartsOf(m_language, m_statistics);
        if (auto grid = lossGridOf(m_language, m_statistics, m_entries))
            charts.push_back(std::move(*grid));
        for (BattleChart& chart : charts) {
            add(Heading{chart.figure.chart.title, 2});
            add(Paragraph{chart.figure.chart.valueTitle});
            add(std::move(chart.figure.table));
        }
    }

    void ordersOfBattle()
    {
        for (const SideIndex side : bothSides) {
            add(Heading{nameOf(side), 2});
            add(finalOrderOf(m_language, m_battle, side));
        }
    }

    void account()
    {
        std::optional<std::pair<int, SideIndex>> turn;
        for (const int index : tellingOrder(m_entries)) {
            const Entry& entry = *m_entries[index];
            const Incident& incident = m_statistics.incidents[std::max(0, momentOf(m_entries, index) - 1)];
            if (const std::pair now(incident.bound, incident.activeSide); std::exchange(turn, now) != now)
                add(Heading{turnText(m_language, m_battle, incident.bound, incident.activeSide), 2});

            if (const auto* note = std::get_if<Note>(&entry.action))
                add(Paragraph{display(note->text), Paragraph::Style::Quote});
            else if (std::holds_alternative<EndHalfBound>(entry.action))
                add(Paragraph{tallies(index + 1, entry)});
            else if (!isSecret(m_battle, entry))
                add(Paragraph{headline(m_language, m_battle, entry), Paragraph::Style::Item});
        }
    }

    QString tallies(int moment, const Entry& entry) const
    {
        const auto standing = std::ranges::lower_bound(m_statistics.standings, moment, {}, &Standing::moment);
        QStringList sentences;
        for (const SideIndex side : bothSides) {
            if (standing != m_statistics.standings.end())
                sentences << m_language.say("%1: %2", nameOf(side),
                                            tallyText(m_language, m_battle.rules(), standing->tallies.at(side.value)));
        }
        if (const QStringList arrived = arrivalNames(m_battle, entry.effects); !arrived.isEmpty())
            sentences << m_language.say("Arriving: %1", arrived.join(", "));
        for (const Decided& decided : effectsOf<Decided>(entry.effects))
            sentences << resultText(m_language, m_battle, decided);
        return sentences.join(". ") + u'.';
    }

    const ReportSubject& m_subject;
    const Language& m_language;
    const Sections& m_sections;
    const Entries& m_entries;
    Statistics m_statistics;
    const Battle& m_battle;
    StoryNames m_names;
    Passages m_passages;
};

} // namespace

Article reportOf(const ReportSubject& subject, const Sections& sections)
{
    return Reporter(subject, sections).write();
}

std::vector<ToldChapter> chaptersOf(const ReportSubject& subject)
{
    const Entries& entries = subject.history.entries();
    return tellChapters(subject.language, statisticsOf(subject.history.battleAt(0), entries), entries,
                        subject.writeUp.chapters);
}

} // namespace battlesheet
