#include "formats/Encodings.h"

#include "formats/Files.h"
#include "rules/SizeLimits.h"
#include "text/Tr.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
// Declared here, since <windows.h> would bring its macros to every file that is compiled with this one.
extern "C" __declspec(dllimport) unsigned int __stdcall GetACP();
#endif

namespace battlesheet {
namespace {

// Only a stateless decoder reports a character that is cut off at the end.
constexpr auto wholeText = QStringDecoder::Flag::Stateless;

QStringDecoder decoderNamed(const QString& encoding)
{
#ifdef Q_OS_WIN
    // Without ICU, Qt knows the computer's own code page, but not by its name.
    if (encoding.compare(usualCodePage(), Qt::CaseInsensitive) == 0)
        return QStringDecoder(QStringDecoder::System, wholeText);
#endif
    return QStringDecoder(qUtf8Printable(encoding), wholeText);
}

std::optional<QString> decodeWith(QStringDecoder decoder, const QByteArray& bytes)
{
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

/// By its byte order mark. Without one, UTF-16 shows by the zero in every other byte of its ASCII.
std::optional<QStringDecoder::Encoding> markedEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringDecoder::encodingForData(bytes))
        return marked;
    std::array<qsizetype, 2> zeros{};
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 4096);
    for (qsizetype at = 0; at < sample; ++at)
        zeros.at(at % 2) += bytes[at] == 0 ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) * 8 <= sample)
        return std::nullopt;
    return zeros[1] > zeros[0] ? QStringDecoder::Utf16LE : QStringDecoder::Utf16BE;
}

Result<QString> onlyIfText(const QString& text)
{
    if (text.contains(QChar::Null))
        return failure(Tr::tr("This is not a text file."));
    return text;
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes)
{
    const auto marked = markedEncoding(bytes);
    if (const auto text = decodeWith(QStringDecoder(marked.value_or(QStringDecoder::Utf8), wholeText), bytes))
        return onlyIfText(*text);
    return marked ? failure(Tr::tr("The text is damaged or cut short.")) : decodeTextAs(bytes, usualCodePage());
}

Result<QString> decodeTextAs(const QByteArray& bytes, const QString& encoding)
{
    const QString name = encoding.left(limits::nameLength);
    QStringDecoder decoder = decoderNamed(name);
    if (!decoder.isValid())
        return failure(fill(Tr::tr("The encoding “%1” is not known on this computer. Save the file as UTF-8."), name));
    const auto text = decodeWith(std::move(decoder), bytes);
    return text ? onlyIfText(*text) : failure(fill(Tr::tr("The text is not in the encoding “%1”."), name));
}

bool isUnicode(const QByteArray& bytes)
{
    return markedEncoding(bytes) || bytes.isValidUtf8();
}

QString usualCodePage()
{
#ifdef Q_OS_WIN
    return "Windows-" + QString::number(GetACP());
#else
    return "Windows-1252";
#endif
}

QStringList commonEncodings()
{
    QStringList names{"UTF-8",        "Windows-1250", "Windows-1251", "Windows-1252", "Windows-1253",
                      "Windows-1254", "Windows-1255", "Windows-1256", "Windows-1257", "ISO-8859-1",
                      "ISO-8859-2",   "ISO-8859-15",  "IBM850",       "KOI8-R",       "Macintosh",
                      "Shift_JIS",    "GB18030",      "Big5",         "EUC-KR"};
    if (!names.contains(usualCodePage()))
        names.append(usualCodePage());
    names.removeIf([](const QString& name) { return !decoderNamed(name).isValid(); });
    return names;
}

} // namespace battlesheet
