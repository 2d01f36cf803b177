#pragma once

#include <QByteArray>
#include <QString>

// What a club night does to a laptop, done to real files.

namespace battlesheet::fixtures {

QByteArray bytesOf(const QString& path);
void overwrite(const QString& path, qint64 offset, const QByteArray& bytes);
/// Through a connection of its own, as another program would.
void runSql(const QString& path, const QString& sql);

#ifdef Q_OS_UNIX
/// While it lives, this process cannot write a file beyond its first kilobyte.
class FullDisk {
public:
    FullDisk();
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)
};

/// While it lives, nothing can be made in a folder. Root ignores permissions, so root becomes nobody for that time.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(QString path);
    ~ReadOnlyFolder();
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    QString m_path;
    bool m_wasRoot;
};
#endif

} // namespace battlesheet::fixtures
