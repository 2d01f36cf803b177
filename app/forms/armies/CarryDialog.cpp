#include "forms/armies/CarryDialog.h"

#include "armies/StartingDamage.h"
#include "library/Sequels.h"
#include "models/armies/CarryModel.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QScreen>

namespace battlesheet {

CarryDialog::CarryDialog(const Session& session, Keeper keep, QWidget* parent)
    : QDialog(parent),
      m_session(session),
      m_keep(std::move(keep)),
      m_model(new CarryModel(session.history().battleAt(0), session.battle(), this)),
      m_table(new QTableView),
      m_status(new StatusNote("status"))
{
    setObjectName("carryDialog");
    setWindowTitle(local.tr("Carry the survivors forward"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_table->setObjectName("carried");
    m_table->setAccessibleName(local.tr("Troops and units"));
    m_table->setModel(m_model);
    m_table->setAlternatingRowColors(true);
    m_table->setShowGrid(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int column : {CarryModel::Name, CarryModel::Ended})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    for (int column = 0; column < m_model->columnCount(); ++column)
        m_table->setColumnHidden(column, !m_model->isUseful(column));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* make = pushButton("makeNext", local.tr("Make the next scenario"));
    buttons->addButton(make, QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeTerms());
    layout->addWidget(m_table, 1);
    layout->addWidget(new Label(
        local.tr("The numbers are those that each unit begins the next battle with. Double-click one to change it."),
        Label::Tone::Muted));
    auto* broken = new StatusNote("startsBroken");
    const auto warn = [this, broken] { broken->warn(m_model->warnings().mid(0, 4).join(u' ')); };
    connect(m_model, &CarryModel::dataChanged, broken, warn);
    connect(m_model, &CarryModel::modelReset, broken, warn);
    warn();
    layout->addWidget(broken);
    layout->addWidget(m_status);
    layout->addWidget(buttons);
    resize((QSize(56, 41) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&session, &Session::changed, this, [this] {
        m_model->setEnd(m_session.battle());
        m_status->warn(local.tr("The battle has gone on, so the lines have been worked out again."));
    });
}

QLayout* CarryDialog::makeTerms()
{
    const auto share = [](const char* name, const QString& none) {
        QSpinBox* box = spinBox(name, 0, 100);
        box->setSuffix(" %");
        box->setSingleStep(25);
        box->setSpecialValueText(none);
        return box;
    };
    QSpinBox* damage = share("damageStays", local.tr("None"));
    QSpinBox* figures = share("figuresReturn", local.tr("None"));
    auto* reforms = new QCheckBox(local.tr("Destroyed units re-form"));
    auto* officers = new QCheckBox(local.tr("Lost Officers are made up"));
    reforms->setObjectName("reforms");
    officers->setObjectName("makesUpOfficers");
    const auto takeTerms = [=, this] {
        m_model->setTerms({damage->value(), figures->value(), reforms->isChecked(), officers->isChecked()});
    };
    for (const QSpinBox* box : {damage, figures})
        connect(box, &QSpinBox::valueChanged, this, takeTerms);
    for (const QCheckBox* box : {reforms, officers})
        connect(box, &QCheckBox::toggled, this, takeTerms);

    auto* shares = new QFormLayout;
    shares->addRow(local.tr("Damage that stays"), damage);
    shares->addRow(local.tr("Lost figures that return"), figures);
    shares->setRowVisible(damage, keepsDamage(m_session.battle().rules()));
    shares->setRowVisible(figures, m_model->isUseful(CarryModel::Figures));
    auto* ticks = new QFormLayout;
    ticks->addRow(reforms);
    ticks->addRow(officers);
    ticks->setRowVisible(officers, m_model->isUseful(CarryModel::Officers));
    auto* terms = new QHBoxLayout;
    terms->addLayout(shares);
    terms->addSpacing(2 * fontMetrics().height());
    terms->addLayout(ticks, 1);
    return terms;
}

void CarryDialog::accept()
{
    // A number that is being typed is taken when its cell is left.
    m_table->setCurrentIndex({});
    if (isVisible() && m_status->report(nextBattle(m_session, m_model->carried()).and_then(m_keep)))
        QDialog::accept();
}

} // namespace battlesheet
