#include "forms/window/Recovery.h"

#include "library/BackupCheck.h"
#include "library/Overwriting.h"
#include "phones/EveningServing.h"
#include "store/Backups.h"
#include "text/Language.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace battlesheet {
namespace {

/// Enough to tell one state of a library from another.
QString libraryContentsText(Library& library)
{
    const auto sessions = library.sessions().list();
    if (!sessions)
        return sessions.error().cause;
    if (sessions->empty())
        return local.tr("No sessions.");
    int actions = 0;
    QDateTime played = sessions->front().played;
    for (const SessionSummary& session : *sessions) {
        actions += session.progress.actions;
        played = std::max(played, session.played);
    }
    return local.say("Sessions: %1. Actions: %2. Last played: %3.", sessions->size(), actions,
                     QLocale().toString(played.toLocalTime(), QLocale::ShortFormat));
}

/// The banner has no room for many.
QString withWarnings(const QString& news, const QStringList& warnings)
{
    constexpr int mostWarnings = 3;
    return (QStringList{news} + warnings.mid(0, mostWarnings)).join(u'\n').trimmed();
}

} // namespace

Recovery::Recovery(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_warning(new Callout(Callout::Tone::Asking)), m_text(new Label)
{
    setObjectName("recovery");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setObjectName("troubleText");
    (new QHBoxLayout(m_warning))->addWidget(m_text, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 0);
    layout->addWidget(m_warning);

    m_again = addButton("openAgain", local.tr("Try again"), [this] { m_workspace.open(); });
    m_copy = addButton("carryOn", local.tr("Carry on in a copy…"), [this] { carryOn(); });
    m_restore = addButton("restoreNewest", {}, [this] { restore(m_soundBackup); });
    m_fresh = addButton("startAfresh", {}, [this] { replace(std::nullopt); });
    m_dismiss = addButton("dismiss", local.tr("Close"), [this] { tell({}); });

    connect(&workspace, &Workspace::troubleChanged, this, &Recovery::refresh);
    connect(&workspace, &Workspace::opened, this, &Recovery::refresh);
    connect(&workspace, &Workspace::notice, this, &Recovery::tell);
    hide();
}

FlatButton* Recovery::addButton(const char* name, const QString& text, std::function<void()> act)
{
    auto* button = new FlatButton(text);
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(button, &FlatButton::clicked, this, [act = std::move(act)] {
        finishTyping();
        act();
    });
    m_warning->layout()->addWidget(button);
    return button;
}

void Recovery::tell(const QString& notice)
{
    m_notice = notice;
    refresh();
}

void Recovery::refresh()
{
    const std::optional<Error>& trouble = m_workspace.trouble();
    const bool damaged = trouble && trouble->fault == Fault::Damaged;
    const bool foreign = trouble && trouble->fault == Fault::Foreign;
    const bool missing = trouble && trouble->fault == Fault::Missing;
    // A library whose header is ruined looks foreign, and its backups tell that it is not.
    const auto backup = damaged || foreign || missing ? Backups(m_workspace.libraryPath()).newestSound() : std::nullopt;
    m_soundBackup = backup ? backup->filePath() : QString();
    if (backup)
        m_restore->setText(
            local.say("Restore the backup of %1", QLocale().toString(backup->lastModified(), QLocale::ShortFormat)));

    if (trouble && m_workspace.isOpen())
        m_text->setText(local.tr("Nothing more can be saved for now.") + u' ' + trouble->cause + u'\n' +
                        trouble->place);
    else
        m_text->setText(trouble
                            ? local.tr("The library cannot be opened.") + u' ' + trouble->cause + u'\n' + trouble->place
                            : m_notice);
    const bool exists = QFileInfo::exists(m_workspace.libraryPath());
    m_again->setVisible(trouble && trouble->fault != Fault::Busy && (exists || missing));
    m_copy->setVisible(trouble && !damaged && !missing && (m_workspace.isOpen() || !exists));
    m_restore->setVisible(backup.has_value());
    m_fresh->setText(missing ? local.tr("Start a new library") : local.tr("Keep it aside and start a new library"));
    m_fresh->setVisible(damaged || missing || backup);
    m_dismiss->setVisible(!trouble);
    setVisible(trouble || !m_notice.isEmpty());
}

void Recovery::askForFile(const QString& title, const QString& start, bool toWrite,
                          const std::function<void(const QString&)>& use)
{
    auto* dialog = new QFileDialog(window(), title, start,
                                   local.tr("Battlesheet libraries") + " (*.sqlite *.sqlite.set-aside-*Z)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(toWrite ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(toWrite ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setDefaultSuffix("sqlite");
    connect(dialog, &QFileDialog::fileSelected, this, use);
    dialog->open();
}

void Recovery::backUp()
{
    const QString name = "battlesheet-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite";
    askForFile(local.tr("Back up the library"), QDir::home().filePath(name), true, [this](const QString& path) {
        QGuiApplication::setOverrideCursor(Qt::WaitCursor);
        const auto warnings =
            copyLibrary(m_workspace.library(), path).map([&] { return warningsAboutBackup(path, Scrutiny::Replay); });
        QGuiApplication::restoreOverrideCursor();
        if (!warnings) {
            emit failed(warnings.error());
            return;
        }
        tell(withWarnings(local.say("A checked copy of the library is in %1.", QDir::toNativeSeparators(path)),
                          *warnings));
    });
}

void Recovery::chooseBackup()
{
    askForFile(local.tr("Restore a backup"), Backups(m_workspace.libraryPath()).folder(), false,
               [this](const QString& path) { restore(path); });
}

void Recovery::carryOn()
{
    askForFile(local.tr("Carry on in a copy"), QDir::home().filePath("battlesheet.sqlite"), true,
               [this](const QString& path) {
                   if (const auto copied = m_workspace.carryOnIn(path); !copied) {
                       emit failed(copied.error());
                       return;
                   }
                   emit moved(path);
                   tell(local.say("The library is now %1.", QDir::toNativeSeparators(path)));
               });
}

void Recovery::restore(const QString& backup)
{
    if (!m_workspace.isOpen()) {
        replace(backup);
        return;
    }
    // One that was set aside after a crash can be read only once it has been restored.
    const QString offered =
        Library::open(backup, {.access = Database::Access::ReadOnly})
            .map([](const std::unique_ptr<Library>& opened) { return libraryContentsText(*opened); })
            .value_or(QString());
    const QStringList paragraphs{
        local.say("This replaces your whole library, %1.", QDir::toNativeSeparators(m_workspace.libraryPath())) +
            u'\n' + libraryContentsText(m_workspace.library()),
        local.say("The backup %1 takes its place.", QDir::toNativeSeparators(backup)) + u'\n' + offered,
        local.tr("The present library is kept aside, and can be restored in its turn.")};
    auto* question = new QMessageBox(QMessageBox::Question, local.tr("Restore a backup"), paragraphs.join("\n\n"),
                                     QMessageBox::Cancel, window());
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    QPushButton* confirm = question->addButton(local.tr("Replace the library"), QMessageBox::AcceptRole);
    confirm->setObjectName("confirmRestore");
    connect(confirm, &QPushButton::clicked, this, [this, backup] { replace(backup); });
    question->open();
}

void Recovery::replace(const std::optional<QString>& backup)
{
    const bool wantsNoPhones = m_workspace.isOpen() && !EveningServing::wasBegun(m_workspace.library());
    const auto aside = m_workspace.replaceLibrary(backup);
    if (!aside) {
        emit failed(aside.error());
        return;
    }
    // A backup that was made while phones were served must not open the port again.
    if (wantsNoPhones && m_workspace.isOpen() && EveningServing::wasBegun(m_workspace.library()))
        std::ignore = m_workspace.trackWrite(EveningServing::end(m_workspace.library()));
    QString news = backup ? local.tr("The backup has been restored.") + u' ' : QString();
    if (QFileInfo::exists(*aside))
        news += local.say("The earlier library is kept as %1. To go back to it, restore that file.",
                          QDir::toNativeSeparators(*aside));
    else if (const QString kept = Backups(*aside).folder(); QFileInfo::exists(kept))
        news += local.say("A new library has been started. The earlier one’s backups are kept in %1.",
                          QDir::toNativeSeparators(kept));
    tell(withWarnings(news.trimmed(),
                      backup ? warningsAboutBackup(m_workspace.libraryPath(), Scrutiny::Checksums) : QStringList()));
}

} // namespace battlesheet
