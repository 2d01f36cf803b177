#include "formats/ActionJson.h"
#include "formats/CsvWriter.h"
#include "report/Report.h"
#include "report/Spoilers.h"
#include "text/Language.h"
#include "text/Narration.h"
#include "text/StoredWords.h"
#include "text/Sums.h"

namespace battlesheet {
namespace {

QString diceOf(const Entry& entry)
{
    QStringList totals;
    for (const Answer& answer : entry.answers) {
        if (const auto* roll = std::get_if<Throw>(&answer))
            totals << (roll->verdict ? wordFor(*roll->verdict) : QString::number(roll->total));
    }
    return totals.join(u' ');
}

} // namespace

QByteArray reportCsv(const Language& language, const History& history)
{
    const Entries& entries = history.entries();
    const Statistics statistics = statisticsOf(history.battleAt(0), entries);
    const Battle& battle = statistics.battle;
    QList<QStringList> rows{{"action", "bound", "activeSide", "do", "unit", "unitName", "target", "targetName",
                             "summary", "working", "dice", "firstSideBoxesLost", "firstSideSetsLost",
                             "firstSideFiguresLost", "secondSideBoxesLost", "secondSideSetsLost",
                             "secondSideFiguresLost", "note"}};
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Entry& entry = *entries[index];
        if (isSecret(battle, entry))
            continue;
        const Incident& incident = statistics.incidents[index];
        const QJsonObject asked = writeAction(entry.action);
        const auto* note = std::get_if<Note>(&entry.action);
        QStringList cells{QString::number(index + 1), QString::number(incident.bound),
                          display(battle.side(incident.activeSide).name), asked["do"].toString()};
        for (const QString key : {"unit", "target"}) {
            const QString id = asked[key].toString();
            const auto unit = battle.find(UnitId{id.toStdString()});
            cells << id << (unit ? display(battle.unit(*unit).name) : QString());
        }
        cells << (note ? QString() : headline(language, battle, entry)) << sumsText(language, battle, entry.effects)
              << diceOf(entry);
        for (const Toll& toll : incident.lost)
            cells << QString::number(toll.boxes) << QString::number(toll.sets) << QString::number(toll.figures);
        rows << (cells << (note ? display(note->text) : QString()));
    }
    return writeCsv(rows);
}

} // namespace battlesheet
