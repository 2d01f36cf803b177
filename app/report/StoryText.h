#pragma once

#include "analysis/Chapters.h"
#include "print/Article.h"
#include "report/ReportSubject.h"

// A battle told in sentences.

namespace battlesheet {

/// Who won and when as a heading, and then why.
Passages openingOf(const Language& language, const Statistics& statistics, const Entries& entries);

/// A chapter as the app would tell it, with what its author has typed over that.
struct ToldChapter {
    Chapter chapter;
    QString title;
    QString words;
    /// Stands for all that its actions did.
    Checksum basis{};
    std::optional<WrittenChapter> written;

    QString shownTitle() const { return written && !written->title.isEmpty() ? written->title : title; }
    QString shownWords() const { return written && !written->words.isEmpty() ? written->words : words; }
    /// Its actions are no longer those that the author wrote about.
    bool isOutdated() const { return written && written->basis != basis; }
};

std::vector<ToldChapter> tellChapters(const Language& language, const Statistics& statistics, const Entries& entries,
                                      const std::vector<WrittenChapter>& written);

/// A sentence for the author about each chapter of his that is outdated.
QStringList outdatedChapters(const Language& language, const std::vector<ToldChapter>& chapters);

/// Each chapter is followed by its notes and photographs. One with nothing to tell or show is left out.
Passages storyOf(const Language& language, const std::vector<ToldChapter>& chapters, const Entries& entries,
                 const std::vector<ShownPhotograph>& photographs);

Illustration illustrationOf(const Language& language, const ShownPhotograph& photograph);

} // namespace battlesheet
