#include "Baselines.h"
#include "Bench.h"
#include "Photos.h"
#include "session/SessionAlbum.h"
#include "store/Backups.h"

#include <QDirIterator>

namespace battlesheet::bench {
namespace {

/// A club night of a thousand actions, with photographs as large as they are kept.
struct PhotographedGame {
    explicit PhotographedGame(int photographs)
        : path(playedLibrary("photographs-" + QString::number(photographs), 1, 1'000)),
          library(Library::open(path).value()),
          session(Session::open(*library, SessionId{1}).value())
    {
        for (int number = 0; number < photographs; ++number)
            albumOf(*session).add(number * 20, "The table", fixtures::tablePhoto(number, {1600, 1200})).value();
    }

    void play() const
    {
        if (!session->play({Note{"More"}}))
            qFatal("The note was not stored.");
    }

    void open() const { Session::open(*Library::open(path).value(), SessionId{1}).value(); }
    void backUp() const { Backups(path).make(library->database()).value(); }

    double megabytesOfBackups() const
    {
        qint64 bytes = 0;
        for (QDirIterator file(Backups(path).folder(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            bytes += file.nextFileInfo().size();
        return static_cast<double>(bytes) / 1e6;
    }

    QString path;
    std::unique_ptr<Library> library;
    std::unique_ptr<Session> session;
};

void measurePhotographs()
{
    const PhotographedGame with(50);
    const PhotographedGame without(0);
    atMost("Storing an action with 50 photographs in the session, against none",
           compare(101, [&] { with.play(); }, [&] { without.play(); }), 1.5);
    atMost("Opening that library and session, against none",
           compare(11, [&] { with.open(); }, [&] { without.open(); }), 1.5);
    atMost("Backing it up again, against none",
           compare(Backups::kept + 1, [&] { with.backUp(); }, [&] { without.backUp(); }), 2);
    const double library = static_cast<double>(QFileInfo(with.path).size() - QFileInfo(without.path).size()) / 1e6;
    atMost("What 50 photographs add to ten backups, against what they add to the library",
           {with.megabytesOfBackups() - without.megabytesOfBackups(), library}, 1.2, "MB");
}

const Benchmark photographs("photographs", measurePhotographs);

} // namespace
} // namespace battlesheet::bench
