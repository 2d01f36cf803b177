#pragma once

#include "models/rules/RuleDraft.h"
#include "widgets/common/ShelfPage.h"

namespace battlesheet {

/// The shipped rule sets to read, and the house's own to edit.
class RulesPage : public ShelfPage {
    Q_OBJECT

public:
    explicit RulesPage(Collection& collection, QWidget* parent = nullptr) : RulesPage(new RuleDraft(collection), parent)
    {
    }

    void importFile(const QString& path) override;

signals:
    void oddsAsked(const std::string& rulesId);

private:
    RulesPage(RuleDraft* draft, QWidget* parent);

    std::vector<Item> items() const override;
    Result<DocumentId> duplicate() override;
    Result<> writeTo(const QString& path) const override;
    QString problem() const override;
    QWidget* makeEditor();
    QString warningOfArmies() const;

    RuleDraft& m_rules;
};

} // namespace battlesheet
