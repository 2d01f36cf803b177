#pragma once

#include <QTableWidget>

namespace battlesheet {

/// A small table of words to read and to copy.
class WordTableView : public QTableWidget {
public:
    WordTableView(const QString& name, const QString& title);

    /// The first row holds the headings.
    void setRows(const QList<QStringList>& rows);
    /// It asks for just the height of its rows.
    void fitHeight();
};

} // namespace battlesheet
