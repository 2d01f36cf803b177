// Each released format has a library in data/libraries, beside the JSON of what it held when it was made. Neither may
// ever be changed: every later version must open them whole.

#include "Fixtures.h"
#include "Mishaps.h"
#include "formats/Json.h"
#include "formats/StateJson.h"
#include "library/Collection.h"
#include "session/Session.h"
#include "text/Narration.h"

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
        for (int format = 1; format <= std::ssize(migrations()); ++format)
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
                QVERIFY(!headline(Language(), history.battle(), *entry).isEmpty());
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
};

QTEST_GUILESS_MAIN(OldLibrariesTest)
#include "OldLibrariesTest.moc"
