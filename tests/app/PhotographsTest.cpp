#include "Controls.h"
#include "Desk.h"
#include "Pdf.h"
#include "Photos.h"
#include "formats/Files.h"
#include "forms/review/AlbumPanel.h"
#include "forms/review/ReplayPage.h"
#include "library/BackupCheck.h"
#include "library/Sequels.h"
#include "library/SessionFiles.h"
#include "render/Picture.h"
#include "store/Backups.h"
#include "store/PicturePool.h"

#include <QBuffer>
#include <QDirIterator>
#include <QDropEvent>
#include <QListView>
#include <QMimeData>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

Session& sessionOf(const Desk& desk)
{
    return *desk.window().workspace().session();
}

QString photoFile(const Desk& desk, const QString& name, const QByteArray& bytes)
{
    return writeFile(desk.file(name), bytes).map([&] { return desk.file(name); }).value();
}

/// "2 The ford": its moment and its caption.
QStringList listed(const Album& album)
{
    QStringList lines;
    const std::vector<Photograph> all = album.photographs().value();
    for (const Photograph& photograph : all)
        lines << (QString::number(photograph.moment) + u' ' + photograph.caption).trimmed();
    return lines;
}

qint64 bytesUnder(const QString& folder)
{
    qint64 bytes = 0;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        bytes += file.nextFileInfo().size();
    return bytes;
}

} // namespace

class PhotographsTest : public QObject {
    Q_OBJECT

private slots:
    void oneIsTurnedUprightScaledDownAndStripped()
    {
        const Desk desk(sample("skirmish"));
        const QByteArray taken = sidewaysPhoto({3200, 2400});
        QVERIFY(taken.contains(photoLocation));
        const QString path = photoFile(desk, "side.jpg", taken);
        QCOMPARE(runCli(desk.libraryPath(), {"photograph", path, "--caption", "Dawn"}).status, 0);

        const Album album = albumOf(sessionOf(desk));
        QCOMPARE(listed(album), QStringList{"0 Dawn"});
        const QByteArray kept = album.picture(album.photographs().value().front()).value();
        QVERIFY(!kept.contains(photoLocation) && !kept.contains("Exif"));
        const QImage picture = QImage::fromData(kept);
        QCOMPARE(picture.size(), QSize(1200, 1600));
        QVERIFY(picture.pixelColor(1150, 50).red() > 200 && picture.pixelColor(50, 50).red() < 150);

        QCOMPARE(runCli(desk.libraryPath(), {"photograph", path, "--at", "5"}).status, 2);
        QVERIFY(runCli(desk.libraryPath(), {"photograph", path, "--caption", QString(501, u'x')})
                    .errors.contains("at most 500"));
        QVERIFY(runCli(desk.libraryPath(), {"photograph", photoFile(desk, "cut.jpg", taken.left(5000))})
                    .errors.contains("“cut.jpg” is damaged"));
        QCOMPARE(listed(album).size(), 1);
    }

