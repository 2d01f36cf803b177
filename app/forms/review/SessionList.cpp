#include "forms/review/SessionList.h"

#include "library/Sequels.h"
#include "library/SessionFiles.h"
#include "models/common/Workspace.h"
#include "store/Album.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/common/TableCopying.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QShortcut>
#include <QTableView>

namespace battlesheet {
namespace {

QString sessionFilter()
{
    return local.tr("Battlesheet sessions");
}

} // namespace

SessionList::SessionList(Workspace& workspace)
    : m_workspace(workspace), m_empty(new Label({}, Label::Tone::Muted)), m_notice(new Label)
{
    makeTable();
    m_notice->setObjectName("sessionsNotice");
    auto* notices = new QHBoxLayout;
    notices->addWidget(m_notice, 1);
    m_undoDelete = addButton(*notices, "undoDelete", local.tr("Undo"), [this] { setDeleted(*m_lastDeleted, false); });
    m_bin = new QCheckBox(local.tr("Show deleted sessions"));
    m_bin->setObjectName("bin");
    notices->addWidget(m_bin);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addLayout(makeButtons());
    layout->addLayout(notices);
    setFocusProxy(m_table);
    tell({});

    connect(m_bin, &QCheckBox::toggled, &m_model, &SessionsModel::showBin);
    connect(&m_model, &SessionsModel::failed, this, [this](const Error& error) { tell(failure(error)); });
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] {
        m_table->selectRow(0);
        refreshButtons();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SessionList::refreshButtons);
    connect(&workspace, &Workspace::aboutToClose, this, [this] {
        m_model.setLibrary(nullptr);
        tell({});
    });
    const auto takeLibrary = [this] {
        m_model.setLibrary(m_workspace.isOpen() ? &m_workspace.library() : nullptr);
        if (isVisible())
            reload();
    };
    connect(&workspace, &Workspace::opened, this, takeLibrary);
    takeLibrary();
}

void SessionList::makeTable()
{
    m_table = new QTableView;
    offerCopying(m_table);
    m_table->setObjectName("sessions");
    m_table->setAccessibleName(local.tr("Sessions"));
    m_table->setModel(&m_model);
    // A bar that came and went would move every column as a search is typed.
    m_table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->setTabKeyNavigation(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 2);
    QHeaderView& header = *m_table->horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (const int column : {SessionsModel::Title, SessionsModel::Sides, SessionsModel::Outcome})
        header.setSectionResizeMode(column, QHeaderView::Stretch);
    for (const auto& [column, letters] : {std::pair(SessionsModel::Date, 25), std::pair(SessionsModel::Rules, 20),
                                          std::pair(SessionsModel::Players, 16), std::pair(SessionsModel::Bounds, 11)})
        m_table->setColumnWidth(column, letters * fontMetrics().horizontalAdvance(u'x'));
    header.setSortIndicator(SessionsModel::Date, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);

    m_empty->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_empty);
    connect(m_table, &QAbstractItemView::activated, this, [this](const QModelIndex& index) {
        if (!m_model.summary(index.row()).deleted)
            emit reviewWanted(m_model.summary(index.row()).id);
    });
}

QPushButton* SessionList::addButton(QBoxLayout& row, const QString& name, const QString& text,
                                    const std::function<void()>& work)
{
    QPushButton* button = pushButton(name, text);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, work] {
        if (m_workspace.isOpen())
            work();
    });
    return button;
}

QBoxLayout* SessionList::makeButtons()
{
    auto* row = new QHBoxLayout;
    const auto forSession = [&](const QString& name, const QString& text,
                                const std::function<void(const SessionSummary&)>& work) {
        return addButton(*row, name, text, [this, work] {
            if (const auto session = selected())
                work(*session);
        });
    };
    using Chosen = const SessionSummary&;
    m_sessionButtons = {
        forSession("review", local.tr("Review"), [this](Chosen it) { emit reviewWanted(it.id); }),
        forSession("resume", local.tr("Resume"), [this](Chosen it) { putInPlay(it.id); }),
        forSession("rematch", local.tr("Rematch"), [this](Chosen it) { startRematch(it.id); }),
        forSession("renameSession", local.tr("Rename…"), [this](Chosen it) { askForTitle(it); }),
        forSession("exportSession", local.tr("Export…"),
                   [this](Chosen it) {
                       if (const QString path = askSavePath(this, it.title, sessionFilter(), "battlesheet");
                           !path.isEmpty())
                           exportTo(path);
                   }),
        forSession("deleteSession", local.tr("Delete"), [this](Chosen it) { setDeleted(it, true); }),
    };
    m_restore = forSession("restoreSession", local.tr("Bring back"), [this](Chosen it) { setDeleted(it, false); });
    connect(new QShortcut(QKeySequence::Delete, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            m_sessionButtons.back(), &QPushButton::click);

    row->addStretch();
    addButton(*row, "finishedSample", local.tr("Review a finished sample"), [this] { emit sampleWanted(); });
    addButton(*row, "importSession", local.tr("Import…"), [this] {
        const QString path = QFileDialog::getOpenFileName(
            this, {}, {}, sessionFilter() + " (*.battlesheet *.sqlite);;" + local.tr("All files") + " (*)");
        if (!path.isEmpty())
            importFrom(path);
    });
    return row;
}

std::optional<SessionSummary> SessionList::selected() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(m_model.summary(rows.first().row()));
}

