#include "widgets/common/ShelfPage.h"

#include "text/Language.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QListWidget>
#include <QShortcut>

#include <algorithm>

namespace battlesheet {
namespace {

QString refusedEditText(const Error& error)
{
    // A path within the stored document means nothing to the player, who has just typed in that field.
    const bool inField = error.place.startsWith("army.") || error.place.startsWith("sides[");
    return error.fault == Fault::Stale
               ? error.cause
               : local.say("This change is not saved. %1", inField ? error.cause : error.message());
}

} // namespace

ShelfPage::ShelfPage(Draft* draft, Kind kind, QWidget* parent)
    : QWidget(parent),
      m_draft(draft),
      m_kind(std::move(kind)),
      m_list(new QListWidget),
      m_showBin(new QCheckBox),
      m_status(new StatusNote(m_kind.name + "Status")),
      m_hint(new StatusNote(m_kind.name + "Hint", m_kind.hint)),
      m_delete(pushButton("delete", {})),
      m_undo(pushButton("undoEdit", local.tr("Undo"))),
      m_redo(pushButton("redoEdit", local.tr("Redo")))
{
    setObjectName(m_kind.name + "Page");
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setContentsMargins(QMargins(8, 0, 8, 0) * fontMetrics().height());
    m_hint->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(m_undo, &QPushButton::clicked, draft, &Draft::undo);
    connect(m_redo, &QPushButton::clicked, draft, &Draft::redo);
    new QShortcut(QKeySequence::Undo, this, draft, &Draft::undo);
    new QShortcut(QKeySequence::Redo, this, draft, &Draft::redo);
    connect(draft, &Draft::failed, this, [this](const Error& error) { m_status->warn(refusedEditText(error)); });
}

void ShelfPage::setUp(QWidget* editor, const QList<QPushButton*>& waysIn, const QList<QPushButton*>& uses)
{
    m_editor = editor;
    m_uses = uses;
    QPushButton* import = pushButton("importFile", local.tr("Import a file…"));
    auto* left = new QVBoxLayout;
    left->addWidget(Label::heading(m_kind.title, 1.15));
    for (QPushButton* button : waysIn)
        left->addWidget(button);
    left->addWidget(import);
    left->addLayout(makeShelf(), 1);
    for (QPushButton* button : uses)
        left->addWidget(button);
    auto* top = new QHBoxLayout;
    top->addWidget(m_status, 1);
    // With nothing on the shelf all three are hidden, and the row would allow the page no width.
    top->addStretch();
    top->addWidget(m_undo);
    top->addWidget(m_redo);
    auto* right = new QVBoxLayout;
    right->addLayout(top);
    right->addWidget(m_hint, 1);
    right->addWidget(editor, 1);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(left, 1);
    layout->addLayout(right, 6);
    // Last, so that it outlives the fields that use it.
    m_draft->setParent(this);

    connect(import, &QPushButton::clicked, this, &ShelfPage::askImport);
    connect(m_draft, &Draft::changed, this, [this] { list(m_draft->document()); });
    list(std::nullopt);
}

QLayout* ShelfPage::makeShelf()
{
    m_list->setObjectName("shelf");
    m_list->setAccessibleName(m_kind.title);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_showBin->setObjectName("showDeleted");
    QPushButton* copy = pushButton("duplicate", local.tr("Duplicate"));
    QPushButton* save = pushButton("export", local.tr("Export…"));
    m_needItem = {copy, save};
    auto* layout = new QGridLayout;
    layout->addWidget(m_list, 0, 0, 1, 2);
    layout->addWidget(m_showBin, 1, 0, 1, 2);
    layout->addWidget(copy, 2, 0, 1, 2);
    layout->addWidget(save, 3, 0);
    layout->addWidget(m_delete, 3, 1);

    connect(m_list, &QListWidget::currentRowChanged, this, &ShelfPage::openCurrent);
    connect(m_showBin, &QCheckBox::clicked, this, [this] { list(m_draft->document()); });
    connect(copy, &QPushButton::clicked, this, [this] {
        emit m_draft->aboutToBeUsed();
        showAdded(duplicate());
    });
    connect(save, &QPushButton::clicked, this, [this] {
        const QString name = m_list->currentItem()->text().section(QChar::LineSeparator, 0, 0);
        if (const QString path = askSavePath(this, name, m_kind.exportFormat, m_kind.exportSuffix); !path.isEmpty())
            exportFile(path);
    });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        emit m_draft->aboutToBeUsed();
        // It stays in view, so that the way back is the same button.
        m_showBin->setChecked(true);
        if (const auto set = m_draft->setDeleted(m_draft->isEditable()); !set)
            m_status->report(set);
    });
    return layout;
}

