// Each released format has a library in data/libraries, beside the JSON of what it held when it was made. Neither may
// ever be changed: every later version must open them whole.

#include "Fixtures.h"
#include "Mishaps.h"
#include "formats/Json.h"
#include "formats/StateJson.h"
#include "library/Collection.h"
#include "library/LibraryRecords.h"
#include "library/SessionFiles.h"
#include "library/TaughtWords.h"
#include "session/OpenFights.h"
#include "session/Session.h"
#include "session/SessionAlbum.h"
#include "store/Backups.h"
#include "store/PhoneStore.h"
#include "text/Narration.h"

#include <QDir>
#include <QTemporaryDir>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

QString fixture(int format, const char* suffix)
{
    return QString(TEST_DATA "/libraries/format-%1.%2").arg(format).arg(suffix);
}

QString schemaOf(Library& library)
{
    return library.database()
        .value("SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_master ORDER BY name)")
        ->toString()
        .simplified();
}

} // namespace

class OldLibrariesTest : public QObject {
    Q_OBJECT

private slots:
    void opensWhole_data()
    {
        QTest::addColumn<int>("format");
        for (int format = 1; QFile::exists(fixture(format, "sqlite")); ++format)
            QTest::addRow("format %d", format) << format;
    }

    void opensWhole()
    {
        QFETCH(const int, format);
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(fixture(format, "sqlite"), folder.filePath("old.sqlite")));
        const auto library = Library::open(folder.filePath("old.sqlite"));
        VERIFY_OK(library);
        QCOMPARE(schemaOf(**library), schemaOf(*Library::open(folder.filePath("new.sqlite")).value()));

        const QJsonObject held = parseJson(bytesOf(fixture(format, "json"))).value();
        QCOMPARE(std::ssize((*library)->sessions().list().value()), held["sessions"].toArray().size());
        for (qint64 id = 1; const QJsonValue state : held["sessions"].toArray()) {
            const auto session = Session::open(**library, SessionId{id++});
            VERIFY_OK(session);
            const History& history = (*session)->history();
            QCOMPARE(difference(state, writeState(history.battle(), history.size())), "");
            for (const auto& entry : history.entries())
                QVERIFY(!headline(local, history.battle(), *entry).isEmpty());
            if (format < 3) {
                QCOMPARE(history.battle().rules().options.lateUnits, LateUnits::Ignored);
                QCOMPARE(history.battle().rules().options.figuresCross, FiguresCross::Never);
            }
            VERIFY_OK((*session)->redo());
            VERIFY_OK((*session)->play({EndHalfBound{}}));
        }

