#include "forms/armies/SampleDialog.h"

#include "rules/Features.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/rules/OptionsForm.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace battlesheet {

SampleDialog::SampleDialog(Scenario sample, Starter start, QWidget* parent)
    : QDialog(parent),
      m_sample(std::move(sample)),
      m_start(std::move(start)),
      m_options(new OptionsForm(1)),
      m_status(new StatusNote("status"))
{
    setObjectName("sampleDialog");
    setWindowTitle(Tr::tr("Options"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_sample.rules.options = suggestedOptions(m_sample.rules);
    m_options->setRules(m_sample.rules);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* startButton = pushButton("start", Tr::tr("Start"));
    buttons->addButton(startButton, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(Label::heading(display(m_sample.title), 1.3));
    layout->addWidget(m_options);
    layout->addWidget(m_status);
    layout->addStretch();
    layout->addWidget(buttons);
    startButton->setDefault(true);
    startButton->setFocus();
    const int wanted = 32 * fontMetrics().height();
    resize(wanted, heightForWidth(wanted));
}

void SampleDialog::accept()
{
    m_sample.rules.options = m_options->options();
    if (m_status->report(m_start(m_sample)))
        QDialog::accept();
}

} // namespace battlesheet
