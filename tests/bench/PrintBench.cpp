#include "Baselines.h"
#include "Bench.h"
#include "Fixtures.h"
#include "print/PrintJob.h"

#include <QPainter>
#include <QPdfWriter>

namespace battlesheet::bench {
namespace {

/// The club-night armies, some times over, with a hit on every unit.
PrintSubject damaged(int times)
{
    const Battle start = fixtures::battleOf(clubNight(times));
    Battle battle = start;
    for (const UnitIndex unit : start.units())
        battle.apply(BoxCrossed{unit, {1, 1 + unit.value % 3, 1}});
    return {"Three bridges", battle, start, start.unitCount()};
}

/// The same boxes and crosses, a troop a page, with no layout, text or roster.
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

            for (const Box box : sheet.boxes()) {
                const QRectF rect(corner + QPointF(90 * box.set + 26 * box.position + 13 * box.row, 100 - 26 * box.row),
                                  QSizeF(26, 26));
                painter.drawRect(rect);
                if (sheet.isCrossed(box)) {
                    painter.drawLine(rect.topLeft(), rect.bottomRight());
                    painter.drawLine(rect.bottomLeft(), rect.topRight());
                }
            }
        }
    }
}

void measurePrinting()
{
    const PrintSubject small = damaged(1);
    const PrintSubject large = damaged(10);
    const auto print = [](const PrintSubject& subject) {
        writePdf(layOut(subject, {}), scratchFile("sheets.pdf")).value();
    };
    atMost("Printing 72 units, against a bare QPdfWriter drawing their boxes",
           compare(15, [&] { print(small); }, [&] { printBare(small.battle); }), 3);
    atMost("Printing 720 units, against 72", compare(5, [&] { print(large); }, [&] { print(small); }), 12);
}

const Benchmark printing("print", measurePrinting);

} // namespace
} // namespace battlesheet::bench
