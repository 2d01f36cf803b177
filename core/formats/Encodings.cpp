#include "formats/Encodings.h"

#include "formats/Files.h"
#include "rules/SizeLimits.h"
#include "text/Language.h"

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
    // No text holds a zero, but UTF-16 without its mark and most other kinds of file do.
    return decoder.hasError() || text.contains(QChar::Null) ? std::nullopt : std::optional(text);
}

} // namespace

Result<QString> decodeText(const QByteArray& bytes)
{
    const auto encoding = QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8);
    if (const auto text = decodeWith(QStringDecoder(encoding, wholeText), bytes))
        return *text;
    return failure(local.tr("This is not UTF-8 text. Save it again, and choose UTF-8 as its encoding."));
}

Result<QString> decodeTextAs(const QByteArray& bytes, const QString& encoding)
{
    const QString name = encoding.left(limits::nameLength);
    QStringDecoder decoder = decoderNamed(name);
    if (!decoder.isValid())
        return failure(local.say("The encoding “%1” is not known on this computer. Save the file as UTF-8.", name));
    const auto text = decodeWith(std::move(decoder), bytes);
    return text ? Result<QString>(*text) : failure(local.say("The text is not in the encoding “%1”.", name));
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
    QStringList names{"Windows-1250", "Windows-1251", "Windows-1252", "Windows-1253", "Windows-1254", "Windows-1255",
                      "Windows-1256", "Windows-1257", "ISO-8859-1",   "ISO-8859-2",   "ISO-8859-15",  "IBM850",
                      "KOI8-R",       "Macintosh",    "Shift_JIS",    "GB18030",      "Big5",         "EUC-KR"};
    if (!names.contains(usualCodePage()))
        names.append(usualCodePage());
    names.removeIf([](const QString& name) { return !decoderNamed(name).isValid(); });
    return names;
}

} // namespace battlesheet
