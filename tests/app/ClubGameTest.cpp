#include "Controls.h"
#include "Desk.h"
#include "Pdf.h"
#include "battle/Conditions.h"
#include "formats/Files.h"
#include "forms/armies/BattleSetup.h"
#include "forms/odds/OddsPage.h"
#include "models/armies/ArmyModel.h"
#include "print/PrintJob.h"
#include "widgets/battle/SheetView.h"
#include "widgets/battle/TrackView.h"
#include "widgets/common/ShelfPage.h"
#include "widgets/odds/OddsView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QToolButton>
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

    static void pickFrom(QMenu* menu, const QString& start)
    {
        emit menu->aboutToShow();
        const QList<QAction*> entries = menu->actions();
        const auto entry =
            std::ranges::find_if(entries, [&](const QAction* it) { return it->text().startsWith(start); });
        QVERIFY2(entry != entries.end() && (*entry)->isEnabled(), qPrintable(start));
        (*entry)->trigger();
        Desk::settle();
    }

    void addStep(const QString& list, const QString& kind)
    {
        pickFrom(m_desk->find<QToolButton>("add:procedures[0]." + list)->menu(), kind);
    }

    /// Types over a line of the first procedure, with any completions that come up left alone.
    void write(const QString& key, const QString& text)
    {
        auto* line = m_desk->find<QLineEdit>("procedures[0]." + key);
        QVERIFY2(line, qPrintable(key));
        line->selectAll();
        QTest::keyClicks(line, text);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        emit line->editingFinished();
        Desk::settle();
    }

    void pick(const QString& name, const QString& word)
    {
        auto* box = m_desk->find<QComboBox>(name);
        box->setCurrentIndex(box->findData(word));
        emit box->activated(box->currentIndex());
    }

    void pasteTypes(const QString& cells)
    {
        showRuleTab("Unit types");
        QApplication::clipboard()->setText(cells);
        press(window(), "pasteTypes");
    }

    /// Two units of the last type on each side.
    void fightUnderHouseRules()
    {
        const Army army{.troops = {{.units = std::vector(2, UnitPlan{.type = houseRules().types.back().id})}}};
        VERIFY_OK(window().workspace().start({.title = "Club night", .rules = houseRules(), .sides = {army, army}}));
        bringUp(window());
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

    void aGameOfDamageRoutsAndPointsFromNothing()
    {
        m_desk.emplace(QSize(1366, 768));
        chooseTab(window(), "rules");
        press(window(), "newRules");
        showRuleTab("Counters");
        addTo("counters", "Damage");
        showRuleTab("Traits and stats");
        addTo("stats", "Shots");
        QVERIFY(part<QTableView>(window(), "stats")
                    ->model()
                    ->setData(cellOf(*part<QTableView>(window(), "stats"), 0, "Belongs"), "weapon"));
        pasteTypes("Name\tArm\tPoints\tNerve\tTraits\nKnights\tcavalry\tmany\t14\n");
        QVERIFY(labelText(window(), "pasteProblem").startsWith("⚠ Row 2, Points"));
        pasteTypes("Name\tArm\tPoints\tNerve\tTraits\nKnights\tcavalry\t180\t14\tBrave\n");
        QCOMPARE(houseRules().types.at(1).arm, Arm::Cavalry);
        auto* types = part<QTableView>(window(), "types");
        types->setCurrentIndex(types->model()->index(1, 0));
        addTo("weapons", "Javelins");
        fillIn("weapons", 0, "Shots", "D6");
        addTo("abilities", "Thunder");
        fillIn("abilities", 0, "Description", "Throws <b>twice</b> downhill.");
        showRuleTab("Markers and breaks");
        press(window(), "add:breaks");
        QAbstractItemModel* breaks = part<QTableView>(window(), "breaks")->model();
        QVERIFY(breaks->setData(breaks->index(0, 0), "side") && breaks->setData(breaks->index(0, 3), "cost"));
        fillIn("breaks", 0, "Or at a count", "300");
        showRuleTab("Reference");
        part<QPlainTextEdit>(window(), "reference")
            ->insertPlainText("## Rivers\n| Depth | Move |\n|---|---|\n| Fordable | half |");
        showRuleTab("General");

        fightUnderHouseRules();
        m_desk->type("a1 hits b1 25\n");
        m_desk->click("more damage");
        QCOMPARE(m_desk->text("counter damage"), "26");
        const QString profile = m_desk->find("profile")->accessibleName();
        QVERIFY(profile.contains("Javelins") && profile.contains("<b>twice"));
        pickFrom(m_desk->find<QToolButton>("dealer")->menu(), "A2");
        pickFrom(m_desk->find<QToolButton>("remove")->menu(), "routed");
        QCOMPARE(std::get<Remove>(m_desk->seat().session().history().entries().back()->action).from, UnitId{"A2"});
        m_desk->type("b2 routed\n");
        m_desk->choose("endHalfBound");
        m_desk->seat().confirm();
        QCOMPARE(m_desk->battle().result().value().winner, bothSides[0]);

        const Pdf pdf = printed();
        for (const QString words : {"Javelins", "Damage", "ROUTED", "180 points", "360 of 300 points lost", "Fordable"})
            QVERIFY2(pdf.pagesWith(words) > 0, qPrintable(words));
        // Once for each side, though both of its units have it.
        QCOMPARE(pdf.pages().front().letters().count("downhill"), 1);
        QCOMPARE(runCli(m_desk->libraryPath(), {"report", "--out", m_desk->file("report.md")}).errors, "");
        const QString report = readFile(m_desk->file("report.md")).value();
        QVERIFY2(report.contains("routed") && report.contains("26"), qPrintable(report));
    }

    void aProcedureIsWrittenFromNothingAndPlayed()
    {
        m_desk.emplace(QSize(1366, 768));
        makeRules();
        pasteTypes("Name\tShooting\tSave\nFoot\t3\t4+\n");
        showRuleTab("Procedures");
        pickFrom(part<QPushButton>(window(), "newProcedure")->menu(), "With no steps");
        write("name", "Shoot");
        for (const QString kind :
             {"Throw dice and count", "Throw dice and count", "Mark a track", "Throw dice and add", "Look up"})
            addStep("steps", kind);
        write("steps[0].throw", "unit.shooting");
        write("steps[1].throw", "hits");
        pick("procedures[0].steps[1].by", "target");
        write("steps[1].need", "target.sav");
        QCOMPARE(m_desk->text("error:procedures[0].steps[1]"),
                 "⚠ At character 1: Nothing is called “target.sav” here.");
        auto* need = m_desk->find<QLineEdit>("procedures[0].steps[1].need");
        QTest::keyClick(need, Qt::Key_Backspace);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(need->text(), "target.save");
        write("steps[2].add", "hits - hits_2");
        write("steps[1].id", "saves");
        QCOMPARE(m_desk->find<QLineEdit>("procedures[0].steps[2].add")->text(), "hits - saves");
        write("steps[3].if", "hits > saves");
        pick("procedures[0].steps[3].by", "target");
        m_desk->find<QToolButton>("add:procedures[0].steps[4].table")->click();
        write("steps[4].table[0].if", "score > 0 and score <= 4");
        write("steps[4].table[0].say", "Flees");
        addStep("steps[4].table[0].then", "Remove the unit");
        auto* trial = part<QComboBox>(window(), "trialUnit");
        trial->setCurrentIndex(1);
        part<QComboBox>(window(), "trialTarget")->setCurrentIndex(1);
        // A die harms one time in four, and a test fails one time in six: (1 − 27/64) / 6.
        QTRY_VERIFY(m_desk->find<OddsView>("odds") &&
                    m_desk->find<OddsView>("odds")->odds().lines.join("").contains("Flees 10%"));

        showRuleTab("Traits and stats");
        auto* stats = part<QTableView>(window(), "stats");
        stats->setCurrentIndex(stats->model()->index(1, 0));
        press(window(), "remove:stats");
        QCOMPARE(houseRules().stats.size(), 2U);
        showRuleTab("Procedures");
        QVERIFY(m_desk->text("error:procedures[0].steps[1]").contains("target.save"));
        press(*part<QWidget>(window(), "rulesPage"), "undoEdit");
        press(window(), "everyType");
        QTRY_VERIFY(window().findChild<OddsPage*>() && !window().findChild<OddsPage*>()->tables().empty() &&
                    window().findChild<OddsPage*>()->tables().front().cells.size() == 4);
        QCOMPARE(window().findChild<OddsPage*>()->tables().front().cell(1, 1).detail, "10% · 0%");

        fightUnderHouseRules();
        m_desk->setHabits({.ownDice = true});
        m_desk->clicks = m_desk->keys = 0;
        m_desk->clickUnit("A1");
        m_desk->click("act procedure");
        m_desk->clickUnit("B1");
        QCOMPARE(m_desk->formRows().first(), "A1 To hit | 3 dice, 4+ each |");
        m_desk->type("21");
        QCOMPARE(m_desk->text("outlook"), "2–4: Flees · 5 or more: Holds");
        m_desk->type("4");
        QCOMPARE(std::pair(m_desk->clicks, m_desk->keys), std::pair(3, 3));
        QCOMPARE(marked("B1"), 1);
        QCOMPARE(m_desk->battle().removalOf(m_desk->unit("B1")), "routed");
    }

    void everyPatternCanBeAddedToAGame()
    {
        m_desk.emplace(QSize(1366, 768));
        makeRules();
        showRuleTab("Procedures");
        for (const QString pattern : {"Hits and saves", "An opposed", "A fire table", "A test of nerve", "A command"}) {
            pickFrom(part<QPushButton>(window(), "newProcedure")->menu(), pattern);
            press(window(), "throwOnce");
            QVERIFY2(!m_desk->text("trialThrown").isEmpty(), qPrintable(pattern));
        }
        QCOMPARE(houseRules().procedures.size(), 5U);
        QCOMPARE(houseRules().tracks.size(), 2U);
    }

    void aTrackOverflowsOnlyIntoALaterOne()
    {
        m_desk.emplace(QSize(1366, 768));
        makeRules();
        showRuleTab("Tracks");
        auto* tracks = part<QTableView>(window(), "tracks");
        tracks->edit(cellOf(*tracks, 0, "Overflows"));
        const auto* offered = tracks->findChild<QComboBox*>();
        QCOMPARE(offered->count(), 2);
        QCOMPARE(offered->itemText(1), "Arrows");
    }

    void statsAndBoxesChangeInPlay()
    {
        m_desk.emplace(sample("turnpike"));
        m_desk->clickUnit("A2");
        m_desk->choose("editUnit");
        m_desk->find<QLineEdit>("profile Shooting")->setText("5");
        auto* boxes = m_desk->find<QLineEdit>("profile Hits: boxes");
        boxes->setText("4+4");
        QTest::keyClick(boxes, Qt::Key_Return);
        const UnitView unit = viewOf(m_desk->battle(), m_desk->unit("A2"));
        QCOMPARE(unit.stats.at(0).text, "5");
        QCOMPARE(unit.tracks.at(0).groups, (std::vector{4, 4}));
    }

    void carryingForwardTellsOfRoutsAndOfWhoBeginsBroken()
    {
        m_desk.emplace(sample("turnpike"));
        m_desk->type("a1 5\na2 4\nb1 routed\n");
        m_desk->choose("carryForward");
        QCOMPARE(m_desk->text("startsBroken"), "");
        m_desk->find<QSpinBox>("damageStays")->setValue(100);
        QVERIFY(m_desk->text("startsBroken").contains("Guard brigade begins the battle broken."));
        const QAbstractItemModel* lines = m_desk->find<QTableView>("carried")->model();
        QCOMPARE(lines->match(lines->index(0, 1), Qt::DisplayRole, "routed", -1).size(), 1);
    }

    void aScenarioComparesPointsAndSaysWhereCountersStart()
    {
        m_desk.emplace(QSize(1366, 768));
        Scenario scenario = sample("barrow-downs");
        scenario.rules.counters.push_back({"orders", "Orders", CounterBearer::Troop});
        Collection& collection = window().setup().collection();
        const DocumentId id = collection.add(scenario).value();
        qobject_cast<ShelfPage*>(window().showPage("scenarios"))->select(id);
        QAbstractItemModel* starts = part<QTableView>(window(), "counterStarts")->model();
        QVERIFY(starts->setData(starts->index(1, 0), 4));
        QCOMPARE(collection.find<Scenario>(id)->value.sides[0].troops[0].counters.at("orders"), 4);

        const Battle battle = battleOf(scenario);
        const QAbstractItemModel* forces = part<QTableView>(window(), "forces")->model();
        const QModelIndex toBreak = forces->match(forces->index(0, 0), Qt::DisplayRole, "Losses that break").value(0);
        QVERIFY(toBreak.siblingAtColumn(1).data().toString().startsWith(
            QString("%1 points : ").arg((battle.tally(bothSides[0]).cost + 1) / 2)));
    }

    void elevenUnitsWithFiveMarkersKeepToOneRosterPage()
    {
        Scenario scenario = sample("turnpike");
        for (const std::string name : {"Column", "Skirmishing", "Activated"})
            scenario.rules.markers.push_back({{name, name}});
        scenario.sides[0].troops[0].units.resize(11, scenario.sides[0].troops[0].units.front());
        scenario.sides[0].troops.resize(1);
        QCOMPARE(layOut(PrintSubject::of(scenario).value(), {.sheets = false, .roster = true, .side = bothSides[0]})
                     .pageCount(),
                 1);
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
        m_desk->find<QSpinBox>("luck A2")->setValue(-1);
        m_desk->click("store");
        QCOMPARE(m_desk->actions(), 1);
        QVERIFY(spokenCard("A2").contains("wounds 2 of 6, ammo 0 of 4, luck -1, inspired"));
        QVERIFY(viewOf(m_desk->battle(), TroopIndex{0}).markers.at(0).isSet);
    }
};

QTEST_MAIN(ClubGameTest)
#include "ClubGameTest.moc"
