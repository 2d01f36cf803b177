#include "forms/review/ReportOptions.h"

#include "forms/print/PrintWindow.h"
#include "library/Overwriting.h"
#include "models/common/Workspace.h"
#include "report/ReportFile.h"
#include "session/SessionAlbum.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace battlesheet {
namespace {

const QString reportPreference = "report";

} // namespace

Sections rememberedSections(Library& library)
{
    const QJsonValue stored = library.preference(reportPreference).value("sections");
    return stored.isArray() ? sectionsNamed(stored.toVariant().toStringList()).value_or(usualSections())
                            : usualSections();
}

Result<> showReport(QWidget* parent, Workspace& workspace, const Session& session)
{
    return ReportSubject::of(session).map([&](ReportSubject subject) {
        auto* options = new ReportOptions(workspace, albumOf(session), std::move(subject));
        const auto maker = [options](const QPageLayout& layout) {
            return reportPrintout(options->subject(), options->sections(), layout);
        };
        auto* window = new PrintWindow(maker, options, parent);
        window->setObjectName("reportWindow");
        window->setWindowTitle(Tr::tr("After-action report"));
        const auto save = [options, &workspace](const QString& path) {
            return checkNotLibrary(workspace.library(), path).and_then([&] {
                return writeReport(options->subject(), options->sections(), path);
            });
        };
        window->offerFormat(Tr::tr("Web page"), "html", save);
        window->offerFormat(Tr::tr("Markdown for a blog"), "md", save);
        window->offerFormat(Tr::tr("CSV, a row an action"), "csv", save);
        QObject::connect(options, &ReportOptions::changed, window, &PrintWindow::layOutSoon);
        QObject::connect(options, &ReportOptions::couldNotStore, window, &PrintWindow::warn);
        QObject::connect(window, &QDialog::finished, options, &ReportOptions::storeWriteUp);
        QObject::connect(&workspace, &Workspace::aboutToClose, options, &ReportOptions::storeWriteUp);
        window->show();
    });
}

ReportOptions::ReportOptions(Workspace& workspace, const Album& album, ReportSubject subject)
    : m_workspace(workspace),
      m_album(album),
      m_subject(std::move(subject)),
      m_stored(m_subject.writeUp),
      m_author(new QLineEdit(m_stored.author)),
      m_introduction(new QPlainTextEdit(m_stored.introduction))
{
    m_author->setObjectName("author");
    m_author->setPlaceholderText(Tr::tr("Author"));
    m_author->setAccessibleName(Tr::tr("Author"));
    m_author->setMaxLength(limits::nameLength);
    m_introduction->setObjectName("introductionText");
    m_introduction->setPlaceholderText(Tr::tr("A few words of your own, to open the report"));
    m_introduction->setAccessibleName(Tr::tr("Introduction"));
    m_introduction->setTabChangesFocus(true);
    m_introduction->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_introduction->setMinimumHeight(fontMetrics().height() * 4);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_author);
    layout->addWidget(m_introduction, 1);
    layout->addWidget(Label::heading(Tr::tr("Sections")));
    const Sections chosen = rememberedSections(workspace.library());
    for (const SectionName& name : sectionNames()) {
        auto* box = new QCheckBox(name.title);
        box->setObjectName("section " + name.id);
        box->setChecked(chosen.contains(name.section));
        layout->addWidget(box);
        m_ticks.emplace_back(box, name.section);
        connect(box, &QCheckBox::toggled, this, &ReportOptions::storeSections);
    }

    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(m_author, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_introduction, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &ReportOptions::storeWriteUp);
}

const ReportSubject& ReportOptions::subject()
{
    m_subject.writeUp = {m_author->text().trimmed(), m_introduction->toPlainText().trimmed()};
    return m_subject;
}

Sections ReportOptions::sections() const
{
    Sections chosen;
    for (const auto& [box, section] : m_ticks) {
        if (box->isChecked())
            chosen.insert(section);
    }
    return chosen;
}

void ReportOptions::storeWriteUp()
{
    m_pause.stop();
    if (subject().writeUp == m_stored)
        return;
    if (const auto stored = m_workspace.trackWrite(m_album.setWriteUp(m_subject.writeUp)); !stored) {
        emit couldNotStore(stored.error());
        return;
    }
    m_stored = m_subject.writeUp;
    emit changed();
}

void ReportOptions::storeSections()
{
    const Sections chosen = sections();
    QJsonArray ids;
    for (const SectionName& name : sectionNames()) {
        if (chosen.contains(name.section))
            ids << name.id;
    }
    // A library that cannot be written still gives a report. It only forgets the choice.
    std::ignore = m_workspace.library().setPreference(reportPreference, {{"sections", ids}});
    emit changed();
}

} // namespace battlesheet
