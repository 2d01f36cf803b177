#include "print/Printout.h"

#include "formats/Files.h"
#include "render/Theme.h"
#include "text/Language.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <array>

namespace battlesheet {
namespace {

constexpr int footSize = 10;
constexpr qreal footGap = 6;
constexpr qreal pageNumberRoom = 130;

} // namespace

Paper localPaper(const QLocale& locale)
{
    constexpr std::array letterLands{
        QLocale::UnitedStates, QLocale::Canada,      QLocale::Mexico,     QLocale::Belize,    QLocale::Chile,
        QLocale::Colombia,     QLocale::CostaRica,   QLocale::ElSalvador, QLocale::Guatemala, QLocale::Nicaragua,
        QLocale::Panama,       QLocale::Philippines, QLocale::PuertoRico, QLocale::Venezuela};
    return std::ranges::count(letterLands, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

Paper localPaper()
{
    // In the order in which POSIX heeds them. Qt reads neither.
    for (const char* variable : {"LC_ALL", "LC_PAPER"}) {
        if (const QString name = qEnvironmentVariable(variable); !name.isEmpty())
            return localPaper(QLocale(name));
    }
    return localPaper(QLocale::system());
}

QPageLayout pageLayout(Paper paper, int margin)
{
    return {QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter), QPageLayout::Portrait,
            QMarginsF(margin, margin, margin, margin), QPageLayout::Millimeter};
}

Printout::Printout(Language language, const QPageLayout& layout, QString title, const QString& caption)
    : m_language(std::move(language)), m_layout(layout), m_title(std::move(title))
{
    m_caption = text(caption, printFont(footSize), withinMargins().width() - pageNumberRoom, Theme::paper().muted);
}

Printout Printout::withoutPages() const
{
    Printout bare(m_language, m_layout, m_title, {});
    bare.m_caption = m_caption;
    return bare;
}

QSizeF Printout::pageSize() const
{
    return m_layout.fullRect(QPageLayout::Millimeter).size() * millimetre;
}

QRectF Printout::withinMargins() const
{
    // One unit more, for the half of a line that lies outside its rectangle.
    return QRectF(QPointF(), pageSize()).marginsRemoved(m_layout.margins(QPageLayout::Millimeter) * millimetre + 1);
}

QRectF Printout::body() const
{
    return withinMargins().adjusted(0, 0, 0, -std::max<qreal>(m_caption.height(), footSize) - footGap);
}

void Printout::paintPage(QPainter& painter, int page) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [block, at] : m_pages.at(page)) {
        if (block.paint)
            block.paint(painter, at);
    }
    const QRectF area = withinMargins();
    const Block number = text(m_language.say("Page %1 of %2", page + 1, pageCount()), printFont(footSize), area.width(),
                              Theme::paper().muted);
    m_caption.paint(painter, area.bottomLeft() - QPointF(0, m_caption.height()));
    number.paint(painter, area.bottomRight() - QPointF(number.width(), number.height()));
    painter.restore();
}

Result<Printed> paintPages(const Printout& printout, QPagedPaintDevice& device, const PageWatcher& watcher,
                           const std::vector<int>& pages)
{
    const Language& language = printout.language();
    const auto stopped = [&] {
        return failure(language.tr("The printer did not take the pages."), {}, Fault::Unwritable);
    };
    QPainter painter;
    if (!painter.begin(&device))
        return stopped();
    painter.scale(device.logicalDpiX() / pageUnitsAnInch, device.logicalDpiY() / pageUnitsAnInch);
    const int count = pages.empty() ? printout.pageCount() : static_cast<int>(pages.size());
    for (int done = 0; done < count; ++done) {
        if (watcher && !watcher(done, count))
            return Printed::Cancelled;
        if (done > 0 && !device.newPage())
            return stopped();
        printout.paintPage(painter, pages.empty() ? done : pages[done]);
    }
    if (!painter.end())
        return stopped();
    return Printed::Done;
}

Result<std::optional<QByteArray>> pdfOf(const Printout& printout, const PageWatcher& watcher,
                                        const std::vector<int>& pages)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(printout.title());
    writer.setCreator("Battlesheet");
    writer.setResolution(static_cast<int>(pageUnitsAnInch));
    writer.setPageLayout({printout.layout().pageSize(), printout.layout().orientation(), {}});
    return paintPages(printout, writer, watcher, pages).map([&](Printed printed) {
        return printed == Printed::Done ? std::optional(buffer.data()) : std::nullopt;
    });
}

Result<Printed> writePdf(const Printout& printout, const QString& path, const PageWatcher& watcher)
{
    // Made in memory first: a PDF writer reports success on a file that a full disk has cut short.
    return pdfOf(printout, watcher).and_then([&](const std::optional<QByteArray>& pdf) -> Result<Printed> {
        if (!pdf)
            return Printed::Cancelled;
        return writeFile(path, *pdf).map([] { return Printed::Done; });
    });
}

} // namespace battlesheet
