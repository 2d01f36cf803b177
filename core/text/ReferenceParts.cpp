#include "text/ReferenceParts.h"

#include <QRegularExpression>

#include <md4c.h>

namespace battlesheet {
namespace {

struct PartCollector {
    ReferenceParts parts;
    QString text;
    /// For each list that is open, the number of its next item, or 0 if it has bullets.
    std::vector<unsigned> lists;

    void add(ReferencePart::Kind kind)
    {
        const QString words = std::exchange(text, {}).trimmed();
        if (words.isEmpty())
            return;
        const bool isNumbered = !lists.empty() && lists.back() > 0;
        if (kind == ReferencePart::Kind::Paragraph && !lists.empty() && !isNumbered)
            kind = ReferencePart::Kind::Item;
        parts.push_back({kind, isNumbered ? QString::number(lists.back()) + ". " + words : words});
    }

    void enter(MD_BLOCKTYPE type, const void* detail)
    {
        add(ReferencePart::Kind::Paragraph);
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            lists.push_back(type == MD_BLOCK_UL ? 0 : static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
        else if (type == MD_BLOCK_TABLE)
            parts.push_back({ReferencePart::Kind::Table});
        else if (type == MD_BLOCK_TR)
            parts.back().rows.emplace_back();
    }

    void leave(MD_BLOCKTYPE type, const void* detail)
    {
        if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
            parts.back().rows.last() << std::exchange(text, {});
        else if (type == MD_BLOCK_H)
            add(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level <= 2 ? ReferencePart::Kind::Heading
                                                                          : ReferencePart::Kind::Subheading);
        else
            add(ReferencePart::Kind::Paragraph);
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            lists.pop_back();
        else if (type == MD_BLOCK_LI && lists.back() > 0)
            ++lists.back();
    }
};

} // namespace

ReferenceParts partsOfMarkdown(const QString& markdown)
{
    // Two sums such as 4*6 on a line would pass for emphasis, and run their digits together.
    static const QRegularExpression times(R"((?<=[0-9])\*(?=[0-9]))");
    const QByteArray utf8 = QString(markdown).replace(times, "×").toUtf8();
    static constexpr auto of = [](void* parts) { return static_cast<PartCollector*>(parts); };
    const MD_PARSER parser{
        .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS,
        .enter_block = [](MD_BLOCKTYPE type, void* detail, void* parts) { return of(parts)->enter(type, detail), 0; },
        .leave_block = [](MD_BLOCKTYPE type, void* detail, void* parts) { return of(parts)->leave(type, detail), 0; },
        .enter_span = [](MD_SPANTYPE, void*, void*) { return 0; },
        .leave_span = [](MD_SPANTYPE, void*, void*) { return 0; },
        .text =
            [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* parts) {
                return of(parts)->text += type == MD_TEXT_SOFTBR ? " " : QString::fromUtf8(start, size), 0;
            }};
    PartCollector collector;
    md_parse(utf8.constData(), static_cast<MD_SIZE>(utf8.size()), &parser, &collector);
    return std::move(collector.parts);
}

} // namespace battlesheet
