// Languages, small screens, screen readers, the manual, and files from the desktop.

#include "Desk.h"
#include "Imports.h"
#include "formats/Files.h"
#include "formats/ScenarioJson.h"
#include "formats/Shipped.h"
#include "forms/window/ViewMenu.h"
#include "import/ArmyImport.h"
#include "library/SessionFiles.h"
#include "text/Language.h"
#include "text/Narration.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

const QStringList pages{"battle", "armies", "sessions", "rules", "odds"};

QStringList cutButtons(const QWidget& window)
{
    QStringList cut;
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        // Undo names its action, which may be of any length.
        const int text = button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width();
        if (button->isVisible() && button->objectName() != "undo" && !button->text().isEmpty() &&
            text + 6 > button->width())
            cut << button->text();
    }
    return cut;
}

QStringList namelessControls(const QWidget& window)
{
    QStringList nameless;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        if (takesTab && widget->isVisible() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
            !widget->inherits("QScrollArea") && !widget->inherits("QTabBar") && !widget->inherits("QComboBox"))
            nameless << QString(widget->metaObject()->className()) + u' ' + widget->objectName();
    }
    return nameless;
}

} // namespace

class EveryPlayerTest : public QObject {
    Q_OBJECT

    static void eachLanguage()
    {
        QTest::addColumn<QString>("language");
        for (const QString& code : languages())
            QTest::newRow(qPrintable(code)) << code;
    }

private slots:
    void cleanup() { installLanguage("en"); }

    void aBattlePlayedInOneLanguageReadsInAnother()
    {
        QCOMPARE(languages(), (QStringList{"en", "de", "fr", "it"}));
        Desk desk(sample("scanian-war"));
        desk.type("a1 v d1 7.7\nd1 lose 1\n");
        const auto told = [&](const char* language, int action) {
            installLanguage(language);
            return headline(local, desk.battle(), *desk.seat().session().history().entries().at(action));
        };
        QCOMPARE(told("de", 0), "A1 Right wing feuert eine Salve auf D1 Right wing: 7 Figuren");
        QCOMPARE(told("de", 1), "Verluste bei D1 Right wing: 1 Figur");
        QCOMPARE(told("it", 0), "A1 Right wing spara una salva su D1 Right wing: 7 figure");
        QCOMPARE(told("fr", 1), "Pertes de D1 Right wing\u00a0: 1 figurine");
    }

    void numbersFollowTheLocaleOnScreenAndNeverInFiles()
    {
        Desk desk(sample("scanian-war"));
        QLocale::setDefault(QLocale::German);
        desk.type("a1 v d1 7,7\n");
        desk.click("showSums");
        QVERIFY(desk.find("working")->accessibleName().contains("7,7%: 7,4"));
        QVERIFY(
            desk.window().workspace().library().sessions().log(SessionId{1})->front().body.contains("\"percent\":7.7"));
    }

    void everyShippedNameIsTranslated()
    {
        installLanguage("de");
        for (const RuleSet& rules : shippedRuleSets()) {
            std::vector names{rules.name, rules.description};
            const auto add = [&](const auto& items) {
                std::ranges::transform(items, std::back_inserter(names), [](const auto& it) { return it.name; });
            };
            add(rules.types);
            add(rules.modifiers);
            add(rules.tracks);
            add(rules.markers);
            add(rules.traits);
            add(rules.stats);
            add(rules.counters);
            add(rules.procedures);
            for (const Procedure& procedure : rules.procedures)
                add(procedure.asks);
            add(rules.artillery.postures);
            add(rules.volleys.percentages);
            for (const std::string& name : names)
                QVERIFY2(local.shippedName(name) != display(name), name.c_str());
        }
    }

    void theWordsOnScreenImport_data() { eachLanguage(); }
    void theWordsOnScreenImport()
    {
        QFETCH(const QString, language);
        for (const RuleSet& rules : shippedRuleSets()) {
            installLanguage(language);
            QString list =
                QStringList{local.tr("Side"), local.tr("Troop"), local.tr("Unit"), local.tr("Type"), local.tr("Stands")}
                    .join(u';');
            for (const UnitType& type : rules.types)
                list += "\nRed;Wing;Unit;" + local.shippedName(type.name) + ";1";
            installLanguage("en");
            const ImportedArmies imported = importArmies(readSheets(list.toUtf8()).value().at(0), rules, {});
            QVERIFY2(imported.remarks.empty(),
                     imported.remarks.empty() ? "" : qPrintable(imported.remarks.front().message()));
            QCOMPARE(imported.armies.at(0).name + imported.armies.at(0).troops.at(0).name, "RedWing");
            QVERIFY(std::ranges::equal(imported.armies.at(0).troops.at(0).units, rules.types, {}, &UnitPlan::type,
                                       &UnitType::id));
        }
    }

