#include "phones/PageFiles.h"

#include "formats/Json.h"
#include "text/Language.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QJsonObject>
#include <QRegularExpression>

namespace battlesheet {

namespace {

std::map<QString, HttpReply> readPage()
{
    const std::map<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                              {"css", "text/css; charset=utf-8"},
                                              {"js", "text/javascript; charset=utf-8"},
                                              {"svg", "image/svg+xml"}};
    // Each t("...") in the page's scripts is a string of the program's own translations.
    const QRegularExpression translatable(R"re(\bt\(\s*"([^"]+)")re");
    std::map<QString, HttpReply> files;
    QStringList words;
    const QFileInfoList sources =
        QDir(":/page").entryInfoList(QDir::Files) + QFileInfoList{QFileInfo(":/desktop/battlesheet.svg")};
    for (const QFileInfo& info : sources) {
        QFile file(info.filePath());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        files[info.fileName() == "index.html" ? "/" : u'/' + info.fileName()] = {HttpStatus::Ok, bytes,
                                                                                 types.at(info.suffix())};
        for (const QRegularExpressionMatch& match : translatable.globalMatch(QString::fromUtf8(bytes)))
            words << match.captured(1);
    }

    for (const QString& code : languages()) {
        const Language language(code);
        QJsonObject translated;
        for (const QString& word : std::as_const(words)) {
            const QByteArray source = word.toUtf8();
            translated[word] = language.tr(source.constData());
        }
        files["/words/" + code + ".json"] = {HttpStatus::Ok, compactJson(translated)};
    }
    return files;
}

} // namespace

const QString& pageVersion()
{
    static const QString version = [] {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const auto& [path, file] : readPage())
            hash.addData(file.body);
        return QString::fromLatin1(hash.result().toHex().left(12));
    }();
    return version;
}

const std::map<QString, HttpReply>& pageFiles()
{
    static const std::map<QString, HttpReply> files = [] {
        std::map<QString, HttpReply> all = readPage();
        // It stays in view only if the scripts never run, so it cannot wait for them to choose a language.
        QString unstarted;
        for (const QString& code : languages()) {
            const Language language(code);
            unstarted += QString(R"(<p lang="%1">%2</p>)")
                             .arg(code, language
                                            .tr("The page has not started. Load it again. It needs Safari 15, Chrome "
                                                "90, Firefox 90 or later.")
                                            .toHtmlEscaped());
        }
        all.at("/")
            .body.replace("@UNSTARTED@", unstarted.toUtf8())
            .replace("@VERSION@", pageVersion().toLatin1())
            .replace("@LANGUAGES@", languages().join(u' ').toLatin1());
        return all;
    }();
    return files;
}

} // namespace battlesheet
