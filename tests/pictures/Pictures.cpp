// Works the real window as the tests do, and saves the manual's pictures of it. scripts/screenshots runs this.

#include "Controls.h"
#include "Desk.h"
#include "armies/Campaign.h"
#include "formats/Files.h"
#include "forms/armies/ArmiesPage.h"
#include "forms/armies/BattleSetup.h"
#include "forms/review/AlbumPanel.h"
#include "forms/review/ReplayPage.h"
#include "forms/rules/ProcedureEditor.h"
#include "import/tables/ArmyCsv.h"
#include "render/FigurePainter.h"
#include "widgets/battle/SheetView.h"
#include "widgets/common/ShelfPage.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPainter>
#include <QPainterPath>
#include <QScreen>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

using namespace battlesheet;
using namespace battlesheet::controls;
using namespace battlesheet::fixtures;

namespace {

constexpr QSize laptop(1366, 740);

void require(const Result<>& done)
{
    if (!done)
        qFatal("%s", qPrintable(done.error().message()));
}

void save(QWidget& widget, const QString& name)
{
    // Some pages fill themselves in from another thread.
    QTest::qWait(700);
    if (!widget.grab().save(QDir(QApplication::arguments().value(1)).filePath(name + ".png")))
        qFatal("%s cannot be saved.", qPrintable(name));
}

/// Whole half-bounds of shots and charges between the units that face each other.
void fight(Desk& desk, int halfBounds)
{
    Session& session = desk.seat().session();
    Generator generator(4);
    for (int turn = 0; turn < halfBounds; ++turn) {
        const SideIndex side = desk.battle().activeSide();
        const std::vector<UnitIndex> own = desk.battle().unitsOf(side);
        const std::vector<UnitIndex> enemy = desk.battle().unitsOf(enemyOf(side));
        // An order that a unit cannot carry out is refused, and passed over.
        std::ignore = session.play({RallyAll{desk.battle().side(side).id}});
        std::ignore = session.play({MoveAll{desk.battle().side(side).id}});
        for (int order = 0; order < 8; ++order) {
            const int place = generator.below(static_cast<int>(own.size()));
            const UnitId unit = desk.battle().unit(own[place]).id;
            const UnitId target = desk.battle().unit(enemy[place]).id;
            std::ignore = session.play({order < 5 ? Action(Fire{unit, target}) : Action(Charge{{unit, target}})});
        }
        std::ignore = session.play({EndHalfBound{}});
    }
}

/// The steps of docs/first-game.md, in its order.
void firstGamePictures()
{
    Desk desk(laptop);
    save(desk.window(), "first-welcome");
    desk.click("river-crossing");
    bringUp(desk.window());
    desk.clickUnit("G1");
    auto* sheet = desk.find<SheetView>("sheet");
    desk.click(sheet, sheet->boxRect({1, 2, 1}).center());
    save(desk.window(), "first-box");

    // Given dice, so that the picture is the same each time.
    desk.type("a1 fire g2 47 35 20\n\n");
    save(desk.window(), "first-result");
    desk.setHabits({.ownDice = true});
    desk.clickUnit("A2");
    desk.click("fire");
    desk.clickUnit("G3");
    desk.type("p");
    save(desk.window(), "first-dice");
    desk.type("64\np");
    desk.click("endHalfBound");
    save(desk.window(), "first-tally");
}

/// A drawing of a table stands in for a photograph of one.
QImage tableDrawing()
{
    QImage picture(1200, 800, QImage::Format_RGB32);
    picture.fill(QColor(0x9db87a));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath river({-50, 430});
    river.cubicTo({350, 280}, {750, 540}, {1250, 370});
    painter.strokePath(river, QPen(QColor(0x8fbbd9), 90));
    painter.fillRect(560, 0, 80, 800, QColor(0xcdbb92));
    for (const auto& [top, colour] : {std::pair(150, QColor(0x8c2a22)), std::pair(560, QColor(0x1f4a78))}) {
        Theme theme = Theme::paper();
        theme.ink = colour;
        for (int place = 0; place < 5; ++place) {
            const QPointF corner(70 + place * 220, top);
            const Silhouette kind = place % 4 == 0 ? Silhouette::Horse : Silhouette::Foot;
            const QSizeF size(70 * breadthOf(kind), 70);
            painter.fillRect(QRectF(corner + QPointF(0, 66), QSizeF(180, 16)), QColor(0x5d5036));
            for (QRectF cell(corner, size); cell.right() < corner.x() + 185; cell.translate(size.width(), 0))
                paintFigure(painter, cell, kind, FigureLook::Living, theme);
        }
    }
    return picture;
}

void battlePictures()
{
    Desk desk(sample("club-night"));
    fight(desk, 4);
    desk.type("move\na1 fire g3 45 35\n");
    save(desk.window(), "battle");
    desk.press(Qt::Key_Escape);

    desk.choose("catchUpFromPaper");
    save(*desk.find("catchUp"), "catch-up");
    desk.find("catchUp")->close();
    desk.click("print");
    save(*desk.find("printWindow"), "print-preview");
    QFile::copy(desk.libraryPath(), QDir(QApplication::arguments().value(1)).filePath("played.sqlite"));
}

void figurePictures()
{
    {
        Desk desk(sample("napoleonic"), laptop);
        desk.type("d4 b f1 18\nc4 b f1 14\n");
        desk.press(Qt::Key_Escape);
        desk.clickUnit("B4");
        desk.click("bombard");
        desk.clickUnit("F2");
        desk.type("12.5");
        save(desk.window(), "bombard");
    }
    Desk desk(sample("scanian-war"), laptop);
    desk.type("e1 v b1 12\nd3 v a3 4.5\na1 v d1 7.7\n");
    save(desk.window(), "volley");
}

void armyPictures()
{
    Desk desk(laptop);
    MainWindow& window = desk.window();
    auto* armies = qobject_cast<ArmiesPage*>(window.showPage("armies"));
    const auto import = [&](const QByteArray& list) {
        require(writeFile(desk.file("list.csv"), list));
        armies->importFile(desk.file("list.csv"));
        return part<QDialog>(window, "importDialog");
    };
    QDialog* preview =
        import(readFile(TEST_DATA "/lists/refight-notes.txt").value().replace("2 bases heavy cavalry", "2 bases"));
    save(*preview, "import");
    delete preview;
    press(*import(writeArmyCsv(sample("club-night").sides[0], rules("ancients"))), "import");
    Desk::settle();
    save(window, "armies");

    const QWidget* editor = window.showPage("rules");
    press(*editor, "duplicate");
    part<QSpinBox>(window, "sheet.sets")->setValue(5);
    save(window, "rules");
    Collection& collection = window.setup().collection();
    RuleSet house = collection.houseRules().front().value;
    house.types.back().combatValue = 25;
    require(collection.save(collection.houseRuleSet(house.id)->id, house));
    press(*editor, "showOdds");
    save(window, "odds");
}

void trackPictures()
{
    {
        Desk desk(sample("sawmill-ridge"), laptop);
        desk.type("a2 3\na2 ammo 2\nc1 5\nc1 fatigue 2\nc4 ammo 6\nd2 pinned\nb2 4\nb2 routed\n");
        desk.clickUnit("C1");
        save(desk.window(), "strength-boxes");
    }
    Desk desk(sample("turnpike"), laptop);
    desk.type(
        "a1 2\nb1 3\nb3 4\nb2 disordered\nd2 1\nd2 square\ne1 4\ne1 disordered\nf halted\na3 note in the orchard\n");
    desk.clickUnit("E1");
    save(desk.window(), "hit-tracks");

    Collection& collection = desk.window().setup().collection();
    QWidget* editor = desk.window().showPage("rules");
    const auto isOfTracks = [](const LibraryItem<RuleSet>& it) { return it.value.id == "hit-tracks"; };
    qobject_cast<ShelfPage*>(editor)->select(std::ranges::find_if(Collection::builtInRules(), isOfTracks)->id);
    press(*editor, "duplicate");
    part<QTabWidget>(*editor, "ruleTabs")->setCurrentIndex(6);
    save(desk.window(), "track-editor");
    part<QTabWidget>(*editor, "ruleTabs")->setCurrentWidget(part<QWidget>(*editor, "procedureEditor"));
    if (!QTest::qWaitFor([&] { return desk.find("odds") != nullptr; }))
        qFatal("The trial has no odds.");
    save(desk.window(), "procedures");

    Army army = withoutIds(sample("river-crossing").sides[0]);
    army.troops[0].units[0].profile.traits = {"raw"};
    army.troops[0].units[2].profile.traits = {"elite", "no-shooting"};
    army.troops[1].units[1].profile.traits = {"veteran"};
    require(collection.add(ArmyList{"ancients", army}).map([](DocumentId) {}));
    desk.window().showPage("armies");
    save(desk.window(), "traits");
}

void procedurePictures()
{
    Desk desk(sample("barrow-downs"), laptop);
    desk.type("a1 hits c1 3\nc3 hits a3 2\nd1 hits b2 5\n");
    desk.setHabits({.ownDice = true});
    desk.type("a2 shoot c1\n");
    save(desk.window(), "own-game");

    QWidget* editor = desk.window().showPage("rules");
    const auto isOfHandfuls = [](const LibraryItem<RuleSet>& it) { return it.value.id == "handfuls"; };
    qobject_cast<ShelfPage*>(editor)->select(std::ranges::find_if(Collection::builtInRules(), isOfHandfuls)->id);
    press(*editor, "duplicate");
    auto* tabs = part<QTabWidget>(*editor, "ruleTabs");
    tabs->setCurrentWidget(editor->findChild<ProcedureEditor*>());
    save(desk.window(), "procedures");
}

void scenarioPictures()
{
    Desk desk(laptop);
    desk.window().showPage("scenarios");
    part<QAction>(desk.window(), "copy quatre-bras")->trigger();
    save(desk.window(), "scenarios");
    desk.click("startScenario");
    bringUp(desk.window());
    desk.type("a1 80\n\na3 90\n\nj1 77\n\n");
    desk.click("hold 2 1");
    for (int halfBound = 0; halfBound < 4; ++halfBound)
        std::ignore = desk.seat().session().play({EndHalfBound{}});
    save(desk.window(), "staged");
}

void reviewPictures()
{
    Desk desk(laptop);
    desk.click("finishedSample");
    auto* replay = desk.find<ReplayPage>("replay");
    const Entries& played = replay->session().history().entries();
    const auto shot = std::find_if(played.begin() + std::ssize(played) * 3 / 4, played.end(),
                                   [](const auto& entry) { return std::holds_alternative<Fire>(entry->action); });
    replay->seek(static_cast<int>(shot - played.begin()) + 1);
    save(desk.window(), "replay");
    desk.click("putRight");
    auto* target = desk.find<QComboBox>("target");
    target->setCurrentIndex(target->currentIndex() - 1);
    save(*desk.find("amendWindow"), "amend");
    desk.find("amendWindow")->close();
    controls::chooseTab(desk.window(), "charts");
    save(desk.window(), "charts");

    tableDrawing().save(desk.file("table.png"));
    replay->seek(22);
    replay->findChild<AlbumPanel*>()->addFiles({desk.file("table.png")});
    bringUp(desk.window());
    desk.click("caption");
    desk.type("The armies meet at the river\n");
    save(desk.window(), "photographs");
    replay->findChild<QAction*>("writeReport")->trigger();
    bringUp(*desk.find("reportWindow"));
    desk.find("introductionText")->setFocus();
    type("Five crossings, and only one evening to force them.", Qt::Key_Tab);
    QTest::qWait(700);
    save(*desk.find("reportWindow"), "report");
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    // Out of the way, so that nothing is lit up by it.
    QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
    firstGamePictures();
    battlePictures();
    figurePictures();
    armyPictures();
    trackPictures();
    procedurePictures();
    scenarioPictures();
    reviewPictures();
}
