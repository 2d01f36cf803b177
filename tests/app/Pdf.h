#pragma once

#include "print/PrintJob.h"

#include <QImage>
#include <QRectF>
#include <QStringList>

#include <vector>

namespace battlesheet::fixtures {

/// A PDF as poppler's tools read it. Lengths are in points, and pages are counted from 0.
class Pdf {
public:
    struct Word {
        QString text;
        QRectF rect;
    };
    struct Page {
        QSizeF size;
        std::vector<Word> words;

        /// With no spaces, so that a name which has wrapped is still found.
        QString letters() const;
        bool has(const QString& text) const;
    };

    explicit Pdf(QString path);

    int pageCount() const { return static_cast<int>(m_pages.size()); }
    const std::vector<Page>& pages() const { return m_pages; }
    /// On how many pages a text is found.
    int pagesWith(const QString& text) const;
    bool embedsItsFonts() const;
    bool hasImages() const;
    QImage picture(int page, int dotsAPoint) const;

private:
    QString m_path;
    std::vector<Page> m_pages;
};

/// Each replaces the file of the one before.
Pdf printed(const PrintSubject& subject, const PrintChoices& choices);
Pdf printed(const Scenario& scenario, const PrintChoices& choices);

} // namespace battlesheet::fixtures
