#pragma once

#include "models/rules/RuleDraft.h"

#include <QWidget>

class QPushButton;

namespace battlesheet {

class StatusNote;
class SheetPicture;
class ShelfList;

/// The shipped rule sets to read, and the house's own to edit.
class RulesPage : public QWidget {
    Q_OBJECT

public:
    explicit RulesPage(Collection& collection, QWidget* parent = nullptr);

    void importFile(const QString& path);
    void exportFile(const QString& path);

signals:
    void oddsAsked(const std::string& rulesId);

private:
    void listRuleSets();
    void add(const RuleSet& rules);
    void duplicate();
    void showDraft();
    void warnOfArmies();

    Collection& m_collection;
    RuleDraft* m_draft;
    ShelfList* m_shelf;
    SheetPicture* m_picture;
    StatusNote* m_status;
    StatusNote* m_armiesWarning;
    QPushButton* m_undo;
    QPushButton* m_redo;
};

} // namespace battlesheet
