#pragma once

#include "print/Printout.h"

#include <QDialog>
#include <QTimer>

#include <functional>
#include <memory>

class QComboBox;
class QPrinter;
class QPushButton;
class QSpinBox;

namespace battlesheet {

class Label;
class PagePreview;

/// A preview with the choices beside it, and the way on to a printer or a PDF. It is not modal, and play goes on.
class PrintWindow : public QDialog {
    Q_OBJECT

public:
    /// Lays the pages out for a paper. A printer may have another paper than the preview's.
    using Maker = std::function<Printout(const QPageLayout&)>;

    /// `choices` may be null. The window deletes itself when it is closed.
    PrintWindow(Maker maker, QWidget* choices, QWidget* parent);

    /// The choices have changed.
    void layOutSoon() { m_soon.start(); }
    const Printout& printout();

    using Saver = std::function<Result<Printed>(const QString& path)>;
    /// Another kind of file that the same content can be saved as.
    void offerFormat(const QString& name, const QString& suffix, const Saver& save);
    void warn(const Error& error) { report(failure(error), {}); }

    void savePdf(const QString& path);
    void printOn(QPrinter& printer);

private:
    QWidget* makeSidePanel(QWidget* choices);
    QPageLayout chosenLayout() const;
    void layOut();
    void askForPdf();
    void askForPrinter();
    void report(const Result<Printed>& printed, const QString& done);
    void reportSaved(const Result<Printed>& printed, const QString& path);

    Maker m_maker;
    std::shared_ptr<const Printout> m_printout;
    QTimer m_soon;
    PagePreview* m_preview = nullptr;
    QComboBox* m_paper = nullptr;
    QSpinBox* m_margin = nullptr;
    Label* m_status = nullptr;
    QPushButton* m_print = nullptr;
    QPushButton* m_pdf = nullptr;
    QPushButton* m_otherFormats = nullptr;
};

} // namespace battlesheet
