#include "import/Words.h"

#include "formats/Files.h"
#include "rules/SizeLimits.h"

#include <QJsonDocument>

#include <algorithm>

namespace battlesheet {
namespace {

/// For each word, its meanings and any number that it stands for.
const QHash<QString, std::pair<QStringList, int>>& dictionary()
{
    static const auto loaded = [] {
        QHash<QString, std::pair<QStringList, int>> read;
        const QVariantMap file = QJsonDocument::fromJson(readFile(":/import/words.json").value()).toVariant().toMap();
        for (const auto& [meaning, lists] : file.toStdMap()) {
            for (const auto& [languageOrNumber, words] : lists.toMap().toStdMap()) {
                for (const QString& word : words.toString().split(u' ')) {
                    read[word].first << meaning;
                    read[word].second += languageOrNumber.toInt();
                }
            }
        }
        return read;
    }();
    return loaded;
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

QStringList wordsFor(const QString& meaning)
{
    QStringList words = dictionary().keys();
    words.removeIf([&](const QString& word) { return !means(word, meaning); });
    if (words.isEmpty())
        qFatal("words.json has no words for %s.", qUtf8Printable(meaning));
    return words;
}

bool means(const QString& word, const QString& meaning)
{
    const auto own = dictionary().constFind(word);
    const auto isOwn = [&](QStringView each) { return own->first.contains(each); };
    return own != dictionary().cend() && std::ranges::any_of(QStringView(meaning).split(u'|'), isOwn);
}

bool anyMeans(const QStringList& words, const QString& meaning)
{
    return std::ranges::any_of(words, [&](const QString& word) { return means(word, meaning); });
}

bool mentions(const QString& text, const QString& meaning)
{
    return anyMeans(wordsIn(text), meaning);
}

bool endMeans(const QString& word, const QString& meaning)
{
    // A short ending would be found in words that have nothing to do with it.
    constexpr qsizetype shortest = 5;
    return means(word, meaning) || (word.size() > shortest && endMeans(word.mid(1), meaning));
}

int numberMeant(const QString& word)
{
    return dictionary().value(word).second;
}

} // namespace battlesheet
