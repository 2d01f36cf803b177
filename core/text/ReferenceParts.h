#pragma once

#include <QStringList>

#include <vector>

namespace battlesheet {

/// A piece of a quick reference, for paper or a phone. Every string is plain text.
struct ReferencePart {
    enum class Kind { Heading, Subheading, Paragraph, Item, Table };

    Kind kind = Kind::Paragraph;
    QString text;
    /// A table's. The first holds its headings.
    QList<QStringList> rows;
};

using ReferenceParts = std::vector<ReferencePart>;

/// Keeps headings, lists and tables. Emphasis and the addresses of links are dropped, and HTML stays text.
ReferenceParts partsOfMarkdown(const QString& markdown);

} // namespace battlesheet
