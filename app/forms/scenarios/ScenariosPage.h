#pragma once

#include "models/armies/ScenarioDraft.h"

#include <QPushButton>

namespace battlesheet {

class ScenarioEditor;
class ShelfList;
class StatusNote;

/// The library's scenarios, to make, edit, print and start.
class ScenariosPage : public QWidget {
    Q_OBJECT

public:
    explicit ScenariosPage(Collection& collection, QWidget* parent = nullptr);

    void select(DocumentId id);
    void importFile(const QString& path);
    void exportFile(const QString& path);

signals:
    void battleAsked(const battlesheet::Scenario& scenario);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeShelf();
    QPushButton* makeSampleButton();
    void listScenarios();
    void showCurrent();
    void addNew();
    void add(const Result<Scenario>& scenario);
    /// With what is being typed. It fails, and says so, if the scenario cannot be played yet.
    Result<Scenario> ready();

    Collection& m_collection;
    ScenarioDraft* m_draft;
    ShelfList* m_shelf;
    ScenarioEditor* m_editor;
    StatusNote* m_status;
    StatusNote* m_hint;
    QList<QPushButton*> m_needScenario;
};

} // namespace battlesheet
