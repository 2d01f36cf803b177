// Works the real window as the tests do, and saves the manual's pictures of it. scripts/screenshots runs this.

#include "Controls.h"
#include "Desk.h"
#include "formats/Files.h"
#include "forms/armies/ArmiesPage.h"
#include "forms/armies/BattleSetup.h"
#include "forms/review/ReplayPage.h"
#include "import/ArmyCsv.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QSpinBox>
#include <QTableView>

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
        import(readFile(TEST_DATA "/armies/title-and-total.csv").value().replace("Light cavalry", "Hussars"));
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
    require(collection.saveRules(house));
    press(*editor, "showOdds");
    save(window, "odds");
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
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    battlePictures();
    figurePictures();
    armyPictures();
    reviewPictures();
}
