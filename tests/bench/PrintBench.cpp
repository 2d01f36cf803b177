#include "Baselines.h"
#include "Bench.h"
#include "Fixtures.h"
#include "print/PrintJob.h"

#include <QPainter>
#include <QPdfWriter>

namespace battlesheet::bench {
namespace {

/// With a hit on every unit, and a mark on its tracks if it has any.
PrintSubject damaged(const Scenario& scenario)
{
    const Battle start = fixtures::battleOf(scenario);
    Battle battle = start;
    for (const UnitIndex unit : start.units()) {
        battle.apply(BoxCrossed{unit, {1, 1 + unit.value % 3, 1}});
        for (int track = 0; track < std::ssize(scenario.rules.tracks); ++track)
            battle.apply(TrackMarked{unit, track, 1, 1});
    }
    return {"Three bridges", battle, start, start.unitCount()};
}

/// The same boxes, crosses, stats and weapons, a troop a page, with no layout, names or roster.
void printBare(const Battle& battle)
{
    QPdfWriter writer(scratchFile("bare.pdf"));
    writer.setResolution(96);
    QPainter painter(&writer);
    for (const Troop& troop : battle.order().troops) {
        if (&troop != &battle.order().troops.front())
            writer.newPage();
        for (int line = 0; const UnitIndex unit : troop.units) {
            const Sheet& sheet = battle.state(unit).sheet;
            const QPointF corner(60, 40 + 150 * line++);

            const auto drawBox = [&](QPointF at, bool crossed) {
                const QRectF rect(corner + at, QSizeF(26, 26));
                painter.drawRect(rect);
                if (crossed) {
                    painter.drawLine(rect.topLeft(), rect.bottomRight());
                    painter.drawLine(rect.bottomLeft(), rect.topRight());
                }
            };
            for (const Box box : sheet.boxes())
                drawBox(QPointF(90 * box.set + 26 * box.position + 13 * box.row, 100 - 26 * box.row),
                        sheet.isCrossed(box));
            const Profile& profile = battle.typeOf(unit).profile;
            const auto drawCells = [&](const std::map<std::string, std::string>& cells, int top) {
                for (int place = 0; const auto& [heading, value] : cells) {
                    painter.drawText(corner + QPointF(400 + 30 * place, top), QString::fromStdString(heading));
                    painter.drawText(corner + QPointF(400 + 30 * place++, top + 10), QString::fromStdString(value));
                }
            };
            drawCells(profile.stats, 0);
            for (int top = 0; const Weapon& weapon : profile.weapons.value_or(std::vector<Weapon>()))
                drawCells(weapon.stats, top += 20);
            for (int place = 0; const TrackMarks track : battle.state(unit).tracks) {
                for (int box = 0; box < track.boxes; ++box)
                    drawBox(QPointF(26 * place++, 110), box < track.marked);
            }
        }
    }
}

Scenario withFigures(Scenario scenario, int figures)
{
    for (Army& army : scenario.sides) {
        for (TroopPlan& troop : army.troops) {
            for (UnitPlan& unit : troop.units) {
                unit.stands.reset();
                unit.figures = figures;
            }
        }
    }
    return scenario;
}

void measurePrinting()
{
    const PrintSubject small = damaged(clubNight());
    const PrintSubject large = damaged(clubNight(10));
    const PrintSubject tracked = damaged(clubNightWithTracks());
    const auto print = [](const PrintSubject& subject) {
        writePdf(layOut(subject, {}), scratchFile("sheets.pdf")).value();
    };
    atMost("Printing 72 units, against a bare QPdfWriter drawing their boxes",
           compare(15, [&] { print(small); }, [&] { printBare(small.battle); }), 3);
    atMost("Printing 72 units with three tracks, markers, counters, eight stats and four weapons each, likewise",
           compare(15, [&] { print(tracked); }, [&] { printBare(tracked.battle); }), 3);
    atMost("Printing 720 units, against 72", compare(5, [&] { print(large); }, [&] { print(small); }), 12);

    for (const bool volleys : {false, true}) {
        Scenario scenario = clubNight(10);
        scenario.rules.plays.volleys = volleys;
        const PrintSubject few = damaged(scenario);
        const PrintSubject hosts = damaged(withFigures(scenario, 1'000));
        atMost(volleys ? "The same under volley rules" : "Printing 720 units of 1,000 figures, against 720 small ones",
               compare(3, [&] { print(hosts); }, [&] { print(few); }), 3);
    }
}

const Benchmark printing("print", measurePrinting);

} // namespace
} // namespace battlesheet::bench
