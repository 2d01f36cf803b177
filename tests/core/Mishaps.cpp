#include "Mishaps.h"

#include "store/Database.h"

#include <QFile>
#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

namespace battlesheet::fixtures {

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void overwrite(const QString& path, qint64 offset, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(offset) || file.write(bytes) != bytes.size())
        qFatal("%s", qPrintable(file.errorString()));
}

void runSql(const QString& path, const QString& sql)
{
    const auto database = Database::open(path, Database::Access::ReadWrite, std::chrono::seconds(5)).value();
    if (const auto ran = database->run(sql); !ran)
        qFatal("%s", qPrintable(ran.error().message()));
}

#ifdef Q_OS_UNIX
namespace {

constexpr uid_t nobody = 65534;

void limitFiles(std::optional<rlim_t> bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes.value_or(limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

void become(uid_t user)
{
#ifdef Q_OS_LINUX
    const int failed = setresuid(user, user, 0);
#else
    const int failed = seteuid(user);
#endif
    if (failed != 0)
        qFatal("The test cannot change its user.");
}

} // namespace

FullDisk::FullDisk()
{
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    limitFiles(1024);
}

FullDisk::~FullDisk()
{
    limitFiles(std::nullopt);
}

ReadOnlyFolder::ReadOnlyFolder(QString path) : m_path(std::move(path)), m_wasRoot(geteuid() == 0)
{
    chmod(qPrintable(QFileInfo(m_path).path()), 0755);
    chmod(qPrintable(m_path), 0555);
    if (m_wasRoot)
        become(nobody);
}

ReadOnlyFolder::~ReadOnlyFolder()
{
    if (m_wasRoot)
        become(0);
    chmod(qPrintable(m_path), 0755);
}
#endif

} // namespace battlesheet::fixtures
