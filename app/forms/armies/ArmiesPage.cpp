#include "forms/armies/ArmiesPage.h"

#include "formats/Files.h"
#include "forms/armies/ArmyEditor.h"
#include "forms/armies/ImportDialog.h"
#include "forms/print/Printing.h"
#include "import/tables/ArmyCsv.h"
#include "library/Identity.h"
#include "library/Overwriting.h"
#include "text/Language.h"

#include <QClipboard>
#include <QCollator>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QShortcut>

#include <algorithm>

namespace battlesheet {

ArmiesPage::ArmiesPage(ArmyDraft* draft, QWidget* parent)
    : ShelfPage(
          draft,
          {.name = "armies",
           .title = local.tr("Armies"),
           .hint = local.tr("Drop a file from your army builder or a spreadsheet here. Or copy your order of battle "
                            "and paste it, or start a new army.\n\nA table needs columns such as Troop, Unit, Type and "
                            "Stands. A list has lines such as “17e Ligne - 4 bases medium infantry”."),
           .importFilter = local.tr("Army lists") + " (*.csv *.tsv *.txt *.md *.xlsx *.ods *.ros *.rosz *.json);;" +
                           local.tr("All files") + " (*)",
           .exportFormat = "CSV",
           .exportSuffix = "csv"},
          parent),
      m_collection(draft->collection()),
      m_model(new ArmyModel(*draft, this)),
      m_editor(new ArmyEditor(*m_model))
{
    setAcceptDrops(true);
    QPushButton* create = pushButton("newArmy", local.tr("New army"));
    QPushButton* paste = pushButton("pasteArmy", local.tr("Paste a list…"));
    QPushButton* print = pushButton("printArmy", local.tr("Print…"));
    QPushButton* fight = pushButton("fight", local.tr("New battle…"));
    connect(create, &QPushButton::clicked, this, [this] {
        if (showAdded(m_collection.add(ArmyList{m_model->rules().id, {.name = local.tr("New army").toStdString()}})))
            m_editor->startRenaming();
    });
    connect(paste, &QPushButton::clicked, this, [this] { importData(QGuiApplication::clipboard()->mimeData()); });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, paste, &QPushButton::click);
    connect(print, &QPushButton::clicked, this,
            [this] { status().report(printArmy(this, m_model->list().army, m_model->rules())); });
    connect(fight, &QPushButton::clicked, this, [this, draft] { emit battleAsked(draft->document().value()); });
    setUp(m_editor, {create, paste}, {print, fight});
}

std::vector<ShelfPage::Item> ArmiesPage::items() const
{
    std::vector<Item> listed;
    for (const LibraryItem<ArmyList>& kept : m_collection.armies()) {
        listed.push_back({kept.id, display(kept.value.army.name),
                          local.shippedName(m_collection.rulesWithId(kept.value.rules).name), kept.deleted});
    }
    std::ranges::stable_sort(listed, QCollator(), &Item::name);
    return listed;
}

Result<DocumentId> ArmiesPage::duplicate()
{
    return m_collection.add(ArmyList{m_model->list().rules, withoutIdentities(m_model->list().army)});
}

Result<> ArmiesPage::writeTo(const QString& path) const
{
    return writeExport(path, writeArmyCsv(m_model->list().army, m_model->rules()));
}

void ArmiesPage::importFile(const QString& path)
{
    if (const auto bytes = readFile(path); status().report(bytes))
        preview(*bytes, path);
}

void ArmiesPage::importFiles(const QStringList& paths)
{
    m_waitingFiles = paths.mid(1);
    if (!paths.isEmpty())
        importFile(paths.first());
}

void ArmiesPage::importData(const QMimeData* mime)
{
    if (const QStringList files = mime ? localFilesOf(*mime) : QStringList(); !files.isEmpty())
        importFiles(files);
    else
        preview(mime ? mime->text().toUtf8() : QByteArray(), {});
}

void ArmiesPage::preview(const QByteArray& bytes, const QString& path)
{
    const QString name = path.isEmpty() ? local.tr("New army") : QFileInfo(path).completeBaseName();
    const auto made = ImportDialog::of(m_collection, bytes, name, this).map_error([&](const Error& error) {
        return path.isEmpty() ? error : error.within(QDir::toNativeSeparators(path));
    });
    if (!status().report(made))
        return;
    ImportDialog* dialog = *made;
    connect(
        dialog, &QDialog::finished, this, [this] { importFiles(std::exchange(m_waitingFiles, {})); },
        Qt::QueuedConnection);
    connect(dialog, &ImportDialog::imported, this, [this](DocumentId army) {
        select(army);
        if (display(m_model->list().army.name).startsWith(local.tr("New army")))
            m_editor->startRenaming();
    });
    dialog->open();
}

void ArmiesPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (!event->mimeData()->hasUrls() && !event->mimeData()->hasText())
        return;
    // Never a move: the spreadsheet that it comes from would delete the cells.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void ArmiesPage::dropEvent(QDropEvent* event)
{
    importData(event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace battlesheet
