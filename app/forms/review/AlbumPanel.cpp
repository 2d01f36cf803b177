#include "forms/review/AlbumPanel.h"

#include "models/common/Workspace.h"
#include "render/Picture.h"
#include "text/Language.h"
#include "widgets/common/FormParts.h"
#include "widgets/review/PhotoView.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QProgressDialog>
#include <QStyle>

namespace battlesheet {
namespace {

QString captionKey(const Photograph& photograph)
{
    return "caption " + QString::number(qToUnderlying(photograph.id));
}

} // namespace

AlbumPanel::AlbumPanel(Workspace& workspace, const Session& session)
    : m_workspace(workspace),
      m_session(session),
      m_album(albumOf(session)),
      m_model(new AlbumModel(session, this)),
      m_large(new PhotoView),
      m_hint(new Label({}, Label::Tone::Muted)),
      m_caption(new QLineEdit),
      m_move(pushButton("movePhotograph", local.tr("Move to this moment"))),
      m_remove(pushButton("removePhotograph", local.tr("Remove"))),
      m_strip(new QListView)
{
    setObjectName("album");
    m_glimpse = makeGlimpse();
    m_large->setObjectName("photograph");
    m_hint->setAlignment(Qt::AlignCenter);
    m_caption->setObjectName("caption");
    m_caption->setPlaceholderText(local.tr("Caption"));
    m_caption->setAccessibleName(local.tr("Caption"));
    m_caption->setMaxLength(Album::longestCaption);
    m_strip->setObjectName("photographs");
    m_strip->setAccessibleName(local.tr("Photographs"));
    m_strip->setModel(m_model);
    m_strip->setViewMode(QListView::IconMode);
    m_strip->setMovement(QListView::Static);
    m_strip->setWrapping(false);
    m_strip->setUniformItemSizes(true);
    m_strip->setIconSize(AlbumModel::thumbnailSize);
    m_strip->setGridSize(AlbumModel::thumbnailSize + QSize(12, fontMetrics().height() + 10));
    m_strip->setFixedHeight(m_strip->gridSize().height() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 6);
    QPushButton* add = pushButton("addPhotographs", local.tr("Add photographs…"));

    auto* line = new QHBoxLayout;
    line->addWidget(add);
    line->addWidget(m_caption, 1);
    line->addWidget(m_move);
    line->addWidget(m_remove);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_large, 1);
    layout->addWidget(m_hint, 1);
    layout->addLayout(line);
    layout->addWidget(m_strip);

    connect(add, &QPushButton::clicked, this, &AlbumPanel::askForFiles);
    connect(m_caption, &QLineEdit::editingFinished, this, &AlbumPanel::storeCaption);
    connect(m_move, &QPushButton::clicked, this, &AlbumPanel::moveHere);
    connect(m_remove, &QPushButton::clicked, this, &AlbumPanel::remove);
    connect(m_strip->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!index.isValid() || (m_shown && m_shown->id == m_model->at(index.row()).id))
            return;
        showPhotograph(index.row());
        emit momentPicked(m_model->momentAt(index.row()));
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        const int row = m_shown ? m_model->rowOf(m_shown->id) : -1;
        showPhotograph(row >= 0 ? row : m_model->rowShownAt(m_moment));
    });
    showPhotograph(-1);
    refresh();
}

QWidget* AlbumPanel::makeGlimpse()
{
    m_small = new PhotoView;
    m_small->setObjectName("glimpse");
    m_small->setCursor(Qt::PointingHandCursor);
    m_small->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_small->setFixedHeight(fontMetrics().height() * 8);
    m_smallCaption = new Label({}, Label::Tone::Muted);
    m_smallCaption->setObjectName("glimpseCaption");
    m_smallCaption->setSingleLine();
    m_smallCaption->setAlignment(Qt::AlignCenter);
    auto* both = new QWidget(this);
    fillAsCard(both);
    auto* layout = new QVBoxLayout(both);
    layout->setSpacing(2);
    layout->addWidget(m_small);
    layout->addWidget(m_smallCaption);
    connect(m_small, &QAbstractButton::clicked, this, &AlbumPanel::wanted);
    return both;
}

void AlbumPanel::refresh()
{
    // If the library cannot be read just now, the window says so already, and the list stays as it was.
    std::ignore = m_model->refresh();
}

void AlbumPanel::setMoment(int moment)
{
    if (std::exchange(m_moment, moment) != moment)
        storeCaption();
    // Of several at one moment, the one that was picked stays.
    const int row = m_shown ? m_model->rowOf(m_shown->id) : -1;
    const int latest = m_model->rowShownAt(moment);
    const bool stays = row >= 0 && (latest < 0 ? isVisible() : m_model->momentAt(row) == m_model->momentAt(latest));
    showPhotograph(stays ? row : latest);
}

