#include "phones/PhoneLanguage.h"

#include <map>

namespace battlesheet {

QString languageCodeOf(const HttpRequest& request)
{
    static const QStringList shipped = languages();
    for (const QByteArray& wanted : request.header("accept-language").split(',')) {
        if (QString code = QString::fromLatin1(wanted).trimmed().section(u';', 0, 0).section(u'-', 0, 0).toLower();
            shipped.contains(code))
            return code;
    }
    return shipped.first();
}

Language languageOf(const HttpRequest& request)
{
    static std::map<QString, Language> loaded;
    const QString code = languageCodeOf(request);
    return loaded.try_emplace(code, code)
        .first->second.withLengths(request.header("x-lengths") == "cm" ? Lengths::Centimetres : Lengths::AsInRules);
}

} // namespace battlesheet