    void everyPageFitsASmallLaptop_data() { eachLanguage(); }
    void everyPageFitsASmallLaptop()
    {
        QFETCH(const QString, language);
        installLanguage(language);
        const QSize room(1366, 730);
        Desk desk(sample("napoleonic"), room);
        desk.click("charge");
        desk.clickUnit("E1");
        for (const QString& page : pages) {
            desk.window().showPage(page);
            if (page == "armies")
                desk.click("newArmy");
            Desk::settle();
            QCOMPARE(desk.window().size(), room);
            QCOMPARE(cutButtons(desk.window()).join(", "), "");
            QCOMPARE(namelessControls(desk.window()).join(", "), "");
        }
    }

    void anUntickedBoxShowsInTheDark()
    {
        const Desk desk;
        Settings& settings = desk.window().settings();
        settings.set(Settings::appearance, qToUnderlying(Settings::Appearance::Dark));
        applyAppearance(settings);
        const QImage box = QCheckBox().grab().toImage().convertToFormat(QImage::Format_Grayscale8);
        int lightest = 0;
        for (int x = 0; x < box.width(); ++x)
            lightest = std::max(lightest, qGray(box.pixel(x, box.height() / 2)));
        QVERIFY(lightest > qGray(QApplication::palette().color(QPalette::Base).rgb()) + 100);
    }

    void theObjectivesFollowAChangeOfAppearance()
    {
        const Desk desk(sample("quatre-bras"));
        Settings& settings = desk.window().settings();
        for (const auto appearance : {Settings::Appearance::Light, Settings::Appearance::Dark}) {
            settings.set(Settings::appearance, qToUnderlying(appearance));
            applyAppearance(settings);
            Desk::settle();
            const QColor ground = desk.find("hold 3 0")->parentWidget()->palette().color(QPalette::Window);
            QCOMPARE(ground.lightness() > 127, appearance == Settings::Appearance::Light);
        }
    }

    void f1OpensEveryPageOfTheManual()
    {
        Desk desk(sample("club-night"));
        desk.press(Qt::Key_F1);
        const auto* page = desk.find<QTextBrowser>("manualPage");
        auto* contents = desk.find("manual")->findChild<QListWidget*>();
        QVERIFY(page->toPlainText().startsWith("Your first game"));
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            QVERIFY2(page->toPlainText().size() > 400, qPrintable(contents->item(row)->text()));
        }
        contents->setCurrentRow(2);
        QVERIFY(page->toPlainText().contains("Ctrl+E\nEnd half-bound"));
    }

    void everyLinkAndPictureOfTheManualLeadsSomewhere()
    {
        Desk desk;
        desk.press(Qt::Key_F1);
        auto* page = desk.find<QTextBrowser>("manualPage");
        auto* contents = desk.find("manual")->findChild<QListWidget*>();
        QSet<QString> places;
        QStringList links;
        for (int row = 0; row < contents->count(); ++row) {
            contents->setCurrentRow(row);
            const QString file = contents->item(row)->data(Qt::UserRole).toString();
            places << file;
            for (const QTextFormat& format : page->document()->allFormats()) {
                if (const QString picture = format.toImageFormat().name(); !picture.isEmpty())
                    QVERIFY2(QFile::exists(":/docs/" + picture), qPrintable(picture));
                for (const QString& name : format.toCharFormat().anchorNames())
                    places << file + u'#' + name;
                if (const QString link = format.toCharFormat().anchorHref(); !link.isEmpty())
                    links << (link.startsWith(u'#') ? file : QString()) + link;
            }
        }
        QVERIFY(links.size() > 20);
        for (const QString& link : links)
            QVERIFY2(places.contains(link), qPrintable(link));

        emit page->anchorClicked(QUrl("printing.md#back-from-paper"));
        QCOMPARE(page->cursorForPosition({40, 12}).block().text(), "Back from paper");
    }

    void scenariosAndSessionsOpenByDrop()
    {
        Desk desk(sample("skirmish"));
        desk.clickBox("A1", {1, 2, 2});
        const Battle played = desk.battle();
        VERIFY_OK(exportSession(desk.window().workspace().library(), SessionId{1}, desk.file("mill.battlesheet")));
        VERIFY_OK(writeFile(desk.file("ridge.scenario.json"), indentedJson(writeScenario(sample("napoleonic")))));

        const Desk friends;
        const auto drop = [&](const QString& name) {
            QMimeData file;
            file.setUrls({QUrl::fromLocalFile(desk.file(name))});
            QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &file, {}, {});
            QDropEvent dropped({9, 9}, Qt::CopyAction, &file, {}, {});
            QCoreApplication::sendEvent(&friends.window(), &enter);
            QCoreApplication::sendEvent(&friends.window(), &dropped);
        };
        drop("mill.battlesheet");
        QVERIFY(friends.window().battlePage() && friends.battle() == played);
        drop("ridge.scenario.json");
        QCOMPARE(friends.window().windowTitle(), display(sample("napoleonic").title));
    }

    void choicesAreRemembered()
    {
        Desk desk(sample("club-night"));
        desk.choose("ownDice1");
        desk.choose("showOdds");
        desk.reopen();
        QVERIFY(desk.seat().fights().habits()[1].ownDice && !desk.seat().fights().habits()[0].ownDice);
        QVERIFY(!desk.window().settings().get(Settings::showOdds));
    }
};

QTEST_MAIN(EveryPlayerTest)
#include "EveryPlayerTest.moc"
