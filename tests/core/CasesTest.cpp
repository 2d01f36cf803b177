// The worked examples of the three systems, played on a real library that is reopened at every check.

#include "Fixtures.h"
#include "analysis/Odds.h"
#include "formats/ActionJson.h"
#include "formats/Files.h"
#include "formats/OddsJson.h"
#include "formats/ScenarioJson.h"
#include "formats/StateJson.h"
#include "session/Session.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

QJsonObject answerTo(Session& session, const QJsonObject& line)
{
    if (line["do"] == "undo" || line["do"] == "redo")
        return {{"ok", (line["do"] == "undo" ? session.undo() : session.redo()).has_value()}};
    if (!readRequest(line).and_then([&](const Request& request) { return session.play(request); }))
        return {{"ok", false}};
    return writeReply(session.battle(), *session.history().entries().back());
}

} // namespace

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void plays_data()
    {
        QTest::addColumn<QJsonObject>("example");
        for (const QString file : {"sheets", "combat", "figures", "rulings", "table", "records", "scenarios",
                                   "defaults", "players", "counters", "procedures"}) {
            const QJsonArray examples =
                QJsonDocument::fromJson(readFile(TEST_DATA "/cases/" + file + ".json").value()).array();
            QVERIFY(!examples.isEmpty());
            for (const QJsonValue example : examples)
                QTest::newRow(qUtf8Printable(file + ": " + example["name"].toString())) << example.toObject();
        }
    }

    void plays()
    {
        QFETCH(const QJsonObject, example);
        const QTemporaryDir folder;
        const auto library = Library::open(folder.filePath("library.sqlite"));
        VERIFY_OK(library);
        auto session = readScenario(example["scenario"].toObject()).and_then([&](const Scenario& scenario) {
            return Session::start(**library, scenario);
        });
        VERIFY_OK(session);

        for (int number = 1; const QJsonValue step : example["steps"].toArray()) {
            const QString place = "step " + QString::number(number++);
            if (step["play"].isObject())
                QCOMPARE(difference(step["answer"].toObject({{"ok", true}}),
                                    answerTo(**session, step["play"].toObject()), place),
                         "");
            if (step["odds"].isObject()) {
                const Action action = readRequest(step["odds"].toObject()).value().action;
                const Battle& battle = (*session)->battle();
                QCOMPARE(difference(step["answer"], writeOdds(battle, action, oddsOf(battle, action).value()), place),
                         "");
            }
            if (step["state"].isObject()) {
                session = Session::open(**library, (*session)->id());
                VERIFY_OK(session);
                QCOMPARE(
                    difference(step["state"], writeState((*session)->battle(), (*session)->history().size()), place),
                    "");
            }
        }
    }
};

QTEST_GUILESS_MAIN(CasesTest)
#include "CasesTest.moc"
