#include "models/armies/ScenarioDraft.h"

namespace battlesheet {

ScenarioDraft::ScenarioDraft(Collection& collection, QObject* parent)
    : QObject(parent), m_collection(collection), m_none{.rules = collection.rulesWithId({})}
{
    connect(&collection, &Collection::scenariosChanged, this, &ScenarioDraft::changed);
}

void ScenarioDraft::open(std::optional<DocumentId> id)
{
    emit aboutToBeUsed();
    m_id = id;
    emit opened();
    emit changed();
}

const Scenario& ScenarioDraft::scenario() const
{
    const LibraryItem<Scenario>* kept = m_id ? m_collection.scenario(*m_id) : nullptr;
    return kept ? kept->value : m_none;
}

bool ScenarioDraft::edit(const std::function<void(Scenario&)>& change)
{
    if (!m_id || !m_collection.scenario(*m_id))
        return false;
    Scenario edited = scenario();
    change(edited);
    if (edited == scenario())
        return true;
    const Result<> saved = m_collection.saveScenario(*m_id, edited);
    if (!saved)
        emit failed(saved.error());
    return saved.has_value();
}

} // namespace battlesheet
