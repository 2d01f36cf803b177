#pragma once

#include "library/Collection.h"

namespace battlesheet {

/// The scenario of a collection that is being edited. Each edit is stored at once. Its armies are `ArmyModel`'s.
class ScenarioDraft : public QObject {
    Q_OBJECT

public:
    explicit ScenarioDraft(Collection& collection, QObject* parent = nullptr);

    void open(std::optional<DocumentId> id);
    std::optional<DocumentId> document() const { return m_id; }
    Collection& collection() const { return m_collection; }
    /// An empty one while none is open.
    const Scenario& scenario() const;
    bool edit(const std::function<void(Scenario&)>& change);

signals:
    /// What is being typed must be stored now.
    void aboutToBeUsed();
    void opened();
    void changed();
    void failed(const battlesheet::Error& error);

private:
    Collection& m_collection;
    std::optional<DocumentId> m_id;
    Scenario m_none;
};

} // namespace battlesheet
