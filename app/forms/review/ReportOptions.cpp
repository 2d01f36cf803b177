#include "forms/review/ReportOptions.h"

#include "forms/print/PrintWindow.h"
#include "forms/review/ChapterEditor.h"
#include "library/Overwriting.h"
#include "models/common/Workspace.h"
#include "report/Report.h"
#include "report/ReportFile.h"
#include "session/SessionAlbum.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace battlesheet {
namespace {

const QString reportPreference = "report";

QString writeUpKey(const Session& session)
{
    return "write-up " + QString::number(qToUnderlying(session.id()));
}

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
        if (const QVariant held = workspace.heldEdit(writeUpKey(session)); held.isValid())
            subject.writeUp = held.value<WriteUp>();
        auto* options = new ReportOptions(workspace, session, std::move(subject));
        const auto maker = [options](const QPageLayout& layout) {
            return reportPrintout(options->subject(), options->sections(), layout);
        };
        auto* window = new PrintWindow(maker, options, parent);
        window->setObjectName("reportWindow");
        window->setWindowTitle(local.tr("After-action report"));
        const auto save = [options, &workspace](const QString& path) {
            return checkMayOverwrite(path, &workspace.library()).and_then([&] {
                return writeReport(options->subject(), options->sections(), path);
            });
        };
        window->offerFormat(local.tr("Web page"), "html", save);
        window->offerFormat(local.tr("Markdown for a blog"), "md", save);
        window->offerFormat(local.tr("CSV, a row an action"), "csv", save);
        QObject::connect(options, &ReportOptions::changed, window, &PrintWindow::layOutSoon);
        QObject::connect(options, &ReportOptions::couldNotStore, window, &PrintWindow::warn);
        QObject::connect(window, &QDialog::finished, options, &ReportOptions::storeWriteUp);
        QObject::connect(&workspace, &Workspace::aboutToClose, options, &ReportOptions::storeWriteUp);
        if (const QStringList lost = options->subject().lostPhotographs; !lost.isEmpty())
            window->warn({lost.first()});
        window->show();
    });
}

ReportOptions::ReportOptions(Workspace& workspace, const Session& session, ReportSubject subject)
    : m_workspace(workspace),
      m_session(session),
      m_subject(std::move(subject)),
      m_stored(m_subject.writeUp),
      m_author(new QLineEdit(m_stored.author)),
      m_introduction(new QPlainTextEdit(m_stored.introduction))
{
    m_author->setObjectName("author");
    m_author->setPlaceholderText(local.tr("Author"));
    m_author->setAccessibleName(local.tr("Author"));
    m_author->setMaxLength(limits::nameLength);
    m_introduction->setObjectName("introductionText");
    m_introduction->setPlaceholderText(local.tr("A few words of your own, to open the report"));
    m_introduction->setAccessibleName(local.tr("Introduction"));
    m_introduction->setTabChangesFocus(true);
    m_introduction->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_introduction->setMinimumHeight(fontMetrics().height() * 4);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("reportTabs");
    tabs->addTab(makeWordsTab(), local.tr("Words"));
    tabs->addTab(makeSectionsTab(), local.tr("Sections"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs);

    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(m_author, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_introduction, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &ReportOptions::storeWriteUp);
    connect(qApp, &QApplication::focusChanged, this, [this] {
        if (m_pause.isActive())
            storeWriteUp();
    });
}

QWidget* ReportOptions::makeWordsTab()
{
    auto* tab = new QWidget;
    tab->setObjectName("reportWords");
    auto* layout = new QVBoxLayout(tab);
    layout->setSpacing(3);
    layout->addWidget(m_author);
    layout->addWidget(m_introduction, 1);
    if (std::vector<ToldChapter> chapters = chaptersOf(m_subject); !chapters.empty()) {
        layout->addWidget(m_chapters = new ChapterEditor(std::move(chapters)), 4);
        connect(m_chapters, &ChapterEditor::edited, &m_pause, qOverload<>(&QTimer::start));
        connect(m_chapters, &ChapterEditor::photographAsked, this, &ReportOptions::addPhotographs);
    }
    return tab;
}

QWidget* ReportOptions::makeSectionsTab()
{
    auto* tab = new QWidget;
    tab->setObjectName("reportSections");
    auto* layout = new QVBoxLayout(tab);
    const Sections chosen = rememberedSections(m_workspace.library());
    for (const SectionName& name : sectionNames(local)) {
        auto* box = new QCheckBox(name.title);
        box->setObjectName("section " + name.id);
        box->setChecked(chosen.contains(name.section));
        layout->addWidget(box);
        m_ticks.emplace_back(box, name.section);
        connect(box, &QCheckBox::toggled, this, &ReportOptions::storeSections);
    }
    layout->addStretch();
    return tab;
}

void ReportOptions::addPhotographs(int moment)
{
    for (const QString& path : QFileDialog::getOpenFileNames(this, {}, {}, pictureFilter())) {
        const auto stored = readPictureFile(path).and_then([&](const Picture& picture) {
            return m_workspace.trackWrite(
                albumOf(m_session).add(moment, {}, bytesOf(picture)).map([](PhotographId) {}));
        });
        if (!stored)
            emit couldNotStore(stored.error());
    }
    if (auto fresh = ReportSubject::of(m_session))
        m_subject.photographs = std::move(fresh->photographs);
    emit changed();
}

const ReportSubject& ReportOptions::subject()
{
    m_subject.writeUp = {m_author->text().trimmed(), m_introduction->toPlainText().trimmed(),
                         m_chapters ? m_chapters->written() : std::vector<WrittenChapter>()};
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
    m_stored = m_subject.writeUp;
    const auto stored = m_workspace.editAlbum(
        m_session, writeUpKey(m_session),
        [writeUp = m_stored](const Album& album) { return album.setWriteUp(writeUp); }, QVariant::fromValue(m_stored));
    if (stored)
        emit changed();
    else
        emit couldNotStore(stored.error());
}

void ReportOptions::storeSections()
{
    const Sections chosen = sections();
    QJsonArray ids;
    for (const SectionName& name : sectionNames(local)) {
        if (chosen.contains(name.section))
            ids << name.id;
    }
    // A library that cannot be written still gives a report. It only forgets the choice.
    std::ignore = m_workspace.library().setPreference(reportPreference, {{"sections", ids}});
    emit changed();
}

} // namespace battlesheet