        Collection collection;
        collection.setLibrary(library->get());
        QVERIFY(collection.unreadable().empty());
        QCOMPARE(collection.armies().at(0).value.army.troops.at(0).units.at(0).name,
                 held["firstUnit"].toString().toStdString());
        QCOMPARE(collection.houseRules().at(0).value.sheet.sets, held["houseSets"].toInt());
    }

    void format2KeepsAllThatIsNewInIt()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(fixture(2, "sqlite"), folder.filePath("old.sqlite")));
        const auto library = Library::open(folder.filePath("old.sqlite")).value();
        const auto staged = Session::open(*library, SessionId{6}).value();
        QVERIFY(!staged->battle().staging().map.empty());
        const Photograph photograph = albumOf(*staged).photographs().value().at(0);
        QCOMPARE(photograph.caption, "The wood");
        QVERIFY(albumOf(*staged).picture(photograph).value().startsWith("\x89PNG"));
        QCOMPARE(albumOf(*staged).writeUp().value().introduction, "A short game.");

        const auto sequel = Session::open(*library, SessionId{7}).value();
        OpenFights fights(*sequel);
        VERIFY_OK(fights.refresh());
        QCOMPARE(fights.open().size(), 2);
        QVERIFY(PhoneStore(library->database(), sequel->id()).body().value().contains("Player 1"));

        Collection collection;
        collection.setLibrary(library.get());
        QCOMPARE(collection.scenarios().at(0).value.title, "Quatre Bras (2)");
        QCOMPARE(collection.armies().at(1).value.army.formations.at(0).commander, "Perponcher");
        QCOMPARE(collection.houseRules().at(1).value.tracks.size(), 3);
        QCOMPARE(taughtTypes(*library, "napoleonic").at("hussars"), "light-cavalry");

        LibraryRecords records;
        VERIFY_OK(records.survey(*library));
        while (records.sessionsToRead() > 0)
            records.readNext(*library);
        QVERIFY(records.all().campaigns() == std::vector<std::vector<SessionId>>({{SessionId{6}, SessionId{7}}}));
    }

    void format3KeepsAllThatIsNewInIt()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(fixture(3, "sqlite"), folder.filePath("old.sqlite")));
        const auto library = Library::open(folder.filePath("old.sqlite")).value();
        const auto evening = Session::open(*library, SessionId{1}).value();
        QVERIFY(evening->hidesSheets());
        const Entry* shot = evening->history().lastBy(123456);
        QVERIFY(shot && std::holds_alternative<Act>(shot->action) && shot->by->side == bothSides[0]);
        OpenFights fights(*evening);
        VERIFY_OK(fights.refresh());
        QCOMPARE(fights.open().size(), 1);
        QCOMPARE(fights.open().begin()->second.draft.number, 1);
        QCOMPARE(fights.open().begin()->second.draft.answers.size(), 1);
        QCOMPARE(albumOf(*evening).writeUp().value().chapters.at(0).words, "The archers open the day.");
        QVERIFY(PhoneStore(library->database(), evening->id()).body().value().contains("Ren"));

        Collection collection;
        collection.setLibrary(library.get());
        const RuleSet& house = collection.houseRules().at(0).value;
        QVERIFY(house.procedures.at(0).weapon);
        QCOMPARE(house.reference, "Measure before you shoot.");
        QCOMPARE(collection.scenarios().at(0).value.rules.procedures, house.procedures);
    }

    void anUpgradedLogIsCoveredByAChecksum()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.sqlite");
        QVERIFY(QFile::copy(fixture(1, "sqlite"), path));
        const auto library = Library::open(path).value();
        runSql(path, "UPDATE log SET time = '3' || substr(time, 2) WHERE session = 1 AND number = 2");
        QVERIFY(!Session::open(*library, SessionId{1}));
        VERIFY_OK(Session::open(*library, SessionId{2}));
    }

    void aLibraryIsBackedUpStraightAfterItsUpgrade()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.sqlite");
        QVERIFY(QFile::copy(fixture(1, "sqlite"), path));
        const auto backup = Backups(path).make(Library::open(path).value()->database());
        VERIFY_OK(backup);
        QCOMPARE(Session::open(*Library::open(*backup).value(), SessionId{1}).value()->history().size(), 22);
    }

    void theBackupFromBeforeAnUpgradeIsReadAndStaysAsItWas()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.sqlite");
        QVERIFY(QFile::copy(fixture(1, "sqlite"), path));
        const auto library = Library::open(path).value();
        const QString backup = Backups(path).all().at(0).filePath();
        const QByteArray before = bytesOf(backup);
        QCOMPARE(inspectHeader(backup, migrations()).value(), 1);

        QVERIFY(!Library::open(backup).value()->setPreference("habit", {}));
        VERIFY_OK(exportSession(*Library::open(backup).value(), SessionId{1}, folder.filePath("one.battlesheet")));
        QCOMPARE(importSession(*library, folder.filePath("one.battlesheet")).value().as,
                 ImportedSession::As::AlreadyThere);
        QCOMPARE(bytesOf(backup), before);
    }

#ifdef Q_OS_UNIX
    void anOldLibraryOnALockedStickIsRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("stick/old.sqlite");
        QVERIFY(QDir(folder.path()).mkdir("stick"));
        QVERIFY(QFile::copy(fixture(1, "sqlite"), path));
        const ReadOnlyFolder locked(folder.filePath("stick"));
        const auto library = Library::open(path);
        VERIFY_OK(library);
        const auto session = Session::open(**library, SessionId{1}).value();
        QCOMPARE(session->history().size(), 22);
        QCOMPARE(session->undo().error().fault, Fault::Unwritable);
    }
#endif

    void aSessionFileOfFormat1IsImported()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("old.battlesheet");
        QVERIFY(QFile::copy(fixture(1, "sqlite"), file));
        runSql(file, "DELETE FROM sessions WHERE id > 1");
        const QByteArray before = bytesOf(file);
        const auto library = Library::open(folder.filePath("new.sqlite")).value();
        VERIFY_OK(importSession(*library, file));
        QCOMPARE(Session::open(*library, SessionId{1}).value()->history().size(), 22);
        QCOMPARE(bytesOf(file), before);
    }
};

QTEST_GUILESS_MAIN(OldLibrariesTest)
#include "OldLibrariesTest.moc"
