#pragma once

#include <QUndoCommand>

namespace battlesheet {

/// One step of an editor's undo stack: the whole document, before and after. It changes only the value in memory.
/// Storing can fail, which a command cannot report, so the editor stores after each move of the stack.
template <class Document>
class ReplaceCommand : public QUndoCommand {
public:
    /// Edits in a row that name the same `field` become one step.
    ReplaceCommand(Document& document, Document after, QString field = {})
        : m_document(document), m_before(document), m_after(std::move(after)), m_field(std::move(field))
    {
    }

    const Document& before() const { return m_before; }
    const Document& after() const { return m_after; }

    void undo() override { m_document = m_before; }
    void redo() override { m_document = m_after; }
    int id() const override { return m_field.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const ReplaceCommand&>(*command);
        if (next.m_field != m_field)
            return false;
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Document m_before;
    Document m_after;
    QString m_field;
};

} // namespace battlesheet
