#pragma once

#include "session/Session.h"
#include "session/Stage.h"
#include "store/Album.h"

#include <QThread>
#include <QTimer>

#include <future>

namespace battlesheet {

/// A step that could not be stored, with the battle that it was played in.
struct HeldStep {
    SessionId session{};
    Battle battle;
    Unsaved step;
};

/// What a window has open: the library, the battle in play, and whether all of it is safe.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QString libraryPath, QObject* parent = nullptr);
    ~Workspace() override;

    /// Opens the library, and the battle that is or was last in play. If the library fails, that is the `trouble`.
    void open();
    /// Reads them on another thread meanwhile, for the first `open`.
    void readAhead();
    bool isOpen() const { return m_library != nullptr; }
    const QString& libraryPath() const { return m_path; }
    /// Only while it is open. Nobody may keep it past `aboutToClose`.
    Library& library() { return *m_library; }

    /// The battle in play, or null.
    Session* session() { return m_session.get(); }
    Result<> start(const Scenario& scenario, const Entries& played = {});
    Result<> resume(SessionId id);
    void closeSession();

    /// Every write passes its outcome through here, so that a failure is reported until a later write succeeds.
    Result<> trackWrite(Result<> write);
    /// Why what is played may not be saved.
    const std::optional<Error>& trouble() const { return m_trouble; }

    /// A finished action that could not be stored waits here, while the library is opened again or elsewhere.
    bool holdsUnsaved() const { return m_unsaved.has_value(); }
    void holdUnsaved(std::optional<HeldStep> step);
    /// The one that waits for the battle in play. One for any other battle is dropped.
    std::optional<HeldStep> takeUnsaved();

    /// Runs the write of something that has been typed. If the library cannot take it, it is held, and tried again
    /// until that succeeds. It takes the place of any that is held under the same key, and `typed` is there to show
    /// meanwhile.
    Result<> writeOrHold(const QString& key, std::function<Result<>()> write, const QVariant& typed = {});
    /// The same for a change to a session's photographs or report.
    Result<> editAlbum(const Session& session, const QString& key, std::function<Result<>(const Album&)> change,
                       const QVariant& typed = {});
    QVariant heldEdit(const QString& key) const;
    bool holdsEdits() const { return !m_heldEdits.empty(); }

    /// Copies the library to another place and goes on there, with the battle as the window shows it.
    Result<> carryOnIn(const QString& path);
    /// Keeps the present library aside and goes on with a backup, or with none an empty library. Returns where it was
    /// kept.
    Result<QString> replaceLibrary(const std::optional<QString>& backup);

    /// Looks at the file: whether it is still there, and what other programs have played. A timer calls it.
    void poll();
    /// On a thread of its own, so that play goes on.
    void backUpIfDue();

signals:
    void aboutToClose();
    void opened();
    /// The earlier session, if any, lives until this has been delivered.
    void sessionChanged();
    void troubleChanged();
    /// The library has been looked at for what other programs have done.
    void polled();
    void notice(const QString& text);

private:
    struct HeldEdit {
        std::function<Result<>()> write;
        QVariant typed;
    };

    struct Contents {
        Result<std::unique_ptr<Library>> library;
        Result<std::unique_ptr<Session>> session;
    };

    /// On any thread, for use on `owner`. With no id, it opens the battle that was last in play.
    static Contents read(const QString& path, SessionId playing, QThread* owner);

    Result<> storeHeldEdits();
    void close();
    void load(SessionId playing);
    Result<SessionId> keepBattleIn(const QString& path);
    void finishBackup();
    void rememberInPlay();
    void setSession(std::unique_ptr<Session> session);
    void setTrouble(std::optional<Error> trouble);
    std::optional<Error> fileTrouble() const;

    QString m_path;
    std::future<Contents> m_readAhead;
    std::unique_ptr<Library> m_library;
    std::unique_ptr<Session> m_session;
    std::optional<Error> m_trouble;
    /// The trouble came from looking at the file, so it ends when the file looks well again.
    bool m_troubleIsPolled = false;
    std::optional<HeldStep> m_unsaved;
    std::map<QString, HeldEdit> m_heldEdits;
    QTimer m_poll;
    QTimer m_backupTimer;
    std::unique_ptr<QThread> m_backup;
};

} // namespace battlesheet
