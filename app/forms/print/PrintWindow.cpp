#include "forms/print/PrintWindow.h"

#include "library/Overwriting.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"
#include "widgets/common/PagePreview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QScreen>

#include <algorithm>

namespace battlesheet {
namespace {

constexpr int sidePanelWidth = 310;
constexpr int patienceMilliseconds = 400;

/// The printer's paper, with margins no narrower than it can reach.
QPageLayout layoutOn(const QPrinter& printer, qreal margin)
{
    QPageLayout offered = printer.pageLayout();
    offered.setUnits(QPageLayout::Millimeter);
    const QMarginsF least = offered.minimumMargins();
    return {offered.pageSize(),
            offered.orientation(),
            {std::max(margin, least.left()), std::max(margin, least.top()), std::max(margin, least.right()),
             std::max(margin, least.bottom())},
            QPageLayout::Millimeter};
}

std::vector<int> pagesAskedOf(const QPrinter& printer, int pageCount)
{
    std::vector<int> pages;
    for (int page = 0; page < pageCount; ++page) {
        if (printer.pageRanges().isEmpty() || printer.pageRanges().contains(page + 1))
            pages.push_back(page);
    }
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    std::vector<int> copies;
    for (int copy = 0; copy < (printer.supportsMultipleCopies() ? 1 : printer.copyCount()); ++copy)
        copies.insert(copies.end(), pages.begin(), pages.end());
    return copies;
}

} // namespace

Result<Printed> withProgress(QWidget* parent, const std::function<Result<Printed>(const PageWatcher&)>& job)
{
    QProgressDialog progress(Tr::tr("Making the pages…"), Tr::tr("Cancel"), 0, 1, parent);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(patienceMilliseconds);
    return job([&](int done, int pages) {
        progress.setMaximum(pages);
        progress.setValue(done);
        return !progress.wasCanceled();
    });
}

PrintWindow::PrintWindow(Maker maker, QWidget* choices, QWidget* parent) : QDialog(parent), m_maker(std::move(maker))
{
    setObjectName("printWindow");
    setWindowTitle(Tr::tr("Print preview"));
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
    m_paper->addItems({"A4", Tr::tr("Letter", "the paper size")});
    m_paper->setCurrentIndex(qToUnderlying(localPaper()));
    m_margin = spinBox("margin", narrowestMargin, widestMargin);
    m_margin->setSuffix(u' ' + Tr::tr("mm"));
    m_margin->setValue(usualMargin);
    auto* closer = new QCheckBox(Tr::tr("Zoom to the page’s width"));
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Paper"), m_paper);
    form->addRow(Tr::tr("Margins"), m_margin);
    form->addRow(closer);

    m_status = new Label;
    m_status->setObjectName("printStatus");
    m_print = pushButton("toPrinter", Tr::tr("Print…"));
    m_print->setDefault(true);
    m_pdf = pushButton("toPdf", Tr::tr("Save as PDF…"));
    auto* close = pushButton("close", Tr::tr("Close"));

    auto* panel = new QWidget;
    panel->setFixedWidth(sidePanelWidth);
    auto* layout = new QVBoxLayout(panel);
    if (choices)
        layout->addWidget(choices, 1);
    layout->addLayout(form);
    if (!choices)
        layout->addStretch();
    for (QWidget* each : std::initializer_list<QWidget*>{m_status, m_print, m_pdf, close})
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
    report(Printed::Done, Tr::tr("%n page(s)", nullptr, m_printout->pageCount()));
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
    m_status->setText(!printed ? printed.error().message() : *printed == Printed::Done ? done : Tr::tr("Cancelled."));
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
    report(withProgress(this,
                        [&](const PageWatcher& watcher) {
                            return checkMayOverwrite(path).and_then([&] { return writePdf(pages, path, watcher); });
                        }),
           fill(Tr::tr("Saved as %1."), QDir::toNativeSeparators(path)));
}

void PrintWindow::askForPrinter()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(chosenLayout().pageSize());
    printer.setDocName(printout().title());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, printout().pageCount());
    if (dialog.exec() == QDialog::Accepted)
        printOn(printer);
}

void PrintWindow::printOn(QPrinter& printer)
{
    const Printout pages = m_maker(layoutOn(printer, m_margin->value()));
    const std::vector<int> asked = pagesAskedOf(printer, pages.pageCount());
    if (asked.empty()) {
        report(failure(Tr::tr("These choices leave nothing to print.")), {});
        return;
    }
    printer.setFullPage(true);
    const auto job = [&](const PageWatcher& watcher) {
        const auto abortingWatcher = [&](int done, int count) {
            const bool goesOn = watcher(done, count);
            if (!goesOn)
                printer.abort();
            return goesOn;
        };
        return paintPages(pages, printer, abortingWatcher, asked);
    };
    report(withProgress(this, job), Tr::tr("Sent to the printer."));
}

} // namespace battlesheet
