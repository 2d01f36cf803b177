#pragma once

#include <QList>
#include <QStringList>

class QAbstractItemView;

namespace battlesheet {

/// Puts rows on the clipboard so that a spreadsheet takes them as cells, and none as a formula.
void copyCells(const QList<QStringList>& rows);

/// A table's or a tree's headings and rows, without the columns that are hidden or the branches that are closed.
QList<QStringList> cellsOf(const QAbstractItemView& view);

/// Ctrl+C, or the menu under the right button, copies the whole of a table or a tree.
void offerCopying(QAbstractItemView* view);

} // namespace battlesheet