void SessionList::select(SessionId id)
{
    if (const auto row = m_model.rowOf(id))
        m_table->selectRow(*row);
}

void SessionList::refreshButtons()
{
    const bool any = m_table->selectionModel()->hasSelection();
    for (QPushButton* button : m_sessionButtons)
        button->setEnabled(any && !m_bin->isChecked());
    m_restore->setVisible(m_bin->isChecked());
    m_restore->setEnabled(any);
    m_empty->showText(
        m_model.rowCount() > 0 ? QString()
        : m_bin->isChecked()
            ? local.tr("No deleted session was found.")
            : local.tr(
                  "No session was found. Every battle that you start appears here; or review the finished sample."));
}

void SessionList::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void SessionList::reload()
{
    const auto was = selected();
    m_model.reload();
    if (was)
        select(was->id);
}

void SessionList::tell(const Result<>& outcome, const QString& done)
{
    m_notice->setTone(outcome ? Label::Tone::Plain : Label::Tone::Warning);
    m_notice->setText(outcome ? done : outcome.error().message());
    m_undoDelete->hide();
}

void SessionList::putInPlay(const Result<SessionId>& id)
{
    tell(id.and_then([this](SessionId chosen) { return m_workspace.resume(chosen); }));
}

void SessionList::startRematch(SessionId id)
{
    Library& library = m_workspace.library();
    putInPlay(Session::open(library, id)
                  .and_then([&](const std::unique_ptr<Session>& old) { return rematch(library, *old); })
                  .map([](const std::unique_ptr<Session>& sequel) { return sequel->id(); }));
}

void SessionList::askForTitle(const SessionSummary& session)
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(local.tr("Rename…").remove(u'…').trimmed());
    dialog->setLabelText(local.tr("Title"));
    dialog->setTextValue(session.title);
    dialog->resize(460, dialog->height());
    connect(dialog, &QInputDialog::textValueSelected, this, &SessionList::renameTo);
    dialog->open();
}

void SessionList::renameTo(const QString& title)
{
    const auto session = selected();
    if (!session)
        return;
    if (Session* playing = m_workspace.session(); playing && playing->id() == session->id) {
        tell(playing->rename(title));
    } else {
        tell(Session::open(m_workspace.library(), session->id).and_then([&](const std::unique_ptr<Session>& opened) {
            return opened->rename(title);
        }));
    }
    reload();
}

void SessionList::setDeleted(const SessionSummary& session, bool deleted)
{
    const auto stored = m_workspace.trackWrite(m_workspace.library().sessions().setDeleted(session.id, deleted));
    if (stored && deleted && m_workspace.session() && m_workspace.session()->id() == session.id) {
        m_workspace.closeSession();
        emit battleInPlayDeleted();
    }
    m_model.reload();
    select(session.id);
    tell(stored, local.fill(deleted ? local.tr("“%1” has been deleted.") : local.tr("“%1” is back."), session.title));
    m_undoDelete->setVisible(stored && deleted);
    m_lastDeleted = session;
}

void SessionList::exportTo(const QString& path)
{
    const auto session = selected();
    if (!session)
        return;
    const Result<> exported = exportSession(m_workspace.library(), session->id, path);
    const QStringList lost = Album(m_workspace.library().database(), session->id).lostPhotographs();
    tell(exported, (QStringList(local.say("Saved as %1.", QDir::toNativeSeparators(path))) + lost).join(u' '));
}

void SessionList::importFrom(const QString& path)
{
    const auto imported = importSession(m_workspace.library(), path);
    tell(done(imported), imported ? importedText(*imported) : QString());
    if (!imported)
        return;
    m_bin->setChecked(false);
    m_model.reload();
    select(imported->id);
}

} // namespace battlesheet