void AlbumPanel::showPhotograph(int row)
{
    const auto before = std::exchange(m_shown, row < 0 ? std::nullopt : std::optional(m_model->at(row)));
    if (m_shown && (!before || before->digest != m_shown->digest || m_large->picture().empty())) {
        m_large->setPicture(m_model->pictureAt(row));
        m_small->setPicture(m_large->picture());
    }
    const QVariant held = m_shown ? m_workspace.heldEdit(captionKey(*m_shown)) : QString();
    const QString caption = held.isValid() ? held.toString() : m_shown->caption;
    if (m_shown != before)
        m_caption->setText(caption);
    m_smallCaption->setText(caption);
    for (PhotoView* view : {m_large, m_small})
        view->setAccessibleName(caption.isEmpty() ? local.tr("Photograph") : caption);
    const bool isLost = m_shown && m_large->picture().empty();
    m_hint->setText(
        isLost ? local.tr("This photograph is damaged or missing, and no backup has it. Add its file again to mend it.")
        : m_model->rowCount() > 0
            ? local.tr("No photograph had been taken by this moment.")
            : local.tr("Go to a moment, and add photographs of the table or drop them here. Players can also "
                       "send them from their phones. They go into the report."));
    m_hint->setVisible(!m_shown || isLost);
    for (QWidget* each : std::initializer_list<QWidget*>{m_large, m_glimpse})
        each->setVisible(m_shown && !isLost);
    m_caption->setEnabled(m_shown.has_value());
    m_remove->setEnabled(m_shown.has_value());
    m_move->setEnabled(m_shown && m_model->momentAt(row) != m_moment);
    m_strip->setVisible(m_model->rowCount() > 0);
    m_strip->setCurrentIndex(m_model->index(row));
}

void AlbumPanel::tell(const Result<>& outcome, const QString& news, const Undo& undo)
{
    if (outcome)
        emit changed(news, undo);
    else
        emit failed(outcome.error());
}

Result<> AlbumPanel::write(const Result<>& outcome)
{
    Result<> tracked = m_workspace.trackWrite(outcome);
    refresh();
    return tracked;
}

void AlbumPanel::askForFiles()
{
    addFiles(QFileDialog::getOpenFileNames(this, {}, {}, pictureFilter()));
}

void AlbumPanel::addFiles(const QStringList& paths)
{
    storeCaption();
    QProgressDialog progress(local.tr("Adding photographs…"), local.tr("Cancel"), 0, static_cast<int>(paths.size()),
                             this);
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setMinimumDuration(400);
    const int moment = m_moment;
    std::vector<PhotographId> added;
    QStringList refusals;
    for (int done = 0; done < paths.size() && !progress.wasCanceled(); progress.setValue(++done)) {
        const auto stored = readPictureFile(paths[done]).and_then([&](const Picture& picture) {
            return write(m_album.add(moment, {}, bytesOf(picture)).map([&](PhotographId id) { added.push_back(id); }));
        });
        if (!stored)
            refusals << stored.error().message();
    }
    if (!added.empty()) {
        showPhotograph(m_model->rowOf(added.back()));
        emit wanted();
        m_caption->setFocus();
    }
    refusals.removeDuplicates();
    const QString count = local.tr("%n photograph(s) added.", nullptr, static_cast<int>(added.size()));
    if (!paths.isEmpty())
        tell(refusals.isEmpty() ? Result<>() : failure((QStringList(count) + refusals.mid(0, 5)).join(u' ')), count,
             {});
}

void AlbumPanel::storeCaption()
{
    if (!m_shown || !m_caption->isModified())
        return;
    Photograph changed = *m_shown;
    changed.caption = m_caption->text().simplified();
    m_caption->setModified(false);
    const auto stored = m_workspace.editAlbum(
        m_session, captionKey(changed), [changed](const Album& album) { return album.change(changed); },
        changed.caption);
    refresh();
    if (!stored)
        tell(stored);
}

void AlbumPanel::moveHere()
{
    storeCaption();
    const Photograph before = m_shown.value();
    Photograph moved = before;
    moved.moment = m_moment;
    tell(write(m_album.change(moved)), local.tr("The photograph has been moved."),
         [this, before] { return write(m_album.change(before)); });
}

void AlbumPanel::remove()
{
    storeCaption();
    const Photograph gone = m_shown.value();
    const QByteArray bytes = bytesOf(m_large->picture());
    tell(write(m_album.remove(gone.id)), local.tr("The photograph has been removed."),
         [this, gone, bytes] { return write(done(m_album.add(gone.moment, gone.caption, bytes))); });
}

} // namespace battlesheet
