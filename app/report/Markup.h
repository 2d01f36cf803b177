#pragma once

#include "print/Article.h"
#include "text/Error.h"

#include <map>

// Whatever a player typed stays text in both.

namespace battlesheet {

/// One file that needs no other, and has no script. It is written a passage at a time.
Result<> writeHtml(const Article& article, const QString& path);

struct Markdown {
    QString text;
    /// By file name. A name follows from the bytes, so an earlier post's pictures are never changed under it.
    std::map<QString, std::function<QByteArray()>> pictures;
};

/// CommonMark with pipe tables. Its charts, sheets and photographs are pictures in a folder of this name beside it.
Markdown markdownOf(const Article& article, const QString& folder);
/// Whether `markdownOf` could have given a picture this name.
bool isMarkdownPicture(const QString& fileName);

} // namespace battlesheet
