#pragma once

#include "library/Collection.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace battlesheet {

class StatusNote;
class OptionsForm;
class SideForm;
class WordTableView;

/// Sets up a battle from the library's armies or the samples', or from a scenario that is given to start with.
class NewBattleDialog : public QDialog {
    Q_OBJECT

public:
    using Starter = std::function<Result<>(const Scenario&)>;

    /// The form stays open, with the error, if `start` fails.
    NewBattleDialog(Collection& collection, std::optional<Scenario> given, Starter start, QWidget* parent);

    /// Makes this army the first side, against another that fits its rules.
    void leadWith(DocumentId army);
    void saveFile(const QString& path);
    void accept() override;

signals:
    /// The player has closed the form to draw up an army first.
    void armiesAsked();

private:
    QStringList gatherOffers();
    void layOut(const QStringList& labels);
    void pairUp(int first);
    void takeRules();
    void fitRules();
    Result<Scenario> scenario() const;
    /// What the given scenario has besides its armies and rules.
    void stage(Scenario& scenario) const;
    void check();

    Collection& m_collection;
    std::optional<Scenario> m_given;
    Starter m_start;
    std::vector<RuleSet> m_ruleSets;
    std::vector<ArmyList> m_offered;
    std::map<DocumentId, int> m_offerOf;
    int m_firstSample = 0;
    QLineEdit* m_title;
    QComboBox* m_rules;
    OptionsForm* m_options;
    std::array<SideForm*, 2> m_sides{};
    WordTableView* m_forces;
    StatusNote* m_status;
    QList<QPushButton*> m_needScenario;
};

} // namespace battlesheet
