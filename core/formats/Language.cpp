#include "Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace battlesheet {
namespace {

const QString shippedFolder = ":/translations";

QString systemLanguage()
{
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        if (const QString code = preferred.section(u'-', 0, 0); languages().contains(code))
            return code;
    }
    return languages().first();
}

} // namespace

QStringList languages()
{
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(shippedFolder).entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

void installLanguage(const QString& code)
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString language = languages().contains(code) ? code : systemLanguage();
    if (language == languages().first())
        return;
    for (const auto& [name, folder] : {std::pair("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("battlesheet_", shippedFolder)}) {
        auto* translator = new QTranslator(application);
        if (translator->load(name + language, folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace battlesheet
