#include "forms/armies/FormationsDialog.h"

#include "battle/ChainOfCommand.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace battlesheet {

FormationsDialog::FormationsDialog(ArmyModel& model, QWidget* parent)
    : QDialog(parent),
      m_model(model),
      m_army(model.list().army),
      m_rows(new QScrollArea),
      m_problem(new StatusNote("formationsProblem"))
{
    setObjectName("formationsDialog");
    setWindowTitle(local.tr("Chain of command"));
    setAttribute(Qt::WA_DeleteOnClose);
    QLineEdit* commander = lineEdit("armyCommander");
    commander->setText(display(m_army.commander));
    m_rows->setWidgetResizable(true);
    m_rows->setFrameShape(QFrame::NoFrame);
    QPushButton* add = pushButton("addFormation", local.tr("Add a formation"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->addButton(add, QDialogButtonBox::ResetRole);

    auto* form = new QFormLayout(this);
    form->addRow(local.tr("Army’s commander"), commander);
    form->addRow(new Label(local.tr("A formation, such as a division or a corps, groups troops and changes no rule. "
                                    "Afterwards, choose each troop’s formation and commander in the army’s list."),
                           Label::Tone::Muted));
    form->addRow(m_rows);
    form->addRow(m_problem);
    form->addRow(buttons);
    resize(QSize(42, 26) * fontMetrics().height());
    listFormations();

    connect(commander, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_army.commander = text.simplified().toStdString(); });
    connect(add, &QPushButton::clicked, this, [this] {
        const auto isTaken = [this](const std::string& name) {
            return std::ranges::count(m_army.formations, name, &Formation::name) > 0;
        };
        formationNamed(m_army, freeName(local.tr("Division").toStdString(), u' ', isTaken));
        listFormations();
        QLineEdit* name = m_rows->widget()->findChildren<QLineEdit*>("formationName").last();
        name->setFocus();
        name->selectAll();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The troops may be others after another window's change.
    connect(&model, &ArmyModel::modelReset, this, &QDialog::reject);
}

void FormationsDialog::listFormations()
{
    // The button that was clicked may be in it.
    if (QWidget* old = m_rows->takeWidget()) {
        for (QComboBox* box : old->findChildren<QComboBox*>())
            box->disconnect(this);
        old->deleteLater();
    }
    m_names.clear();
    m_names.appendRow(new QStandardItem(local.tr("None")));
    for (const Formation& formation : m_army.formations) {
        m_names.appendRow(new QStandardItem(display(formation.name)));
        m_names.item(m_names.rowCount() - 1)->setData(display(formation.id), Qt::UserRole);
    }

    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    grid->setContentsMargins({});
    grid->setAlignment(Qt::AlignTop);
    for (int column = 0; const QString& heading : {local.tr("Formation"), local.tr("Commander"), local.tr("Part of")})
        grid->addWidget(Label::heading(heading), 0, column++);
    for (int place = 0; place < std::ssize(m_army.formations); ++place)
        addRow(*grid, place);
    m_rows->setWidget(rows);
}

void FormationsDialog::addRow(QGridLayout& grid, int place)
{
    const Formation& formation = m_army.formations.at(place);
    QLineEdit* name = lineEdit("formationName");
    QLineEdit* commander = lineEdit("formationCommander");
    QComboBox* in = comboBox("formationIn");
    QPushButton* remove = pushButton("removeFormation", local.tr("Remove"));
    name->setAccessibleName(local.tr("Formation"));
    commander->setAccessibleName(local.tr("Commander"));
    in->setAccessibleName(local.tr("Part of"));
    name->setText(display(formation.name));
    commander->setText(display(formation.commander));
    in->setModel(&m_names);
    in->setCurrentIndex(std::max(0, in->findData(display(formation.in))));
    for (int column = 0; QWidget * field : std::initializer_list<QWidget*>{name, commander, in, remove})
        grid.addWidget(field, place + 1, column++);

    connect(name, &QLineEdit::textChanged, this, [this, place](const QString& text) {
        m_army.formations.at(place).name = text.simplified().toStdString();
        m_names.item(place + 1)->setText(text.simplified());
    });
    connect(commander, &QLineEdit::textChanged, this, [this, place](const QString& text) {
        m_army.formations.at(place).commander = text.simplified().toStdString();
    });
    connect(in, &QComboBox::currentIndexChanged, this,
            [this, place, in] { m_army.formations.at(place).in = chosenId(*in); });
    connect(remove, &QPushButton::clicked, this, [this, id = formation.id] {
        removeFormation(m_army, id);
        listFormations();
    });
}

void FormationsDialog::accept()
{
    if (const auto refusal = checkFormations(m_army)) {
        m_problem->warn(explain(local, *refusal).cause);
        return;
    }
    QDialog::accept();
    m_model.edit([this](ArmyList& list) {
        list.army.commander = m_army.commander;
        list.army.formations = m_army.formations;
        for (std::size_t place = 0; TroopPlan & troop : list.army.troops)
            troop.in = m_army.troops.at(place++).in;
        return ArmyLines();
    });
}

} // namespace battlesheet
