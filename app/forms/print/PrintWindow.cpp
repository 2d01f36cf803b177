#include "forms/print/PrintWindow.h"

#include "forms/print/PrinterJob.h"
#include "library/Overwriting.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"
#include "widgets/common/PagePreview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QScreen>
#include <QScrollArea>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int sidePanelWidth = 310;
constexpr int patienceMilliseconds = 400;

/// Shows itself only if the job turns out long.
class PageProgress : public QProgressDialog {
public:
    explicit PageProgress(QWidget* parent)
        : QProgressDialog(local.tr("Making the pages…"), local.tr("Cancel"), 0, 1, parent)
    {
        setWindowModality(Qt::ApplicationModal);
        setMinimumDuration(patienceMilliseconds);
    }

    PageWatcher watcher()
    {
        return [this](int done, int pages) {
            setMaximum(pages);
            setValue(done);
            return !wasCanceled();
        };
    }
};

} // namespace

PrintWindow::PrintWindow(Maker maker, QWidget* choices, QWidget* parent) : QDialog(parent), m_maker(std::move(maker))
{
    setObjectName("printWindow");
    setWindowTitle(local.tr("Print preview"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview = new PagePreview;
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeSidePanel(choices));
    layout->addWidget(m_preview, 1);
    const QSize room = screen()->availableSize();
    resize(std::min(1150, room.width() * 4 / 5), std::min(1000, room.height() * 9 / 10));

    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &PrintWindow::layOut);
    layOut();
}

QWidget* PrintWindow::makeSidePanel(QWidget* choices)
{
    m_paper = comboBox("paper", 8);
    m_paper->addItems({"A4", local.tr("Letter", "the paper size")});
    m_paper->setCurrentIndex(qToUnderlying(localPaper()));
    m_margin = spinBox("margin", narrowestMargin, widestMargin);
    m_margin->setSuffix(u' ' + local.tr("mm"));
    m_margin->setValue(usualMargin);
    auto* closer = new QCheckBox(local.tr("Zoom to the page’s width"));
    auto* form = new QFormLayout;
    form->addRow(local.tr("Paper"), m_paper);
    form->addRow(local.tr("Margins"), m_margin);
    form->addRow(closer);

    m_status = new Label;
    m_status->setObjectName("printStatus");
    m_print = pushButton("toPrinter", local.tr("Print…"));
    m_print->setDefault(true);
    m_pdf = pushButton("toPdf", local.tr("Save as PDF…"));
    m_otherFormats = pushButton("toOtherFormat", local.tr("Save in another format"));
    m_otherFormats->setMenu(new QMenu(m_otherFormats));
    m_otherFormats->hide();
    auto* close = pushButton("close", local.tr("Close"));

    auto* panel = new QWidget;
    panel->setFixedWidth(sidePanelWidth);
    auto* layout = new QVBoxLayout(panel);
    if (choices) {
        auto* area = new QScrollArea;
        area->setWidget(choices);
        area->setWidgetResizable(true);
        area->setFrameShape(QFrame::NoFrame);
        layout->addWidget(area, 1);
    }
    layout->addLayout(form);
    if (!choices)
        layout->addStretch();
    for (QWidget* each : std::initializer_list<QWidget*>{m_status, m_print, m_pdf, m_otherFormats, close})
        layout->addWidget(each);

    connect(m_paper, &QComboBox::currentIndexChanged, this, &PrintWindow::layOutSoon);
    connect(m_margin, &QSpinBox::valueChanged, this, &PrintWindow::layOutSoon);
    connect(closer, &QCheckBox::toggled, this, [this](bool on) { m_preview->setWholePage(!on); });
    connect(m_print, &QPushButton::clicked, this, &PrintWindow::askForPrinter);
    connect(m_pdf, &QPushButton::clicked, this, &PrintWindow::askForPdf);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    return panel;
}

QPageLayout PrintWindow::chosenLayout() const
{
    return pageLayout(static_cast<Paper>(m_paper->currentIndex()), m_margin->value());
}

void PrintWindow::layOut()
{
    m_soon.stop();
    m_printout = std::make_shared<const Printout>(m_maker(chosenLayout()));
    m_preview->setPrintout(m_printout);
    report(Printed::Done, local.tr("%n page(s)", nullptr, m_printout->pageCount()));
    for (QPushButton* button : {m_print, m_pdf})
        button->setEnabled(m_printout->pageCount() > 0);
}

const Printout& PrintWindow::printout()
{
    if (m_soon.isActive())
        layOut();
    return *m_printout;
}

void PrintWindow::report(const Result<Printed>& printed, const QString& done)
{
    m_status->setTone(printed ? Label::Tone::Plain : Label::Tone::Warning);
    m_status->setText(!printed ? printed.error().message() : *printed == Printed::Done ? done : local.tr("Cancelled."));
}

void PrintWindow::askForPdf()
{
    if (const QString path = askSavePath(this, printout().title(), "PDF", "pdf"); !path.isEmpty())
        savePdf(path);
}

void PrintWindow::savePdf(const QString& path)
{
    // A copy of its own: events are handled while it is written.
    const Printout pages = printout();
    PageProgress progress(this);
    reportSaved(checkMayOverwrite(path).and_then([&] { return writePdf(pages, path, progress.watcher()); }), path);
}

void PrintWindow::reportSaved(const Result<Printed>& printed, const QString& path)
{
    report(printed, local.say("Saved as %1.", QDir::toNativeSeparators(path)));
}

void PrintWindow::offerFormat(const QString& name, const QString& suffix, const Saver& save)
{
    m_otherFormats->show();
    m_otherFormats->menu()
        ->addAction(name, this,
                    [this, name, suffix, save] {
                        if (const QString path = askSavePath(this, printout().title(), name, suffix); !path.isEmpty())
                            reportSaved(save(path), path);
                    })
        ->setObjectName("saveAs " + suffix);
}

void PrintWindow::askForPrinter()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(chosenLayout().pageSize());
    printer.setDocName(printout().title());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, printout().pageCount());
    // Qt's own box for a list of pages refuses whatever is typed in it. The range above it works.
    for (const char* name : {"pagesRadioButton", "pagesLineEdit"}) {
        if (auto* part = dialog.findChild<QWidget*>(name))
            part->hide();
    }
    if (dialog.exec() == QDialog::Accepted)
        printOn(printer);
}

void PrintWindow::printOn(QPrinter& printer)
{
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        if (const auto allowed = checkMayOverwrite(path); !allowed) {
            warn(allowed.error());
            return;
        }
    }
    const Printout pages = m_maker(layoutOn(printer, m_margin->value()));
    PageProgress progress(this);
    const auto sending = [&progress, watch = progress.watcher()](int done, int count) {
        if (done == 0) {
            progress.setCancelButton(nullptr);
            progress.setLabelText(local.tr("Sending them to the printer…"));
        }
        watch(done, count);
    };
    report(sendToPrinter(pages, printer, progress.watcher(), sending),
           printer.outputFileName().isEmpty()
               ? local.tr("Sent to the printer.")
               : local.say("Saved as %1.", QDir::toNativeSeparators(printer.outputFileName())));
}

} // namespace battlesheet
