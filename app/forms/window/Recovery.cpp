#include "forms/window/Recovery.h"

#include "store/Backups.h"
#include "text/Tr.h"
#include "widgets/common/FlatButton.h"
#include "widgets/common/Labels.h"

#include <QBoxLayout>
#include <QFileDialog>

namespace battlesheet {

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

    m_again = addButton("openAgain", Tr::tr("Try again"), [this] { m_workspace.open(); });
    m_copy = addButton("carryOn", Tr::tr("Carry on in a copy…"), [this] { carryOn(); });
    m_restore = addButton("restoreNewest", {}, [this] { replace(m_soundBackup); });
    m_fresh =
        addButton("startAfresh", Tr::tr("Keep it aside and start a new library"), [this] { replace(std::nullopt); });
    m_dismiss = addButton("dismiss", Tr::tr("Close"), [this] { tell({}); });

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
    connect(button, &FlatButton::clicked, this, std::move(act));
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
    // A library whose header is ruined looks foreign, and its backups tell that it is not.
    const auto backup = damaged || foreign ? Backups(m_workspace.libraryPath()).newestSound() : std::nullopt;
    m_soundBackup = backup ? backup->filePath() : QString();
    if (backup)
        m_restore->setText(
            fill(Tr::tr("Restore the backup of %1"), QLocale().toString(backup->lastModified(), QLocale::ShortFormat)));

    if (trouble && m_workspace.isOpen())
        m_text->setText(Tr::tr("Nothing more can be saved for now.") + u' ' + trouble->cause + u'\n' + trouble->place);
    else
        m_text->setText(trouble
                            ? Tr::tr("The library cannot be opened.") + u' ' + trouble->cause + u'\n' + trouble->place
                            : m_notice);
    m_again->setVisible(trouble && trouble->fault != Fault::Busy && QFileInfo::exists(m_workspace.libraryPath()));
    m_copy->setVisible(trouble && !damaged && (m_workspace.isOpen() || !QFileInfo::exists(m_workspace.libraryPath())));
    m_restore->setVisible(backup.has_value());
    m_fresh->setVisible(damaged || backup);
    m_dismiss->setVisible(!trouble);
    setVisible(trouble || !m_notice.isEmpty());
}

void Recovery::askForFile(const QString& title, const QString& start, bool toWrite,
                          const std::function<void(const QString&)>& use)
{
    auto* dialog =
        new QFileDialog(window(), title, start, Tr::tr("Battlesheet libraries") + " (*.sqlite *.sqlite.set-aside-*Z)");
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
    askForFile(Tr::tr("Back up the library"), QDir::home().filePath(name), true, [this](const QString& path) {
        if (const auto copied = copyDatabase(m_workspace.library().database(), path); !copied)
            emit failed(copied.error());
        else
            tell(fill(Tr::tr("A checked copy of the library is in %1."), QDir::toNativeSeparators(path)));
    });
}

void Recovery::chooseBackup()
{
    askForFile(Tr::tr("Restore a backup"), Backups(m_workspace.libraryPath()).folder(), false,
               [this](const QString& path) { replace(path); });
}

void Recovery::carryOn()
{
    askForFile(Tr::tr("Carry on in a copy"), QDir::home().filePath("battlesheet.sqlite"), true,
               [this](const QString& path) {
                   if (const auto copied = m_workspace.carryOnIn(path); !copied) {
                       emit failed(copied.error());
                       return;
                   }
                   emit moved(path);
                   tell(fill(Tr::tr("The library is now %1."), QDir::toNativeSeparators(path)));
               });
}

void Recovery::replace(const std::optional<QString>& backup)
{
    const auto aside = m_workspace.replaceLibrary(backup);
    if (!aside)
        emit failed(aside.error());
    else if (QFileInfo::exists(*aside))
        tell(fill(Tr::tr("The earlier library is kept as %1. To go back to it, restore that file."),
                  QDir::toNativeSeparators(*aside)));
}

} // namespace battlesheet
