#pragma once

#include "print/Block.h"
#include "text/Error.h"
#include "text/Language.h"

#include <QLocale>
#include <QPageLayout>

#include <functional>
#include <optional>

class QPagedPaintDevice;

namespace battlesheet {

enum class Paper { A4, Letter };

constexpr int usualMargin = 12;
constexpr int narrowestMargin = 5;
constexpr int widestMargin = 25;

Paper localPaper(const QLocale& locale);
/// By the locale that this computer has for paper, which on Unix may differ from its language's.
Paper localPaper();
/// Upright, with a margin in millimetres.
QPageLayout pageLayout(Paper paper, int margin = usualMargin);

/// Pages that are laid out and counted. The preview, the PDF and the printer all paint these.
class Printout {
public:
    /// `caption` says at the foot of each page which battle and moment it shows.
    Printout(Language language, const QPageLayout& layout, QString title, const QString& caption);

    const Language& language() const { return m_language; }
    const QPageLayout& layout() const { return m_layout; }
    const QString& title() const { return m_title; }
    QSizeF pageSize() const;
    /// Within the margins and above the foot.
    QRectF body() const;
    int pageCount() const { return static_cast<int>(m_pages.size()); }

    /// The same paper and foot, on which to try a layout.
    Printout withoutPages() const;
    void addPage() { m_pages.emplace_back(); }
    /// Pages that were laid out on the same paper.
    void append(const Printout& other) { m_pages.insert(m_pages.end(), other.m_pages.begin(), other.m_pages.end()); }
    /// Puts a block on the last page.
    void place(Block block, QPointF at) { m_pages.back().emplace_back(std::move(block), at); }

    /// In page units, from the corner of the paper.
    void paintPage(QPainter& painter, int page) const;

private:
    QRectF withinMargins() const;

    Language m_language;
    QPageLayout m_layout;
    QString m_title;
    Block m_caption;
    std::vector<std::vector<std::pair<Block, QPointF>>> m_pages;
};

/// Is asked before each page, and returns false to cancel.
using PageWatcher = std::function<bool(int done, int pages)>;
enum class Printed { Done, Cancelled };

/// Paints pages on a device whose origin is the corner of the paper. With no `pages`, all of them.
Result<Printed> paintPages(const Printout& printout, QPagedPaintDevice& device, const PageWatcher& watcher = {},
                           const std::vector<int>& pages = {});
/// The pages as a PDF in memory, or nothing if it was cancelled.
Result<std::optional<QByteArray>> pdfOf(const Printout& printout, const PageWatcher& watcher = {},
                                        const std::vector<int>& pages = {});
/// If it fails or is cancelled, an earlier file of that name is left as it was.
Result<Printed> writePdf(const Printout& printout, const QString& path, const PageWatcher& watcher = {});

} // namespace battlesheet
