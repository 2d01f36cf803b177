#include "import/Csv.h"

#include "text/Tr.h"

#include <optional>

namespace battlesheet {
namespace {

class Scanner {
public:
    Scanner(QStringView text, QChar separator) : m_text(text), m_separator(separator) {}

    bool atEnd() const { return m_at >= m_text.size(); }

    /// Nothing if the cell opens a quote that is never closed.
    std::optional<QString> cell()
    {
        while (!atCellEnd() && m_text[m_at].isSpace())
            ++m_at;
        const qsizetype start = m_at;
        if (atEnd() || m_text[m_at] != u'"')
            return restOfCell(start).toString();

        do {
            m_at = m_text.indexOf(u'"', m_at + 1) + 1;
            if (m_at == 0)
                return std::nullopt;
        } while (!atEnd() && m_text[m_at] == u'"');
        const QStringView inside = m_text.sliced(start + 1, m_at - start - 2);
        if (restOfCell(m_at).trimmed().isEmpty())
            return inside.toString().replace("\"\"", "\"");
        // A name such as "Old Guard" Grenadiers is pasted with its quotes as typed. Across lines, a stray quote would
        // swallow rows.
        if (inside.contains(u'\n') || inside.contains(u'\r'))
            return std::nullopt;
        return restOfCell(start).toString();
    }

    /// Passes what ended the cell, and says whether it ended the row too.
    bool endsRow()
    {
        if (atEnd())
            return true;
        const QChar end = m_text[m_at++];
        if (end == u'\r' && !atEnd() && m_text[m_at] == u'\n')
            ++m_at;
        return end != m_separator;
    }

private:
    bool atCellEnd() const
    {
        return atEnd() || m_text[m_at] == m_separator || m_text[m_at] == u'\n' || m_text[m_at] == u'\r';
    }

    QStringView restOfCell(qsizetype start)
    {
        while (!atCellEnd())
            ++m_at;
        return m_text.sliced(start, m_at - start);
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
};

} // namespace

Result<SourceTable> readCsv(QStringView text, QChar separator)
{
    TableBuilder table;
    Scanner scanner(text, separator);
    for (int row = 1; !scanner.atEnd(); ++row) {
        qsizetype column = 0;
        do {
            const auto cell = scanner.cell();
            if (!cell)
                return failure(Tr::tr("A quotation mark is opened and not closed."), rowName(row));
            if (const auto added = table.add(row, column++, *cell); !added)
                return failure(added.error());
        } while (!scanner.endsRow());
    }
    return table.take();
}

} // namespace battlesheet
