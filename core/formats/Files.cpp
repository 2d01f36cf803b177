#include "formats/Files.h"

#include "rules/SizeLimits.h"
#include "text/Language.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

#include <filesystem>

namespace battlesheet {

Result<> writeBlocks(const QString& path, const std::function<Result<QByteArray>()>& next)
{
    // Unbuffered, because before Qt 6.8.2 `commit` puts the file in place even if its last flush has failed.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return failure(writeError(path, file.errorString()));
    for (;;) {
        const auto block = next();
        if (!block)
            return failure(block.error());
        if (block->isEmpty())
            return file.commit() ? Result<>() : failure(writeError(path, file.errorString()));
        // A write that stops short gives no reason. The attempt to write the rest does.
        for (QByteArrayView rest = *block; !rest.isEmpty();) {
            const qint64 written = file.write(rest.data(), rest.size());
            if (written <= 0)
                return failure(writeError(path, file.errorString()));
            rest = rest.sliced(written);
        }
    }
}

Result<QByteArray> readFile(const QString& path)
{
    const QString place = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(local.say("The file cannot be read: %1.", file.errorString()), place, Fault::Unreadable);

    // A pipe has no size to check first.
    QByteArray bytes;
    for (QByteArray block; file.size() <= limits::fileBytes && bytes.size() <= limits::fileBytes; bytes += block) {
        block = file.read(1 << 18);
        if (file.error() != QFile::NoError)
            return failure(local.say("The file cannot be read: %1.", file.errorString()), place, Fault::Unreadable);
        if (block.isEmpty())
            return bytes;
    }
    return failure(local.say("The file is over the limit of %1 MB.", limits::fileBytes >> 20), place);
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    return writeBlocks(path, [rest = bytes]() mutable { return std::exchange(rest, {}); });
}

Result<> copyFile(const QString& source, const QString& destination)
{
    QFile file(source);
    return writeBlocks(destination, [&]() -> Result<QByteArray> {
        QByteArray block = file.isOpen() || file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
        if (file.error() == QFile::NoError)
            return block;
        return failure(local.say("The file cannot be read: %1.", file.errorString()), QDir::toNativeSeparators(source),
                       Fault::Unreadable);
    });
}

Result<> moveFile(const QString& source, const QString& destination)
{
    // QFile::rename will not replace a file.
    std::error_code error;
    std::filesystem::rename(QFileInfo(source).filesystemFilePath(), QFileInfo(destination).filesystemFilePath(), error);
#ifdef Q_OS_WIN
    // Windows moves and replaces no file that is open, and the error does not tell that from any other refusal.
    if (error && QFileInfo::exists(source)) {
        return failure(
            local.tr("The file cannot be moved or replaced. Close any other window or program that has it open."),
            QDir::toNativeSeparators(QFileInfo::exists(destination) ? destination : source), Fault::Unwritable);
    }
#endif
    return error ? failure(writeError(destination, QString::fromLocal8Bit(error.message().c_str()))) : Result<>();
}

QString followLinks(const QString& path)
{
    // As many as Linux follows. More are a loop.
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymbolicLink(); ++link)
        file.setFile(file.symLinkTarget());
    return file.absoluteFilePath();
}

Result<> checkPlainFile(const QString& path)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        return failure(local.tr("That is a folder or a device, not a file."), QDir::toNativeSeparators(path));
    return {};
}

Error writeError(const QString& path, const QString& why)
{
    return {local.say("The file cannot be written: %1.", why), QDir::toNativeSeparators(path), Fault::Unwritable};
}

} // namespace battlesheet
