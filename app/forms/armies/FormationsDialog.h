#pragma once

#include "models/armies/ArmyModel.h"

#include <QDialog>
#include <QGridLayout>
#include <QScrollArea>
#include <QStandardItemModel>

namespace battlesheet {

class StatusNote;

/// An army's commander, and its divisions and corps. Troops are put into them in the army's tree.
class FormationsDialog : public QDialog {
public:
    FormationsDialog(ArmyModel& model, QWidget* parent);

    void accept() override;

private:
    void listFormations();
    void addRow(QGridLayout& grid, int place);

    ArmyModel& m_model;
    /// Only its commander, its formations and its troops' places in them are taken over.
    Army m_army;
    /// "None", and then each formation. All the rows share it.
    QStandardItemModel m_names;
    QScrollArea* m_rows;
    StatusNote* m_problem;
};

} // namespace battlesheet
