#include "import/Words.h"

#include "formats/Files.h"
#include "rules/SizeLimits.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <map>

namespace battlesheet {
namespace {

struct Dictionary {
    std::map<std::string, WordList, std::less<>> lists;
    QHash<QString, int> numbers;
    QHash<QString, int> multipliers;
};

QHash<QString, int> valuesIn(const QJsonObject& wordsByValue)
{
    QHash<QString, int> values;
    for (auto each = wordsByValue.begin(); each != wordsByValue.end(); ++each) {
        for (const QString& word : each.value().toString().split(u' '))
            values.insert(word, each.key().toInt());
    }
    return values;
}

const Dictionary& dictionary()
{
    static const Dictionary loaded = [] {
        const QJsonObject file = QJsonDocument::fromJson(readFile(":/import/words.json").value()).object();
        Dictionary read{{}, valuesIn(file["numbers"].toObject()), valuesIn(file["multipliers"].toObject())};
        const QJsonObject byMeaning = file["words"].toObject();
        for (auto meaning = byMeaning.begin(); meaning != byMeaning.end(); ++meaning) {
            QStringList languages;
            for (const auto& words : meaning.value().toObject())
                languages.append(words.toString());
            read.lists.emplace(meaning.key().toStdString(), languages.join(u' ').toUtf8().constData());
        }
        return read;
    }();
    return loaded;
}

std::optional<int> valueOfWord(const QHash<QString, int>& values, const QString& word)
{
    const auto found = values.constFind(word);
    return found == values.cend() ? std::nullopt : std::optional(*found);
}

} // namespace

QStringList wordsIn(const QString& text)
{
    QString plain;
    QChar before;
    for (const QChar each : text.left(limits::nameLength).normalized(QString::NormalizationForm_KD)) {
        if (each.isMark())
            continue;
        if (each.isUpper() && before.isLower())
            plain += u' ';
        plain += each.isLetterOrNumber() ? each.toLower() : QChar(u' ');
        before = each;
    }
    return plain.replace(u'ß', "ss").split(u' ', Qt::SkipEmptyParts);
}

WordList::WordList(const char* words)
{
    const QStringList list = QString(words).split(u' ');
    m_words = {list.begin(), list.end()};
}

bool WordList::hasAny(const QStringList& words) const
{
    return std::ranges::any_of(words, [this](const QString& word) { return has(word); });
}

bool WordList::hasEndOf(const QString& word) const
{
    // A short ending would be found in words that have nothing to do with it.
    constexpr qsizetype shortest = 5;
    return has(word) || (word.size() > shortest && std::ranges::any_of(m_words, [&](const QString& end) {
                             return end.size() >= shortest && word.endsWith(end);
                         }));
}

const WordList& wordsFor(const char* meaning)
{
    const auto found = dictionary().lists.find(std::string_view(meaning));
    if (found == dictionary().lists.end())
        qFatal("words.json has no words for %s.", meaning);
    return found->second;
}

const WordList* findWords(const QString& meaning)
{
    const auto found = dictionary().lists.find(meaning.toStdString());
    return found == dictionary().lists.end() ? nullptr : &found->second;
}

std::optional<int> numberMeant(const QString& word)
{
    return valueOfWord(dictionary().numbers, word);
}

std::optional<int> multiplierMeant(const QString& word)
{
    return valueOfWord(dictionary().multipliers, word);
}

} // namespace battlesheet
