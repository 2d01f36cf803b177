#include "forms/armies/ArmiesPage.h"

#include "formats/Files.h"
#include "forms/armies/ArmyEditor.h"
#include "forms/armies/ImportDialog.h"
#include "forms/print/Printing.h"
#include "import/ArmyCsv.h"
#include "library/Identity.h"
#include "library/Overwriting.h"
#include "text/Tr.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/ShelfList.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCollator>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QShortcut>

#include <algorithm>

namespace battlesheet {

ArmiesPage::ArmiesPage(Collection& collection, QWidget* parent)
    : QWidget(parent),
      m_collection(collection),
      m_model(new ArmyModel(collection, this)),
      m_shelf(new ShelfList(Tr::tr("Armies"))),
      m_editor(new ArmyEditor(collection, *m_model)),
      m_status(new StatusNote("armiesStatus")),
      m_hint(new StatusNote(
          "armiesHint",
          Tr::tr("Copy your order of battle in a spreadsheet or your notes, and paste it here. Or drop its file "
                 "here, or start a new army.\n\nA table needs columns such as Troop, Unit, Type and Stands. "
                 "A list has lines such as “17e Ligne - 4 bases medium infantry”.")))
{
    setObjectName("armiesPage");
    setAcceptDrops(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setMargin(8 * fontMetrics().height());
    QPushButton* create = pushButton("newArmy", Tr::tr("New army"));
    QPushButton* import = pushButton("importArmy", Tr::tr("Import a file…"));
    QPushButton* paste = pushButton("pasteArmy", Tr::tr("Paste a list…"));
    QPushButton* print = pushButton("printArmy", Tr::tr("Print…"));
    QPushButton* fight = pushButton("fight", Tr::tr("New battle…"));

    auto* left = new QVBoxLayout;
    left->addWidget(Label::heading(Tr::tr("Armies"), 1.15));
    for (QPushButton* button : {create, import, paste})
        left->addWidget(button);
    left->addWidget(m_shelf, 1);
    left->addWidget(print);
    left->addWidget(fight);
    auto* right = new QVBoxLayout;
    right->addWidget(m_status);
    right->addWidget(m_hint, 1);
    right->addWidget(m_editor, 1);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(left, 1);
    layout->addLayout(right, 5);

    connect(&collection, &Collection::armiesChanged, this, &ArmiesPage::listArmies);
    connect(&collection, &Collection::ruleSetsChanged, this, &ArmiesPage::listArmies);
    connect(m_model, &ArmyModel::failed, this, [this](const Error& error) { m_status->warn(unsavedEditText(error)); });
    connect(m_shelf, &ShelfList::currentChanged, this, &ArmiesPage::showCurrent);
    connect(m_shelf, &ShelfList::duplicateAsked, this,
            [this] { add({m_model->list().rules, withoutIdentities(m_model->list().army)}); });
    connect(m_shelf, &ShelfList::deletionAsked, this, [this](bool deleted) {
        if (const auto set = m_collection.setArmyDeleted(*m_model->document(), deleted); !set)
            m_status->report(set);
    });
    connect(m_shelf, &ShelfList::exportAsked, this, [this] {
        const QString path = askSavePath(this, display(m_model->list().army.name), "CSV", "csv");
        if (!path.isEmpty())
            exportFile(path);
    });
    connect(create, &QPushButton::clicked, this, [this] {
        add({m_model->rules().id, {.name = Tr::tr("New army").toStdString()}});
        m_editor->startRenaming();
    });
    connect(import, &QPushButton::clicked, this, &ArmiesPage::askImport);
    connect(paste, &QPushButton::clicked, this, [this] { importData(QGuiApplication::clipboard()->mimeData()); });
    connect(new QShortcut(QKeySequence::Paste, this), &QShortcut::activated, paste, &QPushButton::click);
    connect(print, &QPushButton::clicked, this,
            [this] { m_status->report(printArmy(this, m_model->list().army, m_model->rules())); });
    print->setEnabled(false);
    connect(m_model, &ArmyModel::changed, print, [this, print] { print->setEnabled(m_model->rowCount() > 0); });
    connect(fight, &QPushButton::clicked, this, [this] { emit battleAsked(m_model->document()); });
    listArmies();
}

void ArmiesPage::select(DocumentId id)
{
    m_shelf->select(qToUnderlying(id));
}

void ArmiesPage::listArmies()
{
    std::vector<ShelfList::Item> items;
    for (const LibraryItem<ArmyList>& kept : m_collection.armies()) {
        items.push_back({qToUnderlying(kept.id), display(kept.value.army.name),
                         localName(m_collection.rulesWithId(kept.value.rules).name), kept.deleted});
    }
    std::ranges::stable_sort(items, QCollator(), &ShelfList::Item::name);
    m_shelf->setItems(std::move(items));
    showCurrent();
}

void ArmiesPage::showCurrent()
{
    const LibraryItem<ArmyList>* kept =
        m_shelf->current().isValid() ? m_collection.army(DocumentId{m_shelf->current().toLongLong()}) : nullptr;
    if (const auto id = kept ? std::optional(kept->id) : std::nullopt; id != m_model->document())
        m_model->open(id);
    m_hint->setHidden(kept != nullptr);
    m_editor->setHidden(kept == nullptr);
    m_editor->setEnabled(kept && !kept->deleted);
    if (kept && kept->deleted)
        m_status->say(Tr::tr("This is deleted. Restore it to use it."));
    else
        m_status->warn(m_collection.unreadable().empty() ? QString() : m_collection.unreadable().front().message());
}

void ArmiesPage::add(const ArmyList& list)
{
    if (const auto id = m_collection.addArmies({list}); m_status->report(id))
        select(*id);
}

void ArmiesPage::askImport()
{
    const QString filter =
        Tr::tr("Army lists") + " (*.csv *.tsv *.txt *.md *.xlsx *.ods);;" + Tr::tr("All files") + " (*)";
    if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, filter); !path.isEmpty())
        importFile(path);
}

void ArmiesPage::importFile(const QString& path)
{
    if (const auto bytes = readFile(path); m_status->report(bytes))
        preview(*bytes, path);
}

void ArmiesPage::importData(const QMimeData* mime)
{
    if (mime && mime->urls().value(0).isLocalFile())
        importFile(mime->urls().first().toLocalFile());
    else
        preview(mime ? mime->text().toUtf8() : QByteArray(), {});
}

void ArmiesPage::preview(const QByteArray& bytes, const QString& path)
{
    auto sheets = readSheets(bytes).map_error(
        [&](const Error& error) { return path.isEmpty() ? error : error.within(QDir::toNativeSeparators(path)); });
    if (!m_status->report(sheets))
        return;
    const QString name = path.isEmpty() ? Tr::tr("New army") : QFileInfo(path).completeBaseName();
    auto* dialog = new ImportDialog(m_collection, bytes, std::move(*sheets), name, this);
    connect(dialog, &ImportDialog::imported, this, [this](DocumentId army) {
        select(army);
        if (display(m_model->list().army.name).startsWith(Tr::tr("New army")))
            m_editor->startRenaming();
    });
    dialog->open();
}

void ArmiesPage::exportFile(const QString& path)
{
    if (m_status->report(writeExport(path, writeArmyCsv(m_model->list().army, m_model->rules()))))
        m_status->say(fill(Tr::tr("Saved as %1."), QDir::toNativeSeparators(path)));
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
