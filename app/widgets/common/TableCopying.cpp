#include "widgets/common/TableCopying.h"

#include "formats/CsvWriter.h"
#include "text/Language.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMimeData>
#include <QTableView>
#include <QTreeView>

namespace battlesheet {
namespace {

/// A heading that is cut short for the screen gives its whole text to a screen reader.
QString headingOf(const QAbstractItemModel& model, int section, Qt::Orientation orientation)
{
    const QVariant whole = model.headerData(section, orientation, Qt::AccessibleTextRole);
    return (whole.isValid() ? whole : model.headerData(section, orientation)).toString().simplified();
}

} // namespace

void copyCells(const QList<QStringList>& rows)
{
    auto* mime = new QMimeData;
    mime->setText(delimitedText(rows, u'\t'));
    mime->setData("text/csv", delimitedText(rows, u',').toUtf8());
    QGuiApplication::clipboard()->setMimeData(mime);
}

QList<QStringList> cellsOf(const QAbstractItemView& view)
{
    QAbstractItemModel& model = *view.model();
    const auto* table = qobject_cast<const QTableView*>(&view);
    const auto* tree = qobject_cast<const QTreeView*>(&view);
    const QHeaderView* across = table ? table->horizontalHeader() : tree ? tree->header() : nullptr;
    const bool namesRows = table && !table->verticalHeader()->isHidden();
    QList<QStringList> rows;
    const auto addRow = [&](const QString& name, const std::function<QString(int)>& cellAt) {
        QStringList& cells = rows.emplace_back(namesRows ? QStringList(name) : QStringList());
        for (int column = 0; column < model.columnCount(); ++column) {
            if (!across || !across->isSectionHidden(column))
                cells << cellAt(column);
        }
    };
    const std::function<void(const QModelIndex&)> addRowsOf = [&](const QModelIndex& parent) {
        while (model.canFetchMore(parent))
            model.fetchMore(parent);
        for (int row = 0; row < model.rowCount(parent); ++row) {
            addRow(headingOf(model, row, Qt::Vertical),
                   [&](int column) { return model.index(row, column, parent).data().toString().simplified(); });
            if (const QModelIndex first = model.index(row, 0, parent); tree && tree->isExpanded(first))
                addRowsOf(first);
        }
    };
    if (across && !across->isHidden())
        addRow({}, [&](int column) { return headingOf(model, column, Qt::Horizontal); });
    addRowsOf({});
    return rows;
}

void offerCopying(QAbstractItemView* view)
{
    auto* copy = new QAction(local.tr("Copy the table"), view);
    copy->setObjectName("copyTable");
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    view->addAction(copy);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(copy, &QAction::triggered, view, [view] { copyCells(cellsOf(*view)); });
}

} // namespace battlesheet
