#include "models/common/Draft.h"

namespace battlesheet {

Draft::Draft(Collection& collection, QObject* parent) : QObject(parent), m_collection(collection)
{
    constexpr int mostSteps = 100;
    m_steps.setUndoLimit(mostSteps);
}

void Draft::open(std::optional<DocumentId> id)
{
    emit aboutToBeUsed();
    m_id = id;
    m_steps.clear();
    load();
    emit opened();
    emit changed();
}

void Draft::follow()
{
    if (m_isWriting)
        return;
    // Undo must not bring back a version from before another window's change.
    if (differsFromCollection()) {
        m_steps.clear();
        load();
    }
    emit changed();
}

bool Draft::write(const std::function<Result<>()>& change)
{
    m_isWriting = true;
    const Result<> written = change();
    m_isWriting = false;
    follow();
    if (!written)
        emit failed(written.error());
    return written.has_value();
}

void Draft::moveBy(int steps)
{
    emit aboutToBeUsed();
    if (steps < 0 ? !canUndo() : !canRedo())
        return;
    write([&] {
        m_steps.setIndex(m_steps.index() + steps);
        // The stack merges nothing into its clean step, so the next edit is a step of its own.
        m_steps.setClean();
        return store();
    });
}

} // namespace battlesheet