    void theyAreDroppedCaptionedMovedAndRemovedInTheReplay()
    {
        Desk desk(sample("skirmish"));
        for (int action = 0; action < 3; ++action)
            VERIFY_OK(sessionOf(desk).play({EndHalfBound{}}));
        const Album album = albumOf(sessionOf(desk));
        desk.choose("reviewBattle");
        auto* replay = desk.find<ReplayPage>("replay");
        QVERIFY(!desk.find("glimpse"));

        replay->seek(2);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(photoFile(desk, "bad.jpg", "no picture")),
                       QUrl::fromLocalFile(photoFile(desk, "good.jpg", tablePhoto(1)))});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(replay, &enter);
        QCoreApplication::sendEvent(replay, &drop);
        QTRY_VERIFY(desk.text("replayNotice").startsWith("1 photograph added. “bad.jpg” is not a picture"));
        QVERIFY(desk.find("photograph"));
        desk.click("caption");
        desk.type("The ford\n");
        QCOMPARE(listed(album), QStringList{"2 The ford"});

        controls::chooseTab(desk.window(), "board");
        replay->seek(1);
        QVERIFY(!desk.find("glimpse"));
        replay->seek(3);
        QCOMPARE(desk.text("glimpseCaption"), "The ford");
        QVERIFY(desk.find("glimpseCaption")->y() > desk.find("glimpse")->geometry().bottom());
        desk.click("glimpse");
        desk.click("movePhotograph");
        QCOMPARE(listed(album), QStringList{"3 The ford"});
        replay->seek(1);
        desk.click("movePhotograph");
        QCOMPARE(listed(album), QStringList{"1 The ford"});

        desk.click("removePhotograph");
        QVERIFY(listed(album).isEmpty());
        QCOMPARE(sessionOf(desk).library().database().value("SELECT count(*) FROM pictures")->toInt(), 0);
        desk.click("undoInReview");
        QCOMPARE(listed(album), QStringList{"1 The ford"});
        QCOMPARE(sessionOf(desk).history().size(), 3);

        // One that another program adds, as the phones' server does, appears by itself.
        VERIFY_OK(album.add(3, "Dusk", tablePhoto(2)));
        desk.window().workspace().poll();
        auto* strip = desk.find<QListView>("photographs");
        desk.click(strip->viewport(), strip->visualRect(strip->model()->index(1, 0)).center());
        QCOMPARE(replay->moment(), 3);
        QCOMPARE(desk.text("glimpseCaption"), "Dusk");
    }

    void theyTravelInTheSessionFileAndIntoASequel()
    {
        const Desk desk(sample("skirmish"));
        Session& session = sessionOf(desk);
        VERIFY_OK(session.play({EndHalfBound{}}));
        VERIFY_OK(albumOf(session).add(0, "Before", tablePhoto(1)));
        VERIFY_OK(albumOf(session).setWriteUp({"The umpire", "It rained.", {{1, 2, "The ford", "It was deep."}}}));
        const auto other = Library::open(desk.file("other.sqlite")).value();
        const auto carry = [&] {
            const QString path = desk.file("one.battlesheet");
            const auto imported = exportSession(session.library(), session.id(), path).and_then([&] {
                return importSession(*other, path);
            });
            return Album(other->database(), imported.value().id);
        };
        QCOMPARE(carry().writeUp().value(),
                 (WriteUp{"The umpire", "It rained.", {{1, 2, "The ford", "It was deep."}}}));

        VERIFY_OK(albumOf(session).add(1, "After", tablePhoto(2)));
        const Album carried = carry();
        QCOMPARE(listed(carried), (QStringList{"0 Before", "1 After"}));
        QCOMPARE(carried.picture(carried.photographs()->back()).value(), tablePhoto(2));
        QCOMPARE(listed(albumOf(*playOnFrom(session.library(), session, 0).value())), QStringList{"0 Before"});

        // A file whose photograph is no picture is refused whole.
        VERIFY_OK(
            Library::open(desk.file("one.battlesheet")).value()->database().run("UPDATE pictures SET bytes = '<svg>'"));
        const auto third = Library::open(desk.file("third.sqlite")).value();
        QVERIFY(!importSession(*third, desk.file("one.battlesheet")).value().lostPhotographs.isEmpty());
        QCOMPARE(third->database().value("SELECT count(*) FROM pictures")->toInt(), 0);
    }

    void aCamerasLargestPictureIsRead()
    {
        QImage large(8000, 6000, QImage::Format_RGB32);
        large.fill(Qt::darkGreen);
        QBuffer file;
        QVERIFY(large.save(&file, "JPEG"));
        QCOMPARE(sizeOf(readPicture(file.data(), "48 MP").value()), QSize(1600, 1200));
    }

    void everyFormatThatIsOfferedIsReadOntoWhite()
    {
        QImage clear(40, 30, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        for (const char* format : {"png", "webp"}) {
            QBuffer file;
            const bool isKnown = clear.save(&file, format);
            QCOMPARE(pictureFilter().contains(format), isKnown);
            if (isKnown)
                QCOMPARE(imageOf(readPicture(file.data(), format).value(), {}).pixelColor(5, 5), Qt::white);
        }
    }

    void fiftyAreKeptOnceForAllBackupsAndComeBack()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("library.sqlite");
        const Backups backups(path);
        auto library = Library::open(path).value();
        auto session = Session::start(*library, sample("skirmish")).value();
        qint64 pictures = 0;
        for (int number = 0; number < 50; ++number) {
            const QByteArray photo = tablePhoto(number, {800, 600});
            pictures += photo.size();
            VERIFY_OK(albumOf(*session).add(0, {}, photo));
        }
        const QString first = backups.make(library->database()).value();
        const qint64 one = QFileInfo(first).size();
        QVERIFY(one < pictures / 10);
        QVERIFY(warningsAboutBackup(first, Scrutiny::Checksums).isEmpty());
        VERIFY_OK(copyDatabase(library->database(), folder.filePath("whole.sqlite")));
        QVERIFY(QFileInfo(folder.filePath("whole.sqlite")).size() > pictures);

        // A photograph that is removed lasts as long as a backup that shows it.
        const Photograph gone = albumOf(*session).photographs()->front();
        VERIFY_OK(albumOf(*session).remove(gone.id));
        for (int backup = 1; backup < Backups::kept; ++backup)
            VERIFY_OK(backups.make(library->database()));
        QVERIFY(bytesUnder(backups.folder()) <= pictures + Backups::kept * one);

        const QString elsewhere = folder.filePath("elsewhere.sqlite");
        VERIFY_OK(Backups(elsewhere).restore(first));
        const auto restored = Library::open(elsewhere).value();
        QCOMPARE(storedPicture(restored->database(), gone.digest).value(), tablePhoto(0, {800, 600}));
        QCOMPARE(restored->database().value("SELECT count(*) FROM pictures")->toInt(), 50);

        QVERIFY(QFile::copy(first, folder.filePath("alone.sqlite")));
        QVERIFY(
            warningsAboutBackup(folder.filePath("alone.sqlite"), Scrutiny::Checksums).join("").contains("lacks 50"));
        VERIFY_OK(backups.make(library->database()));
        QCOMPARE(!PicturePool::in(backups.folder()).read(gone.digest).isEmpty(), QFileInfo::exists(first));

        session.reset();
        library.reset();
        QVERIFY(bytesUnder(Backups(backups.setAside().value()).folder()) > pictures / 2);
    }
};

QTEST_MAIN(PhotographsTest)
#include "PhotographsTest.moc"
