#include "Pdf.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <algorithm>

namespace battlesheet::fixtures {
namespace {

QByteArray outputOf(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.start(tool, arguments);
    if (!process.waitForFinished(120'000) || process.exitCode() != 0)
        qFatal("%s failed. It is in the package poppler-utils. %s", qPrintable(tool),
               process.readAllStandardError().constData());
    return process.readAllStandardOutput();
}

/// The rows under a table's two lines of heading.
QStringList rowsOf(const QByteArray& table)
{
    return QString::fromUtf8(table).remove(u'\r').split(u'\n', Qt::SkipEmptyParts).mid(2);
}

QString lettersOf(const QString& text)
{
    static const QRegularExpression spaces("\\s");
    return text.normalized(QString::NormalizationForm_KC).remove(spaces);
}

} // namespace

QString Pdf::Page::letters() const
{
    QString all;
    for (const Word& word : words)
        all += word.text;
    return lettersOf(all);
}

bool Pdf::Page::has(const QString& text) const
{
    return letters().contains(lettersOf(text));
}

Pdf::Pdf(QString path) : m_path(std::move(path))
{
    for (QXmlStreamReader xml(outputOf("pdftotext", {"-raw", "-bbox", m_path, "-"})); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const auto number = [&](const char* name) { return xml.attributes().value(QLatin1String(name)).toDouble(); };
        if (xml.name() == u"page") {
            m_pages.push_back({{number("width"), number("height")}, {}});
        } else if (xml.name() == u"word") {
            const QRectF rect(QPointF(number("xMin"), number("yMin")), QPointF(number("xMax"), number("yMax")));
            m_pages.back().words.push_back({xml.readElementText(), rect});
        }
    }
}

int Pdf::pagesWith(const QString& text) const
{
    return static_cast<int>(std::ranges::count_if(m_pages, [&](const Page& page) { return page.has(text); }));
}

bool Pdf::embedsItsFonts() const
{
    static const QRegularExpression embedded(R"(yes +(yes|no) +yes +\d+ +\d+$)");
    const QStringList fonts = rowsOf(outputOf("pdffonts", {m_path}));
    return !fonts.isEmpty() && fonts.filter(embedded) == fonts;
}

bool Pdf::hasImages() const
{
    return !rowsOf(outputOf("pdfimages", {"-list", m_path})).isEmpty();
}

QImage Pdf::picture(int page, int dotsAPoint) const
{
    const QString number = QString::number(page + 1);
    return QImage::fromData(
        outputOf("pdftoppm", {"-gray", "-r", QString::number(72 * dotsAPoint), "-f", number, "-l", number, m_path}));
}

Pdf printed(const PrintSubject& subject, const PrintChoices& choices)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath("printed.pdf");
    writePdf(layOut(subject, choices), path).value();
    return Pdf(path);
}

Pdf printed(const Scenario& scenario, const PrintChoices& choices)
{
    return printed(PrintSubject::of(scenario).value(), choices);
}

} // namespace battlesheet::fixtures
