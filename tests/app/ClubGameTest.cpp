#include "Controls.h"
#include "Desk.h"
#include "Pdf.h"
#include "battle/Conditions.h"
#include "formats/Files.h"
#include "forms/armies/BattleSetup.h"
#include "models/armies/ArmyModel.h"
#include "print/PrintJob.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/TrackView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPointer>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTreeView>

#include <algorithm>

using namespace battlesheet;
using namespace battlesheet::controls;
using namespace battlesheet::fixtures;

/// A club's own game through the whole window: its rules, its armies, play, paper and review.
class ClubGameTest : public QObject {
    Q_OBJECT

    std::optional<Desk> m_desk;

    MainWindow& window() { return m_desk->window(); }
    const RuleSet& houseRules() { return window().setup().collection().houseRules().at(0).value; }

    void showRuleTab(const QString& title)
    {
        auto* tabs = part<QTabWidget>(window(), "ruleTabs");
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab).endsWith(title))
                tabs->setCurrentIndex(tab);
        }
    }

    void addTo(const QString& list, const QString& name)
    {
        part<QLineEdit>(window(), "new:" + list)->setFocus();
        type(name);
    }

    static QModelIndex cellOf(const QAbstractItemView& view, int row, const QString& title,
                              const QModelIndex& parent = {})
    {
        for (int column = 0; column < view.model()->columnCount(); ++column) {
            if (view.model()->headerData(column, Qt::Horizontal).toString().startsWith(title))
                return view.model()->index(row, column, parent);
        }
        qFatal("There is no column %s.", qPrintable(title));
    }

    /// Types over a cell, or with a space ticks it.
    void fillIn(const QString& name, int row, const QString& title, const QString& text, const QModelIndex& parent = {})
    {
        auto* view = part<QAbstractItemView>(window(), name);
        view->setFocus();
        view->setCurrentIndex(cellOf(*view, row, title, parent));
        QTest::keyClick(view, text == " " ? Qt::Key_Space : Qt::Key_F2);
        if (text != " ")
            type(text);
        Desk::settle();
    }

    void finishDialog(const QString& name, const std::function<void(QDialog&)>& finish)
    {
        const QPointer dialog = part<QDialog>(window(), name);
        finish(*dialog);
        QTRY_VERIFY(!dialog);
        bringUp(window());
    }

    void makeRules()
    {
        chooseTab(window(), "rules");
        for (const QTableView* table : part<QWidget>(window(), "rulesPage")->findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table->model());
        press(window(), "newRules");
        showRuleTab("Tracks");
        addTo("tracks", "Wounds");
        fillIn("tracks", 0, "Destroys", " ");
        addTo("states", "Wavering");
        fillIn("states", 0, "At marked", "3");
        fillIn("states", 0, "Cannot attack", " ");
        addTo("tracks", "Arrows");
        fillIn("tracks", 1, "Boxes", "3");
        fillIn("tracks", 1, "Values", "4, 3, 2");
        showRuleTab("Markers and breaks");
        addTo("markers", "Fleeing");
        press(window(), "add:breaks");
        QAbstractItemModel* breaks = part<QTableView>(window(), "breaks")->model();
        QVERIFY(breaks->setData(breaks->index(0, 0), "side"));
        fillIn("breaks", 0, "That are", "wavering, Fleeing");
    }

    void musterArmy()
    {
        chooseTab(window(), "armies");
        press(window(), "newArmy");
        auto* tree = part<QTreeView>(window(), "armyTree");
        new QAbstractItemModelTester(tree->model(), tree->model());
        auto* rules = part<QComboBox>(window(), "armyRules");
        rules->setCurrentIndex(rules->findData(display(houseRules().id)));
        part<QAction>(window(), "addSeveral")->trigger();
        finishDialog("unitsDialog", [](QDialog& dialog) {
            part<QLineEdit>(dialog, "name")->setText("Spears");
            part<QLineEdit>(dialog, "profile 3")->setText("2");
            dialog.accept();
        });
        QVERIFY(tree->isColumnHidden(ArmyModel::Stands));
        fillIn("armyTree", 0, "Wounds", "9", tree->model()->index(0, 0));
        fillIn("armyTree", 0, "Wavering", "5", tree->model()->index(0, 0));
    }

    void clickTrack(const char* id, TrackSpot spot)
    {
        ArmyView& army = m_desk->board().army(m_desk->battle().sideOf(m_desk->unit(id)));
        m_desk->click(army.viewport(), army.trackRect(m_desk->unit(id), spot).center());
    }

    int marked(const char* id, int track = 0)
    {
        return m_desk->battle().state(m_desk->unit(id)).tracks.at(track).marked;
    }

    QString spokenCard(const char* id)
    {
        return m_desk->model().indexOf(m_desk->unit(id)).data(Qt::AccessibleTextRole).toString();
    }

    Pdf printed()
    {
        const History& history = m_desk->seat().session().history();
        const PrintChoices all{.sheets = true, .cards = true, .summary = true, .reference = true};
        writePdf(layOut({"Club night", history.battle(), history.battleAt(0), history.size()}, all),
                 m_desk->file("club.pdf"))
            .value();
        return Pdf(m_desk->file("club.pdf"));
    }

    static Scenario clubSample()
    {
        Scenario scenario = sample("river-crossing");
        scenario.rules = withClubRecords(scenario.rules);
        scenario.sides[0].troops[0].units[0].profile.traits = {"elite"};
        return scenario;
    }

