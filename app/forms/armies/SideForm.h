#pragma once

#include "formats/ArmyList.h"

#include <QGroupBox>

class QComboBox;
class QPushButton;
class QScrollArea;
class QSpinBox;

namespace battlesheet {

class ArmyCheckPanel;

/// One side of a new battle: its army, its colour and how its Officers are shared out.
class SideForm : public QGroupBox {
    Q_OBJECT

public:
    /// `offered` must outlive the form.
    SideForm(const QString& title, const std::vector<ArmyList>& offered, const QStringList& labels, QColor usualColour);

    int choice() const;
    void choose(int offer);
    /// With the colours and Officers as they have been set.
    void swapWith(SideForm& other);
    void setRules(const RuleSet& rules);
    const Army& army() const { return m_army; }

signals:
    void chosen();
    void changed();

private:
    void take(int offer, Army army);
    QColor colour() const;
    void showOfficers();
    void check();

    const std::vector<ArmyList>& m_offered;
    QColor m_usualColour;
    Army m_army;
    RuleSet m_rules;
    QComboBox* m_choice;
    QPushButton* m_colour;
    QScrollArea* m_officers;
    QSpinBox* m_reserve = nullptr;
    ArmyCheckPanel* m_check;
};

} // namespace battlesheet
