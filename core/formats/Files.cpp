#include "formats/Files.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

namespace battlesheet {
namespace {

std::optional<QString> decodeAs(QStringDecoder::Encoding encoding, const QByteArray& bytes)
{
    // Only a stateless decoder reports a character that is cut off at the end.
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

/// Without a byte order mark, UTF-16 shows by the zero in every other byte of its ASCII.
std::optional<QStringDecoder::Encoding> unmarkedUtf16(const QByteArray& bytes)
{
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype at = 0; at < sample; ++at)
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 8 <= sample)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE;
}

/// Latin-1 but for 32 places. Qt knows it only where it was built with ICU.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr QStringView upperControls = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& each : text) {
        if (each.unicode() >= 0x80 && each.unicode() < 0xa0)
            each = upperControls[each.unicode() - 0x80];
    }
    return text;
}

/// Writes the blocks that `next` gives, until an empty one.
Result<> saveBlocks(const QString& path, const std::function<Result<QByteArray>()>& next)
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

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const QString place = QDir::toNativeSeparators(path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(fill(Tr::tr("The file cannot be read: %1."), file.errorString()), place, Fault::Unreadable);

    // A pipe has no size to check first.
    QByteArray bytes;
    for (QByteArray block; file.size() <= limits::fileBytes && bytes.size() <= limits::fileBytes; bytes += block) {
        block = file.read(1 << 18);
        if (file.error() != QFile::NoError)
            return failure(fill(Tr::tr("The file cannot be read: %1."), file.errorString()), place, Fault::Unreadable);
        if (block.isEmpty())
            return bytes;
    }
    return failure(fill(Tr::tr("The file is over the limit of %1 MB."), limits::fileBytes >> 20), place);
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    return saveBlocks(path, [rest = bytes]() mutable { return std::exchange(rest, {}); });
}

Result<> copyFile(const QString& source, const QString& destination)
{
    QFile file(source);
    return saveBlocks(destination, [&]() -> Result<QByteArray> {
        QByteArray block = file.isOpen() || file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
        if (file.error() == QFile::NoError)
            return block;
        return failure(fill(Tr::tr("The file cannot be read: %1."), file.errorString()),
                       QDir::toNativeSeparators(source), Fault::Unreadable);
    });
}

Result<> moveFile(const QString& source, const QString& destination)
{
    // QFile::rename will not replace a file.
    std::error_code error;
    std::filesystem::rename(QFileInfo(source).filesystemFilePath(), QFileInfo(destination).filesystemFilePath(), error);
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
        return failure(Tr::tr("That is a folder or a device, not a file."), QDir::toNativeSeparators(path));
    return {};
}

Error writeError(const QString& path, const QString& why)
{
    return {fill(Tr::tr("The file cannot be written: %1."), why), QDir::toNativeSeparators(path), Fault::Unwritable};
}

Result<QString> decodeText(const QByteArray& bytes)
{
    auto encoding = QStringDecoder::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);
    auto text = decodeAs(encoding.value_or(QStringDecoder::Utf8), bytes);
    if (!text && encoding)
        return failure(Tr::tr("The text is damaged or cut short."));
    if (!text)
        text = fromWindows1252(bytes);
    if (text->contains(QChar::Null))
        return failure(Tr::tr("This is not a text file."));
    return *text;
}

} // namespace battlesheet