void ShelfPage::select(DocumentId id)
{
    emit m_draft->aboutToBeUsed();
    list(id);
}

bool ShelfPage::showAdded(const Result<DocumentId>& added)
{
    if (m_status->report(added))
        select(*added);
    return added.has_value();
}

void ShelfPage::list(std::optional<DocumentId> wanted)
{
    const std::vector<Item> all = items();
    const auto inBin = std::ranges::count_if(all, &Item::deleted);
    m_showBin->setText(local.say("Show deleted (%1)", inBin));
    m_showBin->setHidden(inBin == 0);

    QSignalBlocker quiet(m_list);
    int row = 0;
    int wantedRow = 0;
    for (const Item& item : all) {
        if (item.deleted && !m_showBin->isChecked())
            continue;
        // Rows are reused, so that the list does not scroll at each keystroke in the editor beside it.
        QListWidgetItem* line = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        line->setText(item.name + QChar::LineSeparator + "   " + (item.deleted ? local.tr("Deleted") : item.detail));
        line->setData(Qt::UserRole, qToUnderlying(item.id));
        QFont font;
        font.setItalic(item.deleted);
        line->setFont(font);
        if (item.id == wanted)
            wantedRow = row;
        ++row;
    }
    while (m_list->count() > row)
        delete m_list->takeItem(row);
    m_list->setCurrentRow(wantedRow);
    quiet.unblock();
    openCurrent();
}

void ShelfPage::openCurrent()
{
    const QListWidgetItem* line = m_list->currentItem();
    const auto id = line ? std::optional(DocumentId{line->data(Qt::UserRole).toLongLong()}) : std::nullopt;
    if (id != m_draft->document())
        m_draft->open(id);
    showState();
}

void ShelfPage::showState()
{
    using enum Draft::State;
    const Draft::State state = m_draft->state();
    m_hint->setHidden(state != None);
    for (QWidget* each : std::initializer_list<QWidget*>{m_editor, m_undo, m_redo})
        each->setHidden(state == None);
    m_editor->setEnabled(state != Deleted);
    for (QPushButton* button : std::as_const(m_needItem))
        button->setEnabled(state != None);
    for (QPushButton* button : std::as_const(m_uses))
        button->setEnabled(state == Editable || state == BuiltIn);
    m_delete->setEnabled(state == Editable || state == Deleted);
    m_delete->setText(state == Deleted ? local.tr("Restore") : local.tr("Delete"));
    m_undo->setEnabled(m_draft->canUndo());
    m_redo->setEnabled(m_draft->canRedo());

    const std::vector<Error>& unreadable = m_draft->collection().unreadable();
    if (m_draft->isHeld())
        m_status->warn(local.tr("Your changes are not saved yet. They will be, as soon as the library can take them."));
    else if (state == Deleted)
        m_status->say(local.tr("This is deleted. Restore it to use it."));
    else if (state == BuiltIn)
        m_status->say(local.tr("This rule set is built in. Duplicate it to make house rules of your own."));
    else if (const QString wrong = state == Editable ? problem() : QString(); !wrong.isEmpty() || !unreadable.empty())
        m_status->warn(wrong.isEmpty() ? unreadable.front().message() : wrong);
    else
        m_status->say(state == None
                          ? QString()
                          : local.tr("Changes are saved as you type. They do not affect a battle that has begun."));
}

void ShelfPage::askImport()
{
    if (const QString path = QFileDialog::getOpenFileName(this, {}, {}, m_kind.importFilter); !path.isEmpty())
        importFile(path);
}

void ShelfPage::exportFile(const QString& path)
{
    emit m_draft->aboutToBeUsed();
    if (const QString wrong = problem(); !wrong.isEmpty())
        m_status->warn(local.say("Nothing was exported. Put this right first. %1", wrong));
    else if (m_status->report(writeTo(path)))
        m_status->say(local.say("Saved as %1.", QDir::toNativeSeparators(path)));
}

void ShelfPage::hideEvent(QHideEvent* /*event*/)
{
    emit m_draft->aboutToBeUsed();
}

} // namespace battlesheet
