#include "text/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QRegularExpression>
#include <QTranslator>

namespace battlesheet {
namespace {

const QString shippedFolder = ":/translations";
QString installedCode = "en";
constinit Language localLanguage;

QString systemLanguage()
{
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        if (const QString code = preferred.section(u'-', 0, 0); languages().contains(code))
            return code;
    }
    return languages().first();
}

} // namespace

const Language& local = localLanguage;

void setLocalLengths(Lengths lengths)
{
    localLanguage = localLanguage.withLengths(lengths);
}

Language::Language(const QString& code)
{
    auto translator = std::make_shared<QTranslator>();
    const bool ships = languages().contains(code) && translator->load("battlesheet_" + code, shippedFolder);
    m_translator = std::move(translator);
    m_locale = ships ? QLocale(code) : QLocale(QLocale::English, QLocale::UnitedKingdom);
}

QString Language::code() const
{
    return m_locale ? QLocale::languageToCode(m_locale->language()) : installedCode;
}

Language Language::withLengths(Lengths lengths) const
{
    Language changed = *this;
    changed.m_lengths = lengths;
    return changed;
}

QString Language::translate(const char* context, const char* text, const char* disambiguation, int n) const
{
    if (!m_translator)
        return QCoreApplication::translate(context, text, disambiguation, n);
    QString translated = m_translator->translate(context, text, disambiguation, n);
    if (translated.isEmpty())
        translated = QString::fromUtf8(text);
    return n < 0 ? translated : translated.replace("%n", QString::number(n));
}

QString Language::tr(const char* text, const char* disambiguation, int n) const
{
    QString translated = translate("Tr", text, disambiguation, n);
    // Qt writes the count without the locale's separator.
    if (n >= 1000)
        translated.replace(QString::number(n), display(n));
    if (n < 0 || !translated.contains(u'('))
        return translated;
    // A translation has plural forms of its own, so these marks are left only in English.
    translated.replace("(s)", n == 1 ? "" : "s").replace("(es)", n == 1 ? "" : "es");
    static const QRegularExpression either(R"(\((\w+)\|(\w+)\))");
    return translated.contains(u'|') ? translated.replace(either, n == 1 ? "\\1" : "\\2") : translated;
}

QString Language::shippedName(const std::string& name) const
{
    return translate("Shipped", name.c_str(), nullptr, -1);
}

QString Language::display(Decimal number) const
{
    return locale().toString(number.toDouble(), 'f', QLocale::FloatingPointShortest);
}

QString Language::display(double number, int decimals) const
{
    return locale().toString(withoutNoise(number), 'f', decimals);
}

QString Language::date(QDate date) const
{
    // The locale need not be in the language of the text.
    return QLocale(QLocale(code()).language(), locale().territory()).toString(date, QLocale::LongFormat);
}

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
    static QList<QPointer<QTranslator>> installed;
    for (const QPointer<QTranslator>& translator : std::exchange(installed, {}))
        delete translator;
    const QString language = languages().contains(code) ? code : systemLanguage();
    installedCode = language;
    if (language == languages().first())
        return;
    for (const auto& [name, folder] : {std::pair("qtbase_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)),
                                       std::pair("battlesheet_", shippedFolder)}) {
        auto* translator = new QTranslator(application);
        installed << translator;
        if (translator->load(name + language, folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace battlesheet