private slots:
    void cleanup() { m_desk.reset(); }

    void fromNothingToABrokenSideOnPaper()
    {
        m_desk.emplace(QSize(1366, 768));
        makeRules();
        QCOMPARE(houseRules().tracks.size(), 2U);
        QVERIFY(houseRules().breaks == (std::vector<Break>{{BreakScope::Side, 50, {"wavering", "fleeing"}}}));
        QCOMPARE(houseRules().tracks[0].states.at(0).cannot, std::vector{Ban::Attack});
        QVERIFY(part<QWidget>(window(), "sheetPicture")->accessibleDescription().contains("Wavering, Fleeing"));

        musterArmy();
        press(window(), "fight");
        finishDialog("newBattleDialog", [](QDialog& dialog) {
            for (QComboBox* army : dialog.findChildren<QComboBox*>("army"))
                army->setCurrentIndex(0);
            press(dialog, "start");
        });
        QVERIFY(window().battlePage());

        // The first click on a card only selects it.
        clickTrack("A1", {0, 4});
        QCOMPARE(marked("A1"), 0);
        clickTrack("A1", {0, 4});
        QVERIFY2(spokenCard("A1").contains("Wounds 4 of 9, Arrows 0 of 2 (3)"), qPrintable(spokenCard("A1")));
        QVERIFY(!spokenCard("A1").contains("Wavering"));
        m_desk->type("a1 1\n");
        QVERIFY(spokenCard("A1").contains("Wavering"));
        QVERIFY(!isBroken(m_desk->battle(), bothSides[0]));

        m_desk->clicks = 0;
        m_desk->clickUnit("A2");
        m_desk->click("marker fleeing");
        QCOMPARE(m_desk->clicks, 2);
        QVERIFY(m_desk->board().bar(bothSides[0]).part(0).name.endsWith("broken"));
        m_desk->choose("endHalfBound");
        m_desk->seat().confirm();
        QCOMPARE(m_desk->battle().result().value().winner, bothSides[1]);

        const Pdf pdf = printed();
        for (const QString words : {"Wounds", "Arrows", "Wavering", "Fleeing"})
            QVERIFY2(pdf.pagesWith(words) >= 4, qPrintable(words));
        QCOMPARE(pdf.pagesWith("2 of 2 units out of action"), 1);
        QCOMPARE(runCli(m_desk->libraryPath(), {"report", "--out", m_desk->file("report.md")}).errors, "");
        const QString report = readFile(m_desk->file("report.md")).value();
        QVERIFY2(report.contains("5 of 9"), qPrintable(report));
        QVERIFY2(report.contains("| Unit | Taken |") && !report.contains("Half-way"), qPrintable(report));
        QCOMPARE(pdf.pagesWith("all its units destroyed"), 0);
        for (const QString word : {"Set", "Officer", "tand", "igure"})
            QVERIFY2(pdf.pagesWith(word) == 0 && !report.contains(word), qPrintable(word));
    }

    void aBadReferenceIsExplainedAtItsField()
    {
        m_desk.emplace(QSize(1366, 768));
        makeRules();
        fillIn("breaks", 0, "That are", "Routed");
        QCOMPARE(labelText(window(), "error:breaks"), "⚠ These rules have no state or marker “Routed”.");
        QCOMPARE(std::ranges::count(houseRules().breaks.at(0).when, "Routed"), 0);
        fillIn("breaks", 0, "That are", "Fleeing");

        const auto* tracks = part<QTableView>(window(), "tracks");
        tracks->model()->setData(cellOf(*tracks, 1, "Overflows"), "wounds");
        QVERIFY(cellOf(*tracks, 1, "Overflows").data().toString().startsWith("⚠"));
        QVERIFY(labelText(window(), "error:tracks").contains("only into a later track"));
    }

    void whatATypeSaysOfATrackGoesWithTheTrack()
    {
        m_desk.emplace(QSize(1366, 768));
        makeRules();
        showRuleTab("Traits and stats");
        addTo("stats", "2nd save");
        addTo("traits", "Elite");
        showRuleTab("Unit types");
        fillIn("types", 0, "Arrows", "7");
        fillIn("types", 0, "2nd save", "5+");
        fillIn("types", 0, "Traits", "elite");
        QVERIFY(houseRules().types[0].profile == (Profile{{"elite"}, {{"2nd-save", "5+"}}, {{"arrows", {7}}}}));
        showRuleTab("Tracks");
        press(window(), "remove:tracks");
        QCOMPARE(houseRules().tracks.size(), 1U);
        QVERIFY(houseRules().types[0].profile.tracks.empty());
    }

    void tracksAndTraitsStandBesidePyramids()
    {
        m_desk.emplace(clubSample());
        m_desk->clickBox("A1", {5, 3, 1});
        QCOMPARE(m_desk->battle().setsLeft(m_desk->unit("A1")), 4);
        m_desk->clickUnit("A1");
        QCOMPARE(m_desk->find<SheetView>("sheet")->partCount(), 30);

        auto* tracks = m_desk->find<TrackView>("tracks");
        m_desk->click(tracks, tracks->boxRect({1, 4}).center());
        m_desk->click(tracks, tracks->boxRect({1, 4}).center());
        QCOMPARE(marked("A1", 1), 3);
        QCOMPARE(tracks->part(4).name, "wounds 3 of 6, shaken, crossed");
        tracks->setFocus();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space})
            m_desk->press(key);
        QCOMPARE(marked("A1", 2), 2);
        QVERIFY(printed().pagesWith("Set 5") > 0);
    }

    void aCardAndItsHeadingAreRepaintedForEachRecord()
    {
        m_desk.emplace(clubSample());
        const ArmyView& army = m_desk->board().army(bothSides[0]);
        const auto pictureOf = [&](auto what) {
            return army.viewport()->grab(army.visualRect(m_desk->model().indexOf(what))).toImage();
        };
        m_desk->type("a2 inspired\n");
        for (const QString line : {"a2 ammo\n", "a2 disordered\n", "a2 note on the hill\n", "a halted\n"}) {
            const QImage before = pictureOf(m_desk->unit("A2"));
            m_desk->type(line);
            QVERIFY2(pictureOf(m_desk->unit("A2")) != before, qPrintable(line));
        }
        const QImage whole = pictureOf(TroopIndex{0});
        m_desk->type("a1 disordered\na3 disordered\n");
        QVERIFY(m_desk->model().indexOf(TroopIndex{0}).data(Qt::AccessibleTextRole).toString().contains("broken"));
        QVERIFY(pictureOf(TroopIndex{0}) != whole);
    }

    void seventyTwoUnitsWithOneTrackFitOneScreen()
    {
        Scenario scenario = sample("club-night");
        scenario.rules.plays = {};
        scenario.rules.tracks = {{.id = "hits", .name = "Hits", .boxes = 8}};
        m_desk.emplace(scenario, QSize(1366, 768));
        QCOMPARE(m_desk->battle().unitCount(), 72);
        for (const SideIndex side : bothSides)
            QCOMPARE(m_desk->board().army(side).verticalScrollBar()->maximum(), 0);
    }

    void catchingUpTakesTracksAndMarkers()
    {
        m_desk.emplace(clubSample());
        m_desk->choose("catchUpFromPaper");
        auto* tracks = m_desk->find<TrackView>("tracks A2");
        m_desk->click(tracks, tracks->boxRect({1, 2}).center());
        m_desk->find<QCheckBox>("inspired A2")->click();
        m_desk->find<QCheckBox>("halted A")->click();
        m_desk->click("store");
        QCOMPARE(m_desk->actions(), 1);
        QVERIFY(spokenCard("A2").contains("wounds 2 of 6, ammo 0 of 4, inspired"));
        QVERIFY(viewOf(m_desk->battle(), TroopIndex{0}).markers.at(0).isSet);
    }
};

QTEST_MAIN(ClubGameTest)
#include "ClubGameTest.moc"
