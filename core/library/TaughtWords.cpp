#include "library/TaughtWords.h"

#include "text/Language.h"

namespace battlesheet {
namespace {

QString taughtWordsName(const std::string& rulesId)
{
    return "import-words/" + display(rulesId);
}

} // namespace

TaughtTypes taughtTypes(Library& library, const std::string& rulesId)
{
    const QJsonObject kept = library.preference(taughtWordsName(rulesId));
    TaughtTypes taught;
    for (auto word = kept.begin(); word != kept.end(); ++word)
        taught[word.key()] = word.value().toString().toStdString();
    return taught;
}

Result<> teachTypes(Library& library, const std::string& rulesId, const TaughtTypes& taught)
{
    const QJsonObject before = library.preference(taughtWordsName(rulesId));
    QJsonObject kept = before;
    for (const auto& [word, id] : taught) {
        // What a unit with no type is depends on the list, so that is not kept.
        if (id.empty() || word.isEmpty())
            kept.remove(word);
        else
            kept[word] = display(id);
    }
    return kept == before ? Result<>() : library.setPreference(taughtWordsName(rulesId), kept);
}

} // namespace battlesheet
