#include "Controls.h"
#include "Desk.h"
#include "formats/Files.h"
#include "formats/Json.h"
#include "formats/StateJson.h"
#include "forms/review/ReplayPage.h"
#include "forms/review/SessionList.h"
#include "forms/review/SessionsPage.h"
#include "library/Sequels.h"
#include "models/review/AccountModel.h"
#include "text/ActionForm.h"
#include "text/Language.h"
#include "text/Names.h"
#include "widgets/common/ChartView.h"
#include "widgets/review/Timeline.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const QStringList systems{"river-crossing", "napoleonic", "scanian-war", "skirmish"};

Session& sessionOf(const Desk& desk)
{
    return *desk.window().workspace().session();
}

/// Returns the battle as it stood after each action.
std::vector<Battle> playAtRandom(Session& session, int actions)
{
    std::vector<Battle> moments{session.battle()};
    for (Generator generator(2); session.history().size() < actions;) {
        if (session.play({randomAction(session.battle(), generator)}))
            moments.push_back(session.battle());
    }
    return moments;
}

void playLines(const Desk& desk, const QByteArrayList& lines)
{
    for (const QByteArray& line : lines)
        VERIFY_OK(sessionOf(desk).play(request(line)));
}

ReplayPage& review(Desk& desk)
{
    desk.choose("reviewBattle");
    return *desk.find<ReplayPage>("replay");
}

QString cell(const QAbstractItemView* view, int row, int column)
{
    return view->model()->index(row, column).data().toString();
}

void clickRow(Desk& desk, QAbstractItemView* view, int row)
{
    view->scrollTo(view->model()->index(row, 1));
    desk.click(view->viewport(), view->visualRect(view->model()->index(row, 1)).center());
}

