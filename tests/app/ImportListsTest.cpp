// Players' lists through the command line and through the preview.

#include "Controls.h"
#include "Desk.h"
#include "Workbooks.h"
#include "formats/Encodings.h"
#include "formats/Files.h"
#include "forms/armies/ArmiesPage.h"
#include "models/armies/ReadingModel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QJsonDocument>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

using namespace battlesheet;
using namespace battlesheet::controls;
using namespace battlesheet::fixtures;

namespace {

QStringList textsOf(const QJsonValue& list)
{
    return list.toVariant().toStringList();
}

/// Only the keys that are wanted count. A null name is any name, and that of a side or a troop may be longer.
QString differenceOfParts(const QJsonArray& wanted, const QJsonArray& got)
{
    if (wanted.size() != got.size())
        return QString("%1 parts, not %2").arg(got.size()).arg(wanted.size());
    QString faults;
    for (qsizetype at = 0; at < wanted.size(); ++at) {
        QJsonObject part = wanted[at].toObject();
        const QJsonObject found = got[at].toObject();
        const QString inner = found.contains("troops") ? "troops" : "units";
        const QString name = part.take("name").toString();
        const QString foundName = found["name"].toString();
        if (found.contains(inner) ? !foundName.contains(name, Qt::CaseInsensitive)
                                  : !name.isEmpty() && foundName != name)
            faults += foundName + ", not " + name;
        faults += differenceOfParts(part.take(inner).toArray(), found[inner].toArray());
        faults += difference(part, found, foundName);
    }
    return faults;
}

QDialog* paste(Desk& desk, const QString& list)
{
    desk.window().showPage("armies");
    QGuiApplication::clipboard()->setText(list);
    desk.click("pasteArmy");
    return desk.find<QDialog>("importDialog");
}

QDialog* openFile(Desk& desk, const QByteArray& bytes)
{
    if (!writeFile(desk.file("list"), bytes))
        qFatal("The list cannot be written.");
    qobject_cast<ArmiesPage*>(desk.window().showPage("armies"))->importFile(desk.file("list"));
    return desk.find<QDialog>("importDialog");
}

QString readingOf(const QDialog& dialog, int line, ReadingModel::Field field)
{
    return part<QTableView>(dialog, "reading")->model()->index(line, field).data().toString().trimmed();
}

/// Clicks a cell of the reading, and types in it or chooses from its list.
void correct(const QDialog& dialog, int line, ReadingModel::Field field, const QString& text)
{
    const auto* table = part<QTableView>(dialog, "reading");
    const QModelIndex cell = table->model()->index(line, field);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell).center());
    QWidget* editor = table->indexWidget(cell);
    QVERIFY(editor);
    const auto* box = qobject_cast<QComboBox*>(editor);
    QTest::keyClicks(box ? box->view() : editor, text);
    QTest::keyClick(box ? box->view() : editor, Qt::Key_Return);
    Desk::settle();
}

} // namespace

class ImportListsTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSampleLists_data()
    {
        QTest::addColumn<QJsonObject>("wanted");
        const QJsonObject all = readFile(TEST_DATA "/lists/expected.json").and_then(parseJson).value();
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }

    void readsTheSampleLists()
    {
        QFETCH(const QJsonObject, wanted);
        const QTemporaryDir folder;
        const QString path = QString(TEST_DATA "/lists/") + QTest::currentDataTag();
        const QStringList options = textsOf(wanted["options"]);
        CliRun run = runCli(folder.filePath("library.sqlite"), QStringList{"import-army", path} + options);
        run.errors.remove(QTest::currentDataTag());
        // Qt knows code pages by name only where it is built with ICU.
        const bool isKnown =
            !options.contains("--encoding") || commonEncodings().contains(options.last(), Qt::CaseInsensitive);
        const bool isRefused = !isKnown || (wanted.contains("orRefusalNames") && !wanted.contains("sides"));
        QVERIFY2(run.status == int{isRefused}, qPrintable(run.errors));
        for (const QString& word :
             isKnown ? textsOf(wanted[isRefused ? "orRefusalNames" : "remarkNames"]) : QStringList{"UTF-8"})
            QVERIFY2(run.errors.contains(word, Qt::CaseInsensitive), qPrintable(run.errors));
        if (isRefused)
            return;

        const QJsonArray sides = parseJson(run.out).value()["sides"].toArray();
        const QString text = QJsonDocument(sides).toJson(QJsonDocument::Compact);
        if (wanted.contains("sides"))
            QCOMPARE(differenceOfParts(wanted["sides"].toArray(), sides), "");
        if (wanted.contains("units"))
            QCOMPARE(text.count("\"type\":"), wanted["units"].toInt());
        for (const QString& held : textsOf(wanted["mustHold"]))
            QVERIFY2(text.contains(held), qPrintable(held));
        for (const QString& held : textsOf(wanted["mustNotHold"]))
            QVERIFY2(!text.contains(held), qPrintable(held));
    }

    void aMessyListIsPutRightAndPlayed()
    {
        Desk desk({1366, 768});
        const QDialog* dialog = paste(desk, "Red Army\n"
                                            "  Left wing\n"
                                            "    Two units of **bowmen** - 3 bases veteran light infantry\n"
                                            "    7th Hussars - 2 bases\n"
                                            "    Scouts, light cavalry\n"
                                            "Blue Army\n"
                                            "  Centre\n"
                                            "    Pikes - six bases heavy infantry @ 6 points\n"
                                            "    Still to paint: 9 bases heavy infantry\n");
        const QAbstractItemModelTester source(part<QTableView>(*dialog, "preview")->model());
        const QAbstractItemModelTester reading(part<QTableView>(*dialog, "reading")->model());
        QCOMPARE(readingOf(*dialog, 3, ReadingModel::Strength), "3 stands ×2");
        QCOMPARE(readingOf(*dialog, 4, ReadingModel::Type), "Hussars?");
        QVERIFY(!part<QPushButton>(*dialog, "import")->isEnabled());

        correct(*dialog, 4, ReadingModel::Type, "Light cav");
        correct(*dialog, 5, ReadingModel::Strength, "8 figures");
        correct(*dialog, 5, ReadingModel::Name, "Outriders");
        correct(*dialog, 9, ReadingModel::Role, "Noth");
        press(*dialog, "import");
        desk.click("fight");
        press(*desk.find<QDialog>("newBattleDialog"), "start");
        Desk::settle();

        QStringList units;
        for (const UnitIndex unit : desk.battle().units())
            units.append(QString::fromStdString(desk.battle().unit(unit).name));
        units.sort();
        QCOMPARE(units.join(", "), "7th Hussars, Outriders, Pikes, bowmen, bowmen");
    }

    void aTaughtWordIsRememberedForItsRules()
    {
        Desk desk;
        const QString list = "A - 2 bases Hussars\nB - 1 base light battery";
        const QDialog* dialog = paste(desk, list);
        correct(*dialog, 1, ReadingModel::Type, "Light cav");
        press(*dialog, "import");
        desk.reopen();

        dialog = paste(desk, "9th Hussars - 3 bases\nB - 1 base light battery");
        QCOMPARE(readingOf(*dialog, 1, ReadingModel::Type), "Light cavalry");
        part<QComboBox>(*dialog, "rules")->setCurrentIndex(0);
        QCOMPARE(readingOf(*dialog, 1, ReadingModel::Type), "Hussars?");
        VERIFY_OK(writeFile(desk.file("list.txt"), list.toUtf8()));
        QVERIFY(runCli(desk.libraryPath(), {"import-army", desk.file("list.txt")}).out.contains("light-cavalry"));
    }

    void anotherEncodingIsChosen()
    {
        Desk desk;
        const QDialog* dialog = openFile(desk, "\x80"
                                               "A - 2 bases light infantry");
        QVERIFY(!part<QPushButton>(*dialog, "import")->isEnabled());
        auto* encodings = part<QListWidget>(*dialog, "encoding");
        encodings->setCurrentRow(static_cast<int>(commonEncodings().indexOf(usualCodePage())));
        QCOMPARE(readingOf(*dialog, 1, ReadingModel::Name), "€A");
        QVERIFY(part<QPushButton>(*dialog, "import")->isEnabled());
        encodings->setCurrentRow(static_cast<int>(commonEncodings().indexOf("ISO-8859-1")));
        QCOMPARE(readingOf(*dialog, 1, ReadingModel::Name), "A");
    }

    void bareNumbersAreAskedAboutOnce()
    {
        Desk desk({1366, 768});
        const QDialog* dialog = paste(desk, "Light infantry (12)\nHeavy cavalry (6)");
        auto* numbers = part<QListWidget>(*dialog, "numbers");
        QVERIFY(numbers->isVisible() && !part<QPushButton>(*dialog, "import")->isEnabled());
        QVERIFY(numbers->item(0)->text().contains("12 figures") && numbers->item(3)->text().contains("12 points"));
        numbers->setCurrentRow(2);
        QCOMPARE(readingOf(*dialog, 2, ReadingModel::Strength), "6 stands");
        QVERIFY(part<QPushButton>(*dialog, "import")->isEnabled());
    }

    void aColumnIsToldWhichStatItHolds()
    {
        Desk desk;
        const QDialog* dialog = paste(desk, "Unit,Type,Armour,Hits\nA,Infantry,3+,9");
        part<QComboBox>(*dialog, "rules")->setCurrentIndex(part<QComboBox>(*dialog, "rules")->findData("hit-tracks"));
        part<QComboBox>(*dialog, "columnC")->setCurrentText("Saving throw");
        part<QComboBox>(*dialog, "columnD")->setCurrentText("Not used");
        QCOMPARE(readingOf(*dialog, 2, ReadingModel::Rest), "Saving throw 3+");
    }

    void twoBuildersFilesMakeABattle()
    {
        Desk desk({1366, 768});
        qobject_cast<ArmiesPage*>(desk.window().showPage("armies"))
            ->importFiles({TEST_DATA "/rosters/reef.ros", TEST_DATA "/rosters/deep.json"});
        for (int file = 0; file < 2; ++file) {
            press(*desk.find<QDialog>("importDialog"), "import");
            Desk::settle();
        }
        desk.click("fight");
        press(*desk.find<QDialog>("newBattleDialog"), "start");
        Desk::settle();
        QCOMPARE(desk.battle().rules().name, "Sea Battles");
        QCOMPARE(desk.battle().unitCount(), 3);
    }

    void sheetsAreImportedTogether()
    {
        Desk desk;
        const QByteArray units = "Unit,Type,Bases\nA,LI,2";
        const QDialog* dialog = openFile(desk, odsOf(odsTableOf("Red", units) + odsTableOf("Blue", units)));
        QVERIFY(labelText(*dialog, "outcome").startsWith("Red") && labelText(*dialog, "outcome").contains("Blue"));
        press(*dialog, "includeSheet");
        QCOMPARE(labelText(*dialog, "outcome").count("Loss Number"), 1);
        QCOMPARE(readingOf(*dialog, 2, ReadingModel::Name), "");
        part<QComboBox>(*dialog, "sheet")->setCurrentText("Blue");
        QCOMPARE(readingOf(*dialog, 2, ReadingModel::Name), "A");
    }
};

QTEST_MAIN(ImportListsTest)
#include "ImportListsTest.moc"
