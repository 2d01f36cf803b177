#pragma once

#include "widgets/common/ShelfPage.h"

namespace battlesheet {

class ScenarioEditor;

/// The library's scenarios, to make, edit, print and start.
class ScenariosPage : public ShelfPage {
    Q_OBJECT

public:
    explicit ScenariosPage(Collection& collection, QWidget* parent = nullptr)
        : ScenariosPage(new ScenarioDraft(collection, {.rules = collection.rulesWithId({})}), parent)
    {
    }

    void importFile(const QString& path) override;

signals:
    void battleAsked(const battlesheet::Scenario& scenario);

private:
    ScenariosPage(ScenarioDraft* draft, QWidget* parent);

    std::vector<Item> items() const override;
    Result<DocumentId> duplicate() override;
    Result<> writeTo(const QString& path) const override;
    QString problem() const override;
    QPushButton* makeSampleButton();
    void addNew();
    bool add(const Result<Scenario>& scenario);
    /// With what is being typed. It fails if the scenario cannot be played yet, as the status then says.
    Result<Scenario> ready();

    ScenarioDraft& m_scenario;
    ScenarioEditor* m_editor;
};

} // namespace battlesheet