QStringList columnOf(const QAbstractItemView* view, int column)
{
    QStringList cells;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        cells << cell(view, row, column);
    return cells;
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void everyMomentIsAsItWasInPlay()
    {
        for (const QString& name : systems) {
            Desk desk(sample(name));
            const std::vector<Battle> moments = playAtRandom(sessionOf(desk), 70);
            ReplayPage& replay = review(desk);
            for (int moment = 0; moment <= 70; ++moment) {
                replay.seek(moment * 37 % 71);
                QCOMPARE(replay.battle(), moments[moment * 37 % 71]);
            }
            replay.seek(41);
            QCOMPARE(parseJson(runCli(desk.libraryPath(), {"show", "--json", "--at", "41"}).out).value(),
                     writeState(replay.battle(), 41));

            // The form of every kind of action gives back what it was shown.
            for (int index = 0; const auto& entry : sessionOf(desk).history().entries()) {
                const auto asked = amendingFormOf({local, moments[index++]}, *entry).request;
                VERIFY_OK(asked);
                QCOMPARE(resolve(moments[index - 1], asked->action, givenAnswers(entry->answers)).effects,
                         entry->effects);
            }
        }
    }

    void theTimelineDragsStepsAndPlays()
    {
        Desk desk;
        desk.click("finishedSample");
        ReplayPage& replay = *desk.find<ReplayPage>("replay");
        const int last = replay.session().history().size();
        QVERIFY(replay.moment() == last && replay.battle().result());

        desk.press(Qt::Key_Home);
        desk.press(Qt::Key_Right);
        desk.click("actionOn");
        QCOMPARE(replay.moment(), 2);
        desk.press(Qt::Key_PageDown);
        desk.click("halfBoundOn");
        QCOMPARE(replay.battle().halfBoundsEnded(), 2);
        desk.click("actionBack");
        QCOMPARE(replay.battle().halfBoundsEnded(), 1);
        QVERIFY(desk.text("position").contains("Bound 1: River league to act"));

        auto* slider = desk.find<TimelineSlider>("timeline");
        QTest::mousePress(slider, Qt::LeftButton, {}, {slider->positionOf(100), 10});
        QCOMPARE(replay.moment(), 100);
        QTest::mouseMove(slider, {slider->positionOf(last - 2), 10});
        QTest::mouseRelease(slider, Qt::LeftButton, {}, {slider->positionOf(last - 2), 10});
        QCOMPARE(replay.moment(), last - 2);
        desk.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(replay.moment(), last, 60'000);
        QVERIFY(!desk.find<QAbstractButton>("play")->isChecked());
    }

    void theBoardIsReadOnlyAndFiltersTheLog()
    {
        Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'fire','unit':'A1','target':'G1'}", "{'do':'move','troop':'B'}",
                         "{'do':'hit','unit':'A1','total':30}"});
        ReplayPage& replay = review(desk);
        auto* log = desk.find<QTableView>("account");
        const QAbstractItemModelTester tester(log->model());
        ArmyView& army = replay.findChild<Board*>()->army(bothSides[0]);
        desk.click(army.viewport(), army.boxRect(desk.unit("A1"), {4, 3, 1}).center());
        QCOMPARE(replay.session().history().size(), 3);
        QCOMPARE(log->model()->rowCount(), 2);

        desk.find<QComboBox>("logKind")->setCurrentText("Fire");
        QCOMPARE(log->model()->rowCount(), 1);
        clickRow(desk, log, 0);
        QCOMPARE(replay.moment(), 1);
        QVERIFY(desk.text("replayHeadline").startsWith("A1 Archers fires on G1"));
    }

    void aNoteGoesAtItsMomentAndPlayGoesOnElsewhere()
    {
        Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'hit','unit':'A1','total':101}", "{'do':'hit','unit':'A2','total':101}"});
        const SessionId old = sessionOf(desk).id();
        review(desk).seek(1);
        desk.click("reviewNote");
        desk.type("Too soon\n");
        QVERIFY(cell(desk.find<QTableView>("account"), 1, AccountModel::Headline).contains("Too soon"));

        desk.click("playOn");
        QVERIFY(desk.window().battlePage()->isVisible() && sessionOf(desk).id() != old);
        QCOMPARE(desk.battle().tally(bothSides[0]).setsLost, 1);
        QCOMPARE(Session::open(desk.window().workspace().library(), old).value()->battle().tally(bothSides[0]).setsLost,
                 2);
    }

    void aClickOnAChartGoesToThatMoment()
    {
        Desk desk;
        desk.click("finishedSample");
        controls::chooseTab(desk.window(), "charts");
        auto* losses = desk.find<ChartView>("chart 1");
        const QPointF point = losses->chart().series[0].points.at(7);
        desk.click(losses, losses->chartLayout().positionOf(point).toPoint());
        const Battle& shown = desk.find<ReplayPage>("replay")->battle();
        QCOMPARE(shown.halfBoundsEnded(), 7);
        QCOMPARE(shown.tally(bothSides[0]).setsLost, point.y());
        QVERIFY(!losses->isVisible());
    }

    void anOldMistakeIsPutRightInOneStep()
    {
        Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'fire','unit':'A1','target':'G1','dice':{'control':1,'fire':100,'morale':100}}",
                         "{'do':'rally','unit':'G1','dice':{'morale':1}}", "{'do':'hit','unit':'H1','total':80}"});
        const Battle before = desk.battle();
        review(desk);
        clickRow(desk, desk.find<QTableView>("account"), 0);
        desk.click("putRight");
        auto* changes = desk.find<QTableView>("changes");
        QVERIFY(columnOf(changes, 2).isEmpty() && !desk.find("confirm")->isEnabled());
        desk.click(desk.find("strike"), {8, 8});
        QCOMPARE(columnOf(changes, 2).first(), "Struck out");

        desk.find<QComboBox>("target")->setCurrentText("A2 Slingers");
        QVERIFY(!desk.find("confirm")->isEnabled());
        desk.find<QComboBox>("target")->setCurrentText("G2 Ferrymen");
        QCOMPARE(columnOf(changes, 0), (QStringList{"Action 1", "Action 2", "G1 Marsh archers", "G2 Ferrymen"}));
        QVERIFY(columnOf(changes, 2)[1].startsWith("No longer holds"));
        QVERIFY(desk.text("verdict").contains("as before: 1. Changed: 0. No longer holding: 1."));
        QCOMPARE(desk.battle(), before);
        // Its stands are what is left, and must not read as a loss.
        QCOMPARE(columnOf(changes, 2)[2], "steady; left: 3 stands, 12 figures");

        desk.click("confirm");
        QCOMPARE(desk.actions(), 2);
        QCOMPARE(desk.battle().setsLost(desk.unit("G1")), 0);
        QCOMPARE(desk.battle().setsLost(desk.unit("G2")), 1);
        QCOMPARE(desk.battle().state(desk.unit("H1")).sheet.crossedBoxes(), 3);
        QCOMPARE(desk.window().workspace().library().sessions().log(sessionOf(desk).id())->size(), 4U);
        controls::chooseTab(desk.window(), "charts");
        const auto* points = desk.find<QAbstractItemView>("turningPoints");
        QVERIFY(cell(points, points->model()->rowCount() - 1, 0).contains("It had been: A1 Archers fires on G1"));

        desk.click("undoInReview");
        QCOMPARE(desk.battle(), before);
    }

    void anActionIsStruckOutFromTheBattleLog()
    {
        Desk desk(sample("river-crossing"));
        playLines(desk, {"{'do':'hit','unit':'G1','total':101}", "{'do':'hit','unit':'H1','total':101}"});
        auto* log = desk.find<QAbstractItemView>("log");
        const QPoint older = log->visualRect(log->model()->index(1, 0)).center();
        desk.click(log->viewport(), older);
        QTest::mouseDClick(log->viewport(), Qt::LeftButton, {}, older);
        desk.click(desk.find("strike"), {8, 8});
        desk.click("confirm");
        QCOMPARE(desk.battle().setsLost(desk.unit("G1")), 0);
        QCOMPARE(desk.battle().setsLost(desk.unit("H1")), 1);
        desk.choose("undo");
        QCOMPARE(desk.battle().setsLost(desk.unit("G1")), 1);
    }

    void sessionsAreSortedSearchedAndPaged()
    {
        Desk desk;
        Library& library = desk.window().workspace().library();
        Scenario scenario = sample("skirmish");
        const auto fillLibrary = [&]() -> Result<> {
            for (int number = 100; number < 200; ++number) {
                scenario.title = (number == 150 ? "Écluse " : "Game ") + std::to_string(number);
                Session::start(library, scenario).value();
            }
            return {};
        };
        VERIFY_OK(library.database().transaction(fillLibrary));
        desk.window().showPage("sessions");
        auto* table = desk.find<QTableView>("sessions");
        QAbstractItemModel& model = *table->model();
        QCOMPARE(cell(table, 0, 0), "Game 199");
        QVERIFY(model.rowCount() < 100);
        while (model.canFetchMore({}))
            model.fetchMore({});
        QCOMPARE(model.rowCount(), 100);

        desk.click(table->horizontalHeader()->viewport(), {30, 8});
        QCOMPARE(cell(table, 0, 0), "Game 100");
        const QAbstractItemModelTester tester(&model);
        desk.find<QLineEdit>("sessionSearch")->setText("écluse");
        QCOMPARE(model.rowCount(), 1);
        desk.click("resume");
        QCOMPARE(sessionOf(desk).title(), "Écluse 150");
    }

    void aSessionIsRenamedDeletedBroughtBackAndCarried()
    {
        Desk desk(sample("skirmish"));
        playLines(desk, {"{'do':'hit','unit':'A1','total':101}"});
        auto* list = desk.window().showPage("sessions")->findChild<SessionList*>();
        auto* table = desk.find<QTableView>("sessions");
        desk.click("renameSession");
        auto* dialog = list->findChild<QInputDialog*>();
        dialog->setTextValue("Dusk");
        dialog->accept();
        QVERIFY(cell(table, 0, 0) == "Dusk" && sessionOf(desk).title() == "Dusk");
        list->exportTo(desk.file("dusk.battlesheet"));

        desk.click("deleteSession");
        QVERIFY(table->isVisible() && table->model()->rowCount() == 0 && !desk.window().workspace().session());
        desk.click("undoDelete");
        desk.click("deleteSession");
        desk.click(desk.find("bin"), {8, 8});
        desk.click("restoreSession");
        list->importFrom(desk.file("dusk.battlesheet"));
        QCOMPARE(desk.text("sessionsNotice"), "That session is already in the library.");
        QCOMPARE(table->model()->rowCount(), 1);

        controls::chooseTab(desk.window(), "armyRecords");
        auto* records = desk.find<QTreeWidget>("records");
        QTRY_COMPARE(columnOf(records, 0), (QStringList{"Picket", "Raiders"}));
        controls::chooseTab(desk.window(), "allSessions");
        desk.click("rematch");
        QVERIFY(sessionOf(desk).title() == "Dusk (rematch)" && desk.actions() == 0);
    }

    void theCommandLineReportsExportsAndGivesOdds()
    {
        const Desk desk(sample("river-crossing"));
        const auto run = [&](const QStringList& arguments, const QByteArray& input = {}) {
            return runCli(desk.libraryPath(), arguments, input);
        };
        const CliRun odds =
            run({"odds"},
                "{\"do\":\"move\",\"troop\":\"A\",\"dice\":{\"control\":100}}\n{\"do\":\"rally\",\"unit\":\"A1\"}\n");
        QCOMPARE(odds.status, 1);
        QCOMPARE(parseJson(odds.out.split('\n')[0]).value(), (QJsonObject{{"ok", true}, {"passed", 0.8}}));

        // A battle in which nothing has happened has a report too.
        for (const QString name : {"r.html", "r.pdf", "r.md", "r.csv"})
            QCOMPARE(run({"report", "--out", desk.file(name)}).status, 0);
        QCOMPARE(readFile(desk.file("r.csv"))->count('\n'), 1);
        QCOMPARE(run({"report", "--out", desk.file("r.doc")}).status, 2);
        QCOMPARE(run({"export"}).status, 2);
        QCOMPARE(run({"export", "--out", desk.file("one.battlesheet")}).status, 0);
        for (int time = 0; time < 2; ++time)
            QCOMPARE(runCli(desk.file("other.sqlite"), {"import-session", desk.file("one.battlesheet")}).out.trimmed(),
                     "1");
        QCOMPARE(run({"import-session", desk.file("r.pdf")}).status, 1);
    }

    void axesHaveRoundSteps()
    {
        QCOMPARE(Axis::covering(0, 52, 6, true).ticks(), (std::vector<double>{0, 10, 20, 30, 40, 50, 60}));
        QCOMPARE(Axis::covering(0, 0, 6, true).ticks(), (std::vector<double>{0, 1}));
        QCOMPARE(Axis::covering(-3, 4, 4, false).ticks(), (std::vector<double>{-4, -2, 0, 2, 4}));
    }
};

QTEST_MAIN(ReplayTest)
#include "ReplayTest.moc"
