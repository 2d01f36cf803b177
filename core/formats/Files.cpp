#include "formats/Files.h"

#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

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
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit())
        return {};
    return failure(fill(Tr::tr("The file cannot be written: %1."), file.errorString()), QDir::toNativeSeparators(path),
                   Fault::Unwritable);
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
